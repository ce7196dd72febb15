/* What the chunks format has no place for. */
#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "formats/chunks/ww-chunks.h"
#include "model/ww-entity-class.h"

static gboolean
is_held (const WwMap *map, const WwLocation *location, GHashTable *interiors)
{
  const WwMap *interior = g_hash_table_lookup (interiors, GINT_TO_POINTER (location->link));

  if (map->tile_map->role != WW_ROLE_OVERWORLD)
    return location->kind ==
           (map->tile_map->role == WW_ROLE_CITY ? WW_LOCATION_SHOP : WW_LOCATION_CHEST);
  if (location->kind == WW_LOCATION_CHEST || (interior != NULL && !location->unplaced))
    return TRUE;
  return (location->kind < WW_LOCATION_PLACE || location->kind == WW_LOCATION_BOSS) &&
         location->region != WW_NONE;
}

static void
warn_of_texts (const WwEntity *entity, const char *name, WwJob *job)
{
  if (entity->description != NULL || entity->secret != NULL)
    ww_job_warn (job, name, _ ("the chunks format has no descriptions or secret notes"));
}

static void
warn_of_map (const WwMap *map, GHashTable *interiors, WwJob *job)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_LOCATIONS, location->entity.id);

    if (!is_held (map, location, interiors)) {
      ww_job_warn (
          job, name,
          _ ("left out, as the chunks format has no record for one of the kind “%s” there"),
          ww_entity_get_kind (WW_TABLE_LOCATIONS, location));
      continue;
    }
    if (location->music != NULL)
      ww_job_warn (job, name, _ ("the chunks format has no music of a place’s own"));
    warn_of_texts (&location->entity, name, job);
  }
  for (int row = 0; row < ww_table_count (map->regions); row++)
    warn_of_texts (ww_table_at (map->regions, row),
                   ((const WwEntity *) ww_table_at (map->regions, row))->name, job);
  if (ww_table_count (map->roads) + ww_table_count (map->notes) > 0)
    ww_job_warn (job, map->info->name,
                 _ ("the chunks format has no drawn roads, and no notes on cells"));
}

static gboolean
is_same_table (const WwTable *a, const WwTable *b)
{
  for (int row = 0; row < MIN (ww_table_count (a), ww_table_count (b)); row++)
    if (!ww_record_equal (ww_table_at (a, row), ww_table_at (b, row)))
      return FALSE;
  return ww_table_count (a) == ww_table_count (b);
}

void
ww_chunks_warn_of_losses (const WwSnapshot *snapshot, const WwMap *overworld, WwJob *warnings)
{
  g_return_if_fail (snapshot != NULL);

  g_autoptr (GHashTable) entrances = ww_tile_map_list_entrances (overworld),
                         interiors = g_hash_table_new (NULL, NULL);
  g_autoptr (WwRules) usual = ww_rules_new ();

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    gpointer id = GINT_TO_POINTER (map->info->id);

    if (ww_map_is_interior (map) && g_hash_table_contains (entrances, id)) {
      g_hash_table_insert (interiors, id, (gpointer) map);
      warn_of_map (map, interiors, warnings);
    } else if (map != overworld) {
      ww_job_warn (warnings, map->info->name,
                   _ ("left out, as the chunks format holds one overworld and the interiors that "
                      "it leads to"));
    }
  }
  warn_of_map (overworld, interiors, warnings);
  if (overworld->tile_map->has_spawn)
    ww_job_warn (warnings, NULL, _ ("The chunks format has no start position"));
  if (!is_same_table (usual->terrains, overworld->ground.rules->terrains) ||
      !is_same_table (usual->profiles, overworld->ground.rules->profiles))
    ww_job_warn (warnings, NULL,
                 _ ("The chunks format has no terrain table or biome profiles, so changes to them "
                    "are left out"));
}
