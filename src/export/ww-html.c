/* The page is resources/page/. The data written here has the types that page.js declares. */
#include "export/ww-html.h"

#include <glib/gi18n.h>

#include "analyse/ww-probe.h"
#include "export/ww-picture.h"
#include "formats/ww-column-json.h"
#include "ww-page-resources.h"

#define POSITION_STEPS 32767.f /* across the map's longer side */

static const WwColumnInfo integers = { .storage = WW_STORAGE_INT };

static void
write_positions (const WwMap *map, const WwPoint *points, int count, WwJsonWriter *writer)
{
  g_autofree int *steps = g_new (int, count);
  float step = (float) MAX (map->info->width, map->info->height) / POSITION_STEPS;

  /* Centres of grid cells may lie off the map, so a step is a signed number. */
  ww_json_write_float (ww_json_write_key (writer, "step"), 2 * step);
  for (int axis = 0; axis < 2; axis++) {
    for (int i = 0; i < count; i++)
      steps[i] = (int) rintf (ww_clamp ((axis == 0 ? points[i].x : points[i].y) / (2 * step),
                                        -POSITION_STEPS, POSITION_STEPS));
    ww_column_write (&integers, steps, count, TRUE,
                     ww_json_write_key (writer, axis == 0 ? "x" : "y"));
  }
}

/* A line of the tooltip. A cell's value is an index into names, or a count of steps; or WW_NONE. */
static void
begin_fact (const char *label, const int *values, int count, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "label"), label);
  ww_column_write (&integers, values, count, TRUE, ww_json_write_key (writer, "values"));
}

static void
write_class_fact (const WwTerrain *terrain, WwColumn column, const char *label, int *values,
                  WwJsonWriter *writer)
{
  const WwChoices *choices = ww_columns[column].choices;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    values[cell] = ((const guint8 *) terrain->cells.all[column])[cell];
  begin_fact (label, values, terrain->mesh->n_cells, writer);
  ww_json_begin_array (ww_json_write_key (writer, "names"), WW_JSON_INLINE);
  for (int i = 0; i < choices->count; i++)
    ww_json_write_text (writer, ww_choices_label (choices, i));
  ww_json_end (writer);
  ww_json_end (writer);
}

static void
write_entity_fact (const WwMap *map, WwColumn column, const char *label, int *values,
                   WwJsonWriter *writer)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTableKind kind = ww_column_get_table (column);
  const WwTable *table = map->tables[kind];

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    values[cell] = ww_table_index (table, kind <= WW_TABLE_ETHNICS
                                              ? ww_map_get_owner (map, kind, cell)
                                              : ((const int *) terrain->cells.all[column])[cell]);
  begin_fact (label, values, terrain->mesh->n_cells, writer);
  ww_json_begin_array (ww_json_write_key (writer, "names"), WW_JSON_INLINE);
  for (int row = 0; row < ww_table_count (table); row++) {
    g_autofree char *name = ww_map_describe_entity (map, kind, ww_table_id_at (table, row));

    ww_json_write_text (writer, kind == WW_TABLE_FEATURES
                                    ? ww_table_name (table, ww_table_id_at (table, row))
                                    : name);
  }
  ww_json_end (writer);
  ww_json_end (writer);
}

static float
height_of (const WwMap *map, int cell)
{
  return ww_elevation_to_metres (map->ground.terrain->cells.elevation[cell],
                                 (float) map->thresholds->sea_level);
}

static float
temperature_of (const WwMap *map, int cell)
{
  return map->ground.terrain->cells.temperature[cell];
}

static float
rain_of (const WwMap *map, int cell)
{
  return map->ground.terrain->cells.precipitation[cell];
}

static float
density_of (const WwMap *map, int cell)
{
  return ww_terrain_is_land (map->ground.terrain, cell)
             ? ww_map_get_density (map, WW_COLUMN_POPULATION, cell)
             : NAN;
}

static void
write_measures (const WwMap *map, int *values, WwJsonWriter *writer)
{
  static const struct {
    const char *label, *unit;
    float (*get) (const WwMap *map, int cell);
    double lowest, step;
  } measures[] = {
    { N_ ("Elevation"), N_ ("m"), height_of, -6000, 1 },
    { N_ ("Temperature"), N_ ("°C"), temperature_of, -273, 0.1 },
    { N_ ("Precipitation"), N_ ("mm a year"), rain_of, 0, 10 },
    { N_ ("Population"), N_ ("people per km²"), density_of, 0, 0.1 },
  };
  int count = ww_map_get_terrain (map)->mesh->n_cells;

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++) {
    for (int cell = 0; cell < count; cell++)
      values[cell] = (int) ww_clamp (
          (float) rint ((measures[i].get (map, cell) - measures[i].lowest) / measures[i].step),
          WW_NONE, 1e9f);
    begin_fact (_ (measures[i].label), values, count, writer);
    ww_json_write_text (ww_json_write_key (writer, "unit"), _ (measures[i].unit));
    ww_json_write_double (ww_json_write_key (writer, "lowest"), measures[i].lowest);
    ww_json_write_double (ww_json_write_key (writer, "step"), measures[i].step);
    ww_json_end (writer);
  }
}

static void
write_cells (const WwMap *map, WwJsonWriter *writer)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *values = g_new (int, terrain->mesh->n_cells);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  write_positions (map, terrain->mesh->sites, terrain->mesh->n_cells, writer);
  ww_json_begin_array (ww_json_write_key (writer, "facts"), WW_JSON_INLINE);
  write_class_fact (terrain, WW_COLUMN_BIOME, _ ("Biome"), values, writer);
  write_class_fact (terrain, WW_COLUMN_LANDFORM, _ ("Landform"), values, writer);
  write_entity_fact (map, WW_COLUMN_BODY, _ ("Part Of"), values, writer);
  write_entity_fact (map, WW_COLUMN_NATION, _ ("Nation"), values, writer);
  write_entity_fact (map, WW_COLUMN_PROVINCE, _ ("Province"), values, writer);
  write_entity_fact (map, WW_COLUMN_ETHNIC, _ ("Ethnic Group"), values, writer);
  write_entity_fact (map, WW_COLUMN_RIVER, _ ("River"), values, writer);
  write_measures (map, values, writer);
  ww_json_end (writer);
  ww_json_end (writer);
}

static void
collect_centre (const WwGridCell *cell, gpointer centres)
{
  if (cell->number != 0)
    g_array_append_val (centres, cell->centre);
}

static void
write_grid (const WwMap *map, const WwGrid *grid, WwJsonWriter *writer)
{
  g_autoptr (GArray) centres = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  char first[WW_GRID_LABEL_SIZE];

  ww_grid_visit (grid, ww_map_get_bounds (map), collect_centre, centres);
  ww_grid_format_label (grid, 1, first);
  ww_json_begin_object (writer, WW_JSON_INLINE);
  write_positions (map, (WwPoint *) centres->data, (int) centres->len, writer);
  ww_json_write_int (ww_json_write_key (writer, "digits"), (int) strlen (first));
  ww_json_end (writer);
}

static void
write_locations (const WwMap *map, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_LOCATIONS) && row < ww_table_count (map->locations);
       row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_LOCATIONS, location->entity.id);

    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_text (ww_json_write_key (writer, "name"), name);
    ww_json_write_text (ww_json_write_key (writer, "kind"),
                        ww_entity_get_kind (WW_TABLE_LOCATIONS, location));
    ww_json_write_text (ww_json_write_key (writer, "description"), location->description);
    ww_json_write_double (ww_json_write_key (writer, "x"), location->x);
    ww_json_write_double (ww_json_write_key (writer, "y"), location->y);
    ww_json_write_double (ww_json_write_key (writer, "radius"), location->radius);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static const char *
title_of (const WwMap *map)
{
  return map->info->name != NULL ? map->info->name : _ ("Map");
}

static gboolean
write_map (const WwMap *map, const WwViewport *viewport, WwJsonWriter *writer, WwJob *job,
           GError **error)
{
  g_autoptr (GBytes) picture = ww_jpeg_encode (map, viewport, job, error);
  g_autoptr (WwGrid) grid =
      ww_view_shows (map->view, WW_LAYER_GRID) ? ww_map_create_grid (map, NULL) : NULL;

  if (picture == NULL)
    return FALSE;
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "name"), title_of (map));
  ww_json_write_double (ww_json_write_key (writer, "width"), map->info->width);
  ww_json_write_double (ww_json_write_key (writer, "height"), map->info->height);
  ww_json_write_base64 (ww_json_write_key (writer, "picture"), g_bytes_get_data (picture, NULL),
                        g_bytes_get_size (picture));
  write_locations (map, ww_json_write_key (writer, "locations"));
  if (ww_map_get_terrain (map) != NULL)
    write_cells (map, ww_json_write_key (writer, "cells"));
  if (grid != NULL)
    write_grid (map, grid, ww_json_write_key (writer, "grid"));
  ww_json_end (writer);
  return TRUE;
}

static GBytes *
load_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/page/", name, NULL);

  return g_resource_lookup_data (ww_page_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static char *
expand (const char *name, const WwSnapshot *snapshot, const GString *data)
{
  const struct {
    const char *name, *text;
  } words[] = {
    { "title", title_of (ww_snapshot_at (snapshot, 0)) },
    { "language", C_ ("the language tag of this translation", "en") },
    { "zoom-in", _ ("Zoom In") },
    { "zoom-out", _ ("Zoom Out") },
    { "fit", _ ("Fit to Window") },
    { "map", _ ("Map") },
    { "grid", _ ("Grid") },
    { "description", _ ("Description") },
  };

  if (g_str_equal (name, "data"))
    return g_strdup (data->str);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (name, words[i].name))
      return g_markup_escape_text (words[i].text, -1);

  g_autoptr (GBytes) file = load_resource (name);

  return g_strdup (g_bytes_get_data (file, NULL));
}

gboolean
ww_html_write (const WwSnapshot *snapshot, const WwViewport *viewports, WwOutput *output,
               WwJob *job, GError **error)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (GBytes) template = load_resource ("page.html");
  /* Every second piece is a name. What is put in for one is not searched for more. */
  g_auto (GStrv) pieces = g_strsplit (g_bytes_get_data (template, NULL), "@@", -1);

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (!write_map (ww_snapshot_at (snapshot, i), &viewports[i], writer, job, error))
      return FALSE;
  ww_json_end (writer);

  for (int i = 0; pieces[i] != NULL; i++) {
    g_autofree char *text =
        i % 2 ? expand (pieces[i], snapshot, writer->text) : g_strdup (pieces[i]);

    ww_output_write (output, text, strlen (text));
  }
  return TRUE;
}
