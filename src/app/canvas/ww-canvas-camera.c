/* How the canvas's view moves. Input moves the goal, and the camera eases after it. */
#include "app/canvas/ww-canvas-private.h"

#define EASING_TIME 45000. /* µs in which the camera covers most of the way */
#define FIT_MARGIN 10      /* widget units */
#define FURTHEST 0.5       /* times the zoom that fits */
#define CLOSEST 32.        /* likewise, for a map of USUAL_CELLS */
#define SAME_ZOOM 0.005    /* a share by which zooms may differ */
#define USUAL_CELLS 100000.
#define REVEAL_ZOOM 4. /* likewise, for a single point */
/* The size to zoom to, in widget units across a region's square and across a cell of the grid. */
#define CLOSEST_SQUARE 4000.
#define CLOSEST_CELL 200.
#define CLOSEST_TILE 256.
#define REVEAL_TILE 32.
#define LEAST_TILE 16. /* for following something */
#define REVEAL_SQUARE 400.
#define REVEAL_CELL 56.

static double
fitting_zoom (const WwCanvas *self)
{
  WwRect bounds = self->scene->bounds;

  return MIN (MAX (self->goal.width - 2 * FIT_MARGIN, 1) / bounds.x1,
              MAX (self->goal.height - 2 * FIT_MARGIN, 1) / bounds.y1);
}

static double
limit_zoom (const WwCanvas *self, double zoom)
{
  const WwMap *map = self->scene->map;
  const WwTerrain *terrain = ww_map_get_terrain (map);
  double detail = terrain != NULL ? MAX (sqrt (terrain->mesh->n_cells / USUAL_CELLS), 0.6) : 1;

  double closest = CLOSEST * detail * fitting_zoom (self);

  if (ww_table_count (map->regions) > 0)
    closest = MAX (closest, CLOSEST_SQUARE / map->region_grid->width);
  if (ww_map_get_tiles (map) != NULL)
    closest = MAX (CLOSEST_TILE / WW_TILE_UNITS, fitting_zoom (self));
  if (self->scene->grid != NULL)
    closest = MAX (closest, CLOSEST_CELL / map->grid->size);
  return CLAMP (zoom, FURTHEST * fitting_zoom (self), closest);
}

/* Close enough to make out one location, or one cell of the grid. */
static double
revealing_zoom (const WwCanvas *self)
{
  const WwMap *map = self->scene->map;

  if (ww_map_get_tiles (map) != NULL)
    return MAX (REVEAL_TILE / WW_TILE_UNITS, fitting_zoom (self));
  if (ww_map_get_terrain (map) == NULL && ww_table_count (map->regions) > 0)
    return MAX (REVEAL_SQUARE / map->region_grid->width, fitting_zoom (self));
  return MAX (REVEAL_ZOOM * fitting_zoom (self),
              ww_viewer_has_cell (self->viewer) ? REVEAL_CELL / map->grid->size : 0);
}

static gboolean
ease (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WwCanvas *self = WW_CANVAS (widget);
  WwCamera *camera = &self->camera;
  const WwCamera *goal = &self->goal;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double share = 1 - exp ((double) -MAX (now - self->last_tick, 4000) / EASING_TIME);

  /* Zoom, x and y all move by the same share, so the point under the pointer stays where it is. */
  self->last_tick = now;
  camera->zoom += (goal->zoom - camera->zoom) * share;
  camera->x += (goal->x - camera->x) * share;
  camera->y += (goal->y - camera->y) * share;
  gtk_widget_queue_draw (widget);
  if (fabs (camera->zoom / goal->zoom - 1) > 0.002 ||
      fabs (camera->x / camera->zoom - goal->x / goal->zoom) * goal->zoom > 1 ||
      fabs (camera->y / camera->zoom - goal->y / goal->zoom) * goal->zoom > 1)
    return G_SOURCE_CONTINUE;

  *camera = *goal;
  self->tick = 0;
  g_signal_emit_by_name (self, "hovered");
  return G_SOURCE_REMOVE;
}

/* The middle of the view always stays over the map. */
static void
move_to_goal (WwCanvas *self, gboolean animate)
{
  WwRect bounds = self->scene->bounds;
  WwCamera *goal = &self->goal;
  gboolean enabled = FALSE;

  goal->x = CLAMP (goal->x, goal->width / 2. - bounds.x1 * goal->zoom, goal->width / 2.);
  goal->y = CLAMP (goal->y, goal->height / 2. - bounds.y1 * goal->zoom, goal->height / 2.);
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &enabled,
                NULL);
  if (!animate || !enabled) {
    self->camera = *goal;
  } else if (self->tick == 0) {
    self->last_tick = g_get_monotonic_time ();
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), ease, NULL, NULL);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

static void
aim_at (WwCanvas *self, WwRect rect, double zoom, gboolean animate)
{
  self->goal.zoom = zoom;
  self->goal.x = (self->goal.width - (rect.x0 + rect.x1) * zoom) / 2;
  self->goal.y = (self->goal.height - (rect.y0 + rect.y1) * zoom) / 2;
  move_to_goal (self, animate);
}

void
ww_canvas_zoom_at (WwCanvas *self, double factor, graphene_point_t centre, gboolean animate)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->scene == NULL)
    return;
  factor = limit_zoom (self, self->goal.zoom * factor) / self->goal.zoom;
  self->goal.zoom *= factor;
  self->goal.x = centre.x + (self->goal.x - centre.x) * factor;
  self->goal.y = centre.y + (self->goal.y - centre.y) * factor;
  self->fitted = FALSE;
  move_to_goal (self, animate);
}

void
ww_canvas_zoom_by (WwCanvas *self, double factor)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_canvas_zoom_at (
      self, factor,
      (graphene_point_t){ (float) self->goal.width / 2, (float) self->goal.height / 2 }, TRUE);
}

void
ww_canvas_pan (WwCanvas *self, double dx, double dy, gboolean animate)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->scene == NULL)
    return;
  self->goal.x += dx;
  self->goal.y += dy;
  self->fitted = FALSE;
  move_to_goal (self, animate);
}

void
ww_canvas_fit (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  self->fitted = TRUE;
  if (self->scene != NULL)
    aim_at (self, self->scene->bounds, fitting_zoom (self), TRUE);
}

/* The middle of a view that shows @seen of a @length, and as little beyond its ends as it can. */
static float
keep_within (float middle, double seen, float length)
{
  float half = ww_min ((float) seen, length) / 2;

  return ww_clamp (middle, half, length - half);
}

void
ww_canvas_frame (WwCanvas *self, WwRect rect, gboolean animate)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->scene == NULL || self->goal.width == 0 || ww_rect_is_empty (rect))
    return;

  WwRect bounds = self->scene->bounds;
  WwPoint centre = ww_rect_centre (rect);
  double zoom = MIN (self->goal.width / (rect.x1 - rect.x0 + 1e-6),
                     self->goal.height / (rect.y1 - rect.y0 + 1e-6));

  /* Any other zoom needs new pictures, so one that differs only by rounding is not worth it. */
  if (fabs (zoom / self->goal.zoom - 1) < SAME_ZOOM)
    zoom = self->goal.zoom;
  self->fitted = zoom <= fitting_zoom (self);
  zoom = limit_zoom (self, MAX (zoom, fitting_zoom (self)));
  centre.x = keep_within (centre.x, self->goal.width / zoom, bounds.x1);
  centre.y = keep_within (centre.y, self->goal.height / zoom, bounds.y1);
  aim_at (self, ww_rect_around (centre, 0), zoom, animate);
}

void
ww_canvas_drop_stale_pictures (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_block_cache_keep_only_view (self->blocks);
}

void
ww_canvas_get_aim (WwCanvas *self, WwPoint *centre, double *zoom)
{
  g_return_if_fail (WW_IS_CANVAS (self) && centre != NULL && zoom != NULL);

  *centre = ww_camera_to_map (&self->goal, self->goal.width / 2., self->goal.height / 2.);
  *zoom = self->fitted ? 0 : self->goal.zoom;
}

void
ww_canvas_set_aim (WwCanvas *self, WwPoint centre, double zoom)
{
  g_return_if_fail (WW_IS_CANVAS (self) && self->scene != NULL && zoom > 0);

  /* The limits go by the widget's size, which it may not have yet. */
  self->fitted = FALSE;
  aim_at (self, ww_rect_around (centre, 0), self->goal.width > 0 ? limit_zoom (self, zoom) : zoom,
          FALSE);
}

void
ww_canvas_reveal (WwCanvas *self, WwRect rect)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  const WwMap *map = ww_viewer_get_map (self->viewer);

  if (map == NULL || rect.x0 > rect.x1)
    return;
  self->revealed = rect;
  self->reveals = self->scene == NULL || self->scene->map->info->id != map->info->id;
  if (self->reveals)
    return;

  WwPoint centre = ww_scene_project (self->scene, ww_rect_centre (rect));
  double snug = 0.75 * MIN (self->goal.width / (rect.x1 - rect.x0 + 1e-3),
                            self->goal.height / (rect.y1 - rect.y0 + 1e-3));

  self->fitted = FALSE;
  aim_at (self, ww_rect_around (centre, 0),
          CLAMP (snug, fitting_zoom (self), MAX (self->goal.zoom, revealing_zoom (self))), TRUE);
}

void
ww_canvas_follow (WwCanvas *self, WwPoint p)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->scene == NULL)
    return;

  graphene_point_t at = ww_camera_to_widget (&self->goal, p);
  double width = self->goal.width, height = self->goal.height;

  if (self->scene->tile_scene != NULL && self->goal.zoom * WW_TILE_UNITS < LEAST_TILE) {
    self->fitted = FALSE;
    aim_at (self, ww_rect_around (p, 0), revealing_zoom (self), FALSE);
  } else if (!ww_rect_encloses (ww_canvas_get_visible_rect (self), self->scene->bounds)) {
    ww_canvas_pan (self, CLAMP (at.x, width / 3, 2 * width / 3) - at.x,
                   CLAMP (at.y, height / 3, 2 * height / 3) - at.y, TRUE);
  }
}

void
ww_canvas_forget_camera (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  self->fitted = TRUE;
}

void
ww_canvas_resize_camera (WwCanvas *self, int width, int height)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  gboolean resized = width != self->goal.width || height != self->goal.height;

  self->goal.x += (width - self->goal.width) / 2.;
  self->goal.y += (height - self->goal.height) / 2.;
  self->camera.width = self->goal.width = width;
  self->camera.height = self->goal.height = height;
  if (self->scene == NULL || (self->tick != 0 && !resized))
    return;
  if (self->fitted)
    aim_at (self, self->scene->bounds, fitting_zoom (self), FALSE);
  else
    move_to_goal (self, FALSE);
}
