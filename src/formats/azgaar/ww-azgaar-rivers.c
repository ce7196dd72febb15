/* The rivers keep their courses, even uphill, as a save does not have the valleys that they cut.
 * The rest of the land drains into them. The flow is our own, so that painting adds to it in the
 * same measure. */
#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/common/ww-repair.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-flood.h"
#include "simulate/ww-rivers.h"

#define SMALL_RIVER 0.25f /* the quantile of the rivers' flow at which a new one begins */

typedef struct {
  const WwAzgaar *source;
  WwMap *map;
  const WwTerrain *terrain;
  int *downstream, *river;
  int *basin;   /* by cell: one further down its course, or itself at the end */
  guint8 *open; /* by cell: neither on a course nor water */
} Network;

static int
find_end (const Network *network, int cell)
{
  while (network->basin[cell] != cell)
    cell = network->basin[cell] = network->basin[network->basin[cell]];
  return cell;
}

/* Makes @from drain into the other cell. Returns FALSE if it drains somewhere already, or if that
 * would close a circle. */
static gboolean
lead (const Network *network, int from, int to, int river)
{
  if (ww_terrain_is_sea (network->terrain, from) || network->downstream[from] != WW_NONE ||
      find_end (network, to) == from)
    return FALSE;
  network->downstream[from] = network->basin[from] = to;
  network->open[from] = network->open[to] = FALSE;
  if (ww_terrain_is_land (network->terrain, from))
    network->river[from] = river;
  return TRUE;
}

/* Two cells that are neighbours in Azgaar's mesh may have a third between them in ours. */
static void
lead_across (const Network *network, int from, int to, int river)
{
  const WwMesh *mesh = network->terrain->mesh;

  if (network->downstream[from] == WW_NONE && !ww_mesh_are_neighbors (mesh, from, to)) {
    WW_FOR_EACH_SIDE (side, mesh, from) {
      gboolean alike = ww_terrain_is_land (network->terrain, side->cell)
                           ? network->open[side->cell]
                           : !ww_terrain_is_land (network->terrain, to);

      if (alike && ww_mesh_are_neighbors (mesh, side->cell, to) &&
          lead (network, from, side->cell, river)) {
        from = side->cell;
        break;
      }
    }
  }
  if (!ww_terrain_is_lake (network->terrain, from) || !ww_terrain_is_lake (network->terrain, to))
    lead (network, from, to, river);
}

/* Where two courses share a cell, the cell belongs to the river whose id it has. Those cells are
 * handled first. */
static void
follow_course (const Network *network, const WwJson *cells, int river, gboolean own_only)
{
  int count = ww_json_array (cells, WW_OPTIONAL, WW_MAX_CELLS),
      last = (int) network->source->pack->len - 1;

  for (int i = 0, from = WW_NONE, to; i < count; i++, from = to) {
    to = ww_json_int (WW_NTH (cells, i), WW_OPTIONAL, WW_NONE, last, WW_NONE);
    if (from == WW_NONE ||
        (own_only && ww_azgaar_get (network->source, from, WW_AZGAAR_RIVER) != river))
      continue;
    if (to != WW_NONE) {
      lead_across (network, from, to, river);
    } else if (ww_terrain_is_land (network->terrain, from) && network->river[from] == WW_NONE) {
      network->river[from] = river;
      network->open[from] = FALSE;
    }
  }
}

static WwEntity *
new_river (const WwTable *table, int id)
{
  WwEntity *river = ww_record_new (table->schema);

  river->id = id;
  return river;
}

/* Returns whether the list has the rivers' cells. */
static gboolean
read_rivers (const Network *network, const WwJson *list)
{
  WwTable *table = ww_map_edit_table (network->map, WW_TABLE_RIVERS);
  int count = ww_json_array (list, WW_OPTIONAL, WW_MAX_ENTITIES);
  gboolean has_cells = FALSE;

  /* The list is gone through twice: first for the cells that each river owns, then for the rest. */
  for (int i = 0; i < 2 * count && !ww_json_has_failed (list); i++) {
    WwJson json = ww_azgaar_entry (list, i % count);

    if (!ww_json_exists (&json))
      continue;

    int id = ww_json_int (WW_AT (&json, "i"), WW_REQUIRED, 0, WW_MAX_ID, 0);

    if (i < count) {
      WwEntity *river = new_river (table, id);

      ww_set_text (&river->name, ww_json_text (WW_AT (&json, "name"), WW_OPTIONAL));
      ww_repair_put (table, river, &json);
    }
    has_cells |= ww_json_exists (WW_AT (&json, "cells"));
    follow_course (network, WW_AT (&json, "cells"), id, i < count);
  }
  return has_cells;
}

/* How fit @to is to come after @from: its own river with the next larger flux, then water, then
 * another river. 0 if not at all. */
static double
rate_step (const Network *network, int from, int to)
{
  const WwAzgaar *source = network->source;

  if (!ww_terrain_is_land (network->terrain, to))
    return 2;

  int river = ww_azgaar_get (source, to, WW_AZGAAR_RIVER);
  double gain =
      ww_azgaar_get (source, to, WW_AZGAAR_FLUX) - ww_azgaar_get (source, from, WW_AZGAAR_FLUX);

  if (river == 0 || gain < 0)
    return 0;
  return river == ww_azgaar_get (source, from, WW_AZGAAR_RIVER) ? 3 + 1 / (1 + gain)
                                                                : 2 - 1 / (1 + gain);
}

/* Early saves have only each cell's river and flux. */
static void
infer_courses (const Network *network)
{
  WwTable *table = ww_map_edit_table (network->map, WW_TABLE_RIVERS);

  for (int cell = 0; cell < (int) network->source->pack->len; cell++) {
    int river = ww_azgaar_get (network->source, cell, WW_AZGAAR_RIVER), best = WW_NONE;
    double best_rate = 0;

    if (river == 0 || !ww_terrain_is_land (network->terrain, cell))
      continue;
    if (ww_table_find (table, river) == NULL)
      ww_table_put (table, new_river (table, river));
    WW_FOR_EACH_SIDE (side, network->terrain->mesh, cell) {
      if (rate_step (network, cell, side->cell) > best_rate &&
          find_end (network, side->cell) != cell) {
        best = side->cell;
        best_rate = rate_step (network, cell, best);
      }
    }
    network->river[cell] = river;
    network->open[cell] = FALSE;
    if (best != WW_NONE)
      lead (network, cell, best, river);
  }
}

/* Leads each lake to its outlet, if it has one. */
static void
drain_lakes (const Network *network)
{
  const WwMesh *mesh = network->terrain->mesh;
  g_autofree int *queue = g_new (int, mesh->n_cells);
  int length = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ww_terrain_is_lake (network->terrain, cell) && network->downstream[cell] != WW_NONE)
      queue[length++] = cell;
  for (int i = 0; i < length; i++)
    WW_FOR_EACH_SIDE (side, mesh, queue[i])
      if (ww_terrain_is_lake (network->terrain, side->cell) &&
          lead (network, side->cell, queue[i], WW_NONE))
        queue[length++] = side->cell;
}

static void
drain_land (const Network *network)
{
  const WwTerrain *terrain = network->terrain;
  g_autoptr (WwFlood) flood = ww_flood_new (terrain->mesh, terrain->cells.elevation, network->open,
                                            ww_map_noise_seed (network->map, "flats"));

  for (int i = 0; i < flood->count; i++)
    network->downstream[flood->order[i]] =
        ww_flood_steepest (flood, terrain->mesh, flood->order[i]);
}

static void
gauge_rivers (const Network *network)
{
  const WwTerrain *terrain = network->terrain;
  WwMap *map = network->map;
  g_autofree guint8 *all = ww_mesh_mark_all (terrain->mesh);
  g_autofree float *flows = g_new (float, terrain->mesh->n_cells);
  int count = 0;

  ww_accumulate_flow (map, all);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (network->river[cell] == WW_NONE ||
        ww_table_find (map->rivers, network->river[cell]) == NULL)
      continue;

    WwFeature *river = ww_map_edit_entity (map, WW_TABLE_RIVERS, network->river[cell]);

    river->x = rintf (terrain->mesh->sites[cell].x);
    river->y = rintf (terrain->mesh->sites[cell].y);
    flows[count++] = terrain->cells.flow[cell];
  }

  double least = count > 0 ? ww_quantile (flows, count, SMALL_RIVER) : 0;

  ((WwThresholds *) ww_map_edit_part (map, WW_PART_THRESHOLDS))->river_flow =
      CLAMP (least > 0 ? least : ww_rivers_choose_flow (map), 1e-9, 1e15);
}

void
ww_azgaar_lay_rivers (const WwAzgaar *source, WwMap *map)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree int *basin = g_new (int, terrain->mesh->n_cells);
  g_autofree guint8 *open = g_new (guint8, terrain->mesh->n_cells);
  Network network = { .source = source,
                      .map = map,
                      .terrain = terrain,
                      .downstream = ww_map_edit_column (map, WW_COLUMN_DOWNSTREAM),
                      .river = ww_map_edit_column (map, WW_COLUMN_RIVER),
                      .basin = basin,
                      .open = open };

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    basin[cell] = cell;
    open[cell] = ww_terrain_is_land (terrain, cell);
  }
  if (!read_rivers (&network, WW_AT (&source->lists, "rivers")))
    infer_courses (&network);
  drain_lakes (&network);
  drain_land (&network);
  gauge_rivers (&network);
}
