#include "analyse/ww-probe.h"
#include "base/ww-random.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-picture-edits.h"
#include "edit/ww-regions.h"
#include "model/ww-entity-class.h"
#include "model/ww-party.h"
#include "ww-pictures.h"

static WwMap *world;

static WwMap *
with_layers (WwLayers layers)
{
  WwMap *map = ww_map_copy (world);

  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers = layers;
  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->numbers = WW_NUMBERS_SEQUENTIAL;
  return map;
}

static guint32 *
draw (const WwMap *map, const WwViewport *viewport)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwLabels) labels =
      map->view->layers & WW_DECORATION_LAYERS
          ? ww_labels_place_framed (scene, ww_viewport_zoom (viewport),
                                    ww_viewport_get_visible_area (viewport, 0).rect)
          : ww_labels_place (scene, ww_viewport_zoom (viewport));
  guint32 *pixels = g_new (guint32, (gsize) viewport->width * viewport->height);

  ww_render_pixels (scene, labels, viewport, pixels);
  return pixels;
}

static int
count_different (const guint32 *a, const guint32 *b, const WwViewport *viewport, int tolerance)
{
  int count = 0;

  for (int i = 0; i < viewport->width * viewport->height; i++)
    count += ww_color_difference (a[i], b[i]) > tolerance;
  return count;
}

static void
test_blocks_leave_no_seams (void)
{
  static const double scales[] = { 0.4, 1, 3.3, 17 };
  WwPoint centre = WW_MESH (world)->sites[ww_test_find_inland (world)];
  g_autoptr (WwMap) map =
      with_layers (world->view->layers | WW_LAYER (PROVINCE_BORDERS) | WW_LAYER (MARITIME_ZONES) |
                   WW_LAYER (GRID) | WW_LAYER (WIND));
  for (gsize turn = 0; turn < WW_N_STYLES * G_N_ELEMENTS (scales); turn++) {
    g_autoptr (WwMap) styled = ww_test_restyle (map, turn % WW_N_STYLES, 0, WW_DECORATION_LAYERS);
    g_autoptr (WwScene) scene = ww_scene_new (styled, NULL);
    gsize i = turn / WW_N_STYLES;
    WwViewport viewport = {
      scales[i], 1, (int) (centre.x * scales[i]) - 320, (int) (centre.y * scales[i]) - 200, 640, 400
    };
    g_autoptr (cairo_surface_t) whole =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, (float) scales[i]);
    g_autofree guint32 *tiled = draw (styled, &viewport);

    ww_render (scene, labels, &viewport, whole);
    /* Cairo rounds the edges of lines a little differently when they are cut. */
    g_assert_cmpint (
        count_different (tiled, (guint32 *) cairo_image_surface_get_data (whole), &viewport, 24), <,
        10);
    g_assert_cmpint (
        count_different (tiled, (guint32 *) cairo_image_surface_get_data (whole), &viewport, 4), <,
        400);
  }
}

static void
add_shape_and_stamp (WwMap *map)
{
  static const WwPoint points[] = { { 450, 300 }, { 800, 350 }, { 1100, 700 } };
  g_autoptr (WwShape) shape = ww_shape_new (WW_SHAPE_JOURNEY);
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  shape->points = g_bytes_new_static (points, sizeof points);
  ww_set_text (&stamp->symbol, "castle");
  stamp->x = stamp->y = 600;
  stamp->size = 90;
  ww_edit_add_shape (map, shape);
  ww_edit_add_stamp (map, stamp);
}

static WwMap *
make_terrain (void)
{
  WwMap *map = with_layers (0);
  g_autoptr (GBytes) picture = ww_test_corpus ("picture", "plain.jpg");

  ww_edit_add_region (map, ww_region_grid_find_square (map->region_grid, (WwPoint){ 700, 500 }));
  ww_edit_set_all_fog (map, WW_CELL_HIDDEN);
  add_shape_and_stamp (map);
  g_assert_true (ww_edit_lay_picture (map, picture, NULL));
  ((WwParty *) ww_map_edit_part (map, WW_PART_PARTY))->trail =
      g_bytes_new ((WwPoint[]){ { 600, 400 }, { 800, 500 } }, 2 * sizeof (WwPoint));
  return map;
}

/* With land that cannot be walked to. */
static WwMap *
make_tiles (void)
{
  g_autoptr (WwSnapshot) tiled = ww_test_tile_world (NULL, NULL);
  WwMap *map = ww_map_copy (ww_snapshot_at (tiled, 0));

  for (int y = 0; y < map->ground.tiles->rows; y++)
    ww_tiles_set (ww_map_edit_tiles (map), (WwTile){ 18, y }, WW_TILE_WATER);
  return map;
}

static void
test_every_layer_shows (void)
{
  /* The legend needs something to explain, and only names that show can be taken away. */
  static const WwLayers companions[WW_N_LAYERS] = {
    [WW_LAYER_LEGEND] = WW_LAYER (ROADS), [WW_LAYER_OWN_NAMES] = WW_LAYER (LABELS)
  };
  WwViewport viewport = { 0.8, 1, 300, 150, 700, 500 };
  for (int turn = 0; turn < WW_N_STYLES * WW_N_LAYERS; turn++) {
    int layer = turn / WW_N_STYLES;

    /* Only the window draws these, as they come from other maps. */
    if (layer == WW_LAYER_DETAIL_FRAMES)
      continue;

    g_autoptr (WwMap) plain = WW_BIT (layer) & WW_TILE_LAYERS ? make_tiles () : make_terrain ();
    g_autoptr (WwMap) bare =
        ww_test_restyle (plain, turn % WW_N_STYLES, companions[layer], G_MAXUINT64);
    g_autoptr (WwMap) map = ww_test_restyle (plain, turn % WW_N_STYLES,
                                             bare->view->layers | WW_BIT (layer), G_MAXUINT64);
    g_autofree guint32 *without = draw (bare, &viewport), *with = draw (map, &viewport);

    g_test_message ("%s", ww_choices_id (&ww_layer_choices, layer));
    g_assert_cmpint (count_different (with, without, &viewport, 16), >, 200);
  }
}

static void
test_sites_keep_their_side (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) imported = ww_test_parse (text);
  g_autoptr (WwLinework) linework = ww_linework_new (imported, NULL);

  WW_FOR_EACH_CELL (cell, imported) {
    WwPoint site = WW_MESH (imported)->sites[cell];
    int nation = ww_map_get_owner (imported, WW_TABLE_NATIONS, cell);

    g_assert_cmpint (ww_outlines_contain (ww_linework_get_coast (linework), WW_INSIDE, site), ==,
                     ww_terrain_is_land (ww_map_get_terrain (imported), cell));
    /* A border may run on a river, and so through the site of its cell. */
    g_assert_true (
        nation == WW_NONE || WW_CELLS (imported).river[cell] != WW_NONE ||
        ww_outlines_contain (ww_linework_get_borders (linework, WW_TABLE_NATIONS), nation, site));
  }
}

/* 1 amid land, -1 amid water, and 0 on the coastline itself, whose pixels are of both. */
static int
side_shown (const guint32 *pixel, int width)
{
  int paper = 0, blue = 0;

  for (int k = 0; k < 9; k++) {
    guint32 near = pixel[(k / 3 - 1) * width + k % 3 - 1];

    paper += ww_color_difference (near, ww_styles[WW_STYLE_ATLAS].paper) <= 2;
    blue += (int) (near & 0xff) - (int) (near >> 16 & 0xff) > 25;
  }
  return (paper == 9) - (blue == 9);
}

static void
test_hover_agrees_with_the_picture (void)
{
  WwViewport viewport = { 2, 1, 0, 0, 3200, 2000 };
  g_autoptr (WwMap) bare = with_layers (0);
  g_autoptr (WwLinework) linework = ww_linework_new (bare, NULL);
  g_autofree guint32 *pixels = draw (bare, &viewport);
  int near_coast = 0;

  for (int i = 3201; i < 3200 * 1998; i += 101) {
    int row = i / 3200, side = side_shown (pixels + i, 3200);
    WwPoint p = { ((float) (i % 3200) + 0.5f) / 2, ((float) row + 0.5f) / 2 };
    WwProbe probe;

    if (side == 0)
      continue;
    g_assert_true (ww_probe (bare, linework, NULL, p, 0, &probe));
    g_assert_cmpint (ww_terrain_is_land (ww_map_get_terrain (bare), probe.cell), ==, side > 0);
    near_coast += probe.cell != ww_mesh_find_cell (WW_MESH (bare), p);
  }
  g_assert_cmpint (near_coast, >, 20);
}

static void
test_damage_covers_a_stroke (void)
{
  WwViewport viewport = { 0.6, 1, 0, 0, 960, 600 };
  WwPoint p = WW_MESH (world)->sites[ww_test_find_inland (world)];
  g_autoptr (WwMap) map = with_layers (WW_LAYER (BIOME) | WW_LAYER (RELIEF) | WW_LAYER (RIVERS));
  g_autoptr (WwMap) painted = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_LANDFORM,
                                                            .value = WW_LANDFORM_LAKE,
                                                            .radius = 30,
                                                            .points = &p,
                                                            .n_points = 1 },
                                               map);
  g_autofree guint32 *before = draw (map, &viewport), *after = draw (painted, &viewport);
  WwRect damage = ww_find_damage (map, painted);

  g_assert_cmpfloat (damage.x1 - damage.x0, <, 250);
  g_assert_cmpint (count_different (before, after, &viewport, 16), >, 500);
  for (int y = 0; y < viewport.height; y++)
    for (int x = 0; x < viewport.width; x++)
      if (ww_color_difference (before[y * viewport.width + x], after[y * viewport.width + x]) > 24)
        g_assert_true (ww_rect_contains (damage, (WwPoint){ (float) x / 0.6f, (float) y / 0.6f }));
}

static void
test_grid_follows_whole_cells (void)
{
  g_autoptr (WwMap) map = with_layers (WW_LAYER (GRID)), whole = ww_map_copy (map);

  ((WwGridSettings *) ww_map_edit_part (whole, WW_PART_GRID))->whole_cells = TRUE;

  g_autoptr (WwScene) before = ww_scene_new (map, NULL), after = ww_scene_new (whole, before);

  g_assert_cmpint (ww_grid_count (after->grid), <, ww_grid_count (before->grid));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("picture", WW_PRESET_BALANCED, 30000);
  g_test_add_func ("/picture/blocks-leave-no-seams", test_blocks_leave_no_seams);
  g_test_add_func ("/picture/every-layer-shows", test_every_layer_shows);
  g_test_add_func ("/picture/sites-keep-their-side", test_sites_keep_their_side);
  g_test_add_func ("/picture/hover-agrees", test_hover_agrees_with_the_picture);
  g_test_add_func ("/picture/damage-covers-a-stroke", test_damage_covers_a_stroke);
  g_test_add_func ("/picture/grid-follows-whole-cells", test_grid_follows_whole_cells);
  return ww_test_run ();
}
