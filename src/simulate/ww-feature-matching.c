#include "simulate/ww-feature-matching.h"

typedef struct {
  int group;
  int row; /* in the table */
  int cells;
} Overlap;

typedef struct {
  int id;
  gboolean changed;
  int n_cells;
  int seen;
  int middle_cell;
} Group;

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const Overlap *left = a, *right = b;

  return left->group != right->group ? left->group - right->group : left->row - right->row;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  int larger = ((const Overlap *) b)->cells - ((const Overlap *) a)->cells;

  return larger != 0 ? larger : compare_pairs (a, b);
}

static int
row_of_kind (const WwTable *table, int id, WwFeatureKind kind)
{
  int row = ww_table_index (table, id);

  return row != WW_NONE && ((const WwFeature *) ww_table_at (table, row))->kind == (int) kind
             ? row
             : WW_NONE;
}

/* Largest first. */
static GArray *
find_overlaps (const WwTable *table, WwFeatureKind kind, const int *ids, const int *group_of,
               int n_cells)
{
  GArray *overlaps = g_array_new (FALSE, FALSE, sizeof (Overlap));
  guint kept = 0;

  for (int cell = 0; cell < n_cells;) {
    int first = cell++;

    if (group_of[first] == WW_NONE || ids[first] == WW_NONE)
      continue;
    while (cell < n_cells && group_of[cell] == group_of[first] && ids[cell] == ids[first])
      cell++;

    Overlap run = { .group = group_of[first],
                    .row = row_of_kind (table, ids[first], kind),
                    .cells = cell - first };

    if (run.row != WW_NONE)
      g_array_append_val (overlaps, run);
  }

  g_array_sort (overlaps, compare_pairs);
  for (guint i = 0; i < overlaps->len; i++) {
    Overlap *runs = (Overlap *) overlaps->data;

    if (kept > 0 && compare_pairs (&runs[kept - 1], &runs[i]) == 0)
      runs[kept - 1].cells += runs[i].cells;
    else
      runs[kept++] = runs[i];
  }
  g_array_set_size (overlaps, kept);
  g_array_sort (overlaps, compare_sizes);
  return overlaps;
}

static Group *
describe_groups (const int *group_of, int n_groups, const guint8 *changed, int n_cells)
{
  Group *groups = g_new0 (Group, n_groups + 1);

  for (int i = 0; i < n_groups; i++)
    groups[i].id = WW_NONE;
  for (int cell = 0; cell < n_cells; cell++) {
    if (group_of[cell] != WW_NONE) {
      groups[group_of[cell]].n_cells++;
      groups[group_of[cell]].changed |= changed[cell];
    }
  }
  for (int cell = 0; cell < n_cells; cell++)
    if (group_of[cell] != WW_NONE &&
        groups[group_of[cell]].seen++ == groups[group_of[cell]].n_cells / 2)
      groups[group_of[cell]].middle_cell = cell;
  return groups;
}

static gboolean
claim (Group *groups, int group, int id)
{
  if (group == WW_NONE || groups[group].id != WW_NONE || !groups[group].changed)
    return FALSE;
  groups[group].id = id;
  return TRUE;
}

static void
wake (const WwFeature *feature, const WwMesh *mesh, const int *group_of, Group *groups)
{
  int cell = ww_mesh_find_cell (mesh, (WwPoint){ (float) feature->x, (float) feature->y });

  if (claim (groups, group_of[cell], feature->entity.id))
    return;
  WW_FOR_EACH_SIDE (side, mesh, cell)
    if (claim (groups, group_of[side->cell], feature->entity.id))
      return;
}

static void
match_groups (const WwMap *map, WwColumn column, WwFeatureKind kind, const int *group_of,
              Group *groups)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *table = map->tables[ww_column_get_table (column)];
  g_autoptr (GArray) overlaps =
      find_overlaps (table, kind, terrain->cells.all[column], group_of, terrain->mesh->n_cells);
  g_autofree guint8 *taken = g_new0 (guint8, ww_table_count (table) + 1);

  for (guint i = 0; i < overlaps->len; i++) {
    const Overlap *overlap = &g_array_index (overlaps, Overlap, i);

    /* Where a feature is cut in two, the smaller part needs a new id, even if it is untouched. */
    groups[overlap->group].changed |= taken[overlap->row] && kind == WW_FEATURE_RIVER;
    if (!taken[overlap->row] && groups[overlap->group].id == WW_NONE) {
      taken[overlap->row] = TRUE;
      groups[overlap->group].id = ww_table_id_at (table, overlap->row);
    }
  }
  for (int row = 0; row < ww_table_count (table); row++) {
    const WwFeature *feature = ww_table_at (table, row);

    if (!taken[row] && feature->kind == (int) kind)
      wake (feature, terrain->mesh, group_of, groups);
  }
}

int
ww_add_feature (WwMap *map, WwFeatureKind kind, int cell)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, WW_NONE);

  WwPoint site = ww_map_get_terrain (map)->mesh->sites[cell];
  WwFeature *feature =
      ww_map_add_entity (map, ww_column_get_table (ww_feature_classes[kind].column));

  if (feature == NULL)
    return WW_NONE;
  feature->kind = kind;
  feature->x = ww_round_to (site.x, 100);
  feature->y = ww_round_to (site.y, 100);
  return feature->entity.id;
}

void
ww_match_features (WwMap *map, WwColumn column, WwFeatureKind kind, const int *group_of,
                   int n_groups, const guint8 *changed)
{
  g_return_if_fail (map != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  WwTableKind table = ww_column_get_table (column);
  g_autofree Group *groups = describe_groups (group_of, n_groups, changed, mesh->n_cells);
  int *ids = ww_map_edit_column (map, column);

  match_groups (map, column, kind, group_of, groups);

  for (Group *group = groups; group < groups + n_groups; group++)
    if (group->id == WW_NONE && group->changed)
      group->id = ww_add_feature (map, kind, group->middle_cell);

  for (int cell = 0, other_kind = WW_NONE; cell < mesh->n_cells; cell++) {
    if (group_of[cell] != WW_NONE) {
      ids[cell] = groups[group_of[cell]].id;
    } else if (ids[cell] != WW_NONE && ids[cell] != other_kind) {
      if (row_of_kind (map->tables[table], ids[cell], kind) != WW_NONE)
        ids[cell] = WW_NONE;
      else
        other_kind = ids[cell];
    }
  }
}
