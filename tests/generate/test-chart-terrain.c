/* The ground that a region's words propose, and the terrain that obeys it. */
#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "edit/ww-regions.h"
#include "generate/charts/ww-region-ground.h"
#include "generate/ww-generate.h"
#include "ww-test.h"

#define CELLS 12000
#define COLUMNS 4
#define ROWS 3
#define MIDDLE 0.2f /* of a region's side, around its centre */

static void
test_words (void)
{
  static const struct {
    const char *name, *description;
    WwRegionLandform landform;
    WwBiome biome;
  } cases[] = {
    { "Ardry", "Dark woods of pine, deep in snow.", WW_REGION_AUTOMATIC, WW_BIOME_BOREAL_FOREST },
    { "Ardry", "Steaming JUNGLES cover the hills.", WW_REGION_HILLS, WW_BIOME_TROPICAL_FOREST },
    { "Blackmarsh", NULL, WW_REGION_PLAIN, WW_BIOME_WETLAND },
    { "The Frozen Wastes", NULL, WW_REGION_AUTOMATIC, WW_BIOME_ICE },
    { "Ardry", "A cold desert of grey stones.", WW_REGION_AUTOMATIC, WW_BIOME_DESERT_COLD },
    { "Ardry", "A sea of sand.", WW_REGION_AUTOMATIC, WW_BIOME_DESERT_HOT },
    { "The Sea of Sorrows", NULL, WW_REGION_SEA, WW_BIOME_UNKNOWN },
    { "Ardry", "The sea-kings rule here.", WW_REGION_AUTOMATIC, WW_BIOME_UNKNOWN },
    { "Ardry", "Rich farms, far from the mountains.", WW_REGION_AUTOMATIC, WW_BIOME_PLAIN },
    { "Ardry", "Meadows, with no forest in sight.", WW_REGION_PLAIN, WW_BIOME_GRASSLAND },
    { "Mount Ash",
      "Lava pours down a volcano’s sides; the volcano never sleeps, and its caldera "
      "is full of magma.",
      WW_REGION_VOLCANIC, WW_BIOME_UNKNOWN },
    { "深い洞窟", "שלום 😀 %s", WW_REGION_AUTOMATIC, WW_BIOME_UNKNOWN },
    { NULL, NULL, WW_REGION_AUTOMATIC, WW_BIOME_UNKNOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    WwRegion region = { .entity = { .name = (char *) cases[i].name,
                                    .description = (char *) cases[i].description } };

    g_test_message ("%s", cases[i].description != NULL ? cases[i].description : "(none)");
    g_assert_cmpint (ww_region_get_ground (&region).landform, ==, cases[i].landform);
    g_assert_cmpint (ww_region_get_ground (&region).biome, ==, cases[i].biome);
    region.landform = WW_REGION_PLATEAU;
    region.biome = WW_BIOME_TUNDRA;
    g_assert_cmpint (ww_region_get_ground (&region).landform, ==, WW_REGION_PLATEAU);
    g_assert_cmpint (ww_region_get_ground (&region).biome, ==, WW_BIOME_TUNDRA);
  }
}

static WwRegion *
add_region (WwMap *map, int column, int row)
{
  int id = ww_edit_add_region (map, (WwSquare){ column, row });
  WwRegion *region = ww_map_edit_entity (map, WW_TABLE_REGIONS, id);

  ww_set_text (&region->entity.name, "Ardry");
  return region;
}

static WwMap *
make_random_chart (const char *seed)
{
  WwMap *map = ww_map_new_chart (WW_USUAL_SQUARE);
  WwRandom random = ww_random_new (seed, "grounds");

  for (int i = 0; i < COLUMNS * ROWS; i++) {
    WwRegion *region = add_region (map, i % COLUMNS, i / COLUMNS);

    region->landform = 1 + ww_random_index (&random, WW_N_REGION_LANDFORMS - 1);
    region->biome = 1 + ww_random_index (&random, WW_BIOME_FRESHWATER - 1);
  }
  ww_map_fit_chart (map, TRUE);
  for (int i = 0; i < COLUMNS * ROWS; i++) {
    float x = ww_random_range (&random, 0, (float) map->info->width);
    float y = ww_random_range (&random, 0, (float) map->info->height);

    ww_edit_add_location (map, WW_LOCATION_SITE, (WwPoint){ x, y });
  }
  return map;
}

static WwMap *
generate (const WwMap *chart, const char *seed, int cells)
{
  g_autoptr (WwSettings) settings = ww_settings_for_chart ();

  ww_set_text (&settings->seed, seed);
  settings->cells = cells;
  return ww_generate_under (chart, settings, NULL, NULL);
}

/* The cells in the middle of a region, by their classes. */
typedef struct {
  int all, land, landforms[WW_N_LANDFORMS], biomes[WW_N_BIOMES];
} Census;

static Census
count_cells (const WwMap *map, const WwRegion *region)
{
  WwRect middle =
      ww_rect_around (ww_rect_centre (ww_region_get_rect (map, region)), MIDDLE * WW_USUAL_SQUARE);
  g_autoptr (GArray) cells = ww_mesh_find_cells (WW_MESH (map), middle);
  Census census = { .all = (int) cells->len };

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    census.land += ww_terrain_is_land (ww_map_get_terrain (map), cell);
    census.landforms[WW_CELLS (map).landform[cell]]++;
    census.biomes[WW_CELLS (map).biome[cell]]++;
  }
  return census;
}

static void
assert_obeyed (const WwMap *map, const WwRegion *region)
{
  static const WwLandform expected[WW_N_REGION_LANDFORMS] = {
    [WW_REGION_PLAIN] = WW_LANDFORM_PLAIN,     [WW_REGION_VALLEY] = WW_LANDFORM_VALLEY,
    [WW_REGION_HILLS] = WW_LANDFORM_HILLS,     [WW_REGION_MOUNTAIN] = WW_LANDFORM_MOUNTAIN,
    [WW_REGION_PLATEAU] = WW_LANDFORM_PLATEAU, [WW_REGION_VOLCANIC] = WW_LANDFORM_VOLCANIC_FIELD,
  };
  Census census = count_cells (map, region);

  g_test_message ("seed %s, region %d: %s, %s", map->settings->seed, region->entity.id,
                  ww_choices_label (&ww_region_landform_choices, region->landform),
                  ww_choices_label (&ww_biome_choices, region->biome));
  if (region->landform == WW_REGION_SEA) {
    g_assert_cmpint (census.land, <, census.all / 2);
  } else if (region->landform == WW_REGION_LAKE) {
    g_assert_cmpint (census.landforms[WW_LANDFORM_LAKE], >, census.all / 3);
  } else if (region->landform != WW_REGION_ISLANDS) {
    g_assert_cmpint (census.land, >, census.all / 2);
    g_assert_cmpint (census.biomes[region->biome], >, census.land / 2);
  }
  if (!ww_landform_is_water (expected[region->landform]))
    g_assert_cmpint (census.landforms[expected[region->landform]], >, census.land / 2);
}

static void
test_obeys (void)
{
  for (int i = 0; i < (g_test_thorough () ? 200 : 8); i++) {
    g_autofree char *seed = g_strdup_printf ("%d", i);
    g_autoptr (WwMap) chart = make_random_chart (seed), map = generate (chart, seed, CELLS);

    for (int row = 0; row < ww_table_count (map->regions); row++)
      assert_obeyed (map, ww_table_at (map->regions, row));
    for (int row = 0; row < ww_table_count (map->locations); row++)
      g_assert_true (ww_terrain_is_land (
          ww_map_get_terrain (map),
          ww_mesh_find_cell (WW_MESH (map),
                             ww_location_point (ww_table_at (map->locations, row)))));
    g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (map)));
    ww_assert_valid (map);
    ww_assert_sound_rivers (map);
  }
}

/* Regions in a row along the bottom of a chart, with one far above them to make room. */
static WwMap *
make_straight_shore (void)
{
  WwMap *map = ww_map_new_chart (WW_USUAL_SQUARE);

  for (int column = 0; column < 8; column++) {
    add_region (map, column, 0)->landform = WW_REGION_PLAIN;
    add_region (map, column, 1)->landform = WW_REGION_PLAIN;
  }
  add_region (map, 0, 3);
  ww_map_fit_chart (map, TRUE);
  return map;
}

static void
test_coast_leaves_the_squares (void)
{
  g_autoptr (WwMap) chart = make_straight_shore (), map = generate (chart, "shore", CELLS);
  float highest = G_MAXFLOAT, lowest = 0;
  int near_the_line = 0, count = 0;

  for (int x = 2 * WW_USUAL_SQUARE; x < map->info->width; x += 5, count++) {
    float y = 0;

    while (!ww_terrain_is_land (ww_map_get_terrain (map), ww_test_cell (map, (float) x, y)))
      y++;
    highest = ww_min (highest, y);
    lowest = ww_max (lowest, y);
    near_the_line += fabsf (y - 2 * WW_USUAL_SQUARE) < 0.1f * WW_USUAL_SQUARE;
  }
  g_assert_cmpfloat (lowest - highest, >, WW_USUAL_SQUARE / 2.);
  g_assert_cmpint (near_the_line, <, count / 2);
}

static void
test_seed_keeps_its_land (void)
{
  g_autoptr (WwMap) chart = make_random_chart ("same"), first = generate (chart, "same", CELLS),
                    again = generate (chart, "same", CELLS),
                    finer = generate (chart, "same", 3 * CELLS);
  int alike = 0;

  ww_assert_same_file (first, again);
  WW_FOR_EACH_CELL (cell, first)
    alike += ww_terrain_is_land (ww_map_get_terrain (first), cell) ==
             ww_terrain_is_land (ww_map_get_terrain (finer),
                                 ww_mesh_find_cell (WW_MESH (finer), WW_MESH (first)->sites[cell]));
  g_assert_cmpint (alike, >, CELLS * 9 / 10);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/chart-terrain/words", test_words);
  g_test_add_func ("/chart-terrain/obeys-each-region", test_obeys);
  g_test_add_func ("/chart-terrain/coast-leaves-the-squares", test_coast_leaves_the_squares);
  g_test_add_func ("/chart-terrain/seed-keeps-its-land", test_seed_keeps_its_land);
  return ww_test_run ();
}
