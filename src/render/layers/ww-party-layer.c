#include "render/layers/ww-party-layer.h"

#include "geometry/ww-grid-steps.h"
#include "linework/ww-curve.h"
#include "model/ww-party.h"

#define PARTY_COLOR 0xc8281e
#define LEAST_RADIUS 7.f /* points */
#define LARGEST_RADIUS 17.f
#define RADIUS 0.17f /* of a cell's width */
#define RIM_INSET 0.06f

typedef struct {
  WwPainter *painter;
  WwInk color, pale;
  float radius; /* of the marker, in points */
  float unit;   /* that, in map units */
} Drawing;

static void
draw_trail (const Drawing *ctx, const WwPoint *points, int count)
{
  g_autofree WwNode *nodes = g_new0 (WwNode, count);
  g_autoptr (WwPath) path = ww_path_new ();
  WwVisibleArea visible = ww_viewport_get_visible_area (&ctx->painter->viewport, ctx->radius);

  for (int i = 0; i < count; i++)
    nodes[i].at = points[i];

  g_autoptr (WwCurve) curve = ww_curve_new (nodes, count, FALSE, 0);

  ww_curve_add_line (curve, &visible, 1.1f * ctx->unit, 0.8f * ctx->unit, path);
  ctx->painter->klass->stroke (ctx->painter, path, ctx->pale, 0.56f * ctx->radius);
  ctx->painter->klass->stroke (ctx->painter, path, ctx->color, 0.36f * ctx->radius);
}

static void
draw_rim (const Drawing *ctx, const WwGridCell *cell)
{
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint corners[WW_MAX_FACE_CORNERS];

  for (int i = 0; i < cell->n_corners; i++)
    corners[i] = ww_point_lerp (cell->corners[i], cell->centre, RIM_INSET);
  ww_path_add_figure (path, corners, cell->n_corners, TRUE);
  ctx->painter->klass->stroke (ctx->painter, path, ctx->pale, 0.42f * ctx->radius);
  ctx->painter->klass->stroke (ctx->painter, path, ctx->color, 0.24f * ctx->radius);
}

/* A disc with a pennant on it. */
static void
draw_marker (const Drawing *ctx, WwPoint at)
{
  static const WwPoint pennant[] = {
    { -0.42f, 0.62f }, { -0.42f, -0.6f }, { 0.62f, -0.24f }, { -0.24f, 0.1f }, { -0.24f, 0.62f }
  };
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_circle (path, at, ctx->unit);
  ctx->painter->klass->stroke (ctx->painter, path, ctx->pale, 0.36f * ctx->radius);
  ctx->painter->klass->fill (ctx->painter, path, ctx->color);
  ww_path_clear (path);
  for (gsize i = 0; i < G_N_ELEMENTS (pennant); i++)
    ww_path_add (path,
                 (WwPoint){ at.x + ctx->unit * pennant[i].x, at.y + ctx->unit * pennant[i].y });
  ww_path_end (path);
  ctx->painter->klass->fill (ctx->painter, path, ctx->pale);
}

void
ww_party_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  int count = 0;
  const WwPoint *trail = ww_party_get_trail (scene->map->party, &count);

  if (count == 0)
    return;

  float zoom = ww_viewport_zoom (&painter->viewport);
  float radius =
      ww_clamp (RADIUS * (float) scene->map->grid->size * zoom, LEAST_RADIUS, LARGEST_RADIUS);
  Drawing ctx = { .painter = painter,
                  .color = { scene->style->is_two_tone ? scene->style->ink : PARTY_COLOR, 1 },
                  .pale = { scene->style->plate.color, 1 },
                  .radius = radius,
                  .unit = radius / zoom };
  WwPoint at = trail[count - 1];
  WwGridCell cell;

  if (count > 1)
    draw_trail (&ctx, trail, count);
  /* On a grid the marker stands at the upper left, as a place may have the middle of the cell. */
  if (scene->grid != NULL && ww_grid_find (scene->grid, at, &cell)) {
    float width = ww_grid_cell_get_width (&cell);

    draw_rim (&ctx, &cell);
    at = (WwPoint){ cell.centre.x - 0.38f * width, cell.centre.y - 0.24f * width };
  }
  draw_marker (&ctx, at);
}
