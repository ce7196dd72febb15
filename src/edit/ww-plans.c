#include "edit/ww-plans.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-random.h"
#include "edit/ww-maps.h"
#include "edit/ww-plan-keeping.h"
#include "generate/dungeon/ww-dungeon.h"
#include "generate/town/ww-town.h"
#include "model/ww-fog-edits.h"
#include "model/ww-lore.h"

const WwMap *
ww_location_get_plan (const WwSnapshot *snapshot, const WwLocation *place)
{
  g_return_val_if_fail (snapshot != NULL && place != NULL, NULL);

  const WwMap *map = ww_snapshot_find (snapshot, place->link);

  return map != NULL && ww_map_is_plan (map) ? map : NULL;
}

gboolean
ww_location_may_get_plan (const WwSnapshot *snapshot, const WwMap *map, const WwLocation *place)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL && place != NULL, FALSE);

  return ww_map_get_tiles (map) == NULL && !(ww_map_has_rooms (map) && place->number > 0) &&
         !place->unplaced && place->kind != WW_LOCATION_LABEL &&
         ww_snapshot_find (snapshot, place->link) == NULL;
}

WwPlan *
ww_plan_suggest (const WwMap *parent, const WwLocation *place)
{
  g_return_val_if_fail (parent != NULL && place != NULL, NULL);

  WwPlan *settings = ww_record_new (&ww_plan_schema);

  settings->seed = g_strdup_printf ("%s %.0f %.0f", ww_settings_get_seed (parent->settings),
                                    100 * place->x, 100 * place->y);
  settings->kind = ww_location_suggest_plan (place);

  WwRandom random = ww_random_new (settings->seed, "size");

  settings->rooms = (settings->kind == WW_PLAN_DUNGEON ? 12 : 9) + ww_random_index (&random, 6);
  settings->floors = 1 + (settings->kind == WW_PLAN_RUIN || place->kind == WW_LOCATION_DUNGEON);
  return settings;
}

/* A new map of that kind, in the style and the lettering of @like. */
static WwMap *
begin_plan (const WwMap *like, WwPlanKind kind)
{
  static const WwPart inherited[] = { WW_PART_STYLE, WW_PART_TYPOGRAPHY, WW_PART_LANGUAGE,
                                      WW_PART_LORE };
  WwMap *map = ww_map_new_plan (kind, like->view->units);

  for (gsize i = 0; i < G_N_ELEMENTS (inherited); i++)
    ww_map_set_part (map, inherited[i], like->parts[inherited[i]]);
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->style = like->view->style;
  return map;
}

/* A town and a dungeon differ in their scale and their grid. */
static void
take_settings (WwMap *map, const WwPlan *settings, int floor)
{
  g_autoptr (WwPlan) plan = ww_record_copy (settings);
  gboolean had_rooms = ww_map_has_rooms (map);

  plan->floor = floor;
  plan->centre_x = map->plan->centre_x;
  plan->centre_y = map->plan->centre_y;
  /* Under a ruin are its cellars. */
  if (floor > 0 && plan->kind == WW_PLAN_RUIN)
    plan->kind = WW_PLAN_DUNGEON;
  ww_map_set_part (map, WW_PART_PLAN, plan);
  if (ww_map_has_rooms (map) == had_rooms)
    return;

  g_autoptr (WwMap) usual = ww_map_new_plan (plan->kind, map->view->units);

  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->scale = usual->info->scale;
  ww_map_set_part (map, WW_PART_GRID, usual->grid);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, !had_rooms);
}

/* What the players had explored is gone, so a plan that had fog is all hidden again. */
static void
renew_fog (WwMap *map)
{
  g_autoptr (WwFog) fog = ww_record_new (&ww_fog_schema);

  if (map->fog->hidden != NULL)
    ww_fog_fill_evenly (fog, ww_map_get_bounds (map), WW_CELL_HIDDEN);
  ww_map_set_part (map, WW_PART_FOG, fog);
}

typedef struct {
  const WwMap *parent;     /* or NULL */
  const WwLocation *place; /* likewise */
  const WwPlan *settings;
  WwPlanSite site;
} Making;

static void
survey (Making *ctx, const WwSnapshot *snapshot, const WwMap *top)
{
  ctx->place = ww_plan_find_place (snapshot, top);
  ctx->parent = ctx->place != NULL ? ww_snapshot_find (snapshot, top->info->parent) : NULL;

  g_autofree char *seed = g_strdup_printf ("%s %d", ctx->settings->seed, ctx->settings->roll);

  if (ctx->place != NULL)
    ww_plan_site_survey (&ctx->site, ctx->parent, ctx->place);
  else
    ww_plan_site_invent (&ctx->site, ctx->settings, seed);
}

static gboolean
make_floor (const Making *ctx, WwMap *map, int floor, int below, GError **error)
{
  g_autofree char *stream =
      g_strdup_printf ("%s %d %d", ctx->settings->seed, ctx->settings->roll, floor);

  ww_plan_drop_generated (map);
  take_settings (map, ctx->settings, floor);
  ((WwPlan *) ww_map_edit_part (map, WW_PART_PLAN))->biome = (int) ctx->site.biome;

  g_autoptr (WwPlanWriter) writer =
      ww_plan_writer_new (ctx->parent, ctx->place, map, stream, error);

  if (writer == NULL)
    return FALSE;
  if (map->plan->kind == WW_PLAN_TOWN)
    ww_town_build (map, &ctx->site, writer);
  else
    ww_dungeon_dig (map, writer, map->info->parent, below);
  if (map->info->name == NULL)
    ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name = ww_plan_writer_coin (writer);
  ww_plan_limit_grid (map);
  renew_fog (map);
  return ww_plan_writer_check (writer, error);
}

/* Takes @snapshot. */
static WwSnapshot *
append (WwSnapshot *snapshot, const WwMap *map, int parent, GError **error)
{
  g_autoptr (WwSnapshot) taken = snapshot;
  WwSnapshot *longer = ww_edit_append_map (taken, map);

  if (longer == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_LIMIT, _ ("A document can hold %d maps"), WW_MAX_MAPS);
  else
    ((WwMapInfo *) ww_map_edit_part (longer->maps->pdata[longer->maps->len - 1], WW_PART_INFO))
        ->parent = parent;
  return longer;
}

static const WwMap *
get_last (const WwSnapshot *snapshot)
{
  return ww_snapshot_at (snapshot, ww_snapshot_count (snapshot) - 1);
}

/* Takes @snapshot. The floors of a plan that has fog have it too. */
static WwSnapshot *
add_floor (WwSnapshot *snapshot, const WwMap *above, GError **error)
{
  g_autoptr (WwMap) map = begin_plan (above, WW_PLAN_DUNGEON);

  ((WwPlan *) ww_map_edit_part (map, WW_PART_PLAN))->floor = above->plan->floor + 1;
  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name =
      ww_plan_name_floor (ww_plan_find_top_floor (snapshot, above)->info->name, map->plan->floor);
  if (above->fog->hidden != NULL)
    ww_fog_fill_evenly (ww_map_edit_part (map, WW_PART_FOG), ww_map_get_bounds (map),
                        WW_CELL_HIDDEN);
  return append (snapshot, map, above->info->id, error);
}

static int
count_floors (const WwSnapshot *snapshot, const WwMap *top, const WwPlan *settings)
{
  int count = settings->kind == WW_PLAN_TOWN ? 1 : settings->floors;

  for (const WwMap *map = top; map != NULL; map = ww_plan_find_floor_below (snapshot, map))
    if (ww_plan_has_authored (map))
      count = MAX (count, map->plan->floor - top->plan->floor + 1);
  return count;
}

/* Takes @snapshot, and gives the plan @id so many floors. The new ones are empty. */
static WwSnapshot *
set_floors (WwSnapshot *snapshot, int id, int count, GArray *ids, GError **error)
{
  for (int floor = 0; snapshot != NULL && id != WW_NONE; floor++) {
    const WwMap *map = ww_snapshot_find (snapshot, id),
                *below = ww_plan_find_floor_below (snapshot, map);
    g_autoptr (WwSnapshot) before = ww_snapshot_ref (snapshot);

    if (floor < count) {
      g_array_append_val (ids, id);
    } else {
      ww_snapshot_unref (snapshot);
      snapshot = ww_edit_remove_map (before, id);
    }
    if (below == NULL && floor + 1 < count && (snapshot = add_floor (snapshot, map, error)) != NULL)
      below = get_last (snapshot);
    id = below != NULL ? below->info->id : WW_NONE;
  }
  return snapshot;
}

/* Takes @snapshot. */
static WwSnapshot *
replace (WwSnapshot *snapshot, const WwMap *map)
{
  g_autoptr (WwSnapshot) taken = snapshot;

  return ww_snapshot_replace (taken, map);
}

/* How many of the floors that there are stay as they are. All do if only their number changes. */
static guint
count_settled (const WwSnapshot *snapshot, const WwMap *top, const WwPlan *settings)
{
  g_autoptr (WwPlan) same = ww_record_copy (settings);
  guint count = 0;

  same->floors = top->plan->floors;
  if (settings->floors == top->plan->floors || !ww_map_has_rooms (top) ||
      !ww_record_equal (same, top->plan))
    return 0;
  for (const WwMap *map = top; map != NULL; map = ww_plan_find_floor_below (snapshot, map))
    count++;
  return count;
}

/* The label of stairs that led down to a floor that is gone, or NULL. */
static const WwLocation *
find_way_down (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_LABEL && location->link == WW_NONE &&
        g_strcmp0 (location->entity.name, "Down") == 0)
      return location;
  }
  return NULL;
}

/* @below is the floor that has just been added under it, or WW_NONE. */
static void
settle_floor (WwMap *map, const WwPlan *settings, int below)
{
  const WwLocation *stairs = find_way_down (map);

  ((WwPlan *) ww_map_edit_part (map, WW_PART_PLAN))->floors = settings->floors;
  if (below != WW_NONE && stairs != NULL)
    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, stairs->entity.id))->link = below;
  else if (below != WW_NONE)
    ww_dungeon_add_way_down (map, below);
}

static WwSnapshot *
make_floors (const Making *ctx, const WwSnapshot *snapshot, const WwMap *top, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (WwSnapshot) result =
      set_floors (ww_snapshot_ref (snapshot), top->info->id,
                  count_floors (snapshot, top, ctx->settings), ids, error);
  guint count = ctx->settings->kind == WW_PLAN_TOWN ? 1 : ids->len,
        n_settled = count_settled (snapshot, top, ctx->settings);

  for (guint floor = 0; result != NULL && floor < count; floor++) {
    g_autoptr (WwMap) map =
        ww_map_copy (ww_snapshot_find (result, g_array_index (ids, int, floor)));

    if (g_strcmp0 (map->lore->tables, ww_snapshot_get_tables (snapshot)) != 0)
      ww_set_text (&((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->tables,
                   ww_snapshot_get_tables (snapshot));

    int below = floor + 1 < count ? g_array_index (ids, int, floor + 1) : WW_NONE;

    if (floor < n_settled)
      settle_floor (map, ctx->settings, floor + 1 == n_settled ? below : WW_NONE);
    else if (!make_floor (ctx, map, (int) floor, below, error))
      return NULL;
    result = replace (result, map);
  }
  return g_steal_pointer (&result);
}

WwSnapshot *
ww_edit_roll_plan (const WwSnapshot *snapshot, int id, const WwPlan *settings, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && ww_snapshot_find (snapshot, id) != NULL &&
                            settings != NULL && settings->seed != NULL,
                        NULL);

  const WwMap *top = ww_plan_find_top_floor (snapshot, ww_snapshot_find (snapshot, id));
  Making ctx = { .settings = settings };

  survey (&ctx, snapshot, top);

  WwSnapshot *result = make_floors (&ctx, snapshot, top, error);

  ww_plan_site_clear (&ctx.site);
  return result;
}

int
ww_plan_get_usual_houses (const WwSnapshot *snapshot, const WwMap *plan)
{
  g_return_val_if_fail (snapshot != NULL && plan != NULL, 0);

  const WwLocation *place = ww_plan_find_place (snapshot, plan);

  return ww_place_count_houses (
      place != NULL ? ww_snapshot_find (snapshot, plan->info->parent) : NULL, place);
}

WwSnapshot *
ww_edit_add_plan (const WwSnapshot *snapshot, int parent, int place, const WwPlan *settings,
                  GError **error)
{
  g_return_val_if_fail (
      snapshot != NULL && ww_snapshot_find (snapshot, parent) != NULL && settings != NULL, NULL);

  const WwMap *outside = ww_snapshot_find (snapshot, parent);
  const char *name = ww_table_name (outside->locations, place);
  g_autoptr (WwMap) map = begin_plan (outside, settings->kind);

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, name);

  g_autoptr (WwSnapshot) longer = append (ww_snapshot_ref (snapshot), map, parent, error);
  g_autoptr (WwSnapshot) linked =
      longer != NULL ? ww_edit_link (longer, parent, place, get_last (longer)->info->id) : NULL;

  return linked != NULL ? ww_edit_roll_plan (linked, get_last (linked)->info->id, settings, error)
                        : NULL;
}

WwSnapshot *
ww_edit_add_lone_plan (const WwSnapshot *snapshot, const WwMap *like, WwPlanKind kind,
                       const char *seed, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && like != NULL, NULL);

  g_autoptr (WwMap) map = begin_plan (like, kind);
  g_autoptr (WwSnapshot) longer = append (ww_snapshot_ref (snapshot), map, WW_NONE, error);
  g_autoptr (WwPlan) settings = ww_record_copy (map->plan);

  if (longer == NULL || seed == NULL)
    return g_steal_pointer (&longer);
  ww_set_text (&settings->seed, seed);
  return ww_edit_roll_plan (longer, get_last (longer)->info->id, settings, error);
}

gboolean
ww_room_can_roll_again (const WwMap *map, const WwLocation *location)
{
  g_return_val_if_fail (map != NULL && location != NULL, FALSE);

  WwSiteRoll roll = ww_location_get_roll (location);

  return ww_map_has_rooms (map) && location->number > 0 &&
         (location->entity.description == NULL || location->entity.secret == NULL ||
          ww_site_roll_has (roll, WW_ROLLED_DESCRIPTION) ||
          ww_site_roll_has (roll, WW_ROLLED_SECRET));
}

gboolean
ww_edit_roll_room (WwMap *map, int id, GError **error)
{
  g_return_val_if_fail (map != NULL && ww_table_find (map->locations, id) != NULL, FALSE);

  const WwLocation *room = ww_table_find (map->locations, id);
  g_autofree char *stream = g_strdup_printf ("%s %d %d %u", ww_map_get_title (map), map->info->id,
                                             id, ww_location_get_roll (room).count);
  g_autoptr (WwPlanWriter) writer = ww_plan_writer_new (NULL, NULL, map, stream, error);

  if (writer == NULL)
    return FALSE;
  ww_plan_writer_set_traits (writer, WW_ROOM_TRAITS,
                             ww_dungeon_find_traits (map, ww_location_point (room)));
  ww_plan_writer_describe (writer, ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id), "room",
                           (WwPoint){ 0, -1 });
  return ww_plan_writer_check (writer, error);
}
