#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "edit/ww-document.h"
#include "generate/names/ww-naming.h"
#include "generate/ww-regenerate.h"
#include "model/ww-entity-class.h"
#include "ww-test.h"

#define N_STEPS 300

static const WwMap *
map_of (const WwDocument *document)
{
  return ww_snapshot_at (ww_document_get_snapshot (document), 0);
}

static WwDocument *
document_for (const WwMap *map, gsize budget)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  return ww_document_new (snapshot, budget);
}

static WwPoint
random_point (const WwMap *map, WwRandom *random)
{
  float x = ww_random_range (random, -0.05f, 1.05f);

  return (WwPoint){ x * (float) map->info->width,
                    ww_random_range (random, -0.05f, 1.05f) * (float) map->info->height };
}

static int
random_id (const WwTable *table, WwRandom *random)
{
  return ww_table_count (table) > 0
             ? ww_table_id_at (table, ww_random_index (random, ww_table_count (table)))
             : WW_NONE;
}

static void
assert_people_stay (const WwMap *before, const WwMap *after)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (before->tables[kind]); row++)
      g_assert_true (ww_record_equal (ww_table_at (before->tables[kind], row),
                                      ww_table_at (after->tables[kind], row)));
  WW_FOR_EACH_CELL (cell, before)
    for (WwTableKind kind = 0; kind <= WW_TABLE_ETHNICS; kind++)
      if (ww_terrain_is_land (ww_map_get_terrain (before), cell) &&
          ww_terrain_is_land (ww_map_get_terrain (after), cell))
        g_assert_cmpint (ww_map_get_owner (before, kind, cell), ==,
                         ww_map_get_owner (after, kind, cell));
}

/* Erasing paint brings back an imported course, even one that runs uphill. */
static gboolean
is_as_imported (const WwMap *map, int cell)
{
  const WwCells *now = &WW_CELLS (map), *baseline = &ww_map_get_terrain (map)->baseline;
  int below = now->downstream[cell];

  return map->info->origin == WW_ORIGIN_IMPORTED && below == baseline->downstream[cell] &&
         now->elevation[cell] == baseline->elevation[cell] &&
         now->elevation[below] == baseline->elevation[below];
}

static void
assert_no_new_faults (const WwMap *before, const WwMap *after)
{
  const WwCells *now = &WW_CELLS (after);

  WW_FOR_EACH_CELL (cell, before) {
    if (now->painted_landform[cell] != WW_UNPAINTED)
      g_assert_cmpint (now->landform[cell], ==, now->painted_landform[cell]);
    if (ww_test_runs_uphill (after, cell) && !is_as_imported (after, cell) &&
        !(ww_test_runs_uphill (before, cell) &&
          now->downstream[cell] == WW_CELLS (before).downstream[cell]))
      g_error ("Cell %d now drains uphill, to %d", cell, now->downstream[cell]);
  }
}

static WwMap *
random_stroke (const WwMap *map, WwRandom *random, gboolean always_follow)
{
  WwPoint points[3];
  WwStroke stroke = { .points = points };

  ww_test_pick_brush (&stroke, ww_random_chance (random, 0.4f)
                                   ? WW_BRUSH_LANDFORM
                                   : ww_random_index (random, ww_test_count_brushes ()));
  stroke.value = stroke.brush == WW_BRUSH_AREA
                     ? random_id (map->tables[stroke.table], random)
                     : ww_random_index (random, WW_N_LANDFORMS) + (stroke.brush == WW_BRUSH_BIOME);
  while (stroke.brush == WW_BRUSH_FEATURE && !ww_feature_classes[stroke.value].may_be_outlined)
    stroke.value = ww_random_index (random, WW_N_FEATURE_KINDS);
  stroke.shape = ww_random_chance (random, 0.25f) ? WW_STROKE_POLYGON : WW_STROKE_LINE;
  stroke.radius = ww_random_range (random, 3, 90);
  stroke.follow = ww_random_chance (random, 0.8f) || always_follow;
  stroke.natural = ww_random_chance (random, 0.5f);
  stroke.n_points = 1 + ww_random_index (random, 3);
  points[0] = random_point (map, random);
  for (int i = 1; i < 3; i++)
    points[i] = ww_point_lerp (points[0], random_point (map, random), 0.3f);

  WwMap *painted = ww_stroke_apply (&stroke, map);

  g_test_message ("%s %d, follow %d, natural %d", ww_stroke_get_label (&stroke), stroke.value,
                  stroke.follow, stroke.natural);
  if (stroke.brush != WW_BRUSH_AREA)
    assert_people_stay (map, painted);
  if (stroke.follow)
    assert_no_new_faults (map, painted);
  return painted;
}

static WwMap *
random_command (const WwMap *map, WwRandom *random)
{
  WwMap *edited = ww_map_copy (map);
  WwTableKind area = ww_random_index (random, WW_TABLE_ETHNICS + 1);
  int id = random_id (map->tables[area], random), location = random_id (map->locations, random);
  WwPoint p = random_point (map, random);

  switch (ww_random_index (random, 12)) {
  case 0:
    ww_edit_add_area (edited, area);
    break;
  case 1:
    ww_edit_merge_areas (edited, area, id, random_id (map->tables[area], random));
    break;
  case 2:
    ww_edit_remove (edited, area, id);
    break;
  case 3:
    ww_edit_add_location (edited, ww_random_index (random, WW_N_LOCATION_KINDS), p);
    break;
  case 4:
    ww_edit_move_location (edited, location, p);
    break;
  case 5:
    if (location != WW_NONE)
      ww_edit_insert_location (edited, ww_table_find (edited->locations, location), p);
    break;
  case 6:
    ww_edit_remove (edited, WW_TABLE_LOCATIONS, location);
    break;
  case 7:
    ww_edit_make_capital (edited, location);
    break;
  case 8:
    ww_edit_add_road (edited, WW_ROAD_TRACK, (WwPoint[]){ p, { 100, 100 } }, 2);
    break;
  case 9:
    ww_name_again (edited, WW_TABLE_RIVERS, random_id (map->rivers, random));
    break;
  case 10:
    ww_view_set_layer (ww_map_edit_part (edited, WW_PART_VIEW),
                       ww_random_index (random, WW_N_LAYERS), TRUE);
    break;
  default:
    ww_edit_clear_paint (edited);
    break;
  }
  return edited;
}

static WwMap *
random_edit (const WwMap *map, WwRandom *random, gboolean always_follow)
{
  float draw = ww_random_range (random, 0, 1);

  if (draw < 0.01f)
    return ww_populate (map, WW_KEEP_AUTHORED, NULL, NULL);
  if (draw < 0.04f && map->info->origin == WW_ORIGIN_GENERATED) {
    g_autoptr (WwSettings) settings = ww_record_copy (map->settings);

    settings->precipitation_scale = 0.5 + 0.25 * ww_random_index (random, 5);
    settings->cells += draw < 0.015f;
    return ww_regenerate (map, settings, NULL, NULL);
  }
  return draw < 0.65f ? random_stroke (map, random, always_follow) : random_command (map, random);
}

static void
assert_provinces_in_one_nation (const WwMap *map)
{
  WW_FOR_EACH_CELL (cell, map) {
    const WwArea *province = ww_table_find (map->provinces, WW_CELLS (map).province[cell]);

    if (province != NULL)
      g_assert_cmpint (province->nation, ==, WW_CELLS (map).nation[cell]);
  }
}

static void
edit_at_random (const WwMap *first, const char *seed, gboolean always_follow)
{
  g_autoptr (WwDocument) document = document_for (first, WW_UNDO_BUDGET);
  WwRandom random = ww_random_new (seed, "edits");

  for (int step = 0; step < N_STEPS; step++) {
    float draw = ww_random_range (&random, 0, 1);

    if (draw < 0.12f) {
      ww_document_undo (document);
    } else if (draw < 0.2f) {
      ww_document_redo (document);
    } else {
      WwRandom replay = random;
      g_autoptr (WwMap) edited = random_edit (map_of (document), &random, always_follow);

      /* Saving and reopening first would have made no difference. */
      if (step % 5 == 0) {
        g_autoptr (WwMap) reopened = ww_test_reopen (map_of (document)),
                          twin = random_edit (reopened, &replay, always_follow);

        ww_assert_same_file (edited, twin);
      }
      ww_document_commit (document, edited, "Edit", NULL);
    }
    ww_assert_valid (map_of (document));
    assert_provinces_in_one_nation (map_of (document));
    if (always_follow && first->info->origin == WW_ORIGIN_GENERATED)
      ww_assert_sound_rivers (map_of (document));
  }

  g_autoptr (WwMap) last = ww_map_ref (map_of (document));
  int undone = 0;

  while (ww_document_undo (document))
    undone++;
  ww_assert_same_file (first, map_of (document));
  g_assert_false (ww_document_is_modified (document));
  g_assert_cmpint (undone, >, N_STEPS / 3);
  while (undone-- > 0)
    g_assert_true (ww_document_redo (document));
  ww_assert_same_file (last, map_of (document));
}

static void
test_generated (void)
{
  g_autoptr (WwMap) map = ww_test_world ("history", WW_PRESET_CONTINENTAL, 6000);

  edit_at_random (map, "following", TRUE);
  edit_at_random (map, "mixed", FALSE);
}

static void
test_imported (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) map = ww_test_parse (text);

  edit_at_random (map, "imported", FALSE);
}

static void
test_real_snapshot (void)
{
  g_autofree char *path = ww_test_sample ("fantasy-world/balanced-4000.json");
  g_autoptr (WwMap) map = path != NULL ? ww_test_open (path) : NULL;

  if (map != NULL)
    edit_at_random (map, "real", TRUE);
}

static void
set_grid_size (WwDocument *document, double size, const char *gesture)
{
  g_autoptr (WwMap) map = ww_map_copy (map_of (document));

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->size = size;
  ww_document_commit (document, map, "Grid", gesture);
}

static void
test_gestures_and_saving (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwDocument) document = document_for (map, WW_UNDO_BUDGET);

  set_grid_size (document, 25, NULL);
  g_assert_null (ww_document_get_undo_name (document));
  set_grid_size (document, 26, "size");
  set_grid_size (document, 27, "size");

  guint being_saved = ww_document_get_state (document);

  set_grid_size (document, 40, NULL);
  ww_document_mark_saved (document, being_saved);
  g_assert_true (ww_document_is_modified (document));
  g_assert_true (ww_document_undo (document) && !ww_document_is_modified (document));
  g_assert_true (ww_document_undo (document) && ww_document_is_modified (document));
  g_assert_cmpfloat (map_of (document)->grid->size, ==, 25);
  g_assert_cmpstr (ww_document_get_redo_name (document), ==, "Grid");
  g_assert_false (ww_document_undo (document));
}

static void
test_budget (void)
{
  enum {
    BUDGET = 60000
  };
  g_autoptr (WwMap) ocean = ww_test_ocean (30000);
  g_autoptr (WwDocument) document = document_for (ocean, BUDGET);
  int undone = 0;

  for (int i = 0; i < 30; i++) {
    WwPoint p = { 50 * (float) i + 50, 500 };
    g_autoptr (WwMap) painted = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_LANDFORM,
                                                              .value = WW_LANDFORM_HILLS,
                                                              .radius = 20,
                                                              .points = &p,
                                                              .n_points = 1 },
                                                 map_of (document));

    ww_document_commit (document, painted, "Paint", NULL);
    g_assert_cmpuint (ww_document_get_history_size (document), <=, BUDGET);
  }
  while (ww_document_undo (document))
    undone++;
  /* One whole column would be twice the budget. */
  g_assert_true (undone > 10 && undone < 30);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/history/gestures-and-saving", test_gestures_and_saving);
  g_test_add_func ("/history/budget", test_budget);
  g_test_add_func ("/history/generated", test_generated);
  g_test_add_func ("/history/imported", test_imported);
  g_test_add_func ("/history/real-snapshot", test_real_snapshot);
  return ww_test_run ();
}
