/* A map laid out as one picture, with its labels and furniture. Any thread may draw it. */
#pragma once

#include "export/ww-export-options.h"
#include "render/ww-render.h"

/* What printers cannot reach, in mm. */
#define WW_PAPER_MARGIN 10.

typedef struct {
  WwScene *scene;
  WwLabels *labels;
  WwViewport viewport;
  double dpi;
  gboolean on_paper; /* its size was asked for that way */
} WwSheet;

/* @previous may be NULL; it only saves work. NULL, with an error, if the picture would be too
 * large or the area is off the map. */
WwSheet *ww_sheet_new (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
                       GError **error);
WwSheet *ww_sheet_ref (const WwSheet *sheet);
void ww_sheet_unref (WwSheet *sheet);

/* Each is a WwBlockFunc for a sheet: all of it, and only the pixels that lie under its vectors. */
void ww_sheet_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer sheet);
void ww_sheet_draw_backing (const WwViewport *viewport, cairo_surface_t *surface,
                            gconstpointer sheet);
void ww_sheet_draw_vectors (const WwSheet *sheet, WwPainter *painter);

/* The settings of the map's grid as one line of ASCII, for a file's metadata; NULL unless the grid
 * is showing. The caller frees it. */
char *ww_describe_grid (const WwMap *map);

/* How many times finer than its pixels a file of vectors is drawn, to bear a closer look. */
int ww_sheet_get_refinement (const WwSheet *sheet);

/* What the user asked for and will not find on it, and what to do about that; or NULL. The caller
 * frees it. */
char *ww_sheet_describe_omission (const WwSheet *sheet, const WwExportOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSheet, ww_sheet_unref)
