#include "formats/json/ww-json-rewrite.h"

#include "formats/json/ww-json-match.h"
#include "geometry/ww-mesh.h"

/* A value of the old text. It has no span if there is no such value. */
typedef struct {
  const WwJsonSpan *span;
  WwJson json;
} Old;

typedef struct {
  const char *text;
  const WwJsonSpan *spans;
  Old root;
  GHashTable *models; /* for each key, the first object or array of that name that is not empty */
  GString *out;
} Rewriting;

/* The white space within an object or an array. */
typedef struct {
  char *first, *between, *last, *colon;
} Gaps;

static void
gaps_clear (Gaps *gaps)
{
  g_free (gaps->first);
  g_free (gaps->between);
  g_free (gaps->last);
  g_free (gaps->colon);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Gaps, gaps_clear)

static void write_value (const Rewriting *ctx, const WwJson *value, const Old *old,
                         const Old *model, const Old *around);

static gboolean
is_filled (const Rewriting *ctx, const Old *old)
{
  return old != NULL && old->span != NULL && ctx->spans + old->span->next > old->span + 1;
}

/* Returns an array of Old. It is empty for an object that has a key twice. */
static GArray *
list_children (const Rewriting *ctx, const Old *old)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (Old));

  if (!is_filled (ctx, old))
    return children;

  g_autoptr (GPtrArray) keys = ww_json_list_keys (&old->json);

  for (const WwJsonSpan *span = old->span + 1; span < ctx->spans + old->span->next;
       span = ctx->spans + span->next) {
    Old child = { .span = span, .json = ww_json_element (&old->json, (int) children->len) };

    if (ww_json_is_object (&old->json) && children->len == keys->len)
      return g_array_set_size (children, 0);
    if (ww_json_is_object (&old->json))
      child.json = ww_json_member (&old->json, keys->pdata[children->len]);
    child.json.parent = NULL;
    g_array_append_val (children, child);
  }
  return children;
}

static void
find_models (const Rewriting *ctx, const Old *old)
{
  g_autoptr (GArray) children = list_children (ctx, old);

  for (guint i = 0; i < children->len; i++) {
    const Old *child = &g_array_index (children, Old, i);

    if (!is_filled (ctx, child))
      continue;
    if (child->json.key != NULL && !g_hash_table_contains (ctx->models, child->json.key))
      g_hash_table_insert (ctx->models, (gpointer) child->json.key,
                           g_memdup2 (child, sizeof *child));
    find_models (ctx, child);
  }
}

static void
copy (const Rewriting *ctx, guint32 from, guint32 to)
{
  g_string_append_len (ctx->out, ctx->text + from, to - from);
}

/* The indentation of the line that @at is in. In a text without lines, that must not take long. */
static char *
dup_indentation (const char *text, gsize at)
{
  gsize start = at;

  while (start > 0 && at - start < 1000 && text[start - 1] != '\n')
    start--;
  if (start > 0 && text[start - 1] != '\n')
    return g_strdup ("");
  return g_strndup (text + start, MIN (strspn (text + start, " \t"), at - start));
}

/* The old gap from @from to @to without its comments. If it breaks the line, it is moved from the
 * indentation @then to @now. */
static char *
adapt_gap (const Rewriting *ctx, guint32 from, guint32 to, const char *then, const char *now)
{
  guint32 start = to;

  while (start > from && (ctx->text[start - 1] == ' ' || ctx->text[start - 1] == '\t'))
    start--;
  if (start == from || ctx->text[start - 1] != '\n')
    return g_strndup (ctx->text + start, to - start);

  guint32 deeper = MIN (start + (guint32) strlen (then), to);

  return g_strdup_printf ("%s%s%.*s",
                          start - from > 1 && ctx->text[start - 2] == '\r' ? "\r\n" : "\n", now,
                          (int) (to - deeper), ctx->text + deeper);
}

/* The gaps of @model, for a value that begins at the end of what has been written. */
static Gaps
find_gaps (const Rewriting *ctx, const Old *model)
{
  const WwJsonSpan *first = model->span + 1, *last = first, *end = ctx->spans + model->span->next;
  const WwJsonSpan *second = ctx->spans + first->next, *keyed = first;
  g_autofree char *then = dup_indentation (ctx->text, model->span->start),
                  *now = dup_indentation (ctx->out->str, ctx->out->len);

  while (ctx->spans + last->next < end)
    last = ctx->spans + last->next;
  if (keyed->colon == keyed->start)
    keyed = model->span->colon < model->span->start ? model->span : ctx->root.span + 1;

  Gaps gaps = { .first = adapt_gap (ctx, first->lead, first->key, then, now),
                .last = adapt_gap (ctx, last->end, model->span->end - 1, then, now),
                .colon = g_strconcat (ctx->text[keyed->colon] == ' ' ? " :" : ":",
                                      ctx->text[keyed->start - 1] == ' ' ? " " : "", NULL) };

  if (second < end)
    gaps.between = adapt_gap (ctx, second->lead, second->key, then, now);
  else
    gaps.between =
        g_strdup (strchr (gaps.first, '\n') != NULL ? gaps.first : strchr (gaps.colon, ':') + 1);
  return gaps;
}

static gboolean
is_same_kind (const Rewriting *ctx, const Old *old, const WwJson *value)
{
  return is_filled (ctx, old) && ww_json_is_object (&old->json) == ww_json_is_object (value) &&
         ww_json_is_array (&old->json) == ww_json_is_array (value);
}

/* A member of the new value. */
typedef struct {
  WwJson json;
  const Old *old; /* or NULL */
} Member;

static void
add_member (GArray *members, WwJson json, const Old *old)
{
  g_array_append_val (members, ((Member){ .json = json, .old = old }));
}

/* The old members keep their order, and each new one comes after the one that it follows now. */
static GArray *
list_members (const WwJson *value, const Old *old, const GArray *children)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (value);
  g_autoptr (GHashTable) successors = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *members = g_array_new (FALSE, FALSE, sizeof (Member));

  for (guint i = 0; i < keys->len; i++)
    g_hash_table_insert (successors, keys->pdata[i], GUINT_TO_POINTER (i + 1));
  for (int i = -1; i < (int) children->len; i++) {
    const Old *child = i >= 0 ? &g_array_index (children, Old, i) : NULL;
    guint next =
        child != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (successors, child->json.key)) : 0;

    if (child != NULL && next == 0)
      continue;
    if (child != NULL)
      add_member (members, ww_json_member (value, child->json.key), child);
    for (; next < keys->len &&
           (children->len == 0 || WW_AT (&old->json, keys->pdata[next])->node == NULL);
         next++)
      add_member (members, ww_json_member (value, keys->pdata[next]), NULL);
  }
  return members;
}

/* The rows and cells of a grid stay in their places, even where some are alike. */
static GArray *
list_elements (const WwJson *value, const Old *old, const GArray *children)
{
  GArray *members = g_array_new (FALSE, FALSE, sizeof (Member));
  int count = ww_json_count (value);
  gboolean in_place =
      children->len == 0 || (int) children->len == count || ww_json_is_number (WW_NTH (value, 0));
  g_autofree int *places = in_place ? NULL : ww_json_match_elements (&old->json, value);

  for (int i = 0; i < count; i++) {
    int place = places != NULL ? places[i] : i;

    add_member (members, ww_json_element (value, i),
                place != WW_NONE && place < (int) children->len
                    ? &g_array_index (children, Old, place)
                    : NULL);
  }
  return members;
}

/* Of the @siblings of a model, the one that a new @value is to look like. */
static const Old *
find_model (const Rewriting *ctx, const WwJson *value, const GArray *siblings, gboolean are_records)
{
  for (guint i = siblings->len; i > 0; i--) {
    const Old *sibling = &g_array_index (siblings, Old, i - 1);

    if ((are_records || g_strcmp0 (sibling->json.key, value->key) == 0) &&
        is_same_kind (ctx, sibling, value))
      return sibling;
  }
  return NULL;
}

static void
write_scalar (const Rewriting *ctx, const WwJson *value)
{
  g_autofree char *text = ww_json_format (value);

  g_string_append (ctx->out, text);
}

static void
write_key (const Rewriting *ctx, const Member *member, const Gaps *gaps)
{
  if (member->old != NULL) {
    copy (ctx, member->old->span->key, member->old->span->start);
  } else if (member->json.key != NULL) {
    g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

    ww_json_write_text (writer, member->json.key);
    g_string_append (ctx->out, writer->text->str);
    g_string_append (ctx->out, gaps->colon);
  }
}

/* An old member keeps what stands before it, which may be a comment, unless it has become the first
 * or has ceased to be. */
static void
write_gap (const Rewriting *ctx, const GArray *members, guint index, const Old *parent,
           const Gaps *gaps)
{
  const Old *old = g_array_index (members, Member, index).old;
  const Old *before = index > 0 ? g_array_index (members, Member, index - 1).old : NULL;

  if (old != NULL && before != NULL && ctx->spans + before->span->next == old->span) {
    copy (ctx, before->span->end, old->span->key);
    return;
  }
  g_string_append (ctx->out, index > 0 ? "," : "");
  if (old != NULL &&
      ((old->span == parent->span + 1) == (index == 0) ||
       memchr (ctx->text + old->span->lead, '/', old->span->key - old->span->lead) != NULL))
    copy (ctx, old->span->lead, old->span->key);
  else
    g_string_append (ctx->out, index > 0 ? gaps->between : gaps->first);
}

/* It takes its gaps from @style, and the looks of new members from those of @model. */
static void
write_container (const Rewriting *ctx, const WwJson *value, const Old *old, const Old *model,
                 const Old *style)
{
  gboolean is_object = ww_json_is_object (value);
  g_autoptr (GArray) children = list_children (ctx, old), siblings = list_children (ctx, model);
  g_autoptr (GArray) members =
      is_object ? list_members (value, old, children) : list_elements (value, old, children);
  g_auto (Gaps) gaps = find_gaps (ctx, style);

  g_string_append_c (ctx->out, is_object ? '{' : '[');
  for (guint i = 0; i < members->len; i++) {
    const Member *member = &g_array_index (members, Member, i);
    const Old *like = NULL;

    write_gap (ctx, members, i, old, &gaps);
    write_key (ctx, member, &gaps);
    if (!is_same_kind (ctx, member->old, &member->json) &&
        (ww_json_is_object (&member->json) || ww_json_is_array (&member->json))) {
      like = find_model (ctx, &member->json, siblings, FALSE);
      if (like == NULL && is_object &&
          is_same_kind (ctx, g_hash_table_lookup (ctx->models, member->json.key), &member->json))
        like = g_hash_table_lookup (ctx->models, member->json.key);
      if (like == NULL && ww_json_is_object (&member->json))
        like = find_model (ctx, &member->json, siblings, TRUE);
    }
    write_value (ctx, &member->json, member->old, like, style);
  }
  if (members->len > 0 && children->len > 0)
    copy (ctx, g_array_index (children, Old, children->len - 1).span->end, old->span->end - 1);
  else if (members->len > 0)
    g_string_append (ctx->out, gaps.last);
  g_string_append_c (ctx->out, is_object ? '}' : ']');
}

/* @old is what it was, and @model what it is to look like otherwise; either may be NULL. Without
 * both, it is laid out like @around. */
static void
write_value (const Rewriting *ctx, const WwJson *value, const Old *old, const Old *model,
             const Old *around)
{
  if (old != NULL && ww_json_equal (&old->json, value))
    copy (ctx, old->span->start, old->span->end);
  else if (!ww_json_is_object (value) && !ww_json_is_array (value))
    write_scalar (ctx, value);
  else if (is_same_kind (ctx, old, value))
    write_container (ctx, value, old, old, old);
  else
    write_container (ctx, value, NULL, model, model != NULL ? model : around);
}

char *
ww_json_rewrite (const char *old, const WwJson *value)
{
  g_return_val_if_fail (old != NULL && value != NULL, NULL);

  g_autoptr (GArray) spans = ww_json_list_spans (old, strlen (old));

  if (spans == NULL || spans->len == 1)
    return NULL;

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (old);
  g_autoptr (GHashTable) models = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Rewriting ctx = { .text = old,
                    .spans = (const WwJsonSpan *) spans->data,
                    .root = { .span = (const WwJsonSpan *) spans->data,
                              .json = ww_json_file_get_root (file) },
                    .models = models,
                    .out = g_string_new (NULL) };

  find_models (&ctx, &ctx.root);
  copy (&ctx, 0, ctx.root.span->start);
  write_value (&ctx, value, &ctx.root, NULL, &ctx.root);
  g_string_append (ctx.out, old + ctx.root.span->end);
  return g_string_free (ctx.out, FALSE);
}
