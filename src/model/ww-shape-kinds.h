/* The kinds of shape. Each has a row of ww_shape_classes. */
#pragma once

#include "base/ww-choice.h"

typedef enum {
  WW_SHAPE_LINE,
  WW_SHAPE_ZONE,
  WW_SHAPE_JOURNEY,
  /* The rest are structures, which make up a plan. They are drawn as what they are, and to scale.
   * A town has those up to the water, and a dungeon those from the trees on. */
  WW_SHAPE_STREET,
  WW_SHAPE_BUILDING,
  WW_SHAPE_WALL,
  WW_SHAPE_SQUARE,
  WW_SHAPE_PIER,
  WW_SHAPE_DISTRICT,
  WW_SHAPE_FIELD,
  WW_SHAPE_GREEN,
  WW_SHAPE_ORCHARD,
  WW_SHAPE_WOOD,
  WW_SHAPE_HILL,
  WW_SHAPE_TREES,
  WW_SHAPE_WATER,
  WW_SHAPE_ROOM,
  WW_SHAPE_CORRIDOR,
  WW_SHAPE_DOOR,   /* from one of its posts to the other */
  WW_SHAPE_STAIRS, /* from the top to the bottom */
  WW_SHAPE_PILLARS,
  WW_SHAPE_FIXTURE, /* a tomb, an altar, a table or the like */
  WW_SHAPE_RUBBLE,
  WW_N_SHAPE_KINDS,
} WwShapeKind;

/* What the points of a shape stand for. */
typedef enum {
  WW_FORM_LINE,
  WW_FORM_AREA,
  WW_FORM_SPOTS, /* Each is one thing, such as a tree. */
} WwShapeForm;

typedef enum {
  WW_DASHES_SOLID,
  WW_DASHES_DASHED,
  WW_DASHES_DOTTED,
  WW_DASHES_DASH_DOT,
  WW_N_DASHES,
} WwDashes;

typedef enum {
  WW_FILL_NONE,
  WW_FILL_TINT,
  WW_FILL_HATCHED,
  WW_FILL_CROSS_HATCHED,
  WW_FILL_STIPPLED,
  WW_FILL_SOLID,
} WwFill;

/* What a new shape of a kind is like. */
typedef struct {
  WwChoice choice;
  WwShapeForm form;
  double breadth; /* in map units; 0 where it means nothing */
  double width;   /* of its pen; 0 for the usual one */
  WwDashes dashes;
  WwFill fill;
} WwShapeClass;

extern const WwShapeClass ww_shape_classes[WW_N_SHAPE_KINDS];
extern const WwChoices ww_shape_choices;

/* Whether it is something to walk on, with walls around it. */
static inline gboolean
ww_shape_kind_is_floor (WwShapeKind kind)
{
  return kind == WW_SHAPE_ROOM || kind == WW_SHAPE_CORRIDOR;
}
