#include "formats/json/ww-json-match.h"

#include "geometry/ww-mesh.h"

/* In the order in which they are tried. */
typedef enum {
  BY_CONTENT,
  BY_CONTENT_BUT_ID, /* Another program may have had to renumber it. */
  BY_ID,
  BY_NAME,
  N_WAYS,
} Way;

typedef struct {
  const WwJson *before, *now;
  int *matches;
  guint8 *taken;
} Matching;

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Programs write the members of a record in different orders. */
static char *
describe_record (const WwJson *record, gboolean with_id)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (record);
  GString *text = g_string_new (NULL);

  g_ptr_array_sort (keys, compare_keys);
  for (guint i = 0; i < keys->len; i++) {
    g_autofree char *value = ww_json_format (WW_AT (record, keys->pdata[i]));

    if (with_id || !g_str_equal (keys->pdata[i], "id"))
      g_string_append_printf (text, "%s:%s,", (const char *) keys->pdata[i], value);
  }
  return g_string_free (text, FALSE);
}

/* NULL if it cannot be known in that way. */
static char *
identify (const WwJson *element, Way way)
{
  WwJson member = ww_json_member (element, way == BY_ID ? "id" : "name");

  if (!ww_json_is_object (element))
    return way == BY_CONTENT ? ww_json_format (element) : NULL;
  if (way <= BY_CONTENT_BUT_ID)
    return describe_record (element, way == BY_CONTENT);
  /* Things with numbers for ids keep them for life, and many of them have one name. */
  if (way == BY_NAME && ww_json_is_number (WW_AT (element, "id")))
    return NULL;
  return ww_json_exists (&member) ? ww_json_format (&member) : NULL;
}

static void
pair (const Matching *ctx, int index, int place)
{
  ctx->matches[index] = place;
  ctx->taken[place] = TRUE;
}

static void
match_by (const Matching *ctx, Way way)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (int place = 0; place < ww_json_count (ctx->before); place++) {
    g_autofree char *key = ctx->taken[place] ? NULL : identify (WW_NTH (ctx->before, place), way);

    if (key != NULL && !g_hash_table_contains (waiting, key))
      g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
    if (key != NULL)
      g_queue_push_tail (g_hash_table_lookup (waiting, key), GINT_TO_POINTER (place));
  }
  for (int i = 0; i < ww_json_count (ctx->now); i++) {
    g_autofree char *key = ctx->matches[i] == WW_NONE ? identify (WW_NTH (ctx->now, i), way) : NULL;
    GQueue *places = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;

    if (places != NULL && !g_queue_is_empty (places))
      pair (ctx, i, GPOINTER_TO_INT (g_queue_pop_head (places)));
  }
}

/* Two records are similar if at least half of their members are the same. */
static gboolean
are_similar (const WwJson *a, const WwJson *b)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (a);
  guint same = 0;

  if (!ww_json_is_object (a) || !ww_json_is_object (b))
    return ww_json_is_object (a) == ww_json_is_object (b);
  if (ww_json_is_number (WW_AT (a, "id")) && ww_json_is_number (WW_AT (b, "id")))
    return FALSE;
  for (guint i = 0; i < keys->len; i++)
    same += ww_json_equal (WW_AT (a, keys->pdata[i]), WW_AT (b, keys->pdata[i]));
  return 2 * same >= keys->len;
}

int *
ww_json_match_elements (const WwJson *before, const WwJson *now)
{
  g_return_val_if_fail (before != NULL && now != NULL, NULL);

  int n_before = ww_json_count (before), n_now = ww_json_count (now);
  g_autofree guint8 *taken = g_new0 (guint8, n_before + 1);
  Matching ctx = {
    .before = before, .now = now, .matches = g_new0 (int, n_now + 1), .taken = taken
  };

  for (int i = 0; i < n_now; i++)
    ctx.matches[i] = WW_NONE;
  for (Way way = 0; way < N_WAYS; way++)
    match_by (&ctx, way);

  /* What is left has been changed, if something similar was in the same place. */
  for (int i = 0, next = 0; i < n_now; i++) {
    if (ctx.matches[i] == WW_NONE && next < n_before && !taken[next] &&
        are_similar (WW_NTH (before, next), WW_NTH (now, i)))
      pair (&ctx, i, next);
    if (ctx.matches[i] != WW_NONE)
      next = ctx.matches[i] + 1;
  }
  return ctx.matches;
}
