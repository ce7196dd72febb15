#include "generate/detail/ww-channel-ends.h"

#include "geometry/ww-search.h"

typedef struct {
  const WwEnlargement *enlargement;
  const WwTerrain *terrain;
  float *flow, *elevation;
  int *downstream, *river;
  const guint8 *is_start;
  gboolean takes_any; /* An outfall need not be larger or lower. */
} Mending;

static gboolean
is_water (const Mending *ctx, int cell)
{
  return cell != WW_NONE && !ww_terrain_is_land (ctx->terrain, cell);
}

static void
clear_cell (const Mending *ctx, int cell)
{
  ctx->flow[cell] = 0;
  ctx->downstream[cell] = ctx->river[cell] = WW_NONE;
}

/* A stub that leaves the map stays, as the next detail has the rest of it. */
static gboolean
reaches_frame (const Mending *ctx, const int *feeders, int cell)
{
  for (int own = 0; cell != WW_NONE && ctx->flow[cell] > 0 && feeders[cell] == own; own = 1) {
    if (ctx->terrain->mesh->on_frame[cell])
      return TRUE;
    cell = ctx->downstream[cell];
  }
  return FALSE;
}

static void
remove_stubs (const Mending *ctx)
{
  int count = ctx->terrain->mesh->n_cells;
  g_autofree int *feeders = g_new0 (int, count);

  for (int cell = 0; cell < count; cell++)
    if (ctx->downstream[cell] != WW_NONE)
      feeders[ctx->downstream[cell]]++;
  for (int start = 0; start < count; start++) {
    int cell = start;

    while (cell != WW_NONE && ctx->flow[cell] > 0 && feeders[cell] == 0 && !ctx->is_start[cell] &&
           !reaches_frame (ctx, feeders, cell)) {
      int below = ctx->downstream[cell];

      clear_cell (ctx, cell);
      if (below != WW_NONE)
        feeders[below]--;
      cell = below;
    }
  }
}

static gboolean
drains_to (const Mending *ctx, int cell, int end)
{
  while (cell != WW_NONE && cell != end)
    cell = ctx->downstream[cell];
  return cell == end;
}

static gboolean
is_outfall (const Mending *ctx, int end, int cell)
{
  if (is_water (ctx, cell))
    return TRUE;
  if (ctx->takes_any
          ? ctx->flow[cell] == 0
          : ctx->flow[cell] <= ctx->flow[end] || ctx->elevation[cell] > ctx->elevation[end])
    return FALSE;
  return !drains_to (ctx, cell, end);
}

static float
cost_off_channels (int from, const WwSide *side, int owner, gpointer data)
{
  const Mending *ctx = data;

  if (is_outfall (ctx, owner, from) ||
      (ctx->flow[side->cell] > 0 && !is_outfall (ctx, owner, side->cell)))
    return WW_IMPASSABLE;
  return side->distance;
}

/* The nearest outfall within @reach of @end, or WW_NONE. */
static int
find_outfall (const Mending *ctx, WwSearch *search, int end, float reach)
{
  int best = WW_NONE;

  ww_search_reset (search);
  ww_search_add_source (search, end, end, 0);
  ww_search_spread (search, reach, cost_off_channels, (gpointer) ctx);
  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i];

    if ((best == WW_NONE || search->cost[cell] < search->cost[best]) && is_outfall (ctx, end, cell))
      best = cell;
  }
  return best;
}

/* The cell on the frame that the last search reached soonest, or WW_NONE. */
static int
find_exit (const WwSearch *search)
{
  int best = WW_NONE;

  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i];

    if (search->mesh->on_frame[cell] &&
        (best == WW_NONE || search->cost[cell] < search->cost[best]))
      best = cell;
  }
  return best;
}

/* Carries the channel at @end on to the nearest water or larger channel. If there is none near, any
 * other channel does, and failing that the frame. */
static void
extend (const Mending *ctx, WwSearch *search, int end)
{
  Mending lenient = *ctx;
  int outfall = WW_NONE;

  lenient.takes_any = TRUE;
  for (float reach = 2 * search->mesh->spacing;
       outfall == WW_NONE && reach < 4 * ctx->enlargement->span + 8 * search->mesh->spacing;
       reach *= 2)
    outfall = find_outfall (ctx, search, end, reach);
  if (outfall == WW_NONE)
    outfall = find_outfall (&lenient, search, end, WW_IMPASSABLE);
  for (int below = outfall,
           cell = outfall != WW_NONE ? search->previous[outfall] : find_exit (search);
       cell != WW_NONE; below = cell, cell = search->previous[cell]) {
    ctx->flow[cell] = ctx->flow[end];
    ctx->elevation[cell] = ctx->elevation[end];
    ctx->river[cell] = ctx->river[end];
    ctx->downstream[cell] = below;
  }
  for (int cell = outfall;
       cell != WW_NONE && ctx->flow[cell] > 0 && ctx->flow[cell] < ctx->flow[end];
       cell = ctx->downstream[cell])
    ctx->flow[cell] = ctx->flow[end];
}

GArray *
ww_find_circles (const WwMesh *mesh, const int *downstream)
{
  g_return_val_if_fail (mesh != NULL && downstream != NULL, NULL);

  g_autofree int *walked_from = ww_mesh_new_labels (mesh);
  GArray *circles = g_array_new (FALSE, FALSE, sizeof (int));

  for (int start = 0; start < mesh->n_cells; start++) {
    int cell = start;

    for (; cell != WW_NONE && walked_from[cell] == WW_NONE; cell = downstream[cell])
      walked_from[cell] = start;
    if (cell != WW_NONE && walked_from[cell] == start)
      g_array_append_val (circles, cell);
  }
  return circles;
}

/* Two courses that touch may each run into the other. The greater is cut, and added to @ends. */
static void
open_circles (const Mending *ctx, GArray *ends)
{
  g_autoptr (GArray) circles = ww_find_circles (ctx->terrain->mesh, ctx->downstream);

  for (guint i = 0; i < circles->len; i++) {
    int first = g_array_index (circles, int, i), end = first;

    for (int cell = ctx->downstream[first]; cell != first; cell = ctx->downstream[cell])
      if (ctx->flow[cell] > ctx->flow[end])
        end = cell;
    ctx->downstream[end] = WW_NONE;
    g_array_append_val (ends, end);
  }
}

/* The last cell of a course is normally water, or in another course. But the shore may have moved.
 * All loose ends are cut off first, so that none leads into the way that another is given. */
static void
finish_loose_ends (const Mending *ctx)
{
  g_autoptr (WwSearch) search = ww_search_new (ctx->terrain->mesh);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (int));

  open_circles (ctx, ends);
  for (int cell = 0; cell < ctx->terrain->mesh->n_cells; cell++) {
    int next = ctx->downstream[cell];

    if (next != WW_NONE && ctx->flow[next] == 0 && !is_water (ctx, next)) {
      ctx->downstream[cell] = WW_NONE;
      g_array_append_val (ends, cell);
    }
  }
  for (guint i = 0; i < ends->len; i++) {
    int end = g_array_index (ends, int, i);

    if (ctx->flow[end] > 0 && !ctx->terrain->mesh->on_frame[end])
      extend (ctx, search, end);
  }
}

void
ww_mend_channels (const WwEnlargement *enlargement, float *flow, const guint8 *is_start)
{
  g_return_if_fail (enlargement != NULL && flow != NULL && is_start != NULL);

  Mending ctx = { .enlargement = enlargement,
                  .terrain = ww_map_edit_terrain (enlargement->map),
                  .flow = flow,
                  .is_start = is_start };

  ctx.elevation = ww_map_edit_column (enlargement->map, WW_COLUMN_ELEVATION);
  ctx.downstream = ww_map_edit_column (enlargement->map, WW_COLUMN_DOWNSTREAM);
  ctx.river = ww_map_edit_column (enlargement->map, WW_COLUMN_RIVER);
  remove_stubs (&ctx);
  finish_loose_ends (&ctx);
}
