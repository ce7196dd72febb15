#include "formats/json/ww-json-merge.h"

static gboolean
is_same (const WwJson *a, const WwJson *b)
{
  if (a->node == NULL || b->node == NULL)
    return a->node == b->node;

  g_autoptr (WwJsonWriter) left = ww_json_writer_new (), right = ww_json_writer_new ();

  ww_json_copy (a, left, WW_JSON_INLINE);
  ww_json_copy (b, right, WW_JSON_INLINE);
  return g_string_equal (left->text, right->text);
}

/* Whether @value is the one that was opened, or one that we have written since. */
static gboolean
is_known (const WwJsonVersions *versions, const WwJson *value)
{
  return is_same (value, &versions->base) ||
         (versions->earlier.node != NULL && is_same (value, &versions->earlier));
}

/* What they deleted is written again, so that the file never holds less than the document. */
static const WwJson *
choose (const WwJsonVersions *versions, WwMergeCounts *counts)
{
  const WwJson *ours = &versions->ours, *theirs = &versions->theirs;

  if (theirs->node == NULL) {
    const WwJson *last = versions->earlier.file != NULL ? &versions->earlier : &versions->base;

    counts->restored += ours->node != NULL && last->node != NULL;
    return ours;
  }
  if (is_same (theirs, ours) || is_known (versions, theirs))
    return ours;
  if (!is_known (versions, ours)) {
    counts->clashes++;
    return ours;
  }
  counts->kept++;
  return theirs;
}

static void
merge_member (const WwJsonVersions *object, const char *key, WwJsonWriter *writer,
              WwMergeCounts *counts)
{
  WwJsonVersions member = { .base = ww_json_member (&object->base, key),
                            .earlier = ww_json_member (&object->earlier, key),
                            .ours = ww_json_member (&object->ours, key),
                            .theirs = ww_json_member (&object->theirs, key) };

  if (ww_json_is_object (&member.ours) && ww_json_is_object (&member.theirs)) {
    ww_json_merge (&member, ww_json_write_key (writer, key), counts);
    return;
  }

  const WwJson *chosen = choose (&member, counts);

  if (chosen->node != NULL)
    ww_json_copy (chosen, ww_json_write_key (writer, key), WW_JSON_LINES);
}

/* A member that only they have goes after the one that it follows in their file. */
static void
merge_their_own (const WwJsonVersions *versions, const GPtrArray *keys, guint first,
                 WwJsonWriter *writer, WwMergeCounts *counts)
{
  for (guint i = first; i < keys->len && WW_AT (&versions->ours, keys->pdata[i])->node == NULL; i++)
    merge_member (versions, keys->pdata[i], writer, counts);
}

void
ww_json_merge (const WwJsonVersions *versions, WwJsonWriter *writer, WwMergeCounts *counts)
{
  g_return_if_fail (versions != NULL && ww_json_is_object (&versions->ours));
  g_return_if_fail (writer != NULL && counts != NULL);

  g_autoptr (GPtrArray) ours = ww_json_list_keys (&versions->ours),
                        theirs = ww_json_list_keys (&versions->theirs);
  g_autoptr (GHashTable) successors = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < theirs->len; i++)
    g_hash_table_insert (successors, theirs->pdata[i], GUINT_TO_POINTER (i + 1));
  ww_json_begin_object (writer, WW_JSON_LINES);
  merge_their_own (versions, theirs, 0, writer, counts);
  for (guint i = 0; i < ours->len; i++) {
    guint next = GPOINTER_TO_UINT (g_hash_table_lookup (successors, ours->pdata[i]));

    merge_member (versions, ours->pdata[i], writer, counts);
    if (next > 0)
      merge_their_own (versions, theirs, next, writer, counts);
  }
  ww_json_end (writer);
}

static gboolean
has_fewer_elements (const WwJson *now, const WwJson *before)
{
  int length = ww_json_array (before, WW_OPTIONAL, G_MAXINT);

  if (!ww_json_is_array (now) || ww_json_array (now, WW_OPTIONAL, G_MAXINT) < length)
    return length > 0;
  for (int i = 0; i < length; i++)
    if (ww_json_holds_less (WW_NTH (now, i), WW_NTH (before, i)))
      return TRUE;
  return FALSE;
}

gboolean
ww_json_holds_less (const WwJson *now, const WwJson *before)
{
  g_return_val_if_fail (now != NULL && before != NULL, TRUE);

  if (ww_json_is_array (before))
    return has_fewer_elements (now, before);
  if (!ww_json_is_object (before))
    return ww_json_exists (before) && !ww_json_exists (now);

  g_autoptr (GPtrArray) keys = ww_json_list_keys (before);

  for (guint i = 0; i < keys->len; i++)
    if (WW_AT (now, keys->pdata[i])->node == NULL ||
        ww_json_holds_less (WW_AT (now, keys->pdata[i]), WW_AT (before, keys->pdata[i])))
      return TRUE;
  return FALSE;
}
