/* Districts grow from seeds over the built-up ground. Crossing a main street, a wall or the river
 * is dear, so their borders settle on those. */
#include "generate/town/ww-town-private.h"

#include "geometry/ww-search.h"

#define MOST_DISTRICTS 14
#define SMALLEST 25 /* houses */

typedef struct {
  const WwTown *town;
  WwPlots *borders;
  int *houses; /* by cell: how many, or WW_NONE outside the town */
} Zoning;

/* So far the only districts are those that were kept. */
static WwRings *
gather_kept_districts (const WwTown *town)
{
  WwRings *districts = ww_rings_new ();

  for (int row = 0; row < ww_table_count (town->map->shapes); row++) {
    const WwShape *shape = ww_table_at (town->map->shapes, row);
    g_autoptr (GArray) ring =
        shape->kind == WW_SHAPE_DISTRICT ? ww_shape_trace_corners (shape) : NULL;

    if (ring != NULL && ring->len > 2)
      ww_rings_take (districts, g_steal_pointer (&ring));
  }
  return districts;
}

static int *
count_houses (const WwTown *town)
{
  const WwMesh *mesh = town->mesh;
  g_autoptr (WwRings) kept = gather_kept_districts (town);
  int *houses = ww_mesh_new_labels (mesh);

  for (guint i = 0; i < town->houses->len; i++) {
    const WwHouse *house = &g_array_index (town->houses, WwHouse, i);
    int cell = ww_mesh_find_cell (mesh, house->front);

    if (house->density > 0.42f)
      houses[cell] = MAX (houses[cell], 0) + 1;
  }
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (houses[cell] == WW_NONE && ww_town_get_density (mesh->sites[cell], town) > WW_CLOSE_BUILT &&
        ww_town_measure_sea (town, mesh->sites[cell]) > -0.6f * mesh->spacing &&
        fabsf (ww_town_measure_river (town, mesh->sites[cell])) >
            ww_town_get_bank (town) - 0.9f * mesh->spacing)
      houses[cell] = 0;
    if (houses[cell] != WW_NONE && ww_rings_find (kept, mesh->sites[cell]) != WW_NONE)
      houses[cell] = WW_NONE;
  }
  return houses;
}

static WwPlots *
gather_borders (const WwTown *town)
{
  WwPlots *borders = ww_plots_new ();

  WW_FOR_EACH_STREET (street, town)
    if (street->width > WW_STREET_WIDTH)
      ww_plots_add_line (borders, WW_OBSTACLE_STREET, WW_POINTS (street->points), 0);
  if (town->river != NULL)
    ww_plots_add_line (borders, WW_OBSTACLE_BARRIER, WW_POINTS (town->river), 0);
  for (guint i = 0; i < town->outline->len && town->has_walls; i++)
    ww_plots_add_line (borders, WW_OBSTACLE_BARRIER,
                       (WwPoint[]){ ww_points_at (town->outline, i),
                                    ww_points_at (town->outline, (i + 1) % town->outline->len) },
                       2, 0);
  return borders;
}

static float
cost_step (int from, const WwSide *side, int owner, gpointer data)
{
  const Zoning *ctx = data;
  const WwPoint *sites = ctx->town->mesh->sites;
  WwContact border;

  if (ctx->houses[side->cell] == WW_NONE)
    return WW_IMPASSABLE;
  if (!ww_plots_find_crossing (ctx->borders, WW_OBSTACLES_SOLID, sites[from], sites[side->cell],
                               &border))
    return side->distance;
  return side->distance + ctx->town->radius * (border.kind == WW_OBSTACLE_BARRIER ? 2.5f : 0.22f);
}

/* The first seed is the cell with houses that is nearest to the centre. Each later one is the
 * furthest from those before it, and densely built cells are preferred. */
static GArray *
choose_seeds (const Zoning *ctx, int wanted)
{
  const WwMesh *mesh = ctx->town->mesh;
  GArray *seeds = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree float *distances = g_new (float, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    distances[cell] = 1e5f - ww_point_distance (mesh->sites[cell], ctx->town->centre);
  while ((int) seeds->len < wanted) {
    int best = WW_NONE;
    float most = 0;

    for (int cell = 0; cell < mesh->n_cells; cell++) {
      float score = distances[cell] *
                    (seeds->len > 0 ? ww_town_get_density (mesh->sites[cell], ctx->town) : 1);

      if (ctx->houses[cell] > 0 && score > most) {
        most = score;
        best = cell;
      }
    }
    if (best == WW_NONE)
      break;
    g_array_append_val (seeds, best);
    for (int cell = 0; cell < mesh->n_cells; cell++)
      distances[cell] =
          ww_min (distances[cell], ww_point_distance (mesh->sites[cell], mesh->sites[best]));
  }
  return seeds;
}

static const char *
choose_table (const WwTown *town, const GArray *ring, WwPoint middle)
{
  float near = 0.3f * town->radius;

  if (ww_polygon_contains (WW_POINTS (ring), town->centre))
    return "market district";
  if (ww_town_measure_outline (town, middle) > 0)
    return "suburb";
  if (town->bailey.radius > 0 &&
      ww_point_distance (middle, town->bailey.centre) < town->bailey.radius + near)
    return "castle district";
  if (ww_town_measure_sea (town, middle) < near)
    return "waterfront district";
  if (ww_town_measure_river (town, middle) < 0 &&
      ww_point_distance (middle, town->centre) < 0.8f * town->radius)
    return "far bank district";
  return ww_town_measure_water (town, middle) < 0.6f * near ? "waterfront district" : "district";
}

static void
add_district (WwTown *town, const WwOutlines *outlines, int label)
{
  g_autoptr (GArray) ring = ww_town_trace_patch (town, outlines, label);
  WwShape *shape =
      ring != NULL ? ww_plan_add_shape (town->map, WW_SHAPE_DISTRICT, WW_POINTS (ring)) : NULL;

  if (shape != NULL) {
    WwPoint middle = ww_polygon_centroid (WW_POINTS (ring));

    shape->entity.name = ww_plan_writer_name (town->writer, choose_table (town, ring, middle),
                                              ww_point_between (town->centre, middle));
  }
}

/* A border that crosses a street or a wall between two sites lies right on it. */
static WwCrossing
cross_border (int inner, int outer, gconstpointer data)
{
  const Zoning *ctx = data;
  WwPoint from = ctx->town->mesh->sites[inner], to = ctx->town->mesh->sites[outer];
  WwContact border;

  if (ww_plots_find_crossing (ctx->borders, WW_OBSTACLES_SOLID, from, to, &border))
    return (WwCrossing){ .at = ww_clamp (ww_segment_nearest (from, to, border.at), 0.02f, 0.98f) };
  return (WwCrossing){ .at = 0.5f, .freedom = 1 };
}

void
ww_town_name_districts (WwTown *town)
{
  if (town->is_village)
    return;

  const WwMesh *mesh = town->mesh;
  g_autofree int *houses = count_houses (town);
  g_autoptr (WwPlots) borders = gather_borders (town);
  Zoning ctx = { .town = town, .borders = borders, .houses = houses };
  g_autoptr (GArray) seeds =
      choose_seeds (&ctx, CLAMP ((int) (sqrtf ((float) town->n_houses) / 6.3f), 2, MOST_DISTRICTS));
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  int sizes[MOST_DISTRICTS] = { 0 };

  for (guint i = 0; i < seeds->len; i++)
    ww_search_add_source (search, g_array_index (seeds, int, i), (int) i, 0);
  ww_search_spread (search, G_MAXFLOAT / 2, cost_step, &ctx);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (search->owner[cell] != WW_NONE)
      sizes[search->owner[cell]] += houses[cell];

  g_autoptr (WwOutlines) outlines =
      ww_outlines_trace (mesh, search->owner, cross_border, NULL, &ctx);

  for (guint i = 0; i < seeds->len; i++)
    if (sizes[i] >= SMALLEST)
      add_district (town, outlines, (int) i);
}
