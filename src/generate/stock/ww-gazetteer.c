#include "generate/stock/ww-gazetteer.h"

#include "generate/stock/ww-road-index.h"
#include "geometry/ww-box-index.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-settlement.h"

/* On a coarse mesh a few kilometres are less than a cell, so each reach has a least size too. */
#define SETTLED_KM 10.f
#define SETTLED_CELLS 2.f
#define REMOTE_KM 5.f
#define REMOTE_CELLS 2.f
#define ON_ROAD_CELLS 0.4f
#define FALLS_METRES 30.f /* from one cell to the next */
#define MOST_RIVALS 200   /* settlements that are searched for one of another nation */

struct WwGazetteer {
  WwMap *map;
  const WwTerrain *terrain; /* or NULL */
  WwRoadIndex *roads;
  WwGrid *grid; /* NULL without the hex-crawl look, and until it is needed */
  struct {
    WwBoxIndex *rows;
    int count;
    float spacing;
  } places[WW_N_AMONGS];
};

WwGazetteer *
ww_gazetteer_new (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwGazetteer *gazetteer = g_new0 (WwGazetteer, 1);

  gazetteer->map = ww_map_ref (map);
  gazetteer->terrain = ww_map_get_terrain (map);
  return gazetteer;
}

void
ww_gazetteer_free (WwGazetteer *gazetteer)
{
  for (WwAmong among = 0; among < WW_N_AMONGS; among++)
    g_clear_pointer (&gazetteer->places[among].rows, ww_box_index_free);
  g_clear_pointer (&gazetteer->roads, ww_road_index_free);
  g_clear_pointer (&gazetteer->grid, ww_grid_unref);
  ww_map_unref (gazetteer->map);
  g_free (gazetteer);
}

static int
find_cell (const WwGazetteer *gazetteer, const WwLocation *location)
{
  return ww_mesh_find_cell (gazetteer->terrain->mesh, ww_location_point (location));
}

static gboolean
is_among (const WwGazetteer *gazetteer, WwAmong among, const WwLocation *location)
{
  if (location->unplaced || location->entity.name == NULL)
    return FALSE;
  if (among == WW_AMONG_RUMOURED)
    return location->rumour != NULL && !ww_location_is_settlement (location);
  if (among == WW_AMONG_SITES)
    return location->roll != NULL && gazetteer->terrain != NULL &&
           ww_terrain_is_land (gazetteer->terrain, find_cell (gazetteer, location));
  if (!ww_location_is_settlement (location) || !location->known)
    return FALSE;
  if (among == WW_AMONG_PORTS)
    return ww_location_has_harbor (location);
  if (among == WW_AMONG_COASTAL)
    return gazetteer->terrain != NULL &&
           ww_terrain_find_sea_beside (gazetteer->terrain, find_cell (gazetteer, location)) !=
               WW_NONE;
  if (among == WW_AMONG_TOWNS)
    return location->kind <= WW_LOCATION_TOWN;
  return among == WW_AMONG_SETTLEMENTS || location->kind <= WW_LOCATION_CITY;
}

static void
index_places (WwGazetteer *gazetteer, WwAmong among)
{
  const WwMap *map = gazetteer->map;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (int));

  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (is_among (gazetteer, among, ww_table_at (map->locations, row)))
      g_array_append_val (rows, row);

  float spacing = sqrtf ((float) (map->info->width * map->info->height / MAX (rows->len, 1)));
  WwBoxIndex *index = ww_box_index_new (spacing);

  for (guint i = 0; i < rows->len; i++) {
    int row = g_array_index (rows, int, i);

    ww_box_index_add (
        index, ww_rect_around (ww_location_point (ww_table_at (map->locations, row)), 0), row);
  }
  gazetteer->places[among].rows = index;
  gazetteer->places[among].count = (int) rows->len;
  gazetteer->places[among].spacing = spacing;
}

typedef struct {
  const WwTable *locations;
  WwPoint centre;
  float radius;
  int except;
  guint wanted;
  int n_seen;
  GPtrArray *found; /* the nearest so far, in order */
} Search;

static gboolean
is_nearer (const Search *search, const WwLocation *a, const WwLocation *b)
{
  float to_a = ww_point_distance_squared (ww_location_point (a), search->centre);
  float to_b = ww_point_distance_squared (ww_location_point (b), search->centre);

  return to_a < to_b || (to_a == to_b && a->entity.id < b->entity.id);
}

static gboolean
consider (int row, WwRect box, gpointer data)
{
  Search *search = data;
  const WwLocation *location = ww_table_at (search->locations, row);
  guint rank = search->found->len;

  if (ww_point_distance (ww_location_point (location), search->centre) > search->radius)
    return FALSE;
  search->n_seen++;
  while (rank > 0 && is_nearer (search, location, search->found->pdata[rank - 1]))
    rank--;
  if (location->entity.id != search->except && rank < search->wanted) {
    g_ptr_array_insert (search->found, (int) rank, (gpointer) location);
    g_ptr_array_set_size (search->found, (int) MIN (search->found->len, search->wanted));
  }
  return FALSE;
}

GPtrArray *
ww_gazetteer_list_nearest (WwGazetteer *gazetteer, WwAmong among, WwPoint p, int except, int count)
{
  g_return_val_if_fail (gazetteer != NULL && among < WW_N_AMONGS && count > 0, NULL);

  if (gazetteer->places[among].rows == NULL)
    index_places (gazetteer, among);

  Search search = { .locations = gazetteer->map->locations,
                    .centre = p,
                    .radius = gazetteer->places[among].spacing / 2,
                    .except = except,
                    .wanted = count,
                    .found = g_ptr_array_new () };

  while (search.found->len < search.wanted && search.n_seen < gazetteer->places[among].count) {
    search.radius *= 2;
    search.n_seen = 0;
    g_ptr_array_set_size (search.found, 0);
    ww_box_index_find (gazetteer->places[among].rows, ww_rect_around (p, search.radius), consider,
                       &search);
  }
  return search.found;
}

const WwLocation *
ww_gazetteer_find_nearest (WwGazetteer *gazetteer, WwAmong among, WwPoint p, int except)
{
  g_autoptr (GPtrArray) nearest = ww_gazetteer_list_nearest (gazetteer, among, p, except, 1);

  return nearest->len > 0 ? nearest->pdata[0] : NULL;
}

void
ww_gazetteer_name_neighbor (WwGazetteer *gazetteer, WwSubject *subject, WwFactKind fact, WwPoint at,
                            const WwLocation *neighbor)
{
  g_return_if_fail (gazetteer != NULL);

  if (neighbor == NULL || neighbor->entity.name == NULL || neighbor->unplaced)
    return;

  WwPoint there = ww_location_point (neighbor);
  WwGridCell from, to;

  if (gazetteer->grid == NULL && ww_view_shows (gazetteer->map->view, WW_LAYER_HEX_CRAWL))
    gazetteer->grid = ww_map_create_grid (gazetteer->map, NULL);
  /* That look draws each place in the middle of its cell. */
  if (gazetteer->grid != NULL && ww_grid_find (gazetteer->grid, at, &from) &&
      ww_grid_find (gazetteer->grid, there, &to) && from.number != to.number) {
    at = from.centre;
    there = to.centre;
  }
  ww_subject_name_neighbor (subject, fact, gazetteer->map, at, &neighbor->entity, there);
}

static gboolean
is_feature (const WwMap *map, int id, WwFeatureKind kind)
{
  const WwFeature *feature = ww_table_find (map->features, id);

  return feature != NULL && feature->kind == (int) kind;
}

static WwTraits
find_shore_traits (const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  WwTraits traits = 0;
  int sea_lead = 0; /* how many more neighbours are sea than are not */

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
    WwTraits beside = ww_find_cell_traits (terrain, side->cell);

    sea_lead += beside & WW_TRAIT (IN_SEA) ? 1 : -1;
    if (beside & WW_TRAIT (IN_SEA))
      traits |= WW_TRAIT (COAST);
    if (beside & WW_TRAIT (IN_LAKE))
      traits |= WW_TRAIT (SHORE);
    if (beside & WW_TRAIT (LAND) && cells->nation[cell] != WW_NONE &&
        cells->nation[side->cell] != WW_NONE && cells->nation[side->cell] != cells->nation[cell])
      traits |= WW_TRAIT (BORDER);
  }
  if (traits & WW_TRAIT (COAST) &&
      (sea_lead > 0 || is_feature (map, cells->tract[cell], WW_FEATURE_CAPE)))
    traits |= WW_TRAIT (CAPE);
  return traits;
}

static gboolean
has_falls (const WwMap *map, int cell)
{
  const WwCells *cells = &ww_map_get_terrain (map)->cells;
  float sea_level = (float) map->thresholds->sea_level;
  int below = cells->downstream[cell];

  return below != WW_NONE &&
         ww_elevation_to_metres (cells->elevation[cell], sea_level) -
                 ww_max (ww_elevation_to_metres (cells->elevation[below], sea_level), 0) >=
             FALLS_METRES;
}

static WwTraits
find_land_traits (const WwMap *map, int cell, WwTraits traits)
{
  const WwCells *cells = &ww_map_get_terrain (map)->cells;

  traits |= find_shore_traits (map, cell);
  if (cells->river[cell] != WW_NONE)
    traits |= WW_TRAIT (RIVER);
  if (traits & WW_TRAIT (RIVER) && !(traits & WW_TRAIT (LOWLAND)) && has_falls (map, cell))
    traits |= WW_TRAIT (FALLS);
  if (is_feature (map, cells->body[cell], WW_FEATURE_ISLAND))
    traits |= WW_TRAIT (ISLAND);
  if (is_feature (map, cells->tract[cell], WW_FEATURE_PASS))
    traits |= WW_TRAIT (PASS);
  if (cells->nation[cell] == WW_NONE)
    traits |= WW_TRAIT (UNCLAIMED);
  return traits;
}

static float
find_reach (const WwGazetteer *gazetteer, float km, float cells)
{
  return ww_max (km / (float) gazetteer->map->info->scale,
                 cells * gazetteer->terrain->mesh->spacing);
}

static WwTraits
find_traffic (WwGazetteer *gazetteer, WwPoint p, gboolean has_river)
{
  float remote = find_reach (gazetteer, REMOTE_KM, REMOTE_CELLS);
  const WwLocation *town = ww_gazetteer_find_nearest (gazetteer, WW_AMONG_SETTLEMENTS, p, WW_NONE);
  float to_town = town != NULL ? ww_point_distance (ww_location_point (town), p) : G_MAXFLOAT;
  WwTraits traits = 0;

  if (gazetteer->roads == NULL)
    gazetteer->roads = ww_road_index_new (gazetteer->map->roads, remote);

  int ways =
      ww_road_index_count_ways (gazetteer->roads, p, find_reach (gazetteer, 0, ON_ROAD_CELLS));

  if (ways >= 1)
    traits |= WW_TRAIT (ROAD);
  if (ways >= 2 && has_river)
    traits |= WW_TRAIT (FORD);
  if (ways >= 3)
    traits |= WW_TRAIT (CROSSROADS);
  if (to_town <= find_reach (gazetteer, SETTLED_KM, SETTLED_CELLS))
    traits |= WW_TRAIT (SETTLED);
  if (ways == 0 && to_town > remote && ww_road_index_count_ways (gazetteer->roads, p, remote) == 0)
    traits |= WW_TRAIT (REMOTE);
  return traits;
}

WwTraits
ww_gazetteer_find_ground (WwGazetteer *gazetteer, WwPoint p)
{
  g_return_val_if_fail (gazetteer != NULL, 0);

  const WwTerrain *terrain = gazetteer->terrain;

  if (terrain == NULL)
    return 0;

  int cell = ww_mesh_find_cell (terrain->mesh, p);
  WwTraits traits = ww_find_cell_traits (terrain, cell);

  if (traits & WW_TRAIT (LAND)) {
    traits = find_land_traits (gazetteer->map, cell, traits);
    return traits | find_traffic (gazetteer, p, (traits & WW_TRAIT (RIVER)) != 0);
  }
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (traits & WW_TRAIT (IN_SEA) && ww_terrain_is_land (terrain, side->cell))
      traits |= WW_TRAIT (REEF);
  return traits;
}

static void
name_surroundings (const WwMap *map, int cell, WwSubject *subject)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;

  ww_subject_name (subject, WW_FACT_NATION,
                   ww_table_find (map->nations, ww_map_get_owner (map, WW_TABLE_NATIONS, cell)));
  ww_subject_name (
      subject, WW_FACT_PROVINCE,
      ww_table_find (map->provinces, ww_map_get_owner (map, WW_TABLE_PROVINCES, cell)));
  ww_subject_name (subject, WW_FACT_PEOPLE,
                   ww_table_find (map->ethnics, ww_map_get_owner (map, WW_TABLE_ETHNICS, cell)));
  ww_subject_name_feature (subject, ww_table_find (map->rivers, cells->river[cell]));
  ww_subject_name_feature (subject, ww_table_find (map->features, cells->body[cell]));
  ww_subject_name_feature (subject, ww_table_find (map->features, cells->range[cell]));
  ww_subject_name_feature (subject, ww_table_find (map->features, cells->tract[cell]));
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (!ww_terrain_is_land (terrain, side->cell))
      ww_subject_name_feature (subject, ww_table_find (map->features, cells->body[side->cell]));
  ww_subject_add_nameless (subject);
}

static const WwArea *
find_nation (const WwGazetteer *gazetteer, const WwLocation *location)
{
  const WwMap *map = gazetteer->map;

  if (location == NULL || gazetteer->terrain == NULL)
    return NULL;
  return ww_table_find (map->nations,
                        ww_map_get_owner (map, WW_TABLE_NATIONS, find_cell (gazetteer, location)));
}

/* A local map may have no city or port, and then a lesser place does for one. */
static const WwLocation *
find_nearest_or_lesser (WwGazetteer *gazetteer, WwAmong among, WwAmong lesser, WwPoint p,
                        int except)
{
  const WwLocation *found = ww_gazetteer_find_nearest (gazetteer, among, p, except);

  return found != NULL ? found : ww_gazetteer_find_nearest (gazetteer, lesser, p, except);
}

static void
survey_location (WwGazetteer *gazetteer, const WwLocation *location, const WwArea *nation,
                 WwSubject *subject)
{
  const WwMap *map = gazetteer->map;
  WwPoint p = ww_location_point (location);
  int id = location->entity.id;
  g_autoptr (GPtrArray) towns =
      ww_gazetteer_list_nearest (gazetteer, WW_AMONG_SETTLEMENTS, p, id, 2);
  const WwLocation *capital =
      nation != NULL ? ww_table_find (map->locations, nation->capital) : NULL;
  /* A site's story may have both a town and a city in it. */
  int not_the_city = ww_location_is_settlement (location) || towns->len == 0
                         ? id
                         : ((const WwEntity *) towns->pdata[0])->id;

  subject->traits = ww_gazetteer_find_ground (gazetteer, p);
  if (gazetteer->terrain != NULL)
    name_surroundings (map, find_cell (gazetteer, location), subject);
  for (guint i = 0; i < towns->len; i++)
    ww_gazetteer_name_neighbor (gazetteer, subject, i == 0 ? WW_FACT_TOWN : WW_FACT_NEXT_TOWN, p,
                                towns->pdata[i]);
  ww_gazetteer_name_neighbor (
      gazetteer, subject, WW_FACT_CITY, p,
      find_nearest_or_lesser (gazetteer, WW_AMONG_CITIES, WW_AMONG_TOWNS, p, not_the_city));
  ww_gazetteer_name_neighbor (
      gazetteer, subject, WW_FACT_PORT, p,
      find_nearest_or_lesser (gazetteer, WW_AMONG_PORTS, WW_AMONG_COASTAL, p, id));
  if (capital == location)
    subject->traits |= WW_TRAIT (A_CAPITAL);
  else if (capital != NULL && capital->known)
    ww_gazetteer_name_neighbor (gazetteer, subject, WW_FACT_CAPITAL, p, capital);
}

/* The nation of the nearest settlement that has another than @nation. */
static const WwArea *
find_rival (WwGazetteer *gazetteer, WwPoint p, const WwArea *nation)
{
  g_autoptr (GPtrArray) towns =
      ww_gazetteer_list_nearest (gazetteer, WW_AMONG_SETTLEMENTS, p, WW_NONE, MOST_RIVALS);

  for (guint i = 0; i < towns->len; i++) {
    const WwArea *other = find_nation (gazetteer, towns->pdata[i]);

    if (other != NULL && other != nation)
      return other;
  }
  return NULL;
}

void
ww_gazetteer_survey_site (WwGazetteer *gazetteer, const WwLocation *site, WwSubject *subject)
{
  g_return_if_fail (gazetteer != NULL && site != NULL && !site->unplaced && subject != NULL);

  WwPoint p = ww_location_point (site);
  const WwArea *nation = find_nation (gazetteer, site);

  if (nation == NULL)
    nation = find_nation (gazetteer,
                          ww_gazetteer_find_nearest (gazetteer, WW_AMONG_SETTLEMENTS, p, WW_NONE));
  survey_location (gazetteer, site, nation, subject);
  ww_subject_name (subject, WW_FACT_NATION, (const WwEntity *) nation);
  ww_subject_name (subject, WW_FACT_RIVAL, (const WwEntity *) find_rival (gazetteer, p, nation));
  ww_gazetteer_name_neighbor (
      gazetteer, subject, WW_FACT_SITE, p,
      ww_gazetteer_find_nearest (gazetteer, WW_AMONG_SITES, p, site->entity.id));
  ww_subject_add_unseen (subject);
}

static WwTraits
find_rank (const WwLocation *settlement)
{
  if (settlement->kind <= WW_LOCATION_CITY)
    return WW_TRAIT (A_CITY);
  if (settlement->kind < WW_LOCATION_VILLAGE)
    return WW_TRAIT (A_TOWN);
  return settlement->kind == WW_LOCATION_VILLAGE ? WW_TRAIT (A_VILLAGE) : WW_TRAIT (A_HAMLET);
}

void
ww_gazetteer_survey_settlement (WwGazetteer *gazetteer, const WwLocation *settlement,
                                WwSubject *subject)
{
  g_return_if_fail (gazetteer != NULL && ww_location_is_settlement (settlement) && subject != NULL);

  int population = ww_location_get_population (gazetteer->map, settlement);

  survey_location (gazetteer, settlement, find_nation (gazetteer, settlement), subject);
  subject->traits |= find_rank (settlement);
  /* On a detail map a nation may not know its capital. */
  if (settlement->kind == WW_LOCATION_CAPITAL)
    subject->traits |= WW_TRAIT (A_CAPITAL);
  if (ww_location_has_harbor (settlement))
    subject->traits |= WW_TRAIT (HARBOUR);
  ww_subject_name (subject, WW_FACT_NAME, &settlement->entity);
  subject->facts[WW_FACT_POPULATION] = ww_format_population (population);
}
