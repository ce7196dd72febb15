/* Rivers that the user draws, changes and deletes, and how much water nature adds. */
#include "analyse/ww-probe.h"
#include "edit/ww-commands.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"
#include "generate/ww-regenerate.h"
#include "linework/ww-courses.h"
#include "ww-test.h"

static WwMap *island;

static WwMap *
draw (const WwMap *map, float size, WwPoint from, WwPoint to)
{
  WwMap *drawn = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_RIVER,
                                               .amount = size,
                                               .points = (WwPoint[]){ from, to },
                                               .n_points = 2 },
                                  map);

  ww_assert_valid (drawn);
  ww_assert_sound_rivers (drawn);
  return drawn;
}

static GArray *
list_cells (const WwMap *map, int id)
{
  g_autoptr (GHashTable) rivers = ww_list_river_cells (ww_map_get_terrain (map));

  return g_array_ref (g_hash_table_lookup (rivers, GINT_TO_POINTER (id)));
}

/* It runs along the line to the sea, and is of that size there. */
static void
assert_runs_along (const WwMap *map, int id, float size, WwPoint from, WwPoint to)
{
  g_autoptr (GArray) cells = list_cells (map, id);
  int mouth = g_array_index (cells, int, cells->len - 1), on_line = 0;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    if (!ww_terrain_has_drawn_river (ww_map_get_terrain (map), cell))
      continue;
    on_line++;
    g_assert_cmpfloat (ww_segment_distance (from, to, WW_MESH (map)->sites[cell]), <,
                       3 * WW_MESH (map)->spacing);
  }
  g_assert_cmpint (on_line, >, 20);
  g_assert_true (ww_terrain_is_sea (ww_map_get_terrain (map), WW_CELLS (map).downstream[mouth]));
  g_assert_cmpfloat_with_epsilon (WW_CELLS (map).flow[mouth] / map->thresholds->river_flow, size,
                                  0.01);
}

static int
count_drained (const WwMap *map, int river)
{
  int count = 0;

  WW_FOR_EACH_CELL (start, map) {
    int cell = start;

    while (cell != WW_NONE && WW_CELLS (map).river[cell] != river)
      cell = WW_CELLS (map).downstream[cell];
    count += cell != WW_NONE;
  }
  return count;
}

/* A river 800 km long drains a strip nearly a quarter as wide, wherever on the island it is drawn.
 */
static void
test_basin (void)
{
  int id = island->rivers->next_id;

  for (int x = 500; x <= 1100; x += 300) {
    g_autoptr (WwMap) map =
        draw (island, 120, (WwPoint){ (float) x, 400 }, (WwPoint){ (float) x, 900 });
    double cell_area = ww_square (WW_MESH (map)->spacing * (float) map->info->scale);

    g_assert_cmpfloat (count_drained (map, id) * cell_area, >, 150000);
    g_assert_cmpint (ww_test_count (map, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), <=,
                     ww_test_count (island, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE));
  }
}

static void
test_size_and_line_stay (void)
{
  WwPoint from = { 700, 400 }, to = { 900, 900 };
  int id = island->rivers->next_id, tributaries = 0;
  g_autoptr (WwMap) map = draw (island, 7, to, from);
  g_autoptr (WwMap) crossed =
      ww_test_paint (map, WW_LANDFORM_MOUNTAIN, 30, (WwPoint){ 600, 600 }, (WwPoint){ 1000, 600 });
  g_autoptr (WwMap) reopened = ww_test_reopen (crossed);
  g_autoptr (WwSettings) wet = ww_record_copy (map->settings);

  wet->precipitation_scale = 2;

  g_autoptr (WwMap) rainy = ww_regenerate (reopened, wet, NULL, NULL);

  assert_runs_along (map, id, 7, from, to);
  assert_runs_along (crossed, id, 7, from, to);
  assert_runs_along (rainy, id, 7, from, to);
  ww_assert_sound_rivers (crossed);
  WW_FOR_EACH_CELL (cell, map)
    tributaries += WW_CELLS (map).river[cell] != WW_NONE && WW_CELLS (map).river[cell] != id &&
                   WW_CELLS (map).river[WW_CELLS (map).downstream[cell]] == id;
  g_assert_cmpint (tributaries, >=, 2);
}

static void
test_delta (void)
{
  WwPoint from = { 700, 400 }, to = { 700, 900 };
  int id = island->rivers->next_id;
  g_autoptr (WwMap) map = draw (island, 65, from, to);
  g_autoptr (GArray) trunk = list_cells (map, id);
  WwPoint fork = WW_MESH (map)->sites[g_array_index (trunk, int, trunk->len / 2)];
  g_autoptr (WwMap) delta = draw (map, 22, fork, (WwPoint){ 950, 900 });

  assert_runs_along (delta, id, 65 - 22, from, to);
  assert_runs_along (delta, map->rivers->next_id, 22, fork, (WwPoint){ 950, 900 });
  g_assert_cmpint (ww_test_count (delta, WW_COLUMN_FORK, WW_NONE), ==, WW_MESH (map)->n_cells - 1);
  WW_FOR_EACH_CELL (cell, delta)
    g_assert_true (WW_CELLS (delta).fork[cell] == WW_NONE ||
                   WW_CELLS (delta).river[WW_CELLS (delta).fork[cell]] == id);

  /* A branch that first crosses its river still gets to the sea. */
  WwPoint line[] = { fork, { fork.x - 40, fork.y + 30 }, { 950, 900 } };
  g_autoptr (WwMap) crossed = ww_stroke_apply (
      &(WwStroke){ .brush = WW_BRUSH_RIVER, .amount = 22, .points = line, .n_points = 3 }, map);

  assert_runs_along (crossed, map->rivers->next_id, 22, line[1], line[2]);
}

static float
get_mouth_width (const GArray *courses, int id)
{
  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);

    if (course->id == id && course->rank > 0)
      return course->curve->nodes[course->curve->n_nodes - 2].width;
  }
  g_assert_not_reached ();
}

/* The branch is traced from the line of the sketch, which the river has wound away from. */
static void
test_delta_is_a_wet_fan (void)
{
  WwPoint from = { 700, 400 }, to = { 700, 900 };
  int id = island->rivers->next_id, channels = 0;
  g_autoptr (WwMap) map = draw (island, 65, from, to);
  g_autoptr (WwMap) delta = draw (map, 65, (WwPoint){ 712, 690 }, (WwPoint){ 900, 900 });
  g_autoptr (GArray) single = ww_trace_rivers (map), arms = ww_trace_rivers (delta);
  int branch = ww_find_drawn_river (delta, map), between = ww_test_cell (map, 750, 775);

  g_assert_cmpint (ww_find_drawn_river (map, island), ==, id);
  g_assert_cmpint (branch, ==, map->rivers->next_id);
  g_assert_cmpfloat (get_mouth_width (arms, id), <, 0.75 * get_mouth_width (single, id));
  g_assert_cmpfloat (get_mouth_width (arms, branch), <, 0.9 * get_mouth_width (arms, id));
  g_assert_cmpint (WW_CELLS (delta).biome[between], ==, WW_BIOME_WETLAND);
  g_assert_cmpfloat (WW_CELLS (delta).elevation[between], <, map->thresholds->sea_level + 0.01);
  g_assert_cmpint (ww_test_count (delta, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), <=,
                   ww_test_count (island, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE));
  WW_FOR_EACH_CELL (cell, map)
    g_assert_cmpint (ww_terrain_is_sea (ww_map_get_terrain (delta), cell), ==,
                     ww_terrain_is_sea (ww_map_get_terrain (map), cell));
  for (guint i = 0; i < arms->len; i++)
    channels += g_array_index (arms, WwCourse, i).rank == 0;
  g_assert_cmpint (channels, >=, 2);

  g_autoptr (WwMap) closed = ww_map_copy (delta);

  ww_dry_river (closed, branch);
  ww_finish_terrain_edit (closed, delta, TRUE, NULL);
  assert_runs_along (closed, id, 65, from, to);
}

static void
test_drawn_in_two_strokes (void)
{
  for (int x = 450; x <= 1050; x += 300) {
    WwPoint from = { (float) x, 540 }, half = { (float) x, 730 }, to = { (float) x, 900 };
    g_autoptr (WwMap) upper = draw (island, 65, from, half), whole = draw (upper, 65, half, to);

    assert_runs_along (whole, ww_find_drawn_river (upper, island), 65, from, to);
    g_assert_cmpint (ww_test_count (whole, WW_COLUMN_FORK, WW_NONE), ==, WW_MESH (whole)->n_cells);
  }
}

/* Each line is laid through a lake of the island, and some begin on its streams. */
static void
test_whole_from_its_source (void)
{
  int last = WW_NONE, tried = 0;

  WW_FOR_EACH_CELL (lake, island) {
    WwPoint site = WW_MESH (island)->sites[lake], from = { site.x, site.y - 90 },
            to = { site.x, 900 };

    if (!ww_terrain_is_lake (ww_map_get_terrain (island), lake) || site.y < 350 ||
        WW_CELLS (island).body[lake] == last || tried == 3 ||
        !ww_terrain_is_land (ww_map_get_terrain (island), ww_test_cell (island, from.x, from.y)))
      continue;
    last = WW_CELLS (island).body[lake];
    tried++;

    g_autoptr (WwMap) map = draw (island, 65, from, to);
    g_autoptr (GArray) cells = list_cells (map, ww_find_drawn_river (map, island));

    assert_runs_along (map, ww_find_drawn_river (map, island), 65, from, to);
    g_assert_cmpfloat (
        ww_point_distance (WW_MESH (map)->sites[g_array_index (cells, int, 0)], from), <,
        2 * WW_MESH (map)->spacing);
  }
  g_assert_cmpint (tried, ==, 3);
}

static void
test_tributaries_slant_downstream (void)
{
  int id = island->rivers->next_id;
  g_autoptr (WwMap) map = draw (island, 120, (WwPoint){ 800, 300 }, (WwPoint){ 800, 900 });
  const WwPoint *sites = WW_MESH (map)->sites;
  float along = 0, across = 0;

  WW_FOR_EACH_CELL (start, map) {
    int cell = start;

    if (WW_CELLS (map).river[start] == WW_NONE || fabsf (sites[start].x - 800) > 60)
      continue;
    while (cell != WW_NONE && WW_CELLS (map).river[cell] != id)
      cell = WW_CELLS (map).downstream[cell];
    if (cell != WW_NONE) {
      along += sites[cell].y - sites[start].y;
      across += fabsf (sites[cell].x - sites[start].x);
    }
  }
  g_assert_cmpfloat (along, >, 0.5f * across);
}

static void
test_tributaries_fit (void)
{
  g_autoptr (WwMap) map = draw (island, 2, (WwPoint){ 400, 500 }, (WwPoint){ 1400, 500 });
  g_autoptr (GArray) courses = ww_trace_rivers (map);
  int id = island->rivers->next_id, larger = 0;

  WW_FOR_EACH_CELL (cell, map) {
    int river = WW_CELLS (map).river[cell], below = WW_CELLS (map).downstream[cell];

    if (river == WW_NONE || river == id || WW_CELLS (map).river[below] != id)
      continue;
    larger += WW_CELLS (map).flow[cell] > 2 * WW_CELLS (map).flow[below];
    g_assert_cmpfloat (get_mouth_width (courses, river), <, 1.05 * get_mouth_width (courses, id));
  }
  g_assert_cmpint (larger, >, 0);
}

static int
find_largest (const WwMap *map)
{
  int best = 0;

  WW_FOR_EACH_CELL (cell, map)
    if (WW_CELLS (map).river[cell] != WW_NONE &&
        WW_CELLS (map).flow[cell] > WW_CELLS (map).flow[best])
      best = cell;
  return WW_CELLS (map).river[best];
}

static void
test_tributaries_are_counted (void)
{
  int id = find_largest (island);
  g_autoptr (WwMap) dry = ww_map_copy (island);

  ww_dry_river (dry, id);
  ww_finish_terrain_edit (dry, island, TRUE, NULL);

  g_autoptr (GHashTable) before = ww_list_river_cells (ww_map_get_terrain (island)),
                         after = ww_list_river_cells (ww_map_get_terrain (dry));

  g_assert_cmpint (ww_count_drying_tributaries (island, id), >, 0);
  g_assert_cmpint (ww_count_drying_tributaries (island, id), ==,
                   g_hash_table_size (before) - g_hash_table_size (after) - 1);
}

static void
test_begun_on_a_stream (void)
{
  g_autoptr (GArray) cells = list_cells (island, find_largest (island));
  WwPoint from = WW_MESH (island)->sites[g_array_index (cells, int, cells->len / 3)],
          to = { from.x < 800 ? 1400 : 200, from.y };
  g_autoptr (WwMap) map = draw (island, 7, from, to);

  g_assert_cmpint (ww_test_count (map, WW_COLUMN_FORK, WW_NONE), ==, WW_MESH (map)->n_cells);
  g_assert_cmpint (ww_river_get_size_class (map, ww_find_drawn_river (map, island)), ==, 1);
}

/* As when zoomed far out, where a click is off by more than a cell. */
static void
test_large_river_is_easy_to_hit (void)
{
  g_autoptr (WwMap) map = draw (island, 65, (WwPoint){ 700, 400 }, (WwPoint){ 700, 900 });
  g_autoptr (WwLinework) linework = ww_linework_new (map, NULL);
  g_autoptr (GArray) cells = list_cells (map, island->rivers->next_id);
  guint hits = 0, clicks = 0;

  for (guint i = cells->len / 2; i + 3 < cells->len; i++, clicks++) {
    WwPoint site = WW_MESH (map)->sites[g_array_index (cells, int, i)];
    WwProbe probe;

    g_assert_true (ww_probe (map, linework, NULL, (WwPoint){ site.x + 9, site.y }, 14, &probe));
    hits += probe.hits[WW_TABLE_RIVERS] == island->rivers->next_id;
  }
  g_assert_cmpuint (hits, >, clicks * 7 / 10);
}

static void
test_reshape_and_resize (void)
{
  int id = find_largest (island);
  g_autoptr (GArray) cells = list_cells (island, id);
  WwPoint from = WW_MESH (island)->sites[g_array_index (cells, int, cells->len / 2)],
          to = { from.x + 25, from.y + 25 };
  g_autoptr (WwMap) bent = ww_map_copy (island), small = NULL;
  float nearest = G_MAXFLOAT;

  ww_bend_river (bent, id, from, to);
  ww_finish_terrain_edit (bent, island, TRUE, NULL);
  ww_assert_sound_rivers (bent);
  WW_FOR_EACH_CELL (cell, bent)
    if (WW_CELLS (bent).river[cell] == id)
      nearest = ww_min (nearest, ww_point_distance (WW_MESH (bent)->sites[cell], to));
  g_assert_cmpfloat (nearest, <, 1.5 * WW_MESH (bent)->spacing);
  g_assert_cmpint (WW_CELLS (bent).river[g_array_index (cells, int, cells->len - 1)], ==, id);

  small = ww_map_copy (bent);
  ww_resize_river (small, id, ww_river_sizes[0].size);
  ww_finish_terrain_edit (small, bent, TRUE, NULL);
  g_assert_cmpint (ww_river_get_size_class (bent, id), >, 0);
  g_assert_cmpint (ww_river_get_size_class (small, id), ==, 0);
  g_assert_cmpint (ww_test_count (small, WW_COLUMN_RIVER, id), ==,
                   ww_test_count (bent, WW_COLUMN_RIVER, id));
}

static void
test_deleted_stays_deleted (void)
{
  g_autoptr (WwMap) world = ww_test_world ("lakes", WW_PRESET_CONTINENTAL, 20000),
                    map = ww_map_copy (world);
  g_autoptr (GArray) set = ww_entity_set_new ();
  g_autoptr (WwSettings) wet = ww_record_copy (world->settings);
  int river = find_largest (world), lake = WW_NONE;

  WW_FOR_EACH_CELL (cell, world)
    if (ww_terrain_is_lake (ww_map_get_terrain (world), cell))
      lake = WW_CELLS (world).body[cell];
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_RIVERS, river });
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_FEATURES, lake });
  ww_edit_remove_features (map, set);
  wet->precipitation_scale = wet->lakes = 1.5;

  g_autoptr (WwMap) reopened = ww_test_reopen (map),
                    later = ww_regenerate (reopened, wet, NULL, NULL);

  ww_assert_valid (later);
  ww_assert_sound_rivers (map);
  g_assert_cmpint (ww_test_count (later, WW_COLUMN_RIVER, river), ==, 0);
  WW_FOR_EACH_CELL (cell, world) {
    g_assert_true (WW_CELLS (world).body[cell] != lake ||
                   ww_terrain_is_land (ww_map_get_terrain (later), cell));
    g_assert_true (WW_CELLS (map).river[cell] == WW_NONE || WW_CELLS (world).river[cell] != river);
  }
}

static void
test_takes_the_mouth (void)
{
  int natural = find_largest (island), id = island->rivers->next_id;
  g_autoptr (GArray) cells = list_cells (island, natural);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  const WwPoint *sites = WW_MESH (island)->sites;
  WwPoint met = sites[g_array_index (cells, int, cells->len - 10)];
  WwPoint source = ww_point_lerp (met, (WwPoint){ 800, 500 }, 1.2f);

  g_array_append_val (points, source);
  for (guint i = cells->len - 10; i < cells->len - 1; i++)
    g_array_append_val (points, sites[g_array_index (cells, int, i)]);

  g_autoptr (WwMap) drawn = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_RIVER,
                                                          .amount = 65,
                                                          .points = (WwPoint *) points->data,
                                                          .n_points = (int) points->len },
                                             island);
  g_autoptr (GArray) course = list_cells (drawn, id);

  ww_assert_sound_rivers (drawn);
  g_assert_true (ww_terrain_is_sea (
      ww_map_get_terrain (drawn),
      WW_CELLS (drawn).downstream[g_array_index (course, int, course->len - 1)]));
}

static void
test_down_to_none (void)
{
  g_autoptr (WwMap) world = ww_test_world ("lakes", WW_PRESET_CONTINENTAL, 20000);
  g_autoptr (WwSettings) none = ww_record_copy (world->settings);
  int named = find_largest (world), count = WW_MESH (world)->n_cells;

  none->streams = none->lakes = 0;

  g_autoptr (WwMap) dry = ww_regenerate (world, none, NULL, NULL),
                    again = ww_regenerate (dry, world->settings, NULL, NULL);

  ww_assert_valid (again);
  g_assert_cmpint (ww_test_count (dry, WW_COLUMN_RIVER, WW_NONE), ==, count);
  g_assert_cmpint (ww_test_count (dry, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), ==, 0);
  g_assert_cmpint (ww_test_count (again, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE), >,
                   ww_test_count (world, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE) * 9 / 10);
  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (dry)));

  ww_edit_rename (world, WW_TABLE_RIVERS, named, "Mine");
  none->lakes = 1;

  g_autoptr (WwMap) kept = ww_regenerate (world, none, NULL, NULL);

  g_assert_cmpint (ww_test_count (kept, WW_COLUMN_RIVER, named), ==,
                   ww_test_count (world, WW_COLUMN_RIVER, named));
}

static void
test_desert_has_few (void)
{
  g_autoptr (WwMap) desert =
      ww_test_lasso (island, WW_BRUSH_BIOME, WW_BIOME_DESERT_HOT, (WwRect){ 200, 100, 800, 900 });
  int before = 0, after = 0;

  WW_FOR_EACH_CELL (cell, desert) {
    before += WW_MESH (desert)->sites[cell].x < 700 && WW_CELLS (island).river[cell] != WW_NONE;
    after += WW_MESH (desert)->sites[cell].x < 700 && WW_CELLS (desert).river[cell] != WW_NONE;
  }
  g_assert_cmpint (after, <, before / 4);
  ww_assert_sound_rivers (desert);
}

/* The river runs along the lake's shore, and so in and out of it. */
static void
test_lake_leaves_no_specks (void)
{
  g_autoptr (WwMap) map = draw (island, 60, (WwPoint){ 800, 350 }, (WwPoint){ 800, 900 });

  for (int left = 790; left <= 806; left += 4) {
    g_autoptr (WwMap) flooded = ww_test_lasso (map, WW_BRUSH_LANDFORM, WW_LANDFORM_LAKE,
                                               (WwRect){ (float) left, 450, 880, 650 });
    g_autoptr (GHashTable) rivers = ww_list_river_cells (ww_map_get_terrain (flooded));
    g_autoptr (GList) courses = g_hash_table_get_values (rivers);

    ww_assert_sound_rivers (flooded);
    for (const GList *course = courses; course != NULL; course = course->next) {
      const GArray *cells = course->data;

      if (ww_terrain_has_drawn_river (ww_map_get_terrain (flooded), g_array_index (cells, int, 0)))
        g_assert_cmpuint (cells->len, >, 1);
    }
  }
}

static void
test_drawn_outlet_reaches_its_lake (void)
{
  g_autoptr (WwMap) flooded =
      ww_test_lasso (island, WW_BRUSH_LANDFORM, WW_LANDFORM_LAKE, (WwRect){ 720, 440, 880, 540 });

  for (int x = 740; x <= 860; x += 20) {
    g_autoptr (WwMap) map =
        draw (flooded, 60, (WwPoint){ (float) x, 350 }, (WwPoint){ (float) x, 900 });
    g_autoptr (GArray) courses = ww_trace_rivers (map);
    const WwTerrain *terrain = ww_map_get_terrain (map);
    int n_outlets = 0;

    /* The key of a river's node is its cell. */
    for (guint i = 0; i < courses->len; i++) {
      const WwNode *nodes = g_array_index (courses, WwCourse, i).curve->nodes;

      n_outlets += ww_terrain_is_lake (terrain, (int) nodes[0].key) &&
                   ww_terrain_has_drawn_river (terrain, (int) nodes[1].key);
    }
    g_assert_cmpint (n_outlets, >, 0);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  island = ww_test_island ();
  g_test_add_func ("/rivers/size-and-line-stay", test_size_and_line_stay);
  g_test_add_func ("/rivers/basin", test_basin);
  g_test_add_func ("/rivers/delta", test_delta);
  g_test_add_func ("/rivers/large-river-is-easy-to-hit", test_large_river_is_easy_to_hit);
  g_test_add_func ("/rivers/begun-on-a-stream", test_begun_on_a_stream);
  g_test_add_func ("/rivers/delta-is-a-wet-fan", test_delta_is_a_wet_fan);
  g_test_add_func ("/rivers/drawn-in-two-strokes", test_drawn_in_two_strokes);
  g_test_add_func ("/rivers/whole-from-its-source", test_whole_from_its_source);
  g_test_add_func ("/rivers/tributaries-slant-downstream", test_tributaries_slant_downstream);
  g_test_add_func ("/rivers/tributaries-fit", test_tributaries_fit);
  g_test_add_func ("/rivers/tributaries-are-counted", test_tributaries_are_counted);
  g_test_add_func ("/rivers/reshape-and-resize", test_reshape_and_resize);
  g_test_add_func ("/rivers/deleted-stays-deleted", test_deleted_stays_deleted);
  g_test_add_func ("/rivers/takes-the-mouth", test_takes_the_mouth);
  g_test_add_func ("/rivers/down-to-none", test_down_to_none);
  g_test_add_func ("/rivers/desert-has-few", test_desert_has_few);
  g_test_add_func ("/rivers/drawn-outlet-reaches-its-lake", test_drawn_outlet_reaches_its_lake);
  g_test_add_func ("/rivers/lake-leaves-no-specks", test_lake_leaves_no_specks);

  int status = ww_test_run ();

  ww_map_unref (island);
  return status;
}
