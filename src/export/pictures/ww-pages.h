/* A layout on paper: one page, or a poster of several that overlap. PDF and printing share this.
 * A failure of cairo goes to the thread's WwDrawLog, which the caller must look at. */
#pragma once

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

/* Letter for a map on American paper, and otherwise A4. */
const WwPaper *ww_key_pages_choose_paper (const WwExportOptions *options);
/* The key to the grid in the layout's picture, on as many upright pages as it takes. Cells of bare
 * water, or with nothing at all, are left out. */
gboolean ww_key_pages_draw (const WwLayout *layout, const WwPaper *paper, cairo_t *cr, WwJob *job,
                            GError **error);
/* The same pages as an array of recording surfaces, for a printer, which must first be told how
 * many there are. */
GPtrArray *ww_key_pages_record (const WwLayout *layout, const WwPaper *paper, WwJob *job,
                                GError **error);

gboolean ww_pdf_write (const WwLayout *layout, const WwExportOptions *options, WwOutput *output,
                       WwJob *job, GError **error);
