/* Brings into a realm world that is being written back what other programs did to its files. */
#include "formats/realm/ww-realm-private.h"

/* What would be written if nothing had been edited. It is nothing for a world of our own making. */
static gboolean
parse_base (WwRealmFiles *base, const WwSnapshot *snapshot, gboolean as_folder)
{
  g_auto (WwRealmFiles) sources = { 0 };
  g_auto (WwRealmTexts) unedited = { 0 };
  g_autoptr (WwSnapshot) original = NULL;

  if (!ww_realm_has_sources (snapshot) || !ww_realm_files_parse (&sources, snapshot->sources, NULL))
    return FALSE;
  original = ww_realm_files_read (&sources, NULL, NULL);
  if (original == NULL)
    return FALSE;
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    if (snapshot->sources[source] != NULL)
      original->sources[source] = g_ref_string_acquire (snapshot->sources[source]);
  return ww_realm_write (original, as_folder, NULL, unedited.of, NULL, NULL) &&
         ww_realm_files_parse (base, unedited.of, NULL);
}

static gboolean
is_bare (const WwRealmFiles *files, WwSource kind)
{
  return files->collections[kind].node == files->roots[kind].node;
}

/* The files are of another world unless they are laid out alike, and the one with fewer records
 * shares at least half of them with the other. */
static gboolean
is_same_world (const WwRealmFiles *ours, const WwRealmFiles *theirs)
{
  guint n_ours = 0, n_theirs = 0, n_shared = 0;

  if (theirs->roots[WW_SOURCE_CONFIG].node != NULL &&
      !ww_realm_recognize (&theirs->roots[WW_SOURCE_CONFIG]))
    return FALSE;
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++) {
    g_autoptr (GPtrArray) keys = ww_json_list_keys (&ours->collections[kind]),
                          others = ww_json_list_keys (&theirs->collections[kind]);

    if (theirs->roots[kind].node != NULL && is_bare (theirs, kind) != is_bare (ours, kind))
      return FALSE;
    n_ours += keys->len;
    n_theirs += others->len;
    for (guint i = 0; i < keys->len; i++)
      n_shared += ww_json_exists (WW_AT (&theirs->collections[kind], keys->pdata[i]));
  }
  return 2 * n_shared >= MIN (n_ours, n_theirs) && (n_theirs > 0 || n_ours == 0);
}

WwMergeCounts
ww_realm_merge (const WwSnapshot *snapshot, const WwRealmTexts *earlier, const WwRealmTexts *theirs,
                WwRealmTexts *ours)
{
  g_auto (WwRealmFiles) base = { 0 }, last = { 0 }, mine = { 0 }, other = { 0 };
  /* What they deleted is written again, so that an export never holds less than the document. */
  WwMerge merge = { .restores = TRUE };

  g_return_val_if_fail (snapshot != NULL, merge.counts);
  g_return_val_if_fail (earlier != NULL && theirs != NULL && ours != NULL, merge.counts);

  if (!ww_realm_files_parse (&other, theirs->of, NULL) ||
      !ww_realm_files_parse (&last, earlier->of, NULL) ||
      !ww_realm_files_parse (&mine, ours->of, NULL))
    return merge.counts;

  gboolean has_base = parse_base (&base, snapshot, ours->of[WW_SOURCE_CONFIG] == NULL);

  if (!is_same_world (&mine, &other) && !(has_base && is_same_world (&base, &other)))
    return merge.counts;
  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    WwJsonVersions versions = { .base = base.roots[source],
                                .earlier = last.roots[source],
                                .ours = mine.roots[source],
                                .theirs = other.roots[source] };
    g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

    if (versions.ours.node == NULL || versions.theirs.node == NULL ||
        (versions.base.node == NULL && versions.earlier.node == NULL))
      continue;
    ww_json_merge (&versions, &merge, writer);
    g_free (ours->of[source]);
    ours->of[source] = g_strconcat (writer->text->str, "\n", NULL);
  }
  return merge.counts;
}
