#include "app/tools/ww-paints.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/util/ww-widgets.h"
#include "render/style/ww-symbol-set.h"

#define SWATCH_WIDTH 34
#define SWATCH_HEIGHT 26
#define SYMBOL_SIZE 19.f /* widget units, along its longer side */

/* The brushes that have no colour. */
static const struct {
  const char *label, *icon;
} shapers[WW_BRUSH_AREA] = {
  [WW_BRUSH_RAISE] = { N_ ("Raise"), "ww-raise-symbolic" },
  [WW_BRUSH_LOWER] = { N_ ("Lower"), "ww-lower-symbolic" },
  [WW_BRUSH_SMOOTH] = { N_ ("Smooth"), "ww-smooth-symbolic" },
  [WW_BRUSH_RIVER] = { N_ ("River"), "ww-river-symbolic" },
  [WW_BRUSH_ERASE] = { N_ ("Eraser"), "ww-eraser-symbolic" },
  [WW_BRUSH_LAND] = { N_ ("Land"), "ww-land-symbolic" },
  [WW_BRUSH_FLATTEN] = { N_ ("Flatten"), "ww-flatten-symbolic" },
  [WW_BRUSH_PASS] = { N_ ("Pass"), "ww-pass-symbolic" },
  [WW_BRUSH_FEATURE] = { NULL, "ww-name-symbolic" },
};

/* NULL if the brush has no value. */
static const WwChoices *
get_values (WwBrush brush)
{
  if (brush == WW_BRUSH_LANDFORM)
    return &ww_landform_choices;
  if (brush == WW_BRUSH_FEATURE)
    return &ww_feature_choices;
  return brush == WW_BRUSH_BIOME ? &ww_biome_choices : NULL;
}

char *
ww_paint_dup_id (WwPaint paint)
{
  const WwChoices *values = get_values (paint.brush);

  return g_strjoin ("-", ww_choices_id (&ww_brush_choices, paint.brush),
                    values != NULL ? ww_choices_id (values, paint.value) : NULL, NULL);
}

gboolean
ww_paint_parse (const char *id, WwPaint *paint)
{
  g_return_val_if_fail (id != NULL && paint != NULL, FALSE);

  g_auto (GStrv) parts = g_strsplit (id, "-", 2);
  int brush = parts[0] != NULL ? ww_choices_find (&ww_brush_choices, parts[0]) : -1;

  if (brush < 0)
    return FALSE;
  *paint = (WwPaint){ .brush = brush };
  if (get_values (brush) == NULL)
    return parts[1] == NULL;
  paint->value = parts[1] != NULL ? ww_choices_find (get_values (brush), parts[1]) : -1;
  if (brush == WW_BRUSH_FEATURE)
    return paint->value >= 0 && ww_feature_classes[paint->value].may_be_outlined;
  return paint->value >= 0 && (brush != WW_BRUSH_BIOME || ww_biome_is_paintable (paint->value));
}

const char *
ww_paint_get_label (WwPaint paint)
{
  if (get_values (paint.brush) != NULL)
    return ww_choices_label (get_values (paint.brush), paint.value);
  return _ (shapers[paint.brush].label);
}

WwColor
ww_paint_get_color (WwPaint paint)
{
  if (paint.brush == WW_BRUSH_LANDFORM)
    return ww_landforms[paint.value].color;
  return paint.brush == WW_BRUSH_BIOME ? ww_biomes[paint.value].color : 0xffffff;
}

/* Its colour in the atlas, with its symbol from the parchment. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static WwSymbolSet *symbols;
  const WwPaint *paint = data;
  GdkRGBA color = ww_color_to_rgba (ww_paint_get_color (*paint));
  WwTerrainSymbolKind kind = paint->brush == WW_BRUSH_LANDFORM
                                 ? ww_landform_symbols[paint->value].kind
                                 : ww_biome_symbols[paint->value].kind;

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_paint (cr);
  if (kind == WW_SYMBOL_NONE)
    return;
  if (symbols == NULL) {
    g_autoptr (WwMap) blank = ww_map_new ();

    ww_view_set_style (ww_map_edit_part (blank, WW_PART_VIEW), WW_STYLE_PARCHMENT);
    symbols = ww_symbol_set_new (blank, NULL);
  }

  const WwDrawing *symbol = ww_symbol_set_get_terrain (symbols, kind, 0)->drawing;
  WwPoint middle = ww_rect_centre (symbol->bounds);
  float size = SYMBOL_SIZE / ww_max (0.75f * (symbol->bounds.x1 - symbol->bounds.x0),
                                     symbol->bounds.y1 - symbol->bounds.y0);
  g_autoptr (WwPainter) painter = ww_cairo_painter_take (
      cairo_reference (cr),
      &(WwViewport){ .scale = 1, .density = 1, .width = width, .height = height });

  ww_drawing_paint (
      symbol,
      (WwPoint){ (float) width / 2 - size * middle.x, (float) height / 2 - size * middle.y }, size,
      painter);
}

GtkWidget *
ww_paint_create_swatch (WwPaint paint)
{
  GtkWidget *swatch;

  if (shapers[paint.brush].icon != NULL) {
    swatch = gtk_image_new_from_icon_name (shapers[paint.brush].icon);
  } else {
    swatch = gtk_drawing_area_new ();
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                    g_memdup2 (&paint, sizeof paint), g_free);
  }
  gtk_widget_set_size_request (swatch, SWATCH_WIDTH, SWATCH_HEIGHT);
  gtk_widget_set_valign (swatch, GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (swatch, GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (swatch, "swatch");
  return swatch;
}
