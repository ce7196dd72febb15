/* A detail map agrees with its parent, and with the detail next to it. */
#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "generate/detail/ww-detail-map.h"
#include "linework/ww-borders.h"
#include "ww-test.h"

#define PARENT_CELLS 15000
#define CELLS 12000
#define N_SAMPLES 900

typedef struct {
  const WwMap *parent;
  WwMap *map;
  WwRect area;
  float zoom;
  float span; /* of a cell of the parent, in the map's units */
} Detail;

static float least_alike = 1;
static int n_crossings;

static void
detail_clear (Detail *detail)
{
  ww_map_unref (detail->map);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Detail, detail_clear)

static Detail
make_detail (const WwMap *parent, WwRect area)
{
  g_autoptr (GError) error = NULL;
  WwMap *map = ww_generate_detail (parent, area, CELLS, NULL, &error);

  g_assert_no_error (error);
  ww_assert_valid (map);

  float zoom = (float) map->info->width / (area.x1 - area.x0);

  return (Detail){ parent, map, area, zoom, zoom * WW_MESH (parent)->spacing };
}

static WwPoint
to_map (const Detail *detail, WwPoint p)
{
  return (WwPoint){ (p.x - detail->area.x0) * detail->zoom,
                    (p.y - detail->area.y0) * detail->zoom };
}

static int
get_original (const WwMap *map, WwTableKind kind, int id)
{
  const WwEntity *entity = ww_table_find (map->tables[kind], id);

  return entity != NULL ? entity->original : WW_NONE;
}

/* Both are asked as the pointer would ask them, by the coast that is drawn. */
static void
check_land (const Detail *detail)
{
  g_autoptr (WwOutlines) coarse = ww_trace_coast (detail->parent);
  g_autoptr (WwOutlines) fine = ww_trace_coast (detail->map);
  int side = (int) sqrt (N_SAMPLES), alike = 0;

  for (int i = 0; i < N_SAMPLES; i++) {
    int row = i / side;
    WwPoint p = { ww_lerp (detail->area.x0, detail->area.x1,
                           ((float) (i % side) + 0.5f) / (float) side),
                  ww_lerp (detail->area.y0, detail->area.y1, ((float) row + 0.5f) / (float) side) };

    alike +=
        ww_outlines_contain (coarse, 0, p) == ww_outlines_contain (fine, 0, to_map (detail, p));
  }
  least_alike = ww_min (least_alike, (float) alike / N_SAMPLES);
  g_assert_cmpfloat ((float) alike / N_SAMPLES, >=, 0.97);
}

static void
check_places (const Detail *detail)
{
  for (int row = 0; row < ww_table_count (detail->parent->locations); row++) {
    const WwLocation *from = ww_table_at (detail->parent->locations, row);
    const WwLocation *place = ww_table_find (detail->map->locations, from->entity.id);

    if (!ww_rect_contains (detail->area, ww_location_point (from))) {
      g_assert_null (place);
      continue;
    }
    g_assert_nonnull (place);
    g_assert_cmpint (place->entity.original, ==, from->entity.id);
    g_assert_cmpstr (place->entity.name, ==, from->entity.name);
    g_assert_cmpfloat (
        ww_point_distance (ww_location_point (place), to_map (detail, ww_location_point (from))),
        <=, detail->span);
  }
  for (int row = 0; row < ww_table_count (detail->map->locations); row++) {
    const WwLocation *place = ww_table_at (detail->map->locations, row);

    if (place->entity.original == WW_NONE) {
      g_assert_nonnull (place->entity.name);
      g_assert_true (
          ww_terrain_is_land (ww_map_get_terrain (detail->map),
                              ww_test_cell (detail->map, (float) place->x, (float) place->y)));
    }
  }
}

/* The distance to the road that is @original on the parent; with WW_NONE, to any road. */
static float
find_road (const Detail *detail, int original, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (int row = 0; row < ww_table_count (detail->map->roads); row++) {
    const WwRoad *road = ww_table_at (detail->map->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 1; i < count && (original == WW_NONE || road->entity.original == original); i++)
      least = ww_min (least, ww_segment_distance (points[i - 1], points[i], p));
  }
  return least;
}

static void
check_roads (const Detail *detail)
{
  for (int row = 0; row < ww_table_count (detail->parent->roads); row++) {
    const WwRoad *road = ww_table_at (detail->parent->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 0; i < count; i++)
      if (ww_rect_contains (detail->area, points[i]))
        g_assert_cmpfloat (find_road (detail, road->entity.id, to_map (detail, points[i])), <=,
                           detail->span);
  }
}

/* The distance to the river with @id; with WW_NONE, to any river of the parent. */
static float
find_river (const WwMap *map, int id, WwPoint p)
{
  float least = G_MAXFLOAT;

  WW_FOR_EACH_CELL (cell, map) {
    int river = WW_CELLS (map).river[cell];

    if (id != WW_NONE ? river == id : get_original (map, WW_TABLE_RIVERS, river) != WW_NONE)
      least = ww_min (least, ww_point_distance (WW_MESH (map)->sites[cell], p));
  }
  return least;
}

/* A river is drawn up to half a cell from its sites, so one that close to the frame may be outside.
 */
static void
check_rivers (const Detail *detail)
{
  const WwMap *parent = detail->parent, *map = detail->map;
  WwRect inner = ww_rect_grow (detail->area, -WW_MESH (parent)->spacing / 2);

  WW_FOR_EACH_CELL (cell, parent) {
    int id = WW_CELLS (parent).river[cell];

    if (id == WW_NONE || !ww_rect_contains (inner, WW_MESH (parent)->sites[cell]))
      continue;

    WwPoint p = to_map (detail, WW_MESH (parent)->sites[cell]);
    float own = find_river (map, id, p);

    /* Imported rivers may cross. The greater then has the stretch that they share. */
    if (own > detail->span && parent->info->origin == WW_ORIGIN_IMPORTED &&
        !parent->detail->is_local) {
      g_assert_cmpfloat (find_river (map, WW_NONE, p), <=, detail->span / 4);
      g_assert_cmpfloat (own, <=, 2 * detail->span);
      g_test_message ("An imported river is %.1f cells from where it was", own / detail->span);
    } else {
      g_assert_cmpfloat (own, <=, detail->span);
    }
    g_assert_cmpint (get_original (map, WW_TABLE_RIVERS, id), ==, id);
    g_assert_cmpstr (ww_table_name (map->rivers, id), ==, ww_table_name (parent->rivers, id));
  }
  WW_FOR_EACH_CELL (cell, map)
    g_assert_false (WW_CELLS (map).river[cell] != WW_NONE && ww_test_runs_uphill (map, cell));
  /* An imported river may end on dry land, and then does so in both. */
  if (parent->info->origin == WW_ORIGIN_GENERATED)
    ww_assert_sound_rivers (map);
}

static void
check_owners (const Detail *detail)
{
  int n_land = 0, alike = 0;

  WW_FOR_EACH_CELL (cell, detail->parent) {
    WwPoint site = WW_MESH (detail->parent)->sites[cell], p = to_map (detail, site);
    int fine = ww_test_cell (detail->map, p.x, p.y);

    if (ww_rect_contains (detail->area, site) && WW_CELLS (detail->parent).river[cell] == WW_NONE &&
        ww_terrain_is_land (ww_map_get_terrain (detail->map), fine) &&
        ww_terrain_is_land (ww_map_get_terrain (detail->parent), cell)) {
      n_land++;
      alike += WW_CELLS (detail->map).nation[fine] == WW_CELLS (detail->parent).nation[cell];
    }
  }
  g_assert_cmpint (alike, >=, n_land - 1 - n_land / 30);
}

static void
check_detail (const Detail *detail)
{
  check_land (detail);
  check_places (detail);
  check_roads (detail);
  check_rivers (detail);
  check_owners (detail);
}

/* Each river that enters or leaves @from by its side at @x has one in @to at the same height. */
static void
check_rivers_meet (const Detail *from, float x, const Detail *to)
{
  const WwMesh *mesh = WW_MESH (from->map);
  const WwCells *cells = &WW_CELLS (from->map), *others = &WW_CELLS (to->map);
  g_autofree guint8 *is_fed = g_new0 (guint8, mesh->n_cells);

  WW_FOR_EACH_CELL (cell, from->map)
    if (cells->river[cell] != WW_NONE && cells->downstream[cell] != WW_NONE)
      is_fed[cells->downstream[cell]] = TRUE;
  WW_FOR_EACH_CELL (cell, from->map) {
    WwPoint site = mesh->sites[cell], across = { mesh->width - x, site.y };
    gboolean is_met = FALSE;

    if (cells->river[cell] == WW_NONE || !mesh->on_frame[cell] ||
        fabsf (site.x - x) > 1.5f * mesh->spacing || site.y < 3 * mesh->spacing ||
        site.y > mesh->height - 3 * mesh->spacing ||
        (is_fed[cell] && cells->downstream[cell] != WW_NONE))
      continue;
    /* It has the same flow there, unless it has just joined another or reached the water. */
    WW_FOR_EACH_CELL (other, to->map)
      is_met |= ww_point_distance (WW_MESH (to->map)->sites[other], across) < 3 * mesh->spacing &&
                (others->river[other] != WW_NONE || ww_landform_is_water (others->landform[other]));
    if (!is_met)
      g_error ("The river at %g,%g with a flow of %g has none to meet", site.x, site.y,
               cells->flow[cell]);
    n_crossings++;
  }
}

/* A new lane ends on the frame only where it joins a road of the parent there. */
static void
check_roads_meet (const Detail *from, float x, const Detail *to)
{
  for (int row = 0; row < ww_table_count (from->map->roads); row++) {
    const WwRoad *road = ww_table_at (from->map->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 0; i < count; i++) {
      if (fabsf (points[i].x - x) > 0.02f)
        continue;
      g_assert_cmpfloat (find_road (to, road->entity.original,
                                    (WwPoint){ (float) to->map->info->width - x, points[i].y }),
                         <, 0.1);
      n_crossings++;
    }
  }
}

static gboolean
is_land_at (const WwMap *map, float x, float y)
{
  return ww_terrain_is_land (ww_map_get_terrain (map), ww_test_cell (map, x, y));
}

/* The two sides of the seam differ only where the parent's coast runs through the cells there. */
static void
check_coasts_meet (const Detail *west, const Detail *east)
{
  const WwMesh *mesh = WW_MESH (west->map);
  g_autoptr (WwOutlines) coast = ww_trace_coast (west->parent);
  float cell = mesh->spacing / west->zoom;

  for (int step = 0; (float) step * mesh->spacing < mesh->height; step++) {
    float y = (float) step * mesh->spacing;
    WwPoint p = { west->area.x1, west->area.y0 + y / west->zoom };
    int land = 0;

    if (is_land_at (west->map, mesh->width, y) == is_land_at (east->map, 0, y))
      continue;
    for (int row = -2; row <= 2; row++)
      for (int column = -2; column <= 2; column++)
        land += ww_outlines_contain (
            coast, 0,
            (WwPoint){ p.x + (float) column * cell * 0.6f, p.y + (float) row * cell * 0.6f });
    g_assert_true (land > 0 && land < 25);
  }
}

static void
check_neighbors (const WwMap *parent, WwRect area)
{
  g_auto (Detail) west = make_detail (parent, area);
  g_auto (Detail) east =
      make_detail (parent, (WwRect){ area.x1, area.y0, 2 * area.x1 - area.x0, area.y1 });
  float width = (float) west.map->info->width;

  check_detail (&west);
  check_detail (&east);
  check_coasts_meet (&west, &east);
  check_rivers_meet (&west, width, &east);
  check_rivers_meet (&east, 0, &west);
  check_roads_meet (&west, width, &east);
  check_roads_meet (&east, 0, &west);
}

/* A rectangle @cells wide beside a settlement, with room for another to its east. */
static WwRect
choose_area (const WwMap *parent, WwRandom *random, float cells)
{
  const WwMesh *mesh = WW_MESH (parent);
  const WwLocation *place =
      ww_table_at (parent->locations, ww_random_index (random, ww_table_count (parent->locations)));
  float width = cells * mesh->spacing, height = 0.65f * width;
  float x = ww_clamp ((float) place->x - ww_random_range (random, 0.5f, 1.5f) * width, 0,
                      mesh->width - 2.01f * width);
  float y = ww_clamp ((float) place->y - ww_random_range (random, 0.2f, 0.8f) * height, 0,
                      mesh->height - 1.01f * height);

  return (WwRect){ x, y, x + width, y + height };
}

static void
check_world (const WwMap *world, const char *seed)
{
  WwRandom random = ww_random_new (seed, "areas");

  for (int round = 0; round < (g_test_thorough () ? 12 : 1); round++) {
    check_neighbors (world, choose_area (world, &random, 11));
    check_neighbors (world, choose_area (world, &random, 28));

    g_auto (Detail) small = make_detail (world, choose_area (world, &random, 2.5f));

    check_detail (&small);
  }
  g_assert_cmpint (n_crossings, >, 0);
  g_test_message ("So far: at least %.1f%% alike; %d crossings met", 100 * least_alike,
                  n_crossings);
}

static void
test_preset (gconstpointer data)
{
  WwPreset preset = GPOINTER_TO_INT (data);
  g_autofree char *seed = g_strdup_printf ("detail %d", preset);
  g_autoptr (WwMap) world =
      ww_test_world (seed, preset, g_test_thorough () ? 100000 : PARENT_CELLS);

  check_world (world, seed);
}

static void
test_imported (gconstpointer name)
{
  g_autofree char *path = ww_test_sample (name);

  if (path == NULL)
    return;

  g_autoptr (WwMap) world = ww_test_open (path);

  check_world (world, name);
}

static void
test_imported_language (void)
{
  g_autofree char *path = ww_test_sample ("azgaar/v1.147.1-10k-seed42.map.gz");

  if (path == NULL)
    return;

  g_autoptr (WwMap) world = ww_test_open (path);
  const WwLocation *capital = ww_table_at (world->locations, 0);
  g_auto (Detail) detail = make_detail (world, ww_rect_around (ww_location_point (capital), 40));
  const WwArea *people = ww_table_find (
      detail.map->ethnics,
      WW_CELLS (world).ethnic[ww_test_cell (world, (float) capital->x, (float) capital->y)]);

  g_assert_cmpint (people->tongue.sound, ==, WW_SOUND_LIST);
  ww_assert_contains (people->tongue.names, capital->entity.name);
}

static void
test_again (void)
{
  g_autoptr (WwMap) world = ww_test_world ("again", WW_PRESET_BALANCED, PARENT_CELLS);
  WwRandom random = ww_random_new ("again", "areas");
  g_auto (Detail) child = make_detail (world, choose_area (world, &random, 12));
  g_auto (Detail) grandchild = make_detail (child.map, choose_area (child.map, &random, 14));
  g_auto (Detail) last = make_detail (grandchild.map, (WwRect){ 600, 400, 800, 530 });

  check_detail (&grandchild);
  check_detail (&last);
  g_assert_cmpfloat (last.map->info->width * last.map->info->scale, <, 5);
}

static void
test_richer (void)
{
  g_autoptr (WwMap) world = ww_test_world ("richer", WW_PRESET_BALANCED, PARENT_CELLS);
  const WwLocation *capital = ww_table_at (world->locations, 0);
  g_auto (Detail) detail = make_detail (world, ww_rect_around (ww_location_point (capital), 50));
  int villages = 0, streams = 0, lanes = 0;

  for (int row = 0; row < ww_table_count (detail.map->locations); row++) {
    const WwLocation *place = ww_table_at (detail.map->locations, row);

    if (place->entity.original != WW_NONE)
      continue;
    villages += ww_location_is_settlement (place);
    for (int other = 0; other < ww_table_count (world->locations); other++)
      g_assert_cmpstr (place->entity.name, !=, ww_table_name (world->locations, other));
  }
  for (int row = 0; row < ww_table_count (detail.map->rivers); row++)
    streams += ((const WwEntity *) ww_table_at (detail.map->rivers, row))->original == WW_NONE;
  for (int row = 0; row < ww_table_count (detail.map->roads); row++)
    lanes += ((const WwEntity *) ww_table_at (detail.map->roads, row))->original == WW_NONE;
  g_assert_cmpint (villages, >=, 25);
  g_assert_cmpint (streams, >=, 20);
  g_assert_cmpint (lanes, >=, villages / 2);
  g_assert_cmpint (ww_test_count (detail.map, WW_COLUMN_BIOME, WW_BIOME_PLAIN), >, CELLS / 50);
}

static void
test_painted (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (WwMap) desert =
      ww_test_lasso (island, WW_BRUSH_BIOME, WW_BIOME_DESERT_HOT, (WwRect){ 250, 350, 600, 650 });
  g_auto (Detail) detail = make_detail (desert, (WwRect){ 270, 450, 420, 550 });
  int land = CELLS - ww_test_count (detail.map, WW_COLUMN_BIOME, WW_BIOME_MARINE);

  check_detail (&detail);
  g_assert_cmpint (ww_test_count (detail.map, WW_COLUMN_BIOME, WW_BIOME_DESERT_HOT), >, 0.8 * land);
  g_assert_cmpint (ww_table_count (detail.map->locations), ==, 0);
}

static void
test_same_again (void)
{
  g_autoptr (WwMap) world = ww_test_world ("same", WW_PRESET_BALANCED, PARENT_CELLS);
  WwRect area = ww_rect_around (ww_location_point (ww_table_at (world->locations, 0)), 45);
  g_auto (Detail) first = make_detail (world, area);

  ww_parallel_set_threads (1);

  g_auto (Detail) second = make_detail (world, area);
  g_autoptr (WwMap) reopened = ww_test_reopen (first.map);

  ww_parallel_set_threads (0);
  ww_assert_same_file (first.map, second.map);
  ww_assert_same_file (first.map, reopened);
}

static void
test_refusals (void)
{
  static const struct {
    WwRect area;
    int cells;
    const char *message;
  } cases[] = {
    { { 1500, 100, 1700, 200 }, 0, "must lie on the map" },
    { { 100, 100, 100.2f, 101 }, 0, "at least 1 km" },
    { { 100, 100, 900, 110 }, 0, "16 times as long" },
    { { 0, 0, 1600, 1000 }, 2000, "cannot have fewer" },
    { { 100, 100, 200, 200 }, 5, "1000" },
  };
  g_autoptr (WwMap) sea = ww_test_ocean (4000);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (ww_generate_detail (sea, cases[i].area, cases[i].cells, NULL, &error));
    ww_assert_contains (error->message, cases[i].message);
  }

  g_auto (Detail) open_sea = make_detail (sea, (WwRect){ 0, 0, 300, 200 });

  g_assert_cmpint (ww_test_count (open_sea.map, WW_COLUMN_BIOME, WW_BIOME_MARINE), ==, CELLS);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++) {
    g_autofree char *path = g_strdup_printf ("/details/preset-%d", preset);

    g_test_add_data_func (path, GINT_TO_POINTER (preset), test_preset);
  }
  g_test_add_data_func ("/details/azgaar", "azgaar/v1.147.1-10k-seed42.map.gz", test_imported);
  g_test_add_data_func ("/details/old-azgaar", "azgaar/v1.71-comia.map.gz", test_imported);
  g_test_add_func ("/details/imported-language", test_imported_language);
  g_test_add_func ("/details/again", test_again);
  g_test_add_func ("/details/richer", test_richer);
  g_test_add_func ("/details/painted", test_painted);
  g_test_add_func ("/details/same-again", test_same_again);
  g_test_add_func ("/details/refusals", test_refusals);
  return ww_test_run ();
}
