/* Along whole cells, the outline is their sides. Elsewhere it is found by marching squares, between
 * the centres of the fog's squares. */
#include "render/layers/ww-fog-outline.h"

#include "geometry/ww-grid-steps.h"
#include "model/ww-fog-cells.h"

#define LEAST_CELL 3 /* pixels across, for cells to be worth tracing */
#define BEYOND 1.05f /* times the way from a cell's centre to a side, to be in its neighbour */

typedef struct {
  const WwFog *fog;
  WwCellFog state;
  WwPoint side;
  WwPath *area, *edge;
} Marching;

static WwPoint
place (const Marching *ctx, float column, float row)
{
  return (WwPoint){ (column + 0.5f) * ctx->side.x, (row + 0.5f) * ctx->side.y };
}

/* @within has a bit for each corner, clockwise from the top left. */
static void
add_part (const Marching *ctx, int column, int row, int within)
{
  static const WwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  WwPoint crossings[4];
  int count = 0;

  for (int i = 0; i < 4; i++) {
    WwPoint middle = ww_point_lerp (corners[i], corners[i + 1], 0.5f);

    if (within >> i & 1)
      ww_path_add (ctx->area,
                   place (ctx, (float) column + corners[i].x, (float) row + corners[i].y));
    if ((within >> i & 1) != (within >> (i + 1) % 4 & 1)) {
      crossings[count] = place (ctx, (float) column + middle.x, (float) row + middle.y);
      ww_path_add (ctx->area, crossings[count++]);
    }
  }
  ww_path_end (ctx->area);
  for (int i = !(within & 1); i < count; i += 2)
    ww_path_add_figure (ctx->edge, (WwPoint[]){ crossings[i], crossings[(i + 1) % count] }, 2,
                        FALSE);
}

static gboolean
is_within (const Marching *ctx, int column, int row)
{
  return ww_fog_get_square (ctx->fog, column, row) == ctx->state;
}

static void
march_row (const Marching *ctx, int row, int left, int right)
{
  for (int column = left, run = left; column <= right + 1; column++) {
    int within = column > right
                     ? 0
                     : is_within (ctx, column, row) | is_within (ctx, column + 1, row) << 1 |
                           is_within (ctx, column + 1, row + 1) << 2 |
                           is_within (ctx, column, row + 1) << 3;

    if (within == 0xf)
      continue;
    if (run < column)
      ww_path_add_rect (ctx->area,
                        ww_rect_include (ww_rect_around (place (ctx, (float) run, (float) row), 0),
                                         place (ctx, (float) column, (float) row + 1)));
    if (within != 0)
      add_part (ctx, column, row, within);
    run = column + 1;
  }
}

static void
trace_squares (const WwMap *map, WwCellFog state, WwRect visible, WwFogOutline *outline)
{
  const WwFog *fog = map->fog;
  WwRect bounds = ww_map_get_bounds (map);
  Marching ctx = { .fog = fog,
                   .state = state,
                   .side = { bounds.x1 / (float) fog->columns, bounds.y1 / (float) fog->rows },
                   .area = outline->area,
                   .edge = outline->curves };

  for (int row = MAX (ww_floor (visible.y0 / ctx.side.y) - WW_FOG_REACH, -1);
       row < MIN (ww_floor (visible.y1 / ctx.side.y) + WW_FOG_REACH, fog->rows); row++)
    march_row (&ctx, row, MAX (ww_floor (visible.x0 / ctx.side.x) - WW_FOG_REACH, -1),
               MIN (ww_floor (visible.x1 / ctx.side.x) + WW_FOG_REACH, fog->columns - 1));
}

typedef struct {
  const WwMap *map;
  const WwGrid *whole; /* the grid whose margin stays bare, or NULL */
  WwCellFog state;
  WwFogOutline *outline;
} Tracing;

static gboolean
is_in_margin (const Tracing *ctx, WwPoint p)
{
  WwGridCell cell;

  return ctx->whole != NULL && (!ww_grid_find (ctx->whole, p, &cell) ||
                                !ww_grid_cell_overlaps (&cell, ww_rect_around (p, 0)));
}

static void
trace_sides (const Tracing *ctx, const WwGridCell *cell, gboolean within)
{
  WwRect bounds = ww_map_get_bounds (ctx->map);

  for (int side = 0; side < cell->n_corners; side++) {
    WwPoint beyond =
        ww_point_lerp (cell->centre, ww_grid_cell_get_side_point (cell, side, 0.5f), BEYOND);

    if ((ww_fog_get_at (ctx->map->fog, bounds, beyond) == ctx->state) != within &&
        ww_rect_contains (bounds, beyond) && !is_in_margin (ctx, beyond))
      ww_path_add_figure (
          ctx->outline->sides,
          (WwPoint[]){ cell->corners[side], ww_grid_cell_get_side_point (cell, side, 1) }, 2,
          FALSE);
  }
}

static void
trace_cell (int slot, WwGridCell *cell, gpointer data)
{
  const Tracing *ctx = data;
  WwPath *path = ctx->outline->excluded;
  WwCellFog state;

  if (ctx->whole == NULL || ww_grid_get_slot_number (ctx->whole, slot) != 0) {
    if (!ww_fog_get_slot (ctx->map->fog, slot, &state))
      path = ctx->outline->mixed;
    else if (state == ctx->state)
      path = ctx->outline->area;
    /* Sides are looked for from the better known cell, since most of a map tends to be hidden. */
    if (path != ctx->outline->mixed && state != WW_CELL_HIDDEN)
      trace_sides (ctx, cell, state == ctx->state);
  }
  ww_path_add_figure (path, cell->corners, cell->n_corners, FALSE);
}

/* Where only whole cells count, the hex-crawl look leaves the rest of the map as a margin. That
 * stays bare, except that the players' print is blank all over. */
static const WwGrid *
find_whole_grid (const WwScene *scene, const WwLattice *lattice)
{
  if (scene->hex_crawl == NULL || !scene->map->grid->whole_cells ||
      (scene->is_printed && scene->map->fog->opaque))
    return NULL;

  WwLattice shown = ww_lattice_from_plan (ww_grid_get_plan (scene->grid));

  return ww_lattice_equal (&shown, lattice) ? scene->grid : NULL;
}

void
ww_fog_outline_init (WwFogOutline *outline, const WwScene *scene, WwCellFog state,
                     const WwVisibleArea *visible)
{
  g_return_if_fail (outline != NULL && scene != NULL && scene->map->fog->hidden != NULL);

  const WwMap *map = scene->map;
  WwLattice lattice = ww_fog_get_lattice (map->fog);
  gboolean by_cell = map->fog->cells != NULL && lattice.size >= LEAST_CELL * visible->pixel;

  *outline = (WwFogOutline){ .area = ww_path_new (),
                             .excluded = ww_path_new (),
                             .sides = ww_path_new (),
                             .curves = ww_path_new (),
                             .mixed = ww_path_new () };
  if (by_cell)
    ww_lattice_visit (&lattice, ww_rect_grow (visible->rect, 0.01f * (float) lattice.size),
                      ww_map_get_bounds (map), trace_cell,
                      &(Tracing){ map, find_whole_grid (scene, &lattice), state, outline });
  if (!by_cell || outline->mixed->ends->len > 0)
    trace_squares (map, state, visible->rect, outline);
}

void
ww_fog_outline_clear (WwFogOutline *outline)
{
  g_clear_pointer (&outline->area, ww_path_free);
  g_clear_pointer (&outline->excluded, ww_path_free);
  g_clear_pointer (&outline->sides, ww_path_free);
  g_clear_pointer (&outline->curves, ww_path_free);
  g_clear_pointer (&outline->mixed, ww_path_free);
}
