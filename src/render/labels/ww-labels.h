/* Names and the symbols of locations, placed for the whole map at one zoom so that none overlaps
 * another or leaves the map. Counted by reference; any thread may read or draw them. */
#pragma once

#include "edit/ww-label-edits.h"
#include "render/labels/ww-decorations.h"

/* What the user's look makes of the size and the bend that a label would have. All zero leaves its
 * bend alone. */
typedef struct {
  gboolean is_spaced, is_turned, is_curved;
  float scale;
  float spacing;      /* a share of the size */
  float angle, curve; /* radians, clockwise; the curve is from end to end */
} WwLabelShaping;

typedef struct {
  WwTableKind table; /* of what it stands for */
  int id;
  int symbol;       /* a WwLocationKind, or WW_NONE */
  WwMarker marker;  /* what is drawn for that; all zero if nothing is */
  float shrinkage;  /* the share by which that is drawn smaller, and which its radius has lost;
                       negative if it is larger */
  gboolean unknown; /* to the players */
  WwPoint anchor;   /* the place that it is fixed to; the symbol's centre */
  WwRect bounds;
  WwLettering lettering; /* its text is NULL for a bare symbol */
  float leader_gap; /* points from the anchor at which a line to the text begins; 0 for no line */
  WwLabelShaping shaping;
  float full_size, full_tracking; /* what it has unless it was made smaller for lack of room */
  gboolean clears_ground;         /* of the symbols of mountains and trees */
  gboolean is_caption;            /* It only goes with its entity, as the days of a journey do. */
} WwLabel;

typedef struct {
  float zoom;
  WwSymbolSet *symbols;
  GArray *labels; /* WwLabel */
  GArray *boxes;  /* the WwRect that they cover; a long or slanted one has several */
  GArray *owners; /* for each box, the index of its label */
  WwRect frame;
  WwDecorations *decorations; /* or NULL */
} WwLabels;

/* For the whole picture. */
WwLabels *ww_labels_place (const WwScene *scene, float zoom);
/* Likewise, but the location @selected is among them even where it would be thinned out. */
WwLabels *ww_labels_place_selected (const WwScene *scene, float zoom, int selected);
/* Within @frame, around the decorations in its corners, which is drawn with them. */
WwLabels *ww_labels_place_framed (const WwScene *scene, float zoom, WwRect frame);
/* For a page, whose @frame may reach beyond the map. Takes @decorations. No name reaches into
 * @gutter, which may be empty, but symbols may stand there. */
WwLabels *ww_labels_place_on_page (const WwScene *scene, float zoom, WwRect frame,
                                   WwDecorations *decorations, WwRect gutter);
WwLabels *ww_labels_ref (const WwLabels *labels);
void ww_labels_unref (WwLabels *labels);

/* The one that stands for an entity, or NULL. */
const WwLabel *ww_labels_find (const WwLabels *labels, WwTableKind table, int id);
/* The one that covers @p, or NULL. Captions are passed over. */
const WwLabel *ww_labels_pick (const WwLabels *labels, WwPoint p);

/* The painter's zoom must be the one that they were placed for. */
void ww_label_draw (const WwLabel *label, WwSymbolSet *symbols, WwPainter *painter);
void ww_labels_draw (const WwLabels *labels, WwPainter *painter);

/* Turns and bends its lettering as its shaping says. */
void ww_label_shape (WwLabel *label, float zoom);
/* Where the middle of its name is, as ww_edit_move_label() wants it, when moved by @shift. */
WwPoint ww_label_get_pin (const WwLabel *label, float zoom, WwPoint shift);
/* What it takes for it to look the same wherever it is pinned, and to be moved by @shift. */
WwLabelPose ww_label_get_pose (const WwLabel *label, float zoom, WwPoint shift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLabels, ww_labels_unref)
