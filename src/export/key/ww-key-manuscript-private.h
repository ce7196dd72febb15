#pragma once

#include "analyse/ww-key-names.h"
#include "export/key/ww-key-manuscript.h"

#define WW_SEPARATOR "\u00a0· "

/* An encounter table that some cell has, or that another such table calls. */
typedef struct {
  char *name, *title;
  guint64 terrains; /* a bit for each WwCellTerrain whose cells roll on it for being that */
  int number;       /* of its anchor */
} WwTableUse;

typedef struct {
  const WwMap *map;
  const WwGrid *grid;
  WwKeyReader *reader;
  WwManuscript *manuscript;
  GArray *names;       /* WwKeyName */
  GPtrArray *tables;   /* WwTableUse */
  GPtrArray *chapters; /* the WwParagraph that head them */
} WwKeyComposer;

WwParagraph *ww_key_begin_chapter (WwKeyComposer *ctx, const char *title);
/* Appends the label of a cell, as a link to its entry. */
void ww_key_append_cell (const WwKeyComposer *ctx, WwParagraph *paragraph, int number);

/* In ww-key-cells.c. It also notes the tables that the cells have. */
gboolean ww_key_compose_cells (WwKeyComposer *ctx, const GArray *numbers, WwJob *job,
                               GError **error);

/* In ww-key-tables.c. The first returns the table that @entry has, or NULL. */
const WwTableUse *ww_key_use_table (WwKeyComposer *ctx, const WwKeyEntry *entry);
void ww_key_compose_tables (WwKeyComposer *ctx);
void ww_table_use_free (gpointer data);

/* In ww-key-plan.c. It takes the numbers that lie in @area. */
void ww_key_compose_plan (WwKeyComposer *ctx, WwRect area);
