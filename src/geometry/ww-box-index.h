/* A spatial index of rectangles, which may be of any size and added at any time. */
#pragma once

#include "geometry/ww-point.h"

typedef struct WwBoxIndex WwBoxIndex;

/* Returns TRUE to end the search. */
typedef gboolean (*WwBoxFunc) (int value, WwRect box, gpointer data);

/* It is quickest when the areas that are searched are about @bucket_side across. */
WwBoxIndex *ww_box_index_new (float bucket_side);
void ww_box_index_free (WwBoxIndex *index);

void ww_box_index_add (WwBoxIndex *index, WwRect box, int value);
/* Calls @func once for each box that overlaps @area, until it returns TRUE, and says whether it
 * did. Without a @func, says whether there is any. */
gboolean ww_box_index_find (const WwBoxIndex *index, WwRect area, WwBoxFunc func, gpointer data);
/* The values of the boxes that overlap @area, as ints from the least up. */
GArray *ww_box_index_list (const WwBoxIndex *index, WwRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwBoxIndex, ww_box_index_free)
