/* Nothing that generates removes or renames what the user made. */
#include "edit/ww-commands.h"
#include "generate/charts/ww-regions.h"
#include "generate/ww-regenerate.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "ww-test.h"

static WwMap *world;

static gconstpointer
find (const WwMap *map, WwTableKind kind, const char *name)
{
  return ww_table_find (map->tables[kind], ww_test_find (map, kind, name));
}

/* The kingdom of Mine, its capital Seat, and the Old Way that leads from there. */
static WwMap *
add_kingdom (const WwMap *map)
{
  WwPoint at = WW_MESH (map)->sites[ww_test_find_inland (map)];
  g_autoptr (WwMap) named = ww_map_copy (map);
  int nation = ww_edit_add_area (named, WW_TABLE_NATIONS);
  WwStroke stroke = { .brush = WW_BRUSH_AREA,
                      .table = WW_TABLE_NATIONS,
                      .value = nation,
                      .radius = 70,
                      .points = &at,
                      .n_points = 1 };
  g_autoptr (WwMap) painted = ww_stroke_apply (&stroke, named);
  WwMap *result = ww_map_copy (painted);
  int town = ww_edit_add_location (result, WW_LOCATION_TOWN, (WwPoint){ at.x + 1, at.y + 1 });
  int road =
      ww_edit_add_road (result, WW_ROAD_TRACK, (WwPoint[]){ at, { at.x + 50, at.y + 20 } }, 2);

  g_assert_true (ww_edit_make_capital (result, town));
  ww_edit_rename (result, WW_TABLE_NATIONS, nation, "Mine");
  ww_edit_rename (result, WW_TABLE_LOCATIONS, town, "Seat");
  ww_edit_rename (result, WW_TABLE_ROADS, road, "Old Way");
  return result;
}

static void
assert_kingdom_stands (const WwMap *after, const WwMap *before)
{
  const WwArea *nation = find (after, WW_TABLE_NATIONS, "Mine");
  const WwLocation *seat = find (after, WW_TABLE_LOCATIONS, "Seat");
  int old_id = ww_test_find (before, WW_TABLE_NATIONS, "Mine");

  ww_assert_valid (after);
  g_assert_cmpint (nation->capital, ==, seat->entity.id);
  g_assert_cmpint (seat->kind, ==, WW_LOCATION_CAPITAL);
  g_assert_nonnull (find (after, WW_TABLE_ROADS, "Old Way"));
  WW_FOR_EACH_CELL (cell, before)
    if (ww_map_get_owner (before, WW_TABLE_NATIONS, cell) == old_id)
      g_assert_cmpint (ww_map_get_owner (after, WW_TABLE_NATIONS, cell), ==, nation->entity.id);
}

static void
test_generated_is_not_authored (void)
{
  g_autoptr (WwMap) map = ww_test_reopen (world);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      g_assert_false (ww_entity_is_authored (kind, ww_table_at (map->tables[kind], row)));
}

static void
test_populate_keeps_a_kingdom (void)
{
  g_autoptr (WwMap) made = add_kingdom (world), map = ww_test_reopen (made);

  for (WwKeep keep = WW_KEEP_AUTHORED; keep <= WW_KEEP_ALL; keep++) {
    g_autoptr (WwMap) peopled = ww_populate (map, keep, NULL, NULL);

    assert_kingdom_stands (peopled, map);
    g_assert_cmpint (ww_table_count (peopled->nations), >, 1);
  }
}

static void
test_populate_fills_in_around (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (6000);
  g_autoptr (WwMap) land =
      ww_test_paint (ocean, WW_LANDFORM_PLAIN, 300, (WwPoint){ 450, 500 }, (WwPoint){ 1150, 500 });
  g_autoptr (WwMap) map = add_kingdom (land), peopled = ww_populate (map, WW_KEEP_ALL, NULL, NULL);

  assert_kingdom_stands (peopled, map);
  g_assert_cmpint (ww_table_count (peopled->nations), >, 1);
  g_assert_cmpint (ww_table_count (peopled->locations), >, 20);
}

static void
test_keep_leaves_a_full_world_alone (void)
{
  g_autoptr (WwMap) again = ww_populate (world, WW_KEEP_ALL, NULL, NULL);

  ww_assert_same_file (again, world);
}

static void
test_new_settings_keep_a_kingdom (void)
{
  g_autoptr (WwMap) map = add_kingdom (world);
  g_autoptr (WwSettings) fewer = ww_record_copy (map->settings),
                         reseeded = ww_record_copy (map->settings);

  fewer->nations = 3;
  ww_set_text (&reseeded->seed, "elsewhere");

  g_autoptr (WwMap) redivided = ww_regenerate (map, fewer, NULL, NULL),
                    remade = ww_regenerate (map, reseeded, NULL, NULL);
  const WwLocation *seat = find (map, WW_TABLE_LOCATIONS, "Seat"),
                   *carried = find (remade, WW_TABLE_LOCATIONS, "Seat");

  assert_kingdom_stands (redivided, map);
  ww_assert_valid (remade);
  g_assert_cmpfloat_with_epsilon (carried->x, seat->x, 0.01);
  g_assert_cmpfloat_with_epsilon (carried->y, seat->y, 0.01);
  g_assert_nonnull (find (remade, WW_TABLE_NATIONS, "Mine"));
  g_assert_nonnull (find (remade, WW_TABLE_ROADS, "Old Way"));
}

static void
test_dividing_keeps_a_region (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);

  g_assert_true (ww_divide_into_regions (map, 200, NULL));

  int count = ww_table_count (map->regions);

  ww_edit_rename (map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, 2), "The Marches");
  g_assert_true (ww_divide_into_regions (map, 200, NULL));
  g_assert_nonnull (find (map, WW_TABLE_REGIONS, "The Marches"));
  g_assert_cmpint (ww_table_count (map->regions), ==, count);
}

/* The first release wrote no marks. */
static void
test_unmarked_file (void)
{
  g_autoptr (WwMap) made = add_kingdom (world);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (made->tables[kind]); row++)
      ((WwEntity *) ww_map_edit_entity (made, kind, ww_table_id_at (made->tables[kind], row)))
          ->authored = FALSE;

  g_autoptr (GBytes) file = ww_test_save (made);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));

  g_assert_cmpuint (g_string_replace (text, "\"version\": 2", "\"version\": 1", 1), ==, 1);

  g_autoptr (WwMap) map = ww_test_parse (text->str),
                    peopled = ww_populate (map, WW_KEEP_AUTHORED, NULL, NULL);

  assert_kingdom_stands (peopled, map);
}

static void
test_command (void)
{
  g_autoptr (WwMap) map = add_kingdom (world);
  g_autoptr (GBytes) file = ww_test_save (map);

  ww_test_write_bytes ("mine.wwmap", file);
  g_free (ww_test_cli ("populate mine.wwmap -o anew.wwmap", 0));
  g_free (ww_test_cli ("populate mine.wwmap -o kept.wwmap --keep", 0));

  g_autoptr (WwMap) anew = ww_test_open ("anew.wwmap"), kept = ww_test_open ("kept.wwmap");

  assert_kingdom_stands (anew, map);
  assert_kingdom_stands (kept, map);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwEntity *town = ww_table_at (map->locations, row);

    g_assert_cmpstr (ww_table_name (kept->locations, town->id), ==, town->name);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("authorship", WW_PRESET_CONTINENTAL, 6000);
  g_test_add_func ("/authorship/generated-is-not-authored", test_generated_is_not_authored);
  g_test_add_func ("/authorship/populate-keeps-a-kingdom", test_populate_keeps_a_kingdom);
  g_test_add_func ("/authorship/populate-fills-in-around", test_populate_fills_in_around);
  g_test_add_func ("/authorship/keep-leaves-a-full-world-alone",
                   test_keep_leaves_a_full_world_alone);
  g_test_add_func ("/authorship/new-settings-keep-a-kingdom", test_new_settings_keep_a_kingdom);
  g_test_add_func ("/authorship/dividing-keeps-a-region", test_dividing_keeps_a_region);
  g_test_add_func ("/authorship/unmarked-file", test_unmarked_file);
  g_test_add_func ("/authorship/command", test_command);
  return ww_test_run ();
}
