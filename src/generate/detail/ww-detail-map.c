#include "generate/detail/ww-detail-map.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/detail/ww-detail-land.h"
#include "generate/detail/ww-heritage.h"
#include "generate/detail/ww-highways.h"
#include "generate/people/ww-local-people.h"
#include "simulate/ww-settlement.h"

#define USUAL_CELLS 80000
/* An area of fewer cells than this has too few valleys of the parent's, and is reached in steps. */
#define FEWEST_COVERED 60
#define TILE 4.f       /* cells */
#define STEP_SIDE 12.f /* likewise */
#define STEP_CELLS 40000
#define FINER 4         /* cells, at least, for each of the parent's, unless a number is given */
#define SHORTEST_SIDE 1 /* km */

gboolean
ww_check_detail_area (const WwMap *parent, WwRect area, GError **error)
{
  g_return_val_if_fail (parent != NULL, FALSE);

  float width = area.x1 - area.x0, height = area.y1 - area.y0;

  if (ww_map_get_terrain (parent) == NULL)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Only a map with terrain can be detailed"));
  if (!ww_rect_encloses (ww_map_get_bounds (parent), area))
    return ww_fail (error, WW_ERROR_USAGE, _ ("The area must lie on the map, from 0,0 to %g,%g"),
                    parent->info->width, parent->info->height);
  if (!(ww_min (width, height) * parent->info->scale >= SHORTEST_SIDE))
    return ww_fail (error, WW_ERROR_LIMIT, _ ("The area must be at least %d km each way"),
                    SHORTEST_SIDE);
  return ww_check_proportions ((WwPoint){ width, height }, error);
}

static gboolean
choose_cells (const WwMap *parent, WwRect area, int *cells, GError **error)
{
  const WwField *field = ww_schema_find (&ww_settings_schema, "cells");
  int covered = (int) ((area.x1 - area.x0) * (area.y1 - area.y0) /
                       ww_square (ww_map_get_terrain (parent)->mesh->spacing));

  if (*cells == 0)
    *cells = CLAMP (FINER * covered, USUAL_CELLS, WW_MAX_CELLS);
  if (!ww_field_check_number (field, *cells, error))
    return FALSE;
  if (*cells < covered)
    return ww_fail (
        error, WW_ERROR_USAGE,
        _ ("The area already has %d terrain cells, and its detail map cannot have fewer"), covered);
  return TRUE;
}

/* The name of the largest settlement that the players know, or NULL. */
static const char *
find_chief_place (const WwMap *map)
{
  const WwLocation *chief = NULL;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_location_is_settlement (location) && location->entity.name != NULL && location->known &&
        (chief == NULL || location->population > chief->population))
      chief = location;
  }
  return chief != NULL ? chief->entity.name : NULL;
}

/* The name of the range, tract or water in the middle of the map; or NULL. */
static const char *
find_chief_feature (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int cell = ww_mesh_find_cell (terrain->mesh, ww_rect_centre (ww_map_get_bounds (map)));
  const int ids[] = { terrain->cells.range[cell], terrain->cells.tract[cell],
                      terrain->cells.body[cell] };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    if (ww_table_name (map->features, ids[i]) != NULL)
      return ww_table_name (map->features, ids[i]);
  return NULL;
}

static void
describe (WwMap *map, const WwMap *parent)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  const char *place = find_chief_place (map);
  g_autofree char *name = place != NULL
                              /* Translators: the name of a map of the country around a town. */
                              ? g_strdup_printf (_ ("Around %s"), place)
                              : g_strdup (find_chief_feature (map));

  info->parent = parent->info->id;
  ww_set_text (&info->name, name != NULL ? name : _ ("Detail"));
}

static void
set_frame (WwMap *map, WwRect area)
{
  WwDetail *detail = ww_map_edit_part (map, WW_PART_DETAIL);

  detail->left = area.x0;
  detail->top = area.y0;
  detail->right = area.x1;
  detail->bottom = area.y1;
}

/* The map in between is not kept. What @map inherited from that @step gets the original that it had
 * there, which is none if the step generated it. */
static void
skip_step (WwMap *map, const WwMap *step)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      const WwEntity *between = ww_table_find (step->tables[kind], entity->original);

      if (between != NULL && between->original != entity->original)
        ((WwEntity *) ww_map_edit_entity (map, kind, entity->id))->original = between->original;
    }
  }
}

static WwMap *
enlarge (WwEnlargement *enlargement, WwJob *job, GError **error)
{
  WwMap *map = enlargement->map;

  set_frame (map, enlargement->area);
  if (!ww_enlarge_land (enlargement, job, error))
    return NULL;
  ww_inherit_areas (enlargement);
  ww_inherit_places (enlargement);
  ww_inherit_roads (enlargement);
  ww_generate_local_people (map);
  ww_finish_enlargement (enlargement);
  if (enlargement->parent != enlargement->source)
    skip_step (map, enlargement->parent);
  return g_steal_pointer (&enlargement->map);
}

/* The surroundings of @area, or an empty rectangle if it is large enough to need no step. They lie
 * on a lattice, so that areas near one another mostly share them. */
static WwRect
find_step (const WwMap *parent, WwRect area)
{
  float spacing = ww_map_get_terrain (parent)->mesh->spacing, tile = TILE * spacing;
  WwPoint centre = ww_rect_centre (area);
  WwPoint middle = { (floorf (centre.x / tile) + 0.5f) * tile,
                     (floorf (centre.y / tile) + 0.5f) * tile };

  if ((area.x1 - area.x0) * (area.y1 - area.y0) >= FEWEST_COVERED * ww_square (spacing))
    return WW_RECT_EMPTY;
  return ww_rect_intersect (ww_rect_union (ww_rect_around (middle, STEP_SIDE * spacing / 2), area),
                            ww_map_get_bounds (parent));
}

static WwRect
enlarge_rect (const WwEnlargement *enlargement, WwRect rect)
{
  WwRect corner = ww_rect_around (ww_enlarge_point (enlargement, (WwPoint){ rect.x0, rect.y0 }), 0);

  return ww_rect_include (corner, ww_enlarge_point (enlargement, (WwPoint){ rect.x1, rect.y1 }));
}

WwMap *
ww_generate_detail (const WwMap *parent, WwRect area, int cells, WwJob *job, GError **error)
{
  g_return_val_if_fail (parent != NULL, NULL);

  if (!ww_check_detail_area (parent, area, error) || !choose_cells (parent, area, &cells, error) ||
      !ww_job_advance (job, 0, N_ ("Laying out cells"), error))
    return NULL;

  g_autoptr (WwMap) map = ww_map_ref (parent);
  WwRect goal = area;

  for (gboolean is_last = FALSE; !is_last;) {
    g_autoptr (WwMap) from = g_steal_pointer (&map);
    WwRect step = find_step (from, goal);

    is_last = ww_rect_is_empty (step);

    g_autoptr (WwEnlargement) enlargement =
        is_last ? ww_enlargement_new (WW_ENLARGEMENT_DETAIL, from, goal, cells)
                : ww_enlargement_new (WW_ENLARGEMENT_STEP, from, step, STEP_CELLS);

    enlargement->source = parent;
    enlargement->source_area = area;
    if (!is_last)
      enlargement->goal = goal = enlarge_rect (enlargement, goal);
    map = enlarge (enlargement, is_last ? job : NULL, error);
    if (map == NULL)
      return NULL;
  }
  set_frame (map, area);
  describe (map, parent);
  return g_steal_pointer (&map);
}
