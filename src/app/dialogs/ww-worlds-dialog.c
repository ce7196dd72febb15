#include "config.h"

#include "app/dialogs/ww-worlds-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/ww-world-card.h"
#include "app/util/ww-recent.h"
#include "app/util/ww-task.h"
#include "app/util/ww-toast.h"
#include "app/util/ww-widgets.h"

struct _WwWorldsDialog {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkFlowBox *cards;

  GQueue unpictured; /* WwWorldCard, held */
};

G_DEFINE_FINAL_TYPE (WwWorldsDialog, ww_worlds_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WwWorldsDialog *self;
  WwWorldCard *card;
  GFile *file;
  GdkTexture *texture;
} Picturing;

static void picture_next (WwWorldsDialog *self);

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
  g_autoptr (WwWorldsDialog) self = picturing->self;
  g_autoptr (WwWorldCard) card = picturing->card;
  g_autoptr (GdkTexture) texture = picturing->texture;

  ww_world_card_set_picture (card, texture);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    picture_next (self);
}

/* Thumbnails are made one at a time, because each may have to open a large map. */
static void
picture_next (WwWorldsDialog *self)
{
  static const WwTask work = { .work = load_picture, .progress = NULL, .done = show_picture };
  WwWorldCard *card = g_queue_pop_head (&self->unpictured);

  if (card != NULL)
    ww_task_start (&work,
                   g_memdup2 (&(Picturing){ .self = g_object_ref (self),
                                            .card = card,
                                            .file = ww_world_card_get_file (card),
                                            .texture = NULL },
                              sizeof (Picturing)),
                   NULL);
}

static void
choose_page (WwWorldsDialog *self)
{
  gtk_stack_set_visible_child_name (
      self->pages, gtk_flow_box_get_child_at_index (self->cards, 0) != NULL ? "cards" : "empty");
}

static void
on_open (WwWorldsDialog *self, WwWorldCard *card)
{
  g_autoptr (GFile) file = g_object_ref (ww_world_card_get_file (card));
  g_autoptr (WwWorldsDialog) held = g_object_ref (self);

  gtk_widget_hide (GTK_WIDGET (held));
  g_signal_emit_by_name (held, "chosen", file);
  gtk_window_destroy (GTK_WINDOW (held));
}

static void
on_trash (WwWorldsDialog *self, WwWorldCard *card)
{
  GFile *file = ww_world_card_get_file (card);
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file)),
                  *done = g_strdup_printf (_ ("“%s” is in the trash"), name);
  g_autoptr (GError) error = NULL;

  if (!g_file_trash (file, NULL, &error)) {
    ww_toast_show_text (self->toasts, error->message);
    return;
  }
  ww_toast_show_text (self->toasts, done);
  ww_recent_remove (file);
  gtk_flow_box_remove (self->cards, GTK_WIDGET (card));
  choose_page (self);
}

GtkWindow *
ww_worlds_dialog_new (GtkWindow *parent)
{
  WwWorldsDialog *self = g_object_new (WW_TYPE_WORLDS_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GPtrArray) recent = ww_recent_list ();

  for (guint i = 0; i < recent->len; i++) {
    GtkWidget *card = ww_world_card_new (recent->pdata[i]);

    g_signal_connect_swapped (card, "open", G_CALLBACK (on_open), self);
    g_signal_connect_swapped (card, "trash", G_CALLBACK (on_trash), self);
    gtk_flow_box_append (self->cards, card);
    gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    g_queue_push_tail (&self->unpictured, g_object_ref (card));
  }
  choose_page (self);
  picture_next (self);
  return GTK_WINDOW (self);
}

static void
ww_worlds_dialog_finalize (GObject *object)
{
  g_queue_clear_full (&WW_WORLDS_DIALOG (object)->unpictured, g_object_unref);
  G_OBJECT_CLASS (ww_worlds_dialog_parent_class)->finalize (object);
}

static void
ww_worlds_dialog_class_init (WwWorldsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_worlds_dialog_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_FILE);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  WW_TEMPLATE (klass, "worlds-dialog");
  WW_CHILD (klass, WwWorldsDialog, toasts);
  WW_CHILD (klass, WwWorldsDialog, pages);
  WW_CHILD (klass, WwWorldsDialog, cards);
}

static void
ww_worlds_dialog_init (WwWorldsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
