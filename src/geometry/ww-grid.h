/* A tiling laid over a map, with a label for each cell.
 *
 * A cell is labelled if a fifth or more of it is on the map, unless the plan asks for whole cells.
 * Labels depend only on the plan. A grid never changes, and any thread may read it. */
#pragma once

#include "geometry/ww-point.h"
#include "geometry/ww-tiling.h"

#define WW_MAX_GRID_CELLS 1000000
#define WW_GRID_LABEL_SIZE 24
#define WW_MAX_FORMER_FRAMES 16

typedef enum {
  WW_NUMBERS_NONE, /* none are drawn; where a cell must be named, it is sequentially */
  WW_NUMBERS_SEQUENTIAL,
  WW_NUMBERS_COLUMN_ROW,
  WW_NUMBERS_LETTERS,
  WW_NUMBERS_AXIAL,
} WwNumbering;

/* Lengths are in map units. */
typedef struct {
  WwTilingKind kind;
  WwNumbering numbering;
  double size;
  double offset_x, offset_y;
  double width, height; /* of the map */
  gboolean whole_cells; /* A cell that the edge cuts has no label. */
  /* Where the map's edges were before it was extended or cropped, the oldest first. A cell keeps
   * the label that it had then. They are read only while the grid is made. */
  const WwRect *former_frames;
  int n_former_frames;
} WwGridPlan;

typedef struct WwGrid WwGrid;

typedef struct {
  int number;      /* in reading order from 1, or 0 if the cell has no label */
  int face;        /* of the tiling */
  int column, row; /* on the tiling's own lattice */
  WwPoint centre;
  int n_corners;
  WwPoint corners[WW_MAX_FACE_CORNERS];
} WwGridCell;

typedef void (*WwGridFunc) (const WwGridCell *cell, gpointer data);

extern const WwChoices ww_numbering_choices;

/* FALSE, with WW_ERROR_LIMIT, if such a grid would have too many cells. */
gboolean ww_grid_check_size (const WwGridPlan *plan, GError **error);
WwGrid *ww_grid_new (const WwGridPlan *plan, GError **error);
WwGrid *ww_grid_ref (WwGrid *grid);
void ww_grid_unref (WwGrid *grid);

const WwGridPlan *ww_grid_get_plan (const WwGrid *grid);
/* The number of labelled cells. */
int ww_grid_count (const WwGrid *grid);
/* Calls @func for each cell that reaches into @rect and the map, in reading order. */
void ww_grid_visit (const WwGrid *grid, WwRect rect, WwGridFunc func, gpointer data);
/* The labelled cell that holds @p, or the nearest one if @p is in a sliver without a label.
 * FALSE if @p is off the map, or no cell is labelled. */
gboolean ww_grid_find (const WwGrid *grid, WwPoint p, WwGridCell *cell);
/* @number is from 1 to the count. */
void ww_grid_get_cell (const WwGrid *grid, int number, WwGridCell *cell);

/* The middle of that part of a labelled cell which is on the map. */
WwPoint ww_grid_get_inner_point (const WwGrid *grid, const WwGridCell *cell);

/* Empty if the cell has none. */
void ww_grid_format_label (const WwGrid *grid, const WwGridCell *cell,
                           char label[WW_GRID_LABEL_SIZE]);
/* The most characters that a label has. */
int ww_grid_get_label_length (const WwGrid *grid);
/* The cell with that label, in any letter case, with or without leading zeros. */
gboolean ww_grid_find_label (const WwGrid *grid, const char *text, WwGridCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwGrid, ww_grid_unref)
