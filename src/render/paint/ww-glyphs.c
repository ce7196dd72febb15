#include "render/paint/ww-glyphs.h"

#include <glib/gi18n.h>

#include "render/paint/ww-draw-log.h"

#define REPLACEMENT 0xfffd

static gboolean
is_invalid (gunichar c)
{
  gboolean is_noncharacter = (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;

  return is_noncharacter || (g_unichar_iscntrl (c) && c != '\t' && c != '\n' && c != '\r');
}

/* @missing is a set of characters, or NULL. */
static char *
replace (const char *text, GHashTable *missing)
{
  GString *drawn = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (is_invalid (c) ||
        (missing != NULL && g_hash_table_contains (missing, GUINT_TO_POINTER (c))))
      c = REPLACEMENT;
    g_string_append_unichar (drawn, c);
  }
  return g_string_free (drawn, FALSE);
}

char *
ww_glyphs_replace_invalid (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return replace (text, NULL);
}

/* In place of a glyph that no font has, Pango keeps the character with a flag. */
static void
add_missing (const PangoGlyphString *glyphs, GHashTable *missing)
{
  for (int i = 0; i < glyphs->num_glyphs; i++) {
    PangoGlyph glyph = glyphs->glyphs[i].glyph;

    if (glyph & PANGO_GLYPH_UNKNOWN_FLAG)
      g_hash_table_add (missing, GUINT_TO_POINTER (glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
  }
}

void
ww_glyphs_set_text (PangoLayout *layout, const char *text)
{
  g_return_if_fail (PANGO_IS_LAYOUT (layout) && text != NULL);

  g_autofree char *valid = replace (text, NULL);

  pango_layout_set_text (layout, valid, -1);
  if (pango_layout_get_unknown_glyphs_count (layout) == 0)
    return;

  g_autoptr (GHashTable) missing = g_hash_table_new (NULL, NULL);

  for (GSList *line = pango_layout_get_lines_readonly (layout); line != NULL; line = line->next)
    for (GSList *run = ((PangoLayoutLine *) line->data)->runs; run != NULL; run = run->next)
      add_missing (((PangoGlyphItem *) run->data)->glyphs, missing);

  g_autofree char *drawn = replace (text, missing);

  pango_layout_set_text (layout, drawn, -1);
}

/* Unicode's own name for the script, such as "Devanagari"; or NULL for symbols, which have none. */
static char *
name_script (gunichar c)
{
  GUnicodeScript script = g_unichar_get_script (c);

  if (script <= G_UNICODE_SCRIPT_INHERITED || script == G_UNICODE_SCRIPT_UNKNOWN)
    return NULL;

  g_autoptr (GEnumClass) scripts = g_type_class_ref (G_TYPE_UNICODE_SCRIPT);
  char *name = g_strdup (g_enum_get_value (scripts, script)->value_nick);

  name[0] = g_ascii_toupper (name[0]);
  return g_strdelimit (name, "-", ' ');
}

static char *
describe_loss (gunichar c, gboolean kept)
{
  if (is_invalid (c))
    return g_strdup (_ ("A code that is not a character is drawn as “�”"));

  g_autofree char *script = name_script (c);
  g_autofree char *cause =
      script != NULL
          ? g_strdup_printf (_ ("No installed font has these letters of the %s script."), script)
          : g_strdup (_ ("No installed font has some of these symbols."));

  return g_strconcat (cause, " ",
                      kept ? _ ("They are kept, but show only where there is such a font")
                           : _ ("They are drawn as “�”; install such a font to see them"),
                      NULL);
}

static void
warn (const char *place, const char *text, const char *drawn, gboolean kept)
{
  if (ww_draw_log_get_current () == NULL || g_str_equal (text, drawn))
    return;

  g_autofree char *valid = replace (text, NULL), *quoted = g_strdup_printf (_ ("“%s”"), valid);

  for (; *text != '\0' && *drawn != '\0';
       text = g_utf8_next_char (text), drawn = g_utf8_next_char (drawn)) {
    if (g_utf8_get_char (text) != g_utf8_get_char (drawn)) {
      g_autofree char *message = describe_loss (g_utf8_get_char (text), kept);

      ww_draw_log_warn (place != NULL ? place : quoted, message);
    }
  }
}

void
ww_glyphs_warn_replaced (const char *place, const char *text, const char *drawn)
{
  g_return_if_fail (text != NULL && drawn != NULL);

  warn (place, text, drawn, FALSE);
}

void
ww_glyphs_warn_kept (const char *text, const char *drawn)
{
  g_return_if_fail (text != NULL && drawn != NULL);

  warn (NULL, text, drawn, TRUE);
}
