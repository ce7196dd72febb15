#include "app/tools/ww-paints.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/util/ww-widgets.h"
#include "edit/ww-cell-paint.h"
#include "render/style/ww-cell-symbols.h"

#define SWATCH_WIDTH 34
#define SWATCH_HEIGHT 26
#define SYMBOL_SIZE 19.f /* widget units, along its longer side */
#define CELL_SIZE 36.f   /* widget units, across the cell that a terrain's swatch is cut from */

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
  if (brush == WW_BRUSH_TERRAIN)
    return &ww_cell_terrain_choices;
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

static WwPaint
get_freehand_paint (WwCellTerrain terrain)
{
  if (ww_cell_terrains[terrain].landform == WW_LANDFORM_PLAIN)
    return (WwPaint){ WW_BRUSH_BIOME, ww_cell_terrains[terrain].biome };
  return (WwPaint){ WW_BRUSH_LANDFORM, ww_cell_terrains[terrain].landform };
}

gboolean
ww_paint_adapt (WwPaint *paint, gboolean snaps)
{
  g_return_val_if_fail (paint != NULL, FALSE);

  WwPaint was = *paint;
  gboolean is_landform = was.brush == WW_BRUSH_LANDFORM, is_biome = was.brush == WW_BRUSH_BIOME;

  if (!snaps && was.brush == WW_BRUSH_TERRAIN)
    *paint = get_freehand_paint (was.value);
  else if (snaps &&
           (is_landform || is_biome || was.brush == WW_BRUSH_LAND || !ww_brush_snaps (was.brush)))
    *paint = (WwPaint){ WW_BRUSH_TERRAIN,
                        ww_classify_cell_terrain (is_landform ? was.value : WW_LANDFORM_PLAIN,
                                                  is_biome ? was.value : WW_BIOME_GRASSLAND, 1) };
  return paint->brush != was.brush;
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
  if (paint.brush == WW_BRUSH_TERRAIN)
    return ww_cell_terrains[paint.value].color;
  return paint.brush == WW_BRUSH_BIOME ? ww_biomes[paint.value].color : 0xffffff;
}

/* Those of the parchment. They are kept for as long as the program runs. */
static WwSymbolSet *
get_symbols (void)
{
  static WwSymbolSet *symbols;

  if (symbols == NULL) {
    g_autoptr (WwMap) blank = ww_map_new ();

    ww_view_set_style (ww_map_edit_part (blank, WW_PART_VIEW), WW_STYLE_PARCHMENT);
    symbols = ww_symbol_set_new (blank, NULL);
  }
  return symbols;
}

static void
draw_class_symbol (WwPaint paint, WwPoint centre, WwPainter *painter)
{
  WwTerrainSymbolKind kind = paint.brush == WW_BRUSH_LANDFORM
                                 ? ww_landform_symbols[paint.value].kind
                                 : ww_biome_symbols[paint.value].kind;

  if (kind == WW_SYMBOL_NONE)
    return;

  const WwDrawing *symbol = ww_symbol_set_get_terrain (get_symbols (), kind, 0)->drawing;
  WwPoint middle = ww_rect_centre (symbol->bounds);
  float size = SYMBOL_SIZE / ww_max (0.75f * (symbol->bounds.x1 - symbol->bounds.x0),
                                     symbol->bounds.y1 - symbol->bounds.y0);

  ww_drawing_paint (symbol, (WwPoint){ centre.x - size * middle.x, centre.y - size * middle.y },
                    size, painter);
}

/* As in the hex-crawl look. */
static void
draw_cell_symbols (WwCellTerrain terrain, WwPoint centre, WwPainter *painter)
{
  WwCellLand land = { .terrain = terrain,
                      .landform = ww_cell_terrains[terrain].landform,
                      .biome = ww_cell_terrains[terrain].biome,
                      .nation = WW_NONE };
  WwCellSymbol symbols[WW_MOST_CELL_SYMBOLS];
  int count = ww_cell_list_symbols (get_symbols (), land, 0, symbols);

  for (int i = 0; i < count; i++)
    ww_drawing_paint (symbols[i].drawing,
                      (WwPoint){ centre.x + CELL_SIZE * symbols[i].foot.x,
                                 centre.y + CELL_SIZE * symbols[i].foot.y },
                      CELL_SIZE * symbols[i].size, painter);
}

/* Its colour in the atlas, with its symbol from the parchment. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const WwPaint *paint = data;
  GdkRGBA color = ww_color_to_rgba (ww_paint_get_color (*paint));
  WwPoint centre = { (float) width / 2, (float) height / 2 };

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_paint (cr);

  g_autoptr (WwPainter) painter = ww_cairo_painter_take (
      cairo_reference (cr),
      &(WwViewport){ .scale = 1, .density = 1, .width = width, .height = height });

  if (paint->brush == WW_BRUSH_TERRAIN)
    draw_cell_symbols (paint->value, centre, painter);
  else
    draw_class_symbol (*paint, centre, painter);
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
