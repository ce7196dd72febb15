#include <glib/gi18n.h>

#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-detail-frames.h"
#include "app/canvas/ww-highlight.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-detail-fog.h"
#include "edit/ww-redact.h"

G_DEFINE_FINAL_TYPE (WwCanvas, ww_canvas, GTK_TYPE_WIDGET)

typedef struct {
  WwCanvas *self;
  WwMap *map;
  WwSnapshot *document;
  WwProjection projection;
  gboolean is_preview, for_players;
  WwColumn selected;
  WwLayers tool_layers;
  WwScene *previous;
  WwScene *scene;
  WwRect damage;
} Building;

static void update_scene (WwCanvas *self);

/* The first column with outlines of the selection that @scene, which shows @map, has yet to trace,
 * or WW_N_COLUMNS. Without a scene, the first of all. */
static WwColumn
find_untraced_column (WwCanvas *self, const WwMap *map, const WwScene *scene)
{
  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (self->viewer)) {
    WwColumn column = ww_highlight_get_column (map, *ref);

    if (scene != NULL ? ww_highlight_needs_tracing (scene, column) : column != WW_N_COLUMNS)
      return column;
  }
  return WW_N_COLUMNS;
}

static WwLayers
get_tool_layers (WwCanvas *self)
{
  if (self->tool == NULL || self->projection != WW_PROJECTION_FLAT ||
      WW_TOOL_GET_CLASS (self->tool)->get_layers == NULL)
    return 0;
  return WW_TOOL_GET_CLASS (self->tool)->get_layers (self->tool);
}

static WwMap *
redact_preview (const Building *building)
{
  g_autoptr (WwMap) fogged = ww_detail_inherit_fog (building->document, building->map);

  return ww_redact_map (fogged);
}

static WwMap *
prepare_map (const Building *building)
{
  g_autoptr (WwMap) map = building->for_players && building->is_preview
                              ? redact_preview (building)
                              : ww_map_ref (building->map);

  if ((building->tool_layers & ~map->view->layers) == 0)
    return g_steal_pointer (&map);

  WwMap *shown = ww_map_copy (map);
  WwView *view = ww_map_edit_part (shown, WW_PART_VIEW);

  for (WwLayer layer = 0; layer < WW_N_LAYERS; layer++)
    if (building->tool_layers & WW_BIT (layer))
      ww_view_set_layer (view, layer, TRUE);
  return shown;
}

static void
build_scene (gpointer data, WwJob *job, GError **error)
{
  Building *building = data;
  g_autoptr (WwMap) map = prepare_map (building);
  WwScene *scene = building->scene =
      ww_scene_new_projected (map, building->projection, building->previous);

  scene->is_on_screen = TRUE;
  /* A change can shift the dashes all along a border, so a commit redraws everything. */
  building->damage = building->is_preview && building->previous != NULL &&
                             building->previous->map->view->layers == map->view->layers &&
                             building->previous->projection == WW_PROJECTION_FLAT &&
                             scene->projection == WW_PROJECTION_FLAT
                         ? ww_find_damage (building->previous->map, map)
                         : scene->bounds;

  if (!building->is_preview)
    ww_highlight_trace (scene, building->selected);
  /* Hovering needs these, and must not have to make them. */
  ww_linework_get_roads (scene->linework);
  if (ww_map_get_terrain (scene->map) != NULL) {
    ww_linework_get_coast (scene->linework);
    ww_linework_get_rivers (scene->linework);
  }
}

static void
clear_scene (WwCanvas *self)
{
  ww_canvas_cancel_drag (self);
  ww_label_sprites_clear (self->labels);
  ww_block_cache_clear (self->blocks);
  g_clear_pointer (&self->source, ww_map_unref);
  g_clear_pointer (&self->scene, ww_scene_unref);
  g_clear_pointer (&self->labelled, ww_scene_unref);
  ww_canvas_update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hovered");
}

/* A chart that grows stays where it is, but terrain that is extended or cropped is framed anew. */
static gboolean
has_other_size (const WwScene *scene, const WwMap *map)
{
  return scene != NULL && ww_map_get_terrain (map) != NULL &&
         ww_map_get_terrain (scene->map) != NULL &&
         (scene->map->info->width != map->info->width ||
          scene->map->info->height != map->info->height);
}

static void
show_scene (WwCanvas *self, const Building *building)
{
  gboolean another = self->framed_map != building->map->info->id ||
                     self->framed_projection != building->projection ||
                     has_other_size (self->scene, building->map);

  /* An old picture of another map would mislead. */
  if (another) {
    ww_label_sprites_clear (self->labels);
    ww_block_cache_clear (self->blocks);
    ww_canvas_forget_camera (self);
  }
  self->framed_map = building->map->info->id;
  self->framed_projection = building->projection;
  self->is_preview = building->is_preview;
  self->tool_layers = building->tool_layers;
  g_clear_pointer (&self->source, ww_map_unref);
  self->source = ww_map_ref (building->map);
  g_clear_pointer (&self->scene, ww_scene_unref);
  self->scene = ww_scene_ref (building->scene);
  ww_canvas_update_cursor (self);
  if (!building->is_preview || another || self->labelled == NULL) {
    g_clear_pointer (&self->labelled, ww_scene_unref);
    self->labelled = ww_scene_ref (building->scene);
    ww_canvas_drop_selection_picture (self);
  }
  ww_canvas_resize_camera (self, self->camera.width, self->camera.height);
  ww_block_cache_set_scene (
      self->blocks, self->scene,
      ww_rect_grow (building->damage, self->scene->style->damage_margin / (float) self->goal.zoom));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->reveals)
    ww_canvas_reveal (self, self->revealed);
  g_signal_emit_by_name (self, "scene");
  g_signal_emit_by_name (self, "hovered");
}

static void
scene_built (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Building *building = data;
  g_autoptr (WwCanvas) self = building->self;

  self->building = FALSE;
  if (self->session != NULL) {
    if (building->for_players == ww_viewer_is_for_players (self->viewer) &&
        ww_viewer_get_map (self->viewer) != NULL &&
        ww_snapshot_find (ww_viewer_get_snapshot (self->viewer), building->map->info->id) != NULL)
      show_scene (self, building);
    update_scene (self);
  }
  ww_map_unref (building->map);
  ww_snapshot_unref (building->document);
  ww_scene_unref (building->scene);
  g_clear_pointer (&building->previous, ww_scene_unref);
}

/* Only one scene is built at a time. When it is done, the newest map is built next. */
static void
update_scene (WwCanvas *self)
{
  static const WwTask work = { .work = build_scene, .done = scene_built };
  const WwMap *visible = ww_viewer_get_map (self->viewer),
              *preview = ww_viewer_get_preview (self->viewer);
  gboolean is_preview = preview != NULL;
  const WwMap *map = is_preview ? preview : visible;

  if (visible == NULL && self->scene != NULL)
    clear_scene (self);
  if (visible == NULL || self->building || ww_session_is_empty (self->session) ||
      (self->source == map && self->scene->projection == self->projection &&
       self->tool_layers == get_tool_layers (self)))
    return;
  /* The preview of a stroke stays until the players' copy has that stroke too. */
  if (self->is_preview && !is_preview && self->scene != NULL &&
      ww_viewer_is_redacting (self->viewer))
    return;

  Building building = {
    .self = g_object_ref (self),
    .map = ww_map_ref (map),
    .document = ww_snapshot_ref (ww_session_get_snapshot (self->session)),
    .projection = self->projection,
    .is_preview = is_preview,
    .selected = find_untraced_column (self, map, NULL),
    .tool_layers = get_tool_layers (self),
    .for_players = ww_viewer_is_for_players (self->viewer),
    .previous = self->scene != NULL ? ww_scene_ref (self->scene) : NULL,
  };

  self->building = TRUE;
  ww_task_start (&work, g_memdup2 (&building, sizeof building), NULL);
}

static void
start_afresh (WwCanvas *self)
{
  if (ww_viewer_is_pinned (self->viewer))
    return;
  ww_canvas_cancel_drag (self);
  if (self->tool != NULL)
    ww_tool_cancel (self->tool);
  self->fitted = TRUE;
  self->reveals = FALSE;
}

void
ww_canvas_set_session (WwCanvas *self, WwSession *session)
{
  g_return_if_fail (WW_IS_CANVAS (self) && self->session == NULL);

  self->session = g_object_ref (session);
  self->viewer = ww_viewer_new (session);
  g_signal_connect_object (session, "shown", G_CALLBACK (update_scene), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->viewer, "redirected", G_CALLBACK (update_scene), self,
                           G_CONNECT_SWAPPED);
  /* The frames of detail maps are no part of the scene. */
  g_signal_connect_object (session, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  /* The players must not see the full picture while theirs is being made. */
  g_signal_connect_object (self->viewer, "audience-changed", G_CALLBACK (clear_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->viewer, "selected", G_CALLBACK (ww_canvas_drop_selection_picture),
                           self, G_CONNECT_SWAPPED);
}

WwSession *
ww_canvas_get_session (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->session;
}

WwViewer *
ww_canvas_get_viewer (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->viewer;
}

void
ww_canvas_set_tool (WwCanvas *self, WwTool *tool)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_canvas_cancel_drag (self);
  self->tool = tool;
  if (tool != NULL)
    update_scene (self);
  ww_canvas_update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ww_canvas_update_layers (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  update_scene (self);
}

WwTool *
ww_canvas_get_active_tool (const WwCanvas *self)
{
  if (self->tool == NULL || self->scene == NULL || self->scene->projection != WW_PROJECTION_FLAT ||
      !ww_tool_suits (self->tool, ww_session_get_map (self->session)))
    return NULL;
  return ww_tool_is_allowed (self->tool) ? self->tool : NULL;
}

void
ww_canvas_show_layer (WwCanvas *self, WwLayer layer)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  g_autofree char *action = g_strconcat ("win.layer-", ww_layers[layer].choice.id, NULL);

  if (!ww_view_shows (ww_session_get_map (self->session)->view, layer))
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

void
ww_canvas_set_projection (WwCanvas *self, WwProjection projection)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_canvas_cancel_drag (self);
  self->projection = projection;
  update_scene (self);
}

WwRect
ww_canvas_get_visible_rect (WwCanvas *self)
{
  WwViewport viewport = ww_camera_viewport (&self->goal);

  return ww_viewport_get_visible_area (&viewport, 0).rect;
}

const WwCamera *
ww_canvas_get_camera (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return &self->camera;
}

const WwScene *
ww_canvas_get_scene (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->scene;
}

typedef struct {
  WwCanvas *self;
  WwScene *scene;
  WwColumn column;
} Tracing;

static void
trace_outline (gpointer data, WwJob *job, GError **error)
{
  const Tracing *tracing = data;

  ww_highlight_trace (tracing->scene, tracing->column);
}

static void
outline_traced (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Tracing *tracing = data;
  g_autoptr (WwCanvas) self = tracing->self;

  self->tracing = FALSE;
  ww_canvas_drop_selection_picture (self);
  ww_scene_unref (tracing->scene);
}

static void
request_outline (WwCanvas *self)
{
  static const WwTask task = { .work = trace_outline, .done = outline_traced };

  WwColumn column = find_untraced_column (self, self->labelled->map, self->labelled);

  if (self->tracing || column == WW_N_COLUMNS)
    return;

  Tracing tracing = { .self = g_object_ref (self),
                      .scene = ww_scene_ref (self->labelled),
                      .column = column };

  self->tracing = TRUE;
  ww_task_start (&task, g_memdup2 (&tracing, sizeof tracing), NULL);
}

static void
request_pictures (WwCanvas *self)
{
  WwEntityRef selection = ww_viewer_get_selection (self->viewer);

  request_outline (self);
  ww_block_cache_request (self->blocks, &self->goal);
  ww_label_sprites_request (self->labels, self->labelled,
                            selection.table == WW_TABLE_LOCATIONS ? selection.id : WW_NONE,
                            &self->goal);
}

gboolean
ww_canvas_is_settled (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  if (ww_viewer_is_map_withheld (self->viewer))
    return TRUE;
  if (self->scene == NULL || ww_viewer_is_redacting (self->viewer) || self->building ||
      self->tick != 0 || self->camera.width == 0)
    return FALSE;
  request_pictures (self);
  return !self->tracing && ww_block_cache_is_ready (self->blocks) &&
         ww_label_sprites_is_ready (self->labels);
}

gboolean
ww_canvas_get_pointer (WwCanvas *self, graphene_point_t *pointer)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  *pointer = self->pointer;
  return self->pointer_inside && self->drag == WW_DRAG_NONE;
}

static void
ww_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WwCanvas *self = WW_CANVAS (widget);

  if (self->scene == NULL)
    return;
  self->camera.density = self->goal.density = gtk_widget_get_scale_factor (widget);
  request_pictures (self);
  GdkRGBA backdrop = ww_color_to_rgba (self->scene->style->backdrop);

  gtk_snapshot_append_color (
      snapshot, &backdrop,
      &GRAPHENE_RECT_INIT (0, 0, (float) self->camera.width, (float) self->camera.height));
  ww_block_cache_snapshot (self->blocks, &self->camera, snapshot);
  ww_canvas_draw_selection (self, snapshot);
  ww_label_sprites_snapshot (self->labels, &self->camera, snapshot);
  ww_canvas_draw_detail_frames (self, snapshot);
  if (ww_canvas_get_active_tool (self) != NULL)
    ww_tool_draw (self->tool, snapshot);
  ww_canvas_draw_beacon (self, snapshot);
  ww_canvas_draw_cross (self, snapshot);
}

static void
ww_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ww_canvas_resize_camera (WW_CANVAS (widget), width, height);
}

static void
ww_canvas_dispose (GObject *object)
{
  WwCanvas *self = WW_CANVAS (object);

  if (self->session != NULL) {
    g_signal_handlers_disconnect_by_data (self->session, self);
    g_signal_handlers_disconnect_by_data (self->viewer, self);
  }
  self->tool = NULL;
  g_clear_pointer (&self->selection.picture, gsk_render_node_unref);
  g_clear_object (&self->viewer);
  g_clear_object (&self->session);
  g_clear_pointer (&self->blocks, ww_block_cache_free);
  g_clear_pointer (&self->labels, ww_label_sprites_free);
  g_clear_pointer (&self->source, ww_map_unref);
  g_clear_pointer (&self->scene, ww_scene_unref);
  g_clear_pointer (&self->labelled, ww_scene_unref);
  G_OBJECT_CLASS (ww_canvas_parent_class)->dispose (object);
}

static void
ww_canvas_class_init (WwCanvasClass *klass)
{
  static const char *const signals[] = { "menu", "scene", "hovered", "moved" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ww_canvas_dispose;
  widget_class->snapshot = ww_canvas_snapshot;
  widget_class->size_allocate = ww_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
ww_canvas_init (WwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->blocks = ww_block_cache_new (widget);
  self->labels = ww_label_sprites_new (widget);
  self->camera = self->goal = (WwCamera){ .zoom = 1, .density = 1 };
  self->fitted = TRUE;
  self->framed_map = WW_NONE;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  ww_canvas_init_input (self);
}
