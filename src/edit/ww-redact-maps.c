/* Which maps of a document the players get. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-detail-fog.h"
#include "edit/ww-details.h"
#include "edit/ww-maps.h"
#include "edit/ww-picture-edits.h"
#include "edit/ww-redact-private.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "model/ww-tile-map.h"

static void
add_links (const WwMap *map, GHashTable *targets)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    int link = ((const WwLocation *) ww_table_at (map->locations, row))->link;

    if (link != WW_NONE)
      g_hash_table_add (targets, GINT_TO_POINTER (link));
  }
}

static gboolean
is_unentered (const WwSnapshot *snapshot, const WwMap *map)
{
  const WwMap *outside = ww_map_is_interior (map) || map->plan->floor > 0
                             ? ww_snapshot_find (snapshot, map->info->parent)
                             : NULL;

  return outside != NULL &&
         (map->fog->hidden != NULL
              ? ww_fog_covers (map->fog, ww_map_get_bounds (map), ww_map_get_bounds (map))
              : outside->fog->hidden != NULL);
}

static void
add_names (const WwMap *map, GHashTable *names)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      if (((const WwEntity *) ww_table_at (map->tables[kind], row))->name != NULL)
        g_hash_table_add (names, ((const WwEntity *) ww_table_at (map->tables[kind], row))->name);
}

/* The names that @map has and the players' @copy of it lacks. */
static GPtrArray *
list_unknown_names (const WwMap *copy, const WwMap *map)
{
  g_autoptr (GHashTable) all = g_hash_table_new (g_str_hash, g_str_equal),
                         known = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *unknown = g_ptr_array_new ();
  GHashTableIter iter;

  add_names (map, all);
  add_names (copy, known);
  g_hash_table_iter_init (&iter, all);
  for (gpointer name; g_hash_table_iter_next (&iter, &name, NULL);)
    if (!g_hash_table_contains (known, name))
      g_ptr_array_add (unknown, name);
  return unknown;
}

/* A plan's signs and texts speak of its neighbours, which the players may not know. */
static void
censor_plan (WwMap *copy, const WwSnapshot *snapshot, const WwMap *plan, GHashTable *maps)
{
  int id = ww_plan_find_top_floor (snapshot, plan)->info->parent;
  const WwMap *parent = ww_snapshot_find (snapshot, id),
              *known = g_hash_table_lookup (maps, GINT_TO_POINTER (id));

  if (parent == NULL)
    return;

  /* Another map may lead them to the plan of a place whose own map they do not have. */
  g_autoptr (GPtrArray) unknown = list_unknown_names (known != NULL ? known : copy, parent);

  ww_redact_generated_texts (copy, unknown);
}

/* A detail map is named after something on it, which the players may not know, or after its world's
 * seed. */
static void
censor_title (WwMap *copy, const WwMap *map)
{
  g_autoptr (GPtrArray) unknown = list_unknown_names (copy, map);

  if (map->settings->seed != NULL)
    g_ptr_array_add (unknown, map->settings->seed);

  g_autofree char *title = ww_redact_text (copy->info->name, unknown);

  if (g_strcmp0 (title, copy->info->name) != 0)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (copy, WW_PART_INFO))->name, NULL);
}

/* Returns NULL if the fog of the maps above hides all of it. */
static WwMap *
redact_with_inherited_fog (const WwSnapshot *snapshot, const WwMap *map)
{
  g_autoptr (WwMap) fogged = ww_detail_inherit_fog (snapshot, map);
  WwMap *copy = fogged->info->known ? ww_redact_map (fogged) : NULL;

  if (copy != NULL && map->detail->is_local && copy->info->name != NULL)
    censor_title (copy, map);
  return copy;
}

/* Returns the redacted maps by their old ids. The players get the first map, every map that nothing
 * links to, and every map that a known link leads to from those. They get a detail map only along
 * with its parent. */
static GHashTable *
redact_reachable (const WwSnapshot *snapshot)
{
  GHashTable *maps = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ww_map_unref);
  g_autoptr (GHashTable) linked = ww_snapshot_list_linked_maps (snapshot),
                         open = g_hash_table_new (NULL, NULL);

  for (guint before = G_MAXUINT; before != g_hash_table_size (maps);) {
    before = g_hash_table_size (maps);
    for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
      const WwMap *map = ww_snapshot_at (snapshot, i);
      const WwMap *parent = ww_detail_get_parent (snapshot, map);
      gpointer id = GINT_TO_POINTER (map->info->id);

      if (!map->info->known || g_hash_table_contains (maps, id) || is_unentered (snapshot, map) ||
          (i > 0 && g_hash_table_contains (linked, id) && !g_hash_table_contains (open, id)) ||
          (parent != NULL && !g_hash_table_contains (maps, GINT_TO_POINTER (parent->info->id))))
        continue;

      WwMap *copy = redact_with_inherited_fog (snapshot, map);

      if (copy != NULL) {
        if (ww_map_is_plan (map))
          censor_plan (copy, snapshot, map, maps);
        g_hash_table_insert (maps, id, copy);
        add_links (copy, open);
      }
    }
  }
  return maps;
}

static int
renumber_map (GHashTable *maps, int id)
{
  const WwMap *map = g_hash_table_lookup (maps, GINT_TO_POINTER (id));

  return map != NULL ? map->info->id : WW_NONE;
}

/* A chart is trimmed, because its size would show how far the unknown part reaches. That is not
 * done where a grid's numbers depend on the size. */
static void
trim_chart (WwMap *copy, const WwMap *original)
{
  if (ww_table_count (original->regions) > 0 && !ww_view_shows (copy->view, WW_LAYER_GRID) &&
      copy->fog->hidden == NULL && ww_table_count (copy->roads) == 0)
    ww_map_fit_chart (copy, TRUE);
}

static WwSnapshot *
redact_maps (const WwSnapshot *snapshot, gboolean in_place, gboolean keep_map_ids)
{
  g_autoptr (GHashTable) maps = redact_reachable (snapshot);
  g_autoptr (WwSnapshot) copy = ww_snapshot_new (NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    WwMap *map =
        g_hash_table_lookup (maps, GINT_TO_POINTER (ww_snapshot_at (snapshot, i)->info->id));

    if (map != NULL) {
      ww_picture_clear_under_fog (map);
      if (!in_place)
        trim_chart (map, ww_snapshot_at (snapshot, i));
      if (!keep_map_ids)
        ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->id = ww_snapshot_count (copy);
      g_ptr_array_add (copy->maps, ww_map_ref (map));
    }
  }
  for (int i = 0; i < ww_snapshot_count (copy); i++) {
    WwMap *map = copy->maps->pdata[i];
    WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

    info->parent = renumber_map (maps, info->parent);
    for (int id = 0; id < ww_table_count (map->locations); id++) {
      int link = ((const WwLocation *) ww_table_at (map->locations, id))->link;

      if (link != WW_NONE)
        ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id))->link =
            renumber_map (maps, link);
    }
  }
  return g_steal_pointer (&copy);
}

WwSnapshot *
ww_redact_for_view (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  return redact_maps (snapshot, TRUE, TRUE);
}

WwSnapshot *
ww_redact (const WwSnapshot *snapshot, gboolean in_place, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwSnapshot) copy = redact_maps (snapshot, in_place, FALSE);

  if (ww_snapshot_count (copy) == 0) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("The map is not known to the players, so their copy would be empty"));
    return NULL;
  }
  return g_steal_pointer (&copy);
}
