#include "app/dialogs/ww-region-dialog.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/dialogs/ww-region-previews.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "model/ww-hexes.h"
#include "model/ww-world-outline.h"

struct _WwRegionDialog {
  AdwWindow parent_instance;

  GtkWidget *create;
  WwRecordForm *site, *climate, *people, *size;
  GtkLabel *summary;
  WwRegionPreviews *previews;

  WwRegionRequest *request;
  WwLengthUnit hex_unit, unit; /* as last typed */
};

G_DEFINE_FINAL_TYPE (WwRegionDialog, ww_region_dialog, ADW_TYPE_WINDOW)

static void
show_summary (WwRegionDialog *self)
{
  const WwRegionSettings *region = self->request->region;
  double width = region->width_km, height = region->height_km;

  if (region->has_grid)
    ww_measure_hexes (region->columns, region->rows, region->grid_size, &width, &height);

  g_autofree char *miles = ww_units_format_size (WW_UNITS_IMPERIAL, width, height),
                  *km = ww_units_format_size (WW_UNITS_METRIC, width, height),
                  /* Translators: one size in two units. */
                      *text = g_strdup_printf (_ ("%s, or %s"), miles, km);

  gtk_label_set_text (self->summary, text);
  gtk_widget_remove_css_class (GTK_WIDGET (self->summary), "error");
  gtk_widget_set_sensitive (self->create, TRUE);
}

static void
on_failed (WwRegionDialog *self, const char *message)
{
  gtk_label_set_text (self->summary, message);
  gtk_widget_add_css_class (GTK_WIDGET (self->summary), "error");
  gtk_widget_set_sensitive (self->create, FALSE);
}

static void
update (WwRegionDialog *self)
{
  const WwRegionSettings *region = self->request->region;
  g_autoptr (WwWorldOutline) outline = ww_settings_dup_outline (self->request->settings);

  ww_record_form_show (self->site, region, "site");
  ww_record_form_show (self->climate, outline, "climate");
  ww_record_form_show (self->people, self->request->settings, "settlements seed");
  ww_record_form_show (self->size, region, "has_grid columns rows grid_size width_km height_km");
  ww_record_form_narrow (self->size, region->has_grid ? "has_grid columns rows grid_size"
                                                      : "has_grid width_km height_km");
  ww_record_form_set_unit (self->size, "grid_size", self->hex_unit, 1);
  ww_record_form_set_unit (self->size, "width_km", self->unit, 1);
  ww_record_form_set_unit (self->size, "height_km", self->unit, 1);
  ww_region_previews_show (self->previews, self->request);
}

static void
on_region_edited (WwRegionDialog *self, const char *key, WwRecordForm *form)
{
  ww_record_unref (self->request->region);
  self->request->region = ww_record_ref (ww_record_form_get_record (form));
  if (g_str_equal (key, "grid_size"))
    self->hex_unit = ww_record_form_get_typed_unit (form, key);
  else if (g_str_has_suffix (key, "_km"))
    self->unit = ww_record_form_get_typed_unit (form, key);
  show_summary (self);
  update (self);
}

static void
on_settings_edited (WwRegionDialog *self)
{
  ww_record_unref (self->request->settings);
  self->request->settings = ww_record_copy (ww_record_form_get_record (self->people));
  ww_settings_set_climate (
      self->request->settings,
      ((const WwWorldOutline *) ww_record_form_get_record (self->climate))->climate);
  update (self);
}

static void
on_chosen (WwRegionDialog *self)
{
  ww_region_request_set_seed (self->request, ww_region_previews_get_seed (self->previews));
  update (self);
}

static void
create (WwRegionDialog *self)
{
  ww_record_form_flush (self->people);
  ww_record_form_flush (self->size);
  g_signal_emit_by_name (self, "chosen", self->request);
  gtk_window_close (GTK_WINDOW (self));
}

GtkWindow *
ww_region_dialog_new (GtkWindow *parent, const char *seed)
{
  WwRegionDialog *self = g_object_new (WW_TYPE_REGION_DIALOG, "transient-for", parent, NULL);
  g_autoptr (WwSettings) world = ww_preferences_recall (WW_PART_SETTINGS);

  self->request = ww_region_request_new (world);
  ww_region_request_set_seed (self->request,
                              seed != NULL ? seed : ww_region_previews_get_seed (self->previews));
  show_summary (self);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->create);
  return GTK_WINDOW (self);
}

static void
ww_region_dialog_finalize (GObject *object)
{
  g_clear_pointer (&WW_REGION_DIALOG (object)->request, ww_region_request_free);
  G_OBJECT_CLASS (ww_region_dialog_parent_class)->finalize (object);
}

static void
ww_region_dialog_class_init (WwRegionDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_region_dialog_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_REGION_PREVIEWS);
  WW_TEMPLATE (klass, "region-dialog");
  WW_CHILD (klass, WwRegionDialog, create);
  WW_CHILD (klass, WwRegionDialog, site);
  WW_CHILD (klass, WwRegionDialog, climate);
  WW_CHILD (klass, WwRegionDialog, people);
  WW_CHILD (klass, WwRegionDialog, size);
  WW_CHILD (klass, WwRegionDialog, summary);
  WW_CHILD (klass, WwRegionDialog, previews);
  WW_CALLBACK (klass, on_region_edited);
  WW_CALLBACK (klass, on_settings_edited);
  WW_CALLBACK (klass, on_chosen);
  WW_CALLBACK (klass, on_failed);
  WW_CALLBACK (klass, ww_region_previews_roll);
  WW_CALLBACK (klass, create);
}

static void
ww_region_dialog_init (WwRegionDialog *self)
{
  static const int climates[] = { WW_CLIMATE_ARCTIC, WW_CLIMATE_TEMPERATE, WW_CLIMATE_MEDITERRANEAN,
                                  WW_CLIMATE_DESERT, WW_CLIMATE_TROPICAL,  -1 };

  self->hex_unit = WW_UNIT_MILE;
  self->unit = ww_get_distance_unit (ww_preferences_get_units ());
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_record_form_limit_choices (self->climate, "climate", climates);
}
