#include "edit/ww-propagation.h"

#include "edit/ww-details.h"
#include "edit/ww-maps.h"
#include "edit/ww-plan-names.h"
#include "generate/stock/ww-site-texts.h"

#define SAME_SITE 0.01f /* of the spacing of a mesh */

/* The fields that say what a thing is, as opposed to where it lies and how its name is drawn. */
static const char *const shared_keys[] = {
  "name", "description", "secret", "known", "undescribed", "rumour", "rumour_is_false",
  "roll", "templates",   "symbol", "color", "link",
};

/* One entity as it was and as it is. A table of these has the ids of one map for keys. */
typedef struct {
  const WwEntity *before, *after;
} Edit;

typedef struct {
  const WwSnapshot *snapshot; /* It has the edited map, and the others as they were. */
  GHashTable *copies;         /* of the other maps that change, by id */
  WwTableKind kind;
  const WwField *fields[G_N_ELEMENTS (shared_keys) + 1]; /* those that the table has */
} Propagation;

static WwMap *
edit_map (Propagation *ctx, const WwMap *map)
{
  gpointer id = GINT_TO_POINTER (map->info->id);

  if (!g_hash_table_contains (ctx->copies, id))
    g_hash_table_insert (ctx->copies, id, ww_map_copy (map));
  return g_hash_table_lookup (ctx->copies, id);
}

static gboolean
is_shared_change (const Propagation *ctx, Edit edit)
{
  for (const WwField *const *field = ctx->fields; edit.before != edit.after && *field != NULL;
       field++)
    if (!ww_field_equal (*field, edit.before, edit.after))
      return TRUE;
  return FALSE;
}

static void
apply_edit (Propagation *ctx, const WwMap *map, const WwEntity *entity, const Edit *edit)
{
  for (const WwField *const *field = ctx->fields; *field != NULL; field++) {
    if (ww_field_equal (*field, edit->before, edit->after) ||
        ww_field_equal (*field, entity, edit->after))
      continue;

    WwEntity *copy = ww_map_edit_entity (edit_map (ctx, map), ctx->kind, entity->id);

    ww_field_copy (*field, copy, edit->after);
    copy->authored |= (*field)->is_public && edit->after->authored;
    /* A site that is rolled again may become a dungeon, or cease to be one. */
    if (g_str_equal ((*field)->key, "roll"))
      ((WwLocation *) copy)->kind = ((const WwLocation *) edit->after)->kind;
  }
}

static void
spread_down (Propagation *ctx, const WwMap *map, GHashTable *edits)
{
  g_autoptr (GPtrArray) children = ww_detail_list_children (ctx->snapshot, map);

  for (guint i = 0; i < children->len; i++) {
    const WwMap *child = children->pdata[i];
    g_autoptr (GHashTable) inherited = g_hash_table_new (NULL, NULL);

    for (int row = 0; row < ww_table_count (child->tables[ctx->kind]); row++) {
      const WwEntity *entity = ww_table_at (child->tables[ctx->kind], row);
      Edit *edit = g_hash_table_lookup (edits, GINT_TO_POINTER (entity->original));

      if (edit != NULL) {
        apply_edit (ctx, child, entity, edit);
        g_hash_table_insert (inherited, GINT_TO_POINTER (entity->id), edit);
      }
    }
    if (g_hash_table_size (inherited) > 0)
      spread_down (ctx, child, inherited);
  }
}

/* Each edit rises to the topmost map that has the thing, and comes down to all from there. An
 * original that has been deleted still joins the maps below it. */
static void
spread (Propagation *ctx, const WwMap *map, GHashTable *edits)
{
  const WwMap *parent = ww_detail_get_parent (ctx->snapshot, map);
  g_autoptr (GHashTable) lifted = g_hash_table_new (NULL, NULL);

  for (int row = 0; parent != NULL && row < ww_table_count (map->tables[ctx->kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[ctx->kind], row);
    const WwEntity *original = ww_table_find (parent->tables[ctx->kind], entity->original);
    Edit *edit = g_hash_table_lookup (edits, GINT_TO_POINTER (entity->id));

    if (edit == NULL || entity->original == WW_NONE)
      continue;
    if (original != NULL)
      apply_edit (ctx, parent, original, edit);
    g_hash_table_insert (lifted, GINT_TO_POINTER (entity->original), edit);
    g_hash_table_remove (edits, GINT_TO_POINTER (entity->id));
  }
  if (parent != NULL && g_hash_table_size (lifted) > 0)
    spread (ctx, parent, lifted);
  spread_down (ctx, map, edits);
}

static void
propagate_table (Propagation *ctx, WwTableKind kind, const WwMap *before, const WwMap *after)
{
  const WwTable *table = after->tables[kind];
  g_autofree Edit *rows = g_new (Edit, ww_table_count (table) + 1);
  g_autoptr (GHashTable) edits = g_hash_table_new (NULL, NULL);
  int n_fields = 0;

  ctx->kind = kind;
  for (gsize i = 0; i < G_N_ELEMENTS (shared_keys); i++)
    if (ww_schema_find (table->schema, shared_keys[i]) != NULL)
      ctx->fields[n_fields++] = ww_schema_find (table->schema, shared_keys[i]);
  ctx->fields[n_fields] = NULL;
  for (int row = 0; row < ww_table_count (table); row++) {
    int id = ww_table_id_at (table, row);

    rows[row] = (Edit){ ww_table_find (before->tables[kind], id), ww_table_at (table, row) };
    if (rows[row].before != NULL && is_shared_change (ctx, rows[row]))
      g_hash_table_insert (edits, GINT_TO_POINTER (id), &rows[row]);
  }
  if (g_hash_table_size (edits) > 0)
    spread (ctx, after, edits);
}

/* Extending and cropping keep the old cells, and put them first. */
static gboolean
has_same_land (const WwMap *before, const WwMap *after)
{
  const WwTerrain *then = ww_map_get_terrain (before), *now = ww_map_get_terrain (after);

  if (then == NULL || now == NULL)
    return then == now;
  if (g_strcmp0 (before->settings->seed, after->settings->seed) != 0 ||
      before->settings->preset != after->settings->preset ||
      before->settings->sea_level != after->settings->sea_level)
    return FALSE;
  if (then->mesh == now->mesh)
    return TRUE;

  WwPoint site = {
    now->mesh->sites[0].x - (float) (after->detail->shift_x - before->detail->shift_x),
    now->mesh->sites[0].y - (float) (after->detail->shift_y - before->detail->shift_y)
  };

  return ww_point_distance (site, then->mesh->sites[ww_mesh_find_cell (then->mesh, site)]) <
         SAME_SITE * then->mesh->spacing;
}

/* A parent that is generated anew uses its ids again for other things. An entity keeps its original
 * only if that still has the same name. */
static void
forget_lost_originals (WwMap *child, const WwMap *parent)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (child->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (child->tables[kind], row);
      const char *name = ww_table_name (parent->tables[kind], entity->original);

      if (entity->original != WW_NONE && (name == NULL || g_strcmp0 (name, entity->name) != 0))
        ((WwEntity *) ww_map_edit_entity (child, kind, entity->id))->original = WW_NONE;
    }
  }
}

static void
follow_edit (Propagation *ctx, const WwMap *before, const WwMap *after)
{
  g_autoptr (GPtrArray) children = ww_detail_list_children (ctx->snapshot, after);

  if (!ww_detail_has_frame (after->detail) && !has_same_land (before, after)) {
    for (guint i = 0; i < children->len; i++)
      forget_lost_originals (edit_map (ctx, children->pdata[i]), after);
    return;
  }
  if (!ww_ground_is_comparable (&before->ground, &after->ground))
    for (guint i = 0; i < children->len; i++)
      ww_detail_follow_resize (edit_map (ctx, children->pdata[i]), before, after);
  if (children->len == 0 && !ww_detail_has_frame (after->detail))
    return;
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (before->tables[kind] != after->tables[kind])
      propagate_table (ctx, kind, before, after);
}

static WwSnapshot *
share_edit (const WwSnapshot *snapshot, const WwMap *map)
{
  WwSnapshot *result = ww_snapshot_replace (snapshot, map);
  g_autoptr (GHashTable) copies =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ww_map_unref);

  follow_edit (&(Propagation){ .snapshot = result, .copies = copies },
               ww_snapshot_find (snapshot, map->info->id), map);
  for (int i = 0; i < ww_snapshot_count (result); i++) {
    WwMap *old = result->maps->pdata[i];
    const WwMap *copy = g_hash_table_lookup (copies, GINT_TO_POINTER (old->info->id));

    if (copy != NULL) {
      result->maps->pdata[i] = ww_map_ref (copy);
      ww_map_unref (old);
    }
  }
  return result;
}

/* A parent is listed before its detail maps, so they get the texts that are filled in on it. */
WwSnapshot *
ww_propagate (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  WwSnapshot *result = share_edit (snapshot, map);
  g_autoptr (WwMap) parent = ww_plan_rename_place (snapshot, map);

  if (parent != NULL) {
    g_autoptr (WwSnapshot) before = result;

    result = share_edit (before, parent);
  }
  for (int i = 0; i < ww_snapshot_count (result); i++) {
    const WwMap *edited = ww_snapshot_at (result, i);
    g_autoptr (WwMap) followed =
        ww_stock_follow (edited, ww_snapshot_find (snapshot, edited->info->id));

    if (followed != NULL) {
      g_autoptr (WwSnapshot) before = result;

      result = share_edit (before, followed);
    }
  }
  ww_plans_follow_names (result, snapshot);
  ww_keep_unlinked_maps_secret (result, snapshot);
  return result;
}
