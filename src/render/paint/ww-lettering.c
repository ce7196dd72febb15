#include "render/paint/ww-lettering.h"

#include "render/paint/ww-glyphs.h"

#define HALO_WIDTH 0.22f   /* of the size */
#define WIDEST_HALO 3.6f   /* points */
#define LONGEST_TEXT 80    /* characters; the rest is left to the tooltip */
#define TIGHTEST_LINE 0.4f /* of the radius of the middle line */
#define NO_BREAK_SPACE 0xa0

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

static void
set_line (const WwLettering *lettering, float zoom, WwClusterFunc func, gpointer data)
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

static void
line_clear (gpointer line)
{
  g_free ((char *) ((WwLettering *) line)->text);
}

GArray *
ww_lettering_split (const WwLettering *lettering, float zoom)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (WwLettering));
  float top = -ww_lettering_depth (lettering) / 2, curvature = lettering->bend.curvature;

  g_array_set_clear_func (lines, line_clear);
  for (const char *text = lettering->text;; text++) {
    gsize length = strcspn (text, "\n");
    float across = (top + WW_LEADING * lettering->size * (float) lines->len) / zoom;
    WwLettering line = *lettering;

    line.text = g_strndup (text, length);
    line.bend.centre = ww_bend_point (&lettering->bend, 0, across);
    line.bend.curvature = curvature / ww_max (1 - across * curvature, TIGHTEST_LINE);
    g_array_append_val (lines, line);
    text += length;
    if (*text == '\0')
      return lines;
  }
}

void
ww_lettering_set (const WwLettering *lettering, float zoom, WwClusterFunc func, gpointer data)
{
  g_autoptr (GArray) lines = ww_lettering_split (lettering, zoom);

  for (guint i = 0; i < lines->len; i++)
    set_line (&g_array_index (lines, WwLettering, i), zoom, func, data);
}

int
ww_lettering_count_lines (const WwLettering *lettering)
{
  int count = 1;

  for (const char *at = strchr (lettering->text, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    count++;
  return count;
}

static float
measure_line (const WwLettering *lettering, const char *text)
{
  return lettering->size * ww_font_measure (lettering->font, text) +
         lettering->tracking * (float) (g_utf8_strlen (text, -1) - 1);
}

float
ww_lettering_width (const WwLettering *lettering)
{
  if (strchr (lettering->text, '\n') == NULL)
    return measure_line (lettering, lettering->text);

  g_auto (GStrv) lines = g_strsplit (lettering->text, "\n", -1);
  float width = 0;

  for (char **line = lines; *line != NULL; line++)
    width = ww_max (width, measure_line (lettering, *line));
  return width;
}

float
ww_lettering_depth (const WwLettering *lettering)
{
  return WW_LEADING * lettering->size * (float) (ww_lettering_count_lines (lettering) - 1);
}

float
ww_lettering_halo_width (const WwLettering *lettering)
{
  return ww_min (HALO_WIDTH * lettering->size, WIDEST_HALO) *
         (lettering->halo_scale > 0 ? lettering->halo_scale : 1);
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
  return ww_text_for_lines (name, capitals, LONGEST_TEXT);
}

char *
ww_text_for_lines (const char *name, gboolean capitals, int most)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int count = 0; *name != '\0' && count < most; name = g_utf8_next_char (name), count++) {
    gunichar letter = g_utf8_get_char (name);

    if (g_unichar_iscntrl (letter) || (g_unichar_isspace (letter) && letter != NO_BREAK_SPACE))
      letter = ' ';
    g_string_append_unichar (text, letter);
  }
  if (*name != '\0')
    g_string_append (text, "…");
  return capitals ? g_utf8_strup (text->str, -1) : g_strdup (text->str);
}

/* Finds the spaces at which @text breaks best into @lines, and returns the sum of the squares of
 * their lengths. G_MAXFLOAT if it has too few. */
static float
find_breaks (char *text, int lines, char **breaks)
{
  float best = G_MAXFLOAT;

  if (lines == 1)
    return *text != '\0' ? ww_square ((float) g_utf8_strlen (text, -1)) : best;
  for (char *space = strchr (text, ' '); space != NULL; space = strchr (space + 1, ' ')) {
    char *later[WW_MOST_LINES] = { NULL };
    float cost = ww_square ((float) g_utf8_strlen (text, space - text)) +
                 find_breaks (space + 1, lines - 1, later);

    if (space > text && cost < best) {
      best = cost;
      breaks[0] = space;
      memcpy (breaks + 1, later, (lines - 2) * sizeof *later);
    }
  }
  return best;
}

void
ww_text_break_lines (char *text, int lines)
{
  g_return_if_fail (text != NULL && lines >= 1 && lines <= WW_MOST_LINES);

  char *breaks[WW_MOST_LINES] = { NULL };

  while (lines > 1 && find_breaks (text, lines, breaks) == G_MAXFLOAT)
    lines--;
  for (int i = 0; breaks[i] != NULL; i++)
    *breaks[i] = '\n';
}
