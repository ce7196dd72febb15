/* A tile map, with all that is worked out from it in order to draw it. Any thread may draw it. */
#pragma once

#include <cairo.h>

#include "model/ww-level.h"
#include "render/ww-sprites.h"
#include "render/ww-viewport.h"

/* How many tiles away a change can alter the look of another. */
#define WW_LOOK_REACH 7

/* From the bottom up. */
typedef enum {
  WW_COAT_GROUND,
  WW_COAT_SHALLOWS,
  WW_COAT_SHORE,
  WW_COAT_LOWER_EDGE,
  WW_COAT_UPPER_EDGE,
  WW_COAT_OBJECT,
  WW_N_COATS,
} WwCoat;

/* The sprites of one tile, or 0 for none. The ground is always there. */
typedef struct {
  int sprites[WW_N_COATS];
} WwLook;

typedef struct {
  WwMap *map;
  WwSprites *sprites;

  /*< private >*/
  GHashTable *opened; /* the indices of the tiles with open chests */
  guint8 *walkable;
  guint8 *reachable; /* these two only while their layers are showing */
  WwColor *tints;    /* by chunk */
} WwBoard;

/* @previous may be NULL; it only saves work. */
WwBoard *ww_board_new (const WwMap *map, const WwBoard *previous);
void ww_board_free (WwBoard *board);

/* For each tile of @rect, row by row. The caller frees them. */
WwLook *ww_board_find_looks (const WwBoard *board, WwTileRect rect);
/* Into rows that are @stride pixels apart. */
void ww_board_draw (const WwBoard *board, const WwViewport *viewport, guint32 *pixels, int stride);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwBoard, ww_board_free)
