/* A map's contents as tables of rows. Columns may be added, but never changed or removed. */
#pragma once

#include "analyse/ww-key-entry.h"
#include "model/ww-snapshot.h"

typedef enum {
  WW_VALUE_NULL,
  WW_VALUE_BOOL,
  WW_VALUE_INT,
  WW_VALUE_FLOAT,
  WW_VALUE_DOUBLE,
  WW_VALUE_TEXT,
  WW_VALUE_INTS,
  WW_VALUE_POINTS,
} WwValueType;

typedef struct {
  WwValueType type;
  int count; /* of ints or points */
  union {
    gint64 integer;
    double real;
    const char *text;
    const int *ints;
    const WwPoint *points;
  };
} WwValue;

/* Is given one value for each column, valid during the call. */
typedef void (*WwRowFunc) (const WwValue *row, gpointer data);

typedef struct {
  WwChoice choice;
  const char *const *columns; /* ends with NULL */
  gboolean all_maps;          /* one table can hold the rows of several maps */
  gboolean (*list) (const WwMap *map, WwRowFunc func, gpointer data, GError **error);
  /* A listing whose rows depend on all the maps together has this function instead. */
  void (*list_whole) (const WwSnapshot *snapshot, WwRowFunc func, gpointer data);
} WwListing;

extern const WwListing ww_listings[];
extern const WwChoices ww_listing_choices;

/* The rows of the listing "grid", as @flags would have them. */
gboolean ww_list_key (const WwMap *map, WwKeyFlags flags, WwRowFunc func, gpointer data,
                      GError **error);

/* The findings of ww_check_all(), in the same form. */
extern const WwListing ww_problem_listing;
