#include "render/tiles/ww-tiled-drawing.h"

#include "render/paint/ww-painter.h"
#include "render/tiles/ww-tile-art.h"
#include "render/tiles/ww-tiled-shapes.h"

#define LEAST_TILE 3.      /* pixels; smaller tiles are drawn as their mean colours */
#define LARGEST_COPY 512   /* pixels a side of a tile that is worth halving beforehand */
#define MISSING 0xffd040d0 /* the colour of a tile whose picture is not there */
#define MOST_REPEATS 4096

/* One tile, ready to be drawn in the present layer at the present scale. */
typedef struct {
  const WwTileset *tileset; /* or NULL */
  WwImage *copy;            /* or NULL, if the pattern shows the tileset's own pixels */
  cairo_pattern_t *pattern;
  int width, height; /* of the tile */
} Piece;

typedef struct {
  const WwMap *map;
  const WwTiledMap *tiled;
  const WwViewport *viewport;
  cairo_t *cr; /* in the pixels of the Tiled map */
  double scale;
  const WwTiledLayer *layer;
  GHashTable *pieces; /* by id */
} Drawing;

WwImage *
ww_tiled_cut_tile (const WwTiledMap *tiled, int gid)
{
  g_return_val_if_fail (tiled != NULL, NULL);

  WwTiledTile tile = ww_tiled_map_find_tile (tiled, gid);

  if (tile.image == NULL)
    return NULL;

  WwImage *cut = ww_image_new (tile.tileset->tile_width, tile.tileset->tile_height);

  for (gsize y = 0; y < (gsize) cut->height; y++)
    memcpy (cut->pixels + y * cut->width,
            tile.image->pixels + (tile.y + y) * tile.image->width + tile.x,
            cut->width * sizeof *cut->pixels);
  return cut;
}

/* Tinted, and halved while it is still at least as large as it is drawn at @scale. */
static WwImage *
prepare_copy (const Drawing *ctx, int gid, double scale)
{
  WwImage *copy = ww_tiled_cut_tile (ctx->tiled, gid);

  if (copy == NULL) {
    copy = ww_image_new (1, 1);
    copy->pixels[0] = MISSING;
  }
  while (scale <= 0.5 && copy->width * copy->height > 1) {
    g_autoptr (WwImage) larger = copy;

    copy = ww_image_halve (larger);
    scale *= 2;
  }
  for (gsize i = 0; i < (gsize) copy->width * copy->height; i++)
    copy->pixels[i] = ww_pixel_tint (copy->pixels[i], ctx->layer->tint);
  return copy;
}

static void
piece_free (gpointer data)
{
  g_autofree Piece *piece = data;

  cairo_pattern_destroy (piece->pattern);
  g_clear_pointer (&piece->copy, ww_image_unref);
}

static cairo_pattern_t *
create_pattern (const guint32 *pixels, int width, int height, int stride)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, stride * (int) sizeof *pixels);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);
  cairo_matrix_t unit;

  cairo_matrix_init_scale (&unit, width, height);
  cairo_pattern_set_matrix (pattern, &unit);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  return pattern;
}

static const Piece *
get_piece (const Drawing *ctx, int gid, double scale)
{
  Piece *piece = g_hash_table_lookup (ctx->pieces, GINT_TO_POINTER (gid & WW_GID_MASK));

  if (piece != NULL)
    return piece;

  WwTiledTile tile = ww_tiled_map_find_tile (ctx->tiled, gid);

  piece = g_new0 (Piece, 1);
  piece->tileset = tile.tileset;
  piece->width = tile.tileset != NULL ? tile.tileset->tile_width : ctx->tiled->info->tile_width;
  piece->height = tile.tileset != NULL ? tile.tileset->tile_height : ctx->tiled->info->tile_height;
  if (tile.image == NULL || ctx->layer->tint != 0xffffff || scale == 0 ||
      (scale <= 0.5 && MAX (piece->width, piece->height) <= LARGEST_COPY)) {
    piece->copy = prepare_copy (ctx, gid, scale);
    piece->pattern = create_pattern (piece->copy->pixels, piece->copy->width, piece->copy->height,
                                     piece->copy->width);
  } else {
    piece->pattern =
        create_pattern (tile.image->pixels + (gsize) tile.y * tile.image->width + tile.x,
                        piece->width, piece->height, tile.image->width);
  }
  g_hash_table_insert (ctx->pieces, GINT_TO_POINTER (gid & WW_GID_MASK), piece);
  return piece;
}

/* Fills a box with a tile. Its edges are on whole pixels, so that tiles meet without a seam. */
static void
draw_piece (const Drawing *ctx, const Piece *piece, int gid, cairo_rectangle_t box, gboolean smooth)
{
  cairo_t *cr = ctx->cr;

  if (box.width * ctx->scale < 0.01 || box.height * ctx->scale < 0.01)
    return;
  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale (cr, gid & WW_GID_MIRRORED ? -box.width : box.width,
               gid & WW_GID_UPSIDE_DOWN ? -box.height : box.height);
  if (gid & WW_GID_TRANSPOSED)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  cairo_translate (cr, -0.5, -0.5);
  if (ctx->scale < 1)
    cairo_pattern_set_filter (piece->pattern, piece->copy != NULL || ctx->scale > 0.5
                                                  ? CAIRO_FILTER_BILINEAR
                                                  : CAIRO_FILTER_GOOD);
  else
    cairo_pattern_set_filter (piece->pattern,
                              smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_set_source (cr, piece->pattern);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, 0, 1, 1);
  if (ctx->layer->opacity < 1) {
    cairo_clip (cr);
    cairo_paint_with_alpha (cr, ctx->layer->opacity);
  } else {
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

/* The tiles that may reach into the picture. One can be larger than its cell, and be offset. */
static WwTileRect
find_visible_tiles (const Drawing *ctx)
{
  const WwTiledInfo *info = ctx->tiled->info;
  double x0, y0, x1, y1, reach = 0;

  for (int row = 0; row < ww_table_count (ctx->tiled->tilesets); row++) {
    const WwTileset *tileset = ww_table_at (ctx->tiled->tilesets, row);

    if (tileset->entity.id < WW_FIRST_IMAGE_ID)
      reach = MAX (reach, MAX (tileset->tile_width, tileset->tile_height) -
                              MIN (info->tile_width, info->tile_height) + ABS (tileset->offset_x) +
                              ABS (tileset->offset_y));
  }
  cairo_clip_extents (ctx->cr, &x0, &y0, &x1, &y1);

  WwTileRect rect = { (int) floor ((x0 - reach) / info->tile_width) - info->left,
                      (int) floor ((y0 - reach) / info->tile_height) - info->top,
                      (int) floor ((x1 + reach) / info->tile_width) - info->left,
                      (int) floor ((y1 + reach) / info->tile_height) - info->top };

  return ww_tile_rect_intersect (rect, ww_tiles_get_rect (ctx->map->ground.tiles));
}

/* A tile stands on the bottom left corner of its cell. */
static void
draw_tiles (const Drawing *ctx)
{
  const WwTiledInfo *info = ctx->tiled->info;
  WwTileRect rect = find_visible_tiles (ctx);

  WW_FOR_EACH_TILE (turn, rect) {
    WwTile tile = { info->leftwards ? rect.x0 + rect.x1 - turn.x : turn.x,
                    info->upwards ? rect.y0 + rect.y1 - turn.y : turn.y };
    int gid = ww_tiles_get_in (ctx->map->ground.tiles, ctx->layer->content, tile);

    if (gid == WW_NONE)
      continue;

    const Piece *piece = get_piece (ctx, gid, ctx->scale);
    cairo_rectangle_t box = { .x = (double) (tile.x + info->left) * info->tile_width,
                              .y = (double) (tile.y + info->top + 1) * info->tile_height,
                              .width = gid & WW_GID_TRANSPOSED ? piece->height : piece->width,
                              .height = gid & WW_GID_TRANSPOSED ? piece->width : piece->height };

    box.x += piece->tileset != NULL ? piece->tileset->offset_x : 0;
    box.y += (piece->tileset != NULL ? piece->tileset->offset_y : 0) - box.height;
    draw_piece (ctx, piece, gid, box, FALSE);
  }
}

static WwTile
find_tile_at (const WwViewport *viewport, int x, int y)
{
  double size = viewport->scale * WW_TILE_UNITS;

  return (WwTile){ (int) floor ((viewport->x + x + 0.5) / size),
                   (int) floor ((viewport->y + y + 0.5) / size) };
}

static void
draw_far_tiles (const Drawing *ctx)
{
  cairo_surface_t *surface = cairo_get_target (ctx->cr);
  guint32 share = (guint32) (256 * ctx->layer->opacity);

  cairo_surface_flush (surface);
  for (int y = 0; y < ctx->viewport->height; y++) {
    guint32 *row = ww_surface_row (surface, y);

    for (int x = 0; x < ctx->viewport->width; x++) {
      int gid = ww_tiles_get_in (ctx->map->ground.tiles, ctx->layer->content,
                                 find_tile_at (ctx->viewport, x, y));

      if (gid != WW_NONE)
        row[x] = ww_pixel_over (row[x],
                                ww_pixel_mix (0, get_piece (ctx, gid, 0)->copy->pixels[0], share));
    }
  }
  cairo_surface_mark_dirty (surface);
}

/* The first of the copies of a picture of @size that reach from @from to @to, and their number. */
static int
count_repeats (gboolean repeats, double from, double to, int size, double *first)
{
  *first = repeats ? floor (from / size) * size : 0;
  return repeats ? (int) MIN (ceil ((to - *first) / size), MOST_REPEATS) : 1;
}

static void
draw_image (const Drawing *ctx)
{
  const Piece *piece = get_piece (ctx, ctx->layer->content, ctx->scale);
  double x0, y0, x1, y1;

  cairo_clip_extents (ctx->cr, &x0, &y0, &x1, &y1);

  int across = count_repeats (ctx->layer->repeat_x, x0, x1, piece->width, &x0);
  int down = count_repeats (ctx->layer->repeat_y, y0, y1, piece->height, &y0);

  for (int row = 0; row < down && row * across < MOST_REPEATS * 16; row++)
    for (int column = 0; column < across; column++)
      draw_piece (ctx, piece, 0,
                  (cairo_rectangle_t){ x0 + column * piece->width, y0 + row * piece->height,
                                       piece->width, piece->height },
                  FALSE);
}

typedef struct {
  const WwTiledObject *look;
  double x, y, depth;
} Object;

static int
compare_objects (gconstpointer a, gconstpointer b)
{
  const Object *left = a, *right = b;

  if (left->depth != right->depth)
    return WW_COMPARE (left->depth, right->depth);
  return WW_COMPARE (left->look->entity.id, right->look->entity.id);
}

static void
draw_tile_object (const Drawing *ctx, const WwTiledObject *look)
{
  const Piece *piece = get_piece (ctx, look->gid, ctx->scale);
  WwRect rect = ww_tiled_object_get_box (ctx->tiled, look);
  cairo_rectangle_t box = { rect.x0, rect.y0, look->width, look->height };

  if (piece->tileset != NULL) {
    box.x += piece->tileset->offset_x * look->width / piece->width;
    box.y += piece->tileset->offset_y * look->height / piece->height;
  }
  draw_piece (ctx, piece, look->gid, box,
              look->rotation != 0 || look->width != piece->width || look->height != piece->height);
}

static void
draw_objects (const Drawing *ctx)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (Object));

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    Object object = { .look = ww_table_find (ctx->tiled->objects, location->look) };

    if (object.look == NULL || object.look->layer != ctx->layer->entity.id || !object.look->visible)
      continue;
    ww_tiled_map_get_position (ctx->tiled, location, object.look, &object.x, &object.y);
    object.depth = ctx->layer->top_down ? object.y : 0;
    g_array_append_val (objects, object);
  }
  g_array_sort (objects, compare_objects);
  for (guint i = 0; i < objects->len; i++) {
    const Object *object = &g_array_index (objects, Object, i);

    cairo_save (ctx->cr);
    cairo_translate (ctx->cr, object->x, object->y);
    cairo_rotate (ctx->cr, object->look->rotation * G_PI / 180);
    if (object->look->shape == WW_TILED_TILE)
      draw_tile_object (ctx, object->look);
    else
      ww_tiled_draw_shape (ctx->cr, ctx->layer, object->look, ctx->scale);
    cairo_restore (ctx->cr);
  }
}

static void
draw_layer (Drawing *ctx)
{
  g_autoptr (GHashTable) pieces = g_hash_table_new_full (NULL, NULL, NULL, piece_free);
  gboolean has_tiles = ctx->layer->kind == WW_TILED_LAYER_TILES && ctx->layer->content > 0;

  ctx->pieces = pieces;
  cairo_save (ctx->cr);
  cairo_translate (ctx->cr, ctx->layer->offset_x, ctx->layer->offset_y);
  if (ctx->layer->kind == WW_TILED_LAYER_OBJECTS)
    draw_objects (ctx);
  else if (ctx->layer->kind == WW_TILED_LAYER_IMAGE && ctx->layer->content != WW_NONE)
    draw_image (ctx);
  else if (has_tiles && ctx->viewport->scale * WW_TILE_UNITS < LEAST_TILE)
    draw_far_tiles (ctx);
  else if (has_tiles)
    draw_tiles (ctx);
  cairo_restore (ctx->cr);
  ctx->pieces = NULL;
}

/* An object or an image layer may reach under the fog of a players' copy. */
static void
cover_unexplored (const WwMap *map, const WwViewport *viewport, guint32 *pixels, int stride)
{
  for (int y = 0; map->fog->opaque && y < viewport->height; y++, pixels += stride)
    for (int x = 0; x < viewport->width; x++)
      if (ww_tiles_get (map->ground.tiles, find_tile_at (viewport, x, y)) == WW_NONE)
        pixels[x] = WW_UNEXPLORED_PIXEL;
}

void
ww_tiled_draw (const WwMap *map, const WwViewport *viewport, guint32 *pixels, int stride)
{
  g_return_if_fail (map != NULL && ww_map_get_tiled (map) != NULL);

  const WwTiledMap *tiled = ww_map_get_tiled (map);
  const WwTiledInfo *info = tiled->info;
  double size = viewport->scale * WW_TILE_UNITS;

  for (int y = 0; y < viewport->height; y++)
    for (int x = 0; x < viewport->width; x++)
      pixels[(gsize) y * stride + x] = 0xff000000 | info->background;

  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, viewport->width,
                                           viewport->height, stride * (int) sizeof *pixels);
  Drawing ctx = { .map = map,
                  .tiled = tiled,
                  .viewport = viewport,
                  .cr = cairo_create (surface),
                  .scale = size / info->tile_width };

  cairo_translate (ctx.cr, -viewport->x - info->left * size, -viewport->y - info->top * size);
  cairo_scale (ctx.cr, size / info->tile_width, size / info->tile_height);
  for (int row = 0; row < ww_table_count (tiled->layers); row++) {
    ctx.layer = ww_table_at (tiled->layers, row);
    if (ctx.layer->visible)
      draw_layer (&ctx);
  }
  cairo_destroy (ctx.cr);
  cairo_surface_flush (surface);
  cover_unexplored (map, viewport, pixels, stride);
}
