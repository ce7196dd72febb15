/* A river's name runs above a stretch of it that is close to an arc. */
#include "render/ww-lines.h"
#include "render/ww-placing.h"

#define SIZE 10.5f         /* points */
#define LEAST_RANK 32.f    /* to be named on a whole map */
#define SHARPEST_BEND 0.9f /* radians, over the whole name */
#define MOST_STRAYING 0.6f /* of the size: how far the river may be from the arc */

typedef struct {
  const WwPlacing *job;
  const WwCurve *curve;
  GArray *points; /* its nodes in the picture */
  WwLabel label;
} Naming;

/* How far @p is above the line from @from along @way. */
static float
height_above (WwPoint from, WwPoint way, WwPoint p)
{
  return (p.x - from.x) * way.y - (p.y - from.y) * way.x;
}

/* Bends the label over the stretch that begins at node @first. FALSE if that is too crooked. */
static gboolean
fit_stretch (Naming *naming, int first)
{
  const WwPoint *points = (const WwPoint *) naming->points->data;
  WwLettering *lettering = &naming->label.lettering;
  float zoom = naming->job->zoom, length = ww_lettering_width (lettering) / zoom,
        size = lettering->size / zoom;
  int count = (int) naming->points->len, last = first + 1;

  while (last < count && ww_point_distance (points[first], points[last]) < length)
    last++;
  if (last >= count - 1)
    return FALSE;

  gboolean leftward = points[last].x < points[first].x;
  WwPoint from = points[leftward ? last : first], to = points[leftward ? first : last],
          way = ww_point_direction (from, to);
  float chord = ww_point_distance (from, to), highest = -G_MAXFLOAT, lowest = G_MAXFLOAT;
  float limit = lettering->tracking > 0 ? SHARPEST_BEND * chord / 8 : 0;
  float bulge = ww_clamp (height_above (from, way,
                                        ww_point_lerp (points[(first + last) / 2],
                                                       points[(first + last + 1) / 2], 0.5f)),
                          -limit, limit);

  for (int i = first; i <= last; i++) {
    float t = ww_segment_nearest (from, to, points[i]);
    float stray = height_above (from, way, points[i]) - 4 * bulge * t * (1 - t);

    highest = ww_max (highest, stray);
    lowest = ww_min (lowest, stray);
  }

  /* Between its nodes the river winds, by more the further apart they are. */
  float bank =
      naming->curve->nodes[last].width * ww_river_widening (naming->job->scene, zoom) / zoom / 2 +
      0.1f * chord / (float) (last - first);

  lettering->bend = (WwBend){ ww_point_lerp (from, to, 0.5f), atan2f (way.y, way.x),
                              8 * bulge / (chord * chord) };
  lettering->bend.centre =
      ww_bend_point (&lettering->bend, 0, -bulge - highest - bank - 0.58f * size);
  naming->label.anchor = lettering->bend.centre;
  return highest - lowest <= MOST_STRAYING * size;
}

static void
place_pinned (Naming *naming, WwPoint pin)
{
  WwBend nearest = { .centre = { 1e9f, 0 } };

  for (int first = 0; first + 1 < (int) naming->points->len; first++)
    if (fit_stretch (naming, first) &&
        ww_point_distance (naming->label.anchor, pin) < ww_point_distance (nearest.centre, pin))
      nearest = naming->label.lettering.bend;
  naming->label.lettering.bend = nearest;
  ww_placing_try_pinned (naming->job, &naming->label, pin);
}

static void
place_from_middle (Naming *naming)
{
  int count = (int) naming->points->len;

  for (int step = 0; step < count * 2 / 3; step++)
    if (fit_stretch (naming, count / 2 + (step % 2 ? -1 - step / 2 : step / 2)) &&
        ww_label_space_try (naming->job->space, &naming->label))
      return;
}

void
ww_place_rivers (const WwPlacing *job)
{
  const GArray *rivers = ww_shapes_get_rivers (job->scene->shapes);
  const WwStyle *style = job->scene->style;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int last_pinned = WW_NONE;

  for (guint i = 0; i < rivers->len; i++) {
    const WwCourse *river = &g_array_index (rivers, WwCourse, i);
    const WwEntity *entity = ww_table_find (job->map->rivers, river->id);

    if (!ww_placing_wants (job, entity) || river->rank * ww_square (job->closeness) < LEAST_RANK ||
        river->id == last_pinned)
      continue;

    g_autofree char *text = ww_text_for_label (entity->name, FALSE);
    Naming naming = { job,
                      river->curve,
                      points,
                      { .table = WW_TABLE_RIVERS,
                        .id = river->id,
                        .symbol = WW_NONE,
                        .lettering = { .text = text,
                                       .font = WW_FONT_ITALIC,
                                       .size = SIZE * job->growth,
                                       .tracking = ww_text_may_spread (text) ? 0.8f : 0,
                                       .ink = style->text[WW_TEXT_WATER].ink,
                                       .halo = style->text[WW_TEXT_WATER].halo } } };

    g_array_set_size (points, river->curve->n_nodes);
    for (int k = 0; k < river->curve->n_nodes; k++)
      g_array_index (points, WwPoint, k) = ww_scene_project (job->scene, river->curve->nodes[k].at);
    if (job->pinned) {
      place_pinned (&naming, ww_placing_find_pin (job, entity));
      last_pinned = river->id;
    } else {
      place_from_middle (&naming);
    }
  }
}
