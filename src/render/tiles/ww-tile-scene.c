/* Tiles are composed at the smallest sprite size that is large enough, and each pixel then takes
 * the mean of what it covers. So a close view has crisp squares, and a far one does not sparkle. */
#include "render/tiles/ww-tile-scene.h"

#include "render/paint/ww-rgb.h"
#include "render/tiles/ww-tiled-drawing.h"
#include "simulate/ww-reachability.h"

#define LEAST_SPRITE 2.    /* pixels; smaller tiles are drawn as their mean colours */
#define HIGHEST_RATE 0.22f /* of encounters, for the strongest colour */
#define BLOCKED ((WwInk){ 0x10121c, 0.55f })
#define OPAQUE 0xff000000

/* The source pixels that one pixel of the picture covers, with their weights in 256ths. */
typedef struct {
  int first;
  guint weights[3];
} Taps;

static WwColor *
list_tints (const WwMap *map)
{
  WwTileRect all = ww_tiles_get_chunks (map->ground.tiles);
  int count = (all.x1 + 1) * (all.y1 + 1);
  g_autofree const WwRegion **chunks = ww_tile_map_list_chunks (map);
  WwColor *tints = g_new (WwColor, count);

  for (int i = 0; i < count; i++)
    tints[i] = ww_tile_map_get_profile (map, chunks[i])->tint;
  return tints;
}

WwTileScene *
ww_tile_scene_new (const WwMap *map, const WwTileScene *previous)
{
  WwTileScene *tile_scene = g_new0 (WwTileScene, 1);

  tile_scene->map = ww_map_ref (map);
  tile_scene->sprites =
      ww_sprites_new (map->ground.rules, previous != NULL ? previous->sprites : NULL);
  tile_scene->altered = g_hash_table_new (NULL, NULL);
  tile_scene->walkable = ww_rules_list_walkable (map->ground.rules);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwTile tile = ww_location_get_tile (location);

    if ((location->opened ||
         (location->kind == WW_LOCATION_STAIRS && location->link == map->info->parent)) &&
        ww_tiles_contain (map->ground.tiles, tile))
      g_hash_table_add (tile_scene->altered,
                        GINT_TO_POINTER (ww_tiles_index (map->ground.tiles, tile)));
  }
  if (ww_view_shows (map->view, WW_LAYER_REACHABILITY))
    tile_scene->reachable = ww_find_reachable (map);
  if (ww_view_shows (map->view, WW_LAYER_CHUNK_TINT))
    tile_scene->tints = list_tints (map);
  return tile_scene;
}

void
ww_tile_scene_free (WwTileScene *tile_scene)
{
  ww_map_unref (tile_scene->map);
  ww_sprites_unref (tile_scene->sprites);
  g_hash_table_unref (tile_scene->altered);
  g_free (tile_scene->walkable);
  g_free (tile_scene->reachable);
  g_free (tile_scene->tints);
  g_free (tile_scene);
}

static WwInk
color_encounters (const WwRules *rules, int id)
{
  const WwTileRule *rule = ww_table_find (rules->terrains, id);
  float share = rule != NULL ? ww_saturate ((float) rule->encounter / HIGHEST_RATE) : 0;

  if (share == 0)
    return (WwInk){ 0xd8f0ff, 0.6f };
  return (WwInk){ share < 0.5f ? ww_color_lerp (0xfff8b0, 0xff9c28, 2 * share)
                               : ww_color_lerp (0xff9c28, 0xa8003c, 2 * share - 1),
                  0.72f };
}

/* What the layers lay over a tile. */
static WwInk
find_wash (const WwTileScene *tile_scene, WwTile tile)
{
  const WwMap *map = tile_scene->map;
  const WwTiles *tiles = map->ground.tiles;
  int id = map->view->layers & WW_TILE_LAYERS ? ww_tiles_get (tiles, tile) : WW_NONE;
  gboolean walkable = tile_scene->walkable[1 + id];
  WwTile chunk = ww_tile_to_chunk (tile);

  if (id == WW_NONE)
    return (WwInk){ 0, 0 };
  if (tile_scene->tints != NULL)
    return (WwInk){ tile_scene->tints[chunk.y * (ww_tiles_get_chunks (tiles).x1 + 1) + chunk.x],
                    0.45f };
  if (ww_view_shows (map->view, WW_LAYER_WALKABILITY))
    return walkable ? (WwInk){ 0xf0fff0, 0.35f } : (WwInk){ 0xb01020, 0.62f };
  if (!walkable)
    return BLOCKED;
  if (tile_scene->reachable == NULL)
    return color_encounters (map->ground.rules, id);
  return tile_scene->reachable[ww_tiles_index (tiles, tile)] ? (WwInk){ 0xf0fff0, 0.25f }
                                                             : (WwInk){ 0xff20c0, 0.75f };
}

static void
add_sprite (guint32 *restrict pixels, gsize stride, const guint32 *restrict sprite, int side)
{
  for (int y = 0; y < side; y++, pixels += stride, sprite += side)
    for (int x = 0; x < side; x++)
      if (sprite[x] != 0)
        pixels[x] = sprite[x] >= OPAQUE ? sprite[x] : ww_pixel_over (pixels[x], sprite[x]);
}

static void
draw_tile (const WwTileScene *tile_scene, WwTile tile, const WwTileSprites *look, int side,
           guint32 *pixels, gsize stride)
{
  const guint32 *ground =
      ww_sprites_get (tile_scene->sprites, look->sprites[WW_SPRITE_LAYER_GROUND], side);
  WwInk wash = find_wash (tile_scene, tile);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      pixels[y * stride + x] = OPAQUE | ground[y * side + x];
  for (WwSpriteLayer layer = WW_SPRITE_LAYER_GROUND + 1; layer < WW_N_SPRITE_LAYERS; layer++)
    if (look->sprites[layer] != 0)
      add_sprite (pixels, stride, ww_sprites_get (tile_scene->sprites, look->sprites[layer], side),
                  side);
  for (int y = 0; wash.opacity > 0 && y < side; y++)
    for (int x = 0; x < side; x++)
      pixels[y * stride + x] =
          ww_pixel_blend (pixels[y * stride + x], wash.color, ww_ink_strength (wash), 255);
}

/* Finds the taps for @count pixels from @start. Each pixel is @step source pixels wide, and the
 * source begins at @origin. */
static Taps *
find_taps (int start, int count, double step, int origin)
{
  Taps *taps = g_new0 (Taps, count);

  for (int i = 0; i < count; i++) {
    double from = (start + i) * step, first = floor (from);

    taps[i].first = (int) first - origin;
    for (guint k = 0, given = 0; k < 3; k++) {
      taps[i].weights[k] = (guint) rint (256 * MIN ((first + k + 1 - from) / step, 1)) - given;
      given += taps[i].weights[k];
    }
  }
  return taps;
}

static inline guint32
mix (const guint32 *pixels, gsize stride, const guint *weights)
{
  guint32 ends = 0x800080, middle = 0x8000;

  for (int k = 0; k < 3; k++) {
    ends += (pixels[k * stride] & 0xff00ff) * weights[k];
    middle += (pixels[k * stride] & 0xff00) * weights[k];
  }
  return OPAQUE | (ends >> 8 & 0xff00ff) | (middle >> 8 & 0xff00);
}

static void
resample (const guint32 *source, int width, WwTile origin, double step, const WwViewport *viewport,
          guint32 *pixels, gsize stride)
{
  g_autofree Taps *across = find_taps (viewport->x, viewport->width, step, origin.x),
                  *down = find_taps (viewport->y, viewport->height, step, origin.y);
  g_autofree guint32 *row = g_new0 (guint32, width + 3);

  for (int y = 0; y < viewport->height; y++, pixels += stride) {
    const guint32 *top = source + (gsize) down[y].first * width;

    if (step == 1) {
      memcpy (pixels, top + across[0].first, viewport->width * sizeof *pixels);
      continue;
    }
    for (int x = 0; x < width; x++)
      row[x] = mix (top + x, width, down[y].weights);
    for (int x = 0; x < viewport->width; x++)
      pixels[x] = mix (row + across[x].first, 1, across[x].weights);
  }
}

static void
draw_near (const WwTileScene *tile_scene, const WwViewport *viewport, guint32 *pixels, int stride)
{
  double size = viewport->scale * WW_TILE_UNITS;
  int side = WW_SPRITE_SIDE;

  while (side >= 2 * size)
    side /= 2;

  double step = side / size;
  WwTileRect rect = { (int) floor (viewport->x * step / side),
                      (int) floor (viewport->y * step / side),
                      (int) ceil ((viewport->x + viewport->width) * step / side) - 1,
                      (int) ceil ((viewport->y + viewport->height) * step / side) - 1 };
  int width = (rect.x1 - rect.x0 + 1) * side, height = (rect.y1 - rect.y0 + 1) * side;
  g_autofree WwTileSprites *looks = ww_tile_scene_find_sprites (tile_scene, rect);
  /* The last taps, which weigh nothing, may lie beyond it. */
  g_autofree guint32 *source = g_new (guint32, (gsize) width * (height + 3));
  const WwTileSprites *look = looks;

  memset (source + (gsize) width * height, 0, sizeof *source * 3 * width);
  WW_FOR_EACH_TILE (tile, rect)
    draw_tile (tile_scene, tile, look++, side,
               source + ((gsize) (tile.y - rect.y0) * width + tile.x - rect.x0) * side, width);
  resample (source, width, (WwTile){ rect.x0 * side, rect.y0 * side }, step, viewport, pixels,
            stride);
}

/* Four tiles stand for all that a pixel covers. */
static void
draw_far (const WwTileScene *tile_scene, const WwViewport *viewport, guint32 *pixels, int stride)
{
  double step = 1 / (viewport->scale * WW_TILE_UNITS);

  for (int y = 0; y < viewport->height; y++, pixels += stride) {
    for (int x = 0; x < viewport->width; x++) {
      WwQuad sum = { 2, 2, 2, 0 };

      for (int i = 0; i < 4; i++) {
        WwTile tile = { (int) floor ((viewport->x + x + (i & 1 ? 0.75 : 0.25)) * step),
                        (int) floor ((viewport->y + y + (i & 2 ? 0.75 : 0.25)) * step) };
        WwInk wash = find_wash (tile_scene, tile);
        int sprite = WW_SPRITE_PLAIN (ww_tiles_get (tile_scene->map->ground.tiles, tile));

        sum += ww_quad_lerp (ww_quad_from_color (*ww_sprites_get (tile_scene->sprites, sprite, 1)),
                             ww_quad_from_color (wash.color), wash.opacity);
      }
      pixels[x] = OPAQUE | ww_quad_to_color (sum / 4);
    }
  }
}

void
ww_tile_scene_draw (const WwTileScene *tile_scene, const WwViewport *viewport, guint32 *pixels,
                    int stride)
{
  if (ww_map_get_tiled (tile_scene->map) != NULL)
    ww_tiled_draw (tile_scene->map, viewport, pixels, stride);
  else if (viewport->scale * WW_TILE_UNITS < LEAST_SPRITE)
    draw_far (tile_scene, viewport, pixels, stride);
  else
    draw_near (tile_scene, viewport, pixels, stride);
}
