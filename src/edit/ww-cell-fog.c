#include "edit/ww-cell-fog.h"

#include "model/ww-fog-edits.h"
#include "model/ww-plan.h"

/* Returns the fog to change, which has @state all over if the map had none. */
static WwFog *
edit_fog_or_fill (WwMap *map, WwCellFog state)
{
  WwFog *fog = ww_map_edit_part (map, WW_PART_FOG);

  if (fog->hidden != NULL)
    return fog;
  if (ww_map_get_tiles (map) != NULL) {
    fog->columns = map->ground.tiles->columns;
    fog->rows = map->ground.tiles->rows;
  }
  ww_fog_fill_evenly (fog, ww_map_get_bounds (map), state);
  return fog;
}

WwFog *
ww_map_edit_fog (WwMap *map, WwCellFog state)
{
  g_return_val_if_fail (map != NULL, NULL);

  return edit_fog_or_fill (map, state == WW_CELL_HIDDEN ? WW_CELL_EXPLORED : WW_CELL_HIDDEN);
}

typedef struct {
  const WwGrid *grid;
  const WwGridCell *chosen;
  GArray *slots;
} SlotSearch;

/* A sliver at the map's edge has no label, and goes with the nearest cell that has one. Where only
 * whole cells count, it is a margin and stays as it is. */
static void
add_slot (int slot, WwGridCell *cell, gpointer data)
{
  const SlotSearch *search = data;
  const WwGrid *grid = search->grid;
  const WwGridPlan *plan = ww_grid_get_plan (grid);
  WwRect bounds = { 0, 0, (float) plan->width, (float) plan->height };
  WwGridCell owner;

  if (cell->column == search->chosen->column && cell->row == search->chosen->row &&
      cell->face == search->chosen->face) {
    g_array_append_val (search->slots, slot);
  } else if (!plan->whole_cells && !ww_rect_encloses (bounds, ww_grid_cell_get_bounds (cell))) {
    WwPoint nearest = { ww_clamp (cell->centre.x, 0, bounds.x1),
                        ww_clamp (cell->centre.y, 0, bounds.y1) };

    if (ww_grid_get_slot_number (grid, slot) == 0 && ww_grid_find (grid, nearest, &owner) &&
        owner.number == search->chosen->number)
      g_array_append_val (search->slots, slot);
  }
}

static void
set_cells (WwFog *fog, WwRect bounds, const WwGrid *grid, const GArray *numbers, WwCellFog state)
{
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (int));
  WwLattice lattice = ww_lattice_from_plan (ww_grid_get_plan (grid));
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    ww_lattice_visit (
        &lattice, ww_rect_grow (ww_grid_cell_get_bounds (&cell), 0.1f * (float) lattice.size),
        bounds, add_slot, &(SlotSearch){ .grid = grid, .chosen = &cell, .slots = slots });
  }
  ww_fog_set_cells (fog, bounds, &lattice, slots, state);
}

static gboolean
is_in_cell (WwPoint p, gconstpointer cell)
{
  return ww_grid_cell_overlaps (cell, ww_rect_around (p, 0));
}

/* A tile is hidden whole or not at all. */
static void
set_tiles (WwFog *fog, WwRect bounds, const WwGrid *grid, const GArray *numbers, WwCellFog state)
{
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    ww_fog_paint (fog, bounds, ww_grid_cell_get_bounds (&cell), is_in_cell, &cell, state);
  }
}

void
ww_edit_set_cell_fog (WwMap *map, const WwGrid *grid, const GArray *numbers, WwCellFog state)
{
  g_return_if_fail (map != NULL && grid != NULL && numbers != NULL);

  if (numbers->len == 0)
    return;

  WwFog *fog = ww_map_edit_fog (map, state);

  if (ww_map_get_tiles (map) != NULL)
    set_tiles (fog, ww_map_get_bounds (map), grid, numbers, state);
  else
    set_cells (fog, ww_map_get_bounds (map), grid, numbers, state);
}

typedef struct {
  const WwPoint *points;
  int count;
  float radius;
} Stroke;

static gboolean
is_under_stroke (WwPoint p, gconstpointer data)
{
  const Stroke *stroke = data;

  for (int i = 0; i < stroke->count; i++)
    if (ww_segment_distance (stroke->points[MAX (i - 1, 0)], stroke->points[i], p) <=
        stroke->radius)
      return TRUE;
  return FALSE;
}

void
ww_edit_brush_fog (WwMap *map, WwCellFog state, const WwPoint *points, int count, float radius)
{
  g_return_if_fail (map != NULL);

  WwRect extent = WW_RECT_EMPTY;

  for (int i = 0; i < count; i++)
    extent = ww_rect_union (extent, ww_rect_around (points[i], radius));
  ww_fog_paint (ww_map_edit_fog (map, state), ww_map_get_bounds (map), extent, is_under_stroke,
                &(Stroke){ points, count, radius }, state);
}

void
ww_edit_set_all_fog (WwMap *map, WwCellFog state)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwFog) none = ww_record_new (&ww_fog_schema);

  ww_map_set_part (map, WW_PART_FOG, none);
  /* A tile map or a lower floor with no fog at all is one that has never been walked. */
  if (state != WW_CELL_EXPLORED || ww_map_get_tiles (map) != NULL || map->plan->floor > 0)
    edit_fog_or_fill (map, state);
}
