/* Which sprites a tile is drawn with, given those around it. */
#include "base/ww-random.h"
#include "render/tiles/ww-tile-scene.h"

#define FURTHEST_GROUND 4 /* tiles, that an object among others looks for ground to stand on */
#define FRAMES_PER_CLIMATE 3

/* What a tile shows under its object. */
typedef struct {
  int sprite;
  gint8 ground;  /* a WwStrip, or WW_NONE if it has no edges and takes none */
  gint8 setting; /* the WwStrip that it would be in our own art, which an object on it suits */
  gint8 bridge;  /* its frame, or WW_NONE */
  guint8 color;  /* in the terrain set of the user's sheet, or 0 */
} Footing;

static const WwTile neighbors[8] = { { -1, 0 },  { 1, 0 },  { 0, -1 }, { 0, 1 },
                                     { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };

static int
find_town_frame (int biome)
{
  for (int i = 0; i < WW_N_TOWN_BIOMES; i++)
    if (ww_town_biomes[i] == biome)
      return i;
  return 0;
}

static int
pick_frame (WwTile tile, int count)
{
  return (int) (ww_hash (tile.x, tile.y) % count);
}

/* Returns the ground that an object stands on, or WW_NONE for the bare rock within a range. */
static int
find_bearer (const WwMap *map, WwTile tile, int id)
{
  const WwTiles *tiles = map->ground.tiles;
  const WwTileKind *kind = ww_tile_kind_find (id);
  int found = ww_tiles_find_ground (tiles, tile);

  if (id == WW_TILE_MOUNTAIN)
    return found != WW_TILE_PATH ? found : WW_NONE;
  if (ww_map_is_interior (map))
    return ww_tile_map_find_bare_ground (map, tile);
  for (int radius = 2; radius <= FURTHEST_GROUND; radius += 2)
    for (int i = 0; i < 4 && (found == WW_NONE || found == WW_TILE_PATH); i++)
      found = ww_tiles_find_ground (
          tiles, (WwTile){ tile.x + radius * neighbors[i].x, tile.y + radius * neighbors[i].y });
  if (found != WW_NONE && found != WW_TILE_PATH)
    return found;
  return kind != NULL ? (int) kind->ground : WW_TILE_GRASS;
}

/* Where a river runs slantwise, it comes to one tile of a bridge and leaves by the next. */
static gboolean
spans_bend (const WwTiles *tiles, WwTile tile, int down)
{
  for (int i = 0; i < 4; i++) {
    WwTile side = neighbors[2 * !down + i % 2],
           next = ww_tile_add (tile, neighbors[2 * down + i / 2]);

    if (ww_tiles_get (tiles, ww_tile_add (tile, side)) == WW_TILE_RIVER &&
        ww_tiles_get (tiles, next) == WW_TILE_PATH &&
        ww_tiles_get (tiles, (WwTile){ next.x - side.x, next.y - side.y }) == WW_TILE_RIVER &&
        ww_tiles_get (tiles, ww_tile_add (next, side)) != WW_TILE_RIVER)
      return TRUE;
  }
  return FALSE;
}

/* A path is a bridge where there is water on both its sides. Returns that water, or WW_NONE. */
static int
find_water_under (const WwTiles *tiles, WwTile tile, gint8 *frame)
{
  int ids[4];

  for (int i = 0; i < 4; i++)
    ids[i] = ww_tiles_get (tiles, ww_tile_add (tile, neighbors[i]));
  for (int down = 0; down < 2; down++) {
    const int *beside = down ? ids : ids + 2, *along = down ? ids + 2 : ids;

    if (ww_tile_is_water (beside[0]) && ww_tile_is_water (beside[1]) &&
        !ww_tile_is_water (along[0]) && !ww_tile_is_water (along[1])) {
      *frame = (gint8) down;
      return beside[0];
    }
    if (spans_bend (tiles, tile, down)) {
      *frame = (gint8) down;
      return WW_TILE_RIVER;
    }
  }
  return WW_NONE;
}

static int
find_color (const WwSprites *sprites, int id)
{
  const WwWangSet *edges = ww_sprites_get_edges (sprites);

  return edges != NULL ? ww_wang_set_get_color (edges, ww_sprites_find_own (sprites, id) -
                                                           WW_SPRITE_SQUARE (0))
                       : 0;
}

static Footing
find_footing (const WwTileScene *tile_scene, WwTile tile)
{
  const WwMap *map = tile_scene->map;
  int id = ww_tiles_get (map->ground.tiles, tile), bearer = id;
  int own = ww_sprites_find_own (tile_scene->sprites, id);
  Footing footing = { .sprite = WW_SPRITE_PLAIN (id), .ground = WW_NONE, .bridge = WW_NONE };

  if (ww_tile_kind_find (id) == NULL && !own)
    return footing;
  footing.color = (guint8) find_color (tile_scene->sprites, id);
  if (footing.color != 0) {
    footing.sprite = own;
    return footing;
  }
  if (ww_terrain_get_recipe (id).ground == WW_NONE)
    bearer = find_bearer (map, tile, id);
  else if (id == WW_TILE_PATH && !own)
    bearer = find_water_under (map->ground.tiles, tile, &footing.bridge);
  if (id == WW_TILE_PATH && bearer == WW_NONE)
    bearer = id;

  WwRecipe recipe =
      bearer != WW_NONE ? ww_terrain_get_recipe (bearer) : (WwRecipe){ WW_STRIP_SCREE, WW_NONE };

  footing.setting = (gint8) recipe.ground;
  /* The user's forest tile has the trees drawn in, so an object there stands on the user's
   * grass. */
  if (recipe.object != WW_NONE && ww_sprites_find_own (tile_scene->sprites, bearer) &&
      ww_sprites_find_own (tile_scene->sprites, WW_TILE_GRASS))
    bearer = WW_TILE_GRASS;
  if (ww_sprites_find_own (tile_scene->sprites, bearer) &&
      ww_terrain_get_recipe (bearer).object == WW_NONE) {
    footing.sprite = ww_sprites_find_own (tile_scene->sprites, bearer);
    footing.color = (guint8) find_color (tile_scene->sprites, bearer);
    return footing;
  }
  footing.ground = (gint8) recipe.ground;
  footing.sprite = WW_SPRITE_FRAME (recipe.ground,
                                    recipe.ground == WW_STRIP_CITY_FLOOR
                                        ? find_town_frame (map->tile_map->biome)
                                        : pick_frame (tile, ww_strip_count_frames (recipe.ground)));
  return footing;
}

static int
find_like_sides (const WwTiles *tiles, WwTile tile)
{
  int sides = 0;

  for (int i = 0; i < 4; i++)
    sides |= (ww_tiles_get (tiles, ww_tile_add (tile, neighbors[i])) == ww_tiles_get (tiles, tile))
             << i;
  return sides;
}

/* 0 for mild land, 1 for cold and 2 for dry. */
static int
get_climate (int ground)
{
  if (ground == WW_STRIP_TUNDRA || ground == WW_STRIP_SNOW)
    return 1;
  if (ground == WW_STRIP_SAND || ground == WW_STRIP_CANYON)
    return 2;
  return 0;
}

static int
find_object_frame (const WwTileScene *tile_scene, WwTile tile, WwStrip object, int ground)
{
  const WwTiles *tiles = tile_scene->map->ground.tiles;
  int climate = get_climate (ground);

  switch (object) {
  case WW_STRIP_MOUNTAIN:
    return FRAMES_PER_CLIMATE * climate + pick_frame (tile, FRAMES_PER_CLIMATE);
  case WW_STRIP_VILLAGE:
  case WW_STRIP_TOWN:
  case WW_STRIP_CITY:
    return find_town_frame (ww_tiles_find_town_biome (tiles, tile));
  case WW_STRIP_DUNGEON_WALL:
  case WW_STRIP_CITY_WALL:
  case WW_STRIP_FENCE:
    return find_like_sides (tiles, tile);
  case WW_STRIP_CHEST:
  case WW_STRIP_DESCENT:
    return g_hash_table_contains (tile_scene->altered,
                                  GINT_TO_POINTER (ww_tiles_index (tiles, tile)));
  default:
    return pick_frame (tile, ww_strip_count_frames (object));
  }
}

static int
find_object (const WwTileScene *tile_scene, WwTile tile, const Footing *footing)
{
  int id = ww_tiles_get (tile_scene->map->ground.tiles, tile),
      object = ww_terrain_get_recipe (id).object,
      own = ww_sprites_find_own (tile_scene->sprites, id);

  if (own != 0)
    return footing->sprite != own ? own : 0;
  if (footing->bridge != WW_NONE)
    return WW_SPRITE_FRAME (WW_STRIP_BRIDGE, footing->bridge);
  return object != WW_NONE ? WW_SPRITE_FRAME (object, find_object_frame (tile_scene, tile, object,
                                                                         footing->setting))
                           : 0;
}

/* @footing lies in an array whose rows are @stride long. */
static void
add_edges (WwTileSprites *look, const Footing *footing, int stride)
{
  int sides[WW_N_GROUND_STRIPS] = { 0 }, land = 0, layer = WW_SPRITE_LAYER_UPPER_EDGE;
  guint grounds = 0;

  for (int i = 0; i < 8 && footing->ground != WW_NONE; i++) {
    int other = (int) footing[neighbors[i].y * stride + neighbors[i].x].ground;

    if (other > footing->ground && (other <= WW_STRIP_RIVER || other >= WW_STRIP_PATH)) {
      sides[other] |= 1 << i;
      grounds |= 1u << other;
    }
  }
  if (grounds == 0)
    return;
  for (int ground = WW_STRIP_PATH; ground < WW_N_GROUND_STRIPS; ground++)
    land |= sides[ground];

  /* Where more than two meet, the second stands in for the rest. */
  for (int ground = WW_N_GROUND_STRIPS - 1, left = land; ground > footing->ground; ground--) {
    if (sides[ground] == 0)
      continue;
    if (ground <= WW_STRIP_RIVER)
      look->sprites[WW_SPRITE_LAYER_SHALLOWS] =
          WW_SPRITE_EDGE (ground, ww_tidy_sides (sides[ground]));
    else if (layer >= WW_SPRITE_LAYER_LOWER_EDGE)
      look->sprites[layer] = WW_SPRITE_EDGE (
          ground, ww_tidy_sides (layer == WW_SPRITE_LAYER_UPPER_EDGE ? sides[ground] : left));
    left &= ~sides[ground];
    layer--;
  }
  if (land != 0 && footing->ground <= WW_STRIP_RIVER)
    look->sprites[WW_SPRITE_LAYER_SHORE] = WW_SPRITE_SHORE (ww_tidy_sides (land));
}

static void
add_own_edges (WwTileSprites *look, const WwWangSet *edges, WwTile tile, const Footing *footing,
               int stride)
{
  static const int clockwise[8] = { 2, 5, 1, 7, 3, 6, 0, 4 };
  const Footing *other = NULL;
  guint8 around[8];

  for (int i = 0; i < 8; i++) {
    const Footing *beside =
        &footing[neighbors[clockwise[i]].y * stride + neighbors[clockwise[i]].x];

    /* A terrain goes on beyond the edge of the map, and under the fog. */
    around[i] = beside->sprite != WW_SPRITE_PLAIN (WW_NONE) ? beside->color : footing->color;
    other = around[i] != footing->color &&
                    (beside->sprite >= WW_SPRITE_SQUARE (0) || beside->ground != WW_NONE)
                ? beside
                : other;
  }

  int square =
      footing->sprite != WW_SPRITE_PLAIN (WW_NONE)
          ? ww_wang_set_find_square (edges, footing->color, around, ww_hash (tile.x, tile.y))
          : WW_NONE;

  if (square == WW_NONE || square >= WW_MAX_SQUARES)
    return;
  look->sprites[WW_SPRITE_LAYER_UPPER_EDGE] = WW_SPRITE_SQUARE (square);
  /* Where such an edge is clear, the neighbour's ground shows. */
  if (ww_wang_set_has_inner_edges (edges) && other != NULL)
    look->sprites[WW_SPRITE_LAYER_GROUND] = other->sprite;
}

WwTileSprites *
ww_tile_scene_find_sprites (const WwTileScene *tile_scene, WwTileRect rect)
{
  WwTileRect wider = { rect.x0 - 1, rect.y0 - 1, rect.x1 + 1, rect.y1 + 1 };
  const WwWangSet *edges = ww_sprites_get_edges (tile_scene->sprites);
  int stride = wider.x1 - wider.x0 + 1, count = 0;
  g_autofree Footing *footings = g_new0 (Footing, (gsize) stride * (wider.y1 - wider.y0 + 1));
  WwTileSprites *looks = g_new0 (WwTileSprites, (gsize) (stride - 2) * (rect.y1 - rect.y0 + 1)),
                *look = looks;

  WW_FOR_EACH_TILE (tile, wider)
    footings[count++] = find_footing (tile_scene, tile);
  WW_FOR_EACH_TILE (tile, rect) {
    const Footing *footing = &footings[(tile.y - wider.y0) * stride + tile.x - wider.x0];

    look->sprites[WW_SPRITE_LAYER_GROUND] = footing->sprite;
    look->sprites[WW_SPRITE_LAYER_OBJECT] = find_object (tile_scene, tile, footing);
    look->sprites[WW_SPRITE_LAYER_DECORATION] = ww_sprites_find_decoration (
        tile_scene->sprites,
        ww_tiles_get_in (tile_scene->map->ground.tiles, WW_DECORATION_LAYER, tile));
    add_edges (look, footing, stride);
    if (edges != NULL)
      add_own_edges (look, edges, tile, footing, stride);
    look++;
  }
  return looks;
}
