/* Edits of several things at once, and copying and pasting them. */
#include "analyse/ww-inspect.h"
#include "base/ww-random.h"
#include "edit/ww-clipping.h"
#include "edit/ww-commands.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-regions.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-settlement.h"
#include "ww-test.h"

#define STEPS 150

static WwMap *
open_chart (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  return ww_test_parse (text);
}

static GArray *
pick_some (const WwMap *map, WwRandom *random)
{
  GArray *set = ww_entity_set_new ();

  for (int i = 0; i < 8; i++) {
    WwTableKind table = ww_random_chance (random, 0.5f) ? WW_TABLE_LOCATIONS
                                                        : ww_random_index (random, WW_N_TABLES);
    int count = ww_table_count (map->tables[table]);

    if (count > 0)
      ww_entity_set_toggle (
          set, (WwEntityRef){
                   table, ww_table_id_at (map->tables[table], ww_random_index (random, count)) });
  }
  return set;
}

static WwPoint
pick_point (const WwMap *map, WwRandom *random)
{
  float x = ww_random_range (random, -50, (float) map->info->width + 50);

  return (WwPoint){ x, ww_random_range (random, -50, (float) map->info->height + 50) };
}

static WwMap *
edit_at_random (const WwMap *original, const WwMap *other, WwRandom *random)
{
  g_autoptr (WwMap) map = ww_map_copy (original);
  g_autoptr (GArray) set = pick_some (map, random), theirs = pick_some (other, random);
  g_autoptr (WwMap) clipping = ww_clipping_new (other, theirs), sent = ww_test_reopen (clipping);
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (original);
  WwPoint p = pick_point (map, random);

  switch (ww_random_index (random, 6)) {
  case 0:
    ww_edit_move_all (
        map, set,
        (WwPoint){ p.x - (float) map->info->width / 2, p.y - (float) map->info->height / 2 });
    break;
  case 1:
    ww_edit_set_flag_of_all (map, set, "known", FALSE);
    break;
  case 2:
    ww_edit_set_kind_of_all (map, set, WW_TABLE_LOCATIONS,
                             ww_random_index (random, WW_N_LOCATION_KINDS));
    break;
  case 3:
    g_array_unref (ww_edit_duplicate (map, set, (WwPoint){ 20, 20 }));
    break;
  case 4:
    g_array_unref (ww_edit_paste (map, sent, p));
    break;
  default: {
    g_autoptr (WwSnapshot) rest = ww_edit_remove_all (alone, original->info->id, set);

    /* The record of a natural feature stays, for its cells in the baseline. */
    WW_FOR_EACH_REF (ref, set)
      g_assert_true (ww_entity_classes[ref->table].is_natural ||
                     (ww_map_find_entity (ww_snapshot_at (rest, 0), *ref) == NULL) ==
                         ww_edit_may_remove (original, *ref));
    return ww_map_ref (ww_snapshot_at (rest, 0));
  }
  }
  return g_steal_pointer (&map);
}

/* Whatever is done, and whichever kind of map a clipping comes from, the map can be saved. */
static void
test_stay_valid (void)
{
  g_autoptr (WwSnapshot) game = ww_test_tile_world (NULL, NULL);
  WwMap *maps[] = { ww_test_world ("groups", WW_PRESET_CONTINENTAL, 2000), open_chart (),
                    ww_map_ref (ww_snapshot_at (game, 0)) };
  WwRandom random = ww_random_new ("groups", "test");

  for (int step = 0; step < STEPS; step++) {
    int which = step % (int) G_N_ELEMENTS (maps),
        other = ww_random_index (&random, G_N_ELEMENTS (maps));
    g_autoptr (WwMap) before = maps[which];

    maps[which] = edit_at_random (before, maps[other], &random);
    ww_assert_valid (maps[which]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++) {
    g_autoptr (WwMap) map = maps[i], reopened = ww_test_reopen (map);

    ww_assert_same_file (map, reopened);
  }
}

static void
test_region_brings_its_locations (void)
{
  g_autoptr (WwMap) chart = open_chart (), map = ww_chart_new_starter ("target");
  const WwLocation *rock =
      ww_table_find (chart->locations, ww_test_find (chart, WW_TABLE_LOCATIONS, "Bell Rock"));
  g_autoptr (GArray) set = ww_entity_set_new ();

  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_REGIONS, rock->region });

  g_autoptr (WwMap) clipping = ww_clipping_new (chart, set);
  g_autoptr (GArray) added =
      ww_edit_paste (map, clipping, ww_rect_centre (ww_map_get_bounds (map)));
  const WwLocation *copy =
      ww_table_find (map->locations, ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock"));
  g_autoptr (GArray) problems = ww_test_check (map);

  g_assert_cmpint (added->len, ==, ww_clipping_count (clipping));
  g_assert_cmpstr (ww_table_name (map->regions, copy->region), ==,
                   ww_table_name (chart->regions, rock->region));
  g_assert_cmpint (copy->source, ==, WW_NONE);
  /* The target's squares are half as large. */
  g_assert_cmpfloat_with_epsilon (ww_location_get_offset (map, copy).x,
                                  ww_location_get_offset (chart, rock).x / 2, 0.01);
  g_assert_cmpuint (problems->len, ==, 0);

  /* Moved along with its region, a location moves once. */
  g_autoptr (WwMap) moved = ww_map_copy (chart);

  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_LOCATIONS, rock->entity.id });
  ww_edit_move_all (moved, set, (WwPoint){ 210, 0 });
  g_assert_cmpfloat_with_epsilon (
      ((const WwLocation *) ww_table_find (moved->locations, rock->entity.id))->x, rock->x + 200,
      0.01);
}

static void
test_population (void)
{
  g_autoptr (WwMap) world = ww_test_world ("groups", WW_PRESET_CONTINENTAL, 4000),
                    map = ww_map_copy (world);
  g_autoptr (GArray) all = ww_map_find_enclosed (world, ww_map_get_bounds (world));
  const WwLocation *village = NULL;

  for (int row = 0; row < ww_table_count (world->locations); row++) {
    const WwLocation *town = ww_table_at (world->locations, row);

    g_assert_true (ww_population_suits_kind (ww_location_get_population (world, town), town->kind));
    if (town->kind == WW_LOCATION_VILLAGE)
      village = town;
  }
  g_assert_nonnull (village);

  /* Its people move with it, but a city is larger. */
  int people = ww_location_get_population (world, village);

  ww_edit_move_all (map, all, (WwPoint){ 30, 30 });
  g_assert_cmpint (
      ww_location_get_population (map, ww_table_find (map->locations, village->entity.id)), ==,
      people);
  ww_edit_set_kind_of_all (map, all, WW_TABLE_LOCATIONS, WW_LOCATION_CITY);
  g_assert_cmpint (
      ww_location_get_population (map, ww_table_find (map->locations, village->entity.id)), >,
      3 * (gint64) people);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/groups/stay-valid", test_stay_valid);
  g_test_add_func ("/groups/region-brings-its-locations", test_region_brings_its_locations);
  g_test_add_func ("/groups/population", test_population);
  return ww_test_run ();
}
