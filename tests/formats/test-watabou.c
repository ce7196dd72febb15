/* Watabou's towns and dungeons. */
#include "edit/ww-redact.h"
#include "linework/ww-structures.h"
#include "model/ww-plan.h"
#include "ww-test.h"

static char *
dup_text (const char *reader, const char *name, const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = ww_test_corpus (reader, name);
  GString *text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  if (from != NULL)
    g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  return g_string_free (text, FALSE);
}

static void
test_city (void)
{
  g_autofree char *text = dup_text ("watabou-city", "little-haven.json", NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  g_autoptr (WwTownWorks) works = ww_town_works_new (map->shapes);
  const WwShape *district =
      ww_table_find (map->shapes, ww_test_find (map, WW_TABLE_SHAPES, "Net <Lofts>"));
  int n_keeps = 0;

  g_assert_true (ww_map_is_plan (map) && !ww_map_has_rooms (map));
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_BUILDING), ==, 3);
  g_assert_cmpint (district->kind, ==, WW_SHAPE_DISTRICT);
  g_assert_cmpuint (works->bridges->len, ==, 1);
  g_assert_cmpuint (works->gates->len, ==, 2);
  /* The sea lies south, where the file's y is negative. */
  g_assert_cmpint (ww_rings_find (works->waters, (WwPoint){ 100, (float) map->info->height - 1 }),
                   !=, WW_NONE);
  for (int row = 0; row < ww_table_count (map->shapes); row++)
    n_keeps += ((const WwShape *) ww_table_at (map->shapes, row))->prominent;
  g_assert_cmpint (n_keeps, ==, 1);
  ww_assert_valid (map);
}

static void
test_dungeon (void)
{
  g_autofree char *text = dup_text ("watabou-dungeon", "salt-vault.json", NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text), shown = ww_redact_map (map);
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ALL_WAYS);

  g_assert_cmpstr (map->info->name, ==, "Salt Vault");
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_ROOM), ==, 3);
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_DOOR), ==, 2);
  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++)
    g_assert_cmpint (groups[piece], ==, 0);
  g_assert_cmpstr (((const WwEntity *) ww_table_at (map->locations, 1))->secret, ==,
                   "A keg of pearls.");
  g_assert_cmpint (ww_test_count_shapes (shown, WW_SHAPE_ROOM), ==, 2);
  g_assert_cmpint (ww_test_count_shapes (shown, WW_SHAPE_DOOR), ==, 1);
  g_assert_cmpint (ww_table_count (shown->locations), ==, 1);
}

static void
test_errors (void)
{
  static const struct {
    const char *reader, *name, *from, *to, *place;
  } faults[] = {
    { "watabou-city", "little-haven.json", "[12, 20]", "[12, \"x\"]",
      "features[6].coordinates[1][0][1][1]" },
    { "watabou-city", "little-haven.json", "[12, 20]", "[1e30, 20]",
      "features[6].coordinates[1][0][1][0]" },
    { "watabou-city", "little-haven.json", "\"MultiPoint\"", "\"Blob\"", "features[11].type" },
    { "watabou-dungeon", "salt-vault.json", "\"w\": 4", "\"w\": -4", "rects[1].w" },
    { "watabou-dungeon", "salt-vault.json", "{\"x\": 8.5, \"y\": 0.5}", "7", "notes[0].pos" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *text =
        dup_text (faults[i].reader, faults[i].name, faults[i].from, faults[i].to);

    ww_test_write ("faulty.json", text);

    g_autofree char *message = ww_test_cli ("check faulty.json", 1);

    ww_assert_contains (message, "faulty.json");
    ww_assert_contains (message, faults[i].place);
  }
}

static void
test_foburgh (void)
{
  g_autofree char *path = ww_test_sample ("watabou/foburgh.json.gz");

  if (path == NULL)
    return;

  g_autoptr (WwMap) map = ww_test_open (path), reopened = ww_test_reopen (map);

  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_BUILDING), >, 3000);
  g_assert_cmpint (ww_test_find (map, WW_TABLE_SHAPES, "Ivy Docks"), !=, WW_NONE);
  ww_assert_same_file (map, reopened);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/watabou/city", test_city);
  g_test_add_func ("/watabou/dungeon", test_dungeon);
  g_test_add_func ("/watabou/errors", test_errors);
  g_test_add_func ("/watabou/foburgh", test_foburgh);
  return ww_test_run ();
}
