/* A day of a hex crawl in the window. */
#include "edit/ww-cell-fog.h"
#include "edit/ww-party-edits.h"
#include "ww-driver.h"

static WwGridCell
find_cell (const char *label)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);
  WwGridCell cell;

  g_assert_true (ww_grid_find_label (grid, label, &cell));
  return cell;
}

static void
assert_party_in (const char *label)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);
  WwGridCell cell;

  g_assert_true (ww_map_find_party (ww_driver_map (), grid, &cell));
  g_assert_cmpint (cell.number, ==, find_cell (label).number);
  g_assert_cmpint (ww_map_get_cell_fog (ww_driver_map (), &cell), ==, WW_CELL_EXPLORED);
}

static void
test_crawl (void)
{
  g_free (ww_test_cli ("generate -o vale.wwmap --seed Vale --hexes 8x6 --site inland --cells 5000 "
                       "--settlements 0",
                       0));
  g_free (ww_test_cli ("stock vale.wwmap -o vale.wwmap --cell 0603", 0));
  ww_driver_launch ("vale.wwmap");
  ww_driver_keys ("t");
  ww_driver_click_map (find_cell ("0203").centre);
  assert_party_in ("0203");
  ww_driver_keys ("Right Right");
  assert_party_in ("0403");
  ww_driver_keys ("Down");
  assert_party_in ("0404");
  ww_driver_keys ("ctrl+z");
  assert_party_in ("0403");

  ww_driver_point_at (find_cell ("0503").centre);
  g_assert_true (ww_driver_sees ("To 0503: 1 cell, "));
  ww_driver_click_map (find_cell ("0406").centre);
  assert_party_in ("0403");
  g_assert_true (ww_driver_sees ("Click again"));
  ww_driver_click_map (find_cell ("0406").centre);
  assert_party_in ("0406");
  ww_driver_keys ("ctrl+z");
  ww_driver_drag (find_cell ("0403").centre, find_cell ("0603").centre);
  assert_party_in ("0603");
  ww_assert_controls_are_named ();

  const WwLocation *site = ww_table_at (ww_driver_map ()->locations, 0);

  g_assert_false (site->known);
  g_assert_true (ww_driver_sees (site->entity.secret));
  ww_driver_click ("Reveal");
  site = ww_table_at (ww_driver_map ()->locations, 0);
  g_assert_true (site->known);

  gsize length = strlen (ww_driver_map ()->party->log);
  int day = ww_party_get_day (ww_driver_map ()->party);

  ww_driver_click ("Roll Encounter");
  g_assert_cmpuint (strlen (ww_driver_map ()->party->log), >, length + 30);
  g_assert_true (ww_driver_sees (ww_driver_map ()->party->log + length + 1));
  ww_driver_click ("Rest");
  g_assert_cmpint (ww_party_get_day (ww_driver_map ()->party), ==, day + 1);

  ww_driver_keys ("r");
  ww_driver_click_map (find_cell ("0302").centre);
  ww_driver_click_map (find_cell ("0303").centre);
  g_assert_true (ww_driver_sees ("Cells: "));
  g_assert_true (ww_driver_sees ("At the Party’s Pace: "));

  ww_driver_keys ("p");
  ww_driver_click_map (find_cell ("0302").centre);
  site = ww_table_at (ww_driver_map ()->locations, 1);
  g_assert_false (site->known);
  ww_driver_close ();
}

static void
test_keys (void)
{
  g_free (ww_test_cli ("generate -o vale.wwmap --seed Vale --hexes 8x6 --site inland --cells 5000 "
                       "--settlements 0",
                       0));
  g_free (ww_test_cli ("paint vale.wwmap -o vale.wwmap --cell 0405 --terrain lake", 0));
  ww_driver_launch ("vale.wwmap");
  ww_driver_keys ("t");
  ww_driver_click_map (find_cell ("0403").centre);
  ww_driver_click ("Layers");
  ww_driver_click ("Rest");
  ww_driver_keys ("Down Down");
  assert_party_in ("0404");
  g_assert_true (ww_driver_sees ("That way is water"));
  ww_driver_keys ("Down");
  assert_party_in ("0405");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/party-tool/crawl", test_crawl);
  g_test_add_func ("/party-tool/keys", test_keys);
  return ww_test_run ();
}
