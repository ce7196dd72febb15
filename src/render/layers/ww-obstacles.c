#include "render/layers/ww-obstacles.h"

#include "render/ground/ww-sample-grid.h"
#include "render/layers/ww-lines.h"
#include "render/layers/ww-shown-rivers.h"

/* Lengths are in units: a unit is a point on a whole map, and more in a closer view. */
#define STEP 1.f
#define CLEARANCE 0.6f /* beside a line */
#define TOWN_RADIUS 5.5f
#define NAME_OVERLAP 2.f /* The box of a name is roomier than its letters. */

struct WwObstacles {
  float unit; /* in map units */
  WwSampleGrid grid;
  float widening;   /* of rivers, in map units */
  GArray *vertices; /* scratch */
  guint8 *blocked;  /* for the square that each sample is the top left corner of */
};

/* With @block, blocks the squares that @rect touches; without, says whether any is blocked. */
static gboolean
visit_squares (const WwObstacles *ctx, WwRect rect, gboolean block)
{
  const WwSampleGrid *grid = &ctx->grid;
  int left = MAX (ww_floor (rect.x0 / grid->step) - grid->left, 0),
      right = MIN (ww_floor (rect.x1 / grid->step) - grid->left, grid->columns - 1);
  int top = MAX (ww_floor (rect.y0 / grid->step) - grid->top, 0),
      bottom = MIN (ww_floor (rect.y1 / grid->step) - grid->top, grid->rows - 1);

  for (int row = top; row <= bottom && left <= right; row++) {
    guint8 *squares = &ctx->blocked[row * grid->columns + left];

    if (block)
      memset (squares, TRUE, right - left + 1);
    else if (memchr (squares, TRUE, right - left + 1) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
block_curve (const WwObstacles *ctx, const WwCurve *curve, float widening)
{
  GArray *vertices = ctx->vertices;
  WwVisibleArea visible = { ww_rect_grow (ww_sample_grid_get_bounds (&ctx->grid),
                                          8 * (ctx->unit + widening)),
                            0.6f * ctx->unit };

  if (!ww_rect_overlaps (curve->bounds, visible.rect))
    return;
  g_array_set_size (vertices, 0);
  ww_curve_flatten (curve, &visible, vertices);
  for (guint i = 1; i < vertices->len; i++) {
    const WwVertex *to = &g_array_index (vertices, WwVertex, i), *from = to - 1;

    if (!ww_rect_overlaps (ww_rect_include (ww_rect_around (from->at, 0), to->at), visible.rect))
      continue;

    int pieces = 1 + (int) ww_min (ww_point_distance (from->at, to->at) / (2 * ctx->unit), 4000);

    for (int k = 0; k < pieces; k++)
      visit_squares (
          ctx,
          ww_rect_grow (
              ww_rect_include (
                  ww_rect_around (ww_point_lerp (from->at, to->at, (float) k / (float) pieces), 0),
                  ww_point_lerp (from->at, to->at, (float) (k + 1) / (float) pieces)),
              CLEARANCE * ctx->unit + widening * to->width / 2),
          TRUE);
  }
}

static void
block_river (const WwCurve *curve, gpointer ctx)
{
  block_curve (ctx, curve, ((const WwObstacles *) ctx)->widening);
}

/* As a share of TOWN_RADIUS. */
static float
get_clearing_size (const WwLocation *location)
{
  if (location->kind == WW_LOCATION_HAMLET)
    return 0.5f;
  if (location->kind == WW_LOCATION_VILLAGE)
    return 0.6f;
  if (location->kind == WW_LOCATION_TOWN)
    return 0.8f;
  return 1.3f;
}

/* Roads and journeys count even while hidden, so that switching their layers moves no symbol. */
static void
block_lines (WwObstacles *ctx, const WwScene *scene, float zoom)
{
  const GArray *coast = ww_linework_get_coast (scene->linework)->arcs;
  const GArray *roads = ww_linework_get_roads (scene->linework);

  for (guint i = 0; i < coast->len; i++)
    block_curve (ctx, g_array_index (coast, WwArc, i).curve, 0);
  if (ww_view_shows (scene->map->view, WW_LAYER_RIVERS))
    ww_visit_shown_rivers (
        scene, zoom,
        ww_rect_grow (ww_sample_grid_get_bounds (&ctx->grid), 8 * (ctx->unit + ctx->widening)),
        block_river, ctx);
  for (guint i = 0; i < roads->len; i++)
    if (g_array_index (roads, WwCourse, i).rank == WW_ROAD_HIGHWAY ||
        ((const WwEntity *) ww_table_find (scene->map->roads,
                                           g_array_index (roads, WwCourse, i).id))
            ->authored)
      block_curve (ctx, g_array_index (roads, WwCourse, i).curve, 0);

  g_autoptr (GPtrArray) shapes = ww_shape_lines_find (ww_linework_get_shapes (scene->linework),
                                                      ww_sample_grid_get_bounds (&ctx->grid));

  for (guint i = 0; i < shapes->len; i++)
    if (((const WwShapeLine *) shapes->pdata[i])->shape->kind == WW_SHAPE_JOURNEY)
      block_curve (ctx, ((const WwShapeLine *) shapes->pdata[i])->curve, 0);
}

static void
block_places (const WwObstacles *ctx, const WwScene *scene)
{
  for (int row = 0; row < ww_table_count (scene->map->locations); row++) {
    const WwLocation *location = ww_table_at (scene->map->locations, row);
    float radius = TOWN_RADIUS * get_clearing_size (location);

    if (location->kind != WW_LOCATION_LABEL)
      visit_squares (ctx, ww_rect_around (ww_location_point (location), radius * ctx->unit), TRUE);
  }
  for (guint i = 0; scene->names != NULL && i < scene->names->len; i++)
    visit_squares (
        ctx, ww_rect_grow (g_array_index (scene->names, WwRect, i), -NAME_OVERLAP * ctx->unit),
        TRUE);
}

WwObstacles *
ww_obstacles_new (const WwScene *scene, float zoom, WwRect area)
{
  g_return_val_if_fail (scene != NULL && ww_map_get_terrain (scene->map) != NULL, NULL);

  WwSymbolLevel level = ww_symbol_level_find (scene, zoom);
  WwObstacles *obstacles = g_new (WwObstacles, 1);

  *obstacles = (WwObstacles){ .unit = level.unit,
                              .grid = ww_sample_grid_cover (area, STEP * level.unit, 1),
                              .widening = 1.2f * ww_river_widening (scene, level.zoom) / level.zoom,
                              .vertices = g_array_new (FALSE, FALSE, sizeof (WwVertex)) };
  obstacles->blocked = g_new0 (guint8, ww_sample_grid_count (&obstacles->grid));
  block_lines (obstacles, scene, zoom);
  block_places (obstacles, scene);
  return obstacles;
}

void
ww_obstacles_free (WwObstacles *obstacles)
{
  g_array_unref (obstacles->vertices);
  g_free (obstacles->blocked);
  g_free (obstacles);
}

gboolean
ww_obstacles_touch (const WwObstacles *obstacles, WwRect rect)
{
  return visit_squares (obstacles, rect, FALSE);
}
