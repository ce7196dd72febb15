#include "linework/ww-river-guide.h"

#define SHORTEST_RUN 3 /* cells; a border that touches fewer only crosses the river */
#define LONGEST_GAP 3  /* cells of a tight bend that the border may pass by */

WwRiverGuide *
ww_river_guide_new (const WwTerrain *terrain, const GArray *rivers)
{
  g_return_val_if_fail (terrain != NULL && rivers != NULL, NULL);

  WwRiverGuide *guide = g_new (WwRiverGuide, 1);

  guide->terrain = terrain;
  guide->bends = g_new0 (const WwNode *, terrain->mesh->n_cells);
  for (guint i = 0; i < rivers->len; i++) {
    const WwCurve *curve = g_array_index (rivers, WwCourse, i).curve;

    /* The key of a river's node is its cell. Those that only join it to other water are smooth. */
    for (int k = 0; k < curve->n_nodes; k++)
      if (curve->nodes[k].roughness > 0)
        guide->bends[curve->nodes[k].key] = &curve->nodes[k];
  }
  return guide;
}

void
ww_river_guide_free (WwRiverGuide *guide)
{
  g_free (guide->bends);
  g_free (guide);
}

/* The cell of the larger river that the border passes here, or WW_NONE. */
static int
find_river (const WwRiverGuide *guide, WwCellPair pair)
{
  const WwTerrain *terrain = guide->terrain;

  if (pair.inner == WW_NONE || pair.outer == WW_NONE || !ww_terrain_is_land (terrain, pair.inner) ||
      !ww_terrain_is_land (terrain, pair.outer))
    return WW_NONE;
  if (guide->bends[pair.inner] != NULL &&
      (guide->bends[pair.outer] == NULL ||
       terrain->cells.flow[pair.inner] > terrain->cells.flow[pair.outer]))
    return pair.inner;
  return guide->bends[pair.outer] != NULL ? pair.outer : WW_NONE;
}

/* The steps down the river from one cell to the other, or 0 if they are not close. */
static int
count_steps (const WwRiverGuide *guide, int from, int to)
{
  for (int steps = 1; steps <= LONGEST_GAP; steps++) {
    from = guide->terrain->cells.downstream[from];
    if (from == WW_NONE || guide->bends[from] == NULL)
      break;
    if (from == to)
      return steps;
  }
  return 0;
}

/* Adds @cell to @run, with any between. FALSE if the river does not lead there. */
static gboolean
extend_run (const WwRiverGuide *guide, GArray *run, int cell)
{
  const int *downstream = guide->terrain->cells.downstream;
  int last = g_array_index (run, int, run->len - 1), down = count_steps (guide, last, cell),
      up = count_steps (guide, cell, last);
  guint end = run->len;

  for (guint i = run->len - MIN (run->len, LONGEST_GAP + 1); i < run->len; i++)
    if (g_array_index (run, int, i) == cell)
      return TRUE;
  for (int step = 0; step < down; step++) {
    last = downstream[last];
    g_array_append_val (run, last);
  }
  for (int step = 0; step < up; step++, cell = downstream[cell])
    g_array_insert_val (run, end, cell);
  return down + up > 0;
}

/* Gathers the river cells that the border follows from its node @first on. Returns the last node
 * that is beside them. */
static int
gather_run (const WwRiverGuide *guide, const WwCellPair *cells, int first, int end, GArray *run)
{
  int last = first, start = find_river (guide, cells[first]);

  g_array_append_val (g_array_set_size (run, 0), start);
  for (; last + 1 < end; last++) {
    int next = find_river (guide, cells[last + 1]);

    /* Where the border crosses the river, another run begins. */
    if (next == WW_NONE || (next == cells[last + 1].inner) != (start == cells[first].inner) ||
        !extend_run (guide, run, next))
      break;
  }
  return last;
}

static void
append_run (const WwRiverGuide *guide, const GArray *run, GArray *nodes)
{
  const int *cells = (const int *) run->data;

  for (guint i = 0; i < run->len; i++) {
    WwNode node = *guide->bends[cells[i]];

    if (i + 1 < run->len && guide->terrain->cells.downstream[cells[i]] != cells[i + 1]) {
      node.backwards = TRUE;
      node.key = guide->bends[cells[i + 1]]->key;
      node.roughness = guide->bends[cells[i + 1]]->roughness;
    }
    g_array_append_val (nodes, node);
  }
}

WwCurve *
ww_river_guide_follow (const WwNode *nodes, const WwCellPair *cells, int count, gboolean closed,
                       gconstpointer guide)
{
  g_autoptr (GArray) followed = g_array_sized_new (FALSE, FALSE, sizeof (WwNode), count);
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < count; i++) {
    int last = i > 0 && i < count - 1 && find_river (guide, cells[i]) != WW_NONE
                   ? gather_run (guide, cells, i, count - 1, run)
                   : i;

    if (last > i && run->len >= SHORTEST_RUN) {
      append_run (guide, run, followed);
      i = last;
    } else {
      g_array_append_val (followed, nodes[i]);
    }
  }
  return ww_curve_new ((const WwNode *) followed->data, (int) followed->len, closed,
                       WW_MEANDER_PERSISTENCE);
}
