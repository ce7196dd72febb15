/* What each cell adds to the ground's picture, under the layers that are showing. */
#pragma once

#include "render/style/ww-ramp.h"
#include "render/style/ww-style.h"

/* Coarser ground than this is forest, and at 255 its canopy is closed. */
#define WW_TREELESS_COARSENESS 155

typedef struct {
  WwColor land;  /* with the coarseness of its cover in the top byte; water has its shore's */
  float height;  /* map units, exaggerated for shading */
  guint8 rugged; /* how much fine relief to add */
  guint8 cold;   /* snow lies from about half way */
  guint8 depth;  /* of the sea */
  guint8 fresh;  /* 255 for a lake */
} WwCellColor;

/* An array by cell, for the caller to free. */
WwCellColor *ww_cell_colors_new (const WwMap *map, const WwStyle *style);

/* Whether the ground shows its natural cover, with rock and snow, and not a class or a figure. */
gboolean ww_view_is_natural (const WwView *view);
