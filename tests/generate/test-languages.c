/* Chosen sounds, lists of names, and renaming. */
#include "edit/ww-commands.h"
#include "generate/names/ww-language.h"
#include "generate/names/ww-name-list.h"
#include "generate/names/ww-naming.h"
#include "generate/names/ww-real-names.h"
#include "generate/stock/ww-stock.h"
#include "model/ww-authorship.h"
#include "ww-test.h"

#define NAMES                                                                                      \
  "Aldmoor,Brenwick,Caldmere,Dunholt,Eldwick,Farnholt,Glenmoor,Harrowmere,Irondale,Kelwick,"       \
  "Lornedale,Merrowholt"

static void
test_lists_as_people_write_them (void)
{
  g_autoptr (GString) lines = g_string_new ("1. " NAMES "\r\n\r\n");
  const char *texts[] = { NAMES, "Moorish|5|11|l|0|" NAMES, NULL };
  g_autofree char *first = NULL;

  g_string_replace (lines, ",", "\" \r\n- \"", 0);
  texts[2] = lines->str;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (WwNameList) list = ww_name_list_new (texts[i], NULL);
    WwRandom random = ww_random_new ("list", "test");
    g_autoptr (GString) coined = g_string_new (NULL);

    for (int k = 0; k < 40; k++) {
      g_autofree char *name = ww_name_list_coin (list, 0, &random),
                      *between = g_strconcat (",", name, ",", NULL);

      g_assert_null (strstr ("," NAMES ",", between));
      g_assert_true (g_ascii_isupper (name[0]) && strlen (name) >= 7 && strlen (name) <= 10);
      g_string_append (coined, name);
    }
    first = first != NULL ? first : g_strdup (coined->str);
    g_assert_cmpstr (coined->str, ==, first);
  }
}

static void
test_no_letter_thrice (void)
{
  g_autoptr (WwNameList) list =
      ww_name_list_new ("Ossarin,Essel,Assa,Issorn,Vessa,Kassel,Messin,Tossar,Lissa,Nessor,Hassin,"
                        "Ussel,Rassa,Dessin,Sassor,Wissel,Gossa,Bassin,Fessor,Pessel",
                        NULL);
  WwRandom random = ww_random_new ("list", "test");

  for (int i = 0; i < 200; i++) {
    g_autofree char *name = ww_name_list_coin (list, 0, &random);

    g_assert_null (strstr (name, "sss"));
  }
}

static void
test_command_line (void)
{
  ww_test_write ("few.txt", "Ann\nBob\nann\n");
  ww_test_write ("greek.txt", "\xef\xbb\xbfαα,αβ,βα,ββ,ααα,ααβ,αβα,βαα,αββ,βββ");
  g_free (ww_test_cli ("generate -o plain.wwmap --seed tongue --cells 5000", 0));
  g_free (ww_test_cli ("generate -o norse.wwmap --seed tongue --cells 5000 --language Norse", 0));
  g_free (ww_test_cli ("rename plain.wwmap -o greek.wwmap --language greek.txt", 0));

  g_autofree char *few = ww_test_cli ("generate -o x.wwmap --language few.txt", 1),
                  *unknown = ww_test_cli ("generate -o x.wwmap --language klingon", 2);
  g_autoptr (WwMap) plain = ww_test_open ("plain.wwmap"), norse = ww_test_open ("norse.wwmap"),
                    greek = ww_test_open ("greek.wwmap");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  ww_assert_contains (few, "few.txt");
  ww_assert_contains (few, "has 2 names. It needs at least 10");
  ww_assert_contains (unknown, "norse");
  ww_assert_same_column (plain, norse, WW_COLUMN_ELEVATION);
  g_assert_nonnull (greek->language->tongue.names);
  for (int row = 0; row < ww_table_count (greek->locations); row++) {
    const WwEntity *town = ww_table_at (greek->locations, row);

    g_assert_true (g_str_has_prefix (town->name, "Α") || g_str_has_prefix (town->name, "Β"));
    g_assert_true (g_hash_table_add (seen, town->name));
    g_assert_null (strpbrk (ww_table_name (norse->locations, town->id), "qxzQXZ"));
  }
}

static void
test_one_people (void)
{
  g_autoptr (WwMap) world = ww_test_world ("tongue", WW_PRESET_CONTINENTAL, 8000),
                    map = ww_map_copy (world);
  const WwLocation *mine = ww_table_at (world->locations, 0);
  int people =
          WW_CELLS (world).ethnic[ww_mesh_find_cell (WW_MESH (world), ww_location_point (mine))],
      renamed = 0;
  WwArea *ethnic = ww_map_edit_entity (map, WW_TABLE_ETHNICS, people);

  ethnic->tongue.sound = WW_SOUND_LIST;
  ww_set_text (&ethnic->tongue.names, NAMES);
  ww_edit_rename (map, WW_TABLE_LOCATIONS, mine->entity.id, "Mine");
  ww_rename_generated (map, people);

  g_autoptr (WwMap) reopened = ww_test_reopen (map);

  ww_rename_generated (reopened, people);
  ww_assert_same_file (map, reopened);
  g_assert_cmpstr (ww_table_name (map->locations, mine->entity.id), ==, "Mine");
  for (int row = 1; row < ww_table_count (map->locations); row++) {
    const WwLocation *town = ww_table_at (world->locations, row);
    gboolean differs =
        !g_str_equal (town->entity.name, ww_table_name (map->locations, town->entity.id));

    g_assert_cmpint (
        differs, ==,
        WW_CELLS (map).ethnic[ww_mesh_find_cell (WW_MESH (map), ww_location_point (town))] ==
            people);
    renamed += differs;
  }
  g_assert_cmpint (renamed, >, 0);
}

static void
test_words (void)
{
  static const struct {
    WwFeatureKind kind;
    const char *pattern, *name;
  } cases[] = {
    { WW_FEATURE_LAKE, "Loch", "Loch Arden" },   { WW_FEATURE_RANGE, " Fells ", "Arden Fells" },
    { WW_FEATURE_LAKE, "*water", "Ardenwater" }, { WW_FEATURE_RIVER, "Afon *", "Afon Arden" },
    { WW_FEATURE_BAY, "Aber*", "Aberarden" },    { WW_FEATURE_SEA, "*, *", "Arden" },
  };
  WwRandom random = ww_random_new ("words", "test");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = ww_name_feature (cases[i].kind, "Arden", cases[i].pattern, &random);

    g_assert_cmpstr (name, ==, cases[i].name);
  }
}

static void
test_no_well_known_names (void)
{
  g_assert_true (ww_name_is_well_known ("Oman") && ww_name_is_well_known ("Pangea"));
  for (int number = 0; number < 2 * WW_N_FAMILIES; number++) {
    g_autoptr (WwLanguage) language = ww_language_new ("real", number);
    WwRandom random = ww_random_new ("real", "test");

    for (int i = 0; i < 400; i++) {
      g_autofree char *word = ww_language_coin (language, i % WW_N_WORD_KINDS, 0, &random);

      g_assert_false (ww_name_is_well_known (word));
    }
  }
}

/* The only people holds the east of an island. */
static void
test_language_stays_at_home (void)
{
  g_autoptr (WwMap) island = ww_test_island (), map = ww_map_copy (island);
  int people = ww_edit_add_area (map, WW_TABLE_ETHNICS), renamed = 0;

  WW_FOR_EACH_CELL (cell, map)
    if (WW_MESH (map)->sites[cell].x > 800 && ww_terrain_is_land (ww_map_get_terrain (map), cell))
      ww_map_set_cell (map, WW_COLUMN_ETHNIC, cell, people);
  ww_set_text (&((WwWorldLanguage *) ww_map_edit_part (map, WW_PART_LANGUAGE))
                    ->tongue.words[WW_FEATURE_RIVER],
               "Afon *");
  ((WwArea *) ww_map_edit_entity (map, WW_TABLE_ETHNICS, people))->tongue.sound =
      WW_SOUND_FIRST_FAMILY;
  ww_rename_generated (map, people);
  for (int row = 0; row < ww_table_count (map->rivers); row++) {
    const WwFeature *old = ww_table_at (island->rivers, row), *new = ww_table_at (map->rivers, row);

    if (old->x < 700)
      g_assert_cmpstr (new->entity.name, ==, old->entity.name);
    g_assert_false (g_str_has_prefix (new->entity.name, "Afon"));
    renamed += !g_str_equal (new->entity.name, old->entity.name);
  }
  g_assert_cmpint (renamed, >, 0);
}

static void
test_sites_keep_their_titles (void)
{
  g_autoptr (WwMap) world = ww_test_world ("titles", WW_PRESET_BALANCED, 3000);
  g_autoptr (WwStockArea) area = ww_stock_area_new_rect (ww_map_get_bounds (world));
  g_autoptr (WwMap) stocked = ww_stock (world, area, 5, NULL, NULL), map = ww_map_copy (stocked);

  ww_rename_generated (map, WW_NONE);
  for (int row = ww_table_count (world->locations); row < ww_table_count (map->locations); row++) {
    const WwEntity *site = ww_table_at (map->locations, row);

    g_assert_cmpstr (site->name, ==, ww_table_name (stocked->locations, site->id));
    g_assert_false (ww_entity_is_authored (WW_TABLE_LOCATIONS, site));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/languages/no-letter-thrice", test_no_letter_thrice);
  g_test_add_func ("/languages/lists-as-people-write-them", test_lists_as_people_write_them);
  g_test_add_func ("/languages/command-line", test_command_line);
  g_test_add_func ("/languages/one-people", test_one_people);
  g_test_add_func ("/languages/words", test_words);
  g_test_add_func ("/languages/no-well-known-names", test_no_well_known_names);
  g_test_add_func ("/languages/stays-at-home", test_language_stays_at_home);
  g_test_add_func ("/languages/sites-keep-their-titles", test_sites_keep_their_titles);
  return ww_test_run ();
}
