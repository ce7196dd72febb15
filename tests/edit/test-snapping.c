/* Snap to Grid: a stroke sets whole cells, and changes no other. */
#include "analyse/ww-key.h"
#include "base/ww-random.h"
#include "edit/ww-cell-paint.h"
#include "edit/ww-commands.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-grid-sets.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-entity-class.h"
#include "ww-test.h"

#define CELLS 6000

static const WwTilingKind tilings[] = { WW_TILING_HEX_FLAT, WW_TILING_SQUARE,
                                        WW_TILING_HEX_POINTY };

/* Gives @map cells that are so many cells of its mesh across. */
static WwGrid *
lay_grid (WwMap *map, WwTilingKind kind, float across)
{
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->type = kind;
  grid->size = across * WW_MESH (map)->spacing;
  return ww_map_create_grid (map, NULL);
}

static WwCellLand
read_cell (const WwMap *map, const WwGrid *grid, int number)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  WwGridCell cell;

  ww_grid_get_cell (grid, number, &cell);
  return ww_cell_survey_read (survey, &cell);
}

static WwPoint
get_middle (const WwGrid *grid, int number)
{
  WwGridCell cell;

  ww_grid_get_cell (grid, number, &cell);
  return ww_grid_get_inner_point (grid, &cell);
}

/* One cell, or a short line of them. Every second one begins at a settlement. */
static GArray *
choose_cells (const WwMap *map, const WwGrid *grid, WwRandom *random)
{
  WwPoint from = get_middle (grid, 1 + ww_random_index (random, ww_grid_count (grid))), to;
  float reach = (float) ww_random_index (random, 3) * 1.5f * (float) map->grid->size;

  if (ww_random_chance (random, 0.5f) && ww_table_count (map->locations) > 0)
    from = ww_location_point (
        ww_table_at (map->locations, ww_random_index (random, ww_table_count (map->locations))));
  to.x = from.x + ww_random_range (random, -reach, reach);
  to.y = from.y + ww_random_range (random, -reach, reach);
  return ww_grid_find_way (grid, (WwPoint[]){ from, to }, 2);
}

static void
assert_others_unchanged (const WwMap *before, const WwMap *after, const WwGrid *grid,
                         const GArray *numbers)
{
  g_autoptr (WwCellSurvey) old = ww_cell_survey_new (before, grid);
  g_autoptr (WwCellSurvey) new = ww_cell_survey_new (after, grid);
  g_autofree guint8 *painted = ww_grid_mark (grid, numbers);
  WwGridCell cell;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    if (painted[number])
      continue;
    ww_grid_get_cell (grid, number, &cell);

    WwCellLand then = ww_cell_survey_read (old, &cell), now = ww_cell_survey_read (new, &cell);

    g_assert_cmpint (now.terrain, ==, then.terrain);
    g_assert_cmpint (now.landform, ==, then.landform);
    g_assert_cmpint (now.biome, ==, then.biome);
    g_assert_cmpint (now.nation, ==, then.nation);
  }
}

static void
assert_settlements_are_dry (const WwMap *map, const WwGrid *grid)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  WwGridCell cell;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_location_is_settlement (location) &&
        ww_grid_find (grid, ww_location_point (location), &cell))
      g_assert_false (ww_cell_terrain_is_water (ww_cell_survey_read (survey, &cell).terrain));
  }
}

static void
paint (WwMap **map, const WwGrid *grid, const GArray *numbers, WwStroke stroke)
{
  g_autoptr (WwMap) before = *map;

  *map = ww_paint_cells (&stroke, before, grid, numbers);
  assert_others_unchanged (before, *map, grid, numbers);
  g_assert_cmpint (ww_table_count ((*map)->locations), ==, ww_table_count (before->locations));
  ww_assert_valid (*map);
}

static void
test_terrains (void)
{
  /* The first is as coarse as can be painted. */
  static const float sizes[] = { 3.25f, 5, 9 };

  for (guint round = 0; round < (g_test_thorough () ? 54 : 4); round++) {
    g_autofree char *seed = g_strdup_printf ("snap %u", round);
    g_autoptr (WwMap) map = ww_test_world (seed, WW_PRESET_CONTINENTAL, CELLS);
    g_autoptr (WwGrid) grid = lay_grid (map, tilings[round / 3 % 3], sizes[round % 3]);
    WwRandom random = ww_random_new (seed, "strokes");

    g_assert_true (ww_grid_is_paintable (grid, map));
    for (int i = 0; i < WW_N_CELL_TERRAINS; i++) {
      g_autoptr (GArray) numbers = choose_cells (map, grid, &random);
      int terrain = (7 * i + (int) round) % WW_N_CELL_TERRAINS;

      paint (&map, grid, numbers, (WwStroke){ .brush = WW_BRUSH_TERRAIN, .value = terrain });
      for (guint k = 0; k < numbers->len; k++)
        g_assert_cmpint (read_cell (map, grid, g_array_index (numbers, int, k)).terrain, ==,
                         terrain);
      ww_assert_sound_rivers (map);
      assert_settlements_are_dry (map, grid);
    }
  }
}

static void
test_classes_and_owners (void)
{
  for (guint round = 0; round < (g_test_thorough () ? 30 : 2); round++) {
    g_autofree char *seed = g_strdup_printf ("classes %u", round);
    g_autoptr (WwMap) map = ww_test_world (seed, WW_PRESET_CONTINENTAL, CELLS);
    g_autoptr (WwGrid) grid = lay_grid (map, tilings[round % 3], 5);
    WwRandom random = ww_random_new (seed, "strokes");

    for (int landform = 0; landform < WW_N_LANDFORMS; landform++) {
      g_autoptr (GArray) numbers = choose_cells (map, grid, &random);
      int biome = WW_BIOME_PLAIN + landform;
      int nation = ww_table_id_at (map->nations, landform % ww_table_count (map->nations));

      paint (&map, grid, numbers, (WwStroke){ .brush = WW_BRUSH_LANDFORM, .value = landform });
      paint (&map, grid, numbers, (WwStroke){ .brush = WW_BRUSH_BIOME, .value = biome });
      paint (&map, grid, numbers,
             (WwStroke){ .brush = WW_BRUSH_AREA, .table = WW_TABLE_NATIONS, .value = nation });
      for (guint k = 0; k < numbers->len; k++) {
        WwCellLand land = read_cell (map, grid, g_array_index (numbers, int, k));

        g_assert_cmpint (land.landform, ==, landform);
        g_assert_cmpint (land.nation, ==, ww_landform_is_water (landform) ? WW_NONE : nation);
        g_assert_true (land.biome == biome || ww_landform_is_water (landform));
      }
    }
  }
}

static void
test_erase (void)
{
  g_autoptr (WwMap) world = ww_test_world ("erase", WW_PRESET_CONTINENTAL, CELLS);
  g_autoptr (WwGrid) grid = lay_grid (world, WW_TILING_HEX_FLAT, 8);
  WwRandom random = ww_random_new ("erase", "strokes");

  for (int terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain += 2) {
    g_autoptr (WwMap) map = ww_map_copy (world);
    g_autoptr (GArray) numbers = choose_cells (map, grid, &random);

    paint (&map, grid, numbers, (WwStroke){ .brush = WW_BRUSH_TERRAIN, .value = terrain });
    paint (&map, grid, numbers, (WwStroke){ .brush = WW_BRUSH_ERASE });
    ww_assert_same_column (map, world, WW_COLUMN_LANDFORM);
    ww_assert_same_column (map, world, WW_COLUMN_BIOME);
  }
}

static void
test_sandbox_from_sea (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (CELLS);
  g_autoptr (WwGrid) grid = lay_grid (map, WW_TILING_HEX_FLAT, 10);
  int n_land = WW_N_CELL_TERRAINS - WW_CELL_TERRAIN_FIELDS;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    g_autoptr (GArray) one = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (int)), number);

    paint (
        &map, grid, one,
        (WwStroke){ .brush = WW_BRUSH_TERRAIN, .value = WW_CELL_TERRAIN_FIELDS + number % n_land });
  }
  for (int number = 1; number <= ww_grid_count (grid); number++)
    g_assert_cmpint (read_cell (map, grid, number).terrain, ==,
                     WW_CELL_TERRAIN_FIELDS + number % n_land);
  /* No puddle is left between the cells. */
  WW_FOR_EACH_CELL (cell, map) {
    g_assert_false (ww_landform_is_water (WW_CELLS (map).landform[cell]));
    g_assert_cmpfloat (WW_CELLS (map).elevation[cell], >=, map->thresholds->sea_level);
  }
}

static void
test_too_coarse (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (CELLS);
  g_autoptr (WwGrid) grid = lay_grid (map, WW_TILING_HEX_FLAT, 1.5f);
  WwStroke stroke = { .brush = WW_BRUSH_TERRAIN,
                      .value = WW_CELL_TERRAIN_HILLS,
                      .points = &(WwPoint){ 500, 500 },
                      .n_points = 1 };
  g_autoptr (WwMap) painted = ww_stroke_apply (&stroke, map);

  g_assert_false (ww_grid_is_paintable (grid, map));
  g_assert_true (ww_map_shares_content (map, painted));
}

/* The hex-crawl look must lead the river or road @id, or any, through all of @way. */
static void
assert_shown_along (const WwMap *map, const WwGrid *grid, WwTableKind table, int id,
                    const GArray *way)
{
  g_autoptr (WwKey) key = ww_key_new (map, NULL, grid);
  g_autofree WwCellLand *lands = g_new0 (WwCellLand, ww_grid_count (grid) + 1);
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (int));

  for (int number = 1; number <= ww_grid_count (grid); number++)
    lands[number] = read_cell (map, grid, number);

  g_autoptr (GArray) ways = ww_key_simplify_ways (key, lands, table);

  for (guint i = 0; i < ways->len; i++) {
    const WwWay *piece = &g_array_index (ways, WwWay, i);

    if (piece->id == id || id == WW_NONE)
      g_array_append_vals (shown, piece->numbers->data, piece->numbers->len);
  }

  g_autofree guint8 *is_shown = ww_grid_mark (grid, shown);

  for (guint i = 0; i < way->len; i++)
    g_assert_true (is_shown[g_array_index (way, int, i)]);
}

/* A bent line of at least three cells, all of which are land. */
static GArray *
choose_dry_way (const WwMap *map, const WwGrid *grid, WwRandom *random)
{
  for (;;) {
    WwPoint stops[3] = { get_middle (grid, 1 + ww_random_index (random, ww_grid_count (grid))) };
    float reach = 2.5f * (float) map->grid->size;

    for (int i = 1; i < 3; i++) {
      stops[i].x = stops[i - 1].x + ww_random_range (random, -reach, reach);
      stops[i].y = stops[i - 1].y + ww_random_range (random, -reach, reach);
    }

    g_autoptr (GArray) way = ww_grid_find_way (grid, stops, 3);
    gboolean is_dry = way->len >= 3;

    for (guint i = 0; i < way->len; i++)
      is_dry &=
          !ww_cell_terrain_is_water (read_cell (map, grid, g_array_index (way, int, i)).terrain);
    if (is_dry)
      return g_steal_pointer (&way);
  }
}

static void
test_rivers_and_roads (void)
{
  g_autoptr (WwMap) world = ww_test_world ("ways", WW_PRESET_CONTINENTAL, 2 * CELLS);
  WwRandom random = ww_random_new ("ways", "strokes");
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint round = 0; round < (g_test_thorough () ? 120 : 12); round++) {
    g_autoptr (WwMap) before = ww_map_copy (world);
    g_autoptr (WwGrid) grid = lay_grid (before, tilings[round % 3], 8);
    g_autoptr (GArray) way = choose_dry_way (before, grid, &random);
    g_autoptr (WwMap) map =
        ww_paint_cells (&(WwStroke){ .brush = WW_BRUSH_RIVER, .amount = 2 }, before, grid, way);
    g_autoptr (GArray) points = ww_trace_road_through (map, grid, way);

    ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint *) points->data, (int) points->len);
    ww_assert_valid (map);
    assert_others_unchanged (before, map, grid, none);
    assert_shown_along (map, grid, WW_TABLE_RIVERS, before->rivers->next_id, way);
    assert_shown_along (map, grid, WW_TABLE_ROADS, WW_NONE, way);
    WW_FOR_EACH_CELL (cell, map)
      g_assert_false (WW_CELLS (map).river[cell] != WW_NONE && ww_test_runs_uphill (map, cell));
  }
}

static void
test_drags (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (CELLS);
  WwRandom random = ww_random_new ("drags", "strokes");
  WwGridCell first, last;

  for (guint round = 0; round < 60; round++) {
    g_autoptr (WwGrid) grid = lay_grid (map, tilings[round % 3], 4);
    WwPoint ends[2];

    for (int i = 0; i < 2; i++) {
      ends[i].x = ww_random_range (&random, 100, 1500);
      ends[i].y = ww_random_range (&random, 100, 900);
    }

    g_autoptr (GArray) way = ww_grid_find_way (grid, ends, 2);

    ww_grid_find (grid, ends[0], &last);
    g_assert_cmpint (g_array_index (way, int, 0), ==, last.number);
    for (guint i = 1; i < way->len; i++) {
      first = last;
      ww_grid_get_cell (grid, g_array_index (way, int, i), &last);
      g_assert_cmpint (ww_grid_cell_find_side (&first, &last), !=, WW_NONE);
      g_assert_cmpfloat (ww_segment_distance (ends[0], ends[1], last.centre), <, map->grid->size);
    }
    ww_grid_find (grid, ends[1], &first);
    g_assert_cmpint (first.number, ==, last.number);
  }
}

/* Cells at random make holes, and parts that lie apart. */
static void
test_zones (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (CELLS);
  WwRandom random = ww_random_new ("zones", "strokes");

  for (guint round = 0; round < 3; round++) {
    g_autoptr (WwGrid) grid = lay_grid (map, tilings[round], 9);
    g_autofree guint8 *wanted = g_new0 (guint8, ww_grid_count (grid) + 1);
    int id = WW_NONE;

    for (int i = 0; i < 40; i++) {
      g_autoptr (GArray) numbers = choose_cells (map, grid, &random);
      gboolean adds = i % 4 != 3;

      if (adds)
        id = ww_edit_add_to_zone (map, grid, id, numbers);
      else
        ww_edit_take_from_zone (map, grid, id, numbers);
      for (guint k = 0; k < numbers->len; k++)
        wanted[g_array_index (numbers, int, k)] = (guint8) adds;

      g_autoptr (GArray) found = ww_list_zone_cells (map, grid, id);
      g_autofree guint8 *marked = ww_grid_mark (grid, found);

      g_assert_cmpmem (marked, ww_grid_count (grid) + 1, wanted, ww_grid_count (grid) + 1);
    }
  }
}

static void
test_command_line (void)
{
  g_free (
      ww_test_cli ("generate -o a.wwmap --seed Vale --hexes 8x6 --site inland --cells 6000", 0));
  g_free (ww_test_cli ("paint a.wwmap -o b.wwmap --terrain marsh --cell 0203 --cell 0604", 0));
  g_free (ww_test_cli ("paint b.wwmap -o b.wwmap --zone Blight --cell 0101", 0));
  g_free (ww_test_cli ("paint b.wwmap -o b.wwmap --zone Blight --cell 0102", 0));

  g_autoptr (WwMap) before = ww_test_open ("a.wwmap"), after = ww_test_open ("b.wwmap");
  g_autoptr (WwGrid) grid = ww_map_create_grid (after, NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) zone =
      ww_list_zone_cells (after, grid, ww_test_find (after, WW_TABLE_SHAPES, "Blight"));
  g_autofree char *unknown = ww_test_cli ("paint a.wwmap -o c.wwmap --terrain ice --cell 0999", 2);
  g_autofree char *raised = ww_test_cli ("paint a.wwmap -o c.wwmap --raise --cell 0101", 2);
  WwGridCell cell;

  for (int i = 0; i < 2; i++) {
    g_assert_true (ww_grid_find_label (grid, i == 0 ? "0203" : "0604", &cell));
    g_assert_cmpint (read_cell (after, grid, cell.number).terrain, ==, WW_CELL_TERRAIN_MARSH);
    g_array_append_val (numbers, cell.number);
  }
  assert_others_unchanged (before, after, grid, numbers);
  g_assert_cmpuint (zone->len, ==, 2);
  ww_assert_contains (unknown, "no cell");
  ww_assert_contains (raised, "--raise does not go with --cell");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/snapping/terrains", test_terrains);
  g_test_add_func ("/snapping/classes-and-owners", test_classes_and_owners);
  g_test_add_func ("/snapping/erase", test_erase);
  g_test_add_func ("/snapping/sandbox-from-sea", test_sandbox_from_sea);
  g_test_add_func ("/snapping/too-coarse", test_too_coarse);
  g_test_add_func ("/snapping/rivers-and-roads", test_rivers_and_roads);
  g_test_add_func ("/snapping/drags", test_drags);
  g_test_add_func ("/snapping/zones", test_zones);
  g_test_add_func ("/snapping/command-line", test_command_line);
  return ww_test_run ();
}
