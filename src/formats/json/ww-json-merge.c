#include "formats/json/ww-json-merge.h"

#include "formats/json/ww-json-match.h"
#include "geometry/ww-mesh.h"

static void merge_value (const WwJsonVersions *versions, const char *key, WwMerge *merge,
                         WwJsonWriter *writer);

/* A record goes by its name. The place of a cell is that of its grid. */
static char *
describe_place (const WwJson *json)
{
  GString *place = g_string_new (NULL);

  for (; json->parent != NULL; json = json->parent) {
    WwJson name = ww_json_member (json, "name"), id = ww_json_member (json, "id");
    const char *step = json->key;

    if (step == NULL && ww_json_is_text (&name) && *ww_json_text (&name, WW_OPTIONAL) != '\0')
      step = ww_json_text (&name, WW_OPTIONAL);
    else if (step == NULL && (ww_json_is_text (&id) || ww_json_is_number (&id)))
      step = ww_json_text (&id, WW_OPTIONAL);
    if (step != NULL && place->len > 0)
      g_string_prepend (place, " › ");
    if (step != NULL)
      g_string_prepend (place, step);
  }
  return g_string_free (place, FALSE);
}

void
ww_merge_add_clash (WwMerge *merge, const char *place)
{
  g_return_if_fail (merge != NULL && place != NULL);

  GPtrArray *places = merge->places;

  merge->counts.clashes++;
  if (places != NULL && (places->len == 0 || !g_str_equal (places->pdata[places->len - 1], place)))
    g_ptr_array_add (places, g_strdup (place));
}

/* Whether @value is the one that was opened, or one that we have written since. */
static gboolean
is_known (const WwJsonVersions *versions, const WwJson *value)
{
  return ww_json_equal (value, &versions->base) ||
         (versions->earlier.node != NULL && ww_json_equal (value, &versions->earlier));
}

static const WwJson *
choose (const WwJsonVersions *versions, WwMerge *merge)
{
  const WwJson *ours = &versions->ours, *theirs = &versions->theirs;

  if (theirs->node == NULL && merge->restores) {
    const WwJson *last = versions->earlier.file != NULL ? &versions->earlier : &versions->base;

    merge->counts.restored += ours->node != NULL && last->node != NULL;
    return ours;
  }
  if (ww_json_equal (theirs, ours))
    return theirs;
  if (is_known (versions, theirs))
    return ours;
  if (is_known (versions, ours)) {
    merge->counts.kept++;
    return theirs;
  }

  g_autofree char *place = describe_place (ours->node != NULL ? ours : theirs);

  ww_merge_add_clash (merge, place);
  return merge->theirs_win ? theirs : ours;
}

/* The members that one side has given another key, while the other side changed them. */
typedef struct {
  const WwJsonVersions *object;
  GHashTable *old_keys; /* by their new ones */
  GHashTable *moved;    /* the old ones */
} Members;

static gboolean
are_alike (const WwJson *a, const WwJson *b)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (a);
  guint same = 0;

  for (guint i = 0; i < keys->len; i++)
    same += ww_json_equal (WW_AT (a, keys->pdata[i]), WW_AT (b, keys->pdata[i]));
  return same > 0 && 3 * same >= keys->len;
}

/* A renamed member comes straight after the same member as before, or first. */
static void
find_renamed (const Members *members, const WwJson *renaming, const WwJson *other)
{
  const WwJson *base = &members->object->base;
  g_autoptr (GPtrArray) before = ww_json_list_keys (base), now = ww_json_list_keys (renaming);
  guint i = 0, k = 0;

  while (i < before->len && k < now->len) {
    const char *old = before->pdata[i], *new = now->pdata[k];
    gboolean is_gone = WW_AT (renaming, old)->node == NULL,
             is_new = WW_AT (base, new)->node == NULL;

    if (is_gone && is_new && WW_AT (other, new)->node == NULL &&
        ww_json_is_object (WW_AT (other, old)) &&
        !ww_json_equal (WW_AT (other, old), WW_AT (base, old)) &&
        are_alike (WW_AT (base, old), WW_AT (renaming, new))) {
      g_hash_table_insert (members->old_keys, g_strdup (new), g_strdup (old));
      g_hash_table_add (members->moved, g_strdup (old));
    }
    i += is_gone || !is_new;
    k += is_new || !is_gone;
  }
}

static void
merge_member (const Members *members, const char *key, WwMerge *merge, WwJsonWriter *writer)
{
  const WwJsonVersions *object = members->object;
  const char *renamed = g_hash_table_lookup (members->old_keys, key),
             *old = renamed != NULL ? renamed : key;
  WwJsonVersions member = {
    .base = ww_json_member (&object->base, old),
    .earlier = ww_json_member (&object->earlier, key),
    .ours = ww_json_member (&object->ours, WW_AT (&object->ours, key)->node != NULL ? key : old),
    .theirs =
        ww_json_member (&object->theirs, WW_AT (&object->theirs, key)->node != NULL ? key : old)
  };

  if (!g_hash_table_contains (members->moved, key))
    merge_value (&member, key, merge, writer);
}

/* A member that only they have goes after the one that it follows in their file. */
static void
merge_their_members (const Members *members, const GPtrArray *keys, guint first, WwMerge *merge,
                     WwJsonWriter *writer)
{
  for (guint i = first;
       i < keys->len && WW_AT (&members->object->ours, keys->pdata[i])->node == NULL; i++)
    merge_member (members, keys->pdata[i], merge, writer);
}

void
ww_json_merge (const WwJsonVersions *versions, WwMerge *merge, WwJsonWriter *writer)
{
  g_return_if_fail (versions != NULL && ww_json_is_object (&versions->ours));
  g_return_if_fail (merge != NULL && writer != NULL);

  g_autoptr (GPtrArray) ours = ww_json_list_keys (&versions->ours),
                        theirs = ww_json_list_keys (&versions->theirs);
  g_autoptr (GHashTable) successors = g_hash_table_new (g_str_hash, g_str_equal),
                         old_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                         moved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Members members = { versions, old_keys, moved };

  if (!merge->restores) {
    find_renamed (&members, &versions->ours, &versions->theirs);
    find_renamed (&members, &versions->theirs, &versions->ours);
  }
  for (guint i = 0; i < theirs->len; i++)
    g_hash_table_insert (successors, theirs->pdata[i], GUINT_TO_POINTER (i + 1));
  ww_json_begin_object (writer, WW_JSON_LINES);
  merge_their_members (&members, theirs, 0, merge, writer);
  for (guint i = 0; i < ours->len; i++) {
    guint next = GPOINTER_TO_UINT (g_hash_table_lookup (successors, ours->pdata[i]));

    merge_member (&members, ours->pdata[i], merge, writer);
    if (next > 0)
      merge_their_members (&members, theirs, next, merge, writer);
  }
  ww_json_end (writer);
}

/* There is nothing at WW_NONE. */
static WwJson
get_element (const WwJson *array, int index)
{
  return ww_json_element (array, index != WW_NONE ? index : G_MAXINT);
}

static void
merge_elements (const WwJsonVersions *arrays, int base, int ours, int theirs, WwMerge *merge,
                WwJsonWriter *writer)
{
  WwJsonVersions element = { .base = get_element (&arrays->base, base),
                             .ours = get_element (&arrays->ours, ours),
                             .theirs = get_element (&arrays->theirs, theirs) };

  merge_value (&element, NULL, merge, writer);
}

static int *
invert (const int *places, int count, int n_places)
{
  int *indices = g_new0 (int, n_places + 1);

  for (int place = 0; place < n_places; place++)
    indices[place] = WW_NONE;
  for (int i = 0; i < count; i++)
    if (places[i] != WW_NONE)
      indices[places[i]] = i;
  return indices;
}

/* Both may have added the same record. If it has a number for an id, that may only be because each
 * took the next free number; so those are two records unless they are alike in everything. */
static gboolean
is_added_by_both (const WwJson *ours, const WwJson *theirs)
{
  const char *key = ww_json_exists (WW_AT (ours, "id")) ? "id" : "name";

  return ww_json_equal (ours, theirs) || (ww_json_is_text (WW_AT (ours, key)) &&
                                          ww_json_equal (WW_AT (ours, key), WW_AT (theirs, key)));
}

/* Their order is kept, and what we added comes after the record that it follows in our version. */
static void
merge_records (const WwJsonVersions *versions, WwMerge *merge, WwJsonWriter *writer)
{
  int n_base = ww_json_count (&versions->base), n_ours = ww_json_count (&versions->ours),
      n_theirs = ww_json_count (&versions->theirs);
  g_autofree int *our_bases = ww_json_match_elements (&versions->base, &versions->ours),
                 *their_bases = ww_json_match_elements (&versions->base, &versions->theirs),
                 *ours_by_theirs = ww_json_match_elements (&versions->ours, &versions->theirs),
                 *ours_by_base = invert (our_bases, n_ours, n_base);

  for (int i = 0; i < n_theirs; i++) {
    int twin = ours_by_theirs[i];

    if (their_bases[i] != WW_NONE)
      ours_by_theirs[i] = ours_by_base[their_bases[i]];
    else if (twin != WW_NONE &&
             (our_bases[twin] != WW_NONE ||
              !is_added_by_both (WW_NTH (&versions->ours, twin), WW_NTH (&versions->theirs, i))))
      ours_by_theirs[i] = WW_NONE;
  }

  g_autofree int *theirs_by_ours = invert (ours_by_theirs, n_theirs, n_ours);

  for (int i = -1; i < n_theirs; i++) {
    int ours = i >= 0 ? ours_by_theirs[i] : WW_NONE;

    if (i >= 0)
      merge_elements (versions, their_bases[i], ours, i, merge, writer);
    for (int next = ours + 1;
         (i < 0 || ours != WW_NONE) && next < n_ours && theirs_by_ours[next] == WW_NONE; next++)
      merge_elements (versions, our_bases[next], next, WW_NONE, merge, writer);
  }
}

static gboolean
holds_records (const WwJson *array)
{
  for (int i = 0; i < ww_json_count (array); i++)
    if (!ww_json_is_object (WW_NTH (array, i)))
      return FALSE;
  return TRUE;
}

static gboolean
is_list_of_records (const WwJsonVersions *versions, const char *key, const WwMerge *merge)
{
  return key != NULL && (merge->indexed == NULL || !g_strv_contains (merge->indexed, key)) &&
         holds_records (&versions->base) && holds_records (&versions->ours) &&
         holds_records (&versions->theirs);
}

/* @key is NULL in an array. Nothing is written for a value that has been deleted. */
static void
merge_value (const WwJsonVersions *versions, const char *key, WwMerge *merge, WwJsonWriter *writer)
{
  int count = ww_json_count (&versions->base);
  gboolean are_objects =
      ww_json_is_object (&versions->ours) && ww_json_is_object (&versions->theirs);
  gboolean both_changed =
      ww_json_is_array (&versions->ours) && ww_json_is_array (&versions->theirs) &&
      !is_known (versions, &versions->ours) && !is_known (versions, &versions->theirs);
  gboolean is_list = both_changed && is_list_of_records (versions, key, merge);
  gboolean is_grid = both_changed && count > 0 && ww_json_count (&versions->ours) == count &&
                     ww_json_count (&versions->theirs) == count;
  const WwJson *chosen =
      are_objects || is_list || is_grid ? &versions->ours : choose (versions, merge);

  if (chosen->node == NULL)
    return;
  if (key != NULL)
    ww_json_write_key (writer, key);
  if (are_objects) {
    ww_json_merge (versions, merge, writer);
  } else if (is_list || is_grid) {
    ww_json_begin_array (writer, WW_JSON_LINES);
    if (is_list)
      merge_records (versions, merge, writer);
    for (int i = 0; !is_list && i < count; i++)
      merge_elements (versions, i, i, i, merge, writer);
    ww_json_end (writer);
  } else {
    ww_json_copy (chosen, writer, WW_JSON_LINES);
  }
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
