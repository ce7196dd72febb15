/* What the players have not explored, as a bit for each square of a grid that spans the map. On a
 * tile map, the squares are the tiles. */
#pragma once

#include "model/ww-record.h"
#include "model/ww-tiles.h"

typedef struct {
  WwRecord record;
  int columns, rows;
  GBytes *hidden;  /* row by row, lowest bit first; NULL if the map has no fog */
  gboolean opaque; /* this is a players' copy, with nothing under the fog */
} WwFog;

extern const WwSchema ww_fog_schema;

static inline gsize
ww_fog_count_bytes (const WwFog *fog)
{
  return ((gsize) fog->columns * fog->rows + 7) / 8;
}

/* The fog must exist. A square beyond its edge counts as the nearest one within. */
static inline gboolean
ww_fog_get (const WwFog *fog, int column, int row)
{
  gsize index =
      (gsize) CLAMP (row, 0, fog->rows - 1) * fog->columns + CLAMP (column, 0, fog->columns - 1);

  return ((const guint8 *) g_bytes_get_data (fog->hidden, NULL))[index / 8] >> index % 8 & 1;
}

/* Says what is hidden at the middle of each square. */
typedef gboolean (*WwFogFunc) (WwPoint p, gconstpointer data);

/* Fills @fog anew for a map of these @bounds. A fog that has no squares yet gets them. */
void ww_fog_fill (WwFog *fog, WwRect bounds, WwFogFunc func, gconstpointer data);
/* Changes the number of squares. Those that it had stay as they were, and new ones are hidden. */
void ww_fog_resize (WwFog *fog, int columns, int rows);
/* Reveals the squares in an array of WwTile, and ignores any beyond the edge. */
void ww_fog_reveal (WwFog *fog, const GArray *squares);

/* Whether there is fog, and all of @rect is under it. */
gboolean ww_fog_covers (const WwFog *fog, WwRect bounds, WwRect rect);
/* Likewise for a circle. */
gboolean ww_fog_covers_circle (const WwFog *fog, WwRect bounds, WwPoint centre, float radius);

WW_DEFINE_RECORD_CLEANUP (WwFog)
