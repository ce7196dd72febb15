#include "edit/ww-river-edits.h"

#include <glib/gi18n.h>

#include "base/ww-noise.h"
#include "edit/ww-basin.h"
#include "edit/ww-delta.h"
#include "edit/ww-lake-basins.h"
#include "edit/ww-river-bed.h"
#include "edit/ww-river-ends.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-rivers.h"

#define HEADWATER 0.1f /* of its size, that a river has at its spring */
#define LEAST_BEND 5   /* cells to either side */

#define CLEAR_RISE 0.12f /* elevation */

const WwRiverSize ww_river_sizes[] = {
  { { "stream", N_ ("Stream") }, 2 },        { { "small", N_ ("Small River") }, 7 },
  { { "medium", N_ ("Medium River") }, 28 }, { { "large", N_ ("Large River") }, 120 },
  { { "great", N_ ("Great River") }, 320 },
};

const WwChoices ww_river_size_choices = WW_CHOICES (ww_river_sizes);

static float
get_size (const WwMap *map, int cell)
{
  return ww_clamp (map->ground.terrain->cells.flow[cell] / (float) map->thresholds->river_flow,
                   0.1f, 1e5f);
}

/* Of a river that is partly drawn, the drawn part counts. */
static float
measure_river (const WwMap *map, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float size = 0.1f, drawn = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (terrain->cells.river[cell] != id)
      continue;
    size = ww_max (size, get_size (map, cell));
    drawn = ww_max (drawn, terrain->cells.river_size[cell]);
  }
  return drawn > 0 ? drawn : size;
}

void
ww_pin_river (WwMap *map, int id, float factor)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE);

  const WwTerrain *terrain = ww_map_edit_terrain (map);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (terrain->cells.river[cell] != id)
      continue;
    ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, cell,
                     ww_clamp (factor * get_size (map, cell), 0.1f, 1e5f));
    ww_map_set_cell (map, WW_COLUMN_CHANNEL, cell, terrain->cells.downstream[cell]);
  }
}

int
ww_river_get_size_class (const WwMap *map, int id)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, 0);

  float size = measure_river (map, id);
  int row = 0;

  while (row + 1 < ww_river_size_choices.count &&
         ww_square (size) > ww_river_sizes[row].size * ww_river_sizes[row + 1].size)
    row++;
  return row;
}

void
ww_resize_river (WwMap *map, int id, float size)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE);

  ww_pin_river (map, id, size / measure_river (map, id));
}

/* The stretch of the river that @cell is in, source first. */
static GArray *
list_stretch (const WwTerrain *terrain, int cell)
{
  const WwCells *cells = &terrain->cells;
  GArray *stretch = g_array_new (FALSE, FALSE, sizeof (int));
  int id = cells->river[cell];

  for (int above = cell; above != WW_NONE;) {
    cell = above;
    above = WW_NONE;
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (cells->river[side->cell] == id && cells->downstream[side->cell] == cell)
        above = side->cell;
  }
  for (; cell != WW_NONE && cells->river[cell] == id; cell = cells->downstream[cell])
    g_array_append_val (stretch, cell);
  return stretch;
}

static void
reverse (GArray *cells)
{
  int *at = (int *) cells->data;

  for (guint i = 0; i < cells->len / 2; i++) {
    int swapped = at[i];

    at[i] = at[cells->len - 1 - i];
    at[cells->len - 1 - i] = swapped;
  }
}

/* Leads the river along @line, in place of the cells of @stretch from @first to @last. */
static void
divert (WwMap *map, const GArray *stretch, int first, int last, GArray *line)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *old = (const int *) stretch->data;
  WwRiverBed bed = { .cells = (const int *) line->data,
                     .river = terrain->cells.river[old[first]],
                     .fork = terrain->cells.fork[old[first]],
                     .mouth = WW_NONE,
                     .first_size = get_size (map, old[first]),
                     .last_size = get_size (map, old[last]) };

  /* The line ends at water, and where it meets the river further down. */
  while (bed.count < (int) line->len && ww_terrain_is_land (terrain, bed.cells[bed.count]) &&
         ww_line_find_cell (stretch, bed.cells[bed.count]) <= last)
    bed.count++;
  if (bed.count < (int) line->len)
    bed.mouth = bed.cells[bed.count];
  else if (bed.cells[bed.count - 1] == old[last])
    bed.mouth = terrain->cells.downstream[old[last]];
  if (bed.count < 2)
    return;
  ww_pin_river (map, bed.river, 1);
  for (int i = first; i <= last; i++) {
    ww_rivers_release_cell (map, old[i]);
    ww_map_set_cell (map, WW_COLUMN_RIVER, old[i], WW_NONE);
  }
  ww_river_bed_cut (&bed, map);
}

void
ww_bend_river (WwMap *map, int id, WwPoint from, WwPoint to)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwPoint *sites = terrain->mesh->sites;
  int held = WW_NONE;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->cells.river[cell] == id &&
        (held == WW_NONE || ww_point_distance_squared (sites[cell], from) <
                                ww_point_distance_squared (sites[held], from)))
      held = cell;
  if (held == WW_NONE)
    return;

  g_autoptr (GArray) stretch = list_stretch (terrain, held),
                     points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int middle = ww_line_find_cell (stretch, held);
  int reach =
      (int) ww_clamp (2 * ww_point_distance (from, to) / terrain->mesh->spacing, LEAST_BEND, 1e6f);
  int first = MAX (middle - reach, 0), last = MIN (middle + reach, (int) stretch->len - 1);

  if (middle == WW_NONE)
    return;
  for (int i = first; i <= last; i++) {
    float pull = i == middle ? 1
                             : ww_smoothstep ((float) (i < middle ? first : last), (float) middle,
                                              (float) i);
    WwPoint p = sites[g_array_index (stretch, int, i)];

    p = (WwPoint){ p.x + pull * (to.x - from.x), p.y + pull * (to.y - from.y) };
    g_array_append_val (points, p);
  }

  g_autoptr (GArray) line =
      ww_list_cells_along (terrain->mesh, (const WwPoint *) points->data, (int) points->len);

  divert (map, stretch, first, last, line);
}

static gboolean
is_beside_drawn_water (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (ww_terrain_is_lake (terrain, side->cell) ||
        ww_terrain_has_drawn_river (terrain, side->cell))
      return TRUE;
  return FALSE;
}

static float
measure_to_sea (const WwTerrain *terrain, int from)
{
  const WwPoint *sites = terrain->mesh->sites;
  float least = G_MAXFLOAT;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (ww_terrain_is_sea (terrain, cell))
      least = ww_min (least, ww_point_distance_squared (sites[cell], sites[from]));
  return sqrtf (least);
}

/* On dry land a river runs the way that it was drawn, unless that is up into the hills. */
static gboolean
runs_backwards (const WwTerrain *terrain, const GArray *line)
{
  int start = g_array_index (line, int, 0), end = g_array_index (line, int, line->len - 1);

  if (ww_terrain_is_sea (terrain, start) != ww_terrain_is_sea (terrain, end))
    return ww_terrain_is_sea (terrain, start);

  float rise = terrain->cells.elevation[end] - terrain->cells.elevation[start];

  if (is_beside_drawn_water (terrain, start))
    return rise > 0;
  /* A line that heads for the coast may merely have stopped on a hill. */
  return rise > CLEAR_RISE && (terrain->cells.landform[end] == WW_LANDFORM_MOUNTAIN ||
                               measure_to_sea (terrain, end) >= measure_to_sea (terrain, start));
}

/* Returns FALSE unless the ends of @line are in one stretch. */
static gboolean
redraw_stretch (WwMap *map, GArray *line)
{
  g_autoptr (GArray) stretch =
      list_stretch (ww_map_get_terrain (map), g_array_index (line, int, 0));
  int start = ww_line_find_cell (stretch, g_array_index (line, int, 0)),
      end = ww_line_find_cell (stretch, g_array_index (line, int, line->len - 1));

  if (start == WW_NONE || end == WW_NONE)
    return FALSE;
  if (start > end)
    reverse (line);
  divert (map, stretch, MIN (start, end), MAX (start, end), line);
  return TRUE;
}

static void
cut_bed (WwMap *map, WwRiverBed *bed, int parent)
{
  bed->river = bed->fork != WW_NONE ? ww_lead_river_on (map, bed->fork, bed->cells[0]) : WW_NONE;
  if (bed->river != WW_NONE) {
    bed->first_size = ww_map_get_terrain (map)->cells.river_size[bed->fork];
    bed->fork = WW_NONE;
  } else {
    bed->river = ww_river_bed_choose_record (bed, map);
  }
  if (bed->fork != WW_NONE) {
    ww_pin_river (map, parent, 1);
    ww_cut_branch (map, bed);
  } else {
    ww_river_bed_cut (bed, map);
    ww_shape_basin (map, bed);
  }
}

/* Lakes cut the line into several rivers. It ends at the sea, at a drawn river, or at @joined
 * if that is near its end: a natural river that it meets earlier becomes its tributary. */
static void
cut_beds (WwMap *map, const GArray *line, int parent, int joined, float size)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *cells = (const int *) line->data;
  int start = 0, count = (int) line->len, end;

  /* It leaves the river where it parts from it, or where the drawn part of that ends. */
  while (parent != WW_NONE && start < count && terrain->cells.river[cells[start]] == parent &&
         ww_terrain_has_drawn_river (terrain, cells[start]) >=
             ww_terrain_has_drawn_river (terrain, cells[0]))
    start++;
  /* A branch may touch a winding river again before it gets away. */
  for (int i = start; parent != WW_NONE && parent != joined && i < count; i++)
    if (terrain->cells.river[cells[i]] == parent && ww_terrain_has_drawn_river (terrain, cells[i]))
      start = i + 1;
  for (gboolean is_first = TRUE; start < count; start = end, is_first = FALSE) {
    while (start < count && !ww_terrain_is_land (terrain, cells[start]))
      start++;
    for (end = start; end < count && ww_terrain_is_land (terrain, cells[end]); end++)
      if (ww_terrain_has_drawn_river (terrain, cells[end]) ||
          (joined != WW_NONE && terrain->cells.river[cells[end]] == joined &&
           end + WW_NEAR_END >= count))
        break;

    gboolean is_fed = start > 0 && !ww_terrain_is_sea (terrain, cells[start - 1]);
    WwRiverBed bed = { .cells = cells + start,
                       .count = end - start,
                       .fork = is_first && is_fed && ww_terrain_is_land (terrain, cells[start - 1])
                                   ? cells[start - 1]
                                   : WW_NONE,
                       .mouth = end < count ? cells[end] : WW_NONE,
                       .first_size =
                           is_fed || (start < count && terrain->mesh->on_frame[cells[start]])
                               ? size
                               : ww_max (HEADWATER * size, 1),
                       .last_size = size };

    if (bed.count >= 2)
      cut_bed (map, &bed, parent);
    if (bed.mouth == WW_NONE || !ww_terrain_is_lake (terrain, bed.mouth))
      break;
  }
}

/* A river winds a little about its line, as no hand would draw it; its ends stay put. */
static GArray *
list_winding_cells (const WwMap *map, const WwPoint *points, int count)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autoptr (GArray) straight = ww_list_cells_along (mesh, points, count);
  g_autofree WwPoint *wound = g_new (WwPoint, straight->len);
  guint32 seed = ww_map_noise_seed (map, "brush");

  for (guint i = 0; i < straight->len; i++) {
    float freedom = ww_saturate ((float) MIN (i, straight->len - 1 - i) / 3);

    wound[i] = mesh->sites[g_array_index (straight, int, i)];
    ww_noise_warp (seed, 9 * mesh->spacing, freedom * WW_RIVER_WINDING * mesh->spacing, 1,
                   &wound[i].x, &wound[i].y);
  }
  return ww_list_cells_along (mesh, wound, (int) straight->len);
}

/* A line that is longer than the natural river above its start, or that ends in no water, is no
 * branch of that: it was only begun beside it, and takes it for its headwater. */
static gboolean
is_headwater (const WwTerrain *terrain, const GArray *line, int joined)
{
  int start = g_array_index (line, int, 0);
  g_autoptr (GArray) stretch = list_stretch (terrain, start);
  gboolean ends_dry =
      joined == WW_NONE && ww_terrain_is_land (terrain, g_array_index (line, int, line->len - 1));

  return !ww_terrain_has_drawn_river (terrain, start) &&
         (ends_dry || ww_line_find_cell (stretch, start) < (int) line->len);
}

void
ww_draw_river (WwMap *map, const WwPoint *points, int count, float size)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && count > 0);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (GArray) line = list_winding_cells (map, points, count);

  size = size > 0 ? size : ww_river_sizes[WW_USUAL_RIVER_SIZE].size;
  ww_silt_lakes_along (map, line);
  if (!runs_backwards (terrain, line))
    reverse (line);

  int parent = ww_line_snap_end (map, line, size);

  reverse (line);
  ww_line_lead_to_sea (terrain, line);

  int joined = ww_line_snap_end (map, line, size);

  if (parent != WW_NONE && parent == joined && redraw_stretch (map, line))
    return;
  if (parent != WW_NONE && is_headwater (terrain, line, joined))
    parent = WW_NONE;
  cut_beds (map, line, parent, joined, size);
}

int
ww_find_drawn_river (const WwMap *map, const WwMap *before)
{
  g_return_val_if_fail (map != NULL && before != NULL, WW_NONE);

  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (before);
  g_autofree int *gained = g_new0 (int, ww_table_count (map->rivers));
  int found = WW_NONE;

  if (now == NULL || then == NULL || now->mesh != then->mesh)
    return WW_NONE;
  for (int cell = 0; cell < now->mesh->n_cells; cell++) {
    int id = now->cells.river[cell];

    if (id == WW_NONE || id == then->cells.river[cell] || !ww_terrain_has_drawn_river (now, cell))
      continue;

    int row = ww_table_index (map->rivers, id);

    gained[row]++;
    if (found == WW_NONE || gained[row] > gained[found])
      found = row;
  }
  return found != WW_NONE ? ww_table_id_at (map->rivers, found) : WW_NONE;
}
