#include "simulate/ww-feature-matching.h"

#include "geometry/ww-marks.h"

typedef struct {
  int group;
  int row; /* in the table */
  int cells;
  guint earlier; /* another of the same group, counted from 1 */
} Overlap;

typedef struct {
  int id;
  gboolean changed;
  int n_cells;
  int seen;
  int middle_cell;
} Group;

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const Overlap *left = a, *right = b;

  if (left->cells != right->cells)
    return right->cells - left->cells;
  return left->group != right->group ? left->group - right->group : left->row - right->row;
}

static int
row_of_kind (const WwTable *table, int id, WwFeatureKind kind)
{
  int row = ww_table_index (table, id);

  return row != WW_NONE && ((const WwFeature *) ww_table_at (table, row))->kind == (int) kind
             ? row
             : WW_NONE;
}

/* Adds it if it is new. @latest is the head of the list of the group's overlaps. */
static Overlap *
find_overlap (GArray *overlaps, guint *latest, int group, int row)
{
  for (guint at = *latest; at > 0; at = g_array_index (overlaps, Overlap, at - 1).earlier)
    if (g_array_index (overlaps, Overlap, at - 1).row == row)
      return &g_array_index (overlaps, Overlap, at - 1);

  Overlap overlap = { .group = group, .row = row, .earlier = *latest };

  *latest = g_array_append_val (overlaps, overlap)->len;
  return &g_array_index (overlaps, Overlap, *latest - 1);
}

/* Largest first. */
static GArray *
find_overlaps (const WwTable *table, WwFeatureKind kind, const int *ids, const int *group_of,
               int n_groups, int n_cells)
{
  GArray *overlaps = g_array_new (FALSE, FALSE, sizeof (Overlap));
  g_autofree guint *latest = g_new0 (guint, n_groups + 1);

  for (int cell = 0; (cell = ww_next_labelled (group_of, cell, n_cells)) < n_cells;) {
    int first = cell++;

    if (ids[first] == WW_NONE)
      continue;
    while (cell < n_cells && group_of[cell] == group_of[first] && ids[cell] == ids[first])
      cell++;

    int row = row_of_kind (table, ids[first], kind);

    if (row != WW_NONE)
      find_overlap (overlaps, &latest[group_of[first]], group_of[first], row)->cells +=
          cell - first;
  }

  g_array_sort (overlaps, compare_sizes);
  return overlaps;
}

static Group *
describe_groups (const WwMesh *mesh, const int *group_of, int n_groups, const guint8 *changed)
{
  Group *groups = g_new0 (Group, n_groups + 1);

  for (int i = 0; i < n_groups; i++)
    groups[i].id = WW_NONE;
  WW_FOR_EACH_LABELLED (cell, mesh, group_of)
  {
    groups[group_of[cell]].n_cells++;
    groups[group_of[cell]].changed |= changed[cell];
  }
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
              Group *groups, int n_groups)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *table = map->tables[ww_column_get_table (column)];
  g_autoptr (GArray) overlaps = find_overlaps (table, kind, terrain->cells.all[column], group_of,
                                               n_groups, terrain->mesh->n_cells);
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
  g_autofree Group *groups = describe_groups (mesh, group_of, n_groups, changed);
  int *ids = ww_map_edit_column (map, column), other_kind = WW_NONE;

  match_groups (map, column, kind, group_of, groups, n_groups);

  WW_FOR_EACH_LABELLED (cell, mesh, ids)
  {
    if (group_of[cell] != WW_NONE || ids[cell] == other_kind)
      continue;
    if (row_of_kind (map->tables[table], ids[cell], kind) != WW_NONE)
      ids[cell] = WW_NONE;
    else
      other_kind = ids[cell];
  }
  WW_FOR_EACH_LABELLED (cell, mesh, group_of)
  if (groups[group_of[cell]].seen++ == groups[group_of[cell]].n_cells / 2)
    groups[group_of[cell]].middle_cell = cell;
  for (Group *group = groups; group < groups + n_groups; group++)
    if (group->id == WW_NONE && group->changed)
      group->id = ww_add_feature (map, kind, group->middle_cell);
  WW_FOR_EACH_LABELLED (cell, mesh, group_of)
  ids[cell] = groups[group_of[cell]].id;
}
