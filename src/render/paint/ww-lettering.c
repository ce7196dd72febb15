#include "render/paint/ww-lettering.h"

#include "render/paint/ww-glyphs.h"

#define HALO_WIDTH 0.22f /* of the size */
#define WIDEST_HALO 3.6f /* points */
#define LONGEST_TEXT 80  /* characters; the rest is left to the tooltip */

typedef struct {
  const WwLettering *lettering;
  const char *text; /* as it is drawn */
  float unit;       /* map units to one of the layout's */
  float along;
  WwClusterFunc func;
  gpointer data;
} Setting;

static void
set_run (Setting *ctx, const PangoGlyphItem *run)
{
  const PangoGlyphString *glyphs = run->glyphs;
  const int *starts = glyphs->log_clusters;
  gboolean leftward = run->item->analysis.level % 2;

  for (int first = 0, end = 1; first < glyphs->num_glyphs; first = end++) {
    while (end < glyphs->num_glyphs && starts[end] == starts[first])
      end++;

    int next = leftward ? first - 1 : end;
    g_autofree int *zeros = g_new0 (int, end - first);
    PangoGlyphString part = { .num_glyphs = end - first,
                              .glyphs = glyphs->glyphs + first,
                              .log_clusters = zeros };
    PangoItem item = *run->item;
    WwCluster cluster = { .glyphs = { .item = &item, .glyphs = &part },
                          .text = ctx->text + item.offset + starts[first],
                          .width = (float) pango_glyph_string_get_width (&part) / PANGO_SCALE };
    float middle = ctx->along + cluster.width * ctx->unit / 2;

    item.offset = 0;
    item.length =
        (next >= 0 && next < glyphs->num_glyphs ? starts[next] : item.length) - starts[first];
    item.num_chars = (int) g_utf8_strlen (cluster.text, item.length);
    cluster.centre = ww_bend_point (&ctx->lettering->bend, middle, 0);
    cluster.angle = ctx->lettering->bend.angle + middle * ctx->lettering->bend.curvature;
    ctx->along += cluster.width * ctx->unit;
    ctx->func (&cluster, ctx->data);
  }
}

void
ww_lettering_set (const WwLettering *lettering, float zoom, WwClusterFunc func, gpointer data)
{
  g_autoptr (PangoLayout) layout =
      ww_font_layout (lettering->font, lettering->text, lettering->tracking / lettering->size);
  Setting ctx = { .lettering = lettering,
                  .text = pango_layout_get_text (layout),
                  .unit = lettering->size / zoom / WW_LAYOUT_SIZE,
                  .func = func,
                  .data = data };
  int width;

  ww_glyphs_warn_replaced (NULL, lettering->text, ctx.text);
  pango_layout_get_size (layout, &width, NULL);
  ctx.along = -(float) width / PANGO_SCALE / 2 * ctx.unit;
  for (const GSList *run = pango_layout_get_line_readonly (layout, 0)->runs; run != NULL;
       run = run->next)
    set_run (&ctx, run->data);
}

float
ww_lettering_width (const WwLettering *lettering)
{
  return lettering->size * ww_font_measure (lettering->font, lettering->text) +
         lettering->tracking * (float) (g_utf8_strlen (lettering->text, -1) - 1);
}

float
ww_lettering_halo_width (const WwLettering *lettering)
{
  return ww_min (HALO_WIDTH * lettering->size, WIDEST_HALO);
}

gboolean
ww_text_may_spread (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    switch (g_unichar_get_script (g_utf8_get_char (text))) {
    case G_UNICODE_SCRIPT_COMMON:
    case G_UNICODE_SCRIPT_INHERITED:
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_GREEK:
    case G_UNICODE_SCRIPT_CYRILLIC:
    case G_UNICODE_SCRIPT_ARMENIAN:
    case G_UNICODE_SCRIPT_GEORGIAN:
    case G_UNICODE_SCRIPT_RUNIC:
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_HANGUL:
      break;
    default:
      return FALSE;
    }
  }
  return TRUE;
}

char *
ww_text_for_label (const char *name, gboolean capitals)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int count = 0; *name != '\0' && count < LONGEST_TEXT;
       name = g_utf8_next_char (name), count++) {
    gunichar letter = g_utf8_get_char (name);

    g_string_append_unichar (
        text, g_unichar_iscntrl (letter) || g_unichar_isspace (letter) ? ' ' : letter);
  }
  return capitals ? g_utf8_strup (text->str, -1) : g_strdup (text->str);
}
