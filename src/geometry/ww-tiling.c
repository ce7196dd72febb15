#include "geometry/ww-tiling.h"

#include <glib/gi18n.h>

#include "base/ww-math.h"

/* From the centre to a corner of a hexagon that is 1 across its flat sides. */
#define R (1 / WW_SQRT3)

/* clang-format off */
#define POINTY_HEX(x, y) \
  { 6, { { (x), (y) - R }, { (x) + 0.5, (y) - R / 2 }, { (x) + 0.5, (y) + R / 2 }, \
         { (x), (y) + R }, { (x) - 0.5, (y) + R / 2 }, { (x) - 0.5, (y) - R / 2 } } }
#define FLAT_HEX(x, y) \
  { 6, { { (x) - R / 2, (y) - 0.5 }, { (x) + R / 2, (y) - 0.5 }, { (x) + R, (y) }, \
         { (x) + R / 2, (y) + 0.5 }, { (x) - R / 2, (y) + 0.5 }, { (x) - R, (y) } } }

static const WwTiling tilings[] = {
  [WW_TILING_HEX_POINTY] = {
    { "hex-pointy", N_("Pointy Hexes") }, 1, 3 * R,
    2, { POINTY_HEX (0.5, R), POINTY_HEX (1, 2.5 * R) }, { 0, 1 },
  },
  [WW_TILING_HEX_FLAT] = {
    { "hex-flat", N_("Flat Hexes") }, 3 * R, 1,
    2, { FLAT_HEX (R, 0.5), FLAT_HEX (2.5 * R, 0) }, { 0, 0 },
  },
  [WW_TILING_SQUARE] = {
    { "square", N_("Squares") }, 1, 1,
    1, { { 4, { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } } } }, { 0 },
  },
};
/* clang-format on */

const WwChoices ww_tiling_choices = WW_CHOICES (tilings);

const WwTiling *
ww_tiling_get (WwTilingKind kind)
{
  return &tilings[kind];
}
