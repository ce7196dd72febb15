/* What the two halves of the SVG painter share. */
#pragma once

#include "export/pictures/ww-svg.h"

typedef struct {
  WwPainter painter;
  GString *svg;
  char *prefix;
  WwSvgReaders readers;
  GHashTable *stamps; /* drawing or artwork → the number in its id */
  int n_ids;
} WwSvgPainter;

/* Rounded to so many @parts of one. */
void ww_svg_add_number (GString *svg, double value, int parts);
void ww_svg_add_attribute (GString *svg, const char *name, double value);
/* @role is "fill" or "stroke". */
void ww_svg_add_ink (GString *svg, const char *role, WwInk ink);
/* Opens a transform attribute, with a translation to @p. */
void ww_svg_begin_transform (WwSvgPainter *self, WwPoint p);
/* Adds to an open transform. @angle is in radians. */
void ww_svg_add_rotation (GString *svg, float angle);

void ww_svg_draw_text (WwPainter *painter, const WwLettering *lettering);
void ww_svg_draw_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size,
                          WwInk ink, WwInk halo);
