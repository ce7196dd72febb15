/* The Voronoi cells of a set of sites, clipped to the map, and the triangles between the sites.
 *
 * Sites whose cells reach the map's edge are mirrored in it. The edge is then a Voronoi side like
 * any other, no triangle inside the map is a sliver, and fields continue smoothly to the edge.
 *
 * A mesh never changes, and any thread may read it. */
#pragma once

#include "geometry/ww-delaunay.h"
#include "geometry/ww-point.h"

/* No cell, and no record. */
#define WW_NONE (-1)
#define WW_MAX_CELLS 2000000

/* A side that a cell shares with another. */
typedef struct {
  int cell;       /* the neighbour */
  float distance; /* from site to site; never zero */
} WwSide;

typedef struct {
  float width, height;
  float spacing; /* the side of a square as large as the average cell */
  int n_cells;
  WwPoint *sites;
  float *areas;
  guint8 *on_frame; /* whether the cell touches the map's edge */
  int *first_side;  /* n_cells + 1 indices into sides */
  WwSide *sides;    /* clockwise around each cell */

  WwDelaunay triangles;
  int *point_cell; /* the cell that each point of the triangles is or mirrors; WW_NONE if far */

  /*< private >*/
  double lattice_scale;
  int *cell_edge;
  int *bucket_cell;
  int bucket_columns, bucket_rows;
  gpointer raster_samples;
} WwMesh;

/* The three cells around a point, and how much each counts there. */
typedef struct {
  int triangle; /* where the next search starts; WW_NONE at first */
  int cells[3];
  float weights[3];
} WwMeshSample;

#define WW_FOR_EACH_SIDE(side, mesh, of)                                                           \
  for (const WwSide *(side) = &(mesh)->sides[(mesh)->first_side[of]],                              \
                    *side##_end = &(mesh)->sides[(mesh)->first_side[(of) + 1]];                    \
       (side) < side##_end; (side)++)

/* Takes @sites, of which there is at least one. They must be finite; they may repeat. */
WwMesh *ww_mesh_new (WwPoint *sites, int count, float width, float height);
/* The same in two steps. Until the second is done only its size and its sites may be read, and any
 * thread may read those meanwhile. */
WwMesh *ww_mesh_new_unlinked (WwPoint *sites, int count, float width, float height);
void ww_mesh_link (WwMesh *mesh);
/* Exactly @count sites, evenly but irregularly spread, in rows from the top. */
WwMesh *ww_mesh_new_jittered (guint32 seed, int count, float width, float height);
WwMesh *ww_mesh_ref (const WwMesh *mesh);
void ww_mesh_unref (WwMesh *mesh);

/* The cell that holds @p, or the nearest one if @p is off the map. */
int ww_mesh_find_cell (const WwMesh *mesh, WwPoint p);
/* Quickest when @sample last held a point nearby. */
void ww_mesh_sample (const WwMesh *mesh, WwPoint p, WwMeshSample *sample);
/* The cells whose sites are in @rect, in order. The caller frees the array of int. */
GArray *ww_mesh_find_cells (const WwMesh *mesh, WwRect rect);

/* Replaces the WwPoint in @corners with those of @cell, clockwise on screen. */
void ww_mesh_get_corners (const WwMesh *mesh, int cell, GArray *corners);
/* Where a point of the triangles lies. */
WwPoint ww_mesh_get_point (const WwMesh *mesh, int point);
gboolean ww_mesh_are_neighbors (const WwMesh *mesh, int a, int b);

/* Arrays by cell, for the caller to free: one of TRUE, one of WW_NONE, and one of @value. */
guint8 *ww_mesh_mark_all (const WwMesh *mesh);
int *ww_mesh_new_labels (const WwMesh *mesh);
float *ww_mesh_new_field (const WwMesh *mesh, float value);

/* Strictly inside the map, so that no point is its own mirror image. */
static inline WwLatticePoint
ww_mesh_to_lattice (const WwMesh *mesh, WwPoint p)
{
  double x = p.x * mesh->lattice_scale, y = p.y * mesh->lattice_scale;
  double right = mesh->width * mesh->lattice_scale - 2,
         bottom = mesh->height * mesh->lattice_scale - 2;

  return (WwLatticePoint){ (gint32) CLAMP (x, 1, right), (gint32) CLAMP (y, 1, bottom) };
}

static inline float
ww_mesh_sample_field (const WwMeshSample *sample, const float *field)
{
  return sample->weights[0] * field[sample->cells[0]] +
         sample->weights[1] * field[sample->cells[1]] +
         sample->weights[2] * field[sample->cells[2]];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwMesh, ww_mesh_unref)
