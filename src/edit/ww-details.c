#include "edit/ww-details.h"

#include "base/ww-random.h"
#include "edit/ww-detail-fog.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"

/* A checksum has this many hexadecimal digits for the terrain, and as many for what is on it. */
#define CHECKSUM_HALF 8

const WwMap *
ww_detail_get_parent (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  /* A map is added after its parent. Holding a file to that rules out a circle. */
  if (!ww_detail_has_frame (map->detail) || map->info->parent >= map->info->id)
    return NULL;
  return ww_snapshot_find (snapshot, map->info->parent);
}

static double
get_frame_area (const WwMap *map)
{
  return (map->detail->right - map->detail->left) * (map->detail->bottom - map->detail->top);
}

static int
compare_frames (gconstpointer a, gconstpointer b)
{
  double first = get_frame_area (*(const WwMap *const *) a),
         second = get_frame_area (*(const WwMap *const *) b);

  return WW_COMPARE (second, first);
}

GPtrArray *
ww_detail_list_children (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  GPtrArray *children = g_ptr_array_new ();

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *child = ww_snapshot_at (snapshot, i);

    if (child->info->parent == map->info->id && ww_detail_get_parent (snapshot, child) != NULL)
      g_ptr_array_add (children, (gpointer) child);
  }
  g_ptr_array_sort (children, compare_frames);
  return children;
}

WwPoint
ww_detail_to_parent (const WwMap *map, WwPoint p)
{
  const WwDetail *detail = map->detail;

  return (WwPoint){
    (float) (detail->left + p.x / map->info->width * (detail->right - detail->left)),
    (float) (detail->top + p.y / map->info->height * (detail->bottom - detail->top)),
  };
}

static guint32
hash_real (guint32 hash, double value, double steps)
{
  return ww_hash (hash, (guint32) (gint64) rint (value * steps));
}

/* The climate and the size of a river follow every stroke for far around, so they do not count. */
static guint32
hash_terrain (const WwMap *map, WwRect frame)
{
  static const WwColumn columns[] = { WW_COLUMN_ELEVATION,  WW_COLUMN_LANDFORM,
                                      WW_COLUMN_BIOME,      WW_COLUMN_RIVER,
                                      WW_COLUMN_RIVER_SIZE, WW_COLUMN_TREE_COVER,
                                      WW_COLUMN_TRACT,      WW_COLUMN_NATION,
                                      WW_COLUMN_PROVINCE,   WW_COLUMN_ETHNIC };
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (GArray) cells =
      ww_mesh_find_cells (terrain->mesh, ww_rect_grow (frame, terrain->mesh->spacing / 2));
  guint32 hash = hash_real (0, map->info->scale, 1e6);

  for (gsize k = 0; k < G_N_ELEMENTS (columns); k++)
    for (guint i = 0; i < cells->len; i++)
      hash = hash_real (
          hash,
          ww_column_get (columns[k], terrain->cells.all[columns[k]], g_array_index (cells, int, i)),
          1e4);
  /* Land without a religion adds nothing, as the checksums in files from before them have none. */
  for (guint i = 0; i < cells->len; i++)
    if (terrain->cells.religion[g_array_index (cells, int, i)] != WW_NONE)
      hash = hash_real (hash, terrain->cells.religion[g_array_index (cells, int, i)], 1);
  return hash;
}

static guint32
hash_point (guint32 hash, WwPoint p, WwRect frame)
{
  return hash_real (hash_real (hash, p.x - frame.x0, 100), p.y - frame.y0, 100);
}

static guint32
hash_line (guint32 hash, const WwPoint *points, int count, WwRect frame)
{
  for (int i = 1; i < count; i++)
    if (ww_rect_overlaps (ww_rect_include (ww_rect_around (points[i - 1], 0), points[i]), frame))
      hash = hash_point (hash_point (hash, points[i - 1], frame), points[i], frame);
  return hash;
}

static guint32
hash_lines (guint32 hash, const WwMap *map, WwRect frame)
{
  int count;

  for (int row = 0; row < ww_table_count (map->roads); row++) {
    const WwRoad *road = ww_table_at (map->roads, row);
    const WwPoint *points = ww_road_get_points (road, &count);

    hash += (road->kind + 1) * hash_line (0, points, count, frame);
  }
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwPoint *points = ww_shape_get_points (ww_table_at (map->shapes, row), &count);

    hash = hash_line (hash, points, count, frame);
  }
  return hash;
}

static guint32
hash_places (const WwMap *map, WwRect frame)
{
  guint32 hash = 0;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!ww_rect_contains (frame, ww_location_point (location)))
      continue;
    hash = ww_hash (ww_hash (ww_hash (hash, location->entity.id), location->kind),
                    location->population);
    hash = hash_point (ww_hash (hash, location->harbor), ww_location_point (location), frame);
  }
  return hash_lines (hash, map, frame);
}

/* Returns NULL unless @parent has terrain all over the frame. */
static char *
compute_checksum (const WwMap *parent, const WwDetail *detail)
{
  WwRect frame = ww_detail_get_frame (detail);

  if (ww_map_get_terrain (parent) == NULL || !ww_rect_encloses (ww_map_get_bounds (parent), frame))
    return NULL;
  return g_strdup_printf ("%0*x%0*x", CHECKSUM_HALF, hash_terrain (parent, frame), CHECKSUM_HALF,
                          hash_places (parent, frame));
}

void
ww_detail_mark_current (WwMap *map, const WwMap *parent)
{
  g_return_if_fail (map != NULL && parent != NULL);

  g_autofree char *checksum = compute_checksum (parent, map->detail);

  ww_set_text (&((WwDetail *) ww_map_edit_part (map, WW_PART_DETAIL))->checksum, checksum);
}

gboolean
ww_detail_is_outdated (const WwSnapshot *snapshot, const WwMap *map)
{
  const WwMap *parent = ww_detail_get_parent (snapshot, map);
  g_autofree char *checksum = parent != NULL && map->detail->checksum != NULL
                                  ? compute_checksum (parent, map->detail)
                                  : NULL;

  return checksum != NULL && !g_str_equal (checksum, map->detail->checksum);
}

static void
set_frame (WwMap *map, double left, double top, double right, double bottom)
{
  WwDetail *detail = ww_map_edit_part (map, WW_PART_DETAIL);

  detail->left = ww_limit_coordinate (left);
  detail->top = ww_limit_coordinate (top);
  detail->right = ww_limit_coordinate (right);
  detail->bottom = ww_limit_coordinate (bottom);
}

void
ww_detail_follow_resize (WwMap *map, const WwMap *before, const WwMap *after)
{
  g_return_if_fail (map != NULL && before != NULL && after != NULL);

  const WwDetail *old = map->detail;
  g_autofree char *then = compute_checksum (before, old);
  double dx = after->detail->shift_x - before->detail->shift_x,
         dy = after->detail->shift_y - before->detail->shift_y;

  set_frame (map, old->left + dx, old->top + dy, old->right + dx, old->bottom + dy);

  g_autofree char *now = compute_checksum (after, map->detail);

  /* The places are rounded anew as they move, which is no change to them. */
  if (then != NULL && now != NULL && g_strcmp0 (then, map->detail->checksum) == 0 &&
      strncmp (then, now, CHECKSUM_HALF) == 0)
    ww_detail_mark_current (map, after);
}

/* Each entity then stands for what its original stands for on @parent, or for nothing. */
static void
lift_originals (WwMap *map, const WwMap *parent)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      const WwEntity *original =
          parent != NULL ? ww_table_find (parent->tables[kind], entity->original) : NULL;

      if (entity->original != WW_NONE)
        ((WwEntity *) ww_map_edit_entity (map, kind, entity->id))->original =
            original != NULL ? original->original : WW_NONE;
    }
  }
}

static void
keep_inherited_fog (WwMap *map, const WwSnapshot *snapshot)
{
  g_autoptr (WwMap) fogged = ww_detail_inherit_fog (snapshot, map);
  const WwMap *parent = ww_detail_get_parent (snapshot, map);

  ww_map_set_part (map, WW_PART_FOG, fogged->fog);
  if (!fogged->info->known || (parent != NULL && !parent->info->known))
    ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->known = FALSE;
}

void
ww_detail_detach (WwMap *map, const WwSnapshot *snapshot)
{
  g_return_if_fail (map != NULL && snapshot != NULL);

  if (!ww_detail_has_frame (map->detail))
    return;

  g_autoptr (WwRecord) detail = ww_record_new (&ww_detail_schema);

  keep_inherited_fog (map, snapshot);
  lift_originals (map, NULL);
  ((WwDetail *) detail)->is_local = map->detail->is_local;
  ww_map_set_part (map, WW_PART_DETAIL, detail);
  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->parent = WW_NONE;
}

void
ww_detail_leave_parent (WwMap *map, const WwSnapshot *snapshot)
{
  const WwMap *parent = ww_detail_get_parent (snapshot, map);
  const WwMap *grandparent = parent != NULL ? ww_detail_get_parent (snapshot, parent) : NULL;

  if (grandparent == NULL) {
    ww_detail_detach (map, snapshot);
    return;
  }

  WwRect frame = ww_detail_get_frame (map->detail);
  WwPoint low = ww_detail_to_parent (parent, (WwPoint){ frame.x0, frame.y0 }),
          high = ww_detail_to_parent (parent, (WwPoint){ frame.x1, frame.y1 });

  if (parent->fog->hidden != NULL || !parent->info->known)
    keep_inherited_fog (map, snapshot);
  lift_originals (map, parent);
  set_frame (map, low.x, low.y, high.x, high.y);
  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->parent = grandparent->info->id;
  ww_detail_mark_current (map, grandparent);
}
