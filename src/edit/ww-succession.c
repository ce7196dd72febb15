#include "edit/ww-succession.h"

#include "edit/ww-provenance.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"

/* The share of a feature's cells that its successor must have, unless it is authored. */
#define LEAST_OVERLAP 0.3

typedef struct {
  const WwMap *fresh, *old;
  WwTableKind kind;
  int *ids;          /* by row of the fresh table; WW_NONE until it is matched */
  GHashTable *taken; /* the old ids that have been given out */
} Matching;

static void
match (Matching *ctx, int row, int id)
{
  if (ctx->ids[row] == WW_NONE && g_hash_table_add (ctx->taken, GINT_TO_POINTER (id)))
    ctx->ids[row] = id;
}

/* The value is a queue of ids, as several may have one key. */
static GHashTable *
new_index (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_queue_free);
}

static void
add_to_index (GHashTable *index, guint key, int id)
{
  if (!g_hash_table_contains (index, GUINT_TO_POINTER (key)))
    g_hash_table_insert (index, GUINT_TO_POINTER (key), g_queue_new ());
  g_queue_push_tail (g_hash_table_lookup (index, GUINT_TO_POINTER (key)), GINT_TO_POINTER (id));
}

static void
match_from_index (Matching *ctx, int row, GHashTable *index, guint key)
{
  GQueue *ids = g_hash_table_lookup (index, GUINT_TO_POINTER (key));

  while (ctx->ids[row] == WW_NONE && ids != NULL && !g_queue_is_empty (ids))
    match (ctx, row, GPOINTER_TO_INT (g_queue_pop_head (ids)));
}

/* This finds what was deleted too. Something else that has come to stand in a thing's place is not
 * that thing. */
static void
match_by_place (Matching *ctx)
{
  const WwTable *table = ctx->fresh->tables[ctx->kind];
  g_autoptr (GHashTable) index = new_index ();
  int count;
  const WwMadeEntity *made = ww_provenance_list (ctx->old, &count);

  for (int i = 0; i < count; i++)
    if (made[i].kind == (int) ctx->kind && made[i].id >= 0 &&
        made[i].id < ctx->old->tables[ctx->kind]->next_id)
      add_to_index (index, made[i].place, made[i].id);
  for (int row = 0; row < ww_table_count (table); row++) {
    const WwEntity *entity = ww_table_at (table, row);
    guint32 place = ww_provenance_hash_place (ctx->kind, entity);
    GQueue *ids = g_hash_table_lookup (index, GUINT_TO_POINTER (place));
    const WwEntity *old = ids != NULL ? ww_table_find (ctx->old->tables[ctx->kind],
                                                       GPOINTER_TO_INT (g_queue_peek_head (ids)))
                                      : NULL;

    if (old == NULL || old->original == entity->original)
      match_from_index (ctx, row, index, place);
  }
}

static void
match_by_original (Matching *ctx)
{
  const WwTable *table = ctx->fresh->tables[ctx->kind], *old = ctx->old->tables[ctx->kind];
  g_autoptr (GHashTable) index = new_index ();

  for (int row = 0; row < ww_table_count (old); row++)
    if (((const WwEntity *) ww_table_at (old, row))->original != WW_NONE)
      add_to_index (index, ((const WwEntity *) ww_table_at (old, row))->original,
                    ww_table_id_at (old, row));
  for (int row = 0; row < ww_table_count (table); row++)
    match_from_index (ctx, row, index, ((const WwEntity *) ww_table_at (table, row))->original);
}

/* The cells that a fresh feature shares with an old one. */
typedef struct {
  gint64 key; /* both rows */
  int row, old_row, cells;
  gboolean is_authored;
} Overlap;

static int
compare_overlaps (gconstpointer a, gconstpointer b)
{
  const Overlap *first = a, *second = b;

  if (first->is_authored != second->is_authored)
    return second->is_authored - first->is_authored;
  if (first->cells != second->cells)
    return second->cells - first->cells;
  return WW_COMPARE (first->key, second->key);
}

/* Adds the overlaps in one column to @overlaps, and counts the cells of each old row in @sizes. */
static void
add_overlaps (const Matching *ctx, WwColumn column, GHashTable *overlaps, int *sizes)
{
  const WwTerrain *now = ww_map_get_terrain (ctx->fresh), *then = ww_map_get_terrain (ctx->old);
  const WwTable *table = ctx->fresh->tables[ctx->kind], *old = ctx->old->tables[ctx->kind];
  const int *ids = now->cells.all[column], *old_ids = then->cells.all[column];

  for (int cell = 0; cell < then->mesh->n_cells; cell++) {
    if (old_ids[cell] == WW_NONE)
      continue;

    Overlap overlap = { .row = ww_table_index (
                            table, ids[ww_mesh_find_cell (now->mesh, then->mesh->sites[cell])]),
                        .old_row = ww_table_index (old, old_ids[cell]) };

    sizes[overlap.old_row]++;
    if (overlap.row == WW_NONE)
      continue;
    overlap.key = (gint64) overlap.row * WW_MAX_ENTITIES + overlap.old_row;
    overlap.is_authored = ww_entity_is_authored (ctx->kind, ww_table_at (old, overlap.old_row));
    if (!g_hash_table_contains (overlaps, &overlap))
      g_hash_table_add (overlaps, g_memdup2 (&overlap, sizeof overlap));
    ((Overlap *) g_hash_table_lookup (overlaps, &overlap))->cells++;
  }
}

static void
match_by_cells (Matching *ctx)
{
  const WwTable *old = ctx->old->tables[ctx->kind];
  g_autoptr (GHashTable) overlaps =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree int *sizes = g_new0 (int, ww_table_count (old) + 1);

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (ww_column_get_table (column) == ctx->kind)
      add_overlaps (ctx, column, overlaps, sizes);

  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (overlaps), compare_overlaps);

  for (const GList *each = sorted; each != NULL; each = each->next) {
    const Overlap *overlap = each->data;
    const WwFeature *now = ww_table_at (ctx->fresh->tables[ctx->kind], overlap->row),
                    *then = ww_table_at (old, overlap->old_row);

    if (now->kind == then->kind && now->entity.original == WW_NONE &&
        then->entity.original == WW_NONE &&
        (overlap->is_authored || overlap->cells >= LEAST_OVERLAP * sizes[overlap->old_row]))
      match (ctx, overlap->row, then->entity.id);
  }
}

/* Returns the new id of each row of the fresh table. */
static int *
match_table (const WwMap *fresh, const WwMap *old, WwTableKind kind)
{
  int count = ww_table_count (fresh->tables[kind]), next_id = old->tables[kind]->next_id;
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  Matching ctx = {
    .fresh = fresh, .old = old, .kind = kind, .ids = g_new (int, count + 1), .taken = taken
  };

  for (int row = 0; row < count; row++)
    ctx.ids[row] = kind == WW_TABLE_ASSETS ? ww_table_id_at (fresh->tables[kind], row) : WW_NONE;
  match_by_place (&ctx);
  match_by_original (&ctx);
  if (ww_entity_classes[kind].is_natural)
    match_by_cells (&ctx);
  for (int row = 0; row < count; row++)
    if (ctx.ids[row] == WW_NONE)
      ctx.ids[row] = next_id++;
  return ctx.ids;
}

static int
translate_id (const WwMap *before, int *const *ids, WwTableKind kind, int id)
{
  return id != WW_NONE ? ids[kind][ww_table_index (before->tables[kind], id)] : WW_NONE;
}

static void
renumber_columns (WwTerrain *terrain, const WwMap *before, int *const *ids)
{
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    WwTableKind kind = ww_column_get_table (column);
    int *values = kind != WW_N_TABLES ? ww_terrain_edit (terrain, column) : NULL;

    for (int cell = 0; values != NULL && cell < terrain->mesh->n_cells; cell++)
      values[cell] = translate_id (before, ids, kind, values[cell]);
  }
}

static void
renumber_terrain (WwMap *map, const WwMap *before, int *const *ids)
{
  WwTerrain *terrain = ww_map_edit_terrain (map);

  renumber_columns (terrain, before, ids);
  if (!ww_terrain_is_edited (ww_map_get_terrain (before))) {
    ww_terrain_set_baseline (terrain);
    return;
  }

  g_autoptr (WwTerrain) unpainted = ww_terrain_copy (ww_map_get_terrain (before));

  ww_terrain_restore_baseline (unpainted);
  renumber_columns (unpainted, before, ids);
  ww_terrain_take_baseline (terrain, &unpainted->cells);
}

static WwTable *
renumber_table (const WwMap *before, int *const *ids, WwTableKind kind)
{
  WwTable *table = ww_table_new (before->tables[kind]->schema);

  for (int row = 0; row < ww_table_count (before->tables[kind]); row++) {
    WwEntity *entity = ww_record_copy (ww_table_at (before->tables[kind], row));

    entity->id = ids[kind][row];
    WW_FOR_EACH_REFERENCE (reference, kind)
      ww_entity_set_reference (entity, reference,
                               translate_id (before, ids, reference->table,
                                             ww_entity_get_reference (entity, reference)));
    ww_table_put (table, entity);
  }
  return table;
}

void
ww_adopt_ids (WwMap *fresh, const WwMap *old)
{
  g_return_if_fail (ww_map_get_terrain (fresh) != NULL && ww_map_get_terrain (old) != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (fresh);
  int *ids[WW_N_TABLES];

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    ids[kind] = match_table (before, old, kind);
  renumber_terrain (fresh, before, ids);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    g_autoptr (WwTable) table = renumber_table (before, ids, kind);

    table->next_id = MAX (table->next_id, old->tables[kind]->next_id);
    ww_map_set_table (fresh, kind, table);
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    g_free (ids[kind]);
}
