#include "render/layers/ww-chart-layer.h"

#include "model/ww-region-grid.h"
#include "render/layers/ww-chart-signs.h"
#include "render/paint/ww-rgb.h"

/* In points. */
#define LEAST_SQUARE 6.f  /* for the lattice to be drawn */
#define FULL_SQUARE 150.f /* A smaller square has all of the following smaller too. */
#define GUTTER 2.6f       /* between a panel and the edge of its square */
#define NOTCH 7.f         /* at each of its corners */
#define BAND 6.f          /* of stronger colour, within its edge */
#define HATCH_SPACING 7.f
#define DASH 5.f
#define DASH_GAP 3.6f

#define ARC_STEPS 5
#define SAMPLE_COLOR 0xc8dc9c
#define PAPER_LIGHTENING 0.68f

/* Lengths are in the units of its rectangle. */
typedef struct {
  WwRect rect;
  WwRect seen; /* the part of that which is worth drawing */
  float point; /* the length of a point */
  float scale; /* of its ornaments, up to 1 */
} Panel;

static void
draw_lattice (const WwScene *scene, WwRect visible, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float width = (float) scene->map->region_grid->width,
        height = (float) scene->map->region_grid->height;

  if (ww_min (width, height) * ww_viewport_zoom (&painter->viewport) < LEAST_SQUARE)
    return;
  for (int i = ww_floor (visible.x0 / width) + 1; (float) i * width < visible.x1; i++)
    ww_path_add_figure (
        path, (WwPoint[]){ { (float) i * width, visible.y0 }, { (float) i * width, visible.y1 } },
        2, FALSE);
  for (int i = ww_floor (visible.y0 / height) + 1; (float) i * height < visible.y1; i++)
    ww_path_add_figure (
        path, (WwPoint[]){ { visible.x0, (float) i * height }, { visible.x1, (float) i * height } },
        2, FALSE);
  ww_painter_stroke (painter, path, (WwInk){ scene->style->ink, 0.16f }, 0.7f);
}

/* Adds the outline of @panel, @inset points within it. Its corners curve inwards. */
static void
add_outline (WwPath *path, const Panel *panel, float inset)
{
  WwRect rect = panel->seen;
  const WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };
  float radius = (NOTCH * panel->scale + inset) * panel->point,
        spared = asinf (inset * panel->point / radius);
  WwPoint points[4 * (ARC_STEPS + 1)];

  for (int corner = 0, count = 0; corner < 4; corner++) {
    for (int step = 0; step <= ARC_STEPS; step++) {
      float angle = WW_TAU / 4 * (float) (corner + 1) -
                    ww_lerp (spared, WW_TAU / 4 - spared, (float) step / ARC_STEPS);

      points[count++] =
          ww_point_step (corners[corner], (WwPoint){ cosf (angle), sinf (angle) }, radius);
    }
  }
  ww_path_add_figure (path, points, G_N_ELEMENTS (points), TRUE);
}

/* Dashes along one side. They are fixed to its ends, so that they meet across the blocks of a view.
 */
static void
add_dashes (WwPath *path, const Panel *panel, WwPoint from, WwPoint to)
{
  float length = ww_point_distance (from, to), period = (DASH + DASH_GAP) * panel->point;
  float count = ww_max (rintf ((length + DASH_GAP * panel->point) / period), 1);
  WwPoint way = ww_point_direction (from, to);
  float first = ww_vector_dot (ww_point_between (from, (WwPoint){ panel->seen.x0, panel->seen.y0 }),
                               way),
        last = ww_vector_dot (ww_point_between (from, (WwPoint){ panel->seen.x1, panel->seen.y1 }),
                              way);

  period = (length + DASH_GAP * panel->point) / count;
  for (int i = MAX (ww_floor (first / period), 0); (float) i < ww_min (last / period, count); i++) {
    WwPoint start = ww_point_step (from, way, (float) i * period);

    ww_path_add_figure (
        path, (WwPoint[]){ start, ww_point_step (start, way, period - DASH_GAP * panel->point) }, 2,
        FALSE);
  }
}

static void
add_broken_outline (WwPath *path, const Panel *panel)
{
  WwRect outer = panel->rect, inner = ww_rect_grow (outer, -NOTCH * panel->scale * panel->point);

  if (panel->seen.y0 == outer.y0)
    add_dashes (path, panel, (WwPoint){ inner.x0, outer.y0 }, (WwPoint){ inner.x1, outer.y0 });
  if (panel->seen.y1 == outer.y1)
    add_dashes (path, panel, (WwPoint){ inner.x0, outer.y1 }, (WwPoint){ inner.x1, outer.y1 });
  if (panel->seen.x0 == outer.x0)
    add_dashes (path, panel, (WwPoint){ outer.x0, inner.y0 }, (WwPoint){ outer.x0, inner.y1 });
  if (panel->seen.x1 == outer.x1)
    add_dashes (path, panel, (WwPoint){ outer.x1, inner.y0 }, (WwPoint){ outer.x1, inner.y1 });
}

/* Lines on which x + y is a multiple of their spacing. */
static void
add_hatching (WwPath *path, WwRect rect, float spacing)
{
  for (int i = ww_floor ((rect.x0 + rect.y0) / spacing) + 1;
       (float) i * spacing < rect.x1 + rect.y1; i++) {
    float sum = (float) i * spacing, left = ww_max (rect.x0, sum - rect.y1),
          right = ww_min (rect.x1, sum - rect.y0);

    ww_path_add_figure (path, (WwPoint[]){ { left, sum - left }, { right, sum - right } }, 2,
                        FALSE);
  }
}

static WwColor
deepen (WwColor color)
{
  WwQuad channels = ww_quad_from_color (color) / 255;

  return ww_quad_to_color (240 * channels * channels);
}

static void
add_ground (WwDrawing *drawing, const WwStyle *style, const Panel *panel, WwColor color)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float band = BAND * panel->scale;

  add_outline (path, panel, 0);
  ww_drawing_fill (drawing, path, (WwInk){ color, 1 });
  /* Two washes of different widths fade inwards, as on a map that was coloured by hand. */
  for (int wash = 1; wash <= 2 && !style->is_two_tone; wash++) {
    float width = band * (float) wash / 1.4f;

    ww_path_clear (path);
    add_outline (path, panel, width / 2);
    ww_drawing_stroke (drawing, path, (WwInk){ deepen (color), 0.36f / (float) wash }, width);
  }
}

/* A region that the players do not know is hatched, and has a broken edge. */
static void
add_edge (WwDrawing *drawing, const WwStyle *style, const Panel *panel, gboolean known)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float weight = ww_max (panel->scale, 0.6f);

  if (known) {
    add_outline (path, panel, 0);
    ww_drawing_stroke (drawing, path, (WwInk){ style->ink, 0.8f }, 1.1f * weight);
    return;
  }
  if (!style->is_two_tone) {
    add_hatching (path, ww_rect_grow (panel->seen, -NOTCH * panel->scale * panel->point / 1.4f),
                  HATCH_SPACING * weight * panel->point);
    ww_drawing_stroke (drawing, path, (WwInk){ WW_UNKNOWN_NAME_COLOR, 0.24f }, 0.7f);
    ww_path_clear (path);
  }
  add_broken_outline (path, panel);
  ww_drawing_stroke (drawing, path, (WwInk){ WW_UNKNOWN_NAME_COLOR, 1 }, 1.5f * weight);
}

/* @drawing is in map units, but for the widths of its lines. */
static void
paint (const WwDrawing *drawing, WwPainter *painter)
{
  for (guint i = 0; i < drawing->commands->len; i++) {
    const WwDrawCommand *command = &g_array_index (drawing->commands, WwDrawCommand, i);

    if (command->width > 0)
      ww_painter_stroke (painter, command->path, command->ink, command->width);
    else
      ww_painter_fill (painter, command->path, command->ink);
  }
}

static Panel
make_panel (WwRect frame, const WwViewport *viewport)
{
  float zoom = ww_viewport_zoom (viewport);
  Panel panel = { .point = 1 / zoom,
                  .scale = ww_min ((frame.x1 - frame.x0) * zoom / FULL_SQUARE, 1) };

  panel.rect = ww_rect_grow (frame, -GUTTER * panel.scale / zoom);
  /* Where the panel is cut, its false edge must fall outside the view. */
  panel.seen = ww_rect_intersect (panel.rect,
                                  ww_viewport_get_visible_area (viewport, 3 * (NOTCH + BAND)).rect);
  return panel;
}

/* Whether a later region lies within the one at @row, and leaves only a strip of it showing. */
static gboolean
is_covered (const WwRect *frames, int row, int count)
{
  for (int other = row + 1; other < count; other++)
    if (!ww_rect_is_empty (frames[other]) && ww_rect_encloses (frames[row], frames[other]))
      return TRUE;
  return FALSE;
}

static void
draw_region (const WwScene *scene, const WwRect *frames, int row, WwPainter *painter)
{
  const WwRegion *region = ww_table_at (scene->map->regions, row);
  Panel panel = make_panel (frames[row], &painter->viewport);
  g_autoptr (WwDrawing) ground = ww_drawing_new (), edge = ww_drawing_new ();

  add_ground (ground, scene->style, &panel, ww_chart_get_region_color (scene, row));
  add_edge (edge, scene->style, &panel, region->known);
  paint (ground, painter);
  if (panel.scale * FULL_SQUARE >= WW_LEAST_SIGNED_SQUARE &&
      !is_covered (frames, row, ww_table_count (scene->map->regions)))
    ww_chart_signs_draw (scene, row, ww_rect_grow (panel.rect, -BAND * panel.scale * panel.point),
                         painter);
  paint (edge, painter);
}

/* The paper of a style is the colour of bare land, which a steppe would be lost against. */
static void
lighten_paper (const WwScene *scene, WwRect visible, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_rect (path, visible);
  ww_painter_fill (painter, path, (WwInk){ scene->style->plate.color, PAPER_LIGHTENING });
}

void
ww_chart_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && scene->region_grounds != NULL && painter != NULL);

  const WwRect *frames = ww_linework_get_frames (scene->linework);
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 4).rect;

  if (ww_table_count (scene->map->regions) > 0 && scene->picture == NULL &&
      !scene->style->is_two_tone)
    lighten_paper (scene, visible, painter);
  draw_lattice (scene, visible, painter);
  for (int row = 0; row < ww_table_count (scene->map->regions); row++)
    if (ww_rect_overlaps (frames[row], visible))
      draw_region (scene, frames, row, painter);
}

void
ww_chart_mark_unknown (const WwStyle *style, WwRect frame, WwPainter *painter)
{
  g_return_if_fail (style != NULL && painter != NULL);

  Panel panel = make_panel (frame, &painter->viewport);
  g_autoptr (WwDrawing) edge = ww_drawing_new ();

  add_edge (edge, style, &panel, FALSE);
  paint (edge, painter);
}

WwDrawing *
ww_chart_sample_draw (const WwStyle *style, WwRect box, gboolean known)
{
  g_return_val_if_fail (style != NULL, NULL);

  WwDrawing *drawing = ww_drawing_new ();
  Panel panel = { .rect = box, .seen = box, .point = 1, .scale = 0.3f };

  add_ground (drawing, style, &panel, style->is_two_tone ? style->paper : SAMPLE_COLOR);
  add_edge (drawing, style, &panel, known);
  return drawing;
}
