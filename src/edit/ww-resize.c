#include "edit/ww-resize.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-commands.h"
#include "edit/ww-resize-terrain.h"
#include "generate/names/ww-naming.h"
#include "generate/ww-regenerate.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-fog-edits.h"
#include "model/ww-page-setup.h"
#include "model/ww-party.h"
#include "model/ww-point-list.h"
#include "model/ww-region-grid.h"

#define LEAST_CELLS 100

static const WwChoice grounds[] = {
  [WW_NEW_GROUND_SEA] = { "sea", N_ ("Sea") },
  [WW_NEW_GROUND_GENERATED] = { "generated", N_ ("Land and Sea") },
};

#define MARGIN(member, text)                                                                       \
  {                                                                                                \
    WW_FIELD (WwMargins, member, REAL), .label = (text), .min = -WW_LONGEST_SIDE,                  \
                                        .max = WW_LONGEST_SIDE, .step = 50                         \
  }

static const WwField fields[] = {
  MARGIN (left, N_ ("Left")),
  MARGIN (right, N_ ("Right")),
  MARGIN (top, N_ ("Top")),
  MARGIN (bottom, N_ ("Bottom")),
  { WW_FIELD (WwMargins, ground, CHOICE), .label = N_ ("New Ground"),
    .choices = &(const WwChoices) WW_CHOICES (grounds) },
};

const WwSchema ww_margins_schema = WW_SCHEMA (WwMargins, fields);

static void
set_within_range (gpointer record, const char *key, double value)
{
  const WwField *field = ww_schema_find (((const WwRecord *) record)->schema, key);

  ww_field_set_number (field, record, CLAMP (value, field->min, field->max));
}

/* The latitudes go on as they did, so that the climate stays where it is. */
static void
resize_settings (WwMap *map, const WwMap *old, const WwResizing *resizing)
{
  WwSettings *settings = ww_map_edit_part (map, WW_PART_SETTINGS);
  double north = settings->latitude_north,
         slope = (settings->latitude_south - north) / old->info->height;

  set_within_range (settings, "width", rint (map->info->width));
  set_within_range (settings, "height", rint (map->info->height));
  set_within_range (settings, "cells", resizing->mesh->n_cells);
  set_within_range (settings, "latitude_north",
                    ww_round_to (north - slope * resizing->shift.y, 1000));
  set_within_range (settings, "latitude_south",
                    ww_round_to (north + slope * (map->info->height - resizing->shift.y), 1000));
}

/* The frames of its detail maps go by this. */
static void
record_shift (WwMap *map, WwPoint shift)
{
  WwDetail *detail = ww_map_edit_part (map, WW_PART_DETAIL);

  set_within_range (detail, "shift_x", detail->shift_x + shift.x);
  set_within_range (detail, "shift_y", detail->shift_y + shift.y);
}

static void
shift_page (WwMap *map, WwPoint shift)
{
  if (map->page->span == 0)
    return;

  WwPageSetup *page = ww_map_edit_part (map, WW_PART_PAGE);

  set_within_range (page, "centre_x", page->centre_x + shift.x);
  set_within_range (page, "centre_y", page->centre_y + shift.y);
}

static void
shift_grid (WwMap *map, const WwMap *old, WwPoint shift)
{
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  const WwTiling *tiling = ww_tiling_get (grid->type);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (WwRect));

  set_within_range (grid, "offset_x",
                    fmod (grid->offset_x + shift.x, tiling->period_x * grid->size));
  set_within_range (grid, "offset_y",
                    fmod (grid->offset_y + shift.y, tiling->period_y * grid->size));
  /* Numbers that nobody has seen need not be kept. */
  if (info->former_frames == NULL && grid->numbers == WW_NUMBERS_NONE &&
      ww_table_count (map->notes) == 0 && !ww_view_shows (map->view, WW_LAYER_GRID))
    return;
  if (info->former_frames != NULL)
    g_array_append_vals (frames, g_bytes_get_data (info->former_frames, NULL),
                         g_bytes_get_size (info->former_frames) / sizeof (WwRect));
  g_array_append_val (frames,
                      ((WwRect){ 0, 0, (float) old->info->width, (float) old->info->height }));
  g_array_set_size (frames, MIN (frames->len, WW_MAX_FORMER_FRAMES));
  g_bytes_unref (info->former_frames);
  info->former_frames = g_bytes_new (frames->data, frames->len * sizeof (WwRect));
  ww_point_list_shift (&info->former_frames, shift);
}

static void
shift_overlays (WwMap *map, const WwMap *old, WwPoint shift)
{
  if (old->fog->hidden != NULL)
    ww_fog_shift (ww_map_edit_part (map, WW_PART_FOG), ww_map_get_bounds (map),
                  ww_map_get_bounds (old), shift);
  if (old->party->trail != NULL)
    ww_point_list_shift (&((WwParty *) ww_map_edit_part (map, WW_PART_PARTY))->trail, shift);
  if (old->picture->data != NULL) {
    WwPicture *picture = ww_map_edit_part (map, WW_PART_PICTURE);

    set_within_range (picture, "x", picture->x + shift.x);
    set_within_range (picture, "y", picture->y + shift.y);
  }
  if (ww_table_count (old->regions) > 0) {
    WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

    chart->left -= (int) rint (shift.x / chart->width);
    chart->top += (chart->flipped ? -1 : 1) * (int) rint (shift.y / chart->height);
  }
}

static void
shift_entities (WwMap *map, WwTableKind kind, WwPoint shift)
{
  for (int row = ww_table_count (map->tables[kind]) - 1; row >= 0; row--) {
    int id = ww_table_id_at (map->tables[kind], row);
    gpointer entity = ww_map_edit_entity (map, kind, id);

    ww_entity_classes[kind].translate (entity, shift.x, shift.y);

    WwRect bounds = ww_entity_get_bounds (map, kind, entity);

    if ((kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_ROADS) && !ww_rect_is_empty (bounds) &&
        !ww_rect_overlaps (bounds, ww_map_get_bounds (map)) &&
        !ww_entity_is_authored (kind, entity))
      ww_edit_remove (map, kind, id);
  }
}

/* A generated nation or the like that has been cropped away altogether goes too. */
static void
remove_landless (WwMap *map, WwTableKind kind)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];
  g_autoptr (WwTable) table = ww_table_copy (map->tables[kind]);
  g_autofree guint8 *has_land = g_new0 (guint8, ww_table_count (table) + 1);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (owners[cell] != WW_NONE)
      has_land[ww_table_index (table, owners[cell])] = TRUE;
  for (int row = 0; row < ww_table_count (table); row++)
    if (!has_land[row] && !ww_entity_is_authored (kind, ww_table_at (table, row)))
      ww_edit_remove (map, kind, ww_table_id_at (table, row));
}

gboolean
ww_margins_check (const WwMargins *margins, const WwMap *map, GError **error)
{
  g_return_val_if_fail (margins != NULL && ww_map_get_terrain (map) != NULL, FALSE);

  double width = map->info->width + margins->left + margins->right,
         height = map->info->height + margins->top + margins->bottom;
  double cells = ww_map_get_terrain (map)->mesh->n_cells * width * height /
                 (map->info->width * map->info->height);

  if (ww_detail_has_frame (map->detail))
    return ww_fail (
        error, WW_ERROR_FAILED,
        _ ("A detail map cannot be extended or cropped; detail another area of its parent"));
  if (width < WW_SHORTEST_SIDE || height < WW_SHORTEST_SIDE || cells < LEAST_CELLS ||
      map->info->width + MIN (margins->left, 0) + MIN (margins->right, 0) < WW_SHORTEST_SIDE ||
      map->info->height + MIN (margins->top, 0) + MIN (margins->bottom, 0) < WW_SHORTEST_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("That would crop away nearly all of the map"));
  if (width > WW_LONGEST_SIDE || height > WW_LONGEST_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("A map can be %'d units across at most"),
                    WW_LONGEST_SIDE);
  if (cells > 0.98 * WW_MAX_CELLS)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The terrain would have %'.0f cells; the limit is %'d"), cells / 0.98,
                    WW_MAX_CELLS);
  return TRUE;
}

static double
round_margin (double margin, double step)
{
  return copysign (ceil (fabs (margin) / step - 0.01) * step, margin);
}

WwMap *
ww_edit_resize (const WwMap *map, const WwMargins *margins, GError **error)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && margins != NULL, NULL);

  gboolean has_regions = ww_table_count (map->regions) > 0;
  WwPoint shift = { (float) round_margin (margins->left, has_regions ? map->region_grid->width : 1),
                    (float) round_margin (margins->top,
                                          has_regions ? map->region_grid->height : 1) };
  double width = map->info->width + shift.x + rint (margins->right),
         height = map->info->height + shift.y + rint (margins->bottom);
  g_autoptr (WwMap) result = ww_map_copy (map);

  if (shift.x == 0 && shift.y == 0 && width == map->info->width && height == map->info->height)
    return g_steal_pointer (&result);
  if (!ww_margins_check (&(WwMargins){ .left = shift.x,
                                       .top = shift.y,
                                       .right = rint (margins->right),
                                       .bottom = rint (margins->bottom) },
                         map, error))
    return NULL;

  g_autoptr (WwResizing) resizing =
      ww_resizing_new (map, shift, (float) width, (float) height, margins->ground);
  WwMapInfo *info = ww_map_edit_part (result, WW_PART_INFO);

  if (resizing == NULL) {
    g_set_error_literal (error, WW_ERROR, WW_ERROR_LIMIT,
                         _ ("That would crop away nearly all of the map"));
    return NULL;
  }
  info->width = width;
  info->height = height;
  if (!ww_map_check_grid (result, result->grid, error))
    return NULL;
  resize_settings (result, map, resizing);
  record_shift (result, shift);
  shift_grid (result, map, shift);
  shift_page (result, shift);
  shift_overlays (result, map, shift);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    shift_entities (result, kind, shift);
  ww_renew_with_baseline (result, ww_resizing_apply, resizing);
  WW_FOR_EACH_AREA_KIND (kind)
    remove_landless (result, kind);
  ww_name_new_entities (result, map);
  return g_steal_pointer (&result);
}
