/* A small picture in units of its own, kept to be painted at any place and size. */
#pragma once

#include "render/paint/ww-painter.h"

typedef struct {
  WwPath *path; /* NULL for text and for artwork */
  WwInk ink;
  float width; /* of a stroke; 0 for a fill */
  WwLettering lettering;
  WwArtwork *artwork;
  WwPose pose; /* of that */
} WwDrawCommand;

struct WwDrawing {
  GArray *commands;
  WwRect bounds; /* of all but the text */
  gsize serial;  /* Caches go by this, because an address may be used again. */
};

WwDrawing *ww_drawing_new (void);
void ww_drawing_free (WwDrawing *drawing);

/* These copy what they are given. */
void ww_drawing_fill (WwDrawing *drawing, const WwPath *path, WwInk ink);
void ww_drawing_stroke (WwDrawing *drawing, const WwPath *path, WwInk ink, float width);
void ww_drawing_add_text (WwDrawing *drawing, const WwLettering *lettering);
/* It fits a square of side 1 around the origin. */
void ww_drawing_add_artwork (WwDrawing *drawing, const WwArtwork *artwork);
/* With a @width of 0, fills it. */
void ww_drawing_add_rect (WwDrawing *drawing, WwRect rect, WwInk ink, float width);
/* Adds all of @other, with its origin at @at. */
void ww_drawing_add (WwDrawing *drawing, const WwDrawing *other, WwPoint at, float size);

/* Paints it with its origin @at a place on the map, and @size points to each of its units. */
void ww_drawing_paint (const WwDrawing *drawing, WwPoint at, float size, WwPainter *painter);
/* Likewise in any pose. Its text is not turned. */
void ww_drawing_paint_posed (const WwDrawing *drawing, const WwPose *pose, WwPainter *painter);
/* What it covers in @pose, at a zoom of 1. */
WwRect ww_drawing_get_posed_bounds (const WwDrawing *drawing, const WwPose *pose);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDrawing, ww_drawing_free)
