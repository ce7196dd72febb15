/* What helps the user to find their way: search, the tree of maps, climates and legends. */
#include "analyse/ww-find.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-redact.h"
#include "edit/ww-stroke.h"
#include "generate/ww-generate.h"
#include "model/ww-area-colors.h"
#include "model/ww-world-outline.h"
#include "ww-test.h"

static WwSnapshot *
open_realms (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", text);
  return ww_test_open_all ("coast.json");
}

static char *
find (const WwSnapshot *snapshot, const char *words)
{
  g_autoptr (GArray) matches =
      ww_find (snapshot, ww_snapshot_at (snapshot, 0)->info->id, WW_FIND_ALL, words);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < matches->len; i++) {
    const WwMatch *match = &g_array_index (matches, WwMatch, i);

    g_string_append_printf (text, "%s: %s\n", match->name,
                            match->excerpt != NULL ? match->excerpt : "");
  }
  return g_string_free (text, FALSE);
}

static void
assert_finds (const WwSnapshot *snapshot, const char *words, const char *expected)
{
  g_autofree char *found = find (snapshot, words);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_search (void)
{
  g_autoptr (WwSnapshot) all = open_realms (), players = ww_redact (all, FALSE, NULL);

  assert_finds (all, "  BELL ", "Bell Rock: \n");
  assert_finds (all, "tolls", "Bell Rock: It tolls at low tide.\n");
  assert_finds (all, "bell tide", "Bell Rock: It tolls at low tide.\n");
  assert_finds (all, "queen sleeps", "Wasp Keep: The queen sleeps.\n");
  assert_finds (players, "queen", "");
  assert_finds (all, "underh", "Underhall: \n");
}

static void
test_parents_in_a_circle (void)
{
  g_autoptr (WwSnapshot) two = open_realms (),
                         three = ww_edit_add_map (two, "Third", ww_snapshot_at (two, 0)->grid);
  g_autoptr (WwSnapshot) circle = ww_snapshot_copy (three);

  for (int i = 0; i < 3; i++)
    ((WwMapInfo *) ww_map_edit_part (circle->maps->pdata[i], WW_PART_INFO))->parent =
        ww_snapshot_at (three, i == 0 ? 1 : 0)->info->id;

  g_autofree int *parents = ww_snapshot_list_parents (circle);

  g_assert_true (parents[0] == WW_NONE && parents[1] == 0 && parents[2] == 0);
}

static double
share_of (const WwMap *map, guint32 biomes)
{
  int land = 0, count = 0;

  WW_FOR_EACH_CELL (cell, map) {
    land += ww_terrain_is_land (ww_map_get_terrain (map), cell);
    count += ww_terrain_is_land (ww_map_get_terrain (map), cell) &&
             (biomes >> WW_CELLS (map).biome[cell] & 1);
  }
  return (double) count / land;
}

#define BIOME(name) (1u << WW_BIOME_##name)

static void
test_climates (void)
{
  static const guint32 typical[WW_CLIMATE_CUSTOM] = {
    [WW_CLIMATE_ARCTIC] = BIOME (ICE) | BIOME (TUNDRA) | BIOME (BOREAL_FOREST),
    [WW_CLIMATE_TEMPERATE] = BIOME (TEMPERATE_FOREST) | BIOME (BOREAL_FOREST) | BIOME (GRASSLAND),
    [WW_CLIMATE_MEDITERRANEAN] =
        BIOME (TEMPERATE_FOREST) | BIOME (GRASSLAND) | BIOME (STEPPE) | BIOME (SAVANNA),
    [WW_CLIMATE_DESERT] = BIOME (DESERT_HOT) | BIOME (SAVANNA) | BIOME (STEPPE),
    [WW_CLIMATE_TROPICAL] = BIOME (TROPICAL_FOREST) | BIOME (SAVANNA),
  };
  g_autoptr (WwSettings) usual = ww_test_settings ("climate", WW_PRESET_BALANCED, 4000);
  g_autoptr (WwWorldOutline) first = ww_settings_dup_outline (usual);

  g_assert_true (first->climate == WW_CLIMATE_WORLD && first->shape == WW_WORLD_SHAPE_WIDE);
  for (WwClimateKind climate = WW_CLIMATE_ARCTIC; climate < WW_CLIMATE_CUSTOM; climate++) {
    g_autoptr (WwSettings) settings = ww_record_copy (usual);

    ww_settings_set_climate (settings, climate);

    g_autoptr (WwMap) map = ww_generate_nature (settings, NULL, NULL);
    g_autoptr (WwWorldOutline) outline = ww_settings_dup_outline (settings);

    g_assert_cmpint (outline->climate, ==, climate);
    g_assert_cmpfloat (share_of (map, typical[climate]), >, 0.6);
  }

  g_free (ww_test_cli (
      "generate -o cold.wwmap --cells 1000 --seed a --climate Arctic --latitude-south 60", 0));

  g_autoptr (WwMap) cold = ww_test_open ("cold.wwmap");
  g_autofree char *refusal = ww_test_cli ("generate -o cold.wwmap --climate lunar", 2);

  g_assert_true (cold->settings->latitude_south == 60 && cold->settings->temperature_offset != 0);
  ww_assert_contains (refusal, "mediterranean");
}

static void
test_legend_colors (void)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("legend", WW_PRESET_CONTINENTAL, 4000);
  WwColor slices[] = { 0x9bc699, 0x9bc699, 0x9cc59a, 0x9bc699, 0xffffff, 0xffffff, 0x000000 };

  settings->nations = WW_MOST_IN_LEGEND;

  g_autoptr (WwMap) map = ww_generate (settings, NULL, NULL);
  g_autofree WwColor *colors = ww_show_area_colors (map, WW_TABLE_NATIONS);

  for (int row = 0; row < ww_table_count (map->nations); row++)
    for (int other = 0; other < row; other++)
      g_assert_cmpfloat (ww_color_contrast (colors[row], colors[other]), >, 3);
  ww_separate_colors (slices, G_N_ELEMENTS (slices));
  for (gsize i = 0; i < G_N_ELEMENTS (slices); i++)
    for (gsize k = 0; k < i; k++)
      g_assert_cmpfloat (ww_color_contrast (slices[i], slices[k]), >=, WW_LEAST_CONTRAST);
}

static void
test_notes_are_not_lost (void)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("notes", WW_PRESET_ARCHIPELAGO, 5000);
  g_autoptr (WwMap) map = ww_generate (settings, NULL, NULL);
  int lake = ww_table_id_at (map->features, ww_table_count (map->features) - 1);

  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_NATIONS, 0))->description, "Salt.");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_NATIONS, 1))->description, "Rum.");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_NATIONS, 1))->secret, "Oswin.");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_FEATURES, lake))->secret, "Kraken");
  ww_edit_merge_areas (map, WW_TABLE_NATIONS, 1, 0);

  const WwEntity *heir = ww_table_find (map->nations, 0);

  g_assert_cmpstr (heir->description, ==, "Salt.\n\nRum.");
  g_assert_cmpstr (heir->secret, ==, "Oswin.");

  WwStroke flood = { .brush = WW_BRUSH_LANDFORM,
                     .value = WW_LANDFORM_MARINE_DEEP,
                     .radius = 2000,
                     .follow = TRUE,
                     .points = &(WwPoint){ 800, 500 },
                     .n_points = 1 };
  g_autoptr (WwMap) drowned = ww_stroke_apply (&flood, map);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (drowned);
  g_autofree char *found = find (snapshot, "kraken");

  g_assert_true (g_str_has_suffix (found, ": Kraken\n"));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/overview/search", test_search);
  g_test_add_func ("/overview/parents-in-a-circle", test_parents_in_a_circle);
  g_test_add_func ("/overview/climates", test_climates);
  g_test_add_func ("/overview/legend-colors", test_legend_colors);
  g_test_add_func ("/overview/notes-are-not-lost", test_notes_are_not_lost);
  return ww_test_run ();
}
