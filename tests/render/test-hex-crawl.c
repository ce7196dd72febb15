/* The hex-crawl look has a clean network, and its places stand in the middle of dry cells. */
#include "analyse/ww-key.h"
#include "export/pictures/ww-layout.h"
#include "geometry/ww-grid-steps.h"
#include "render/ww-render.h"
#include "ww-test.h"

#define N_WORLDS 3
#define ZOOM 2.5f

static WwMap *
make_world (int index, WwTilingKind tiling)
{
  g_autofree char *seed = g_strdup_printf ("hexes %d", index);
  g_autoptr (WwMap) world = ww_test_world (seed, index, 12000);
  WwMap *map = ww_map_copy (world);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->type = tiling;
  grid->size = 30;
  grid->numbers = WW_NUMBERS_COLUMN_ROW;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers |=
      WW_LAYER (GRID) | WW_LAYER (HEX_CRAWL);
  return map;
}

static gboolean
is_water (const WwCellLand *lands, int number)
{
  return ww_cell_terrain_is_water (lands[number].terrain);
}

/* Returns how many steps the ways have. */
static guint
check_ways (const WwGrid *grid, const GArray *ways, const WwCellLand *lands)
{
  g_autoptr (GHashTable) steps = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *is_left = g_new0 (guint8, ww_grid_count (grid) + 1);

  for (guint i = 0; i < ways->len; i++) {
    const WwWay *way = &g_array_index (ways, WwWay, i);
    const int *numbers = (const int *) way->numbers->data;
    gboolean is_river = way->table == WW_TABLE_RIVERS;

    for (guint k = 0; k < way->numbers->len; k++)
      g_assert_true (!is_water (lands, numbers[k]) ||
                     (is_river && (k == 0 || k == way->numbers->len - 1)));
    for (guint k = 1; k < way->numbers->len; k++) {
      int low = MIN (numbers[k - 1], numbers[k]), high = MAX (numbers[k - 1], numbers[k]);

      g_assert_true (g_hash_table_add (steps, GINT_TO_POINTER (low * ww_grid_count (grid) + high)));
      if (is_river && !is_water (lands, numbers[k - 1]))
        g_assert_cmpint (is_left[numbers[k - 1]]++, ==, 0);
    }
  }
  return g_hash_table_size (steps);
}

static void
test_network (gconstpointer tiling)
{
  for (int index = 0; index < N_WORLDS; index++) {
    g_autoptr (WwMap) map = make_world (index, GPOINTER_TO_INT (tiling));
    g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
    g_autoptr (WwKey) key = ww_key_new (map, NULL, grid);
    g_autofree WwCellLand *lands = ww_cell_survey_read_all (ww_key_get_survey (key));
    g_autoptr (GArray) rivers = ww_key_simplify_ways (key, lands, WW_TABLE_RIVERS);
    g_autoptr (GArray) roads = ww_key_simplify_ways (key, lands, WW_TABLE_ROADS);
    WwGridCell cell;

    g_assert_cmpuint (check_ways (grid, rivers, lands), >, 10);
    g_assert_cmpuint (check_ways (grid, roads, lands), >, 10);
    for (int row = 0; row < ww_table_count (map->locations); row++) {
      g_assert_true (
          ww_grid_find (grid, ww_location_point (ww_table_at (map->locations, row)), &cell));
      g_assert_false (is_water (lands, cell.number));
    }
  }
}

static void
test_places (void)
{
  g_autoptr (WwMap) map = make_world (0, WW_TILING_HEX_FLAT);
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, ZOOM);
  const GArray *places = ww_hex_crawl_get_places (scene->hex_crawl);
  int n_chief = 0, n_at_foot = 0;
  WwGridCell cell;

  for (guint i = 0; i < places->len; i++) {
    const WwCellPlace *place = &g_array_index (places, WwCellPlace, i);
    const WwLabel *label = ww_labels_find (labels, WW_TABLE_LOCATIONS, place->location->entity.id);

    ww_grid_find (scene->grid, ww_location_point (place->location), &cell);
    if (place->rank > 0 || !ww_rect_contains (ww_rect_grow (scene->bounds, -30), cell.centre))
      continue;
    n_chief++;
    g_assert_nonnull (label);
    g_assert_cmpfloat (ww_point_distance (label->anchor, cell.centre), <, 0.01);
    n_at_foot += label->lettering.text != NULL &&
                 label->lettering.bend.centre.y > cell.centre.y + 0.25 * map->grid->size &&
                 fabsf (label->lettering.bend.centre.x - cell.centre.x) < 0.01;
  }
  g_assert_cmpint (n_chief, >, 20);
  g_assert_cmpint (n_at_foot, >=, 0.95 * n_chief);
}

static void
test_printed (void)
{
  g_autoptr (WwMap) map = make_world (0, WW_TILING_HEX_FLAT);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->whole_cells = TRUE;

  g_autoptr (WwLayout) layout = ww_layout_new (
      map, &(WwExportOptions){ .format = WW_EXPORT_PDF, .paper = WW_PAPER_A4 }, NULL, NULL);
  const WwLabels *labels = layout->labels;
  WwRect paper = ww_rect_grow (ww_viewport_get_visible_area (&layout->viewport, 0).rect, 1);

  g_assert_cmpint (labels->decorations->count, ==, WW_N_CORNERS);
  for (int i = 0; i < labels->decorations->count; i++) {
    WwRect box = ww_decoration_place (&labels->decorations->pieces[i], labels->frame, labels->zoom);

    g_assert_cmpfloat (box.x0, >, map->info->width - 1);
    g_assert_true (ww_rect_encloses (paper, box));
  }
}

static void
test_terrains (void)
{
  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++) {
    const WwCellTerrainClass *row = &ww_cell_terrains[terrain];

    g_assert_cmpint (ww_classify_cell_terrain (row->landform, row->biome, row->tree_cover), ==,
                     terrain);
  }
}

static void
test_neighbors (void)
{
  for (int kind = 0; kind < ww_tiling_choices.count; kind++) {
    g_autoptr (WwGrid) grid =
        ww_grid_new (&(WwGridPlan){ .kind = kind, .size = 20, .width = 300, .height = 300 }, NULL);
    WwGridCell cell, next, back;

    g_assert_true (ww_grid_find (grid, (WwPoint){ 151, 148 }, &cell));
    for (int side = 0; side < cell.n_corners; side++) {
      g_assert_true (ww_grid_get_neighbor (grid, &cell, side, &next));
      g_assert_true (
          ww_grid_get_neighbor (grid, &next, ww_grid_cell_find_side (&next, &cell), &back));
      g_assert_cmpint (back.number, ==, cell.number);
    }
  }
}

static void
test_key_agrees (void)
{
  g_autoptr (WwMap) map = make_world (0, WW_TILING_HEX_FLAT);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (WwKey) key = ww_key_new (map, NULL, grid);

  for (int turn = 0; turn < 2; turn++) {
    WwTableKind table = turn == 0 ? WW_TABLE_ROADS : WW_TABLE_RIVERS;
    g_autoptr (GArray) ways = ww_key_simplify_ways (key, ww_key_get_lands (key), table);
    g_autofree guint8 *is_drawn = g_new0 (guint8, ww_grid_count (grid) + 1);

    for (guint i = 0; i < ways->len; i++)
      for (guint k = 0; k < g_array_index (ways, WwWay, i).numbers->len; k++)
        is_drawn[g_array_index (g_array_index (ways, WwWay, i).numbers, int, k)] = TRUE;
    for (int number = 1; number <= ww_grid_count (grid); number++) {
      g_autofree char *listed = ww_key_list (key, number, table),
                      *places = ww_key_list (key, number, WW_TABLE_LOCATIONS);

      /* A place may stand on a stream that is too small to be drawn. */
      if (table == WW_TABLE_ROADS || places == NULL || is_drawn[number])
        g_assert_cmpint (listed != NULL, ==, is_drawn[number]);
    }
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_data_func ("/hex-crawl/hexes", GINT_TO_POINTER (WW_TILING_HEX_POINTY), test_network);
  g_test_add_data_func ("/hex-crawl/squares", GINT_TO_POINTER (WW_TILING_SQUARE), test_network);
  g_test_add_func ("/hex-crawl/places", test_places);
  g_test_add_func ("/hex-crawl/printed", test_printed);
  g_test_add_func ("/hex-crawl/terrains", test_terrains);
  g_test_add_func ("/hex-crawl/neighbors", test_neighbors);
  g_test_add_func ("/hex-crawl/key-agrees", test_key_agrees);
  return ww_test_run ();
}
