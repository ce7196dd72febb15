/* Which gids the layers of a Tiled map get. */
#include "export/games/ww-tiled-fill.h"

/* The roles of the layers of our own maps, after those of ww_tiled_look_layers. */
enum {
  DECORATION = WW_SPRITE_LAYER_DECORATION,
  TERRAIN,
  OTHER,
};

typedef struct {
  WwTiledWorld *world;
  const WwTiles *tiles, *theirs;
  const WwTiledKey *key;
  guint16 *looks; /* NULL until they are needed */
  const WwMap *map;
  int role;
} Own;

typedef struct {
  const WwMap *base, *map;
  WwMerge *merge;
  int n_begun;
  const WwTiledLayer *layer; /* or NULL, if it is none of ours */
} Foreign;

int
ww_merge_tile (WwMerge *merge, int base, int ours, int theirs, const char *place)
{
  if (ours == base || ours == theirs)
    return theirs;
  if (theirs == base)
    return ours;
  ww_merge_add_clash (merge, place);
  return merge->theirs_win ? theirs : ours;
}

static void
begin_own_layer (const WwJson *layer, gpointer data)
{
  Own *ctx = data;
  const char *name = ww_json_text (WW_AT (layer, "name"), WW_OPTIONAL);

  ctx->role = OTHER;
  if (g_strcmp0 (name, WW_TILED_TERRAIN_LAYER) == 0)
    ctx->role = TERRAIN;
  if (g_strcmp0 (name, WW_TILED_DECORATION_LAYER) == 0)
    ctx->role = DECORATION;
  for (int i = 0; ww_tiled_look_layers[i] != NULL; i++)
    if (g_strcmp0 (name, ww_tiled_look_layers[i]) == 0)
      ctx->role = i;
  if (ctx->role < DECORATION && ctx->looks == NULL)
    ctx->looks = ww_sprite_sheet_add_map (ctx->world->sprite_sheet, ctx->map);
}

/* The number of a square of the sprite sheet, from 1; or 0. A terrain that has no look of its own
 * shows through from the first layer, so that any terrain on a higher one is the user's edit. */
static int
find_number (const Own *ctx, WwTile tile)
{
  WwSpriteSheet *sprite_sheet = ctx->world->sprite_sheet;

  if (ctx->role == OTHER || !ww_tiles_contain (ctx->tiles, tile))
    return 0;
  if (ctx->role == TERRAIN)
    return ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_PLAIN (ww_tiles_get (ctx->tiles, tile)));
  if (ctx->role == DECORATION)
    return ww_sprite_sheet_add (
        sprite_sheet,
        ww_sprites_find_decoration (ctx->world->sprites,
                                    ww_tiles_get_in (ctx->tiles, WW_DECORATION_LAYER, tile)));

  int number = ctx->looks[(gsize) ctx->role * ctx->tiles->columns * ctx->tiles->rows +
                          ww_tiles_index (ctx->tiles, tile)];
  int sprite =
      number > 0 ? g_array_index (ww_sprite_sheet_get_sprites (sprite_sheet), int, number - 1) : 0;

  return sprite >= WW_SPRITE_PLAIN (WW_NONE) && sprite < WW_SPRITE_SQUARE (0) ? 0 : number;
}

/* What we could not read stays, unless the user has put something else there. */
static gboolean
is_kept (const Own *ctx, WwTile tile, int old)
{
  int layer = ctx->role == DECORATION ? WW_DECORATION_LAYER : WW_TERRAIN_LAYER, terrain;

  if (old == WW_NONE || ctx->key == NULL || ww_tiled_key_find_terrain (ctx->key, old, &terrain))
    return FALSE;
  if (ctx->role == TERRAIN || ctx->role == DECORATION)
    return ww_tiles_get_in (ctx->tiles, layer, tile) == ww_tiles_get_in (ctx->theirs, layer, tile);
  return ctx->role == OTHER || !ww_tiled_key_has (ctx->key, old);
}

static int
get_own_gid (WwTile tile, int old, gpointer data)
{
  const Own *ctx = data;
  int number = find_number (ctx, tile);
  int gid = number > 0 ? number - 1 + (ctx->key != NULL ? ww_tiled_key_get_first (ctx->key) : 1)
                       : WW_NONE;

  return is_kept (ctx, tile, old) || (old != WW_NONE && (old & WW_GID_MASK) == gid) ? old : gid;
}

char *
ww_tiled_fill_own (const char *json, WwTiledWorld *world, const WwMap *map, const WwTiledKey *key,
                   const WwTiles *theirs, gboolean is_xml, GError **error)
{
  g_return_val_if_fail (world != NULL && map != NULL && (key == NULL) == (theirs == NULL), NULL);

  Own ctx = {
    .world = world, .map = map, .tiles = map->ground.tiles, .theirs = theirs, .key = key
  };
  WwTiledFiller filler = { .begin_layer = begin_own_layer,
                           .get_gid = get_own_gid,
                           .data = &ctx,
                           .extent = ww_tiles_get_rect (ctx.tiles),
                           .is_xml = is_xml };
  char *text = ww_tiled_fill (json, &filler, error);

  g_free (ctx.looks);
  return text;
}

/* The layers of an old file have no ids, and are known by their order. */
static void
begin_foreign_layer (const WwJson *json, gpointer data)
{
  Foreign *ctx = data;
  const WwTable *layers = ww_map_get_tiled (ctx->map)->layers;
  int id = ww_json_int (WW_AT (json, "id"), WW_OPTIONAL, 0, G_MAXINT, 0);

  ctx->n_begun++;
  ctx->layer = NULL;
  for (int row = 0; row < ww_table_count (layers); row++) {
    const WwTiledLayer *layer = ww_table_at (layers, row);

    if (layer->kind == WW_TILED_LAYER_TILES && layer->content > 0 &&
        (layer->file_id > 0 && ctx->base != NULL ? layer->file_id == id
                                                 : layer->content == ctx->n_begun))
      ctx->layer = layer;
  }
}

static int
get_foreign_gid (WwTile tile, int old, gpointer data)
{
  const Foreign *ctx = data;
  const WwTiledInfo *info = ww_map_get_tiled (ctx->map)->info;

  if (ctx->layer == NULL)
    return old;
  tile = (WwTile){ tile.x - info->left, tile.y - info->top };

  int ours = ww_tiles_get_in (ctx->map->ground.tiles, ctx->layer->content, tile);

  if (ctx->base == NULL)
    return ours;
  return ww_merge_tile (
      ctx->merge, ww_tiles_get_in (ctx->base->ground.tiles, ctx->layer->content, tile), ours, old,
      ctx->layer->entity.name != NULL ? ctx->layer->entity.name : ww_map_get_title (ctx->map));
}

char *
ww_tiled_fill_foreign (const char *json, const WwMap *base, const WwMap *map, WwMerge *merge,
                       gboolean is_xml, GError **error)
{
  g_return_val_if_fail (map != NULL && ww_map_get_tiled (map) != NULL, NULL);

  const WwTiledInfo *info = ww_map_get_tiled (map)->info;
  const WwTiles *tiles = map->ground.tiles;
  WwTiledFiller filler = { .begin_layer = begin_foreign_layer,
                           .get_gid = get_foreign_gid,
                           .data = &(Foreign){ .base = base, .map = map, .merge = merge },
                           .extent = { info->left, info->top, info->left + tiles->columns - 1,
                                       info->top + tiles->rows - 1 },
                           .is_xml = is_xml };

  return ww_tiled_fill (json, &filler, error);
}
