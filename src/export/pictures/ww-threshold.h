/* Turns a picture of black lines on white, with smooth edges, into one of only those two. */
#pragma once

#include <glib.h>

/* @pixels has @count rows, and one more above them and below. Each of the @count rows of @result
 * gets 0 for black and 1 for white. */
void ww_threshold_rows (const guint32 *pixels, int width, int count, guint32 *result);
