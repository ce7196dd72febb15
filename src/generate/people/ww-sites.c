#include "generate/people/ww-sites.h"

#include "base/ww-heap.h"
#include "geometry/ww-box-index.h"
#include "simulate/ww-coarse-terrain.h"

#define BUCKET_SHARE 0.35f /* of the spacing; only the best cell in each bucket is considered */
#define GIVE 0.7f

typedef struct {
  int cell;
  WwPoint site;
  float spacing;
} Candidate;

static gboolean
is_too_near (int cell, WwRect box, gpointer data)
{
  const Candidate *candidate = data;

  return cell == candidate->cell ||
         ww_point_distance_squared ((WwPoint){ box.x0, box.y0 }, candidate->site) <
             ww_square (candidate->spacing);
}

static gboolean
has_room (const WwMesh *mesh, const WwBoxIndex *chosen, int cell, float spacing)
{
  Candidate candidate = { .cell = cell, .site = mesh->sites[cell], .spacing = spacing };

  return !ww_box_index_find (chosen, ww_rect_around (candidate.site, spacing), is_too_near,
                             &candidate);
}

static void
add_site (const WwMesh *mesh, WwBoxIndex *chosen, int cell)
{
  ww_box_index_add (chosen, ww_rect_around (mesh->sites[cell], 0), cell);
}

static void
queue_candidates (const WwMesh *mesh, const float *score, float spacing, WwHeap *queue)
{
  float side = spacing * BUCKET_SHARE;

  if (side < mesh->spacing) {
    for (int cell = 0; cell < mesh->n_cells; cell++)
      if (score[cell] > 0)
        ww_heap_push (queue, -score[cell], cell);
    return;
  }

  int columns = (int) (mesh->width / side) + 1, rows = (int) (mesh->height / side) + 1;
  g_autofree int *best = g_new (int, (gsize) columns *rows);

  memset (best, 0xff, sizeof *best * columns * rows);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (score[cell] <= 0)
      continue;

    WwPoint site = mesh->sites[cell];
    int *bucket = &best[(int) (ww_clamp (site.y, 0, mesh->height) / side) * columns +
                        (int) (ww_clamp (site.x, 0, mesh->width) / side)];

    if (*bucket == WW_NONE || score[cell] > score[*bucket])
      *bucket = cell;
  }
  for (int i = 0; i < columns * rows; i++)
    if (best[i] != WW_NONE)
      ww_heap_push (queue, -score[best[i]], best[i]);
}

void
ww_choose_sites (const WwMesh *mesh, const float *score, int count, float spacing, gboolean insist,
                 GArray *chosen)
{
  int added = 0, cell;

  spacing /= ww_reference_km (mesh);

  g_autoptr (WwBoxIndex) index = ww_box_index_new (ww_max (spacing, mesh->spacing));

  for (guint i = 0; i < chosen->len; i++)
    add_site (mesh, index, g_array_index (chosen, int, i));
  while (TRUE) {
    g_auto (WwHeap) queue = { 0 };

    queue_candidates (mesh, score, spacing, &queue);
    while (added < count && ww_heap_pop (&queue, NULL, &cell)) {
      if (has_room (mesh, index, cell, spacing)) {
        add_site (mesh, index, cell);
        g_array_append_val (chosen, cell);
        added++;
      }
    }
    if (added == count || !insist || spacing == 0)
      return;
    spacing = spacing > mesh->spacing ? spacing * GIVE : 0;
  }
}
