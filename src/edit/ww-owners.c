#include "edit/ww-owners.h"

#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"

static int
nearest_donor (const WwMesh *mesh, const guint8 *donors, int cell)
{
  float least = G_MAXFLOAT;
  int nearest = WW_NONE;

  for (int other = 0; other < mesh->n_cells; other++) {
    if (donors[other] &&
        ww_point_distance_squared (mesh->sites[other], mesh->sites[cell]) < least) {
      least = ww_point_distance_squared (mesh->sites[other], mesh->sites[cell]);
      nearest = other;
    }
  }
  return nearest;
}

/* Each @wanted cell takes its owners from the nearest of the @donors, in the columns whose bits are
 * set in @columns. Distance is measured across wanted cells. A piece that touches no donor takes
 * the one that is nearest in a straight line. */
static void
copy_from_nearest (WwMap *map, const guint8 *wanted, const guint8 *donors, guint64 columns)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  WW_FOR_EACH_MARKED (cell, mesh, wanted)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (donors[side->cell])
        ww_search_add_source (search, side->cell, side->cell, 0);
  ww_search_spread (search, WW_IMPASSABLE, ww_cost_within_mask, (gpointer) wanted);

  WW_FOR_EACH_MARKED (cell, mesh, wanted) {
    if (search->owner[cell] != WW_NONE)
      continue;

    int donor = nearest_donor (mesh, donors, cell);

    if (donor == WW_NONE)
      return;
    ww_search_add_source (search, cell, donor, 0);
    ww_search_spread (search, WW_IMPASSABLE, ww_cost_within_mask, (gpointer) wanted);
  }

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    if (!(columns & WW_BIT (column)))
      continue;
    int *owners = ww_map_edit_column (map, column);

    for (int i = 0; i < search->n_reached; i++)
      owners[search->reached[i]] = owners[search->owner[search->reached[i]]];
  }
}

static void
assign_nation (WwMap *map, int id, const GArray *cells)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  int *nation = ww_map_edit_column (map, WW_COLUMN_NATION);
  int *province = ww_map_edit_column (map, WW_COLUMN_PROVINCE);
  g_autofree guint8 *wanted = g_new0 (guint8, terrain->mesh->n_cells);
  g_autofree guint8 *donors = g_new0 (guint8, terrain->mesh->n_cells);

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    if (nation[cell] != id) {
      nation[cell] = id;
      province[cell] = WW_NONE;
      wanted[cell] = TRUE;
    }
  }
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    donors[cell] = id != WW_NONE && nation[cell] == id && province[cell] != WW_NONE &&
                   ww_terrain_is_land (terrain, cell);
  copy_from_nearest (map, wanted, donors, WW_BIT (WW_COLUMN_PROVINCE));
}

static void
set_cells (WwMap *map, WwColumn column, int id, const GArray *cells)
{
  int *owners = ww_map_edit_column (map, column);

  for (guint i = 0; i < cells->len; i++)
    owners[g_array_index (cells, int, i)] = id;
}

void
ww_owners_assign (WwMap *map, WwTableKind kind, int id, const GArray *cells)
{
  g_return_if_fail (map != NULL);

  const WwArea *area = ww_table_find (map->tables[kind], id);

  if (cells->len == 0 || (area == NULL && id != WW_NONE))
    return;
  if (area != NULL && !area->entity.authored)
    area = ww_map_author_entity (map, kind, id);
  if (kind == WW_TABLE_NATIONS) {
    assign_nation (map, id, cells);
    return;
  }
  set_cells (map, ww_table_get_column (kind), id, cells);
  if (kind != WW_TABLE_PROVINCES || area == NULL)
    return;

  /* A new province belongs to the nation in which it is first painted. */
  if (area->nation == WW_NONE) {
    WwArea *province = ww_map_edit_entity (map, kind, id);
    const WwTerrain *terrain = ww_map_get_terrain (map);
    int *nation = ww_map_edit_column (map, WW_COLUMN_NATION);

    province->nation = nation[g_array_index (cells, int, 0)];
    for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
      if (terrain->cells.province[cell] == id)
        nation[cell] = province->nation;
  } else {
    set_cells (map, WW_COLUMN_NATION, area->nation, cells);
  }
}

static gboolean
has_owner (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_AREA_KIND (kind)
    if (((const int *) terrain->cells.all[ww_entity_classes[kind].area->column])[cell] != WW_NONE)
      return TRUE;
  return FALSE;
}

void
ww_owners_adopt_new_land (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (before);
  g_autofree guint8 *wanted = g_new0 (guint8, now->mesh->n_cells);
  g_autofree guint8 *donors = g_new0 (guint8, now->mesh->n_cells);
  gboolean any = FALSE;
  guint64 columns = 0;

  WW_FOR_EACH_AREA_KIND (kind)
    columns |= WW_BIT (ww_table_get_column (kind));

  ww_terrain_mark_differences (now, then, WW_COLUMN_LANDFORM, wanted);
  WW_FOR_EACH_MARKED (cell, now->mesh, wanted) {
    wanted[cell] = ww_terrain_is_land (now, cell) && !ww_terrain_is_land (then, cell) &&
                   !has_owner (now, cell);
    any |= wanted[cell];
  }
  if (!any)
    return;
  for (int cell = 0; cell < now->mesh->n_cells; cell++)
    donors[cell] = ww_terrain_is_land (now, cell) && has_owner (now, cell);
  copy_from_nearest (map, wanted, donors, columns);
}
