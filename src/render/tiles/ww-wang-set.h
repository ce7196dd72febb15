/* The edges of a Tiled terrain set. A terrain takes part if its square is all of one colour there.
 * Any thread may ask. */
#pragma once

#include "model/ww-rules.h"

typedef struct WwWangSet WwWangSet;

WwWangSet *ww_wang_set_new (const WwTileSheet *sheet);
void ww_wang_set_free (WwWangSet *set);

/* The one colour of a square, or 0. */
int ww_wang_set_get_color (const WwWangSet *set, int square);
/* The square that joins a tile of the colour @own to those @around it, which go clockwise from the
 * one above. WW_NONE if it needs none. @variant chooses among equals. */
int ww_wang_set_find_square (const WwWangSet *set, int own, const guint8 around[8], guint variant);
/* Whether an edge lies within the tiles of its terrain, and not around them. */
gboolean ww_wang_set_has_inner_edges (const WwWangSet *set);
