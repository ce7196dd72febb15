/* Moving and deleting pieces of terrain, and extending and cropping a map. */
#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "edit/ww-land-moves.h"
#include "edit/ww-resize.h"
#include "ww-test.h"

static const WwPoint around[] = { { 200, 200 }, { 600, 200 }, { 600, 600 }, { 200, 600 } };

static WwMap *
make_isle (int *town)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (30000),
                    land = ww_test_lasso (ocean, WW_BRUSH_LAND, 0, (WwRect){ 300, 340, 500, 460 });
  WwMap *map = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_RIVER,
                                             .points = (WwPoint[]){ { 340, 400 }, { 560, 400 } },
                                             .n_points = 2 },
                                land);

  *town = ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 450, 420 });
  return map;
}

static int
count_land (const WwMap *map)
{
  return WW_MESH (map)->n_cells - ww_test_count (map, WW_COLUMN_BIOME, WW_BIOME_MARINE);
}

static void
test_move_turn_and_scale (void)
{
  int town;
  g_autoptr (WwMap) map = make_isle (&town);
  WwLandMove move = { .outline = around,
                      .n_points = 4,
                      .pivot = { 400, 400 },
                      .shift = { 700, 100 },
                      .angle = WW_TAU / 4,
                      .scale = 1.5f };
  g_autoptr (WwMap) moved = ww_edit_move_land (map, &move);
  int river = WW_NONE, cell = ww_test_cell (moved, 1070, 575);

  WW_FOR_EACH_CELL (each, map)
    river = ww_terrain_has_drawn_river (ww_map_get_terrain (map), each) ? WW_CELLS (map).river[each]
                                                                        : river;
  ww_assert_valid (moved);
  ww_assert_sound_rivers (moved);
  g_assert_cmpfloat (ww_point_distance (ww_location_point (ww_table_find (moved->locations, town)),
                                        (WwPoint){ 1070, 575 }),
                     <, 0.1);
  g_assert_cmpfloat_with_epsilon ((double) count_land (moved) / count_land (map), 2.25, 0.15);
  g_assert_cmpint (WW_CELLS (moved).body[cell], ==,
                   WW_CELLS (map).body[ww_test_cell (map, 450, 420)]);
  g_assert_cmpint (ww_test_count (moved, WW_COLUMN_RIVER, river), >,
                   ww_test_count (map, WW_COLUMN_RIVER, river));
  g_assert_cmpint (WW_CELLS (moved).landform[ww_test_cell (map, 400, 400)], ==,
                   WW_LANDFORM_MARINE_DEEP);

  g_autoptr (WwMap) deleted = ww_edit_delete_land (map, around, 4);

  g_assert_cmpint (count_land (deleted) + ww_table_count (deleted->locations), ==, 0);
}

static void
test_range_moves_and_heals (void)
{
  g_autoptr (WwMap) island = ww_test_island (),
                    map = ww_test_paint (island, WW_LANDFORM_MOUNTAIN, 25, (WwPoint){ 500, 400 },
                                         (WwPoint){ 500, 600 });
  WwLandMove move = { .outline =
                          (WwPoint[]){ { 430, 330 }, { 570, 330 }, { 570, 670 }, { 430, 670 } },
                      .n_points = 4,
                      .shift = { 500, 0 },
                      .scale = 1 };
  g_autoptr (WwMap) moved = ww_edit_move_land (map, &move);
  int from = ww_test_cell (map, 500, 500), to = ww_test_cell (map, 1000, 500);

  g_assert_cmpint (WW_CELLS (moved).range[to], ==, WW_CELLS (map).range[from]);
  g_assert_cmpint (WW_CELLS (moved).landform[to], ==, WW_LANDFORM_MOUNTAIN);
  g_assert_cmpfloat_with_epsilon (WW_CELLS (moved).elevation[from],
                                  WW_CELLS (island).elevation[from], 0.06);
  ww_assert_sound_rivers (moved);
}

static void
test_random_moves (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  WwRandom random = ww_random_new ("moves", "test");

  for (int turn = 0; turn < 2; turn++) {
    g_autoptr (WwMap) map =
        turn == 0 ? ww_test_world ("moves", WW_PRESET_BALANCED, 4000) : ww_test_parse (text);

    for (int step = 0; step < 12; step++) {
      float size = (float) map->info->width, values[10];
      WwPoint outline[3];

      for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
        values[i] = ww_random_range (&random, 0, 1);
      for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
        outline[i] =
            (WwPoint){ size * values[2 * i], (float) map->info->height * values[2 * i + 1] };

      WwLandMove move = { .outline = outline,
                          .n_points = 3,
                          .pivot = outline[0],
                          .shift = { size * (values[6] - 0.5f), size * (values[7] - 0.5f) },
                          .angle = 6 * values[8],
                          .scale = 0.3f + 2 * values[9] };
      WwMargins margins = { .left = size * (values[0] - 0.5f) / 3,
                            .right = size * (values[1] - 0.5f) / 3,
                            .top = size * (values[2] - 0.5f) / 5,
                            .ground = step % 2 };
      g_autoptr (WwMap) before = map;

      map = step % 3 == 2 ? ww_edit_resize (before, &margins, NULL)
                          : ww_edit_move_land (before, &move);
      ww_assert_valid (map);
      ww_map_unref (ww_test_reopen (map));
    }
  }
}

static void
assert_same_labels (const WwMap *before, const WwMap *after, WwPoint shift)
{
  g_autoptr (WwGrid) old = ww_map_create_grid (before, NULL),
                     grid = ww_map_create_grid (after, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char was[WW_GRID_LABEL_SIZE], is[WW_GRID_LABEL_SIZE];
  WwGridCell cell, former;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    ww_grid_get_cell (grid, number, &cell);
    ww_grid_format_label (grid, &cell, is);
    g_assert_true (g_hash_table_add (seen, g_strdup (is)));

    WwPoint p = { cell.centre.x - shift.x, cell.centre.y - shift.y };

    if (ww_grid_find (old, p, &former) && ww_point_distance (former.centre, p) < 0.1f) {
      ww_grid_format_label (old, &former, was);
      g_assert_cmpstr (is, ==, was);
    }
  }
}

static void
test_grid_numbers_stay (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (1000);

  for (int turn = 0; turn < 16; turn++) {
    g_autoptr (WwMap) map = ww_map_copy (ocean);
    WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

    grid->type = turn % 4;
    grid->numbers = WW_NUMBERS_SEQUENTIAL + turn / 4;
    grid->size = 70;

    g_autoptr (WwMap) wider =
        ww_edit_resize (map, &(WwMargins){ .left = 333, .top = -217, .bottom = 100 }, NULL);
    g_autoptr (WwMap) reopened = ww_test_reopen (wider);
    g_autoptr (WwMap) taller =
        ww_edit_resize (reopened, &(WwMargins){ .left = -50, .top = 471, .right = 90 }, NULL);

    assert_same_labels (map, wider, (WwPoint){ 333, -217 });
    assert_same_labels (wider, taller, (WwPoint){ -50, 471 });
  }
}

static void
test_extend_keeps_all (void)
{
  static const WwColumn columns[] = { WW_COLUMN_ELEVATION, WW_COLUMN_LANDFORM, WW_COLUMN_BIOME,
                                      WW_COLUMN_RIVER,     WW_COLUMN_NATION,   WW_COLUMN_TRACT };

  g_free (ww_test_cli ("generate -o small.wwmap --seed small --cells 10000", 0));
  g_free (ww_test_cli (
      "resize small.wwmap -o wide.wwmap --left 900 --bottom 100 --ground generated", 0));
  g_free (ww_test_cli ("resize small.wwmap -o sea.wwmap --left 900", 0));
  g_free (ww_test_cli ("resize wide.wwmap -o back.wwmap --left -900 --bottom -100", 0));

  g_autoptr (WwMap) small = ww_test_open ("small.wwmap"), wide = ww_test_open ("wide.wwmap"),
                    sea = ww_test_open ("sea.wwmap"), back = ww_test_open ("back.wwmap");
  g_autofree char *refusal = ww_test_cli ("resize small.wwmap -o x.wwmap --left -1600", 1);
  const WwLocation *town = ww_table_at (small->locations, 0);

  g_assert_cmpfloat (wide->info->width, ==, 2500);
  g_assert_cmpfloat_with_epsilon (((const WwLocation *) ww_table_at (wide->locations, 0))->x,
                                  town->x + 900, 0.01);
  g_assert_cmpint (count_land (wide), >, count_land (small) + 300);
  g_assert_cmpint (count_land (sea), ==, count_land (small));
  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (wide)));
  ww_assert_sound_rivers (wide);
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    ww_assert_same_column (small, back, columns[i]);
  ww_assert_contains (refusal, "nearly all");
}

static void
test_free_isle_stays_free (void)
{
  int town;
  g_autoptr (WwMap) isle = make_isle (&town),
                    two = ww_test_lasso (isle, WW_BRUSH_LAND, 0, (WwRect){ 1200, 300, 1400, 700 }),
                    map = ww_map_copy (two);
  int nation = ww_edit_add_area (map, WW_TABLE_NATIONS);

  WW_FOR_EACH_CELL (cell, map)
    if (WW_MESH (map)->sites[cell].x > 1100 && ww_terrain_is_land (ww_map_get_terrain (map), cell))
      ww_map_set_cell (map, WW_COLUMN_NATION, cell, nation);

  g_autoptr (WwMap) moved = ww_edit_move_land (
      map, &(WwLandMove){ .outline = around, .n_points = 4, .shift = { 500, 100 }, .scale = 1 });

  g_assert_true (ww_terrain_is_land (ww_map_get_terrain (moved), ww_test_cell (moved, 900, 500)));
  ww_assert_same_column (moved, map, WW_COLUMN_NATION);
}

static void
test_name_of_road_stays_on_it (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (2000);
  int road = ww_edit_add_road (map, WW_ROAD_SEA_LANE, around, 2);

  ww_edit_move_label (map, WW_TABLE_ROADS, road, &(WwPoint){ 400, 210 });

  g_autoptr (WwMap) wider = ww_edit_resize (map, &(WwMargins){ .left = 100 }, NULL);

  g_assert_cmpfloat (((const WwEntity *) ww_table_find (wider->roads, road))->label_x, ==, 500);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/moving-land/move-turn-and-scale", test_move_turn_and_scale);
  g_test_add_func ("/moving-land/range-moves-and-heals", test_range_moves_and_heals);
  g_test_add_func ("/moving-land/random-moves", test_random_moves);
  g_test_add_func ("/moving-land/grid-numbers-stay", test_grid_numbers_stay);
  g_test_add_func ("/moving-land/extend-keeps-all", test_extend_keeps_all);
  g_test_add_func ("/moving-land/free-isle-stays-free", test_free_isle_stays_free);
  g_test_add_func ("/moving-land/name-of-road-stays-on-it", test_name_of_road_stays_on_it);
  return ww_test_run ();
}
