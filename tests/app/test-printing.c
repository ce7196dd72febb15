/* Printing, to GTK's own Print to File, and what the window says of a drawing that went wrong. */
#include "ww-driver.h"
#include "ww-faults.h"
#include "ww-pictures.h"

static void
launch (void)
{
  g_autoptr (WwMap) world = ww_test_world ("print", WW_PRESET_CONTINENTAL, 2000),
                    map = ww_map_copy (world);

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "Odd\xef\xbf\xbf");
  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->size = 200;
  ww_test_export (map, &(WwExportOptions){ 0 }, "print.wwmap");
  ww_driver_launch ("print.wwmap");
}

static gboolean
can_print (void)
{
  GtkWidget *button = ww_driver_find ("Print");

  return button != NULL && gtk_widget_is_sensitive (button);
}

/* Stops short of the last click. */
static void
prepare_poster (void)
{
  ww_driver_keys ("ctrl+p");
  ww_driver_choose ("Paper Size", "A3");
  ww_driver_choose ("Poster", "A4 Pages");
  ww_driver_enter ("Dots per Inch", "50");
  WW_WAIT_FOR (ww_driver_sees ("on 2 pages"));
  ww_driver_click ("Append the Key");
  WW_WAIT_FOR (gtk_widget_is_sensitive (ww_driver_find ("Print…")));
  ww_driver_click ("Print…");
  WW_WAIT_FOR (ww_driver_sees ("Print to File"));
  ww_driver_click ("Print to File");
  WW_WAIT_FOR (can_print ());
}

static void
test_print (void)
{
  launch ();
  prepare_poster ();
  ww_fault_set (3);
  ww_driver_click ("Print");
  WW_WAIT_FOR (ww_driver_sees ("Could Not Print"));
  g_assert_true (ww_driver_sees ("could not be drawn"));
  ww_driver_click ("Close");
  g_assert_false (g_file_test ("output.pdf", G_FILE_TEST_EXISTS));

  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  prepare_poster ();
  ww_driver_click ("Print");
  WW_WAIT_FOR (ww_driver_sees ("“ODD�”: A code that is not a character"));
  WW_WAIT_FOR (g_file_test ("output.pdf", G_FILE_TEST_EXISTS));
  ww_driver_click ("Close");

  g_autofree char *map = ww_test_spawn ("pdftotext -raw -l 2 output.pdf -"),
                  *key = ww_test_spawn ("pdftotext -raw -f 3 output.pdf -");

  ww_assert_contains (map, "ODD�");
  ww_assert_contains (map, "column 2 of 2");
  ww_assert_contains (key, "The game master’s key");
  ww_driver_close ();
}

static void
test_export_warns (void)
{
  launch ();
  ww_driver_keys ("ctrl+e");
  ww_driver_enter ("Width in Pixels", "700");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("odd.png");
  WW_WAIT_FOR (ww_driver_sees ("“ODD�”: A code that is not a character"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  /* No real printer is looked for. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_test_add_func ("/printing/print", test_print);
  g_test_add_func ("/printing/export-warns", test_export_warns);
  return ww_test_run ();
}
