/* What a game master adds at the table: notes on the cells of the grid. */
#include "edit/ww-annotations.h"

void
ww_edit_set_note (WwMap *map, const WwGrid *grid, const WwGridCell *cell, const char *text)
{
  g_return_if_fail (map != NULL);

  WwTable *notes = ww_map_edit_table (map, WW_TABLE_NOTES);
  WwPoint at = ww_grid_get_inner_point (grid, cell);
  WwGridCell holder;

  for (int row = ww_table_count (notes) - 1; row >= 0; row--) {
    const WwNote *note = ww_table_at (notes, row);

    if (ww_grid_find (grid, (WwPoint){ (float) note->x, (float) note->y }, &holder) &&
        holder.number == cell->number)
      ww_table_remove (notes, note->entity.id);
  }
  if (text == NULL || *text == '\0' || ww_table_is_full (notes))
    return;

  WwNote *note = ww_table_add (notes);

  note->x = rint (at.x * 1e3) / 1e3;
  note->y = rint (at.y * 1e3) / 1e3;
  ww_set_text (&note->entity.description, text);
}
