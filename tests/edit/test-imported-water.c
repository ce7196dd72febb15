/* The shores and rivers of an imported map are facts, and a dab moves only those that it reaches.
 */
#include "base/ww-random.h"
#include "formats/json/ww-json-writer.h"
#include "simulate/ww-drainage.h"
#include "ww-test.h"

#define SPACING 20 /* map units from one cell of the picture to the next */
#define N_DABS 72

/* An island with all that our own model would put right. Digits are heights, and `o` is lake. The
 * Sedge runs along the middle row, through a lake and over a rise. To the east lies a wide, dry
 * basin with a small lake at the bottom. */
static const char picture[][27] = {
  "~~~~~~~~~~~~~~~~~~~~~~~~~~", /**/
  "~~~~~~~~~~~~~~~~~~~~~~~~~~", /**/
  "~~2334455667888777777776~~", /**/
  "~~2334455667887444444447~~", /**/
  "~~223344oo56887433333347~~", /**/
  "~~112423oo45687432oo2347~~", /**/
  "~~223344oo56887432222347~~", /**/
  "~~2334455667887433333347~~", /**/
  "~~2334455667887444444447~~", /**/
  "~~2334455667888777777776~~", /**/
  "~~~~~~~~~~~~~~~~~~~~~~~~~~", /**/
  "~~~~~~~~~~~~~~~~~~~~~~~~~~",
};

#define COLUMNS ((int) sizeof picture[0] - 1)
#define ROWS ((int) G_N_ELEMENTS (picture))
#define CELL(column, row) ((row) *COLUMNS + (column))
#define SEDGE 1
#define SEDGE_SOURCE CELL (12, 5)
#define SEDGE_MOUTH CELL (1, 5)

static void
write_cell (int cell, WwJsonWriter *writer)
{
  int column = cell % COLUMNS, row = cell / COLUMNS;
  char height = picture[row][column];
  gboolean land = g_ascii_isdigit (height);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_begin_array (ww_json_write_key (writer, "p"), WW_JSON_INLINE);
  ww_json_write_int (writer, SPACING * column + 8 + cell * 7 % 5);
  ww_json_write_int (writer, SPACING * row + 8 + cell * cell % 7 % 5);
  ww_json_end (writer);
  ww_json_write_int (ww_json_write_key (writer, "h"), land ? 18 + 4 * (height - '0') : 12);
  ww_json_write_int (ww_json_write_key (writer, "r"),
                     land && cell > SEDGE_MOUTH && cell <= SEDGE_SOURCE ? SEDGE : 0);
  ww_json_end (writer);
}

/* The picture, read as an export of Azgaar's. */
static WwMap *
import_island (void)
{
  g_autoptr (WwJsonWriter) cells = ww_json_writer_new ();
  g_autoptr (WwJsonWriter) course = ww_json_writer_new ();

  ww_json_begin_array (cells, WW_JSON_LINES);
  for (int cell = 0; cell < ROWS * COLUMNS; cell++)
    write_cell (cell, cells);
  ww_json_end (cells);
  ww_json_begin_array (course, WW_JSON_INLINE);
  for (int cell = SEDGE_SOURCE; cell >= SEDGE_MOUTH; cell--)
    ww_json_write_int (course, cell);
  ww_json_end (course);

  g_autofree char *text = g_strdup_printf (
      "{\"info\": {\"version\": \"1.110.0\", \"mapName\": \"Sedge Island\", \"width\": %d, "
      "\"height\": %d, \"seed\": \"3\"}, \"settings\": {}, \"pack\": {\"cells\": %s, \"states\": "
      "[], "
      "\"rivers\": [{\"i\": %d, \"name\": \"Sedge\", \"cells\": %s}]}}",
      SPACING * COLUMNS, SPACING * ROWS, cells->text->str, SEDGE, course->text->str);

  return ww_test_parse (text);
}

static WwMap *
dab (const WwMap *map, WwBrush brush, int value, int cell)
{
  WwMap *painted = ww_stroke_apply (&(WwStroke){ .brush = brush,
                                                 .value = value,
                                                 .radius = SPACING / 2.f,
                                                 .follow = TRUE,
                                                 .points = &WW_MESH (map)->sites[cell],
                                                 .n_points = 1 },
                                    map);

  ww_assert_valid (painted);
  return painted;
}

static gboolean
has_same_shore (const WwMap *a, const WwMap *b, int cell)
{
  const WwTerrain *one = ww_map_get_terrain (a), *other = ww_map_get_terrain (b);

  return ww_terrain_is_land (one, cell) == ww_terrain_is_land (other, cell) &&
         ww_terrain_is_sea (one, cell) == ww_terrain_is_sea (other, cell);
}

static void
assert_same_water (const WwMap *a, const WwMap *b)
{
  ww_assert_same_column (a, b, WW_COLUMN_RIVER);
  WW_FOR_EACH_CELL (cell, a)
    g_assert_true (has_same_shore (a, b, cell));
}

static float
measure_distance (const WwMap *map, const WwStroke *stroke, int cell)
{
  return ww_segment_distance (stroke->points[0], stroke->points[stroke->n_points - 1],
                              WW_MESH (map)->sites[cell]);
}

/* The cells under @stroke or its foothills, the ring that blends into them, and the ring that may
 * drain to that. */
static guint8 *
mark_touched (const WwMap *map, const WwStroke *stroke)
{
  const WwMesh *mesh = WW_MESH (map);
  guint8 *touched = g_new0 (guint8, mesh->n_cells);
  gboolean has_foothills = stroke->natural && stroke->brush == WW_BRUSH_LANDFORM &&
                           stroke->value == WW_LANDFORM_MOUNTAIN;

  WW_FOR_EACH_CELL (cell, map)
    touched[cell] =
        measure_distance (map, stroke, cell) <= (has_foothills ? 1.5f : 1) * stroke->radius;
  for (int ring = 1; ring <= 2; ring++)
    WW_FOR_EACH_CELL (cell, map)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (touched[cell] == ring && touched[side->cell] == 0)
          touched[side->cell] = ring + 1;
  return touched;
}

/* Shores and courses change only close by, where water drained through the stroke. A river changes
 * only there, or further down the way that this water took or now takes. */
static void
check_reach (const WwMap *before, const WwMap *after, const WwStroke *stroke)
{
  const WwCells *then = &WW_CELLS (before), *now = &WW_CELLS (after);
  const WwMesh *mesh = WW_MESH (before);
  float length = ww_point_distance (stroke->points[0], stroke->points[stroke->n_points - 1]);
  float nearby = 4 * (stroke->radius + 1.5f * mesh->spacing) + length;
  g_autofree guint8 *touched = mark_touched (before, stroke);
  g_autofree guint8 *above = g_memdup2 (touched, mesh->n_cells);

  if (stroke->follow)
    ww_mark_upstream (ww_map_get_terrain (before), above);
  WW_FOR_EACH_CELL (cell, before)
    above[cell] =
        touched[cell] || (above[cell] && measure_distance (before, stroke, cell) < nearby);

  g_autofree guint8 *below = g_memdup2 (above, mesh->n_cells);
  g_autofree guint8 *was_below = g_memdup2 (above, mesh->n_cells);

  if (stroke->follow) {
    ww_mark_downstream (ww_map_get_terrain (after), below);
    ww_mark_downstream (ww_map_get_terrain (before), was_below);
  }
  WW_FOR_EACH_CELL (cell, before) {
    const char *fault = NULL;

    if (above[cell])
      continue;
    if (!has_same_shore (before, after, cell))
      fault = "shore";
    else if (now->downstream[cell] != then->downstream[cell])
      fault = "course";
    else if (below[cell] || was_below[cell])
      continue;
    else if (now->river[cell] != then->river[cell])
      fault = "river";
    else if (!ww_landform_is_sea (now->landform[cell]) &&
             now->elevation[cell] != then->elevation[cell])
      fault = "height";
    if (fault != NULL) {
      g_test_message (
          "The %s changed at cell %d, %.1f cells from a dab of %s (%d) at %g,%g with radius %g",
          fault, cell, measure_distance (before, stroke, cell) / mesh->spacing,
          ww_stroke_get_label (stroke), stroke->value, stroke->points[0].x, stroke->points[0].y,
          stroke->radius);
      g_test_fail ();
      return;
    }
  }
}

/* One dab in four falls anywhere, one on land, one on a river and one on a lake, if there is any.
 */
static int
choose_cell (const WwMap *map, WwRandom *random)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int aim = ww_random_index (random, 4), cell = 0;

  for (int attempt = 0; attempt < 2000; attempt++) {
    cell = ww_random_index (random, terrain->mesh->n_cells);

    gboolean hits[] = { TRUE, ww_terrain_is_land (terrain, cell),
                        terrain->cells.river[cell] != WW_NONE, ww_terrain_is_lake (terrain, cell) };

    if (hits[aim])
      break;
  }
  return cell;
}

static WwStroke
choose_stroke (const WwMap *map, WwRandom *random, WwPoint points[2])
{
  const WwMesh *mesh = WW_MESH (map);
  WwStroke stroke = { .value = WW_NONE, .points = points, .n_points = 1 };
  int pick = ww_random_index (random, 2 * (ww_test_count_brushes () - 1));

  /* The brushes up to Smooth move the ground, so they are chosen more often. */
  ww_test_pick_brush (&stroke,
                      pick < ww_test_count_brushes () ? pick : pick % (WW_BRUSH_SMOOTH + 1));
  stroke.radius = mesh->spacing * ww_random_range (random, 0.5f, 2.5f);
  stroke.natural = ww_random_index (random, 2);
  stroke.follow = ww_random_index (random, 8) > 0 || stroke.brush == WW_BRUSH_RIVER;
  points[0] = points[1] = mesh->sites[choose_cell (map, random)];
  if (stroke.brush == WW_BRUSH_LANDFORM) {
    stroke.value = ww_random_index (random, WW_N_LANDFORMS);
  } else if (stroke.brush == WW_BRUSH_BIOME || stroke.brush == WW_BRUSH_FEATURE) {
    stroke.value = stroke.brush == WW_BRUSH_BIOME ? WW_BIOME_STEPPE : WW_FEATURE_PLAIN;
  } else if (stroke.brush == WW_BRUSH_RIVER) {
    points[1].x += mesh->spacing * ww_random_range (random, -3, 3);
    points[1].y += mesh->spacing * ww_random_range (random, -3, 3);
    stroke.n_points = 2;
    stroke.radius = 1.5f * mesh->spacing;
  }
  return stroke;
}

/* The dabs pile up in runs, so that some fall on the paint of others. */
static void
check_dabs (WwMap *imported)
{
  WwRandom random = ww_random_new ("dabs", "imported water");
  g_autoptr (WwMap) map = NULL;

  for (int i = 0; i < N_DABS && !g_test_failed (); i++) {
    WwPoint points[2];

    if (i % 12 == 0) {
      g_clear_pointer (&map, ww_map_unref);
      map = ww_map_ref (imported);
    }

    WwStroke stroke = choose_stroke (map, &random, points);
    g_autoptr (WwMap) before = g_steal_pointer (&map);

    map = ww_stroke_apply (&stroke, before);
    ww_assert_valid (map);
    check_reach (before, map, &stroke);
  }
}

static void
test_island (void)
{
  g_autoptr (WwMap) map = import_island ();

  check_dabs (map);
}

static void
test_snapshot (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) map = ww_test_parse (text);

  check_dabs (map);
}

static void
test_saved_by_the_release (void)
{
  g_autoptr (WwMap) map = ww_test_open (
      g_test_get_filename (G_TEST_DIST, "formats", "version-1", "imported.wwmap", NULL));

  check_dabs (map);
}

static void
test_sample (gconstpointer name)
{
  g_autofree char *path = ww_test_sample (name);

  if (path == NULL)
    return;

  g_autoptr (WwMap) map = ww_test_open (path);

  check_dabs (map);
}

static void
test_dab_at_sea (void)
{
  g_autoptr (WwMap) map = import_island ();
  g_autoptr (WwMap) painted = dab (map, WW_BRUSH_LOWER, 0, CELL (0, 0));

  g_assert_cmpint (WW_CELLS (map).river[CELL (3, 5)], ==, SEDGE);
  g_assert_cmpint (WW_CELLS (map).river[CELL (11, 5)], ==, SEDGE);
  assert_same_water (map, painted);
}

/* Every river cell and every shore outlasts smoothing, wherever that is done. */
static void
test_smoothing (void)
{
  g_autoptr (WwMap) map = import_island ();

  WW_FOR_EACH_CELL (at, map) {
    g_autoptr (WwMap) painted = dab (map, WW_BRUSH_SMOOTH, 0, at);

    WW_FOR_EACH_CELL (cell, map) {
      if (cell == at)
        continue;
      g_assert_true (has_same_shore (map, painted, cell));
      g_assert_true (WW_CELLS (map).river[cell] != SEDGE ||
                     WW_CELLS (painted).river[cell] == SEDGE);
    }
  }
}

static void
test_dam_and_erase (void)
{
  g_autoptr (WwMap) map = import_island ();
  g_autoptr (WwMap) dammed = dab (map, WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, CELL (4, 5));
  WwPoint site = WW_MESH (map)->sites[CELL (4, 5)];
  g_autoptr (WwMap) erased = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_ERASE,
                                                           .radius = 5 * SPACING,
                                                           .follow = TRUE,
                                                           .points = &site,
                                                           .n_points = 1 },
                                              dammed);
  int cell = SEDGE_SOURCE;

  for (; WW_CELLS (dammed).downstream[cell] != WW_NONE; cell = WW_CELLS (dammed).downstream[cell]) {
    g_assert_cmpint (cell, !=, CELL (4, 5));
    if (ww_terrain_is_land (ww_map_get_terrain (dammed), cell))
      g_assert_cmpint (WW_CELLS (dammed).river[cell], ==, SEDGE);
  }
  g_assert_true (ww_terrain_is_sea (ww_map_get_terrain (dammed), cell));
  assert_same_water (map, erased);
}

int
main (int argc, char **argv)
{
  static const char *const samples[] = {
    "azgaar/v1.0-10k.map.gz",
    "azgaar/v1.7-10k.map.gz",
    "azgaar/v1.71-comia.map.gz",
    "azgaar/v1.93.00-10k.gz",
    "azgaar/v1.109.1-10k.json.gz",
    "azgaar/v1.109.1-10k.map.gz",
    "azgaar/v1.147.1-10k-seed42.json.gz",
    "azgaar/v1.147.1-10k-seed42.map.gz",
    "azgaar/v1.147.1-1k-seed42.map",
    "fantasy-world/archipelago-15000.json.gz",
    "fantasy-world/balanced-4000.json",
  };

  ww_test_init (&argc, &argv);
  g_test_add_func ("/imported-water/dab-at-sea", test_dab_at_sea);
  g_test_add_func ("/imported-water/smoothing", test_smoothing);
  g_test_add_func ("/imported-water/dam-and-erase", test_dam_and_erase);
  g_test_add_func ("/imported-water/dabs/island", test_island);
  g_test_add_func ("/imported-water/dabs/snapshot", test_snapshot);
  g_test_add_func ("/imported-water/dabs/saved-by-the-release", test_saved_by_the_release);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *path = g_strconcat ("/imported-water/dabs/", samples[i], NULL);

    g_test_add_data_func (path, samples[i], test_sample);
  }
  return ww_test_run ();
}
