#include "config.h"

#include "app/util/ww-shortcuts.h"

void
ww_shortcuts_add_to_application (GtkApplication *application)
{
  static const char *const accels[][2] = {
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.new", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.worlds", "<Control><Shift>o" },
    { "win.shortcuts", "<Control>question" },
    { "win.import", "<Control>i" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.export", "<Control>e" },
    { "win.print", "<Control>p" },
    { "win.search", "<Control>f" },
    { "win.sidebar", "F9" },
    { "win.page::layers", "<Alt>1" },
    { "win.page::grid", "<Alt>2" },
    { "win.page::places", "<Alt>3" },
    { "win.page::maps", "<Alt>4" },
    { "win.page::world", "<Alt>5" },
    { "win.page::problems", "<Alt>6" },
    { "win.page::palette", "<Alt>7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (accels); i++)
    gtk_application_set_accels_for_action (application, accels[i][0],
                                           (const char *const[]){ accels[i][1], NULL });
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/ui/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
ww_shortcuts_add_to_window (GtkApplicationWindow *window)
{
  static const struct {
    const char *keys, *action;
  } shortcuts[] = {
    { "<Control>z", "win.undo" },
    { "<Control><Shift>z|<Control>y", "win.redo" },
    { "Delete", "win.delete" },
    { "F2", "win.rename" },
    { "<Control>d", "win.duplicate" },
    { "<Control>c", "win.copy" },
    { "<Control>v", "win.paste" },
    { "w", "win.tool::walk" },
    { "g", "win.layer-grid" },
    { "plus|equal|KP_Add|<Control>plus|<Control>equal", "win.zoom-in" },
    { "minus|KP_Subtract|<Control>minus", "win.zoom-out" },
    { "0|<Control>0", "win.zoom-fit" },
    { "bracketleft", "win.resize-brush(false)" },
    { "bracketright", "win.resize-brush(true)" },
    { "1", "win.view::flat" },
    { "2", "win.view::isometric" },
    { "3", "win.view::3d" },
    { "4", "win.players" },
    { "Escape", "win.deselect" },
    { "q", "win.tool::region" },
    { "f", "win.tool::fog" },
    { "h", "win.tool::grid" },
    { "v", "win.tool::select" },
    { "b", "win.tool::brush" },
    { "n", "win.tool::owners" },
    { "p", "win.tool::place" },
    { "d", "win.tool::road" },
    { "r", "win.tool::route" },
    { "m", "win.tool::ruler" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) target = NULL;
    g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, "|", -1);

    g_action_parse_detailed_name (shortcuts[i].action, &name, &target, NULL);
    for (int k = 0; keys[k] != NULL; k++) {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[k]),
                                                gtk_named_action_new (name));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  }
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_action_map_add_action_entries (
      G_ACTION_MAP (window), &(GActionEntry){ .name = "shortcuts", .activate = show_shortcuts }, 1,
      window);
}
