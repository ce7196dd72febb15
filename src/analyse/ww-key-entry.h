/* All that the key says of a cell, for its booklet and its listing. */
#pragma once

#include "analyse/ww-key.h"
#include "generate/stock/ww-describer.h"
#include "generate/tables/ww-random-tables.h"

typedef enum {
  /* The map is the players' copy. That lacks all secrets already, but not the built-in tables. */
  WW_KEY_FOR_PLAYERS = 1 << 0,
  WW_KEY_SKIPS_EMPTY = 1 << 1, /* Cells with no place and no note are left out. */
} WwKeyFlags;

typedef struct {
  const WwLocation *location;
  char *description; /* its own or an automatic one, or NULL */
  GArray *rumours;   /* WwRumour that are told there */
} WwKeyPlace;

/* Any text may be NULL. */
typedef struct {
  char label[WW_GRID_LABEL_SIZE];
  WwCellLand land;
  GArray *places;   /* WwKeyPlace, the most important first */
  GPtrArray *zones; /* the WwShape that hold its centre */
  char *rivers, *roads, *note;
  char *table;             /* the name of its encounter table */
  const char *table_title; /* what that is for */
} WwKeyEntry;

typedef struct WwKeyReader WwKeyReader;

/* It belongs to one thread. @linework is the map's, or NULL. Fails if the grid is too fine. */
WwKeyReader *ww_key_reader_new (const WwMap *map, WwLinework *linework, WwKeyFlags flags,
                                GError **error);
void ww_key_reader_free (WwKeyReader *reader);

const WwKey *ww_key_reader_get_key (const WwKeyReader *reader);
WwDescriber *ww_key_reader_get_describer (const WwKeyReader *reader);
/* NULL for the players, and while the user's own have a fault. */
const WwRandomTables *ww_key_reader_get_tables (const WwKeyReader *reader);

/* Fills in @entry, which must be empty. FALSE if the flags leave that cell out. */
gboolean ww_key_reader_read (WwKeyReader *reader, const WwGridCell *cell, WwKeyEntry *entry);
/* The dice and the rows of an entry's table, and then of those that it calls, with bars between.
 * The caller frees it. */
char *ww_key_reader_join_table (const WwKeyReader *reader, const char *name);
void ww_key_entry_clear (WwKeyEntry *entry);

static inline gboolean
ww_key_entry_is_empty (const WwKeyEntry *entry)
{
  return entry->places->len == 0 && entry->note == NULL;
}

/* These have the name and the text of each place or zone, with bars between; NULL if there is none.
 * The caller frees them. */
char *ww_key_entry_join_descriptions (const WwKeyEntry *entry, const WwMap *map);
char *ww_key_entry_join_secrets (const WwKeyEntry *entry, const WwMap *map);
/* Likewise, with each rumour that is told in the cell, or of a site in it. */
char *ww_key_entry_join_rumours (const WwKeyEntry *entry, const WwMap *map);
/* The names of the zones, with semicolons between; or NULL. */
char *ww_key_entry_join_zones (const WwKeyEntry *entry, const WwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwKeyReader, ww_key_reader_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwKeyEntry, ww_key_entry_clear)
