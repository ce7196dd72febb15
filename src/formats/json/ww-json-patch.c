#include "formats/json/ww-json-patch.h"

typedef struct {
  const char *key;
  WwJsonWriter *value; /* or else */
  WwValueFunc func;    /* or neither, to remove it */
  gconstpointer data;
} Member;

struct WwJsonPatch {
  WwJsonFile *file; /* if it is ours */
  WwJsonFile *set;  /* holds the keys of ww_json_patch_set_members() */
  WwJson old;
  WwJsonLayout kept_layout;
  gboolean is_new;
  GArray *members;
};

static void
member_clear (gpointer member)
{
  g_clear_pointer (&((Member *) member)->value, ww_json_writer_free);
}

WwJsonPatch *
ww_json_patch_new_at (const WwJson *old)
{
  WwJsonPatch *patch = g_new0 (WwJsonPatch, 1);

  patch->old = *old;
  patch->kept_layout = WW_JSON_LINES;
  patch->is_new = old->node == NULL;
  patch->members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_array_set_clear_func (patch->members, member_clear);
  return patch;
}

WwJsonPatch *
ww_json_patch_new (const char *imported)
{
  WwJsonPatch *patch = ww_json_patch_new_at (&(WwJson){ 0 });

  patch->is_new = imported == NULL || *imported != '{';
  patch->file = ww_json_file_parse_text (patch->is_new ? NULL : imported);
  patch->old = ww_json_file_get_root (patch->file);
  patch->kept_layout = WW_JSON_INLINE;
  return patch;
}

void
ww_json_patch_free (WwJsonPatch *patch)
{
  g_array_unref (patch->members);
  g_clear_pointer (&patch->file, ww_json_file_free);
  g_clear_pointer (&patch->set, ww_json_file_free);
  g_free (patch);
}

const WwJson *
ww_json_patch_get_old (const WwJsonPatch *patch)
{
  return &patch->old;
}

WwJsonWriter *
ww_json_patch_replace (WwJsonPatch *patch, const char *key)
{
  Member member = { .key = key, .value = ww_json_writer_new () };

  g_array_append_val (patch->members, member);
  return member.value;
}

void
ww_json_patch_set_text (WwJsonPatch *patch, const char *key, const char *text)
{
  const char *old = ww_json_text (WW_AT (&patch->old, key), WW_OPTIONAL);

  if (text == NULL)
    text = "";
  if (patch->is_new || !g_str_equal (old != NULL ? old : "", text))
    ww_json_write_text (ww_json_patch_replace (patch, key), text);
}

void
ww_json_patch_set_int (WwJsonPatch *patch, const char *key, int value)
{
  if (patch->is_new ||
      ww_json_int (WW_AT (&patch->old, key), WW_OPTIONAL, G_MININT, G_MAXINT, 0) != value)
    ww_json_write_int (ww_json_patch_replace (patch, key), value);
}

void
ww_json_patch_set_bool (WwJsonPatch *patch, const char *key, gboolean value)
{
  if (patch->is_new || !ww_json_bool (WW_AT (&patch->old, key), WW_OPTIONAL, FALSE) != !value)
    ww_json_write_bool (ww_json_patch_replace (patch, key), value);
}

void
ww_json_patch_set_array (WwJsonPatch *patch, const char *key, gboolean is_empty, WwValueFunc func,
                         gconstpointer data)
{
  Member member = { .key = key, .value = NULL, .func = func, .data = data };

  if (patch->is_new || !is_empty)
    g_array_append_val (patch->members, member);
}

void
ww_json_patch_remove (WwJsonPatch *patch, const char *key)
{
  g_array_append_val (patch->members, ((Member){ .key = key }));
}

void
ww_json_patch_set_members (WwJsonPatch *patch, const char *object, const char *const *but)
{
  g_return_if_fail (patch->set == NULL);

  WwJson root = ww_json_file_get_root (patch->set = ww_json_file_parse_text (object));
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&root);

  for (guint i = 0; i < keys->len; i++)
    if (!g_strv_contains (but, keys->pdata[i]))
      ww_json_copy (WW_AT (&root, keys->pdata[i]), ww_json_patch_replace (patch, keys->pdata[i]),
                    WW_JSON_INLINE);
}

static void
write_member (const Member *member, WwJsonWriter *writer)
{
  if (member->value == NULL && member->func == NULL)
    return;
  ww_json_write_key (writer, member->key);
  if (member->value != NULL)
    ww_json_write_raw (writer, member->value->text->str);
  else
    member->func (writer, member->data);
}

void
ww_json_patch_finish (const WwJsonPatch *patch, WwJsonWriter *writer, WwJsonLayout layout)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&patch->old);
  const Member *members = (const Member *) patch->members->data;
  guint count = patch->members->len;

  ww_json_begin_object (writer, layout);
  for (guint k = 0; k < keys->len; k++) {
    guint i = 0;

    while (i < count && !g_str_equal (members[i].key, keys->pdata[k]))
      i++;
    if (i < count)
      write_member (&members[i], writer);
    else
      ww_json_copy (WW_AT (&patch->old, keys->pdata[k]), ww_json_write_key (writer, keys->pdata[k]),
                    patch->kept_layout);
  }
  for (guint i = 0; i < count; i++)
    if (!g_ptr_array_find_with_equal_func (keys, members[i].key, g_str_equal, NULL))
      write_member (&members[i], writer);
  ww_json_end (writer);
}
