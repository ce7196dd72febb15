/* A manuscript set in one or two columns, on as many upright pages as it takes. Any thread may draw
 * it. A failure of cairo goes to the thread's WwDrawLog, which the caller must look at. */
#pragma once

#include "base/ww-job.h"
#include "export/key/ww-manuscript.h"
#include "model/ww-page-setup.h"
#include "render/scene/ww-scene.h"

typedef struct WwBooklet WwBooklet;

/* Takes @manuscript, which is about the map of @scene. Its first page has the number @first_folio.
 * Fails if it is cancelled, or would have too many pages. */
WwBooklet *ww_booklet_new (WwManuscript *manuscript, const WwScene *scene, const WwPaper *paper,
                           int first_folio, WwJob *job, GError **error);
void ww_booklet_free (WwBooklet *booklet);

int ww_booklet_count_pages (const WwBooklet *booklet);
/* In typographic points. */
void ww_booklet_get_size (const WwBooklet *booklet, double *width, double *height);
/* @cr's units are points, from the page's corner. Links need a PDF that gets all of the pages, and
 * on which @cr is not transformed. */
void ww_booklet_draw (const WwBooklet *booklet, int index, gboolean with_links, cairo_t *cr);

/* For another page of that PDF. Makes @rect, in its points, lead to @anchor if the booklet has it.
 */
void ww_booklet_add_link (const WwBooklet *booklet, cairo_t *cr, WwRect rect, WwAnchor anchor);
void ww_booklet_add_bookmarks (const WwBooklet *booklet, cairo_surface_t *pdf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwBooklet, ww_booklet_free)
