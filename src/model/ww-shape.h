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

WW_DEFINE_RECORD_CLEANUP (WwShape)
