#include "edit/ww-add-detail.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-details.h"
#include "edit/ww-maps.h"
#include "edit/ww-provenance.h"
#include "generate/detail/ww-detail-map.h"

#define MARGIN 0.06f      /* of the longer side, on each side */
#define LEAST_ASPECT 0.6f /* the shorter side, over the longer */
#define LEAST_SIDE 1.5f   /* km */
#define MOST_HEXES 40     /* across the longer side */

/* Moves and, if need be, shortens an interval to lie between 0 and @limit. */
static void
place_interval (float middle, float length, float limit, float *low, float *high)
{
  *low = ww_max (ww_min (middle - length / 2, limit - length), 0);
  *high = ww_min (*low + length, limit);
}

WwRect
ww_detail_frame_around (const WwMap *map, WwRect bounds)
{
  float width = bounds.x1 - bounds.x0, height = bounds.y1 - bounds.y0;
  float longer = ww_max (width, height), margins = 2 * MARGIN * longer;
  float least = ww_max (LEAST_ASPECT * (longer + margins), LEAST_SIDE / (float) map->info->scale);
  WwPoint middle = ww_rect_centre (bounds);
  WwRect frame;

  place_interval (middle.x, ww_max (width + margins, least), (float) map->info->width, &frame.x0,
                  &frame.x1);
  place_interval (middle.y, ww_max (height + margins, least), (float) map->info->height, &frame.y0,
                  &frame.y1);
  return frame;
}

/* The first round size in @unit that gives not too many cells, in map units. */
static double
choose_grid_size (const WwMap *map, WwLengthUnit unit)
{
  static const double miles[] = { 0.125, 0.25, 0.5, 1, 2, 3, 6, 12, 24, 48, 96 };
  static const double km[] = { 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200 };
  const double *sizes = unit == WW_UNIT_MILE ? miles : km;
  double least = MAX (map->info->width, map->info->height) / MOST_HEXES;

  G_STATIC_ASSERT (sizeof miles == sizeof km);
  for (gsize i = 0; i < G_N_ELEMENTS (km); i++)
    if (sizes[i] * ww_map_get_unit (map, unit) >= least)
      return sizes[i] * ww_map_get_unit (map, unit);
  return least;
}

/* The grid looks like the parent's, and shows if that does. */
static void
inherit_grid (WwMap *map, const WwMap *parent)
{
  ww_map_set_part (map, WW_PART_GRID, parent->grid);

  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->unit = grid->unit == WW_UNIT_MILE || map->view->units == WW_UNITS_IMPERIAL ? WW_UNIT_MILE
                                                                                   : WW_UNIT_KM;
  grid->size = choose_grid_size (map, grid->unit);
  grid->offset_x = grid->offset_y = 0;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID,
                     ww_view_shows (parent->view, WW_LAYER_GRID));
}

static WwSnapshot *
append (const WwSnapshot *snapshot, const WwMap *parent, const WwMap *map, GError **error)
{
  g_autoptr (WwMap) framing = ww_map_copy (parent);

  ww_view_set_layer (ww_map_edit_part (framing, WW_PART_VIEW), WW_LAYER_DETAIL_FRAMES, TRUE);

  g_autoptr (WwSnapshot) framed = ww_snapshot_replace (snapshot, framing);
  WwSnapshot *longer = ww_edit_append_map (framed, map);

  if (longer == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_LIMIT, _ ("A document can hold %d maps"), WW_MAX_MAPS);
  return longer;
}

WwSnapshot *
ww_edit_add_detail (const WwSnapshot *snapshot, const WwDetailRequest *request, WwJob *job,
                    GError **error)
{
  g_return_val_if_fail (snapshot != NULL && request != NULL, NULL);
  g_return_val_if_fail (ww_snapshot_find (snapshot, request->parent) != NULL, NULL);

  const WwMap *parent = ww_snapshot_find (snapshot, request->parent);
  g_autoptr (WwMap) map = ww_generate_detail (parent, request->area, request->cells, job, error);

  if (map == NULL)
    return NULL;
  if (request->name != NULL)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, request->name);
  inherit_grid (map, parent);
  ww_provenance_record (map);
  ww_detail_mark_current (map, parent);
  return append (snapshot, parent, map, error);
}
