#include "formats/tiled/ww-tiled-patch.h"

static void
write_objects (WwJsonWriter *writer, gconstpointer data)
{
  const WwTiledList *objects = data;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_json_count (&objects->array); i++) {
    WwJson object = ww_json_element (&objects->array, i);
    g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&object);

    objects->patcher->patch_object (patch, objects->patcher->data);
    ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  }
  ww_json_end (writer);
}

void
ww_tiled_write_layers (WwJsonWriter *writer, gconstpointer list)
{
  const WwTiledList *layers = list;
  const WwTiledPatcher *patcher = layers->patcher;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_json_count (&layers->array); i++) {
    WwJson layer = ww_json_element (&layers->array, i);
    WwTiledList group = { .array = ww_json_member (&layer, "layers"), .patcher = patcher },
                objects = { .array = ww_json_member (&layer, "objects"), .patcher = patcher };
    g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&layer);

    if (ww_json_count (&group.array) > 0)
      ww_json_patch_set_array (patch, "layers", FALSE, ww_tiled_write_layers, &group);
    if (ww_json_count (&objects.array) > 0 && patcher->patch_object != NULL)
      ww_json_patch_set_array (patch, "objects", FALSE, write_objects, &objects);
    if (patcher->finish_layer != NULL)
      patcher->finish_layer (patch, writer, patcher->data);
    else
      ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  }
  ww_json_end (writer);
}
