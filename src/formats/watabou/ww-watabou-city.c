/* The file looks like GeoJSON, but its features are bare geometries that are told apart by their
 * ids, its rings need not be closed, and its y runs upwards. Its unit is taken for a metre. */
#include <glib/gi18n.h>

#include "formats/watabou/ww-watabou-finish.h"
#include "formats/watabou/ww-watabou.h"
#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-polygon.h"
#include "model/ww-entity-class.h"

#define MOST_FEATURES 1000
#define FURTHEST 90000. /* from the middle, so that any town fits on a map */
#define MARGIN 0.07f    /* of the town's longer side, around it */
#define WALL_SHARE 0.75 /* of its stated width, which includes its outline */
#define CROWN 15.
#define ON_SHORE 4.f /* from the sea, within which there is no wall */
#define MOST_SHORE_WORK 20000000

static const struct {
  const char *id;
  WwShapeKind kind;
  gboolean is_frame; /* The map is made large enough for it. */
} parts[] = {
  { "water", WW_SHAPE_WATER, FALSE },        { "rivers", WW_SHAPE_WATER, FALSE },
  { "districts", WW_SHAPE_DISTRICT, FALSE }, { "fields", WW_SHAPE_FIELD, TRUE },
  { "greens", WW_SHAPE_GREEN, FALSE },       { "squares", WW_SHAPE_SQUARE, FALSE },
  { "roads", WW_SHAPE_STREET, FALSE },       { "planks", WW_SHAPE_PIER, TRUE },
  { "walls", WW_SHAPE_WALL, TRUE },          { "buildings", WW_SHAPE_BUILDING, TRUE },
  { "prisms", WW_SHAPE_FIXTURE, FALSE },     { "trees", WW_SHAPE_TREES, FALSE },
};

typedef struct {
  WwMap *map;
  WwShapeKind kind;
  WwRect bounds; /* of the part that is being read */
  int n_points, n_shapes;
  gint64 shore_work;
} Reading;

/* A missing part is an element that does not exist. */
static WwJson
find_part (const WwJson *features, const char *id)
{
  int count =
          ww_json_is_array (features) ? ww_json_array (features, WW_REQUIRED, MOST_FEATURES) : 0,
      index = 0;

  for (; index < count; index++) {
    WwJson feature = ww_json_element (features, index), name = ww_json_member (&feature, "id");

    if (ww_json_is_text (&name) && g_strcmp0 (ww_json_text (&name, WW_OPTIONAL), id) == 0)
      break;
  }
  return ww_json_element (features, index);
}

gboolean
ww_watabou_city_recognize (const WwJson *root)
{
  WwJson features = ww_json_member (root, "features"), values = find_part (&features, "values");
  WwJson earth = find_part (&features, "earth"), buildings = find_part (&features, "buildings");

  return ww_json_exists (WW_AT (&values, "generator")) ||
         ww_json_exists (WW_AT (&earth, "coordinates")) ||
         ww_json_exists (WW_AT (&buildings, "coordinates"));
}

/* A point that repeats the one before, or closes the ring, is left out. */
static GArray *
read_points (Reading *ctx, const WwJson *json)
{
  GArray *points = ww_points_new ();
  int count = ww_json_array (json, WW_REQUIRED, WW_MAX_SHAPE_POINTS);

  ctx->n_points += count;
  if (ctx->n_points > WW_MAX_SHAPE_POINTS)
    ww_json_exceed (json, ctx->n_points, WW_MAX_SHAPE_POINTS);
  for (int i = 0; i < count && !ww_json_has_failed (json); i++) {
    WwJson pair = ww_json_element (json, i);
    WwPoint p;

    ww_json_array (&pair, WW_REQUIRED, 4);
    p.x = (float) ww_json_number (WW_NTH (&pair, 0), WW_REQUIRED, -FURTHEST, FURTHEST, 0);
    p.y = (float) -ww_json_number (WW_NTH (&pair, 1), WW_REQUIRED, -FURTHEST, FURTHEST, 0);
    if (points->len == 0 || ww_point_distance (p, ww_points_at (points, points->len - 1)) > 0)
      ww_points_add (points, p);
  }
  return points;
}

static void
add_shape (Reading *ctx, const WwJson *geometry, const WwPoint *points, int count, gboolean closed)
{
  if (++ctx->n_shapes > WW_MAX_ENTITIES)
    ww_json_exceed (geometry, ctx->n_shapes, WW_MAX_ENTITIES);
  if (ww_json_has_failed (geometry))
    return;

  WwShape *shape = ww_plan_add_shape (ctx->map, ctx->kind, points, count);

  shape->closed = closed;
  shape->smooth = !closed && ctx->kind == WW_SHAPE_WATER;
  shape->breadth = ww_json_number (WW_AT (geometry, "width"), WW_OPTIONAL, 0, 2000,
                                   ctx->kind == WW_SHAPE_TREES ? CROWN : shape->breadth);
  shape->breadth = ww_round_to (shape->breadth * (ctx->kind == WW_SHAPE_WALL ? WALL_SHARE : 1), 10);
  ww_set_text (&shape->entity.name, ww_json_text (WW_AT (geometry, "name"), WW_OPTIONAL));
  ctx->bounds = ww_rect_union (ctx->bounds, ww_line_get_bounds (points, count));
}

/* The waters are read first, and so have the first rows. */
static gboolean
is_on_shore (Reading *ctx, WwPoint p)
{
  for (int row = 0; row < ww_table_count (ctx->map->shapes) && ctx->shore_work < MOST_SHORE_WORK;
       row++) {
    const WwShape *sea = ww_table_at (ctx->map->shapes, row);
    int count;
    const WwPoint *points = ww_shape_get_points (sea, &count);

    if (sea->kind != WW_SHAPE_WATER)
      break;
    ctx->shore_work += count;
    if (sea->closed && ww_polygon_distance (points, count, p) < ON_SHORE)
      return TRUE;
  }
  return FALSE;
}

/* The file has a wall all the way round, but none is meant along the sea. */
static void
add_wall (Reading *ctx, const WwJson *geometry, const GArray *ring)
{
  g_autoptr (GArray) run = ww_points_new ();
  g_autofree guint8 *is_open = g_new0 (guint8, ring->len);
  guint start = ring->len;

  for (guint i = 0; i < ring->len; i++) {
    is_open[i] = is_on_shore (ctx, ww_point_lerp (ww_points_at (ring, i),
                                                  ww_points_at (ring, (i + 1) % ring->len), 0.5f));
    if (is_open[i])
      start = i;
  }
  if (start == ring->len)
    add_shape (ctx, geometry, WW_POINTS (ring), TRUE);
  for (guint i = start + 1; start < ring->len && i <= start + ring->len; i++) {
    ww_points_add (run, ww_points_at (ring, i % ring->len));
    if (is_open[i % ring->len] && run->len > 1)
      add_shape (ctx, geometry, WW_POINTS (run), FALSE);
    if (is_open[i % ring->len])
      g_array_set_size (run, 0);
  }
}

static void
read_line (Reading *ctx, const WwJson *geometry, const WwJson *json, gboolean closed)
{
  g_autoptr (GArray) points = read_points (ctx, json);
  guint least = ctx->kind == WW_SHAPE_TREES ? 1 : 2 + closed;

  if (closed && points->len > 1 &&
      ww_point_distance (ww_points_at (points, 0), ww_points_at (points, points->len - 1)) == 0)
    g_array_set_size (points, points->len - 1);
  if (points->len >= least && closed && ctx->kind == WW_SHAPE_WALL)
    add_wall (ctx, geometry, points);
  else if (points->len >= least)
    add_shape (ctx, geometry, WW_POINTS (points), closed);
  else if (ctx->kind != WW_SHAPE_TREES && !ww_json_has_failed (json))
    ww_json_warn (json, _ ("A shape with too few points was left out"));
}

/* Any further rings are holes, which a shape cannot have. */
static void
read_polygon (Reading *ctx, const WwJson *geometry, const WwJson *rings)
{
  int count = ww_json_array (rings, WW_REQUIRED, WW_MAX_ENTITIES);

  if (count > 0)
    read_line (ctx, geometry, WW_NTH (rings, 0), TRUE);
  if (count > 1)
    ww_json_warn (rings, _ ("The holes of an area were filled"));
}

static void
read_geometry (Reading *ctx, const WwJson *json)
{
  static const WwChoice types[] = { { .id = "MultiPoint" },
                                    { .id = "LineString" },
                                    { .id = "Polygon" },
                                    { .id = "MultiPolygon" },
                                    { .id = "GeometryCollection" } };
  enum {
    POINTS,
    LINE,
    POLYGON,
    POLYGONS,
    COLLECTION
  };
  int type = ww_json_object (json, WW_REQUIRED)
                 ? ww_json_choice (WW_AT (json, "type"), WW_REQUIRED,
                                   &(WwChoices) WW_CHOICES (types), POINTS)
                 : POINTS;
  WwJson members = ww_json_member (json, type == COLLECTION ? "geometries" : "coordinates");
  int count = type >= POLYGONS ? ww_json_array (&members, WW_REQUIRED, WW_MAX_ENTITIES) : 0;

  if (type == POLYGON)
    read_polygon (ctx, json, &members);
  else if (type <= LINE && !ww_json_has_failed (json))
    read_line (ctx, json, &members, FALSE);
  for (int i = 0; i < count && !ww_json_has_failed (json); i++) {
    if (type == COLLECTION)
      read_geometry (ctx, WW_NTH (&members, i));
    else
      read_polygon (ctx, json, WW_NTH (&members, i));
  }
}

WwSnapshot *
ww_watabou_city_read (const WwJson *root, WwJob *job, GError **error)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);
  WwJson features = ww_json_member (root, "features");
  Reading ctx = { .map = map };
  WwRect town = WW_RECT_EMPTY, all = ww_rect_around ((WwPoint){ 0, 0 }, 50);

  for (gsize i = 0; i < G_N_ELEMENTS (parts) && !ww_json_has_failed (root); i++) {
    WwJson part = find_part (&features, parts[i].id);

    ctx.kind = parts[i].kind;
    ctx.bounds = WW_RECT_EMPTY;
    if (ww_json_exists (&part))
      read_geometry (&ctx, &part);
    all = ww_rect_union (all, ctx.bounds);
    if (parts[i].is_frame)
      town = ww_rect_union (town, ctx.bounds);
  }
  if (!ww_json_file_finish (root->file, error))
    return NULL;
  if (ww_rect_is_empty (town))
    town = all;
  town = ww_rect_grow (town,
                       20 + MARGIN * ww_min (ww_max (town.x1 - town.x0, town.y1 - town.y0), 10000));
  ww_plan_set_frame (map, ceilf (town.x1 - town.x0), ceilf (town.y1 - town.y0),
                     (WwPoint){ rintf (-town.x0), rintf (-town.y0) });
  ww_watabou_finish_city (map);
  ww_plan_finish_import (map);
  return ww_snapshot_new (map);
}
