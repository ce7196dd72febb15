#include "edit/ww-maps.h"

#include "edit/ww-details.h"
#include "edit/ww-propagation.h"
#include "edit/ww-redact.h"
#include "model/ww-game-ids.h"
#include "model/ww-tile-map.h"

static gboolean
is_further_level (const WwSnapshot *snapshot, const WwMap *map)
{
  const WwMap *parent = ww_snapshot_find (snapshot, map->info->parent);

  return ww_map_is_interior (map) && parent != NULL &&
         parent->tile_map->role == map->tile_map->role;
}

static WwSnapshot *
append (const WwSnapshot *snapshot, WwMap *map, const char *name)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  if (ww_snapshot_count (snapshot) >= WW_MAX_MAPS)
    return NULL;

  WwSnapshot *longer = ww_snapshot_new_like (snapshot);

  info->id = ww_snapshot_find_free_id (snapshot);
  if (!ww_detail_has_frame (map->detail) && !is_further_level (snapshot, map))
    info->parent = WW_NONE;
  ww_set_text (&info->name, name);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    g_ptr_array_add (longer->maps, ww_map_ref (ww_snapshot_at (snapshot, i)));
  g_ptr_array_add (longer->maps, ww_map_ref (map));
  ww_snapshot_update_game_ids (longer);
  return longer;
}

WwSnapshot *
ww_edit_add_map (const WwSnapshot *snapshot, const char *name, const WwGridSettings *grid)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwMap) map = ww_map_new_chart (ww_map_get_tiles (ww_snapshot_at (snapshot, 0)) == NULL
                                                ? ww_snapshot_at (snapshot, 0)->region_grid->width
                                                : WW_USUAL_SQUARE);

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_LABELS, TRUE);
  if (ww_map_check_grid (map, grid, NULL))
    ww_map_set_part (map, WW_PART_GRID, grid);
  return append (snapshot, map, name);
}

WwSnapshot *
ww_edit_append_map (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  g_autoptr (WwMap) copy = ww_map_copy (map);

  return append (snapshot, copy, map->info->name);
}

GHashTable *
ww_snapshot_list_linked_maps (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  GHashTable *linked = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    for (int row = 0; row < ww_table_count (map->locations); row++) {
      int link = ((const WwLocation *) ww_table_at (map->locations, row))->link;

      if (link != WW_NONE && link != map->info->id && link != map->info->parent)
        g_hash_table_add (linked, GINT_TO_POINTER (link));
    }
  }
  return linked;
}

void
ww_keep_unlinked_maps_secret (WwSnapshot *snapshot, const WwSnapshot *before)
{
  g_return_if_fail (snapshot != NULL && before != NULL);

  g_autoptr (GHashTable) then = ww_snapshot_list_linked_maps (before),
                         now = ww_snapshot_list_linked_maps (snapshot);
  g_autoptr (WwSnapshot) shown = NULL;

  /* An interior is removed with its entrance. */
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    WwMap *map = snapshot->maps->pdata[i];
    gpointer id = GINT_TO_POINTER (map->info->id);

    if (!map->info->known || ww_map_is_interior (map) || !g_hash_table_contains (then, id) ||
        g_hash_table_contains (now, id))
      continue;
    if (shown == NULL)
      shown = ww_redact_for_view (before);
    if (ww_snapshot_find (shown, map->info->id) != NULL)
      continue;
    snapshot->maps->pdata[i] = ww_map_copy (map);
    ww_map_unref (map);
    ((WwMapInfo *) ww_map_edit_part (snapshot->maps->pdata[i], WW_PART_INFO))->known = FALSE;
  }
}

WwSnapshot *
ww_edit_copy_map (const WwSnapshot *snapshot, int id, const char *name)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_find (snapshot, id));
  g_autoptr (GHashTable) linked = ww_snapshot_list_linked_maps (snapshot);

  ww_detail_detach (map, snapshot);
  if (ww_map_get_tiles (map) != NULL)
    ww_map_drop_game_ids (map);
  /* No location links to the copy, so it would otherwise reach the players even where the original
   * is secret. */
  if (g_hash_table_contains (linked, GINT_TO_POINTER (id)))
    ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->known = FALSE;

  return append (snapshot, map, name);
}

static void
set_link (WwMap *map, int location, int to)
{
  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location))->link = to;
}

WwSnapshot *
ww_edit_remove_map (const WwSnapshot *snapshot, int id)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *shorter = ww_snapshot_new_like (snapshot);
  const WwMap *removed = ww_snapshot_find (snapshot, id);
  /* The floors below one that is removed are still part of their dungeon. */
  int heir =
      removed != NULL && is_further_level (snapshot, removed) ? removed->info->parent : WW_NONE;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    if (ww_snapshot_at (snapshot, i)->info->id == id)
      continue;

    WwMap *map = ww_map_copy (ww_snapshot_at (snapshot, i));

    if (map->info->parent == id && ww_detail_has_frame (map->detail))
      ww_detail_leave_parent (map, snapshot);
    else if (map->info->parent == id)
      ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->parent = heir;
    for (int row = 0; row < ww_table_count (map->locations); row++)
      if (((const WwLocation *) ww_table_at (map->locations, row))->link == id)
        set_link (map, ww_table_id_at (map->locations, row), WW_NONE);
    g_ptr_array_add (shorter->maps, map);
  }
  ww_keep_unlinked_maps_secret (shorter, snapshot);
  return shorter;
}

static gboolean
leads_to (const WwMap *map, int id)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwLocation *) ww_table_at (map->locations, row))->link == id)
      return TRUE;
  return FALSE;
}

/* A map's parent is the first map that linked to it, for as long as that link exists. A link back
 * to the parent does not make a parent. */
WwSnapshot *
ww_edit_link (const WwSnapshot *snapshot, int from, int location, int to)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *linked = ww_snapshot_new_like (snapshot);
  g_autoptr (WwMap) origin = ww_map_copy (ww_snapshot_find (snapshot, from));

  set_link (origin, location, to);

  g_autoptr (WwSnapshot) shared = ww_propagate (snapshot, origin);

  for (int i = 0; i < ww_snapshot_count (shared); i++) {
    const WwMapInfo *info = ww_snapshot_at (shared, i)->info;
    WwMap *map = ww_map_copy (ww_snapshot_at (shared, i));

    if (info->id == to && info->parent == WW_NONE && i > 0 && origin->info->parent != to &&
        to != from)
      ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->parent = from;
    else if (info->parent == from && !leads_to (origin, info->id) &&
             !ww_detail_has_frame (map->detail) && !is_further_level (shared, map))
      ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->parent = WW_NONE;
    g_ptr_array_add (linked->maps, map);
  }
  ww_snapshot_update_interiors (linked);
  return linked;
}
