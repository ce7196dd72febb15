/* Any run of edits to a realm world leaves it valid, writable and undoable. */
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-document.h"
#include "edit/ww-maps.h"
#include "edit/ww-redact.h"
#include "edit/ww-regions.h"
#include "formats/ww-open.h"
#include "formats/wwmap/ww-wwmap.h"
#include "ww-pictures.h"

static int
pick (GRand *dice, const WwTable *table)
{
  return ww_table_count (table) > 0
             ? ww_table_id_at (table, g_rand_int_range (dice, 0, ww_table_count (table)))
             : WW_NONE;
}

static const WwMap *
pick_map (GRand *dice, const WwSnapshot *snapshot)
{
  return ww_snapshot_at (snapshot, g_rand_int_range (dice, 0, ww_snapshot_count (snapshot)));
}

static void
edit_map (GRand *dice, WwMap *map)
{
  WwPoint p = { (float) g_rand_double_range (dice, 0, map->info->width), 0 };
  WwSquare square = { g_rand_int_range (dice, -3, 4), 0 };
  int region = pick (dice, map->regions), location = pick (dice, map->locations),
      action = g_rand_int_range (dice, 0, 10);

  p.y = (float) g_rand_double_range (dice, 0, map->info->height);
  square.row = g_rand_int_range (dice, -3, 4);
  if (action == 0)
    ww_edit_add_region (map, square);
  else if (action == 1)
    ww_edit_add_location (map, WW_LOCATION_SITE, p);
  else if (action == 2)
    ww_edit_flip_region_grid (map);
  else if (action == 3)
    ww_edit_brush_fog (map, g_rand_boolean (dice) ? WW_CELL_HIDDEN : WW_CELL_EXPLORED, &p, 1, 150);
  else if (action == 4 && region != WW_NONE)
    ww_edit_move_region (map, region, square);
  else if (action == 5 && region != WW_NONE)
    ww_edit_remove (map, WW_TABLE_REGIONS, region);
  else if (action == 6 && region != WW_NONE)
    ww_test_rename (map, WW_TABLE_REGIONS, region, "Twin");
  else if (action == 7 && location != WW_NONE)
    ww_edit_move_location (map, location, p);
  else if (action == 8 && location != WW_NONE)
    ww_edit_insert_location (map, ww_table_find (map->locations, location), p);
  else if (location != WW_NONE)
    ww_edit_remove (map, WW_TABLE_LOCATIONS, location);
}

static void
edit_document (GRand *dice, WwDocument *document)
{
  const WwSnapshot *snapshot = ww_document_get_snapshot (document);
  g_autoptr (WwMap) map = ww_map_copy (pick_map (dice, snapshot));
  int other = pick_map (dice, snapshot)->info->id, location = pick (dice, map->locations),
      action = g_rand_int_range (dice, 0, 20);
  g_autoptr (WwSnapshot) next = NULL;

  if (action == 0)
    next = ww_edit_add_map (snapshot, "Twin", map->grid);
  else if (action == 1)
    next = ww_edit_copy_map (snapshot, map->info->id, "Twin");
  else if (action == 2 && ww_snapshot_count (snapshot) > 1)
    next = ww_edit_remove_map (snapshot, map->info->id);
  else if (action == 3 && location != WW_NONE)
    next = ww_edit_link (snapshot, map->info->id, location, other);

  if (next != NULL) {
    ww_document_commit_all (document, next, "Maps", map->info->id,
                            ww_snapshot_at (next, 0)->info->id);
  } else {
    edit_map (dice, map);
    ww_assert_valid (map);
    ww_document_commit (document, map, "Edit", NULL);
  }
}

static void
assert_reopens (const WwSnapshot *snapshot)
{
  g_autoptr (GBytes) saved = ww_wwmap_write (snapshot, TRUE, NULL);
  g_autoptr (WwSnapshot) again = ww_open_bytes (saved, NULL, NULL, NULL);
  g_autoptr (GBytes) resaved = ww_wwmap_write (again, TRUE, NULL);

  g_assert_true (g_bytes_equal (saved, resaved));
}

/* A sum over all places that does not depend on their order or names. */
static double
weigh (const WwSnapshot *snapshot)
{
  double sum = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    sum += 1e6 + 1e4 * ww_table_count (map->regions) + 1e3 * ww_table_count (map->locations);
    for (int row = 0; row < ww_table_count (map->locations); row++) {
      g_autoptr (WwLocation) location = ww_record_copy (ww_table_at (map->locations, row));

      /* One that lies in no region is written into the nearest. */
      if (location->region == WW_NONE && !location->unplaced) {
        location->region = ww_map_find_nearest_region (map, ww_location_point (location));
        ww_location_shrink_within_region (map, location);
      }

      const WwRegion *region = ww_table_find (map->regions, location->region);
      WwOffset offset = ww_location_get_offset (map, location);

      if (region != NULL)
        sum += offset.x + 3 * offset.y + 7 * region->column + 17 * region->row;
    }
  }
  return sum;
}

static void
test_random_edits (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", text);
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (WwSnapshot) first = ww_test_open_all ("coast.json");
    g_autoptr (WwDocument) document = ww_document_new (first, WW_UNDO_BUDGET);

    for (int step = 0; step < 50; step++)
      edit_document (dice, document);

    g_autoptr (WwSnapshot) last = ww_snapshot_ref (ww_document_get_snapshot (document)),
                           players = ww_redact (last, FALSE, NULL);

    g_test_message ("seed %u", seed);
    assert_reopens (last);
    assert_reopens (players);
    g_assert_true (ww_export (last, &(WwExportOptions){ .format = WW_EXPORT_REALM_CONFIG },
                              "edited.json", NULL, NULL));

    g_autoptr (WwSnapshot) written = ww_test_open_all ("edited.json");
    int untitled = ww_snapshot_count (written) - ww_snapshot_count (last);

    /* Locations with no region may need a map to be listed on. */
    g_assert_true (untitled == 0 || untitled == 1);
    g_assert_cmpfloat_with_epsilon (weigh (written) - 1e6 * untitled, weigh (last), 0.01);

    while (ww_document_undo (document))
      g_assert_nonnull (
          ww_snapshot_find (ww_document_get_snapshot (document), ww_document_get_focus (document)));
    g_assert_cmpfloat (weigh (ww_document_get_snapshot (document)), ==, weigh (first));
    while (ww_document_redo (document))
      g_assert_nonnull (
          ww_snapshot_find (ww_document_get_snapshot (document), ww_document_get_focus (document)));
    for (int i = 0; i < ww_snapshot_count (last); i++)
      ww_assert_same_file (ww_snapshot_at (ww_document_get_snapshot (document), i),
                           ww_snapshot_at (last, i));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/places/random-edits", test_random_edits);
  return ww_test_run ();
}
