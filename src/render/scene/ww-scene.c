#include "render/scene/ww-scene.h"

#include "generate/charts/ww-region-ground.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "simulate/ww-coarse-terrain.h"

#define USUAL_AREA (1600.f * 1000.f)
/* How far a cell shows: through the smoothing of outlines, and the pale band along the shore. */
#define CELL_MARGIN 7.f   /* cells */
#define SHORE_MARGIN 30.f /* km */

static gboolean
same_cell_colors (const WwMap *a, const WwMap *b)
{
  return ww_map_get_terrain (a) == ww_map_get_terrain (b) && a->thresholds == b->thresholds &&
         a->info->scale == b->info->scale && ww_maps_share_style (a, b) &&
         ww_view_get_ramp (a->view) == ww_view_get_ramp (b->view) &&
         ((a->view->layers ^ b->view->layers) & (WW_LAYER (BIOME) | WW_LAYER (LANDFORM))) == 0;
}

static gboolean
same_grid (const WwMap *a, const WwMap *b)
{
  return a->grid->type == b->grid->type && a->grid->size == b->grid->size &&
         a->grid->numbers == b->grid->numbers && a->grid->whole_cells == b->grid->whole_cells &&
         a->grid->offset_x == b->grid->offset_x && a->grid->offset_y == b->grid->offset_y &&
         a->info->width == b->info->width && a->info->height == b->info->height &&
         a->info->former_frames == b->info->former_frames;
}

static GBytes *
list_region_grounds (const WwMap *map, const WwScene *previous)
{
  if (previous != NULL && previous->region_grounds != NULL &&
      previous->map->regions == map->regions)
    return g_bytes_ref (previous->region_grounds);

  int count = ww_table_count (map->regions);
  WwRegionGround *grounds = g_new (WwRegionGround, count);

  for (int row = 0; row < count; row++)
    grounds[row] = ww_region_get_ground (ww_table_at (map->regions, row));
  return g_bytes_new_take (grounds, count * sizeof *grounds);
}

WwScene *
ww_scene_new (const WwMap *map, const WwScene *previous)
{
  g_return_val_if_fail (map != NULL, NULL);

  return ww_scene_new_projected (map, WW_PROJECTION_FLAT, previous);
}

WwScene *
ww_scene_new_projected (const WwMap *map, WwProjection projection, const WwScene *previous)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwScene *scene = g_atomic_rc_box_new0 (WwScene);
  const WwTerrain *terrain = ww_map_get_terrain (map);

  scene->map = ww_map_ref (map);
  scene->symbols = ww_symbol_set_new (map, previous != NULL ? previous->symbols : NULL);
  scene->style = ww_symbol_set_get_style (scene->symbols);
  scene->stamps =
      ww_stamp_set_new (map->stamps, scene->symbols, previous != NULL ? previous->stamps : NULL);
  scene->projection = projection;
  scene->name_scale = 1;
  if (projection == WW_PROJECTION_ISOMETRIC)
    scene->isometric = previous != NULL && previous->isometric != NULL &&
                               ww_map_shares_content (map, previous->map)
                           ? ww_isometric_ref (previous->isometric)
                           : ww_isometric_new (map);
  scene->bounds = scene->isometric != NULL ? ww_isometric_get_bounds (scene->isometric)
                                           : ww_map_get_bounds (map);
  scene->linework = ww_linework_new (map, previous != NULL ? previous->linework : NULL);

  if (ww_view_shows_grid (map->view))
    scene->grid = previous != NULL && previous->grid != NULL && same_grid (map, previous->map)
                      ? ww_grid_ref (previous->grid)
                      : ww_map_create_grid (map, NULL);
  if (scene->grid != NULL && terrain != NULL && ww_view_shows (map->view, WW_LAYER_HEX_CRAWL))
    scene->hex_crawl = ww_hex_crawl_new (map, scene->linework, scene->grid);

  if (map->picture->data != NULL && ww_view_shows (map->view, WW_LAYER_PICTURE))
    scene->picture = previous != NULL && previous->picture != NULL &&
                             previous->map->picture->data == map->picture->data
                         ? ww_mipmap_ref (previous->picture)
                         : ww_mipmap_new (map->picture->data);
  if (ww_map_is_chart (map))
    scene->region_grounds = list_region_grounds (map, previous);
  if (ww_map_get_tiles (map) != NULL)
    scene->tile_scene = ww_tile_scene_new (map, previous != NULL ? previous->tile_scene : NULL);
  if (terrain != NULL && previous != NULL && same_cell_colors (map, previous->map))
    scene->cell_colors = g_bytes_ref (previous->cell_colors);
  else if (terrain != NULL)
    scene->cell_colors = g_bytes_new_take (ww_cell_colors_new (map, scene->style),
                                           terrain->mesh->n_cells * sizeof (WwCellColor));
  return scene;
}

WwScene *
ww_scene_ref (const WwScene *scene)
{
  return g_atomic_rc_box_acquire ((WwScene *) scene);
}

static void
scene_clear (gpointer data)
{
  WwScene *scene = data;

  g_clear_pointer (&scene->names, g_array_unref);
  g_clear_pointer (&scene->cell_colors, g_bytes_unref);
  g_clear_pointer (&scene->region_grounds, g_bytes_unref);
  g_clear_pointer (&scene->picture, ww_mipmap_unref);
  g_clear_pointer (&scene->tile_scene, ww_tile_scene_free);
  g_clear_pointer (&scene->hex_crawl, ww_hex_crawl_free);
  g_clear_pointer (&scene->grid, ww_grid_unref);
  g_clear_pointer (&scene->isometric, ww_isometric_unref);
  ww_stamp_set_unref (scene->stamps);
  ww_symbol_set_unref (scene->symbols);
  ww_linework_free (scene->linework);
  ww_map_unref (scene->map);
}

void
ww_scene_unref (WwScene *scene)
{
  g_atomic_rc_box_release_full (scene, scene_clear);
}

float
ww_scene_get_detail_level (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, 0);

  return zoom * sqrtf ((float) (scene->map->info->width * scene->map->info->height) / USUAL_AREA);
}

gboolean
ww_scene_has_terrain_symbols (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  return scene->style->has_symbols && scene->projection == WW_PROJECTION_FLAT &&
         ww_map_get_terrain (scene->map) != NULL;
}

float
ww_scene_get_shading (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, 0);

  return ww_view_shows (scene->map->view, WW_LAYER_RELIEF) && !ww_scene_has_terrain_symbols (scene)
             ? scene->style->relief
             : 0;
}

/* The coast stays within the triangles that have both land and water. */
gboolean
ww_scene_is_dry (const WwScene *scene, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (scene->map);
  WwMeshSample sample = { .triangle = WW_NONE };
  int dry = 0;

  ww_mesh_sample (terrain->mesh, p, &sample);
  for (int k = 0; k < 3; k++)
    dry += ww_terrain_is_land (terrain, sample.cells[k]);
  if (dry % 3 == 0 && ww_rect_contains (ww_map_get_bounds (scene->map), p))
    return dry == 3;
  return ww_outlines_contain (ww_linework_get_coast (scene->linework), WW_INSIDE, p);
}

WwPoint
ww_scene_project (const WwScene *scene, WwPoint p)
{
  return scene->isometric != NULL ? ww_isometric_project (scene->isometric, p) : p;
}

gboolean
ww_scene_unproject (const WwScene *scene, WwPoint seen, WwPoint *p)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  *p = seen;
  return scene->isometric != NULL ? ww_isometric_unproject (scene->isometric, seen, p)
                                  : ww_rect_contains (scene->bounds, seen);
}

static WwRect
find_ground_damage (const WwMap *before, const WwMap *after)
{
  const WwTerrain *then = ww_map_get_terrain (before), *now = ww_map_get_terrain (after);
  WwRect damage = WW_RECT_EMPTY;

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (!ww_record_equal (before->parts[part], after->parts[part]))
      return ww_map_get_bounds (after);
  WW_FOR_EACH_AREA_KIND (kind)
    if (ww_table_get_area_kind (kind)->fill_layer != WW_N_LAYERS &&
        before->tables[kind] != after->tables[kind])
      return ww_map_get_bounds (after);
  if (before->roads != after->roads || before->assets != after->assets ||
      before->regions != after->regions || ww_view_shows (after->view, WW_LAYER_HEX_CRAWL))
    return ww_map_get_bounds (after);
  if (before->ground.kind != after->ground.kind || ww_map_get_tiled (after) != NULL ||
      ww_view_shows (after->view, WW_LAYER_REACHABILITY))
    return ww_map_get_bounds (after);
  if (ww_map_get_tiles (after) != NULL)
    return ww_rect_grow (ww_tiles_compare (before->ground.tiles, after->ground.tiles, NULL),
                         WW_AUTOTILE_RADIUS * WW_TILE_UNITS);
  if (now == NULL || then == NULL || now->mesh != then->mesh)
    return now == then ? damage : ww_map_get_bounds (after);

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    g_autoptr (GArray) cells = ww_column_compare (column, now->cells.all[column],
                                                  then->cells.all[column], now->mesh->n_cells);

    for (guint i = 0; i < cells->len; i++)
      damage = ww_rect_include (damage, now->mesh->sites[g_array_index (cells, int, i)]);
  }
  return ww_rect_grow (damage, ww_max (CELL_MARGIN * now->mesh->spacing,
                                       SHORE_MARGIN / ww_reference_km (now->mesh)));
}

/* Where those entities of @map lie that @other lacks, or has in another form. */
static WwRect
find_changed_entities (const WwMap *map, const WwMap *other, WwTableKind kind)
{
  const WwTable *table = map->tables[kind];
  WwRect bounds = WW_RECT_EMPTY;

  for (int row = 0; table != other->tables[kind] && row < ww_table_count (table); row++)
    if (!ww_record_equal (ww_table_at (table, row),
                          ww_table_find (other->tables[kind], ww_table_id_at (table, row))))
      bounds = ww_rect_union (bounds, ww_entity_get_bounds (map, kind, ww_table_at (table, row)));
  return bounds;
}

WwRect
ww_find_damage (const WwMap *before, const WwMap *after)
{
  static const WwTableKind drawn[] = { WW_TABLE_SHAPES, WW_TABLE_STAMPS };
  WwRect damage = find_ground_damage (before, after);

  /* One structure changes the look of others: their walls, their towers, the ground under them. */
  if (ww_map_is_plan (after) && before->shapes != after->shapes)
    return ww_map_get_bounds (after);
  for (gsize i = 0; i < G_N_ELEMENTS (drawn); i++) {
    damage = ww_rect_union (damage, find_changed_entities (before, after, drawn[i]));
    damage = ww_rect_union (damage, find_changed_entities (after, before, drawn[i]));
  }
  return damage;
}
