/* Religions, and the exports for Foundry, Obsidian and GIS, in the real window. */
#include <glib/gstdio.h>

#include "base/ww-files.h"
#include "ww-driver.h"

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o land.wwmap --seed land --cells 2000", 0));
  ww_driver_launch ("land.wwmap");
}

static void
export_as (const char *format, const char *name)
{
  ww_driver_choose ("Format", format);
  ww_assert_controls_are_named ();
  ww_driver_click ("Export…");
  ww_driver_choose_file (name);
}

static void
open_dialog (void)
{
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_keys ("ctrl+e");
}

static void
test_exports (void)
{
  launch ();
  open_dialog ();
  export_as ("PDF Document", "land.geojson");
  WW_WAIT_FOR (ww_driver_sees ("end the name with “.pdf”"));
  g_assert_false (g_file_test ("land.geojson", G_FILE_TEST_EXISTS));
  ww_driver_click ("Close");
  export_as ("GeoJSON", "land.geojson");
  WW_WAIT_FOR (ww_driver_sees ("Exported “land.geojson”"));

  g_autofree char *features = ww_test_read ("land.geojson");

  ww_assert_contains (features, "FeatureCollection");
  g_assert_no_errno (g_mkdir ("vault", 0700));
  open_dialog ();
  export_as ("Obsidian Vault", "vault");
  WW_WAIT_FOR (g_file_test ("vault/Religions", G_FILE_TEST_IS_DIR) &&
               ww_driver_find ("Export…") == NULL);

  g_assert_no_errno (g_mkdir ("modules", 0700));
  open_dialog ();
  export_as ("Foundry VTT Module", "modules");
  WW_WAIT_FOR (ww_driver_sees ("Manage Modules"));
  ww_driver_click ("Close");

  g_autoptr (GPtrArray) modules = ww_folder_list ("modules");

  g_assert_cmpuint (modules->len, ==, 1);
  ww_driver_close ();
}

static int
get_religion_at (WwPoint p)
{
  const WwMap *map = ww_driver_map ();

  return ww_map_get_owner (map, WW_TABLE_RELIGIONS, ww_mesh_find_cell (WW_MESH (map), p));
}

static void
test_paint_religion (void)
{
  launch ();

  const WwTable *places = ww_driver_map ()->locations;
  WwPoint from = ww_location_point (ww_table_at (places, 0)), to = from;
  int spreading = get_religion_at (from);

  for (int i = 1; get_religion_at (to) == spreading; i++)
    to = ww_location_point (ww_table_at (places, i));
  ww_driver_click ("Borders");
  ww_driver_choose ("Kind of Border", "Religion");
  ww_driver_click ("Natural");
  ww_driver_drag (from, to);
  g_assert_cmpint (get_religion_at (to), ==, spreading);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (get_religion_at (to), !=, spreading);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/other-programs/exports", test_exports);
  g_test_add_func ("/other-programs/paint-religion", test_paint_religion);
  return ww_test_run ();
}
