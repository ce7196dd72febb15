#pragma once

#include "export/key/ww-booklet.h"
#include "export/key/ww-type.h"

/* In typographic points. */
#define WW_SIDE_MARGIN 44.
#define WW_TOP_MARGIN 56.
#define WW_BOTTOM_MARGIN 52.
#define WW_GUTTER 20.
#define WW_TITLE_ROOM 78.

/* It holds no layout, so that it is small and belongs to no thread. */
typedef struct {
  const WwParagraph *paragraph;
  glong start; /* of its piece of the paragraph */
  int row;     /* in that piece */
  gboolean is_first, is_last;
  double space; /* above it, unless it begins a column */
  gboolean keeps_with_next;
  int column; /* counted through all the pages */
  double top;
} WwBookletLine;

struct WwBooklet {
  WwManuscript *manuscript;
  WwScene *scene;
  WwColor tones[WW_N_TONES];
  double width, height, column_width;
  int n_columns;
  double label_width; /* of the margin, within a column, in which labels hang */
  int first_folio;
  GArray *lines;
  GArray *pages;      /* the index of the first line of each; and then the number of lines */
  guint *first_lines; /* by paragraph */
};

static inline WwBookletLine *
ww_booklet_get_line (const WwBooklet *booklet, guint index)
{
  return &g_array_index (booklet->lines, WwBookletLine, index);
}

/* From the left of its column to its text, and the width of that. */
double ww_booklet_get_indent (const WwBooklet *booklet, const WwParagraph *paragraph);
double ww_booklet_get_measure (const WwBooklet *booklet, const WwParagraph *paragraph);
/* Makes a point of the page the target of links to @anchor. */
void ww_booklet_add_target (cairo_t *cr, WwAnchor anchor, double x, double y);
