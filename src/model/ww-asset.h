/* A picture of the user's own that a map uses as a symbol. */
#pragma once

#include "model/ww-entities.h"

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

WW_DEFINE_RECORD_CLEANUP (WwAsset)
