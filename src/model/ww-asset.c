#include "model/ww-asset.h"

#include "base/ww-error.h"
#include "model/ww-entity-fields.h"
#include "model/ww-stamp.h"
#include "model/ww-symbols.h"

static const WwChoice roles[] = {
  [WW_ASSET_SYMBOL] = { "symbol", N_ ("Only as a Symbol") },
  [WW_ASSET_MOUNTAIN] = { "mountain", N_ ("For Mountains") },
  [WW_ASSET_HILL] = { "hill", N_ ("For Hills") },
  [WW_ASSET_TREE] = { "tree", N_ ("For Trees") },
};

const WwChoices ww_asset_role_choices = WW_CHOICES (roles);

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwAsset, digest, TEXT) },
  { WW_PUBLIC_FIELD (WwAsset, data, BYTES), .is_pooled = TRUE },
  { WW_PUBLIC_FIELD (WwAsset, role, CHOICE), .choices = &ww_asset_role_choices, .sparse = TRUE },
};

const WwSchema ww_asset_schema = WW_SCHEMA (WwAsset, fields);

WwAsset *
ww_asset_new (GBytes *data, const char *name, WwAssetRole role)
{
  g_return_val_if_fail (data != NULL, NULL);

  WwAsset *asset = ww_record_new (&ww_asset_schema);

  ww_set_text (&asset->entity.name, name);
  asset->digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, data);
  asset->data = g_bytes_ref (data);
  asset->role = role;
  return asset;
}

const WwAsset *
ww_map_find_asset (const WwMap *map, const char *symbol)
{
  g_return_val_if_fail (map != NULL, NULL);

  for (int row = 0; symbol != NULL && row < ww_table_count (map->assets); row++) {
    const WwAsset *asset = ww_table_at (map->assets, row);

    if (g_strcmp0 (asset->digest, symbol) == 0)
      return asset;
  }
  return NULL;
}

const char *
ww_map_name_symbol (const WwMap *map, const char *symbol)
{
  const WwAsset *asset = ww_map_find_asset (map, symbol);
  int built_in = symbol != NULL ? ww_choices_find (&ww_symbol_choices, symbol) : WW_NONE;

  if (built_in >= 0)
    return ww_choices_label (&ww_symbol_choices, built_in);
  return asset != NULL && asset->entity.name != NULL ? asset->entity.name : _ ("Picture");
}

GHashTable *
ww_map_list_symbols (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  GHashTable *symbols = g_hash_table_new (g_str_hash, g_str_equal);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->symbol != NULL)
      g_hash_table_add (symbols, location->symbol);
  }
  for (int row = 0; row < ww_table_count (map->stamps); row++) {
    const WwStamp *stamp = ww_table_at (map->stamps, row);

    if (stamp->symbol != NULL)
      g_hash_table_add (symbols, stamp->symbol);
  }
  return symbols;
}

GPtrArray *
ww_snapshot_list_assets (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  GPtrArray *assets = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwTable *table = ww_snapshot_at (snapshot, i)->assets;

    for (int row = 0; row < ww_table_count (table); row++) {
      const WwAsset *asset = ww_table_at (table, row);

      if (g_hash_table_add (seen, asset->digest))
        g_ptr_array_add (assets, (gpointer) asset);
    }
  }
  return assets;
}

gboolean
ww_check_asset_limits (gsize count, gsize bytes, GError **error)
{
  if (count > WW_MAX_ASSETS || bytes > (gsize) WW_MAX_ASSET_MIB << 20)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("A document can hold %d pictures of your own, and %d MiB of them"),
                    WW_MAX_ASSETS, WW_MAX_ASSET_MIB);
  return TRUE;
}

gboolean
ww_snapshot_check_assets (const WwSnapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) assets = ww_snapshot_list_assets (snapshot);
  gsize bytes = 0;

  for (guint i = 0; i < assets->len; i++)
    bytes += g_bytes_get_size (((const WwAsset *) assets->pdata[i])->data);
  return ww_check_asset_limits (assets->len, bytes, error);
}
