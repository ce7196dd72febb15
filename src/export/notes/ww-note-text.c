#include "export/notes/ww-note-text.h"

#include <glib/gi18n.h>

#include "export/key/ww-markdown.h"
#include "formats/json/ww-json-writer.h"
#include "model/ww-plan.h"

#define VIEW_WIDTH 700. /* pixels, of a note */
#define CROWD 60        /* markers, beyond which the lesser ones show only on zooming in */
#define ZOOM_LEVELS 5

typedef struct {
  char *const *names;
  GString *out;
} Writing;

/* A text in JSON is one in YAML too. */
static void
add_text_property (GString *out, const char *gap, const char *key, const char *text)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_write_text (writer, text);
  g_string_append_printf (out, "%s:%s%s\n", key, gap, writer->text->str);
}

static char *
write_properties (const WwArticle *article, char *const *names)
{
  GString *out = g_string_new (NULL);

  add_text_property (out, " ", "type", ww_choices_id (&ww_topic_choices, article->topic));
  add_text_property (out, " ", "kind", article->kind);
  if (!g_str_equal (names[article->index], article->title))
    add_text_property (out, "\n  - ", "aliases", article->title);
  for (guint i = 0; i < article->properties->len; i++) {
    const WwProperty *property = &g_array_index (article->properties, WwProperty, i);
    g_autofree char *link =
        property->link != NULL ? g_strdup_printf ("[[%s]]", names[property->link->index]) : NULL;

    if (link != NULL || property->text != NULL)
      add_text_property (out, " ", property->key, link != NULL ? link : property->text);
    else
      g_string_append_printf (out, "%s: %" G_GINT64_FORMAT "\n", property->key, property->number);
  }
  return g_string_free (out, FALSE);
}

/* The text of a link is shown as it stands, but brackets and bars would end it. */
static void
append_link (const Writing *ctx, const WwArticle *target)
{
  g_autofree char *shown = g_strdelimit (ww_text_printable (target->title), "[]|<>%`", ' ');

  g_string_append_printf (ctx->out, "[[%s", ctx->names[target->index]);
  if (!g_str_equal (g_strstrip (shown), ctx->names[target->index]) && *shown != '\0')
    g_string_append_printf (ctx->out, "|%s", shown);
  g_string_append (ctx->out, "]]");
}

/* Each line begins with @prefix. */
static void
append_text (const Writing *ctx, const char *prefix, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_string_append (ctx->out, prefix);
    ww_markdown_append (ctx->out, g_strstrip (*line));
    g_string_append_c (ctx->out, '\n');
  }
}

static void
append_hearsay (const Writing *ctx, const WwArticle *article)
{
  if (article->hearsay->len > 0)
    g_string_append_printf (ctx->out, "\n## %s\n", _ ("Rumours"));
  for (guint i = 0; i < article->hearsay->len; i++) {
    const WwHearsay *told = &g_array_index (article->hearsay, WwHearsay, i);
    g_autofree char *line = g_strdelimit (g_strdup (told->site->rumour), "\n", ' ');

    g_string_append (ctx->out, "- ");
    ww_markdown_append (ctx->out, line);
    g_string_append_printf (ctx->out, " **%s**",
                            told->site->rumour_is_false ? C_ ("rumour", "False.")
                                                        : C_ ("rumour", "True."));
    if (told->article != NULL) {
      g_string_append_c (ctx->out, ' ');
      append_link (ctx, told->article);
    }
    g_string_append_c (ctx->out, '\n');
  }
}

static void
append_contents (const Writing *ctx, const WwArticle *article)
{
  for (WwTopic topic = 0; topic < WW_N_TOPICS; topic++) {
    gboolean is_first = TRUE;

    for (guint i = 0; i < article->contents->len; i++) {
      const WwArticle *inner = article->contents->pdata[i];

      if (inner->topic != topic)
        continue;
      if (is_first)
        g_string_append_printf (ctx->out, "\n## %s\n", ww_choices_label (&ww_topic_choices, topic));
      is_first = FALSE;
      g_string_append (ctx->out, "- ");
      append_link (ctx, inner);
      if (topic == WW_TOPIC_SETTLEMENT || topic == WW_TOPIC_SITE) {
        g_string_append (ctx->out, ", ");
        ww_markdown_append (ctx->out, inner->kind);
      }
      g_string_append_c (ctx->out, '\n');
    }
  }
}

static void
append_number (const Writing *ctx, const char *before, double value, const char *after)
{
  g_string_append (ctx->out, before);
  ww_text_append_double (ctx->out, ww_round_to (value, 1e4));
  g_string_append (ctx->out, after);
}

/* The plugin counts upwards from the bottom of a picture, and names that way first. */
static void
append_markers (const Writing *ctx, const WwArticle *article, int widest)
{
  for (guint i = 0; i < article->pins->len; i++) {
    const WwPin *pin = &g_array_index (article->pins, WwPin, i);

    append_number (ctx, "marker: default,",
                   ww_round_to (article->map->info->height - pin->at.y, 100), ",");
    append_number (ctx, "", ww_round_to (pin->at.x, 100), "");
    g_string_append_printf (ctx->out, ",[[%s]]", ctx->names[pin->article->index]);
    if (article->pins->len > CROWD && pin->location != NULL &&
        pin->location->kind > WW_LOCATION_CITY)
      g_string_append_printf (ctx->out, ",,%d",
                              widest + (pin->location->kind <= WW_LOCATION_TOWN ? 1 : 2));
    g_string_append_c (ctx->out, '\n');
  }
}

/* A picture has a pixel to each unit of its bounds at a zoom of 0, and twice as many at each more.
 */
static void
append_map (const Writing *ctx, const WwArticle *article)
{
  const WwMap *map = article->map;
  const char *name = ctx->names[article->index];
  WwLengthUnit unit = ww_map_get_usual_unit (map);
  int widest = (int) floor (log2 (VIEW_WIDTH / MAX (map->info->width, map->info->height)));
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA1, name, -1);

  g_string_append_printf (ctx->out,
                          "\n![[%s" WW_VAULT_PICTURE_EXTENSION
                          "]]\n\n```leaflet\nid: worldwright-%.10s\n"
                          "image: [[%s" WW_VAULT_PICTURE_EXTENSION "]]\n",
                          name, id, name);
  append_number (ctx, "bounds: [[0, 0], [", map->info->height, ", ");
  append_number (ctx, "", map->info->width, "]]\n");
  append_number (ctx, "lat: ", map->info->height / 2, "\n");
  append_number (ctx, "long: ", map->info->width / 2, "\n");
  g_string_append_printf (ctx->out, "minZoom: %d\nmaxZoom: %d\ndefaultZoom: %d\nunit: %s\n", widest,
                          widest + ZOOM_LEVELS, widest, ww_length_units[unit].symbol);
  append_number (ctx, "scale: ", 1 / ww_map_get_unit (map, unit), "\n");
  append_markers (ctx, article, widest);
  g_string_append (ctx->out, "```\n");
}

WwNoteText
ww_article_to_note (const WwArticle *article, char *const *names)
{
  g_return_val_if_fail (article != NULL && names != NULL, (WwNoteText){ 0 });

  Writing ctx = { .names = names, .out = g_string_new (NULL) };

  if (article->description != NULL)
    append_text (&ctx, "", article->description);
  if (article->secret != NULL) {
    g_string_append_printf (ctx.out, "\n> [!warning]- %s\n",
                            article->topic == WW_TOPIC_CELL ? _ ("Note") : _ ("Secret"));
    append_text (&ctx, "> ", article->secret);
  }
  if (article->topic == WW_TOPIC_MAP)
    append_map (&ctx, article);
  append_hearsay (&ctx, article);
  append_contents (&ctx, article);
  g_string_append_c (ctx.out, '\n');
  return (WwNoteText){ write_properties (article, names), g_string_free (ctx.out, FALSE) };
}
