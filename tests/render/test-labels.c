/* What gets a label: all that the author made, every nation, and as much else as has room. */
#include "edit/ww-commands.h"
#include "generate/stock/ww-stock.h"
#include "generate/ww-region-map.h"
#include "render/layers/ww-lines.h"
#include "ww-pictures.h"

#define OPENING_ZOOM 0.6f

static WwMap *world;

static WwLabels *
place (const WwMap *map, float zoom)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  return ww_labels_place (scene, zoom);
}

static void
assert_named (const WwLabels *labels, WwTableKind table, int id)
{
  const WwLabel *label = ww_labels_find (labels, table, id);

  if (label == NULL || label->lettering.text == NULL)
    g_error ("Entity %d of table %d is not named at zoom %g", id, table, labels->zoom);
}

/* The places are put where generated names would be, the nations' among them. */
static void
test_authored_come_first (void)
{
  static const WwLocationKind kinds[] = { WW_LOCATION_VILLAGE, WW_LOCATION_TOWN, WW_LOCATION_CITY,
                                          WW_LOCATION_SITE, WW_LOCATION_PLACE };
  g_autoptr (WwLabels) generated = place (world, OPENING_ZOOM);
  g_autoptr (WwMap) map = ww_map_copy (world);
  int first = map->locations->next_id;

  for (guint i = 0; i < generated->labels->len; i++) {
    const WwLabel *label = &g_array_index (generated->labels, WwLabel, i);

    if (label->table == WW_TABLE_NATIONS || i % 9 == 0)
      ww_edit_add_location (map, kinds[i % G_N_ELEMENTS (kinds)], label->anchor);
  }
  g_assert_cmpint (map->locations->next_id - first, >, 8);
  for (WwStyleKind style = 0; style < WW_N_STYLES; style++) {
    g_autoptr (WwMap) styled = ww_test_restyle (map, style, 0, 0);
    g_autoptr (WwLabels) labels = place (styled, OPENING_ZOOM);

    for (int id = first; id < map->locations->next_id; id++)
      assert_named (labels, WW_TABLE_LOCATIONS, id);
  }
}

static void
test_few_towns_all_show (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int spacing = ww_table_count (world->locations) / 8;

  for (int row = 0; row < ww_table_count (world->locations); row++)
    if (row % spacing != spacing - 1)
      ww_edit_remove (map, WW_TABLE_LOCATIONS, ww_table_id_at (world->locations, row));

  g_autoptr (WwLabels) labels = place (map, OPENING_ZOOM);

  g_assert_cmpint (ww_table_count (map->locations), ==, 8);
  for (int row = 0; row < 8; row++)
    assert_named (labels, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row));
}

static void
test_selected_shows (void)
{
  g_autoptr (WwScene) scene = ww_scene_new (world, NULL);
  g_autoptr (WwLabels) plain = ww_labels_place (scene, OPENING_ZOOM);
  int n_thinned = 0;

  for (int row = 0; row < ww_table_count (world->locations); row += 17) {
    int id = ww_table_id_at (world->locations, row);
    g_autoptr (WwLabels) labels = ww_labels_place_selected (scene, OPENING_ZOOM, id);

    n_thinned += ww_labels_find (plain, WW_TABLE_LOCATIONS, id) == NULL;
    g_assert_nonnull (ww_labels_find (labels, WW_TABLE_LOCATIONS, id));
  }
  g_assert_cmpint (n_thinned, >, 0);
}

static void
test_named_roads (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int ids[] = {
    ww_edit_add_road (map, WW_ROAD_HIGHWAY, (WwPoint[]){ { 400, 300 }, { 900, 420 } }, 2),
    ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint[]){ { 700, 700 }, { 706, 712 } }, 2),
    ww_table_id_at (map->roads, 0),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    ww_edit_rename (map, WW_TABLE_ROADS, ids[i], "The King’s Way");

  g_autoptr (WwLabels) labels = place (map, OPENING_ZOOM);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    assert_named (labels, WW_TABLE_ROADS, ids[i]);
}

static void
test_tracks_go_by_room (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int id = ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint[]){ { 700, 700 }, { 760, 712 } }, 2);

  g_assert_false (ww_tracks_have_room (map, OPENING_ZOOM));
  g_assert_true (ww_tracks_have_room (map, 3));
  g_assert_true (ww_road_always_shows (ww_table_find (map->roads, id)));
  while (ww_table_count (map->roads) > 20)
    ww_edit_remove (map, WW_TABLE_ROADS, ww_table_id_at (map->roads, 0));
  g_assert_true (ww_tracks_have_room (map, OPENING_ZOOM));
}

static void
test_every_nation_is_named (void)
{
  for (int turn = 0; turn < 3 * WW_N_PRESETS; turn++) {
    g_autofree char *seed = g_strdup_printf ("named %d", turn);
    g_autoptr (WwMap) map = ww_test_world (seed, turn % WW_N_PRESETS, 6000);
    g_autoptr (WwMap) styled = ww_test_restyle (map, turn / WW_N_PRESETS, 0, 0);
    g_autoptr (WwLabels) small = place (styled, OPENING_ZOOM), large = place (styled, 1.5f);

    for (int row = 0; row < ww_table_count (map->nations); row++) {
      assert_named (small, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row));
      assert_named (large, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row));
    }
  }
}

/* Stocked sites are placed late, so the names of lands and woods have to leave room for them. */
static void
test_sites_are_spared (void)
{
  for (int index = 0; index < 2; index++) {
    g_autofree char *seed = g_strdup_printf ("spared %d", index);
    g_autoptr (WwRegionSettings) region = ww_record_new (&ww_region_settings_schema);
    g_autoptr (WwSettings) settings = ww_test_settings (seed, WW_PRESET_BALANCED, 8000);
    g_autoptr (WwMap) bare = ww_generate_region (region, settings, FALSE, NULL, NULL);
    g_autoptr (WwStockArea) area = ww_stock_area_new_rect (ww_map_get_bounds (bare));
    g_autoptr (WwMap) map = ww_stock (bare, area, 40, NULL, NULL);
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, 1);
    int missing = 0;

    for (int row = ww_table_count (bare->locations); row < ww_table_count (map->locations); row++) {
      const WwEntity *site = ww_table_at (map->locations, row);

      missing += ww_labels_find (labels, WW_TABLE_LOCATIONS, site->id) == NULL;
    }
    g_assert_cmpint (missing, ==, 0);
  }
}

static gboolean
is_peak (const WwMap *map, WwPoint p)
{
  int landform = WW_CELLS (map).landform[ww_mesh_find_cell (WW_MESH (map), p)];

  return landform == WW_LANDFORM_MOUNTAIN || landform == WW_LANDFORM_VOLCANIC_FIELD;
}

static gboolean
is_cover (const WwFeature *feature)
{
  return (feature->kind >= WW_FEATURE_WOOD && feature->kind <= WW_FEATURE_PLAIN) ||
         feature->kind == WW_FEATURE_MOOR;
}

/* Returns how many such names there are. */
static int
assert_cover_is_named_off_peaks (const WwMap *map, float zoom)
{
  g_autoptr (WwMap) inked = ww_test_restyle (map, WW_STYLE_INK, 0, 0);
  g_autoptr (WwLabels) labels = place (inked, zoom);
  int count = 0;

  for (int row = 0; row < ww_table_count (map->features); row++) {
    const WwFeature *feature = ww_table_at (map->features, row);
    const WwLabel *label = ww_labels_find (labels, WW_TABLE_FEATURES, feature->entity.id);

    if (label == NULL || !is_cover (feature))
      continue;
    for (int i = -1; i <= 1; i++) {
      float along = (float) i * ww_lettering_width (&label->lettering) / zoom / 4;

      if (is_peak (map, ww_bend_point (&label->lettering.bend, along, 0)))
        g_error ("%s lies on mountains at zoom %g", feature->entity.name, zoom);
    }
    count++;
  }
  return count;
}

static void
test_cover_is_named_off_peaks (void)
{
  g_autoptr (WwRegionSettings) region = ww_record_new (&ww_region_settings_schema);
  int count = 0;

  region->site = WW_SITE_HIGHLANDS;
  for (int i = 0; i < 4; i++) {
    g_autofree char *seed = g_strdup_printf ("cover %d", i);
    g_autoptr (WwSettings) settings = ww_test_settings (seed, WW_PRESET_RANGES, 10000);
    g_autoptr (WwMap) map = i % 2 == 0 ? ww_generate_region (region, settings, FALSE, NULL, NULL)
                                       : ww_test_world (seed, WW_PRESET_RANGES, 10000);

    count += assert_cover_is_named_off_peaks (map, 1) + assert_cover_is_named_off_peaks (map, 2.5f);
  }
  g_assert_cmpint (count, >, 40);
}

/* A range is raised through the middle of a wood, and then over all of it. */
static void
test_wood_makes_way_for_a_range (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (WwMap) map = ww_test_lasso (island, WW_BRUSH_BIOME, WW_BIOME_TEMPERATE_FOREST,
                                         (WwRect){ 500, 350, 1100, 650 });
  g_autoptr (WwScene) before = ww_scene_new (map, NULL);
  int wood = WW_CELLS (map).tract[ww_test_cell (map, 800, 500)];

  ww_labels_unref (ww_labels_place (before, 1));
  for (int is_whole = 0; is_whole < 2; is_whole++) {
    g_autoptr (WwMap) raised = ww_map_copy (map);

    WW_FOR_EACH_CELL (cell, map)
      if (WW_CELLS (map).tract[cell] == wood &&
          (is_whole || fabsf (WW_MESH (map)->sites[cell].x - 800) < 100))
        ww_map_set_cell (raised, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_MOUNTAIN);
    ww_edit_rename (raised, WW_TABLE_FEATURES, wood, "Darkwood");

    g_autoptr (WwScene) scene = ww_scene_new (raised, before);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, 1);

    assert_named (labels, WW_TABLE_FEATURES, wood);
    g_assert_cmpint (is_peak (raised, ww_labels_find (labels, WW_TABLE_FEATURES, wood)->anchor), ==,
                     is_whole);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("labels", WW_PRESET_BALANCED, 20000);
  g_test_add_func ("/labels/authored-come-first", test_authored_come_first);
  g_test_add_func ("/labels/few-towns-all-show", test_few_towns_all_show);
  g_test_add_func ("/labels/selected-shows", test_selected_shows);
  g_test_add_func ("/labels/named-roads", test_named_roads);
  g_test_add_func ("/labels/tracks-go-by-room", test_tracks_go_by_room);
  g_test_add_func ("/labels/every-nation-is-named", test_every_nation_is_named);
  g_test_add_func ("/labels/sites-are-spared", test_sites_are_spared);
  g_test_add_func ("/labels/cover-is-named-off-peaks", test_cover_is_named_off_peaks);
  g_test_add_func ("/labels/wood-makes-way-for-a-range", test_wood_makes_way_for_a_range);
  return ww_test_run ();
}
