#include "generate/land/ww-landmarks.h"

#include "base/ww-heap.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"

#define SURROUNDINGS 85.f /* km */
#define MOST_OF_A_KIND 10
#define LOCAL_ENCLOSURE 0.08f /* more is asked on a local map, whose coast has many small coves */
#define PASS_SPACING 160.f    /* km */
#define PASS_CLIMB 0.1f       /* elevation by which a road falls away on both sides of a pass */

/* A bay is sea that land nearly surrounds, and a cape is the reverse. */
typedef struct {
  WwFeatureKind kind;
  float enclosure;   /* the least share of its surroundings that is of the other sort */
  float least, most; /* km² */
} Inlet;

static const Inlet inlets[] = {
  { WW_FEATURE_BAY, 0.38f, 2500, 60000 },
  { WW_FEATURE_CAPE, 0.55f, 700, 12000 },
};

static gboolean
is_of_sort (const WwTerrain *terrain, const Inlet *inlet, int cell)
{
  return ww_terrain_is_sea (terrain, cell) == ww_feature_classes[inlet->kind].is_sea;
}

/* For each piece, in how many places it joins the rest of its sort. A strait has two, and an
 * island none. */
static int *
count_openings (const WwTerrain *terrain, const Inlet *inlet, const WwPieces *pieces)
{
  g_autofree int *rims = ww_mesh_new_labels (terrain->mesh);
  int *openings = g_new0 (int, pieces->count + 1);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (pieces->of_cell[cell] != WW_NONE)
      WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
        if (pieces->of_cell[side->cell] == WW_NONE && is_of_sort (terrain, inlet, side->cell))
          rims[side->cell] = pieces->of_cell[cell];

  g_autoptr (WwPieces) mouths = ww_pieces_find (terrain->mesh, rims);

  for (int i = 0; i < mouths->count; i++)
    openings[rims[mouths->pieces[i].first_cell]]++;
  return openings;
}

static gboolean
is_taken (const WwMap *map, WwFeatureKind kind, int id)
{
  const WwFeature *feature = id != WW_NONE ? ww_table_find (map->features, id) : NULL;

  return feature != NULL && (feature->kind == (int) kind || feature->outlined);
}

static void
add_inlets (WwMap *map, const Inlet *inlet, const WwRaster *land)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  int *ids = ww_map_edit_column (map, ww_feature_classes[inlet->kind].column);
  g_autofree int *labels = ww_mesh_new_labels (mesh);
  g_auto (WwHeap) largest = { 0 };
  float enclosure = inlet->enclosure + (map->detail->is_local ? LOCAL_ENCLOSURE : 0);
  int piece;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (is_of_sort (terrain, inlet, cell) &&
        fabsf (ww_raster_sample (land, mesh->sites[cell]) -
               (float) !ww_terrain_is_sea (terrain, cell)) > enclosure)
      labels[cell] = 0;

  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  g_autofree int *openings = count_openings (terrain, inlet, pieces);
  g_autofree int *added = g_new (int, pieces->count + 1);
  g_autofree guint8 *taken = g_new0 (guint8, pieces->count + 1);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (pieces->of_cell[cell] != WW_NONE)
      taken[pieces->of_cell[cell]] |= is_taken (map, inlet->kind, ids[cell]);
  for (piece = 0; piece < pieces->count; piece++) {
    float area = pieces->pieces[piece].area * ww_square (ww_reference_km (mesh));

    added[piece] = WW_NONE;
    if (openings[piece] == 1 && area >= inlet->least && area <= inlet->most &&
        !pieces->pieces[piece].on_frame)
      ww_heap_push (&largest, -area, piece);
  }
  for (int rank = 0; rank < MOST_OF_A_KIND && ww_heap_pop (&largest, NULL, &piece); rank++)
    if (!taken[piece])
      added[piece] = ww_add_feature (map, inlet->kind, pieces->pieces[piece].first_cell);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (pieces->of_cell[cell] != WW_NONE && added[pieces->of_cell[cell]] != WW_NONE)
      ids[cell] = added[pieces->of_cell[cell]];
}

void
ww_generate_bays_and_capes (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);

  ww_raster_blur (coarse->land, ww_coarse_terrain_blur_radius (coarse, SURROUNDINGS));
  for (gsize i = 0; i < G_N_ELEMENTS (inlets); i++)
    add_inlets (map, &inlets[i], coarse->land);
}

/* WW_NONE unless the road climbs over a range. */
static int
find_summit (const WwTerrain *terrain, const WwRoad *road)
{
  const float *elevation = terrain->cells.elevation;
  int count, summit = WW_NONE;
  const WwPoint *points = ww_road_get_points (road, &count);
  float ends = 0;

  for (int i = 0; i < count; i++) {
    int cell = ww_mesh_find_cell (terrain->mesh, points[i]);

    if (summit == WW_NONE || elevation[cell] > elevation[summit])
      summit = cell;
    if (i == 0 || i == count - 1)
      ends = ww_max (ends, elevation[cell]);
  }
  return summit != WW_NONE && terrain->cells.range[summit] != WW_NONE &&
                 elevation[summit] > ends + PASS_CLIMB
             ? summit
             : WW_NONE;
}

static gboolean
has_pass_near (const WwMap *map, int cell)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;

  for (int row = 0; row < ww_table_count (map->features); row++) {
    const WwFeature *feature = ww_table_at (map->features, row);

    if (feature->kind == WW_FEATURE_PASS &&
        ww_point_distance ((WwPoint){ (float) feature->x, (float) feature->y }, mesh->sites[cell]) *
                ww_reference_km (mesh) <
            PASS_SPACING)
      return TRUE;
  }
  return FALSE;
}

int
ww_add_pass (WwMap *map, int cell)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, WW_NONE);

  int id = ww_add_feature (map, WW_FEATURE_PASS, cell);
  int *tract = ww_map_edit_column (map, WW_COLUMN_TRACT);

  tract[cell] = id;
  WW_FOR_EACH_SIDE (side, ww_map_get_terrain (map)->mesh, cell)
    tract[side->cell] = id;
  return id;
}

void
ww_generate_passes (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  for (int row = 0; row < ww_table_count (map->roads); row++) {
    const WwRoad *road = ww_table_at (map->roads, row);
    int summit =
        road->kind == WW_ROAD_HIGHWAY ? find_summit (ww_map_get_terrain (map), road) : WW_NONE;

    if (summit != WW_NONE && !has_pass_near (map, summit) &&
        !is_taken (map, WW_FEATURE_PASS, ww_map_get_terrain (map)->cells.tract[summit]))
      ww_add_pass (map, summit);
  }
}
