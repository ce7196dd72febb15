#include "simulate/ww-rivers.h"

#include "simulate/ww-identity.h"
#include "simulate/ww-survey.h"

#define RIVER_FLOW 17.f /* m³/s, at the reference scale */
#define CELL_FLOW                                                                                  \
  0.045f /* m³/s for each km² of a cell: keeps large cells from all being rivers                 \
          */
#define SHORTEST_RIVER 30.f /* km */
#define SURGE 1.5f          /* growth of flow that makes a river where an imported world had none */

typedef struct {
  const WwTerrain *terrain;
  guint8 *wet;
  int *main_feeder; /* by cell: the one upstream whose river carries on here */
} Network;

double
ww_rivers_choose_flow (const WwMap *map)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;

  return ww_max (RIVER_FLOW, CELL_FLOW * WW_REFERENCE_AREA / (float) mesh->n_cells) *
         ww_square ((float) map->info->scale / ww_reference_km (mesh));
}

static gboolean
carries_river (const WwMap *map, const WwTerrain *before, int cell)
{
  const WwCells *cells = &map->ground.terrain->cells;
  float least = (float) map->thresholds->river_flow;

  if (before == NULL)
    return cells->flow[cell] >= least;

  /* Imported worlds draw the line elsewhere than we do, so what they had is kept where it can be.
   */
  float flow_before = before->cells.flow[cell];

  if (cells->river[cell] != WW_NONE)
    return cells->flow[cell] >= ww_min (least, flow_before / SURGE);
  return cells->flow[cell] >= least &&
         (map->info->origin != WW_ORIGIN_IMPORTED || cells->flow[cell] > SURGE * flow_before);
}

static int
wet_below (const Network *network, int cell)
{
  int below = network->terrain->cells.downstream[cell];

  return below != WW_NONE && network->wet[below] ? below : WW_NONE;
}

/* A river keeps its own course through a confluence; only among strangers does the larger win. */
static void
find_main_feeders (const Network *network, const guint8 *marked)
{
  const WwCells *cells = &network->terrain->cells;

  for (int cell = 0; cell < network->terrain->mesh->n_cells; cell++) {
    int below = network->wet[cell] ? wet_below (network, cell) : WW_NONE;

    if (below == WW_NONE)
      continue;

    int rival = network->main_feeder[below], river = cells->river[below];
    gboolean own = river != WW_NONE && cells->river[cell] == river;
    gboolean rival_own = river != WW_NONE && rival != WW_NONE && cells->river[rival] == river;

    if ((own || marked[below]) &&
        (rival == WW_NONE || (own != rival_own ? own : cells->flow[cell] > cells->flow[rival])))
      network->main_feeder[below] = cell;
  }
}

static int
next_in_river (const Network *network, int cell)
{
  int below = wet_below (network, cell);

  return below != WW_NONE && network->main_feeder[below] == cell ? below : WW_NONE;
}

/* A stub is too short to name, and is nothing that another river or a lake depends on. */
static gboolean
is_stub (const Network *network, const guint8 *feeders, int source)
{
  const WwTerrain *terrain = network->terrain;
  float length = 0, shortest = ww_max (SHORTEST_RIVER / ww_reference_km (terrain->mesh),
                                       1.5f * terrain->mesh->spacing);

  for (int cell = source; cell != WW_NONE; cell = next_in_river (network, cell)) {
    length += terrain->mesh->spacing;
    if (length > shortest || terrain->cells.river[cell] != WW_NONE ||
        feeders[cell] > (cell != source))
      return FALSE;
  }
  return TRUE;
}

void
ww_rivers_trace (WwMap *map, const guint8 *marked, const WwTerrain *before)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *downstream = terrain->cells.downstream;
  int count = terrain->mesh->n_cells, n_rivers = 0;
  g_autofree guint8 *wet = g_new0 (guint8, count);
  g_autofree guint8 *feeders = g_new0 (guint8, count);
  g_autofree int *main_feeder = ww_mesh_new_labels (terrain->mesh);
  g_autofree int *river_of = ww_mesh_new_labels (terrain->mesh);
  Network network = { terrain, wet, main_feeder };

  for (int cell = 0; cell < count; cell++) {
    if (!(marked[cell] ? carries_river (map, before, cell) : terrain->cells.river[cell] != WW_NONE))
      continue;
    wet[cell] = ww_terrain_is_land (terrain, cell);
    for (int below = downstream[cell];
         below != WW_NONE && marked[below] && !wet[below] && ww_terrain_is_land (terrain, below);
         below = downstream[below])
      wet[below] = TRUE;
  }
  for (int cell = 0; cell < count; cell++)
    if (downstream[cell] != WW_NONE && (wet[cell] || ww_terrain_is_lake (terrain, cell)) &&
        feeders[downstream[cell]] < G_MAXUINT8)
      feeders[downstream[cell]]++;
  find_main_feeders (&network, marked);

  for (int source = 0; source < count; source++) {
    if (!wet[source] || main_feeder[source] != WW_NONE || is_stub (&network, feeders, source))
      continue;
    for (int cell = source; cell != WW_NONE; cell = next_in_river (&network, cell))
      river_of[cell] = n_rivers;
    n_rivers++;
  }
  ww_identify (map, WW_COLUMN_RIVER, WW_FEATURE_RIVER, river_of, n_rivers, marked);
}
