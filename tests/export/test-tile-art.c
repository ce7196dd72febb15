/* Tile maps as pictures, for Tiled, as mini-maps and on the web page. */
#include "base/ww-random.h"
#include "edit/ww-tile-edits.h"
#include "render/paint/ww-painter.h"
#include "render/tiles/ww-tile-scene.h"
#include "ww-browser.h"

static cairo_surface_t *
export_picture (const char *arguments)
{
  g_autofree char *line = g_strconcat ("export -o ours.png --layers '' ", arguments, NULL);

  g_free (ww_test_cli (line, 0));
  return ww_test_load_png ("ours.png");
}

/* Every terrain beside every other, and two that we do not know. */
static void
save_jumble (void)
{
  g_autoptr (WwRules) rules = ww_rules_new ();
  g_autoptr (WwMap) map =
      ww_map_new_tile_map (WW_ROLE_OVERWORLD, ww_tiles_new (40, 30, WW_TILE_GRASS), rules);
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

  WW_FOR_EACH_TILE (tile, all) {
    int id = (int) (ww_hash (tile.x, tile.y) % 51);

    ww_tiles_set (ww_map_edit_tiles (map), tile, id < 45 ? id : id < 50 ? id + 19 : 12345);
  }
  ww_test_export (map, &(WwExportOptions){ 0 }, "jumble.wwmap");
}

static void
test_art (void)
{
  g_autoptr (WwSprites) sprites = ww_sprites_new (NULL, NULL);
  int count = 0;

  for (int a = 0; a < WW_N_TILE_KINDS; a++) {
    count += ww_tile_kind_find (a) != NULL;
    for (int b = 0; b < a && ww_tile_kind_find (a) != NULL; b++) {
      const guint32 *one = ww_sprites_get (sprites, WW_SPRITE_PLAIN (a), 8),
                    *other = ww_sprites_get (sprites, WW_SPRITE_PLAIN (b), 8);
      int differing = 0;

      for (int i = 0; i < 64; i++) {
        g_assert_cmphex (one[i] >> 24, ==, 0xff);
        differing += ww_color_difference (one[i], other[i]) > 20;
      }
      if (differing < 8)
        g_error ("Terrains %d and %d look alike", a, b);
    }
  }
  g_assert_cmpint (count, ==, 49);
}

static void
test_crisp (void)
{
  save_jumble ();

  g_autoptr (cairo_surface_t) plain = export_picture ("jumble.wwmap"),
                              large = export_picture ("jumble.wwmap --width 3840");

  for (int y = 0; y < 900; y++)
    for (int x = 0; x < 900; x++)
      g_assert_true (ww_test_pixel (large, x, y) == ww_test_pixel (plain, x / 3, y / 3));
}

static void
assert_tiled_agrees (const char *file, int width)
{
  g_autofree char *line = g_strconcat ("export -o 'a map.tmj' ", file, NULL),
                  *sized = g_strdup_printf ("%s --width %d", file, width);
  g_autoptr (cairo_surface_t) ours = export_picture (sized);

  g_free (ww_test_cli (line, 0));
  g_free (ww_test_spawn ("env QT_QPA_PLATFORM=offscreen tmxrasterizer 'a map.tmj' theirs.png"));

  g_autoptr (cairo_surface_t) theirs = ww_test_load_png ("theirs.png");

  g_assert_cmpfloat (ww_test_compare (ours, 0, theirs, 1, 2), ==, 0);
}

static void
test_tiled (void)
{
  save_jumble ();
  assert_tiled_agrees ("jumble.wwmap", 40 * 32);
}

static void
test_own_sheet (void)
{
  g_autoptr (cairo_surface_t) sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create (sheet);

  ww_test_write_two_chunks (NULL, NULL);

  /* Squares of 16: all of the grass, and the top half of a mountain. */
  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_rectangle (cr, 0, 0, 16, 16);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0, 1, 1);
  cairo_rectangle (cr, 32, 0, 16, 8);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png (sheet, "sheet.png");
  g_free (
      ww_test_cli ("tiles two-chunks.json --sheet sheet.png --sheet-pixels 16 -o own.wwmap", 0));
  ww_test_write ("sheet.png", "\x89PNG gone");

  g_autoptr (cairo_surface_t) own = export_picture ("own.wwmap"),
                              usual = export_picture ("two-chunks.json");
  g_autofree char *damaged = ww_test_cli ("tiles own.wwmap --sheet sheet.png -o no.wwmap", 1);

  g_assert_cmpint (ww_color_difference (ww_test_pixel (own, 300, 300), 0xff00ff), ==, 0);
  g_assert_cmpint (ww_color_difference (ww_test_pixel (own, 80, 165), 0x00ffff), ==, 0);
  g_assert_cmpint (ww_color_difference (ww_test_pixel (own, 80, 185), 0xff00ff), ==, 0);
  g_assert_cmphex (ww_test_pixel (own, 900, 50), ==, ww_test_pixel (usual, 900, 50));
  ww_assert_contains (damaged, "sheet.png");
  assert_tiled_agrees ("own.wwmap", 40 * 16);

  g_free (ww_test_cli ("export own.wwmap --format tile-sheet -o sheet.png", 0));
  g_free (ww_test_cli ("tiles two-chunks.json --sheet sheet.png -o again.wwmap", 0));

  g_autoptr (cairo_surface_t) again = export_picture ("again.wwmap");

  g_assert_cmphex (ww_test_pixel (again, 80, 165), ==, ww_test_pixel (own, 80, 165));
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

static void
test_minimaps (void)
{
  ww_test_write_two_chunks (NULL, NULL);

  g_autoptr (cairo_surface_t) whole = export_picture ("two-chunks.json --width 640");

  g_free (
      ww_test_cli ("export two-chunks.json --format minimaps -o each --tile-size 16 --reach 2", 0));
  g_free (ww_test_cli ("export two-chunks.json --format minimaps -o six --groups", 0));

  g_autoptr (cairo_surface_t) one = ww_test_load_png ("each/4_3.png"),
                              six = ww_test_load_png ("six/39_14.png");
  g_autofree char *index = ww_test_read_plainly ("six/index.json");

  g_assert_cmpint (count_files ("each"), ==, 40 * 15 + 1);
  g_assert_cmpint (count_files ("six"), ==, 14 * 8 + 1);
  g_assert_cmpint (cairo_image_surface_get_width (six), ==, 104);
  g_assert_cmpint (cairo_image_surface_get_height (six), ==, 96);
  ww_assert_contains (index, "\"5,3\":\"3_2.png\"");
  for (int y = 0; y < 80; y++)
    for (int x = 0; x < 80; x++)
      g_assert_true (ww_test_pixel (one, x, y) == ww_test_pixel (whole, 32 + x, 16 + y));
}

/* The stage shows the 40 × 15 tiles at 20 pixels each, 100 pixels down. */
static void
test_page (void)
{
  ww_test_write_two_chunks (NULL, NULL);

  g_autoptr (cairo_surface_t) ours = export_picture ("two-chunks.json --width 800");
  WwBrowser browser = { 0 };
  int top = WW_PAGE_BAR + 100;

  g_free (ww_test_cli ("export two-chunks.json -o all.html --layers locations", 0));
  ww_browser_open (&browser, "all.html");
  ww_browser_settle (&browser);

  g_autoptr (cairo_surface_t) shown = ww_browser_capture (&browser);
  g_autoptr (cairo_surface_t) stage =
      cairo_image_surface_create_for_data (ww_surface_row (shown, top), CAIRO_FORMAT_RGB24, 800,
                                           300, cairo_image_surface_get_stride (shown));

  g_assert_cmpfloat (ww_test_compare (stage, 0, ours, 5, 20), <, 0.01);
  ww_assert_tooltip (
      &browser, 710, top + 30,
      "Chunk|Arid Pans|Coordinates|1, 0|Biome|Arid|Weather|Clear Sky 70%, Sandstorm 25%, Storm 5%|"
      "Terrain|Sand|Walkable|Yes|Encounters|12% a step|Tile|35, 1");
  ww_assert_tooltip (&browser, 50, top + 50, "City|Pennyford|Sells|bread|");
  ww_browser_close (&browser);

  ww_test_write ("seen.json", "{\"exploredTiles\": {\"0,0,2,2\": true, \"0,0,3,2\": true}}");
  g_free (ww_test_cli ("tiles two-chunks.json --explored seen.json -o seen.wwmap", 0));
  g_free (ww_test_cli ("export seen.wwmap -o seen.html --player --layers locations", 0));

  g_autofree char *text = ww_test_read ("seen.html");

  g_assert_null (strstr (text, "\"Sand\""));
  g_assert_null (strstr (text, "\"Terrain\",\"Grass\""));
  ww_assert_contains (text, "\"Terrain\",\"Path\"");
  browser = (WwBrowser){ 0 };
  ww_browser_open (&browser, "seen.html");
  /* It opens on what is explored. This is the whole map again. */
  g_free (ww_browser_evaluate (
      &browser, "lookAt({ x: map.width / 2, y: map.height / 2, scale: fittingScale() })"));
  ww_browser_settle (&browser);
  ww_assert_tooltip (&browser, 70, top + 50, "Terrain|Path|");
  ww_assert_tooltip (&browser, 90, top + 50, "Fog|Unexplored");
  ww_browser_close (&browser);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/tile-art/each-terrain-differs", test_art);
  g_test_add_func ("/tile-art/pixels-stay-crisp", test_crisp);
  g_test_add_func ("/tile-art/tiled-draws-the-same", test_tiled);
  g_test_add_func ("/tile-art/own-sheet", test_own_sheet);
  g_test_add_func ("/tile-art/minimaps", test_minimaps);
  g_test_add_func ("/tile-art/page", test_page);
  return ww_test_run ();
}
