#include "generate/detail/ww-shores.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "geometry/ww-search.h"
#include "linework/ww-borders.h"
#include "linework/ww-courses.h"

/* The shore moves by at most the smaller of these. */
#define REACH 0.55f         /* cells of the parent */
#define REACH_SHARE 0.035f  /* of the side of a square as large as the map */
#define MOST_CHANGED 0.012f /* of the cells */
#define FREE_REACH 1.1f     /* cells of the parent */
#define WAVELENGTH 1.1f     /* times the reach */
#define LAKE_CALM 0.5f      /* of the reach, that is left to the shore of a lake */
#define LEAST_ISLET 3       /* cells */
#define GRAIN 4096

typedef struct {
  const WwEnlargement *enlargement;
  const int *drawn; /* by cell: 0 where the parent shows land, or WW_NONE */
  const WwSearch *shore, *pins;
  float reach;
  float *pull; /* by cell: how far the shore moves towards it, over how far it is from the shore */
  guint8 *landform;
} Carving;

/* A detail takes its shores straight from its source, as each step would blur them a little. */
static WwEnlargement
view_from_source (const WwEnlargement *ctx)
{
  WwEnlargement view = *ctx;

  if (ctx->kind != WW_ENLARGEMENT_DETAIL)
    return view;
  view.parent = ctx->source;
  view.coarse = ww_map_get_terrain (ctx->source);
  view.area = ctx->source_area;
  view.zoom = ctx->mesh->width / (view.area.x1 - view.area.x0);
  view.span = view.coarse->mesh->spacing * view.zoom;
  return view;
}

static float
choose_reach (const WwEnlargement *ctx)
{
  switch (ctx->kind) {
  case WW_ENLARGEMENT_REGION:
    return FREE_REACH * ctx->span;
  case WW_ENLARGEMENT_STEP:
    return 0;
  default:
    return ww_min (REACH * ctx->span, REACH_SHARE * sqrtf (ctx->mesh->width * ctx->mesh->height));
  }
}

static WwSearch *
search_from_shore (const WwMesh *mesh, const int *drawn, float reach)
{
  WwSearch *search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (drawn[side->cell] != drawn[cell])
        ww_search_add_source (search, cell, 0, side->distance / 2);
  ww_search_spread (search, reach, NULL, NULL);
  return search;
}

static void
add_pin (const WwEnlargement *ctx, WwPoint on_parent, float reach, WwSearch *search)
{
  if (ww_rect_contains (ww_rect_grow (ctx->area, reach / ctx->zoom), on_parent))
    ww_search_add_source (search, ww_mesh_find_cell (ctx->mesh, ww_enlarge_point (ctx, on_parent)),
                          0, 0);
}

/* No cove may drown a place or cut a river above its mouth, and no headland may bar a sea lane. */
static WwSearch *
search_from_pins (const WwEnlargement *ctx, const GArray *courses, float reach)
{
  WwSearch *search = ww_search_new (ctx->mesh);

  for (int row = 0; row < ww_table_count (ctx->parent->locations); row++)
    add_pin (ctx, ww_location_point (ww_table_at (ctx->parent->locations, row)), 0, search);
  for (int row = 0; row < ww_table_count (ctx->parent->roads); row++) {
    const WwRoad *road = ww_table_at (ctx->parent->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int k = 1; k < count && road->kind == WW_ROAD_SEA_LANE; k++) {
      add_pin (ctx, points[k], reach, search);
      add_pin (ctx, ww_point_lerp (points[k - 1], points[k], 0.5f), reach, search);
    }
  }
  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);
    const WwNode *nodes = course->curve->nodes;

    if (ww_table_find (ctx->parent->rivers, course->id) == NULL)
      continue;
    for (int k = 0; k < course->curve->n_nodes - 1; k++) {
      add_pin (ctx, nodes[k].at, reach, search);
      if (k < course->curve->n_nodes - 2)
        add_pin (ctx, ww_point_lerp (nodes[k].at, nodes[k + 1].at, 0.5f), reach, search);
    }
  }
  ww_search_spread (search, reach, NULL, NULL);
  return search;
}

/* How far out the shore moves at @cell, as a share of the reach. Headlands are round and coves
 * sharp, and stretches of plain shore lie between. */
static float
get_shift (const Carving *ctx, int cell)
{
  const WwEnlargement *enlargement = ctx->enlargement;
  WwPoint p = enlargement->places[cell];
  float wavelength = 2 * WAVELENGTH * ctx->reach / enlargement->span;
  int octaves = ww_enlargement_count_octaves (enlargement, wavelength);
  guint32 seed = enlargement->seed + 100;
  float ragged = 0.3f + 0.7f * ww_smoothstep (-0.4f, 0.3f, ww_noise (seed, p.x / 7, p.y / 7));
  float x = p.x / wavelength, y = p.y / wavelength;

  return ragged * ww_clamp (1.5f * ww_noise_fbm (seed + 1, x, y, octaves, 0.68f) +
                                0.9f * (ww_noise_billow (seed + 20, x, y, MIN (octaves, 3)) - 0.4f),
                            -1, 1);
}

static gboolean
is_by_lake (const WwEnlargement *ctx, int cell)
{
  for (int k = 0; k < 3; k++)
    if (ww_terrain_is_lake (ctx->coarse, ctx->samples[cell].cells[k]))
      return TRUE;
  return FALSE;
}

static float
get_room (const Carving *ctx, int cell)
{
  const WwMesh *mesh = ctx->enlargement->mesh;
  WwPoint site = mesh->sites[cell];
  float room = ww_min (ctx->reach, ctx->pins->cost[cell]);
  float to_frame =
      ww_min (ww_min (site.x, mesh->width - site.x), ww_min (site.y, mesh->height - site.y));

  if (ctx->enlargement->kind != WW_ENLARGEMENT_REGION)
    room = ww_clamp (to_frame - 2 * mesh->spacing, 0, room);
  return is_by_lake (ctx->enlargement, cell) ? LAKE_CALM * room : room;
}

static void
measure_pull (int begin, int end, gpointer data)
{
  const Carving *ctx = data;

  for (int cell = begin; cell < end; cell++)
    if (ctx->shore->cost[cell] < ctx->reach)
      ctx->pull[cell] = get_room (ctx, cell) * get_shift (ctx, cell) *
                        (ctx->drawn[cell] != WW_NONE ? -1.f : 1.f) / ctx->shore->cost[cell];
}

/* On a map with very much shore, that moves less far. */
static void
carve (const Carving *ctx)
{
  int count = ctx->enlargement->mesh->n_cells;
  g_autofree float *sorted = g_memdup2 (ctx->pull, count * sizeof *sorted);
  float least = 1;

  if (ctx->enlargement->kind != WW_ENLARGEMENT_REGION)
    least = ww_max (ww_quantile (sorted, count, 1 - MOST_CHANGED), 1);
  for (int cell = 0; cell < count; cell++)
    ctx->landform[cell] = (ctx->drawn[cell] != WW_NONE) != (ctx->pull[cell] > least)
                              ? WW_LANDFORM_PLAIN
                              : WW_LANDFORM_MARINE_SHALLOW;
}

/* Water that is cut off from the parent's dries again, and mere specks of new land sink. */
static void
tidy (const Carving *ctx)
{
  const WwMesh *mesh = ctx->enlargement->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = !ww_landform_is_water (ctx->landform[cell]);

  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  g_autofree guint8 *is_old = g_new0 (guint8, pieces->count);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    is_old[pieces->of_cell[cell]] |= labels[cell] == (ctx->drawn[cell] != WW_NONE);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int piece = pieces->of_cell[cell];

    if (!is_old[piece] && (!labels[cell] || pieces->pieces[piece].n_cells < LEAST_ISLET))
      ctx->landform[cell] = labels[cell] ? WW_LANDFORM_MARINE_SHALLOW : WW_LANDFORM_PLAIN;
  }
}

void
ww_enlarge_shores (WwEnlargement *enlargement, const GArray *courses)
{
  g_return_if_fail (enlargement != NULL && courses != NULL);

  WwEnlargement view = view_from_source (enlargement);
  float reach = choose_reach (&view);
  g_autoptr (WwOutlines) coast = ww_trace_coast (view.parent);
  g_autofree int *drawn = ww_enlargement_label_cells (&view, coast, ww_enlarge_point);
  g_autoptr (WwSearch) shore = search_from_shore (enlargement->mesh, drawn, reach);
  g_autoptr (WwSearch) pins = search_from_pins (enlargement, courses, reach);
  g_autofree float *pull = g_new0 (float, enlargement->mesh->n_cells);
  Carving ctx = { .enlargement = enlargement,
                  .drawn = drawn,
                  .shore = shore,
                  .pins = pins,
                  .reach = reach,
                  .pull = pull,
                  .landform = ww_map_edit_column (enlargement->map, WW_COLUMN_LANDFORM) };

  ww_parallel_for (enlargement->mesh->n_cells, GRAIN, measure_pull, &ctx);
  carve (&ctx);
  tidy (&ctx);
  ww_enlargement_find_origins (enlargement);
  for (int cell = 0; cell < enlargement->mesh->n_cells; cell++)
    if (ww_landform_is_water (ctx.landform[cell]) &&
        ww_terrain_is_lake (enlargement->coarse, enlargement->origins[cell]))
      ctx.landform[cell] = WW_LANDFORM_LAKE;
}
