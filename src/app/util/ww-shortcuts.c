#include "config.h"

#include "app/util/ww-shortcuts.h"

typedef struct {
  const char *keys; /* with | between them */
  const char *action;
} Shortcut;

static const Shortcut application_shortcuts[] = {
  { "<Control>q", "app.quit" },
  { "<Control>w", "window.close" },
  { "<Control>n", "win.new" },
  { "<Control>o", "win.open" },
  { "<Control><Shift>o", "win.worlds" },
  { "<Control>question", "win.shortcuts" },
  { "<Control>i", "win.import" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>b", "win.write-back" },
  { "<Control>e", "win.export" },
  { "<Control>p", "win.print" },
  { "<Control>f", "win.search" },
  { "F9", "win.sidebar" },
  { "<Alt>1", "win.page::layers" },
  { "<Alt>2", "win.page::grid" },
  { "<Alt>3", "win.page::places" },
  { "<Alt>4", "win.page::maps" },
  { "<Alt>5", "win.page::world" },
  { "<Alt>6", "win.page::problems" },
  { "<Alt>7", "win.page::palette" },
  { "<Control><Shift>e", "win.export-again" },
  { "<Alt>Return", "win.page::details" },
  { "<Alt>Left", "win.back" },
  { "F11", "win.fullscreen" },
  { "F1", "app.help" },
};

static const Shortcut window_shortcuts[] = {
  { "<Control>z", "win.undo" },
  { "<Control><Shift>z|<Control>y", "win.redo" },
  { "Delete", "win.delete" },
  { "Delete", "win.delete-land" },
  { "l", "win.tool::move" },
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
  { "5", "win.view::page" },
  { "6", "win.players-window" },
  { "z", "win.players-freeze" },
  { "x", "win.players-point" },
  { "q", "win.tool::region" },
  { "f", "win.tool::fog" },
  { "h", "win.tool::grid" },
  { "v", "win.tool::select" },
  { "b", "win.tool::brush" },
  { "n", "win.tool::owners" },
  { "p", "win.tool::place" },
  { "d", "win.tool::road" },
  { "<Shift>t", "win.tool::text" },
  { "s", "win.tool::stamp" },
  { "a", "win.tool::shape" },
  { "r", "win.tool::route" },
  { "t", "win.tool::party" },
  { "m", "win.tool::ruler" },
  { "e", "win.tool::detail" },
  { "Escape", "win.deselect" },
  { "Escape", "win.leave-start" },
  { "<Control>x", "win.cut" },
  { "<Control>a", "win.select-all" },
  { "i", "win.figures" },
};

/* On some kinds of map, the first action stands for the second. */
static const char *const stand_ins[][2] = {
  { "win.tool::brush", "win.tool::tiles" },     { "win.tool::brush", "win.tool::plan" },
  { "win.page::world", "win.page::game" },      { "win.page::world", "win.page::plan" },
  { "win.page::palette", "win.page::brushes" },
};

void
ww_shortcuts_add_to_application (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (application_shortcuts); i++)
    gtk_application_set_accels_for_action (
        application, application_shortcuts[i].action,
        (const char *const[]){ application_shortcuts[i].keys, NULL });
}

static const char *
find_keys (const Shortcut *shortcuts, gsize count, const char *action)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (shortcuts[i].action, action))
      return shortcuts[i].keys;
  return NULL;
}

char *
ww_shortcuts_dup_label (const char *action)
{
  g_return_val_if_fail (action != NULL, NULL);

  GdkModifierType modifiers;
  guint key;

  for (gsize i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    if (g_str_equal (stand_ins[i][1], action))
      action = stand_ins[i][0];

  const char *keys =
      find_keys (application_shortcuts, G_N_ELEMENTS (application_shortcuts), action);

  if (keys == NULL)
    keys = find_keys (window_shortcuts, G_N_ELEMENTS (window_shortcuts), action);
  if (keys == NULL || !gtk_accelerator_parse (keys, &key, &modifiers))
    return NULL;
  return gtk_accelerator_get_label (key, modifiers);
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
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (window_shortcuts); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) target = NULL;
    g_auto (GStrv) keys = g_strsplit (window_shortcuts[i].keys, "|", -1);

    g_action_parse_detailed_name (window_shortcuts[i].action, &name, &target, NULL);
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
