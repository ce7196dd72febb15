#include "export/key/ww-door-notes.h"

#include <glib/gi18n.h>

#include "geometry/ww-polygon.h"
#include "linework/ww-floors.h"
#include "model/ww-plan.h"

static void
note_clear (gpointer note)
{
  g_free (((WwDoorNote *) note)->title);
}

/* The piece of a floor at @p, or WW_NONE. A corridor may reach into a room, and the room counts. */
static int
find_piece (const WwFloors *floors, WwPoint p)
{
  g_autoptr (GArray) near = ww_rings_list (floors->rings, ww_rect_around (p, 0));

  for (guint i = 0; i < near->len; i++) {
    int piece = g_array_index (near, int, i);

    if (((const WwShape *) floors->owners->pdata[piece])->kind == WW_SHAPE_ROOM &&
        ww_polygon_contains (WW_POINTS (ww_rings_get (floors->rings, piece)), p))
      return piece;
  }
  return ww_rings_find (floors->rings, p);
}

/* For each piece, the place with the lowest number in its room, or NULL. The caller frees it. */
static const WwLocation **
number_pieces (const WwMap *map, const WwFloors *floors)
{
  int count = ww_rings_count (floors->rings);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ROOMS);
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (map);
  const WwLocation **rooms = g_new0 (const WwLocation *, count + 1);

  for (guint i = 0; i < numbered->len; i++) {
    int piece = find_piece (floors, ww_location_point (numbered->pdata[i]));

    if (piece != WW_NONE && rooms[groups[piece]] == NULL)
      rooms[groups[piece]] = numbered->pdata[i];
  }
  for (int piece = 0; piece < count; piece++)
    rooms[piece] = rooms[groups[piece]];
  return rooms;
}

static char *
name_direction (const char *name, WwPoint way)
{
  if (fabsf (way.x) > fabsf (way.y))
    return g_strdup_printf (way.x > 0 ? _ ("%s to the East") : _ ("%s to the West"), name);
  return g_strdup_printf (way.y > 0 ? _ ("%s to the South") : _ ("%s to the North"), name);
}

/* The door leads the @way out of a room, to the numbered place @beyond or to none. */
static char *
make_title (const WwShape *door, WwPoint way, const WwLocation *beyond)
{
  const char *name = door->entity.name != NULL ? door->entity.name
                                               : ww_choices_label (&ww_door_choices, door->door);

  if (beyond != NULL)
    /* Translators: a door and the number of a room, as in “Locked Door to 4”. */
    return g_strdup_printf (_ ("%s to %d"), name, beyond->number);
  return name_direction (name, way);
}

/* The numbered place nearest to @p, or NULL if there is none. */
static const WwLocation *
find_nearest (const WwMap *map, WwPoint p)
{
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (map);
  const WwLocation *nearest = NULL;

  for (guint i = 0; i < numbered->len; i++)
    if (nearest == NULL || ww_point_distance (ww_location_point (numbered->pdata[i]), p) <
                               ww_point_distance (ww_location_point (nearest), p))
      nearest = numbered->pdata[i];
  return nearest;
}

static void
add_notes (GArray *notes, const WwFloors *floors, const WwLocation **rooms,
           const WwDoorway *doorway)
{
  WwPoint middle = ww_point_lerp (doorway->posts[0], doorway->posts[1], 0.5f),
          across = ww_vector_right (ww_point_direction (doorway->posts[0], doorway->posts[1]));
  WwPoint ways[2] = { across, ww_vector_scale (across, -1) };
  const WwLocation *sides[2];

  for (int i = 0; i < 2; i++) {
    int piece =
        find_piece (floors, ww_point_step (middle, ways[i], WW_DOOR_DEPTH * WW_PLAN_SQUARE));

    sides[i] = piece != WW_NONE ? rooms[piece] : NULL;
  }
  if (sides[0] == sides[1])
    sides[1] = NULL;
  for (int i = 0; i < 2; i++)
    if (sides[i] != NULL)
      g_array_append_val (
          notes, ((WwDoorNote){ .room = sides[i],
                                .door = &doorway->shape->entity,
                                .title = make_title (doorway->shape, ways[1 - i], sides[1 - i]) }));
}

GArray *
ww_map_list_door_notes (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  GArray *notes = g_array_new (FALSE, FALSE, sizeof (WwDoorNote));
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autofree const WwLocation **rooms = number_pieces (map, floors);

  g_array_set_clear_func (notes, note_clear);
  for (guint i = 0; i < floors->doorways->len; i++) {
    const WwDoorway *doorway = &g_array_index (floors->doorways, WwDoorway, i);

    if (doorway->shape->entity.description != NULL || doorway->shape->entity.secret != NULL)
      add_notes (notes, floors, rooms, doorway);
  }
  for (int row = 0; row < ww_table_count (map->notes); row++) {
    const WwNote *note = ww_table_at (map->notes, row);
    WwPoint p = { (float) note->x, (float) note->y };
    int piece = find_piece (floors, p);
    const WwLocation *inside = piece != WW_NONE ? rooms[piece] : NULL,
                     *room = inside != NULL ? inside : find_nearest (map, p);

    if (room != NULL)
      g_array_append_val (
          notes,
          ((WwDoorNote){
              .room = room,
              .door = &note->entity,
              .title = inside != NULL
                           ? g_strdup (_ ("Marked Square"))
                           : name_direction (_ ("Marked Square"),
                                             ww_point_between (ww_location_point (room), p)) }));
  }
  return notes;
}
