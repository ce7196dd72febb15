/* Reading realm worlds, and writing them with only the edit changed. */
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-realms.h"
#include "edit/ww-regions.h"
#include "formats/realm/ww-realm.h"
#include "formats/ww-open.h"
#include "generate/charts/ww-regions.h"
#include "ww-pictures.h"

static const char *const tabs[] = { "settings", "realms", "regions", "locations" };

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
  g_assert_cmpint (ww_test_count_all (snapshot, WW_TABLE_LOCATIONS), ==,
                   json_object_get_int_member (expected, "locations"));
}

/* By way of a .wwmap, which must keep all that a write-back needs. */
static void
check_round_trip (const WwSnapshot *snapshot, const char *path)
{
  g_autofree char *folder = g_build_filename (path, "tabs", NULL),
                  *config = g_build_filename (path, "config.json", NULL);

  ww_test_export_as (snapshot, WW_EXPORT_WWMAP, "kept.wwmap");

  g_autoptr (WwSnapshot) kept = ww_test_open_all ("kept.wwmap");

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    ww_test_export_as (kept, WW_EXPORT_REALM_CONFIG, "back.json");
    ww_assert_same_json ("back.json", g_file_test (config, G_FILE_TEST_EXISTS) ? config : path);
    return;
  }
  ww_test_export_as (kept, WW_EXPORT_REALM_TABS, "back");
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

  g_assert_cmpint (ww_test_count_all (snapshot, WW_TABLE_REGIONS), ==, 5);
  g_assert_cmpint (ww_test_count_all (snapshot, WW_TABLE_LOCATIONS), ==, 6);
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
  g_autoptr (WwSnapshot) config = ww_test_realm_world (NULL, NULL);

  assert_bell_rock (ww_snapshot_at (config, 0), 100 + 40, 300 - 60.25);
  check_round_trip (config, "world.txt");
  ww_test_export_as (config, WW_EXPORT_REALM_TABS, "whole/tabs");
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
  ww_test_export_as (changed, WW_EXPORT_REALM_CONFIG, "edited.json");

  g_autofree char *written = ww_test_read_plainly ("edited.json");

  g_assert_cmpstr (written, ==, expected->str);
}

static void
test_edits (void)
{
  /* Pinhole is moved below, and would be given these two if it lacked them. */
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (
      "\"radius\": 0.1",
      "\"radius\": 0.1, \"complexityType\": \"simple\", \"detailType\": \"basic\"");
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

  ww_test_export_as (larger, WW_EXPORT_REALM_TABS, "larger");

  g_autoptr (WwMap) again = ww_test_open ("larger");

  g_assert_cmpint (ww_map_find_region (again, (WwPoint){ 300, 300 }, WW_NONE), ==,
                   ww_test_find (again, WW_TABLE_REGIONS, WW_AWKWARD));
}

static void
test_old_name_is_reported (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (NULL, NULL);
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
  g_autoptr (WwSnapshot) sound = ww_test_realm_world (NULL, NULL);
  g_autoptr (GArray) none = ww_test_check (ww_snapshot_at (sound, 0));

  g_assert_cmpuint (none->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (damages[i][0], damages[i][1]);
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
      ww_test_realm_world ("\"x\": -50, \"y\": -70", "\"x\": 99.9, \"y\": 99.9");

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

static WwRegion *
edit_region (WwMap *map, const char *name)
{
  return ww_map_edit_entity (map, WW_TABLE_REGIONS, ww_test_find (map, WW_TABLE_REGIONS, name));
}

static void
test_properties (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0)),
                    hall = ww_map_copy (ww_snapshot_at (snapshot, 1));
  WwRegion *downs = edit_region (map, "Gull Downs");

  g_assert_null (edit_region (map, "Amber Mire")->properties);
  g_assert_cmpstr (downs->properties, ==, "{\"factions\":[\"Wreckers\"]}");
  ww_set_text (&downs->properties, "{\"factions\":[],\"x\":7,\"tax\":null}");
  assert_edit (snapshot, map, "[\"Wreckers\"]", "[],\"tax\":null");
  ww_set_text (&downs->properties, NULL);
  assert_edit (snapshot, map, ",\"factions\":[\"Wreckers\"]", "");
  ww_set_text (&downs->properties, "[not JSON");
  assert_edit (snapshot, map, "version", "version");

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (hall, WW_PART_INFO))->properties,
               "{\"depth\":4.5}");
  assert_edit (snapshot, hall, "\"depth\":3", "\"depth\":4.5");
}

/* Takes from @map what only the sources had in an earlier version. */
static void
make_earlier (WwMap *map)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  ww_set_text (&info->properties, NULL);
  ww_set_text (&info->world, NULL);
  ((WwRegionGrid *) ww_map_edit_part (map, WW_PART_REGION_GRID))->region_size = 0;
  for (int id = 0; id < ww_table_count (map->regions); id++)
    ww_set_text (&((WwRegion *) ww_map_edit_entity (map, WW_TABLE_REGIONS, id))->properties, NULL);
  for (int id = 0; id < ww_table_count (map->locations); id++)
    ww_set_text (&((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id))->properties,
                 NULL);
}

static void
test_earlier_document (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL),
                         earlier = ww_snapshot_copy (opened);

  for (int i = 0; i < ww_snapshot_count (earlier); i++)
    make_earlier (earlier->maps->pdata[i]);
  ww_test_export_as (earlier, WW_EXPORT_REALM_CONFIG, "direct.json");
  ww_assert_same_json ("direct.json", "world.txt");
  ww_test_export_as (earlier, WW_EXPORT_WWMAP, "earlier.wwmap");

  g_autoptr (WwSnapshot) completed = ww_open_for_editing ("earlier.wwmap", NULL, NULL, NULL);

  ww_test_export_as (completed, WW_EXPORT_REALM_CONFIG, "completed.json");
  ww_assert_same_json ("completed.json", "world.txt");
  for (int i = 0; i < ww_snapshot_count (opened); i++)
    ww_assert_same_file (ww_snapshot_at (completed, i), ww_snapshot_at (opened, i));
}

static void
assert_written (const WwSnapshot *snapshot, const char *from, const char *to)
{
  assert_edit (snapshot, ww_snapshot_at (snapshot, 0), from, to);
}

static void
test_move_to_realm (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (NULL, NULL);
  int id = ww_test_find (ww_snapshot_at (snapshot, 0), WW_TABLE_REGIONS, "Gull Downs");
  g_autoptr (WwSnapshot) moved = ww_edit_move_region_to_realm (snapshot, 0, 1, &id);
  const WwMap *hall = ww_snapshot_at (moved, 1);

  g_assert_cmpstr (ww_table_name (hall->regions, id), ==, "Gull Downs");
  g_assert_cmpint (ww_table_count (hall->locations), ==, 2);
  assert_bell_rock (hall, 100 + 40, 100 - 60.25);
  ww_assert_valid (hall);
  assert_written (moved, "\"y\":0,\"realm\":\"Lantern Coast\"", "\"y\":0,\"realm\":\"Underhall\"");

  g_autoptr (WwSnapshot) taken =
      ww_test_realm_world ("\"x\": 0, \"y\": 0, \"realm\"", "\"x\": -1, \"y\": 0, \"realm\"");

  id = ww_test_find (ww_snapshot_at (taken, 0), WW_TABLE_REGIONS, "Gull Downs");

  g_autoptr (WwSnapshot) beside = ww_edit_move_region_to_realm (taken, 0, 1, &id);
  g_autoptr (GArray) problems = ww_test_check (ww_snapshot_at (beside, 1));

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_circles_stay_in_their_regions (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));
  int rock = ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock");

  ww_edit_move_location (map, rock, (WwPoint){ 199, 300 });
  assert_bell_rock (map, 200 - 12, 300);

  g_autoptr (WwLocation) larger = ww_record_copy (ww_table_find (map->locations, rock));

  larger->radius = 50;
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &larger->entity, "radius");
  assert_bell_rock (map, 200 - 12, 300);
  g_assert_cmpfloat (((const WwLocation *) ww_table_find (map->locations, rock))->radius, ==, 12);

  int added = ww_edit_add_location (map, WW_LOCATION_SITE, (WwPoint){ 300, 300 });
  const WwLocation *site = ww_table_find (map->locations, added);

  g_assert_cmpint (ww_table_count (map->regions), ==, 3);
  g_assert_cmpint (site->region, ==, ww_map_find_region (map, (WwPoint){ 300, 300 }, WW_NONE));
}

static void
test_region_size (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_realm_world (NULL, NULL);
  g_autoptr (WwSnapshot) larger = ww_edit_set_region_size (snapshot, 333, NULL),
                         smaller = ww_edit_set_region_size (snapshot, 100, NULL);
  g_autoptr (GError) error = NULL;

  assert_written (larger, "\"regionSize\":200", "\"regionSize\":333");
  g_assert_cmpfloat (ww_snapshot_at (larger, 0)->info->width, ==, 3 * 333);
  assert_bell_rock (ww_snapshot_at (smaller, 0), 50 + 20, 150 - 30.125);
  g_assert_null (ww_edit_set_region_size (snapshot, WW_LONGEST_SIDE, &error));
  g_assert_nonnull (error);

  g_autoptr (WwSnapshot) unset = ww_test_realm_world ("\"locationSettings\"", "\"otherSettings\""),
                         set = ww_edit_set_region_size (unset, 400, NULL);

  ww_test_export_as (set, WW_EXPORT_REALM_CONFIG, "sized.json");

  g_autofree char *text = ww_test_read ("sized.json");
  g_autoptr (JsonNode) world = json_from_string (text, NULL);
  JsonObject *settings =
      json_object_get_object_member (json_node_get_object (world), "locationSettings");

  g_assert_cmpint (json_object_get_int_member (settings, "regionSize"), ==, 400);
}

static void
test_picture_goes_to_realm (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));
  g_autoptr (GBytes) picture = g_bytes_new_static ("picture", 7);
  g_autoptr (WwAsset) asset = ww_asset_new (picture, "Bell", WW_ASSET_SYMBOL);
  WwEntityRef rock = { WW_TABLE_LOCATIONS, ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock") };
  int region = ww_test_find (map, WW_TABLE_REGIONS, "Gull Downs");

  ww_edit_add_asset (map, asset);
  ww_edit_set_symbol (map, rock, asset->digest, opened->maps->pdata[0]);

  g_autoptr (WwSnapshot) drawn = ww_snapshot_replace (opened, map),
                         moved = ww_edit_move_region_to_realm (drawn, 0, 1, &region);

  g_assert_nonnull (ww_map_find_asset (ww_snapshot_at (moved, 1), asset->digest));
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
  g_test_add_func ("/realms/properties", test_properties);
  g_test_add_func ("/realms/earlier-document", test_earlier_document);
  g_test_add_func ("/realms/move-to-realm", test_move_to_realm);
  g_test_add_func ("/realms/circles-stay-in-their-regions", test_circles_stay_in_their_regions);
  g_test_add_func ("/realms/region-size", test_region_size);
  g_test_add_func ("/realms/picture-goes-with-its-region", test_picture_goes_to_realm);
  return ww_test_run ();
}
