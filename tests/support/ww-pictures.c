#include "ww-pictures.h"

WwMap *
ww_test_restyle (const WwMap *map, WwStyleKind style, WwLayers more, WwLayers fewer)
{
  WwMap *copy = ww_map_copy (map);
  WwView *view = ww_map_edit_part (copy, WW_PART_VIEW);

  ww_view_set_style (view, style);
  view->layers = (view->layers & ~fewer) | more;
  return copy;
}

void
ww_test_rename (WwMap *map, WwTableKind kind, int id, const char *name)
{
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, kind, id))->name, name);
}

void
ww_test_export (const WwMap *map, const WwExportOptions *options, const char *path)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autoptr (GError) error = NULL;
  WwExportOptions named = *options;

  /* The name of a folder does not tell the format. */
  if (strchr (path, '.') != NULL)
    named.format = ww_export_guess_format (path);
  ww_export (snapshot, &named, path, NULL, &error);
  g_assert_no_error (error);
}

void
ww_test_export_as (const WwSnapshot *snapshot, WwExportFormat format, const char *path)
{
  g_autoptr (GError) error = NULL;

  ww_export (snapshot, &(WwExportOptions){ .format = (int) format }, path, NULL, &error);
  g_assert_no_error (error);
}

cairo_surface_t *
ww_test_load_png (const char *path)
{
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

guint32
ww_test_pixel (cairo_surface_t *picture, int x, int y)
{
  g_assert_true (x >= 0 && y >= 0 && x < cairo_image_surface_get_width (picture) &&
                 y < cairo_image_surface_get_height (picture));
  return ((const guint32 *) ww_surface_row (picture, y))[x] & 0xffffff;
}

int
ww_color_difference (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 24; shift += 8)
    most = MAX (most, abs ((int) ((a >> shift) & 0xff) - (int) ((b >> shift) & 0xff)));
  return most;
}

static guint32
mean_color (cairo_surface_t *picture, int left, int top, int side)
{
  WwQuad sum = { 0 };

  for (int i = 0; i < side * side; i++)
    sum += ww_quad_from_color (ww_test_pixel (picture, left + i % side, top + i / side));
  return ww_quad_to_color (sum / (float) (side * side));
}

double
ww_test_compare (cairo_surface_t *a, int top, cairo_surface_t *b, int side, int tolerance)
{
  int width = cairo_image_surface_get_width (a), height = cairo_image_surface_get_height (a) - top;
  int different = 0, all = 0;

  g_assert_cmpint (abs (width - cairo_image_surface_get_width (b)), <=, 1);
  g_assert_cmpint (abs (height - cairo_image_surface_get_height (b)), <=, 1);
  for (int y = 0; y + side < height; y += side)
    for (int x = 0; x + side < width; x += side, all++)
      different += ww_color_difference (mean_color (a, x, top + y, side),
                                        mean_color (b, x, y, side)) > tolerance;
  g_test_message ("%d of %d squares differ", different, all);
  return (double) different / all;
}
