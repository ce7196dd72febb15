/* The cells' colours as smooth fields on a square sample grid, for the part of the map being drawn.
 * The sample grid is fixed to the map, so neighbouring blocks agree. */
#pragma once

#include "base/ww-lanes.h"
#include "render/ground/ww-sample-grid.h"
#include "render/scene/ww-scene.h"

enum {
  WW_RELIEF_SLOPE_X,
  WW_RELIEF_SLOPE_Y,
  WW_RELIEF_RUGGED,
  WW_RELIEF_COLD
};

typedef struct {
  WwSampleGrid sample_grid;
  WwQuad *relief; /* see the enum above */
  WwQuad *land;   /* colour, and coarseness from 0 to 255 */
  WwQuad *water;  /* colour */
} WwGroundSamples;

/* The samples cover at least @margin map units beyond the viewport. */
WW_DECLARE_LANED (WwGroundSamples *, ww_ground_samples_new, const WwScene *scene,
                  const WwViewport *viewport, float margin);

static inline void
ww_ground_samples_free (WwGroundSamples *samples)
{
  g_free (samples->relief);
  g_free (samples->land);
  g_free (samples->water);
  g_free (samples);
}

/* Interpolates a whole row, @y samples below the first, so that it can be sampled many times. */
static inline void
ww_ground_samples_slice (const WwGroundSamples *samples, const WwQuad *field, float y,
                         WwQuad *slice)
{
  const WwQuad *above = &field[(gsize) y * samples->sample_grid.columns];

  for (int x = 0; x < samples->sample_grid.columns; x++)
    slice[x] =
        ww_quad_lerp (above[x], above[x + samples->sample_grid.columns], y - (float) (int) y);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwGroundSamples, ww_ground_samples_free)
