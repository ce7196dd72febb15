#include "edit/ww-tile-edits.h"

#include <glib/gi18n.h>

#include "edit/ww-cell-fog.h"
#include "generate/tiles/ww-tile-world.h"
#include "simulate/ww-reachability.h"

WwTileRect
ww_tile_brush_get_rect (WwTile tile, int size)
{
  return (WwTileRect){ tile.x - (size - 1) / 2, tile.y - (size - 1) / 2, tile.x + size / 2,
                       tile.y + size / 2 };
}

static void
flood (WwTiles *tiles, WwTile start, int id)
{
  static const guint8 passes[] = { FALSE, FALSE, TRUE };
  g_autoptr (WwTiles) alike = ww_tiles_new (tiles->columns, tiles->rows, TRUE);
  g_autofree guint8 *marks = g_malloc0_n (tiles->columns, tiles->rows);
  WwTileRect all = ww_tiles_get_rect (tiles);
  int old = ww_tiles_get (tiles, start);

  WW_FOR_EACH_TILE (tile, all)
    if (ww_tiles_get (tiles, tile) != old)
      ww_tiles_set (alike, tile, FALSE);
  ww_flood_tiles (alike, passes, start, marks);
  WW_FOR_EACH_TILE (tile, all)
    if (marks[ww_tiles_index (tiles, tile)])
      ww_tiles_set (tiles, tile, id);
}

void
ww_edit_paint_tiles (WwMap *map, const WwTileStroke *stroke)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwTiles) tiles = ww_tiles_get_layer (map->ground.tiles, stroke->layer);
  WwTile first = stroke->points[0], last = stroke->points[stroke->n_points - 1];
  WwTile frame[] = { first, { last.x, first.y }, last, { first.x, last.y }, first };
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (WwTile));

  switch (stroke->shape) {
  case WW_TILE_SHAPE_BRUSH:
    for (int i = 0; i < stroke->n_points; i++)
      ww_tile_line_append (line, stroke->points[MAX (i - 1, 0)], stroke->points[i]);
    break;
  case WW_TILE_SHAPE_LINE:
    ww_tile_line_append (line, first, last);
    break;
  case WW_TILE_SHAPE_RECTANGLE:
    ww_tiles_fill (tiles, ww_tile_rect_between (first, last), stroke->id);
    break;
  case WW_TILE_SHAPE_FRAME:
    for (int i = 0; i < 4; i++)
      ww_tile_line_append (line, frame[i], frame[i + 1]);
    break;
  case WW_TILE_SHAPE_FILL:
    flood (tiles, last, stroke->id);
    break;
  }
  for (guint i = 0; i < line->len; i++)
    ww_tiles_fill (tiles, ww_tile_brush_get_rect (g_array_index (line, WwTile, i), stroke->size),
                   stroke->id);
  ww_tiles_set_layer (ww_map_edit_tiles (map), stroke->layer, tiles);
}

void
ww_edit_paste_tiles (WwMap *map, const WwTiles *piece, int layer, WwTile corner)
{
  g_return_if_fail (map != NULL);

  WwTiles *tiles = ww_map_edit_tiles (map);
  WwTileRect all = ww_tiles_get_rect (piece);

  for (int i = 0; i < piece->n_layers; i++)
    WW_FOR_EACH_TILE (tile, all)
      if (ww_tiles_get_in (piece, i, tile) != WW_NONE)
        ww_tiles_set_in (tiles, layer + i, ww_tile_add (corner, tile),
                         ww_tiles_get_in (piece, i, tile));
}

void
ww_edit_resize_tiles (WwMap *map, int columns, int rows)
{
  g_return_if_fail (map != NULL);

  static const int fillers[] = { [WW_ROLE_OVERWORLD] = WW_TILE_GRASS,
                                 [WW_ROLE_CITY] = WW_TILE_CITY_FLOOR,
                                 [WW_ROLE_DUNGEON] = WW_TILE_DUNGEON_WALL };

  ww_map_take_tiles (map,
                     ww_tiles_cut (map->ground.tiles, (WwTileRect){ 0, 0, columns - 1, rows - 1 },
                                   fillers[map->tile_map->role]),
                     map->ground.rules);
  if (ww_map_is_interior (map) || ww_map_get_tiled (map) != NULL)
    return;

  WwTileRect chunks = ww_tiles_get_chunks (map->ground.tiles);

  for (int row = ww_table_count (map->regions) - 1; row >= 0; row--) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (region->column > chunks.x1 || region->row > chunks.y1)
      ww_table_remove (ww_map_edit_table (map, WW_TABLE_REGIONS), region->entity.id);
  }
  ww_add_missing_chunks (map);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_table_find (map->regions, location->region) != NULL)
      continue;

    const WwRegion *chunk = ww_tile_map_find_chunk (map, ww_location_get_tile (location));

    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->region =
        chunk != NULL ? chunk->entity.id : WW_NONE;
  }
}

/* Warnings with one message are grouped, so each names the first of its kind and counts the rest.
 */
static void
warn_of_cut_entities (const WwMap *map, int columns, int rows, WwJob *job)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwTile tile = ww_location_get_tile (location);
    const char *name = location->entity.name;

    if (ww_tiles_contain (map->ground.tiles, tile) && (tile.x >= columns || tile.y >= rows))
      ww_job_warn (job,
                   name != NULL ? name : ww_choices_label (&ww_location_choices, location->kind),
                   _ ("now off the map, and kept for you to move or delete"));
  }
  for (int row = 0; !ww_map_is_interior (map) && row < ww_table_count (map->regions); row++) {
    const WwRegion *chunk = ww_table_at (map->regions, row);

    if (chunk->entity.name != NULL &&
        (chunk->column * WW_CHUNK_COLUMNS >= columns || chunk->row * WW_CHUNK_ROWS >= rows))
      ww_job_warn (job, chunk->entity.name,
                   _ ("the whole chunk was cut off, with its name and its notes"));
  }
}

void
ww_warn_of_crop (const WwMap *map, int columns, int rows, WwJob *job)
{
  g_return_if_fail (map != NULL && ww_map_get_tiles (map) != NULL);

  const WwTiles *tiles = map->ground.tiles;
  const WwTileMapInfo *tile_map = map->tile_map;
  int right = tiles->columns - columns, below = tiles->rows - rows;

  if (right <= 0 && below <= 0)
    return;
  if (right > 0)
    ww_job_warn (job, NULL,
                 ngettext ("%d column of tiles was cut off on the right",
                           "%d columns of tiles were cut off on the right", right),
                 right);
  if (below > 0)
    ww_job_warn (job, NULL,
                 ngettext ("%d row of tiles was cut off at the bottom",
                           "%d rows of tiles were cut off at the bottom", below),
                 below);
  warn_of_cut_entities (map, columns, rows, job);
  if (tile_map->has_spawn && (tile_map->spawn_x >= columns || tile_map->spawn_y >= rows))
    ww_job_warn (job, NULL, _ ("The spawn point is now off the map"));
}

/* Each piece keeps its place on the sheet, if the new one still has that. */
static void
renumber_decoration (WwMap *map, const WwRules *rules)
{
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

  WW_FOR_EACH_TILE (tile, all) {
    int square = ww_tiles_get_in (map->ground.tiles, WW_DECORATION_LAYER, tile);
    int moved = square >= 0 && square < WW_MAX_SQUARES
                    ? ww_rules_follow_square (rules, map->ground.rules, square)
                    : WW_NONE;

    if (moved != WW_NONE && moved != square)
      ww_tiles_set_in (ww_map_edit_tiles (map), WW_DECORATION_LAYER, tile, moved);
  }
}

WwSnapshot *
ww_edit_set_rules (const WwSnapshot *snapshot, const WwRules *rules)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *copy = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (copy); i++) {
    WwMap *map = copy->maps->pdata[i];

    if (ww_map_get_tiles (map) == NULL)
      continue;
    if (ww_rules_have_other_columns (rules, map->ground.rules))
      renumber_decoration (map, rules);
    ww_map_set_tiles (map, map->ground.tiles, rules);
  }
  return copy;
}

WwSnapshot *
ww_edit_reset_exploring (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *copy = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (copy); i++) {
    WwMap *map = copy->maps->pdata[i];

    if (ww_map_get_tiles (map) == NULL)
      continue;
    ww_edit_set_all_fog (map, WW_CELL_HIDDEN);
    for (int row = 0; row < ww_table_count (map->locations); row++)
      if (((const WwLocation *) ww_table_at (map->locations, row))->opened)
        ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                            ww_table_id_at (map->locations, row)))
            ->opened = FALSE;
  }
  return copy;
}

WwSnapshot *
ww_edit_take_exploring (const WwSnapshot *snapshot, const WwSnapshot *walked)
{
  g_return_val_if_fail (snapshot != NULL && walked != NULL, NULL);

  WwSnapshot *copy = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (copy); i++) {
    WwMap *map = copy->maps->pdata[i];
    const WwMap *other = ww_snapshot_find (walked, map->info->id);

    if (other == NULL || ww_map_get_tiles (map) == NULL || ww_map_get_tiles (other) == NULL ||
        other->info->width != map->info->width || other->info->height != map->info->height)
      continue;
    ww_map_set_part (map, WW_PART_FOG, other->fog);
    for (int row = 0; row < ww_table_count (other->locations); row++) {
      const WwLocation *chest = ww_table_at (other->locations, row),
                       *own = ww_table_find (map->locations, chest->entity.id);

      if (own != NULL && own->opened != chest->opened)
        ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, own->entity.id))->opened =
            chest->opened;
    }
  }
  return copy;
}
