#include "simulate/ww-rivers.h"

#include "geometry/ww-marks.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"

#define RIVER_FLOW 17.f /* m³/s, at the reference scale */
#define CELL_FLOW                                                                                  \
  0.045f /* m³/s for each km² of a cell: keeps large cells from all being rivers                 \
          */
#define SHORTEST_RIVER 30.f /* km */
#define SURGE 1.5f          /* growth of flow that makes a river where an imported world had none */

typedef struct {
  const WwTerrain *terrain;
  guint8 *wet;
  guint8 *feeders;  /* by cell: how many rivers and lakes run into it */
  int *main_feeder; /* by cell: the one upstream whose river carries on here */
  gboolean is_local;
} Network;

static void
network_clear (Network *network)
{
  g_free (network->wet);
  g_free (network->feeders);
  g_free (network->main_feeder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Network, network_clear)

double
ww_rivers_choose_flow (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, 0);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;

  return ww_max (RIVER_FLOW, CELL_FLOW * WW_REFERENCE_AREA / (float) mesh->n_cells) *
         ww_square ((float) map->info->scale / ww_reference_km (mesh));
}

/* No setting takes away a river that the user has named or described. */
static float
get_least_flow (const WwMap *map, int river)
{
  float plenty = (float) map->settings->streams, usual = (float) map->thresholds->river_flow;

  if (plenty < 1 && river != WW_NONE &&
      ww_entity_is_authored (WW_TABLE_RIVERS, ww_table_find (map->rivers, river)))
    return usual / SURGE;
  return plenty > 0.01f ? usual / ww_square (plenty) : G_MAXFLOAT;
}

/* Drawn land takes many strokes. If its streams outlasted each, they would cover it evenly, and
 * even the lee of a range would have them. */
static gboolean
is_lasting (const WwMap *map, int river)
{
  return map->info->origin != WW_ORIGIN_OCEAN ||
         ww_entity_is_authored (WW_TABLE_RIVERS, ww_table_find (map->rivers, river));
}

static gboolean
carries_river (const WwMap *map, const WwTerrain *before, int cell)
{
  const WwCells *cells = &map->ground.terrain->cells;
  float least = get_least_flow (map, cells->river[cell]);

  if (cells->river_size[cell] != 0)
    return cells->river_size[cell] > 0;
  if (before == NULL)
    return cells->flow[cell] >= least;

  /* A river outlasts a small loss, and imported worlds draw the line elsewhere than we do. */
  float flow_before = before->cells.flow[cell];

  if (cells->river[cell] != WW_NONE)
    return cells->flow[cell] >= least ||
           (cells->flow[cell] >= flow_before / SURGE && is_lasting (map, cells->river[cell]));
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    return cells->flow[cell] >= least;
  if (cells->flow[cell] <= SURGE * flow_before)
    return FALSE;

  /* An imported river comes back with its water, however little that was. */
  const WwCells *baseline = &before->baseline;

  if (baseline->river[cell] != WW_NONE)
    return cells->flow[cell] >= ww_min (least, baseline->flow[cell] / SURGE);
  return cells->flow[cell] >= ww_max (least, SURGE * baseline->flow[cell]);
}

static int
wet_below (const Network *network, int cell)
{
  int below = network->terrain->cells.downstream[cell];

  return below != WW_NONE && network->wet[below] ? below : WW_NONE;
}

/* A river keeps its own course through a confluence. Only where no feeder has the cell's river does
 * the largest win. */
static void
find_main_feeders (const Network *network, const guint8 *marked)
{
  const WwCells *cells = &network->terrain->cells;

  WW_FOR_EACH_MARKED (cell, network->terrain->mesh, network->wet) {
    int below = wet_below (network, cell);

    /* A branch comes from its fork, whatever else runs into its head. */
    if (below == WW_NONE || cells->fork[below] != WW_NONE)
      continue;

    int rival = network->main_feeder[below], river = cells->river[below];
    gboolean own = river != WW_NONE && cells->river[cell] == river;
    gboolean rival_own = river != WW_NONE && rival != WW_NONE && cells->river[rival] == river;

    /* A drawn river rises where it was begun. A stream from further up is a river of its own. */
    if (!own && ww_terrain_has_drawn_river (network->terrain, below) &&
        !ww_terrain_has_drawn_river (network->terrain, cell))
      continue;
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

/* A stub is too short to name, and is nothing that another river or a lake depends on.
 * A stream on the frame of a local map is none, as it may go on in the map beside it. */
static gboolean
is_stub (const Network *network, int source)
{
  const WwTerrain *terrain = network->terrain;
  float length = 0, shortest = ww_max (SHORTEST_RIVER / ww_reference_km (terrain->mesh),
                                       1.5f * terrain->mesh->spacing);

  for (int cell = source; cell != WW_NONE; cell = next_in_river (network, cell)) {
    length += terrain->mesh->spacing;
    if (length > shortest || terrain->cells.river[cell] != WW_NONE ||
        network->feeders[cell] > (cell != source) ||
        (network->is_local && terrain->mesh->on_frame[cell]))
      return FALSE;
  }
  return TRUE;
}

/* Whether a river at @cell runs on into @below. An imported one may have ended on dry land. */
static gboolean
runs_on (const WwTerrain *terrain, const WwTerrain *imported, int cell, int below)
{
  if (!ww_terrain_is_land (terrain, below))
    return FALSE;
  return imported == NULL || imported->cells.river[cell] == WW_NONE ||
         imported->cells.downstream[cell] != below || imported->cells.river[below] != WW_NONE ||
         !ww_terrain_is_land (imported, below);
}

static void
count_feeder (const Network *network, int cell)
{
  int below = network->terrain->cells.downstream[cell];

  if (below != WW_NONE && network->feeders[below] < G_MAXUINT8)
    network->feeders[below]++;
}

static Network
find_network (const WwMap *map, const guint8 *marked, const WwTerrain *before)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTerrain *imported = map->info->origin == WW_ORIGIN_IMPORTED ? before : NULL;
  const int *downstream = terrain->cells.downstream;
  int count = terrain->mesh->n_cells;
  guint8 *wet = g_new0 (guint8, count);
  Network network = { .terrain = terrain,
                      .wet = wet,
                      .feeders = g_new0 (guint8, count),
                      .main_feeder = ww_mesh_new_labels (terrain->mesh),
                      .is_local = map->detail->is_local };
  g_autofree guint8 *candidates = g_memdup2 (marked, count);

  WW_FOR_EACH_LABELLED (cell, terrain->mesh, terrain->cells.river)
  candidates[cell] = TRUE;
  WW_FOR_EACH_MARKED (cell, terrain->mesh, candidates) {
    if (marked[cell] && !carries_river (map, before, cell))
      continue;
    wet[cell] = ww_terrain_is_land (terrain, cell);
    for (int above = cell, below = downstream[cell];
         below != WW_NONE && marked[below] && !wet[below] &&
         runs_on (terrain, imported, above, below);
         above = below, below = downstream[below])
      wet[below] = TRUE;
  }
  WW_FOR_EACH_MARKED (cell, terrain->mesh, wet)
    count_feeder (&network, cell);
  WW_FOR_EACH_OF_CLASS (cell, terrain->mesh, terrain->cells.landform, WW_LANDFORM_LAKE)
  count_feeder (&network, cell);
  find_main_feeders (&network, marked);
  return network;
}

/* Whether @cell is beside the lake @body, and no other river runs into it. */
static gboolean
only_grazes (const Network *network, int cell, int body)
{
  const WwTerrain *terrain = network->terrain;
  gboolean is_beside = FALSE;

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
    if (network->wet[side->cell] && terrain->cells.downstream[side->cell] == cell &&
        network->main_feeder[cell] != side->cell)
      return FALSE;
    is_beside |=
        ww_terrain_is_lake (terrain, side->cell) && terrain->cells.body[side->cell] == body;
  }
  return is_beside;
}

/* What is left of a drawn river where it grazes the shore of a lake that was painted over it. */
static gboolean
is_drowned (const Network *network, int source)
{
  const WwTerrain *terrain = network->terrain;
  int last = source;

  if (!ww_terrain_has_drawn_river (terrain, source))
    return FALSE;
  while (next_in_river (network, last) != WW_NONE)
    last = next_in_river (network, last);

  int mouth = terrain->cells.downstream[last];

  if (mouth == WW_NONE || !ww_terrain_is_lake (terrain, mouth))
    return FALSE;
  for (int cell = source; cell != WW_NONE; cell = next_in_river (network, cell))
    if (!only_grazes (network, cell, terrain->cells.body[mouth]))
      return FALSE;
  return TRUE;
}

/* Whether a river starts at the wet @cell. */
static gboolean
is_source (const Network *network, int cell)
{
  return network->main_feeder[cell] == WW_NONE && !is_stub (network, cell) &&
         !is_drowned (network, cell);
}

void
ww_rivers_trace (WwMap *map, const guint8 *marked, const WwTerrain *before)
{
  g_return_if_fail (map != NULL);

  const WwMesh *mesh = ww_map_edit_terrain (map)->mesh;
  g_auto (Network) network = find_network (map, marked, before);
  g_autofree int *river_of = ww_mesh_new_labels (mesh);
  int n_rivers = 0;

  WW_FOR_EACH_MARKED (source, mesh, network.wet) {
    if (!is_source (&network, source))
      continue;
    for (int cell = source; cell != WW_NONE; cell = next_in_river (&network, cell))
      river_of[cell] = n_rivers;
    n_rivers++;
  }
  ww_match_features (map, WW_COLUMN_RIVER, WW_FEATURE_RIVER, river_of, n_rivers, marked);
}

/* The row of the river that @cell has, or else of the one that it was imported with, or WW_NONE. */
static int
find_own_river (const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int id = terrain->cells.river[cell];

  return ww_table_index (map->rivers, id != WW_NONE ? id : terrain->baseline.river[cell]);
}

void
ww_rivers_amend (WwMap *map, const guint8 *marked, const WwTerrain *before)
{
  g_return_if_fail (map != NULL && marked != NULL && before != NULL);

  const WwMesh *mesh = ww_map_edit_terrain (map)->mesh;
  g_auto (Network) network = find_network (map, marked, before);
  g_autofree int *river_of = ww_mesh_new_labels (mesh);
  int n_rivers = ww_table_count (map->rivers);

  /* The rivers' rows serve as their groups. A new stretch belongs to the river above it, or failing
   * that, to the one that it lengthens. */
  WW_FOR_EACH_MARKED (source, mesh, network.wet) {
    int river = WW_NONE;

    if (!is_source (&network, source))
      continue;
    for (int cell = source; cell != WW_NONE && river == WW_NONE;
         cell = next_in_river (&network, cell))
      river = find_own_river (map, cell);
    if (river == WW_NONE)
      river = n_rivers++;
    for (int cell = source; cell != WW_NONE; cell = next_in_river (&network, cell)) {
      int own = find_own_river (map, cell);

      river_of[cell] = river = own != WW_NONE ? own : river;
    }
  }

  int *ids = ww_map_edit_column (map, WW_COLUMN_RIVER);

  /* Groups are known by the ids in their cells, which those that were dry do not have yet. */
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (river_of[cell] != WW_NONE && river_of[cell] < ww_table_count (map->rivers))
      ids[cell] = ww_table_id_at (map->rivers, river_of[cell]);
  ww_match_features (map, WW_COLUMN_RIVER, WW_FEATURE_RIVER, river_of, n_rivers, marked);
}

void
ww_rivers_release_cell (WwMap *map, int cell)
{
  static const WwColumn columns[] = { WW_COLUMN_RIVER_SIZE, WW_COLUMN_CHANNEL, WW_COLUMN_FORK,
                                      WW_COLUMN_SPRING };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    ww_map_set_cell (map, columns[i], cell, ww_columns[columns[i]].initial);
}
