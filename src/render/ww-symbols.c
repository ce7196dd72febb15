#include "render/ww-labels.h"

typedef enum {
  DISC,
  STAR,
  DIAMOND,
  TRIANGLE
} Figure;

/* An outlined figure, with a smaller one within it if @core is above 0. */
static const struct {
  float radius; /* points */
  Figure outer, inner;
  float core;
  gboolean solid;
} symbols[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = { 5.2f, DISC, STAR, 0.86f, FALSE },
  [WW_LOCATION_HUB] = { 4.4f, DIAMOND, DIAMOND, 0.42f, FALSE },
  [WW_LOCATION_CITY] = { 3.4f, DISC, DISC, 0.45f, FALSE },
  [WW_LOCATION_PORT] = { 3, DISC, DISC, 0.6f, FALSE },
  [WW_LOCATION_TOWN] = { 2.5f, DISC, DISC, 0, FALSE },
  [WW_LOCATION_VILLAGE] = { 1.7f, DISC, DISC, 0, TRUE },
  [WW_LOCATION_PLACE] = { 4.6f, TRIANGLE, TRIANGLE, 0.45f, FALSE },
};

float
ww_symbol_radius (WwLocationKind kind)
{
  return symbols[kind].radius;
}

static void
add_figure (WwPath *path, Figure figure, WwPoint centre, float radius)
{
  static const int corners[] = { [STAR] = 10, [DIAMOND] = 4, [TRIANGLE] = 3 };

  if (figure == DISC) {
    ww_path_add_circle (path, centre, radius);
    return;
  }
  for (int i = 0; i <= corners[figure]; i++) {
    float angle = WW_TAU * (float) i / (float) corners[figure];
    float reach = figure == STAR && i % 2 ? 0.42f * radius : radius;

    ww_path_add (path,
                 (WwPoint){ centre.x + reach * sinf (angle), centre.y - reach * cosf (angle) });
  }
  ww_path_end (path);
}

static void
draw_symbol (WwLocationKind kind, WwPoint centre, const WwStyle *style, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float radius = symbols[kind].radius / ww_viewport_zoom (&painter->viewport);
  WwInk light = { style->halo.color, 1 };
  WwInk core = kind == WW_LOCATION_CAPITAL || kind == WW_LOCATION_PLACE ? style->capital
               : kind == WW_LOCATION_PORT                               ? style->water_text
                                                                        : style->text;

  add_figure (path, symbols[kind].outer, centre, radius);
  painter->does->fill (painter, path, symbols[kind].solid ? style->text : light);
  painter->does->stroke (painter, path, symbols[kind].solid ? style->halo : style->text,
                         symbols[kind].solid ? 0.5f : 0.9f);
  if (symbols[kind].core > 0) {
    ww_path_clear (path);
    add_figure (path, symbols[kind].inner, centre, radius * symbols[kind].core);
    painter->does->fill (painter, path, core);
  }
}

void
ww_label_draw (const WwLabel *label, const WwStyle *style, WwPainter *painter)
{
  if (label->lettering.text != NULL)
    painter->does->letter (painter, &label->lettering);
  if (label->symbol != WW_NONE)
    draw_symbol (label->symbol, label->anchor, style, painter);
}

void
ww_labels_draw (const WwLabels *labels, WwPainter *painter)
{
  WwRect sight = ww_viewport_sight (&painter->viewport, 0).rect;

  for (guint i = 0; i < labels->labels->len; i++) {
    const WwLabel *label = &g_array_index (labels->labels, WwLabel, i);

    if (ww_rect_overlaps (label->bounds, sight))
      ww_label_draw (label, labels->style, painter);
  }
}
