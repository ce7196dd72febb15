#include "edit/ww-drawn-edits.h"

#include "base/ww-random.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-box-index.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

/* These are shares of a stamp's size. */
#define SCATTER_STEP 0.1f    /* between tries along the stroke */
#define SCATTER_SPREAD 0.6f  /* from the stroke, at most */
#define SCATTER_ROOM 0.45f   /* between the middles of two stamps, at least */
#define SCATTER_VARIETY 0.15 /* by which their sizes differ, at most */
#define FOOT 0.4f            /* below its middle, where it stands */

#define MOST_TRIES 100000 /* in one stroke */

static void
show_layer (WwMap *map, WwLayer layer)
{
  if (!ww_view_shows (map->view, layer))
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), layer, TRUE);
}

int
ww_edit_add_shape (WwMap *map, const WwShape *shape)
{
  g_return_val_if_fail (map != NULL && shape != NULL, WW_NONE);

  int count;

  ww_shape_get_points (shape, &count);

  WwShape *copy = count >= ww_shape_count_least_points (shape)
                      ? ww_map_author_copy (map, WW_TABLE_SHAPES, shape)
                      : NULL;

  if (copy == NULL)
    return WW_NONE;
  ww_shape_snap_to_tiles (copy, map);
  show_layer (map, WW_LAYER_SHAPES);
  return copy->entity.id;
}

/* Takes out @n_removed points at @index, and puts @added in their place unless it is NULL. */
static void
splice_points (WwMap *map, int id, int index, int n_removed, const WwPoint *added)
{
  const WwShape *old = ww_table_find (map->shapes, id);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int count;
  const WwPoint *old_points = ww_shape_get_points (old, &count);

  if (index < 0 || index + n_removed > count ||
      (added == NULL && count <= ww_shape_count_least_points (old)))
    return;

  gboolean was_stop = n_removed > 0 && ww_shape_has_stop (old, old_points[index]);

  g_array_append_vals (points, old_points, index);
  if (added != NULL)
    g_array_append_val (points, ((WwPoint){ (float) ww_limit_coordinate (added->x),
                                            (float) ww_limit_coordinate (added->y) }));
  g_array_append_vals (points, old_points + index + n_removed, count - index - n_removed);

  WwShape *shape = ww_map_author_entity (map, WW_TABLE_SHAPES, id);

  ww_shape_set_points (shape, (const WwPoint *) points->data, (int) points->len);
  if (was_stop && added != NULL)
    ww_shape_set_stop (shape, g_array_index (points, WwPoint, index), TRUE);
  ww_shape_snap_to_tiles (shape, map);
}

void
ww_edit_move_shape_point (WwMap *map, int id, int index, WwPoint to)
{
  g_return_if_fail (ww_table_find (map->shapes, id) != NULL);

  splice_points (map, id, index, 1, &to);
}

void
ww_edit_insert_shape_point (WwMap *map, int id, int index, WwPoint at)
{
  g_return_if_fail (ww_table_find (map->shapes, id) != NULL);

  splice_points (map, id, index, 0, &at);
}

void
ww_edit_remove_shape_point (WwMap *map, int id, int index)
{
  g_return_if_fail (ww_table_find (map->shapes, id) != NULL);

  splice_points (map, id, index, 1, NULL);
}

int
ww_edit_add_stamp (WwMap *map, const WwStamp *stamp)
{
  g_return_val_if_fail (map != NULL && stamp != NULL, WW_NONE);

  WwStamp *copy = ww_map_author_copy (map, WW_TABLE_STAMPS, stamp);

  if (copy == NULL)
    return WW_NONE;
  copy->x = ww_round_to (ww_limit_coordinate (copy->x), 100);
  copy->y = ww_round_to (ww_limit_coordinate (copy->y), 100);
  show_layer (map, WW_LAYER_STAMPS);
  return copy->entity.id;
}

typedef struct {
  WwMap *map;
  const WwStamp *stamp;
  WwBoxIndex *placed; /* the middles of this stroke's stamps */
  gboolean on_water;
} Scattering;

static gboolean
is_water (const WwMap *map, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  return terrain != NULL && !ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, p));
}

/* Adds a variation of the stamp near @p, if there is room. */
static void
try_stamp (const Scattering *ctx, WwPoint p, guint32 key)
{
  float size = (float) ctx->stamp->size;
  WwPoint at = { p.x + size * SCATTER_SPREAD * (2 * ww_hash_unit (key, 0) - 1),
                 p.y + size * SCATTER_SPREAD * (2 * ww_hash_unit (key, 1) - 1) };

  if (!ww_rect_contains (ww_map_get_bounds (ctx->map), at) ||
      ww_box_index_find (ctx->placed, ww_rect_around (at, SCATTER_ROOM * size), NULL, NULL) ||
      is_water (ctx->map, (WwPoint){ at.x, at.y + FOOT * size }) != ctx->on_water)
    return;

  g_autoptr (WwStamp) varied = ww_record_copy (ctx->stamp);

  varied->x = at.x;
  varied->y = at.y;
  varied->size =
      ww_stamp_limit_size (size * (1 + SCATTER_VARIETY * (2 * ww_hash_unit (key, 2) - 1)));
  ww_edit_add_stamp (ctx->map, varied);
  ww_box_index_add (ctx->placed, ww_rect_around (at, 0), 0);
}

void
ww_edit_scatter_stamps (WwMap *map, const WwStamp *stamp, const WwPoint *points, int count)
{
  g_return_if_fail (map != NULL && stamp != NULL && count > 0);

  g_autoptr (WwBoxIndex) placed = ww_box_index_new ((float) stamp->size);
  Scattering ctx = {
    .map = map, .stamp = stamp, .placed = placed, .on_water = is_water (map, points[0])
  };
  guint32 seed = map->stamps->next_id;
  float step = SCATTER_STEP * (float) stamp->size, along = 0;
  int tries = 0;

  for (int i = 1; i < count; i++) {
    float length = ww_point_distance (points[i - 1], points[i]);

    for (; (float) tries * step < along + length && tries < MOST_TRIES; tries++)
      try_stamp (&ctx,
                 ww_point_lerp (points[i - 1], points[i], ((float) tries * step - along) / length),
                 ww_hash (seed, tries));
    along += length;
  }
}

static void
restack (WwMap *map, const GArray *set, WwTableKind kind, gboolean to_front)
{
  const WwField *order = ww_schema_find (ww_entity_classes[kind].schema, "order");
  int sign = to_front ? 1 : -1, furthest = 0, nearest = G_MAXINT;

  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);
    int height = sign * WW_FIELD_VALUE (int, entity, order);

    if (ww_entity_set_contains (set, (WwEntityRef){ kind, entity->id }))
      nearest = MIN (nearest, height);
    else
      furthest = MAX (furthest, height);
  }
  /* They all move by as much, and so keep their order among themselves. */
  WW_FOR_EACH_REF (ref, set) {
    if (ref->table == kind && nearest <= furthest && ww_map_find_entity (map, *ref) != NULL) {
      gpointer entity = ww_map_author_entity (map, kind, ref->id);
      double moved = ww_field_get_number (order, entity) + sign * ((double) furthest - nearest + 1);

      ww_field_set_number (order, entity, CLAMP (moved, order->min, order->max));
    }
  }
}

void
ww_edit_restack (WwMap *map, const GArray *set, gboolean to_front)
{
  g_return_if_fail (map != NULL && set != NULL);

  restack (map, set, WW_TABLE_SHAPES, to_front);
  restack (map, set, WW_TABLE_STAMPS, to_front);
}

int
ww_edit_add_asset (WwMap *map, const WwAsset *asset)
{
  g_return_val_if_fail (map != NULL && asset != NULL, WW_NONE);

  const WwAsset *held = ww_map_find_asset (map, asset->digest);

  if (held == NULL)
    held = ww_map_author_copy (map, WW_TABLE_ASSETS, asset);
  return held != NULL ? held->entity.id : WW_NONE;
}

void
ww_edit_adopt_assets (WwMap *map, const WwMap *from)
{
  g_return_if_fail (map != NULL && from != NULL);

  g_autoptr (GHashTable) used = ww_map_list_symbols (map);

  for (int row = 0; row < ww_table_count (from->assets); row++) {
    g_autoptr (WwAsset) asset = ww_record_copy_public (ww_table_at (from->assets, row));

    /* It is wanted as a symbol, and must not change the trees of another map. */
    asset->role = WW_ASSET_SYMBOL;
    if (g_hash_table_contains (used, asset->digest))
      ww_edit_add_asset (map, asset);
  }
}

void
ww_edit_set_symbol (WwMap *map, WwEntityRef ref, const char *symbol, const WwMap *library)
{
  g_return_if_fail (map != NULL && library != NULL);

  const WwField *field = ww_map_find_entity (map, ref) != NULL
                             ? ww_schema_find (ww_entity_classes[ref.table].schema, "symbol")
                             : NULL;

  if (field == NULL)
    return;
  ww_set_text (&WW_FIELD_VALUE (char *, ww_map_author_entity (map, ref.table, ref.id), field),
               symbol);
  ww_edit_adopt_assets (map, library);
}

void
ww_edit_remove_asset (WwMap *map, int id)
{
  g_return_if_fail (map != NULL && ww_table_find (map->assets, id) != NULL);

  const char *digest = ((const WwAsset *) ww_table_find (map->assets, id))->digest;

  for (int row = ww_table_count (map->stamps) - 1; row >= 0; row--) {
    const WwStamp *stamp = ww_table_at (map->stamps, row);

    if (g_strcmp0 (stamp->symbol, digest) == 0)
      ww_table_remove (ww_map_edit_table (map, WW_TABLE_STAMPS), stamp->entity.id);
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (g_strcmp0 (location->symbol, digest) == 0)
      ww_set_text (
          &((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))
               ->symbol,
          NULL);
  }
  ww_table_remove (ww_map_edit_table (map, WW_TABLE_ASSETS), id);
}
