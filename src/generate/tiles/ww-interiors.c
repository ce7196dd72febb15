/* Cities and dungeons from within, each one chunk large. Both leave their lanes and doors free, so
 * all in them can be reached. */
#include "base/ww-random.h"
#include "generate/tiles/ww-tile-world.h"
#include "model/ww-game-ids.h"

#define N_PLOTS 8
#define ROOM_COLUMNS 3
#define N_ROOMS (2 * ROOM_COLUMNS)
#define MOST_CHESTS 3
#define PICK(random, array) ((array)[ww_random_index (random, G_N_ELEMENTS (array))])

typedef struct {
  WwMap *map;
  WwTiles *tiles;
  WwRandom random;
  WwTile exit;
} Building;

static const struct {
  const char *names[4];
  const char *items;
} trades[] = {
  [WW_SHOP_GENERAL] = { { "Odds and Ends", "The Full Pack", "Market Hall", "Rope and Candle" },
                        "potion, ether, " WW_DUNGEON_KEY },
  [WW_SHOP_WEAPON] = { { "The Keen Edge", "Hammer and Tongs", "The Whetstone", "Haft and Hilt" },
                       "shortSword, longSword" },
  [WW_SHOP_ARMOR] = { { "Rivet and Ring", "The Stout Shield", "Helm and Greave", "The Tannery" },
                      "leatherArmor, chainMail, woodenShield" },
  [WW_SHOP_MAGIC] = { { "The Blue Flame", "Quill and Crystal", "The Alembic", "Moth and Moon" },
                      "ether, greaterPotion" },
  [WW_SHOP_INN] = { { "The Sleepy Fox", "The Copper Kettle", "Journey’s End", "The Three Geese" },
                    NULL },
  [WW_SHOP_BANK] = { { "The Counting House", "The Strongbox", "Scale and Seal", "The Mint" },
                     NULL },
};

/* Each plan is three tiles by three, row by row, in the letters of read_letter(). */
static const char *const shop_plan = "WWW"
                                     "WSW"
                                     ".c.";
static const char *const lot_plans[] = {
  "H.H"
  "..."
  "H.b",
  "HHb"
  "..H"
  "...",
  "xTx"
  "..."
  "s.s",
  "FFF"
  "mww"
  "www",
  "CH."
  "b.."
  "k.k",
  "H.H"
  "g.H"
  "...",
  "kbk"
  "..."
  "b.H",
};

static int
read_letter (char letter)
{
  static const char letters[] = "WScHbkTsFmwCgx";
  static const int ids[] = { WW_TILE_CITY_WALL, WW_TILE_SHOP_FLOOR, WW_TILE_CARPET,
                             WW_TILE_HOUSE,     WW_TILE_BARREL,     WW_TILE_CRATE,
                             WW_TILE_TEMPLE,    WW_TILE_STATUE,     WW_TILE_FENCE,
                             WW_TILE_MILL,      WW_TILE_CROP_FIELD, WW_TILE_CASINO,
                             WW_TILE_WELL,      WW_TILE_FLOWER };

  return letter != '.' ? ids[strchr (letters, letter) - letters] : WW_TILE_CITY_FLOOR;
}

static void
shuffle (int *values, int count, WwRandom *random)
{
  for (int i = 0; i < count; i++) {
    int other = ww_random_index (random, i + 1);

    values[i] = other < i ? values[other] : i;
    values[other] = i;
  }
}

static void
add_shop (Building *ctx, WwShopType type, WwTile door)
{
  WwLocation *shop = ww_tile_map_add_location (ctx->map, WW_LOCATION_SHOP, door);

  shop->shop = type;
  ww_set_text (&shop->entity.name, PICK (&ctx->random, trades[type].names));
  ww_set_text (&shop->items, trades[type].items);
}

static void
build_square (Building *ctx)
{
  static const int ornaments[] = { WW_TILE_STATUE, WW_TILE_WELL, WW_TILE_FLOWER };
  int middle = ww_random_index (&ctx->random, 3), ornament = PICK (&ctx->random, ornaments);

  if (middle == 0) {
    ww_tiles_fill (ctx->tiles, (WwTileRect){ 8, 5, 11, 8 }, WW_TILE_GRASS);
    ww_tiles_fill (ctx->tiles, (WwTileRect){ 9, 6, 10, 7 }, WW_TILE_WATER);
  } else {
    ww_tiles_fill (ctx->tiles, (WwTileRect){ 9, 6, 10, 6 },
                   middle == 1 ? WW_TILE_FOUNTAIN : WW_TILE_TEMPLE);
  }
  for (int side = 0; side < 2; side++) {
    ww_tiles_set (ctx->tiles, (WwTile){ side ? 14 : 5, 6 }, ornament);
    ww_tiles_set (ctx->tiles, (WwTile){ side ? 18 : 1, 13 }, side ? WW_TILE_BARREL : WW_TILE_CRATE);
    if (ww_random_chance (&ctx->random, 0.7f))
      ww_tiles_fill (ctx->tiles, (WwTileRect){ side ? 16 : 2, 7, side ? 17 : 3, 7 }, WW_TILE_HOUSE);
  }
}

static void
build_city (Building *ctx, gboolean large)
{
  static const int lefts[] = { 2, 6, 11, 15 };
  static const WwShopType types[] = { WW_SHOP_GENERAL, WW_SHOP_INN,   WW_SHOP_WEAPON,
                                      WW_SHOP_ARMOR,   WW_SHOP_MAGIC, WW_SHOP_BANK };
  int plots[N_PLOTS], lots[G_N_ELEMENTS (lot_plans)],
      n_shops = large ? 6 : 4 + ww_random_index (&ctx->random, 2);
  WwTile gate = { WW_CHUNK_COLUMNS / 2, WW_CHUNK_ROWS - 1 };

  ww_tiles_fill (ctx->tiles, (WwTileRect){ 1, 1, WW_CHUNK_COLUMNS - 2, WW_CHUNK_ROWS - 2 },
                 WW_TILE_CITY_FLOOR);
  ctx->exit = gate;
  ww_tiles_set (ctx->tiles, gate, WW_TILE_CITY_EXIT);
  ww_tile_map_set_spawn (ctx->map, (WwTile){ gate.x, gate.y - 1 });
  build_square (ctx);
  shuffle (plots, N_PLOTS, &ctx->random);
  shuffle (lots, G_N_ELEMENTS (lots), &ctx->random);
  for (int i = 0; i < N_PLOTS; i++) {
    WwTile corner = { lefts[plots[i] % 4], plots[i] < 4 ? 2 : 9 };
    const char *plan = i < n_shops ? shop_plan : lot_plans[lots[i - n_shops]];

    for (int k = 0; k < 9; k++)
      ww_tiles_set (ctx->tiles, (WwTile){ corner.x + k % 3, corner.y + k / 3 },
                    read_letter (plan[k]));
    if (i < n_shops)
      add_shop (ctx, types[i], (WwTile){ corner.x + 1, corner.y + 2 });
  }
}

static WwTile
find_middle (WwTileRect room)
{
  return (WwTile){ (room.x0 + room.x1) / 2, (room.y0 + room.y1) / 2 };
}

static void
dig_passage (const Building *ctx, WwTileRect from, WwTileRect to)
{
  WwTile a = find_middle (from), b = find_middle (to), bend = { b.x, a.y };

  if (ABS (a.y - b.y) > ABS (a.x - b.x))
    bend = (WwTile){ a.x, b.y };
  ww_tiles_fill (ctx->tiles, ww_tile_rect_between (a, bend), WW_TILE_DUNGEON_FLOOR);
  ww_tiles_fill (ctx->tiles, ww_tile_rect_between (bend, b), WW_TILE_DUNGEON_FLOOR);
}

/* Joins all rooms to the first in @order, and sorts @order by when each was joined. */
static void
join_rooms (Building *ctx, const WwTileRect *rooms, int *order)
{
  for (int joined = 1; joined < N_ROOMS;) {
    int next = joined + ww_random_index (&ctx->random, N_ROOMS - joined), room = order[next];

    for (int i = joined - 1; i >= 0; i--) {
      if (ww_tile_distance ((WwTile){ room % ROOM_COLUMNS, room / ROOM_COLUMNS },
                            (WwTile){ order[i] % ROOM_COLUMNS, order[i] / ROOM_COLUMNS }) == 1) {
        dig_passage (ctx, rooms[order[i]], rooms[room]);
        order[next] = order[joined];
        order[joined++] = room;
        break;
      }
    }
  }
}

static WwLocation *
add_on_tile (const Building *ctx, WwLocationKind kind, WwTile tile)
{
  ww_tiles_set (ctx->tiles, tile, ww_tile_map_get_terrain_for (ctx->map, kind));
  return ww_tile_map_add_location (ctx->map, kind, tile);
}

static void
add_boss (Building *ctx, WwTile tile)
{
  static const char *const monsters[][2] = {
    { "Bone Warden", "boneWarden" }, { "Barrow Wight", "barrowWight" },
    { "Stone Golem", "stoneGolem" }, { "Spider Queen", "spiderQueen" },
    { "Ogre Chief", "ogreChief" },   { "Pale Wyrm", "paleWyrm" }
  };
  WwLocation *boss = add_on_tile (ctx, WW_LOCATION_BOSS, tile);
  const char *const *monster = PICK (&ctx->random, monsters);

  ww_set_text (&boss->entity.name, monster[0]);
  ww_set_text (&boss->key, monster[1]);
}

static void
build_dungeon (Building *ctx, gboolean with_boss)
{
  static const char *const treasures[] = { "potion",    "greaterPotion", "ether",
                                           "longSword", "chainMail",     "ironShield" };
  WwTileRect rooms[N_ROOMS];
  int order[N_ROOMS];

  for (int i = 0; i < N_ROOMS; i++) {
    int width = 3 + ww_random_index (&ctx->random, 3),
        height = 3 + ww_random_index (&ctx->random, 3);
    int left = 1 + 6 * (i % ROOM_COLUMNS) + ww_random_index (&ctx->random, 6 - width) +
               (i % ROOM_COLUMNS) / 2;
    int top = 1 + 7 * (i / ROOM_COLUMNS) + ww_random_index (&ctx->random, 7 - height);

    rooms[i] = (WwTileRect){ left, top, left + width - 1, top + height - 1 };
    ww_tiles_fill (ctx->tiles, rooms[i], WW_TILE_DUNGEON_FLOOR);
  }
  shuffle (order, N_ROOMS, &ctx->random);
  join_rooms (ctx, rooms, order);

  WwTileRect first = rooms[order[0]];

  if (with_boss)
    add_boss (ctx, find_middle (rooms[order[N_ROOMS - 1]]));
  ctx->exit = (WwTile){ first.x0, first.y0 };
  ww_tiles_set (ctx->tiles, ctx->exit, WW_TILE_DUNGEON_EXIT);
  ww_tile_map_set_spawn (ctx->map, (WwTile){ first.x0, first.y0 + 1 });
  for (int i = 0; i < MOST_CHESTS; i++) {
    WwTileRect room = rooms[order[N_ROOMS - 1 - i]];
    WwLocation *chest = add_on_tile (ctx, WW_LOCATION_CHEST, (WwTile){ room.x1, room.y0 });

    chest->key = g_strdup_printf ("%s_chest_%d", ctx->map->tile_map->key, i + 1);
    ww_set_text (&chest->items, PICK (&ctx->random, treasures));
  }
  ww_tiles_set (ctx->tiles, (WwTile){ rooms[order[1]].x1, rooms[order[1]].y1 },
                WW_TILE_MINOR_TREASURE);
}

/* Begins the map of a city or a dungeon, which is all wall. */
static Building
begin_building (const WwMap *outside, const WwLocation *entrance, WwRole role, int id)
{
  WwMap *map = ww_map_new_tile_map (
      role,
      ww_tiles_new (WW_CHUNK_COLUMNS, WW_CHUNK_ROWS,
                    role == WW_ROLE_CITY ? WW_TILE_CITY_WALL : WW_TILE_DUNGEON_WALL),
      outside->ground.rules);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwTile tile = ww_location_get_tile (entrance);
  g_autofree char *stream = ww_location_is_door (entrance)
                                ? g_strdup_printf ("level %d %d %d", id, tile.x, tile.y)
                                : g_strdup_printf ("interior %d %d", tile.x, tile.y);

  info->id = id;
  info->parent = outside->info->id;
  ww_set_text (&info->name, entrance->entity.name);

  char *key = ww_tile_map_dup_key (map);

  ((WwTileMapInfo *) ww_map_edit_part (map, WW_PART_TILE_MAP))->key = key;
  return (Building){ .map = map,
                     .tiles = ww_map_edit_tiles (map),
                     .random = ww_random_new (ww_settings_get_seed (outside->settings), stream) };
}

WwMap *
ww_generate_interior (const WwMap *outside, const WwLocation *entrance, int id)
{
  gboolean is_city = entrance->kind != WW_LOCATION_DUNGEON;
  Building ctx = begin_building (outside, entrance, is_city ? WW_ROLE_CITY : WW_ROLE_DUNGEON, id);
  WwTileMapInfo *tile_map = ww_map_edit_part (ctx.map, WW_PART_TILE_MAP);

  ww_set_text (&tile_map->traps, is_city ? NULL : WW_USUAL_TRAPS);
  ww_set_text (&tile_map->main_trap, is_city ? NULL : WW_USUAL_MAIN_TRAP);
  if (is_city)
    build_city (&ctx, entrance->kind == WW_LOCATION_CAPITAL);
  else
    build_dungeon (&ctx, TRUE);
  ww_map_let_game_ids_follow (ctx.map);
  return ctx.map;
}

WwMap *
ww_generate_level (const WwMap *above, const WwLocation *door, WwTile back, int id)
{
  Building ctx = begin_building (above, door, above->tile_map->role, id);

  if (above->tile_map->role == WW_ROLE_CITY)
    build_city (&ctx, FALSE);
  else
    build_dungeon (&ctx, FALSE);

  WwLocation *way_back = add_on_tile (&ctx, door->kind, ctx.exit);

  way_back->under = door->kind == WW_LOCATION_GATE ? WW_TILE_CITY_WALL : WW_TILE_DUNGEON_FLOOR;
  way_back->link = above->info->id;
  way_back->to_x = back.x;
  way_back->to_y = back.y;
  /* The game knows a level by the id of the first, and its number. */
  ww_set_text (&((WwTileMapInfo *) ww_map_edit_part (ctx.map, WW_PART_TILE_MAP))->key, NULL);
  ww_map_drop_game_ids (ctx.map);
  return ctx.map;
}
