/* Mountains and trees would show through a halo and between the letters, so bare paper is laid
 * under a name. */
#pragma once

#include "render/style/ww-style.h"

/* With a @breadth of 1, the band is about as high as the letters. */
void ww_clear_ground (const WwLettering *lettering, float breadth, const WwStyle *style,
                      WwPainter *painter);
