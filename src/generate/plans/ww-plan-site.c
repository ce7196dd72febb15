#include "generate/plans/ww-plan-site.h"

#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-courses.h"
#include "simulate/ww-settlement.h"

#define PEOPLE_TO_A_HOUSE 6
#define USUAL_HOUSES 600
#define NARROWEST_RIVER 4.f /* metres */
#define WIDEST_RIVER 600.f
#define RIVER_BEND 0.4f /* how much of the bend from cell to cell is kept */
#define LEVEL 0.002f    /* the slope below which ground counts as level */
/* These are in cells of the terrain. */
#define ON_RIVER 0.5f
#define ON_ROAD 0.45f
#define FIRST_STRETCH 1.f /* of a road, which gives its bearing */

#define CELLS_ACROSS 300 /* that a map without terrain is taken to have */

static float
get_spacing (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  return terrain != NULL ? terrain->mesh->spacing : (float) map->info->width / CELLS_ACROSS;
}

static gboolean
passes (const WwTerrain *terrain, int cell, WwPoint p)
{
  const WwPoint *sites = terrain->mesh->sites;
  int below = terrain->cells.downstream[cell];

  return terrain->cells.river[cell] != WW_NONE && below != WW_NONE &&
         ww_segment_distance (sites[cell], sites[below], p) <= ON_RIVER * terrain->mesh->spacing;
}

/* The @cell of the place at @p, if a river runs through it. Otherwise the neighbour with the
 * greatest river that passes close by, or WW_NONE. */
static int
find_river_cell (const WwTerrain *terrain, int cell, WwPoint p)
{
  int best = WW_NONE;

  if (terrain->cells.river[cell] != WW_NONE)
    return cell;
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (passes (terrain, side->cell, p) &&
        (best == WW_NONE || terrain->cells.flow[side->cell] > terrain->cells.flow[best]))
      best = side->cell;
  return best;
}

static void
survey_river (WwPlanSite *site, const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  const WwPoint *sites = terrain->mesh->sites;
  int above = cell, below = cells->downstream[cell] != WW_NONE ? cells->downstream[cell] : cell;

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (cells->downstream[side->cell] == cell &&
        (above == cell || cells->flow[side->cell] > cells->flow[above]))
      above = side->cell;
  if (above == below)
    return;

  WwPoint course = ww_point_direction (sites[above], sites[below]);

  site->downstream = ww_vector_normalize (
      ww_point_step (course, ww_point_direction (sites[cell], sites[below]), RIVER_BEND));
  site->upstream = ww_vector_normalize (ww_point_step (
      ww_vector_scale (course, -1), ww_point_direction (sites[cell], sites[above]), RIVER_BEND));
  site->river_width =
      ww_clamp (1000 * ww_river_measure_bed (map, cell), NARROWEST_RIVER, WIDEST_RIVER);
  site->river_name = ww_table_name (map->rivers, cells->river[cell]);
}

/* Of several stretches of water around the cell, the plan gets the widest, or the one that its
 * river runs into. */
static void
survey_sea (WwPlanSite *site, const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  const WwSide *sides = &mesh->sides[mesh->first_side[cell]];
  int count = mesh->first_side[cell + 1] - mesh->first_side[cell], best = 0;

  for (int first = 0; first < count; first++) {
    WwPoint sum = { 0, 0 };
    int length = 0, score = 0;

    for (;
         length < count - 1 && !ww_terrain_is_land (terrain, sides[(first + length) % count].cell);
         length++) {
      int water = sides[(first + length) % count].cell;

      sum = ww_point_step (sum, ww_point_direction (mesh->sites[cell], mesh->sites[water]), 1);
      score += water == terrain->cells.downstream[cell] && site->river_width > 0 ? count : 1;
    }
    if (score > best) {
      best = score;
      site->seaward = ww_vector_normalize (sum);
      site->sea_share = (float) length / (float) count;
      site->sea_name = ww_table_name (map->features, terrain->cells.body[sides[first].cell]);
    }
  }
}

static void
survey_land (WwPlanSite *site, const WwMap *map, int cell)
{
  static const float fields[WW_N_BIOMES] = {
    [WW_BIOME_UNKNOWN] = 0.8f,
    [WW_BIOME_PLAIN] = 1,
    [WW_BIOME_TUNDRA] = 0.2f,
    [WW_BIOME_BOREAL_FOREST] = 0.5f,
    [WW_BIOME_TEMPERATE_FOREST] = 0.75f,
    [WW_BIOME_TROPICAL_FOREST] = 0.6f,
    [WW_BIOME_GRASSLAND] = 0.9f,
    [WW_BIOME_SAVANNA] = 0.7f,
    [WW_BIOME_STEPPE] = 0.55f,
    [WW_BIOME_DESERT_HOT] = 0.25f,
    [WW_BIOME_DESERT_COLD] = 0.25f,
    [WW_BIOME_WETLAND] = 0.5f,
    [WW_BIOME_MONTANE_SHRUB] = 0.45f,
    [WW_BIOME_MOOR] = 0.5f,
  };
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const float *elevation = terrain->cells.elevation;
  float sea_level = (float) map->thresholds->sea_level,
        height = ww_elevation_to_metres (elevation[cell], sea_level);
  WwPoint slope = { 0, 0 };

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
    float rise = ww_max (ww_elevation_to_metres (elevation[side->cell], sea_level), 0) - height;

    slope = ww_point_step (
        slope, ww_point_direction (terrain->mesh->sites[cell], terrain->mesh->sites[side->cell]),
        rise / (1000 * side->distance * (float) map->info->scale));
  }
  if (ww_length (slope.x, slope.y) > LEVEL)
    site->uphill = ww_vector_normalize (slope);
  if (!ww_terrain_is_land (terrain, cell))
    return;
  site->biome = terrain->cells.biome[cell];
  site->fields = fields[site->biome];
  site->woods = ww_max (ww_terrain_get_tree_cover (terrain, cell), site->fields > 0.4f ? 0.25f : 0);
}

static const WwLocation *
find_settlement (const WwMap *map, WwPoint p, float reach, const WwLocation *except)
{
  const WwLocation *nearest = NULL;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    float distance = ww_point_distance (ww_location_point (location), p);

    if (location != except && ww_location_is_settlement (location) &&
        location->entity.name != NULL && distance < reach) {
      reach = distance;
      nearest = location;
    }
  }
  return nearest;
}

/* The first settlement on @line. A road that ends at a junction leads to the one nearest to that,
 * of those that lie ahead. */
static const WwLocation *
find_neighbor (const WwMap *map, const GArray *line, const WwLocation *place)
{
  WwPoint start = ww_location_point (place), end = ww_points_at (line, line->len - 1);

  for (guint i = 1; i < line->len; i++) {
    const WwLocation *found =
        find_settlement (map, ww_points_at (line, i), ON_ROAD * get_spacing (map), place);

    if (found != NULL)
      return found;
  }

  const WwLocation *nearest = find_settlement (map, end, G_MAXFLOAT, place);

  return nearest != NULL && ww_vector_dot (ww_point_direction (start, ww_location_point (nearest)),
                                           ww_point_direction (start, end)) > 0.3f
             ? nearest
             : NULL;
}

/* @line runs away from the place. */
static void
add_road (WwPlanSite *site, const WwMap *map, const WwLocation *place, const WwRoad *road,
          const GArray *line)
{
  float spacing = get_spacing (map);

  if (ww_line_length (WW_POINTS (line)) < ON_ROAD * spacing)
    return;

  g_autoptr (GArray) steps = ww_line_resample (WW_POINTS (line), FIRST_STRETCH * spacing);
  WwSiteRoad exit = { .way = ww_point_direction (ww_points_at (steps, 0), ww_points_at (steps, 1)),
                      .neighbor = find_neighbor (map, line, place),
                      .is_highway = road->kind == WW_ROAD_HIGHWAY };

  g_array_append_val (site->roads, exit);
}

static void
survey_road (WwPlanSite *site, const WwMap *map, const WwLocation *place, const WwRoad *road)
{
  int count, segment;
  const WwPoint *points = ww_road_get_points (road, &count);

  if (count < 2 || road->kind == WW_ROAD_SEA_LANE)
    return;

  WwPoint foot = ww_line_find_nearest (points, count, ww_location_point (place), &segment);

  if (ww_point_distance (foot, ww_location_point (place)) > ON_ROAD * get_spacing (map))
    return;

  g_autoptr (GArray) ahead = g_array_append_vals (ww_points_copy (&foot, 1), points + segment + 1,
                                                  count - segment - 1),
                     behind = g_array_append_val (ww_points_copy (points, segment + 1), foot);

  ww_points_reverse ((WwPoint *) behind->data, (int) behind->len);
  add_road (site, map, place, road, ahead);
  add_road (site, map, place, road, behind);
}

int
ww_place_count_houses (const WwMap *parent, const WwLocation *place)
{
  if (place == NULL)
    return USUAL_HOUSES;
  return CLAMP (ww_location_get_population (parent, place) / PEOPLE_TO_A_HOUSE, WW_FEWEST_HOUSES,
                WW_MOST_HOUSES);
}

static void
site_init (WwPlanSite *site)
{
  *site = (WwPlanSite){ .roads = g_array_new (FALSE, FALSE, sizeof (WwSiteRoad)),
                        .biome = WW_BIOME_PLAIN,
                        .woods = 0.3f,
                        .fields = 0.9f };
}

void
ww_plan_site_survey (WwPlanSite *site, const WwMap *parent, const WwLocation *place)
{
  g_return_if_fail (site != NULL && parent != NULL && place != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (parent);
  WwPoint p = ww_location_point (place);

  site_init (site);
  site->houses = ww_place_count_houses (parent, place);
  site->is_seat = place->kind == WW_LOCATION_CAPITAL;
  site->has_harbor = ww_location_has_harbor (place);
  for (int row = 0; row < ww_table_count (parent->roads); row++)
    survey_road (site, parent, place, ww_table_at (parent->roads, row));
  if (terrain == NULL) {
    site->sea_share = site->has_harbor ? 0.45f : 0;
    site->seaward = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * ww_hash_unit (place->entity.id, 0));
    return;
  }

  int cell = ww_mesh_find_cell (terrain->mesh, p), river = find_river_cell (terrain, cell, p);

  if (river != WW_NONE)
    survey_river (site, parent, river);
  survey_sea (site, parent, cell);
  survey_land (site, parent, cell);
}

void
ww_plan_site_invent (WwPlanSite *site, const WwPlan *settings, const char *seed)
{
  g_return_if_fail (site != NULL && seed != NULL);

  WwRandom random = ww_random_new (seed, "site");
  WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, ww_random_range (&random, 0, WW_TAU));

  site_init (site);
  site->houses = ww_place_count_houses (NULL, NULL);
  if (ww_wish_grant (settings->river, ww_random_chance (&random, 0.7f))) {
    site->river_width = ww_random_range (&random, 12, 40);
    site->downstream = way;
    site->upstream = ww_vector_turn (way, WW_TAU * ww_random_range (&random, 0.43f, 0.57f));
  }
  if (ww_wish_grant (settings->coast, ww_random_chance (&random, 0.4f))) {
    site->sea_share = 0.42f;
    site->seaward = way;
    site->has_harbor = TRUE;
  }
  for (int i = 0; i < 3; i++) {
    WwSiteRoad road = { .way = ww_vector_turn (way, WW_TAU * (0.26f + 0.19f * (float) i +
                                                              ww_random_range (&random, 0, 0.08f))),
                        .is_highway = i != 1 };

    g_array_append_val (site->roads, road);
  }
}

void
ww_plan_site_clear (WwPlanSite *site)
{
  g_clear_pointer (&site->roads, g_array_unref);
}

WwPlanKind
ww_location_suggest_plan (const WwLocation *place)
{
  g_return_val_if_fail (place != NULL, WW_PLAN_DUNGEON);

  /* By symbol. Any other site has a dungeon under it. */
  const char *const *const symbols[WW_N_PLAN_KINDS] = {
    [WW_PLAN_TOWN] =
        (const char *const[]){
            "anchor",      "bridge",   "camp", "capital",    "city",      "farm",     "ford",
            "gate",        "hamlet",   "inn",  "lighthouse", "market",    "oasis",    "port",
            "rowing-boat", "signpost", "town", "village",    "watermill", "windmill", NULL },
    [WW_PLAN_CAVE] = (const char *const[]){ "cave", "dead-tree", "dragon", "forest", "hill", "lair",
                                            "mine", "mountain", "reef", "spider", "swamp", "tree",
                                            "volcano", "waterfall", "wolf", NULL },
    [WW_PLAN_RUIN] = (const char *const[]){ "castle", "church", "fort", "monastery", "ruin",
                                            "temple", "tower", "wizard-tower", NULL },
  };

  if (place->kind < WW_LOCATION_PLACE)
    return WW_PLAN_TOWN;
  for (WwPlanKind kind = 0; kind < WW_N_PLAN_KINDS && place->symbol != NULL; kind++)
    if (symbols[kind] != NULL && g_strv_contains (symbols[kind], place->symbol))
      return kind;
  return WW_PLAN_DUNGEON;
}
