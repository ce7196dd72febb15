#include "app/tools/ww-plan-pieces.h"

#include <glib/gi18n.h>

#define PIECE(shape, how) .kind = WW_SHAPE_##shape, .gesture = WW_GESTURE_##how

static const WwPiece for_towns[] = {
  { PIECE (STREET, LINE), .is_curved = TRUE },
  { PIECE (BUILDING, HOUSE) },
  { PIECE (WALL, LINE) },
  { PIECE (WATER, LINE), .label = N_ ("River"), .is_curved = TRUE },
  { PIECE (STREET, LINE), .label = N_ ("Lane"), .is_curved = TRUE, .breadth = 3 },
  { PIECE (SQUARE, AREA) },
  { PIECE (WATER, AREA), .label = N_ ("Pond or Sea"), .is_curved = TRUE },
  { PIECE (PIER, LINE) },
  { PIECE (DISTRICT, AREA) },
  { PIECE (FIELD, AREA) },
  { PIECE (GREEN, AREA) },
  { PIECE (ORCHARD, AREA) },
  { PIECE (WOOD, AREA) },
  { PIECE (TREES, SPOT), .label = N_ ("Tree") },
  { PIECE (HILL, AREA), .is_curved = TRUE },
};

static const WwPiece for_dungeons[] = {
  { PIECE (ROOM, SQUARES) },
  { PIECE (CORRIDOR, PASSAGE) },
  { PIECE (DOOR, DOOR) },
  { PIECE (STAIRS, PASSAGE) },
  { PIECE (ROOM, OVAL), .label = N_ ("Round Room") },
  { PIECE (ROOM, AREA), .label = N_ ("Cave"), .is_curved = TRUE },
  { PIECE (WATER, AREA), .is_curved = TRUE },
  { PIECE (PILLARS, SPOT), .label = N_ ("Pillar") },
  { PIECE (FIXTURE, SQUARES) },
  { PIECE (RUBBLE, AREA) },
};

const WwPiece *
ww_list_pieces (gboolean has_rooms, int *count)
{
  *count = has_rooms ? G_N_ELEMENTS (for_dungeons) : G_N_ELEMENTS (for_towns);
  return has_rooms ? for_dungeons : for_towns;
}

const char *
ww_piece_get_label (const WwPiece *piece)
{
  return piece->label != NULL ? _ (piece->label)
                              : ww_choices_label (&ww_shape_choices, piece->kind);
}

const char *
ww_piece_get_hint (const WwPiece *piece)
{
  static const char *const hints[WW_N_GESTURES] = {
    [WW_GESTURE_LINE] =
        N_ ("Drag to draw freely, or click point by point and double-click the last."),
    [WW_GESTURE_AREA] =
        N_ ("Drag around the area, or click its corners and double-click the last."),
    [WW_GESTURE_SPOT] = N_ ("Click where it is to stand."),
    [WW_GESTURE_HOUSE] =
        N_ ("Click to fit a house in automatically, or drag from corner to corner."),
    [WW_GESTURE_SQUARES] = N_ ("Drag from corner to corner. Rooms that overlap become one."),
    [WW_GESTURE_OVAL] = N_ ("Drag from corner to corner. Rooms that overlap become one."),
    [WW_GESTURE_PASSAGE] =
        N_ ("Drag over the squares to build on. Stairs go down in the direction that you drag."),
    [WW_GESTURE_DOOR] = N_ ("Click a wall or a corridor. A second click takes the door away."),
  };

  return _ (hints[piece->gesture]);
}

WwShape *
ww_piece_new_shape (const WwPiece *piece)
{
  WwShape *shape = ww_shape_new (piece->kind);

  shape->smooth = piece->is_curved;
  shape->closed &= piece->gesture != WW_GESTURE_LINE;
  if (piece->breadth > 0)
    shape->breadth = piece->breadth;
  return shape;
}
