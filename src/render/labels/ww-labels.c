#include "render/labels/ww-labels.h"

#include "render/labels/ww-label-clearing.h"
#include "render/style/ww-markers.h"

#define DEGREES (360 / (double) WW_TAU) /* in a radian */
#define TIGHTEST_CURVE 1.5f             /* sizes of radius */
/* The name of a range or a wood lies where the symbols are thickest. */
#define FEATURE_CLEARING 1.28f

WwLabels *
ww_labels_ref (const WwLabels *labels)
{
  return g_atomic_rc_box_acquire ((WwLabels *) labels);
}

static void
labels_clear (gpointer data)
{
  WwLabels *labels = data;

  ww_symbol_set_unref (labels->symbols);
  g_array_unref (labels->labels);
  g_array_unref (labels->boxes);
  g_array_unref (labels->owners);
  g_clear_pointer (&labels->decorations, ww_decorations_free);
}

void
ww_labels_unref (WwLabels *labels)
{
  g_atomic_rc_box_release_full (labels, labels_clear);
}

const WwLabel *
ww_labels_find (const WwLabels *labels, WwTableKind table, int id)
{
  for (guint i = 0; i < labels->labels->len; i++) {
    const WwLabel *label = &g_array_index (labels->labels, WwLabel, i);

    if (label->table == table && label->id == id && !label->is_caption)
      return label;
  }
  return NULL;
}

const WwLabel *
ww_labels_pick (const WwLabels *labels, WwPoint p)
{
  for (guint i = 0; i < labels->boxes->len; i++) {
    const WwLabel *label =
        &g_array_index (labels->labels, WwLabel, g_array_index (labels->owners, int, i));

    if (ww_rect_contains (g_array_index (labels->boxes, WwRect, i), p) && !label->is_caption)
      return label;
  }
  return NULL;
}

void
ww_label_shape (WwLabel *label, float zoom)
{
  WwLettering *lettering = &label->lettering;

  if (label->shaping.is_turned)
    lettering->bend.angle = label->shaping.angle;
  if (label->shaping.is_curved && lettering->text != NULL && ww_text_may_spread (lettering->text)) {
    float most = 1 / (TIGHTEST_CURVE * lettering->size);

    lettering->bend.curvature =
        zoom *
        ww_clamp (label->shaping.curve / ww_max (ww_lettering_width (lettering), 1), -most, most);
  }
}

WwPoint
ww_label_get_pin (const WwLabel *label, float zoom, WwPoint shift)
{
  WwPoint p = { label->lettering.bend.centre.x + shift.x,
                label->lettering.bend.centre.y + shift.y };

  return label->symbol != WW_NONE
             ? (WwPoint){ (p.x - label->anchor.x) * zoom, (p.y - label->anchor.y) * zoom }
             : p;
}

/* The name of a location is level and of one size wherever it stands. That of an area or a line
 * takes its bend from the place that it had, and may have been made smaller there. */
WwLabelPose
ww_label_get_pose (const WwLabel *label, float zoom, WwPoint shift)
{
  const WwLettering *lettering = &label->lettering;
  WwLabelPose pose = { .pin = ww_label_get_pin (label, zoom, shift),
                       .scale = 1,
                       .spacing = WW_AUTOMATIC,
                       .angle = WW_AUTOMATIC,
                       .curve = WW_AUTOMATIC };

  if (label->table == WW_TABLE_LOCATIONS || lettering->text == NULL || label->full_size == 0)
    return pose;
  pose.scale = lettering->size / label->full_size;
  if (fabsf (lettering->tracking / lettering->size - label->full_tracking / label->full_size) >
      1e-3f)
    pose.spacing = 100. * lettering->tracking / lettering->size;
  if (!label->shaping.is_turned)
    pose.angle = -DEGREES * remainderf (lettering->bend.angle, WW_TAU);
  if (!label->shaping.is_curved)
    pose.curve = DEGREES * lettering->bend.curvature * ww_lettering_width (lettering) / zoom;
  return pose;
}

/* From the anchor to the nearest edge of the text, which is level. */
static void
draw_leader (const WwLabel *label, WwPainter *painter)
{
  const WwLettering *lettering = &label->lettering;
  g_autoptr (WwPath) path = ww_path_new ();
  float zoom = ww_viewport_zoom (&painter->viewport);
  float half_width = (ww_lettering_width (lettering) / 2 + 1.5f) / zoom,
        half_height = (0.55f * lettering->size + ww_lettering_depth (lettering) / 2) / zoom;
  WwPoint from = label->anchor, middle = lettering->bend.centre;
  WwPoint to = { ww_clamp (from.x, middle.x - half_width, middle.x + half_width),
                 ww_clamp (from.y, middle.y - half_height, middle.y + half_height) };

  from = ww_point_lerp (
      from, to,
      ww_saturate (label->leader_gap / zoom / ww_max (ww_point_distance (from, to), 1e-6f)));
  ww_path_add_figure (path, (WwPoint[]){ from, to }, 2, FALSE);
  painter->klass->stroke (painter, path, lettering->halo, 1.8f);
  painter->klass->stroke (painter, path, lettering->ink, 0.7f);
}

void
ww_label_draw (const WwLabel *label, WwSymbolSet *symbols, WwPainter *painter)
{
  g_return_if_fail (painter != NULL);

  const WwStyle *style = ww_symbol_set_get_style (symbols);

  if (label->lettering.text != NULL && label->clears_ground)
    ww_clear_ground (&label->lettering, label->table == WW_TABLE_FEATURES ? FEATURE_CLEARING : 1,
                     style, painter);
  if (label->lettering.text != NULL && label->leader_gap > 0)
    draw_leader (label, painter);
  if (label->lettering.text != NULL)
    painter->klass->draw_text (painter, &label->lettering);
  if (label->symbol != WW_NONE && label->marker.drawing != NULL)
    painter->klass->draw_symbol (painter, label->marker.drawing, label->anchor,
                                 1 - label->shrinkage);
}

void
ww_labels_draw (const WwLabels *labels, WwPainter *painter)
{
  g_return_if_fail (painter != NULL);

  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 0).rect;

  for (guint i = 0; i < labels->labels->len; i++) {
    const WwLabel *label = &g_array_index (labels->labels, WwLabel, i);

    if (ww_rect_overlaps (label->bounds, visible))
      ww_label_draw (label, labels->symbols, painter);
  }
  for (int i = 0; labels->decorations != NULL && i < labels->decorations->count; i++)
    ww_decoration_draw (&labels->decorations->pieces[i], labels->frame, painter);
}
