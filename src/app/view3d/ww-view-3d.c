#include "config.h"

#include "app/view3d/ww-view-3d.h"

#include <glib/gi18n.h>

#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "app/view3d/ww-view-3d-gl.h"
#include "base/ww-error.h"
#include "base/ww-output.h"

#define FIRST_ORBIT ((WwOrbit){ .turn = 0.22f, .tilt = 0.72f, .distance = 1.85f })
#define TURN_RATE 0.006f /* radians to a widget unit */
#define KEY_STEP 20      /* widget units of dragging */
#define WHEEL_STEP 1.2
#define TOUCHPAD_STEP 30.
#define PICTURE_WIDTH 3200

struct _WwView3d {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkGLArea *area;
  GtkDrawingArea *names;
  GtkAdjustment *exaggeration;
  GtkWidget *save;
  GtkSpinner *spinner;
  AdwStatusPage *failure;

  WwSession *session;
  WwViewer *viewer;
  WwView3dGl *gl;
  WwSignposts *signposts; /* of the mesh that is showing */
  WwMap *map;             /* whose mesh is showing, or being made */
  gboolean building;
  WwOrbit orbit, orbit_at_press;
};

G_DEFINE_FINAL_TYPE (WwView3d, ww_view_3d, ADW_TYPE_BIN)

typedef struct {
  WwView3d *self;
  WwMap *map;
  int largest_side;
  WwMesh3d *mesh;
} Building;

typedef struct {
  WwView3d *self;
  GdkTexture *texture;
  GFile *file;
} Saving;

static void update_mesh (WwView3d *self);

static void
redraw (WwView3d *self)
{
  WwOrbit *orbit = &self->orbit;

  orbit->tilt = ww_clamp (orbit->tilt, 0.15f, WW_TAU / 4);
  orbit->distance = ww_clamp (orbit->distance, 0.2f, 4);
  orbit->target =
      (WwPoint){ ww_clamp (orbit->target.x, -0.5f, 0.5f), ww_clamp (orbit->target.y, -0.5f, 0.5f) };
  orbit->exaggeration = (float) gtk_adjustment_get_value (self->exaggeration);
  gtk_gl_area_queue_render (self->area);
  gtk_widget_queue_draw (GTK_WIDGET (self->names));
}

static void
build_mesh (gpointer data, WwJob *job, GError **error)
{
  Building *building = data;

  building->mesh = ww_mesh_3d_new (building->map, building->largest_side);
}

static void
mesh_built (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Building *building = data;
  g_autoptr (WwView3d) self = building->self;

  self->building = FALSE;
  if (self->gl != NULL && self->map == building->map) {
    gtk_gl_area_make_current (self->area);
    ww_view_3d_gl_upload (self->gl, building->mesh);
    g_clear_pointer (&self->signposts, ww_signposts_free);
    self->signposts = g_steal_pointer (&building->mesh->signposts);
    gtk_spinner_stop (self->spinner);
    gtk_widget_set_sensitive (self->save, TRUE);
    redraw (self);
  }
  update_mesh (self);
  ww_mesh_3d_free (building->mesh);
  ww_map_unref (building->map);
}

/* Neither the mesh that is showing nor one that is being built is shown after this. */
static void
drop_mesh (WwView3d *self)
{
  g_clear_pointer (&self->map, ww_map_unref);
  g_clear_pointer (&self->signposts, ww_signposts_free);
  if (self->gl != NULL)
    ww_view_3d_gl_hide (self->gl);
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_sensitive (self->save, FALSE);
  gtk_gl_area_queue_render (self->area);
  gtk_widget_queue_draw (GTK_WIDGET (self->names));
}

/* Only one mesh is built at a time. When it is done, the newest map is built next. */
static void
update_mesh (WwView3d *self)
{
  static const WwTask work = { .work = build_mesh, .done = mesh_built };
  const WwMap *map = ww_viewer_get_map (self->viewer);

  if (self->gl == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (map == NULL)
    drop_mesh (self);
  if (self->building || self->map == map)
    return;
  g_clear_pointer (&self->map, ww_map_unref);
  self->map = ww_map_ref (map);
  self->building = TRUE;
  gtk_spinner_start (self->spinner);
  gtk_widget_set_sensitive (self->save, FALSE);

  Building building = {
    .self = g_object_ref (self),
    .map = ww_map_ref (map),
    .largest_side = ww_view_3d_gl_get_largest_side (self->gl),
  };

  ww_task_start (&work, g_memdup2 (&building, sizeof building), NULL);
}

static void
on_realize (WwView3d *self)
{
  g_autoptr (GError) error = NULL;

  if (gtk_gl_area_get_error (self->area) != NULL) {
    error = g_error_copy (gtk_gl_area_get_error (self->area));
  } else {
    gtk_gl_area_make_current (self->area);
    self->gl = ww_view_3d_gl_new (gtk_gl_area_get_context (self->area), &error);
  }
  if (error != NULL) {
    g_autofree char *markup =
        g_markup_printf_escaped (_ ("This computer does not offer it. The isometric view shows the "
                                    "land standing up without it.\n\n%s"),
                                 error->message);

    adw_status_page_set_description (self->failure, markup);
  }
}

static void
on_unrealize (WwView3d *self)
{
  if (self->gl != NULL)
    gtk_gl_area_make_current (self->area);
  g_clear_pointer (&self->gl, ww_view_3d_gl_free);
  g_clear_pointer (&self->signposts, ww_signposts_free);
  g_clear_pointer (&self->map, ww_map_unref);
}

static gboolean
on_render (WwView3d *self)
{
  if (self->gl != NULL)
    ww_view_3d_gl_draw (self->gl, &self->orbit,
                        (float) gtk_widget_get_width (GTK_WIDGET (self)) /
                            (float) gtk_widget_get_height (GTK_WIDGET (self)));
  return TRUE;
}

static void
draw_names (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WwView3d *self = data;
  WwPerspective perspective =
      ww_orbit_get_perspective (&self->orbit, (float) width, (float) height);

  if (self->signposts != NULL)
    ww_signposts_draw (self->signposts, &perspective,
                       gtk_widget_get_scale_factor (GTK_WIDGET (area)), cr);
}

/* As a drag of that many widget units would. */
static void
move (WwView3d *self, float dx, float dy, gboolean sideways)
{
  WwOrbit *orbit = &self->orbit;
  float rate = 0.54f * orbit->distance / (float) gtk_widget_get_height (GTK_WIDGET (self));
  float right = -dx * rate, back = -dy * rate / sinf (orbit->tilt);

  if (sideways) {
    orbit->target.x += right * cosf (orbit->turn) + back * sinf (orbit->turn);
    orbit->target.y += back * cosf (orbit->turn) - right * sinf (orbit->turn);
  } else {
    orbit->turn -= TURN_RATE * dx;
    orbit->tilt += TURN_RATE * dy;
  }
  redraw (self);
}

static void
on_drag_begin (WwView3d *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  self->orbit_at_press = self->orbit;
}

static void
on_drag_update (WwView3d *self, double dx, double dy, GtkGestureSingle *gesture)
{
  self->orbit = self->orbit_at_press;
  move (self, (float) dx, (float) dy,
        gtk_gesture_single_get_current_button (gesture) > GDK_BUTTON_PRIMARY ||
            gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)) &
                GDK_SHIFT_MASK);
}

void
ww_view_3d_zoom_by (WwView3d *self, double factor)
{
  g_return_if_fail (WW_IS_VIEW_3D (self));

  self->orbit.distance /= (float) factor;
  redraw (self);
}

void
ww_view_3d_fit (WwView3d *self)
{
  g_return_if_fail (WW_IS_VIEW_3D (self));

  self->orbit = FIRST_ORBIT;
  redraw (self);
}

static void
on_pinch (WwView3d *self, double scale)
{
  self->orbit = self->orbit_at_press;
  ww_view_3d_zoom_by (self, scale);
}

static gboolean
on_scroll (WwView3d *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  ww_view_3d_zoom_by (self, pow (WHEEL_STEP, wheel ? -dy : -dy / TOUCHPAD_STEP));
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (WwView3d *self, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right),
      dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);

  if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  move (self, (float) (KEY_STEP * dx), (float) (KEY_STEP * dy), (state & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

static void
write_picture (gpointer data, WwJob *job, GError **error)
{
  const Saving *saving = data;

  if (saving->texture == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("The graphics driver could not draw the picture"));
    return;
  }

  const char *path = ww_file_get_local_path (saving->file, error);

  if (path != NULL) {
    g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (saving->texture);

    ww_write_file (path, g_bytes_get_data (png, NULL), g_bytes_get_size (png), error);
  }
}

static void
picture_written (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Saving *saving = data;
  g_autoptr (WwView3d) self = saving->self;
  g_autofree char *name = g_file_get_basename (saving->file),
                  *shown = g_filename_display_name (name);

  if (error != NULL)
    g_signal_emit_by_name (self->session, "trouble", _ ("Could Not Export"), error->message);
  else
    ww_session_notify (self->session, _ ("Exported “%s”"), shown);
  g_clear_object (&saving->texture);
  g_object_unref (saving->file);
  g_application_release (g_application_get_default ());
}

/* What shows, with more pixels. NULL if the driver cannot draw so many. */
static GdkTexture *
capture (WwView3d *self)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self)),
        height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  double density = MIN (PICTURE_WIDTH, ww_view_3d_gl_get_largest_side (self->gl)) /
                   (double) ww_max (width, height);
  int columns = (int) rint (width * density), rows = (int) rint (height * density);
  g_autoptr (GdkTexture) land = ww_view_3d_gl_capture (self->gl, &self->orbit, columns, rows);

  if (land == NULL || self->signposts == NULL)
    return g_steal_pointer (&land);

  WwPerspective perspective = ww_orbit_get_perspective (&self->orbit, width, height);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns, rows);
  cairo_t *cr = cairo_create (surface);

  gdk_texture_download (land, cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_stride (surface));
  cairo_surface_mark_dirty (surface);
  cairo_scale (cr, density, density);
  ww_signposts_draw (self->signposts, &perspective, density, cr);
  cairo_destroy (cr);
  return ww_texture_take_surface (surface);
}

static void
save_to (gpointer view, GFile *file)
{
  static const WwTask work = { .work = write_picture, .done = picture_written };
  WwView3d *self = view;

  if (self->gl == NULL)
    return;
  gtk_gl_area_make_current (self->area);

  Saving saving = { .self = g_object_ref (self),
                    .texture = capture (self),
                    .file = g_object_ref (file) };

  g_application_hold (g_application_get_default ());
  ww_task_start (&work, g_memdup2 (&saving, sizeof saving), NULL);
}

static void
choose_file (WwView3d *self)
{
  g_autofree char *title = ww_viewer_dup_title (self->viewer),
                  *name = g_strconcat (title, "-3d.png", NULL);

  ww_choose_file (GTK_WIDGET (self), _ ("Save Picture"), name, ww_session_get_file (self->session),
                  _ ("PNG Picture"), "*.png", save_to);
}

void
ww_view_3d_set_viewer (WwView3d *self, WwViewer *viewer)
{
  g_return_if_fail (WW_IS_VIEW_3D (self));

  self->viewer = g_object_ref (viewer);
  self->session = g_object_ref (ww_viewer_get_session (viewer));
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update_mesh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (viewer, "audience-changed", G_CALLBACK (drop_mesh), self,
                           G_CONNECT_SWAPPED);
}

static void
ww_view_3d_map (GtkWidget *widget)
{
  WwView3d *self = WW_VIEW_3D (widget);

  GTK_WIDGET_CLASS (ww_view_3d_parent_class)->map (widget);
  /* What has been hidden since it last showed must not show again. */
  if (self->map != ww_viewer_get_map (self->viewer))
    drop_mesh (self);
  if (self->gl == NULL)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->failure));
  update_mesh (self);
}

static gboolean
ww_view_3d_grab_focus (GtkWidget *widget)
{
  WwView3d *self = WW_VIEW_3D (widget);

  return gtk_widget_grab_focus (self->gl != NULL ? GTK_WIDGET (self->area)
                                                 : adw_status_page_get_child (self->failure));
}

static void
ww_view_3d_finalize (GObject *object)
{
  g_clear_object (&WW_VIEW_3D (object)->viewer);
  g_clear_object (&WW_VIEW_3D (object)->session);
  G_OBJECT_CLASS (ww_view_3d_parent_class)->finalize (object);
}

static void
ww_view_3d_class_init (WwView3dClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_view_3d_finalize;
  GTK_WIDGET_CLASS (klass)->map = ww_view_3d_map;
  GTK_WIDGET_CLASS (klass)->grab_focus = ww_view_3d_grab_focus;
  WW_TEMPLATE (klass, "view-3d");
  WW_CHILD (klass, WwView3d, stack);
  WW_CHILD (klass, WwView3d, area);
  WW_CHILD (klass, WwView3d, names);
  WW_CHILD (klass, WwView3d, exaggeration);
  WW_CHILD (klass, WwView3d, save);
  WW_CHILD (klass, WwView3d, spinner);
  WW_CHILD (klass, WwView3d, failure);
  WW_CALLBACK (klass, on_realize);
  WW_CALLBACK (klass, on_unrealize);
  WW_CALLBACK (klass, on_render);
  WW_CALLBACK (klass, on_drag_begin);
  WW_CALLBACK (klass, on_drag_update);
  WW_CALLBACK (klass, on_pinch);
  WW_CALLBACK (klass, on_scroll);
  WW_CALLBACK (klass, on_key_pressed);
  WW_CALLBACK (klass, redraw);
  WW_CALLBACK (klass, choose_file);
}

static void
ww_view_3d_init (WwView3d *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->names, draw_names, self, NULL);
  ww_view_3d_fit (self);
}
