#include "edit/ww-reloading.h"

#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-regions.h"
#include "model/ww-fog-edits.h"
#include "model/ww-levels.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "model/ww-tile-map.h"

/* @keys has spaces between them. One that ends in an underscore stands for all that begin so. */
static void
copy_fields (gpointer to, gconstpointer from, const char *keys)
{
  const WwSchema *schema = ((const WwRecord *) from)->schema;
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    for (char **key = each; *key != NULL; key++)
      if (g_str_has_suffix (*key, "_") ? g_str_has_prefix (field->key, *key)
                                       : g_str_equal (field->key, *key))
        ww_field_copy (field, to, from);
}

static gboolean
is_game_place (const WwLocation *location)
{
  return location->kind < WW_LOCATION_PLACE || location->kind > WW_LOCATION_LABEL;
}

/* The place of @old that is on the same tile, or else has the same name; or NULL. */
static const WwLocation *
find_same_place (const WwMap *old, const WwLocation *location)
{
  const WwLocation *found = NULL;

  for (int row = 0; row < ww_table_count (old->locations); row++) {
    const WwLocation *other = ww_table_at (old->locations, row);
    gboolean is_named_alike =
        other->entity.name != NULL && g_strcmp0 (other->entity.name, location->entity.name) == 0;

    if (!is_game_place (other))
      continue;
    if (other->x == location->x && other->y == location->y)
      return other;
    found = found == NULL && is_named_alike ? other : found;
  }
  return found;
}

typedef struct {
  const WwSnapshot *current;
  GHashTable *ids; /* the new id of each map that is still there, by its old one */
} Reloading;

static int
renumber (GHashTable *ids, int id)
{
  gpointer found;

  return g_hash_table_lookup_extended (ids, GINT_TO_POINTER (id), NULL, &found)
             ? GPOINTER_TO_INT (found)
             : WW_NONE;
}

/* A link to a tile map is the file's to say. Any other is the user's own. */
static void
keep_link (WwLocation *location, const WwLocation *old, const Reloading *ctx)
{
  const WwMap *target = ww_snapshot_find (ctx->current, old->link);

  if (target != NULL &&
      (!is_game_place (old) || (location->link == WW_NONE && ww_map_get_tiles (target) == NULL)))
    location->link = renumber (ctx->ids, old->link);
}

static void
keep_places (WwMap *map, const WwMap *old, const Reloading *ctx)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row),
                     *same = find_same_place (old, location);

    if (same == NULL)
      continue;

    WwLocation *kept = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id);

    copy_fields (kept, same, "description secret known music symbol symbol_size opened label_");
    keep_link (kept, same, ctx);
  }
  for (int row = 0; row < ww_table_count (old->locations); row++) {
    const WwLocation *location = ww_table_at (old->locations, row);
    int id = is_game_place (location)
                 ? WW_NONE
                 : ww_edit_insert_location (map, location, ww_location_point (location));

    if (id != WW_NONE)
      keep_link (ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id), location, ctx);
  }
}

static void
keep_chunks (WwMap *map, const WwMap *old)
{
  for (int row = 0; row < ww_table_count (old->regions); row++) {
    const WwRegion *chunk = ww_table_at (old->regions, row);
    const WwRegion *same = ww_tile_map_find_chunk (
        map, (WwTile){ chunk->column * WW_CHUNK_COLUMNS, chunk->row * WW_CHUNK_ROWS });

    if (same != NULL)
      copy_fields (ww_map_edit_entity (map, WW_TABLE_REGIONS, same->entity.id), chunk,
                   "description secret known properties label_");
  }
}

/* If the map has another size now, both keep their places from its top left corner. */
static void
keep_fog_and_decoration (WwMap *map, const WwMap *old)
{
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

  ww_map_set_part (map, WW_PART_FOG, old->fog);
  if (old->fog->hidden != NULL)
    ww_fog_resize (ww_map_edit_part (map, WW_PART_FOG), all.x1 + 1, all.y1 + 1);
  if (old->ground.tiles->n_layers > WW_DECORATION_LAYER) {
    g_autoptr (WwTiles) layer = ww_tiles_get_layer (old->ground.tiles, WW_DECORATION_LAYER),
                        decoration = ww_tiles_cut (layer, all, WW_NONE);

    ww_tiles_set_layer (ww_map_edit_tiles (map), WW_DECORATION_LAYER, decoration);
  }
}

static void
keep_extras (WwMap *map, const WwMap *old, const Reloading *ctx)
{
  static const WwTableKind tables[] = { WW_TABLE_NOTES, WW_TABLE_SHAPES, WW_TABLE_STAMPS,
                                        WW_TABLE_ASSETS };

  copy_fields (ww_map_edit_part (map, WW_PART_INFO), old->info, "description secret known");
  if (!ww_map_is_interior (map))
    copy_fields (ww_map_edit_part (map, WW_PART_TILE_MAP), old->tile_map, "has_spawn spawn_");
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    ww_map_set_table (map, tables[i], old->tables[tables[i]]);
  keep_places (map, old, ctx);
  keep_chunks (map, old);
  keep_fog_and_decoration (map, old);
  ww_map_set_part (map, WW_PART_LORE, old->lore);
}

/* What tells a tile map from the others of its world, whatever its id. The caller frees it. */
static char *
identify_level (const WwLevels *levels, const WwMap *map)
{
  const WwMap *first = ww_levels_get_first (levels, map->info->id);
  g_autofree char *key = first != NULL ? ww_tile_map_dup_key (first) : g_strdup ("");

  return g_strdup_printf ("%d %d %s", map->tile_map->role,
                          ww_levels_get_index (levels, map->info->id), key);
}

/* By map of @opened, the one of @current that it was, or NULL. The caller frees the array. */
static const WwMap **
match_levels (const WwSnapshot *opened, const WwSnapshot *current)
{
  g_autoptr (WwLevels) new_levels = ww_levels_new (opened), old_levels = ww_levels_new (current);
  g_autoptr (GHashTable) olds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const WwMap **matches = g_new (const WwMap *, ww_snapshot_count (opened));

  for (int i = ww_snapshot_count (current) - 1; i >= 0; i--)
    if (ww_map_get_tiles (ww_snapshot_at (current, i)) != NULL)
      g_hash_table_insert (olds, identify_level (old_levels, ww_snapshot_at (current, i)),
                           current->maps->pdata[i]);
  for (int i = 0; i < ww_snapshot_count (opened); i++) {
    g_autofree char *identity = identify_level (new_levels, ww_snapshot_at (opened, i));

    matches[i] = g_hash_table_lookup (olds, identity);
  }
  return matches;
}

/* A copy of @old, which is no tile map, with the new ids of itself and the maps that it refers to.
 */
static WwMap *
renumber_map (const WwMap *old, GHashTable *ids)
{
  WwMap *map = ww_map_copy (old);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->id = renumber (ids, info->id);
  info->parent = renumber (ids, info->parent);
  for (int row = 0; row < ww_table_count (old->locations); row++) {
    const WwLocation *location = ww_table_at (old->locations, row);

    if (location->link != WW_NONE)
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->link =
          renumber (ids, location->link);
  }
  return map;
}

/* The place that led to a map may have been secret, so a map that has lost its way in is hidden. */
static void
hide_stranded_maps (WwSnapshot *result, const Reloading *ctx)
{
  g_autoptr (GHashTable) then = ww_snapshot_list_linked_maps (ctx->current),
                         now = ww_snapshot_list_linked_maps (result);

  for (int i = 0; i < ww_snapshot_count (ctx->current); i++) {
    const WwMap *old = ww_snapshot_at (ctx->current, i);
    int id = renumber (ctx->ids, old->info->id);

    if (ww_map_get_tiles (old) == NULL && id != WW_NONE &&
        g_hash_table_contains (then, GINT_TO_POINTER (old->info->id)) &&
        !g_hash_table_contains (now, GINT_TO_POINTER (id)))
      ((WwMapInfo *) ww_map_edit_part ((WwMap *) ww_snapshot_find (result, id), WW_PART_INFO))
          ->known = FALSE;
  }
}

WwSnapshot *
ww_reload_tile_world (const WwSnapshot *opened, const WwSnapshot *current)
{
  g_return_val_if_fail (opened != NULL && current != NULL, NULL);

  g_autofree const WwMap **olds = match_levels (opened, current);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  const WwRules *rules = ww_snapshot_get_rules (current);
  Reloading ctx = { current, ids };
  WwSnapshot *result = ww_snapshot_new_like (opened);
  int count = ww_snapshot_count (opened), free_id = ww_snapshot_find_free_id (opened);

  for (int i = 0; i < count; i++)
    if (olds[i] != NULL)
      g_hash_table_insert (ids, GINT_TO_POINTER (olds[i]->info->id),
                           GINT_TO_POINTER (ww_snapshot_at (opened, i)->info->id));
  for (int i = 0; i < ww_snapshot_count (current) && count + (int) others->len < WW_MAX_MAPS; i++) {
    WwMap *old = current->maps->pdata[i];

    if (ww_map_get_tiles (old) == NULL) {
      g_hash_table_insert (ids, GINT_TO_POINTER (old->info->id),
                           GINT_TO_POINTER (free_id + (int) others->len));
      g_ptr_array_add (others, old);
    }
  }

  for (int i = 0; i < count; i++) {
    const WwMap *fresh = ww_snapshot_at (opened, i);
    WwMap *map = ww_map_copy_with_presentation (fresh, olds[i] != NULL ? olds[i] : fresh);

    if (rules != NULL)
      ww_map_set_tiles (map, fresh->ground.tiles, rules);
    if (olds[i] != NULL)
      keep_extras (map, olds[i], &ctx);
    g_ptr_array_add (result->maps, map);
  }
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (result->maps, renumber_map (others->pdata[i], ids));
  hide_stranded_maps (result, &ctx);
  return result;
}

/* In a realm world, names are keys. The caller frees the table, which has the entity for each. */
static GHashTable *
index_by_name (const WwTable *table)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (int row = 0; row < ww_table_count (table); row++) {
    const WwEntity *entity = ww_table_at (table, row);

    if (entity->name != NULL)
      g_hash_table_insert (index, entity->name, (gpointer) entity);
  }
  return index;
}

/* The entity of @map that is to stand for @fresh, which is added if there is none. It is taken out
 * of @olds. NULL if the table is full. */
static gpointer
take_entity (WwMap *map, WwTableKind kind, GHashTable *olds, const WwEntity *fresh,
             GHashTable *kept)
{
  const WwEntity *old = fresh->name != NULL ? g_hash_table_lookup (olds, fresh->name) : NULL;
  WwEntity *entity =
      old != NULL ? ww_map_edit_entity (map, kind, old->id) : ww_map_add_entity (map, kind);

  if (entity == NULL)
    return NULL;
  if (old != NULL)
    g_hash_table_remove (olds, fresh->name);
  else
    copy_fields (entity, fresh, "kind");
  copy_fields (entity, fresh,
               "name description secret known unplaced source properties column row");
  g_hash_table_insert (kept, GINT_TO_POINTER (entity->id), NULL);
  return entity;
}

/* @map is a copy of @old. Its places keep their ids, so that whatever refers to them still does. */
static void
update_places (WwMap *map, const WwMap *old, const WwMap *fresh)
{
  g_autoptr (GHashTable) regions = index_by_name (old->regions),
                         locations = index_by_name (old->locations),
                         kept_regions = g_hash_table_new (NULL, NULL),
                         kept = g_hash_table_new (NULL, NULL);
  g_autofree int *region_ids = g_new (int, ww_table_count (fresh->regions) + 1);
  double scale = old->region_grid->width / fresh->region_grid->width;

  for (int row = 0; row < ww_table_count (fresh->regions); row++) {
    const WwEntity *region = take_entity (map, WW_TABLE_REGIONS, regions,
                                          ww_table_at (fresh->regions, row), kept_regions);

    region_ids[row] = region != NULL ? region->id : WW_NONE;
  }
  for (int row = 0; row < ww_table_count (fresh->locations); row++) {
    const WwLocation *from = ww_table_at (fresh->locations, row);
    WwLocation *location = take_entity (map, WW_TABLE_LOCATIONS, locations, &from->entity, kept);
    WwOffset offset = ww_location_get_offset (fresh, from);

    if (location == NULL)
      continue;
    location->region = from->region != WW_NONE
                           ? region_ids[ww_table_index (fresh->regions, from->region)]
                           : WW_NONE;
    location->radius = MIN (from->radius * scale, WW_FURTHEST);
    ww_location_set_offset (map, location, (WwOffset){ offset.x * scale, offset.y * scale });
    location->unplaced |= from->unplaced;
  }
  for (int row = 0; row < ww_table_count (old->locations); row++) {
    const WwLocation *location = ww_table_at (old->locations, row);

    if (!g_hash_table_contains (kept, GINT_TO_POINTER (location->entity.id)) &&
        (location->kind != WW_LOCATION_LABEL || location->source != WW_NONE))
      ww_edit_remove (map, WW_TABLE_LOCATIONS, location->entity.id);
  }
  for (int row = 0; row < ww_table_count (old->regions); row++)
    if (!g_hash_table_contains (kept_regions, GINT_TO_POINTER (ww_table_id_at (old->regions, row))))
      ww_edit_remove_region (map, ww_table_id_at (old->regions, row));
}

static WwMap *
update_realm (const WwMap *old, const WwMap *fresh)
{
  WwMap *map = ww_map_copy (old);

  copy_fields (ww_map_edit_part (map, WW_PART_INFO), fresh->info,
               "description secret known source properties world");
  copy_fields (ww_map_edit_part (map, WW_PART_REGION_GRID), fresh->region_grid, "region_size");
  update_places (map, old, fresh);
  ww_map_fit_chart (map, TRUE);
  return map;
}

static const WwMap *
find_realm (const WwSnapshot *snapshot, const WwMap *like)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (g_strcmp0 (ww_snapshot_at (snapshot, i)->info->name, like->info->name) == 0)
      return ww_snapshot_at (snapshot, i);
  return NULL;
}

WwSnapshot *
ww_reload_realms (const WwSnapshot *opened, const WwSnapshot *current)
{
  g_return_val_if_fail (opened != NULL && current != NULL, NULL);

  WwSnapshot *result = ww_snapshot_new_like (opened);
  g_autoptr (GArray) gone = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < ww_snapshot_count (current); i++) {
    const WwMap *old = ww_snapshot_at (current, i), *fresh = find_realm (opened, old);
    gboolean is_there = fresh != NULL && !ww_map_is_plan (old) && find_realm (current, old) == old;

    g_ptr_array_add (result->maps, is_there ? update_realm (old, fresh) : ww_map_ref (old));
    /* Plans and detail maps are the user's own, and were never realms of the file. */
    if (!is_there && !ww_map_is_plan (old) && !ww_detail_has_frame (old->detail))
      g_array_append_val (gone, old->info->id);
  }
  for (int i = 0; i < ww_snapshot_count (opened); i++) {
    if (find_realm (current, ww_snapshot_at (opened, i)) != NULL)
      continue;

    WwMap *map = ww_map_copy (ww_snapshot_at (opened, i));

    ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->id = ww_snapshot_find_free_id (result);
    g_ptr_array_add (result->maps, map);
  }
  for (guint i = 0; i < gone->len; i++) {
    g_autoptr (WwSnapshot) longer = result;

    result = ww_edit_remove_map (longer, g_array_index (gone, int, i));
  }
  ww_keep_unlinked_maps_secret (result, current);
  return result;
}
