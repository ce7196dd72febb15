#include "edit/ww-river-ends.h"

#include "edit/ww-river-bed.h"
#include "simulate/ww-rivers.h"

#define LEAST_PARENT 0.3f /* of a new river's size, for another to be forked or joined */

int
ww_line_find_cell (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return (int) i;
  return WW_NONE;
}

/* The cell of a river worth joining at or beside @cell, or WW_NONE. */
static int
find_river_near (const WwMap *map, int cell, float size)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int found = terrain->cells.river[cell] != WW_NONE ? cell : WW_NONE;

  if (!ww_terrain_is_land (terrain, cell))
    return WW_NONE;
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (terrain->cells.river[side->cell] != WW_NONE &&
        (found == WW_NONE || (terrain->cells.river[side->cell] != terrain->cells.river[found] &&
                              terrain->cells.flow[side->cell] > terrain->cells.flow[found])))
      found = side->cell;
  return found != WW_NONE &&
                 (ww_terrain_has_drawn_river (terrain, found) ||
                  terrain->cells.flow[found] >= LEAST_PARENT * size * map->thresholds->river_flow)
             ? found
             : WW_NONE;
}

/* A drawn river winds away from the line of the sketch, so a line that is traced up to it may miss
 * it by a few cells. Returns the nearest such cell to @cell, or WW_NONE. */
static int
find_drawn_river_near (const WwMap *map, int cell, float size)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwPoint *sites = terrain->mesh->sites;
  float least = (WW_RIVER_WINDING + 2) * terrain->mesh->spacing;
  g_autoptr (GArray) cells =
      ww_mesh_find_cells (terrain->mesh, ww_rect_around (sites[cell], least));
  int found = WW_NONE;

  for (guint i = 0; ww_terrain_is_land (terrain, cell) && i < cells->len; i++) {
    int near = g_array_index (cells, int, i);

    if (terrain->cells.river_size[near] >= LEAST_PARENT * size &&
        terrain->cells.river[near] != WW_NONE &&
        ww_point_distance (sites[near], sites[cell]) < least) {
      least = ww_point_distance (sites[near], sites[cell]);
      found = near;
    }
  }
  return found;
}

int
ww_line_snap_end (const WwMap *map, GArray *line, float size)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  int end = g_array_index (line, int, line->len - 1), cell = find_drawn_river_near (map, end, size);

  if (cell == WW_NONE && (cell = find_river_near (map, end, size)) == WW_NONE)
    return WW_NONE;

  g_autoptr (GArray) way =
      ww_list_cells_along (mesh, (WwPoint[]){ mesh->sites[end], mesh->sites[cell] }, 2);

  for (guint i = 0; i < way->len; i++) {
    int next = g_array_index (way, int, i);

    if (ww_line_find_cell (line, next) == WW_NONE)
      g_array_append_val (line, next);
    g_array_set_size (line, ww_line_find_cell (line, next) + 1);
  }
  return ww_map_get_terrain (map)->cells.river[cell];
}

void
ww_line_lead_to_sea (const WwTerrain *terrain, GArray *line)
{
  int cell = g_array_index (line, int, line->len - 1);
  guint length = line->len;

  for (int step = 0;
       step < WW_NEAR_END && ww_terrain_is_land (terrain, cell) &&
       !ww_terrain_has_drawn_river (terrain, cell) && terrain->cells.downstream[cell] != WW_NONE;
       step++) {
    cell = terrain->cells.downstream[cell];
    if (ww_line_find_cell (line, cell) == WW_NONE)
      g_array_append_val (line, cell);
  }
  if (!ww_terrain_is_sea (terrain, cell))
    g_array_set_size (line, length);
}

static gboolean
is_left_off (const WwTerrain *terrain, int cell)
{
  for (int step = 0; step <= WW_NEAR_END && ww_terrain_has_drawn_river (terrain, cell); step++) {
    cell = terrain->cells.channel[cell];
    if (cell == WW_NONE || !ww_terrain_has_drawn_river (terrain, cell))
      return cell == WW_NONE || ww_terrain_is_land (terrain, cell);
  }
  return FALSE;
}

/* The river that was drawn to @cell. Where a line ended on rising ground, its last cells drain
 * backwards as another river, so this goes by the line and not by the water. */
static int
find_river_drawn_to (const WwTerrain *terrain, int cell)
{
  const WwCells *cells = &terrain->cells;

  for (int step = 0; step < terrain->mesh->n_cells; step++) {
    int above = WW_NONE;

    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (cells->channel[side->cell] == cell && cells->river[side->cell] != WW_NONE &&
          (above == WW_NONE || cells->river_size[side->cell] > cells->river_size[above]))
        above = side->cell;
    if (above == WW_NONE)
      break;
    cell = above;
  }
  return cells->river[cell];
}

int
ww_lead_river_on (WwMap *map, int from, int next)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, WW_NONE);

  const WwTerrain *terrain = ww_map_edit_terrain (map);

  if (!is_left_off (terrain, from))
    return WW_NONE;

  int river = find_river_drawn_to (terrain, from);

  for (int cell = terrain->cells.channel[from], below;
       cell != WW_NONE && ww_terrain_has_drawn_river (terrain, cell); cell = below) {
    below = terrain->cells.channel[cell];
    ww_rivers_release_cell (map, cell);
  }
  /* The course that it leaves must not take its name along. */
  for (int cell = from; cell != WW_NONE; cell = terrain->cells.downstream[cell])
    if (terrain->cells.river[cell] == river && !ww_terrain_has_drawn_river (terrain, cell))
      ww_map_set_cell (map, WW_COLUMN_RIVER, cell, WW_NONE);
  ww_map_set_cell (map, WW_COLUMN_CHANNEL, from, next);
  return river;
}
