#include "edit/ww-clipping.h"

#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-regions.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-settlement.h"

static const WwTableKind copied_tables[] = { WW_TABLE_LOCATIONS, WW_TABLE_ROADS, WW_TABLE_REGIONS,
                                             WW_TABLE_SHAPES, WW_TABLE_STAMPS };

static gboolean
is_copied (const WwMap *map, const GArray *set, WwTableKind table, const WwEntity *entity)
{
  if (!ww_edit_may_move (map, table) ||
      ww_rect_is_empty (ww_entity_get_bounds (map, table, entity)))
    return FALSE;
  if (ww_entity_set_contains (set, (WwEntityRef){ table, entity->id }))
    return TRUE;
  return table == WW_TABLE_LOCATIONS && ww_edit_may_move (map, WW_TABLE_REGIONS) &&
         ww_entity_set_contains (
             set, (WwEntityRef){ WW_TABLE_REGIONS, ((const WwLocation *) entity)->region });
}

GArray *
ww_clipping_list (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  GArray *copied = ww_entity_set_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (copied_tables); i++) {
    WwTableKind table = copied_tables[i];

    for (int row = 0; row < ww_table_count (map->tables[table]); row++)
      if (is_copied (map, set, table, ww_table_at (map->tables[table], row)))
        g_array_append_val (copied,
                            ((WwEntityRef){ table, ww_table_id_at (map->tables[table], row) }));
  }
  return copied;
}

/* The copies still have their links and their sources. */
static WwMap *
gather (const WwMap *map, const GArray *set)
{
  g_autoptr (GArray) copied = ww_clipping_list (map, set);
  WwMap *clipping = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (clipping, WW_PART_INFO);

  info->width = map->info->width;
  info->height = map->info->height;
  ww_map_set_part (clipping, WW_PART_REGION_GRID, map->region_grid);
  WW_FOR_EACH_REF (ref, copied) {
    WwEntity *copy = ww_record_copy (ww_map_find_entity (map, *ref));

    /* A copy does not stand for the thing on the parent map. */
    copy->original = WW_NONE;
    ww_table_put (ww_map_edit_table (clipping, ref->table), copy);
  }
  for (int row = 0; row < ww_table_count (clipping->locations); row++) {
    WwLocation *location = ww_map_edit_entity (clipping, WW_TABLE_LOCATIONS,
                                               ww_table_id_at (clipping->locations, row));

    /* A capital's copy is a city. */
    if (location->kind != WW_LOCATION_CAPITAL)
      location->population = ww_location_get_population (map, location);
    if (ww_table_find (clipping->regions, location->region) == NULL)
      location->region = WW_NONE;
  }
  ww_edit_adopt_assets (clipping, map);
  return clipping;
}

WwMap *
ww_clipping_new (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  WwMap *clipping = gather (map, set);

  for (int row = 0; row < ww_table_count (clipping->locations); row++) {
    WwLocation *location = ww_map_edit_entity (clipping, WW_TABLE_LOCATIONS,
                                               ww_table_id_at (clipping->locations, row));

    location->link = location->source = WW_NONE;
    ww_set_text (&location->imported, NULL);
  }
  return clipping;
}

int
ww_clipping_count (const WwMap *clipping)
{
  g_return_val_if_fail (clipping != NULL, 0);

  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (copied_tables); i++)
    count += ww_table_count (clipping->tables[copied_tables[i]]);
  return count;
}

static void
note_added (GArray *added, WwTableKind table, int id)
{
  if (id != WW_NONE)
    g_array_append_val (added, ((WwEntityRef){ table, id }));
}

static int
insert_road (WwMap *map, const WwRoad *original, WwPoint shift)
{
  WwRoad *road = ww_edit_may_move (map, WW_TABLE_ROADS)
                     ? ww_map_author_copy (map, WW_TABLE_ROADS, original)
                     : NULL;

  if (road == NULL)
    return WW_NONE;
  ww_entity_classes[WW_TABLE_ROADS].translate (road, shift.x, shift.y);
  return road->entity.id;
}

static void
insert_drawn (WwMap *map, const WwMap *clipping, WwTableKind table, WwPoint shift, GArray *added)
{
  for (int row = 0; row < ww_table_count (clipping->tables[table]); row++) {
    g_autoptr (WwEntity) moved = ww_record_copy (ww_table_at (clipping->tables[table], row));

    ww_entity_classes[table].translate (moved, shift.x, shift.y);
    note_added (added, table,
                table == WW_TABLE_SHAPES ? ww_edit_add_shape (map, (const WwShape *) moved)
                                         : ww_edit_add_stamp (map, (const WwStamp *) moved));
  }
}

static int
insert_region (WwMap *map, const WwRegion *original, WwSquare near)
{
  WwPoint middle = ww_rect_centre (ww_region_grid_get_rect (map->region_grid, near));
  int id = ww_edit_add_region (map, ww_map_find_free_square (map, middle));

  if (id == WW_NONE)
    return WW_NONE;

  WwRegion *region = ww_map_edit_entity (map, WW_TABLE_REGIONS, id);

  ww_set_text (&region->entity.name, original->entity.name);
  ww_set_text (&region->entity.description, original->entity.description);
  ww_set_text (&region->entity.secret, original->entity.secret);
  region->known = original->known;
  ww_set_text (&region->properties, original->properties);
  region->landform = original->landform;
  region->biome = original->biome;
  return id;
}

/* They keep their places within the region, whatever its size. */
static void
insert_contents (WwMap *map, const WwMap *clipping, int original, int region, GArray *added)
{
  WwRect from = ww_region_get_rect (clipping, ww_table_find (clipping->regions, original)),
         to = ww_region_get_rect (map, ww_table_find (map->regions, region));

  for (int row = 0; row < ww_table_count (clipping->locations); row++) {
    const WwLocation *location = ww_table_at (clipping->locations, row);

    if (location->region != original)
      continue;

    g_autoptr (WwLocation) copy = ww_record_copy (location);
    WwPoint at = { ww_lerp (to.x0, to.x1, ((float) location->x - from.x0) / (from.x1 - from.x0)),
                   ww_lerp (to.y0, to.y1, ((float) location->y - from.y0) / (from.y1 - from.y0)) };

    copy->region = region;
    note_added (added, WW_TABLE_LOCATIONS, ww_edit_insert_location (map, copy, at));
  }
}

/* A chart's contents shift as it grows, but its squares keep their numbers. So the squares are
 * worked out first. */
static void
insert_regions (WwMap *map, const WwMap *clipping, WwPoint shift, GArray *added)
{
  int count = ww_table_count (clipping->regions);
  g_autofree WwSquare *squares = g_new (WwSquare, count + 1);

  for (int row = 0; row < count; row++) {
    WwPoint middle =
        ww_rect_centre (ww_region_get_rect (clipping, ww_table_at (clipping->regions, row)));

    squares[row] = ww_region_grid_find_square (map->region_grid,
                                               (WwPoint){ middle.x + shift.x, middle.y + shift.y });
  }
  for (int row = 0; row < count; row++) {
    const WwRegion *original = ww_table_at (clipping->regions, row);
    int id = original->unplaced ? WW_NONE : insert_region (map, original, squares[row]);

    note_added (added, WW_TABLE_REGIONS, id);
    if (id != WW_NONE)
      insert_contents (map, clipping, original->entity.id, id, added);
  }
}

static GArray *
insert (WwMap *map, const WwMap *clipping, WwPoint shift)
{
  GArray *added = ww_entity_set_new ();
  gboolean takes_regions = ww_edit_may_move (map, WW_TABLE_REGIONS);

  for (int row = 0; row < ww_table_count (clipping->locations); row++) {
    const WwLocation *location = ww_table_at (clipping->locations, row);
    WwPoint at = { (float) location->x + shift.x, (float) location->y + shift.y };

    if (location->region == WW_NONE || !takes_regions)
      note_added (added, WW_TABLE_LOCATIONS, ww_edit_insert_location (map, location, at));
  }
  for (int row = 0; row < ww_table_count (clipping->roads); row++)
    note_added (added, WW_TABLE_ROADS,
                insert_road (map, ww_table_at (clipping->roads, row), shift));
  insert_drawn (map, clipping, WW_TABLE_SHAPES, shift, added);
  insert_drawn (map, clipping, WW_TABLE_STAMPS, shift, added);
  if (takes_regions)
    insert_regions (map, clipping, shift, added);
  ww_edit_adopt_assets (map, clipping);
  ww_entity_set_normalize (added);
  return added;
}

GArray *
ww_edit_paste (WwMap *map, const WwMap *clipping, WwPoint at)
{
  g_return_val_if_fail (map != NULL && clipping != NULL, NULL);

  WwRect bounds = WW_RECT_EMPTY;

  for (gsize i = 0; i < G_N_ELEMENTS (copied_tables); i++)
    for (int row = 0; row < ww_table_count (clipping->tables[copied_tables[i]]); row++)
      bounds = ww_rect_union (
          bounds, ww_entity_get_bounds (clipping, copied_tables[i],
                                        ww_table_at (clipping->tables[copied_tables[i]], row)));
  if (ww_rect_is_empty (bounds))
    return ww_entity_set_new ();
  return insert (map, clipping,
                 (WwPoint){ at.x - ww_rect_centre (bounds).x, at.y - ww_rect_centre (bounds).y });
}

GArray *
ww_edit_duplicate (WwMap *map, const GArray *set, WwPoint shift)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  g_autoptr (WwMap) clipping = gather (map, set);

  return insert (map, clipping, shift);
}
