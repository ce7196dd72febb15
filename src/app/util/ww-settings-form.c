#include "app/util/ww-settings-form.h"

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "generate/ww-generate.h"
#include "model/ww-world-outline.h"

#define SAME_SIZE 1e-4 /* a share by which rounding may change a size */

struct _WwSettingsForm {
  GtkBox parent_instance;

  WwRecordForm *main, *outline, *land, *climate, *people;
  GtkLabel *limit; /* says why the size is not the one that was asked for */
  GtkExpander *more;

  WwSettings *settings;
  WwUnits units;
  gboolean with_preset;
};

G_DEFINE_FINAL_TYPE (WwSettingsForm, ww_settings_form, GTK_TYPE_BOX)

void
ww_settings_form_show (WwSettingsForm *self, const WwSettings *settings, WwUnits units,
                       gboolean with_preset)
{
  g_return_if_fail (WW_IS_SETTINGS_FORM (self) && settings != NULL);

  WwSettings *old = self->settings;
  g_autoptr (WwWorldOutline) outline = ww_settings_dup_outline (settings);

  if (old != NULL && (old->scale != settings->scale || old->width != settings->width))
    gtk_widget_set_visible (GTK_WIDGET (self->limit), FALSE);
  self->settings = ww_record_ref (settings);
  ww_record_unref (old);
  self->units = units;
  self->with_preset = with_preset;
  ww_record_form_show (self->main, settings, with_preset ? "seed preset" : "seed");
  ww_record_form_show (self->outline, outline, "across shape climate");
  ww_record_form_set_unit (self->outline, "across", ww_get_distance_unit (units), 1);
  ww_record_form_show (self->land, settings, "sea_level cells width height scale");
  ww_record_form_show (self->climate, settings,
                       "latitude_north latitude_south temperature_offset temperature_contrast "
                       "precipitation_scale precipitation_offset");
  ww_record_form_show (self->people, settings, "nations settlements human_impact streams lakes");
}

const WwSettings *
ww_settings_form_get_settings (WwSettingsForm *self)
{
  g_return_val_if_fail (WW_IS_SETTINGS_FORM (self), NULL);

  return self->settings;
}

void
ww_settings_form_flush (WwSettingsForm *self)
{
  g_return_if_fail (WW_IS_SETTINGS_FORM (self));

  WwRecordForm *forms[] = { self->main, self->outline, self->land, self->climate, self->people };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    ww_record_form_flush (forms[i]);
}

static void
change (WwSettingsForm *self, const WwSettings *settings)
{
  gboolean differs = !ww_record_equal (settings, self->settings);

  ww_settings_form_show (self, settings, self->units, self->with_preset);
  if (differs)
    g_signal_emit_by_name (self, "edited");
}

static void
on_edited (WwSettingsForm *self, const char *key, WwRecordForm *form)
{
  change (self, ww_record_form_get_record (form));
}

/* The scale has limits, so a world cannot have every size. */
static void
explain_size (WwSettingsForm *self, double wanted)
{
  double across = self->settings->width * self->settings->scale;
  g_autofree char *size = ww_units_format (self->units, WW_QUANTITY_DISTANCE, across);
  g_autofree char *text =
      g_strdup_printf (across > wanted ? _ ("A world of this shape is at least %s across. For a "
                                            "smaller place, make a region or a town instead.")
                                       : _ ("A world of this shape is at most %s across."),
                       size);

  gtk_label_set_text (self->limit, text);
  gtk_widget_set_visible (GTK_WIDGET (self->limit), fabs (across / wanted - 1) > SAME_SIZE);
}

/* Whoever asks for a shape or a climate of their own wants the figures. */
static void
on_outline_edited (WwSettingsForm *self, const char *key)
{
  const WwWorldOutline *outline = ww_record_form_get_record (self->outline);
  g_autoptr (WwSettings) settings = ww_record_copy (self->settings);

  if ((g_str_equal (key, "shape") && outline->shape == WW_WORLD_SHAPE_CUSTOM) ||
      (g_str_equal (key, "climate") && outline->climate == WW_CLIMATE_CUSTOM)) {
    gtk_expander_set_expanded (self->more, TRUE);
    return;
  }

  double wanted = outline->across;

  ww_settings_set_outline (settings, outline);
  change (self, settings);
  explain_size (self, wanted);
}

static void
roll_seed (WwSettingsForm *self)
{
  g_autoptr (WwSettings) settings = ww_record_copy (self->settings);

  g_free (settings->seed);
  settings->seed = ww_roll_seed ();
  change (self, settings);
}

static void
reset (WwSettingsForm *self)
{
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

  ww_set_text (&settings->seed, self->settings->seed);
  change (self, settings);
}

static void
ww_settings_form_finalize (GObject *object)
{
  ww_record_unref (WW_SETTINGS_FORM (object)->settings);
  G_OBJECT_CLASS (ww_settings_form_parent_class)->finalize (object);
}

static void
ww_settings_form_class_init (WwSettingsFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_settings_form_finalize;
  g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "settings-form");
  WW_CHILD (klass, WwSettingsForm, main);
  WW_CHILD (klass, WwSettingsForm, outline);
  WW_CHILD (klass, WwSettingsForm, land);
  WW_CHILD (klass, WwSettingsForm, climate);
  WW_CHILD (klass, WwSettingsForm, people);
  WW_CHILD (klass, WwSettingsForm, more);
  WW_CHILD (klass, WwSettingsForm, limit);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_outline_edited);
  WW_CALLBACK (klass, roll_seed);
  WW_CALLBACK (klass, reset);
}

static void
ww_settings_form_init (WwSettingsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_record_form_add_dice (self->main, "seed", _ ("Roll a New Seed"));
}
