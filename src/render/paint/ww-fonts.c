#include "render/paint/ww-fonts.h"

#include <pango/pangocairo.h>

#include "render/paint/ww-glyphs.h"

#define SERIF "Linux Libertine O, Libertinus Serif, Noto Serif, serif"
#define SANS "DejaVu Sans, sans-serif"
#define MAX_REMEMBERED 120000 /* widths */
#define LONGEST_FAMILY 100    /* characters */

static const struct {
  PangoWeight weight;
  PangoStyle style;
  PangoStretch stretch;
} faces[WW_N_FONTS] = {
  [WW_FONT_ROMAN] = { PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, PANGO_STRETCH_NORMAL },
  [WW_FONT_BOLD] = { PANGO_WEIGHT_SEMIBOLD, PANGO_STYLE_NORMAL, PANGO_STRETCH_NORMAL },
  [WW_FONT_ITALIC] = { PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC, PANGO_STRETCH_NORMAL },
  [WW_FONT_BOLD_ITALIC] = { PANGO_WEIGHT_SEMIBOLD, PANGO_STYLE_ITALIC, PANGO_STRETCH_NORMAL },
  [WW_FONT_NUMBERS] = { PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, PANGO_STRETCH_SEMI_CONDENSED },
};

/* A font is its face, plus WW_N_FONTS times the quark of its list of families. */
WwFont
ww_font_in_family (WwFont font, const char *family)
{
  if (family == NULL)
    return ww_font_get_face (font);

  g_autoptr (GString) list = g_string_new ("'");

  for (int count = 0; *family != '\0' && count < LONGEST_FAMILY;
       family = g_utf8_next_char (family), count++) {
    gunichar c = g_utf8_get_char (family);

    if (g_unichar_isprint (c) && (c > 127 || strchr ("'\"<>&,;\\", (int) c) == NULL))
      g_string_append_unichar (list, c);
  }
  g_string_append (list, "', " SERIF);
  return ww_font_get_face (font) + WW_N_FONTS * g_quark_from_string (list->str);
}

WwFont
ww_font_get_face (WwFont font)
{
  return font % WW_N_FONTS;
}

const char *
ww_font_get_families (WwFont font)
{
  if (font >= WW_N_FONTS)
    return g_quark_to_string (font / WW_N_FONTS);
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

gboolean
ww_font_family_is_installed (const char *family)
{
  g_return_val_if_fail (family != NULL, FALSE);

  g_autofree PangoFontFamily **installed = NULL;
  int count;

  pango_context_list_families (thread_context (), &installed, &count);
  for (int i = 0; i < count; i++)
    if (g_ascii_strcasecmp (pango_font_family_get_name (installed[i]), family) == 0)
      return TRUE;
  return FALSE;
}

static PangoFontDescription *
describe (WwFont font)
{
  PangoFontDescription *description = pango_font_description_new ();
  g_autoptr (GString) families = g_string_new (ww_font_get_families (font));

  /* Pango takes the names bare. */
  g_string_replace (families, "'", "", 0);
  g_string_replace (families, ", ", ",", 0);
  pango_font_description_set_family (description, families->str);
  pango_font_description_set_weight (description, faces[ww_font_get_face (font)].weight);
  pango_font_description_set_style (description, faces[ww_font_get_face (font)].style);
  pango_font_description_set_stretch (description, faces[ww_font_get_face (font)].stretch);
  pango_font_description_set_absolute_size (description, WW_LAYOUT_SIZE * PANGO_SCALE);
  return description;
}

PangoLayout *
ww_font_layout (WwFont font, const char *text, float tracking)
{
  PangoLayout *layout = pango_layout_new (thread_context ());
  g_autoptr (PangoFontDescription) description = describe (font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (tracking > 0)
    pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (
                                            (int) (tracking * WW_LAYOUT_SIZE * PANGO_SCALE)));
  pango_layout_set_font_description (layout, description);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  ww_glyphs_set_text (layout, text);
  return layout;
}

/* The key to a width that is remembered. */
typedef struct {
  WwFont font;
  const char *text;
} Measured;

static guint
hash_measured (gconstpointer key)
{
  return g_str_hash (((const Measured *) key)->text) + ((const Measured *) key)->font;
}

static gboolean
is_same_measured (gconstpointer a, gconstpointer b)
{
  const Measured *left = a, *right = b;

  return left->font == right->font && g_str_equal (left->text, right->text);
}

static void
measured_free (gpointer key)
{
  g_free ((char *) ((Measured *) key)->text);
  g_free (key);
}

float
ww_font_measure (WwFont font, const char *text)
{
  static GHashTable *widths;
  static GMutex lock;
  Measured key = { font, text };

  g_mutex_lock (&lock);
  if (widths == NULL)
    widths = g_hash_table_new_full (hash_measured, is_same_measured, measured_free, NULL);

  int width = GPOINTER_TO_INT (g_hash_table_lookup (widths, &key));

  if (width == 0) {
    g_autoptr (PangoLayout) layout = ww_font_layout (font, text, 0);

    pango_layout_get_size (layout, &width, NULL);
    if (g_hash_table_size (widths) >= MAX_REMEMBERED)
      g_hash_table_remove_all (widths);
    key.text = g_strdup (text);
    g_hash_table_insert (widths, g_memdup2 (&key, sizeof key), GINT_TO_POINTER (width));
  }
  g_mutex_unlock (&lock);
  return (float) width / (WW_LAYOUT_SIZE * PANGO_SCALE);
}
