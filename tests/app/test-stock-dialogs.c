/* Stocking, random tables, rumours and descriptions in the window. */
#include "model/ww-lore.h"
#include "model/ww-shape.h"
#include "ww-driver.h"

static int
count_locations (void)
{
  return ww_table_count (ww_driver_map ()->locations);
}

static const WwLocation *
get_last (void)
{
  return ww_table_at (ww_driver_map ()->locations, count_locations () - 1);
}

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o w.wwmap --seed stock --cells 4000", 0));
  ww_driver_launch ("w.wwmap");
}

static void
activate (const char *action)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (ww_driver_window ()), action));
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), action, NULL);
  ww_driver_settle ();
}

static void
select_location (int id)
{
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "select",
                                  g_variant_new ("(ii)", WW_TABLE_LOCATIONS, id));
  ww_driver_settle ();
}

static void
stock (const char *count)
{
  activate ("stock");
  ww_assert_controls_are_named ();
  ww_driver_enter ("Number of Sites", count);
  if (ww_driver_find_type ("WwStockDialog") != NULL)
    ww_driver_click ("Stock");
}

static void
test_stock (void)
{
  launch ();

  int before = count_locations ();

  stock ("150");
  WW_WAIT_FOR (count_locations () == before + 150);
  select_location (0);
  g_assert_true (ww_driver_sees ("Rumours"));
  select_location (get_last ()->entity.id);

  g_autofree char *secret = g_strdup (get_last ()->entity.secret);

  ww_driver_click ("Roll Again");
  g_assert_cmpstr (get_last ()->entity.secret, !=, secret);
  activate ("undo");
  g_assert_cmpstr (get_last ()->entity.secret, ==, secret);
  activate ("players");
  select_location (0);
  g_assert_true (ww_driver_sees ("The capital of") || ww_driver_sees ("seat of the rulers"));
  g_assert_false (ww_driver_sees ("Rumours"));
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (ww_driver_window ()), "stock"));
  ww_driver_close ();
}

static void
test_tables (void)
{
  launch ();
  activate ("tables");
  ww_assert_controls_are_named ();
  ww_driver_do ("type '# site\rA [site]'");
  ww_driver_click ("Apply");
  g_assert_true (ww_driver_sees ("line 2: it rolls on itself endlessly"));
  g_assert_null (ww_driver_map ()->lore->tables);
  ww_driver_keys ("ctrl+a");
  ww_driver_do ("type '# site\rHut | It [leaks|leaks].'");
  WW_WAIT_FOR (!ww_driver_sees ("endlessly"));
  ww_driver_click ("Roll");
  g_assert_true (ww_driver_sees ("It leaks."));
  ww_driver_click ("Apply");
  stock ("1");
  WW_WAIT_FOR (g_strcmp0 (get_last ()->entity.name, "Hut") == 0);
  g_assert_cmpstr (get_last ()->entity.description, ==, "It leaks.");
  ww_driver_close ();
}

static void
test_crawl (void)
{
  g_free (ww_test_cli ("generate -o w.wwmap --seed Vale --hexes 10x7 --cells 3000", 0));
  g_free (ww_test_cli ("stock w.wwmap -o w.wwmap --sites 3", 0));

  g_autoptr (WwMap) opened = ww_test_open ("w.wwmap"), map = ww_map_copy (opened);
  WwShape *zone = ww_map_add_entity (map, WW_TABLE_SHAPES);

  zone->kind = WW_SHAPE_ZONE;
  zone->closed = TRUE;
  ww_set_text (&zone->entity.name, "The Blight");
  ww_shape_set_points (zone, (WwPoint[]){ { 200, 200 }, { 900, 200 }, { 500, 900 } }, 3);

  g_autoptr (GBytes) bytes = ww_test_save (map);

  ww_test_write_bytes ("w.wwmap", bytes);
  ww_driver_launch ("w.wwmap");
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "select",
                                  g_variant_new ("(ii)", WW_TABLE_SHAPES, zone->entity.id));
  ww_driver_settle ();
  ww_driver_click ("Encounter Table…");
  ww_driver_do ("type 'SPORES'");
  ww_driver_click ("Apply");
  g_assert_cmpstr (ww_driver_map ()->lore->tables, ==, "# encounters: the blight\nSPORES");

  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_keys ("F2");
  ww_driver_do ("type 'Rot'");
  ww_driver_keys ("Return");
  g_assert_cmpstr (ww_driver_map ()->lore->tables, ==, "# encounters: rot\nSPORES");

  /* The dialog needs no choice to be made. */
  ww_driver_keys ("ctrl+e");
  WW_WAIT_FOR (ww_driver_sees ("and then the key"));
  ww_driver_click ("Export…");
  ww_driver_choose_file ("key.pdf");
  WW_WAIT_FOR (ww_driver_sees ("Exported"));

  g_autofree char *text = ww_test_spawn ("pdftotext -raw -f 2 key.pdf -");

  ww_assert_contains (text, "SPORES");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/stock-dialogs/stock", test_stock);
  g_test_add_func ("/stock-dialogs/tables", test_tables);
  g_test_add_func ("/stock-dialogs/crawl", test_crawl);
  return ww_test_run ();
}
