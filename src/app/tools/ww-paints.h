/* What the terrain brush can paint with. The action "win.brush" has the chosen one's id. */
#pragma once

#include <gtk/gtk.h>

#include "edit/ww-stroke.h"

typedef struct {
  WwBrush brush;
  int value; /* the landform, biome, terrain or kind of feature, for those brushes */
} WwPaint;

/* Such as "landform-mountain" or "raise". */
char *ww_paint_dup_id (WwPaint paint);
gboolean ww_paint_parse (const char *id, WwPaint *paint);
/* Exchanges @paint for the most like it among those that are offered while the brush @snaps to the
 * grid, or while it does not. FALSE if it is one of them already. */
gboolean ww_paint_adapt (WwPaint *paint, gboolean snaps);
/* Translated. */
const char *ww_paint_get_label (WwPaint paint);
WwColor ww_paint_get_color (WwPaint paint);
/* A small picture of it. */
GtkWidget *ww_paint_create_swatch (WwPaint paint);
