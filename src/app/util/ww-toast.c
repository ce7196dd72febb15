#include "app/util/ww-toast.h"

#define TOAST_SECONDS 4
#define CURRENT_TOAST "ww-current-toast"

/* An overlay with no child is only as large as its current toast, so there is no room to slide. */
static void
on_dismissed (GtkWidget *overlay)
{
  g_object_set_data (G_OBJECT (overlay), CURRENT_TOAST, NULL);
  gtk_widget_set_visible (overlay, FALSE);
}

/* libadwaita 1.2 uses freed memory if a toast is dismissed, by us or by the user, while it is still
 * sliding in. A hidden widget does not animate, so toasts are exchanged with the overlay hidden. */
void
ww_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_return_if_fail (ADW_IS_TOAST_OVERLAY (overlay));
  g_return_if_fail (adw_toast_overlay_get_child (overlay) == NULL);
  g_return_if_fail (ADW_IS_TOAST (toast));

  AdwToast *current = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);

  gtk_widget_set_visible (GTK_WIDGET (overlay), FALSE);
  if (current != NULL)
    adw_toast_dismiss (current);
  g_object_set_data (G_OBJECT (overlay), CURRENT_TOAST, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (overlay, toast);
  gtk_widget_set_visible (GTK_WIDGET (overlay), TRUE);
}

void
ww_toast_show_text (AdwToastOverlay *overlay, const char *text)
{
  g_return_if_fail (text != NULL);

  g_autofree char *markup = g_markup_escape_text (text, -1);

  ww_toast_show (overlay, adw_toast_new (markup));
}
