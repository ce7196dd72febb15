/* The pieces of decorations, each as a new drawing of which a unit will be @size points; or NULL if
 * the scene has no use for it. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/scene/ww-scene.h"

WwDrawing *ww_draw_title (const WwScene *scene, float zoom, float size);
/* The title as a page has it. */
WwDrawing *ww_draw_cartouche (const WwScene *scene, float zoom, float size);
WwDrawing *ww_draw_scale_bar (const WwScene *scene, float zoom, float size);
WwDrawing *ww_draw_compass (const WwScene *scene, float zoom, float size);
WwDrawing *ww_draw_legend (const WwScene *scene, float zoom, float size);

/* Sets @lettering to the map's name as a title. Returns its text, which the caller frees; or NULL
 * if the map has no name. */
char *ww_letter_title (const WwScene *scene, WwLettering *lettering);
/* Makes it smaller, if it is wider than that. */
void ww_lettering_fit (WwLettering *lettering, float widest);
/* A new drawing of a ruled plate, to write on. */
WwDrawing *ww_draw_plate (const WwStyle *style, WwRect rect);
/* Level text. @align is 0 if @at is its left end, 0.5 for its middle and 1 for its right end. */
void ww_drawing_write (WwDrawing *drawing, const WwStyle *style, const char *text, WwFont font,
                       float size, WwPoint at, float align);
