#include "formats/wwmap/ww-assets-json.h"

#include <glib/gi18n.h>

#include "formats/common/ww-record-json.h"
#include "model/ww-asset.h"

void
ww_assets_write (const WwSnapshot *snapshot, WwJsonWriter *writer)
{
  g_autoptr (GPtrArray) assets = ww_snapshot_list_assets (snapshot);

  if (assets->len == 0)
    return;
  ww_json_begin_object (ww_json_write_key (writer, "assets"), WW_JSON_LINES);
  for (guint i = 0; i < assets->len; i++) {
    const WwAsset *asset = assets->pdata[i];

    ww_json_write_base64 (ww_json_write_key (writer, asset->digest),
                          g_bytes_get_data (asset->data, NULL), g_bytes_get_size (asset->data));
  }
  ww_json_end (writer);
}

GHashTable *
ww_assets_read (const WwJson *json)
{
  GHashTable *pictures =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) digests = ww_json_list_keys (json);
  g_autoptr (GError) error = NULL;
  gsize size = 0;

  for (guint i = 0; i < digests->len && !ww_json_has_failed (json); i++) {
    GBytes *picture = ww_json_bytes (WW_AT (json, digests->pdata[i]));

    if (picture == NULL)
      continue;
    size += g_bytes_get_size (picture);
    g_hash_table_insert (pictures, g_strdup (digests->pdata[i]), picture);
    if (!ww_check_asset_limits (digests->len, size, &error))
      ww_json_complain (json, WW_REQUIRED, "%s", error->message);
  }
  return pictures;
}

void
ww_assets_attach (WwMap *map, GHashTable *pictures, const WwJson *json)
{
  for (int row = 0; row < ww_table_count (map->assets); row++) {
    WwAsset *asset = ww_map_edit_entity (map, WW_TABLE_ASSETS, ww_table_id_at (map->assets, row));
    GBytes *picture = asset->digest != NULL ? g_hash_table_lookup (pictures, asset->digest) : NULL;

    if (picture != NULL)
      asset->data = g_bytes_ref (picture);
    else
      ww_json_complain (json, WW_REQUIRED, _ ("the file does not hold the picture of asset %d"),
                        asset->entity.id);
  }
}
