/* A region made from nothing is what was asked for. */
#include "generate/ww-regenerate.h"
#include "generate/ww-region-map.h"
#include "model/ww-world-outline.h"
#include "ww-test.h"

#define CELLS 15000

static WwMap *
make_region (const char *seed, WwSiteKind site, int settlements, gboolean draft)
{
  g_autoptr (WwRegionSettings) region = ww_record_new (&ww_region_settings_schema);
  g_autoptr (WwSettings) settings = ww_test_settings (seed, WW_PRESET_BALANCED, CELLS);
  g_autoptr (GError) error = NULL;

  region->site = site;
  settings->settlements = settlements;
  ww_settings_set_climate (settings, WW_CLIMATE_TEMPERATE);

  WwMap *map = ww_generate_region (region, settings, draft, NULL, &error);

  g_assert_no_error (error);
  ww_assert_valid (map);
  ww_assert_sound_rivers (map);
  return map;
}

static int
count_settlements (const WwMap *map)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (map->locations); row++)
    count += ww_location_is_settlement (ww_table_at (map->locations, row));
  return count;
}

/* As a hex's key would tell them apart, and only those that fill a few hexes. */
static int
count_terrains (const WwMap *map)
{
  int cells[WW_N_BIOMES + WW_N_LANDFORMS] = { 0 }, count = 0;

  WW_FOR_EACH_CELL (cell, map) {
    int landform = WW_CELLS (map).landform[cell], biome = WW_CELLS (map).biome[cell];
    gboolean is_high = landform == WW_LANDFORM_MOUNTAIN ||
                       (landform == WW_LANDFORM_HILLS && biome == WW_BIOME_GRASSLAND);

    cells[is_high ? WW_N_BIOMES + landform : biome]++;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    count += cells[i] >= 2 * CELLS / 600;
  return count;
}

static float
share_of_frame_at_sea (const WwMap *map)
{
  int total = 0, sea = 0;

  WW_FOR_EACH_CELL (cell, map) {
    total += WW_MESH (map)->on_frame[cell];
    sea += WW_MESH (map)->on_frame[cell] && ww_terrain_is_sea (ww_map_get_terrain (map), cell);
  }
  return (float) sea / (float) total;
}

static void
check_site (const WwMap *map, WwSiteKind site)
{
  float sea = (float) ww_test_count (map, WW_COLUMN_BIOME, WW_BIOME_MARINE) / CELLS, flow = 0;

  WW_FOR_EACH_CELL (cell, map)
    flow = ww_max (flow, WW_CELLS (map).flow[cell]);
  if (site == WW_SITE_ISLAND) {
    g_assert_cmpfloat (share_of_frame_at_sea (map), >, 0.75);
    g_assert_cmpfloat (sea, <, 0.85);
    return;
  }
  g_assert_cmpfloat (share_of_frame_at_sea (map), <, 0.7);
  if (site == WW_SITE_COAST)
    g_assert_true (sea > 0.1f && sea < 0.5f);
  else
    g_assert_cmpfloat (sea, <, site == WW_SITE_INLAND ? 0.005 : 0.08);
  if (site == WW_SITE_RIVER)
    g_assert_cmpfloat (flow, >, 300);
  if (site == WW_SITE_HIGHLANDS)
    g_assert_cmpint (ww_test_count (map, WW_COLUMN_LANDFORM, WW_LANDFORM_MOUNTAIN), >, CELLS / 6);
  if (site == WW_SITE_LAKE)
    g_assert_cmpint (ww_test_count (map, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), >, CELLS / 50);
}

static void
check_region (const char *seed, WwSiteKind site, int settlements)
{
  g_autoptr (WwMap) map = make_region (seed, site, settlements, FALSE);
  int named = 0, terrains = count_terrains (map);

  for (int row = 0; row < ww_table_count (map->rivers); row++) {
    const WwEntity *river = ww_table_at (map->rivers, row);

    named += river->name != NULL;
    g_assert_cmpint (river->original, ==, WW_NONE);
  }
  g_test_message ("%s: %d kinds of terrain, %d named rivers", seed, terrains, named);
  g_assert_cmpint (count_settlements (map), ==, settlements);
  g_assert_cmpint (terrains, >=, 6);
  g_assert_cmpint (named, <=, 12);
  g_assert_cmpint (named, >, 0);
  g_assert_cmpint (map->info->parent, ==, WW_NONE);
  check_site (map, site);
}

static void
test_site (gconstpointer data)
{
  static const int counts[] = { 12, 40, 3, 25, 1, 90 };
  WwSiteKind site = GPOINTER_TO_INT (data);

  for (int round = 0; round < (g_test_thorough () ? 10 : 1); round++) {
    g_autofree char *seed = g_strdup_printf ("region %d %d", site, round);

    check_region (seed, site, counts[(site + round) % G_N_ELEMENTS (counts)]);
  }
}

static void
test_wilderness (void)
{
  g_autoptr (WwMap) wild = make_region ("wild", WW_SITE_COAST, 0, FALSE);
  g_autoptr (WwMap) settled = make_region ("wild", WW_SITE_COAST, 8, FALSE);
  g_autoptr (WwMap) draft = make_region ("wild", WW_SITE_COAST, 8, TRUE);
  int unclaimed = 0, alike = 0;

  g_assert_cmpint (ww_table_count (wild->locations), ==, 0);
  g_assert_cmpint (ww_table_count (wild->roads) + ww_table_count (wild->nations), ==, 0);
  g_assert_cmpint (ww_test_count (wild, WW_COLUMN_BIOME, WW_BIOME_PLAIN), ==, 0);
  g_assert_cmpint (ww_test_count (wild, WW_COLUMN_POPULATION, 0), ==, CELLS);
  ww_assert_same_column (wild, settled, WW_COLUMN_ELEVATION);
  WW_FOR_EACH_CELL (cell, settled) {
    WwPoint site = WW_MESH (settled)->sites[cell];
    gboolean is_land = ww_terrain_is_land (ww_map_get_terrain (settled), cell);

    unclaimed += is_land && WW_CELLS (settled).nation[cell] == WW_NONE;
    alike += is_land ==
             ww_terrain_is_land (ww_map_get_terrain (draft), ww_test_cell (draft, site.x, site.y));
  }
  g_assert_cmpint (ww_table_count (settled->nations), ==, 1);
  g_assert_cmpint (unclaimed, >, CELLS / 10);
  g_assert_cmpint (alike, >, 0.97 * CELLS);
}

/* Populating it again gives villages, and not a small continent's nations and cities. */
static void
test_populate (void)
{
  g_autoptr (WwMap) wild = make_region ("populate", WW_SITE_RIVER, 0, FALSE);
  g_autoptr (WwMap) settled = ww_populate (wild, WW_KEEP_AUTHORED, NULL, NULL);
  g_autoptr (WwMap) again = ww_populate (settled, WW_KEEP_AUTHORED, NULL, NULL);

  ww_assert_valid (again);
  g_assert_cmpint (count_settlements (settled), >=, 10);
  g_assert_cmpint (count_settlements (settled), <=, 60);
  g_assert_cmpint (ABS (count_settlements (again) - count_settlements (settled)), <=, 3);
  g_assert_cmpint (ww_table_count (again->nations), <=, 4);
  for (int row = 0; row < ww_table_count (again->locations); row++) {
    const WwLocation *place = ww_table_at (again->locations, row);

    g_assert_nonnull (place->entity.name);
    g_assert_cmpint (place->kind, >=, WW_LOCATION_TOWN);
  }
}

static void
test_sizes (void)
{
  static const WwPoint sizes[] = { { 3, 2 }, { 40, 500 }, { 2400, 1500 } };
  g_autoptr (WwRegionSettings) region = ww_record_new (&ww_region_settings_schema);
  g_autoptr (WwSettings) settings = ww_test_settings ("sizes", WW_PRESET_BALANCED, 4000);
  g_autoptr (GError) error = NULL;

  region->has_grid = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    region->width_km = sizes[i].x;
    region->height_km = sizes[i].y;

    g_autoptr (WwMap) map = ww_generate_region (region, settings, FALSE, NULL, NULL);
    g_autoptr (WwMap) reopened = ww_test_reopen (map);

    ww_assert_same_file (map, reopened);
    g_assert_cmpfloat_with_epsilon (map->info->width * map->info->scale / sizes[i].x, 1, 1e-3);
    g_assert_cmpfloat_with_epsilon (map->info->height * map->info->scale / sizes[i].y, 1, 1e-3);
    g_assert_false (ww_view_shows (map->view, WW_LAYER_GRID));
  }
  region->has_grid = TRUE;
  region->grid_size = 400;
  g_assert_null (ww_generate_region (region, settings, FALSE, NULL, &error));
  ww_assert_contains (error->message, "at most 5000 km");
}

static void
test_world_settlements (void)
{
  static const int counts[] = { 0, 5, 60, 700 };
  g_autoptr (WwMap) world = ww_test_world ("count", WW_PRESET_BALANCED, 8000);

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (WwSettings) settings = ww_record_copy (world->settings);

    settings->settlements = counts[i];

    g_autoptr (WwMap) map = ww_regenerate (world, settings, NULL, NULL);

    ww_assert_valid (map);
    g_assert_cmpint (count_settlements (map), ==, counts[i]);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  for (WwSiteKind site = 0; site < WW_N_SITES; site++) {
    g_autofree char *path = g_strdup_printf ("/region-maps/site-%d", site);

    g_test_add_data_func (path, GINT_TO_POINTER (site), test_site);
  }
  g_test_add_func ("/region-maps/wilderness", test_wilderness);
  g_test_add_func ("/region-maps/populate", test_populate);
  g_test_add_func ("/region-maps/sizes", test_sizes);
  g_test_add_func ("/region-maps/world-settlements", test_world_settlements);
  return ww_test_run ();
}
