/* Stocked sites, their rumours, and automatic descriptions. */
#include "edit/ww-commands.h"
#include "edit/ww-propagation.h"
#include "edit/ww-redact.h"
#include "generate/detail/ww-detail-map.h"
#include "generate/stock/ww-describer.h"
#include "generate/stock/ww-gazetteer.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-stock.h"
#include "generate/ww-regenerate.h"
#include "model/ww-authorship.h"
#include "model/ww-cell-survey.h"
#include "model/ww-lore.h"
#include "ww-test.h"

#define CELLS 12000
#define SITES 200

#define FOR_EACH_LOCATION(location, map)                                                           \
  for (int row_ = 0; row_ < ww_table_count ((map)->locations); row_++)                             \
    for (const WwLocation *(location) = ww_table_at ((map)->locations, row_); (location) != NULL;  \
         (location) = NULL)

static WwMap *world, *stocked;

static WwMap *
stock (const WwMap *map, int count)
{
  g_autoptr (WwStockArea) area = ww_stock_area_new_rect (ww_map_get_bounds (map));
  g_autoptr (GError) error = NULL;
  WwMap *result = ww_stock (map, area, count, NULL, &error);

  g_assert_no_error (error);
  ww_assert_valid (result);
  g_assert_cmpint (ww_table_count (result->locations), ==, ww_table_count (map->locations) + count);
  return result;
}

static gboolean
is_one_of (const WwLocation *site, const char *symbols)
{
  g_auto (GStrv) list = g_strsplit (symbols, " ", -1);

  return g_strv_contains ((const char *const *) list, site->symbol);
}

static gboolean
is_at_waters_edge (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (ww_terrain_is_sea (terrain, side->cell) != ww_terrain_is_sea (terrain, cell))
      return TRUE;
  return FALSE;
}

/* In cells. */
static float
measure_to_road (const WwMap *map, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (int row = 0; row < ww_table_count (map->roads); row++) {
    const WwRoad *road = ww_table_at (map->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 0; road->kind != WW_ROAD_SEA_LANE && i < count; i++)
      least = MIN (least, ww_point_distance (p, points[i]));
  }
  return least / WW_MESH (map)->spacing;
}

static void
check_ground (const WwMap *map, const WwLocation *site)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int cell = ww_test_cell (map, (float) site->x, (float) site->y);
  WwLandform landform = terrain->cells.landform[cell];

  if (is_one_of (site, "wreck reef"))
    g_assert_false (ww_terrain_is_land (terrain, cell));
  if (is_one_of (site, "ruin dungeon castle barrow mine farm inn lair cave lighthouse camp well"))
    g_assert_true (ww_terrain_is_land (terrain, cell));
  if (is_one_of (site, "lighthouse anchor reef"))
    g_assert_true (is_at_waters_edge (terrain, cell));
  if (is_one_of (site, "mine"))
    g_assert_true (landform == WW_LANDFORM_HILLS || landform == WW_LANDFORM_MOUNTAIN);
  if (is_one_of (site, "watermill bridge waterfall"))
    g_assert_cmpint (terrain->cells.river[cell], !=, WW_NONE);
  if (is_one_of (site, "swamp"))
    g_assert_cmpint (terrain->cells.biome[cell], ==, WW_BIOME_WETLAND);
  if (is_one_of (site, "forest"))
    g_assert_true (ww_biome_is_forest (terrain->cells.biome[cell]));
  if (is_one_of (site, "lair"))
    g_assert_cmpfloat (measure_to_road (map, ww_location_point (site)), >=, 2);
  if (is_one_of (site, "inn gallows signpost bridge"))
    g_assert_cmpfloat (measure_to_road (map, ww_location_point (site)), <, 2);
}

/* Its runs of letters, between which there may be empty strings. */
static GStrv
split_words (const char *text)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_unichar (
        letters, g_unichar_isalpha (g_utf8_get_char (text)) ? g_utf8_get_char (text) : ' ');
  return g_strsplit_set (letters->str, " ", -1);
}

static void
add_words (GHashTable *words, const char *text)
{
  g_auto (GStrv) list = split_words (text);

  for (int i = 0; list[i] != NULL; i++)
    g_hash_table_add (words, g_utf8_strdown (list[i], -1));
}

/* Those of the tables, and of the names on @map. */
static GHashTable *
list_known_words (const WwMap *map)
{
  GHashTable *words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_words (words, ww_stock_tables_get_built_in_text ());
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      add_words (words, ((const WwEntity *) ww_table_at (map->tables[kind], row))->name);
  return words;
}

static void
check_text (const char *text, GHashTable *known_words)
{
  g_assert_nonnull (text);

  g_auto (GStrv) words = split_words (text);

  if (g_regex_match_simple ("[][{}|]|  | [,.;]|,[,.]|\\bthe the\\b|^\\p{Ll}|\\. \\p{Ll}|[^.?!”]$",
                            text, 0, 0))
    g_test_fail_printf ("This is malformed: %s", text);
  for (int i = 0; words[i] != NULL; i++) {
    g_autofree char *word = g_utf8_strdown (words[i], -1);

    if (g_unichar_isupper (g_utf8_get_char (words[i])) &&
        !g_hash_table_contains (known_words, word))
      g_test_fail_printf ("Nothing is called %s: %s", words[i], text);
  }
}

static void
check_sites (const WwMap *before)
{
  g_autoptr (WwMap) map = stock (before, SITES);
  g_autoptr (GHashTable) words = list_known_words (map);
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  int n_false = 0;

  FOR_EACH_LOCATION (site, map)
  {
    if (site->entity.id < before->locations->next_id) {
      g_assert_true (site == ww_table_find (before->locations, site->entity.id));
      continue;
    }
    g_assert_false (site->known || ww_entity_is_authored (WW_TABLE_LOCATIONS, site));
    g_assert_cmpint (site->kind == WW_LOCATION_DUNGEON, ==, is_one_of (site, "dungeon"));
    check_ground (map, site);
    check_text (site->entity.description, words);
    check_text (site->entity.secret, words);
    check_text (site->rumour, words);
    g_assert_true (g_hash_table_add (texts, site->entity.name));
    g_assert_true (g_hash_table_add (texts, site->entity.description));
    g_assert_true (g_hash_table_add (texts, site->entity.secret));
    g_hash_table_add (entries, GUINT_TO_POINTER (ww_location_get_roll (site).entry));
    n_false += site->rumour_is_false;
  }
  g_test_message ("%u stories", g_hash_table_size (entries));
  g_assert_cmpuint (g_hash_table_size (entries), >=, SITES * 9 / 10);
  g_assert_true (n_false > SITES / 6 && n_false < SITES / 2);
}

static void
check_descriptions (const WwMap *map)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  g_autoptr (GHashTable) words = list_known_words (map);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      gconstpointer entity = ww_table_at (map->tables[kind], row);
      g_autofree char *text = ww_describer_describe (describer, kind, entity);

      if (text != NULL || (ww_map_can_describe (map, kind, entity) &&
                           (kind == WW_TABLE_LOCATIONS || !map->detail->is_local)))
        check_text (text, words);
    }
  }
}

static WwMap *
detail_first_town (const WwMap *map)
{
  WwRect inner = ww_rect_grow (ww_map_get_bounds (map), -40);

  FOR_EACH_LOCATION (town, map)
  if (ww_rect_contains (inner, ww_location_point (town)))
    return ww_generate_detail (map, ww_rect_around (ww_location_point (town), 40), CELLS, NULL,
                               NULL);
  g_assert_not_reached ();
}

static void
test_properties (void)
{
  for (int i = 0; i < (g_test_thorough () ? 60 : 3); i++) {
    g_autofree char *seed = g_strdup_printf ("stock %d", i);
    g_autoptr (WwMap) map = ww_test_world (seed, i % WW_N_PRESETS, CELLS);
    g_autoptr (WwMap) detail = detail_first_town (map);

    g_test_message ("%s", seed);
    check_sites (map);
    check_sites (detail);
    check_descriptions (map);
    check_descriptions (detail);
  }
}

static void
test_imported (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) map = ww_test_parse (text);

  g_assert_false (map->lore->describes);
  check_sites (map);
}

static void
test_saving (void)
{
  g_autoptr (WwMap) again = stock (world, SITES), reopened = ww_test_reopen (stocked);

  ww_assert_same_file (stocked, again);
  ww_assert_same_file (stocked, reopened);
  g_assert_true (
      ww_location_is_as_stocked (ww_table_find (reopened->locations, world->locations->next_id)));
}

static WwMap *
propagate (const WwMap *before, const WwMap *after)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (before);
  g_autoptr (WwSnapshot) result = ww_propagate (snapshot, after);

  return ww_map_copy (ww_snapshot_at (result, 0));
}

static WwLocation *
edit_location (WwMap *map, int id)
{
  return ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id);
}

static void
test_roll_again (void)
{
  int id = world->locations->next_id;
  g_autoptr (WwMap) map = ww_map_copy (stocked);

  ww_edit_rename (map, WW_TABLE_LOCATIONS, id, "Mine Own");
  ww_set_text (&edit_location (map, id)->entity.secret, "My secret.");

  g_autoptr (WwMap) rolled = ww_stock_roll_again (map, id, NULL);
  const WwLocation *old = ww_table_find (map->locations, id);
  const WwLocation *site = ww_table_find (rolled->locations, id);

  g_assert_cmpstr (site->entity.name, ==, "Mine Own");
  g_assert_cmpstr (site->entity.secret, ==, "My secret.");
  g_assert_cmpstr (site->entity.description, !=, old->entity.description);
  g_assert_true (site->x == old->x && site->y == old->y);
  check_ground (rolled, site);
  g_assert_false (ww_stock_can_roll_again (map, ww_table_at (map->locations, 0)));
}

/* No text goes on naming a town that has been renamed or removed. */
static void
test_texts_follow (void)
{
  g_autoptr (WwMap) edited = ww_map_copy (stocked);
  int own = world->locations->next_id, n_renamed = 0;
  g_autofree char *own_text = g_strdup_printf ("Near %s.", ww_table_name (world->locations, 0));

  ww_set_text (&edit_location (edited, own)->entity.description, own_text);
  FOR_EACH_LOCATION (town, world)
  {
    if (town->entity.id % 2 == 0)
      ww_edit_rename (edited, WW_TABLE_LOCATIONS, town->entity.id, "Qqq");
    else
      ww_edit_remove (edited, WW_TABLE_LOCATIONS, town->entity.id);
  }

  g_autoptr (WwMap) map = propagate (stocked, edited);
  g_autoptr (GHashTable) words = list_known_words (map);

  FOR_EACH_LOCATION (site, map)
  {
    if (site->entity.id == own)
      g_assert_cmpstr (site->entity.description, ==, own_text);
    if (site->entity.id <= own)
      continue;
    check_text (site->entity.description, words);
    check_text (site->entity.secret, words);
    n_renamed += strstr (site->entity.description, "Qqq") != NULL;
  }
  g_assert_cmpint (n_renamed, >, SITES / 4);
}

static void
test_rumours (void)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (stocked);
  int n_towns = 0;

  FOR_EACH_LOCATION (location, stocked)
  {
    g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, location);

    g_assert_true (rumours->len == 0 || ww_location_is_settlement (location));
    n_towns += rumours->len > 0;
    for (guint i = 0; i < rumours->len; i++)
      g_assert_cmpint (g_array_index (rumours, WwRumour, i).site->entity.id, >=,
                       world->locations->next_id);
  }
  g_assert_cmpint (n_towns, >, ww_table_count (world->locations) / 2);
}

static void
test_unknown_sites_leave_no_trace (void)
{
  g_autoptr (WwMap) plain = ww_redact_map (world), copy = ww_redact_map (stocked);

  ww_assert_same_file (plain, copy);
}

/* The players know the sites and half of the towns. */
static void
test_players_copy (void)
{
  g_autoptr (WwMap) map = ww_map_copy (stocked);

  FOR_EACH_LOCATION (location, stocked)
  edit_location (map, location->entity.id)->known = location->roll != NULL || row_ % 2 == 0;

  g_autoptr (WwMap) copy = ww_redact_map (map);
  g_autoptr (GHashTable) words = list_known_words (copy);
  g_autoptr (WwDescriber) describer = ww_describer_new (copy);

  check_descriptions (copy);
  FOR_EACH_LOCATION (location, copy)
  {
    g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, location);

    g_assert_true (location->entity.secret == NULL && location->rumour == NULL &&
                   !location->rumour_is_false && location->templates == NULL && rumours->len == 0);
    if (!ww_location_is_settlement (location))
      check_text (location->entity.description, words);
  }
}

static char *
describe_first (const WwMap *map)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  return ww_describer_describe (describer, WW_TABLE_LOCATIONS, ww_table_at (map->locations, 0));
}

static void
test_changing_descriptions (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world), off = ww_map_copy (world);
  g_autoptr (WwLocation) edited = ww_record_copy (ww_table_at (map->locations, 0));

  ww_set_text (&edited->entity.description, "My own.");
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &edited->entity, "description");

  g_autofree char *automatic = describe_first (world), *own = describe_first (map);

  ww_assert_contains (automatic, ww_table_name (world->nations, 0));
  g_assert_cmpstr (own, ==, "My own.");
  ww_set_text (&edited->entity.description, NULL);
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &edited->entity, "description");
  g_assert_null (describe_first (map));
  ((WwLore *) ww_map_edit_part (off, WW_PART_LORE))->describes = FALSE;
  g_assert_null (describe_first (off));
}

static void
test_tables_are_carried (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  g_autoptr (WwSettings) settings = ww_test_settings ("another", WW_PRESET_BALANCED, 3000);

  ww_set_text (&((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->tables, "# settlement\nDull.");

  g_autoptr (WwMap) again = ww_regenerate (map, settings, NULL, NULL);
  g_autoptr (WwMap) detail = detail_first_town (map), copy = ww_redact_map (map);
  const WwMap *maps[] = { again, detail, copy };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++) {
    g_autofree char *text = describe_first (maps[i]);

    g_assert_cmpstr (text, ==, "Dull.");
  }
  g_assert_null (copy->lore->tables);
}

static void
test_local_places (void)
{
  g_autoptr (WwMap) detail = detail_first_town (world);
  int n_hamlets = 0, n_crossings = 0;

  FOR_EACH_LOCATION (location, detail)
  {
    g_assert_false (ww_entity_is_authored (WW_TABLE_LOCATIONS, location));
    n_hamlets += location->kind == WW_LOCATION_HAMLET;
    n_crossings += location->kind == WW_LOCATION_PLACE;
  }
  g_assert_true (n_hamlets > 0 && n_crossings > 0);
}

static void
test_cells_of_water (void)
{
  g_autoptr (WwMap) gridded = ww_map_copy (world);

  ww_view_set_layer (ww_map_edit_part (gridded, WW_PART_VIEW), WW_LAYER_GRID, TRUE);

  g_autoptr (WwMap) map = stock (gridded, SITES);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  WwGridCell cell;

  FOR_EACH_LOCATION (location, map)
  {
    WwPoint p = ww_location_point (location);

    g_assert_true (ww_grid_find (grid, p, &cell));
    if (ww_terrain_is_land (ww_map_get_terrain (map), ww_test_cell (map, p.x, p.y)))
      g_assert_false (ww_cell_terrain_is_water (ww_cell_survey_read (survey, &cell).terrain));
  }
}

static void
test_sites_suit_their_cells (void)
{
  g_free (ww_test_cli ("generate -o vale.wwmap --seed Vale --hexes 18x12 --cells 12000", 0));

  g_autoptr (WwMap) vale = ww_test_open ("vale.wwmap"), map = stock (vale, 40);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  int odd = 0;
  WwGridCell cell;

  FOR_EACH_LOCATION (site, map)
  {
    int at = ww_mesh_find_cell (WW_MESH (map), ww_location_point (site));

    if (site->roll != NULL && ww_terrain_is_land (ww_map_get_terrain (map), at) &&
        ww_grid_find (grid, ww_location_point (site), &cell))
      odd += ww_cell_survey_read (survey, &cell).biome != WW_CELLS (map).biome[at];
  }
  g_test_message ("%d of 40 sites stand in another biome than their cell's", odd);
  g_assert_cmpint (odd, <=, 2);
}

/* The two lie due east and west of each other, but their cells north and south. */
static void
test_bearings_by_the_cell (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (2000), crawl = ww_map_copy (map);
  WwGridSettings *settings = ww_map_edit_part (crawl, WW_PART_GRID);

  settings->type = WW_TILING_SQUARE;
  settings->size = 100;
  ww_view_set_layer (ww_map_edit_part (crawl, WW_PART_VIEW), WW_LAYER_HEX_CRAWL, TRUE);

  int id = ww_edit_add_location (crawl, WW_LOCATION_TOWN, (WwPoint){ 490, 499 });
  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (crawl);
  g_auto (WwSubject) subject = { 0 };

  ww_gazetteer_name_neighbor (gazetteer, &subject, WW_FACT_TOWN, (WwPoint){ 410, 501 },
                              ww_table_find (crawl->locations, id));
  g_assert_true (g_str_has_suffix (subject.facts[WW_FACT_TO_TOWN], " to the north"));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);

  g_autoptr (WwMap) bare = ww_test_world ("stock", WW_PRESET_BALANCED, CELLS);
  g_autoptr (WwMap) full = stock (bare, SITES);

  world = bare;
  stocked = full;
  g_test_add_func ("/stock/properties", test_properties);
  g_test_add_func ("/stock/imported", test_imported);
  g_test_add_func ("/stock/saving", test_saving);
  g_test_add_func ("/stock/roll-again", test_roll_again);
  g_test_add_func ("/stock/texts-follow", test_texts_follow);
  g_test_add_func ("/stock/rumours", test_rumours);
  g_test_add_func ("/stock/unknown-sites-leave-no-trace", test_unknown_sites_leave_no_trace);
  g_test_add_func ("/stock/players-copy", test_players_copy);
  g_test_add_func ("/stock/changing-descriptions", test_changing_descriptions);
  g_test_add_func ("/stock/tables-are-carried", test_tables_are_carried);
  g_test_add_func ("/stock/local-places", test_local_places);
  g_test_add_func ("/stock/cells-of-water", test_cells_of_water);
  g_test_add_func ("/stock/sites-suit-their-cells", test_sites_suit_their_cells);
  g_test_add_func ("/stock/bearings-by-the-cell", test_bearings_by_the_cell);
  return ww_test_run ();
}
