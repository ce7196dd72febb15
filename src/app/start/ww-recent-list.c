#include "app/start/ww-recent-list.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/start/ww-world-card.h"
#include "app/util/ww-recent.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"

struct _WwRecentList {
  GtkBox parent_instance;

  GtkBox *cards;
  GtkWidget *empty;

  GQueue unpictured; /* WwWorldCard, held */
  gboolean picturing;
};

G_DEFINE_FINAL_TYPE (WwRecentList, ww_recent_list, GTK_TYPE_BOX)

typedef struct {
  WwRecentList *self;
  WwWorldCard *card;
  GFile *file;
  GdkTexture *texture;
} Picturing;

static void picture_next (WwRecentList *self);

static void
load_picture (gpointer data, WwJob *job, GError **error)
{
  Picturing *picturing = data;

  picturing->texture = ww_recent_load_thumbnail (picturing->file, error);
}

static void
show_picture (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Picturing *picturing = data;
  g_autoptr (WwRecentList) self = picturing->self;
  g_autoptr (WwWorldCard) card = picturing->card;
  g_autoptr (GdkTexture) texture = picturing->texture;

  self->picturing = FALSE;
  ww_world_card_set_picture (card, texture);
  picture_next (self);
}

/* Thumbnails are made one at a time, because each may have to open a large map. */
static void
picture_next (WwRecentList *self)
{
  static const WwTask work = { .work = load_picture, .done = show_picture };

  if (self->picturing || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      g_queue_is_empty (&self->unpictured))
    return;

  WwWorldCard *card = g_queue_pop_head (&self->unpictured);
  Picturing picturing = { .self = g_object_ref (self),
                          .card = card,
                          .file = ww_world_card_get_file (card) };

  self->picturing = TRUE;
  ww_task_start (&work, g_memdup2 (&picturing, sizeof picturing), NULL);
}

static void
show_if_empty (WwRecentList *self)
{
  gtk_widget_set_visible (self->empty,
                          gtk_widget_get_first_child (GTK_WIDGET (self->cards)) == NULL);
}

static void
on_open (WwRecentList *self, WwWorldCard *card)
{
  g_autoptr (GFile) file = g_object_ref (ww_world_card_get_file (card));

  g_signal_emit_by_name (self, "chosen", file);
}

static void
on_trash (WwRecentList *self, WwWorldCard *card)
{
  GFile *file = ww_world_card_get_file (card);
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file)),
                  *done = g_strdup_printf (_ ("“%s” is in the trash"), name);
  g_autoptr (GError) error = NULL;

  if (!g_file_trash (file, NULL, &error)) {
    g_signal_emit_by_name (self, "notice", error->message);
    return;
  }
  g_signal_emit_by_name (self, "notice", done);
  ww_recent_remove (file);
  gtk_box_remove (self->cards, GTK_WIDGET (card));
  show_if_empty (self);
}

void
ww_recent_list_reload (WwRecentList *self)
{
  g_return_if_fail (WW_IS_RECENT_LIST (self));

  g_autoptr (GPtrArray) recent = ww_recent_get_all ();

  g_queue_clear_full (&self->unpictured, g_object_unref);
  ww_box_clear (self->cards);
  for (guint i = 0; i < recent->len; i++) {
    GtkWidget *card = ww_world_card_new (recent->pdata[i]);

    g_signal_connect_swapped (card, "open", G_CALLBACK (on_open), self);
    g_signal_connect_swapped (card, "trash", G_CALLBACK (on_trash), self);
    gtk_box_append (self->cards, card);
    g_queue_push_tail (&self->unpictured, g_object_ref (card));
  }
  show_if_empty (self);
  picture_next (self);
}

void
ww_recent_list_focus (WwRecentList *self)
{
  g_return_if_fail (WW_IS_RECENT_LIST (self));

  gtk_widget_child_focus (GTK_WIDGET (self->cards), GTK_DIR_TAB_FORWARD);
}

static void
ww_recent_list_finalize (GObject *object)
{
  g_queue_clear_full (&WW_RECENT_LIST (object)->unpictured, g_object_unref);
  G_OBJECT_CLASS (ww_recent_list_parent_class)->finalize (object);
}

static void
ww_recent_list_class_init (WwRecentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_recent_list_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_FILE);
  g_signal_new ("notice", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  WW_TEMPLATE (klass, "recent-list");
  WW_CHILD (klass, WwRecentList, cards);
  WW_CHILD (klass, WwRecentList, empty);
}

static void
ww_recent_list_init (WwRecentList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (picture_next), NULL);
}
