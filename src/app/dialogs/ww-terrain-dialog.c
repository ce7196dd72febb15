#include "app/dialogs/ww-terrain-dialog.h"

#include "config.h"

#include "app/dialogs/ww-region-previews.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"

struct _WwTerrainDialog {
  AdwWindow parent_instance;

  GtkWidget *generate;
  WwRecordForm *seed;
  WwRegionPreviews *previews;

  WwRegionRequest *request;
};

G_DEFINE_FINAL_TYPE (WwTerrainDialog, ww_terrain_dialog, ADW_TYPE_WINDOW)

static void
set_seed (WwTerrainDialog *self, const char *seed)
{
  ww_region_request_set_seed (self->request, seed);
  ww_record_form_show (self->seed, self->request->settings, "seed");
  ww_region_previews_show (self->previews, self->request);
}

static void
on_seed_edited (WwTerrainDialog *self)
{
  set_seed (self, ((const WwSettings *) ww_record_form_get_record (self->seed))->seed);
}

static void
on_chosen (WwTerrainDialog *self)
{
  set_seed (self, ww_region_previews_get_seed (self->previews));
}

static void
generate (WwTerrainDialog *self)
{
  ww_record_form_flush (self->seed);
  g_signal_emit_by_name (self, "chosen", self->request);
  gtk_window_close (GTK_WINDOW (self));
}

GtkWindow *
ww_terrain_dialog_new (GtkWindow *parent, const WwMap *chart)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && chart != NULL, NULL);

  WwTerrainDialog *self = g_object_new (WW_TYPE_TERRAIN_DIALOG, "transient-for", parent, NULL);

  self->request = ww_region_request_new_for_chart (chart);
  on_chosen (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->generate);
  return GTK_WINDOW (self);
}

static void
ww_terrain_dialog_finalize (GObject *object)
{
  g_clear_pointer (&WW_TERRAIN_DIALOG (object)->request, ww_region_request_free);
  G_OBJECT_CLASS (ww_terrain_dialog_parent_class)->finalize (object);
}

static void
ww_terrain_dialog_class_init (WwTerrainDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_terrain_dialog_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_REGION_PREVIEWS);
  WW_TEMPLATE (klass, "terrain-dialog");
  WW_CHILD (klass, WwTerrainDialog, generate);
  WW_CHILD (klass, WwTerrainDialog, seed);
  WW_CHILD (klass, WwTerrainDialog, previews);
  WW_CALLBACK (klass, on_seed_edited);
  WW_CALLBACK (klass, on_chosen);
  WW_CALLBACK (klass, ww_region_previews_roll);
  WW_CALLBACK (klass, generate);
}

static void
ww_terrain_dialog_init (WwTerrainDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
