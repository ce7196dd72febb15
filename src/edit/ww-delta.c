#include "edit/ww-delta.h"

#include "base/ww-noise.h"
#include "edit/ww-lowland.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-travel.h"

#define GREATEST_SHARE 0.36f /* of a river's water, that one branch takes */
#define WIDEST 450.f         /* km between two mouths of one delta */
#define DEEPEST 260.f        /* km from the sea, beyond which the arms have banks like any others */
#define MARGIN 0.3f          /* of a delta's length, by which it spreads beyond its arms */
#define SHORE 0.004f         /* elevation of the plain above the sea, at the shore */
#define PLAIN_SLOPE 3e-5f    /* elevation a km */
#define FROZEN (-4)          /* °C, below which no marsh grows */

/* Multiplies the size of the drawn river below @fork, and of the branches that leave it there. */
static void
scale_below (WwMap *map, int fork, float factor)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree guint8 *seen = g_new0 (guint8, terrain->mesh->n_cells);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  seen[fork] = TRUE;
  g_array_append_val (cells, fork);
  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
      int next = side->cell;
      gboolean goes_on = terrain->cells.channel[cell] == next &&
                         terrain->cells.river[cell] == terrain->cells.river[next];

      if (seen[next] || !ww_terrain_has_drawn_river (terrain, next) ||
          !(goes_on || (cell != fork && terrain->cells.fork[next] == cell)))
        continue;
      seen[next] = TRUE;
      g_array_append_val (cells, next);
      ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, next,
                       ww_clamp (factor * terrain->cells.river_size[next], 0.1f, 1e5f));
    }
  }
}

/* The size of the river just below @fork, or 0 if it ends there. */
static float
get_size_below (const WwTerrain *terrain, int fork)
{
  int below = terrain->cells.channel[fork];

  return below != WW_NONE && terrain->cells.river[below] == terrain->cells.river[fork]
             ? ww_max (terrain->cells.river_size[below], 0)
             : 0;
}

/* The cells from @fork down to the sea, or NULL if its river ends elsewhere. */
static GArray *
list_trunk (const WwTerrain *terrain, int fork)
{
  g_autoptr (GArray) trunk = g_array_new (FALSE, FALSE, sizeof (int));
  int cell = fork;

  for (; cell != WW_NONE && terrain->cells.river[cell] == terrain->cells.river[fork];
       cell = terrain->cells.downstream[cell])
    g_array_append_val (trunk, cell);
  return cell != WW_NONE && ww_terrain_is_sea (terrain, cell) ? g_steal_pointer (&trunk) : NULL;
}

/* How far the land lies from the arms and the ground between them, up to @limit. */
static WwSearch *
spread_from_arms (const WwTerrain *terrain, const GArray *ring, float limit)
{
  const WwMesh *mesh = terrain->mesh;
  g_autofree WwPoint *corners = g_new (WwPoint, ring->len);
  WwSearch *search = ww_search_new (mesh);

  for (guint i = 0; i < ring->len; i++)
    corners[i] = mesh->sites[g_array_index (ring, int, i)];

  g_autofree guint8 *between = ww_polygon_mark_cells (corners, (int) ring->len, mesh);

  for (guint i = 0; i < ring->len; i++)
    between[g_array_index (ring, int, i)] = TRUE;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (between[cell] && ww_terrain_is_land (terrain, cell))
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, limit, ww_cost_over_land, (gpointer) terrain);
  return search;
}

/* How far the land lies from the shore of the cells that @plain has reached. */
static WwSearch *
spread_from_shore (const WwTerrain *terrain, const WwSearch *plain, float limit)
{
  WwSearch *search = ww_search_new (terrain->mesh);

  for (int i = 0; i < plain->n_reached; i++)
    if (ww_terrain_find_sea_beside (terrain, plain->reached[i]) != WW_NONE)
      ww_search_add_source (search, plain->reached[i], 0, 0);
  ww_search_spread (search, limit, ww_cost_over_land, (gpointer) terrain);
  return search;
}

static void
grow_marsh (WwMap *map, int cell)
{
  const WwCells *cells = &ww_map_get_terrain (map)->cells;

  if (cells->painted_biome[cell] != WW_UNPAINTED || cells->temperature[cell] < FROZEN)
    return;
  ww_map_set_cell (map, WW_COLUMN_BIOME, cell, WW_BIOME_WETLAND);
  ww_map_set_cell (map, WW_COLUMN_PAINTED_BIOME, cell, WW_BIOME_WETLAND);
}

/* @ring runs down one arm and up the other. The plain is a fan: it is narrow at @fork, and spreads
 * towards the sea. Landforms that the user has painted stand out of it. */
static void
lay_plain (WwMap *map, const GArray *ring, int fork, float length, guint8 *lowered)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  float km = ww_reference_km (mesh), depth = ww_min (1.15f * length, DEEPEST / km);
  float margin = MARGIN * depth + mesh->spacing, sea_level = (float) map->thresholds->sea_level;
  g_autoptr (WwSearch) plain = spread_from_arms (terrain, ring, 2 * margin);
  g_autoptr (WwSearch) shore = spread_from_shore (terrain, plain, 2 * depth);
  guint32 seed = ww_map_noise_seed (map, "brush");

  for (int i = 0; i < plain->n_reached; i++) {
    int cell = plain->reached[i];
    WwPoint site = mesh->sites[cell];
    float spread = ww_clamp (ww_point_distance (site, mesh->sites[fork]) / length, 0.3f, 1);
    float ragged = 1 + 0.7f * ww_noise_fbm (seed, site.x / margin, site.y / margin, 3, 0.6f);
    float out = ww_max (plain->cost[cell] / (spread * margin * ragged), shore->cost[cell] / depth);
    float ground = terrain->cells.elevation[cell];

    if (shore->owner[cell] == WW_NONE || terrain->cells.painted_landform[cell] != WW_UNPAINTED)
      continue;

    float level = ww_min (ground, sea_level + SHORE + PLAIN_SLOPE * shore->cost[cell] * km);

    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell,
                     ww_lerp (level, ground, ww_smoothstep (0.55f, 1.5f, out)));
    lowered[cell] = TRUE;
    if (out < 0.62f + 0.5f * ww_noise_fbm (seed + 16, site.x / margin, site.y / margin, 3, 0.7f))
      grow_marsh (map, cell);
  }
}

static void
lay_delta (WwMap *map, const WwRiverBed *bed, guint8 *lowered)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwPoint *sites = terrain->mesh->sites;
  g_autoptr (GArray) ring = list_trunk (terrain, bed->fork);

  if (ring == NULL || bed->mouth == WW_NONE || !ww_terrain_is_sea (terrain, bed->mouth))
    return;

  WwPoint fork = sites[bed->fork], mouth = sites[bed->mouth],
          other = sites[g_array_index (ring, int, ring->len - 1)];

  if (ww_point_distance (mouth, other) * ww_reference_km (terrain->mesh) > WIDEST)
    return;
  for (int i = bed->count - 1; i >= 0; i--)
    g_array_append_val (ring, bed->cells[i]);
  lay_plain (map, ring, bed->fork,
             (ww_point_distance (fork, mouth) + ww_point_distance (fork, other)) / 2, lowered);
}

void
ww_cut_branch (WwMap *map, const WwRiverBed *bed)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && bed != NULL && bed->fork != WW_NONE);

  WwRiverBed branch = *bed;
  g_autofree guint8 *lowered = g_new0 (guint8, ww_map_get_terrain (map)->mesh->n_cells);
  float whole = get_size_below (ww_map_get_terrain (map), bed->fork);

  if (whole > 0) {
    branch.first_size = ww_max (ww_min (bed->last_size, GREATEST_SHARE * whole), 0.1f);
    branch.last_size = branch.first_size;
    scale_below (map, bed->fork, 1 - branch.first_size / whole);
  }
  lay_delta (map, bed, lowered);
  ww_river_bed_cut (&branch, map);
  ww_fill_dammed_valleys (map, lowered);
}

void
ww_close_branch (WwMap *map, int head)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  int fork = terrain->cells.fork[head];
  float rest = get_size_below (terrain, fork);

  if (rest > 0 && terrain->cells.river_size[fork] > rest)
    scale_below (map, fork,
                 ww_min (rest + terrain->cells.river_size[head], terrain->cells.river_size[fork]) /
                     rest);
}
