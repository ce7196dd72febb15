#include "export/games/ww-foundry-documents.h"

#include <glib/gi18n.h>

#include "export/games/ww-foundry-private.h"

#define ID_LENGTH 16
#define SORT_STEP 100000

enum {
  INHERITED = -1,
  HIDDEN = 0,
  OBSERVED = 2,
};

/* The same thing has the same id in every export, so that a later one updates it. */
static char *
make_id (const WwFoundryWriting *ctx, const char *subject, const char *part)
{
  g_autofree char *text = g_strjoin ("\n", ctx->module->id, subject, part, NULL);
  char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  id[ID_LENGTH] = '\0';
  return id;
}

void
ww_foundry_write_id (const WwFoundryWriting *ctx, const char *name, const char *subject,
                     const char *part)
{
  g_autofree char *id = make_id (ctx, subject, part);

  ww_json_write_text (ww_json_write_key (ctx->writer, name), id);
}

/* Foundry takes data that names no version for very old. */
void
ww_foundry_begin_document (const WwFoundryWriting *ctx, const char *subject, const char *part,
                           const char *name)
{
  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  ww_foundry_write_id (ctx, "_id", subject, part);
  ww_json_write_text (ww_json_write_key (ctx->writer, "name"),
                      name[strspn (name, " ")] != '\0' ? name : "?");
  ww_json_write_raw (ww_json_write_key (ctx->writer, "_stats"),
                     "{\"coreVersion\":\"" WW_FOUNDRY_VERSION ".331\"}");
}

static void
write_ownership (const WwFoundryWriting *ctx, int level)
{
  ww_json_begin_object (ww_json_write_key (ctx->writer, "ownership"), WW_JSON_INLINE);
  ww_json_write_int (ww_json_write_key (ctx->writer, "default"), level);
  ww_json_end (ctx->writer);
}

/* Foundry makes links of “@Name[…]” and rolls dice for “[[…]]” wherever it finds them in a text, so
 * a word joiner goes before each bracket. */
static void
append_text (GString *html, const char *text)
{
  g_autofree char *printable = ww_text_printable (text),
                  *escaped = g_markup_escape_text (printable, -1);
  g_autoptr (GString) inert = g_string_new (escaped);

  g_string_replace (inert, "[", "\u2060[", 0);
  g_string_append (html, inert->str);
}

static void
append_paragraphs (GString *html, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (**line == '\0')
      continue;
    g_string_append (html, "<p>");
    append_text (html, *line);
    g_string_append (html, "</p>");
  }
}

static void
append_link (const WwFoundryWriting *ctx, GString *html, const WwArticle *target)
{
  g_autofree char *id = make_id (ctx, ctx->keys[target->index], "entry"),
                  *title = g_strdelimit (g_strdup (target->title), "{}", ' ');

  g_string_append_printf (html, "@UUID[JournalEntry.%s]{", id);
  append_text (html, title);
  g_string_append_c (html, '}');
}

/* A page that the players can read must not name what they do not know. */
static gboolean
belongs_on_page (const WwFoundryWriting *ctx, const WwArticle *article, const WwArticle *target,
                 gboolean is_secret)
{
  return is_secret == (!ctx->module->is_for_players && article->is_known && !target->is_known);
}

static void
append_properties (const WwFoundryWriting *ctx, GString *html, const WwArticle *article,
                   gboolean is_secret)
{
  for (guint i = 0; i < article->properties->len; i++) {
    const WwProperty *property = &g_array_index (article->properties, WwProperty, i);
    const WwArticle *link = property->link;
    g_autofree char *text = link == NULL ? ww_property_format (property) : NULL;

    if (link == NULL
            ? is_secret != (!ctx->module->is_for_players && g_str_equal (property->key, "items"))
            : !belongs_on_page (ctx, article, link, is_secret))
      continue;
    g_string_append (html, "<p><strong>");
    append_text (html, property->label);
    g_string_append (html, ":</strong> ");
    if (link == NULL)
      append_text (html, text);
    else
      append_link (ctx, html, link);
    g_string_append (html, "</p>");
  }
}

static void
append_contents (const WwFoundryWriting *ctx, GString *html, const WwArticle *article,
                 gboolean is_secret)
{
  for (WwTopic topic = 0; topic < WW_N_TOPICS; topic++) {
    int count = 0;

    for (guint i = 0; i < article->contents->len; i++) {
      const WwArticle *inner = article->contents->pdata[i];

      if (inner->topic != topic || !belongs_on_page (ctx, article, inner, is_secret))
        continue;
      if (count++ == 0)
        g_string_append_printf (html, "<h2>%s</h2><p>",
                                ww_choices_label (&ww_topic_choices, topic));
      else
        g_string_append (html, ", ");
      append_link (ctx, html, inner);
    }
    if (count > 0)
      g_string_append (html, "</p>");
  }
}

static void
append_hearsay (const WwFoundryWriting *ctx, GString *html, const WwArticle *article)
{
  if (article->hearsay->len > 0)
    g_string_append_printf (html, "<h2>%s</h2>", _ ("Rumours"));
  for (guint i = 0; i < article->hearsay->len; i++) {
    const WwHearsay *told = &g_array_index (article->hearsay, WwHearsay, i);

    g_string_append (html, "<p>");
    append_text (html, told->site->rumour);
    g_string_append_printf (html, " <strong>%s</strong> ",
                            told->site->rumour_is_false ? C_ ("rumour", "False.")
                                                        : C_ ("rumour", "True."));
    if (told->article != NULL)
      append_link (ctx, html, told->article);
    g_string_append (html, "</p>");
  }
}

static void
write_page (const WwFoundryWriting *ctx, const WwArticle *article, gboolean is_secret)
{
  g_autoptr (GString) html = g_string_new (NULL);

  append_paragraphs (html, is_secret ? article->secret : article->description);
  append_properties (ctx, html, article, is_secret);
  if (is_secret)
    append_hearsay (ctx, html, article);
  append_contents (ctx, html, article, is_secret);
  if (is_secret && html->len == 0)
    return;
  ww_foundry_begin_document (ctx, ctx->keys[article->index], is_secret ? "secret" : "page",
                             is_secret ? _ ("For the Game Master") : article->kind);
  ww_json_write_text (ww_json_write_key (ctx->writer, "type"), "text");
  ww_json_write_int (ww_json_write_key (ctx->writer, "sort"),
                     is_secret ? 2 * SORT_STEP : SORT_STEP);
  ww_json_begin_object (ww_json_write_key (ctx->writer, "text"), WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (ctx->writer, "content"), html->str);
  ww_json_write_int (ww_json_write_key (ctx->writer, "format"), 1);
  ww_json_end (ctx->writer);
  write_ownership (ctx, is_secret ? HIDDEN : INHERITED);
  ww_json_end (ctx->writer);
}

static void
write_entry (const WwFoundryWriting *ctx, const WwArticle *article)
{
  ww_foundry_begin_document (ctx, ctx->keys[article->index], "entry", article->title);
  ww_foundry_write_id (ctx, "folder", ww_choices_id (&ww_topic_choices, article->topic), "folder");
  write_ownership (ctx, ctx->module->is_for_players || article->is_known ? OBSERVED : HIDDEN);
  ww_json_begin_array (ww_json_write_key (ctx->writer, "pages"), WW_JSON_INLINE);
  write_page (ctx, article, FALSE);
  write_page (ctx, article, TRUE);
  ww_json_end (ctx->writer);
  ww_json_end (ctx->writer);
}

/* Each topic has a folder. The one with the map's own entry holds the others. */
static void
write_folders (const WwFoundryWriting *ctx, const WwArticle *sheet)
{
  guint used = 0;

  for (guint i = 0; i < ctx->module->articles->len; i++)
    used |= 1u << ((const WwArticle *) ctx->module->articles->pdata[i])->topic;
  ww_json_begin_array (ww_json_write_key (ctx->writer, "folders"), WW_JSON_LINES);
  for (WwTopic topic = 0; topic < WW_N_TOPICS; topic++) {
    if (!(used & 1u << topic))
      continue;
    ww_foundry_begin_document (ctx, ww_choices_id (&ww_topic_choices, topic), "folder",
                               topic == WW_TOPIC_MAP ? sheet->title
                                                     : ww_choices_label (&ww_topic_choices, topic));
    ww_json_write_text (ww_json_write_key (ctx->writer, "type"), "JournalEntry");
    if (topic != WW_TOPIC_MAP)
      ww_foundry_write_id (ctx, "folder", ww_choices_id (&ww_topic_choices, WW_TOPIC_MAP),
                           "folder");
    ww_json_end (ctx->writer);
  }
  ww_json_end (ctx->writer);
}

/* The ids of a players' copy are counted anew each time, so its articles go by their titles. */
static GStrv
make_keys (const WwFoundryModule *module)
{
  GStrv keys = g_new0 (char *, module->articles->len + 1);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < module->articles->len; i++) {
    const WwArticle *article = module->articles->pdata[i];
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, article->title));

    g_hash_table_insert (counts, article->title, GINT_TO_POINTER (count + 1));
    keys[i] = module->is_for_players ? g_strdup_printf ("%d %s", count, article->title)
                                     : g_strdup (article->id);
  }
  return keys;
}

GBytes *
ww_foundry_write_documents (const WwFoundryModule *module)
{
  g_return_val_if_fail (module != NULL && module->articles->len > 0, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_auto (GStrv) keys = make_keys (module);
  WwFoundryWriting ctx = { .module = module, .writer = writer, .keys = keys };

  ww_json_begin_object (writer, WW_JSON_LINES);
  write_folders (&ctx, module->articles->pdata[0]);
  ww_json_begin_array (ww_json_write_key (writer, "journal"), WW_JSON_LINES);
  for (guint i = 0; i < module->articles->len; i++)
    write_entry (&ctx, module->articles->pdata[i]);
  ww_json_end (writer);
  ww_foundry_write_scene (&ctx, module->articles->pdata[0]);
  ww_json_end (writer);
  return ww_json_finish (writer);
}
