#include "render/paint/ww-clusters.h"

#include <pango/pangocairo.h>

#define OUTLINES_KEY "ww-outlines"

void
ww_cluster_transform (const WwCluster *cluster, float size, const WwViewport *viewport, cairo_t *cr)
{
  double scale = size * viewport->density / WW_LAYOUT_SIZE;

  cairo_translate (cr, ww_viewport_x (viewport, cluster->centre),
                   ww_viewport_y (viewport, cluster->centre));
  cairo_rotate (cr, cluster->angle);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -cluster->width / 2, WW_BASELINE * WW_LAYOUT_SIZE);
}

/* An outline is taken at the size of the layout, from the scaled font that Pango holds. Taken under
 * another matrix, each would make and drop a scaled font, and cairo 1.16 aborts if one thread drops
 * such a font just as another takes it up. */
static cairo_path_t *
trace_glyph (PangoFont *font, const PangoGlyphInfo *glyph)
{
  g_autoptr (cairo_surface_t) surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  PangoGlyphInfo alone = { .glyph = glyph->glyph, .geometry.width = glyph->geometry.width };

  pango_cairo_glyph_string_path (
      cr, font,
      &(PangoGlyphString){ .num_glyphs = 1, .glyphs = &alone, .log_clusters = &(int){ 0 } });

  cairo_path_t *outline = cairo_copy_path (cr);

  cairo_destroy (cr);
  return outline;
}

/* A font keeps its outlines. They need no lock, because each thread has fonts of its own. */
static const cairo_path_t *
get_outline (PangoFont *font, const PangoGlyphInfo *glyph)
{
  GHashTable *outlines = g_object_get_data (G_OBJECT (font), OUTLINES_KEY);

  if (outlines == NULL) {
    outlines = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_path_destroy);
    g_object_set_data_full (G_OBJECT (font), OUTLINES_KEY, outlines,
                            (GDestroyNotify) g_hash_table_unref);
  }

  cairo_path_t *outline = g_hash_table_lookup (outlines, GUINT_TO_POINTER (glyph->glyph));

  if (outline == NULL) {
    outline = trace_glyph (font, glyph);
    g_hash_table_insert (outlines, GUINT_TO_POINTER (glyph->glyph), outline);
  }
  return outline;
}

void
ww_cluster_add_outlines (const WwCluster *cluster, float size, const WwViewport *viewport,
                         cairo_t *cr)
{
  PangoFont *font = cluster->glyphs.item->analysis.font;
  const PangoGlyphString *glyphs = cluster->glyphs.glyphs;

  /* A system may have no fonts at all. */
  if (font == NULL)
    return;
  cairo_save (cr);
  ww_cluster_transform (cluster, size, viewport, cr);
  for (int i = 0; i < glyphs->num_glyphs; i++) {
    PangoGlyphGeometry place = glyphs->glyphs[i].geometry;

    cairo_translate (cr, pango_units_to_double (place.x_offset),
                     pango_units_to_double (place.y_offset));
    cairo_append_path (cr, get_outline (font, &glyphs->glyphs[i]));
    cairo_translate (cr, pango_units_to_double (place.width - place.x_offset),
                     -pango_units_to_double (place.y_offset));
  }
  cairo_restore (cr);
}
