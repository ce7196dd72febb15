#include "analyse/ww-check.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-statistics.h"
#include "edit/ww-redact.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"

#define NOWHERE ((WwPoint){ NAN, NAN })
#define TOUCHING 1e-4 /* map units by which circles may overlap, and still only touch */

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

/* Takes @message. */
static void
add_warning (const Checking *ctx, const char *code, WwPoint at, WwTableKind table, int id,
             char *message)
{
  WwProblem problem = { .severity = WW_SEVERITY_WARNING,
                        .code = code,
                        .at = at,
                        .table = table,
                        .id = id,
                        .map = ctx->map->info->id,
                        .message = message };

  g_array_append_val (ctx->problems, problem);
}

/* @format has one %s, for the entity's name. */
static void
warn (const Checking *ctx, const char *code, WwPoint at, WwTableKind table, int id,
      const char *format)
{
  g_autofree char *name = ww_map_describe_entity (ctx->map, table, id);

  add_warning (ctx, code, at, table, id, g_strdup_printf (format, name));
}

/* @format has a second %s, for the name of another entity. */
static void
warn_of_pair (const Checking *ctx, const char *code, WwPoint at, WwTableKind table, int id,
              WwTableKind other_table, int other, const char *format)
{
  g_autofree char *name = ww_map_describe_entity (ctx->map, table, id),
                  *other_name = ww_map_describe_entity (ctx->map, other_table, other);

  add_warning (ctx, code, at, table, id, g_strdup_printf (format, name, other_name));
}

static gboolean
is_in_water (const Checking *ctx, WwPoint p)
{
  return ctx->terrain != NULL &&
         !ww_terrain_is_land (ctx->terrain, ww_mesh_find_cell (ctx->terrain->mesh, p));
}

static void
check_locations (const Checking *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    WwPoint at = ww_location_point (location);

    if (location->unplaced)
      warn (ctx, "location-unplaced", NOWHERE, WW_TABLE_LOCATIONS, location->entity.id,
            location->region == WW_NONE ? _ ("%s is unplaced: it has no region")
                                        : _ ("%s is unplaced, because its region is unplaced"));
    else if (!ww_rect_contains (ww_map_get_bounds (ctx->map), at) &&
             location->kind != WW_LOCATION_OBJECT)
      warn (ctx, "location-off-map", at, WW_TABLE_LOCATIONS, location->entity.id,
            _ ("%s is off the map"));
    else if (location->kind < WW_LOCATION_PLACE && is_in_water (ctx, at))
      warn (ctx, "location-drowned", at, WW_TABLE_LOCATIONS, location->entity.id,
            _ ("%s is under water"));
  }
}

static void
check_regions (const Checking *ctx)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int row = 0; row < ww_table_count (ctx->map->regions); row++) {
    const WwRegion *region = ww_table_at (ctx->map->regions, row);
    g_autofree char *square = g_strdup_printf ("%d %d", region->column, region->row);
    const WwRegion *first = g_hash_table_lookup (firsts, square);

    if (region->unplaced)
      warn (ctx, "region-unplaced", NOWHERE, WW_TABLE_REGIONS, region->entity.id,
            _ ("%s is unplaced: it has no square"));
    else if (first != NULL)
      warn_of_pair (ctx, "square-shared", ww_rect_centre (ww_region_get_rect (ctx->map, region)),
                    WW_TABLE_REGIONS, region->entity.id, WW_TABLE_REGIONS, first->entity.id,
                    _ ("%s shares its square with %s"));
    else
      g_hash_table_insert (firsts, g_steal_pointer (&square), (gpointer) region);
  }
}

static int
compare_left_edges (gconstpointer a, gconstpointer b)
{
  const WwLocation *left = *(const WwLocation *const *) a, *right = *(const WwLocation *const *) b;

  return WW_COMPARE (left->x - left->radius, right->x - right->radius);
}

/* Each circle is reported once, with the first circle to its right that it overlaps. Reporting
 * every pair would take too long, because thousands may lie on one point. */
static void
check_circles (const Checking *ctx)
{
  const WwMap *map = ctx->map;
  g_autoptr (GPtrArray) sites = g_ptr_array_new ();

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *site = ww_table_at (map->locations, row);
    WwOffset offset = ww_location_get_offset (map, site);

    if (site->kind != WW_LOCATION_SITE || site->unplaced)
      continue;
    g_ptr_array_add (sites, (gpointer) site);
    if (site->region != WW_NONE &&
        (fabs (offset.x) + site->radius > map->region_grid->width / 2 + TOUCHING ||
         fabs (offset.y) + site->radius > map->region_grid->height / 2 + TOUCHING))
      warn_of_pair (ctx, "circle-over-edge", ww_location_point (site), WW_TABLE_LOCATIONS,
                    site->entity.id, WW_TABLE_REGIONS, site->region,
                    _ ("%s reaches over the edge of %s"));
  }
  g_ptr_array_sort (sites, compare_left_edges);
  for (guint i = 0; i < sites->len; i++) {
    const WwLocation *site = sites->pdata[i];

    for (guint k = i + 1; k < sites->len; k++) {
      const WwLocation *other = sites->pdata[k];
      double dx = site->x - other->x, dy = site->y - other->y,
             apart = site->radius + other->radius - TOUCHING;

      if (other->x - other->radius >= site->x + site->radius)
        break;
      if (dx * dx + dy * dy < apart * apart) {
        warn_of_pair (ctx, "circles-overlap", ww_location_point (site), WW_TABLE_LOCATIONS,
                      site->entity.id, WW_TABLE_LOCATIONS, other->entity.id, _ ("%s overlaps %s"));
        break;
      }
    }
  }
}

static void
check_nations (const Checking *ctx)
{
  const WwMap *map = ctx->map;
  g_autofree WwTotals *totals = ww_sum_areas (map, WW_TABLE_NATIONS);

  for (int row = 0; ctx->terrain != NULL && row < ww_table_count (map->nations); row++) {
    const WwArea *nation = ww_table_at (map->nations, row);
    const WwLocation *capital = ww_table_find (map->locations, nation->capital);
    WwRect bounds = totals[row].cells > 0 ? totals[row].bounds : ww_map_get_bounds (map);
    WwPoint at = capital != NULL && !capital->unplaced ? ww_location_point (capital)
                                                       : ww_rect_centre (bounds);

    /* Its capital, and the rest of its land, may lie beyond the frame of a detail map. */
    if (nation->entity.original != WW_NONE && capital == NULL)
      continue;
    if (totals[row].cells == 0)
      warn (ctx, "nation-landless", at, WW_TABLE_NATIONS, nation->entity.id, _ ("%s has no land"));
    else if (capital == NULL)
      warn (ctx, "capital-missing", at, WW_TABLE_NATIONS, nation->entity.id,
            _ ("%s has no capital"));
    else if (!capital->unplaced &&
             ctx->terrain->cells.nation[ww_mesh_find_cell (ctx->terrain->mesh, at)] !=
                 nation->entity.id)
      warn (ctx, "capital-abroad", at, WW_TABLE_NATIONS, nation->entity.id,
            _ ("The capital of %s is outside its borders"));
  }
}

static void
check_roads (const Checking *ctx)
{
  for (int row = 0; ctx->terrain != NULL && row < ww_table_count (ctx->map->roads); row++) {
    const WwRoad *road = ww_table_at (ctx->map->roads, row);
    gboolean lane = road->kind == WW_ROAD_SEA_LANE;
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    /* A lane ends on land, and one point of a road may be a bridge. */
    for (int i = 2; i + 1 < count; i++) {
      if (is_in_water (ctx, points[i - 1]) != lane && is_in_water (ctx, points[i]) != lane) {
        warn (ctx, lane ? "lane-aground" : "road-drowned", points[i], WW_TABLE_ROADS,
              road->entity.id, lane ? _ ("%s runs over land") : _ ("%s runs under water"));
        break;
      }
    }
  }
}

static gboolean
is_open (const WwMap *open_rooms, const WwLocation *location)
{
  return location->known && ww_table_find (open_rooms->locations, location->entity.id) != NULL;
}

/* The players' copy keeps the numbers of a plan, so that all at the table mean the same place by
 * one. A gap in them tells of a secret, unless the secret places have the last numbers. Fog does
 * not count, because the players can see that it hides something. */
static void
check_numbers (const Checking *ctx)
{
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (ctx->map);

  if (numbered->len < 2)
    return;

  g_autoptr (WwMap) open_rooms = ww_redact_rooms (ctx->map);
  int last_open = 0;

  for (guint i = 0; i < numbered->len; i++)
    if (is_open (open_rooms, numbered->pdata[i]))
      last_open = ((const WwLocation *) numbered->pdata[i])->number;
  for (guint i = 0; i < numbered->len; i++) {
    const WwLocation *place = numbered->pdata[i];

    if (place->number >= last_open || is_open (open_rooms, place))
      continue;

    g_autofree char *name = ww_map_describe_entity (ctx->map, WW_TABLE_LOCATIONS, place->entity.id);

    add_warning (ctx, "number-gap", ww_location_point (place), WW_TABLE_LOCATIONS, place->entity.id,
                 g_strdup_printf (_ ("%s is hidden, so the players’ numbers skip %d. Give it the "
                                     "number %d to close the gap"),
                                  name, place->number, last_open));
  }
}

static void
problem_clear (gpointer problem)
{
  g_free (((WwProblem *) problem)->message);
}

GArray *
ww_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (WwProblem));

  g_array_set_clear_func (problems, problem_clear);
  return problems;
}

static void
check_map (const WwMap *map, GArray *problems)
{
  Checking ctx = { .map = map, .terrain = ww_map_get_terrain (map), .problems = problems };

  check_regions (&ctx);
  check_locations (&ctx);
  check_circles (&ctx);
  check_nations (&ctx);
  check_roads (&ctx);
  check_numbers (&ctx);
}

GArray *
ww_check_all (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  GArray *problems = ww_problems_new ();

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    check_map (ww_snapshot_at (snapshot, i), problems);
  ww_check_tile_maps (snapshot, problems);
  return problems;
}

const char *
ww_problem_get_field (const WwProblem *problem)
{
  g_return_val_if_fail (problem != NULL, NULL);

  /* Any other problem is mended by moving the thing. */
  static const struct {
    const char *code, *field;
  } fields[] = {
    { "circles-overlap", "radius" },    { "nation-landless", "land" },
    { "capital-missing", "capital" },   { "capital-abroad", "capital" },
    { "lane-aground", "kind" },         { "road-drowned", "kind" },
    { "music-missing", "music" },       { "id-repeated", "key" },
    { "chunk-prefix-unknown", "name" }, { "arrival-blocked", "to_x" },
    { "number-gap", "number" },
  };

  if (problem->id == WW_NONE)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (g_str_equal (problem->code, fields[i].code))
      return fields[i].field;
  return "x";
}
