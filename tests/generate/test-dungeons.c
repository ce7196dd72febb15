/* What holds for every dungeon, cave and ruin, and what the players get of one. */
#include "edit/ww-plans.h"
#include "edit/ww-redact.h"
#include "edit/ww-room-fog.h"
#include "geometry/ww-polygon.h"
#include "ww-test.h"

#define N_DUNGEONS 210

static WwSnapshot *
dig (WwPlanKind kind, int number, int rooms, int floors)
{
  g_autoptr (WwMap) blank = ww_map_new_plan (kind, WW_UNITS_IMPERIAL);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (blank);
  g_autoptr (WwPlan) settings = ww_record_copy (blank->plan);

  settings->seed = g_strdup_printf ("dungeon %d", number);
  settings->rooms = rooms;
  settings->floors = floors;
  return ww_edit_roll_plan (snapshot, blank->info->id, settings, NULL);
}

static int
count_doors (const WwMap *map, WwDoorKind kind)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    count += shape->kind == WW_SHAPE_DOOR && shape->door == (int) kind;
  }
  return count;
}

static gboolean
leads_to (const WwMap *map, const WwMap *other)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwLocation *) ww_table_at (map->locations, row))->link == other->info->id)
      return TRUE;
  return FALSE;
}

static void
assert_rooms_are_reachable (const WwMap *map)
{
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ALL_WAYS);
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (map);
  int entrance = ww_rings_find (
      floors->rings, (WwPoint){ (float) map->plan->entrance_x, (float) map->plan->entrance_y });

  g_assert_cmpint (entrance, !=, WW_NONE);
  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++)
    g_assert_cmpint (groups[piece], ==, groups[entrance]);
  g_assert_cmpuint (numbered->len, >=, 3);
  for (guint i = 0; i < numbered->len; i++) {
    const WwLocation *room = numbered->pdata[i];

    g_assert_cmpint (room->number, ==, i + 1);
    g_assert_cmpint (ww_rings_find (floors->rings, ww_location_point (room)), !=, WW_NONE);
    g_assert_nonnull (room->entity.description);
  }
}

static void
test_reachable (void)
{
  int doors[WW_N_DOOR_KINDS] = { 0 };

  for (int i = 0; i < N_DUNGEONS; i++) {
    int n_floors = i % 10 == 0 ? 3 : 1;
    g_autoptr (WwSnapshot) snapshot =
        dig (WW_PLAN_DUNGEON + i % 3, i, i < 3 ? WW_MOST_ROOMS : 3 + i % 16, n_floors);

    g_assert_cmpint (ww_snapshot_count (snapshot), ==, n_floors);
    for (int floor = 0; floor < n_floors; floor++) {
      const WwMap *map = ww_snapshot_at (snapshot, floor),
                  *above = ww_snapshot_at (snapshot, MAX (floor - 1, 0));

      assert_rooms_are_reachable (map);
      g_assert_true (floor == 0 || (leads_to (map, above) && leads_to (above, map)));
      for (WwDoorKind kind = 0; kind < WW_N_DOOR_KINDS; kind++)
        doors[kind] += count_doors (map, kind);
    }
  }
  g_assert_cmpint (MIN (doors[WW_DOOR_PLAIN], MIN (doors[WW_DOOR_LOCKED], doors[WW_DOOR_SECRET])),
                   >, 50);
}

static gboolean
has_floor_at (const WwMap *map, WwPoint p)
{
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);

  return ww_rings_find (floors->rings, p) != WW_NONE;
}

/* Returns how many rooms the players do not get. */
static int
assert_secrets_are_absent (const WwSnapshot *snapshot)
{
  const WwMap *map = ww_snapshot_at (snapshot, 0);
  g_autoptr (WwSnapshot) copy = ww_redact (snapshot, TRUE, NULL);
  const WwMap *shown = ww_snapshot_at (copy, 0);
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_KNOWN_WAYS);
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (map), kept = ww_map_list_numbered (shown);
  int entrance = ww_rings_find (
          floors->rings, (WwPoint){ (float) map->plan->entrance_x, (float) map->plan->entrance_y }),
      n_hidden = 0;

  g_assert_cmpint (count_doors (shown, WW_DOOR_SECRET) + count_doors (shown, WW_DOOR_LOCKED), ==,
                   0);
  for (guint i = 0; i < numbered->len; i++) {
    WwPoint p = ww_location_point (numbered->pdata[i]);
    gboolean is_open = groups[ww_rings_find (floors->rings, p)] == groups[entrance];

    g_assert_cmpint (has_floor_at (shown, p), ==, is_open);
    n_hidden += !is_open;
  }
  g_assert_true (ww_map_has_rooms (shown));
  g_assert_cmpuint (kept->len, ==, numbered->len - n_hidden);
  /* No gap in the numbers tells of a hidden room. */
  g_assert_cmpint (((const WwLocation *) kept->pdata[kept->len - 1])->number, ==, kept->len);
  for (guint i = 0; i < kept->len; i++)
    g_assert_null (((const WwEntity *) kept->pdata[i])->secret);
  return n_hidden;
}

static void
test_secrets (void)
{
  int n_hidden = 0;

  for (int i = 0; i < 30; i++) {
    g_autoptr (WwSnapshot) snapshot = dig (WW_PLAN_DUNGEON + i % 3, i, 14, 1);

    n_hidden += assert_secrets_are_absent (snapshot);
  }
  g_assert_cmpint (n_hidden, >=, 10);
}

static int
count_known_rooms (const WwMap *map)
{
  g_autoptr (WwMap) shown = ww_redact_map (map);
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (shown);

  return (int) numbered->len;
}

static void
test_fog (void)
{
  for (int i = 0; i < 9; i++) {
    g_autoptr (WwSnapshot) snapshot = dig (WW_PLAN_DUNGEON + i % 3, i, 8, 2);
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));
    g_autoptr (GPtrArray) rooms = ww_map_list_numbered (map);
    WwPoint first = ww_location_point (rooms->pdata[0]),
            second = ww_location_point (rooms->pdata[1]);

    ww_edit_set_room_fog (map, &first, 1, WW_CELL_EXPLORED);
    g_assert_cmpint (count_known_rooms (map), ==, 1);
    ww_edit_set_room_fog (map, &second, 1, WW_CELL_EXPLORED);
    g_assert_cmpint (count_known_rooms (map), ==, 2);
    ww_edit_set_room_fog (map, &first, 1, WW_CELL_HIDDEN);
    g_assert_cmpint (count_known_rooms (map), ==, 1);

    g_autoptr (WwSnapshot) fogged = ww_snapshot_replace (snapshot, map),
                           copy = ww_redact (fogged, TRUE, NULL);

    g_assert_cmpint (ww_snapshot_count (copy), ==, 1);
    g_assert_true (has_floor_at (ww_snapshot_at (copy, 0), second));
    g_assert_false (has_floor_at (ww_snapshot_at (copy, 0), first));
  }
}

static void
test_more_floors (void)
{
  for (int i = 0; i < 12; i++) {
    g_autoptr (WwSnapshot) one = dig (WW_PLAN_DUNGEON + i % 3, i, 8, 1);
    const WwMap *before = ww_snapshot_at (one, 0);
    g_autoptr (WwPlan) settings = ww_record_copy (before->plan);

    settings->floors = 3;

    g_autoptr (WwSnapshot) three = ww_edit_roll_plan (one, before->info->id, settings, NULL);
    const WwMap *top = ww_snapshot_at (three, 0);
    const WwShape *stairs = ww_table_at (top->shapes, ww_table_count (before->shapes));

    for (int row = 0; row < ww_table_count (before->shapes); row++)
      g_assert_true (
          ww_record_equal (ww_table_at (before->shapes, row), ww_table_at (top->shapes, row)));
    g_assert_true (has_floor_at (top, ww_rect_centre (ww_shape_get_bounds (stairs))));
    for (int floor = 1; floor < 3; floor++) {
      g_assert_true (leads_to (ww_snapshot_at (three, floor - 1), ww_snapshot_at (three, floor)));
      assert_rooms_are_reachable (ww_snapshot_at (three, floor));
    }
  }
}

static void
test_finding_secret_room (void)
{
  g_autoptr (WwMap) opened = ww_test_open (ww_test_write_dungeon ()), map = ww_map_copy (opened);
  WwPoint open = ww_location_point (ww_table_at (map->locations, 0)),
          vault = ww_location_point (ww_table_at (map->locations, 1));

  ww_edit_set_room_fog (map, (WwPoint[]){ open, vault }, 2, WW_CELL_EXPLORED);
  g_assert_cmpint (ww_fog_get_at (map->fog, ww_map_get_bounds (map), vault), ==, WW_CELL_HIDDEN);
  ww_edit_set_room_fog (map, &vault, 1, WW_CELL_EXPLORED);
  g_assert_cmpint (count_known_rooms (map), ==, 2);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/dungeons/reachable", test_reachable);
  g_test_add_func ("/dungeons/secrets", test_secrets);
  g_test_add_func ("/dungeons/fog", test_fog);
  g_test_add_func ("/dungeons/more-floors", test_more_floors);
  g_test_add_func ("/dungeons/finding-secret-room", test_finding_secret_room);
  return ww_test_run ();
}
