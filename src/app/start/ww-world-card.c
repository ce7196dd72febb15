#include "config.h"

#include "app/start/ww-world-card.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"

struct _WwWorldCard {
  GtkBox parent_instance;

  GtkWidget *opener, *shower, *trasher;
  GtkPicture *picture;
  GtkLabel *name, *date;

  GFile *file;
};

G_DEFINE_FINAL_TYPE (WwWorldCard, ww_world_card, GTK_TYPE_BOX)

static void
name_after_file (GtkWidget *button, const char *format, GtkRecentInfo *info)
{
  g_autofree char *name = g_strdup_printf (format, gtk_recent_info_get_display_name (info));

  ww_widget_set_name (button, name);
}

GtkWidget *
ww_world_card_new (GtkRecentInfo *info)
{
  WwWorldCard *self = g_object_new (WW_TYPE_WORLD_CARD, NULL);
  g_autoptr (GDateTime) local = g_date_time_to_local (gtk_recent_info_get_modified (info));
  /* Translators: when a map was last used, as for g_date_time_format(). */
  g_autofree char *date = g_date_time_format (local, _ ("%-d %B %Y")),
                  *place = gtk_recent_info_get_uri_display (info);

  self->file = g_file_new_for_uri (gtk_recent_info_get_uri (info));
  gtk_label_set_text (self->name, gtk_recent_info_get_display_name (info));
  gtk_label_set_text (self->date, date);
  gtk_widget_set_tooltip_text (self->opener, place);
  ww_widget_set_name (self->opener, gtk_recent_info_get_display_name (info));
  name_after_file (self->shower, _ ("Show “%s” in Its Folder"), info);
  name_after_file (self->trasher, _ ("Move “%s” to the Trash"), info);
  /* A realm's folder holds more than the map. */
  gtk_widget_set_visible (self->trasher, g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE,
                                                                 NULL) == G_FILE_TYPE_REGULAR);
  return GTK_WIDGET (self);
}

GFile *
ww_world_card_get_file (WwWorldCard *self)
{
  g_return_val_if_fail (WW_IS_WORLD_CARD (self), NULL);

  return self->file;
}

void
ww_world_card_set_picture (WwWorldCard *self, GdkTexture *picture)
{
  g_return_if_fail (WW_IS_WORLD_CARD (self));

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (picture));
  if (picture == NULL)
    gtk_label_set_text (self->date, _ ("Cannot be read"));
}

static void
open_map (WwWorldCard *self)
{
  g_signal_emit_by_name (self, "open");
}

static void
trash (WwWorldCard *self)
{
  g_signal_emit_by_name (self, "trash");
}

/* Where no file manager answers, as in a sandbox, the folder opens with nothing selected. */
static void
on_shown (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = data, folder = g_file_get_parent (file);
  g_autoptr (GVariant) answer =
      result != NULL ? g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL) : NULL;
  g_autofree char *uri = g_file_get_uri (folder != NULL ? folder : file);

  if (answer == NULL)
    gtk_show_uri (NULL, uri, GDK_CURRENT_TIME);
}

static void
show_in_folder (WwWorldCard *self)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autofree char *uri = g_file_get_uri (self->file);

  if (bus == NULL)
    on_shown (NULL, NULL, g_object_ref (self->file));
  else
    g_dbus_connection_call (bus, "org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                            "org.freedesktop.FileManager1", "ShowItems",
                            g_variant_new_parsed ("([%s], '')", uri), NULL, G_DBUS_CALL_FLAGS_NONE,
                            -1, NULL, on_shown, g_object_ref (self->file));
}

static void
ww_world_card_finalize (GObject *object)
{
  g_clear_object (&WW_WORLD_CARD (object)->file);
  G_OBJECT_CLASS (ww_world_card_parent_class)->finalize (object);
}

static void
ww_world_card_class_init (WwWorldCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_world_card_finalize;
  g_signal_new ("open", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("trash", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  WW_TEMPLATE (klass, "world-card");
  WW_CHILD (klass, WwWorldCard, opener);
  WW_CHILD (klass, WwWorldCard, shower);
  WW_CHILD (klass, WwWorldCard, trasher);
  WW_CHILD (klass, WwWorldCard, picture);
  WW_CHILD (klass, WwWorldCard, name);
  WW_CHILD (klass, WwWorldCard, date);
  WW_CALLBACK (klass, open_map);
  WW_CALLBACK (klass, trash);
  WW_CALLBACK (klass, show_in_folder);
}

static void
ww_world_card_init (WwWorldCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
