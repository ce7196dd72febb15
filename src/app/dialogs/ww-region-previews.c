#include "app/dialogs/ww-region-previews.h"

#include <glib/gi18n.h>

#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "generate/ww-generate.h"

#define N_PREVIEWS 6
#define MOST_DRAWING 2 /* at a time */
#define STALE_OPACITY 0.35

typedef struct {
  const char *name; /* of one, with its number */
  int per_row;
  int width, height; /* of one, in widget units */
} Layout;

static const Layout region_layout = { N_ ("Region %d"), 2, 228, 150 };
static const Layout chart_layout = { N_ ("Terrain %d"), 3, 232, 232 };

typedef struct {
  GtkToggleButton *button;
  GtkPicture *picture;
  char *seed;
  gboolean is_wanted;    /* It has yet to be begun. */
  GCancellable *running; /* or NULL */
} Preview;

struct _WwRegionPreviews {
  GtkGrid parent_instance;

  Preview previews[N_PREVIEWS];
  int chosen, n_drawing;
  WwRegionRequest *request;
};

G_DEFINE_FINAL_TYPE (WwRegionPreviews, ww_region_previews, GTK_TYPE_GRID)

typedef struct {
  WwRegionPreviews *self;
  Preview *preview;
  WwRegionRequest *request;
  GCancellable *cancellable;
  int density;
  GdkTexture *texture;
} Drawing;

static void draw_next (WwRegionPreviews *self);

static const Layout *
get_layout (const WwRegionRequest *request)
{
  return request->chart != NULL ? &chart_layout : &region_layout;
}

static void
draw_preview (gpointer data, WwJob *job, GError **error)
{
  Drawing *drawing = data;
  const Layout *layout = get_layout (drawing->request);
  g_autoptr (WwMap) map = ww_region_request_preview (drawing->request, job, error);

  if (map != NULL)
    drawing->texture = ww_texture_for_map (map, layout->width, layout->height, drawing->density);
}

static void
show_preview (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Drawing *drawing = data;
  g_autoptr (WwRegionPreviews) self = drawing->self;

  if (!g_cancellable_is_cancelled (drawing->cancellable)) {
    gtk_picture_set_paintable (drawing->preview->picture, GDK_PAINTABLE (drawing->texture));
    gtk_widget_set_opacity (GTK_WIDGET (drawing->preview->picture), 1);
    if (error != NULL)
      g_signal_emit_by_name (self, "failed", error->message);
  }
  g_clear_object (&drawing->texture);
  g_object_unref (drawing->cancellable);
  ww_region_request_free (drawing->request);
  self->n_drawing--;
  draw_next (self);
}

/* The chosen one comes first. */
static void
draw_next (WwRegionPreviews *self)
{
  static const WwTask task = { .work = draw_preview, .done = show_preview };

  for (int i = 0; i < N_PREVIEWS && self->n_drawing < MOST_DRAWING; i++) {
    Preview *preview = &self->previews[(self->chosen + i) % N_PREVIEWS];

    if (!preview->is_wanted)
      continue;
    preview->is_wanted = FALSE;
    preview->running = g_cancellable_new ();

    Drawing drawing = { .self = g_object_ref (self),
                        .preview = preview,
                        .request = ww_region_request_copy (self->request),
                        .cancellable = g_object_ref (preview->running),
                        .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

    ww_region_request_set_seed (drawing.request, preview->seed);
    self->n_drawing++;
    ww_task_start (&task, g_memdup2 (&drawing, sizeof drawing), preview->running);
  }
}

static void
stop (Preview *preview)
{
  g_cancellable_cancel (preview->running);
  g_clear_object (&preview->running);
  preview->is_wanted = FALSE;
}

static void
want (Preview *preview)
{
  stop (preview);
  preview->is_wanted = TRUE;
  gtk_widget_set_opacity (GTK_WIDGET (preview->picture), STALE_OPACITY);
}

static void
on_toggled (WwRegionPreviews *self)
{
  for (int i = 0; i < N_PREVIEWS; i++) {
    if (gtk_toggle_button_get_active (self->previews[i].button) && i != self->chosen) {
      self->chosen = i;
      g_signal_emit_by_name (self, "chosen");
    }
  }
}

/* The picture lies over a frame, so that its own size does not count. */
static void
add_preview (WwRegionPreviews *self, int index)
{
  const Layout *layout = get_layout (self->request);
  Preview *preview = &self->previews[index];
  g_autofree char *name = g_strdup_printf (_ (layout->name), index + 1);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", layout->width,
                                   "height-request", layout->height, NULL);

  gtk_widget_add_css_class (frame, "region-preview");
  preview->picture = g_object_new (GTK_TYPE_PICTURE, "alternative-text", name, NULL);
  preview->button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", frame, "has-frame", FALSE, "group",
                    index > 0 ? self->previews[0].button : NULL, "active", index == 0, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), GTK_WIDGET (preview->picture));
  ww_widget_set_name (preview->button, name);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (preview->button), index % layout->per_row,
                   index / layout->per_row, 1, 1);
  g_signal_connect_swapped (preview->button, "toggled", G_CALLBACK (on_toggled), self);
}

/* The pictures show no people. */
static gboolean
has_same_land (const WwRegionRequest *a, const WwRegionRequest *b)
{
  return a->chart == b->chart && (a->chart != NULL || ww_record_equal (a->region, b->region)) &&
         !(ww_settings_compare (a->settings, b->settings) & WW_STAGE_CLIMATE);
}

void
ww_region_previews_show (WwRegionPreviews *self, const WwRegionRequest *request)
{
  g_return_if_fail (WW_IS_REGION_PREVIEWS (self) && request != NULL);

  g_autoptr (WwRegionRequest) old = self->request;
  Preview *chosen = &self->previews[self->chosen];

  self->request = ww_region_request_copy (request);
  for (int i = 0; old == NULL && i < N_PREVIEWS; i++)
    add_preview (self, i);
  for (int i = 0; (old == NULL || !has_same_land (old, request)) && i < N_PREVIEWS; i++)
    want (&self->previews[i]);
  if (g_strcmp0 (chosen->seed, request->settings->seed) != 0) {
    ww_set_text (&chosen->seed, request->settings->seed);
    want (chosen);
  }
  draw_next (self);
}

void
ww_region_previews_roll (WwRegionPreviews *self)
{
  g_return_if_fail (WW_IS_REGION_PREVIEWS (self) && self->request != NULL);

  for (int i = 0; i < N_PREVIEWS; i++) {
    g_free (self->previews[i].seed);
    self->previews[i].seed = ww_roll_seed ();
    want (&self->previews[i]);
  }
  g_signal_emit_by_name (self, "chosen");
  draw_next (self);
}

const char *
ww_region_previews_get_seed (WwRegionPreviews *self)
{
  g_return_val_if_fail (WW_IS_REGION_PREVIEWS (self), NULL);

  return self->previews[self->chosen].seed;
}

static void
stop_all (WwRegionPreviews *self)
{
  for (int i = 0; i < N_PREVIEWS; i++)
    stop (&self->previews[i]);
}

static void
ww_region_previews_finalize (GObject *object)
{
  WwRegionPreviews *self = WW_REGION_PREVIEWS (object);

  stop_all (self);
  for (int i = 0; i < N_PREVIEWS; i++)
    g_free (self->previews[i].seed);
  g_clear_pointer (&self->request, ww_region_request_free);
  G_OBJECT_CLASS (ww_region_previews_parent_class)->finalize (object);
}

static void
ww_region_previews_class_init (WwRegionPreviewsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_region_previews_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ww_region_previews_init (WwRegionPreviews *self)
{
  for (int i = 0; i < N_PREVIEWS; i++)
    self->previews[i].seed = ww_roll_seed ();
  g_signal_connect (self, "unrealize", G_CALLBACK (stop_all), NULL);
}
