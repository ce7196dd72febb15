/* Seeded random input to the real window, with animations on and without waiting for it to catch
 * up. A crash, a critical, a warning, a hang or an invalid map fails the test.
 * WW_RANDOM_SEED chooses the input, and WW_RANDOM_STEPS how much of it each kind of map gets. */
#include "base/ww-random.h"
#include "ww-driver.h"

#define DEFAULT_STEPS 50

/* None has Alt, which the window manager takes. */
static const char *const keys[] = {
  "v",
  "b",
  "n",
  "p",
  "d",
  "r",
  "m",
  "q",
  "f",
  "h",
  "w",
  "g",
  "0",
  "1",
  "2",
  "3",
  "4",
  "plus",
  "minus",
  "Left",
  "Right",
  "Up",
  "Down",
  "space",
  "Escape",
  "Delete",
  "Return",
  "Tab",
  "F2",
  "F9",
  "BackSpace",
  "ctrl+z",
  "ctrl+y",
  "ctrl+s",
  "ctrl+d",
  "ctrl+c",
  "ctrl+v",
  "ctrl+f",
  "ctrl+a",
  "ctrl+e",
  "ctrl+n",
  "1",
  "1",
  "ctrl+z",
  "ctrl+s",
  "bracketleft",
  "bracketright",
  "shift+Tab",
  "shift+Right",
  "ctrl+x",
  "Menu",
  "i",
};

typedef struct {
  WwRandom random;
  const char *held_key; /* or NULL */
  gboolean button_held;
} Player;

static const char *
pick_key (Player *player)
{
  return keys[ww_random_index (&player->random, G_N_ELEMENTS (keys))];
}

static char *
move_on_map (Player *player)
{
  GtkWidget *views =
      gtk_widget_get_parent (GTK_WIDGET (ww_window_get_canvas (ww_driver_window ())));
  float x = ww_random_range (&player->random, 0, (float) gtk_widget_get_width (views));
  float y = ww_random_range (&player->random, 0, (float) gtk_widget_get_height (views));

  return ww_driver_describe_move (views, x, y);
}

static char *
press_key (Player *player)
{
  return g_strconcat ("key ", pick_key (player), NULL);
}

static char *
repeat_key (Player *player)
{
  return g_strconcat ("key --repeat 8 --delay 15 ", pick_key (player), NULL);
}

/* The key stays down, and repeats, during the steps that follow. */
static char *
hold_key (Player *player)
{
  if (player->held_key != NULL)
    return g_strconcat ("keyup ", g_steal_pointer (&player->held_key), NULL);
  player->held_key = pick_key (player);
  return g_strconcat ("keydown ", player->held_key, NULL);
}

static char *
click_map (Player *player)
{
  static const int buttons[] = { 1, 1, 1, 1, 3, 4, 5 };
  g_autofree char *move = move_on_map (player);
  int button = buttons[ww_random_index (&player->random, G_N_ELEMENTS (buttons))];

  return g_strdup_printf ("%s click --repeat %d --delay 20 %d", move,
                          1 + ww_random_index (&player->random, 3), button);
}

/* The button may stay down, so that keys arrive in the middle of a drag. */
static char *
drag_map (Player *player)
{
  g_autofree char *from = move_on_map (player);
  g_autofree char *to = move_on_map (player);

  player->button_held = ww_random_chance (&player->random, 0.3f);
  return g_strdup_printf ("%s mousedown 1 %s sleep 0.02 mousemove_relative 5 5%s", from, to,
                          player->button_held ? "" : " mouseup 1");
}

static gboolean
is_under_pointer_at_centre (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  double x, y;

  gtk_widget_translate_coordinates (widget, native, gtk_widget_get_width (widget) / 2.,
                                    gtk_widget_get_height (widget) / 2., &x, &y);

  GtkWidget *picked = gtk_widget_pick (native, x, y, GTK_PICK_DEFAULT);

  return picked != NULL && (picked == widget || gtk_widget_is_ancestor (picked, widget));
}

static void
collect_targets (GtkWidget *widget, GPtrArray *targets)
{
  static const char *const rows[] = { "row", "modelbutton", NULL };

  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if ((ww_driver_is_control (widget) || g_strv_contains (rows, gtk_widget_get_css_name (widget))) &&
      is_under_pointer_at_centre (widget))
    g_ptr_array_add (targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_targets (child, targets);
}

static char *
click_control (Player *player)
{
  GtkWidget *popover = ww_driver_find_type ("GtkPopover");
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  guint32 choice = ww_random_next (&player->random);

  collect_targets (popover != NULL ? popover : ww_driver_find_type ("GtkWindow"), targets);
  if (targets->len == 0)
    return g_strdup ("key Escape");

  GtkWidget *target = targets->pdata[choice % targets->len];
  g_autofree char *move = ww_driver_describe_move (target, gtk_widget_get_width (target) / 2.,
                                                   gtk_widget_get_height (target) / 2.);

  return g_strconcat (move, " click 1", NULL);
}

static void
release_button (Player *player)
{
  if (player->button_held)
    ww_driver_send ("mouseup 1");
  player->button_held = FALSE;
}

/* GTK's own dialogs are closed at once, and ours after a while. One that asks whether to discard
 * its changes would ask for ever. */
static void
close_other_windows (gboolean all)
{
  for (GtkWidget *top; (top = ww_driver_find_type (all ? "GtkWindow" : "GtkDialog")) != NULL &&
                       top != GTK_WIDGET (ww_driver_window ());) {
    if (GTK_IS_DIALOG (top))
      gtk_dialog_response (GTK_DIALOG (top), GTK_RESPONSE_CANCEL);
    else if (ADW_IS_MESSAGE_DIALOG (top) &&
             adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (top), "discard") &&
             !WW_IS_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (top))))
      gtk_window_destroy (gtk_window_get_transient_for (GTK_WINDOW (top)));
    else if (WW_IS_WINDOW (top))
      gtk_window_destroy (GTK_WINDOW (top));
    else
      gtk_window_close (GTK_WINDOW (top));
    while (g_main_context_iteration (NULL, FALSE) && ww_driver_find_type ("GtkWindow") == top)
      continue;
  }
}

static void
take_step (Player *player)
{
  static char *(*const moves[]) (Player *) = {
    press_key, press_key, press_key, repeat_key,    hold_key,      click_map,
    click_map, drag_map,  drag_map,  click_control, click_control, click_control,
  };

  if (ww_random_chance (&player->random, 0.4f))
    release_button (player);

  g_autofree char *words = moves[ww_random_index (&player->random, G_N_ELEMENTS (moves))](player);

  /* This fails if the window that it aims at has closed meanwhile. */
  ww_driver_try_send (words);
  close_other_windows (ww_random_chance (&player->random, 0.2f));
  ww_assert_valid (ww_driver_map ());
}

/* Random input must not pick files or printers. */
static gboolean
disable_dialog (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  if (GTK_IS_DIALOG (g_value_get_object (values)))
    gtk_widget_set_sensitive (g_value_get_object (values), FALSE);
  return TRUE;
}

static void
test_random_input (gconstpointer source)
{
  const char *seed = g_getenv ("WW_RANDOM_SEED"), *steps = g_getenv ("WW_RANDOM_STEPS");
  g_autofree char *chart = ww_test_lantern_coast (NULL, NULL),
                  *convert = g_strdup_printf ("export %s -o played.wwmap", (const char *) source);
  Player player = { .random = ww_random_new (seed != NULL ? seed : "random", source) };
  guint64 n_steps = DEFAULT_STEPS;

  g_assert_true (steps == NULL ||
                 g_ascii_string_to_unsigned (steps, 10, 1, G_MAXINT, &n_steps, NULL));
  g_free (ww_test_cli ("generate -o land.wwmap --seed land --cells 2000", 0));
  ww_test_write ("chart.json", chart);
  ww_test_write_two_chunks (NULL, NULL);
  g_free (ww_test_cli (convert, 0));

  WwWindow *window = ww_driver_launch ("played.wwmap");
  gulong hook = g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0,
                                            disable_dialog, NULL, NULL);

  g_signal_connect (window, "close-request", G_CALLBACK (gtk_widget_get_visible), NULL);
  for (guint64 i = 0; i < n_steps; i++)
    take_step (&player);
  release_button (&player);
  if (player.held_key != NULL)
    ww_driver_do ("keyup %s", player.held_key);
  ww_driver_settle ();
  close_other_windows (TRUE);
  ww_assert_valid (ww_driver_map ());
  g_signal_remove_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), hook);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  ww_driver_enable_animations ();
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  /* These would start a browser. */
  g_action_map_remove_action (G_ACTION_MAP (g_application_get_default ()), "help");
  g_action_map_remove_action (G_ACTION_MAP (g_application_get_default ()), "about");
  g_test_add_data_func ("/random-input/terrain", "land.wwmap", test_random_input);
  g_test_add_data_func ("/random-input/chart", "chart.json", test_random_input);
  g_test_add_data_func ("/random-input/tiles", "two-chunks.json", test_random_input);
  return ww_test_run ();
}
