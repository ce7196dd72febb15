#include "app/tools/ww-brush-size.h"

#include "config.h"

#include <math.h>

#include "app/util/ww-number-field.h"
#include "app/util/ww-widgets.h"

#define LEAST_RADIUS 1. /* map units */
#define LARGEST_RADIUS 250.
#define SMALL_MAP 10.  /* km across the largest brush, below which widths are in metres or feet */
#define WIDTH_DIGITS 2 /* significant ones */

struct _WwBrushSize {
  GtkBox parent_instance;

  GtkAdjustment *slider; /* the radius's logarithm, so that small brushes get their share of it */
  GtkSpinButton *field;

  GtkAdjustment *radius;
  double factor;    /* what the field shows for a radius of 1 */
  gboolean showing; /* the controls are being set from the radius */
};

G_DEFINE_FINAL_TYPE (WwBrushSize, ww_brush_size, GTK_TYPE_BOX)

static double
round_width (double width)
{
  return ww_round_to (width, pow (10, MAX (WIDTH_DIGITS - 1 - floor (log10 (width)), 0)));
}

static void
show_radius (WwBrushSize *self)
{
  double radius = gtk_adjustment_get_value (self->radius);

  self->showing = TRUE;
  gtk_adjustment_set_value (self->slider, log (radius));
  gtk_spin_button_set_range (self->field, LEAST_RADIUS * self->factor,
                             LARGEST_RADIUS * self->factor);
  if (fabs (gtk_spin_button_get_value (self->field) / self->factor - radius) > 1e-9)
    gtk_spin_button_set_value (self->field, round_width (radius * self->factor));
  self->showing = FALSE;
}

static void
on_slid (WwBrushSize *self)
{
  if (!self->showing)
    gtk_adjustment_set_value (self->radius, exp (gtk_adjustment_get_value (self->slider)));
}

static void
on_typed (WwBrushSize *self)
{
  if (!self->showing)
    gtk_adjustment_set_value (self->radius, gtk_spin_button_get_value (self->field) / self->factor);
}

static WwLengthUnit
choose_unit (const WwMap *map)
{
  gboolean is_small = 2 * LARGEST_RADIUS * map->info->scale < SMALL_MAP;

  if (map->view->units == WW_UNITS_IMPERIAL)
    return is_small ? WW_UNIT_FOOT : WW_UNIT_MILE;
  return is_small ? WW_UNIT_METRE : WW_UNIT_KM;
}

/* On a tile map, the width is a number of tiles. */
static void
follow_map (WwBrushSize *self, WwSession *session)
{
  const WwMap *map = ww_session_get_map (session);
  WwLengthUnit unit = ww_map_get_tiles (map) != NULL ? WW_UNIT_MAP : choose_unit (map);
  double factor = unit == WW_UNIT_MAP ? 2. / WW_TILE_UNITS : 2 / ww_map_get_unit (map, unit);

  if (factor == self->factor)
    return;
  self->factor = factor;
  ww_number_field_set_unit (self->field, unit, map->info->scale);
  show_radius (self);
  ww_number_field_show_unit (self->field);
}

void
ww_brush_size_attach (WwBrushSize *self, WwSession *session, double radius)
{
  g_return_if_fail (WW_IS_BRUSH_SIZE (self) && WW_IS_SESSION (session));

  gtk_adjustment_set_value (self->radius, radius);
  follow_map (self, session);
  g_signal_connect_object (self->radius, "value-changed", G_CALLBACK (show_radius), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_map), self, G_CONNECT_SWAPPED);
}

GtkAdjustment *
ww_brush_size_get_radius (WwBrushSize *self)
{
  g_return_val_if_fail (WW_IS_BRUSH_SIZE (self), NULL);

  return self->radius;
}

static void
ww_brush_size_finalize (GObject *object)
{
  g_object_unref (WW_BRUSH_SIZE (object)->radius);
  G_OBJECT_CLASS (ww_brush_size_parent_class)->finalize (object);
}

static void
ww_brush_size_class_init (WwBrushSizeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_brush_size_finalize;
  WW_TEMPLATE (klass, "brush-size");
  WW_CHILD (klass, WwBrushSize, slider);
  WW_CHILD (klass, WwBrushSize, field);
  WW_CALLBACK (klass, on_slid);
  WW_CALLBACK (klass, on_typed);
}

static void
ww_brush_size_init (WwBrushSize *self)
{
  self->radius =
      g_object_ref_sink (gtk_adjustment_new (LEAST_RADIUS, LEAST_RADIUS, LARGEST_RADIUS, 1, 10, 0));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->slider, log (LARGEST_RADIUS));
  ww_number_field_set_up (self->field, FALSE);
}
