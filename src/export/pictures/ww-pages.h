/* A layout on paper: one page, or a poster of several that overlap. PDF and printing share this.
 * A failure of cairo goes to the thread's WwDrawLog, which the caller must look at. */
#pragma once

#include "export/key/ww-booklet.h"
#include "export/pictures/ww-bands.h"

typedef struct {
  double width, height; /* of a page, in typographic points */
  int columns, rows;
  double scale; /* points to a pixel of the layout */

  /*< private >*/
  double margin, overlap;
  double left, top; /* of the picture, on the first page */
} WwPages;

WwPages ww_pages_plan (const WwLayout *layout, const WwExportOptions *options);
/* The part of the layout's picture that page @index shows. Pages are in reading order. */
WwViewport ww_pages_get_viewport (const WwPages *pages, const WwLayout *layout, int index);
/* @cr's units are points, from the page's corner. */
gboolean ww_pages_draw (const WwPages *pages, const WwLayout *layout, int index, cairo_t *cr,
                        WwJob *job, GError **error);

/* Where a point of the map is on page @index, in its points. */
WwPoint ww_pages_locate (const WwPages *pages, const WwLayout *layout, int index, WwPoint p);

/* The key to the grid in the layout's picture. It is on Letter for a map on American paper, and
 * otherwise on A4; a gazetteer takes the size of a book's page. Its pages are numbered on from the
 * map's. */
WwBooklet *ww_key_pages_set (const WwLayout *layout, const WwExportOptions *options, WwJob *job,
                             GError **error);
/* Makes each cell on page @index of the map lead to its entry, in a PDF. */
void ww_key_pages_link_map (const WwBooklet *key, const WwPages *pages, const WwLayout *layout,
                            int index, cairo_t *cr);

gboolean ww_pdf_write (const WwLayout *layout, const WwExportOptions *options, WwOutput *output,
                       WwJob *job, GError **error);
