/* A map and its detail maps are one world. */
#include "analyse/ww-check.h"
#include "analyse/ww-find.h"
#include "edit/ww-add-detail.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-details.h"
#include "edit/ww-document.h"
#include "edit/ww-maps.h"
#include "edit/ww-propagation.h"
#include "edit/ww-redact.h"
#include "edit/ww-refresh.h"
#include "edit/ww-resize.h"
#include "ww-test.h"

#define CELLS 5000
#define REACH 90.f /* from the town to the child's frame */

enum {
  WORLD,
  CHILD,
  GRANDCHILD
};

/* All three maps show the town, near their middle. */
static WwSnapshot *family;
static int town;

static const WwMap *
get (const WwSnapshot *snapshot, int id)
{
  g_assert_nonnull (ww_snapshot_find (snapshot, id));
  return ww_snapshot_find (snapshot, id);
}

static const WwLocation *
get_town (const WwSnapshot *snapshot, int id)
{
  const WwLocation *location = ww_table_find (get (snapshot, id)->locations, town);

  g_assert_nonnull (location);
  return location;
}

static WwPoint
locate_town (int id)
{
  return ww_location_point (get_town (family, id));
}

static void
add_detail (int parent, float reach)
{
  g_autoptr (WwSnapshot) old = family;
  g_autoptr (GError) error = NULL;
  WwDetailRequest request = { .parent = parent,
                              .area = ww_rect_around (locate_town (parent), reach),
                              .cells = CELLS };

  family = ww_edit_add_detail (old, &request, NULL, &error);
  g_assert_no_error (error);
}

static void
make_family (void)
{
  g_autoptr (WwMap) world = ww_test_world ("Kin", WW_PRESET_BALANCED, 8000);
  WwRect middle = ww_rect_grow (ww_map_get_bounds (world), -3 * REACH);

  for (int row = ww_table_count (world->locations) - 1; row >= 0; row--)
    if (ww_rect_contains (middle, ww_location_point (ww_table_at (world->locations, row))))
      town = ww_table_id_at (world->locations, row);
  family = ww_snapshot_new (world);
  add_detail (WORLD, REACH);
  add_detail (CHILD, 200);
}

/* Takes @map, and replaces @snapshot. */
static void
commit (WwSnapshot **snapshot, WwMap *map)
{
  g_autoptr (WwSnapshot) old = *snapshot;

  *snapshot = ww_propagate (old, map);
  ww_map_unref (map);
}

static void
refresh_all (WwSnapshot **snapshot)
{
  g_autoptr (WwSnapshot) old = *snapshot;
  g_autoptr (GError) error = NULL;

  *snapshot = ww_edit_refresh_all (old, NULL, &error);
  g_assert_no_error (error);
  for (int i = 0; i < ww_snapshot_count (*snapshot); i++) {
    ww_assert_valid (ww_snapshot_at (*snapshot, i));
    g_assert_false (ww_detail_is_outdated (*snapshot, ww_snapshot_at (*snapshot, i)));
  }
}

static void
test_texts (void)
{
  for (int from = WORLD; from <= GRANDCHILD; from++) {
    g_autoptr (WwDocument) document = ww_document_new (family, WW_UNDO_BUDGET);
    g_autoptr (WwMap) map = ww_map_copy (get (family, from));

    ww_edit_rename (map, WW_TABLE_LOCATIONS, town, "Twinford");

    WwEntity *entity = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, town);

    ww_set_text (&entity->description, "Two bridges.");
    ww_set_text (&entity->secret, "One is rotten.");
    entity->label_hidden = TRUE;
    g_assert_true (ww_document_commit (document, map, "Write", NULL));
    for (int id = WORLD; id <= GRANDCHILD; id++) {
      const WwSnapshot *now = ww_document_get_snapshot (document);

      g_assert_cmpstr (get_town (now, id)->entity.name, ==, "Twinford");
      g_assert_cmpstr (get_town (now, id)->entity.description, ==, "Two bridges.");
      g_assert_cmpstr (get_town (now, id)->entity.secret, ==, "One is rotten.");
      g_assert_cmpint (get_town (now, id)->entity.label_hidden, ==, id == from);
      g_assert_false (ww_detail_is_outdated (now, get (now, id)));
    }

    g_autoptr (GArray) found =
        ww_find (ww_document_get_snapshot (document), from, WW_FIND_ALL, "rotten");

    g_assert_cmpuint (found->len, ==, 1);
    g_assert_cmpint (g_array_index (found, WwMatch, 0).map, ==, from);
    g_assert_true (ww_document_undo (document));
    for (int id = WORLD; id <= GRANDCHILD; id++)
      ww_assert_same_file (get (ww_document_get_snapshot (document), id), get (family, id));
  }
}

/* The two maps count their ids apart, so things that are added to each may get the same one. */
static void
test_own_things (void)
{
  g_autoptr (WwSnapshot) now = ww_snapshot_ref (family);
  WwMap *world = ww_map_copy (get (now, WORLD));
  int id = ww_edit_add_location (world, WW_LOCATION_PLACE, (WwPoint){ 20, 20 });

  g_assert_nonnull (ww_table_find (get (now, CHILD)->locations, id));
  commit (&now, world);
  world = ww_map_copy (get (now, WORLD));
  ww_edit_rename (world, WW_TABLE_LOCATIONS, id, "Far Rock");
  commit (&now, world);
  ww_assert_same_file (get (now, CHILD), get (family, CHILD));
  g_assert_false (ww_detail_is_outdated (now, get (now, CHILD)));
}

/* The @nth of the places that the parent does not have. */
static int
find_village (const WwMap *map, int nth)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwEntity *) ww_table_at (map->locations, row))->original == WW_NONE && nth-- == 0)
      return ww_table_id_at (map->locations, row);
  g_assert_not_reached ();
}

static void
test_refresh (void)
{
  g_autoptr (WwSnapshot) now = ww_snapshot_ref (family);
  WwPoint flood = { locate_town (WORLD).x + 0.6f * REACH, locate_town (WORLD).y + 0.6f * REACH };
  WwPoint peak = { 150, 150 };
  WwMap *child = ww_test_paint (get (now, CHILD), WW_LANDFORM_MOUNTAIN, 60, peak, peak);
  int tower = ww_edit_add_location (child, WW_LOCATION_PLACE, peak);
  int renamed = find_village (child, 0), deleted = find_village (child, 1);

  ww_edit_rename (child, WW_TABLE_LOCATIONS, renamed, "Mine");
  ww_edit_remove (child, WW_TABLE_LOCATIONS, deleted);
  commit (&now, child);
  g_assert_false (ww_detail_is_outdated (now, get (now, CHILD)));
  commit (&now, ww_test_paint (get (now, WORLD), WW_LANDFORM_LAKE, 25, flood, flood));
  g_assert_true (ww_detail_is_outdated (now, get (now, CHILD)));
  refresh_all (&now);

  const WwMap *map = get (now, CHILD);
  int lake = ww_test_cell (map, 0.8f * (float) map->info->width, 0.8f * (float) map->info->height);

  g_assert_true (ww_terrain_is_land (ww_map_get_terrain (get (family, CHILD)), lake));
  g_assert_false (ww_terrain_is_land (ww_map_get_terrain (map), lake));
  g_assert_cmpint (WW_CELLS (map).landform[ww_test_cell (map, peak.x, peak.y)], ==,
                   WW_LANDFORM_MOUNTAIN);
  g_assert_cmpfloat (((const WwLocation *) ww_table_find (map->locations, tower))->x, ==, peak.x);
  g_assert_cmpstr (ww_table_name (map->locations, renamed), ==, "Mine");
  g_assert_null (ww_table_find (map->locations, deleted));
}

static void
test_refresh_unchanged (void)
{
  g_autoptr (WwSnapshot) again = ww_edit_refresh (family, CHILD, NULL, NULL);

  ww_assert_same_file (get (again, CHILD), get (family, CHILD));
}

static void
test_places_of_parent (void)
{
  g_autoptr (WwSnapshot) now = ww_snapshot_ref (family);
  WwMap *world = ww_map_copy (get (now, WORLD));
  WwPoint near = { locate_town (WORLD).x + 5, locate_town (WORLD).y };
  int inn = ww_edit_add_location (world, WW_LOCATION_PLACE, near);

  ww_edit_rename (world, WW_TABLE_LOCATIONS, inn, "New Inn");
  ww_edit_remove (world, WW_TABLE_LOCATIONS, town);
  commit (&now, world);
  refresh_all (&now);

  WwMap *lowest = ww_map_copy (get (now, GRANDCHILD));

  g_assert_null (ww_table_find (lowest->locations, town));
  ww_edit_rename (lowest, WW_TABLE_LOCATIONS, ww_test_find (lowest, WW_TABLE_LOCATIONS, "New Inn"),
                  "Old Inn");
  commit (&now, lowest);
  g_assert_cmpstr (ww_table_name (get (now, WORLD)->locations, inn), ==, "Old Inn");
}

/* The players' copy of the family, with fog on the world within @radius of the town. */
static WwSnapshot *
redact_with_fog (float radius)
{
  g_autoptr (WwMap) world = ww_map_copy (get (family, WORLD));
  WwPoint at = locate_town (WORLD);

  ww_edit_brush_fog (world, WW_CELL_HIDDEN, &at, 1, radius);

  g_autoptr (WwSnapshot) fogged = ww_propagate (family, world);

  return ww_redact (fogged, FALSE, NULL);
}

static void
test_fog (void)
{
  g_autoptr (WwSnapshot) all = ww_redact (family, FALSE, NULL),
                         some = redact_with_fog (0.7f * REACH), none = redact_with_fog (2 * REACH);
  const char *name = get_town (family, WORLD)->entity.name;

  g_assert_cmpint (ww_snapshot_count (all), ==, 3);
  g_assert_true (ww_detail_get_parent (all, get (all, CHILD)) == get (all, WORLD));
  g_assert_cmpint (ww_snapshot_count (some), ==, 2);
  g_assert_cmpint (ww_snapshot_count (none), ==, 1);

  const WwMap *child = get (some, CHILD);
  g_autoptr (GBytes) file = ww_test_save (child);
  int middle = ww_test_cell (child, locate_town (CHILD).x, locate_town (CHILD).y);

  g_assert_false (ww_terrain_is_known (ww_map_get_terrain (child), middle));
  g_assert_true (ww_terrain_is_known (ww_map_get_terrain (child), ww_test_cell (child, 20, 20)));
  g_assert_null (
      g_strstr_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), name));
}

static void
resize_world (WwSnapshot **snapshot, double left, double top)
{
  g_autoptr (WwMargins) margins = ww_record_new (&ww_margins_schema);

  margins->left = left;
  margins->top = top;
  commit (snapshot, ww_edit_resize (get (*snapshot, WORLD), margins, NULL));
}

static void
assert_towns_coincide (const WwSnapshot *snapshot, int id)
{
  WwPoint p = ww_detail_to_parent (get (snapshot, id), ww_location_point (get_town (snapshot, id)));

  g_assert_cmpfloat (ww_point_distance (p, ww_location_point (get_town (snapshot, WORLD))), <,
                     WW_MESH (get (snapshot, WORLD))->spacing / 2);
}

static void
test_resize (void)
{
  g_autoptr (WwSnapshot) now = ww_snapshot_ref (family);
  g_autoptr (GError) error = NULL;

  resize_world (&now, 200, -100);
  g_assert_cmpfloat_with_epsilon (get (now, CHILD)->detail->left,
                                  get (family, CHILD)->detail->left + 200, 0.01);
  assert_towns_coincide (now, CHILD);
  g_assert_false (ww_detail_is_outdated (now, get (now, CHILD)));
  resize_world (&now, -get (now, CHILD)->detail->left - 10, 0);
  assert_towns_coincide (now, CHILD);
  g_assert_null (ww_edit_refresh (now, CHILD, NULL, &error));
  ww_assert_contains (error->message, "no longer lies wholly on its parent");
}

static void
test_removing (void)
{
  g_autoptr (WwSnapshot) now = ww_edit_remove_map (family, CHILD),
                         orphans = ww_edit_remove_map (family, WORLD);
  WwMap *lowest = ww_map_copy (get (now, GRANDCHILD));

  g_assert_true (ww_detail_get_parent (now, lowest) == get (now, WORLD));
  assert_towns_coincide (now, GRANDCHILD);
  ww_edit_rename (lowest, WW_TABLE_LOCATIONS, town, "Skipton");
  commit (&now, lowest);
  g_assert_cmpstr (get_town (now, WORLD)->entity.name, ==, "Skipton");
  g_assert_false (ww_detail_has_frame (get (orphans, CHILD)->detail));
  g_assert_cmpint (get_town (orphans, CHILD)->entity.original, ==, WW_NONE);
}

static void
test_capitals_beyond_frame (void)
{
  WwDetailRequest outskirts = { .parent = CHILD,
                                .area = { 1000, 1000, 1500, 1500 },
                                .cells = CELLS };
  g_autoptr (WwSnapshot) longer = ww_edit_add_detail (family, &outskirts, NULL, NULL);
  g_autoptr (GArray) problems = ww_check_all (longer);
  const WwTable *nations = get (longer, GRANDCHILD + 1)->nations;
  int beyond = 0;

  for (int row = 0; row < ww_table_count (nations); row++)
    beyond += ((const WwArea *) ww_table_at (nations, row))->capital == WW_NONE;
  g_assert_cmpint (beyond, >, 0);
  for (guint i = 0; i < problems->len; i++) {
    g_test_message ("%s", g_array_index (problems, WwProblem, i).message);
    g_assert_cmpstr (g_array_index (problems, WwProblem, i).code, !=, "capital-missing");
  }
}

static void
test_grid (void)
{
  for (int id = CHILD; id <= GRANDCHILD; id++) {
    const WwMap *map = get (family, id);
    double across = MAX (map->info->width, map->info->height) / map->grid->size;

    g_assert_cmpfloat (across, <=, 40);
    g_assert_cmpfloat (across, >=, 16);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  make_family ();
  g_test_add_func ("/one-world/texts", test_texts);
  g_test_add_func ("/one-world/own-things", test_own_things);
  g_test_add_func ("/one-world/refresh", test_refresh);
  g_test_add_func ("/one-world/refresh-unchanged", test_refresh_unchanged);
  g_test_add_func ("/one-world/places-of-parent", test_places_of_parent);
  g_test_add_func ("/one-world/fog", test_fog);
  g_test_add_func ("/one-world/resize", test_resize);
  g_test_add_func ("/one-world/removing", test_removing);
  g_test_add_func ("/one-world/capitals-beyond-frame", test_capitals_beyond_frame);
  g_test_add_func ("/one-world/grid", test_grid);

  int status = ww_test_run ();

  ww_snapshot_unref (family);
  return status;
}
