#include "edit/ww-commands.h"
#include "generate/ww-generate.h"
#include "linework/ww-courses.h"
#include "ww-test.h"

#define CELLS 30000

static WwMap *
stroke (const WwMap *map, WwBrush brush, int value, float radius, gboolean follow, WwPoint from,
        WwPoint to)
{
  WwMap *painted = ww_stroke_apply (&(WwStroke){ .brush = brush,
                                                 .value = value,
                                                 .radius = radius,
                                                 .follow = follow,
                                                 .points = (WwPoint[]){ from, to },
                                                 .n_points = 2 },
                                    map);

  ww_assert_valid (painted);
  return painted;
}

static int
cell_at (const WwMap *map, float x, float y)
{
  return ww_mesh_find_cell (WW_MESH (map), (WwPoint){ x, y });
}

static void
check_heights (const WwMap *map, WwLandform landform, float usual, float spread, gboolean follow)
{
  WwPoint from = { 200, 300 }, to = { 1400, 700 };
  g_autoptr (WwMap) painted = stroke (map, WW_BRUSH_LANDFORM, landform, 40, follow, from, to);
  float sea = (float) map->thresholds->sea_level, room = (1 - sea) / 0.5f, lowest = 1, highest = 0;

  WW_FOR_EACH_CELL (cell, map) {
    float elevation = WW_CELLS (painted).elevation[cell];

    if (ww_segment_distance (from, to, WW_MESH (map)->sites[cell]) > 40) {
      g_assert_cmpint (WW_CELLS (painted).painted_landform[cell], ==, WW_UNPAINTED);
      continue;
    }
    g_assert_cmpint (WW_CELLS (painted).landform[cell], ==, landform);
    lowest = ww_min (lowest, elevation);
    highest = ww_max (highest, elevation);
    if (spread > 0)
      g_assert_cmpfloat_with_epsilon (elevation, sea + room * usual, room * spread);
  }
  g_assert_true (highest > lowest || landform == WW_LANDFORM_LAKE);
  if (follow)
    ww_assert_sound_rivers (painted);
}

static void
test_heights (void)
{
  static const float figures[WW_N_LANDFORMS][2] = {
    [WW_LANDFORM_MOUNTAIN] = { 0.45f, 0.05f }, [WW_LANDFORM_PLATEAU] = { 0.375f, 0.0051f },
    [WW_LANDFORM_HILLS] = { 0.22f, 0.05f },    [WW_LANDFORM_PLAIN] = { 0.1f, 0.025f },
    [WW_LANDFORM_VALLEY] = { 0.06f, 0.015f },  [WW_LANDFORM_COAST] = { 0.008f, 0.0081f },
  };

  for (int low = 0; low < 2; low++) {
    g_autoptr (WwSettings) settings = ww_test_settings ("heights", WW_PRESET_BALANCED, 10000);

    settings->sea_level = low ? 0.35 : 0.5;

    g_autoptr (WwMap) map = ww_generate (settings, NULL, NULL);

    for (WwLandform landform = 0; landform < WW_N_LANDFORMS; landform++) {
      g_test_message ("%s", ww_choices_id (&ww_landform_choices, landform));
      check_heights (map, landform, figures[landform][0], figures[landform][1], FALSE);
      check_heights (map, landform, figures[landform][0], figures[landform][1], TRUE);
    }
  }
}

static void
test_no_follow_is_local (void)
{
  g_autoptr (WwMap) map = ww_test_world ("local", WW_PRESET_CONTINENTAL, CELLS);
  WwPoint p = WW_MESH (map)->sites[ww_test_find_inland (map)];
  g_autoptr (WwMap) painted = stroke (map, WW_BRUSH_LANDFORM, WW_LANDFORM_PLATEAU, 50, FALSE, p, p);
  const WwCells *now = &WW_CELLS (painted), *then = &WW_CELLS (map);

  WW_FOR_EACH_CELL (cell, map) {
    gboolean beside = FALSE;

    if (now->painted_landform[cell] != WW_UNPAINTED)
      continue;
    WW_FOR_EACH_SIDE (side, WW_MESH (map), cell)
      beside |= now->painted_landform[side->cell] != WW_UNPAINTED;
    if (beside)
      g_assert_cmpfloat_with_epsilon (now->elevation[cell],
                                      ww_lerp (then->elevation[cell], 0.875f, 0.12f), 0.001);
    for (WwColumn column = 0; !beside && column < WW_N_COLUMNS; column++)
      g_assert_cmpfloat (ww_column_get (column, now->all[column], cell), ==,
                         ww_column_get (column, then->all[column], cell));
  }
}

static void
test_missing_every_cell (void)
{
  g_autoptr (WwMap) map = ww_test_world ("miss", WW_PRESET_BALANCED, 2000);

  for (WwBrush brush = 0; brush <= WW_BRUSH_AREA; brush++) {
    g_autoptr (WwMap) painted =
        stroke (map, brush, 3, 30, TRUE, (WwPoint){ -300, -100 }, (WwPoint){ 900, -40 });

    ww_assert_same_file (map, painted);
  }
}

static void
test_rain_shadow (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (CELLS);
  g_autoptr (WwMap) plain =
      ww_test_paint (ocean, WW_LANDFORM_PLAIN, 170, (WwPoint){ 600, 340 }, (WwPoint){ 1000, 340 });
  g_autoptr (WwMap) range =
      ww_test_paint (plain, WW_LANDFORM_MOUNTAIN, 22, (WwPoint){ 750, 170 }, (WwPoint){ 750, 510 });
  int windward = cell_at (range, 722, 340), lee = cell_at (range, 830, 340),
      peak = cell_at (range, 750, 340);

  g_assert_cmpfloat (WW_CELLS (range).precipitation[lee], <,
                     0.5 * WW_CELLS (plain).precipitation[lee]);
  g_assert_cmpfloat (WW_CELLS (range).precipitation[windward], >,
                     WW_CELLS (plain).precipitation[windward]);
  g_assert_cmpfloat (WW_CELLS (range).rain_shadow[lee], >, 0.4);
  g_assert_cmpfloat (WW_CELLS (range).temperature[peak], <,
                     WW_CELLS (plain).temperature[peak] - 10);
  g_assert_cmpint (WW_CELLS (range).biome[lee], !=, WW_CELLS (plain).biome[lee]);
  g_assert_nonnull (ww_table_name (range->features, WW_CELLS (range).range[peak]));
  ww_assert_sound_rivers (range);
}

/* The cells of the longest river. */
static GArray *
find_great_river (const WwMap *map)
{
  g_autoptr (GHashTable) rivers = ww_list_river_cells (ww_map_get_terrain (map));
  GArray *longest = NULL;

  for (int row = 0; row < ww_table_count (map->rivers); row++) {
    GArray *cells =
        g_hash_table_lookup (rivers, GINT_TO_POINTER (ww_table_id_at (map->rivers, row)));

    if (cells != NULL && (longest == NULL || cells->len > longest->len))
      longest = cells;
  }
  return g_array_ref (longest);
}

static int
count_lake_cells (const WwMap *map)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, map)
    count += ww_terrain_is_lake (ww_map_get_terrain (map), cell);
  return count;
}

static void
test_dam (void)
{
  g_autoptr (WwMap) map = ww_test_world ("dam", WW_PRESET_CONTINENTAL, CELLS);
  g_autoptr (GArray) river = find_great_river (map);
  const WwPoint *sites = WW_MESH (map)->sites;
  int middle = g_array_index (river, int, river->len / 2), id = WW_CELLS (map).river[middle],
      still_there = 0;
  WwPoint p = sites[middle],
          way = ww_point_direction (sites[g_array_index (river, int, river->len / 2 - 4)],
                                    sites[g_array_index (river, int, river->len / 2 + 4)]);
  g_autoptr (WwMap) dammed =
      ww_test_paint (map, WW_LANDFORM_MOUNTAIN, 14, (WwPoint){ p.x - 90 * way.y, p.y + 90 * way.x },
                     (WwPoint){ p.x + 90 * way.y, p.y - 90 * way.x });

  ww_assert_sound_rivers (dammed);
  g_assert_cmpint (count_lake_cells (dammed), >, count_lake_cells (map));
  g_assert_cmpfloat (WW_CELLS (dammed).flow[middle], <, WW_CELLS (map).flow[middle] / 4);
  WW_FOR_EACH_CELL (cell, dammed) {
    still_there += WW_CELLS (dammed).river[cell] == id;
    if (ww_terrain_is_lake (ww_map_get_terrain (dammed), cell)) {
      g_assert_nonnull (ww_table_name (dammed->features, WW_CELLS (dammed).body[cell]));
      g_assert_cmpint (ww_terrain_find_sea_beside (ww_map_get_terrain (dammed), cell), ==, WW_NONE);
    }
  }
  g_assert_cmpint (still_there, >, 0);
  g_assert_cmpstr (ww_table_name (dammed->rivers, id), ==, ww_table_name (map->rivers, id));
}

static void
test_sea_comes_in (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (CELLS);
  g_autoptr (WwMap) land =
      ww_test_paint (ocean, WW_LANDFORM_COAST, 150, (WwPoint){ 800, 500 }, (WwPoint){ 800, 500 });
  g_autoptr (WwMap) sunk =
      stroke (land, WW_BRUSH_LOWER, 0, 40, TRUE, (WwPoint){ 600, 500 }, (WwPoint){ 800, 500 });
  g_autoptr (WwMap) raised =
      stroke (sunk, WW_BRUSH_RAISE, 0, 40, TRUE, (WwPoint){ 780, 500 }, (WwPoint){ 800, 500 });
  g_autoptr (WwMap) higher =
      stroke (raised, WW_BRUSH_RAISE, 0, 40, TRUE, (WwPoint){ 780, 500 }, (WwPoint){ 800, 500 });
  int cell = cell_at (land, 790, 500);

  g_assert_true (ww_terrain_is_sea (ww_map_get_terrain (sunk), cell));
  g_assert_cmpint (WW_CELLS (sunk).biome[cell], ==, WW_BIOME_MARINE);
  g_assert_cmpint (WW_CELLS (sunk).maritime_zone[cell_at (land, 750, 522)], ==,
                   WW_MARITIME_ZONE_TERRITORIAL);
  g_assert_true (ww_terrain_is_land (ww_map_get_terrain (higher), cell));
}

static void
test_painted_land_gets_an_outlet (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (CELLS);
  g_autoptr (WwMap) table =
      ww_test_paint (ocean, WW_LANDFORM_PLATEAU, 200, (WwPoint){ 800, 340 }, (WwPoint){ 800, 340 });
  g_autoptr (WwMap) basin =
      ww_test_paint (table, WW_LANDFORM_PLAIN, 80, (WwPoint){ 800, 340 }, (WwPoint){ 800, 340 });
  int cell = cell_at (basin, 800, 340);

  g_assert_cmpint (count_lake_cells (basin), ==, 0);
  g_assert_cmpfloat (WW_CELLS (basin).elevation[cell], <, 0.63);
  for (; ww_terrain_is_land (ww_map_get_terrain (basin), cell);
       cell = WW_CELLS (basin).downstream[cell])
    g_assert_false (WW_CELLS (basin).downstream[cell] == WW_NONE ||
                    ww_test_runs_uphill (basin, cell));
}

static void
check_distant_island (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwPoint spot = { 0, 0 };
  float most_room = 0;

  for (int sea = 0; sea < terrain->mesh->n_cells; sea += 37) {
    float room = G_MAXFLOAT;

    WW_FOR_EACH_CELL (cell, map)
      if (!ww_terrain_is_sea (terrain, cell))
        room = ww_min (room,
                       ww_point_distance (terrain->mesh->sites[cell], terrain->mesh->sites[sea]));
    if (room > most_room) {
      most_room = room;
      spot = terrain->mesh->sites[sea];
    }
  }

  g_autoptr (WwMap) painted = ww_test_paint (map, WW_LANDFORM_HILLS, 35, spot, spot);
  const WwCells *now = &WW_CELLS (painted);
  int island = ww_mesh_find_cell (terrain->mesh, spot);

  WW_FOR_EACH_CELL (cell, map) {
    if (ww_terrain_is_sea (terrain, cell))
      continue;
    g_assert_cmpint (now->downstream[cell], ==, terrain->cells.downstream[cell]);
    g_assert_cmpint (now->body[cell], ==, terrain->cells.body[cell]);
    g_assert_cmpfloat (now->elevation[cell], ==, terrain->cells.elevation[cell]);
    if (ww_point_distance (terrain->mesh->sites[cell], spot) > 420)
      g_assert_true (now->river[cell] == terrain->cells.river[cell] &&
                     now->biome[cell] == terrain->cells.biome[cell]);
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      g_assert_true (ww_record_equal (ww_table_at (map->tables[kind], row),
                                      ww_table_at (painted->tables[kind], row)));
  g_assert_true (now->nation[island] != WW_NONE && now->ethnic[island] != WW_NONE);
}

static void
test_distant_island (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) generated = ww_test_world ("island", WW_PRESET_BALANCED, CELLS),
                    imported = ww_test_parse (text);

  check_distant_island (generated);
  check_distant_island (imported);
}

static void
test_river_comes_back (void)
{
  g_autoptr (WwMap) map = ww_test_world ("dormant", WW_PRESET_CONTINENTAL, CELLS);
  WwPoint p = WW_MESH (map)->sites[ww_test_find_inland (map)];
  g_autoptr (WwMap) drowned = ww_test_paint (map, WW_LANDFORM_MARINE_DEEP, 110, p, p);
  g_autoptr (WwMap) erased = stroke (drowned, WW_BRUSH_ERASE, 0, 2000, TRUE, p, p);
  int rivers = 0, same = 0;

  ww_assert_same_column (map, erased, WW_COLUMN_NATION);
  ww_assert_sound_rivers (erased);
  WW_FOR_EACH_CELL (cell, map) {
    if (WW_CELLS (map).river[cell] != WW_NONE &&
        ww_point_distance (WW_MESH (map)->sites[cell], p) < 110) {
      rivers++;
      same += WW_CELLS (erased).river[cell] == WW_CELLS (map).river[cell];
    }
  }
  g_assert_cmpint (rivers, >, 10);
  g_assert_cmpfloat (same, >, 0.8 * rivers);
}

static void
test_drawn_river (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (CELLS);
  g_autoptr (WwMap) hills =
      ww_test_paint (ocean, WW_LANDFORM_HILLS, 200, (WwPoint){ 800, 640 }, (WwPoint){ 800, 640 });
  WwPoint from = { 700, 600 }, to = { 1050, 700 };
  g_autoptr (WwMap) drawn = stroke (hills, WW_BRUSH_RIVER, 0, 1, TRUE, to, from);
  int steps = 0;

  ww_assert_sound_rivers (drawn);
  for (int cell = cell_at (drawn, from.x, from.y);
       ww_terrain_is_land (ww_map_get_terrain (drawn), cell);
       cell = WW_CELLS (drawn).downstream[cell], steps++) {
    g_assert_nonnull (ww_table_name (drawn->rivers, WW_CELLS (drawn).river[cell]));
    g_assert_cmpfloat (ww_segment_distance (from, to, WW_MESH (drawn)->sites[cell]), <, 20);
  }
  g_assert_cmpint (steps, >, 25);
}

static void
test_biome_smooth_and_clear (void)
{
  g_autoptr (WwMap) map = ww_test_world ("clear", WW_PRESET_CONTINENTAL, 10000);
  int cell = ww_test_find_inland (map);
  WwPoint p = WW_MESH (map)->sites[cell];
  g_autoptr (WwMap) icy = stroke (map, WW_BRUSH_BIOME, WW_BIOME_ICE, 60, TRUE, p, p);
  g_autoptr (WwMap) peak = ww_test_paint (icy, WW_LANDFORM_MOUNTAIN, 14, p, p);
  g_autoptr (WwMap) smooth = stroke (peak, WW_BRUSH_SMOOTH, 0, 80, TRUE, p, p);

  g_assert_cmpint (WW_CELLS (smooth).biome[cell], ==, WW_BIOME_ICE);
  g_assert_cmpfloat (WW_CELLS (smooth).elevation[cell], <, WW_CELLS (peak).elevation[cell] - 0.03);

  g_autoptr (WwMap) cleared = ww_test_reopen (smooth);

  ww_edit_clear_paint (cleared);
  WW_FOR_EACH_NATURAL_COLUMN (column)
    ww_assert_same_column (map, cleared, column);
}

static void
test_mountain_at_any_sea_level (void)
{
  for (int tenths = 1; tenths <= 9; tenths += 2) {
    g_autoptr (WwSettings) settings = ww_test_settings ("peaks", WW_PRESET_BALANCED, 8000);

    settings->sea_level = tenths / 10.;

    g_autoptr (WwMap) ocean = ww_generate_ocean (settings, NULL, NULL);
    g_autoptr (WwMap) map = ww_test_paint (ocean, WW_LANDFORM_MOUNTAIN, 60, (WwPoint){ 500, 500 },
                                           (WwPoint){ 900, 500 });
    int n_mountains = 0;

    WW_FOR_EACH_CELL (cell, map) {
      if (WW_CELLS (map).painted_landform[cell] == WW_LANDFORM_MOUNTAIN) {
        g_assert_cmpfloat (WW_CELLS (map).elevation[cell], >=, 0.9);
        n_mountains++;
      }
    }
    g_assert_cmpint (n_mountains, >, 100);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/paint/heights", test_heights);
  g_test_add_func ("/paint/no-follow-is-local", test_no_follow_is_local);
  g_test_add_func ("/paint/missing-every-cell", test_missing_every_cell);
  g_test_add_func ("/paint/rain-shadow", test_rain_shadow);
  g_test_add_func ("/paint/dam", test_dam);
  g_test_add_func ("/paint/sea-comes-in", test_sea_comes_in);
  g_test_add_func ("/paint/painted-land-gets-an-outlet", test_painted_land_gets_an_outlet);
  g_test_add_func ("/paint/distant-island", test_distant_island);
  g_test_add_func ("/paint/river-comes-back", test_river_comes_back);
  g_test_add_func ("/paint/drawn-river", test_drawn_river);
  g_test_add_func ("/paint/biome-smooth-and-clear", test_biome_smooth_and_clear);
  g_test_add_func ("/paint/mountain-at-any-sea-level", test_mountain_at_any_sea_level);
  return ww_test_run ();
}
