#include "export/web/ww-html.h"

#include <glib/gi18n.h>

#include "analyse/ww-probe.h"
#include "analyse/ww-statistics.h"
#include "analyse/ww-tile-facts.h"
#include "export/web/ww-html-private.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "render/layers/ww-grid-lines.h"
#include "render/layers/ww-regions-and-sites.h"
#include "ww-core-resources.h"

static void
begin_entity (const WwMap *map, WwTableKind kind, const WwEntity *entity, WwJsonWriter *writer)
{
  g_autofree char *name = ww_map_describe_entity (map, kind, entity->id);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "name"), name);
  ww_json_write_text (ww_json_write_key (writer, "kind"),
                      ww_map_get_entity_kind (map, kind, entity));
}

/* The lines of its tooltip but the first. */
static void
write_facts (WwDescriber *describer, WwTableKind kind, gconstpointer entity, WwJsonWriter *writer)
{
  const WwMap *map = ww_describer_get_map (describer);
  g_autoptr (GArray) facts = ww_facts_new ();

  ww_entity_describe (facts, describer, kind, entity, FALSE);
  if (kind == WW_TABLE_LOCATIONS)
    ww_describe_rumours (facts, describer, entity);
  if (kind == WW_TABLE_REGIONS && ww_map_get_tiles (map) != NULL)
    ww_describe_profile (facts, ww_tile_map_get_profile (map, entity));
  ww_html_write_facts (facts, 1, ww_json_write_key (writer, "facts"));
}

static void
write_look (WwPlaceLook look, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  ww_html_write_ink (look.fill, writer);
  ww_html_write_ink (look.rim.ink, writer);
  ww_json_end (writer);
}

static void
write_box (WwRect box, WwJsonWriter *writer)
{
  ww_json_write_points (writer, (WwPoint[]){ { box.x0, box.y0 }, { box.x1, box.y1 } }, 2);
}

static void
write_locations (const WwScene *scene, WwJsonWriter *writer)
{
  const WwMap *map = scene->map;
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  ww_json_begin_array (ww_json_write_key (writer, "looks"), WW_JSON_INLINE);
  for (int known = FALSE; known <= TRUE; known++)
    write_look (ww_site_get_look (scene->style, known), writer);
  ww_json_end (writer);
  ww_json_begin_array (ww_json_write_key (writer, "locations"), WW_JSON_LINES);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_LOCATIONS) && row < ww_table_count (map->locations);
       row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->unplaced)
      continue;
    begin_entity (map, WW_TABLE_LOCATIONS, &location->entity, writer);
    write_facts (describer, WW_TABLE_LOCATIONS, location, writer);
    ww_json_write_double (ww_json_write_key (writer, "x"), location->x);
    ww_json_write_double (ww_json_write_key (writer, "y"), location->y);
    ww_json_write_double (ww_json_write_key (writer, "radius"), location->radius);
    if (location->kind == WW_LOCATION_SITE)
      ww_json_write_int (ww_json_write_key (writer, "look"), !!location->known);
    if (location->link != WW_NONE)
      ww_json_write_int (ww_json_write_key (writer, "link"), location->link);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static void
write_regions (const WwScene *scene, WwJsonWriter *writer)
{
  const WwMap *map = scene->map;
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int row = 0; (ww_view_shows (map->view, WW_LAYER_REGIONS) || scene->tile_scene != NULL) &&
                    row < ww_table_count (map->regions);
       row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (region->unplaced)
      continue;
    begin_entity (map, WW_TABLE_REGIONS, &region->entity, writer);
    write_facts (describer, WW_TABLE_REGIONS, region, writer);
    write_box (ww_region_get_rect (map, region), ww_json_write_key (writer, "box"));
    write_box (ww_linework_get_frames (scene->linework)[row], ww_json_write_key (writer, "frame"));
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

/* Only those of which there is something to tell. */
static void
write_shapes (const WwMap *map, WwJsonWriter *writer)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_SHAPES) && row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    const WwEntity *entity = &shape->entity;

    if (entity->name == NULL && entity->description == NULL && entity->secret == NULL)
      continue;

    g_autoptr (GArray) line = ww_shape_trace (shape);
    WwPoint *points = (WwPoint *) line->data;

    for (guint i = 0; i < line->len; i++)
      points[i] = (WwPoint){ rintf (10 * points[i].x) / 10, rintf (10 * points[i].y) / 10 };
    begin_entity (map, WW_TABLE_SHAPES, entity, writer);
    write_facts (describer, WW_TABLE_SHAPES, shape, writer);
    write_box (ww_shape_get_bounds (shape), ww_json_write_key (writer, "box"));
    ww_json_write_bool (ww_json_write_key (writer, "closed"), shape->closed);
    ww_json_write_points (ww_json_write_key (writer, "points"), points, (int) line->len);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static void
write_fog (const WwFog *fog, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_int (ww_json_write_key (writer, "columns"), fog->columns);
  ww_json_write_int (ww_json_write_key (writer, "rows"), fog->rows);
  ww_json_write_gzipped (ww_json_write_key (writer, "hidden"), g_bytes_get_data (fog->hidden, NULL),
                         g_bytes_get_size (fog->hidden));
  ww_json_end (writer);
}

/* Whatever else has a name, for the search. */
static void
write_areas (const WwMap *map, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    if (!ww_table_holds_areas (kind) && !ww_entity_classes[kind].is_natural)
      continue;
    g_autofree WwTotals *totals = ww_sum_areas (map, kind);

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      WwRect box = totals[row].bounds;

      if (entity->name == NULL || totals[row].cells == 0)
        continue;
      begin_entity (map, kind, entity, writer);
      write_box ((WwRect){ floorf (box.x0), floorf (box.y0), ceilf (box.x1), ceilf (box.y1) },
                 ww_json_write_key (writer, "box"));
      ww_json_end (writer);
    }
  }
  ww_json_end (writer);
}

static const char *
title_of (const WwMap *map)
{
  return map->info->name != NULL ? map->info->name : _ ("Map");
}

static gboolean
write_map (const WwMap *map, int width, WwSpriteSheet *sprite_sheet, WwJsonWriter *writer,
           WwJob *job, GError **error)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "id"), map->info->id);
  ww_json_write_text (ww_json_write_key (writer, "name"), title_of (map));
  ww_json_write_double (ww_json_write_key (writer, "width"), map->info->width);
  ww_json_write_double (ww_json_write_key (writer, "height"), map->info->height);
  if (scene->tile_scene != NULL)
    ww_html_write_tiles (map, sprite_sheet, ww_json_write_key (writer, "tiles"));
  else if (!ww_html_write_grounds (scene, width, writer, job, error))
    return FALSE;
  ww_html_write_overlays (scene, writer);
  write_locations (scene, writer);
  write_regions (scene, ww_json_write_key (writer, "regions"));
  write_shapes (map, ww_json_write_key (writer, "shapes"));
  if (map->fog->opaque && map->fog->hidden != NULL)
    write_fog (map->fog, ww_json_write_key (writer, "fog"));
  write_areas (map, ww_json_write_key (writer, "areas"));
  if (ww_map_get_terrain (map) != NULL)
    ww_html_write_cells (map, ww_json_write_key (writer, "cells"));
  if (scene->grid != NULL && ww_view_shows (map->view, WW_LAYER_GRID) &&
      !ww_grid_is_on_floors (scene))
    ww_html_write_grid (scene, ww_json_write_key (writer, "grid"));
  ww_json_end (writer);
  return TRUE;
}

static GBytes *
load_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/page/", name, NULL);

  return g_resource_lookup_data (ww_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static char *
encode_sheet (const WwSpriteSheet *sprite_sheet)
{
  g_autoptr (GBytes) png =
      sprite_sheet != NULL ? ww_sprite_sheet_encode (sprite_sheet) : g_bytes_new (NULL, 0);

  return g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
}

static char *
expand (const char *name, const WwSnapshot *snapshot, const WwSpriteSheet *sprite_sheet,
        const GString *data)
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
    { "layers", _ ("Layers") },
    { "search", _ ("Search") },
    { "nothing", _ ("Nothing found") },
    { "grid", _ ("Grid") },
    { "also", _ ("Also Here") },
    { "square", _ ("Same Square") },
    { "fog", _ ("Fog") },
    { "tile", _ ("Tile") },
    { "unexplored", _ ("Unexplored") },
    { "link", _ ("Double-Click For") },
  };

  if (g_str_equal (name, "data"))
    return g_strdup (data->str);
  if (g_str_equal (name, "sheet"))
    return encode_sheet (sprite_sheet);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (name, words[i].name))
      return g_markup_escape_text (words[i].text, -1);

  g_autoptr (GBytes) file = load_resource (name);

  return g_strdup (g_bytes_get_data (file, NULL));
}

gboolean
ww_html_write (const WwSnapshot *snapshot, int width, WwOutput *output, WwJob *job, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (GBytes) template = load_resource ("page.html");
  /* Every second piece is the name of a placeholder. The text that replaces one is not searched
   * again. */
  g_auto (GStrv) pieces = g_strsplit (g_bytes_get_data (template, NULL), "@@", -1);
  g_autoptr (WwSpriteSheet) sprite_sheet =
      ww_snapshot_get_rules (snapshot) != NULL
          ? ww_sprite_sheet_new (ww_snapshot_get_rules (snapshot))
          : NULL;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    ww_job_begin_part (job, i, ww_snapshot_count (snapshot));
    if (!ww_job_advance (job, 0, N_ ("Drawing"), error) ||
        !write_map (ww_snapshot_at (snapshot, i), width, sprite_sheet, writer, job, error))
      return FALSE;
  }
  ww_json_end (writer);

  for (int i = 0; pieces[i] != NULL; i++) {
    g_autofree char *text =
        i % 2 ? expand (pieces[i], snapshot, sprite_sheet, writer->text) : g_strdup (pieces[i]);

    ww_output_write (output, text, strlen (text));
  }
  return TRUE;
}
