#include "render/ww-signposts.h"

#include "geometry/ww-box-index.h"

#define DETAIL_LEVEL 1.6f   /* of the flat map from which the names are taken */
#define PLAIN_SIZE 12.f     /* points; what is larger is brought nearer to this */
#define SIZE_KEPT 0.3f      /* of the excess */
#define MOST_TRACKING 0.16f /* of the size */
#define MOST_SPREAD 1.5f    /* times the ground that the name of an area covers on the flat map */
#define LEAST_MARGIN 1.f    /* points around a name */
#define FAR_MARGIN 30.f     /* points more around a lesser one, when seen from afar */
#define SIGHT_STEPS 96
/* In the mesh's unit. It is enough to see a point so far above the ground. */
#define SIGHT_LIFT 0.004f

typedef struct {
  WwLabel label;
  float place[3];
  float
      ground_width; /* that its name covers on the flat map, in the mesh's units; 0 if no matter */
  gboolean is_major;
  WwRect box;
  cairo_surface_t *sprite; /* drawn when first wanted */
} Signpost;

struct WwSignposts {
  GArray *all; /* the most important first */
  WwSymbolSet *symbols;
  WwRaster *heights;
  float unit;     /* of the mesh, in a map unit */
  WwPoint middle; /* of the map */
  float zoom;     /* of the flat map */
  float tallest;
  double density; /* of the sprites */
};

static void
signpost_clear (gpointer data)
{
  Signpost *post = data;

  g_free ((char *) post->label.lettering.text);
  g_clear_pointer (&post->sprite, cairo_surface_destroy);
}

/* In the mesh's units. The sea is level. */
static float
find_height (const WwSignposts *posts, float x, float y)
{
  WwPoint p = { posts->middle.x + x / posts->unit, posts->middle.y + y / posts->unit };

  return ww_max (ww_raster_sample (posts->heights, p), 0) * posts->unit;
}

/* Level, to the right of its symbol or else on its anchor. */
static void
stand_upright (Signpost *post)
{
  WwLettering *lettering = &post->label.lettering;
  float radius = post->label.marker.radius;

  post->box = ww_rect_around ((WwPoint){ 0, 0 }, radius);
  if (lettering->text == NULL)
    return;

  float tracking = ww_min (lettering->tracking / lettering->size, MOST_TRACKING);

  if (lettering->size > PLAIN_SIZE)
    lettering->size = ww_lerp (PLAIN_SIZE, lettering->size, SIZE_KEPT);
  lettering->tracking = tracking * lettering->size;

  float half_width = ww_lettering_width (lettering) / 2,
        half_height = 0.55f * lettering->size + ww_lettering_depth (lettering) / 2;
  float x = radius > 0 ? radius + 2.5f + half_width : 0;

  lettering->bend = (WwBend){ .centre = { x, 0 } };
  post->box = ww_rect_union (post->box,
                             (WwRect){ x - half_width, -half_height, x + half_width, half_height });
}

static void
add_signpost (WwSignposts *posts, const WwLabel *label)
{
  float x = (label->anchor.x - posts->middle.x) * posts->unit,
        y = (label->anchor.y - posts->middle.y) * posts->unit;
  Signpost post = { .label = *label,
                    .place = { x, y, find_height (posts, x, y) },
                    .is_major =
                        label->table == WW_TABLE_NATIONS || label->symbol == WW_LOCATION_CAPITAL };

  if (!post.is_major && label->table != WW_TABLE_LOCATIONS && label->lettering.text != NULL)
    post.ground_width = ww_lettering_width (&label->lettering) / posts->zoom * posts->unit;
  post.label.lettering.text = g_strdup (label->lettering.text);
  post.label.anchor = (WwPoint){ 0, 0 };
  post.label.leader_gap = 0;
  stand_upright (&post);
  g_array_append_val (posts->all, post);
}

WwSignposts *
ww_signposts_new (const WwScene *scene, const WwRaster *heights)
{
  g_return_val_if_fail (scene != NULL && heights != NULL, NULL);

  WwSignposts *posts = g_new (WwSignposts, 1);
  float zoom = DETAIL_LEVEL / ww_scene_get_detail_level (scene, 1);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, zoom);

  *posts = (WwSignposts){ .all = g_array_new (FALSE, FALSE, sizeof (Signpost)),
                          .symbols = ww_symbol_set_ref (scene->symbols),
                          .heights = ww_raster_copy (heights),
                          .unit = 1 / ww_max (scene->bounds.x1, scene->bounds.y1),
                          .middle = ww_rect_centre (scene->bounds),
                          .zoom = zoom };
  g_array_set_clear_func (posts->all, signpost_clear);
  for (int i = 0; i < ww_raster_count (heights); i++)
    posts->tallest = ww_max (posts->tallest, heights->values[i] * posts->unit);
  for (guint i = 0; i < labels->labels->len; i++)
    add_signpost (posts, &g_array_index (labels->labels, WwLabel, i));
  return posts;
}

void
ww_signposts_free (WwSignposts *posts)
{
  g_array_unref (posts->all);
  ww_symbol_set_unref (posts->symbols);
  g_free (posts->heights);
  g_free (posts);
}

/* Sets @scale to the points that the mesh's unit measures there. FALSE if it is behind the eye. */
static gboolean
project (const WwPerspective *perspective, const float *place, WwPoint *at, float *scale)
{
  const float *m = perspective->camera;
  float clip[4];

  for (int i = 0; i < 4; i++)
    clip[i] = place[0] * m[i] + place[1] * m[4 + i] +
              place[2] * perspective->exaggeration * m[8 + i] + m[12 + i];
  if (clip[3] <= 0 || clip[2] < -clip[3])
    return FALSE;
  *at = (WwPoint){ (1 + clip[0] / clip[3]) * perspective->width / 2,
                   (1 - clip[1] / clip[3]) * perspective->height / 2 };
  *scale = hypotf (m[0], m[4]) / clip[3] * perspective->width / 2;
  return TRUE;
}

/* Follows the line to the eye until it is above the tallest peak. */
static gboolean
is_hidden (const WwSignposts *posts, const WwPerspective *perspective, const float *place)
{
  const float *eye = perspective->eye;
  float stretch = perspective->exaggeration, foot = place[2] * stretch + SIGHT_LIFT;
  float end = eye[2] > foot ? ww_saturate ((posts->tallest * stretch - foot) / (eye[2] - foot)) : 1;

  for (int step = 1; step <= SIGHT_STEPS; step++) {
    float t = end * (float) step / SIGHT_STEPS, x = ww_lerp (place[0], eye[0], t),
          y = ww_lerp (place[1], eye[1], t);

    if (fabsf (x) > posts->middle.x * posts->unit || fabsf (y) > posts->middle.y * posts->unit)
      return FALSE;
    if (find_height (posts, x, y) * stretch > ww_lerp (foot, eye[2], t))
      return TRUE;
  }
  return FALSE;
}

/* The name of a nation may step up or down, out of the way of its capital. */
static gboolean
find_room (const Signpost *post, const WwBoxIndex *taken, float margin, WwSighting *sighting)
{
  static const float steps[] = { 0, -0.6f, 0.6f, -1.1f, 1.1f };
  gsize count = post->label.table == WW_TABLE_NATIONS ? G_N_ELEMENTS (steps) : 1;

  for (gsize i = 0; i < count; i++) {
    WwPoint at = { sighting->at.x, sighting->at.y + steps[i] * (post->box.y1 - post->box.y0) };

    sighting->box = (WwRect){ at.x + post->box.x0, at.y + post->box.y0, at.x + post->box.x1,
                              at.y + post->box.y1 };
    if (!ww_box_index_find (taken, ww_rect_grow (sighting->box, margin), NULL, NULL)) {
      sighting->at = at;
      return TRUE;
    }
  }
  return FALSE;
}

GArray *
ww_signposts_find_in_sight (const WwSignposts *posts, const WwPerspective *perspective)
{
  g_return_val_if_fail (posts != NULL && perspective != NULL, NULL);

  GArray *sightings = g_array_new (FALSE, FALSE, sizeof (WwSighting));
  g_autoptr (WwBoxIndex) taken = ww_box_index_new (64);

  for (guint i = 0; i < posts->all->len; i++) {
    const Signpost *post = &g_array_index (posts->all, Signpost, i);
    WwSighting sighting = { .label = &post->label, .index = (int) i };
    float scale;

    if (!project (perspective, post->place, &sighting.at, &scale) ||
        !ww_rect_contains ((WwRect){ 0, 0, perspective->width, perspective->height },
                           sighting.at) ||
        (post->ground_width > 0 &&
         post->box.x1 - post->box.x0 > MOST_SPREAD * post->ground_width * scale))
      continue;

    float farness = post->is_major ? 0 : ww_saturate (1 - scale * posts->unit / posts->zoom);

    if (find_room (post, taken, LEAST_MARGIN + FAR_MARGIN * farness, &sighting) &&
        !is_hidden (posts, perspective, post->place)) {
      ww_box_index_add (taken, sighting.box, sighting.index);
      g_array_append_val (sightings, sighting);
    }
  }
  return sightings;
}

static WwViewport
frame_sprite (const Signpost *post, double density)
{
  const WwLettering *lettering = &post->label.lettering;
  WwRect box =
      ww_rect_grow (post->box, 2 + lettering->size / 2 + ww_lettering_halo_width (lettering) / 2);

  return (WwViewport){ .scale = density,
                       .density = density,
                       .x = (int) floor (box.x0 * density),
                       .y = (int) floor (box.y0 * density),
                       .width = (int) ceil ((box.x1 - box.x0) * density),
                       .height = (int) ceil ((box.y1 - box.y0) * density) };
}

static cairo_surface_t *
draw_sprite (const WwSignposts *posts, const Signpost *post, const WwViewport *viewport)
{
  cairo_surface_t *sprite =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (sprite, viewport);

  ww_label_draw (&post->label, posts->symbols, painter);
  return sprite;
}

void
ww_signposts_draw (WwSignposts *posts, const WwPerspective *perspective, double density,
                   cairo_t *cr)
{
  g_return_if_fail (posts != NULL && density > 0);

  g_autoptr (GArray) sightings = ww_signposts_find_in_sight (posts, perspective);

  for (guint i = 0; density != posts->density && i < posts->all->len; i++)
    g_clear_pointer (&g_array_index (posts->all, Signpost, i).sprite, cairo_surface_destroy);
  posts->density = density;
  cairo_save (cr);
  cairo_scale (cr, 1 / density, 1 / density);
  for (guint i = 0; i < sightings->len; i++) {
    const WwSighting *sighting = &g_array_index (sightings, WwSighting, i);
    Signpost *post = &g_array_index (posts->all, Signpost, sighting->index);
    WwViewport viewport = frame_sprite (post, density);

    if (post->sprite == NULL)
      post->sprite = draw_sprite (posts, post, &viewport);
    cairo_set_source_surface (cr, post->sprite, rint (sighting->at.x * density) + viewport.x,
                              rint (sighting->at.y * density) + viewport.y);
    cairo_paint (cr);
  }
  cairo_restore (cr);
}
