#include "model/ww-asset.h"

#include "model/ww-entity-fields.h"

static const WwChoice roles[] = {
  [WW_ASSET_SYMBOL] = { "symbol", N_ ("Symbol") },
  [WW_ASSET_MOUNTAIN] = { "mountain", N_ ("Mountains") },
  [WW_ASSET_HILL] = { "hill", N_ ("Hills") },
  [WW_ASSET_TREE] = { "tree", N_ ("Trees") },
};

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwAsset, digest, TEXT) },
  { WW_PUBLIC_FIELD (WwAsset, data, BYTES) },
  { WW_PUBLIC_FIELD (WwAsset, role, CHOICE), .choices = &(const WwChoices) WW_CHOICES (roles),
    .sparse = TRUE },
};

const WwSchema ww_asset_schema = WW_SCHEMA (WwAsset, fields);
