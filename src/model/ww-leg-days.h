/* The days of a journey's legs, as a text such as “3; 1.5; 2”. */
#pragma once

#include "model/ww-shape.h"

/* Returns an array of double. @text may be NULL. Fails with WW_ERROR_USAGE. */
GArray *ww_parse_days (const char *text, GError **error);
/* Adds one more leg to such a text. */
void ww_append_days (GString *text, double days);
/* Makes each leg that has its days given take @factor times as long. */
void ww_journey_scale_days (WwShape *journey, double factor);
