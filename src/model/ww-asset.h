/* A picture of the user's own that a map uses as a symbol. */
#pragma once

#include "model/ww-snapshot.h"

/* Of a document, in which each picture counts once. */
#define WW_MAX_ASSETS 5000
#define WW_MAX_ASSET_MIB 256

/* What it stands in for, besides being there for locations and stamps. */
typedef enum {
  WW_ASSET_SYMBOL,
  WW_ASSET_MOUNTAIN,
  WW_ASSET_HILL,
  WW_ASSET_TREE,
  WW_N_ASSET_ROLES,
} WwAssetRole;

typedef struct {
  WwEntity entity;
  char *digest; /* the SHA-256 of the data, in hexadecimal */
  GBytes *data; /* a PNG, JPEG or SVG file */
  int role;     /* WwAssetRole */
} WwAsset;

extern const WwSchema ww_asset_schema;
extern const WwChoices ww_asset_role_choices;

/* It has no id yet. */
WwAsset *ww_asset_new (GBytes *data, const char *name, WwAssetRole role);
/* The asset that @symbol names, or NULL. @symbol may be NULL. */
const WwAsset *ww_map_find_asset (const WwMap *map, const char *symbol);
/* What people call @symbol: the translated name of a built-in one, or that of an asset. */
const char *ww_map_name_symbol (const WwMap *map, const char *symbol);
/* The set of the symbols of its locations and stamps. The texts belong to @map. */
GHashTable *ww_map_list_symbols (const WwMap *map);
/* One WwAsset for each picture in the document. They belong to @snapshot. */
GPtrArray *ww_snapshot_list_assets (const WwSnapshot *snapshot);
/* FALSE, with WW_ERROR_LIMIT, if @count assets of @bytes in all are more than a document holds. */
gboolean ww_check_asset_limits (gsize count, gsize bytes, GError **error);
gboolean ww_snapshot_check_assets (const WwSnapshot *snapshot, GError **error);

WW_DEFINE_RECORD_CLEANUP (WwAsset)
