/* What the tool for plans can add. */
#pragma once

#include "model/ww-shape.h"

/* How the pointer gives a piece its points. */
typedef enum {
  WW_GESTURE_LINE, /* These two are sketched. */
  WW_GESTURE_AREA,
  WW_GESTURE_SPOT,
  WW_GESTURE_HOUSE,
  WW_GESTURE_SQUARES,
  WW_GESTURE_OVAL,
  WW_GESTURE_PASSAGE,
  WW_GESTURE_DOOR,
  WW_N_GESTURES,
} WwGesture;

typedef struct {
  const char *label; /* to be translated; NULL for that of its kind */
  WwShapeKind kind;
  WwGesture gesture;
  gboolean is_curved;
  double breadth; /* 0 for that of its kind */
} WwPiece;

/* The first few of a list have buttons of their own. */
#define WW_N_CHIEF_PIECES 4

/* Those for a dungeon if @has_rooms, else those for a town. */
const WwPiece *ww_list_pieces (gboolean has_rooms, int *count);
const char *ww_piece_get_label (const WwPiece *piece);
/* How it is drawn, in a sentence. */
const char *ww_piece_get_hint (const WwPiece *piece);
/* With no points yet. */
WwShape *ww_piece_new_shape (const WwPiece *piece);
