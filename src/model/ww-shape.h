/* Lines and areas that the user draws over a map. */
#pragma once

#include "model/ww-entities.h"

/* Of all the shapes of one map. */
#define WW_MAX_SHAPE_POINTS 5000000

typedef enum {
  WW_SHAPE_LINE,
  WW_SHAPE_ZONE,
  WW_SHAPE_JOURNEY,
  WW_N_SHAPE_KINDS,
} WwShapeKind;

typedef enum {
  WW_DASHES_SOLID,
  WW_DASHES_DASHED,
  WW_DASHES_DOTTED,
  WW_DASHES_DASH_DOT,
  WW_N_DASHES,
} WwDashes;

typedef enum {
  WW_ARROWS_NONE,
  WW_ARROWS_END,
  WW_ARROWS_BOTH,
  WW_ARROWS_ALONG,
} WwArrows;

typedef enum {
  WW_FILL_NONE,
  WW_FILL_TINT,
  WW_FILL_HATCHED,
  WW_FILL_CROSS_HATCHED,
  WW_FILL_STIPPLED,
  WW_FILL_SOLID,
} WwFill;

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

  /* For a journey. Its legs lie between its ends and its stops, which are some of its points. */
  GBytes *stops;
  double pace; /* km a day */
} WwShape;

extern const WwSchema ww_shape_schema;
extern const WwChoices ww_shape_choices;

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
/* Halfway along its line from the point @index to the next. */
WwPoint ww_shape_get_middle (const WwShape *shape, int index);
/* Adds points of @line to it, wherever its curve strays more than @tolerance from that. */
void ww_shape_hug_line (WwShape *shape, const WwPoint *line, int count, float tolerance);
WwRect ww_shape_get_bounds (const WwShape *shape);
/* Whether it is closed, and has something within it. */
gboolean ww_shape_is_filled (const WwShape *shape);

WW_DEFINE_RECORD_CLEANUP (WwShape)
