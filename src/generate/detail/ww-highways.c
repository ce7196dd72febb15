#include "generate/detail/ww-highways.h"

#include "generate/detail/ww-heritage.h"
#include "generate/people/ww-roads.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "simulate/ww-travel.h"

#define CORRIDOR 0.8f   /* cells of the parent, to each side of its road */
#define STRAYING 1.2f   /* added to the rate at the edge of the corridor */
#define FERRY_RATE 30.f /* over water, where the land offers no way */
#define SNAP 0.02f      /* cells of the parent, within which two points are one */

typedef struct {
  const WwEnlargement *enlargement;
  const WwTerrain *terrain;
  WwSearch *corridor, *search;
  GArray *junctions; /* WwPoint on the parent, where a road ends or a place stands */
  GArray *targets;   /* for each of those, its WwPoint on the map */
  const WwRoad *road;
  GArray *points; /* of the stretch that is being laid */
} Paving;

static void
add_junction (const Paving *ctx, WwPoint on_parent, WwPoint on_map)
{
  if (!ww_rect_contains (ctx->enlargement->area, on_parent))
    return;
  g_array_append_val (ctx->junctions, on_parent);
  g_array_append_val (ctx->targets, on_map);
}

/* Places come first, as they may have moved. */
static void
list_junctions (const Paving *ctx)
{
  const WwMap *parent = ctx->enlargement->parent, *map = ctx->enlargement->map;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    add_junction (ctx, ww_location_point (ww_table_find (parent->locations, location->entity.id)),
                  ww_location_point (location));
  }
  for (int row = 0; row < ww_table_count (parent->roads); row++) {
    int count;
    const WwPoint *points = ww_road_get_points (ww_table_at (parent->roads, row), &count);

    for (int i = 0; i < count; i += MAX (count - 1, 1))
      add_junction (ctx, points[i], ww_enlarge_point (ctx->enlargement, points[i]));
  }
}

/* Whether roads meet at @on_parent. *@on_map is then where they do on the map. */
static gboolean
find_junction (const Paving *ctx, WwPoint on_parent, WwPoint *on_map)
{
  for (guint i = 0; i < ctx->junctions->len; i++) {
    if (ww_point_distance (ww_points_at (ctx->junctions, i), on_parent) <
        SNAP * ctx->enlargement->coarse->mesh->spacing) {
      *on_map = ww_points_at (ctx->targets, i);
      return TRUE;
    }
  }
  return FALSE;
}

static float
step_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Paving *ctx = data;
  float away = ctx->corridor->cost[side->cell] / (CORRIDOR * ctx->enlargement->span);
  gboolean at_sea = ctx->road->kind == WW_ROAD_SEA_LANE;

  if (away > 1)
    return WW_IMPASSABLE;
  if (ww_terrain_is_land (ctx->terrain, side->cell) == at_sea)
    return FERRY_RATE * side->distance;
  return (at_sea ? side->distance : ww_travel_step (ctx->enlargement->map, from, side)) +
         STRAYING * away * away * side->distance;
}

/* The cells of the cheapest way near a @line on the map, or NULL. */
static GArray *
find_way (Paving *ctx, const WwPoint *line, int count)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autoptr (GArray) dense = ww_line_resample (line, count, mesh->spacing / 2);

  ww_search_reset (ctx->corridor);
  for (guint i = 0; i < dense->len; i++)
    ww_search_add_source (ctx->corridor, ww_mesh_find_cell (mesh, ww_points_at (dense, i)), 0, 0);
  ww_search_spread (ctx->corridor, CORRIDOR * ctx->enlargement->span, NULL, NULL);
  ww_search_reset (ctx->search);
  ww_search_add_source (ctx->search, ww_mesh_find_cell (mesh, line[0]), 0, 0);
  return ww_search_find_path (ctx->search, ww_mesh_find_cell (mesh, line[count - 1]), 1, step_cost,
                              ctx);
}

/* The point of a @line that a @way has left furthest aside, as by cutting off a loop; or 0. */
static int
find_missed (const Paving *ctx, const WwPoint *line, int count, const GArray *way)
{
  float furthest = ww_square (CORRIDOR * ctx->enlargement->span);
  int missed = 0;

  for (int i = 1; i + 1 < count; i++) {
    float least = G_MAXFLOAT;

    for (guint k = 0; k < way->len; k++)
      least = ww_min (least, ww_point_distance_squared (
                                 line[i], ctx->terrain->mesh->sites[g_array_index (way, int, k)]));
    if (least > furthest) {
      furthest = least;
      missed = i;
    }
  }
  return missed;
}

/* Adds the way along a @line to the stretch, whose last point is the line's first. What the user
 * drew stays where it was drawn. */
static void
add_leg (Paving *ctx, const WwPoint *line, int count)
{
  for (int start = 0, end = count - 1; start < count - 1;) {
    g_autoptr (GArray) way =
        ctx->road->entity.authored ? NULL : find_way (ctx, line + start, end - start + 1);
    int missed = way != NULL ? find_missed (ctx, line + start, end - start + 1, way) : 0;
    guint first = ctx->points->len - 1;

    if (missed > 0) {
      end = start + missed;
      continue;
    }
    if (way == NULL) {
      g_array_append_vals (ctx->points, line + start + 1, end - start);
    } else {
      for (guint i = 1; i + 1 < way->len; i++)
        g_array_append_val (ctx->points, ctx->terrain->mesh->sites[g_array_index (way, int, i)]);
      g_array_append_val (ctx->points, line[end]);
      ww_ease_way (ctx->terrain, ctx->road->kind, &g_array_index (ctx->points, WwPoint, first),
                   (int) (ctx->points->len - first), NULL);
    }
    start = end;
    end = count - 1;
  }
}

static void
finish_stretch (const Paving *ctx)
{
  WwTable *roads = ww_map_edit_table (ctx->enlargement->map, WW_TABLE_ROADS);

  if (ctx->points->len >= 2 && !ww_table_is_full (roads)) {
    WwRoad *road = ww_inherit_entity (ctx->road);

    if (ww_table_find (roads, road->entity.id) != NULL)
      road->entity.id = roads->next_id;
    g_bytes_unref (road->points);
    road->points = g_bytes_new (ctx->points->data, ctx->points->len * sizeof (WwPoint));
    ww_table_put (roads, road);
  }
  g_array_set_size (ctx->points, 0);
}

/* Narrows *@enter and *@leave to the part of the way from @a to @b between @low and @high. */
static void
clip_axis (float a, float b, float low, float high, float *enter, float *leave)
{
  if (a == b) {
    *leave = a < low || a > high ? -1 : *leave;
    return;
  }

  float first = (low - a) / (b - a), second = (high - a) / (b - a);

  *enter = ww_max (*enter, ww_min (first, second));
  *leave = ww_min (*leave, ww_max (first, second));
}

/* Adds a point of the parent's road to the @line, and lays that if a leg ends there. */
static void
add_point (Paving *ctx, GArray *line, WwPoint on_parent, gboolean is_last)
{
  WwPoint p = ww_enlarge_point (ctx->enlargement, on_parent);
  /* A step keeps the road on its line in the area that it leads to, or the road might miss that. */
  gboolean ends_leg =
      find_junction (ctx, on_parent, &p) || is_last || ww_rect_contains (ctx->enlargement->goal, p);

  g_array_append_val (line, p);
  if (ctx->points->len == 0) {
    g_array_append_val (ctx->points, p);
  } else if (ends_leg) {
    add_leg (ctx, WW_POINTS (line));
    g_array_remove_range (line, 0, line->len - 1);
  }
  if (is_last) {
    finish_stretch (ctx);
    g_array_set_size (line, 0);
  }
}

static void
inherit_road (Paving *ctx)
{
  WwRect area = ctx->enlargement->area;
  g_autoptr (GArray) line = ww_points_new ();
  int count;
  const WwPoint *points = ww_road_get_points (ctx->road, &count);

  for (int i = 1; i < count; i++) {
    WwPoint from = points[i - 1], to = points[i];
    float enter = 0, leave = 1;

    clip_axis (from.x, to.x, area.x0, area.x1, &enter, &leave);
    clip_axis (from.y, to.y, area.y0, area.y1, &enter, &leave);
    if (enter > leave || (enter == leave && line->len == 0))
      continue;
    if (line->len == 0)
      add_point (ctx, line, ww_point_lerp (from, to, enter), FALSE);
    add_point (ctx, line, ww_point_lerp (from, to, leave), leave < 1 || i == count - 1);
  }
  finish_stretch (ctx);
}

void
ww_inherit_roads (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  g_autoptr (WwSearch) corridor = ww_search_new (enlargement->mesh);
  g_autoptr (WwSearch) search = ww_search_new (enlargement->mesh);
  g_autoptr (GArray) junctions = ww_points_new ();
  g_autoptr (GArray) targets = ww_points_new ();
  g_autoptr (GArray) points = ww_points_new ();
  Paving ctx = { .enlargement = enlargement,
                 .terrain = ww_map_get_terrain (enlargement->map),
                 .corridor = corridor,
                 .search = search,
                 .junctions = junctions,
                 .targets = targets,
                 .points = points };

  list_junctions (&ctx);
  for (int row = 0; row < ww_table_count (enlargement->parent->roads); row++) {
    ctx.road = ww_table_at (enlargement->parent->roads, row);
    inherit_road (&ctx);
  }
}
