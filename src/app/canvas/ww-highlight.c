#include "app/canvas/ww-highlight.h"

#include "analyse/ww-inspect.h"
#include "app/canvas/ww-overlay.h"
#include "app/util/ww-widgets.h"

#define MOST_RINGS 50      /* More locations than this get dots, which are quicker to draw. */
#define MOST_OUTLINES 1000 /* in one frame */
#define DOT_SIDE 7         /* widget units */
#define HIGHLIGHT ((WwInk){ 0xffe066, 0.95f })

WwColumn
ww_highlight_get_column (const WwMap *map, WwEntityRef ref)
{
  g_return_val_if_fail (map != NULL, WW_N_COLUMNS);

  return ww_entity_get_outline_column (ref.table, ww_map_find_entity (map, ref));
}

gboolean
ww_highlight_needs_tracing (const WwScene *scene, WwColumn column)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  return column != WW_N_COLUMNS && ww_map_get_terrain (scene->map) != NULL &&
         !ww_linework_has_outlines (scene->linework, column);
}

void
ww_highlight_trace (const WwScene *scene, WwColumn column)
{
  g_return_if_fail (scene != NULL);

  if (ww_highlight_needs_tracing (scene, column))
    ww_linework_get_outlines (scene->linework, column);
}

static void
add_entity (const WwScene *scene, WwEntityRef selection, const WwCamera *camera, WwPath *path)
{
  WwViewport viewport = ww_camera_viewport (camera);
  WwOutlineTarget target = { .map = scene->map,
                             .linework = scene->linework,
                             .visible = ww_viewport_get_visible_area (&viewport, 4),
                             .least_radius = WW_LEAST_RING / (float) camera->zoom,
                             .path = path };
  const WwCellPlace *place = scene->hex_crawl != NULL && selection.table == WW_TABLE_LOCATIONS
                                 ? ww_hex_crawl_find_place (scene->hex_crawl, selection.id)
                                 : NULL;

  if (place != NULL)
    ww_path_add_circle (path, place->at, ww_max (0.6f * place->size, target.least_radius));
  else if (!ww_highlight_needs_tracing (scene, ww_highlight_get_column (scene->map, selection)))
    ww_entity_add_outline (&target, selection.table, selection.id);
}

/* @taken has a byte for each dot's room in the widget, so that a crowd costs no more than a full
 * screen of them. */
static void
draw_dot (const WwLocation *location, const WwCamera *camera, guint8 *taken, GtkSnapshot *snapshot)
{
  graphene_point_t at = ww_camera_to_widget (camera, ww_location_point (location));
  GdkRGBA rim = { 0.06f, 0.09f, 0.12f, 0.8f }, color = ww_color_to_rgba (HIGHLIGHT.color);
  graphene_rect_t dot = GRAPHENE_RECT_INIT (rintf (at.x - DOT_SIDE / 2.f),
                                            rintf (at.y - DOT_SIDE / 2.f), DOT_SIDE, DOT_SIDE);

  if (at.x < 0 || at.y < 0 || at.x >= (float) camera->width || at.y >= (float) camera->height)
    return;

  int room = (int) at.y / DOT_SIDE * (camera->width / DOT_SIDE + 1) + (int) at.x / DOT_SIDE;

  if (taken[room])
    return;
  taken[room] = TRUE;
  gtk_snapshot_append_color (snapshot, &rim, &dot);
  gtk_snapshot_append_color (snapshot, &color, graphene_rect_inset (&dot, 1, 1));
}

void
ww_highlight_selection (WwViewer *viewer, const WwScene *scene, const WwCamera *camera,
                        GtkSnapshot *snapshot)
{
  g_return_if_fail (scene != NULL);

  const GArray *selection = ww_viewer_get_selection_set (viewer);
  g_autoptr (WwPath) path = ww_path_new ();
  g_autofree guint8 *taken =
      selection->len > MOST_RINGS
          ? g_malloc0_n (camera->width / DOT_SIDE + 1, camera->height / DOT_SIDE + 1)
          : NULL;
  int outlines = 0;
  WwGridCell cell;

  if (ww_viewer_get_cell (viewer, scene->grid, &cell))
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  WW_FOR_EACH_REF (ref, selection) {
    gconstpointer entity = ww_map_find_entity (scene->map, *ref);

    if (entity != NULL && taken != NULL && ref->table == WW_TABLE_LOCATIONS)
      draw_dot (entity, camera, taken, snapshot);
    else if (outlines++ < MOST_OUTLINES)
      add_entity (scene, *ref, camera, path);
  }

  /* The outline of a sea runs far beyond the edge of a terrain. */
  gboolean is_clipped = ww_map_get_terrain (scene->map) != NULL;
  graphene_point_t from = ww_camera_to_widget (camera,
                                               (WwPoint){ scene->bounds.x0, scene->bounds.y0 }),
                   to = ww_camera_to_widget (camera,
                                             (WwPoint){ scene->bounds.x1, scene->bounds.y1 });

  if (is_clipped)
    gtk_snapshot_push_clip (snapshot,
                            &GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y));
  ww_overlay_draw_path (camera, snapshot, path, HIGHLIGHT, ww_viewer_has_cell (viewer) ? 3 : 1.8f,
                        TRUE);
  if (is_clipped)
    gtk_snapshot_pop (snapshot);
}
