#include "app/util/ww-rail.h"

#include <glib/gi18n.h>

#include "app/util/ww-shortcuts.h"
#include "app/util/ww-widgets.h"

static GtkWidget *
create_button (GtkStackPage *page)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_box_append (box, gtk_image_new_from_icon_name (gtk_stack_page_get_icon_name (page)));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", gtk_stack_page_get_title (page), NULL));
  ww_widget_set_name (button, gtk_stack_page_get_title (page));
  g_object_bind_property (page, "visible", button, "visible", G_BINDING_SYNC_CREATE);
  return button;
}

void
ww_rail_fill (GtkBox *rail, GtkStack *stack, const char *action, const char *keyed_action)
{
  g_return_if_fail (GTK_IS_BOX (rail) && GTK_IS_STACK (stack));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkStackPage *page = gtk_stack_get_page (stack, child);
    GtkWidget *button = create_button (page);
    g_autofree char *detailed =
        g_strconcat (keyed_action, "::", gtk_stack_page_get_name (page), NULL);
    g_autofree char *key = ww_shortcuts_dup_label (detailed);
    /* Translators: the name of a tool or a page, and its key. */
    g_autofree char *tooltip = key != NULL ? g_strdup_printf (C_ ("shortcut", "%s (%s)"),
                                                              gtk_stack_page_get_title (page), key)
                                           : NULL;

    gtk_widget_set_tooltip_text (button, tooltip);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", gtk_stack_page_get_name (page));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    gtk_box_append (rail, button);
  }
}
