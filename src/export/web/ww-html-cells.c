/* What the page knows of each cell, of the terrain and of the grid. */
#include <glib/gi18n.h>

#include "export/web/ww-html-private.h"
#include "formats/common/ww-record-json.h"
#include "model/ww-entity-class.h"
#include "render/layers/ww-grid-look.h"

#define SITE_STEPS 16000.f /* across the map's longer side */
#define CENTRE_STEPS 500.f /* across a cell of the grid */

/* Each is stored as its difference from the one before, with the sign in the lowest bit; and all
 * first bytes come first, then all second ones. That packs to less than half. */
static void
write_integers (const int *values, int count, WwJsonWriter *writer)
{
  g_autofree guint8 *planes = g_malloc (sizeof (guint32) * count);

  for (int i = 0; i < count; i++) {
    int step = values[i] - (i > 0 ? values[i - 1] : 0);
    guint32 folded = step < 0 ? 2 * (guint32) -step - 1 : 2 * (guint32) step;

    for (int plane = 0; plane < 4; plane++)
      planes[(gsize) plane * count + i] = (guint8) (folded >> 8 * plane);
  }
  ww_json_write_gzipped (writer, planes, sizeof (guint32) * count);
}

static void
write_positions (const WwPoint *points, int count, float step, WwJsonWriter *writer)
{
  g_autofree int *steps = g_new (int, count);

  ww_json_write_float (ww_json_write_key (writer, "step"), step);
  for (int axis = 0; axis < 2; axis++) {
    for (int i = 0; i < count; i++)
      steps[i] =
          (int) rintf (ww_clamp ((axis == 0 ? points[i].x : points[i].y) / step, -5e8f, 5e8f));
    write_integers (steps, count, ww_json_write_key (writer, axis == 0 ? "x" : "y"));
  }
}

/* A line of the tooltip. A cell's value is an index into names, or a count of steps; or WW_NONE. */
static void
begin_fact (const char *label, const int *values, int count, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "label"), label);
  write_integers (values, count, ww_json_write_key (writer, "values"));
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
    values[cell] = ww_table_index (table, ww_table_holds_areas (kind)
                                              ? ww_map_get_owner (map, kind, cell)
                                              : ((const int *) terrain->cells.all[column])[cell]);
  begin_fact (label, values, terrain->mesh->n_cells, writer);
  ww_json_begin_array (ww_json_write_key (writer, "names"), WW_JSON_INLINE);
  for (int row = 0; row < ww_table_count (table); row++)
    ww_json_write_text (writer, ((const WwEntity *) ww_table_at (table, row))->name);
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
    const char *label;
    WwQuantity quantity;
    float (*get) (const WwMap *map, int cell);
    double lowest, steps[2]; /* by WwUnits */
  } measures[] = {
    { N_ ("Elevation"), WW_QUANTITY_HEIGHT, height_of, -6000, { 10, 25 } },
    { N_ ("Temperature"), WW_QUANTITY_TEMPERATURE, temperature_of, -273, { 0.1, 0.2 } },
    { N_ ("Precipitation"), WW_QUANTITY_RAIN, rain_of, 0, { 10, 0.5 } },
    { N_ ("Population"), WW_QUANTITY_DENSITY, density_of, 0, { 0.1, 0.2 } },
  };
  WwUnits units = map->view->units;
  int count = ww_map_get_terrain (map)->mesh->n_cells;

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++) {
    WwQuantity quantity = measures[i].quantity;
    double step = measures[i].steps[units],
           lowest =
               step * floor (ww_units_convert (units, quantity, measures[i].lowest) / step + 1e-6);

    for (int cell = 0; cell < count; cell++)
      values[cell] = (int) ww_clamp (
          (float) rint ((ww_units_convert (units, quantity, measures[i].get (map, cell)) - lowest) /
                        step),
          WW_NONE, 1e9f);
    begin_fact (_ (measures[i].label), values, count, writer);
    ww_json_write_text (ww_json_write_key (writer, "unit"), ww_units_get_symbol (units, quantity));
    ww_json_write_double (ww_json_write_key (writer, "lowest"), lowest);
    ww_json_write_double (ww_json_write_key (writer, "step"), step);
    ww_json_end (writer);
  }
}

void
ww_html_write_cells (const WwMap *map, WwJsonWriter *writer)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *values = g_new (int, terrain->mesh->n_cells);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  write_positions (terrain->mesh->sites, terrain->mesh->n_cells,
                   ww_max (terrain->mesh->width, terrain->mesh->height) / SITE_STEPS, writer);
  ww_json_begin_array (ww_json_write_key (writer, "facts"), WW_JSON_INLINE);
  write_class_fact (terrain, WW_COLUMN_BIOME, _ ("Biome"), values, writer);
  write_class_fact (terrain, WW_COLUMN_LANDFORM, _ ("Landform"), values, writer);
  write_entity_fact (map, WW_COLUMN_BODY, _ ("Part Of"), values, writer);
  write_entity_fact (map, WW_COLUMN_TRACT, _ ("Part Of"), values, writer);
  WW_FOR_EACH_AREA_KIND (kind)
    write_entity_fact (map, ww_table_get_column (kind), _ (ww_entity_classes[kind].label), values,
                       writer);
  write_entity_fact (map, WW_COLUMN_RIVER, _ ("River"), values, writer);
  write_measures (map, values, writer);
  ww_json_end (writer);
  ww_json_end (writer);
}

typedef struct {
  const WwGrid *grid;
  GArray *centres, *faces;
  GString *labels;
  WwGridCell shapes[WW_MAX_FACES]; /* one cell of each face */
} Gathering;

static void
gather_cell (const WwGridCell *cell, gpointer data)
{
  Gathering *ctx = data;

  char label[WW_GRID_LABEL_SIZE];

  ww_grid_format_label (ctx->grid, cell, label);
  g_array_append_val (ctx->centres, cell->centre);
  g_array_append_val (ctx->faces, cell->face);
  g_string_append_printf (ctx->labels, "%s\n", label);
  if (ctx->shapes[cell->face].n_corners == 0)
    ctx->shapes[cell->face] = *cell;
}

void
ww_html_write_ink (WwInk ink, WwJsonWriter *writer)
{
  g_autofree char *text = g_strdup_printf ("#%06x%02x", ink.color, (int) (255 * ink.opacity));

  ww_json_write_text (writer, text);
}

void
ww_html_write_grid (const WwScene *scene, WwJsonWriter *writer)
{
  g_return_if_fail (scene != NULL);

  g_autoptr (GArray) centres = g_array_new (FALSE, FALSE, sizeof (WwPoint)),
                     faces = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) labels = g_string_new (NULL);
  Gathering ctx = { .grid = scene->grid, .centres = centres, .faces = faces, .labels = labels };
  WwGridLook look = ww_grid_get_look (scene);

  ww_grid_visit (scene->grid, scene->bounds, gather_cell, &ctx);
  ww_json_begin_object (writer, WW_JSON_INLINE);
  write_positions ((WwPoint *) centres->data, (int) centres->len,
                   (float) scene->map->grid->size / CENTRE_STEPS, writer);
  write_integers ((int *) faces->data, (int) faces->len, ww_json_write_key (writer, "faces"));
  ww_json_write_gzipped (ww_json_write_key (writer, "labels"), labels->str, labels->len);
  ww_json_begin_array (ww_json_write_key (writer, "shapes"), WW_JSON_INLINE);
  for (WwGridCell *shape = ctx.shapes; shape < ctx.shapes + WW_MAX_FACES; shape++) {
    for (int i = 0; i < shape->n_corners; i++)
      shape->corners[i] =
          (WwPoint){ shape->corners[i].x - shape->centre.x, shape->corners[i].y - shape->centre.y };
    ww_json_write_points (writer, shape->corners, shape->n_corners);
  }
  ww_json_end (writer);
  ww_json_begin_array (ww_json_write_key (writer, "largest"), WW_JSON_INLINE);
  for (int face = 0; face < WW_MAX_FACES; face++)
    ww_json_write_float (writer, look.largest_number[face]);
  ww_json_end (writer);
  ww_json_begin_array (ww_json_write_key (writer, "lifts"), WW_JSON_INLINE);
  for (int face = 0; face < WW_MAX_FACES; face++)
    ww_json_write_float (writer, look.number_lift[face]);
  ww_json_end (writer);
  ww_json_write_double (ww_json_write_key (writer, "size"), scene->map->grid->size);
  ww_html_write_ink (look.line.ink, ww_json_write_key (writer, "line"));
  ww_json_write_float (ww_json_write_key (writer, "lineWidth"), look.line.width);
  ww_html_write_ink (look.number, ww_json_write_key (writer, "number"));
  ww_html_write_ink (look.halo, ww_json_write_key (writer, "halo"));
  ww_json_write_float (ww_json_write_key (writer, "numberSize"), look.number_size);
  ww_json_write_bool (ww_json_write_key (writer, "fixedSize"), look.fixed_size);
  ww_record_write (scene->map->grid, ww_json_write_key (writer, "settings"), WW_JSON_INLINE);
  ww_json_end (writer);
}
