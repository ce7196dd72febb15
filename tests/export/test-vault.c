/* The vault for Obsidian. */
#include <glib/gstdio.h>

#include "base/ww-files.h"
#include "edit/ww-commands.h"
#include "ww-pictures.h"

static const WwExportOptions options = { .format = WW_EXPORT_OBSIDIAN };

/* A strip of blank ground is quick to draw. */
static WwMap *
make_map (const char *const *names)
{
  WwMap *map = ww_map_new ();

  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->height = 100;
  for (int i = 0; names[i] != NULL; i++)
    ww_test_rename (
        map, WW_TABLE_LOCATIONS,
        ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 100.f * (float) (i + 1), 30 }),
        names[i]);
  return map;
}

static void
describe (WwMap *map, int id, const char *description)
{
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id))->description,
               description);
}

static void
edit_note (const char *path, const char *from, const char *to)
{
  g_autofree char *old = ww_test_read (path);
  g_autoptr (GString) text = g_string_new (old);

  g_assert_cmpint (g_string_replace (text, from, to, 1), ==, 1);
  ww_test_write (path, text->str);
}

/* From the name of each file, without ".md" and in lower case, to its text. */
static GHashTable *
read_vault (const char *vault)
{
  g_autoptr (GPtrArray) folders = ww_folder_list (vault);
  GHashTable *notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *folder = g_build_filename (vault, folders->pdata[i], NULL);
    g_autoptr (GPtrArray) names = ww_folder_list (folder);

    for (guint k = 0; k < names->len; k++) {
      const char *name = names->pdata[k];
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_note = g_str_has_suffix (name, ".md");

      g_assert_null (strpbrk (name, "\\:*?\"<>|#^[]"));
      g_assert_true (g_hash_table_insert (
          notes, g_utf8_strdown (name, (gssize) strlen (name) - (is_note ? 3 : 0)),
          is_note ? ww_test_read (path) : g_strdup ("")));
    }
  }
  return notes;
}

/* Returns how many there are. */
static int
assert_links_resolve (GHashTable *notes)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\[\\[(?!0, 0)([^]|]+)", 0, 0, NULL);
  g_autoptr (GList) texts = g_hash_table_get_values (notes);
  int count = 0;

  for (const GList *text = texts; text != NULL; text = text->next) {
    g_autoptr (GMatchInfo) match = NULL;

    for (g_regex_match (regex, text->data, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL), count++) {
      g_autofree char *link = g_match_info_fetch (match, 1), *name = g_utf8_strdown (link, -1);

      if (!g_hash_table_contains (notes, name))
        g_error ("No note is called “%s”", link);
    }
  }
  return count;
}

static void
test_world (void)
{
  g_autoptr (WwMap) map = ww_test_world ("vault", WW_PRESET_BALANCED, 3000);
  const WwArea *nation = ww_table_at (map->nations, 0);
  const WwLocation *capital = ww_table_find (map->locations, nation->capital);
  g_autofree char *path = g_strdup_printf ("world/Settlements/%s.md", capital->entity.name),
                  *property = g_strdup_printf ("\nnation: \"[[%s]]\"\n", nation->entity.name);

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_test_export (map, &options, "world");

  g_autoptr (GHashTable) notes = read_vault ("world");
  g_autoptr (GPtrArray) provinces = ww_folder_list ("world/Provinces"),
                        hexes = ww_folder_list ("world/Hexes");
  g_autofree char *note = ww_test_read (path);

  g_assert_cmpint (assert_links_resolve (notes), >, 10L * ww_table_count (map->locations));
  g_assert_cmpuint (provinces->len, ==, ww_table_count (map->provinces));
  g_assert_cmpuint (hexes->len, >, 100);
  ww_assert_contains (note, property);
  ww_assert_contains (note, "\ncell: \"[[Hex ");
  ww_assert_contains (g_hash_table_lookup (notes, "vault"), "bounds: [[0, 0], [1000, 1600]]\n");
}

static void
test_awkward_names (void)
{
  g_autoptr (WwMap) map = make_map ((const char *[]){ "Ash", "ASH", "Ash", "A/sh?", "...", "con",
                                                      "Salt, Old", WW_AWKWARD, NULL });

  describe (map, 0, "[[Nowhere]] #tag\n%% worldwright:end %%");
  ww_test_export (map, &options, "awkward");

  g_autoptr (GHashTable) notes = read_vault ("awkward");
  g_autoptr (GPtrArray) names = ww_folder_list ("awkward/Settlements");
  g_autofree char *first = ww_test_read ("awkward/Settlements/Ash.md");

  g_assert_cmpuint (names->len, ==, 8);
  assert_links_resolve (notes);
  ww_assert_contains (g_hash_table_lookup (notes, "a sh"), "aliases:\n  - \"A/sh?\"");
  ww_assert_contains (g_hash_table_lookup (notes, "untitled"),
                      "\nmarker: default,70,700,[[Salt Old]]\n");
  ww_test_export (map, &options, "awkward");

  g_autofree char *second = ww_test_read ("awkward/Settlements/Ash.md");

  g_assert_cmpstr (second, ==, first);
}

static void
test_keeps_what_was_written (void)
{
  g_autoptr (WwMap) map = make_map ((const char *[]){ "Ash", "Birch", "Cedar", "Dell", NULL });

  describe (map, 0, "Old words.\nMore old words.");
  ww_test_export (map, &options, "kept");
  edit_note ("kept/Settlements/Ash.md", "kind: \"Town\"\n", "kind: Town\ntags:\n  - visited\n");
  edit_note ("kept/Settlements/Ash.md", "type: \"settlement\"", "type: home");
  edit_note ("kept/Settlements/Ash.md", "More old words.", "More old words, and mine.");
  edit_note ("kept/Settlements/Ash.md", "%% worldwright:begin", "Above.\n%% worldwright:begin");
  edit_note ("kept/Settlements/Ash.md", "end %%\n", "end %%\nBelow.\n\n\nFar below.");
  edit_note ("kept/Settlements/Birch.md", "end %%\n", "end %%\nThe party burned it.\n");
  ww_test_write ("kept/Settlements/Elm.md", "Mine from before.\n");
  ww_test_write ("kept/Settlements/Fir.md", "Not about Dell.\n");

  describe (map, 0, "New words.");
  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0))->kind = WW_LOCATION_CITY;
  ww_test_rename (map, WW_TABLE_LOCATIONS, 0, "Ashford");
  ww_test_rename (map, WW_TABLE_LOCATIONS, 3, "Fir");
  ww_edit_remove (map, WW_TABLE_LOCATIONS, 1);
  ww_edit_remove (map, WW_TABLE_LOCATIONS, 2);
  ww_test_rename (map, WW_TABLE_LOCATIONS,
                  ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 900, 50 }), "Elm");
  for (int turn = 0; turn < 2; turn++) {
    ww_test_export (map, &options, "kept");

    g_autoptr (GHashTable) notes = read_vault ("kept");
    const char *ash = g_hash_table_lookup (notes, "ashford");

    assert_links_resolve (notes);
    ww_assert_contains (ash, "kind: \"City\"\n");
    ww_assert_contains (
        ash, "type: home\ntags:\n  - visited\n---\nAbove.\n%% worldwright:begin %%\nNew words.\n");
    g_assert_true (
        g_str_has_suffix (ash, "end %%\n\nMore old words, and mine.\nBelow.\n\n\nFar below."));
    g_assert_null (strstr (ash, "Old words."));
    g_assert_cmpstr (g_hash_table_lookup (notes, "birch"), ==, "The party burned it.\n");
    g_assert_cmpstr (g_hash_table_lookup (notes, "fir"), ==, "Not about Dell.\n");
    ww_assert_contains (g_hash_table_lookup (notes, "elm"), "end %%\nMine from before.\n");
    g_assert_false (g_hash_table_contains (notes, "ash") || g_hash_table_contains (notes, "cedar"));
  }

  /* Without its ledger, nothing can be told from the user's. */
  g_assert_no_errno (g_unlink ("kept/.worldwright.json"));
  describe (map, 0, "Newer words.");
  ww_test_export (map, &options, "kept");

  g_autofree char *ash = ww_test_read ("kept/Settlements/Ashford.md");

  ww_assert_contains (ash, "end %%\n\nNew words.\n");
}

static void
test_players_vault (void)
{
  g_autoptr (WwMap) map = make_map ((const char *[]){ "Ash", "Birch", NULL });

  ww_test_export (map, &(WwExportOptions){ 0 }, "two.wwmap");
  g_free (ww_test_cli ("export two.wwmap -o mine --format obsidian", 0));
  g_free (ww_test_cli ("export two.wwmap -o theirs --format obsidian --player", 0));

  g_autofree char *one_way = ww_test_cli ("export two.wwmap -o mine --format obsidian --player", 1),
                  *other_way = ww_test_cli ("export two.wwmap -o theirs --format obsidian", 1);

  ww_assert_contains (one_way, "the game master");
  ww_assert_contains (other_way, "would put secrets into it");
  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0))->known = FALSE;
  ww_test_export (map, &(WwExportOptions){ .format = WW_EXPORT_OBSIDIAN, .player = TRUE },
                  "theirs");
  g_assert_false (g_file_test ("theirs/Settlements/Ash.md", G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test ("theirs/Settlements/Birch.md", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/vault/world", test_world);
  g_test_add_func ("/vault/awkward-names", test_awkward_names);
  g_test_add_func ("/vault/keeps-what-was-written", test_keeps_what_was_written);
  g_test_add_func ("/vault/players", test_players_vault);
  return ww_test_run ();
}
