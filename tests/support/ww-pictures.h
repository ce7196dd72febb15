/* Drawing, loading and comparing pictures. All are RGB24 or ARGB32 image surfaces. */
#pragma once

#include "export/ww-export.h"
#include "render/ww-render.h"
#include "ww-test.h"

#define WW_AWKWARD "</script><b>\"x\" & %s %n @@title@@ שלום 😀"

WwMap *ww_test_restyle (const WwMap *map, WwStyleKind style, WwLayers more, WwLayers fewer);
void ww_test_rename (WwMap *map, WwTableKind kind, int id, const char *name);
void ww_test_export (const WwMap *map, const WwExportOptions *options, const char *path);
void ww_test_export_as (const WwSnapshot *snapshot, WwExportFormat format, const char *path);

cairo_surface_t *ww_test_load_png (const char *path);
guint32 ww_test_pixel (cairo_surface_t *picture, int x, int y);
/* The most that any channel differs. */
int ww_color_difference (guint32 a, guint32 b);
/* The share of squares of @side pixels whose mean colours differ by more than @tolerance. The
 * first picture is compared from row @top down. */
double ww_test_compare (cairo_surface_t *a, int top, cairo_surface_t *b, int side, int tolerance);
