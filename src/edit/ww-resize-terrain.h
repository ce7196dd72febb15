/* The terrain of a map that is extended or cropped. The cells that stay keep their sites. */
#pragma once

#include "edit/ww-resize.h"

typedef struct {
  WwMesh *mesh;
  WwPoint shift;  /* of everything on the map */
  WwRect kept;    /* where the old map lies on the new */
  int n_kept;     /* The cells that stay come first. */
  int *old_cells; /* by such a cell */
  int *new_cells; /* by old cell; WW_NONE for one that goes */
  WwNewGround ground;
} WwResizing;

/* NULL if no cell would stay. */
WwResizing *ww_resizing_new (const WwMap *map, WwPoint shift, float width, float height,
                             WwNewGround ground);
void ww_resizing_free (WwResizing *resizing);
/* Gives @map, which has its new size already, the new terrain. It is a WwRenewFunc, whose @data is
 * a WwResizing. */
void ww_resizing_apply (WwMap *map, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwResizing, ww_resizing_free)
