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
join (const Routing *job, int cell, int below)
{
  job->joined[cell] = TRUE;
  job->downstream[cell] = below;
  g_array_append_val (job->fresh, cell);
}

/* Lets @cell know of a way out at @level. */
static void
offer (Routing *job, int cell, float level)
{
  if (job->joined[cell] || job->grip[cell] == WW_COURSE_FIXED)
    return;
  level = ww_max (level, job->level[cell]);
  ww_heap_push (&job->waiting, job->grip[cell] == WW_COURSE_HELD ? level + RELUCTANCE : level,
                cell);
}

static void
spread (Routing *job)
{
  for (guint i = 0; i < job->fresh->len; i++) {
    int cell = g_array_index (job->fresh, int, i);

    for (int feeder = job->first_feeder[cell]; feeder != WW_NONE; feeder = job->next_feeder[feeder])
      if (job->grip[feeder] == WW_COURSE_LOOSE)
        offer (job, feeder, job->level[cell]);
      else if (!job->joined[feeder])
        join (job, feeder, cell);
    WW_FOR_EACH_SIDE (side, job->mesh, cell)
      offer (job, side->cell, job->level[cell]);
  }
  g_array_set_size (job->fresh, 0);
}

/* The joined neighbour that lies most steeply below @cell, or else least steeply above it. */
static int
choose_course (const Routing *job, int cell)
{
  /* An imported course may lead to a cell that is no neighbour, which is the last resort. */
  int best = job->downstream[cell];
  float steepest = -G_MAXFLOAT;

  if (job->mesh->on_frame[cell]) {
    best = WW_NONE;
    steepest = 0;
  }
  WW_FOR_EACH_SIDE (side, job->mesh, cell) {
    float slope = (job->level[cell] - job->level[side->cell]) / side->distance;

    if (job->joined[side->cell] && slope > steepest) {
      best = side->cell;
      steepest = slope;
    }
  }
  return best;
}

static void
grow (Routing *job)
{
  int cell;

  for (spread (job); ww_heap_pop (&job->waiting, NULL, &cell); spread (job))
    if (!job->joined[cell])
      join (job, cell, choose_course (job, cell));
}

static void
start_at (Routing *job, int cell)
{
  int below = job->downstream[cell];
  gboolean leads_out = below != WW_NONE && job->grip[below] == WW_COURSE_OUTSIDE;

  if (job->grip[cell] != WW_COURSE_LOOSE && (below == WW_NONE || leads_out)) {
    join (job, cell, below);
    return;
  }
  if (below != WW_NONE) {
    job->next_feeder[cell] = job->first_feeder[below];
    job->first_feeder[below] = cell;
  }
  if (leads_out)
    offer (job, cell, job->level[below]);
  if (job->mesh->on_frame[cell])
    offer (job, cell, 0);
  WW_FOR_EACH_SIDE (side, job->mesh, cell)
    if (job->grip[side->cell] == WW_COURSE_OUTSIDE)
      offer (job, cell, job->level[side->cell]);
}

/* What is left lies in closed basins, where water ends at the lowest cell that is free to move. */
static void
close_basins (Routing *job)
{
  g_auto (WwHeap) left = { 0 };
  int cell;

  for (cell = 0; cell < job->mesh->n_cells; cell++)
    if (!job->joined[cell] && job->grip[cell] != WW_COURSE_FIXED)
      ww_heap_push (&left, job->level[cell], cell);
  while (ww_heap_pop (&left, NULL, &cell)) {
    if (!job->joined[cell]) {
      join (job, cell, WW_NONE);
      grow (job);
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
  Routing job = { .mesh = mesh,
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
      start_at (&job, cell);
  grow (&job);
  close_basins (&job);
  ww_heap_clear (&job.waiting);
}
