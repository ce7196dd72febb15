#pragma once

#include "generate/tables/ww-random-tables.h"

#define WW_MAX_WEIGHT 1000000

typedef struct WwRandomTable WwRandomTable;

typedef enum {
  WW_PIECE_TEXT,
  WW_PIECE_BREAK,  /* | */
  WW_PIECE_CALL,   /* [table] */
  WW_PIECE_RECALL, /* [=table], which is rolled once and then repeated */
  WW_PIECE_CHOICE, /* [one|other] */
  WW_PIECE_DICE,   /* [2d6+1] */
  WW_PIECE_FACT,   /* {fact} */
  WW_PIECE_IF,     /* {if one, other} */
  WW_PIECE_UNLESS, /* {unless one, other} */
  WW_PIECE_SYMBOL, /* {symbol id} */
} WwPieceKind;

typedef struct {
  int count, sides, bonus;
} WwDice;

typedef struct {
  WwPieceKind kind;
  char *text;                  /* or the name of a table, fact or symbol */
  GStrv conditions;            /* of which one must hold, or none may */
  const WwRandomTable *choice; /* has no name */
  WwDice dice;
} WwRowPiece;

/* The results of dice that a row was numbered with; or zeros. */
typedef struct {
  int low, high;
} WwResults;

typedef struct {
  const char *table; /* the name of the table that it stands in */
  int line;
  int weight;
  WwResults results;
  guint32 digest; /* of its text, if it has several parts; otherwise 0 */
  GArray *pieces; /* WwRowPiece */
} WwRandomRow;

struct WwRandomTable {
  char *name;
  int line, last_line;
  GPtrArray *rows; /* WwRandomRow, some of which may be the base's */
};

struct WwRandomTables {
  WwRandomTables *base;
  const WwVocabulary *vocabulary;
  GHashTable *by_name;
  GPtrArray *names;
  GPtrArray *tables, *rows; /* These own all that it has read, choices too. */
};

/* A row as it was typed, with the lines that continue it. */
typedef struct {
  int line;
  int weight;
  WwResults results;
  GString *text;
} WwRowSource;

/* Takes the numbers off the front of an array of WwRowSource, and sets their weights. Returns the
 * first whose weight is out of range, or NULL. */
const WwRowSource *ww_weigh_rows (GArray *sources);
/* Whether a table that is numbered from @least to @most is for the sum of @least dice. */
gboolean ww_results_are_of_several_dice (gint64 least, gint64 most);

/* Adds a table with no rows. Without a @name, nothing can call it. */
WwRandomTable *ww_random_tables_add (WwRandomTables *tables, const char *name, int line);
/* One of its own or of its base, or NULL. */
const WwRandomTable *ww_random_tables_find (const WwRandomTables *tables, const char *name);

gboolean ww_random_table_add_row (WwRandomTables *tables, WwRandomTable *table,
                                  const WwRowSource *source, GError **error);
void ww_random_row_free (gpointer row);

/* Fails if a table calls one that is not there, or if its calls cannot end in time. */
gboolean ww_random_tables_check_calls (const WwRandomTables *tables, GError **error);

/* Sets @error to a cause with its place in front, and returns FALSE. @table may be NULL. */
gboolean ww_fail_in_table (GError **error, const char *table, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
