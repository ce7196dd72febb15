/* What the players get of someone else's Tiled map. */
#include "edit/ww-redact-private.h"

static gpointer
ref_image (gconstpointer image, gpointer data)
{
  return image != NULL ? ww_image_ref (image) : NULL;
}

static void
remove_picture (WwTiledMap *tiled, int id)
{
  int row = ww_table_index (tiled->tilesets, id);

  if (row == WW_NONE)
    return;

  g_autoptr (GPtrArray) shared = tiled->images;

  tiled->images = g_ptr_array_copy (shared, ref_image, NULL);
  g_ptr_array_remove_index (tiled->images, row);
  ww_table_remove (tiled->tilesets, id);
}

void
ww_redact_tiled (WwRules *rules, WwTiles *tiles, const WwTable *locations)
{
  g_autoptr (WwTiledMap) whole = rules->tiled;
  g_autoptr (WwTiles) empty = ww_tiles_new (tiles->columns, tiles->rows, WW_NONE);
  WwTiledMap *copy = rules->tiled = ww_tiled_map_copy (whole);

  ww_set_text (&copy->info->skeleton, NULL);
  ww_table_clear (copy->objects);
  for (int row = 0; row < ww_table_count (whole->layers); row++) {
    const WwTiledLayer *layer = ww_table_at (whole->layers, row);

    if (layer->visible)
      continue;
    if (layer->kind == WW_TILED_LAYER_TILES && layer->content > 0 &&
        layer->content < tiles->n_layers)
      ww_tiles_set_layer (tiles, layer->content, empty);
    if (layer->kind == WW_TILED_LAYER_IMAGE)
      remove_picture (copy, layer->content);
    ww_table_remove (copy->layers, layer->entity.id);
  }
  for (int row = 0; row < ww_table_count (locations); row++) {
    const WwTiledObject *look =
        ww_table_find (whole->objects, ((const WwLocation *) ww_table_at (locations, row))->look);

    if (look != NULL)
      ww_table_put (copy->objects, ww_record_copy_public (look));
  }
}
