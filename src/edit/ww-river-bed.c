#include "edit/ww-river-bed.h"

#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-feature-matching.h"

#define BED_DEPTH 0.003f      /* elevation below the lowest bank */
#define BED_FALL 4e-5f        /* elevation from one cell of a bed to the next, at least */
#define GROWING 0.65f         /* of its length, over which a river reaches its size */
#define VALLEY_WIDTH 28.f     /* km to either side of the smallest river */
#define VALLEY_SLOPE 2.5e-4f  /* elevation a km, across the floor */
#define DEEP_CUT 0.05f        /* elevation; a cut so deep counts as twice as long */
#define LONGEST_OUTFALL 900.f /* km, counted so */
#define RESHAPED 0.03f        /* elevation; ground that is lowered by more loses its paint */

GArray *
ww_list_cells_along (const WwMesh *mesh, const WwPoint *points, int count)
{
  g_return_val_if_fail (mesh != NULL && count > 0, NULL);

  g_autofree WwPoint *within = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    within[i] = (WwPoint){ ww_clamp (points[i].x, 0, mesh->width),
                           ww_clamp (points[i].y, 0, mesh->height) };

  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) line = ww_line_resample (within, count, 2 * mesh->spacing);
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autofree guint *place = g_new0 (guint, mesh->n_cells);
  int last = ww_mesh_find_cell (mesh, within[0]);

  for (guint i = 0; i < line->len; i++) {
    int next = ww_mesh_find_cell (mesh, g_array_index (line, WwPoint, i));

    ww_search_reset (search);
    ww_search_add_source (search, last, 0, 0);

    g_autoptr (GArray) way = ww_search_find_path (search, next, 1, NULL, NULL);

    for (guint k = 0; way != NULL && k < way->len; k++) {
      int cell = g_array_index (way, int, k);

      if (place[cell] < cells->len && g_array_index (cells, int, place[cell]) == cell)
        g_array_set_size (cells, place[cell]);
      place[cell] = cells->len;
      g_array_append_val (cells, cell);
    }
    last = next;
  }
  return cells;
}

static gboolean
is_beside_lake (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (ww_terrain_is_lake (terrain, side->cell))
      return TRUE;
  return FALSE;
}

/* A river that begins at a lake is to be its outlet, so it lies just below the one that it has. */
static float
find_first_level (const WwTerrain *terrain, int source)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, source) {
    int outlet = side->cell;

    while (outlet != WW_NONE && ww_terrain_is_lake (terrain, outlet))
      outlet = terrain->cells.downstream[outlet];
    if (outlet != WW_NONE && outlet != side->cell)
      return terrain->cells.elevation[outlet] - WW_LAKE_DEPTH / 4;
  }
  return 1;
}

static float *
find_levels (const WwRiverBed *bed, const WwTerrain *terrain, float sea_level)
{
  const float *ground = terrain->cells.elevation;
  float *levels = g_new (float, bed->count), level = find_first_level (terrain, bed->cells[0]);

  for (int i = 0; i < bed->count; i++) {
    /* It lies no lower than it must beside a lake, which it would otherwise drain. */
    float depth = is_beside_lake (terrain, bed->cells[i]) ? 0 : BED_DEPTH;

    level = ww_min (level - BED_FALL, ground[bed->cells[i]] - depth);
    WW_FOR_EACH_SIDE (side, terrain->mesh, bed->cells[i])
      if (depth > 0 && ww_terrain_is_land (terrain, side->cell))
        level = ww_min (level, ground[side->cell] - depth);
    levels[i] = ww_min (ww_max (level, sea_level + BED_FALL * (float) (bed->count - i)), 1);
  }
  return levels;
}

static float
cost_over_banks (int from, const WwSide *side, int owner, gpointer terrain)
{
  if (!ww_terrain_is_land (terrain, side->cell) ||
      ww_terrain_has_drawn_river (terrain, side->cell) || is_beside_lake (terrain, side->cell))
    return WW_IMPASSABLE;
  return side->distance;
}

/* In km. On an imported map, whose rivers are facts, only the banks are cut. */
static float
get_valley_width (const WwMap *map, float size)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float width = VALLEY_WIDTH * ww_pow (ww_max (size, 1), 0.2f);

  return map->info->origin == WW_ORIGIN_IMPORTED
             ? ww_min (width, 1.5f * mesh->spacing * ww_reference_km (mesh))
             : width;
}

/* The land slopes to the river, so that the streams near it become its tributaries. */
static void
open_valley (const WwRiverBed *bed, WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
        km = ww_reference_km (terrain->mesh);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);

  for (int i = 0; i < bed->count; i++)
    ww_search_add_source (search, bed->cells[i], bed->cells[i], 0);
  ww_search_spread (search, get_valley_width (map, bed->last_size) / km, cost_over_banks,
                    (gpointer) terrain);
  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i], river = search->owner[cell];
    float away = search->cost[cell] * km, floor = elevation[river] + VALLEY_SLOPE * away;
    float width = get_valley_width (map, terrain->cells.river_size[river]);
    float cut = (elevation[cell] - floor) * ww_square (ww_saturate (1 - away / width));

    if (cut > 0)
      elevation[cell] -= cut;
    if (cut > RESHAPED)
      ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
  }
}

typedef struct {
  const WwTerrain *terrain;
  float level;
} Outfall;

static float
cost_of_digging (int from, const WwSide *side, int owner, gpointer data)
{
  const Outfall *ctx = data;
  const float *ground = ctx->terrain->cells.elevation;

  if (ground[from] < ctx->level || ww_terrain_is_lake (ctx->terrain, side->cell) ||
      (ww_terrain_has_drawn_river (ctx->terrain, side->cell) && ground[side->cell] >= ctx->level))
    return WW_IMPASSABLE;
  return side->distance * (1 + ww_max (ground[side->cell] - ctx->level, 0) / DEEP_CUT);
}

/* A bed that stops on dry land goes on by the easiest way to lower ground. Its water might
 * otherwise leave it further up, and the rest of it run backwards. */
static void
dig_outfall (WwMap *map, int end)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  float top = elevation[end];
  Outfall ctx = { terrain, ww_max (top - BED_DEPTH, (float) map->thresholds->sea_level) };
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  int foot = WW_NONE;

  ww_search_add_source (search, end, 0, 0);
  ww_search_spread (search, LONGEST_OUTFALL / ww_reference_km (terrain->mesh), cost_of_digging,
                    &ctx);
  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i];

    if (elevation[cell] < ctx.level && (foot == WW_NONE || search->cost[cell] < search->cost[foot]))
      foot = cell;
  }
  for (int cell = foot; cell != WW_NONE && cell != end; cell = search->previous[cell])
    elevation[cell] =
        ww_min (elevation[cell], ww_lerp (top, ctx.level, search->cost[cell] / search->cost[foot]));
}

void
ww_river_bed_cut (const WwRiverBed *bed, WwMap *map)
{
  g_return_if_fail (bed != NULL && bed->count >= 2 && ww_map_get_terrain (map) != NULL);

  g_autofree float *levels =
      find_levels (bed, ww_map_edit_terrain (map), (float) map->thresholds->sea_level);

  for (int i = 0; i < bed->count; i++) {
    int cell = bed->cells[i];
    float grown = ww_saturate ((float) i / (GROWING * (float) (bed->count - 1)));

    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, levels[i]);
    ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
    ww_map_set_cell (map, WW_COLUMN_RIVER, cell, bed->river);
    ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, cell,
                     ww_lerp (bed->first_size, bed->last_size, grown));
    ww_map_set_cell (map, WW_COLUMN_CHANNEL, cell,
                     i + 1 < bed->count ? bed->cells[i + 1] : bed->mouth);
    ww_map_set_cell (map, WW_COLUMN_FORK, cell, i == 0 ? bed->fork : WW_NONE);
  }
  open_valley (bed, map);
  if (bed->mouth == WW_NONE && map->info->origin == WW_ORIGIN_OCEAN)
    dig_outfall (map, bed->cells[bed->count - 1]);
}

int
ww_river_bed_choose_record (const WwRiverBed *bed, WwMap *map)
{
  g_return_val_if_fail (bed != NULL && ww_map_get_terrain (map) != NULL, WW_NONE);

  const int *rivers = ww_map_get_terrain (map)->cells.river;
  int middle = rivers[bed->cells[bed->count / 2]], shared = 0;

  for (int i = 0; i < bed->count; i++)
    shared += rivers[bed->cells[i]] == middle;
  if (middle != WW_NONE && 2 * shared > bed->count)
    return middle;
  return ww_add_feature (map, WW_FEATURE_RIVER, bed->cells[bed->count / 2]);
}
