/* Samples a mesh at the points of a square grid, a row at a time. */
#pragma once

#include "geometry/ww-mesh.h"

typedef struct WwMeshRows WwMeshRows;

/* Each row has @count points, from @first times @step on, and @step apart. */
WwMeshRows *ww_mesh_rows_new (const WwMesh *mesh, int first, int count, float step);
void ww_mesh_rows_free (WwMeshRows *rows);
/* The samples at a height of @row steps, which last until the next call. Going down is quickest. */
const WwMeshSample *ww_mesh_rows_get (WwMeshRows *rows, int row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwMeshRows, ww_mesh_rows_free)
