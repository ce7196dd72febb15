#pragma once

#include "generate/detail/ww-enlargement.h"

/* Divides the map into land, sea and lake by the parent's shores as they are drawn, with coves and
 * islets added, and finds the origins. @courses are those of ww_trace_valleys(). */
void ww_enlarge_shores (WwEnlargement *enlargement, const GArray *courses);
