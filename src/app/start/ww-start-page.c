#include "app/start/ww-start-page.h"

#include "config.h"

#include "app/start/ww-recent-list.h"
#include "app/start/ww-samples.h"
#include "app/start/ww-start-card.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-recent.h"
#include "app/util/ww-settings-form.h"
#include "app/util/ww-task.h"
#include "app/util/ww-toast.h"
#include "app/util/ww-widgets.h"
#include "generate/ww-generate.h"

#define PRESETS_PER_ROW 3
#define PRESET_WIDTH 96 /* widget units at least */
#define PRESET_HEIGHT 78
#define MOST_DRAWING 2 /* samples at a time */
#define STALE_OPACITY 0.35

struct _WwStartPage {
  AdwBin parent_instance;

  WwStartCard *world, *region, *town, *dungeon, *sea, *chart, *tiles;
  WwSettingsForm *form;
  GtkGrid *presets;
  WwRecentList *recent;
  AdwToastOverlay *toasts;
  GtkToggleButton *buttons[WW_N_PRESETS];
  GtkPicture *pictures[WW_N_SAMPLES];

  WwSettings *sampled;   /* what the samples are drawn from */
  WwSettings *of_region; /* what the region's sample was last drawn from, or NULL */
  guint32 wanted;        /* a bit for each that has yet to be begun */
  int n_drawing;
  GCancellable *cancellable;
  guint idle;
};

G_DEFINE_FINAL_TYPE (WwStartPage, ww_start_page, ADW_TYPE_BIN)

typedef struct {
  WwStartPage *self;
  GCancellable *cancellable;
  WwSample sample;
  WwSettings *settings;
  int density;
  GdkTexture *texture;
} Drawing;

static void draw_next (WwStartPage *self);

static WwPreset
get_preset (WwStartPage *self)
{
  return ww_settings_form_get_settings (self->form)->preset;
}

static void
show_chosen_world (WwStartPage *self)
{
  GtkPicture *chosen = self->pictures[get_preset (self)],
             *card = ww_start_card_get_picture (self->world);

  gtk_picture_set_paintable (card, gtk_picture_get_paintable (chosen));
  gtk_widget_set_opacity (GTK_WIDGET (card), gtk_widget_get_opacity (GTK_WIDGET (chosen)));
}

static void
draw_sample (gpointer data, WwJob *job, GError **error)
{
  Drawing *drawing = data;

  drawing->texture =
      ww_sample_draw (drawing->sample, drawing->settings, drawing->density, job, error);
}

static void
show_sample (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Drawing *drawing = data;
  g_autoptr (WwStartPage) self = drawing->self;

  if (!g_cancellable_is_cancelled (drawing->cancellable)) {
    gtk_picture_set_paintable (self->pictures[drawing->sample], GDK_PAINTABLE (drawing->texture));
    gtk_widget_set_opacity (GTK_WIDGET (self->pictures[drawing->sample]), 1);
    show_chosen_world (self);
    if (drawing->sample == WW_SAMPLE_REGION) {
      ww_record_unref (self->of_region);
      self->of_region = ww_record_ref (drawing->settings);
    }
  }
  g_clear_object (&drawing->texture);
  g_object_unref (drawing->cancellable);
  ww_record_unref (drawing->settings);
  self->n_drawing--;
  draw_next (self);
}

/* The chosen world comes first, and then the other cards. The region takes longest, so it is last.
 */
static WwSample
choose_next (WwStartPage *self)
{
  guint32 quick = self->wanted & ~(1u << WW_SAMPLE_REGION);

  if (self->wanted & 1u << get_preset (self))
    return (WwSample) get_preset (self);
  return quick != 0 ? (WwSample) g_bit_nth_msf (quick, -1) : WW_SAMPLE_REGION;
}

static void
draw_next (WwStartPage *self)
{
  static const WwTask task = { .work = draw_sample, .done = show_sample };

  while (self->wanted != 0 && self->n_drawing < MOST_DRAWING) {
    Drawing drawing = { .self = g_object_ref (self),
                        .cancellable = g_object_ref (self->cancellable),
                        .sample = choose_next (self),
                        .settings = ww_record_ref (self->sampled),
                        .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

    self->wanted &= ~(1u << drawing.sample);
    self->n_drawing++;
    ww_task_start (&task, g_memdup2 (&drawing, sizeof drawing), self->cancellable);
  }
}

static void
stop_drawing (WwStartPage *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->sampled, ww_record_unref);
  self->wanted = 0;
}

static gboolean
begin_drawing (gpointer data)
{
  WwStartPage *self = data;

  self->idle = 0;
  self->wanted = (1u << WW_N_SAMPLES) - 1;
  /* Of a world's settings, only the seed shapes the region. */
  if (self->of_region != NULL && g_strcmp0 (self->of_region->seed, self->sampled->seed) == 0)
    self->wanted &= ~(1u << WW_SAMPLE_REGION);
  draw_next (self);
  return G_SOURCE_REMOVE;
}

/* The samples show no people, and there is one for each preset already. */
static void
update_samples (WwStartPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (WwSettings) settings = ww_record_copy (ww_settings_form_get_settings (self->form));

  settings->preset = WW_PRESET_BALANCED;
  if (self->sampled == NULL ||
      ww_settings_compare (settings, self->sampled) & (WW_STAGE_LAND | WW_STAGE_CLIMATE)) {
    stop_drawing (self);
    self->sampled = g_steal_pointer (&settings);
    self->cancellable = g_cancellable_new ();
    self->idle = g_idle_add (begin_drawing, self);
    for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++)
      gtk_widget_set_opacity (GTK_WIDGET (self->pictures[preset]), STALE_OPACITY);
  }
  show_chosen_world (self);
}

static void
on_edited (WwStartPage *self)
{
  gtk_toggle_button_set_active (self->buttons[get_preset (self)], TRUE);
  update_samples (self);
}

static void
show_settings (WwStartPage *self, const WwSettings *settings)
{
  ww_settings_form_show (self->form, settings, ww_preferences_get_units (), FALSE);
  on_edited (self);
}

static void
on_preset_toggled (WwStartPage *self)
{
  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++) {
    if (gtk_toggle_button_get_active (self->buttons[preset]) && preset != get_preset (self)) {
      g_autoptr (WwSettings) settings = ww_record_copy (ww_settings_form_get_settings (self->form));

      settings->preset = preset;
      show_settings (self, settings);
    }
  }
}

void
ww_start_page_reset (WwStartPage *self, const char *taken)
{
  g_return_if_fail (WW_IS_START_PAGE (self));

  g_autoptr (WwSettings) settings = ww_preferences_recall (WW_PART_SETTINGS);
  g_autofree char *seed = ww_text_loosen (ww_settings_get_seed (settings)),
                  *other = ww_text_loosen (taken != NULL ? taken : "");

  if (g_str_equal (seed, other) || ww_recent_has_title (seed)) {
    g_free (settings->seed);
    settings->seed = ww_roll_seed ();
  }
  show_settings (self, settings);
  ww_recent_list_reload (self->recent);
}

const WwSettings *
ww_start_page_get_settings (WwStartPage *self)
{
  g_return_val_if_fail (WW_IS_START_PAGE (self), NULL);

  ww_settings_form_flush (self->form);
  return ww_settings_form_get_settings (self->form);
}

void
ww_start_page_focus (WwStartPage *self, gboolean on_recent)
{
  g_return_if_fail (WW_IS_START_PAGE (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->world));
  if (on_recent)
    ww_recent_list_focus (self->recent);
}

gboolean
ww_start_page_is_settled (WwStartPage *self)
{
  g_return_val_if_fail (WW_IS_START_PAGE (self), TRUE);

  return self->idle == 0 && self->n_drawing == 0;
}

static void
on_chosen (WwStartPage *self, GFile *file)
{
  g_signal_emit_by_name (self, "chosen", file);
}

static void
on_notice (WwStartPage *self, const char *text)
{
  ww_toast_show_text (self->toasts, text);
}

static void
ww_start_page_finalize (GObject *object)
{
  ww_record_unref (WW_START_PAGE (object)->of_region);
  G_OBJECT_CLASS (ww_start_page_parent_class)->finalize (object);
}

static void
ww_start_page_class_init (WwStartPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_start_page_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_FILE);
  g_type_ensure (WW_TYPE_START_CARD);
  g_type_ensure (WW_TYPE_SETTINGS_FORM);
  g_type_ensure (WW_TYPE_RECENT_LIST);
  WW_TEMPLATE (klass, "start-page");
  WW_CHILD (klass, WwStartPage, world);
  WW_CHILD (klass, WwStartPage, region);
  WW_CHILD (klass, WwStartPage, town);
  WW_CHILD (klass, WwStartPage, dungeon);
  WW_CHILD (klass, WwStartPage, sea);
  WW_CHILD (klass, WwStartPage, chart);
  WW_CHILD (klass, WwStartPage, tiles);
  WW_CHILD (klass, WwStartPage, form);
  WW_CHILD (klass, WwStartPage, presets);
  WW_CHILD (klass, WwStartPage, recent);
  WW_CHILD (klass, WwStartPage, toasts);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_chosen);
  WW_CALLBACK (klass, on_notice);
}

/* The picture lies over a frame, so that its own size does not count. */
static void
add_preset (WwStartPage *self, WwPreset preset)
{
  const char *label = ww_choices_label (&ww_preset_choices, preset);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", PRESET_WIDTH,
                                   "height-request", PRESET_HEIGHT, NULL);

  self->pictures[preset] = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                         "alternative-text", label, NULL);
  self->buttons[preset] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group",
                    preset > 0 ? self->buttons[0] : NULL, "has-frame", FALSE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), GTK_WIDGET (self->pictures[preset]));
  gtk_box_append (box, frame);
  gtk_box_append (box, gtk_label_new (label));
  ww_widget_set_name (self->buttons[preset], label);
  gtk_grid_attach (self->presets, GTK_WIDGET (self->buttons[preset]),
                   (int) preset % PRESETS_PER_ROW, (int) preset / PRESETS_PER_ROW, 1, 1);
  g_signal_connect_swapped (self->buttons[preset], "toggled", G_CALLBACK (on_preset_toggled), self);
}

static void
ww_start_page_init (WwStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++)
    add_preset (self, preset);
  self->pictures[WW_SAMPLE_REGION] = ww_start_card_get_picture (self->region);
  self->pictures[WW_SAMPLE_TOWN] = ww_start_card_get_picture (self->town);
  self->pictures[WW_SAMPLE_DUNGEON] = ww_start_card_get_picture (self->dungeon);
  self->pictures[WW_SAMPLE_SEA] = ww_start_card_get_picture (self->sea);
  self->pictures[WW_SAMPLE_CHART] = ww_start_card_get_picture (self->chart);
  self->pictures[WW_SAMPLE_TILES] = ww_start_card_get_picture (self->tiles);
  g_signal_connect_after (self, "map", G_CALLBACK (update_samples), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_drawing), NULL);
}
