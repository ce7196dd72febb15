/* Typing, stepping and undoing in the window's number fields. */
#include "ww-driver.h"

static const char *
get_text (const char *name)
{
  return gtk_editable_get_text (GTK_EDITABLE (ww_driver_find (name)));
}

static void
assert_shows (const char *name, const char *expected)
{
  g_autofree char *text = g_strdelimit (g_strdup (get_text (name)), ",", '.');

  g_assert_cmpstr (text, ==, expected);
}

/* The button with the plus sign is a spin button's last child. */
static void
click_plus (const char *name, const char *then)
{
  GtkWidget *plus = gtk_widget_get_last_child (ww_driver_find (name));

  ww_driver_point_at_widget (plus);
  ww_driver_do ("click 1 %s", then);
}

static void
test_undo (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("alt+5");
  ww_driver_click_text ("More Settings");

  g_autoptr (WwMap) first = ww_map_ref (ww_driver_map ());

  click_plus ("Sea Level", "");
  WW_WAIT_FOR (ww_driver_map ()->settings->sea_level == 0.51);
  ww_driver_keys ("ctrl+z");
  assert_shows ("Sea Level", "0.50");
  ww_driver_keys ("ctrl+shift+z");
  assert_shows ("Sea Level", "0.51");
  ww_driver_keys ("ctrl+z");
  ww_driver_click_map ((WwPoint){ 5, 5 });
  ww_driver_keys ("alt+5");
  assert_shows ("Sea Level", "0.50");
  ww_assert_same_file (ww_driver_map (), first);

  /* Before the world has followed, there is nothing in the history yet. */
  click_plus ("Sea Level", "key ctrl+z sleep 0.6");
  WW_WAIT_FOR (g_str_has_suffix (get_text ("Sea Level"), "50"));
  ww_assert_same_file (ww_driver_map (), first);

  /* What is still being typed goes first. */
  ww_driver_enter ("Sea Level", "0,6");
  WW_WAIT_FOR (ww_driver_map ()->settings->sea_level == 0.6);
  ww_driver_keys ("ctrl+a 7 ctrl+z");
  assert_shows ("Sea Level", "0.60");
  g_assert_cmpfloat (ww_driver_map ()->settings->sea_level, ==, 0.6);
  ww_driver_close ();
}

static void
spoil_all (GtkWidget *widget, int *count)
{
  if (GTK_IS_SPIN_BUTTON (widget) && gtk_widget_get_mapped (widget)) {
    g_autofree char *before = g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget)));

    gtk_widget_grab_focus (widget);
    ww_driver_keys ("ctrl+a BackSpace Return x Tab");
    g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (widget)), ==, before);
    (*count)++;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    spoil_all (child, count);
}

static void
test_unreadable (void)
{
  int count = 0;

  ww_driver_launch (NULL);
  ww_driver_keys ("alt+5");
  ww_driver_click_text ("More Settings");
  ww_driver_keys ("alt+2");
  ww_driver_click ("Show Numbers");

  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());

  for (const char *page = "25"; *page != '\0'; page++) {
    ww_driver_do ("key alt+%c", *page);
    spoil_all (GTK_WIDGET (ww_driver_window ()), &count);
  }
  g_assert_cmpint (count, >=, 19);
  g_assert_true (ww_driver_sees ("is not a number; give a whole number from 1 to 100"));
  g_assert_true (ww_driver_map () == before);
  ww_driver_close ();

  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
  ww_driver_keys ("b");
  ww_driver_enter ("Brush Size in Tiles", "4");
  ww_driver_keys ("ctrl+a BackSpace Tab");
  assert_shows ("Brush Size in Tiles", "4");
  ww_driver_close ();
}

static void
test_lengths (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("alt+2");
  ww_driver_enter ("Cell Size", "6 Miles");
  g_assert_cmpint (ww_driver_map ()->grid->unit, ==, WW_UNIT_MILE);
  g_assert_cmpfloat_with_epsilon (ww_driver_map ()->grid->size, 3 * WW_KM_PER_MILE, 1e-8);
  assert_shows ("Cell Size", "6.00 mi");
  ww_driver_keys ("Up");
  assert_shows ("Cell Size", "6.25 mi");
  ww_driver_enter ("Cell Size", "60KM");
  g_assert_cmpfloat (ww_driver_map ()->grid->size, ==, 30);
  ww_driver_enter ("Cell Size", "6 parsecs");
  assert_shows ("Cell Size", "60.00 km");
  g_assert_true (ww_driver_sees ("km, mi, m, ft"));

  ww_driver_keys ("ctrl+e");
  ww_driver_enter ("Width in Pixels", "1.200");
  WW_WAIT_FOR (ww_driver_sees ("200 × 750"));
  ww_driver_close ();

  g_autofree char *chart = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("chart.json", chart);
  ww_driver_launch ("chart.json");
  ww_driver_keys ("alt+4");
  ww_driver_enter ("Kilometres per Unit", "1 ft");
  assert_shows ("Kilometres per Unit", "0.0003048");
  ww_driver_keys ("alt+2");
  ww_driver_enter ("Cell Size", "5 ft");
  g_assert_cmpfloat_with_epsilon (ww_driver_map ()->grid->size, 5, 1e-8);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/number-fields/undo", test_undo);
  g_test_add_func ("/number-fields/unreadable", test_unreadable);
  g_test_add_func ("/number-fields/lengths", test_lengths);
  return ww_test_run ();
}
