/* Edits of fog and notes. As in ww-commands.h, they change a copy of a map that is not shared yet.
 */

#pragma once

#include "model/ww-map.h"

/* Reveals or hides all within @radius of a line. A first stroke that reveals hides all else. */
void ww_edit_paint_fog (WwMap *map, gboolean hide, const WwPoint *points, int count, float radius);
void ww_edit_fill_fog (WwMap *map, gboolean hide);

/* Replaces the notes in @cell of @grid with @text, which may be NULL. */
void ww_edit_set_note (WwMap *map, const WwGrid *grid, const WwGridCell *cell, const char *text);
