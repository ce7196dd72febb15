/* Lines and areas that the user draws over a map, and the structures that make up a plan. */
#pragma once

#include "model/ww-entities.h"
#include "model/ww-shape-kinds.h"

/* Of all the shapes of one map. */
#define WW_MAX_SHAPE_POINTS 5000000
/* In map units, between a stop of a journey and the location that it is at. */
#define WW_NEAR_STOP 0.5f

typedef enum {
  WW_ARROWS_NONE,
  WW_ARROWS_END,
  WW_ARROWS_BOTH,
  WW_ARROWS_ALONG,
} WwArrows;

typedef enum {
  WW_DOOR_PLAIN,
  WW_DOOR_LOCKED,
  WW_DOOR_SECRET,
  WW_DOOR_PORTCULLIS,
  WW_DOOR_ARCH, /* a bare opening */
  WW_N_DOOR_KINDS,
} WwDoorKind;

typedef struct {
  WwEntity entity;
  int kind; /* WwShapeKind */
  GBytes *points;
  gboolean closed;
  gboolean smooth; /* A curve runs through the points, in place of straight sides. */
  WwColor color;   /* or WW_COLOR_AUTO, for the style's */
  double width;    /* points */
  int dashes;      /* WwDashes */
  int arrows;      /* WwArrows */
  int fill;        /* WwFill, if it is closed */
  int order;       /* The highest is drawn last. */
  gboolean known;  /* to the players */

  /* For a game. These are as in WwLocation. */
  int object, layer;
  char *properties;

  /* For a journey. Its legs lie between its ends and its stops, which are some of its points. */
  GBytes *stops;
  double pace; /* km a day */
  char *days;  /* of its first legs, as the user types them; the others go by the pace */
  gboolean days_hidden;

  /* For a structure. */
  double breadth;     /* in map units: of its line, or of each of its trees or pillars */
  int door;           /* WwDoorKind */
  gboolean prominent; /* a building that is drawn dark, as a castle is */
} WwShape;

extern const WwSchema ww_shape_schema;
extern const WwChoices ww_door_choices;

/* A shape with no points yet, which looks as its kind usually does. */
WwShape *ww_shape_new (WwShapeKind kind);
/* Gives @shape the look of its kind, as ww_shape_new() does. */
void ww_shape_suit_kind (WwShape *shape);
/* The players do not know of a door that is made secret, until they are shown it. */
void ww_shape_set_door (WwShape *shape, WwDoorKind kind);
/* The fewest that it can be drawn with. */
int ww_shape_count_least_points (const WwShape *shape);

const WwPoint *ww_shape_get_points (const WwShape *shape, int *count);
/* Keeps a copy of @points, and those of its stops that are still among them. */
void ww_shape_set_points (WwShape *shape, const WwPoint *points, int count);
gboolean ww_shape_has_stop (const WwShape *shape, WwPoint p);
void ww_shape_set_stop (WwShape *shape, WwPoint p, gboolean is_stop);

typedef WwPoint (*WwPointFunc) (WwPoint p, gconstpointer data);

/* Moves each point and each stop to where @func says. */
void ww_shape_transform (WwShape *shape, WwPointFunc func, gconstpointer data);

/* The WwPoint that its line runs through, its own among them. A closed shape ends with its first
 * point again. */
GArray *ww_shape_trace (const WwShape *shape);
/* The same without that repetition. */
GArray *ww_shape_trace_corners (const WwShape *shape);
/* Halfway along its line from the point @index to the next. */
WwPoint ww_shape_get_middle (const WwShape *shape, int index);
/* Adds points of @line to it, wherever its curve strays more than @tolerance from that. */
void ww_shape_hug_line (WwShape *shape, const WwPoint *line, int count, float tolerance);
/* They take in the breadth of a structure. */
WwRect ww_shape_get_bounds (const WwShape *shape);
/* Whether it is closed, and has something within it. */
gboolean ww_shape_is_filled (const WwShape *shape);

static inline gboolean
ww_shape_is_structure (const WwShape *shape)
{
  return shape->kind > WW_SHAPE_JOURNEY;
}

WW_DEFINE_RECORD_CLEANUP (WwShape)
