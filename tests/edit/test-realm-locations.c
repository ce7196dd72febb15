/* Whatever is done to the locations of a realm, they stay valid for the toolkit. */
#include <json-glib/json-glib.h>

#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "edit/ww-realms.h"
#include "edit/ww-regions.h"
#include "formats/realm/ww-realm.h"
#include "generate/charts/ww-regions.h"
#include "ww-test.h"

/* The world as another program would read it. */
static JsonNode *
write_to_json (const WwSnapshot *snapshot)
{
  g_auto (WwRealmTexts) texts = { 0 };

  g_assert_true (ww_realm_write (snapshot, FALSE, NULL, texts.of, NULL, NULL));
  return json_from_string (texts.of[WW_SOURCE_CONFIG], NULL);
}

static JsonObject *
get_member (JsonNode *world, const char *key)
{
  return json_object_get_object_member (json_node_get_object (world), key);
}

/* The rules of the toolkit's validator. */
static void
assert_valid_location (JsonNode *world, JsonObject *location)
{
  double half =
             json_object_get_double_member (get_member (world, "locationSettings"), "regionSize") /
             2,
         radius = json_object_get_double_member (location, "radius");

  g_assert_nonnull (json_object_get_string_member (location, "complexityType"));
  g_assert_nonnull (json_object_get_string_member (location, "detailType"));
  g_assert_true (json_object_has_member (get_member (world, "regions"),
                                         json_object_get_string_member (location, "region")));
  g_assert_cmpfloat (radius, >, 0);
  g_assert_cmpfloat (fabs (json_object_get_double_member (location, "x")) + radius, <=, half);
  g_assert_cmpfloat (fabs (json_object_get_double_member (location, "y")) + radius, <=, half);
}

/* Each location is either valid or just as it is in @original, which may be NULL. */
static void
assert_valid_or_untouched (const WwSnapshot *snapshot, JsonNode *original)
{
  g_autoptr (JsonNode) world = write_to_json (snapshot);
  JsonObject *locations = get_member (world, "locations");
  g_autoptr (GList) keys = json_object_get_members (locations);

  g_assert_cmpint (g_list_length (keys), ==, ww_test_count_all (snapshot, WW_TABLE_LOCATIONS));
  for (const GList *key = keys; key != NULL; key = key->next) {
    JsonNode *record = json_object_get_member (locations, key->data),
             *old = original != NULL
                        ? json_object_get_member (get_member (original, "locations"), key->data)
                        : NULL;

    if (old == NULL || !json_node_equal (old, record))
      assert_valid_location (world, json_node_get_object (record));
  }
}

static WwPoint
pick_point (const WwMap *map, WwRandom *random)
{
  float x = ww_random_range (random, -20, (float) map->info->width + 20);
  float y = ww_random_range (random, -20, (float) map->info->height + 20);

  return (WwPoint){ x, y };
}

static void
edit_at_random (WwMap *map, WwRandom *random)
{
  int row = ww_random_index (random, ww_table_count (map->locations));
  g_autoptr (WwLocation) location = ww_record_copy (ww_table_at (map->locations, row));
  WwPoint p = pick_point (map, random);

  switch (ww_random_index (random, 6)) {
  case 0:
    ww_edit_add_location (map, WW_LOCATION_SITE, p);
    break;
  case 1:
    ww_edit_add_location (map, WW_LOCATION_TOWN, p);
    break;
  case 2:
    ww_edit_insert_location (map, location, p);
    break;
  case 3:
    ww_edit_move_location (map, location->entity.id, p);
    break;
  case 4:
    location->radius = ww_random_range (random, 0.1f, 150);
    ww_edit_set_field (map, WW_TABLE_LOCATIONS, &location->entity, "radius");
    break;
  default:
    if (ww_table_count (map->regions) > 1)
      ww_edit_remove_region (map, location->region);
  }
}

/* Bell Rock reaches over its edge from the start, and no location has what the validator needs. */
static void
test_edited_locations_are_valid (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world ("\"x\": 40,", "\"x\": 95,");
  g_autofree char *text = ww_test_read ("world.txt");
  g_autoptr (JsonNode) original = json_from_string (text, NULL);
  WwRandom random = ww_random_new ("realms", "edits");

  for (int round = 0; round < 40; round++) {
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));

    for (int step = 0; step < 12; step++) {
      edit_at_random (map, &random);

      g_autoptr (WwMap) frozen = ww_map_freeze (map);
      g_autoptr (WwSnapshot) edited = ww_snapshot_replace (opened, frozen);
      g_autoptr (WwSnapshot) resized =
          ww_edit_set_region_size (edited, 1 + ww_random_index (&random, 400), NULL);

      ww_assert_valid (map);
      ww_assert_valid (ww_snapshot_at (resized, 0));
      assert_valid_or_untouched (edited, original);
      assert_valid_or_untouched (resized, original);
    }
  }
}

static void
test_divided_locations_are_valid (void)
{
  static const double sides[] = { 0, 37, 61.3, 250, 1000 };
  g_autoptr (WwMap) world = ww_test_world ("divided", WW_PRESET_BALANCED, 4000);

  /* Each division is made over the one before. */
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    g_assert_true (ww_divide_into_regions (world, sides[i], NULL));

    g_autoptr (WwMap) divided = ww_map_freeze (world);
    g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (divided);

    assert_valid_or_untouched (snapshot, NULL);
    for (int row = 0; row < ww_table_count (divided->locations); row++) {
      const WwLocation *location = ww_table_at (divided->locations, row);

      g_assert_true (ww_region_circle_fits (
          (WwRegionCircle){ ww_location_get_offset (divided, location), location->radius },
          divided->region_grid->width));
    }
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/realm-locations/edited-locations-are-valid", test_edited_locations_are_valid);
  g_test_add_func ("/realm-locations/divided-locations-are-valid",
                   test_divided_locations_are_valid);
  return ww_test_run ();
}
