/* What a geographer would ask of thirty worlds at the default settings. */
#include "analyse/ww-check.h"
#include "analyse/ww-statistics.h"
#include "generate/names/ww-language.h"
#include "geometry/ww-search.h"
#include "linework/ww-courses.h"
#include "model/ww-entity-class.h"
#include "render/style/ww-markers.h"
#include "ww-test.h"

#define N_WORLDS 30
#define STRAIGHT_RUN 25 /* cells, about 200 km */

typedef struct {
  double landforms[WW_N_LANDFORMS], biomes[WW_N_BIOMES]; /* shares of the land, summed */
  double harmonics[2][2], river_steps;                   /* of four and of eight to the turn */
  double windward, lee;
  double river_borders, borders, river_sides, sides;
} Totals;

static Totals totals;

static WwPieces *
find_landmasses (const WwMap *map)
{
  g_autofree int *land = ww_terrain_label_land (ww_map_get_terrain (map));

  return ww_pieces_find (WW_MESH (map), land);
}

static void
check_land (const WwMap *map)
{
  g_autoptr (WwPieces) landmasses = find_landmasses (map);
  double land = 0, largest = 0;

  for (int i = 0; i < landmasses->count; i++) {
    land += landmasses->pieces[i].n_cells;
    largest = MAX (largest, landmasses->pieces[i].n_cells);
    g_assert_true (!landmasses->pieces[i].on_frame ||
                   map->settings->preset == WW_PRESET_CONTINENTAL);
  }
  g_assert_cmpfloat_with_epsilon (land / WW_MESH (map)->n_cells, 0.4, 0.2);
  if (map->settings->preset == WW_PRESET_ARCHIPELAGO)
    g_assert_cmpfloat (largest / land, <, 0.4);
  if (map->settings->preset == WW_PRESET_CONTINENTAL)
    g_assert_cmpfloat (largest / land, >, 0.7);

  /* No symbol hides its islet when the whole map shows. */
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    int cell = ww_mesh_find_cell (WW_MESH (map), ww_location_point (location));

    g_assert_cmpfloat (landmasses->pieces[landmasses->of_cell[cell]].area, >,
                       G_PI * ww_square (ww_marker_radius (location->kind)));
  }
}

static void
check_classes (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  g_autofree int *lakes = g_new (int, terrain->mesh->n_cells);
  double land = 0, alone = 0, volcanic = 0;

  WW_FOR_EACH_CELL (cell, map)
    land += ww_terrain_is_land (terrain, cell);
  WW_FOR_EACH_CELL (cell, map) {
    gboolean shared = !ww_terrain_is_land (terrain, cell);

    totals.landforms[cells->landform[cell]] += 1 / land;
    totals.biomes[cells->biome[cell]] += 1 / land;
    volcanic += cells->landform[cell] == WW_LANDFORM_VOLCANIC_FIELD;
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      shared |= cells->biome[side->cell] == cells->biome[cell];
    alone += !shared;
    lakes[cell] = ww_terrain_is_lake (terrain, cell) ? 0 : WW_NONE;
    if (lakes[cell] == 0)
      g_assert_cmpint (ww_terrain_find_sea_beside (terrain, cell), ==, WW_NONE);
    g_assert_cmpint (cells->maritime_zone[cell] == WW_MARITIME_ZONE_LAND, ==,
                     ww_terrain_is_land (terrain, cell));
    if (ww_terrain_is_land (terrain, cell) && ww_terrain_find_sea_beside (terrain, cell) != WW_NONE)
      g_assert_cmpint (cells->maritime_zone[ww_terrain_find_sea_beside (terrain, cell)], ==,
                       WW_MARITIME_ZONE_TERRITORIAL);
  }

  g_autoptr (WwPieces) pieces = ww_pieces_find (terrain->mesh, lakes);

  g_assert_cmpint (pieces->count, <=, 12);
  g_assert_cmpfloat (alone / land, <, 0.03);
  g_assert_true (volcanic > 0 || map->settings->preset != WW_PRESET_VOLCANIC);
}

static void
check_river_courses (const WwMap *map)
{
  g_autoptr (GHashTable) rivers = ww_list_river_cells (ww_map_get_terrain (map));
  const WwPoint *sites = WW_MESH (map)->sites;
  GHashTableIter iter;
  const GArray *river;

  g_assert_cmpuint (g_hash_table_size (rivers), >, 100);
  g_hash_table_iter_init (&iter, rivers);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &river)) {
    const int *cells = (const int *) river->data;

    for (int i = 1; i < (int) river->len; i++) {
      double angle = atan2f (sites[cells[i]].y - sites[cells[i - 1]].y,
                             sites[cells[i]].x - sites[cells[i - 1]].x);
      float stray = 0;

      for (int k = 0; k < 2; k++) {
        totals.harmonics[k][0] += cos ((4 << k) * angle);
        totals.harmonics[k][1] += sin ((4 << k) * angle);
      }
      totals.river_steps++;
      for (int k = i - STRAIGHT_RUN; i >= STRAIGHT_RUN && k < i; k++)
        stray = ww_max (stray, ww_segment_distance (sites[cells[i - STRAIGHT_RUN]], sites[cells[i]],
                                                    sites[cells[k]]));
      g_assert_true (i < STRAIGHT_RUN || stray > WW_MESH (map)->spacing / 2);
    }
  }
}

/* Among the westerlies, compares the rain 70 km either side of each mountain. */
static void
measure_rain_shadows (const WwMap *map)
{
  WW_FOR_EACH_CELL (cell, map) {
    WwPoint p = WW_MESH (map)->sites[cell];
    int west = ww_mesh_find_cell (WW_MESH (map), (WwPoint){ p.x - 35, p.y }),
        east = ww_mesh_find_cell (WW_MESH (map), (WwPoint){ p.x + 35, p.y });

    if (WW_CELLS (map).landform[cell] == WW_LANDFORM_MOUNTAIN && p.y > 230 && p.y < 430) {
      totals.windward += WW_CELLS (map).precipitation[west];
      totals.lee += WW_CELLS (map).precipitation[east];
    }
  }
}

static void
assert_one_piece_per_landmass (const WwMap *map, const int *owners)
{
  g_autoptr (WwPieces) landmasses = find_landmasses (map),
                       pieces = ww_pieces_find (WW_MESH (map), owners);

  for (int i = 0; i < pieces->count; i++) {
    for (int k = 0; k < i; k++) {
      int a = pieces->pieces[i].first_cell, b = pieces->pieces[k].first_cell;

      g_assert_false (owners[a] == owners[b] && landmasses->of_cell[a] == landmasses->of_cell[b]);
    }
  }
}

static void
check_areas (const WwMap *map)
{
  const WwCells *cells = &WW_CELLS (map);

  g_assert_cmpint (ww_table_count (map->nations), ==, 12);
  assert_one_piece_per_landmass (map, cells->nation);
  assert_one_piece_per_landmass (map, cells->province);
  for (int row = 0; row < ww_table_count (map->nations); row++) {
    const WwArea *nation = ww_table_at (map->nations, row);
    const WwLocation *capital = ww_table_find (map->locations, nation->capital);

    g_assert_cmpint (
        ww_map_get_owner (map, WW_TABLE_NATIONS,
                          ww_mesh_find_cell (WW_MESH (map), ww_location_point (capital))),
        ==, nation->entity.id);
  }

  WW_FOR_EACH_CELL (cell, map) {
    if (ww_landform_is_water (cells->landform[cell]))
      continue;
    g_assert_true (cells->nation[cell] != WW_NONE && cells->province[cell] != WW_NONE &&
                   cells->ethnic[cell] != WW_NONE);
    g_assert_cmpint (
        ((const WwArea *) ww_table_find (map->provinces, cells->province[cell]))->nation, ==,
        cells->nation[cell]);
    WW_FOR_EACH_SIDE (side, WW_MESH (map), cell) {
      gboolean border =
          cells->nation[side->cell] != WW_NONE && cells->nation[side->cell] != cells->nation[cell];
      gboolean natural = cells->river[cell] != WW_NONE || cells->river[side->cell] != WW_NONE ||
                         cells->landform[cell] == WW_LANDFORM_MOUNTAIN;

      totals.sides++;
      totals.river_sides += natural;
      totals.borders += border;
      totals.river_borders += border && natural;
    }
  }
}

static void
check_dominant_peoples (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->nations); row++) {
    g_autoptr (GArray) shares = ww_break_down_area (
        map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row), WW_COLUMN_ETHNIC);

    g_assert_cmpfloat (g_array_index (shares, WwShare, 0).share, >, 0.5);
  }
}

static void
check_names (const WwMap *map)
{
  g_assert_cmpint (ww_table_count (map->locations), >=, 200);
  g_assert_cmpint (ww_table_count (map->roads), >=, 200);
  for (WwTableKind kind = 0; kind < WW_TABLE_ROADS; kind++) {
    g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);

      g_assert_nonnull (entity->name);

      /* The filter is for coined words, and would find fault with the English "Pass". */
      g_autofree char *coined = g_strndup (
          entity->name, strlen (entity->name) - (g_str_has_suffix (entity->name, " Pass") ? 5 : 0));

      g_assert_true (g_hash_table_add (seen, entity->name) && ww_word_is_decent (coined));
    }
  }
}

static void
check_world (int number)
{
  g_autofree char *seed = g_strdup_printf ("world %d", number);
  g_autoptr (WwMap) map = ww_test_world (seed, number % WW_N_PRESETS, 100000);
  g_autoptr (GArray) problems = ww_test_check (map);

  g_test_message ("%s", seed);
  ww_assert_valid (map);
  ww_assert_sound_rivers (map);
  check_land (map);
  check_classes (map);
  check_river_courses (map);
  measure_rain_shadows (map);
  check_areas (map);
  check_dominant_peoples (map);
  check_names (map);
  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_thirty_worlds (void)
{
  for (int number = 0; number < N_WORLDS; number++)
    check_world (number);

  for (int landform = 0; landform < WW_N_LANDFORMS; landform++) {
    g_test_message ("%s: %.1f%%", ww_choices_id (&ww_landform_choices, landform),
                    100 * totals.landforms[landform] / N_WORLDS);
    g_assert_cmpfloat (totals.landforms[landform], >, 0);
  }
  for (int biome = WW_BIOME_UNKNOWN + 1; biome < WW_BIOME_MARINE; biome++) {
    g_test_message ("%s: %.1f%%", ww_choices_id (&ww_biome_choices, biome),
                    100 * totals.biomes[biome] / N_WORLDS);
    /* Moors appear only at the scale of play. */
    g_assert_true ((totals.biomes[biome] > 0) == (biome != WW_BIOME_MOOR));
    g_assert_cmpfloat (totals.biomes[biome] / N_WORLDS, <, 0.4);
  }
  g_assert_cmpfloat (totals.biomes[WW_BIOME_UNKNOWN], ==, 0);
  g_assert_cmpfloat (totals.landforms[WW_LANDFORM_HILLS] / N_WORLDS, >=, 0.05);

  /* On a square lattice of cells, one of these would be 1. */
  for (int k = 0; k < 2; k++) {
    double bias = hypot (totals.harmonics[k][0], totals.harmonics[k][1]) / totals.river_steps;

    g_test_message ("river bias, %d to the turn: %.3f", 4 << k, bias);
    g_assert_cmpfloat (bias, <, 0.05);
  }

  double natural = totals.river_borders / totals.borders,
         by_chance = totals.river_sides / totals.sides;

  g_test_message (
      "windward over lee rain: %.2f; borders on rivers or mountains: %.2f, by chance %.2f",
      totals.windward / totals.lee, natural, by_chance);
  g_assert_cmpfloat (totals.windward, >, 1.5 * totals.lee);
  g_assert_cmpfloat (natural, >, 1.3 * by_chance);
}

/* At so few cells, about one seed in six has a strait that closes. */
static void
test_archipelagos (void)
{
  for (int number = 0; number < 40; number++) {
    g_autofree char *seed = g_strdup_printf ("isle %d", number);
    g_autoptr (WwMap) map = ww_test_world (seed, WW_PRESET_ARCHIPELAGO, 10000);

    check_land (map);
  }
}

static double
total_population (const WwMap *map)
{
  double total = 0;

  WW_FOR_EACH_CELL (cell, map)
    total += WW_CELLS (map).population[cell];
  return total;
}

static void
test_cell_count_does_not_matter (void)
{
  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++) {
    g_autoptr (WwMap) coarse = ww_test_world ("twice", preset, 10000),
                      fine = ww_test_world ("twice", preset, 100000);
    double agreeing = 0;

    WW_FOR_EACH_CELL (cell, fine)
      agreeing +=
          ww_terrain_is_land (ww_map_get_terrain (fine), cell) ==
          ww_terrain_is_land (ww_map_get_terrain (coarse),
                              ww_mesh_find_cell (WW_MESH (coarse), WW_MESH (fine)->sites[cell]));
    g_test_message ("agreeing: %.3f; population ratio: %.3f", agreeing / 100000,
                    total_population (coarse) / total_population (fine));
    g_assert_cmpfloat (agreeing / 100000, >=, 0.92);
    g_assert_cmpfloat_with_epsilon (total_population (coarse) / total_population (fine), 1, 0.16);
    ww_assert_sound_rivers (coarse);
  }
}

/* The share of @b's three-letter runs that @a's words also have. */
static double
likeness (const WwLanguage *a, const WwLanguage *b)
{
  g_autoptr (GHashTable) runs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  WwRandom random = ww_random_new ("likeness", "");
  double shared = 0, all = 0;

  for (int i = 0; i < 120; i++) {
    g_autofree char *word = ww_language_coin (i < 60 ? a : b, WW_WORD_TOWN, 0, &random);

    for (const char *c = word; c[2] != '\0'; c++) {
      g_autofree char *run = g_strndup (c, 3);

      all += i >= 60;
      shared += i >= 60 && g_hash_table_contains (runs, run);
      if (i < 60)
        g_hash_table_add (runs, g_steal_pointer (&run));
    }
  }
  return shared / all;
}

static void
test_languages_differ (void)
{
  g_assert_false (ww_word_is_decent ("Midfartia"));
  g_assert_false (ww_word_is_decent ("Testis"));
  for (int number = 0; number < 18; number++) {
    g_autoptr (WwLanguage) one = ww_language_new ("seed", number),
                           next = ww_language_new ("seed", number + 1);

    g_assert_cmpfloat (likeness (one, one), >, 2 * likeness (one, next));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/worlds/thirty", test_thirty_worlds);
  g_test_add_func ("/worlds/archipelagos", test_archipelagos);
  g_test_add_func ("/worlds/cell-count-does-not-matter", test_cell_count_does_not_matter);
  g_test_add_func ("/worlds/languages-differ", test_languages_differ);
  return ww_test_run ();
}
