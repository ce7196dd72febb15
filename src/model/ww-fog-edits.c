#include "model/ww-fog-edits.h"

#define USUAL_SIDE 640 /* squares, along the map's longer side */
#define MIXED 0xff     /* in the slot of a cell that has more than one state */

/* A fog with its bytes taken out, to be changed. */
typedef struct {
  WwFog *fog;
  WwRect bounds;
  guint8 *hidden, *seen, *cells;
  gsize n_slots;
  /* What is being done: either all is filled, or a state is painted. */
  WwFogFunc fill;
  WwFogBrushFunc brush;
  gconstpointer data;
  WwCellFog state;
} Editing;

static guint8 *
take_bytes (GBytes **bytes, gsize size)
{
  g_autoptr (GBytes) old = g_steal_pointer (bytes);

  if (old == NULL || g_bytes_get_size (old) != size)
    return g_malloc0 (size);
  return g_memdup2 (g_bytes_get_data (old, NULL), size);
}

static Editing
begin (WwFog *fog, WwRect bounds)
{
  WwLattice lattice = ww_fog_get_lattice (fog);
  gsize n_slots = fog->cells != NULL ? ww_lattice_count_slots (&lattice) : 0;

  return (Editing){ .fog = fog,
                    .bounds = bounds,
                    .hidden = take_bytes (&fog->hidden, ww_fog_count_bytes (fog)),
                    .seen = take_bytes (&fog->seen, ww_fog_count_bytes (fog)),
                    .cells = take_bytes (&fog->cells, n_slots),
                    .n_slots = n_slots };
}

static void
finish (const Editing *ctx)
{
  gsize size = ww_fog_count_bytes (ctx->fog);
  guint8 any_seen = 0;

  for (gsize i = 0; i < size; i++)
    any_seen |= ctx->seen[i];
  ctx->fog->hidden = g_bytes_new_take (ctx->hidden, size);
  if (any_seen != 0)
    ctx->fog->seen = g_bytes_new_take (ctx->seen, size);
  else
    g_free (ctx->seen);
  if (ctx->cells != NULL)
    ctx->fog->cells = g_bytes_new_take (ctx->cells, ctx->n_slots);
}

static void
set_square (const Editing *ctx, WwTile square, WwCellFog state)
{
  int index = square.y * ctx->fog->columns + square.x, bit = 1 << index % 8;

  ctx->hidden[index / 8] = (ctx->hidden[index / 8] & ~bit) | (state == WW_CELL_HIDDEN ? bit : 0);
  ctx->seen[index / 8] = (ctx->seen[index / 8] & ~bit) | (state == WW_CELL_SEEN ? bit : 0);
}

static WwCellFog
get_square (const Editing *ctx, WwTile square)
{
  int index = square.y * ctx->fog->columns + square.x, bit = 1 << index % 8;

  if (ctx->hidden[index / 8] & bit)
    return WW_CELL_HIDDEN;
  return ctx->seen[index / 8] & bit ? WW_CELL_SEEN : WW_CELL_EXPLORED;
}

static WwPoint
get_middle (const Editing *ctx, WwTile square)
{
  return (WwPoint){ ((float) square.x + 0.5f) * ctx->bounds.x1 / (float) ctx->fog->columns,
                    ((float) square.y + 0.5f) * ctx->bounds.y1 / (float) ctx->fog->rows };
}

static WwTileRect
find_squares (const Editing *ctx, WwRect rect)
{
  float columns = (float) ctx->fog->columns, rows = (float) ctx->fog->rows;

  return (WwTileRect){ (int) ww_clamp (rect.x0 / ctx->bounds.x1 * columns, 0, columns - 1),
                       (int) ww_clamp (rect.y0 / ctx->bounds.y1 * rows, 0, rows - 1),
                       (int) ww_clamp (rect.x1 / ctx->bounds.x1 * columns, 0, columns - 1),
                       (int) ww_clamp (rect.y1 / ctx->bounds.y1 * rows, 0, rows - 1) };
}

static gboolean
holds_square (const Editing *ctx, const WwGridCell *cell, WwTile square)
{
  return ww_grid_cell_overlaps (cell, ww_rect_around (get_middle (ctx, square), 0));
}

/* The state of all the squares of @cell, or MIXED. A cell too small to have any gets @fallback. */
static guint8
classify (const Editing *ctx, const WwGridCell *cell, guint8 fallback)
{
  WwTileRect squares = find_squares (ctx, ww_grid_cell_get_bounds (cell));
  WwGridCell inner = *cell;
  int found = WW_NONE;

  /* A square right on a side may have the state of the cell beyond it. */
  for (int i = 0; i < cell->n_corners; i++)
    inner.corners[i] = ww_point_lerp (cell->corners[i], cell->centre, 0.002f);
  WW_FOR_EACH_TILE (square, squares) {
    int state = (int) get_square (ctx, square);

    if (state == found || !holds_square (ctx, &inner, square))
      continue;
    if (found != WW_NONE)
      return MIXED;
    found = state;
  }
  return found != WW_NONE ? found : fallback;
}

static void
visit_cells (Editing *ctx, WwRect rect, WwSlotFunc func)
{
  WwLattice lattice = ww_fog_get_lattice (ctx->fog);

  if (ctx->cells != NULL)
    ww_lattice_visit (&lattice, rect, ctx->bounds, func, ctx);
}

static void
fill_cell (int slot, WwGridCell *cell, gpointer data)
{
  const Editing *ctx = data;
  WwPoint on_map = { ww_clamp (cell->centre.x, 0, ctx->bounds.x1),
                     ww_clamp (cell->centre.y, 0, ctx->bounds.y1) };

  ctx->cells[slot] = classify (ctx, cell, ctx->fill (on_map, ctx->data));
}

void
ww_fog_fill (WwFog *fog, WwRect bounds, WwFogFunc func, gconstpointer data)
{
  g_return_if_fail (fog != NULL && func != NULL);

  float step = ww_max (bounds.x1, bounds.y1) / USUAL_SIDE;

  if (fog->columns == 0 || fog->rows == 0) {
    fog->columns = MAX ((int) rintf (bounds.x1 / step), 1);
    fog->rows = MAX ((int) rintf (bounds.y1 / step), 1);
  }

  Editing ctx = begin (fog, bounds);
  WwTileRect all = find_squares (&ctx, bounds);

  ctx.fill = func;
  ctx.data = data;
  WW_FOR_EACH_TILE (square, all)
    set_square (&ctx, square, func (get_middle (&ctx, square), data));
  visit_cells (&ctx, bounds, fill_cell);
  finish (&ctx);
}

static WwCellFog
get_even_state (WwPoint p, gconstpointer state)
{
  return *(const WwCellFog *) state;
}

void
ww_fog_fill_evenly (WwFog *fog, WwRect bounds, WwCellFog state)
{
  ww_fog_fill (fog, bounds, get_even_state, &state);
}

static void
paint_cell (int slot, WwGridCell *cell, gpointer data)
{
  const Editing *ctx = data;

  ctx->cells[slot] =
      classify (ctx, cell, ctx->brush (cell->centre, ctx->data) ? ctx->state : ctx->cells[slot]);
}

void
ww_fog_paint (WwFog *fog, WwRect bounds, WwRect extent, WwFogBrushFunc func, gconstpointer data,
              WwCellFog state)
{
  g_return_if_fail (fog != NULL && fog->hidden != NULL && func != NULL);

  if (!ww_rect_overlaps (extent, bounds))
    return;

  Editing ctx = begin (fog, bounds);
  WwTileRect squares = find_squares (&ctx, extent);

  ctx.brush = func;
  ctx.data = data;
  ctx.state = state;
  WW_FOR_EACH_TILE (square, squares)
    if (get_square (&ctx, square) != state && func (get_middle (&ctx, square), data))
      set_square (&ctx, square, state);
  visit_cells (&ctx, extent, paint_cell);
  finish (&ctx);
}

static void
set_lattice (WwFog *fog, const WwLattice *lattice)
{
  fog->grid_type = (int) (lattice->tiling - ww_tiling_get (0));
  fog->grid_size = lattice->size;
  fog->grid_left = lattice->left;
  fog->grid_top = lattice->top;
  fog->grid_columns = lattice->columns;
  fog->grid_rows = lattice->rows;
  g_bytes_unref (fog->cells);
  fog->cells = g_bytes_new_take (g_malloc0 (ww_lattice_count_slots (lattice)),
                                 ww_lattice_count_slots (lattice));
}

typedef struct {
  const WwFog *fog;
  WwRect bounds;
  WwPoint shift;
} Former;

static WwCellFog
get_former_state (WwPoint p, gconstpointer data)
{
  const Former *former = data;

  p = (WwPoint){ p.x - former->shift.x, p.y - former->shift.y };
  if (!ww_rect_contains (former->bounds, p))
    return WW_CELL_HIDDEN;
  return ww_fog_get_at (former->fog, former->bounds, p);
}

static void
adopt_lattice (WwFog *fog, WwRect bounds, const WwLattice *lattice)
{
  g_autoptr (WwFog) old = ww_record_copy (fog);

  set_lattice (fog, lattice);

  Editing ctx = begin (fog, bounds);

  ctx.fill = get_former_state;
  ctx.data = &(Former){ .fog = old, .bounds = bounds };
  visit_cells (&ctx, bounds, fill_cell);
  finish (&ctx);
}

static void
set_cell (const Editing *ctx, int slot, const WwGridCell *cell, WwCellFog state)
{
  WwTileRect squares = find_squares (ctx, ww_grid_cell_get_bounds (cell));

  ctx->cells[slot] = state;
  WW_FOR_EACH_TILE (square, squares)
    if (holds_square (ctx, cell, square))
      set_square (ctx, square, state);
}

void
ww_fog_set_cells (WwFog *fog, WwRect bounds, const WwLattice *lattice, const GArray *slots,
                  WwCellFog state)
{
  g_return_if_fail (fog != NULL && fog->hidden != NULL && lattice != NULL && slots != NULL);

  WwLattice own = ww_fog_get_lattice (fog);

  if (fog->cells == NULL || !ww_lattice_equal (&own, lattice))
    adopt_lattice (fog, bounds, lattice);

  Editing ctx = begin (fog, bounds);
  WwGridCell cell;

  for (guint i = 0; i < slots->len; i++) {
    ww_lattice_get_cell (lattice, g_array_index (slots, int, i), &cell);
    set_cell (&ctx, g_array_index (slots, int, i), &cell, state);
  }
  finish (&ctx);
}

typedef struct {
  const WwFog *fog;
  WwPoint p;
  int state;
} SlotSearch;

static void
find_slot_state (int slot, WwGridCell *cell, gpointer data)
{
  SlotSearch *search = data;
  WwCellFog state;

  if (ww_grid_cell_overlaps (cell, ww_rect_around (search->p, 0)) &&
      ww_fog_get_slot (search->fog, slot, &state))
    search->state = (int) state;
}

/* A cell that had its centre on the map keeps its state, even where the edge used to cut it. */
static void
restore_cell (int slot, WwGridCell *cell, gpointer data)
{
  const Editing *ctx = data;
  const Former *former = ctx->data;
  WwLattice lattice = ww_fog_get_lattice (former->fog);
  SlotSearch search = { .fog = former->fog,
                        .p = { cell->centre.x - former->shift.x, cell->centre.y - former->shift.y },
                        .state = WW_NONE };

  if (ww_rect_contains (former->bounds, search.p))
    ww_lattice_visit (&lattice, ww_rect_around (search.p, 0), former->bounds, find_slot_state,
                      &search);
  if (search.state != WW_NONE)
    set_cell (ctx, slot, cell, search.state);
}

static void
shift_lattice (WwFog *fog, WwRect bounds, WwPoint shift)
{
  WwGridPlan plan = { .kind = fog->grid_type,
                      .size = fog->grid_size,
                      .offset_x = fog->grid_left + shift.x,
                      .offset_y = fog->grid_top + shift.y,
                      .width = bounds.x1,
                      .height = bounds.y1 };

  if (ww_grid_check_size (&plan, NULL)) {
    WwLattice lattice = ww_lattice_from_plan (&plan);

    set_lattice (fog, &lattice);
  } else {
    g_clear_pointer (&fog->cells, g_bytes_unref);
  }
}

void
ww_fog_shift (WwFog *fog, WwRect bounds, WwRect old_bounds, WwPoint shift)
{
  g_return_if_fail (fog != NULL && fog->hidden != NULL);

  g_autoptr (WwFog) old = ww_record_copy (fog);
  Former former = { .fog = old, .bounds = old_bounds, .shift = shift };

  if (fog->cells != NULL)
    shift_lattice (fog, bounds, shift);
  fog->columns = fog->rows = 0;
  ww_fog_fill (fog, bounds, get_former_state, &former);

  Editing ctx = begin (fog, bounds);

  ctx.data = &former;
  visit_cells (&ctx, bounds, restore_cell);
  finish (&ctx);
}

static WwCellFog
get_former_square (WwPoint p, gconstpointer data)
{
  const WwFog *old = data;
  WwTile square = { (int) p.x, (int) p.y };

  if (square.x >= old->columns || square.y >= old->rows)
    return WW_CELL_HIDDEN;
  return ww_fog_get_square (old, square.x, square.y);
}

void
ww_fog_resize (WwFog *fog, int columns, int rows)
{
  g_return_if_fail (fog != NULL);

  g_autoptr (WwFog) old = ww_record_copy (fog);

  fog->columns = columns;
  fog->rows = rows;
  g_clear_pointer (&fog->cells, g_bytes_unref);
  ww_fog_fill (fog, (WwRect){ 0, 0, (float) columns, (float) rows }, get_former_square, old);
}

void
ww_fog_reveal (WwFog *fog, const GArray *squares)
{
  g_return_if_fail (fog != NULL && squares != NULL);

  g_clear_pointer (&fog->cells, g_bytes_unref);

  Editing ctx = begin (fog, WW_RECT_EMPTY);

  for (guint i = 0; i < squares->len; i++) {
    WwTile square = g_array_index (squares, WwTile, i);

    if (square.x >= 0 && square.x < fog->columns && square.y >= 0 && square.y < fog->rows)
      set_square (&ctx, square, WW_CELL_EXPLORED);
  }
  finish (&ctx);
}
