#include "app/canvas/ww-label-sprites.h"

#include "app/util/ww-textures.h"
#include "model/ww-authorship.h"

#define MARGIN 300.f /* points around the view that are drawn ahead */
#define LARGEST_SPRITE 8192

typedef struct {
  GdkTexture *texture;
  WwPoint anchor;
  int x, y;       /* of its corner in the picture of the whole map */
  gboolean stays; /* even where it reaches under a decoration */
} Sprite;

typedef struct {
  WwLabelSprites *owner; /* NULL once that is gone */
  WwScene *scene;
  int selected;
  WwViewport viewport;
  WwRect covered;
  WwLabels *labels;
  GArray *sprites;
  WwDecorations *decorations;
  GdkTexture *pieces[WW_N_CORNERS];
} Batch;

struct WwLabelSprites {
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
  g_clear_pointer (&batch->decorations, ww_decorations_free);
  for (int i = 0; i < WW_N_CORNERS; i++)
    g_clear_object (&batch->pieces[i]);
  g_free (batch);
}

static void
draw_sprite (const Batch *batch, const WwLabel *label)
{
  const WwEntity *entity = ww_table_find (batch->scene->map->tables[label->table], label->id);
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

  ww_label_draw (label, batch->labels->symbols, painter);
  ww_painter_free (painter);
  g_array_append_vals (
      batch->sprites,
      &(Sprite){ .texture = ww_texture_take_surface (surface),
                 .anchor = label->anchor,
                 .stays = label->table == WW_TABLE_LOCATIONS ||
                          (entity != NULL &&
                           (entity->label_moved || ww_entity_is_authored (label->table, entity))),
                 .x = viewport.x,
                 .y = viewport.y },
      1);
}

/* In points, from the view's corner: the view, or the picture where that is smaller. */
static WwRect
find_frame (const WwScene *scene, const WwViewport *viewport)
{
  float zoom = ww_viewport_zoom (viewport), point = (float) (1 / viewport->density);
  float room_x = point * (float) viewport->width, room_y = point * (float) viewport->height;
  float width = ww_min (scene->bounds.x1 * zoom, room_x),
        height = ww_min (scene->bounds.y1 * zoom, room_y);
  float x = ww_clamp (-point * (float) viewport->x, 0, room_x - width),
        y = ww_clamp (-point * (float) viewport->y, 0, room_y - height);

  return (WwRect){ x, y, x + width, y + height };
}

static void
draw_decorations (Batch *batch)
{
  WwRect frame = find_frame (batch->scene, &batch->viewport);
  WwViewport viewport = { .scale = batch->viewport.density, .density = batch->viewport.density };

  batch->decorations = ww_decorations_new (batch->scene, ww_viewport_zoom (&batch->viewport),
                                           frame.x1 - frame.x0, frame.y1 - frame.y0);
  for (int i = 0; i < batch->decorations->count; i++) {
    const WwDecoration *piece = &batch->decorations->pieces[i];

    viewport.width = (int) ceil (piece->width * viewport.density);
    viewport.height = (int) ceil (piece->height * viewport.density);

    cairo_surface_t *surface =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport.width, viewport.height);
    WwPainter *painter = ww_cairo_painter_new (surface, &viewport);

    ww_decoration_draw (piece, (WwRect){ 0, 0, piece->width, piece->height }, painter);
    ww_painter_free (painter);
    batch->pieces[i] = ww_texture_take_surface (surface);
  }
}

static gboolean
deliver (gpointer data)
{
  Batch *batch = data;
  WwLabelSprites *sprites = batch->owner;

  if (sprites == NULL) {
    batch_free (batch);
  } else {
    g_clear_pointer (&sprites->shown, batch_free);
    sprites->shown = g_steal_pointer (&sprites->coming);
    gtk_widget_queue_draw (sprites->widget);
  }
  return G_SOURCE_REMOVE;
}

static void
draw_batch (gpointer data, gpointer unused)
{
  Batch *batch = data;

  if (batch->labels == NULL)
    batch->labels = ww_labels_place_selected (batch->scene, ww_viewport_zoom (&batch->viewport),
                                              batch->selected);
  for (guint i = 0; i < batch->labels->labels->len; i++)
    if (ww_rect_overlaps (g_array_index (batch->labels->labels, WwLabel, i).bounds, batch->covered))
      draw_sprite (batch, &g_array_index (batch->labels->labels, WwLabel, i));
  draw_decorations (batch);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, batch, NULL);
}

/* A thread of its own, which keeps its fonts. */
static gpointer
create_pool (gpointer unused)
{
  return g_thread_pool_new (draw_batch, NULL, 1, TRUE, NULL);
}

void
ww_label_sprites_request (WwLabelSprites *sprites, const WwScene *scene, int selected,
                          const WwCamera *goal)
{
  g_return_if_fail (scene != NULL);

  static GOnce pool = G_ONCE_INIT;
  WwViewport viewport = ww_camera_viewport (goal);
  WwRect visible = ww_viewport_get_visible_area (&viewport, MARGIN / 3).rect;
  const Batch *shown = sprites->shown;
  gboolean placed = shown != NULL && shown->scene == scene && shown->selected == selected &&
                    shown->viewport.scale == viewport.scale &&
                    shown->viewport.density == viewport.density;

  if (sprites->coming != NULL ||
      (placed && ww_rect_encloses (shown->covered, visible) &&
       shown->viewport.width == viewport.width && shown->viewport.height == viewport.height))
    return;

  Batch batch = { .owner = sprites,
                  .scene = ww_scene_ref (scene),
                  .selected = selected,
                  .viewport = viewport,
                  .covered = ww_viewport_get_visible_area (&viewport, MARGIN).rect,
                  .labels = placed ? ww_labels_ref (shown->labels) : NULL,
                  .sprites = g_array_new (FALSE, FALSE, sizeof (Sprite)) };

  g_array_set_clear_func (batch.sprites, sprite_clear);
  sprites->coming = g_memdup2 (&batch, sizeof batch);
  g_thread_pool_push (g_once (&pool, create_pool, NULL), sprites->coming, NULL);
}

/* The layer of the decoration that @box reaches under, or WW_N_LAYERS. It is in the widget's units.
 */
static WwLayer
find_decoration (const Batch *batch, WwRect frame, WwRect box)
{
  for (int i = 0; i < batch->decorations->count; i++)
    if (ww_rect_overlaps (
            ww_rect_grow (ww_decoration_place (&batch->decorations->pieces[i], frame, 1), -8), box))
      return batch->decorations->pieces[i].layer;
  return WW_N_LAYERS;
}

/* With its corner on a whole pixel of the screen. */
static WwRect
place_texture (GdkTexture *texture, double x, double y, double density)
{
  x = rint (x);
  y = rint (y);
  return (WwRect){ (float) (x / density), (float) (y / density),
                   (float) ((x + gdk_texture_get_width (texture)) / density),
                   (float) ((y + gdk_texture_get_height (texture)) / density) };
}

static void
append_texture (const WwLabelSprites *sprites, GtkSnapshot *snapshot, GdkTexture *texture,
                WwRect box)
{
  ww_texture_snapshot (texture,
                       &GRAPHENE_RECT_INIT (box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0),
                       sprites->widget, snapshot);
}

void
ww_label_sprites_snapshot (const WwLabelSprites *sprites, const WwCamera *camera,
                           GtkSnapshot *snapshot)
{
  const Batch *batch = sprites->shown;

  if (batch == NULL)
    return;

  WwViewport screen = ww_camera_viewport (camera);
  WwRect visible = { 0, 0, (float) camera->width, (float) camera->height },
         frame = find_frame (batch->scene, &screen);
  double growth = screen.scale - batch->viewport.scale;

  for (guint i = 0; i < batch->sprites->len; i++) {
    const Sprite *sprite = &g_array_index (batch->sprites, Sprite, i);
    WwRect box = place_texture (sprite->texture, sprite->anchor.x * growth + sprite->x - screen.x,
                                sprite->anchor.y * growth + sprite->y - screen.y, screen.density);

    if (ww_rect_overlaps (box, visible) &&
        (sprite->stays || find_decoration (batch, frame, box) == WW_N_LAYERS))
      append_texture (sprites, snapshot, sprite->texture, box);
  }
  for (int i = 0; i < batch->decorations->count; i++) {
    WwRect box = ww_decoration_place (&batch->decorations->pieces[i], frame, 1);

    append_texture (sprites, snapshot, batch->pieces[i],
                    place_texture (batch->pieces[i], box.x0 * screen.density,
                                   box.y0 * screen.density, screen.density));
  }
}

gboolean
ww_label_sprites_is_ready (const WwLabelSprites *sprites)
{
  return sprites->shown != NULL && sprites->coming == NULL;
}

WwLayer
ww_label_sprites_pick_decoration (const WwLabelSprites *sprites, const WwCamera *camera, WwPoint p)
{
  WwViewport screen = ww_camera_viewport (camera);
  graphene_point_t at = ww_camera_to_widget (camera, p);

  if (sprites->shown == NULL)
    return WW_N_LAYERS;
  return find_decoration (sprites->shown, find_frame (sprites->shown->scene, &screen),
                          ww_rect_around ((WwPoint){ at.x, at.y }, 0));
}

const WwLabel *
ww_label_sprites_pick (const WwLabelSprites *sprites, const WwCamera *camera, WwPoint p)
{
  const Batch *batch = sprites->shown;

  if (batch == NULL || ww_label_sprites_pick_decoration (sprites, camera, p) != WW_N_LAYERS)
    return NULL;
  return ww_labels_pick (batch->labels, p);
}

const WwLabel *
ww_label_sprites_find (const WwLabelSprites *sprites, WwTableKind table, int id)
{
  return sprites->shown != NULL ? ww_labels_find (sprites->shown->labels, table, id) : NULL;
}

WwLabelSprites *
ww_label_sprites_new (GtkWidget *widget)
{
  WwLabelSprites *sprites = g_new0 (WwLabelSprites, 1);

  sprites->widget = widget;
  return sprites;
}

void
ww_label_sprites_clear (WwLabelSprites *sprites)
{
  if (sprites->coming != NULL)
    g_steal_pointer (&sprites->coming)->owner = NULL;
  g_clear_pointer (&sprites->shown, batch_free);
}

void
ww_label_sprites_free (WwLabelSprites *sprites)
{
  ww_label_sprites_clear (sprites);
  g_free (sprites);
}
