/* What is showing at a point of the canvas. */
#include "app/canvas/ww-canvas-private.h"
#include "model/ww-entity-class.h"

#define PICK_TOLERANCE 7.f /* widget units */

const WwLabel *
ww_canvas_pick_label (WwCanvas *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return ww_label_sprites_pick (self->labels, &self->camera, p);
}

const WwLabel *
ww_canvas_find_label (WwCanvas *self, WwEntityRef ref)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return ww_label_sprites_find (self->labels, ref.table, ref.id);
}

WwLayer
ww_canvas_pick_decoration (WwCanvas *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), WW_N_LAYERS);

  return ww_label_sprites_pick_decoration (self->labels, &self->camera, p);
}

gboolean
ww_canvas_is_thinned_out (WwCanvas *self, WwEntityRef ref)
{
  g_return_val_if_fail (WW_IS_CANVAS (self) && self->scene != NULL, FALSE);

  const WwMap *map = self->scene->map;
  const WwLocation *location =
      ref.table == WW_TABLE_LOCATIONS ? ww_map_find_entity (map, ref) : NULL;

  return location != NULL && ww_location_is_settlement (location) &&
         ww_map_get_tiles (map) == NULL && !location->entity.authored &&
         ww_canvas_find_label (self, ref) == NULL;
}

gboolean
ww_canvas_probe (WwCanvas *self, WwPoint p, WwProbe *probe, WwEntityRef *named)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  WwPoint place;

  if (self->scene == NULL || !ww_scene_unproject (self->scene, p, &place) ||
      !ww_probe (self->scene->map, self->scene->linework, self->scene->grid, place,
                 PICK_TOLERANCE / (float) self->camera.zoom, probe))
    return FALSE;

  const WwLabel *label = ww_canvas_pick_label (self, p);

  if (ww_canvas_is_thinned_out (
          self, (WwEntityRef){ WW_TABLE_LOCATIONS, probe->hits[WW_TABLE_LOCATIONS] }))
    probe->hits[WW_TABLE_LOCATIONS] = WW_NONE;
  /* If several locations are near the point, the one whose name or symbol is there wins. */
  if (label != NULL && label->table == WW_TABLE_LOCATIONS &&
      ww_table_find (self->scene->map->locations, label->id) != NULL)
    probe->hits[WW_TABLE_LOCATIONS] = label->id;
  if (named != NULL)
    *named = label != NULL ? (WwEntityRef){ label->table, label->id }
                           : (WwEntityRef){ WW_TABLE_LOCATIONS, WW_NONE };
  return TRUE;
}

/* Returns the kind of area that the layers draw attention to. That is the nations, unless another
 * kind is filled, or shows while they do not. */
static WwTableKind
area_in_view (const WwView *view)
{
  gboolean shows_nations =
      ww_view_shows (view, WW_LAYER_NATION_FILL) || ww_view_shows (view, WW_LAYER_NATION_BORDERS);

  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (area->labels_layer == WW_LAYER_LABELS)
      continue;
    if (ww_view_shows (view, area->fill_layer) ||
        (!shows_nations &&
         (ww_view_shows (view, area->borders_layer) || ww_view_shows (view, area->labels_layer))))
      return kind;
  }
  return WW_TABLE_NATIONS;
}

static WwEntityRef
choose (const WwMap *map, const WwProbe *probe)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTableKind topmost = ww_probe_find_topmost (probe);

  if (topmost != WW_N_TABLES)
    return (WwEntityRef){ topmost, probe->hits[topmost] };
  if (terrain == NULL ||
      (probe->hits[WW_TABLE_REGIONS] != WW_NONE && ww_table_count (map->nations) == 0))
    return (WwEntityRef){ WW_TABLE_REGIONS, probe->hits[WW_TABLE_REGIONS] };

  WwEntityRef area = { area_in_view (map->view),
                       ww_map_get_owner (map, area_in_view (map->view), probe->cell) };
  int range = terrain->cells.range[probe->cell];

  if (area.id != WW_NONE)
    return area;
  return (WwEntityRef){ WW_TABLE_FEATURES,
                        range != WW_NONE ? range : terrain->cells.body[probe->cell] };
}

WwEntityRef
ww_canvas_pick (WwCanvas *self, WwPoint p)
{
  g_assert (WW_IS_CANVAS (self));

  WwEntityRef picked = { WW_TABLE_NATIONS, WW_NONE };
  WwProbe probe;

  if (!ww_canvas_probe (self, p, &probe, &picked) || picked.id != WW_NONE)
    return picked;
  /* The title and the legend hide the ground, but a location under them can still be reached. */
  if (ww_canvas_pick_decoration (self, p) != WW_N_LAYERS)
    return (WwEntityRef){ WW_TABLE_LOCATIONS, probe.hits[WW_TABLE_LOCATIONS] };
  return choose (self->scene->map, &probe);
}

char *
ww_canvas_dup_cell_number (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  if (self->scene == NULL || !ww_viewer_get_cell (self->viewer, self->scene->grid, &cell))
    return NULL;
  ww_grid_format_label (self->scene->grid, &cell, label);
  return g_strdup (label);
}
