#include "edit/ww-room-fog.h"

#include "edit/ww-cell-fog.h"
#include "edit/ww-redact.h"
#include "geometry/ww-polygon.h"
#include "model/ww-fog-edits.h"
#include "model/ww-plan.h"

/* These are in map units, from a room. */
#define ROCK (1.05f * WW_PLAN_SQUARE)
#define THRESHOLD (0.36f * WW_PLAN_SQUARE) /* into another floor */
#define NAME_REACH (3.f * WW_PLAN_SQUARE)
#define NAME_RADIUS (1.7f * WW_PLAN_SQUARE)

/* A room wins over the end of a corridor that reaches into it. */
static int
find_piece (const WwFloors *floors, WwPoint p)
{
  g_autoptr (GArray) near = ww_rings_list (floors->rings, ww_rect_around (p, 0));
  int found = WW_NONE;

  for (guint i = 0; i < near->len; i++) {
    int piece = g_array_index (near, int, i);

    if (ww_polygon_contains (WW_POINTS (ww_rings_get (floors->rings, piece)), p) &&
        (found == WW_NONE ||
         ((const WwShape *) floors->owners->pdata[piece])->kind == WW_SHAPE_ROOM))
      found = piece;
  }
  return found;
}

static gboolean
overlaps_any (const WwFloors *floors, int piece, const GArray *pieces)
{
  const GArray *ring = ww_rings_get (floors->rings, piece);

  for (guint i = 0; i < pieces->len; i++)
    for (guint k = 0; k < ring->len && g_array_index (pieces, int, i) != piece; k++)
      if (ww_polygon_contains (
              WW_POINTS (ww_rings_get (floors->rings, g_array_index (pieces, int, i))),
              ww_points_at (ring, k)))
        return TRUE;
  return FALSE;
}

GArray *
ww_floors_list_room (const WwFloors *floors, const WwMap *map, WwPoint p)
{
  g_return_val_if_fail (floors != NULL && map != NULL, NULL);

  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (int));
  int first = find_piece (floors, p);

  if (first == WW_NONE)
    return pieces;

  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ROOMS);

  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++)
    if (groups[piece] == groups[first])
      g_array_append_val (pieces, piece);
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    int well = shape->kind == WW_SHAPE_STAIRS
                   ? find_piece (floors, ww_rect_centre (ww_shape_get_bounds (shape)))
                   : WW_NONE;

    if (well != WW_NONE && groups[well] != groups[first] &&
        ((const WwShape *) floors->owners->pdata[well])->kind == WW_SHAPE_CORRIDOR &&
        overlaps_any (floors, well, pieces))
      g_array_append_val (pieces, well);
  }
  return pieces;
}

/* The floors that are lifted, and the others that the players may come to see. Those behind secret
 * doors count as rock, or the fog's edge would give them away. */
typedef struct {
  WwRings *own, *others;
  GArray *names;
} Lifting;

static gboolean
is_lifted (WwPoint p, gconstpointer data)
{
  const Lifting *ctx = data;

  if (ww_rings_find (ctx->others, p) != WW_NONE)
    return ww_rings_are_near (ctx->own, p, THRESHOLD);
  for (guint i = 0; i < ctx->names->len; i++)
    if (ww_point_distance (ww_points_at (ctx->names, i), p) < NAME_RADIUS)
      return TRUE;
  return ww_rings_are_near (ctx->own, p, ROCK);
}

/* The name of stairs goes with the floor that is nearest to it. */
static GArray *
list_names (const WwMap *map, const WwRings *own, const WwRings *others)
{
  GArray *names = ww_points_new ();

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwPoint p = ww_location_point (location);

    for (int step = 0; step <= 12 && location->kind == WW_LOCATION_LABEL; step++) {
      if (ww_rings_are_near (own, p, NAME_REACH * (float) step / 12))
        ww_points_add (names, p);
      if (ww_rings_are_near (own, p, NAME_REACH * (float) step / 12) ||
          ww_rings_are_near (others, p, NAME_REACH * (float) step / 12))
        break;
    }
  }
  return names;
}

static void
paint (WwMap *map, const WwFloors *floors, const guint8 *chosen, const guint8 *secret,
       WwCellFog state)
{
  g_autoptr (WwRings) own = ww_rings_new (), others = ww_rings_new ();
  WwRect extent = WW_RECT_EMPTY;

  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++) {
    const GArray *ring = ww_rings_get (floors->rings, piece);

    if (chosen[piece])
      extent = ww_rect_union (extent, ww_line_get_bounds (WW_POINTS (ring)));
    if (chosen[piece] || !secret[piece])
      ww_rings_take (chosen[piece] ? own : others, g_array_copy ((GArray *) ring));
  }
  if (ww_rect_is_empty (extent))
    return;

  g_autoptr (GArray) names = list_names (map, own, others);

  ww_fog_paint (ww_map_edit_fog (map, state), ww_map_get_bounds (map),
                ww_rect_grow (extent, names->len > 0 ? NAME_REACH + NAME_RADIUS : ROCK), is_lifted,
                &(Lifting){ own, others, names }, state);
}

/* Hiding a room takes the rock around it too, so the explored rooms beside it get theirs back. */
static void
restore_others (WwMap *map, const WwFog *before, const WwFloors *floors, const guint8 *hidden,
                const guint8 *secret)
{
  int count = ww_rings_count (floors->rings);
  g_autofree guint8 *explored = g_new0 (guint8, count + 1);

  for (int piece = 0; piece < count; piece++) {
    const GArray *ring = ww_rings_get (floors->rings, piece);

    explored[piece] = !hidden[piece] && !secret[piece] &&
                      ww_polygon_area (WW_POINTS (ring)) > 0.4 * WW_PLAN_SQUARE * WW_PLAN_SQUARE;
    for (guint i = 0; i < ring->len && explored[piece]; i++)
      explored[piece] = ww_fog_get_at (before, ww_map_get_bounds (map), ww_points_at (ring, i)) ==
                        WW_CELL_EXPLORED;
  }
  paint (map, floors, explored, secret, WW_CELL_EXPLORED);
}

/* The players have found the room at @p, and so the secret doors that lead to it from what they may
 * know already. */
static void
open_secret_doors (WwMap *map, WwPoint p)
{
  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwFloors) floors = ww_floors_new (before->shapes);
  g_autofree guint8 *secret = ww_floors_mark_secret (floors, before);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_KNOWN_WAYS);
  int piece = find_piece (floors, p);

  for (guint i = 0; piece != WW_NONE && secret[piece] && i < 2 * floors->doorways->len; i++) {
    const WwDoorway *doorway = &g_array_index (floors->doorways, WwDoorway, i / 2);
    int inner = doorway->sides[i % 2], outer = doorway->sides[1 - i % 2];

    if (inner != WW_NONE && outer != WW_NONE && groups[inner] == groups[piece] && !secret[outer])
      ((WwShape *) ww_map_edit_entity (map, WW_TABLE_SHAPES, doorway->shape->entity.id))->known =
          TRUE;
  }
}

void
ww_edit_set_room_fog (WwMap *map, const WwPoint *points, int count, WwCellFog state)
{
  g_return_if_fail (map != NULL && count > 0);

  if (state != WW_CELL_HIDDEN && ww_line_length (points, count) < THRESHOLD)
    open_secret_doors (map, points[0]);

  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autoptr (WwFog) before = ww_record_ref (map->fog);
  g_autoptr (GArray) steps = ww_line_resample (points, count, WW_PLAN_SQUARE / 3.f);
  g_autofree guint8 *chosen = g_new0 (guint8, ww_rings_count (floors->rings) + 1),
                    *secret = ww_floors_mark_secret (floors, map);

  for (guint i = 0; i < steps->len; i++) {
    int piece = find_piece (floors, ww_points_at (steps, i));
    g_autoptr (GArray) room =
        piece != WW_NONE && !chosen[piece] && (!secret[piece] || state == WW_CELL_HIDDEN)
            ? ww_floors_list_room (floors, map, ww_points_at (steps, i))
            : NULL;

    for (guint k = 0; room != NULL && k < room->len; k++)
      chosen[g_array_index (room, int, k)] = TRUE;
  }
  paint (map, floors, chosen, secret, state);
  if (state == WW_CELL_HIDDEN && map->fog != before)
    restore_others (map, before, floors, chosen, secret);
}
