/* Fog by the cell: its edges are exact, it lasts, and the players get what its state allows. */
#include "analyse/ww-key.h"
#include "base/ww-random.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-redact.h"
#include "edit/ww-resize.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"
#include "render/ww-render.h"
#include "ww-test.h"

#define N_STATES (WW_CELL_EXPLORED + 1)
#define NEARLY 0.995f /* of the way from a cell's centre to its rim */

static WwMap *
make_map (WwTilingKind tiling, double size)
{
  static WwMap *world;

  if (world == NULL)
    world = ww_test_world ("fog", WW_PRESET_ARCHIPELAGO, 12000);

  WwMap *map = ww_map_copy (world);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->type = tiling;
  grid->size = size;
  grid->offset_x = 7.5;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers |= WW_LAYER (GRID);
  return map;
}

static WwCellFog
get_wanted (int number)
{
  return (WwCellFog) ((guint) number * 2654435761u >> 16) % N_STATES;
}

static void
scatter_fog (WwMap *map, const WwGrid *grid)
{
  for (WwCellFog state = 0; state < N_STATES; state++) {
    g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));

    for (int number = 1; number <= ww_grid_count (grid); number++)
      if (get_wanted (number) == state)
        g_array_append_val (numbers, number);
    ww_edit_set_cell_fog (map, grid, numbers, state);
  }
}

static void
set_one (WwMap *map, const WwGrid *grid, WwPoint p, WwCellFog state, WwGridCell *cell)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));

  g_assert_true (ww_grid_find (grid, p, cell));
  ww_edit_set_cell_fog (map, grid, g_array_append_val (numbers, cell->number), state);
}

static WwCellFog
get_at (const WwMap *map, WwPoint p)
{
  return ww_fog_get_at (map->fog, ww_map_get_bounds (map), p);
}

/* Checks the cells of @grid that lie within @area, on a map that has moved by @shift. */
static void
assert_scattered (const WwMap *map, const WwGrid *grid, WwRect area, WwPoint shift, float reach)
{
  WwGridCell cell;
  int count = 0;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    ww_grid_get_cell (grid, number, &cell);
    if (!ww_rect_encloses (area, ww_grid_cell_get_bounds (&cell)))
      continue;
    for (int i = 0; i < cell.n_corners; i++, count++) {
      WwPoint p = ww_point_lerp (cell.centre, cell.corners[i], reach);

      g_assert_cmpint (get_at (map, (WwPoint){ p.x + shift.x, p.y + shift.y }), ==,
                       get_wanted (number));
    }
  }
  g_assert_cmpint (count, >, 100);
}

static void
test_exact (void)
{
  for (WwTilingKind tiling = 0; tiling <= WW_TILING_RHOMBILLE; tiling++) {
    g_autoptr (WwMap) map = make_map (tiling, 47);
    g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
    WwGridCell cell;

    scatter_fog (map, grid);
    ww_assert_valid (map);
    assert_scattered (map, grid, ww_map_get_bounds (map), (WwPoint){ 0 }, NEARLY);
    for (int number = 1; number <= ww_grid_count (grid); number++) {
      ww_grid_get_cell (grid, number, &cell);
      g_assert_cmpint (ww_map_get_cell_fog (map, &cell), ==, get_wanted (number));
    }
  }
}

static void
test_first_change (void)
{
  for (WwCellFog state = 0; state < N_STATES; state++) {
    g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 40);
    g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
    WwGridCell cell;

    g_assert_cmpint (get_at (map, (WwPoint){ 500, 500 }), ==, WW_CELL_EXPLORED);
    set_one (map, grid, (WwPoint){ 500, 500 }, state, &cell);
    g_assert_cmpint (ww_map_get_cell_fog (map, &cell), ==, state);
    g_assert_cmpint (get_at (map, (WwPoint){ 0, 0 }), ==,
                     state == WW_CELL_HIDDEN ? WW_CELL_EXPLORED : WW_CELL_HIDDEN);
  }
}

/* No sliver along the map's edge stays hidden for want of a label. */
static void
test_slivers (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_POINTY, 53);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  WwRect bounds = ww_map_get_bounds (map);

  for (int number = 1; number <= ww_grid_count (grid); number++)
    g_array_append_val (numbers, number);
  ww_edit_set_cell_fog (map, grid, numbers, WW_CELL_EXPLORED);
  g_assert_cmpint (ww_fog_get_range (map->fog, bounds, bounds).least, ==, WW_CELL_EXPLORED);
}

static void
test_lasting (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 60);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwRect bounds = ww_map_get_bounds (map), left = { 0, 0, 1000, bounds.y1 };
  WwGridCell cell;

  scatter_fog (map, grid);

  g_autoptr (WwMap) reopened = ww_test_reopen (map);
  g_autoptr (WwMap) resized =
      ww_edit_resize (map, &(WwMargins){ .left = 133, .top = -71, .right = -200 }, NULL);

  g_assert_true (ww_record_equal (reopened->fog, map->fog));
  ww_assert_valid (resized);
  assert_scattered (resized, grid, (WwRect){ 0, 71, 1400, bounds.y1 }, (WwPoint){ 133, -71 },
                    NEARLY);
  g_assert_true (
      ww_fog_covers (resized->fog, ww_map_get_bounds (resized), (WwRect){ 0, 0, 90, bounds.y1 }));

  /* A brush leaves the cells that it does not touch as they were. */
  ww_edit_brush_fog (map, WW_CELL_SEEN, (WwPoint[]){ { 1250, 100 }, { 1300, 900 } }, 2, 75);
  assert_scattered (map, grid, left, (WwPoint){ 0 }, NEARLY);
  g_assert_cmpint (get_at (map, (WwPoint){ 1275 + 70, 500 }), ==, WW_CELL_SEEN);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->type = WW_TILING_SQUARE;
  assert_scattered (map, grid, left, (WwPoint){ 0 }, NEARLY);

  /* Once another grid is used, the old edges are within a square of where they were. */
  g_autoptr (WwGrid) squares = ww_map_create_grid (map, NULL);

  set_one (map, squares, (WwPoint){ 1275, 500 }, WW_CELL_EXPLORED, &cell);
  assert_scattered (map, grid, left, (WwPoint){ 0 }, 0.9f);
  for (int i = 0; i < cell.n_corners; i++)
    g_assert_cmpint (get_at (map, ww_point_lerp (cell.centre, cell.corners[i], NEARLY)), ==,
                     WW_CELL_EXPLORED);
}

static void
test_players_get (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 45);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  int counts[N_STATES] = { 0 }, n_points;

  scatter_fog (map, grid);

  g_autoptr (WwMap) redacted = ww_redact_map (map), copy = ww_test_reopen (redacted);

  for (int row = 0; row < ww_table_count (map->locations); row++)
    counts[get_at (map, ww_location_point (ww_table_at (map->locations, row)))]++;
  g_assert_cmpint (counts[WW_CELL_SEEN], >, 0);
  g_assert_cmpint (ww_table_count (copy->locations), ==, counts[WW_CELL_EXPLORED]);
  g_assert_cmpint (ww_table_count (copy->roads), >, 0);
  /* A piece of road ends just inside the fog. */
  for (int row = 0; row < ww_table_count (copy->roads); row++) {
    const WwPoint *points = ww_road_get_points (ww_table_at (copy->roads, row), &n_points);

    for (int i = 0; i + 1 < n_points; i++)
      g_assert_cmpint (get_at (map, points[i]), ==, WW_CELL_EXPLORED);
  }
}

static const char *
get_nation_name (const WwMap *map, WwCellLand land)
{
  const WwEntity *nation = ww_table_find (map->nations, land.nation);

  return nation != NULL ? nation->name : NULL;
}

static void
test_same_reading (void)
{
  gboolean has_landfall = FALSE;

  for (int size = 12; size < 100; size += 17) {
    g_autoptr (WwMap) map = make_map (size % 2 ? WW_TILING_HEX_FLAT : WW_TILING_SQUARE, size);
    g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
    WwGridCell cell;

    scatter_fog (map, grid);

    g_autoptr (WwMap) copy = ww_redact_map (map);
    g_autoptr (WwCellSurvey) full = ww_cell_survey_new (map, grid),
                             known = ww_cell_survey_new (copy, grid);

    has_landfall |= copy->fog->landfalls != NULL;
    for (int number = 1; number <= ww_grid_count (grid); number++) {
      ww_grid_get_cell (grid, number, &cell);

      WwCellLand truth = ww_cell_survey_read (full, &cell),
                 read = ww_cell_survey_read (known, &cell);

      if (get_wanted (number) == WW_CELL_HIDDEN)
        truth = WW_CELL_LAND_UNKNOWN;
      g_assert_cmpint (read.terrain, ==, truth.terrain);
      g_assert_cmpint (read.landform, ==, truth.landform);
      g_assert_cmpint (read.biome, ==, truth.biome);
      g_assert_cmpstr (get_nation_name (copy, read), ==, get_nation_name (map, truth));
    }
  }
  g_assert_true (has_landfall);
}

/* The steps of the rivers or roads that touch a cell with at least that state, as a text. */
static char *
list_steps (const WwMap *map, const WwGrid *grid, WwTableKind table, WwCellFog least)
{
  g_autoptr (WwKey) key = ww_key_new (map, NULL, grid);
  g_autofree WwCellLand *lands = ww_cell_survey_read_all (ww_key_get_survey (key));
  g_autoptr (GArray) ways = ww_key_simplify_ways (key, lands, table);
  GString *text = g_string_new (NULL);
  WwGridCell from, to;

  for (guint i = 0; i < ways->len; i++) {
    const GArray *numbers = g_array_index (ways, WwWay, i).numbers;

    for (guint k = 1; k < numbers->len; k++) {
      ww_grid_get_cell (grid, g_array_index (numbers, int, k - 1), &from);
      ww_grid_get_cell (grid, g_array_index (numbers, int, k), &to);
      if (ww_map_get_cell_fog (map, &from) >= least || ww_map_get_cell_fog (map, &to) >= least)
        g_string_append_printf (text, "%d-%d ", from.number, to.number);
    }
  }
  return g_string_free (text, FALSE);
}

/* The players have the game master's rivers and roads in the cells that they know, and no others.
 */
static void
test_same_ways (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 40);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwRandom random = ww_random_new ("ways", "cells");
  WwGridCell cell;

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_HEX_CRAWL, TRUE);
  for (int i = 0; i < 200; i++) {
    ww_grid_get_cell (grid, 1 + ww_random_index (&random, ww_grid_count (grid)), &cell);
    set_one (map, grid, ww_grid_get_inner_point (grid, &cell),
             i % 2 ? WW_CELL_SEEN : WW_CELL_EXPLORED, &cell);
  }

  g_autoptr (WwMap) redacted = ww_redact_map (map);
  g_autoptr (WwMap) copy = ww_test_reopen (redacted);
  g_autofree char *rivers = list_steps (map, grid, WW_TABLE_RIVERS, WW_CELL_SEEN);
  g_autofree char *roads = list_steps (map, grid, WW_TABLE_ROADS, WW_CELL_EXPLORED);
  g_autofree char *known_rivers = list_steps (copy, grid, WW_TABLE_RIVERS, WW_CELL_HIDDEN);
  g_autofree char *known_roads = list_steps (copy, grid, WW_TABLE_ROADS, WW_CELL_HIDDEN);

  g_assert_true (strlen (rivers) > 50 && strlen (roads) > 50);
  g_assert_cmpstr (known_rivers, ==, rivers);
  g_assert_cmpstr (known_roads, ==, roads);

  /* Whatever a damaged file has in their place, it gives only cells of the grid. */
  for (int round = 0; round < 50; round++) {
    gsize size = 0;
    const guint8 *whole = g_bytes_get_data (copy->fog->ways, &size);
    guint8 *bytes = g_memdup2 (whole, size);

    for (int i = 0; i < 20; i++)
      bytes[ww_random_index (&random, (int) size)] ^= 0x7f;

    g_autoptr (GBytes) damaged = g_bytes_new_take (bytes, size - round % 3);
    g_autoptr (GArray) ways = ww_ways_unpack (damaged, grid, WW_TABLE_RIVERS);

    for (guint i = 0; i < ways->len; i++)
      g_assert_cmpint (g_array_index (g_array_index (ways, WwWay, i).numbers, int, 0), <=,
                       ww_grid_count (grid));
  }
}

static WwColor
draw_at (const WwScene *scene, WwPoint p)
{
  WwViewport viewport = {
    .scale = 20, .density = 1, .x = (int) (20 * p.x), .y = (int) (20 * p.y), .width = 1, .height = 1
  };
  guint32 pixel;

  ww_render_pixels (scene, NULL, &viewport, &pixel);
  return pixel & 0xffffff;
}

/* A cell that a brush has touched lies beside the one that is looked at. */
static void
test_printed (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 60);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwGridCell cell;

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, FALSE);
  set_one (map, grid, (WwPoint){ 800, 500 }, WW_CELL_EXPLORED, &cell);
  ww_edit_brush_fog (map, WW_CELL_EXPLORED, &(WwPoint){ cell.centre.x, cell.centre.y + 70 }, 1, 8);

  g_autoptr (WwMap) copy = ww_redact_map (map);
  g_autoptr (WwScene) paper = ww_scene_new (copy, NULL), screen = ww_scene_new (copy, NULL);

  paper->is_printed = TRUE;
  for (int side = 0; side < cell.n_corners; side++) {
    for (int step = 1; step < 10; step++) {
      WwPoint rim = ww_grid_cell_get_side_point (&cell, side, (float) step / 10);
      float beyond = rim.y > cell.centre.y + 29 ? 1.2f : 1.01f;

      g_assert_cmphex (draw_at (paper, ww_point_lerp (cell.centre, rim, 0.99f)), !=, 0xffffff);
      g_assert_cmphex (draw_at (paper, ww_point_lerp (cell.centre, rim, beyond)), ==, 0xffffff);
    }
  }
  g_assert_cmphex (draw_at (paper, (WwPoint){ cell.centre.x, cell.centre.y + 70 }), !=, 0xffffff);
  g_assert_cmphex (draw_at (screen, (WwPoint){ 100, 100 }), !=, 0xffffff);
  g_assert_cmpfloat (ww_color_get_lightness (draw_at (screen, (WwPoint){ 100, 100 })), >, 0.6);
}

static char *
list_for_players (void)
{
  g_free (ww_test_cli ("export fogged.wwmap -o players.wwmap --player", 0));
  return ww_test_cli ("list locations players.wwmap", 0);
}

static void
test_command (void)
{
  g_autoptr (WwMap) map = make_map (WW_TILING_HEX_FLAT, 60);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (GBytes) bytes = ww_test_save (map);
  const WwLocation *town = ww_table_at (map->locations, 0);
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  ww_test_write_bytes ("fogged.wwmap", bytes);
  g_assert_true (ww_grid_find (grid, ww_location_point (town), &cell));
  ww_grid_format_label (grid, &cell, label);

  static const char *const flags[] = { "hide", "seen", "reveal" };

  for (int state = WW_CELL_EXPLORED; state >= 0; state--) {
    g_autofree char *arguments = g_strdup_printf (
        "fog fogged.wwmap -o fogged.wwmap --%s --cell 1 --cell %s", flags[state], label);

    g_free (ww_test_cli (arguments, 0));

    g_autoptr (WwMap) fogged = ww_test_open ("fogged.wwmap");
    g_autofree char *listed = list_for_players ();

    g_assert_cmpint (ww_map_get_cell_fog (fogged, &cell), ==, state);
    g_assert_cmpint (strstr (listed, town->entity.name) != NULL, ==, state == WW_CELL_EXPLORED);
  }
  g_free (ww_test_cli ("fog fogged.wwmap -o bad.wwmap --seen --hide --cell 1", 2));
  g_free (ww_test_cli ("fog fogged.wwmap -o bad.wwmap --hide --cell 1 --radius 5 --path 1,1", 2));
  g_assert_false (g_file_test ("bad.wwmap", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/cell-fog/exact", test_exact);
  g_test_add_func ("/cell-fog/first-change", test_first_change);
  g_test_add_func ("/cell-fog/slivers", test_slivers);
  g_test_add_func ("/cell-fog/lasting", test_lasting);
  g_test_add_func ("/cell-fog/players-get", test_players_get);
  g_test_add_func ("/cell-fog/same-reading", test_same_reading);
  g_test_add_func ("/cell-fog/same-ways", test_same_ways);
  g_test_add_func ("/cell-fog/printed", test_printed);
  g_test_add_func ("/cell-fog/command", test_command);
  return ww_test_run ();
}
