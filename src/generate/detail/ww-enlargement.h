/* What the steps that make a detail map share.
 *
 * Whatever crosses the frame depends only on the parent and on the place, never on the rectangle.
 * That is why two neighbouring details meet along their shared side. */
#pragma once

#include "linework/ww-outline.h"
#include "model/ww-map.h"

#define WW_HURST 0.7f /* the power of its width with which the height of a hill grows */

typedef enum {
  WW_ENLARGEMENT_DETAIL,
  /* A very small area is reached through maps of its surroundings, which are not kept. */
  WW_ENLARGEMENT_STEP,
  /* The parent is not kept, so the map need not stay close to it, or meet a neighbour. */
  WW_ENLARGEMENT_REGION,
} WwEnlargementKind;

typedef struct {
  WwEnlargementKind kind;
  const WwMap *parent;
  const WwTerrain *coarse; /* the parent's */
  WwMap *map;
  const WwMesh *mesh; /* the map's */
  WwRect area;        /* on the parent */
  float zoom;         /* units of the map to one of the parent */
  float span;         /* of a cell of the parent, in units of the map */
  /* How high hills are here, against those of land as rough on a world of the usual cells. */
  float proportion;
  guint32 seed;
  /* The map that the user sees as the parent, and the area on that. After a step these differ from
   * the parent and the area above. */
  const WwMap *source;
  WwRect source_area;
  WwRect goal; /* of a step: the part of it that is wanted in the end, in the map's units */

  /* These are by cell of the map. */
  WwMeshSample *samples; /* the cells of the parent around it */
  WwPoint *places;       /* where it lies on the parent, in that one's cells */
  int *origins;          /* the cell of the parent that it takes after; land for land */
} WwEnlargement;

/* FALSE, with WW_ERROR_LIMIT, if a map of the shape of @size would be too narrow. */
gboolean ww_check_proportions (WwPoint size, GError **error);
/* Begins a map of open sea that has the parent's settings and look, and none of its entities. */
WwEnlargement *ww_enlargement_new (WwEnlargementKind kind, const WwMap *parent, WwRect area,
                                   int cells);
void ww_enlargement_free (WwEnlargement *enlargement);

/* From the parent's units to the map's. */
static inline WwPoint
ww_enlarge_point (const WwEnlargement *enlargement, WwPoint p)
{
  return (WwPoint){ (p.x - enlargement->area.x0) * enlargement->zoom,
                    (p.y - enlargement->area.y0) * enlargement->zoom };
}

/* Likewise for a point of a river or a border. These gain bends that were too small for the parent,
 * and both the same ones, as a border may follow a river. */
WwPoint ww_enlarge_winding (const WwEnlargement *enlargement, WwPoint p);

typedef WwPoint (*WwEnlargeFunc) (const WwEnlargement *enlargement, WwPoint p);

/* The area, as a window for flattening the parent's curves as finely as the map's cells need. */
WwVisibleArea ww_enlargement_get_window (const WwEnlargement *enlargement);
/* By cell, the label of the parent's outline that holds it, or WW_NONE. The caller frees it. */
int *ww_enlargement_label_cells (const WwEnlargement *enlargement, const WwOutlines *outlines,
                                 WwEnlargeFunc func);
/* Fills in the origins, once land and water are settled. */
void ww_enlargement_find_origins (WwEnlargement *enlargement);

/* How many octaves the cells can show of a noise whose @wavelength is in cells of the parent. */
int ww_enlargement_count_octaves (const WwEnlargement *enlargement, float wavelength);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwEnlargement, ww_enlargement_free)
