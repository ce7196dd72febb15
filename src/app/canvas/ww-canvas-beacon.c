/* Rings that close in on a point, for the game master to point with. */
#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-overlay.h"

#define LIFETIME 3.f /* seconds */
#define PERIOD 1.f   /* seconds that a ring takes to close in */
#define N_RINGS 2
#define WIDEST 0.09f    /* of the view's shorter side, for a ring's radius */
#define INNERMOST 0.25f /* of that */
#define COLOR 0xff3b30

static gboolean
grow_older (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WwCanvas *self = WW_CANVAS (widget);

  self->beacon.age = (float) (g_get_monotonic_time () - self->beacon.start) / G_USEC_PER_SEC;
  gtk_widget_queue_draw (widget);
  if (self->beacon.age < LIFETIME)
    return G_SOURCE_CONTINUE;
  self->beacon.tick = 0;
  return G_SOURCE_REMOVE;
}

void
ww_canvas_point_at (WwCanvas *self, WwPoint p)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->scene == NULL)
    return;
  self->beacon.at = p;
  self->beacon.map = self->scene->map->info->id;
  self->beacon.start = g_get_monotonic_time ();
  self->beacon.age = 0;
  if (self->beacon.tick == 0)
    self->beacon.tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), grow_older, NULL, NULL);
}

gboolean
ww_canvas_is_pointing (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  return self->beacon.tick != 0;
}

/* The white edges let it stand out on any ground. */
static void
draw_ring (WwPainter *painter, WwPoint centre, float radius, float width, float opacity)
{
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_circle (path, centre, radius);
  painter->klass->stroke (painter, path, (WwInk){ 0xffffff, opacity }, 2 * width);
  painter->klass->stroke (painter, path, (WwInk){ COLOR, opacity }, width);
}

void
ww_canvas_draw_beacon (WwCanvas *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->beacon.tick == 0 || self->beacon.map != self->scene->map->info->id)
    return;

  WwPoint centre = ww_scene_project (self->scene, self->beacon.at);
  float size = WIDEST * (float) MIN (self->camera.width, self->camera.height),
        widest = size / (float) self->camera.zoom, width = ww_max (0.05f * size, 2);
  float fading = ww_saturate (2 * (LIFETIME - self->beacon.age));
  g_autoptr (WwPainter) painter =
      ww_overlay_begin_painting (&self->camera, snapshot, ww_rect_around (centre, 1.2f * widest));
  gboolean animates = FALSE;

  if (painter == NULL)
    return;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  for (int ring = 1; ring <= N_RINGS; ring++) {
    float phase = fmodf ((animates ? self->beacon.age / PERIOD : 0) + (float) ring / N_RINGS, 1);

    draw_ring (painter, centre, widest * ww_lerp (1, INNERMOST, phase), width, phase * fading);
  }
  draw_ring (painter, centre, widest * INNERMOST, width, fading);
}
