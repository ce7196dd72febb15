/* Tile worlds in the window. */
#include "model/ww-tile-map.h"
#include "ww-driver.h"
#include "ww-pictures.h"

#define AT(x, y) ww_tile_to_point ((WwTile){ x, y })

static const WwSnapshot *
snapshot (void)
{
  return ww_session_get_snapshot (ww_window_get_session (ww_driver_window ()));
}

static int
tile_at (int x, int y)
{
  return ww_tiles_get (ww_driver_map ()->ground.tiles, (WwTile){ x, y });
}

static void
launch (void)
{
  g_autofree char *text = ww_test_two_chunks (NULL, NULL);

  ww_test_write ("game.json", text);
  ww_driver_launch ("game.json");
}

static void
test_walk (void)
{
  launch ();
  ww_driver_keys ("w");
  ww_driver_click ("Keep Fog");
  ww_driver_keys ("Down");
  WW_WAIT_FOR (ww_driver_sees ("Found "));
  ww_driver_keys ("Down");
  WW_WAIT_FOR (ww_driver_sees ("The chest held cloak"));
  ww_driver_keys ("Right Up Up Right Right Right");
  WW_WAIT_FOR (ww_driver_sees ("is locked") && ww_driver_sees ("Dungeon: 20% encounter chance"));
  ww_assert_controls_are_named ();
  ww_driver_keys ("Left Left Left Left");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Pennyford");
  ww_driver_keys ("Up Left");
  WW_WAIT_FOR (ww_driver_sees ("Shop nearby: Hay and Keys (oats, dungeonKey)"));
  ww_driver_keys ("Right Down Down Right Right Right Right");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Old Cellar");
  g_assert_true (ww_fog_get (ww_driver_map ()->fog, 6, 1));
  ww_driver_keys ("Right Right Right Right");
  WW_WAIT_FOR (ww_driver_sees ("The chest held lantern"));

  ww_driver_click ("Reset");
  g_assert_true (ww_fog_get (ww_driver_map ()->fog, 2, 2));
  ww_driver_click ("No Key Needed");
  ww_driver_keys ("Right Right Right Right");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Old Cellar");

  ww_test_write ("seen.json", "{\"d:cellar,7,2\": true}");
  ww_driver_click ("Load Explored Tiles…");
  ww_driver_choose_file ("seen.json");
  WW_WAIT_FOR (!ww_fog_get (ww_driver_map ()->fog, 7, 2));
  ww_driver_close ();
}

static void
test_walk_to_selection (void)
{
  launch ();
  ww_driver_keys ("p");
  ww_driver_click_map (AT (30, 8));
  ww_driver_click ("Walk");
  ww_driver_keys ("Up");
  g_assert_cmpint (ww_driver_map ()->tile_map->role, ==, WW_ROLE_CITY);
  g_assert_cmpstr (ww_driver_map ()->info->name, !=, "Pennyford");
  ww_driver_close ();
}

static void
test_paint (void)
{
  launch ();
  ww_driver_point_at (AT (35, 1));
  WW_WAIT_FOR (ww_driver_sees ("Sand (4)") && ww_driver_sees ("Arid Pans (1, 0)") &&
               ww_driver_sees ("Sandstorm 25%"));
  ww_driver_keys ("b");
  ww_driver_click ("Snow");
  ww_assert_controls_are_named ();
  ww_driver_drag (AT (8, 6), AT (12, 6));
  g_assert_cmpint (tile_at (10, 6), ==, WW_TILE_SNOW);
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (AT (10, 6)), 0xeef4f9), <, 25);
  ww_driver_click ("Pick");
  ww_driver_click_map (AT (0, 14));
  ww_driver_click ("Rectangle");
  ww_driver_drag (AT (8, 8), AT (12, 10));
  g_assert_cmpint (tile_at (8, 10), ==, WW_TILE_WATER);

  ww_driver_click ("Select Tiles");
  ww_driver_drag (AT (9, 6), AT (11, 8));
  ww_driver_keys ("ctrl+c ctrl+v");
  WW_WAIT_FOR (ww_driver_sees ("Click to place the copied tiles"));
  ww_driver_click_map (AT (30, 3));
  g_assert_cmpint (tile_at (29, 2), ==, WW_TILE_SNOW);
  g_assert_cmpint (tile_at (31, 4), ==, WW_TILE_WATER);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (tile_at (29, 2), ==, WW_TILE_SAND);

  /* A moat cuts the desert off, until water can be walked on. */
  ww_driver_click ("Line");
  ww_driver_drag (AT (18, 0), AT (18, 14));
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("Saltwell cannot be walked to"));
  ww_driver_keys ("alt+7");
  ww_driver_click ("Walkable");
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("has no terrain table") && !ww_driver_sees ("cannot be walked to"));
  ww_driver_close ();
}

static void
test_places (void)
{
  launch ();
  ww_driver_keys ("p");
  ww_driver_click_map (AT (30, 3));
  g_assert_cmpint (tile_at (30, 3), ==, WW_TILE_CITY);
  ww_driver_enter ("Name", "Duneholm");
  ww_assert_controls_are_named ();
  ww_driver_click ("Follow Link");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Duneholm");
  ww_driver_click_map (AT (1, 5));
  ww_driver_choose ("Trade", "Magic");
  ww_driver_enter ("Items, with Commas Between", "wand, hat");
  g_assert_cmpstr (ww_tile_map_find_shop (ww_driver_map (), (WwTile){ 2, 5 })->items, ==,
                   "wand, hat");
  ww_driver_choose ("What to Add", "Spawn Point");
  ww_driver_click_map (AT (0, 0));
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("The spawn point is on a tile that cannot be walked on"));

  ww_driver_keys ("alt+Left");
  ww_driver_keys ("v");
  ww_driver_drag (AT (30, 3), AT (10, 10));
  g_assert_cmpint (tile_at (30, 3), ==, WW_TILE_SAND);
  g_assert_cmpint (ww_snapshot_at (snapshot (), 3)->tile_map->biome, ==, WW_TILE_GRASS);
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_snapshot_count (snapshot ()), ==, 3);
  ww_driver_click_map (AT (35, 12));
  ww_driver_enter ("Name", "Frozen Pans");
  WW_WAIT_FOR (ww_driver_sees ("Snow 30%"));

  ww_driver_keys ("alt+5");
  ww_driver_enter ("Snow", "12");
  g_assert_cmpfloat (
      ww_rules_find_profile (ww_snapshot_at (snapshot (), 2)->ground.rules, "Frozen")->snow, ==,
      12);
  ww_driver_enter ("Height in Tiles", "20");
  ww_driver_click ("Resize");
  ww_assert_controls_are_named ();
  g_assert_cmpint (ww_table_count (ww_driver_map ()->regions), ==, 4);

  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "Tiled Map");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("game.tmj");
  WW_WAIT_FOR (ww_driver_sees ("Exported “game.tmj”"));
  g_assert_true (g_file_test ("game-tiles.png", G_FILE_TEST_EXISTS));
  ww_driver_click ("Load Sheet…");
  ww_driver_choose_file ("game-tiles.png");
  WW_WAIT_FOR (ww_driver_find ("Use Sheet") != NULL);
  ww_assert_controls_are_named ();
  ww_driver_click ("Use Sheet");
  WW_WAIT_FOR (ww_driver_map ()->ground.rules->image != NULL);
  ww_driver_close ();
}

static void
test_making (void)
{
  WwWindow *first = ww_driver_launch (NULL);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (first));

  ww_driver_keys ("alt+4");
  ww_driver_click ("Turn into Tile World…");
  ww_driver_enter ("Width in Tiles", "80");
  ww_assert_controls_are_named ();
  ww_driver_click ("Create");
  WW_WAIT_FOR (gtk_application_get_windows (application)->next != NULL);

  const GList *windows = gtk_application_get_windows (application);
  WwSession *second =
      ww_window_get_session (windows->data != first ? windows->data : windows->next->data);

  WW_WAIT_FOR (ww_map_get_tiles (ww_session_get_map (second)) != NULL);
  g_assert_cmpint (ww_session_get_map (second)->ground.tiles->rows, ==, 50);
  g_assert_nonnull (ww_map_get_terrain (ww_driver_map ()));
  ww_driver_close ();

  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_launch (NULL)), "new-tile-world", NULL);
  ww_driver_click ("Create");
  WW_WAIT_FOR (ww_map_get_tiles (ww_driver_map ()) != NULL);
  g_assert_cmpint (ww_table_count (ww_driver_map ()->regions), ==, 90);
  ww_driver_close ();
}

static GtkImage *
find_image (GtkWidget *widget)
{
  GtkImage *found = GTK_IS_IMAGE (widget) ? GTK_IMAGE (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_image (child);
  return found;
}

static void
assert_white_shows (GtkWidget *widget)
{
  GdkTexture *shown = GDK_TEXTURE (gtk_image_get_paintable (find_image (widget)));
  gsize side = gdk_texture_get_width (shown);
  g_autofree guint32 *pixels = g_new (guint32, side * side);

  gdk_texture_download (shown, (guchar *) pixels, side * sizeof *pixels);
  g_assert_cmphex (pixels[0], ==, 0xffffffff);
  g_assert_cmphex (pixels[side - 1] >> 24, ==, 0xff);
  g_assert_cmpint (ww_color_difference (pixels[0], pixels[side - 1]), >, 60);
}

/* The first square of the sheet is white on the left, and clear on the right. */
static void
test_white_art_shows (void)
{
  g_autoptr (cairo_surface_t) sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 96, 64);
  cairo_t *cr = cairo_create (sheet);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, 16, 32);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png (sheet, "white.png");
  g_free (ww_test_cli ("tiles -o white.wwmap --size 20x15 --sheet white.png --sheet-pixels 32", 0));
  ww_driver_launch ("white.wwmap");
  ww_driver_keys ("b");
  assert_white_shows (ww_driver_find ("Grass"));
  gtk_menu_button_popup (GTK_MENU_BUTTON (
      gtk_widget_get_ancestor (ww_driver_find ("Choose Its Square"), GTK_TYPE_MENU_BUTTON)));
  WW_WAIT_FOR (ww_driver_find_type ("WwTilePicker") != NULL &&
               find_image (ww_driver_find_type ("WwTilePicker")) != NULL);
  assert_white_shows (ww_driver_find_type ("WwTilePicker"));
  ww_driver_keys ("Escape");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/games/walk", test_walk);
  g_test_add_func ("/games/walk-to-selection", test_walk_to_selection);
  g_test_add_func ("/games/paint", test_paint);
  g_test_add_func ("/games/places", test_places);
  g_test_add_func ("/games/making", test_making);
  g_test_add_func ("/games/white-art-shows", test_white_art_shows);
  return ww_test_run ();
}
