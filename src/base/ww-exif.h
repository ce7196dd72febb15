#pragma once

#include <glib.h>

/* What sets a photograph upright, in this order. */
typedef struct {
  gboolean mirrored, upside_down, transposed;
} WwTurn;

/* From a JPEG's Exif orientation. No turn for anything else. */
WwTurn ww_exif_read_turn (GBytes *bytes);
