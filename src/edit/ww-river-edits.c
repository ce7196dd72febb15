#include "edit/ww-river-edits.h"

#include <glib/gi18n.h>

#include "base/ww-noise.h"
#include "edit/ww-river-bed.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-feature-matching.h"
#include "simulate/ww-rivers.h"

#define HEADWATER 0.1f    /* of its size, that a river has at its spring */
#define LEAST_PARENT 0.3f /* of a new river's size, for a natural one to be forked or joined */
#define NEAR_END 4        /* cells */
#define WINDING 1.5f      /* cells by which it may leave its line */
#define LEAST_BEND 5      /* cells to either side */

const WwRiverSize ww_river_sizes[] = {
  { { "stream", N_ ("Stream") }, 2 },        { { "small", N_ ("Small River") }, 7 },
  { { "medium", N_ ("Medium River") }, 22 }, { { "large", N_ ("Large River") }, 65 },
  { { "great", N_ ("Great River") }, 190 },
};

const WwChoices ww_river_size_choices = WW_CHOICES (ww_river_sizes);

static float
get_size (const WwMap *map, int cell)
{
  return ww_clamp (map->ground.terrain->cells.flow[cell] / (float) map->thresholds->river_flow,
                   0.1f, 1e5f);
}

static float
measure_river (const WwMap *map, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float size = 0.1f;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->cells.river[cell] == id)
      size = ww_max (size, get_size (map, cell));
  return size;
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

static int
find_index (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return (int) i;
  return WW_NONE;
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
         find_index (stretch, bed.cells[bed.count]) <= last)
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
  int middle = find_index (stretch, held);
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
                              get_size (map, side->cell) > get_size (map, found))))
      found = side->cell;
  return found != WW_NONE && (ww_terrain_has_drawn_river (terrain, found) ||
                              get_size (map, found) >= LEAST_PARENT * size)
             ? found
             : WW_NONE;
}

/* Has the line end on the river that it ends beside. Returns that river, or WW_NONE. */
static int
snap_end (const WwMap *map, GArray *line, float size)
{
  int cell = find_river_near (map, g_array_index (line, int, line->len - 1), size);

  if (cell == WW_NONE)
    return WW_NONE;
  if (find_index (line, cell) == WW_NONE)
    g_array_append_val (line, cell);
  g_array_set_size (line, find_index (line, cell) + 1);
  return ww_map_get_terrain (map)->cells.river[cell];
}

/* A line that ends just short of the sea is meant to reach it, unless it joins a drawn river. */
static void
lead_to_sea (const WwTerrain *terrain, GArray *line)
{
  int cell = g_array_index (line, int, line->len - 1);
  guint length = line->len;

  for (int step = 0;
       step < NEAR_END && ww_terrain_is_land (terrain, cell) &&
       !ww_terrain_has_drawn_river (terrain, cell) && terrain->cells.downstream[cell] != WW_NONE;
       step++) {
    cell = terrain->cells.downstream[cell];
    if (find_index (line, cell) == WW_NONE)
      g_array_append_val (line, cell);
  }
  if (!ww_terrain_is_sea (terrain, cell))
    g_array_set_size (line, length);
}

static gboolean
runs_backwards (const WwTerrain *terrain, const GArray *line)
{
  int start = g_array_index (line, int, 0), end = g_array_index (line, int, line->len - 1);

  if (ww_terrain_is_sea (terrain, start) != ww_terrain_is_sea (terrain, end))
    return ww_terrain_is_sea (terrain, start);
  return terrain->cells.elevation[start] < terrain->cells.elevation[end];
}

/* Returns FALSE unless the ends of @line are in one stretch. */
static gboolean
redraw_stretch (WwMap *map, GArray *line)
{
  g_autoptr (GArray) stretch =
      list_stretch (ww_map_get_terrain (map), g_array_index (line, int, 0));
  int start = find_index (stretch, g_array_index (line, int, 0)),
      end = find_index (stretch, g_array_index (line, int, line->len - 1));

  if (start == WW_NONE || end == WW_NONE)
    return FALSE;
  if (start > end)
    reverse (line);
  divert (map, stretch, MIN (start, end), MAX (start, end), line);
  return TRUE;
}

/* A river that is traced over keeps its name. */
static int
choose_record (WwMap *map, const WwRiverBed *bed)
{
  const int *rivers = ww_map_get_terrain (map)->cells.river;
  int middle = rivers[bed->cells[bed->count / 2]], shared = 0;

  for (int i = 0; i < bed->count; i++)
    shared += rivers[bed->cells[i]] == middle;
  if (middle != WW_NONE && 2 * shared > bed->count)
    return middle;
  return ww_add_feature (map, WW_FEATURE_RIVER, bed->cells[bed->count / 2]);
}

/* Lakes cut the line into several rivers. It ends at the sea, at a drawn river, or at @joined
 * if that is near its end: a natural river that it meets earlier becomes its tributary. */
static void
cut_beds (WwMap *map, const GArray *line, int parent, int joined, float size)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *cells = (const int *) line->data;
  int start = 0, count = (int) line->len, end;

  while (parent != WW_NONE && start < count && terrain->cells.river[cells[start]] == parent)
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
           end + NEAR_END >= count))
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

    if (bed.count >= 2) {
      if (bed.fork != WW_NONE)
        ww_pin_river (map, parent, 1);
      bed.river = choose_record (map, &bed);
      ww_river_bed_cut (&bed, map);
    }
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
    ww_noise_warp (seed, 9 * mesh->spacing, freedom * WINDING * mesh->spacing, 1, &wound[i].x,
                   &wound[i].y);
  }
  return ww_list_cells_along (mesh, wound, (int) straight->len);
}

void
ww_draw_river (WwMap *map, const WwPoint *points, int count, float size)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && count > 0);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (GArray) line = list_winding_cells (map, points, count);

  size = size > 0 ? size : ww_river_sizes[WW_USUAL_RIVER_SIZE].size;
  if (!runs_backwards (terrain, line))
    reverse (line);

  int parent = snap_end (map, line, size);

  reverse (line);
  lead_to_sea (terrain, line);

  int joined = snap_end (map, line, size);

  if (parent == WW_NONE || parent != joined || !redraw_stretch (map, line))
    cut_beds (map, line, parent, joined, size);
}

void
ww_dry_river (WwMap *map, int id)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  int count = terrain->mesh->n_cells;
  g_autofree guint8 *basin = g_new (guint8, count), *kept = g_new0 (guint8, count);

  for (int cell = 0; cell < count; cell++)
    basin[cell] = terrain->cells.river[cell] == id;
  ww_mark_upstream (terrain, basin);
  for (int cell = 0; cell < count; cell++) {
    int river = terrain->cells.river[cell];

    if (basin[cell] && river != id)
      kept[cell] = ww_terrain_is_lake (terrain, cell) ||
                   ww_terrain_has_drawn_river (terrain, cell) ||
                   (river != WW_NONE &&
                    ww_entity_is_authored (WW_TABLE_RIVERS, ww_table_find (map->rivers, river)));
  }
  ww_mark_upstream (terrain, kept);
  for (int cell = 0; cell < count; cell++) {
    if (!basin[cell] || (kept[cell] && terrain->cells.river[cell] != id))
      continue;
    ww_rivers_release_cell (map, cell);
    ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, cell, WW_DRY);
    if (terrain->cells.river[cell] == id)
      ww_map_set_cell (map, WW_COLUMN_RIVER, cell, WW_NONE);
  }
}

typedef struct {
  WwMap *map;
  const WwTerrain *from;
  gboolean keep_ids;
  WwCarryFunc carry;
  gconstpointer data;
} Carrying;

/* The cell of the new map that @cell goes to, or WW_NONE. */
static int
carry_cell (const Carrying *ctx, int cell)
{
  WwPoint p = cell != WW_NONE ? ctx->from->mesh->sites[cell] : (WwPoint){ 0, 0 };

  return cell != WW_NONE && ctx->carry (&p, ctx->data)
             ? ww_mesh_find_cell (ww_map_get_terrain (ctx->map)->mesh, p)
             : WW_NONE;
}

/* Whether @cell has a drawn river that is carried along. */
static gboolean
is_carried (const Carrying *ctx, int cell)
{
  return cell != WW_NONE && ww_terrain_has_drawn_river (ctx->from, cell) &&
         ctx->from->cells.river[cell] != WW_NONE && carry_cell (ctx, cell) != WW_NONE;
}

static void
carry_run (const Carrying *ctx, int source)
{
  const WwCells *old = &ctx->from->cells;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int last = source, next;

  for (int cell = source; is_carried (ctx, cell) && old->river[cell] == old->river[source];
       cell = old->downstream[cell])
    g_array_append_val (points, terrain->mesh->sites[carry_cell (ctx, last = cell)]);
  if ((next = carry_cell (ctx, old->downstream[last])) != WW_NONE)
    g_array_append_val (points, terrain->mesh->sites[next]);

  g_autoptr (GArray) line =
      ww_list_cells_along (terrain->mesh, (const WwPoint *) points->data, (int) points->len);
  WwRiverBed bed = { .cells = (const int *) line->data,
                     .fork = carry_cell (ctx, old->fork[source]),
                     .first_size = old->river_size[source],
                     .last_size = old->river_size[last] };

  while (bed.count < (int) line->len - (next != WW_NONE) &&
         ww_terrain_is_land (terrain, bed.cells[bed.count]))
    bed.count++;
  if (bed.count < 2)
    return;
  bed.mouth = bed.count < (int) line->len ? bed.cells[bed.count] : WW_NONE;
  bed.river = ctx->keep_ids ? old->river[source] : choose_record (ctx->map, &bed);
  ww_river_bed_cut (&bed, ctx->map);
}

void
ww_carry_drawn_rivers (WwMap *map, const WwMap *from, gboolean keep_ids, WwCarryFunc carry,
                       gconstpointer data)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && ww_map_get_terrain (from) != NULL);

  const WwTerrain *old = ww_map_get_terrain (from);
  Carrying ctx = { .map = map, .from = old, .keep_ids = keep_ids, .carry = carry, .data = data };
  g_autofree guint8 *is_fed = g_new0 (guint8, old->mesh->n_cells);

  for (int cell = 0; cell < old->mesh->n_cells; cell++) {
    int below = old->cells.downstream[cell];

    if (below != WW_NONE && is_carried (&ctx, cell) &&
        old->cells.river[below] == old->cells.river[cell])
      is_fed[below] = TRUE;
  }
  for (int cell = 0; cell < old->mesh->n_cells; cell++)
    if (!is_fed[cell] && is_carried (&ctx, cell))
      carry_run (&ctx, cell);
}
