#include "analyse/ww-check.h"

#include <glib/gi18n.h>

#include "analyse/ww-probe.h"
#include "analyse/ww-statistics.h"

static const WwChoice severities[] = {
  [WW_SEVERITY_WARNING] = { "warning", N_ ("Warning") },
  [WW_SEVERITY_ERROR] = { "error", N_ ("Error") },
};

const WwChoices ww_severity_choices = WW_CHOICES (severities);

typedef struct {
  const WwMap *map;
  const WwTerrain *terrain;
  GArray *problems;
} Checking;

/* @format has one %s, for the entity's name. */
static void
warn (const Checking *job, const char *code, WwPoint at, WwTableKind table, int id,
      const char *format)
{
  g_autofree char *name = ww_map_describe_entity (job->map, table, id);
  WwProblem problem = { WW_SEVERITY_WARNING, code, at, table, id, g_strdup_printf (format, name) };

  g_array_append_val (job->problems, problem);
}

static gboolean
is_in_water (const Checking *job, WwPoint p)
{
  return job->terrain != NULL &&
         !ww_terrain_is_land (job->terrain, ww_mesh_find_cell (job->terrain->mesh, p));
}

static void
check_locations (const Checking *job)
{
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);
    WwPoint at = ww_location_point (location);

    if (!ww_rect_contains (ww_map_get_bounds (job->map), at))
      warn (job, "location-off-map", at, WW_TABLE_LOCATIONS, location->entity.id,
            _ ("%s is off the map"));
    else if (location->kind < WW_LOCATION_PLACE && is_in_water (job, at))
      warn (job, "location-drowned", at, WW_TABLE_LOCATIONS, location->entity.id,
            _ ("%s is under water"));
  }
}

static void
check_nations (const Checking *job)
{
  const WwMap *map = job->map;
  g_autofree WwTotals *totals = ww_sum_areas (map, WW_TABLE_NATIONS);

  for (int row = 0; job->terrain != NULL && row < ww_table_count (map->nations); row++) {
    const WwArea *nation = ww_table_at (map->nations, row);
    const WwLocation *capital = ww_table_find (map->locations, nation->capital);
    WwRect bounds = totals[row].cells > 0 ? totals[row].bounds : ww_map_get_bounds (map);
    WwPoint at = capital != NULL
                     ? ww_location_point (capital)
                     : (WwPoint){ (bounds.x0 + bounds.x1) / 2, (bounds.y0 + bounds.y1) / 2 };

    if (totals[row].cells == 0)
      warn (job, "nation-landless", at, WW_TABLE_NATIONS, nation->entity.id, _ ("%s has no land"));
    else if (capital == NULL)
      warn (job, "capital-missing", at, WW_TABLE_NATIONS, nation->entity.id,
            _ ("%s has no capital"));
    else if (job->terrain->cells.nation[ww_mesh_find_cell (job->terrain->mesh, at)] !=
             nation->entity.id)
      warn (job, "capital-abroad", at, WW_TABLE_NATIONS, nation->entity.id,
            _ ("The capital of %s is outside its borders"));
  }
}

static void
check_roads (const Checking *job)
{
  for (int row = 0; job->terrain != NULL && row < ww_table_count (job->map->roads); row++) {
    const WwRoad *road = ww_table_at (job->map->roads, row);
    gboolean lane = road->kind == WW_ROAD_SEA_LANE;
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    /* A lane ends on land, and one point of a road may be a bridge. */
    for (int i = 2; i + 1 < count; i++) {
      if (is_in_water (job, points[i - 1]) != lane && is_in_water (job, points[i]) != lane) {
        warn (job, lane ? "lane-aground" : "road-drowned", points[i], WW_TABLE_ROADS,
              road->entity.id, lane ? _ ("%s runs over land") : _ ("%s runs under water"));
        break;
      }
    }
  }
}

static void
problem_clear (gpointer problem)
{
  g_free (((WwProblem *) problem)->message);
}

GArray *
ww_check (const WwMap *map)
{
  Checking job = { map, ww_map_get_terrain (map), g_array_new (FALSE, FALSE, sizeof (WwProblem)) };

  g_array_set_clear_func (job.problems, problem_clear);
  check_locations (&job);
  check_nations (&job);
  check_roads (&job);
  return job.problems;
}
