#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-regions.h"
#include "ww-pictures.h"

static const char *const tabs[] = { "settings", "realms", "regions", "locations" };

static void
write_back (const WwSnapshot *snapshot, WwExportFormat format, const char *path)
{
  g_autoptr (GError) error = NULL;

  ww_export (snapshot, &(WwExportOptions){ .format = (int) format }, path, NULL, &error);
  g_assert_no_error (error);
}

static WwSnapshot *
open_fixture (const char *from, const char *to)
{
  g_autofree char *text = ww_test_lantern_coast (from, to);

  ww_test_write ("world.txt", text);
  return ww_test_open_all ("world.txt");
}

static int
count_all (const WwSnapshot *snapshot, WwTableKind kind)
{
  int count = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    count += ww_table_count (ww_snapshot_at (snapshot, i)->tables[kind]);
  return count;
}

static void
check_sample_grids (const WwSnapshot *snapshot, JsonObject *expected)
{
  JsonObject *grids = json_object_get_object_member (expected, "grids");
  int realms = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    realms += map->info->name != NULL;
    if (ww_table_count (map->regions) == 0)
      continue;

    JsonObject *grid =
        json_object_get_object_member (grids, map->info->name != NULL ? map->info->name : "");

    g_assert_cmpint (ww_table_count (map->regions), ==,
                     json_object_get_int_member (grid, "regions"));
    g_assert_cmpfloat (map->info->width, ==, 100 * json_object_get_int_member (grid, "columns"));
    g_assert_cmpfloat (map->info->height, ==, 100 * json_object_get_int_member (grid, "rows"));
    g_assert_cmpint (map->region_grid->left, ==, json_object_get_int_member (grid, "minX"));
    g_assert_cmpint (map->region_grid->top, ==, json_object_get_int_member (grid, "maxY"));
  }
  g_assert_cmpint (realms, ==, json_object_get_int_member (expected, "realms"));
  g_assert_cmpint (count_all (snapshot, WW_TABLE_LOCATIONS), ==,
                   json_object_get_int_member (expected, "locations"));
}

/* By way of a .wwmap, which must keep all that a write-back needs. */
static void
check_round_trip (const WwSnapshot *snapshot, const char *path)
{
  g_autofree char *folder = g_build_filename (path, "tabs", NULL),
                  *config = g_build_filename (path, "config.json", NULL);

  write_back (snapshot, WW_EXPORT_WWMAP, "kept.wwmap");

  g_autoptr (WwSnapshot) kept = ww_test_open_all ("kept.wwmap");

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    write_back (kept, WW_EXPORT_REALM_CONFIG, "back.json");
    ww_assert_same_json ("back.json", g_file_test (config, G_FILE_TEST_EXISTS) ? config : path);
    return;
  }
  write_back (kept, WW_EXPORT_REALM_TABS, "back");
  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    g_autofree char *ours = g_strdup_printf ("back/%s.json", tabs[i]),
                    *theirs = g_strdup_printf ("%s/%s.json", folder, tabs[i]);

    ww_assert_same_json (ours, theirs);
  }
}

static void
test_samples (void)
{
  g_autofree char *folder = ww_test_sample ("realms");

  if (folder == NULL)
    return;

  g_autofree char *listing = g_build_filename (folder, "expected.json", NULL),
                  *text = ww_test_read (listing),
                  *awkward = g_build_filename (folder, "awkward.json", NULL);
  g_autoptr (JsonNode) expected = json_from_string (text, NULL);
  g_autoptr (GList) names = json_object_get_members (json_node_get_object (expected));

  for (const GList *name = names; name != NULL; name = name->next) {
    g_autofree char *path = g_build_filename (folder, name->data, NULL);
    g_autoptr (WwSnapshot) snapshot = ww_test_open_all (path);

    check_sample_grids (
        snapshot, json_object_get_object_member (json_node_get_object (expected), name->data));
    check_round_trip (snapshot, path);
  }

  g_autoptr (WwSnapshot) snapshot = ww_test_open_all (awkward);

  g_assert_cmpint (count_all (snapshot, WW_TABLE_REGIONS), ==, 5);
  g_assert_cmpint (count_all (snapshot, WW_TABLE_LOCATIONS), ==, 6);
  check_round_trip (snapshot, awkward);
}

static void
assert_bell_rock (const WwMap *map, double x, double y)
{
  const WwLocation *rock =
      ww_table_find (map->locations, ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock"));

  g_assert_cmpfloat (rock->x, ==, x);
  g_assert_cmpfloat (rock->y, ==, y);
  g_assert_cmpstr (ww_table_name (map->regions, rock->region), ==, "Gull Downs");
}

static void
test_containers (void)
{
  static const char *const ways[] = { "whole", "whole/tabs", "whole/tabs/regions.json",
                                      "whole/tabs/settings.json" };
  g_autoptr (WwSnapshot) config = open_fixture (NULL, NULL);

  assert_bell_rock (ww_snapshot_at (config, 0), 100 + 40, 300 - 60.25);
  check_round_trip (config, "world.txt");
  write_back (config, WW_EXPORT_REALM_TABS, "whole/tabs");
  for (int bare = 0; bare < 2; bare++) {
    for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
      g_autoptr (WwSnapshot) snapshot = ww_test_open_all (ways[i]);

      g_assert_cmpint (ww_snapshot_count (snapshot), ==, 2);
      assert_bell_rock (ww_snapshot_at (snapshot, 0), 100 + 40, 300 - 60.25);
      check_round_trip (snapshot, "whole");
    }
    for (gsize i = 1; !bare && i < G_N_ELEMENTS (tabs); i++) {
      g_autofree char *path = g_strdup_printf ("whole/tabs/%s.json", tabs[i]),
                      *text = ww_test_read_plainly (path);

      text[strlen (text) - 1] = '\0';
      ww_test_write (path, strchr (text, ':') + 1);
    }
  }
  ww_test_write ("whole/tabs/locations.json", "{\n  \"Bell Rock\": {,\n}");

  g_autofree char *message = ww_test_cli ("check whole", 1);

  ww_assert_contains (message, "locations.json");
  ww_assert_contains (message, "ine 2");
}

/* @edited must be written as the fixture is with @from replaced by @to. */
static void
assert_edit (const WwSnapshot *snapshot, const WwMap *edited, const char *from, const char *to)
{
  g_autoptr (WwSnapshot) changed = ww_snapshot_replace (snapshot, edited);
  g_autofree char *original = ww_test_read_plainly ("world.txt");
  g_autoptr (GString) expected = g_string_new (original);

  ww_assert_valid (edited);
  g_assert_cmpuint (g_string_replace (expected, from, to, 0), >, 0);
  write_back (changed, WW_EXPORT_REALM_CONFIG, "edited.json");

  g_autofree char *written = ww_test_read_plainly ("edited.json");

  g_assert_cmpstr (written, ==, expected->str);
}

static void
test_edits (void)
{
  g_autoptr (WwSnapshot) snapshot = open_fixture (NULL, NULL);
  const WwMap *map = ww_snapshot_at (snapshot, 0);
  int downs = ww_test_find (map, WW_TABLE_REGIONS, "Gull Downs"),
      mire = ww_test_find (map, WW_TABLE_REGIONS, "Amber Mire"),
      pinhole = ww_test_find (map, WW_TABLE_LOCATIONS, "Pinhole");
  g_autoptr (WwMap) renamed = ww_map_copy (map), moved = ww_map_copy (map),
                    dragged = ww_map_copy (map), described = ww_map_copy (map),
                    removed = ww_map_copy (map), realm = ww_map_copy (map),
                    flipped = ww_map_copy (map), added = ww_map_copy (map);

  ww_test_rename (renamed, WW_TABLE_REGIONS, downs, "Tern Downs");
  assert_edit (snapshot, renamed, "Gull Downs", "Tern Downs");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (realm, WW_PART_INFO))->name, "Dark Coast");
  assert_edit (snapshot, realm, "Lantern Coast", "Dark Coast");

  ww_edit_move_region (moved, downs, (WwSquare){ -3, 4 });
  assert_bell_rock (moved, 100 + 40, 100 - 60.25);
  assert_edit (snapshot, moved, "\"x\":-1,\"y\":0", "\"x\":-3,\"y\":4");
  ww_edit_move_location (dragged, pinhole, (WwPoint){ 510, 70 });
  assert_edit (snapshot, dragged, "\"Gull Downs\",\"x\":-50,\"y\":-70",
               "\"Amber Mire\",\"x\":10,\"y\":30");

  ww_set_text (&((WwEntity *) ww_map_edit_entity (described, WW_TABLE_REGIONS, mire))->description,
               "Dry.");
  assert_edit (snapshot, described, "Sticky.", "Dry.");
  ww_edit_remove (removed, WW_TABLE_LOCATIONS, ww_test_find (map, WW_TABLE_LOCATIONS, "Wasp Keep"));
  assert_edit (snapshot, removed,
               ",\"Wasp Keep\":{\"name\":\"Wasp Keep\",\"region\":\"Amber Mire\",\"x\":0,\"y\":-20,"
               "\"radius\":30,\"known\":false,\"hiddenInfo\":\"The queen sleeps.\"}",
               "");

  /* A flip is only how the chart is looked at. */
  ww_edit_flip_region_grid (flipped);
  assert_bell_rock (flipped, 100 + 40, 100 - 60.25);
  assert_edit (snapshot, flipped, "version", "version");

  ww_test_rename (added, WW_TABLE_REGIONS, ww_edit_add_region (added, (WwSquare){ 0, 0 }),
                  WW_AWKWARD);

  g_autoptr (WwSnapshot) larger = ww_snapshot_replace (snapshot, added);

  write_back (larger, WW_EXPORT_REALM_TABS, "larger");

  g_autoptr (WwMap) again = ww_test_open ("larger");

  g_assert_cmpint (ww_map_find_region (again, (WwPoint){ 300, 300 }, WW_NONE), ==,
                   ww_test_find (again, WW_TABLE_REGIONS, WW_AWKWARD));
}

static void
test_old_name_is_reported (void)
{
  g_autoptr (WwSnapshot) snapshot = open_fixture (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);

  ww_test_rename (map, WW_TABLE_LOCATIONS, ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock"),
                  "Gong Rock");

  g_autoptr (WwSnapshot) renamed = ww_snapshot_replace (snapshot, map);

  g_assert_true (ww_export (renamed, &(WwExportOptions){ .format = WW_EXPORT_REALM_CONFIG },
                            "renamed.json", job, NULL));
  g_auto (GStrv) warnings = ww_job_list_warnings (job);

  g_assert_cmpuint (g_strv_length (warnings), ==, 1);
  ww_assert_contains (warnings[0], "Bell Rock");
  ww_assert_contains (warnings[0], "quests");
}

static void
test_check (void)
{
  static const char *const damages[][3] = {
    { "\"y\": 1, \"x\": 1", "\"y\": 0, \"x\": -1", "square-shared" },
    { "\"x\": -50, \"y\": -70", "\"x\": 45, \"y\": 60", "circles-overlap" },
    { "\"x\": 40,", "\"x\": 95,", "circle-over-edge" },
    { "\"x\": 0, \"y\": 0, \"realm\": \"Underhall\"", "\"realm\": \"Lantern Coast\"",
      "region-unplaced" },
    { "\"region\": \"Amber Mire\"", "\"region\": \"Atlantis\"", "location-unplaced" },
  };
  g_autoptr (WwSnapshot) sound = open_fixture (NULL, NULL);
  g_autoptr (GArray) none = ww_test_check (ww_snapshot_at (sound, 0));

  g_assert_cmpuint (none->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autoptr (WwSnapshot) snapshot = open_fixture (damages[i][0], damages[i][1]);
    g_autoptr (GArray) problems = ww_test_check (ww_snapshot_at (snapshot, 0));

    g_assert_cmpuint (problems->len, ==, 1);
    g_assert_cmpstr (g_array_index (problems, WwProblem, 0).code, ==, damages[i][2]);
    check_round_trip (snapshot, "world.txt");
  }
}

static void
test_terrain_under_a_chart (void)
{
  g_autoptr (WwSnapshot) chart =
      open_fixture ("\"x\": -50, \"y\": -70", "\"x\": 99.9, \"y\": 99.9");

  for (int seed = 0; seed < 6; seed++) {
    g_autofree char *command =
        g_strdup_printf ("terrain world.txt --map 0 --cells 5000 --seed %d -o land.wwmap", seed);

    g_free (ww_test_cli (command, 0));

    g_autoptr (WwSnapshot) land = ww_test_open_all ("land.wwmap");
    const WwMap *map = ww_snapshot_at (land, 0);

    for (int row = 0; row < ww_table_count (map->locations); row++) {
      const WwLocation *location = ww_table_at (map->locations, row);

      g_assert_true (
          ww_record_equal (location, ww_table_at (ww_snapshot_at (chart, 0)->locations, row)));
      g_assert_true (
          ww_terrain_is_land (ww_map_get_terrain (map),
                              ww_mesh_find_cell (WW_MESH (map), ww_location_point (location))));
    }
    ww_assert_sound_rivers (map);
    check_round_trip (land, "world.txt");
  }
}

static void
test_world_as_realm (void)
{
  g_free (ww_test_cli ("generate --seed realm --cells 6000 -o world.wwmap", 0));
  g_free (ww_test_cli ("divide world.wwmap -o divided.wwmap", 0));
  g_free (ww_test_cli ("export divided.wwmap --format realm-tabs -o divided", 0));

  g_autoptr (WwMap) world = ww_test_open ("divided.wwmap"), realm = ww_test_open ("divided");

  g_assert_cmpint (ww_table_count (realm->regions), >, 10);
  g_assert_cmpint (ww_table_count (realm->locations), ==, ww_table_count (world->locations));
  for (int row = 0; row < ww_table_count (realm->regions); row++)
    g_assert_nonnull (((const WwEntity *) ww_table_at (realm->regions, row))->description);
  for (int row = 0; row < ww_table_count (world->locations); row++) {
    const WwLocation *before = ww_table_at (world->locations, row),
                     *after = ww_table_at (realm->locations, row);
    double scale = realm->region_grid->width / world->region_grid->width;

    g_assert_cmpstr (ww_table_name (world->regions, before->region), ==,
                     ww_table_name (realm->regions, after->region));
    g_assert_cmpfloat_with_epsilon (ww_location_get_offset (world, before).y * scale,
                                    ww_location_get_offset (realm, after).y, 0.01);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/realms/samples", test_samples);
  g_test_add_func ("/realms/containers", test_containers);
  g_test_add_func ("/realms/only-the-edit-differs", test_edits);
  g_test_add_func ("/realms/old-name-is-reported", test_old_name_is_reported);
  g_test_add_func ("/realms/check", test_check);
  g_test_add_func ("/realms/terrain-under-a-chart", test_terrain_under_a_chart);
  g_test_add_func ("/realms/world-as-realm", test_world_as_realm);
  return ww_test_run ();
}
