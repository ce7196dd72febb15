#include "app/util/ww-pie-chart.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "model/ww-area-colors.h"

#define MOST_SLICES 7
#define LEAST_SHARE 0.0051 /* which rounds to 1% */
#define OTHERS_COLOR 0x77767b
#define PIE_SIDE 92 /* widget units */
#define KEY_SIDE 12

typedef struct {
  int count;
  const char *labels[MOST_SLICES]; /* valid only while the chart is made */
  WwColor colors[MOST_SLICES];
  double shares[MOST_SLICES];
} Pie;

static void
add_slice (Pie *pie, WwSlice slice)
{
  pie->labels[pie->count] = slice.label;
  pie->colors[pie->count] = slice.color;
  pie->shares[pie->count++] = slice.share;
}

static Pie
cut_pie (const WwSlice *slices, int count)
{
  int room = count > MOST_SLICES ? MOST_SLICES - 1 : MOST_SLICES;
  double rest = 0;
  Pie pie = { 0 };

  for (int i = 0; i < count; i++) {
    if (pie.count < room && slices[i].share >= LEAST_SHARE)
      add_slice (&pie, slices[i]);
    else
      rest += slices[i].share;
  }
  if (rest >= LEAST_SHARE)
    add_slice (&pie, (WwSlice){ .label = _ ("Others"), .color = OTHERS_COLOR, .share = rest });
  ww_separate_colors (pie.colors, pie.count);
  return pie;
}

static void
fill_with_rim (cairo_t *cr, WwColor color)
{
  GdkRGBA rgba = ww_color_to_rgba (color);

  gdk_cairo_set_source_rgba (cr, &rgba);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.35);
  cairo_set_line_width (cr, 0.8);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_pie (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Pie *pie = data;
  double total = 0, angle = -G_PI / 2;

  for (int i = 0; i < pie->count; i++)
    total += pie->shares[i];
  for (int i = 0; i < pie->count; i++) {
    double end = angle + 2 * G_PI * pie->shares[i] / total;

    if (pie->count > 1)
      cairo_move_to (cr, width / 2., height / 2.);
    cairo_arc (cr, width / 2., height / 2., MIN (width, height) / 2. - 1, angle, end);
    cairo_close_path (cr);
    fill_with_rim (cr, pie->colors[i]);
    angle = end;
  }
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer color)
{
  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  fill_with_rim (cr, GPOINTER_TO_UINT (color));
}

static GtkDrawingArea *
create_square (int side)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side,
                       "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
create_legend (const Pie *pie)
{
  GtkGrid *legend =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (legend), "legend");
  for (int i = 0; i < pie->count; i++) {
    GtkDrawingArea *key = create_square (KEY_SIDE);
    g_autofree char *percent = g_strdup_printf (_ ("%.0f%%"), 100 * pie->shares[i]);

    gtk_drawing_area_set_draw_func (key, draw_key, GUINT_TO_POINTER (pie->colors[i]), NULL);
    gtk_grid_attach (legend, GTK_WIDGET (key), 0, i, 1, 1);
    gtk_grid_attach (legend,
                     g_object_new (GTK_TYPE_LABEL, "label", pie->labels[i], "xalign", 0.f,
                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL),
                     1, i, 1, 1);
    gtk_grid_attach (legend, g_object_new (GTK_TYPE_LABEL, "label", percent, "xalign", 1.f, NULL),
                     2, i, 1, 1);
  }
  return GTK_WIDGET (legend);
}

GtkWidget *
ww_pie_chart_new (const char *title, const WwSlice *slices, int count)
{
  g_return_val_if_fail (title != NULL && (slices != NULL || count == 0), NULL);

  Pie pie = cut_pie (slices, count);
  GtkGrid *chart = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 4, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.f, NULL);
  GtkDrawingArea *area = create_square (PIE_SIDE);

  gtk_widget_add_css_class (heading, "heading");
  gtk_drawing_area_set_draw_func (area, draw_pie, g_memdup2 (&pie, sizeof pie), g_free);
  gtk_grid_attach (chart, heading, 0, 0, 2, 1);
  gtk_grid_attach (chart, GTK_WIDGET (area), 0, 1, 1, 1);
  gtk_grid_attach (chart, create_legend (&pie), 1, 1, 1, 1);
  return GTK_WIDGET (chart);
}
