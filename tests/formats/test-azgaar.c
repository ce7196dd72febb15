#include "formats/json/ww-input.h"
#include "formats/json/ww-json.h"
#include "formats/ww-open.h"
#include "geometry/ww-polygon.h"
#include "ww-test.h"

static GString *
read_save (void)
{
  g_autoptr (GBytes) bytes = ww_test_corpus ("azgaar-save", "little-isle.map");

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static gconstpointer
find (const WwMap *map, WwTableKind kind, const char *name)
{
  return ww_table_find (map->tables[kind], ww_test_find (map, kind, name));
}

static int
count_cells (const WwMap *map, WwColumn column, int id)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, map)
    count += ww_column_get (column, WW_CELLS (map).all[column], cell) == id;
  return count;
}

static int
count_land (const WwMap *map)
{
  return count_cells (map, WW_COLUMN_MARITIME_ZONE, WW_MARITIME_ZONE_LAND);
}

static void
assert_little_isle (const WwMap *map)
{
  const WwLocation *port = find (map, WW_TABLE_LOCATIONS, "Reedhaven"),
                   *beacon = find (map, WW_TABLE_LOCATIONS, "Old Beacon");
  const WwArea *west = find (map, WW_TABLE_NATIONS, "Westmarch");
  int cell = ww_mesh_find_cell (WW_MESH (map), ww_location_point (port));

  ww_assert_valid (map);
  g_assert_cmpstr (map->info->name, ==, "Little Isle");
  g_assert_cmpfloat_with_epsilon (map->info->scale, 2 * WW_KM_PER_MILE, 1e-9);
  g_assert_cmpint (WW_MESH (map)->n_cells, ==, 101 + 14);
  g_assert_cmpint (count_land (map), ==, 45);
  g_assert_cmpint (count_cells (map, WW_COLUMN_NATION, 1), ==, 19);
  g_assert_cmpint (count_cells (map, WW_COLUMN_NATION, 3), ==, 26);
  g_assert_cmpint (
      count_cells (map, WW_COLUMN_BODY, ww_test_find (map, WW_TABLE_FEATURES, "Stillmere")), ==,
      count_cells (map, WW_COLUMN_LANDFORM, WW_LANDFORM_LAKE));
  g_assert_cmpint (
      count_cells (map, WW_COLUMN_RIVER, ww_test_find (map, WW_TABLE_RIVERS, "Slowwater")), >=, 3);
  g_assert_cmpint (count_cells (map, WW_COLUMN_BIOME, WW_BIOME_UNKNOWN), ==, 0);

  g_assert_cmpint (ww_table_count (map->nations), ==, 2);
  g_assert_null (ww_table_find (map->locations, 2));
  g_assert_cmpint (west->capital, ==, port->entity.id);
  g_assert_cmpstr (west->entity.description, ==, "Duchy of Westmarch");
  g_assert_cmpint (((const WwArea *) find (map, WW_TABLE_PROVINCES, "Reedshire"))->nation, ==, 1);
  g_assert_true (port->harbor);
  g_assert_cmpstr (port->entity.description, ==, "Population: 25000\n\nOn stilts.");
  g_assert_cmpstr (beacon->entity.description, ==, "Salt & café\nsmoke");
  g_assert_cmpstr (map->info->description, ==, "The Blight\nNothing grows.");
  g_assert_cmpint (((const WwRoad *) find (map, WW_TABLE_ROADS, "Eel Road"))->kind, ==,
                   WW_ROAD_HIGHWAY);

  g_assert_cmpint (WW_CELLS (map).population[cell], ==, 1500 + 25000);
  g_assert_cmpint (WW_CELLS (map).biome[cell], ==, WW_BIOME_GRASSLAND);
  g_assert_cmpfloat (WW_CELLS (map).temperature[cell], ==, 13);
  g_assert_cmpfloat (WW_CELLS (map).precipitation[cell], ==, 900);
  g_assert_cmpfloat_with_epsilon (ww_elevation_to_metres (WW_CELLS (map).elevation[cell], 0.5f),
                                  13 * 13, 0.1);
}

static void
test_both_formats (void)
{
  g_autoptr (WwMap) save = ww_test_open (
                        g_test_get_filename (G_TEST_DIST, "formats", "little-isle.map", NULL)),
                    json = ww_test_open (
                        g_test_get_filename (G_TEST_DIST, "formats", "little-isle.json", NULL));

  assert_little_isle (save);
  assert_little_isle (json);
  g_assert_cmpmem (WW_MESH (save)->sites, WW_MESH (save)->n_cells * sizeof (WwPoint),
                   WW_MESH (json)->sites, WW_MESH (json)->n_cells * sizeof (WwPoint));
  g_assert_true (ww_view_shows (save->view, WW_LAYER_GRID));
  g_assert_cmpint (save->grid->type, ==, WW_TILING_HEX_FLAT);
  g_assert_cmpfloat (save->grid->size, ==, 12.5);
  g_assert_cmpint (((const WwLocation *) find (save, WW_TABLE_LOCATIONS, "Grey Sound"))->kind, ==,
                   WW_LOCATION_LABEL);
}

static void
test_containers (void)
{
  g_autoptr (GString) text = read_save ();
  g_autoptr (WwMap) original = ww_test_parse (text->str);
  g_autofree char *escaped = g_uri_escape_string (text->str, NULL, FALSE),
                  *encoded = g_base64_encode ((guchar *) escaped, strlen (escaped));
  g_autoptr (WwMap) decoded = ww_test_parse (encoded);
  const char *const ends[] = { "\n", "\r\n", "\r" };

  ww_assert_same_file (original, decoded);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autoptr (GString) rewritten = read_save ();

    g_string_replace (rewritten, "\r\n", "\n", 0);
    g_string_replace (rewritten, "\n", ends[i], 0);
    g_string_append (g_string_prepend (rewritten, "\xef\xbb\xbf"), ends[i]);

    g_autoptr (WwMap) map = ww_test_parse (rewritten->str);

    ww_assert_same_file (original, map);
  }
}

/* It has no lists of rivers, routes or markers, but they are in the cells and the drawing. */
static void
test_first_release (void)
{
  g_autoptr (GString) text = read_save ();

  g_string_replace (text, "1.147.0|", "1.0|", 1);
  g_string_replace (text, "\"marker0\"", "\"markerElement0\"", 1);

  g_auto (GStrv) records = g_strsplit (text->str, "\r\n", 32);

  g_clear_pointer (&records[31], g_free);

  g_autofree char *old = g_strjoinv ("\r\n", records);
  g_autoptr (WwMap) map = ww_test_parse (old);
  int count;
  const WwPoint *points = ww_road_get_points (ww_table_at (map->roads, 0), &count);

  g_assert_cmpint (count, ==, 3);
  g_assert_cmpfloat (points[1].y, ==, 90);
  g_assert_cmpfloat (((const WwLocation *) find (map, WW_TABLE_LOCATIONS, "Old Beacon"))->x, ==,
                     110);
  g_assert_cmpint (count_cells (map, WW_COLUMN_RIVER, 1), ==, 3);
}

static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { "1.147.0|", "0.9|", "before release 1.0" },
    { "\"spacing\":20", "\"spacing\":90", "record 16: it does not have a number for each" },
    { "\"name\":\"Wildlands\"", "\"name\" \"Wildlands\"", "cultures: " },
    { "\"points\":[[", "\"points\":[[\"x\",", "grid.points[0][0]: expected a number" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = read_save ();

    g_assert_cmpint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    ww_test_write ("faulty.map", text->str);

    g_autofree char *message = ww_test_cli ("check faulty.map", 1);

    ww_assert_contains (message, cases[i][2]);
  }
}

/* Writes a save of the corpus to edited.map, with @from replaced by @to if it is not NULL. */
static const char *
write_edited (const char *name, const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = ww_test_corpus ("azgaar-save", name);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  if (from != NULL)
    g_assert_cmpint (g_string_replace (text, from, to, 1), ==, 1);
  ww_test_write ("edited.map", text->str);
  return "edited.map";
}

static void
test_newest_layout (void)
{
  g_autoptr (WwMap) map = ww_test_open (write_edited ("notes-on-entities.map", NULL, NULL));
  const WwLocation *port = find (map, WW_TABLE_LOCATIONS, "Reedhaven"),
                   *beacon = find (map, WW_TABLE_LOCATIONS, "Old Beacon"),
                   *pot = find (map, WW_TABLE_LOCATIONS, "Eelpot");
  const WwArea *cult = find (map, WW_TABLE_RELIGIONS, "Heron Cult"),
               *folk = find (map, WW_TABLE_ETHNICS, "Heronfolk");
  const WwShape *zone = find (map, WW_TABLE_SHAPES, "The Blight");
  g_autoptr (GArray) outline = ww_shape_trace (zone);

  ww_assert_valid (map);
  g_assert_cmpstr (map->info->name, ==, "Little Isle");
  g_assert_cmpstr (map->info->description, ==, "Mostly reeds.");
  g_assert_cmpfloat_with_epsilon (map->info->scale, 0.804672, 1e-9);
  g_assert_cmpfloat (map->settings->latitude_south, ==, 48);
  g_assert_cmpint (port->population, ==, 2500);
  ww_assert_contains (port->entity.description, "On stilts.");
  ww_assert_contains (((const WwEntity *) find (map, WW_TABLE_NATIONS, "Westmarch"))->description,
                      "The duke is ill.");
  g_assert_cmpstr (((const WwEntity *) find (map, WW_TABLE_RIVERS, "Slowwater"))->description, ==,
                   "Full of eels.");
  g_assert_cmpint (pot->kind, ==, WW_LOCATION_CITY);
  ww_assert_contains (pot->entity.description, "Group: free ports");
  g_assert_cmpint (beacon->kind, ==, WW_LOCATION_DUNGEON);
  g_assert_cmpstr (beacon->entity.description, ==, "See its plan (https://example.org/plan)");
  g_assert_cmpstr (((const WwLocation *) find (map, WW_TABLE_LOCATIONS, "Hold"))->symbol, ==,
                   "castle");
  g_assert_cmpint (cult->faith, ==, WW_RELIGION_CULT);
  g_assert_cmpint (count_cells (map, WW_COLUMN_RELIGION, cult->entity.id), ==, 45);
  g_assert_cmpint (folk->tongue.sound, ==, WW_SOUND_LIST);
  ww_assert_contains (folk->tongue.names, "Fenrow");
  g_assert_false (zone->known);
  g_assert_cmpstr (zone->entity.description, ==, "Disease\n\nNothing grows.");
  WW_FOR_EACH_CELL (cell, map)
    g_assert_cmpint (ww_polygon_contains (WW_POINTS (outline), WW_MESH (map)->sites[cell]), ==,
                     cell >= 44 && cell <= 46);
  g_assert_cmpfloat (map->grid->size, ==, 12.5);
  g_assert_cmpfloat (map->grid->offset_x, ==, 5);
}

static void
test_losses (void)
{
  write_edited ("notes-on-entities.map", NULL, NULL);

  g_autofree char *known = ww_test_cli_warnings ("list maps edited.map");

  ww_assert_contains (known, "journeys (2), regiments (3), motto (1)\n");
  g_assert_null (strstr (known, "release"));
  write_edited ("notes-on-entities.map", "1.154.0|", "1.170.2|");

  g_autofree char *newer = ww_test_cli_warnings ("list maps edited.map");

  ww_assert_contains (newer, "The file is from release 1.170.2");
  write_edited ("notes-on-entities.map", "{\"i\":0},{\"i\":1}]", "]\r\n[[1],[\"]\"],[3]]");

  g_autofree char *longer = ww_test_cli_warnings ("list maps edited.map");

  ww_assert_contains (longer, "map: record 53 (3), ");
  write_edited ("little-isle.map", NULL, NULL);

  g_autofree char *none = ww_test_cli_warnings ("list maps edited.map");

  g_assert_cmpstr (none, ==, "");
}

static void
test_drawn_by_hand (void)
{
  static const WwRoadKind kinds[] = { WW_ROAD_HIGHWAY, WW_ROAD_HIGHWAY, WW_ROAD_TRACK,
                                      WW_ROAD_SEA_LANE };
  g_autoptr (WwMap) map = ww_test_open (write_edited ("drawn-by-hand.map", NULL, NULL));
  const WwLocation *label = find (map, WW_TABLE_LOCATIONS, "Grey Sound");

  g_assert_cmpint (ww_table_count (map->roads), ==, G_N_ELEMENTS (kinds));
  for (int row = 0; row < ww_table_count (map->roads); row++)
    g_assert_cmpint (((const WwRoad *) ww_table_at (map->roads, row))->kind, ==, kinds[row]);
  g_assert_cmpfloat (ww_point_distance (ww_location_point (label), (WwPoint){ 100, 135 }), <, 2);
  g_assert_cmpfloat (label->entity.label.curve, >, 90);
  g_assert_cmpfloat (label->radius, ==, 3);
  g_assert_cmpstr (label->entity.description, ==, "Deep water.");
  /* The zone is in two pieces. */
  g_assert_cmpint (ww_table_count (map->shapes), ==, 2);
  g_assert_cmpstr (((const WwEntity *) find (map, WW_TABLE_SHAPES, "Ash & Smoke"))->description, ==,
                   "Still burning.");
  g_assert_false (ww_view_shows (map->view, WW_LAYER_SHAPES));
}

static void
test_grids (void)
{
  static const struct {
    const char *type;
    double size;
    WwPoint centre; /* of one of that program's cells */
  } cases[] = {
    { "pointyHex", 25, { 50, 57.8f } },
    { "flatHex", 25, { 50.6f, 37.5f } },
    { "square", 25, { 37.5f, 37.5f } },
    { "triangleHorizontal", 41.76, { 20.88f, 24.11f } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *attributes =
        g_strdup_printf ("type=\"%s\" scale=\"1\" dx=\"0\"", cases[i].type);
    g_autoptr (WwMap) map = ww_test_open (
        write_edited ("little-isle.map", "type=\"flatHex\" scale=\"0.5\" dx=\"3\"", attributes));
    g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
    WwGridCell cell;

    g_assert_cmpfloat (map->grid->size, ==, cases[i].size);
    g_assert_true (ww_grid_find (grid, cases[i].centre, &cell));
    g_assert_cmpfloat (ww_point_distance (cell.centre, cases[i].centre), <, 0.2);
  }
}

static int
expect (const WwJson *json, const char *key, int fallback)
{
  return ww_json_int (WW_AT (json, key), WW_OPTIONAL, 0, G_MAXINT, fallback);
}

static void
assert_states (const WwMap *map, const WwJson *states)
{
  for (int i = 0; i < ww_json_array (states, WW_REQUIRED, G_MAXINT); i++) {
    WwJson state = ww_json_element (states, i), capital = ww_json_member (&state, "capital");
    const WwArea *nation = ww_table_find (map->nations, expect (&state, "i", 0));
    const WwLocation *town = ww_table_find (map->locations, nation->capital);

    g_assert_cmpstr (nation->entity.name, ==, ww_json_text (WW_AT (&state, "name"), WW_REQUIRED));
    g_assert_cmpint (count_cells (map, WW_COLUMN_NATION, nation->entity.id), ==,
                     expect (&state, "cells", 0));
    g_assert_cmpstr (town->entity.name, ==, ww_json_text (WW_AT (&capital, "name"), WW_REQUIRED));
    g_assert_cmpint (ww_mesh_find_cell (WW_MESH (map), ww_location_point (town)), ==,
                     expect (&capital, "cell", 0));
  }
}

static void
assert_sample (const WwMap *map, const WwJson *expected)
{
  int kinds[WW_N_LOCATION_KINDS] = { 0 }, towns = 0, markers = 0;
  WwJson routes = ww_json_member (expected, "routes");

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    int kind = ((const WwLocation *) ww_table_at (map->locations, row))->kind;

    kinds[kind]++;
    towns += kind < WW_LOCATION_PLACE;
    markers += kind == WW_LOCATION_PLACE || kind == WW_LOCATION_DUNGEON;
  }
  g_assert_cmpstr (map->info->name, ==, ww_json_text (WW_AT (expected, "mapName"), WW_OPTIONAL));
  g_assert_cmpint (count_land (map), ==, expect (expected, "landCells", -1));
  g_assert_cmpint (ww_table_count (map->nations), ==, expect (expected, "stateCount", -1));
  g_assert_cmpint (ww_table_count (map->provinces), ==, expect (expected, "provinces", -1));
  g_assert_cmpint (ww_table_count (map->ethnics), ==, expect (expected, "cultures", -1));
  g_assert_cmpint (towns, ==, expect (expected, "burgs", -1));
  g_assert_cmpint (kinds[WW_LOCATION_CAPITAL], ==, expect (expected, "capitals", -1));
  g_assert_cmpint (markers, ==, expect (expected, "markers", MAX (markers, 1)));
  g_assert_cmpint (ww_table_count (map->religions), >, 0);
  g_assert_cmpint (ww_table_count (map->shapes), >, 0);
  g_assert_cmpint (ww_table_count (map->rivers), ==,
                   expect (expected, "rivers", MAX (ww_table_count (map->rivers), 1)));
  g_assert_cmpint (ww_table_count (map->roads), >, 0);
  if (ww_json_exists (&routes))
    g_assert_cmpint (ww_table_count (map->roads), ==,
                     expect (&routes, "roads", 0) + expect (&routes, "trails", 0) +
                         expect (&routes, "searoutes", 0));
  assert_states (map, WW_AT (expected, "states"));
}

/* A hill changes neither a name nor the land far from it. */
static void
assert_paintable (const WwMap *map)
{
  WwPoint at = WW_MESH (map)->sites[ww_test_find_inland (map)];
  g_autoptr (WwMap) painted = ww_test_paint (map, WW_LANDFORM_MOUNTAIN, 30, at, at),
                    reopened = ww_test_reopen (painted);
  int changed = 0;

  ww_assert_valid (painted);
  ww_assert_same_file (painted, reopened);
  WW_FOR_EACH_CELL (cell, map)
    changed += ww_point_distance (WW_MESH (map)->sites[cell], at) > 300 &&
               (WW_CELLS (map).river[cell] != WW_CELLS (painted).river[cell] ||
                WW_CELLS (map).landform[cell] != WW_CELLS (painted).landform[cell]);
  g_assert_cmpint (changed, <=, count_land (map) / 200);
  for (int row = 0; row < ww_table_count (map->rivers); row++)
    g_assert_cmpstr (ww_table_name (painted->rivers, ww_table_id_at (map->rivers, row)), ==,
                     ((const WwEntity *) ww_table_at (map->rivers, row))->name);
}

static void
test_samples (void)
{
  g_autofree char *path = ww_test_sample ("azgaar/expected.json");

  if (path == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = ww_input_read (path, NULL, NULL);
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);
  WwJson root = ww_json_file_get_root (file);
  g_autoptr (GPtrArray) names = ww_json_list_keys (&root);

  g_assert_cmpuint (names->len, >, 0);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *sample = g_build_filename (folder, names->pdata[i], NULL);
    g_autoptr (WwMap) map = ww_test_open (sample);

    g_test_message ("%s", sample);
    assert_sample (map, WW_AT (&root, names->pdata[i]));
    assert_paintable (map);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/azgaar/both-formats", test_both_formats);
  g_test_add_func ("/azgaar/containers", test_containers);
  g_test_add_func ("/azgaar/first-release", test_first_release);
  g_test_add_func ("/azgaar/faults", test_faults);
  g_test_add_func ("/azgaar/newest-layout", test_newest_layout);
  g_test_add_func ("/azgaar/losses", test_losses);
  g_test_add_func ("/azgaar/drawn-by-hand", test_drawn_by_hand);
  g_test_add_func ("/azgaar/grids", test_grids);
  g_test_add_func ("/azgaar/samples", test_samples);
  return ww_test_run ();
}
