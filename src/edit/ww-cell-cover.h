/* The cells of the mesh that stand for some cells of the grid.
 *
 * A cell of the mesh belongs to the cell of the grid that reads it, or else to the one that holds
 * its site. So cells that are painted one by one leave no gaps between them. */
#pragma once

#include "model/ww-cell-survey.h"

typedef struct {
  const WwMap *map; /* as it was before the stroke */
  const WwGrid *grid;
  WwCellSurvey *survey; /* of that map */
  guint8 *painted;      /* by number */
  GArray *numbers;      /* of the painted cells, in order */
  /* By cell of the mesh: the number of the painted cell that it stands for, or 0. */
  int *number_of;

  /*< private >*/
  GArray *neighbors; /* the numbers of the other cells that might read any of these */
} WwCellCover;

/* @map, which has terrain, and @grid must outlive it. */
WwCellCover *ww_cell_cover_new (const WwMap *map, const WwGrid *grid, const GArray *numbers);
void ww_cell_cover_free (WwCellCover *cover);

/* @trial is the map with the cover painted. Where two cells of the grid read the same cell of the
 * mesh, a neighbour may have changed with it: the cover then gives back what that one reads.
 * Returns whether it did, so that the caller must paint again. */
gboolean ww_cell_cover_give_back (WwCellCover *cover, const WwMap *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCellCover, ww_cell_cover_free)
