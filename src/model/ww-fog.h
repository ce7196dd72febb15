/* What the players have not explored, as bits for each square of a raster that spans the map. On a
 * tile map, the squares are the tiles.
 *
 * Fog that has been set by the cells of a grid has a state for each of them too, which gives it
 * exact edges. It keeps a lattice of its own for that, so it stays put when the grid changes. The
 * squares always agree with the cells at their middles. See ww-fog-edits.h for changing it. */
#pragma once

#include "model/ww-record.h"
#include "model/ww-tiles.h"

typedef enum {
  WW_CELL_HIDDEN,
  WW_CELL_SEEN, /* The players have its terrain, but not its places or its roads. */
  WW_CELL_EXPLORED,
} WwCellFog;

typedef struct {
  WwRecord record;
  int columns, rows;
  GBytes *hidden;  /* row by row, lowest bit first; NULL if the map has no fog */
  GBytes *seen;    /* likewise; NULL if no square is */
  gboolean opaque; /* this is a players' copy, with nothing under the fog */

  /* A byte for each slot of the lattice: a WwCellFog, or any other value where the cell has more
   * than one state and the squares decide. NULL if there is no lattice. */
  GBytes *cells;
  int grid_type; /* WwTilingKind; these six are as in WwLattice */
  double grid_size, grid_left, grid_top;
  int grid_columns, grid_rows;

  /* In a players' copy: a point on the land of each cell of the grid that counts as land only
   * because of a settlement, which the copy may not have. */
  GBytes *landfalls;
  /* Likewise: what the players know of the rivers and roads as the hex-crawl look simplifies them,
   * which cannot be worked out from a part of the map. See ww_ways_pack(). */
  GBytes *ways;
} WwFog;

extern const WwSchema ww_fog_schema;

static inline gsize
ww_fog_count_bytes (const WwFog *fog)
{
  return ((gsize) fog->columns * fog->rows + 7) / 8;
}

/* The fog must exist. A square beyond its edge counts as the nearest one within. */
WwCellFog ww_fog_get_square (const WwFog *fog, int column, int row);

/* Whether that square is hidden. */
static inline gboolean
ww_fog_get (const WwFog *fog, int column, int row)
{
  return ww_fog_get_square (fog, column, row) == WW_CELL_HIDDEN;
}

/* The least and the most that the players know anywhere in some part of the map. */
typedef struct {
  WwCellFog least, most;
} WwFogRange;

/* These take the @bounds of the map. Without fog, all is explored. */
WwFogRange ww_fog_get_range (const WwFog *fog, WwRect bounds, WwRect rect);
WwCellFog ww_fog_get_at (const WwFog *fog, WwRect bounds, WwPoint p);
/* Whether there is fog, and all of @rect is hidden. */
gboolean ww_fog_covers (const WwFog *fog, WwRect bounds, WwRect rect);
/* Whether any of a circle is explored. */
gboolean ww_fog_is_explored_within (const WwFog *fog, WwRect bounds, WwPoint centre, float radius);

WW_DEFINE_RECORD_CLEANUP (WwFog)
