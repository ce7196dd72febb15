#include "config.h"

#include "app/dialogs/ww-new-dialog.h"

#include <glib/gi18n.h>

#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-settings-keys.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "generate/ww-generate.h"
#include "render/ww-thumbnail.h"

#define PREVIEW_CELLS 14000
#define PREVIEW_WIDTH 232
#define PREVIEW_HEIGHT 145

struct _WwNewDialog {
  AdwWindow parent_instance;

  GtkWidget *create;
  WwRecordForm *seed, *land, *climate, *people;
  GtkGrid *presets;
  GtkToggleButton *buttons[WW_N_PRESETS];
  GtkPicture *pictures[WW_N_PRESETS];

  WwSettings *settings;
  GCancellable *previewing;
};

G_DEFINE_FINAL_TYPE (WwNewDialog, ww_new_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WwNewDialog *self; /* only to be used if not cancelled */
  GCancellable *cancellable;
  WwSettings *settings;
  int density;
  GdkTexture *texture;
} Preview;

static void
draw_preview (gpointer data, WwJob *job, GError **error)
{
  Preview *preview = data;
  g_autoptr (WwMap) map = ww_generate_nature (preview->settings, job, error);
  g_autoptr (WwScene) scene = map != NULL ? ww_scene_new (map, NULL) : NULL;

  if (scene != NULL)
    preview->texture = ww_texture_take_surface (ww_render_thumbnail (
        scene, ww_map_get_bounds (map), PREVIEW_WIDTH * preview->density,
        PREVIEW_HEIGHT * preview->density, 0.7 * preview->density, WW_TABLE_NATIONS, WW_NONE));
}

static void start_preview (WwNewDialog *self, WwPreset preset);

/* Two previews are drawn at a time. Each that finishes starts the one two places after it. */
static void
show_preview (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Preview *preview = data;
  int preset = preview->settings->preset;

  if (!g_cancellable_is_cancelled (preview->cancellable)) {
    gtk_picture_set_paintable (preview->self->pictures[preset], GDK_PAINTABLE (preview->texture));
    gtk_widget_set_opacity (GTK_WIDGET (preview->self->pictures[preset]), 1);
    if (preset + 2 < WW_N_PRESETS)
      start_preview (preview->self, preset + 2);
  }
  g_clear_object (&preview->texture);
  g_object_unref (preview->cancellable);
  ww_record_unref (preview->settings);
}

static void
start_preview (WwNewDialog *self, WwPreset preset)
{
  static const WwTask work = { .work = draw_preview, .progress = NULL, .done = show_preview };
  Preview preview = { .self = self,
                      .cancellable = g_object_ref (self->previewing),
                      .settings = ww_record_copy (self->settings),
                      .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                      .texture = NULL };

  preview.settings->preset = preset;
  preview.settings->cells = MIN (preview.settings->cells, PREVIEW_CELLS);
  ww_task_start (&work, g_memdup2 (&preview, sizeof preview), self->previewing);
}

static void
stop_previews (WwNewDialog *self)
{
  g_cancellable_cancel (self->previewing);
  g_clear_object (&self->previewing);
}

/* Takes @settings. */
static void
set_settings (WwNewDialog *self, WwSettings *settings, gboolean preview)
{
  ww_record_unref (self->settings);
  self->settings = settings;
  ww_record_form_show (self->seed, settings, "seed");
  ww_record_form_show (self->land, settings, WW_LAND_KEYS);
  ww_record_form_show (self->climate, settings, WW_CLIMATE_KEYS);
  ww_record_form_show (self->people, settings, WW_PEOPLE_KEYS);
  gtk_toggle_button_set_active (self->buttons[settings->preset], TRUE);
  if (!preview)
    return;

  stop_previews (self);
  self->previewing = g_cancellable_new ();
  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++)
    gtk_widget_set_opacity (GTK_WIDGET (self->pictures[preset]), 0.35);
  start_preview (self, 0);
  start_preview (self, 1);
}

static void
on_edited (WwNewDialog *self, const char *key, WwRecordForm *fields)
{
  set_settings (self, ww_record_ref (ww_record_form_get_record (fields)), fields != self->people);
}

static void
on_preset_toggled (WwNewDialog *self)
{
  for (int preset = 0; preset < WW_N_PRESETS; preset++) {
    if (gtk_toggle_button_get_active (self->buttons[preset]) && preset != self->settings->preset) {
      WwSettings *settings = ww_record_copy (self->settings);

      settings->preset = preset;
      set_settings (self, settings, FALSE);
    }
  }
}

static void
roll_seed (WwNewDialog *self)
{
  WwSettings *settings = ww_record_copy (self->settings);

  g_free (settings->seed);
  settings->seed = ww_roll_seed ();
  set_settings (self, settings, TRUE);
}

static void
reset (WwNewDialog *self)
{
  ww_preferences_forget (WW_PART_SETTINGS);
  set_settings (self, ww_preferences_recall (WW_PART_SETTINGS), TRUE);
}

static void
finish (WwNewDialog *self, gboolean ocean)
{
  WwRecordForm *all[] = { self->seed, self->land, self->climate, self->people };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    ww_record_form_flush (all[i]);
  stop_previews (self);
  ww_preferences_remember (WW_PART_SETTINGS, self->settings);
  g_signal_emit_by_name (self, "create", self->settings, ocean);
  gtk_window_close (GTK_WINDOW (self));
}

static void
create_world (WwNewDialog *self)
{
  finish (self, FALSE);
}

static void
create_ocean (WwNewDialog *self)
{
  finish (self, TRUE);
}

GtkWindow *
ww_new_dialog_new (GtkWindow *parent)
{
  return g_object_new (WW_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
}

static void
ww_new_dialog_dispose (GObject *object)
{
  G_OBJECT_CLASS (ww_new_dialog_parent_class)->dispose (object);
  stop_previews (WW_NEW_DIALOG (object));
  g_clear_pointer (&WW_NEW_DIALOG (object)->settings, ww_record_unref);
}

static void
ww_new_dialog_class_init (WwNewDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_new_dialog_dispose;
  g_signal_new ("create", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "new-dialog");
  WW_CHILD (klass, WwNewDialog, create);
  WW_CHILD (klass, WwNewDialog, seed);
  WW_CHILD (klass, WwNewDialog, land);
  WW_CHILD (klass, WwNewDialog, climate);
  WW_CHILD (klass, WwNewDialog, people);
  WW_CHILD (klass, WwNewDialog, presets);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, roll_seed);
  WW_CALLBACK (klass, reset);
  WW_CALLBACK (klass, create_world);
  WW_CALLBACK (klass, create_ocean);
}

static void
ww_new_dialog_init (WwNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), self->create);
  ww_record_form_add_dice (self->seed, "seed", _ ("Roll a New Seed"));

  for (int preset = 0; preset < WW_N_PRESETS; preset++) {
    const char *label = ww_choices_label (&ww_preset_choices, preset);
    GtkBox *box =
        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

    self->pictures[preset] = g_object_new (GTK_TYPE_PICTURE, "width-request", PREVIEW_WIDTH,
                                           "height-request", PREVIEW_HEIGHT, "content-fit",
                                           GTK_CONTENT_FIT_COVER, "alternative-text", label, NULL);
    self->buttons[preset] =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group",
                      preset > 0 ? self->buttons[0] : NULL, "has-frame", FALSE, NULL);
    gtk_box_append (box, GTK_WIDGET (self->pictures[preset]));
    gtk_box_append (box, gtk_label_new (label));
    ww_widget_set_name (self->buttons[preset], label);
    gtk_grid_attach (self->presets, GTK_WIDGET (self->buttons[preset]), preset % 3, preset / 3, 1,
                     1);
  }
  set_settings (self, ww_preferences_recall (WW_PART_SETTINGS), TRUE);
  for (int preset = 0; preset < WW_N_PRESETS; preset++)
    g_signal_connect_swapped (self->buttons[preset], "toggled", G_CALLBACK (on_preset_toggled),
                              self);
}
