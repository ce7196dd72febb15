/* States, provinces, cultures, religions and zones. */
#include <glib/gi18n.h>

#include "base/ww-image.h"
#include "formats/azgaar/ww-azgaar-people.h"
#include "generate/names/ww-learning.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-borders.h"
#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"
#include "model/ww-shape.h"

/* How far colours are mixed with white, out of 256. Azgaar's program draws its fills more thinly
 * than we do. */
#define PALING 80
#define MOST_ZONES 300 /* Each takes a pass over all the cells. */

static const struct {
  const char *key, *note;
  WwTableKind table;
  WwAzgaarValue value;
} areas[] = {
  { "states", "stateLabel", WW_TABLE_NATIONS, WW_AZGAAR_STATE },
  { "provinces", "provinceLabel", WW_TABLE_PROVINCES, WW_AZGAAR_PROVINCE },
  { "cultures", "culture", WW_TABLE_ETHNICS, WW_AZGAAR_CULTURE },
  { "religions", "religion", WW_TABLE_RELIGIONS, WW_AZGAAR_RELIGION },
};

static const WwChoice faiths[] = {
  [WW_RELIGION_FOLK] = { "Folk", NULL },
  [WW_RELIGION_ORGANIZED] = { "Organized", NULL },
  [WW_RELIGION_CULT] = { "Cult", NULL },
  [WW_RELIGION_HERESY] = { "Heresy", NULL },
};

static int
read_reference (const WwJson *json, const WwTable *table)
{
  int id = ww_json_int (json, WW_OPTIONAL, 0, WW_MAX_ID, 0);

  return ww_table_find (table, id) != NULL ? id : WW_NONE;
}

static void
read_creed (WwArea *religion, const WwJson *json)
{
  const char *deity = ww_azgaar_get_text (json, "deity");
  g_autofree char *line =
      deity != NULL && *deity != '\0' ? g_strdup_printf (_ ("Deity: %s"), deity) : NULL;

  religion->faith = ww_json_choice (WW_AT (json, "type"), WW_OPTIONAL,
                                    &(WwChoices) WW_CHOICES (faiths), WW_RELIGION_ORGANIZED);
  ww_add_paragraph (&religion->entity.description, ww_azgaar_get_text (json, "form"));
  ww_add_paragraph (&religion->entity.description, line);
}

static void
read_area (const WwPeopling *ctx, int row, const WwJson *json, int id)
{
  WwTable *table = ww_map_edit_table (ctx->map, areas[row].table);
  WwArea *area = ww_record_new (table->schema);
  const char *full_name = ww_azgaar_get_text (json, "fullName"),
             *color = ww_azgaar_get_text (json, "color");

  area->entity.id = id;
  ww_set_text (&area->entity.name, ww_json_text (WW_AT (json, "name"), WW_EXPECTED));
  if (g_strcmp0 (full_name, area->entity.name) != 0)
    ww_add_paragraph (&area->entity.description, full_name);
  if (areas[row].table == WW_TABLE_RELIGIONS)
    read_creed (area, json);
  ww_peopling_take_note (ctx, &area->entity, json, areas[row].note, id);
  if (color != NULL && ww_text_parse_color (color, &area->color))
    area->color = ww_pixel_mix (area->color, 0xffffff, PALING);
  else
    area->color = ww_tint_square (id, 0, 0);
  if (areas[row].table == WW_TABLE_NATIONS)
    area->capital = read_reference (WW_AT (json, "capital"), ctx->map->locations);
  else if (areas[row].table == WW_TABLE_PROVINCES)
    area->nation = read_reference (WW_AT (json, "state"), ctx->map->nations);
  ww_table_put (table, area);
}

static void
read_areas (const WwPeopling *ctx, int row)
{
  WwJson list = ww_json_member (&ctx->source->lists, areas[row].key);
  int count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_ENTITIES);
  int *owners = ww_map_edit_column (ctx->map, ww_table_get_column (areas[row].table));

  for (int id = 1; id < count; id++) {
    WwJson entry = ww_azgaar_entry (&list, id);

    if (ww_json_exists (&entry))
      read_area (ctx, row, &entry, id);
  }
  for (int cell = 0; cell < (int) ctx->source->pack->len; cell++) {
    int id = ww_azgaar_get (ctx->source, cell, areas[row].value);

    if (ww_terrain_is_land (ww_map_get_terrain (ctx->map), cell) &&
        (id >= count ? id > 0 : ww_table_find (ctx->map->tables[areas[row].table], id) != NULL))
      owners[cell] = id;
  }
}

static void
read_name_base (const WwPeopling *ctx, const WwJson *culture, int id)
{
  int base = ww_json_int (WW_AT (culture, "base"), WW_OPTIONAL, 0, G_MAXINT, WW_NONE);

  if (base != WW_NONE && ww_table_find (ctx->map->ethnics, id) != NULL)
    ww_teach_names (ctx->map, id,
                    ww_azgaar_get_text (WW_NTH (&ctx->source->name_bases, base), "b"));
}

/* A save does not have the names of a stock base, but the burgs were named from them. */
void
ww_azgaar_read_areas (const WwPeopling *ctx)
{
  for (gsize row = 0; row < G_N_ELEMENTS (areas); row++)
    read_areas (ctx, (int) row);
  ww_peopling_read_list (ctx, "cultures", 1, read_name_base);
  ww_learn_languages (ctx->map, ctx->map);
}

/* A figure for each piece of the zone, and for each hole in one. */
static WwPath *
outline_zone (const WwPeopling *ctx, const WwJson *cells)
{
  const WwMesh *mesh = ww_map_get_terrain (ctx->map)->mesh;
  g_autofree int *labels = ww_mesh_new_labels (mesh);
  int count = ww_json_array (cells, WW_EXPECTED, G_MAXINT);
  WwPath *path = ww_path_new ();

  for (int i = 0; i < count; i++) {
    int cell =
        ww_json_int (WW_NTH (cells, i), WW_EXPECTED, 0, (int) ctx->source->pack->len - 1, WW_NONE);

    if (cell != WW_NONE)
      labels[cell] = WW_INSIDE;
  }

  g_autoptr (WwOutlines) outlines = ww_trace_cells (mesh, labels);

  ww_outlines_add_area (outlines, WW_INSIDE,
                        &(WwVisibleArea){ ww_map_get_bounds (ctx->map), mesh->spacing / 12 }, path);
  return path;
}

static float
measure_figure (const WwPath *path, int figure)
{
  int count;
  const WwPoint *points = ww_path_get_figure (path, figure, &count);

  return (float) ww_polygon_area (points, count);
}

static void
add_piece (const WwPeopling *ctx, const WwShape *zone, const WwPath *path, int figure,
           gboolean is_named)
{
  WwTable *table = ww_map_edit_table (ctx->map, WW_TABLE_SHAPES);
  int count;
  const WwPoint *points = ww_path_get_figure (path, figure, &count);
  g_autoptr (GArray) corners =
      ww_line_simplify (points, count, ww_map_get_terrain (ctx->map)->mesh->spacing / 10);

  if (corners->len < 3 || ww_table_is_full (table))
    return;

  WwShape *piece = ww_record_copy (zone);

  piece->entity.id = table->next_id;
  piece->entity.label_hidden = !is_named;
  ww_shape_set_points (piece, WW_POINTS (corners));
  ww_table_put (table, piece);
}

/* A zone of ours is a single ring. So each piece becomes a zone, and the largest shows the name. */
void
ww_azgaar_read_zone (const WwPeopling *ctx, const WwJson *entry, int index)
{
  g_autoptr (WwPath) path = index < MOST_ZONES ? outline_zone (ctx, WW_AT (entry, "cells")) : NULL;
  g_autoptr (WwShape) zone = ww_shape_new (WW_SHAPE_ZONE);
  const char *color = ww_azgaar_get_text (entry, "color");
  int largest = 0;

  if (path == NULL || ww_path_count_figures (path) == 0) {
    ww_azgaar_lose (ctx->source, "zones", 1);
    return;
  }
  ww_set_text (&zone->entity.name, ww_azgaar_get_text (entry, "name"));
  ww_add_paragraph (&zone->entity.description, ww_azgaar_get_text (entry, "type"));
  ww_peopling_take_note (ctx, &zone->entity, entry, "zone",
                         ww_json_int (WW_AT (entry, "i"), WW_OPTIONAL, 0, WW_MAX_ID, index));
  zone->known = !ww_json_bool (WW_AT (entry, "hidden"), WW_OPTIONAL, FALSE);
  if (color == NULL || !ww_text_parse_color (color, &zone->color))
    zone->fill = WW_FILL_HATCHED;
  for (int figure = 1; figure < ww_path_count_figures (path); figure++)
    if (fabsf (measure_figure (path, figure)) > fabsf (measure_figure (path, largest)))
      largest = figure;
  for (int figure = 0; figure < ww_path_count_figures (path); figure++)
    if (measure_figure (path, figure) * measure_figure (path, largest) > 0)
      add_piece (ctx, zone, path, figure, figure == largest);
}
