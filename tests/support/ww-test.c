#include "ww-test.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <locale.h>
#include <sys/wait.h>

#include "analyse/ww-check.h"
#include "base/ww-init.h"
#include "formats/json/ww-input.h"
#include "formats/ww-open.h"
#include "formats/wwmap/ww-wwmap.h"
#include "generate/ww-generate.h"
#include "geometry/ww-search.h"
#include "model/ww-entity-class.h"
#include "ww-fuzz.h"

static char *scratch;

void
ww_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  ww_init ();
  if (g_getenv ("WW_TEST_COMMA") != NULL)
    g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  scratch = g_dir_make_tmp ("worldwright-test-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_assert_no_errno (g_chdir (scratch));
  g_setenv ("PWD", scratch, TRUE);
  g_setenv ("XDG_DATA_HOME", scratch, TRUE);
  g_setenv ("XDG_CONFIG_HOME", scratch, TRUE);
  g_setenv ("XDG_CACHE_HOME", scratch, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", scratch, TRUE);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

int
ww_test_run (void)
{
  int status = g_test_run ();

  remove_tree (scratch);
  return status;
}

WwSettings *
ww_test_settings (const char *seed, WwPreset preset, int cells)
{
  WwSettings *settings = ww_record_new (&ww_settings_schema);

  ww_set_text (&settings->seed, seed);
  settings->preset = preset;
  settings->cells = cells;
  return settings;
}

WwMap *
ww_test_world (const char *seed, WwPreset preset, int cells)
{
  g_autoptr (WwSettings) settings = ww_test_settings (seed, preset, cells);

  return ww_generate (settings, NULL, NULL);
}

WwMap *
ww_test_ocean (int cells)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("ocean", WW_PRESET_BALANCED, cells);

  return ww_generate_ocean (settings, NULL, NULL);
}

static int
with_gaps (int id)
{
  return id != WW_NONE ? 3 * id : WW_NONE;
}

static void
write_snapshot_cell (const WwMap *map, int cell, WwJsonWriter *writer)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  gboolean land = ww_terrain_is_land (terrain, cell);
  int below = cells->downstream[cell];

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_int (ww_json_write_key (writer, "id"), cell);
  ww_json_begin_array (ww_json_write_key (writer, "site"), WW_JSON_INLINE);
  ww_json_write_float (writer, terrain->mesh->sites[cell].x);
  ww_json_write_float (writer, terrain->mesh->sites[cell].y);
  ww_json_end (writer);
  /* Bumps that make rivers run uphill, land that lies below the sea, and water above it. */
  ww_json_write_float (ww_json_write_key (writer, "elevation"),
                       ww_saturate (cells->elevation[cell] + (cell % 7 == 0    ? 0.03f
                                                              : cell % 11 == 0 ? -0.02f
                                                                               : 0)));
  ww_json_write_bool (ww_json_write_key (writer, "isWater"), !land);
  ww_json_write_bool (ww_json_write_key (writer, "isLake"), ww_terrain_is_lake (terrain, cell));
  ww_json_write_text (ww_json_write_key (writer, "landform"),
                      ww_choices_id (&ww_landform_choices, cells->landform[cell]));
  ww_json_write_text (ww_json_write_key (writer, "biome"),
                      ww_choices_id (&ww_biome_choices, cells->biome[cell]));
  ww_json_write_text (ww_json_write_key (writer, "zoneType"),
                      land ? "land" : "international-waters");
  ww_json_write_float (ww_json_write_key (writer, "temperature"),
                       ww_saturate ((cells->temperature[cell] + 12) / 44));
  ww_json_write_float (ww_json_write_key (writer, "precipitation"),
                       ww_saturate (cells->precipitation[cell] / 3000));
  ww_json_write_float (ww_json_write_key (writer, "rainShadow"), cells->rain_shadow[cell]);
  ww_json_write_float (ww_json_write_key (writer, "flow"), cells->flow[cell] / 3);
  ww_json_write_id (ww_json_write_key (writer, "downstreamId"),
                    land && below != WW_NONE && ww_terrain_is_land (terrain, below) ? below
                                                                                    : WW_NONE);
  ww_json_write_id (ww_json_write_key (writer, "riverId"), with_gaps (cells->river[cell]));
  ww_json_write_int (ww_json_write_key (writer, "population"), cells->population[cell]);
  ww_json_write_int (ww_json_write_key (writer, "economy"), cells->economy[cell]);
  ww_json_write_id (ww_json_write_key (writer, "nationId"), with_gaps (cells->nation[cell]));
  ww_json_write_id (ww_json_write_key (writer, "provinceId"),
                    cell % 53 != 0 ? with_gaps (cells->province[cell]) : WW_NONE);
  ww_json_write_id (ww_json_write_key (writer, "ethnicId"), with_gaps (cells->ethnic[cell]));
  ww_json_end (writer);
}

char *
ww_test_snapshot_text (void)
{
  static const WwTableKind listed[] = { WW_TABLE_NATIONS, WW_TABLE_ETHNICS, WW_TABLE_RIVERS };
  g_autoptr (WwMap) map = ww_test_world ("snapshot", WW_PRESET_CONTINENTAL, 4000);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "schemaVersion"), 1);
  ww_json_begin_object (ww_json_write_key (writer, "mesh"), WW_JSON_LINES);
  ww_json_write_double (ww_json_write_key (writer, "width"), map->info->width);
  ww_json_write_double (ww_json_write_key (writer, "height"), map->info->height);
  ww_json_begin_array (ww_json_write_key (writer, "cells"), WW_JSON_LINES);
  WW_FOR_EACH_CELL (cell, map)
    write_snapshot_cell (map, cell, writer);
  ww_json_end (writer);

  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++) {
    ww_json_begin_array (ww_json_write_key (writer, ww_entity_classes[listed[i]].choice.id),
                         WW_JSON_LINES);
    for (int row = ww_table_count (map->tables[listed[i]]) - 1; row >= 0; row--) {
      const WwEntity *entity = ww_table_at (map->tables[listed[i]], row);

      ww_json_begin_object (writer, WW_JSON_INLINE);
      ww_json_write_id (ww_json_write_key (writer, "id"), with_gaps (entity->id));
      ww_json_write_text (ww_json_write_key (writer, "name"), entity->name);
      if (listed[i] == WW_TABLE_NATIONS)
        ww_json_write_id (
            ww_json_write_key (writer, "capitalCellId"),
            ww_mesh_find_cell (WW_MESH (map),
                               ww_location_point (ww_table_find (
                                   map->locations, ((const WwArea *) entity)->capital))));
      ww_json_end (writer);
    }
    ww_json_end (writer);
  }
  ww_json_end (writer);
  ww_json_end (writer);
  return g_strdup (writer->text->str);
}

char *
ww_test_sample (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "..", "shared", "samples", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip_printf ("There is no sample at %s", path);
  return NULL;
}

GBytes *
ww_test_corpus (const char *reader, const char *name)
{
  GBytes *bytes = ww_input_read (
      g_test_get_filename (G_TEST_DIST, "fuzz", "corpus", reader, name, NULL), NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static WwMap *
first_map (WwSnapshot *opened, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = opened;

  g_assert_no_error (*error);
  return ww_map_ref (ww_snapshot_at (snapshot, 0));
}

WwMap *
ww_test_parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GError *error = NULL;

  return first_map (ww_open_bytes (bytes, NULL, NULL, &error), &error);
}

WwMap *
ww_test_open (const char *path)
{
  GError *error = NULL;

  return first_map (ww_open (path, NULL, NULL, &error), &error);
}

GBytes *
ww_test_save (const WwMap *map)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  return ww_wwmap_write (snapshot, TRUE, NULL);
}

WwMap *
ww_test_reopen (const WwMap *map)
{
  g_autoptr (GBytes) bytes = ww_test_save (map);
  GError *error = NULL;

  return first_map (ww_open_bytes (bytes, NULL, NULL, &error), &error);
}

void
ww_test_write (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
ww_test_read (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

WwMap *
ww_test_lasso (const WwMap *map, WwBrush brush, int value, WwRect rect)
{
  WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };

  return ww_stroke_apply (&(WwStroke){ .brush = brush,
                                       .value = value,
                                       .follow = TRUE,
                                       .natural = TRUE,
                                       .points = corners,
                                       .n_points = 4,
                                       .shape = WW_STROKE_POLYGON },
                          map);
}

WwMap *
ww_test_island (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (40000);

  return ww_test_lasso (ocean, WW_BRUSH_LAND, 0, (WwRect){ 300, 200, 1300, 800 });
}

int
ww_test_cell (const WwMap *map, float x, float y)
{
  return ww_mesh_find_cell (WW_MESH (map), (WwPoint){ x, y });
}

int
ww_test_count (const WwMap *map, WwColumn column, double value)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, map)
    count += ww_column_get (column, WW_CELLS (map).all[column], cell) == value;
  return count;
}

WwMap *
ww_test_paint (const WwMap *map, WwLandform landform, float radius, WwPoint from, WwPoint to)
{
  WwMap *painted = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_LANDFORM,
                                                 .value = landform,
                                                 .radius = radius,
                                                 .follow = TRUE,
                                                 .points = (WwPoint[]){ from, to },
                                                 .n_points = 2 },
                                    map);

  ww_assert_valid (painted);
  return painted;
}

int
ww_test_find_inland (const WwMap *map)
{
  g_autoptr (WwSearch) search = ww_search_new (WW_MESH (map));
  int best = 0;

  WW_FOR_EACH_CELL (cell, map)
    if (!ww_terrain_is_land (ww_map_get_terrain (map), cell) || WW_MESH (map)->on_frame[cell])
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, WW_IMPASSABLE, NULL, NULL);
  WW_FOR_EACH_CELL (cell, map)
    if (search->cost[cell] > search->cost[best])
      best = cell;
  return best;
}

gboolean
ww_test_runs_uphill (const WwMap *map, int cell)
{
  const WwCells *cells = &WW_CELLS (map);

  return !ww_landform_is_water (cells->landform[cell]) && cells->downstream[cell] != WW_NONE &&
         cells->elevation[cells->downstream[cell]] > cells->elevation[cell];
}

void
ww_assert_valid (const WwMap *map)
{
  GError *error = NULL;

  ww_map_validate (map, &error);
  g_assert_no_error (error);
}

void
ww_assert_same_file (const WwMap *a, const WwMap *b)
{
  g_autoptr (GBytes) left = ww_test_save (a), right = ww_test_save (b);

  if (g_bytes_equal (left, right))
    return;
  ww_test_write_bytes ("left.wwmap", left);
  ww_test_write_bytes ("right.wwmap", right);
  g_error ("The maps differ:\n%.2000s", ww_test_diff ("left.wwmap", "right.wwmap"));
}

void
ww_assert_same_column (const WwMap *a, const WwMap *b, WwColumn column)
{
  g_autoptr (GArray) cells = ww_column_compare (column, WW_CELLS (a).all[column],
                                                WW_CELLS (b).all[column], WW_MESH (a)->n_cells);

  if (cells->len > 0)
    g_error ("%u cells differ in %s, the first %d", cells->len, ww_columns[column].key,
             g_array_index (cells, int, 0));
}

void
ww_assert_sound_rivers (const WwMap *map)
{
  const WwCells *cells = &WW_CELLS (map);

  WW_FOR_EACH_CELL (cell, map) {
    int below = cells->downstream[cell];

    if (cells->river[cell] == WW_NONE)
      continue;
    g_assert_false (ww_test_runs_uphill (map, cell));
    if (below == WW_NONE)
      g_assert_true (WW_MESH (map)->on_frame[cell]);
    else
      g_assert_true (
          ww_mesh_are_neighbors (WW_MESH (map), cell, below) &&
          (ww_landform_is_water (cells->landform[below]) || cells->river[below] != WW_NONE));
  }
}

void
ww_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("Expected \"%s\" in \"%.2000s\"", part, text != NULL ? text : "(null)");
}

static char *
read_fixture (const char *name, const char *from, const char *to)
{
  g_autofree char *original =
      ww_test_read (g_test_get_filename (G_TEST_DIST, "formats", name, NULL));
  GString *text = g_string_new (original);

  if (from != NULL)
    g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  return g_string_free (text, FALSE);
}

char *
ww_test_five_cells (const char *from, const char *to)
{
  return read_fixture ("five-cells.json", from, to);
}

char *
ww_test_lantern_coast (const char *from, const char *to)
{
  return read_fixture ("lantern-coast.json", from, to);
}

char *
ww_test_two_chunks (const char *from, const char *to)
{
  return read_fixture ("two-chunks.json", from, to);
}

void
ww_test_write_two_chunks (const char *from, const char *to)
{
  g_autofree char *text = ww_test_two_chunks (from, to);

  ww_test_write ("two-chunks.json", text);
}

WwSnapshot *
ww_test_tile_world (const char *from, const char *to)
{
  ww_test_write_two_chunks (from, to);
  return ww_test_open_all ("two-chunks.json");
}

const char *
ww_test_write_dungeon (void)
{
  g_autoptr (GBytes) bytes = ww_test_corpus ("watabou-dungeon", "salt-vault.json");

  ww_test_write_bytes ("salt-vault.json", bytes);
  return "salt-vault.json";
}

int
ww_test_count_shapes (const WwMap *map, WwShapeKind kind)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (map->shapes); row++)
    count += ((const WwShape *) ww_table_at (map->shapes, row))->kind == (int) kind;
  return count;
}

int
ww_test_find (const WwMap *map, WwTableKind kind, const char *name)
{
  for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
    if (g_strcmp0 (((const WwEntity *) ww_table_at (map->tables[kind], row))->name, name) == 0)
      return ww_table_id_at (map->tables[kind], row);
  g_error ("Nothing is called %s", name);
}

WwSnapshot *
ww_test_open_all (const char *path)
{
  g_autoptr (GError) error = NULL;
  WwSnapshot *snapshot = ww_open (path, NULL, NULL, &error);

  g_assert_no_error (error);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    ww_assert_valid (ww_snapshot_at (snapshot, i));
  return snapshot;
}

char *
ww_test_command (int status, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments), *out = NULL, *err = NULL;
  g_autoptr (GError) error = NULL;
  int ended = 0;

  va_end (arguments);
  g_spawn_command_line_sync (line, &out, &err, &ended, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (ended) || WEXITSTATUS (ended) != status)
    g_error ("\"%s\" did not end with %d: %s%.2000s", line, status, err, out);
  return status == 0 ? g_steal_pointer (&out) : g_steal_pointer (&err);
}

WwSnapshot *
ww_test_realm_world (const char *from, const char *to)
{
  g_autofree char *text = ww_test_lantern_coast (from, to);

  ww_test_write ("world.txt", text);
  return ww_test_open_all ("world.txt");
}

int
ww_test_count_all (const WwSnapshot *snapshot, WwTableKind kind)
{
  int count = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    count += ww_table_count (ww_snapshot_at (snapshot, i)->tables[kind]);
  return count;
}

gboolean
ww_test_holds (const char *path, const char *part)
{
  g_autofree char *text = ww_test_read (path);

  return strstr (text, part) != NULL;
}

void
ww_test_replace (const char *path, const char *from, const char *to)
{
  g_autofree char *old = ww_test_read (path);
  g_autoptr (GString) text = g_string_new (old);

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  ww_test_write (path, text->str);
}

char *
ww_test_diff (const char *old, const char *new)
{
  return ww_test_command (0, "sh -c \"diff -r '%s' '%s' | grep '^[<>O]'; true\"", old, new);
}

int
ww_count_parts (const char *text, const char *part)
{
  int count = 0;

  for (const char *at = text; (at = strstr (at, part)) != NULL; at++)
    count++;
  return count;
}

void
ww_test_write_yard (void)
{
  g_autoptr (GBytes) files = ww_test_corpus ("tiled", "yard");

  ww_fuzz_unpack_tiled (files);
}

void
ww_test_save_in_tiled (const char *from, const char *to)
{
  g_free (ww_test_command (0, "env QT_QPA_PLATFORM=offscreen tiled --export-map %s '%s' '%s'",
                           g_str_has_suffix (to, ".tmx") ? "tmx" : "json", from, to));
}

char *
ww_test_spawn (const char *command_line)
{
  return ww_test_command (0, "%s", command_line);
}

char *
ww_test_cli (const char *arguments, int status)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "worldwright-cli", NULL));

  return ww_test_command (status, "%s %s", program, arguments);
}

char *
ww_test_cli_warnings (const char *arguments)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "worldwright-cli", NULL));
  g_autofree char *line = g_strconcat (program, " ", arguments, NULL), *out = NULL, *err = NULL;
  int ended = 0;

  g_assert_true (g_spawn_command_line_sync (line, &out, &err, &ended, NULL));
  if (!g_spawn_check_wait_status (ended, NULL))
    g_error ("\"%s\" failed: %s", line, err);
  return g_steal_pointer (&err);
}

char *
ww_test_find_backup (const char *warnings)
{
  ww_assert_contains (warnings, "kept in “");

  const char *start = strstr (warnings, "kept in “") + strlen ("kept in “");

  return g_strndup (start, strstr (start, "”") - start);
}

char *
ww_test_read_plainly (const char *path)
{
  g_autofree char *text = ww_test_read (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root =
      json_from_string (g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text, &error);

  g_assert_no_error (error);
  return json_to_string (root, FALSE);
}

void
ww_assert_same_json (const char *path, const char *other)
{
  g_autofree char *ours = ww_test_read_plainly (path), *theirs = ww_test_read_plainly (other);

  g_assert_cmpstr (ours, ==, theirs);
}

void
ww_test_write_bytes (const char *path, GBytes *bytes)
{
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

GArray *
ww_test_check (const WwMap *map)
{
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (map);

  return ww_check_all (alone);
}

int
ww_test_count_brushes (void)
{
  int count = WW_BRUSH_TERRAIN;

  WW_FOR_EACH_AREA_KIND (kind)
    count++;
  return count;
}

void
ww_test_pick_brush (WwStroke *stroke, int index)
{
  int next = WW_BRUSH_TERRAIN;

  stroke->brush = index < next ? (WwBrush) index : WW_BRUSH_AREA;
  WW_FOR_EACH_AREA_KIND (kind)
    if (next++ == index)
      stroke->table = kind;
}
