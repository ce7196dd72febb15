#include "ww-driver.h"

#include <gdk/x11/gdkx.h>

#include "app/util/ww-preferences.h"
#include "app/ww-application.h"
#include "render/paint/ww-rgb.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define FRAME 20 /* pixels that the window's own border may take */
#define MOST_TAB_STOPS 300
#define PATCH 12 /* pixels across, whose colours are averaged */
#define QUIET (120 * G_TIME_SPAN_MILLISECOND)

typedef gboolean (*MatchFunc) (GtkWidget *widget, const char *text);

static GApplication *application;
static WwWindow *window;

void
ww_driver_spin (gint64 since, const char *condition)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("It never came true that %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

/* The window manager holds back each click until it has raised the window. It works in order, so
 * when it has answered a later question, it has passed on all that came before. */
static void
wait_for_window_manager (void)
{
  static Display *display;
  static Window probe;

  if (display == NULL) {
    display = XOpenDisplay (NULL);
    probe = XCreateSimpleWindow (display, DefaultRootWindow (display), 0, 0, 1, 1, 0, 0, 0);
    XSelectInput (display, probe, PropertyChangeMask);
  }

  XEvent event = { .xclient = {
                       .type = ClientMessage,
                       .window = probe,
                       .message_type = XInternAtom (display, "_NET_REQUEST_FRAME_EXTENTS", False),
                       .format = 32,
                   } };

  XSync (display, True);
  XSendEvent (display, DefaultRootWindow (display), False, SubstructureRedirectMask, &event);
  WW_WAIT_FOR (XCheckWindowEvent (display, probe, PropertyChangeMask, &event));
}

/* Input that has reached the X server has been handled once this returns. */
static void
catch_up (void)
{
  wait_for_window_manager ();
  gdk_display_sync (gdk_display_get_default ());

  gint64 start = g_get_monotonic_time ();

  WW_WAIT_FOR (g_get_monotonic_time () - start > QUIET && !g_main_context_pending (NULL));
}

void
ww_driver_init (int *argc, char ***argv)
{
  ww_test_init (argc, argv);
  gtk_disable_setlocale ();
  application = G_APPLICATION (ww_application_new ());
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, NULL);
}

void
ww_driver_enable_animations (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
open_window (GFile *file)
{
  if (file != NULL)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);
  g_set_weak_pointer (
      &window, WW_WINDOW (gtk_application_get_windows (GTK_APPLICATION (application))->data));
}

WwWindow *
ww_driver_launch (const char *path)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("window", WW_PRESET_CONTINENTAL, 8000);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  ww_preferences_remember (WW_PART_SETTINGS, settings);
  ww_preferences_forget ("grid");
  ww_preferences_forget_document ();
  ww_preferences_forget ("window");
  ww_preferences_forget ("exports");
  open_window (file);
  if (file == NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.create", "s", "world");
  ww_driver_settle ();
  return window;
}

WwWindow *
ww_driver_start (GFile *file)
{
  open_window (file);
  ww_driver_settle ();
  return window;
}

WwWindow *
ww_driver_window (void)
{
  return window != NULL && gtk_widget_get_visible (GTK_WIDGET (window)) ? window : NULL;
}

void
ww_driver_close (void)
{
  gpointer session = NULL, canvas = NULL;

  ww_driver_settle ();
  g_set_weak_pointer (&session, (gpointer) ww_window_get_session (window));
  g_set_weak_pointer (&canvas, (gpointer) ww_window_get_canvas (window));
  for (const GList *windows;
       (windows = gtk_application_get_windows (GTK_APPLICATION (application))) != NULL;)
    gtk_window_destroy (windows->data);
  WW_WAIT_FOR (window == NULL);
  WW_WAIT_FOR (canvas == NULL);
  WW_WAIT_FOR (session == NULL);
}

const WwMap *
ww_driver_map (void)
{
  return ww_session_get_map (ww_window_get_session (window));
}

void
ww_driver_settle (void)
{
  catch_up ();
  WW_WAIT_FOR (ww_driver_window () == NULL || ww_window_is_settled (window));
}

gboolean
ww_driver_try_send (const char *words)
{
  g_autofree char *line = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = NULL;

  g_test_message ("%.120s", line);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));

  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL);

  g_assert_nonnull (process);
  WW_WAIT_FOR (g_subprocess_get_identifier (process) == NULL);
  return g_subprocess_wait_check (process, NULL, NULL);
}

void
ww_driver_send (const char *words)
{
  g_assert_true (ww_driver_try_send (words));
}

void
ww_driver_do (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  ww_driver_send (words);
  ww_driver_settle ();
}

void
ww_driver_keys (const char *keys)
{
  ww_driver_do ("key %s", keys);
}

char *
ww_driver_describe_move (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  return g_strdup_printf ("mousemove --window %lu %d %d",
                          gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                          (int) rint (x + left), (int) rint (y + top));
}

static char *
describe_move_on_map (WwPoint p)
{
  WwCanvas *canvas = ww_window_get_canvas (window);
  graphene_point_t at = ww_camera_to_widget (ww_canvas_get_camera (canvas), p);

  return ww_driver_describe_move (GTK_WIDGET (canvas), at.x, at.y);
}

void
ww_driver_point_at (WwPoint p)
{
  g_autofree char *move = describe_move_on_map (p);

  ww_driver_do ("%s", move);
}

void
ww_driver_point_at_widget (GtkWidget *widget)
{
  g_autofree char *move = ww_driver_describe_move (widget, gtk_widget_get_width (widget) / 2.,
                                                   gtk_widget_get_height (widget) / 2.);

  ww_driver_do ("%s", move);
}

void
ww_driver_click_map (WwPoint p)
{
  ww_driver_point_at (p);
  ww_driver_do ("click 1");
}

void
ww_driver_drag (WwPoint from, WwPoint to)
{
  ww_driver_point_at (from);
  ww_driver_do ("mousedown 1");
  ww_driver_point_at (ww_point_lerp (from, to, 0.5f));
  ww_driver_point_at (to);
  ww_driver_do ("mouseup 1");
}

void
ww_driver_lasso (WwRect rect)
{
  WwPoint corners[] = { { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 } };

  ww_driver_point_at ((WwPoint){ rect.x0, rect.y0 });
  ww_driver_do ("mousedown 1");
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    ww_driver_point_at (corners[i]);
  ww_driver_do ("mouseup 1");
}

static GtkWidget *
search (GtkWidget *widget, MatchFunc matches, const char *text)
{
  if (!gtk_widget_get_mapped (widget) || matches (widget, text))
    return gtk_widget_get_mapped (widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = search (child, matches, text);

    if (found != NULL)
      return found;
  }
  return NULL;
}

/* The newest window comes first, as a dialog lies on top. */
static GtkWidget *
search_windows (MatchFunc matches, const char *text)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); found == NULL && i > 0; i--) {
    g_autoptr (GtkWidget) toplevel = g_list_model_get_item (windows, i - 1);

    found = search (toplevel, matches, text);
  }
  return found;
}

gboolean
ww_driver_is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_RANGE (widget) || GTK_IS_MENU_BUTTON (widget) ||
         GTK_IS_COLOR_BUTTON (widget) || GTK_IS_EDITABLE (widget) || ADW_IS_COMBO_ROW (widget) ||
         GTK_IS_TEXT_VIEW (widget);
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  gboolean named =
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  g_autofree char *other = named ? gtk_test_accessible_check_property (
                                       GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name)
                                 : NULL;

  if (GTK_IS_LABEL (widget))
    return g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name) &&
           (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL ||
            gtk_widget_get_ancestor (widget, GTK_TYPE_COLUMN_VIEW) != NULL ||
            gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW) != NULL ||
            gtk_widget_get_ancestor (widget, GTK_TYPE_CHECK_BUTTON) != NULL);
  return named && other == NULL && ww_driver_is_control (widget);
}

static gboolean
holds_text (GtkWidget *widget, const char *part)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), part) != NULL;
}

GtkWidget *
ww_driver_find (const char *name)
{
  return search_windows (has_name, name);
}

static gboolean
has_type (GtkWidget *widget, const char *type_name)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (type_name));
}

GtkWidget *
ww_driver_find_type (const char *type_name)
{
  return search_windows (has_type, type_name);
}

gboolean
ww_driver_sees (const char *part)
{
  return search_windows (holds_text, part) != NULL;
}

static void
add_line (GString *texts, const char *text)
{
  if (text != NULL)
    g_string_append_printf (texts, "%s\n", text);
}

static void
collect_texts (GtkWidget *widget, GString *texts)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  add_line (texts, gtk_widget_get_tooltip_text (widget));
  if (GTK_IS_WINDOW (widget))
    add_line (texts, gtk_window_get_title (GTK_WINDOW (widget)));
  if (GTK_IS_LABEL (widget))
    add_line (texts, gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_EDITABLE (widget))
    add_line (texts, gtk_editable_get_text (GTK_EDITABLE (widget)));
  if (GTK_IS_TEXT_VIEW (widget)) {
    g_autofree char *text = NULL;

    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &text, NULL);
    add_line (texts, text);
  }
  if (GTK_IS_DROP_DOWN (widget)) {
    GListModel *items = gtk_drop_down_get_model (GTK_DROP_DOWN (widget));

    for (guint i = 0; GTK_IS_STRING_LIST (items) && i < g_list_model_get_n_items (items); i++)
      add_line (texts, gtk_string_list_get_string (GTK_STRING_LIST (items), i));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_texts (child, texts);
}

char *
ww_driver_dup_texts (GtkWindow *root)
{
  GString *texts = g_string_new (NULL);

  collect_texts (GTK_WIDGET (root), texts);
  return g_string_free (texts, FALSE);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *native = widget != NULL ? GTK_WIDGET (gtk_widget_get_native (widget)) : NULL;
  graphene_rect_t bounds;

  return native != NULL && gtk_widget_compute_bounds (widget, native, &bounds) &&
         gtk_widget_contains (native, bounds.origin.x + bounds.size.width / 2,
                              bounds.origin.y + bounds.size.height / 2);
}

/* Taking the focus scrolls it into view. */
static GtkWidget *
reach (const char *name)
{
  g_test_message ("reach %s", name);
  WW_WAIT_FOR (ww_driver_find (name) != NULL && gtk_widget_get_width (ww_driver_find (name)) > 0 &&
               gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (ww_driver_find (name)))));
  GtkWidget *widget = ww_driver_find (name),
            *button = gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);

  gtk_widget_grab_focus (button != NULL ? button : widget);
  catch_up ();
  /* On a busy machine, the frame that scrolls it may come late. */
  WW_WAIT_FOR (is_in_view (ww_driver_find (name)));
  return ww_driver_find (name);
}

void
ww_driver_click (const char *name)
{
  GtkWidget *widget = reach (name);
  g_autofree char *move = ww_driver_describe_move (widget, gtk_widget_get_width (widget) / 2.,
                                                   gtk_widget_get_height (widget) / 2.);

  ww_driver_do ("%s click 1", move);
}

static gboolean
is_label (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

/* A menu lies on top of all else. */
static GtkWidget *
find_label (const char *text)
{
  GtkWidget *menu = ww_driver_find_type ("GtkPopoverMenu");

  return menu != NULL ? search (menu, is_label, text) : search_windows (is_label, text);
}

void
ww_driver_click_text (const char *text)
{
  g_test_message ("click the text %s", text);
  WW_WAIT_FOR (find_label (text) != NULL && gtk_widget_get_width (find_label (text)) > 0);
  ww_driver_point_at_widget (find_label (text));
  ww_driver_do ("click 1");
}

gboolean
ww_driver_has_focus (const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window)), *widget = ww_driver_find (name);

  return focus != NULL && widget != NULL &&
         (focus == widget || gtk_widget_is_ancestor (focus, widget) ||
          gtk_widget_is_ancestor (widget, focus));
}

void
ww_driver_resize (int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  WW_WAIT_FOR (gtk_widget_get_width (GTK_WIDGET (window)) <= width &&
               gtk_widget_get_width (GTK_WIDGET (window)) > width - FRAME);
  ww_driver_settle ();
}

void
ww_driver_enter (const char *name, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  gboolean is_prose = GTK_IS_TEXT_VIEW (reach (name));

  ww_driver_keys ("ctrl+a");
  ww_driver_do ("type -- %s", quoted);
  ww_driver_keys (is_prose ? "Tab" : "Return");
}

void
ww_driver_choose (const char *name, const char *item)
{
  GtkWidget *widget = reach (name);
  g_autoptr (GtkStringList) items = NULL;

  g_object_get (widget, "model", &items, NULL);
  for (guint i = 0; gtk_string_list_get_string (items, i) != NULL; i++) {
    if (g_str_equal (gtk_string_list_get_string (items, i), item)) {
      g_object_set (widget, "selected", i, NULL);
      ww_driver_settle ();
      return;
    }
  }
  g_error ("%s does not offer %s", name, item);
}

static gboolean
is_file_chooser (GtkWidget *widget, const char *unused)
{
  return GTK_IS_WINDOW (widget) && GTK_IS_FILE_CHOOSER (widget);
}

void
ww_driver_choose_file (const char *name)
{
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  GtkWidget *chooser = NULL;

  WW_WAIT_FOR ((chooser = search_windows (is_file_chooser, NULL)) != NULL &&
               gtk_window_is_active (GTK_WINDOW (chooser)));
  catch_up ();
  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) != GTK_FILE_CHOOSER_ACTION_SAVE)
    ww_driver_keys ("ctrl+l");
  /* Typing would race with the chooser's completion. */
  WW_WAIT_FOR (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser))));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser))), path);
  catch_up ();
  /* The chooser ignores Return until it has caught up with the typing. Another may follow it. */
  g_object_ref (chooser);
  for (int attempt = 0; attempt < 20 && gtk_widget_get_mapped (chooser); attempt++) {
    gint64 start = g_get_monotonic_time ();

    ww_driver_keys ("Return");
    WW_WAIT_FOR (!gtk_widget_get_mapped (chooser) ||
                 g_get_monotonic_time () - start > 3 * G_TIME_SPAN_SECOND);
  }
  g_assert_false (gtk_widget_get_mapped (chooser));
  g_object_unref (chooser);
  ww_driver_settle ();
}

guint32
ww_driver_color_at (WwPoint p)
{
  GtkWidget *canvas = GTK_WIDGET (ww_window_get_canvas (window));
  graphene_point_t at = ww_camera_to_widget (ww_canvas_get_camera (WW_CANVAS (canvas)), p);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PATCH, PATCH);
  cairo_t *cr = cairo_create (surface);

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, PATCH / 2. - floorf (at.x), PATCH / 2. - floorf (at.y));
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  WwQuad sum = { 0 };

  for (int i = 0; i < PATCH * PATCH; i++)
    sum += ww_quad_from_color (((const guint32 *) cairo_image_surface_get_data (surface))[i]);
  return ww_quad_to_color (sum / (PATCH * PATCH));
}

static gboolean
has_any_label (GtkWidget *widget, const char *unused)
{
  return GTK_IS_LABEL (widget);
}

/* The parts of a control are GTK's own business. */
static gboolean
is_our_control (GtkWidget *widget)
{
  for (GtkWidget *parent = gtk_widget_get_parent (widget); parent != NULL;
       parent = gtk_widget_get_parent (parent))
    if (ww_driver_is_control (parent) || GTK_IS_WINDOW_CONTROLS (parent) ||
        GTK_IS_SCROLLBAR (parent) || g_str_equal (gtk_widget_get_css_name (parent), "toast"))
      return FALSE;
  return ww_driver_is_control (widget);
}

static gboolean
is_nameless_control (GtkWidget *widget, const char *unused)
{
  return is_our_control (widget) &&
         !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                            GTK_ACCESSIBLE_PROPERTY_LABEL) &&
         !((GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)) &&
           search (widget, has_any_label, NULL) != NULL);
}

void
ww_assert_controls_are_named (void)
{
  GtkWidget *nameless = search_windows (is_nameless_control, NULL);

  if (nameless != NULL)
    g_error ("A %s in a %s has no name", G_OBJECT_TYPE_NAME (nameless),
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (nameless)));
}

/* Tab stops at one of a group, or at a row, and the arrows or Space do the rest. */
static gboolean
is_skipped_control (GtkWidget *widget, const char *mark)
{
  GtkWidget *group = GTK_IS_CHECK_BUTTON (widget) ? gtk_widget_get_parent (widget) : widget,
            *switcher = gtk_widget_get_ancestor (widget, ADW_TYPE_VIEW_SWITCHER);

  return is_our_control (widget) && gtk_widget_is_sensitive (widget) &&
         g_object_get_data (G_OBJECT (switcher != NULL ? switcher : group), mark) == NULL;
}

void
ww_assert_controls_are_reachable (void)
{
  g_autofree char *mark = g_uuid_string_random ();
  GtkWidget *top = GTK_WIDGET (gtk_widget_get_root (search_windows (has_any_label, NULL)));

  for (int presses = 0; presses < MOST_TAB_STOPS; presses++) {
    g_signal_emit_by_name (top, "move-focus", GTK_DIR_TAB_FORWARD);
    for (GtkWidget *widget = gtk_window_get_focus (GTK_WINDOW (top)); widget != NULL;
         widget = gtk_widget_get_parent (widget))
      g_object_set_data (G_OBJECT (widget), mark, widget);
  }

  GtkWidget *skipped = search (top, is_skipped_control, mark);

  if (skipped != NULL)
    g_error ("Tab skips a %s in a %s", G_OBJECT_TYPE_NAME (skipped),
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (skipped)));
}

WwViewer *
ww_driver_viewer (void)
{
  return ww_window_get_viewer (ww_driver_window ());
}
