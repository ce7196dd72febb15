/* Edits of notes. As in ww-commands.h, they change a copy of a map that is not shared yet. */

#pragma once

#include "model/ww-map.h"

/* Replaces the notes in @cell of @grid with @text, which may be NULL. */
void ww_edit_set_note (WwMap *map, const WwGrid *grid, const WwGridCell *cell, const char *text);
