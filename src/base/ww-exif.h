#pragma once

#include <glib.h>

/* What sets a photograph upright, in this order. */
typedef struct {
  gboolean mirrored, upside_down, transposed;
} WwTurn;

/* From the value of an orientation tag. */
WwTurn ww_exif_get_turn (guint orientation);
/* From the Exif data of a JPEG or a PNG. No turn for anything else. */
WwTurn ww_exif_read_turn (GBytes *bytes);
/* Sets upright @from, which has @width × @height items of four bytes. */
void ww_turn_apply (WwTurn turn, gconstpointer from, int width, int height, gpointer to);
