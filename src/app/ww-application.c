#include "config.h"

#include "app/ww-application.h"

#include <glib/gi18n.h>

#include "app/util/ww-preferences.h"
#include "app/util/ww-shortcuts.h"
#include "app/util/ww-workarounds.h"
#include "app/window/ww-window.h"
#include "base/ww-init.h"
#include "ww-app-resources.h"

struct _WwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (WwApplication, ww_application, ADW_TYPE_APPLICATION)

WwApplication *
ww_application_new (void)
{
  return g_object_new (WW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

static void
ww_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  gboolean is_start = window == NULL;

  if (is_start) {
    window = GTK_WINDOW (ww_window_new (GTK_APPLICATION (application)));
    ww_window_start (WW_WINDOW (window));
  }
  gtk_window_present (window);
  if (is_start)
    ww_window_offer_drafts (WW_WINDOW (window));
}

static void
ww_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  gboolean is_start = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;

  for (int i = 0; i < count; i++) {
    WwWindow *window = ww_window_find_for_file (GTK_APPLICATION (application), files[i]);
    gboolean is_new = window == NULL;

    if (is_new)
      window = ww_window_new (GTK_APPLICATION (application));
    gtk_window_present (GTK_WINDOW (window));
    if (is_new)
      ww_window_open (window, files[i]);
    if (is_start && i == count - 1)
      ww_window_offer_drafts (window);
  }
}

/* Each window asks about its own unsaved work. The one in front closes last, so that it is the one
 * that the next start reopens. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows =
      g_list_reverse (g_list_copy (gtk_application_get_windows (application)));

  for (const GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

/* The manual is beside the program in its build folder, and under the same prefix once installed.
 */
static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autofree char *home = ww_find_program_folder ();
  g_autoptr (GFile) built = g_file_new_build_filename (home, "data", "manual.html", NULL),
                    installed = g_file_new_build_filename (home, "..", "share", "worldwright",
                                                           "manual.html", NULL);
  g_autofree char *uri = g_file_get_uri (g_file_query_exists (built, NULL) ? built : installed);

  gtk_show_uri (gtk_application_get_active_window (application), uri, GDK_CURRENT_TIME);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      gtk_application_get_active_window (application), "application-name", _ ("Worldwright"),
      "application-icon", APP_ID, "version", VERSION, "comments",
      _ ("Generate a world, paint it, and watch rivers and forests follow the brush."),
      /* Translators: who made this translation. */
      "translator-credits", _ ("translator-credits"), "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static AdwColorScheme
parse_color_scheme (const char *scheme)
{
  if (g_str_equal (scheme, "dark"))
    return ADW_COLOR_SCHEME_FORCE_DARK;
  if (g_str_equal (scheme, "light"))
    return ADW_COLOR_SCHEME_FORCE_LIGHT;
  return ADW_COLOR_SCHEME_DEFAULT;
}

static void
follow_scheme (GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  const char *scheme = g_variant_get_string (state, NULL);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      parse_color_scheme (scheme));
}

static void
ww_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "quit", .activate = quit },
    { .name = "help", .activate = show_help },
    { .name = "about", .activate = about },
  };

  G_APPLICATION_CLASS (ww_application_parent_class)->startup (application);
  ww_workarounds_install ();

  g_autoptr (GAction) scheme = ww_preferences_create_scheme_action ();

  g_action_map_add_action (G_ACTION_MAP (application), scheme);
  g_signal_connect (scheme, "notify::state", G_CALLBACK (follow_scheme), NULL);
  follow_scheme (scheme);
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  ww_shortcuts_add_to_application (GTK_APPLICATION (application));
}

static void
ww_application_class_init (WwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ww_application_startup;
  application_class->activate = ww_application_activate;
  application_class->open = ww_application_open;
  ww_app_register_resource ();
}

static void
ww_application_init (WwApplication *self)
{
  g_set_application_name (_ ("Worldwright"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}
