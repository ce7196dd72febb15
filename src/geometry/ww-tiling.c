#include "geometry/ww-tiling.h"

#include <glib/gi18n.h>

#include "base/ww-math.h"

/* From the centre to a corner of a hexagon that is 1 across its flat sides. */
#define R (1 / WW_SQRT3)
/* The height of an equilateral triangle. */
#define H (WW_SQRT3 / 2)
/* What is cut from each end of a square's side, to leave a regular octagon. */
#define CUT (1 - G_SQRT2 / 2)

/* clang-format off */
#define POINTY_HEX(x, y) \
  6, { { (x), (y) - R }, { (x) + 0.5, (y) - R / 2 }, { (x) + 0.5, (y) + R / 2 }, \
       { (x), (y) + R }, { (x) - 0.5, (y) + R / 2 }, { (x) - 0.5, (y) - R / 2 } }
#define FLAT_HEX(x, y, r) \
  6, { { (x) - (r) / 2, (y) - (r) * H }, { (x) + (r) / 2, (y) - (r) * H }, { (x) + (r), (y) }, \
       { (x) + (r) / 2, (y) + (r) * H }, { (x) - (r) / 2, (y) + (r) * H }, { (x) - (r), (y) } }
#define DIAMOND(x, y, across, down) \
  4, { { (x), (y) - (down) }, { (x) + (across), (y) }, { (x), (y) + (down) }, { (x) - (across), (y) } }
#define OCTAGON \
  8, { { CUT, 0 }, { 1 - CUT, 0 }, { 1, CUT }, { 1, 1 - CUT }, \
       { 1 - CUT, 1 }, { CUT, 1 }, { 0, 1 - CUT }, { 0, CUT } }
/* From the middle of a square to two points on its rim. */
#define WEDGE(x0, y0, x1, y1) 3, { { 0.5, 0.5 }, { x0, y0 }, { x1, y1 } }
/* Triangles with sides of @s, by their direction, their axis, and the edge of their strip. */
#define UP(x, y, s) 3, { { x, y }, { (x) + (s) / 2., (y) + (s) * H }, { (x) - (s) / 2., (y) + (s) * H } }
#define DOWN(x, y, s) 3, { { (x) - (s) / 2., y }, { (x) + (s) / 2., y }, { x, (y) + (s) * H } }
#define LEFT(x, y) 3, { { x, y }, { (x) + H, (y) - 0.5 }, { (x) + H, (y) + 0.5 } }
#define RIGHT(x, y) 3, { { x, (y) - 0.5 }, { (x) + H, y }, { x, (y) + 0.5 } }
/* The sides of the cube that a hexagon around (x, y) looks like. */
#define LEFT_SIDE(x, y) 4, { { (x) - H, (y) - 0.5 }, { x, y }, { x, (y) + 1 }, { (x) - H, (y) + 0.5 } }
#define RIGHT_SIDE(x, y) 4, { { x, y }, { (x) + H, (y) - 0.5 }, { (x) + H, (y) + 0.5 }, { x, (y) + 1 } }

static const WwTiling tilings[] = {
  [WW_TILING_HEX_POINTY] = { { "hex-pointy", N_ ("Pointy Hexes") }, 1, 3 * R, 1, 2, 2, {
    { 0, 0, 0, 0, POINTY_HEX (0.5, R) },
    { 1, 0, 1, 0, POINTY_HEX (1, 2.5 * R) } } },
  [WW_TILING_HEX_FLAT] = { { "hex-flat", N_ ("Flat Hexes") }, 3 * R, 1, 2, 1, 2, {
    { 0, 0, 0, 0, FLAT_HEX (R, 0.5, R) },
    { 0, 1, -1, 0, FLAT_HEX (2.5 * R, 0, R) } } },
  [WW_TILING_SQUARE] = { { "square", N_ ("Squares") }, 1, 1, 1, 1, 1, {
    { 0, 0, 0, 0, 4, { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } } } } },
  [WW_TILING_SQUARE_45] = { { "square-45", N_ ("Diamonds") }, G_SQRT2, G_SQRT2, 1, 2, 2, {
    { 0, -1, -1, 0, DIAMOND (0, 0, G_SQRT2 / 2, G_SQRT2 / 2) },
    { 1, 0, 0, 0, DIAMOND (G_SQRT2 / 2, G_SQRT2 / 2, G_SQRT2 / 2, G_SQRT2 / 2) } } },
  [WW_TILING_SQUARE_TRUNCATED] = { { "square-truncated", N_ ("Octagons") }, 1, 1, 1, 1, 2, {
    { 0, -1, -1, 'b', DIAMOND (0, 0, CUT, CUT) },
    { 1, 0, 0, 'a', OCTAGON } } },
  [WW_TILING_SQUARE_TETRAKIS] = { { "square-tetrakis", N_ ("Cut Squares") }, 1, 1, 1, 1, 8, {
    { 0, 0, 0, 'a', WEDGE (0, 0.5, 0, 0) },
    { 0, 0, 0, 'b', WEDGE (0, 0, 0.5, 0) },
    { 0, 0, 0, 'c', WEDGE (0.5, 0, 1, 0) },
    { 0, 0, 0, 'd', WEDGE (1, 0, 1, 0.5) },
    { 1, 0, 0, 'e', WEDGE (0, 1, 0, 0.5) },
    { 1, 0, 0, 'f', WEDGE (0.5, 1, 0, 1) },
    { 1, 0, 0, 'g', WEDGE (1, 1, 0.5, 1) },
    { 1, 0, 0, 'h', WEDGE (1, 0.5, 1, 1) } } },
  [WW_TILING_TRIANGLE_HORIZONTAL] = { { "triangle-horizontal", N_ ("Rows of Triangles") }, 1, 2 * H, 1, 2, 4, {
    { 0, -1, 0, 'b', UP (0, 0, 1) },
    { 0, 0, 0, 'a', DOWN (0.5, 0, 1) },
    { 1, -1, 1, 'b', DOWN (0, H, 1) },
    { 1, 0, 1, 'a', UP (0.5, H, 1) } } },
  [WW_TILING_TRIANGLE_VERTICAL] = { { "triangle-vertical", N_ ("Columns of Triangles") }, 2 * H, 1, 2, 1, 4, {
    { 0, 0, -1, 'b', LEFT (0, 0) },
    { 0, 1, -1, 'b', RIGHT (H, 0) },
    { 1, 0, 0, 'a', RIGHT (0, 0.5) },
    { 1, 1, 0, 'a', LEFT (H, 0.5) } } },
  [WW_TILING_TRIHEXAGONAL] = { { "trihexagonal", N_ ("Hexes and Triangles") }, 1, 2 * H, 1, 2, 6, {
    { 0, -1, 0, 'b', DOWN (0, 0, 0.5) },
    { 1, 0, 0, 'a', FLAT_HEX (0.5, H / 2, 0.5) },
    { 2, -1, 0, 'c', UP (0, H / 2, 0.5) },
    { 3, -1, 1, 'b', DOWN (0.5, H, 0.5) },
    { 4, 0, 1, 'a', FLAT_HEX (1, 1.5 * H, 0.5) },
    { 5, -1, 1, 'c', UP (0.5, 1.5 * H, 0.5) } } },
  [WW_TILING_RHOMBILLE] = { { "rhombille", N_ ("Rhombi") }, 2 * H, 3, 1, 2, 6, {
    { 0, 0, 0, 'a', DIAMOND (H, 0.5, H, 0.5) },
    { 1, 0, 0, 'b', LEFT_SIDE (H, 1) },
    { 1, 0, 0, 'c', RIGHT_SIDE (H, 1) },
    { 2, 0, 1, 'a', DIAMOND (2 * H, 2, H, 0.5) },
    { 3, 0, 1, 'b', LEFT_SIDE (2 * H, 2.5) },
    { 3, 0, 1, 'c', RIGHT_SIDE (2 * H, 2.5) } } },
};
/* clang-format on */

const WwChoices ww_tiling_choices = WW_CHOICES (tilings);

const WwTiling *
ww_tiling_get (WwTilingKind kind)
{
  return &tilings[kind];
}
