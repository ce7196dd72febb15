/* Courses grow upstream from the outlets, lowest first, as in a priority flood. A cell only ever
 * joins one that already has a way out, which rules out circles. Cells that keep their course join
 * as soon as the cell below them has, however high or low they lie. */
#include "simulate/ww-rerouting.h"

#include "base/ww-heap.h"

#define RELUCTANCE 0.02f /* elevation by which water must be held up for a held course to turn */

typedef struct {
  const WwMesh *mesh;
  const float *level;
  const guint8 *grip;
  int *downstream;
  int *first_feeder, *next_feeder; /* by cell: lists of the cells whose old course leads to it */
  guint8 *joined;                  /* by cell: it has a way out */
  GArray *fresh;                   /* the joined cells whose surroundings have yet to hear of it */
  WwHeap waiting;                  /* the cells that could join, by the level at which they would */
} Routing;

static void
join (const Routing *ctx, int cell, int below)
{
  ctx->joined[cell] = TRUE;
  ctx->downstream[cell] = below;
  g_array_append_val (ctx->fresh, cell);
}

/* Lets @cell know of a way out at @level. */
static void
offer (Routing *ctx, int cell, float level)
{
  if (ctx->joined[cell] || ctx->grip[cell] == WW_COURSE_FIXED)
    return;
  level = ww_max (level, ctx->level[cell]);
  ww_heap_push (&ctx->waiting, ctx->grip[cell] == WW_COURSE_HELD ? level + RELUCTANCE : level,
                cell);
}

static void
spread (Routing *ctx)
{
  for (guint i = 0; i < ctx->fresh->len; i++) {
    int cell = g_array_index (ctx->fresh, int, i);

    for (int feeder = ctx->first_feeder[cell]; feeder != WW_NONE; feeder = ctx->next_feeder[feeder])
      if (ctx->grip[feeder] == WW_COURSE_LOOSE)
        offer (ctx, feeder, ctx->level[cell]);
      else if (!ctx->joined[feeder])
        join (ctx, feeder, cell);
    WW_FOR_EACH_SIDE (side, ctx->mesh, cell)
      offer (ctx, side->cell, ctx->level[cell]);
  }
  g_array_set_size (ctx->fresh, 0);
}

/* The joined neighbour that lies most steeply below @cell, or else least steeply above it. */
static int
choose_course (const Routing *ctx, int cell)
{
  /* An imported course may lead to a cell that is no neighbour, which is the last resort. */
  int best = ctx->downstream[cell];
  float steepest = -G_MAXFLOAT;

  if (ctx->mesh->on_frame[cell]) {
    best = WW_NONE;
    steepest = 0;
  }
  WW_FOR_EACH_SIDE (side, ctx->mesh, cell) {
    float slope = (ctx->level[cell] - ctx->level[side->cell]) / side->distance;

    if (ctx->joined[side->cell] && slope > steepest) {
      best = side->cell;
      steepest = slope;
    }
  }
  return best;
}

static void
grow (Routing *ctx)
{
  int cell;

  for (spread (ctx); ww_heap_pop (&ctx->waiting, NULL, &cell); spread (ctx))
    if (!ctx->joined[cell])
      join (ctx, cell, choose_course (ctx, cell));
}

static void
start_at (Routing *ctx, int cell)
{
  int below = ctx->downstream[cell];
  gboolean leads_out = below != WW_NONE && ctx->grip[below] == WW_COURSE_OUTSIDE;

  if (ctx->grip[cell] != WW_COURSE_LOOSE && (below == WW_NONE || leads_out)) {
    join (ctx, cell, below);
    return;
  }
  if (below != WW_NONE) {
    ctx->next_feeder[cell] = ctx->first_feeder[below];
    ctx->first_feeder[below] = cell;
  }
  if (leads_out)
    offer (ctx, cell, ctx->level[below]);
  if (ctx->mesh->on_frame[cell])
    offer (ctx, cell, 0);
  WW_FOR_EACH_SIDE (side, ctx->mesh, cell)
    if (ctx->grip[side->cell] == WW_COURSE_OUTSIDE)
      offer (ctx, cell, ctx->level[side->cell]);
}

/* What is left lies in closed basins, where water ends at the lowest cell that is free to move. */
static void
close_basins (Routing *ctx)
{
  g_auto (WwHeap) left = { 0 };
  int cell;

  for (cell = 0; cell < ctx->mesh->n_cells; cell++)
    if (!ctx->joined[cell] && ctx->grip[cell] != WW_COURSE_FIXED)
      ww_heap_push (&left, ctx->level[cell], cell);
  while (ww_heap_pop (&left, NULL, &cell)) {
    if (!ctx->joined[cell]) {
      join (ctx, cell, WW_NONE);
      grow (ctx);
    }
  }
}

void
ww_reroute (const WwMesh *mesh, const float *level, const guint8 *grip, int *downstream)
{
  g_return_if_fail (mesh != NULL && level != NULL && grip != NULL && downstream != NULL);

  g_autofree int *first_feeder = ww_mesh_new_labels (mesh);
  g_autofree int *next_feeder = g_new (int, mesh->n_cells);
  g_autofree guint8 *joined = g_new (guint8, mesh->n_cells);
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (int));
  Routing ctx = { .mesh = mesh,
                  .level = level,
                  .grip = grip,
                  .downstream = downstream,
                  .first_feeder = first_feeder,
                  .next_feeder = next_feeder,
                  .joined = joined,
                  .fresh = fresh };

  for (int cell = 0; cell < mesh->n_cells; cell++)
    joined[cell] = grip[cell] == WW_COURSE_OUTSIDE;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (grip[cell] != WW_COURSE_OUTSIDE)
      start_at (&ctx, cell);
  grow (&ctx);
  close_basins (&ctx);
  ww_heap_clear (&ctx.waiting);
}
