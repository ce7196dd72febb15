/* Mountains and trees would show through a halo and between the letters, so bare paper is laid
 * under a name. */
#pragma once

#include "render/style/ww-style.h"

void ww_clear_ground (const WwLettering *lettering, const WwStyle *style, WwPainter *painter);
