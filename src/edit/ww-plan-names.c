#include "edit/ww-plan-names.h"

#include "edit/ww-commands.h"
#include "model/ww-lore.h"
#include "model/ww-plan.h"

WwMap *
ww_plan_rename_place (const WwSnapshot *before, const WwMap *map)
{
  g_return_val_if_fail (before != NULL && map != NULL, NULL);

  const WwMap *old = ww_snapshot_find (before, map->info->id);

  if (!ww_map_is_plan (map) || map->plan->floor > 0 || map->info->name == NULL ||
      g_strcmp0 (old->info->name, map->info->name) == 0)
    return NULL;

  const WwLocation *place = ww_plan_find_place (before, old);

  if (place == NULL || g_strcmp0 (place->entity.name, old->info->name) != 0)
    return NULL;
  /* A crypt is not the chapel that stands over it, and its name may be a secret. */
  if (ww_map_has_rooms (map) && place->kind != WW_LOCATION_DUNGEON)
    return NULL;

  WwMap *parent = ww_map_copy (ww_snapshot_find (before, old->info->parent));

  ww_edit_rename (parent, WW_TABLE_LOCATIONS, place->entity.id, map->info->name);
  return parent;
}

/* The snapshot is not shared yet, but its maps are. */
static WwMap *
edit_map (WwSnapshot *snapshot, const WwMap *map)
{
  guint index = 0;

  g_ptr_array_find (snapshot->maps, map, &index);
  snapshot->maps->pdata[index] = ww_map_copy (map);
  ww_map_unref ((WwMap *) map);
  return snapshot->maps->pdata[index];
}

static void
set_title (WwSnapshot *snapshot, const WwMap *map, const char *from, const char *to)
{
  if (g_strcmp0 (map->info->name, from) == 0)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (edit_map (snapshot, map), WW_PART_INFO))->name,
                 to);
}

static void
rename_floors (WwSnapshot *snapshot, int top, const char *from, const char *to)
{
  for (const WwMap *map = ww_plan_find_floor_below (snapshot, ww_snapshot_find (snapshot, top));
       map != NULL;) {
    g_autofree char *old = ww_plan_name_floor (from, map->plan->floor),
                    *name = ww_plan_name_floor (to, map->plan->floor);
    const WwMap *below = ww_plan_find_floor_below (snapshot, map);

    set_title (snapshot, map, old, name);
    map = below;
  }
}

static gboolean
mentions (const char *text, const GRegex *name)
{
  return text != NULL && g_regex_match (name, text, 0, NULL);
}

static void
replace_name (char **text, const GRegex *name, const char *to)
{
  g_autofree char *replaced =
      mentions (*text, name) ? g_regex_replace_literal (name, *text, -1, 0, to, 0, NULL) : NULL;

  if (replaced != NULL)
    ww_set_text (text, replaced);
}

static void
reword_plan (WwMap *plan, const GRegex *name, const char *to)
{
  for (int row = 0; row < ww_table_count (plan->shapes); row++) {
    const WwEntity *shape = ww_table_at (plan->shapes, row);

    if (!shape->authored && mentions (shape->name, name))
      replace_name (&((WwEntity *) ww_map_edit_entity (plan, WW_TABLE_SHAPES, shape->id))->name,
                    name, to);
  }
  for (int row = 0; row < ww_table_count (plan->locations); row++) {
    WwSiteRoll roll = ww_location_get_roll (ww_table_at (plan->locations, row));

    for (WwRolled which = 0; which <= WW_ROLLED_SECRET; which++) {
      if (!ww_site_roll_has (roll, which) ||
          !mentions (*ww_location_find_text (ww_table_at (plan->locations, row), which), name))
        continue;

      WwLocation *location =
          ww_map_edit_entity (plan, WW_TABLE_LOCATIONS, ww_table_id_at (plan->locations, row));

      replace_name (ww_location_find_text (location, which), name, to);
      ww_location_set_roll (location, roll);
    }
  }
}

static void
follow_location (WwSnapshot *snapshot, int parent, const WwLocation *location, const char *from)
{
  g_autofree char *escaped = g_regex_escape_string (from, -1),
                  *pattern = g_strconcat ("(?<!\\w)", escaped, "(?!\\w)", NULL);
  g_autoptr (GRegex) name = g_regex_new (pattern, 0, 0, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (!ww_map_is_plan (map) || ww_plan_find_top_floor (snapshot, map)->info->parent != parent)
      continue;
    if (ww_location_is_settlement (location) && name != NULL)
      reword_plan (edit_map (snapshot, map), name, location->entity.name);
    if (ww_snapshot_at (snapshot, i)->info->id == location->link) {
      set_title (snapshot, ww_snapshot_at (snapshot, i), from, location->entity.name);
      rename_floors (snapshot, location->link, from, location->entity.name);
    }
  }
}

static gboolean
has_plans (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_is_plan (ww_snapshot_at (snapshot, i)))
      return TRUE;
  return FALSE;
}

void
ww_plans_follow_names (WwSnapshot *snapshot, const WwSnapshot *before)
{
  g_return_if_fail (snapshot != NULL && before != NULL);

  for (int i = 0, count = has_plans (snapshot) ? ww_snapshot_count (snapshot) : 0; i < count; i++) {
    g_autoptr (WwMap) map = ww_map_ref (ww_snapshot_at (snapshot, i));
    const WwMap *old = ww_snapshot_find (before, map->info->id);

    if (ww_map_is_plan (map) && map->plan->floor == 0 &&
        g_strcmp0 (old->info->name, map->info->name) != 0)
      rename_floors (snapshot, map->info->id, old->info->name, map->info->name);
    for (int row = 0; map->locations != old->locations && row < ww_table_count (map->locations);
         row++) {
      const WwLocation *location = ww_table_at (map->locations, row);
      const char *from = ww_table_name (old->locations, location->entity.id);

      if (from != NULL && location->entity.name != NULL &&
          !g_str_equal (from, location->entity.name))
        follow_location (snapshot, map->info->id, location, from);
    }
  }
}
