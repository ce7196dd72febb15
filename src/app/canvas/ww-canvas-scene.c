/* Keeps the canvas's scene up to date with the viewer's map. A worker builds each one. */
#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-highlight.h"
#include "app/util/ww-task.h"
#include "edit/ww-detail-fog.h"
#include "edit/ww-redact.h"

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

void
ww_canvas_clear_scene (WwCanvas *self)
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
    ww_canvas_update_scene (self);
  }
  ww_map_unref (building->map);
  ww_snapshot_unref (building->document);
  ww_scene_unref (building->scene);
  g_clear_pointer (&building->previous, ww_scene_unref);
}

/* Only one scene is built at a time. When it is done, the newest map is built next. */
void
ww_canvas_update_scene (WwCanvas *self)
{
  static const WwTask work = { .work = build_scene, .done = scene_built };
  const WwMap *visible = ww_viewer_get_map (self->viewer),
              *preview = ww_viewer_get_preview (self->viewer);
  gboolean is_preview = preview != NULL;
  const WwMap *map = is_preview ? preview : visible;

  if (visible == NULL && self->scene != NULL)
    ww_canvas_clear_scene (self);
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
    .selected = ww_canvas_find_untraced_column (self, map, NULL),
    .tool_layers = get_tool_layers (self),
    .for_players = ww_viewer_is_for_players (self->viewer),
    .previous = self->scene != NULL ? ww_scene_ref (self->scene) : NULL,
  };

  self->building = TRUE;
  ww_task_start (&work, g_memdup2 (&building, sizeof building), NULL);
}
