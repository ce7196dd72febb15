/* The lasso, ranges and passes, flattening, borders, and woods and the like. */
#include "edit/ww-commands.h"
#include "edit/ww-footprint.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-redact.h"
#include "generate/ww-generate.h"
#include "generate/ww-regenerate.h"
#include "geometry/ww-search.h"
#include "linework/ww-linework.h"
#include "model/ww-world-outline.h"
#include "ww-test.h"

static WwMap *island;

static WwMap *
brush (const WwMap *map, WwBrush kind, int value, float radius, WwPoint from, WwPoint to)
{
  return ww_stroke_apply (&(WwStroke){ .brush = kind,
                                       .value = value,
                                       .radius = radius,
                                       .follow = TRUE,
                                       .natural = TRUE,
                                       .points = (WwPoint[]){ from, to },
                                       .n_points = 2 },
                          map);
}

static WwMap *
add_range (const WwMap *map)
{
  return brush (map, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 50, (WwPoint){ 800, 280 },
                (WwPoint){ 800, 720 });
}

static int
count_shore (const WwMap *map)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, map)
    count += ww_terrain_is_land (ww_map_get_terrain (map), cell) &&
             ww_terrain_find_sea_beside (ww_map_get_terrain (map), cell) != WW_NONE;
  return count;
}

static WwPieces *
find_lands (const WwMap *map)
{
  g_autofree int *labels = g_new (int, WW_MESH (map)->n_cells);

  WW_FOR_EACH_CELL (cell, map)
    labels[cell] = ww_terrain_is_sea (ww_map_get_terrain (map), cell) ? WW_NONE : 0;
  return ww_pieces_find (WW_MESH (map), labels);
}

static void
test_islets (void)
{
  g_autoptr (WwPieces) lands = find_lands (island);

  g_assert_cmpint (lands->count, >=, 3);
  g_assert_cmpint (lands->count, <=, 20);
}

static void
test_lasso (void)
{
  WwRect rect = { 300, 200, 1300, 800 };

  ww_assert_valid (island);
  ww_assert_sound_rivers (island);
  g_assert_cmpint (ww_table_count (island->rivers), >, 20);
  WW_FOR_EACH_CELL (cell, island) {
    gboolean land = !ww_terrain_is_sea (ww_map_get_terrain (island), cell);

    g_assert_true (land ||
                   !ww_rect_contains (ww_rect_grow (rect, -45), WW_MESH (island)->sites[cell]));
    g_assert_true (!land ||
                   ww_rect_contains (ww_rect_grow (rect, 45), WW_MESH (island)->sites[cell]));
    g_assert_true (!land || WW_CELLS (island).downstream[cell] != WW_NONE);
    g_assert_cmpfloat (WW_CELLS (island).elevation[cell], <, 0.8);
  }
}

static void
test_command_line (void)
{
  static const char *const lines[] = {
    "generate -o sea.wwmap --ocean --seed sea --cells 20000",
    "paint sea.wwmap -o smooth.wwmap --landform plain --polygon '300,200 1300,200 1300,800 "
    "300,800'",
    "paint sea.wwmap -o rough.wwmap --land --roughness 1 --polygon '300,200 1300,200 1300,800 "
    "300,800'",
    "paint smooth.wwmap -o lake.wwmap --landform lake --polygon '500,400 700,400 600,600'",
    "paint lake.wwmap -o wood.wwmap --biome boreal_forest --density 0.25 --polygon '800,300 "
    "1100,300 1100,600'",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_free (ww_test_cli (lines[i], 0));

  g_autoptr (WwMap) smooth = ww_test_open ("smooth.wwmap"), rough = ww_test_open ("rough.wwmap"),
                    wood = ww_test_open ("wood.wwmap");
  g_autoptr (WwMap) players = ww_redact_map (wood), reopened = ww_test_reopen (players);
  g_autofree char *refusal =
      ww_test_cli ("paint sea.wwmap -o x.wwmap --land --polygon '1,1 2,2'", 2);

  WW_FOR_EACH_CELL (cell, smooth)
    g_assert_cmpint (
        WW_CELLS (smooth).landform[cell] == WW_LANDFORM_PLAIN, ==,
        ww_rect_contains ((WwRect){ 300, 200, 1300, 800 }, WW_MESH (smooth)->sites[cell]));
  g_assert_cmpint (count_shore (rough), >, count_shore (smooth) * 11 / 10);
  g_assert_cmpint (WW_CELLS (wood).landform[ww_test_cell (wood, 600, 450)], ==, WW_LANDFORM_LAKE);
  g_assert_cmpfloat (
      ww_terrain_get_tree_cover (ww_map_get_terrain (reopened), ww_test_cell (wood, 1050, 350)), ==,
      0.25);
  ww_assert_contains (refusal, "three corners");
}

static float
find_crest (const WwMap *map, float y, float *x)
{
  float highest = 0;

  for (int at = 720; at <= 880; at += 2) {
    if (WW_CELLS (map).elevation[ww_test_cell (map, (float) at, y)] > highest) {
      highest = WW_CELLS (map).elevation[ww_test_cell (map, (float) at, y)];
      *x = (float) at;
    }
  }
  return highest;
}

static int
count_new_hills (const WwMap *map)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, map)
    count += WW_CELLS (map).landform[cell] == WW_LANDFORM_HILLS &&
             WW_CELLS (island).landform[cell] != WW_LANDFORM_HILLS;
  return count;
}

static void
assert_no_new_lakes (const WwMap *map)
{
  WW_FOR_EACH_CELL (cell, map)
    g_assert_true (!ww_terrain_is_lake (ww_map_get_terrain (map), cell) ||
                   ww_terrain_is_lake (ww_map_get_terrain (island), cell));
}

static void
test_range (void)
{
  g_autoptr (WwMap) map = add_range (island);
  float lowest = 1, highest = 0, left = 2000, right = 0, x = 0;

  for (int y = 380; y <= 620; y += 6) {
    float crest = find_crest (map, (float) y, &x);

    lowest = ww_min (lowest, crest);
    highest = ww_max (highest, crest);
    left = ww_min (left, x);
    right = ww_max (right, x);
  }
  g_assert_cmpfloat (lowest, >, 0.8);
  g_assert_cmpfloat (highest - lowest, >, 0.04);
  g_assert_cmpfloat (right - left, >, 15);
  g_assert_cmpfloat (find_crest (map, 275, &x), <, lowest);
  g_assert_cmpint (count_new_hills (map), >, 200);
  assert_no_new_lakes (map);
  ww_assert_sound_rivers (map);
}

/* The mean elevation of the land that lies about @km from ground as high as a crest. */
static float
measure_flank (const WwMap *map, float km)
{
  g_autoptr (WwSearch) search = ww_search_new (WW_MESH (map));
  float sum = 0, count = 0;

  WW_FOR_EACH_CELL (cell, map)
    if (WW_CELLS (map).elevation[cell] > 0.88f)
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, km, NULL, NULL);
  WW_FOR_EACH_CELL (cell, map) {
    if (fabsf (search->cost[cell] - km / (float) map->info->scale) < 4 &&
        ww_terrain_is_land (ww_map_get_terrain (map), cell)) {
      sum += WW_CELLS (map).elevation[cell];
      count++;
    }
  }
  return sum / count;
}

/* With the brush that the window starts with. */
static void
test_range_is_as_steep_as_generated (void)
{
  g_autoptr (WwMap) drawn = brush (island, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 40,
                                   (WwPoint){ 800, 280 }, (WwPoint){ 800, 720 }),
                    generated = ww_test_world ("b", WW_PRESET_CONTINENTAL, 40000);

  for (int km = 30; km <= 120; km += 30)
    g_assert_cmpfloat_with_epsilon (measure_flank (drawn, (float) km),
                                    measure_flank (generated, (float) km), 0.04);
}

/* It goes on beyond its stroke in lesser ridges, but not far, and it leaves the coast alone. */
static void
test_range_trails_off (void)
{
  WwPoint from = { 500, 500 }, to = { 1000, 500 };
  g_autoptr (WwMap) map = brush (island, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 45, from, to);
  g_autoptr (WwMap) coastal = brush (island, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 45,
                                     (WwPoint){ 400, 246 }, (WwPoint){ 1200, 246 });
  int outlying = 0;

  WW_FOR_EACH_CELL (cell, map) {
    float away = ww_segment_distance (from, to, WW_MESH (map)->sites[cell]) / 45;

    outlying +=
        away > 2.5f && WW_CELLS (map).elevation[cell] > WW_CELLS (island).elevation[cell] + 0.1f;
    g_assert_true (away < WW_FOOTHILLS || WW_CELLS (map).landform[cell] != WW_LANDFORM_MOUNTAIN);
    g_assert_cmpint (ww_terrain_is_sea (ww_map_get_terrain (coastal), cell), ==,
                     ww_terrain_is_sea (ww_map_get_terrain (island), cell));
  }
  g_assert_cmpint (outlying, >, 20);
}

static void
test_second_range_spares_first (void)
{
  g_autoptr (WwMap) first = add_range (island);
  g_autoptr (WwMap) second = brush (first, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 45,
                                    (WwPoint){ 800, 500 }, (WwPoint){ 1100, 450 });

  WW_FOR_EACH_CELL (cell, first)
    if (WW_CELLS (first).elevation[cell] > 0.9f)
      g_assert_cmpfloat (WW_CELLS (second).elevation[cell], >,
                         WW_CELLS (first).elevation[cell] - 0.005f);
}

static void
test_hills_dam_no_lakes (void)
{
  g_autoptr (WwMap) map = brush (island, WW_BRUSH_LANDFORM, WW_LANDFORM_HILLS, 45,
                                 (WwPoint){ 350, 700 }, (WwPoint){ 1250, 700 });

  assert_no_new_lakes (map);
}

static void
test_natural_lakes (void)
{
  g_autoptr (WwMap) sea = ww_test_ocean (40000);
  g_autoptr (WwSettings) none = ww_record_copy (sea->settings);
  int lakes = ww_test_count (island, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), land = 0;

  WW_FOR_EACH_CELL (cell, island)
    land += ww_terrain_is_land (ww_map_get_terrain (island), cell);
  g_assert_cmpint (lakes, >, land / 400);
  g_assert_cmpint (lakes, <, land / 50);
  none->lakes = 0;
  ww_map_set_part (sea, WW_PART_SETTINGS, none);

  g_autoptr (WwMap) dry = ww_test_lasso (sea, WW_BRUSH_LAND, 0, (WwRect){ 300, 200, 1300, 800 });

  g_assert_cmpint (ww_test_count (dry, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), ==, 0);
}

static void
test_blank_sea_is_mild (void)
{
  g_autoptr (WwSettings) usual = ww_record_copy (island->settings);

  ww_settings_set_climate (usual, WW_CLIMATE_WORLD);

  g_autoptr (WwSettings) mild = ww_settings_dup_for_drawing (usual);
  g_autoptr (WwMap) sea = ww_generate_ocean (mild, NULL, NULL);
  g_autoptr (WwMap) land = ww_test_lasso (sea, WW_BRUSH_LAND, 0, (WwRect){ 200, 60, 1400, 940 });
  g_autoptr (WwMap) map = add_range (land);

  g_assert_cmpint (ww_test_count (map, WW_COLUMN_BIOME, WW_BIOME_TROPICAL_FOREST), ==, 0);
  g_assert_cmpint (ww_test_count (map, WW_COLUMN_BIOME, WW_BIOME_DESERT_HOT), ==, 0);
  g_assert_cmpint (ww_test_count (land, WW_COLUMN_BIOME, WW_BIOME_DESERT_COLD), ==, 0);
  WW_FOR_EACH_CELL (cell, map)
    if (WW_CELLS (map).biome[cell] == WW_BIOME_DESERT_COLD)
      g_assert_cmpfloat (WW_CELLS (map).rain_shadow[cell], >, 0.3);
  ww_settings_set_climate (usual, WW_CLIMATE_DESERT);

  g_autoptr (WwSettings) chosen = ww_settings_dup_for_drawing (usual);

  g_assert_true (ww_record_equal (chosen, usual));
}

static void
test_pass (void)
{
  g_autoptr (WwMap) range = add_range (island);

  for (int y = 400; y <= 600; y += 50) {
    float from = y % 100 == 0 ? 700 : 800, x;
    g_autoptr (WwMap) map = brush (range, WW_BRUSH_PASS, 0, 70, (WwPoint){ from, (float) y },
                                   (WwPoint){ 1600 - from, (float) y });
    const WwFeature *pass = ww_table_find (map->features, range->features->next_id);
    int top = ww_test_cell (map, (float) pass->x, (float) pass->y);

    g_assert_cmpint (pass->kind, ==, WW_FEATURE_PASS);
    g_assert_cmpfloat (WW_CELLS (map).elevation[top], <,
                       find_crest (range, (float) pass->y, &x) - 0.05);
    g_assert_cmpint (WW_CELLS (map).river[top], ==, WW_NONE);
    for (int i = 0; i < 2; i++) {
      float side = i > 0 ? 1 : -1;
      int cell = ww_test_cell (map, (float) pass->x + 25 * side, (float) pass->y);

      while (WW_CELLS (map).downstream[cell] != WW_NONE &&
             fabsf (WW_MESH (map)->sites[cell].x - 800) < 70)
        cell = WW_CELLS (map).downstream[cell];
      g_assert_cmpfloat (side * (WW_MESH (map)->sites[cell].x - 800), >, 0);
    }
    ww_assert_sound_rivers (map);
  }
}

static void
test_flatten_and_erase (void)
{
  g_autoptr (WwMap) range = add_range (island);
  g_autoptr (WwPieces) lands = find_lands (range);
  /* The eraser does sink an islet that it covers. */
  int mainland = lands->of_cell[ww_test_cell (range, 800, 500)];

  for (int erases = 0; erases < 2; erases++) {
    g_autoptr (WwMap) map = brush (range, erases ? WW_BRUSH_ERASE : WW_BRUSH_FLATTEN, 0, 90,
                                   (WwPoint){ 800, 260 }, (WwPoint){ 800, 740 });
    int same = 0, count = 0;

    WW_FOR_EACH_CELL (cell, map) {
      float away = ww_segment_distance ((WwPoint){ 800, 260 }, (WwPoint){ 800, 740 },
                                        WW_MESH (map)->sites[cell]);

      g_assert_true (!ww_terrain_is_sea (ww_map_get_terrain (map), cell) ||
                     lands->of_cell[cell] != mainland);
      /* Only outliers that the brush did not cover are left. */
      g_assert_true (WW_CELLS (map).landform[cell] != WW_LANDFORM_MOUNTAIN || away > 50);
      if (WW_CELLS (range).landform[cell] == WW_LANDFORM_MOUNTAIN && away < 90) {
        count++;
        same += ww_biome_is_forest (WW_CELLS (map).biome[cell]) ==
                ww_biome_is_forest (WW_CELLS (island).biome[cell]);
      }
    }
    g_assert_cmpint (same, >, count * 85 / 100);
    ww_assert_sound_rivers (map);
  }

  g_autoptr (WwMap) gone =
      brush (range, WW_BRUSH_ERASE, 0, 900, (WwPoint){ 800, 500 }, (WwPoint){ 801, 500 });

  g_assert_cmpint (count_shore (gone), ==, 0);
}

static WwMap *
add_river_and_nation (int *nation)
{
  WwMap *map = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_RIVER,
                                             .amount = 100,
                                             .points = (WwPoint[]){ { 600, 260 }, { 600, 900 } },
                                             .n_points = 2 },
                                island);

  *nation = ww_edit_add_area (map, WW_TABLE_NATIONS);
  return map;
}

static void
test_borders (void)
{
  int nation;
  g_autoptr (WwMap) map = add_river_and_nation (&nation);
  WwPoint outline[] = { { 200, 100 }, { 588, 100 }, { 588, 900 }, { 200, 900 } };
  WwStroke lasso = { .brush = WW_BRUSH_AREA,
                     .value = nation,
                     .natural = TRUE,
                     .points = outline,
                     .n_points = 4,
                     .shape = WW_STROKE_POLYGON };
  g_autoptr (WwMap) claimed = ww_stroke_apply (&lasso, map);
  g_autoptr (WwLinework) linework = ww_linework_new (claimed, NULL);
  const WwCurve *border = NULL, *river = NULL;
  int on_river = 0, count = 0;

  for (guint i = 0; i < ww_linework_get_rivers (linework)->len; i++)
    if (g_array_index (ww_linework_get_rivers (linework), WwCourse, i).id ==
        island->rivers->next_id)
      river = g_array_index (ww_linework_get_rivers (linework), WwCourse, i).curve;
  for (guint i = 0; i < ww_linework_get_borders (linework, WW_TABLE_NATIONS)->arcs->len; i++)
    if (g_array_index (ww_linework_get_borders (linework, WW_TABLE_NATIONS)->arcs, WwArc, i)
            .outer == nation)
      border = g_array_index (ww_linework_get_borders (linework, WW_TABLE_NATIONS)->arcs, WwArc, i)
                   .curve;

  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (WwVertex)),
                     water = g_array_new (FALSE, FALSE, sizeof (WwVertex));
  WwVisibleArea close = { ww_map_get_bounds (map), 0.125f };

  ww_curve_flatten (border, &close, line);
  ww_curve_flatten (river, &close, water);
  for (guint i = 0; i < line->len; i++) {
    WwPoint p = g_array_index (line, WwVertex, i).at;
    float least = G_MAXFLOAT;

    for (guint k = 0; p.y > 400 && p.y < 700 && k < water->len; k++)
      least = ww_min (least, ww_point_distance (p, g_array_index (water, WwVertex, k).at));
    count += least != G_MAXFLOAT;
    on_river += least < 0.25f;
  }
  g_assert_cmpint (on_river, >, count * 8 / 10);
}

static void
test_fill_and_slivers (void)
{
  int nation;
  g_autoptr (WwMap) map = add_river_and_nation (&nation);
  WwStroke fill = { .brush = WW_BRUSH_AREA,
                    .value = nation,
                    .points = (WwPoint[]){ { 520, 600 }, { 520, 740 } },
                    .n_points = 2,
                    .shape = WW_STROKE_FILL };
  g_autoptr (WwMap) filled = ww_stroke_apply (&fill, map);

  g_assert_cmpint (WW_CELLS (filled).nation[ww_test_cell (map, 570, 600)], ==, nation);
  g_assert_cmpint (WW_CELLS (filled).nation[ww_test_cell (map, 630, 600)], ==, WW_NONE);

  /* A brush that runs just inside the coast takes the strip beside it too. */
  g_autoptr (WwMap) coast =
      brush (map, WW_BRUSH_AREA, nation, 60, (WwPoint){ 800, 745 }, (WwPoint){ 1100, 745 });
  int left = 0, all = 0;

  WW_FOR_EACH_CELL (cell, coast) {
    if (ww_rect_contains ((WwRect){ 830, 760, 1070, 815 }, WW_MESH (map)->sites[cell]) &&
        ww_terrain_is_land (ww_map_get_terrain (map), cell)) {
      all++;
      left += WW_CELLS (coast).nation[cell] == WW_NONE;
    }
  }
  g_assert_cmpint (left, <=, all / 25);
}

static void
test_features (void)
{
  g_autoptr (WwMap) world = ww_test_world ("b", WW_PRESET_CONTINENTAL, 60000);
  int counts[WW_N_FEATURE_KINDS] = { 0 };

  for (int row = 0; row < ww_table_count (world->features); row++)
    counts[((const WwFeature *) ww_table_at (world->features, row))->kind]++;
  /* Only local maps are given moors and hills. */
  for (WwFeatureKind kind = WW_FEATURE_WOOD; kind <= WW_FEATURE_PASS; kind++)
    g_assert_cmpint (counts[kind], >, 0);

  g_autoptr (WwMap) marsh =
      ww_test_lasso (island, WW_BRUSH_BIOME, WW_BIOME_WETLAND, (WwRect){ 500, 400, 600, 500 });
  const WwFeature *found =
      ww_table_find (marsh->features, WW_CELLS (marsh).tract[ww_test_cell (marsh, 550, 450)]);

  g_assert_true (found->kind == WW_FEATURE_MARSH && found->entity.name != NULL);

  /* What the user has outlined stays whatever grows there, and a bay can be deleted again. */
  g_autoptr (WwMap) named =
      ww_test_lasso (marsh, WW_BRUSH_FEATURE, WW_FEATURE_WOOD, (WwRect){ 700, 400, 800, 500 });
  g_autoptr (WwMap) dry =
      ww_test_lasso (named, WW_BRUSH_BIOME, WW_BIOME_DESERT_HOT, (WwRect){ 650, 350, 850, 550 });
  g_autoptr (WwMap) bay =
      ww_test_lasso (dry, WW_BRUSH_FEATURE, WW_FEATURE_BAY, (WwRect){ 100, 400, 400, 500 });
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (bay);
  g_autoptr (GArray) set = ww_entity_set_new ();

  g_assert_cmpint (WW_CELLS (dry).tract[ww_test_cell (dry, 750, 450)], ==,
                   marsh->features->next_id);
  g_assert_cmpint (WW_CELLS (bay).body[ww_test_cell (dry, 200, 450)], ==, dry->features->next_id);
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_FEATURES, dry->features->next_id });

  g_autoptr (WwSnapshot) rest = ww_edit_remove_all (snapshot, 0, set);

  g_assert_cmpint (ww_test_count (ww_snapshot_at (rest, 0), WW_COLUMN_BODY, WW_NONE), ==,
                   ww_test_count (dry, WW_COLUMN_BODY, WW_NONE));
  g_assert_cmpint (ww_test_count (ww_snapshot_at (rest, 0), WW_COLUMN_BODY, dry->features->next_id),
                   ==, 0);
}

static void
test_names_stay_put (void)
{
  g_autoptr (WwMap) world = ww_test_world ("b", WW_PRESET_CONTINENTAL, 20000);
  g_autoptr (WwSettings) mild = ww_record_copy (world->settings);

  mild->latitude_north = 52;
  mild->latitude_south = 42;

  g_autoptr (WwMap) changed = ww_regenerate (world, mild, NULL, NULL);

  for (int row = 0; row < ww_table_count (world->features); row++) {
    int id = ww_table_id_at (world->features, row);

    g_assert_cmpint (ww_test_count (changed, WW_COLUMN_TRACT, id), <=,
                     3 * (gint64) ww_test_count (world, WW_COLUMN_TRACT, id));
  }
}

static void
test_forest_in_forest (void)
{
  int cell = WW_NONE, most = 0;

  for (int row = 0; row < ww_table_count (island->features); row++) {
    const WwFeature *wood = ww_table_at (island->features, row);
    int count = ww_test_count (island, WW_COLUMN_TRACT, wood->entity.id);

    if (wood->kind == WW_FEATURE_WOOD && count > most) {
      most = count;
      cell = ww_test_cell (island, (float) wood->x, (float) wood->y);
    }
  }
  g_assert_cmpint (cell, !=, WW_NONE);

  g_autoptr (WwMap) map = ww_test_lasso (island, WW_BRUSH_BIOME, WW_CELLS (island).biome[cell],
                                         ww_rect_around (WW_MESH (island)->sites[cell], 35));
  int wild = WW_CELLS (island).tract[cell], painted = WW_CELLS (map).tract[cell];

  g_assert_cmpint (painted, >=, island->features->next_id);
  g_assert_cmpint (ww_test_count (map, WW_COLUMN_TRACT, painted), <, most);
  g_assert_cmpint (ww_test_count (map, WW_COLUMN_TRACT, wild), >, 0);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  island = ww_test_island ();
  g_test_add_func ("/drawing-land/lasso", test_lasso);
  g_test_add_func ("/drawing-land/islets", test_islets);
  g_test_add_func ("/drawing-land/command-line", test_command_line);
  g_test_add_func ("/drawing-land/range", test_range);
  g_test_add_func ("/drawing-land/range-is-as-steep-as-generated",
                   test_range_is_as_steep_as_generated);
  g_test_add_func ("/drawing-land/range-trails-off", test_range_trails_off);
  g_test_add_func ("/drawing-land/second-range-spares-first", test_second_range_spares_first);
  g_test_add_func ("/drawing-land/hills-dam-no-lakes", test_hills_dam_no_lakes);
  g_test_add_func ("/drawing-land/natural-lakes", test_natural_lakes);
  g_test_add_func ("/drawing-land/blank-sea-is-mild", test_blank_sea_is_mild);
  g_test_add_func ("/drawing-land/pass", test_pass);
  g_test_add_func ("/drawing-land/flatten-and-erase", test_flatten_and_erase);
  g_test_add_func ("/drawing-land/borders", test_borders);
  g_test_add_func ("/drawing-land/fill-and-slivers", test_fill_and_slivers);
  g_test_add_func ("/drawing-land/features", test_features);
  g_test_add_func ("/drawing-land/forest-in-forest", test_forest_in_forest);
  g_test_add_func ("/drawing-land/names-stay-put", test_names_stay_put);

  int status = ww_test_run ();

  ww_map_unref (island);
  return status;
}
