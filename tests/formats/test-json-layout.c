/* Rewriting and merging JSON, with random values in random layouts. */
#include "base/ww-random.h"
#include "formats/json/ww-json-merge.h"
#include "formats/json/ww-json-rewrite.h"
#include "formats/json/ww-json-writer.h"
#include "ww-test.h"

#define ROUNDS 2000

/* With the same @shape, two texts differ only where @noise has them differ. */
typedef struct {
  WwRandom shape, noise;
  int changes; /* of a hundred values */
  GString *text;
} Making;

static void
add_space (Making *ctx)
{
  static const char *const spaces[] = { "", "", " ", "\n  ", "\r\n\t" };

  g_string_append (ctx->text, spaces[ww_random_index (&ctx->shape, G_N_ELEMENTS (spaces))]);
}

static void
add_value (Making *ctx, int depth)
{
  static const char *const scalars[] = { "0",    "1.50",       "-3e2",        "true",
                                         "null", "\"a\\\"]\"", "\"\\u00e9\"", "\"é,\"" };
  int kind = depth == 0 ? 0 : ww_random_index (&ctx->shape, depth > 3 ? 1 : 4) + 2 * (depth > 3);
  int count = ww_random_index (&ctx->shape, 5), scalar = ww_random_index (&ctx->shape, 8);
  gboolean has_members = FALSE;

  if (kind >= 2) {
    g_string_append (ctx->text,
                     scalars[(scalar + (ww_random_index (&ctx->noise, 100) < ctx->changes)) % 8]);
    return;
  }
  g_string_append_c (ctx->text, "{["[kind]);
  for (int i = 0; i < count; i++) {
    gsize start = ctx->text->len;

    if (has_members)
      g_string_append_c (ctx->text, ',');
    add_space (ctx);
    if (kind == 0)
      g_string_append_printf (ctx->text, "\"k%d\":", i);
    add_value (ctx, depth + 1);
    if (ww_random_index (&ctx->noise, 100) < ctx->changes)
      g_string_truncate (ctx->text, start);
    else
      has_members = TRUE;
  }
  add_space (ctx);
  g_string_append_c (ctx->text, "}]"[kind]);
}

static char *
make_text (int round, const char *noise, int changes)
{
  g_autofree char *seed = g_strdup_printf ("%d", round);
  Making ctx = { ww_random_new (seed, "shape"), ww_random_new (seed, noise), changes,
                 g_string_new (NULL) };

  add_value (&ctx, 0);
  return g_string_free (ctx.text, FALSE);
}

static void
assert_holds (const char *text, const WwJson *value)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (text);
  WwJson root = ww_json_file_get_root (file);

  if (!ww_json_equal (&root, value))
    g_error ("%s does not hold %s", text, ww_json_format (value));
}

static void
test_rewrite (void)
{
  int rewritten = 0;

  for (int round = 0; round < ROUNDS; round++) {
    g_autofree char *old = make_text (round, "old", 15), *new = make_text (round, "new", 15);
    g_autoptr (WwJsonFile) old_file = ww_json_file_parse_text (old),
                           new_file = ww_json_file_parse_text (new);
    WwJson before = ww_json_file_get_root (old_file), after = ww_json_file_get_root (new_file);
    g_autofree char *same = ww_json_rewrite (old, &before),
                    *changed = ww_json_rewrite (old, &after);

    if (changed == NULL)
      continue;
    g_assert_cmpstr (same, ==, old);
    assert_holds (changed, &after);
    rewritten++;
  }
  g_assert_cmpint (rewritten, >, ROUNDS / 2);
}

static void
assert_merges_to (const WwJson *base, const WwJson *ours, const WwJson *theirs,
                  const WwJson *expected)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  WwMerge merge = { 0 };

  ww_json_merge (&(WwJsonVersions){ *base, *base, *ours, *theirs }, &merge, writer);
  assert_holds (writer->text->str, expected);
  g_assert_cmpint (merge.counts.clashes, ==, 0);
}

/* What only one side changed, or both alike, is what comes out. */
static void
test_merge (void)
{
  for (int round = 0; round < ROUNDS; round++) {
    g_autofree char *old = make_text (round, "old", 15), *new = make_text (round, "new", 15);
    g_autoptr (WwJsonFile) old_file = ww_json_file_parse_text (old),
                           new_file = ww_json_file_parse_text (new);
    WwJson base = ww_json_file_get_root (old_file), changed = ww_json_file_get_root (new_file);

    assert_merges_to (&base, &changed, &base, &changed);
    assert_merges_to (&base, &base, &changed, &changed);
    assert_merges_to (&base, &changed, &changed, &changed);
  }
}

static void
test_like_its_neighbors (void)
{
  static const char *const cases[][3] = {
    { "{\r\n\t\"a\" : 1.50\r\n}", "{\"a\":1.5,\"b\":2}",
      "{\r\n\t\"a\" : 1.50,\r\n\t\"b\" : 2\r\n}" },
    { "{\"l\": [\n  {\"x\": 1, \"y\": [1,2]}\n]}",
      "{\"l\":[{\"x\":1,\"y\":[1,2]},{\"x\":2,\"y\":[3,4]}]}",
      "{\"l\": [\n  {\"x\": 1, \"y\": [1,2]},\n  {\"x\": 2, \"y\": [3,4]}\n]}" },
    { "{\"b\": \"\\u00e9\", \"a\": 1}", "{\"a\":2,\"b\":\"é\"}", "{\"b\": \"\\u00e9\", \"a\": 2}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WwJsonFile) file = ww_json_file_parse_text (cases[i][1]);
    WwJson value = ww_json_file_get_root (file);
    g_autofree char *text = ww_json_rewrite (cases[i][0], &value);

    g_assert_cmpstr (text, ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/json-layout/a-rewritten-text-holds-the-value", test_rewrite);
  g_test_add_func ("/json-layout/one-sided-merges", test_merge);
  g_test_add_func ("/json-layout/new-is-like-its-neighbors", test_like_its_neighbors);
  return ww_test_run ();
}
