#include "export/pictures/ww-svg.h"

#include <glib/gi18n.h>

#include "render/paint/ww-glyphs.h"

#define QUALITY 86

static void
add_lengths (GString *svg, const char *const *names, const double *values, int count,
             const char *unit)
{
  for (int i = 0; i < count; i++) {
    g_string_append_printf (svg, " %s=\"", names[i]);
    ww_text_append_double (svg, ww_round_to (values[i], 100) + 0.);
    g_string_append_printf (svg, "%s\"", unit);
  }
}

gboolean
ww_svg_write (const WwLayout *layout, WwOutput *output, WwJob *job, GError **error)
{
  g_return_val_if_fail (layout != NULL, FALSE);

  static const char *const names[] = { "width", "height", "x", "y" };
  WwViewport fine = ww_viewport_resample (&layout->viewport, ww_layout_get_refinement (layout));
  WwBandedPicture backing = ww_banded_picture_of_backing (layout, &fine);
  g_autoptr (GBytes) jpeg = ww_jpeg_encode (&backing, QUALITY, job, error);

  if (jpeg == NULL)
    return FALSE;

  const char *name = layout->scene->map->info->name;
  g_autofree char *plain = ww_text_for_label (name != NULL ? name : _ ("Map"), FALSE);
  g_autofree char *valid = ww_glyphs_replace_invalid (plain);
  g_autofree char *title = g_markup_escape_text (valid, -1);
  g_autofree char *grid = ww_describe_grid (layout->scene->map);
  g_autofree char *base64 =
      g_base64_encode (g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  g_autoptr (GString) svg = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
  double size = layout->on_paper ? 25.4 / layout->dpi : 1,
         stretch = fine.scale / backing.viewport.scale;

  add_lengths (svg, names,
               (double[]){ layout->viewport.width * size, layout->viewport.height * size }, 2,
               layout->on_paper ? "mm" : "");
  g_string_append_printf (svg, " viewBox=\"0 0 %d %d\">\n<title>%s</title>\n", fine.width,
                          fine.height, title);
  if (grid != NULL)
    g_string_append_printf (svg, "<metadata>%s</metadata>\n", grid);
  g_string_append (svg, "<image");
  add_lengths (svg, names,
               (double[]){ backing.viewport.width * stretch, backing.viewport.height * stretch,
                           backing.viewport.x * stretch - fine.x,
                           backing.viewport.y * stretch - fine.y },
               4, "");
  g_string_append_printf (
      svg, " preserveAspectRatio=\"none\" xlink:href=\"data:image/jpeg;base64,%s\"/>\n", base64);

  WwPainter *painter = ww_svg_painter_new (svg, "ww", &fine);

  ww_layout_draw_vectors (layout, painter);
  ww_painter_free (painter);
  g_string_append (svg, "</svg>\n");
  ww_output_write (output, svg->str, svg->len);
  return TRUE;
}
