/* The JSON of someone else's map: its skeleton, with its objects as they are now. */
#include <glib/gi18n.h>

#include "export/games/ww-tile-exports.h"
#include "export/games/ww-tiled-world.h"
#include "formats/tiled/ww-tiled-patch.h"
#include "formats/tiled/ww-tiled-properties.h"

typedef struct {
  const WwMap *map;
  int next_layer; /* the id of the WwTiledLayer that comes next */
} Writing;

/* Unchanged properties are left as they are, in whatever order and of whatever type. */
static void
set_properties (WwJsonPatch *patch, const char *members)
{
  const WwJson *old = ww_json_patch_get_old (patch);
  g_autofree char *before = ww_tiled_read_properties (old, NULL, NULL);
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();

  if (g_strcmp0 (before, members) == 0)
    return;
  g_free (ww_tiled_properties_add_members (properties, members, old));
  if (ww_tiled_properties_are_empty (properties))
    ww_json_patch_remove (patch, "properties");
  else
    ww_tiled_properties_write (ww_json_patch_replace (patch, "properties"), properties);
}

static void
set_length (WwJsonPatch *patch, const char *key, double value)
{
  WwJson old = ww_json_member (ww_json_patch_get_old (patch), key);

  if (!(fabs (ww_json_number (&old, WW_OPTIONAL, -G_MAXDOUBLE, G_MAXDOUBLE, NAN) - value) < 1e-5))
    ww_json_write_double (ww_json_patch_replace (patch, key), value);
}

static void
write_object (const WwTiledMap *tiled, const WwLocation *location, const WwTiledObject *look,
              WwJsonWriter *writer)
{
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new (location->imported);
  double x, y;

  ww_tiled_map_get_position (tiled, location, look, &x, &y);
  ww_json_patch_set_int (patch, "id", location->entity.id);
  ww_json_patch_set_text (patch, "name", location->entity.name);
  set_length (patch, "x", x);
  set_length (patch, "y", y);
  if (location->imported == NULL) {
    set_length (patch, "width", look->width);
    set_length (patch, "height", look->height);
    ww_json_patch_set_text (patch, "type", NULL);
    ww_json_patch_set_int (patch, "rotation", 0);
    ww_json_patch_set_bool (patch, "visible", TRUE);
  }
  set_properties (patch, location->properties);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
}

static int
compare_looks (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE ((*(const WwLocation *const *) a)->look,
                     (*(const WwLocation *const *) b)->look);
}

static void
write_objects (const WwMap *map, int layer, WwJsonWriter *writer)
{
  const WwTiledMap *tiled = ww_map_get_tiled (map);
  g_autoptr (GPtrArray) locations = g_ptr_array_new ();

  g_ptr_array_extend (locations, map->locations->rows, NULL, NULL);
  g_ptr_array_sort (locations, compare_looks);
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (guint i = 0; i < locations->len; i++) {
    const WwLocation *location = locations->pdata[i];
    const WwTiledObject *look = ww_table_find (tiled->objects, location->look);

    if (look != NULL && look->layer == layer)
      write_object (tiled, location, look, writer);
  }
  ww_json_end (writer);
}

static void
finish_layer (WwJsonPatch *patch, WwJsonWriter *writer, gpointer data)
{
  Writing *ctx = data;
  const WwJson *layer = ww_json_patch_get_old (patch);
  const char *type = ww_json_text (WW_AT (layer, "type"), WW_OPTIONAL);

  if (g_strcmp0 (type, "objectgroup") == 0)
    write_objects (ctx->map, ctx->next_layer, ww_json_patch_replace (patch, "objects"));
  if (g_strcmp0 (type, "group") != 0)
    ctx->next_layer++;
  else if (!ww_json_exists (WW_AT (layer, "layers")))
    ww_json_write_raw (ww_json_patch_replace (patch, "layers"), "[]");
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
}

char *
ww_tiled_format_foreign (const WwMap *map)
{
  g_return_val_if_fail (map != NULL && ww_map_get_tiled (map) != NULL, NULL);

  g_autoptr (WwJsonFile) skeleton =
      ww_json_file_parse_text (ww_map_get_tiled (map)->info->skeleton);
  WwJson root = ww_json_file_get_root (skeleton);
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&root);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  WwTiledPatcher patcher = { .finish_layer = finish_layer, .data = &(Writing){ .map = map } };
  WwTiledList all = { .array = ww_json_member (&root, "layers"), .patcher = &patcher };

  if (!ww_map_get_tiled (map)->info->infinite) {
    ww_json_patch_set_int (patch, "width", map->ground.tiles->columns);
    ww_json_patch_set_int (patch, "height", map->ground.tiles->rows);
  }
  set_properties (patch, map->info->properties);
  ww_json_patch_set_array (patch, "layers", FALSE, ww_tiled_write_layers, &all);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  return g_string_free (g_steal_pointer (&writer->text), FALSE);
}

static void
list_object_losses (const WwMap *map, const WwLocation *location, const WwLosses *losses)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (location->imported);
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  WwJson old = ww_json_file_get_root (file);
  g_autofree char *rest = ww_tiled_properties_add_members (properties, location->properties, &old);
  const char *message = NULL;

  if (ww_table_find (ww_map_get_tiled (map)->objects, location->look) == NULL)
    message = _ ("left out, as it is not one of the Tiled map’s objects");
  else if (rest != NULL)
    message = _ ("Tiled has no properties that are lists or groups");
  else if (location->entity.description != NULL || location->entity.secret != NULL)
    message =
        _ ("an object of Tiled’s has no description or secret notes; a property can hold them");
  else if (ww_location_has_own_symbol (location))
    message = _ ("the format cannot hold a place’s symbol or its size");
  if (message != NULL)
    ww_losses_add (losses, map, WW_TABLE_LOCATIONS, location->entity.id, message);
}

/* Our own tile maps lose nothing. */
void
ww_tiled_list_losses (const WwSnapshot *snapshot, const WwLosses *losses)
{
  g_return_if_fail (snapshot != NULL && losses != NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_map_get_tiles (map) == NULL) {
      ww_losses_add_map (losses, map, _ ("left out, as it has no tiles"));
    } else if (ww_map_get_tiled (map) != NULL && map != ww_snapshot_find_overworld (snapshot)) {
      ww_losses_add_map (losses, map, _ ("left out, as a Tiled file holds one map"));
    } else if (ww_map_get_tiled (map) != NULL) {
      for (int row = 0; row < ww_table_count (map->locations); row++)
        list_object_losses (map, ww_table_at (map->locations, row), losses);
      ww_losses_add_extras (losses, map);
    }
  }
}
