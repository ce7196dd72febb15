/* A map laid out as one picture, with its labels and decorations. Any thread may draw it. */
#pragma once

#include "export/common/ww-export-options.h"
#include "render/ww-render.h"

/* What printers cannot reach, in mm. */
#define WW_PAPER_MARGIN 10.

typedef struct {
  WwScene *scene;
  WwLabels *labels;
  WwViewport viewport;
  double dpi;
  gboolean on_paper; /* its size was asked for that way */
} WwLayout;

/* @previous may be NULL; it only saves work. NULL, with an error, if the picture would be too
 * large or the area is off the map. */
WwLayout *ww_layout_new (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
                         GError **error);
WwLayout *ww_layout_ref (const WwLayout *layout);
void ww_layout_unref (WwLayout *layout);

/* Both are a WwBlockFunc for a layout. The first draws all of it, and the second only the pixels
 * that lie under its vectors. */
void ww_layout_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer layout);
void ww_layout_draw_backing (const WwViewport *viewport, cairo_surface_t *surface,
                             gconstpointer layout);
void ww_layout_draw_vectors (const WwLayout *layout, WwPainter *painter);

/* The settings of the map's grid as one line of ASCII, for a file's metadata; NULL unless the grid
 * is showing. The caller frees it. */
char *ww_describe_grid (const WwMap *map);

/* How many times finer than its pixels a file of vectors is drawn, to bear a closer look. */
int ww_layout_get_refinement (const WwLayout *layout);

/* What the user asked for and will not find on it, and what to do about that; or NULL. The caller
 * frees it. */
char *ww_layout_describe_omission (const WwLayout *layout, const WwExportOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLayout, ww_layout_unref)
