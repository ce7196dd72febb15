/* The differences between two versions of a terrain's columns, packed for the undo history. */
#pragma once

#include "model/ww-terrain.h"

typedef struct WwCellChanges WwCellChanges;

/* NULL if they are the same. */
WwCellChanges *ww_cell_changes_new (const WwCells *a, const WwCells *b, int n_cells);
void ww_cell_changes_free (WwCellChanges *changes);

/* Turns a terrain that has either version into one that has the other. */
void ww_cell_changes_apply (const WwCellChanges *changes, WwTerrain *terrain);
/* The bytes of a plain list of the changed cells and their values. Packed, they take less.
 */
gsize ww_cell_changes_get_plain_size (const WwCellChanges *changes);
