#include "export/notes/ww-obsidian.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ww-error.h"
#include "export/common/ww-receipt.h"
#include "export/common/ww-replacement.h"
#include "export/notes/ww-note-text.h"
#include "export/notes/ww-vault-ledger.h"
#include "export/pictures/ww-bands.h"
#include "export/pictures/ww-layout.h"
#include "render/paint/ww-draw-log.h"

/* Some system has no such file name, or it ends a link or a marker's line. */
#define FORBIDDEN "\\/:*?\"<>|#^[]%,`\n\r\t"
#define DEVICE_PATTERN "^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)"
#define LONGEST_NAME 100 /* bytes, before what tells it from its namesakes */
#define PICTURE_SIDE 3200.

/* Links do not name the folders, but a vault must not get a second set in another language. */
static const char *const folders[WW_N_TOPICS] = {
  "Maps",    "Nations",     "Provinces", "Peoples",   "Religions",
  "Regions", "Settlements", "Sites",     "Landmarks", "Hexes",
};

typedef struct {
  const WwExportRequest *request;
  const GPtrArray *articles;
  const WwLedger *last;
  WwLedger *next;
  char **names;                    /* by article */
  const WwLedgerEntry **forebears; /* likewise: its note of last time, or NULL */
  GHashTable *taken;               /* the names, loosened */
  GHashTable *unclaimed; /* the entries of the last ledger that are nobody's forebear, by path */
} Vault;

static char *
clean_name (const char *title, const char *fallback)
{
  g_autofree char *printable = g_strdelimit (ww_text_printable (title), FORBIDDEN, ' '),
                  *composed = g_utf8_normalize (printable, -1, G_NORMALIZE_NFC);
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *c = composed; *c != '\0' && name->len < LONGEST_NAME; c = g_utf8_next_char (c))
    if (name->len > 0 ? *c != ' ' || name->str[name->len - 1] != ' ' : *c != ' ' && *c != '.')
      g_string_append_unichar (name, g_utf8_get_char (c));
  while (name->len > 0 && strchr (" .", name->str[name->len - 1]) != NULL)
    g_string_truncate (name, name->len - 1);
  if (g_regex_match_simple (DEVICE_PATTERN, name->str, G_REGEX_CASELESS, 0))
    g_string_prepend_c (name, '_');
  return g_strdup (name->len > 0 ? name->str : fallback);
}

static char *
make_path (const WwArticle *article, const char *name, const char *extension)
{
  return g_strconcat (folders[article->topic], "/", name, extension, NULL);
}

static char *
locate (const Vault *vault, const char *path)
{
  return g_build_filename (vault->request->path, path, NULL);
}

/* A note that moves must not land on another file. A new one takes over what is there. */
static gboolean
claim_name (Vault *vault, const WwArticle *article, const char *name)
{
  const WwLedgerEntry *forebear = vault->forebears[article->index];
  g_autofree char *loose = ww_text_loosen (name), *path = make_path (article, name, ".md"),
                  *file = locate (vault, path);

  if (g_hash_table_contains (vault->taken, loose) ||
      (forebear != NULL && !g_str_equal (forebear->path, path) &&
       g_file_test (file, G_FILE_TEST_EXISTS)))
    return FALSE;
  g_hash_table_add (vault->taken, g_steal_pointer (&loose));
  vault->names[article->index] = g_strdup (name);
  if (forebear == NULL) {
    vault->forebears[article->index] = g_hash_table_lookup (vault->unclaimed, path);
    g_hash_table_remove (vault->unclaimed, path);
  }
  return TRUE;
}

/* No two notes have one name, so a link needs no folder. A namesake is told by its kind, or by its
 * map where it is one of many of a kind, and then by a number. */
static void
choose_name (Vault *vault, const WwArticle *article)
{
  gboolean goes_by_map = article->topic == WW_TOPIC_CELL || article->topic == WW_TOPIC_LANDMARK;
  g_autofree char *name = clean_name (article->title, folders[article->topic]),
                  *mark = clean_name (goes_by_map ? ww_map_get_title (article->map) : article->kind,
                                      folders[article->topic]);
  gboolean is_named = article->topic != WW_TOPIC_LANDMARK && claim_name (vault, article, name);

  for (int number = 1; !is_named; number++) {
    g_autofree char *longer = number == 1 ? g_strdup_printf ("%s (%s)", name, mark)
                                          : g_strdup_printf ("%s (%s %d)", name, mark, number);

    is_named = claim_name (vault, article, longer);
  }
}

/* The ids of a players' copy are counted anew each time, so its notes go by their names alone. */
static void
find_forebears (Vault *vault)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean has_same_ids =
      !vault->next->is_for_players && g_strcmp0 (vault->last->world, vault->next->world) == 0;

  for (guint i = 0; i < vault->last->entries->len; i++) {
    WwLedgerEntry *entry = &g_array_index (vault->last->entries, WwLedgerEntry, i);

    g_hash_table_insert (vault->unclaimed, entry->path, entry);
    if (has_same_ids)
      g_hash_table_insert (by_id, entry->id, entry);
  }
  for (guint i = 0; i < vault->articles->len; i++) {
    const WwLedgerEntry *entry =
        g_hash_table_lookup (by_id, ((const WwArticle *) vault->articles->pdata[i])->id);

    if (entry != NULL && g_hash_table_remove (vault->unclaimed, entry->path))
      vault->forebears[i] = entry;
  }
}

/* A note keeps its name while its subject does, as the user's own notes link to it. The others are
 * named after those, the maps last: the town matters more than its plan. The name of a note that
 * moves is not given out again this time. */
static void
choose_names (Vault *vault)
{
  find_forebears (vault);
  for (guint i = 0; i < vault->articles->len; i++) {
    const WwArticle *article = vault->articles->pdata[i];

    if (vault->forebears[i] == NULL)
      continue;

    const char *start = strchr (vault->forebears[i]->path, '/') + 1;
    g_autofree char *name = g_strndup (start, strlen (start) - strlen (".md"));

    if (!g_str_equal (vault->forebears[i]->title, article->title) ||
        !claim_name (vault, article, name))
      g_hash_table_add (vault->taken, ww_text_loosen (name));
  }
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < vault->articles->len; i++)
      if (vault->names[i] == NULL &&
          (((const WwArticle *) vault->articles->pdata[i])->topic == WW_TOPIC_MAP) == pass)
        choose_name (vault, vault->articles->pdata[i]);
}

/* @text stays NULL if there is no such file. */
static gboolean
read_note (const char *file, char **text, GError **error)
{
  gsize length = 0;

  if (!g_file_test (file, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_get_contents (file, text, &length, error))
    return FALSE;
  if (strlen (*text) == length)
    return TRUE;

  g_autofree char *name = g_filename_display_name (file);

  return ww_fail (error, WW_ERROR_FAILED, _ ("“%s” is not a note in UTF-8, and was left as it is"),
                  name);
}

/* Makes the note at @from the one at @to, with @fresh as our part of it. That may be NULL. */
static gboolean
rewrite_note (const Vault *vault, const char *from, const char *to, const char *fingerprints,
              const WwNoteText *fresh, GError **error)
{
  g_autofree char *source = locate (vault, from), *target = locate (vault, to),
                  *folder = g_path_get_dirname (target), *old = NULL;

  if (!read_note (source, &old, error))
    return FALSE;

  g_autofree char *merged = ww_note_merge (old, fingerprints, fresh);
  gboolean moves = !g_str_equal (from, to);

  if (merged != NULL && (moves || g_strcmp0 (merged, old) != 0) &&
      !(ww_make_folder (folder, error) && ww_write_file (target, merged, strlen (merged), error))) {
    /* This succeeds only if the folder is empty, as a new one is. */
    g_rmdir (folder);
    return FALSE;
  }
  if (moves || merged == NULL)
    g_unlink (source);
  return TRUE;
}

static gboolean
write_note (const Vault *vault, const WwArticle *article, GError **error)
{
  const WwLedgerEntry *forebear = vault->forebears[article->index];
  g_auto (WwNoteText) text = ww_article_to_note (article, vault->names);
  g_autofree char *path = make_path (article, vault->names[article->index], ".md"),
                  *fingerprints = ww_note_text_fingerprint (&text);

  if (!rewrite_note (vault, forebear != NULL ? forebear->path : path, path,
                     forebear != NULL ? forebear->fingerprints : NULL, &text, error))
    return FALSE;
  ww_ledger_add (vault->next, path, article->id, article->title, fingerprints);
  return TRUE;
}

static gboolean
write_picture (const Vault *vault, const WwArticle *article, GError **error)
{
  const WwMapInfo *info = article->map->info;
  WwExportOptions options = {
    .format = WW_EXPORT_JPEG,
    .extent = WW_EXTENT_MAP,
    .width = (int) MAX (PICTURE_SIDE * info->width / MAX (info->width, info->height), 1)
  };
  g_autoptr (WwMap) map = ww_map_copy (article->map);

  if (vault->request->options->width > 0)
    options.width = vault->request->options->width;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_FOG,
                     vault->next->is_for_players);

  g_autoptr (WwDrawLog) log = ww_draw_log_new ();
  g_autoptr (WwLayout) layout = ww_layout_new (map, &options, NULL, error);
  g_autoptr (GBytes) picture = layout != NULL ? ww_jpeg_encode_layout (layout, NULL, error) : NULL;
  g_autofree char *path =
                      make_path (article, vault->names[article->index], WW_VAULT_PICTURE_EXTENSION),
                  *file = locate (vault, path);
  g_autoptr (WwReplacement) replacement = ww_replacement_new (vault->request);

  return picture != NULL && ww_replacement_write (replacement, file, picture, error) &&
         ww_draw_log_report (log, vault->request->job, error) &&
         ww_replacement_commit (replacement, vault->request->job, error);
}

/* The picture of a map that has gone, or has another name, goes too unless it has been changed. */
static void
remove_picture (const Vault *vault, const char *note)
{
  g_autofree char *path = g_strdup_printf ("%.*s" WW_VAULT_PICTURE_EXTENSION,
                                           (int) (strlen (note) - strlen (".md")), note),
                  *file = locate (vault, path);
  g_auto (WwReceipt) receipt = ww_receipt_read (file);

  if (ww_receipt_vouches_for (&receipt, vault->request->exporter->choice.id))
    g_unlink (file);
}

static gboolean
write_article (const Vault *vault, const WwArticle *article, GError **error)
{
  const WwLedgerEntry *forebear = vault->forebears[article->index];

  ww_job_begin_part (vault->request->job, (int) article->index, (int) vault->articles->len);
  if (!ww_job_advance (vault->request->job, 0, N_ ("Writing"), error) ||
      !write_note (vault, article, error))
    return FALSE;
  if (article->topic != WW_TOPIC_MAP)
    return TRUE;
  if (forebear != NULL && !g_str_equal (forebear->title, article->title))
    remove_picture (vault, forebear->path);
  return write_picture (vault, article, error);
}

static void
keep_entry (const Vault *vault, const WwLedgerEntry *entry)
{
  if (entry != NULL)
    ww_ledger_add (vault->next, entry->path, entry->id, entry->title, entry->fingerprints);
}

/* If it is stopped half-way, the ledger still says what each note has. Of a note whose subject has
 * gone, only what the user wrote stays. */
static gboolean
write_vault (const Vault *vault, GError **error)
{
  gboolean goes_on = TRUE;

  for (guint i = 0; i < vault->articles->len; i++) {
    guint length = vault->next->entries->len;

    goes_on = goes_on && write_article (vault, vault->articles->pdata[i], error);
    if (vault->next->entries->len == length)
      keep_entry (vault, vault->forebears[i]);
  }
  ww_job_begin_part (vault->request->job, 0, 1);
  for (guint i = 0; i < vault->last->entries->len; i++) {
    const WwLedgerEntry *entry = &g_array_index (vault->last->entries, WwLedgerEntry, i);

    if (!g_hash_table_contains (vault->unclaimed, entry->path))
      continue;
    goes_on =
        goes_on && rewrite_note (vault, entry->path, entry->path, entry->fingerprints, NULL, error);
    if (goes_on)
      remove_picture (vault, entry->path);
    else
      keep_entry (vault, entry);
  }
  if (!goes_on && vault->next->entries->len > 0)
    ww_ledger_write (vault->next, vault->request->path, NULL);
  return goes_on && ww_ledger_write (vault->next, vault->request->path, error) &&
         ww_job_advance (vault->request->job, 1, N_ ("Writing"), error);
}

gboolean
ww_obsidian_export (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (WwLedger) last = ww_ledger_read (request->path),
                       next = ww_ledger_new (
                           request->map->settings->seed != NULL ? request->map->settings->seed : "",
                           request->options->player);

  if (last != NULL && last->is_for_players != next->is_for_players)
    return ww_fail (error, WW_ERROR_FAILED, "%s",
                    last->is_for_players
                        ? _ ("That folder is the players’ vault, and this would put secrets into "
                             "it. Choose another folder")
                        : _ ("That folder is the game master’s vault, and your own notes would "
                             "stay in it. Choose another folder for the players"));
  if (last == NULL)
    last = ww_ledger_new (NULL, next->is_for_players);

  g_autoptr (GPtrArray) articles = ww_compendium_new (request->snapshot, request->job, error);

  if (articles == NULL || !ww_make_folder (request->path, error))
    return FALSE;

  g_auto (GStrv) names = g_new0 (char *, articles->len + 1);
  g_autofree const WwLedgerEntry **forebears = g_new0 (const WwLedgerEntry *, articles->len);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                         unclaimed = g_hash_table_new (g_str_hash, g_str_equal);
  Vault vault = { request, articles, last, next, names, forebears, taken, unclaimed };

  choose_names (&vault);
  return write_vault (&vault, error);
}
