/* A pie chart with its legend. */
#pragma once

#include <gtk/gtk.h>

#include "base/ww-text.h"

typedef struct {
  const char *label;
  WwColor color;
  double share; /* 0 to 1 */
} WwSlice;

/* @slices come largest first. The smallest are put together as "Others", or left out if that would
 * read as 0%. A colour that is much like an earlier one is changed. */
GtkWidget *ww_pie_chart_new (const char *title, const WwSlice *slices, int count);
