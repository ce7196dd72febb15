#include "analyse/ww-cell-travel.h"

#include "base/ww-heap.h"
#include "geometry/ww-grid-steps.h"

#define MOST_SEARCHED 20000 /* cells */
#define ROAD_GAIN 2         /* times a terrain's pace, that a road through it gives at most */

struct WwCellTravel {
  WwMap *map;
  WwGrid *grid;
  WwCellLand *lands; /* by number */
  guint8 *roads;     /* for each side of each cell, a bit for each kind of road that crosses it */
};

static guint8 *
get_roads (const WwCellTravel *travel, const WwGridCell *cell, int side)
{
  return &travel->roads[(gsize) cell->number * WW_MAX_FACE_CORNERS + side];
}

static void
mark_road (const WwCellTravel *travel, const WwWay *way)
{
  WwGridCell from, to;

  for (guint i = 1; i < way->numbers->len; i++) {
    ww_grid_get_cell (travel->grid, g_array_index (way->numbers, int, i - 1), &from);
    ww_grid_get_cell (travel->grid, g_array_index (way->numbers, int, i), &to);
    if (ww_grid_cell_find_side (&from, &to) == WW_NONE)
      continue;
    *get_roads (travel, &from, ww_grid_cell_find_side (&from, &to)) |= 1 << (int) way->rank;
    *get_roads (travel, &to, ww_grid_cell_find_side (&to, &from)) |= 1 << (int) way->rank;
  }
}

/* Roads count where they are drawn. */
static void
mark_roads (const WwCellTravel *travel, const WwKey *key)
{
  g_autoptr (GArray) simplified = ww_view_shows (travel->map->view, WW_LAYER_HEX_CRAWL)
                                      ? ww_key_simplify_ways (key, travel->lands, WW_TABLE_ROADS)
                                      : NULL;
  const GArray *ways = simplified != NULL ? simplified : ww_key_get_ways (key);

  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, WwWay, i).table == WW_TABLE_ROADS)
      mark_road (travel, &g_array_index (ways, WwWay, i));
}

WwCellTravel *
ww_cell_travel_new (const WwMap *map, GError **error)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, NULL);

  WwGrid *grid = ww_map_create_grid (map, error);

  if (grid == NULL)
    return NULL;

  g_autoptr (WwKey) key = ww_key_new (map, NULL, grid);
  const WwCellLand *lands = ww_key_get_lands (key);
  WwCellTravel *travel = g_new (WwCellTravel, 1);

  *travel = (WwCellTravel){
    .map = ww_map_ref (map),
    .grid = grid,
    .lands = lands != NULL ? g_memdup2 (lands, (ww_grid_count (grid) + 1) * sizeof *lands)
                           : ww_cell_survey_read_all (ww_key_get_survey (key)),
    .roads = g_new0 (guint8, ((gsize) ww_grid_count (grid) + 1) * WW_MAX_FACE_CORNERS),
  };
  mark_roads (travel, key);
  return travel;
}

void
ww_cell_travel_free (WwCellTravel *travel)
{
  g_free (travel->roads);
  g_free (travel->lands);
  ww_grid_unref (travel->grid);
  ww_map_unref (travel->map);
  g_free (travel);
}

gboolean
ww_cell_travel_suits (const WwCellTravel *travel, const WwMap *map)
{
  g_return_val_if_fail (travel != NULL && map != NULL, FALSE);

  const WwMap *own = travel->map;

  return ww_map_get_terrain (own) == ww_map_get_terrain (map) && own->info == map->info &&
         own->grid == map->grid && own->roads == map->roads && own->locations == map->locations &&
         ((own->view->layers ^ map->view->layers) & WW_LAYER (HEX_CRAWL)) == 0;
}

const WwGrid *
ww_cell_travel_get_grid (const WwCellTravel *travel)
{
  return travel->grid;
}

gboolean
ww_cell_travel_step (const WwCellTravel *travel, const WwParty *party, const WwGridCell *from,
                     const WwGridCell *to, WwPartyStep *step)
{
  g_return_val_if_fail (travel != NULL && party != NULL, FALSE);

  WwCellLand land = travel->lands[to->number];
  int side = ww_grid_cell_find_side (from, to);

  if (!ww_cell_land_is_known (land) || side == WW_NONE)
    return FALSE;

  const double road_paces[] = {
    [WW_ROAD_HIGHWAY] = party->highway_pace, [WW_ROAD_TRACK] = party->track_pace
  };
  double across_country = party->paces[land.terrain], pace = across_country;

  *step = (WwPartyStep){ .number = to->number, .terrain = land.terrain, .road = WW_NONE };
  for (int kind = WW_ROAD_TRACK; kind >= WW_ROAD_HIGHWAY; kind--) {
    if (*get_roads (travel, from, side) & 1 << kind && !ww_cell_terrain_is_water (land.terrain)) {
      step->road = kind;
      pace = MAX (pace, MIN (road_paces[kind], ROAD_GAIN * across_country));
    }
  }
  step->km = ww_point_distance (from->centre, to->centre) * travel->map->info->scale;
  step->days = pace > 0 ? step->km / pace : 0;
  return pace > 0;
}

typedef struct {
  WwPartyStep step; /* into it */
  int from;
  double cost;
  gboolean is_done;
} Visit;

typedef struct {
  const WwCellTravel *travel;
  const WwParty *party;
  gboolean boats;
  WwPoint goal;
  double days_per_unit; /* at the quickest */
  GHashTable *visits;   /* by number */
  WwHeap open;
} Search;

static double
find_quickest_pace (const WwParty *party, gboolean boats)
{
  double most = MAX (MAX (party->highway_pace, party->track_pace), 1);

  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    if (boats || !ww_cell_terrain_is_water (terrain))
      most = MAX (most, party->paces[terrain]);
  return most;
}

/* Of two ways that take as long, the one along a road is taken. */
static void
spread (Search *search, int number, double cost)
{
  WwGridCell cell, next;
  Visit visit = { .from = number };

  ww_grid_get_cell (search->travel->grid, number, &cell);
  for (int side = 0; side < cell.n_corners; side++) {
    if (!ww_grid_get_neighbor (search->travel->grid, &cell, side, &next) ||
        !ww_cell_travel_step (search->travel, search->party, &cell, &next, &visit.step) ||
        (!search->boats && ww_cell_terrain_is_water (visit.step.terrain)))
      continue;

    const Visit *known = g_hash_table_lookup (search->visits, GINT_TO_POINTER (next.number));

    visit.cost = cost + visit.step.days * (visit.step.road == WW_NONE ? 1.001 : 1);
    if (known != NULL && (known->is_done || known->cost <= visit.cost))
      continue;
    g_hash_table_insert (search->visits, GINT_TO_POINTER (next.number),
                         g_memdup2 (&visit, sizeof visit));
    ww_heap_push (&search->open,
                  (float) (visit.cost +
                           search->days_per_unit * ww_point_distance (next.centre, search->goal)),
                  next.number);
  }
}

static GArray *
trace_back (GHashTable *visits, int from, int to)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (WwPartyStep));

  while (to != from) {
    const Visit *visit = g_hash_table_lookup (visits, GINT_TO_POINTER (to));

    g_array_prepend_val (steps, visit->step);
    to = visit->from;
  }
  return steps;
}

GArray *
ww_cell_travel_find (const WwCellTravel *travel, const WwParty *party, int from, int to,
                     gboolean boats)
{
  g_return_val_if_fail (travel != NULL && party != NULL, NULL);

  g_autoptr (GHashTable) visits = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  WwGridCell goal;
  int number = 0;

  ww_grid_get_cell (travel->grid, to, &goal);

  Search search = { .travel = travel,
                    .party = party,
                    .boats = boats,
                    .goal = goal.centre,
                    .days_per_unit = travel->map->info->scale / find_quickest_pace (party, boats),
                    .visits = visits };

  g_hash_table_insert (visits, GINT_TO_POINTER (from), g_new0 (Visit, 1));
  ww_heap_push (&search.open, 0, from);
  while (g_hash_table_size (visits) < MOST_SEARCHED && ww_heap_pop (&search.open, NULL, &number) &&
         number != to) {
    Visit *visit = g_hash_table_lookup (visits, GINT_TO_POINTER (number));

    if (!visit->is_done) {
      visit->is_done = TRUE;
      spread (&search, number, visit->cost);
    }
  }
  ww_heap_clear (&search.open);
  return number == to ? trace_back (visits, from, to) : NULL;
}
