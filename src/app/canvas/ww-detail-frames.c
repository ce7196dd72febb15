#include "app/canvas/ww-detail-frames.h"

#include "edit/ww-details.h"

/* These are in widget units. */
#define OUTSET 3 /* of a frame's line */
#define TAB_PADDING 5
#define LONGEST_TAB 220
#define LEAST_NAMED 16 /* across a frame, for it to have its tab */

static const GdkRGBA dark = { 0.06f, 0.09f, 0.12f, 0.78f }, light = { 1, 1, 1, 0.95f };

static void
draw_border (GtkSnapshot *snapshot, graphene_rect_t box, float outset, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, graphene_rect_inset (&box, -outset, -outset), 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* The part of the frame around @area that is in view. Zoomed in, a whole frame is far larger than a
 * renderer can draw. */
static gboolean
place_frame (WwCanvas *self, WwRect area, graphene_rect_t *box)
{
  const WwCamera *camera = ww_canvas_get_camera (self);
  graphene_point_t from = ww_camera_to_widget (camera, (WwPoint){ area.x0, area.y0 }),
                   to = ww_camera_to_widget (camera, (WwPoint){ area.x1, area.y1 });
  graphene_rect_t view = GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height);

  if (!graphene_rect_intersection (
          &GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y),
          graphene_rect_inset (&view, -TAB_PADDING, -TAB_PADDING), box))
    return FALSE;
  graphene_rect_round_extents (box, box);
  return TRUE;
}

/* The tab stands on the frame's upper left corner, or as near to that as is in view. Returns NULL
 * if the frame is too small to have one. */
static PangoLayout *
place_tab (WwCanvas *self, const graphene_rect_t *box, const char *text, graphene_rect_t *tab)
{
  if (box->size.width < LEAST_NAMED)
    return NULL;

  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, LONGEST_TAB * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  graphene_rect_init (tab, MAX (box->origin.x - OUTSET, 0),
                      MAX (box->origin.y - OUTSET - (float) height - 2, 0),
                      (float) width + 2 * TAB_PADDING, (float) height + 2);
  return layout;
}

void
ww_canvas_draw_frame (WwCanvas *self, GtkSnapshot *snapshot, WwRect area, const char *text)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  graphene_rect_t box, tab;

  if (!place_frame (self, area, &box))
    return;
  draw_border (snapshot, box, OUTSET, OUTSET + 1, dark);
  draw_border (snapshot, box, OUTSET - 1, OUTSET - 1, light);

  g_autoptr (PangoLayout) layout = place_tab (self, &box, text, &tab);

  if (layout == NULL)
    return;
  gtk_snapshot_append_color (snapshot, &dark, &tab);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (tab.origin.x + TAB_PADDING, tab.origin.y + 1));
  gtk_snapshot_append_layout (snapshot, layout, &light);
  gtk_snapshot_restore (snapshot);
}

/* The detail maps whose frames are showing, from the lowest to the topmost. */
static GPtrArray *
list_framed (WwCanvas *self)
{
  const WwScene *scene = ww_canvas_get_scene (self);
  const WwSnapshot *maps = ww_viewer_get_snapshot (ww_canvas_get_viewer (self));

  if (scene == NULL || maps == NULL || scene->projection != WW_PROJECTION_FLAT ||
      !ww_view_shows (scene->map->view, WW_LAYER_DETAIL_FRAMES))
    return g_ptr_array_new ();
  return ww_detail_list_children (maps, scene->map);
}

void
ww_canvas_draw_detail_frames (WwCanvas *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  g_autoptr (GPtrArray) children = list_framed (self);

  for (guint i = 0; i < children->len; i++) {
    const WwMap *child = children->pdata[i];

    ww_canvas_draw_frame (self, snapshot, ww_detail_get_frame (child->detail),
                          ww_map_get_title (child));
  }
}

static gboolean
is_at (WwCanvas *self, const WwMap *child, graphene_point_t point)
{
  graphene_rect_t box, tab;

  if (!place_frame (self, ww_detail_get_frame (child->detail), &box))
    return FALSE;

  g_autoptr (PangoLayout) layout = place_tab (self, &box, ww_map_get_title (child), &tab);

  return graphene_rect_contains_point (graphene_rect_inset (&box, -OUTSET, -OUTSET), &point) ||
         (layout != NULL && graphene_rect_contains_point (&tab, &point));
}

const WwMap *
ww_canvas_pick_detail (WwCanvas *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  g_autoptr (GPtrArray) children = list_framed (self);

  for (guint i = children->len; i > 0; i--)
    if (is_at (self, children->pdata[i - 1], ww_camera_to_widget (ww_canvas_get_camera (self), p)))
      return children->pdata[i - 1];
  return NULL;
}
