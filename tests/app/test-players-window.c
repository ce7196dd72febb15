/* The Players' Window. Every secret that is planted holds one word, and every frame is checked. */
#include "app/window/ww-players-window.h"
#include "edit/ww-annotations.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-party-edits.h"
#include "formats/wwmap/ww-wwmap.h"
#include "ww-driver.h"

#define SECRET "Hush"
#define CELL_SIZE 50
#define CAMP ((WwPoint){ 600, 500 })
#define NEXT_CAMP ((WwPoint){ 800, 450 })
#define FAR_AWAY 450 /* from the camp, for land to lie deep under the fog */

enum {
  WORLD,
  INN,   /* The players know it. */
  VAULT, /* They do not. */
};

typedef enum {
  PLAIN,
  WITH_SECRETS,
  WITH_KNOWN_SITE,
} Variant;

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static WwCanvas *
master (void)
{
  return ww_window_get_canvas (ww_driver_window ());
}

static GtkWindow *
find_screen (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (WW_IS_PLAYERS_WINDOW (window->data))
      return window->data;
  return NULL;
}

static WwCanvas *
canvas (void)
{
  return ww_players_window_get_canvas (WW_PLAYERS_WINDOW (find_screen ()));
}

static const WwMap *
shown (void)
{
  return ww_canvas_get_scene (canvas ()) != NULL ? ww_canvas_get_scene (canvas ())->map : NULL;
}

static void
settle (void)
{
  ww_driver_settle ();
  WW_WAIT_FOR (ww_canvas_is_settled (canvas ()));
}

static void
activate (const char *detailed)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), name, target);
  settle ();
}

static void
camp_at (WwMap *map, WwPoint p)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, p, &cell));
  ww_edit_place_party (map, grid, &cell);
}

static void
move_party (WwPoint p)
{
  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  camp_at (map, p);
  ww_session_commit (session (), map, "Travel", NULL);
  settle ();
}

static void
add_site (WwMap *map, const char *name, WwPoint at, gboolean known)
{
  WwLocation *site = ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                         ww_edit_add_location (map, WW_LOCATION_PLACE, at));

  ww_set_text (&site->entity.name, name);
  site->known = known;
}

static void
change_hidden_land (WwMap *map)
{
  WW_FOR_EACH_CELL (cell, map) {
    if (ww_point_distance (WW_MESH (map)->sites[cell], CAMP) < FAR_AWAY ||
        !ww_terrain_is_land (ww_map_get_terrain (map), cell))
      continue;
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, 0.9);
    ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_MOUNTAIN);
    ww_map_set_cell (map, WW_COLUMN_BIOME, cell, WW_BIOME_TUNDRA);
    ww_map_set_cell (map, WW_COLUMN_NATION, cell, WW_NONE);
  }
}

static void
plant_secrets (WwMap *map)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwPoint beside = { CAMP.x + CELL_SIZE, CAMP.y };
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, beside, &cell));
  g_assert_cmpint (ww_map_get_cell_fog (map, &cell), ==, WW_CELL_SEEN);
  add_site (map, SECRET " Tower", cell.centre, TRUE);
  add_site (map, SECRET " Lair", CAMP, FALSE);
  add_site (map, SECRET " Mine", (WwPoint){ CAMP.x, CAMP.y + 4 * CELL_SIZE }, TRUE);
  ww_edit_set_note (map, grid, &cell, SECRET " note");
  ww_edit_log (map, grid, SECRET " ambush");
  for (WwTableKind kind = 0; kind < WW_TABLE_NOTES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      ww_set_text (
          &((WwEntity *) ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)))
               ->secret,
          SECRET " plot");
  change_hidden_land (map);
  ww_assert_valid (map);
}

static WwSnapshot *
make_game (Variant variant, WwLayers layers)
{
  g_autoptr (WwMap) world = ww_test_world ("window", WW_PRESET_CONTINENTAL, 6000);
  g_autoptr (WwMap) map = ww_map_copy (world);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->size = CELL_SIZE;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers |=
      WW_LAYER (GRID) | WW_LAYER (PARTY) | layers;
  camp_at (map, CAMP);
  if (variant == WITH_SECRETS)
    plant_secrets (map);
  if (variant == WITH_KNOWN_SITE)
    add_site (map, "Open Well", CAMP, TRUE);

  g_autoptr (WwSnapshot) one = ww_snapshot_new (map);
  g_autoptr (WwSnapshot) two = ww_edit_add_map (one, "Open Inn", map->grid);

  if (variant != WITH_SECRETS)
    return g_steal_pointer (&two);

  WwSnapshot *three = ww_edit_add_map (two, SECRET " Vault", map->grid);

  ((WwMapInfo *) ww_map_edit_part (three->maps->pdata[VAULT], WW_PART_INFO))->known = FALSE;
  return three;
}

static void
check_frame (void)
{
  g_autofree char *texts = ww_driver_dup_texts (find_screen ());
  const WwMap *map = shown ();

  g_assert_cmpstr (g_strstrip (texts), ==, "Players’ Window");
  if (map == NULL)
    return;
  g_assert_cmpint (map->info->id, !=, VAULT);
  g_assert_cmpint (ww_table_count (map->notes), ==, 0);
  g_assert_true (map->fog->hidden == NULL || map->fog->opaque);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    g_assert_false (
        g_str_has_prefix (((const WwEntity *) ww_table_at (map->locations, row))->name, SECRET));
}

static void
launch (Variant variant, WwLayers layers)
{
  g_autoptr (WwSnapshot) game = make_game (variant, layers);
  g_autoptr (GBytes) bytes = ww_wwmap_write (game, FALSE, NULL);
  const char *path = variant == WITH_SECRETS ? SECRET ".wwmap" : "plain.wwmap";

  ww_test_write_bytes (path, bytes);
  ww_driver_launch (path);
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "players-window", NULL);
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (find_screen ())), "after-paint",
                           G_CALLBACK (check_frame), find_screen (), G_CONNECT_SWAPPED);
  settle ();
}

static void
finish (void)
{
  ww_driver_close ();
  g_assert_null (find_screen ());
}

/* All that is in the window. */
static GBytes *
capture (void)
{
  GtkWidget *widget = GTK_WIDGET (find_screen ());
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (surface);

  g_assert_cmpint (width, >, 500);
  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  if (node != NULL)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return g_bytes_new (cairo_image_surface_get_data (surface), sizeof (guint32) * width * height);
}

static GPtrArray *
play (Variant variant, WwLayers layers)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  launch (variant, layers);
  g_ptr_array_add (pictures, capture ());
  move_party (NEXT_CAMP);
  ww_session_notify (session (), SECRET " notice");
  if (variant == WITH_SECRETS)
    ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS,
                      ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, SECRET " Lair"));
  settle ();
  g_ptr_array_add (pictures, capture ());
  activate ("players-follow::view");
  if (variant == WITH_SECRETS) {
    ww_session_choose_map (session (), VAULT);
    settle ();
    activate ("zoom-in");
  }
  g_ptr_array_add (pictures, capture ());
  finish ();
  return pictures;
}

static void
test_pixels (gconstpointer by_cell)
{
  WwLayers layers = by_cell != NULL ? WW_LAYER (HEX_CRAWL) : 0;
  g_autoptr (GPtrArray) plain = play (PLAIN, layers), secret = play (WITH_SECRETS, layers);

  for (guint i = 0; i < plain->len; i++) {
    g_assert_true (g_bytes_equal (plain->pdata[i], secret->pdata[i]));
    g_assert_true (i == 0 || !g_bytes_equal (plain->pdata[i], plain->pdata[i - 1]));
  }
  if (by_cell == NULL)
    return;

  /* The comparison is fine enough to find one site. */
  launch (WITH_KNOWN_SITE, layers);

  g_autoptr (GBytes) known = capture ();

  g_assert_false (g_bytes_equal (plain->pdata[0], known));
  finish ();
}

static float
measure_from_middle (WwPoint p)
{
  return ww_point_distance (ww_rect_centre (ww_canvas_get_visible_rect (canvas ())), p);
}

static void
test_camera (void)
{
  launch (PLAIN, WW_LAYER (HEX_CRAWL));
  g_assert_cmpfloat (measure_from_middle (CAMP), <, CELL_SIZE);
  activate ("zoom-in");
  g_assert_cmpfloat (measure_from_middle (CAMP), <, CELL_SIZE);

  g_autoptr (GBytes) before = capture ();

  activate ("players-freeze");
  move_party (NEXT_CAMP);
  ww_session_choose_map (session (), INN);
  settle ();

  g_autoptr (GBytes) frozen = capture ();

  g_assert_true (g_bytes_equal (before, frozen));
  activate ("players-freeze");
  g_assert_cmpint (shown ()->info->id, ==, WORLD);
  g_assert_cmpfloat (measure_from_middle (NEXT_CAMP), <, CELL_SIZE);
  activate ("players-follow::view");
  g_assert_cmpint (shown ()->info->id, ==, INN);
  ww_session_choose_map (session (), WORLD);
  settle ();
  ww_canvas_set_aim (master (), (WwPoint){ 1100, 600 }, 3);
  settle ();
  g_assert_cmpfloat (measure_from_middle ((WwPoint){ 1100, 600 }), <, 2);
  g_assert_true (ww_rect_encloses (ww_rect_grow (ww_canvas_get_visible_rect (canvas ()), 3),
                                   ww_canvas_get_visible_rect (master ())));
  finish ();
}

static WwMap *
reveal_all (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  WwMap *copy = ww_map_copy (map);

  ww_edit_set_all_fog (copy, WW_CELL_EXPLORED);
  return copy;
}

static void
set_known (int id, gboolean known, int go_to)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_copy (ww_session_get_snapshot (session ()));

  ((WwMapInfo *) ww_map_edit_part (snapshot->maps->pdata[id], WW_PART_INFO))->known = known;
  ww_session_commit_all (session (), snapshot, "Change", go_to);
}

static void
fail_if_shown (void)
{
  g_assert_cmpint (shown ()->info->id, !=, INN);
}

static void
test_withholding (void)
{
  launch (WITH_SECRETS, 0);
  activate ("players-follow::view");

  /* A stroke may yet be cancelled. */
  ww_session_preview (session (), reveal_all, NULL, NULL);
  WW_WAIT_FOR (ww_canvas_get_scene (master ())->map->fog->hidden == NULL);
  settle ();
  g_assert_true (shown ()->fog->opaque);
  ww_session_drop_preview (session ());

  /* The players' copy still has a map at the moment when it becomes a secret. */
  g_signal_connect (canvas (), "scene", G_CALLBACK (fail_if_shown), NULL);
  set_known (INN, FALSE, INN);
  settle ();
  g_assert_cmpint (shown ()->info->id, ==, WORLD);
  set_known (WORLD, FALSE, WORLD);
  settle ();
  g_assert_null (shown ());
  g_assert_true (ww_driver_sees ("The players see nothing"));
  activate ("undo");
  g_assert_cmpint (shown ()->info->id, ==, WORLD);
  finish ();
}

static void
raise_master (void)
{
  gtk_window_minimize (find_screen ());
  gtk_window_present (GTK_WINDOW (ww_driver_window ()));
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
}

static void
test_controls (void)
{
  WwPoint spot = { 1200, 700 };

  launch (PLAIN, 0);
  activate ("players-monitor(0)");
  WW_WAIT_FOR (gtk_window_is_fullscreen (find_screen ()));
  activate ("players-monitor(-1)");
  WW_WAIT_FOR (!gtk_window_is_fullscreen (find_screen ()));
  raise_master ();
  ww_assert_controls_are_named ();

  /* The click that points is not the tool's. */
  const WwMap *before = ww_driver_map ();

  ww_driver_keys ("f");
  ww_driver_click ("Point");
  ww_driver_click_map (spot);
  g_assert_true (ww_canvas_is_pointing (canvas ()));
  g_assert_true (ww_rect_contains (ww_canvas_get_visible_rect (canvas ()), spot));
  g_assert_true (ww_driver_map () == before);
  ww_driver_click_map (spot);
  g_assert_true (ww_driver_map () != before);

  gtk_window_close (find_screen ());
  g_assert_null (find_screen ());
  g_assert_null (ww_driver_find ("Freeze"));
  ww_driver_keys ("6");
  g_assert_nonnull (find_screen ());
  finish ();
}

static WwCellFog
get_shown_fog (WwPoint p)
{
  return ww_fog_get_at (shown ()->fog, ww_map_get_bounds (shown ()), p);
}

static void
test_fog_tool (void)
{
  WwGridCell first, last;

  launch (PLAIN, 0);
  activate ("snap");
  raise_master ();
  ww_grid_find (ww_canvas_get_scene (master ())->grid, (WwPoint){ 1000, 200 }, &first);
  ww_grid_get_cell (ww_canvas_get_scene (master ())->grid, first.number + 3, &last);
  ww_driver_keys ("f");
  ww_driver_click ("Terrain Only");
  ww_driver_drag (first.centre, last.centre);
  ww_driver_click ("Reveal");
  ww_driver_click_map (last.centre);
  WW_WAIT_FOR (get_shown_fog (last.centre) == WW_CELL_EXPLORED);
  for (int i = 0; i < first.n_corners; i++) {
    g_assert_cmpint (get_shown_fog (ww_point_lerp (first.centre, first.corners[i], 0.99f)), ==,
                     WW_CELL_SEEN);
    g_assert_cmpint (get_shown_fog (ww_point_lerp (last.centre, last.corners[i], 0.99f)), ==,
                     WW_CELL_EXPLORED);
  }
  g_assert_cmpint (get_shown_fog ((WwPoint){ last.centre.x + 0.51f * CELL_SIZE, last.centre.y }),
                   ==, WW_CELL_HIDDEN);
  g_assert_cmpint (get_shown_fog (ww_point_lerp (first.centre, last.centre, 0.4f)), ==,
                   WW_CELL_SEEN);
  finish ();
}

static void
test_fog_goes (void)
{
  launch (PLAIN, 0);
  raise_master ();
  ww_driver_keys ("f");
  ww_driver_click ("Reveal All");
  settle ();
  g_assert_null (ww_driver_map ()->fog->hidden);
  g_assert_nonnull (shown ()->fog->hidden);
  g_assert_true (ww_driver_sees ("All the fog is gone"));
  ww_driver_click ("Freeze");
  WW_WAIT_FOR (shown ()->fog->hidden == NULL);
  g_assert_true (ww_driver_sees ("No fog"));
  finish ();
}

static void
test_known_but_fogged (void)
{
  launch (WITH_SECRETS, 0);

  int tower = ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, SECRET " Tower");

  ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS, tower);
  activate ("hide-from-players");
  g_assert_false (ww_driver_sees ("once they go there"));
  activate ("show-to-players");
  WW_WAIT_FOR (ww_driver_sees ("once they go there"));
  finish ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_data_func ("/players-window/pixels", NULL, test_pixels);
  g_test_add_data_func ("/players-window/pixels-by-cell", "", test_pixels);
  g_test_add_func ("/players-window/camera", test_camera);
  g_test_add_func ("/players-window/withholding", test_withholding);
  g_test_add_func ("/players-window/controls", test_controls);
  g_test_add_func ("/players-window/fog-tool", test_fog_tool);
  g_test_add_func ("/players-window/fog-goes", test_fog_goes);
  g_test_add_func ("/players-window/known-but-fogged", test_known_but_fogged);
  return ww_test_run ();
}
