#include "model/ww-tiled-map.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "geometry/ww-polygon.h"
#include "model/ww-point-list.h"

#define FURTHEST 1e7 /* pixels */
#define IDENTITY                                                                                   \
  { WW_PUBLIC_FIELD (WwEntity, id, ID), .required = TRUE },                                        \
  {                                                                                                \
    WW_PUBLIC_FIELD (WwEntity, name, TEXT), .sparse = TRUE                                         \
  }
#define SIDE(type, member)                                                                         \
  WW_PUBLIC_FIELD (type, member, INT), .initial = WW_TILE_UNITS, .min = 1, .max = WW_MAX_IMAGE_SIDE
#define LENGTH(type, member, kind)                                                                 \
  WW_PUBLIC_FIELD (type, member, kind), .min = -FURTHEST, .max = FURTHEST, .sparse = TRUE
#define SPARSE(type, member, kind) WW_PUBLIC_FIELD (type, member, kind), .sparse = TRUE

static const WwChoice layer_kinds[] = {
  [WW_TILED_LAYER_TILES] = { "tiles", NULL },
  [WW_TILED_LAYER_OBJECTS] = { "objects", NULL },
  [WW_TILED_LAYER_IMAGE] = { "image", NULL },
};

static const WwChoice shapes[] = {
  [WW_TILED_RECTANGLE] = { "rectangle", NULL }, [WW_TILED_ELLIPSE] = { "ellipse", NULL },
  [WW_TILED_POINT] = { "point", NULL },         [WW_TILED_POLYGON] = { "polygon", NULL },
  [WW_TILED_POLYLINE] = { "polyline", NULL },   [WW_TILED_TEXT] = { "text", NULL },
  [WW_TILED_TILE] = { "tile", NULL },
};

static const WwChoices layer_choices = WW_CHOICES (layer_kinds),
                       shape_choices = WW_CHOICES (shapes);

static const WwField tileset_fields[] = {
  IDENTITY,
  { SIDE (WwTileset, tile_width) },
  { SIDE (WwTileset, tile_height) },
  { SPARSE (WwTileset, margin, INT), .max = WW_MAX_IMAGE_SIDE },
  { SPARSE (WwTileset, spacing, INT), .max = WW_MAX_IMAGE_SIDE },
  { LENGTH (WwTileset, offset_x, INT) },
  { LENGTH (WwTileset, offset_y, INT) },
  { SPARSE (WwTileset, anchor_x, REAL), .max = 1 },
  { SPARSE (WwTileset, anchor_y, REAL), .initial = 1, .max = 1 },
  { SPARSE (WwTileset, transparent, COLOR), .initial = WW_COLOR_AUTO },
  { SPARSE (WwTileset, picture, BYTES) },
  { SPARSE (WwTileset, first_frames, POINTS), .max = WW_FIRST_IMAGE_ID },
};

static const WwField layer_fields[] = {
  IDENTITY,
  { WW_PUBLIC_FIELD (WwTiledLayer, kind, CHOICE), .choices = &layer_choices },
  { SPARSE (WwTiledLayer, file_id, INT), .max = G_MAXINT },
  { SPARSE (WwTiledLayer, content, ID) },
  { SPARSE (WwTiledLayer, visible, BOOL), .initial = TRUE },
  { SPARSE (WwTiledLayer, opacity, REAL), .initial = 1, .max = 1 },
  { LENGTH (WwTiledLayer, offset_x, REAL) },
  { LENGTH (WwTiledLayer, offset_y, REAL) },
  { SPARSE (WwTiledLayer, tint, COLOR), .initial = 0xffffff },
  { SPARSE (WwTiledLayer, color, COLOR), .initial = 0xa0a0a4 },
  { SPARSE (WwTiledLayer, top_down, BOOL), .initial = TRUE },
  { SPARSE (WwTiledLayer, repeat_x, BOOL) },
  { SPARSE (WwTiledLayer, repeat_y, BOOL) },
};

static const WwField object_fields[] = {
  IDENTITY,
  { WW_PUBLIC_FIELD (WwTiledObject, layer, ID) },
  { WW_PUBLIC_FIELD (WwTiledObject, shape, CHOICE), .choices = &shape_choices },
  { SPARSE (WwTiledObject, visible, BOOL), .initial = TRUE },
  { LENGTH (WwTiledObject, x, REAL) },
  { LENGTH (WwTiledObject, y, REAL) },
  { LENGTH (WwTiledObject, width, REAL) },
  { LENGTH (WwTiledObject, height, REAL) },
  { LENGTH (WwTiledObject, rotation, REAL) },
  { SPARSE (WwTiledObject, gid, INT), .max = G_MAXINT },
  { LENGTH (WwTiledObject, points, POINTS) },
  { SPARSE (WwTiledObject, text, TEXT), .prose = TRUE },
  { SPARSE (WwTiledObject, font, TEXT) },
  { SPARSE (WwTiledObject, font_size, REAL), .initial = 16, .min = 1, .max = 1000 },
  { SPARSE (WwTiledObject, bold, BOOL) },
  { SPARSE (WwTiledObject, italic, BOOL) },
  { SPARSE (WwTiledObject, wraps, BOOL) },
  { SPARSE (WwTiledObject, align_x, REAL), .max = 1 },
  { SPARSE (WwTiledObject, align_y, REAL), .max = 1 },
  { SPARSE (WwTiledObject, color, COLOR) },
};

static const WwField info_fields[] = {
  { SIDE (WwTiledInfo, tile_width) },
  { SIDE (WwTiledInfo, tile_height) },
  { SPARSE (WwTiledInfo, infinite, BOOL) },
  { LENGTH (WwTiledInfo, left, INT) },
  { LENGTH (WwTiledInfo, top, INT) },
  { SPARSE (WwTiledInfo, leftwards, BOOL) },
  { SPARSE (WwTiledInfo, upwards, BOOL) },
  { SPARSE (WwTiledInfo, background, COLOR), .initial = 0x808080 },
  { WW_FIELD (WwTiledInfo, skeleton, TEXT), .prose = TRUE, .sparse = TRUE },
};

const WwSchema ww_tileset_schema = WW_SCHEMA (WwTileset, tileset_fields);
const WwSchema ww_tiled_layer_schema = WW_SCHEMA (WwTiledLayer, layer_fields);
const WwSchema ww_tiled_object_schema = WW_SCHEMA (WwTiledObject, object_fields);
const WwSchema ww_tiled_info_schema = WW_SCHEMA (WwTiledInfo, info_fields);

static void
free_image (gpointer image)
{
  if (image != NULL)
    ww_image_unref (image);
}

WwTiledMap *
ww_tiled_map_new (void)
{
  WwTiledMap *tiled = g_atomic_rc_box_new0 (WwTiledMap);

  tiled->info = ww_record_new (&ww_tiled_info_schema);
  tiled->tilesets = ww_table_new (&ww_tileset_schema);
  tiled->layers = ww_table_new (&ww_tiled_layer_schema);
  tiled->objects = ww_table_new (&ww_tiled_object_schema);
  tiled->images = g_ptr_array_new_with_free_func (free_image);
  return tiled;
}

WwTiledMap *
ww_tiled_map_copy (const WwTiledMap *tiled)
{
  WwTiledMap *copy = g_atomic_rc_box_new0 (WwTiledMap);

  copy->info = ww_record_copy (tiled->info);
  copy->tilesets = ww_table_copy (tiled->tilesets);
  copy->layers = ww_table_copy (tiled->layers);
  copy->objects = ww_table_copy (tiled->objects);
  copy->images = g_ptr_array_ref (tiled->images);
  return copy;
}

WwTiledMap *
ww_tiled_map_ref (const WwTiledMap *tiled)
{
  return g_atomic_rc_box_acquire ((WwTiledMap *) tiled);
}

static void
tiled_map_clear (gpointer data)
{
  WwTiledMap *tiled = data;

  ww_record_unref (tiled->info);
  ww_table_unref (tiled->tilesets);
  ww_table_unref (tiled->layers);
  ww_table_unref (tiled->objects);
  g_ptr_array_unref (tiled->images);
}

void
ww_tiled_map_unref (WwTiledMap *tiled)
{
  g_atomic_rc_box_release_full (tiled, tiled_map_clear);
}

gboolean
ww_tiled_map_decode (WwTiledMap *tiled, GError **error)
{
  gint64 total = 0;

  for (int row = 0; row < ww_table_count (tiled->tilesets); row++) {
    const WwTileset *tileset = ww_table_at (tiled->tilesets, row);
    WwImage *image = NULL;
    int width, height;

    if (tileset->picture != NULL) {
      if (!ww_image_measure (tileset->picture, &width, &height, error))
        return FALSE;
      total += (gint64) width * height;
      if (total > WW_MAX_TILED_PIXELS)
        return ww_fail (error, WW_ERROR_LIMIT,
                        _ ("Its pictures have more than the limit of %'d pixels in all"),
                        WW_MAX_TILED_PIXELS);
      image = ww_image_decode (tileset->picture, WW_MAX_IMAGE_SIDE, error);
      if (image == NULL)
        return FALSE;
      ww_image_clear_color (image, tileset->transparent);
    }
    g_ptr_array_add (tiled->images, image);
  }
  return TRUE;
}

WwTile
ww_tiled_map_measure (const WwTiledMap *tiled, int row)
{
  const WwTileset *tileset = ww_table_at (tiled->tilesets, row);
  const WwImage *image = tiled->images->pdata[row];

  if (image == NULL)
    return (WwTile){ 0, 0 };
  return (WwTile){
    ww_count_tiles_along (image->width, tileset->tile_width, tileset->margin, tileset->spacing),
    ww_count_tiles_along (image->height, tileset->tile_height, tileset->margin, tileset->spacing)
  };
}

/* The row of the tileset with the highest id that is not above @id, or WW_NONE. */
static int
find_tileset (const WwTable *tilesets, int id)
{
  int low = 0, high = ww_table_count (tilesets);

  while (low < high) {
    int middle = (low + high) / 2;

    if (ww_table_id_at (tilesets, middle) <= id)
      low = middle + 1;
    else
      high = middle;
  }
  return low - 1;
}

static int
find_first_frame (const WwTileset *tileset, int index)
{
  int count;
  const WwPoint *pairs = ww_point_list_get (tileset->first_frames, &count);

  for (int i = 0; i < count; i++)
    if ((int) pairs[i].x == index)
      return (int) pairs[i].y;
  return index;
}

WwTiledTile
ww_tiled_map_find_tile (const WwTiledMap *tiled, int gid)
{
  int row = find_tileset (tiled->tilesets, gid & WW_GID_MASK);

  if (row == WW_NONE)
    return (WwTiledTile){ 0 };

  const WwTileset *tileset = ww_table_at (tiled->tilesets, row);
  WwTile size = ww_tiled_map_measure (tiled, row);
  int index = find_first_frame (tileset, (gid & WW_GID_MASK) - tileset->entity.id);

  if (size.x == 0 || index >= size.x * size.y)
    return (WwTiledTile){ .tileset = tileset };
  return (WwTiledTile){
    .tileset = tileset,
    .image = tiled->images->pdata[row],
    .x = tileset->margin + index % size.x * (tileset->tile_width + tileset->spacing),
    .y = tileset->margin + index / size.x * (tileset->tile_height + tileset->spacing),
  };
}

const WwTiledLayer *
ww_tiled_map_find_top_layer (const WwTiledMap *tiled, WwTiledLayerKind kind)
{
  for (int row = ww_table_count (tiled->layers) - 1; row >= 0; row--)
    if (((const WwTiledLayer *) ww_table_at (tiled->layers, row))->kind == (int) kind)
      return ww_table_at (tiled->layers, row);
  return NULL;
}

void
ww_tiled_map_get_position (const WwTiledMap *tiled, const WwLocation *location,
                           const WwTiledObject *look, double *x, double *y)
{
  const WwTiledInfo *info = tiled->info;

  *x = ww_round_to ((location->x / WW_TILE_UNITS + info->left) * info->tile_width + look->x, 1e6);
  *y = ww_round_to ((location->y / WW_TILE_UNITS + info->top) * info->tile_height + look->y, 1e6);
}

WwRect
ww_tiled_object_get_box (const WwTiledMap *tiled, const WwTiledObject *look)
{
  int count;
  const WwPoint *points = ww_point_list_get (look->points, &count);
  int row = look->shape == WW_TILED_TILE ? find_tileset (tiled->tilesets, look->gid & WW_GID_MASK)
                                         : WW_NONE;
  const WwTileset *tileset = row != WW_NONE ? ww_table_at (tiled->tilesets, row) : NULL;
  WwRect box;

  if (count > 0)
    return ww_line_get_bounds (points, count);
  box.x0 = tileset != NULL ? (float) (-tileset->anchor_x * look->width) : 0;
  box.y0 = tileset != NULL ? (float) (-tileset->anchor_y * look->height) : 0;
  box.x1 = box.x0 + (float) look->width;
  box.y1 = box.y0 + (float) look->height;
  return box;
}
