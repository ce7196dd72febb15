#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "generate/tiles/ww-tile-world.h"
#include "model/ww-authorship.h"
#include "ww-test.h"

static int
count_beside (const WwTiles *tiles, WwTile tile, gboolean (*is_like) (int id))
{
  int count = 0;

  for (int i = 0; i < 4; i++)
    count += is_like (ww_tiles_get (tiles, ww_tile_add (tile, ww_tile_steps[i])));
  return count;
}

static gboolean
is_outlet (int id)
{
  return id == WW_TILE_WATER || id == WW_TILE_OCEAN || id == WW_NONE;
}

/* Follows the water, under any bridge, and says whether it comes to a lake, the sea or the edge. */
static gboolean
drains (const WwTiles *tiles, WwTile source, guint8 *seen)
{
  g_autoptr (GArray) waiting =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwTile)), &source, 1);
  gboolean found = FALSE;

  for (guint next = 0; next < waiting->len; next++) {
    WwTile tile = g_array_index (waiting, WwTile, next);

    found |= count_beside (tiles, tile, is_outlet) > 0;
    for (int i = 0; i < 4; i++) {
      WwTile other = ww_tile_add (tile, ww_tile_steps[i]);
      int id = ww_tiles_get (tiles, other);

      if ((id == WW_TILE_RIVER ||
           (id == WW_TILE_PATH && count_beside (tiles, other, ww_tile_is_water) > 0)) &&
          !seen[ww_tiles_index (tiles, other)]) {
        seen[ww_tiles_index (tiles, other)] = TRUE;
        g_array_append_val (waiting, other);
      }
    }
  }
  return found;
}

/* Returns the number of bridges. */
static int
assert_unbroken_rivers (const WwTiles *tiles)
{
  g_autofree guint8 *seen = g_malloc0_n (tiles->columns, tiles->rows);
  WwTileRect all = ww_tiles_get_rect (tiles);
  int bridges = 0;

  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (tiles, tile);

    if (id == WW_TILE_RIVER && !seen[ww_tiles_index (tiles, tile)] && !drains (tiles, tile, seen))
      g_error ("The river at %d,%d ends nowhere", tile.x, tile.y);
    bridges += id == WW_TILE_PATH &&
               ww_tiles_get (tiles, (WwTile){ tile.x - 1, tile.y }) == WW_TILE_RIVER &&
               ww_tiles_get (tiles, (WwTile){ tile.x + 1, tile.y }) == WW_TILE_RIVER;
  }
  return bridges;
}

/* Only the sea may cut anything off. */
static void
assert_sound (const WwSnapshot *snapshot)
{
  g_autoptr (GArray) problems = ww_check_all (snapshot);

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);

    if (problem->map != 0 || (!g_str_equal (problem->code, "pockets") &&
                              !g_str_equal (problem->code, "town-unreachable")))
      g_error ("%s", problem->message);
  }
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    ww_assert_valid (map);
    g_assert_true (i == 0 || ww_table_count (map->locations) >= 4);
  }
}

static void
test_from_terrain (void)
{
  static const WwTilePlan plans[] = {
    { .columns = 200, .rows = 135, .dungeons = TRUE },
    { .columns = 47, .rows = 33, .dungeons = TRUE },
    { .columns = 150,
      .rows = 150,
      .cropped = TRUE,
      .area = { 600, 300, 900, 600 },
      .dungeons = TRUE },
    { .columns = 1, .rows = 1, .dungeons = TRUE },
    { .columns = 3, .rows = 40, .cropped = TRUE, .area = { -50, -50, 30, 30 }, .dungeons = TRUE }
  };
  int bridges = 0;

  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++) {
    g_autoptr (WwMap) world = ww_test_world ("tiles", preset, 12000);

    for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
      g_autoptr (WwSnapshot) snapshot = ww_generate_tiles (world, &plans[i], NULL, NULL);
      const WwMap *map = ww_snapshot_at (snapshot, 0);

      assert_sound (snapshot);
      bridges += assert_unbroken_rivers (map->ground.tiles);
      if (i > 0)
        continue;
      g_assert_cmpint (ww_table_count (map->regions), ==, 90);
      g_assert_cmpint (ww_table_count (map->locations), >,
                       ww_table_count (world->locations) * 9 / 10);
      g_assert_cmpint (ww_snapshot_at (snapshot, 1)->tile_map->role, ==, WW_ROLE_CITY);
      g_assert_cmpint (ww_snapshot_at (snapshot, ww_snapshot_count (snapshot) - 1)->tile_map->role,
                       ==, WW_ROLE_DUNGEON);
    }
  }
  g_assert_cmpint (bridges, >, 20);
}

static void
test_nothing_drawn (void)
{
  g_autoptr (WwMap) world = ww_test_world ("tiles", WW_PRESET_ARCHIPELAGO, 12000);
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (WwSnapshot) snapshot = ww_generate_tiles (
      world,
      &(WwTilePlan){
          .columns = 200, .rows = 200, .cropped = TRUE, .area = { 400, 200, 1000, 800 } },
      job, NULL);
  g_auto (GStrv) warnings = ww_job_list_warnings (job);
  const WwMap *map = ww_snapshot_at (snapshot, 0);

  g_assert_cmpint (ww_table_count (map->shapes), ==, 0);
  for (int i = 0; warnings[i] != NULL; i++)
    ww_assert_contains (warnings[i], "no free tile");
  for (int row = 0; row < ww_table_count (map->locations); row++)
    g_assert_cmpint (((const WwLocation *) ww_table_at (map->locations, row))->kind, !=,
                     WW_LOCATION_DUNGEON);
}

static gpointer
name_entity (WwMap *map, WwTableKind kind, int id, const char *name)
{
  WwEntity *entity = ww_map_author_entity (map, kind, id);

  ww_set_text (&entity->name, name);
  return entity;
}

static WwMap *
draw_on_island (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (WwShape) zone = ww_shape_new (WW_SHAPE_ZONE);
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);
  WwMap *map = ww_map_copy (island);

  name_entity (map, WW_TABLE_ROADS,
               ww_edit_add_road (map, WW_ROAD_SEA_LANE, (WwPoint[]){ { 50, 50 }, { 700, 60 } }, 2),
               "Morning Run");
  ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint[]){ { 50, 100 }, { 50, 700 } }, 2);
  ww_shape_set_points (zone, (WwPoint[]){ { 100, 100 }, { 200, 100 }, { 200, 200 } }, 3);
  zone->known = FALSE;
  name_entity (map, WW_TABLE_SHAPES, ww_edit_add_shape (map, zone), "Squall");
  ww_set_text (&stamp->symbol, "ship");
  stamp->x = stamp->y = 100;
  ww_edit_add_stamp (map, stamp);
  stamp->x = 1500;
  name_entity (map, WW_TABLE_STAMPS, ww_edit_add_stamp (map, stamp), "Far Ship");
  name_entity (map, WW_TABLE_FEATURES, ww_table_id_at (map->features, 0), "My Sea");

  WwLocation *label = name_entity (
      map, WW_TABLE_LOCATIONS, ww_edit_add_location (map, WW_LOCATION_LABEL, (WwPoint){ 150, 400 }),
      "The Deep");

  label->radius = 12;
  label->entity.label.angle = 30;
  ww_set_text (&label->properties, "{\"depth\":9}");
  return map;
}

/* The area becomes twice as large. */
static void
test_drawn (void)
{
  g_autoptr (WwMap) world = draw_on_island ();
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (WwSnapshot) snapshot = ww_generate_tiles (
      world,
      &(WwTilePlan){ .columns = 50, .rows = 50, .cropped = TRUE, .area = { 0, 0, 800, 800 } }, job,
      NULL);
  g_auto (GStrv) warnings = ww_job_list_warnings (job);
  g_autofree char *warned = g_strjoinv ("\n", warnings);
  const WwMap *map = ww_snapshot_at (snapshot, 0);
  const WwShape *lane =
                    ww_table_find (map->shapes, ww_test_find (map, WW_TABLE_SHAPES, "Morning Run")),
                *zone = ww_table_find (map->shapes, ww_test_find (map, WW_TABLE_SHAPES, "Squall"));
  const WwLocation *label =
      ww_table_find (map->locations, ww_test_find (map, WW_TABLE_LOCATIONS, "The Deep"));
  int count;

  ww_assert_valid (map);
  g_assert_cmpint (ww_table_count (map->shapes), ==, 3);
  g_assert_cmpfloat (ww_shape_get_points (lane, &count)[1].x, ==, 1400);
  g_assert_cmpfloat (ww_shape_get_points (zone, &count)[2].y, ==, 400);
  g_assert_false (zone->known);
  g_assert_true (ww_view_shows (map->view, WW_LAYER_SHAPES));
  g_assert_true (ww_view_shows (map->view, WW_LAYER_STAMPS));
  g_assert_cmpint (ww_table_count (map->stamps), ==, 1);
  g_assert_cmpfloat (((const WwStamp *) ww_table_at (map->stamps, 0))->size, ==, 80);
  g_assert_cmpfloat (label->radius, ==, 24);
  g_assert_cmpfloat (label->entity.label.angle, ==, 30);
  g_assert_cmpstr (label->properties, ==, "{\"depth\":9}");
  ww_assert_contains (warned, "Far Ship: left out");
  ww_assert_contains (warned, "My Sea: its name and texts are left out");
  ww_assert_contains (warned, "Track: no path of tiles could follow it");
}

static void
test_command (void)
{
  g_free (ww_test_cli ("tiles -o empty.wwmap --size 21x2", 0));

  g_autofree char *tiles = ww_test_cli ("list tiles empty.wwmap", 0),
                  *chunks = ww_test_cli ("list regions empty.wwmap", 0),
                  *problems = ww_test_cli ("check empty.wwmap", 0),
                  *limit = ww_test_cli ("tiles -o no.wwmap --size 4097x1", 2);

  ww_assert_contains (tiles, "x,y,terrain,walkable,point_x,point_y,");
  ww_assert_contains (tiles, "\n20,1,0,true,656,48,Grass,0.08\n");
  ww_assert_contains (chunks, "Rolling Downs,1,0,640,0,640,480");
  ww_assert_contains (limit, "4096");
  g_assert_cmpstr (problems, ==, "");
  g_free (ww_test_cli ("generate --seed a --cells 3000 -o a.wwmap", 0));
  g_free (ww_test_cli (
      "tiles a.wwmap --size 60x45 --area '200,100 1400,900' -o a.json --format chunks", 0));
  g_free (ww_test_cli ("check a.json", 0));
  g_free (ww_test_cli ("export a.wwmap -o a.tmj", 1));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/tile-worlds/from-terrain", test_from_terrain);
  g_test_add_func ("/tile-worlds/nothing-drawn-and-no-dungeons", test_nothing_drawn);
  g_test_add_func ("/tile-worlds/what-was-drawn-carries-over", test_drawn);
  g_test_add_func ("/tile-worlds/command", test_command);
  return ww_test_run ();
}
