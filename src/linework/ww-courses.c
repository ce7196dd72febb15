#include "linework/ww-courses.h"

#include "base/ww-random.h"
#include "linework/ww-distributaries.h"

/* A natural river that joins a drawn one is drawn with at most this share of that one's flow. */
#define TRIBUTARY_SHARE 0.4f
#define WIDTH_EXPONENT 0.36f
/* On a local map, brooks and great rivers are further apart in size than on a world. */
#define LOCAL_EXPONENT 0.3f
#define WIDEST 7.f
#define BED_WIDTH 0.007f /* km, of a river of 1 m³/s; it grows with the root of the flow */
#define WIDEST_BED 11.f  /* map units */
/* The map units that a width of 1 covers when the whole of a local map shows. */
#define UNIT_WIDTH 0.75f
#define SPRING_WIDTH 0.25f
#define EASING 0.42f /* of the way from a site to the middle of those before and after it */
#define SWING 1.7f
#define ARM_WIDTH 0.8f     /* of a river with its flow, as a delta's small channels take the rest */
#define CHANNEL_WIDTH 0.4f /* likewise, of one of those channels */

static void
course_clear (gpointer course)
{
  ww_curve_free (((WwCourse *) course)->curve);
}

GArray *
ww_courses_new (void)
{
  GArray *courses = g_array_new (FALSE, FALSE, sizeof (WwCourse));

  g_array_set_clear_func (courses, course_clear);
  return courses;
}

/* For each river cell, the one that the same river comes from; WW_NONE at a source. */
static int *
find_upstream (const WwTerrain *terrain)
{
  const WwCells *cells = &terrain->cells;
  int *upstream = ww_mesh_new_labels (terrain->mesh);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    int below = cells->downstream[cell];

    if (cells->river[cell] != WW_NONE && below != WW_NONE &&
        cells->river[below] == cells->river[cell])
      upstream[below] = cell;
  }
  return upstream;
}

static int
next_in_river (const WwTerrain *terrain, const int *upstream, int cell)
{
  int below = terrain->cells.downstream[cell];

  return below != WW_NONE && upstream[below] == cell ? below : WW_NONE;
}

GHashTable *
ww_list_river_cells (const WwTerrain *terrain)
{
  GHashTable *rivers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autofree int *upstream = find_upstream (terrain);

  for (int source = 0; source < terrain->mesh->n_cells; source++) {
    if (terrain->cells.river[source] == WW_NONE || upstream[source] != WW_NONE)
      continue;

    gpointer id = GINT_TO_POINTER (terrain->cells.river[source]);
    GArray *cells = g_hash_table_lookup (rivers, id);

    if (cells == NULL)
      g_hash_table_insert (rivers, id, cells = g_array_new (FALSE, FALSE, sizeof (int)));
    for (int cell = source; cell != WW_NONE; cell = next_in_river (terrain, upstream, cell))
      g_array_append_val (cells, cell);
  }
  return rivers;
}

/* An imported river may leap to a cell far away, which is not drawn. */
static int
drawn_downstream (const WwTerrain *terrain, int cell)
{
  int below = terrain->cells.downstream[cell];

  return below != WW_NONE && ww_mesh_are_neighbors (terrain->mesh, cell, below) ? below : WW_NONE;
}

/* Depends on the cell alone, so a tributary ends exactly on the river that it joins. */
static WwPoint
river_point (const WwTerrain *terrain, const int *upstream, int cell)
{
  const WwPoint *sites = terrain->mesh->sites;
  int above = upstream[cell], below = drawn_downstream (terrain, cell);

  if (above == WW_NONE || below == WW_NONE || drawn_downstream (terrain, above) == WW_NONE)
    return sites[cell];
  return ww_point_lerp (sites[cell], ww_point_lerp (sites[above], sites[below], 0.5f), EASING);
}

/* The lake, or the other river, that a river comes out of at @cell; or WW_NONE. */
static int
find_feeder (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if ((ww_terrain_is_lake (terrain, side->cell) &&
         terrain->cells.downstream[side->cell] == cell) ||
        (side->cell == terrain->cells.fork[cell] && terrain->cells.river[side->cell] != WW_NONE))
      return side->cell;
  /* One that was drawn out of a lake begins there, even if the lake spills over elsewhere. */
  if (ww_terrain_has_drawn_river (terrain, cell)) {
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (ww_terrain_is_lake (terrain, side->cell) && terrain->cells.downstream[cell] != side->cell)
        return side->cell;
  }
  return WW_NONE;
}

static WwPoint
beyond_frame (const WwMesh *mesh, WwPoint p)
{
  float to_side = ww_min (p.x, mesh->width - p.x), to_end = ww_min (p.y, mesh->height - p.y);

  if (to_side < to_end)
    return (WwPoint){ p.x < mesh->width / 2 ? -mesh->spacing : mesh->width + mesh->spacing, p.y };
  return (WwPoint){ p.x, p.y < mesh->height / 2 ? -mesh->spacing : mesh->height + mesh->spacing };
}

static void
add_node (GArray *nodes, WwPoint at, float width, float roughness, float room, int key)
{
  WwNode node = {
    .at = at, .width = width, .room = room, .roughness = roughness, .key = key, .swing = 0
  };

  g_array_append_val (nodes, node);
}

/* A river swings from side to side, the more so where it is @level, and a wide one in longer bends.
 * A swing depends on the cell alone, so that an edit upstream leaves the bends as they were. */
static void
add_bend (GArray *nodes, WwPoint at, float width, float level, float room, int cell)
{
  float chance = 2 * ww_hash_unit (cell, 0) - 1;

  add_node (nodes, at, width, (0.1f + 0.14f * level) / ww_max (0.6f * width * width, 1), room,
            cell);
  g_array_index (nodes, WwNode, nodes->len - 1).swing =
      copysignf (0.35f + 0.65f * fabsf (chance), chance) * (0.45f + SWING * level) /
      ww_max (0.45f * width, 1);
}

/* The share of the flow at @cell that the river @below has room for. Above a fork it is all, as the
 * rest goes into the branch. */
static float
fit_step (const WwTerrain *terrain, int cell, int below)
{
  const WwCells *cells = &terrain->cells;
  float room = cells->flow[below];

  if (ww_terrain_has_drawn_river (terrain, below) && !ww_terrain_has_drawn_river (terrain, cell))
    room *= TRIBUTARY_SHARE;
  if (cells->flow[cell] <= room)
    return 1;
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (cells->fork[side->cell] == cell)
      return 1;
  return ww_max (room / cells->flow[cell], 1e-3f);
}

/* A drawn river keeps its size whatever joins it, so a tributary with more water is drawn smaller
 * to fit, and its own tributaries with it. Returns the share of each cell's flow that is drawn. */
static float *
fit_tributaries (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  float *shares = g_new0 (float, terrain->mesh->n_cells);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (int));

  for (int start = 0; start < terrain->mesh->n_cells; start++) {
    int below = start;

    for (; below != WW_NONE && cells->river[below] != WW_NONE && shares[below] == 0;
         below = cells->downstream[below]) {
      shares[below] = 1;
      g_array_append_val (way, below);
    }
    for (; way->len > 0; g_array_set_size (way, way->len - 1)) {
      int cell = g_array_index (way, int, way->len - 1);

      if (below != WW_NONE && cells->river[below] != WW_NONE &&
          map->info->origin != WW_ORIGIN_IMPORTED)
        shares[cell] = shares[below] * fit_step (terrain, cell, below);
      below = cell;
    }
  }
  return shares;
}

typedef struct {
  const WwMap *map;
  const int *upstream;
  const guint8 *arms;  /* by cell: it is in an arm of a delta */
  const float *shares; /* by cell: of its flow, that is drawn */
  GArray *nodes, *courses;
} Tracing;

static float
get_size (const Tracing *ctx, int cell)
{
  return ctx->shares[cell] * ww_map_get_terrain (ctx->map)->cells.flow[cell] /
         (float) ctx->map->thresholds->river_flow;
}

float
ww_river_measure_bed (const WwMap *map, int cell)
{
  return BED_WIDTH *
         sqrtf (ww_map_get_terrain (map)->cells.flow[cell] * (float) map->thresholds->flow_unit);
}

/* The width of the water at @cell on a local map, in map units; 0 on any other. */
static float
get_true_width (const Tracing *ctx, int cell)
{
  const WwMap *map = ctx->map;

  if (!map->detail->is_local)
    return 0;
  return ww_min (ww_river_measure_bed (map, cell) / (float) map->info->scale, WIDEST_BED);
}

static float
get_full_width (const Tracing *ctx, int cell)
{
  float exponent = ctx->map->detail->is_local ? LOCAL_EXPONENT : WIDTH_EXPONENT;

  return ww_max (ww_clamp (ww_pow (get_size (ctx, cell), exponent), 0.7f, WIDEST),
                 get_true_width (ctx, cell) / UNIT_WIDTH);
}

/* A river cannot bend more tightly than it is wide. */
static gboolean
has_room_to_bend (const Tracing *ctx, WwPoint at, int cell)
{
  return ctx->nodes->len == 0 ||
         ww_point_distance (g_array_index (ctx->nodes, WwNode, ctx->nodes->len - 1).at, at) >=
             get_true_width (ctx, cell);
}

static void
add_river_course (const Tracing *ctx, WwCourse course)
{
  course.curve = ww_curve_new ((WwNode *) ctx->nodes->data, (int) ctx->nodes->len, FALSE,
                               WW_MEANDER_PERSISTENCE);
  g_array_append_val (ctx->courses, course);
}

static void
trace_distributary (const Tracing *ctx, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  g_autoptr (GArray) channel =
      ww_find_distributary (terrain, cell, (float) ctx->map->thresholds->sea_level);
  float width = CHANNEL_WIDTH * get_full_width (ctx, cell);
  WwCourse course = { .id = terrain->cells.river[cell], .rank = 0 };

  if (channel == NULL)
    return;
  g_array_set_size (ctx->nodes, 0);
  for (guint i = 0; i < channel->len; i++) {
    int at = g_array_index (channel, int, i);

    if (i == 0 || i == channel->len - 1)
      add_node (ctx->nodes, river_point (terrain, ctx->upstream, at), width, 0, 0, at);
    else
      add_bend (ctx->nodes, terrain->mesh->sites[at], width, 0.4f, 0.4f * terrain->mesh->spacing,
                at);
  }
  add_river_course (ctx, course);
}

/* Traces from @cell for as long as the river can be drawn. Returns where it goes on, or WW_NONE. */
static int
trace_river (const Tracing *ctx, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const WwMesh *mesh = terrain->mesh;
  WwCourse course = { .id = terrain->cells.river[cell] };
  int feeder = find_feeder (terrain, cell), below, next;
  float width = 0, room = 0.4f * mesh->spacing;

  g_array_set_size (ctx->nodes, 0);
  for (;; cell = next) {
    float full = get_full_width (ctx, cell) * (ctx->arms[cell] ? ARM_WIDTH : 1);

    below = drawn_downstream (terrain, cell);
    next = next_in_river (terrain, ctx->upstream, cell);

    /* Rivers wind where they hardly fall. */
    float fall =
        below != WW_NONE ? terrain->cells.elevation[cell] - terrain->cells.elevation[below] : 0;

    if (ctx->nodes->len == 0 && feeder != WW_NONE) {
      width = full;
      add_node (ctx->nodes, river_point (terrain, ctx->upstream, feeder), width, 0, room, feeder);
    } else if (ctx->nodes->len == 0 && mesh->on_frame[cell] && ctx->map->detail->is_local) {
      /* It comes from the land beyond. */
      width = full;
      add_node (ctx->nodes, beyond_frame (mesh, mesh->sites[cell]), width, 0, 0, cell);
    }
    width = ctx->nodes->len == 0 ? SPRING_WIDTH : ww_lerp (width, full, 0.45f);
    course.rank = ww_max (course.rank, get_size (ctx, cell));

    WwPoint at = river_point (terrain, ctx->upstream, cell);

    if (has_room_to_bend (ctx, at, cell))
      add_bend (ctx->nodes, at, width, ww_smoothstep (0.008f, 0, fall), room, cell);
    if (below == WW_NONE || next == WW_NONE)
      break;
  }

  if (below != WW_NONE)
    add_node (ctx->nodes, river_point (terrain, ctx->upstream, below),
              ww_terrain_is_land (terrain, below) ? width : 1.5f * width, 0, 0, below);
  else if (mesh->on_frame[cell])
    add_node (ctx->nodes, beyond_frame (mesh, mesh->sites[cell]), width, 0, 0, cell);

  if (ctx->nodes->len >= 2)
    add_river_course (ctx, course);
  return next;
}

GArray *
ww_trace_rivers (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *upstream = find_upstream (terrain);
  g_autofree guint8 *arms = ww_mark_delta_arms (terrain);
  g_autofree float *shares = fit_tributaries (map);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (WwNode));
  Tracing ctx = { .map = map,
                  .upstream = upstream,
                  .arms = arms,
                  .shares = shares,
                  .nodes = nodes,
                  .courses = ww_courses_new () };

  for (int source = 0; source < terrain->mesh->n_cells; source++)
    if (terrain->cells.river[source] != WW_NONE && upstream[source] == WW_NONE)
      for (int cell = source; cell != WW_NONE;)
        cell = trace_river (&ctx, cell);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (arms[cell])
      trace_distributary (&ctx, cell);
  return ctx.courses;
}

GArray *
ww_trace_roads (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (WwNode));
  GArray *courses = ww_courses_new ();

  for (int row = 0; row < ww_table_count (map->roads); row++) {
    const WwRoad *road = ww_table_at (map->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    g_array_set_size (nodes, 0);
    for (int i = 0; i < count; i++)
      add_node (nodes, points[i], 1, road->kind == WW_ROAD_SEA_LANE ? 0 : 0.03f,
                0.3f * ww_point_distance (points[i], points[MIN (i + 1, count - 1)]),
                (int) ww_hash (road->entity.id, i));
    if (count >= 2) {
      WwCourse course = { .id = road->entity.id,
                          .curve = ww_curve_new ((WwNode *) nodes->data, count, FALSE, 0.3f),
                          .rank = (float) road->kind };

      g_array_append_val (courses, course);
    }
  }
  return courses;
}
