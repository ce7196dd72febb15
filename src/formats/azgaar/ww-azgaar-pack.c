/* Makes a save's pack again, as that program does on loading: the grid's land and the two rings of
 * water around it, each shore cell followed by the midpoints to its like neighbours.
 *
 * It lists those by angle, starting wherever its triangulator happens to. Starting towards the
 * middle of the map is right for most; towns and routes, which give both a cell and a place, settle
 * some of the rest. Midpoints of one cell are all land or all water, so the coast is never wrong.
 */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/common/ww-record-json.h"

#define MOST_MIDPOINTS 16 /* of one cell; a lattice gives three at most */

typedef struct {
  double x, y;
} Site;

typedef struct {
  Site *sites; /* the grid's cells, then the ring that closes them */
  int n_cells;
  WwDelaunay triangles;
  int *edge_from; /* by site */
  Site middle;
  double spacing;
  const float *shore;
} Lattice;

static void
read_sites (const WwJson *list, Site *sites, int count)
{
  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    WwJson point = ww_json_element (list, i);

    sites[i].x = ww_json_number (WW_NTH (&point, 0), WW_REQUIRED, -WW_FURTHEST, WW_FURTHEST, 0);
    sites[i].y = ww_json_number (WW_NTH (&point, 1), WW_REQUIRED, -WW_FURTHEST, WW_FURTHEST, 0);
  }
}

/* Sites have two decimals, so at a multiple of 100 they are whole and the triangles exact. */
static void
triangulate (Lattice *lattice, int count)
{
  g_autofree WwLatticePoint *points = g_new (WwLatticePoint, count);
  Site furthest = { 1, 1 };

  for (int i = 0; i < count; i++)
    furthest = (Site){ MAX (furthest.x, fabs (lattice->sites[i].x)),
                       MAX (furthest.y, fabs (lattice->sites[i].y)) };

  double room = (WW_LATTICE_SIZE - 1) / MAX (furthest.x, furthest.y);
  double scale = room >= 100 ? 100 * floor (room / 100) : room;

  for (int i = 0; i < count; i++)
    points[i] = (WwLatticePoint){ (int) rint (lattice->sites[i].x * scale),
                                  (int) rint (lattice->sites[i].y * scale) };
  lattice->middle = (Site){ furthest.x / 2, furthest.y / 2 };
  ww_delaunay_add (&lattice->triangles, points, count,
                   (WwLatticePoint){ -WW_LATTICE_SIZE, -WW_LATTICE_SIZE },
                   (WwLatticePoint){ WW_LATTICE_SIZE, WW_LATTICE_SIZE });
  for (int edge = 0; edge < lattice->triangles.n_edges; edge++)
    if (lattice->triangles.origin[edge] >= WW_N_FAR_POINTS)
      lattice->edge_from[lattice->triangles.origin[edge] - WW_N_FAR_POINTS] = edge;
}

/* Rises with the angle from @from to @to, from 0 to 4 in a full turn. */
static double
turn (Site from, Site to)
{
  double along = from.x * to.x + from.y * to.y, across = from.x * to.y - from.y * to.x;
  double slant = along / MAX (fabs (along) + fabs (across), 1e-30);

  return across >= 0 ? 1 - slant : 3 + slant;
}

/* Returns how many there are. A cell at the map's edge has none. */
static int
find_midpoints (const Lattice *lattice, int cell, WwPoint *midpoints)
{
  const WwDelaunay *triangles = &lattice->triangles;
  Site site = lattice->sites[cell],
       inward = { lattice->middle.x - site.x, lattice->middle.y - site.y };
  double angles[MOST_MIDPOINTS];
  int count = 0, edge = lattice->edge_from[cell];

  do {
    int other = triangles->origin[ww_edge_next (edge)] - WW_N_FAR_POINTS;

    if (other < 0 || other >= lattice->n_cells)
      return 0;

    Site beyond = lattice->sites[other], away = { beyond.x - site.x, beyond.y - site.y };

    if (other > cell && lattice->shore[other] == lattice->shore[cell] && count < MOST_MIDPOINTS &&
        away.x * away.x + away.y * away.y >= lattice->spacing * lattice->spacing) {
      int place = count++;

      for (; place > 0 && angles[place - 1] > turn (inward, away); place--) {
        angles[place] = angles[place - 1];
        midpoints[place] = midpoints[place - 1];
      }
      angles[place] = turn (inward, away);
      midpoints[place] = (WwPoint){ (float) (floor ((site.x + beyond.x) / 2 * 10 + 0.5) / 10),
                                    (float) (floor ((site.y + beyond.y) / 2 * 10 + 0.5) / 10) };
    }
    edge = triangles->twin[ww_edge_previous (edge)];
  } while (edge != lattice->edge_from[cell]);
  return count;
}

static void
note_hint (WwPoint *hints, guint count, const WwJson *x, const WwJson *y, const WwJson *cell)
{
  double index = ww_json_number (cell, WW_OPTIONAL, -G_MAXDOUBLE, G_MAXDOUBLE, -1);

  if (index >= 0 && index < count)
    hints[(int) index] =
        (WwPoint){ (float) ww_json_number (x, WW_OPTIONAL, -WW_FURTHEST, WW_FURTHEST, 0),
                   (float) ww_json_number (y, WW_OPTIONAL, -WW_FURTHEST, WW_FURTHEST, 0) };
}

/* By pack cell: a place that the file says is in it, or the origin. */
static WwPoint *
gather_hints (const WwAzgaar *source)
{
  guint count = source->pack->len;
  WwPoint *hints = g_new0 (WwPoint, count);
  WwJson burgs = ww_json_member (&source->lists, "burgs"),
         routes = ww_json_member (&source->lists, "routes");

  for (int i = 0; i < ww_json_array (&burgs, WW_OPTIONAL, WW_MAX_ENTITIES); i++) {
    WwJson burg = ww_azgaar_entry (&burgs, i);

    note_hint (hints, count, WW_AT (&burg, "x"), WW_AT (&burg, "y"), WW_AT (&burg, "cell"));
  }
  for (int i = 0; i < ww_json_array (&routes, WW_OPTIONAL, WW_MAX_ENTITIES); i++) {
    WwJson route = ww_azgaar_entry (&routes, i), points = ww_json_member (&route, "points");

    for (int k = 0; k < ww_json_array (&points, WW_OPTIONAL, G_MAXINT); k++) {
      WwJson point = ww_json_element (&points, k);

      note_hint (hints, count, WW_NTH (&point, 0), WW_NTH (&point, 1), WW_NTH (&point, 2));
    }
  }
  return hints;
}

/* Turns one cell's midpoints to the start that fits their hints best. Stale hints are far off. */
static void
follow_hints (WwAzgaarCell *cells, const WwPoint *hints, int count, float tolerance)
{
  WwPoint sites[MOST_MIDPOINTS];
  float least = G_MAXFLOAT;

  for (int i = 0; i < count; i++)
    sites[i] = cells[i].site;
  for (int start = 0; start < count; start++) {
    float misfit = 0;

    for (int i = 0; i < count; i++)
      misfit += ww_min (ww_point_distance (hints[i], sites[(start + i) % count]), tolerance);
    for (int i = 0; i < count && misfit < least; i++)
      cells[i].site = sites[(start + i) % count];
    least = ww_min (least, misfit);
  }
}

static void
settle_order (WwAzgaar *source, float spacing)
{
  g_autofree WwPoint *hints = gather_hints (source);
  WwAzgaarCell *cells = (WwAzgaarCell *) source->pack->data;

  for (int first = 0, end; first < (int) source->pack->len; first = end) {
    for (end = first + 1;
         end < (int) source->pack->len && cells[end].parent == cells[first].parent;)
      end++;
    follow_hints (cells + first + 1, hints + first + 1, end - first - 1, spacing);
  }
}

static gboolean
is_packed (const WwAzgaarCell *cell, float shore, const WwJson *feature)
{
  if (shore == -2)
    return cell->parent % 4 != 0 &&
           g_strcmp0 (ww_json_text (WW_AT (feature, "type"), WW_OPTIONAL), "lake") != 0;
  return shore == -1 || cell->values[WW_AZGAAR_HEIGHT] >= WW_AZGAAR_LOWEST_LAND;
}

void
ww_azgaar_rebuild_pack (WwAzgaar *source, const WwJson *json, const float *shore,
                        const float *features)
{
  WwJson ring = ww_json_member (json, "boundary"), kinds = ww_json_member (json, "features");
  int n_cells = (int) source->grid->len,
      count = n_cells + ww_json_array (&ring, WW_REQUIRED, WW_MAX_ENTITIES);
  g_autofree Site *sites = g_new0 (Site, count);
  g_autofree int *edge_from = g_new0 (int, count);
  Lattice lattice = { .sites = sites,
                      .n_cells = n_cells,
                      .edge_from = edge_from,
                      .shore = shore,
                      .spacing = ww_json_number (WW_AT (json, "spacing"), WW_REQUIRED, 0,
                                                 WW_FURTHEST, 1) };

  if (n_cells == 0)
    ww_json_complain (json, WW_REQUIRED, _ ("there are no cells"));
  read_sites (WW_AT (json, "points"), sites, n_cells);
  read_sites (&ring, sites + n_cells, count - n_cells);
  if (n_cells == 0 || ww_json_has_failed (json))
    return;
  ww_delaunay_init (&lattice.triangles);
  triangulate (&lattice, count);

  for (int i = 0; i < n_cells && source->pack->len <= WW_MAX_CELLS; i++) {
    WwAzgaarCell *cell = &g_array_index (source->grid, WwAzgaarCell, i);
    WwPoint midpoints[MOST_MIDPOINTS];

    cell->site = (WwPoint){ (float) sites[i].x, (float) sites[i].y };
    cell->parent = i;
    if (!is_packed (cell, shore[i], WW_NTH (&kinds, (int) features[i])))
      continue;
    g_array_append_val (source->pack, *cell);
    for (int k = 0, n = fabsf (shore[i]) == 1 ? find_midpoints (&lattice, i, midpoints) : 0; k < n;
         k++) {
      g_array_append_val (source->pack, *cell);
      g_array_index (source->pack, WwAzgaarCell, source->pack->len - 1).site = midpoints[k];
    }
  }
  ww_delaunay_clear (&lattice.triangles);
  if (source->pack->len > WW_MAX_CELLS)
    ww_json_exceed (json, (int) source->pack->len, WW_MAX_CELLS);
  settle_order (source, (float) lattice.spacing);
}
