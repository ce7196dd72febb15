/* What is drawn in the rooms, and what the tables are told of that. Everything keeps a square away
 * from the walls, so that no door is blocked. */
#include "generate/dungeon/ww-dungeon-private.h"

#include "base/ww-noise.h"
#include "linework/ww-floors.h"

#define LARGE_ROOM 40 /* squares */
#define SQUARE ((float) WW_PLAN_SQUARE)

/* In a room's own frame, x runs along it from its middle, and both are in squares. */
typedef struct {
  WwDungeon *dungeon;
  const WwSpace *room;
  WwPoint middle, along;
  int length, width;
} Furnishing;

static WwPoint
to_map (const Furnishing *ctx, float x, float y)
{
  return ww_point_step (ww_point_step (ctx->middle, ctx->along, SQUARE * x),
                        ww_vector_right (ctx->along), SQUARE * y);
}

static gboolean
is_well_inside (const Furnishing *ctx, WwPoint p, float squares)
{
  return ww_polygon_contains (WW_POINTS (ctx->room->outline), p) &&
         ww_polygon_distance (WW_POINTS (ctx->room->outline), p) >= squares * SQUARE;
}

static void
add_blob (WwDungeon *dungeon, WwShapeKind kind, WwPoint middle, WwPoint half)
{
  g_autoptr (GArray) ring = ww_points_new ();
  guint32 seed = ww_random_next (&dungeon->random);

  for (int i = 0; i < 11; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / 11);

    ww_points_add (ring,
                   ww_point_step (middle, (WwPoint){ way.x * half.x, way.y * half.y },
                                  0.76f + 0.24f * ww_noise (seed, 1.3f * way.x, 1.3f * way.y)));
  }

  WwShape *blob = ww_plan_add_shape (dungeon->map, kind, WW_POINTS (ring));

  if (blob != NULL)
    blob->smooth = TRUE;
}

static void
add_block (const Furnishing *ctx, WwShapeKind kind, WwPoint middle, WwPoint half)
{
  WwPoint corners[4];

  ww_segment_widen (to_map (ctx, middle.x - half.x, middle.y),
                    to_map (ctx, middle.x + half.x, middle.y), SQUARE * half.y, corners);
  ww_plan_add_shape (ctx->dungeon->map, kind, corners, 4);
}

/* Pillars stand in two rows, or in a ring if the room is round. */
static void
add_pillars (const Furnishing *ctx)
{
  g_autoptr (GArray) spots = ww_points_new ();
  gboolean is_round = ctx->length == ctx->width && ctx->room->outline->len > 12;
  float side = 0.5f * (float) ctx->width - 1;

  for (int i = 0; i < 8 && is_round; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ side, 0 }, WW_TAU * ((float) i + 0.5f) / 8);

    ww_points_add (spots, to_map (ctx, way.x, way.y));
  }
  for (int i = 2; i < 2 * ctx->length && !is_round; i++) {
    int step = i / 2;
    WwPoint p = to_map (ctx, (float) step - 0.5f * (float) ctx->length, i % 2 ? side : -side);

    if (is_well_inside (ctx, p, 0.68f))
      ww_points_add (spots, p);
  }
  if (spots->len > 3)
    ww_plan_add_shape (ctx->dungeon->map, WW_SHAPE_PILLARS, WW_POINTS (spots));
}

static void
add_tombs (const Furnishing *ctx)
{
  for (int i = 2; i < 2 * (ctx->length - 1); i++) {
    int step = i / 2;
    WwPoint middle = { (float) step + 0.5f - 0.5f * (float) ctx->length,
                       (i % 2 ? 1.f : -1.f) * (0.5f * (float) ctx->width - 1.3f) };

    if (is_well_inside (ctx, to_map (ctx, middle.x, middle.y), 1.1f))
      add_block (ctx, WW_SHAPE_FIXTURE, middle, (WwPoint){ 0.29f, 0.6f });
  }
}

static void
furnish_chamber (const Furnishing *ctx, float luck)
{
  WwRect box = ww_line_get_bounds (WW_POINTS (ctx->room->outline));
  WwPoint half = { (box.x1 - box.x0) / 2, (box.y1 - box.y0) / 2 };
  WwPoint aside = ww_point_step (ctx->middle, ctx->along, 0.2f * ww_max (half.x, half.y));

  if (luck < 0.5f)
    add_blob (ctx->dungeon, luck < 0.27f ? WW_SHAPE_WATER : WW_SHAPE_RUBBLE, aside,
              ww_vector_scale (half, 0.5f));
}

void
ww_dungeon_furnish (WwDungeon *dungeon, const WwSpace *room)
{
  int columns = room->box.x1 - room->box.x0 + 1, rows = room->box.y1 - room->box.y0 + 1;
  float luck = ww_random_range (&dungeon->random, 0, 1),
        facing = ww_random_chance (&dungeon->random, 0.5f) ? 1 : -1;
  Furnishing ctx = { .dungeon = dungeon,
                     .room = room,
                     .middle = ww_rect_centre (ww_line_get_bounds (WW_POINTS (room->outline))),
                     .along = columns >= rows ? (WwPoint){ facing, 0 } : (WwPoint){ 0, facing },
                     .length = MAX (columns, rows),
                     .width = MIN (columns, rows) };
  WwPoint half = { 0.5f * (float) ctx.length, 0.5f * (float) ctx.width };
  gboolean is_regular = is_well_inside (&ctx, ctx.middle, half.y - 0.4f);

  if (dungeon->kind == WW_PLAN_CAVE)
    furnish_chamber (&ctx, luck);
  else if (!is_regular || room->is_hidden)
    return;
  else if (ctx.width >= 5 && luck < (ctx.length > 8 ? 0.8f : 0.36f))
    add_pillars (&ctx);
  else if (ctx.width >= 5 && luck < 0.52f)
    add_tombs (&ctx);
  else if (ctx.width >= 5 && luck < 0.68f && room->is_plain)
    add_block (&ctx, WW_SHAPE_WATER, (WwPoint){ 0, 0 },
               (WwPoint){ half.x - 1.25f, half.y - 1.25f });
  else if (ctx.width >= 4 && luck > 0.56f && luck < 0.7f)
    add_blob (dungeon, WW_SHAPE_WATER, ctx.middle,
              (WwPoint){ SQUARE * (0.5f * (float) columns - 0.4f),
                         SQUARE * (0.5f * (float) rows - 0.4f) });
  else if (ctx.length >= 5 && luck > 0.7f && luck < 0.84f)
    add_block (&ctx, WW_SHAPE_FIXTURE, (WwPoint){ half.x - 1.3f, 0 }, (WwPoint){ 0.36f, 0.8f });
  else if (luck > 0.88f)
    add_blob (dungeon, WW_SHAPE_RUBBLE, to_map (&ctx, 0.35f * half.x, 0.2f * half.y),
              (WwPoint){ 0.28f * SQUARE * (float) columns, 0.3f * SQUARE * (float) rows });
}

/* The wall has fallen outwards. */
static gboolean
add_breach (WwDungeon *dungeon, int room)
{
  g_autoptr (GArray) ports = ww_dungeon_list_ports (dungeon, room);
  WwPort port = g_array_index (ports, WwPort, ww_random_index (&dungeon->random, (int) ports->len));
  WwPoint middle = ww_dungeon_locate (dungeon, port.cell, port.step, 0.5f),
          along = { (float) port.step.y, (float) port.step.x };
  float half = SQUARE * ww_random_range (&dungeon->random, 0.6f, 1.2f);

  if (port.cost > 0.4f ||
      !ww_dungeon_is_clear (dungeon, ww_tile_step (port.cell, port.step, 1), room, WW_NONE))
    return FALSE;
  ww_dungeon_add_door (dungeon, ww_point_step (middle, along, -half),
                       ww_point_step (middle, along, half), WW_DOOR_ARCH);
  add_blob (dungeon, WW_SHAPE_RUBBLE, ww_dungeon_locate (dungeon, port.cell, port.step, 1.1f),
            (WwPoint){ half + 0.6f * SQUARE, half + 0.6f * SQUARE });
  return TRUE;
}

static void
plant_trees (WwDungeon *dungeon)
{
  g_autoptr (WwFloors) floors = ww_floors_new (dungeon->map->shapes);
  g_autoptr (GArray) trees = ww_points_new ();
  guint32 seed = ww_random_next (&dungeon->random);
  WwTileRect all = { 0, 0, dungeon->columns - 1, dungeon->rows - 1 };

  WW_FOR_EACH_TILE (cell, all) {
    WwPoint p =
        ww_dungeon_locate (dungeon, cell, (WwTile){ 1, 1 }, 0.4f * ww_hash_unit (cell.x, cell.y));
    float chance =
        0.015f + 0.3f * ww_max (ww_noise (seed, (float) cell.x / 11, (float) cell.y / 11), 0);

    if (ww_random_chance (&dungeon->random, chance) &&
        ww_dungeon_is_clear (dungeon, cell, WW_NONE, WW_NONE) &&
        ww_rings_are_near (floors->rings, p, 4.2f * SQUARE) &&
        !ww_rings_are_near (floors->rings, p, 1.5f * SQUARE))
      ww_points_add (trees, p);
  }

  WwShape *shape =
      trees->len > 0 ? ww_plan_add_shape (dungeon->map, WW_SHAPE_TREES, WW_POINTS (trees)) : NULL;

  if (shape != NULL)
    shape->breadth = 2.2 * WW_PLAN_SQUARE;
}

void
ww_dungeon_ruin (WwDungeon *dungeon)
{
  for (int i = 0; i < (int) dungeon->spaces->len; i++) {
    const WwSpace *space = ww_dungeon_get_space (dungeon, i);

    for (int tries = 0;
         tries < 4 && space->kind == WW_SPACE_ROOM && space->is_plain && !space->is_hidden; tries++)
      if (add_breach (dungeon, i))
        break;
  }
  plant_trees (dungeon);
}

static WwTraits
find_contents (const WwMap *map, const GArray *ring)
{
  int counts[WW_N_SHAPE_KINDS] = { 0 };

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    counts[shape->kind] +=
        ww_polygon_contains (WW_POINTS (ring), ww_rect_centre (ww_shape_get_bounds (shape)));
  }
  if (counts[WW_SHAPE_WATER] > 0)
    return WW_TRAIT (POOL);
  if (counts[WW_SHAPE_FIXTURE] > 0 && map->plan->kind != WW_PLAN_CAVE)
    return counts[WW_SHAPE_FIXTURE] > 1 ? WW_TRAIT (TOMBS) : WW_TRAIT (ALTAR);
  if (counts[WW_SHAPE_PILLARS] > 0 && map->plan->kind != WW_PLAN_CAVE)
    return WW_TRAIT (PILLARS);
  return counts[WW_SHAPE_RUBBLE] > 0 ? WW_TRAIT (RUBBLE) : 0;
}

WwTraits
ww_dungeon_find_traits (const WwMap *map, WwPoint p)
{
  g_return_val_if_fail (map != NULL, 0);

  WwTraits traits = map->plan->kind == WW_PLAN_TOWN
                        ? WW_TRAIT (A_RUIN)
                        : WW_TRAIT (A_DUNGEON) << (map->plan->kind - WW_PLAN_DUNGEON);

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    g_autoptr (GArray) ring = shape->kind == WW_SHAPE_ROOM ? ww_shape_trace_corners (shape) : NULL;

    if (ring != NULL && ww_polygon_contains (WW_POINTS (ring), p))
      return traits | find_contents (map, ring) |
             (fabs (ww_polygon_area (WW_POINTS (ring))) >= LARGE_ROOM * SQUARE * SQUARE
                  ? WW_TRAIT (LARGE)
                  : 0);
  }
  return traits;
}
