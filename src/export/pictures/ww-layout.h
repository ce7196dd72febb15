/* A map laid out as one picture, with its labels and decorations. Any thread may draw it. */
#pragma once

#include "export/common/ww-export-options.h"
#include "export/pictures/ww-page-plan.h"
#include "render/ww-render.h"

/* What printers cannot reach, in mm. */
#define WW_PAPER_MARGIN 10.

typedef struct WwLayout {
  WwScene *scene;
  WwLabels *labels;
  WwPagePlan *page;    /* NULL for a picture of the map alone */
  WwViewport viewport; /* of the whole picture */
  WwRect area;         /* of the map that was asked for */
  double dpi;
  gboolean on_paper;   /* its size was asked for that way */
  gboolean has_column; /* The decorations stand on the paper, to the right of the map. */
} WwLayout;

/* @previous may be NULL; it only saves work. NULL, with an error, if the picture would be too
 * large or the area is off the map. */
WwLayout *ww_layout_new (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
                         GError **error);
WwLayout *ww_layout_ref (const WwLayout *layout);
void ww_layout_unref (WwLayout *layout);

/* Whether there may be bare paper beside the map. */
static inline gboolean
ww_layout_has_surround (const WwLayout *layout)
{
  return layout->page != NULL || layout->has_column;
}

/* The part of @viewport in which the map shows. It may have no pixels. */
WwViewport ww_layout_crop_to_map (const WwLayout *layout, const WwViewport *viewport);

/* Both are a WwBlockFunc for a layout. The first draws all of it, and the second only the pixels
 * that lie under the map's vectors. */
void ww_layout_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer layout);
void ww_layout_draw_backing (const WwViewport *viewport, cairo_surface_t *surface,
                             gconstpointer layout);

/* Stands in for the backing where ww_scene_is_vector() holds. */
void ww_layout_draw_paper (const WwLayout *layout, WwPainter *painter);

/* The vectors are these, from the bottom up. The caller clips the first two to the map. */
void ww_layout_draw_lines (const WwLayout *layout, WwLayers layers, WwPainter *painter);
/* WW_LAYER (LABELS) stands for the names, and WW_LAYER (LOCATIONS) for the symbols. */
void ww_layout_draw_labels (const WwLayout *layout, WwLayers layers, WwPainter *painter);
void ww_layout_draw_frame (const WwLayout *layout, WwPainter *painter);
void ww_layout_draw_decorations (const WwLayout *layout, WwLayers layers, WwPainter *painter);

/* FALSE, with WW_ERROR_LIMIT, if @viewport has more than @longest pixels a side. */
gboolean ww_check_picture_size (const WwViewport *viewport, int longest, GError **error);

/* The map's name, for a file's metadata. The caller frees it. */
char *ww_layout_dup_title (const WwLayout *layout);
/* The settings of the map's grid as one line of ASCII, for a file's metadata; NULL unless the grid
 * is showing. The caller frees it. */
char *ww_describe_grid (const WwMap *map);

/* How many times finer than its pixels a file of vectors is drawn, to bear a closer look. */
int ww_layout_get_refinement (const WwLayout *layout);

/* The number of the user's places whose names found no room. */
int ww_layout_count_missed_names (const WwLayout *layout);
/* What the user asked for and will not find on it, and what to do about that; or NULL. The caller
 * frees it. */
char *ww_layout_describe_omission (const WwLayout *layout, const WwExportOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLayout, ww_layout_unref)
