#include "export/web/ww-html.h"

#include <glib/gi18n.h>

#include "base/ww-resources.h"
#include "export/web/ww-html-private.h"
#include "render/layers/ww-grid-lines.h"

#define LATER_SHARE 0.5 /* of the pixels of the first map's ground, for each of the others */

/* What the placeholders of the template stand for. */
typedef struct {
  const WwSnapshot *snapshot;
  const WwMap *first;
  const WwSpriteSheet *sprite_sheet; /* or NULL */
  const GString *data;
  GBytes *still;
} Page;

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

/* The part of a players' copy that is not hidden. It is empty if all is. */
static WwRect
find_explored (const WwMap *map)
{
  const WwFog *fog = map->fog;
  float across = (float) map->info->width / (float) fog->columns,
        down = (float) map->info->height / (float) fog->rows;
  WwRect explored = WW_RECT_EMPTY;

  for (int row = 0; row < fog->rows; row++)
    for (int column = 0; column < fog->columns; column++)
      if (!ww_fog_get (fog, column, row))
        explored = ww_rect_union (explored, (WwRect){ (float) column * across, (float) row * down,
                                                      (float) (column + 1) * across,
                                                      (float) (row + 1) * down });
  return explored;
}

static gboolean
is_secret (gconstpointer record)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  const WwField *known = ww_schema_find (schema, "known"),
                *secret = ww_schema_find (schema, "secret"),
                *rumour = ww_schema_find (schema, "rumour");

  return (known != NULL && !WW_FIELD_VALUE (gboolean, record, known)) ||
         (secret != NULL && !ww_field_is_initial (secret, record)) ||
         (rumour != NULL && !ww_field_is_initial (rumour, record));
}

/* Whether the players' copy would lack anything of it. */
static gboolean
has_secrets (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (is_secret (map->info) || (map->fog->hidden != NULL && !map->fog->opaque))
      return TRUE;
    for (WwTableKind table = 0; table < WW_N_TABLES; table++)
      for (int row = 0; row < ww_table_count (map->tables[table]); row++)
        if (is_secret (ww_table_at (map->tables[table], row)))
          return TRUE;
  }
  return FALSE;
}

static const char *
title_of (const WwMap *map)
{
  return ww_map_get_name (map) != NULL ? ww_map_get_name (map) : _ ("Map");
}

static gboolean
write_map (const WwSheet *sheet, int width, double share, WwSpriteSheet *sprite_sheet,
           WwJsonWriter *writer, WwJob *job, GError **error)
{
  const WwMap *map = sheet->map;
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "id"), map->info->id);
  ww_json_write_text (ww_json_write_key (writer, "name"), title_of (map));
  ww_json_write_id (ww_json_write_key (writer, "parent"), sheet->parent);
  ww_json_write_double (ww_json_write_key (writer, "width"), map->info->width);
  ww_json_write_double (ww_json_write_key (writer, "height"), map->info->height);
  if (scene->tile_scene != NULL && ww_map_get_tiled (map) == NULL)
    ww_html_write_tiles (map, sprite_sheet, ww_json_write_key (writer, "tiles"));
  else if (!ww_html_write_grounds (scene, width, share, writer, job, error))
    return FALSE;
  ww_html_write_overlays (scene, writer);
  ww_html_write_things (scene, sheet, writer);
  if (map->fog->opaque && map->fog->hidden != NULL) {
    WwRect explored = find_explored (map);

    write_fog (map->fog, ww_json_write_key (writer, "fog"));
    if (!ww_rect_is_empty (explored))
      ww_html_write_box (explored, ww_json_write_key (writer, "explored"));
  }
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

  return ww_resource_get (path);
}

static char *
encode (GBytes *bytes)
{
  return g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
expand (const char *name, const Page *page)
{
  const struct {
    const char *name, *text;
  } words[] = {
    { "title",
      page->first->info->world != NULL ? page->first->info->world : title_of (page->first) },
    { "language", C_ ("the language tag of this translation", "en") },
    { "zoom-in", _ ("Zoom In") },
    { "zoom-out", _ ("Zoom Out") },
    { "fit", _ ("Fit to Window") },
    { "maps", _ ("Maps") },
    { "legend", _ ("Legend") },
    { "close", _ ("Close") },
    { "enter", _ ("Open") },
    { "trail", _ ("You Are Here") },
    { "secrets", has_secrets (page->snapshot) ? _ ("Game master’s copy: it holds secrets") : "" },
    { "no-scripts", _ ("This is only a picture of the map. To zoom, search and read about its "
                       "places, open the file in a web browser, with scripts turned on.") },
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
    return g_strdup (page->data->str);
  if (g_str_equal (name, "still"))
    return encode (page->still);
  if (g_str_equal (name, "sheet")) {
    g_autoptr (GBytes) png = page->sprite_sheet != NULL
                                 ? ww_sprite_sheet_encode (page->sprite_sheet, WW_SPRITE_SIDE)
                                 : g_bytes_new (NULL, 0);

    return encode (png);
  }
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
  g_autoptr (GArray) sheets = ww_list_sheets (snapshot);
  const WwMap *first = g_array_index (sheets, WwSheet, 0).map;
  g_autoptr (GBytes) still = ww_html_draw_still (
      first,
      first->fog->opaque && first->fog->hidden != NULL ? find_explored (first) : WW_RECT_EMPTY,
      error);
  Page page = { snapshot, first, sprite_sheet, writer->text, still };

  if (still == NULL)
    return FALSE;
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (guint i = 0; i < sheets->len; i++) {
    ww_job_begin_part (job, (int) i, (int) sheets->len);
    if (!ww_job_advance (job, 0, N_ ("Drawing"), error) ||
        !write_map (&g_array_index (sheets, WwSheet, i), width, i == 0 ? 1 : LATER_SHARE,
                    sprite_sheet, writer, job, error))
      return FALSE;
  }
  ww_json_end (writer);

  for (int i = 0; pieces[i] != NULL; i++) {
    g_autofree char *text = i % 2 ? expand (pieces[i], &page) : g_strdup (pieces[i]);

    ww_output_write (output, text, strlen (text));
  }
  return TRUE;
}
