/* A tiling laid over a map, with its cells numbered in reading order.
 *
 * A cell is labelled if a fifth or more of it is on the map. Numbers depend only on the map's
 * size and the grid's settings. A grid never changes, and any thread may read it. */
#pragma once

#include "geometry/ww-point.h"
#include "geometry/ww-tiling.h"

#define WW_MAX_GRID_CELLS 1000000
#define WW_GRID_LABEL_SIZE 16

typedef enum {
  WW_NUMBERS_NONE,
  WW_NUMBERS_SEQUENTIAL,
} WwNumbering;

typedef struct WwGrid WwGrid;

typedef struct {
  int number; /* from 1, or 0 if the cell has no label */
  WwPoint centre;
  int n_corners;
  WwPoint corners[WW_MAX_FACE_CORNERS];
} WwGridCell;

typedef void (*WwGridFunc) (const WwGridCell *cell, gpointer data);

extern const WwChoices ww_numbering_choices;

/* FALSE, with WW_ERROR_LIMIT, if such a grid would have too many cells. */
gboolean ww_grid_check_size (WwTilingKind kind, double size, double width, double height,
                             GError **error);
WwGrid *ww_grid_new (WwTilingKind kind, double size, double width, double height, GError **error);
WwGrid *ww_grid_ref (WwGrid *grid);
void ww_grid_unref (WwGrid *grid);

/* The number of labelled cells. */
int ww_grid_count (const WwGrid *grid);
/* Calls @func for each cell that reaches into @rect and the map, in reading order. */
void ww_grid_visit (const WwGrid *grid, WwRect rect, WwGridFunc func, gpointer data);
/* The labelled cell that holds @p, or the nearest one if @p is in a sliver without a label.
 * FALSE if @p is off the map, or no cell is labelled. */
gboolean ww_grid_find (const WwGrid *grid, WwPoint p, WwGridCell *cell);
void ww_grid_format_label (const WwGrid *grid, int number, char label[WW_GRID_LABEL_SIZE]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwGrid, ww_grid_unref)
