/* Write Back, and the question that it asks about a clash. */
#include <glib/gi18n.h>

#include "app/window/ww-window-private.h"

#include "app/util/ww-widgets.h"

#define MOST_LISTED 8

static void
write_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);
  ww_session_write_back (WW_WINDOW (self)->session, WW_CLASH_ASK);
}

static void
on_clash_answer (WwWindow *self, const char *response)
{
  if (!g_str_equal (response, "cancel"))
    ww_session_write_back (self->session, g_str_equal (response, "mine") ? WW_CLASH_KEEP_OURS
                                                                         : WW_CLASH_KEEP_THEIRS);
}

static void
on_clash (WwWindow *self, const char *places)
{
  g_auto (GStrv) each = g_strsplit (places, "\n", -1);
  g_autoptr (GFile) source = ww_session_dup_source (self->session);
  g_autofree char *name = ww_file_dup_title (source);
  g_autoptr (GString) body = g_string_new (NULL);
  int count = (int) g_strv_length (each);

  g_string_printf (body, _ ("Another program has changed the same things in “%s” as you have:"),
                   name);
  g_string_append_c (body, '\n');
  for (int i = 0; i < MIN (count, MOST_LISTED); i++)
    g_string_append_printf (body, "\n%s", each[i]);
  if (count > MOST_LISTED)
    g_string_append_printf (g_string_append_c (body, '\n'),
                            ngettext ("and %d more", "and %d more", count - MOST_LISTED),
                            count - MOST_LISTED);
  g_string_append_printf (body, "\n\n%s",
                          _ ("All other changes of both are kept, whichever you choose."));

  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "theirs", _ ("Keep _Theirs"), ADW_RESPONSE_DEFAULT },
    { "mine", _ ("Keep _Mine"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  AdwMessageDialog *dialog =
      ww_question_new (self, _ ("Whose Changes Should Stay?"), body->str, "cancel", answers);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_clash_answer), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ww_window_init_write_back (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = { { .name = "write-back", .activate = write_back } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->session, "clash", G_CALLBACK (on_clash), self, G_CONNECT_SWAPPED);
}
