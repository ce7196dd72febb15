#include "app/ww-label-overlay.h"

#define MARGIN 300.f /* points around the view that are drawn ahead */
#define LARGEST_SPRITE 8192

typedef struct {
  GdkTexture *texture;
  WwPoint anchor;
  int x, y; /* of its corner in the picture of the whole map */
} Sprite;

typedef struct {
  WwLabelOverlay *overlay; /* NULL once that is gone */
  WwScene *scene;
  WwViewport viewport;
  WwRect covered;
  WwLabels *labels;
  GArray *sprites;
} Batch;

struct WwLabelOverlay {
  GtkWidget *widget;
  Batch *shown;
  Batch *coming;
};

static void
sprite_clear (gpointer sprite)
{
  g_object_unref (((Sprite *) sprite)->texture);
}

static void
batch_free (Batch *batch)
{
  ww_scene_unref (batch->scene);
  g_clear_pointer (&batch->labels, ww_labels_unref);
  g_array_unref (batch->sprites);
  g_free (batch);
}

static void
draw_sprite (const Batch *batch, const WwLabel *label)
{
  WwViewport viewport = batch->viewport;

  viewport.x = (int) floor (label->bounds.x0 * viewport.scale);
  viewport.y = (int) floor (label->bounds.y0 * viewport.scale);
  viewport.width =
      MIN ((int) ceil (label->bounds.x1 * viewport.scale) - viewport.x, LARGEST_SPRITE);
  viewport.height =
      MIN ((int) ceil (label->bounds.y1 * viewport.scale) - viewport.y, LARGEST_SPRITE);

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport.width, viewport.height);
  WwPainter *painter = ww_cairo_painter_new (surface, &viewport);

  ww_label_draw (label, batch->labels->style, painter);
  ww_painter_free (painter);
  g_array_append_vals (
      batch->sprites,
      &(Sprite){ ww_texture_take_surface (surface), label->anchor, viewport.x, viewport.y }, 1);
}

static gboolean
deliver (gpointer data)
{
  Batch *batch = data;
  WwLabelOverlay *overlay = batch->overlay;

  if (overlay == NULL) {
    batch_free (batch);
  } else {
    g_clear_pointer (&overlay->shown, batch_free);
    overlay->shown = g_steal_pointer (&overlay->coming);
    gtk_widget_queue_draw (overlay->widget);
  }
  return G_SOURCE_REMOVE;
}

static void
draw_batch (gpointer data, gpointer unused)
{
  Batch *batch = data;

  if (batch->labels == NULL)
    batch->labels = ww_labels_place (batch->scene, ww_viewport_zoom (&batch->viewport));
  for (guint i = 0; i < batch->labels->labels->len; i++)
    if (ww_rect_overlaps (g_array_index (batch->labels->labels, WwLabel, i).bounds, batch->covered))
      draw_sprite (batch, &g_array_index (batch->labels->labels, WwLabel, i));
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, batch, NULL);
}

/* A thread of its own, which keeps its fonts. */
static gpointer
create_pool (gpointer unused)
{
  return g_thread_pool_new (draw_batch, NULL, 1, TRUE, NULL);
}

void
ww_label_overlay_request (WwLabelOverlay *overlay, const WwScene *scene, const WwCamera *goal)
{
  static GOnce pool = G_ONCE_INIT;
  WwViewport viewport = ww_camera_viewport (goal);
  WwRect sight = ww_viewport_sight (&viewport, MARGIN / 3).rect;
  const Batch *shown = overlay->shown;
  gboolean placed = shown != NULL && shown->scene == scene &&
                    shown->viewport.scale == viewport.scale &&
                    shown->viewport.density == viewport.density;

  if (overlay->coming != NULL ||
      (placed && ww_rect_contains (shown->covered, (WwPoint){ sight.x0, sight.y0 }) &&
       ww_rect_contains (shown->covered, (WwPoint){ sight.x1, sight.y1 })))
    return;

  Batch batch = { overlay,
                  ww_scene_ref (scene),
                  viewport,
                  ww_viewport_sight (&viewport, MARGIN).rect,
                  placed ? ww_labels_ref (shown->labels) : NULL,
                  g_array_new (FALSE, FALSE, sizeof (Sprite)) };

  g_array_set_clear_func (batch.sprites, sprite_clear);
  overlay->coming = g_memdup2 (&batch, sizeof batch);
  g_thread_pool_push (g_once (&pool, create_pool, NULL), overlay->coming, NULL);
}

void
ww_label_overlay_snapshot (const WwLabelOverlay *overlay, const WwCamera *camera,
                           GtkSnapshot *snapshot)
{
  const Batch *batch = overlay->shown;
  WwViewport screen = ww_camera_viewport (camera);
  graphene_rect_t visible =
      GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height);

  for (guint i = 0; batch != NULL && i < batch->sprites->len; i++) {
    const Sprite *sprite = &g_array_index (batch->sprites, Sprite, i);
    double growth = screen.scale - batch->viewport.scale;
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT ((float) (rint (sprite->anchor.x * growth) + sprite->x - screen.x),
                            (float) (rint (sprite->anchor.y * growth) + sprite->y - screen.y),
                            (float) gdk_texture_get_width (sprite->texture),
                            (float) gdk_texture_get_height (sprite->texture));

    graphene_rect_scale (&bounds, (float) (1 / screen.density), (float) (1 / screen.density),
                         &bounds);
    if (graphene_rect_intersection (&bounds, &visible, NULL))
      gtk_snapshot_append_texture (snapshot, sprite->texture, &bounds);
  }
}

gboolean
ww_label_overlay_is_ready (const WwLabelOverlay *overlay)
{
  return overlay->shown != NULL && overlay->coming == NULL;
}

const WwLabel *
ww_label_overlay_pick (const WwLabelOverlay *overlay, WwPoint p)
{
  const WwLabels *labels = overlay->shown != NULL ? overlay->shown->labels : NULL;

  for (guint i = 0; labels != NULL && i < labels->boxes->len; i++)
    if (ww_rect_contains (g_array_index (labels->boxes, WwRect, i), p))
      return &g_array_index (labels->labels, WwLabel, g_array_index (labels->owners, int, i));
  return NULL;
}

WwLabelOverlay *
ww_label_overlay_new (GtkWidget *widget)
{
  WwLabelOverlay *overlay = g_new0 (WwLabelOverlay, 1);

  overlay->widget = widget;
  return overlay;
}

void
ww_label_overlay_free (WwLabelOverlay *overlay)
{
  if (overlay->coming != NULL)
    overlay->coming->overlay = NULL;
  g_clear_pointer (&overlay->shown, batch_free);
  g_free (overlay);
}
