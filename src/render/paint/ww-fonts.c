#include "render/paint/ww-fonts.h"

#include <pango/pangocairo.h>

#include "render/paint/ww-glyphs.h"

#define SERIF "Linux Libertine O, Libertinus Serif, Noto Serif, serif"
#define SANS "DejaVu Sans, sans-serif"
#define MAX_REMEMBERED 120000 /* widths, for each font */

static const char *const descriptions[WW_N_FONTS] = {
  [WW_FONT_ROMAN] = SERIF ",",
  [WW_FONT_BOLD] = SERIF ", Semi-Bold",
  [WW_FONT_ITALIC] = SERIF ", Italic",
  [WW_FONT_NUMBERS] = SANS ", Semi-Condensed",
};

const char *
ww_font_get_families (WwFont font)
{
  return font == WW_FONT_NUMBERS ? SANS : SERIF;
}

static PangoContext *
thread_context (void)
{
  static GPrivate contexts = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&contexts);

  if (context == NULL) {
    /* A font map of our own: the thread's default one may be GTK's, with the screen's settings. */
    g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
    cairo_font_options_t *options = cairo_font_options_create ();

    context = pango_font_map_create_context (fonts);
    cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options (context, options);
    pango_context_set_round_glyph_positions (context, FALSE);
    cairo_font_options_destroy (options);
    g_private_set (&contexts, context);
  }
  return context;
}

PangoLayout *
ww_font_layout (WwFont font, const char *text, float tracking)
{
  PangoLayout *layout = pango_layout_new (thread_context ());
  g_autoptr (PangoFontDescription) description =
      pango_font_description_from_string (descriptions[font]);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_absolute_size (description, WW_LAYOUT_SIZE * PANGO_SCALE);
  if (tracking > 0)
    pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (
                                            (int) (tracking * WW_LAYOUT_SIZE * PANGO_SCALE)));
  pango_layout_set_font_description (layout, description);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  ww_glyphs_set_text (layout, text);
  return layout;
}

float
ww_font_measure (WwFont font, const char *text)
{
  static GHashTable *widths[WW_N_FONTS];
  static GMutex lock;
  g_mutex_lock (&lock);

  if (widths[font] == NULL)
    widths[font] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  int width = GPOINTER_TO_INT (g_hash_table_lookup (widths[font], text));

  if (width == 0) {
    g_autoptr (PangoLayout) layout = ww_font_layout (font, text, 0);

    pango_layout_get_size (layout, &width, NULL);
    if (g_hash_table_size (widths[font]) >= MAX_REMEMBERED)
      g_hash_table_remove_all (widths[font]);
    g_hash_table_insert (widths[font], g_strdup (text), GINT_TO_POINTER (width));
  }
  g_mutex_unlock (&lock);
  return (float) width / (WW_LAYOUT_SIZE * PANGO_SCALE);
}
