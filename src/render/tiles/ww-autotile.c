/* Which sprites a tile is drawn with, given those around it. */
#include "base/ww-random.h"
#include "render/tiles/ww-tile-scene.h"

#define FURTHEST_GROUND 4 /* tiles, that an object among others looks for ground to stand on */
#define FRAMES_PER_CLIMATE 3

/* What a tile shows under its object. */
typedef struct {
  int sprite;
  gint8 ground; /* a WwStrip, or WW_NONE if it has no edges and takes none */
  gint8 bridge; /* its frame, or WW_NONE */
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

static Footing
find_footing (const WwTileScene *tile_scene, WwTile tile)
{
  const WwMap *map = tile_scene->map;
  int id = ww_tiles_get (map->ground.tiles, tile), bearer = id;
  gboolean own = ww_sprites_has_own (tile_scene->sprites, id);
  Footing footing = { .sprite = WW_SPRITE_PLAIN (id), .ground = WW_NONE, .bridge = WW_NONE };

  if (ww_tile_kind_find (id) == NULL && !own)
    return footing;
  if (ww_terrain_get_recipe (id).ground == WW_NONE)
    bearer = find_bearer (map, tile, id);
  else if (id == WW_TILE_PATH && !own)
    bearer = find_water_under (map->ground.tiles, tile, &footing.bridge);
  if (id == WW_TILE_PATH && bearer == WW_NONE)
    bearer = id;

  WwRecipe recipe =
      bearer != WW_NONE ? ww_terrain_get_recipe (bearer) : (WwRecipe){ WW_STRIP_SCREE, WW_NONE };

  /* The user's forest tile has the trees drawn in, so an object there stands on the user's
   * grass. */
  if (recipe.object != WW_NONE && ww_sprites_has_own (tile_scene->sprites, bearer) &&
      ww_sprites_has_own (tile_scene->sprites, WW_TILE_GRASS))
    bearer = WW_TILE_GRASS;
  if (ww_sprites_has_own (tile_scene->sprites, bearer) &&
      ww_terrain_get_recipe (bearer).object == WW_NONE) {
    footing.sprite = WW_SPRITE_PLAIN (bearer);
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
    return g_hash_table_contains (tile_scene->opened,
                                  GINT_TO_POINTER (ww_tiles_index (tiles, tile)));
  default:
    return pick_frame (tile, ww_strip_count_frames (object));
  }
}

static int
find_object (const WwTileScene *tile_scene, WwTile tile, const Footing *footing)
{
  int id = ww_tiles_get (tile_scene->map->ground.tiles, tile),
      object = ww_terrain_get_recipe (id).object;

  if (ww_sprites_has_own (tile_scene->sprites, id))
    return footing->sprite != WW_SPRITE_PLAIN (id) ? WW_SPRITE_PLAIN (id) : 0;
  if (footing->bridge != WW_NONE)
    return WW_SPRITE_FRAME (WW_STRIP_BRIDGE, footing->bridge);
  return object != WW_NONE ? WW_SPRITE_FRAME (object, find_object_frame (tile_scene, tile, object,
                                                                         footing->ground))
                           : 0;
}

/* A corner does not count beside a side that does, which covers it. */
static int
tidy_sides (int sides)
{
  for (int i = 0; i < 4; i++)
    if (sides & (1 << i % 2 | 1 << (2 + i / 2)))
      sides &= ~(1 << (4 + i));
  return sides;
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
      look->sprites[WW_SPRITE_LAYER_SHALLOWS] = WW_SPRITE_EDGE (ground, tidy_sides (sides[ground]));
    else if (layer >= WW_SPRITE_LAYER_LOWER_EDGE)
      look->sprites[layer] = WW_SPRITE_EDGE (
          ground, tidy_sides (layer == WW_SPRITE_LAYER_UPPER_EDGE ? sides[ground] : left));
    left &= ~sides[ground];
    layer--;
  }
  if (land != 0 && footing->ground <= WW_STRIP_RIVER)
    look->sprites[WW_SPRITE_LAYER_SHORE] = WW_SPRITE_SHORE (tidy_sides (land));
}

WwTileSprites *
ww_tile_scene_find_sprites (const WwTileScene *tile_scene, WwTileRect rect)
{
  WwTileRect wider = { rect.x0 - 1, rect.y0 - 1, rect.x1 + 1, rect.y1 + 1 };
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
    add_edges (look++, footing, stride);
  }
  return looks;
}
