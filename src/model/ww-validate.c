#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-parallel.h"
#include "model/ww-entity-class.h"
#include "model/ww-fog-cells.h"
#include "model/ww-map.h"
#include "model/ww-shape.h"

static gboolean
check_column (const WwMap *map, WwColumn column, gconstpointer values, GError **error)
{
  const WwColumnInfo *info = &ww_columns[column];
  int n_cells = map->ground.terrain->mesh->n_cells;
  gsize size = ww_column_item_size (column);
  WwTableKind table = ww_column_get_table (column);
  double max = info->holds_cells ? n_cells - 1 : info->max;
  double known = WW_NONE;

  /* Many columns have one value throughout. */
  if (memcmp (values, (const char *) values + size, (n_cells - 1) * size) == 0)
    n_cells = 1;
  for (int cell = 0; cell < n_cells; cell++) {
    double value = ww_column_get (column, values, cell);

    if (!(value >= info->min && value <= max))
      return ww_fail (error, WW_ERROR_INVALID, _ ("Cell %d has %s %g, which is outside %g to %g"),
                      cell, info->key, value, info->min, max);
    if (table == WW_N_TABLES || value == WW_NONE || value == known)
      continue;
    if (ww_table_index (map->tables[table], (int) value) == WW_NONE)
      return ww_fail (error, WW_ERROR_INVALID, _ ("Cell %d has %s %d, which does not exist"), cell,
                      info->key, (int) value);
    known = value;
  }
  return TRUE;
}

static gboolean
check_drainage (const WwCells *cells, int n_cells, GError **error)
{
  g_autofree int *walked_from = g_new0 (int, n_cells);

  for (int start = 0; start < n_cells; start++) {
    int cell = start;

    if (ww_landform_is_sea (cells->landform[cell]) && cells->downstream[cell] != WW_NONE)
      return ww_fail (error, WW_ERROR_INVALID, _ ("Cell %d is sea, but drains to another"), cell);
    if (ww_landform_is_water (cells->landform[cell]) && cells->river[cell] != WW_NONE)
      return ww_fail (error, WW_ERROR_INVALID, _ ("Cell %d is water, but has a river"), cell);
    for (; cell != WW_NONE && walked_from[cell] == 0; cell = cells->downstream[cell])
      walked_from[cell] = start + 1;
    if (cell != WW_NONE && walked_from[cell] == start + 1)
      return ww_fail (error, WW_ERROR_INVALID, _ ("Cell %d drains in a circle"), cell);
  }
  return TRUE;
}

typedef struct {
  const WwMap *map;
  GError *errors[WW_N_COLUMNS];
} Checking;

static void
check_with_baseline (int column, int end, gpointer data)
{
  Checking *ctx = data;
  const WwTerrain *terrain = ctx->map->ground.terrain;
  gconstpointer now = terrain->cells.all[column], then = terrain->baseline.all[column];

  if (check_column (ctx->map, column, now, &ctx->errors[column]) && then != NULL && then != now)
    check_column (ctx->map, column, then, &ctx->errors[column]);
}

static gboolean
check_terrain (const WwMap *map, const WwTerrain *terrain, GError **error)
{
  int n_cells = terrain->mesh->n_cells;
  Checking ctx = { .map = map };
  gboolean is_valid = TRUE;

  ww_parallel_for (WW_N_COLUMNS, 1, check_with_baseline, &ctx);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    if (ctx.errors[column] != NULL)
      g_propagate_error (is_valid ? error : NULL, ctx.errors[column]);
    is_valid &= ctx.errors[column] == NULL;
  }
  if (!is_valid)
    return FALSE;
  return check_drainage (&terrain->cells, n_cells, error) &&
         (!ww_terrain_is_edited (terrain) || check_drainage (&terrain->baseline, n_cells, error));
}

static gboolean
check_references (const WwMap *map, WwTableKind kind, GError **error)
{
  WW_FOR_EACH_REFERENCE (reference, kind) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      int id = ww_entity_get_reference (entity, reference);

      if (id != WW_NONE && ww_table_find (map->tables[reference->table], id) == NULL)
        /* Translators: as in “Nation 3 has capital 12, which does not exist”. */
        return ww_fail (error, WW_ERROR_INVALID, _ ("%s %d has %s %d, which does not exist"),
                        ww_entity_get_kind (kind, entity), entity->id, reference->key, id);
    }
  }
  return TRUE;
}

static gboolean
check_fog (const WwMap *map, GError **error)
{
  const WwFog *fog = map->fog;
  WwLattice lattice = ww_fog_get_lattice (fog);

  if (fog->cells != NULL && g_bytes_get_size (fog->cells) != ww_lattice_count_slots (&lattice))
    return ww_fail (error, WW_ERROR_INVALID,
                    _ ("The fog does not have a byte for each cell of its grid"));
  if ((fog->hidden != NULL ? g_bytes_get_size (fog->hidden) : 0) != ww_fog_count_bytes (fog) ||
      (fog->seen != NULL && g_bytes_get_size (fog->seen) != ww_fog_count_bytes (fog)))
    return ww_fail (error, WW_ERROR_INVALID,
                    _ ("The fog does not have a bit for each of its %d × %d squares"), fog->columns,
                    fog->rows);
  return TRUE;
}

static gboolean
check_tiles (const WwMap *map, const WwTiles *tiles, GError **error)
{
  if (map->fog->hidden != NULL &&
      (map->fog->columns != tiles->columns || map->fog->rows != tiles->rows))
    return ww_fail (error, WW_ERROR_INVALID,
                    _ ("The fog does not have a bit for each of its %d × %d squares"),
                    tiles->columns, tiles->rows);
  return TRUE;
}

static gboolean
check_shapes (const WwMap *map, GError **error)
{
  gint64 total = 0;

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    int count;

    ww_shape_get_points (ww_table_at (map->shapes, row), &count);
    total += count;
  }
  if (total > WW_MAX_SHAPE_POINTS)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The lines and areas of a map can have %d points in all"),
                    WW_MAX_SHAPE_POINTS);
  return TRUE;
}

gboolean
ww_map_check_ids (const WwMap *map, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (map->tables[kind]->next_id > WW_MAX_ID + 1)
      return ww_fail (error, WW_ERROR_LIMIT,
                      _ ("The map’s “%s” would need ids above the limit of %d"),
                      ww_entity_classes[kind].choice.id, WW_MAX_ID);
  return TRUE;
}

gboolean
ww_map_validate (const WwMap *map, GError **error)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (!check_references (map, kind, error))
      return FALSE;
  return check_fog (map, error) && check_shapes (map, error) &&
         (ww_map_get_tiles (map) == NULL || check_tiles (map, map->ground.tiles, error)) &&
         (terrain == NULL || check_terrain (map, terrain, error));
}
