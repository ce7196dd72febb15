/* What a realm world's files have no place for. */
#include <glib/gi18n.h>

#include "formats/realm/ww-realm.h"

#include "model/ww-plan.h"

static void
add_locations (const WwLosses *losses, const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    const char *message = NULL;

    if (location->kind == WW_LOCATION_LABEL && location->source == WW_NONE)
      message = _ ("left out, as a realm world has no labels");
    else if (location->region == WW_NONE && !location->unplaced)
      message =
          _ ("it lies in no region, and a realm world cannot hold places outside its regions");
    else if (location->link != WW_NONE)
      message = _ ("a realm world has no links to other maps");
    else if (location->kind != WW_LOCATION_SITE || ww_location_has_own_symbol (location))
      message = _ ("a realm world has no kinds of location, and no symbols");
    if (message != NULL)
      ww_losses_add (losses, map, WW_TABLE_LOCATIONS, location->entity.id, message);
  }
}

static void
add_regions (const WwLosses *losses, const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (region->landform != WW_REGION_AUTOMATIC || region->biome != WW_BIOME_UNKNOWN)
      ww_losses_add (losses, map, WW_TABLE_REGIONS, region->entity.id,
                     _ ("a realm world has no landforms or biomes"));
  }
}

void
ww_realm_list_losses (const WwSnapshot *snapshot, const WwLosses *losses)
{
  g_return_if_fail (snapshot != NULL && losses != NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_map_is_plan (map)) {
      ww_losses_add_map (losses, map,
                         _ ("left out, as a realm world has no plans of towns or dungeons"));
      continue;
    }
    add_locations (losses, map);
    add_regions (losses, map);
    ww_losses_add_extras (losses, map);
    if (map->ground.kind != WW_GROUND_BLANK)
      ww_losses_add_map (losses, map, _ ("a realm world has no terrain under its regions"));
  }
}
