#include "formats/ww-patching.h"

typedef struct {
  const char *key;
  WwJsonWriter *value; /* or else */
  WwValueFunc func;
  gconstpointer data;
} Member;

struct WwPatching {
  WwJsonFile *file; /* if it is ours */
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

static WwJsonFile *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ww_json_file_parse (bytes, NULL, NULL);
}

WwPatching *
ww_patching_new_at (const WwJson *old)
{
  WwPatching *patching = g_new0 (WwPatching, 1);

  patching->old = *old;
  patching->kept_layout = WW_JSON_LINES;
  patching->is_new = old->node == NULL;
  patching->members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_array_set_clear_func (patching->members, member_clear);
  return patching;
}

WwPatching *
ww_patching_new (const char *imported)
{
  WwPatching *patching = ww_patching_new_at (&(WwJson){ 0 });

  patching->file = imported != NULL && *imported == '{' ? parse (imported) : NULL;
  patching->is_new = patching->file == NULL;
  if (patching->is_new)
    patching->file = parse ("{}");
  patching->old = ww_json_file_get_root (patching->file);
  patching->kept_layout = WW_JSON_INLINE;
  return patching;
}

void
ww_patching_free (WwPatching *patching)
{
  g_array_unref (patching->members);
  g_clear_pointer (&patching->file, ww_json_file_free);
  g_free (patching);
}

const WwJson *
ww_patching_get_old (const WwPatching *patching)
{
  return &patching->old;
}

WwJsonWriter *
ww_patching_replace (WwPatching *patching, const char *key)
{
  Member member = { .key = key, .value = ww_json_writer_new () };

  g_array_append_val (patching->members, member);
  return member.value;
}

void
ww_patching_set_text (WwPatching *patching, const char *key, const char *text)
{
  const char *old = ww_json_text (WW_AT (&patching->old, key), WW_OPTIONAL);

  if (text == NULL)
    text = "";
  if (patching->is_new || !g_str_equal (old != NULL ? old : "", text))
    ww_json_write_text (ww_patching_replace (patching, key), text);
}

void
ww_patching_set_int (WwPatching *patching, const char *key, int value)
{
  if (patching->is_new ||
      ww_json_int (WW_AT (&patching->old, key), WW_OPTIONAL, G_MININT, G_MAXINT, 0) != value)
    ww_json_write_int (ww_patching_replace (patching, key), value);
}

void
ww_patching_set_bool (WwPatching *patching, const char *key, gboolean value)
{
  if (patching->is_new || !ww_json_bool (WW_AT (&patching->old, key), WW_OPTIONAL, FALSE) != !value)
    ww_json_write_bool (ww_patching_replace (patching, key), value);
}

void
ww_patching_set_array (WwPatching *patching, const char *key, gboolean is_empty, WwValueFunc func,
                       gconstpointer data)
{
  Member member = { key, NULL, func, data };

  if (patching->is_new || !is_empty)
    g_array_append_val (patching->members, member);
}

static void
write_member (const Member *member, WwJsonWriter *writer)
{
  ww_json_write_key (writer, member->key);
  if (member->value != NULL)
    ww_json_write_raw (writer, member->value->text->str);
  else
    member->func (writer, member->data);
}

void
ww_patching_finish (const WwPatching *patching, WwJsonWriter *writer, WwJsonLayout layout)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&patching->old);
  const Member *members = (const Member *) patching->members->data;
  guint count = patching->members->len;

  ww_json_begin_object (writer, layout);
  for (guint k = 0; k < keys->len; k++) {
    guint i = 0;

    while (i < count && !g_str_equal (members[i].key, keys->pdata[k]))
      i++;
    if (i < count)
      write_member (&members[i], writer);
    else
      ww_json_copy (WW_AT (&patching->old, keys->pdata[k]),
                    ww_json_write_key (writer, keys->pdata[k]), patching->kept_layout);
  }
  for (guint i = 0; i < count; i++)
    if (!g_ptr_array_find_with_equal_func (keys, members[i].key, g_str_equal, NULL))
      write_member (&members[i], writer);
  ww_json_end (writer);
}
