/* The names of stairs, and a way down for a floor that has been dug already. */
#include "generate/dungeon/ww-dungeon-private.h"
#include "generate/dungeon/ww-dungeon.h"
#include "linework/ww-structures.h"
#include "model/ww-lore.h"

#define SQUARE ((float) WW_PLAN_SQUARE)
#define NAME_SIZE 0.3 /* half the height of the name of stairs, in squares */
#define WIDEST 40     /* squares of a room that are searched, each way */

void
ww_dungeon_name_stairs (WwMap *map, WwPoint at, const char *name, int link)
{
  WwLocation *label = ww_map_add_entity (map, WW_TABLE_LOCATIONS);

  if (label == NULL)
    return;
  label->kind = WW_LOCATION_LABEL;
  label->x = ww_round_to (at.x, 10);
  label->y = ww_round_to (at.y, 10);
  label->radius = NAME_SIZE * WW_PLAN_SQUARE;
  label->link = link;
  ww_set_text (&label->entity.name, name);
  ww_location_set_roll (label, (WwSiteRoll){ .rolled = WW_ALL_ROLLED });
}

static gboolean
is_free (const WwStructures *structures, const GArray *room, WwRect box, WwPoint number)
{
  WwRect inner = ww_rect_grow (box, -1);
  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_rect_grow (box, 1));

  for (int i = 0; i < 4; i++)
    if (!ww_polygon_contains (WW_POINTS (room), (WwPoint){ i & 1 ? inner.x1 : inner.x0,
                                                           i & 2 ? inner.y1 : inner.y0 }))
      return FALSE;
  for (guint i = 0; i < near->len; i++)
    if (((const WwStructure *) near->pdata[i])->shape->kind != WW_SHAPE_ROOM)
      return FALSE;
  return !ww_rect_contains (box, number);
}

/* Finds two squares by two that are empty: a row for the stairs, and one for their name. */
static gboolean
find_corner (const WwStructures *structures, const GArray *room, WwPoint number, WwPoint *corner)
{
  WwRect bounds = ww_line_get_bounds (WW_POINTS (room));

  for (int i = 0; i < WIDEST * WIDEST; i++) {
    int column = ww_floor (bounds.x0 / SQUARE) + i % WIDEST,
        row = ww_floor (bounds.y0 / SQUARE) + i / WIDEST;

    *corner = (WwPoint){ SQUARE * (float) column, SQUARE * (float) row };
    if (ww_rect_contains (bounds, *corner) &&
        is_free (structures, room,
                 (WwRect){ corner->x, corner->y, corner->x + 2 * SQUARE, corner->y + 2 * SQUARE },
                 number))
      return TRUE;
  }
  return FALSE;
}

void
ww_dungeon_add_way_down (WwMap *map, int below)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwStructures) structures = ww_structures_new (before->shapes);
  const WwFloors *floors = ww_structures_get_floors (structures);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_KNOWN_WAYS);
  g_autoptr (GPtrArray) rooms = ww_map_list_numbered (before);
  WwPoint entrance = { (float) map->plan->entrance_x, (float) map->plan->entrance_y }, corner;
  int first = ww_rings_find (floors->rings, entrance);
  gboolean has_room = FALSE;

  for (guint i = rooms->len; i > 0 && !has_room; i--) {
    WwPoint number = ww_location_point (rooms->pdata[i - 1]);
    int piece = ww_rings_find (floors->rings, number);

    has_room = piece != WW_NONE && (first == WW_NONE || groups[piece] == groups[first]) &&
               find_corner (structures, ww_rings_get (floors->rings, piece), number, &corner);
  }
  if (!has_room)
    corner = entrance;
  ww_plan_add_shape (map, WW_SHAPE_STAIRS,
                     (WwPoint[]){ { corner.x + 2 * SQUARE, corner.y + SQUARE / 2 },
                                  { corner.x, corner.y + SQUARE / 2 } },
                     2);
  ww_dungeon_name_stairs (map, (WwPoint){ corner.x + SQUARE, corner.y + 1.5f * SQUARE }, "Down",
                          below);
}
