/* A one-page dungeon is rectangles of cells, whose walls are the outline of them all. Every door
 * has a cell of its own. */
#include "formats/watabou/ww-watabou.h"

#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define FURTHEST 2000    /* cells from the origin */
#define MOST_ITEMS 10000 /* in any one list */
#define MARGIN 4         /* cells */
#define OVERLAP 0.5f     /* map units, by which floors that touch are made to merge */
#define ROTUNDA_SIDES 32
#define SQUARE ((float) WW_PLAN_SQUARE)

enum {
  TYPE_OPEN,
  TYPE_DOOR,
  TYPE_NARROW,
  TYPE_ENTRANCE,
  TYPE_PORTCULLIS,
  TYPE_DOUBLE,
  TYPE_SECRET,
  TYPE_STEEL,
  TYPE_STAIRS_DOWN,
  TYPE_STAIRWELL,
};

gboolean
ww_watabou_dungeon_recognize (const WwJson *root)
{
  return ww_json_exists (WW_AT (root, "rects")) &&
         (ww_json_exists (WW_AT (root, "doors")) || ww_json_exists (WW_AT (root, "story")));
}

/* In map units. */
static WwPoint
read_position (const WwJson *json)
{
  WwPoint p = { 0, 0 };

  if (ww_json_object (json, WW_REQUIRED)) {
    p.x = SQUARE * (float) ww_json_number (WW_AT (json, "x"), WW_REQUIRED, -FURTHEST, FURTHEST, 0);
    p.y = SQUARE * (float) ww_json_number (WW_AT (json, "y"), WW_REQUIRED, -FURTHEST, FURTHEST, 0);
  }
  return p;
}

static WwRect
read_rect (const WwJson *json)
{
  WwRect rect = ww_rect_around (read_position (json), 0);

  rect.x1 += SQUARE * (float) ww_json_int (WW_AT (json, "w"), WW_REQUIRED, 1, FURTHEST, 1);
  rect.y1 += SQUARE * (float) ww_json_int (WW_AT (json, "h"), WW_REQUIRED, 1, FURTHEST, 1);
  return rect;
}

static gboolean
is_room (WwRect rect)
{
  return ww_min (rect.x1 - rect.x0, rect.y1 - rect.y0) > SQUARE;
}

static gboolean
is_flagged (int flag, WwRect box, gpointer only_rooms)
{
  return flag || !GPOINTER_TO_INT (only_rooms);
}

/* Each side that touches another reaches into it. A room leaves that to a corridor, so that a door
 * can lie on its wall. */
static WwRect
reach_out (WwRect rect, const WwBoxIndex *all, gboolean only_rooms)
{
  WwRect inner = ww_rect_grow (rect, -1), grown = rect;
  WwRect probes[] = { { rect.x0 - 2, inner.y0, rect.x0 - 1, inner.y1 },
                      { inner.x0, rect.y0 - 2, inner.x1, rect.y0 - 1 },
                      { rect.x1 + 1, inner.y0, rect.x1 + 2, inner.y1 },
                      { inner.x0, rect.y1 + 1, inner.x1, rect.y1 + 2 } };
  float *sides[] = { &grown.x0, &grown.y0, &grown.x1, &grown.y1 };

  for (int i = 0; i < 4; i++)
    if (ww_box_index_find (all, probes[i], is_flagged, GINT_TO_POINTER (only_rooms)))
      *sides[i] += i < 2 ? -OVERLAP : OVERLAP;
  return grown;
}

static void
add_rect (WwMap *map, WwShapeKind kind, WwRect rect)
{
  WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };

  ww_plan_add_shape (map, kind, corners, 4)->closed = TRUE;
}

/* Its circle runs through the corners of a door in the middle of each side. */
static void
add_rotunda (WwMap *map, WwRect rect)
{
  float radius = ww_length ((rect.x1 - rect.x0) / 2, SQUARE / 2);
  WwPoint ring[ROTUNDA_SIDES];

  for (int i = 0; i < ROTUNDA_SIDES; i++)
    ring[i] = ww_point_step (ww_rect_centre (rect),
                             ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / ROTUNDA_SIDES),
                             radius);
  ww_plan_add_shape (map, WW_SHAPE_ROOM, ring, ROTUNDA_SIDES);
}

/* Returns their bounds. */
static WwRect
read_floors (WwMap *map, const WwJson *list)
{
  int count = ww_json_array (list, WW_REQUIRED, MOST_ITEMS);
  g_autofree WwRect *rects = g_new0 (WwRect, count + 1);
  g_autoptr (WwBoxIndex) all = ww_box_index_new (4 * SQUARE);
  WwRect bounds = ww_rect_around ((WwPoint){ 0, 0 }, 0);

  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    rects[i] = read_rect (WW_NTH (list, i));
    ww_box_index_add (all, rects[i], is_room (rects[i]));
    bounds = i == 0 ? rects[i] : ww_rect_union (bounds, rects[i]);
  }
  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    WwJson rect = ww_json_element (list, i);

    if (ww_json_bool (WW_AT (&rect, "rotunda"), WW_OPTIONAL, FALSE))
      add_rotunda (map, rects[i]);
    else
      add_rect (map, is_room (rects[i]) ? WW_SHAPE_ROOM : WW_SHAPE_CORRIDOR,
                reach_out (rects[i], all, is_room (rects[i])));
  }
  return bounds;
}

/* A secret door is flush with the wall that it is found in. */
static void
read_door (WwMap *map, const WwJson *json)
{
  static const WwDoorKind kinds[] = { [TYPE_NARROW] = WW_DOOR_ARCH,
                                      [TYPE_PORTCULLIS] = WW_DOOR_PORTCULLIS,
                                      [TYPE_SECRET] = WW_DOOR_SECRET,
                                      [TYPE_STEEL] = WW_DOOR_LOCKED };
  WwPoint middle = ww_point_step (read_position (json), (WwPoint){ 1, 1 }, SQUARE / 2);
  WwPoint half =
      ww_vector_scale (ww_vector_normalize (read_position (WW_AT (json, "dir"))), SQUARE / 2);
  int type = ww_json_int (WW_AT (json, "type"), WW_OPTIONAL, TYPE_OPEN, TYPE_STAIRWELL, TYPE_DOOR);
  WwPlan *plan = type == TYPE_ENTRANCE ? ww_map_edit_part (map, WW_PART_PLAN) : NULL;

  if (plan != NULL) {
    plan->entrance_x = middle.x;
    plan->entrance_y = middle.y;
  }
  if (type == TYPE_SECRET)
    middle = ww_point_step (middle, half, -1);
  if (type == TYPE_ENTRANCE || type >= TYPE_STAIRS_DOWN)
    ww_plan_add_shape (
        map, WW_SHAPE_STAIRS,
        (WwPoint[]){ ww_point_step (middle, half, -1), ww_point_step (middle, half, 1) }, 2);
  else if (type != TYPE_OPEN)
    ww_shape_set_door (
        ww_plan_add_shape (map, WW_SHAPE_DOOR,
                           (WwPoint[]){ ww_point_step (middle, ww_vector_right (half), -1),
                                        ww_point_step (middle, ww_vector_right (half), 1) },
                           2),
        kinds[type]);
}

/* A note is for the game master. */
static void
read_note (WwMap *map, const WwJson *json)
{
  WwPoint at =
      ww_json_object (json, WW_REQUIRED) ? read_position (WW_AT (json, "pos")) : (WwPoint){ 0, 0 };
  WwLocation *room = ww_map_add_entity (map, WW_TABLE_LOCATIONS);

  room->x = at.x;
  room->y = at.y;
  room->number = ww_json_int (WW_AT (json, "ref"), WW_OPTIONAL, 1, WW_HIGHEST_NUMBER,
                              MIN (room->entity.id + 1, WW_HIGHEST_NUMBER));
  ww_set_text (&room->entity.secret, ww_json_text (WW_AT (json, "text"), WW_OPTIONAL));
}

/* Each column is a shape of its own, since they are in several rooms. */
static void
read_column (WwMap *map, const WwJson *json)
{
  ww_plan_add_shape (map, WW_SHAPE_PILLARS, (WwPoint[]){ read_position (json) }, 1);
}

static void
read_water (WwMap *map, const WwJson *json)
{
  WwPoint corner = read_position (json);

  add_rect (
      map, WW_SHAPE_WATER,
      ww_rect_grow ((WwRect){ corner.x, corner.y, corner.x + SQUARE, corner.y + SQUARE }, OVERLAP));
}

static void
read_each (WwMap *map, const WwJson *list, void (*read) (WwMap *map, const WwJson *json))
{
  int count = ww_json_exists (list) ? ww_json_array (list, WW_REQUIRED, MOST_ITEMS) : 0;

  for (int i = 0; i < count && !ww_json_has_failed (list); i++)
    read (map, WW_NTH (list, i));
}

WwSnapshot *
ww_watabou_dungeon_read (const WwJson *root, WwJob *job, GError **error)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  ww_set_text (&info->name, ww_json_text (WW_AT (root, "title"), WW_OPTIONAL));
  ww_set_text (&info->description, ww_json_text (WW_AT (root, "story"), WW_OPTIONAL));

  WwRect bounds = ww_rect_grow (read_floors (map, WW_AT (root, "rects")), MARGIN * SQUARE);

  read_each (map, WW_AT (root, "doors"), read_door);
  read_each (map, WW_AT (root, "notes"), read_note);
  read_each (map, WW_AT (root, "columns"), read_column);
  read_each (map, WW_AT (root, "water"), read_water);
  if (!ww_json_file_finish (root->file, error))
    return NULL;
  ww_plan_set_frame (
      map, SQUARE * ceilf ((bounds.x1 - bounds.x0) / SQUARE),
      SQUARE * ceilf ((bounds.y1 - bounds.y0) / SQUARE),
      (WwPoint){ SQUARE * rintf (-bounds.x0 / SQUARE), SQUARE * rintf (-bounds.y0 / SQUARE) });
  ww_plan_finish_import (map);
  return ww_snapshot_new (map);
}
