/* Where the sea probably ends in a picture that does not say. */
#include "generate/land/ww-height-map-private.h"

#define FLAT_SEA 0.15f  /* a share of pixels at the lowest value that can only be sea */
#define USUAL_SEA 0.55f /* of a map */

#define N_BINS 256
#define BLUR 2 /* bins to each side */
/* The brightness between which a shelf lies and ends. Painted height maps mostly have their sea
 * level at a fifth. */
#define DEEPEST_SHELF 0.08f
#define HIGHEST_SHORE 0.3f
#define SHELF_EDGE 0.4f  /* of the pixels at the shelf's commonest brightness */
#define LEAST_LAND 0.03f /* of the map */

/* Over a flat sea, the commonest height is usually that of the lowlands right above it. If it is
 * well above, and far fewer pixels are a little higher still, it is that of shallow water. Returns
 * the brightness at which such a shelf ends, or NAN. */
static float
find_shelf_edge (const WwHeightMap *heights)
{
  int count = heights->columns * heights->rows, bins[N_BINS] = { 0 }, blurred[N_BINS] = { 0 };
  int peak = 0, edge, land = 0;

  for (int i = 0; i < count; i++)
    if (heights->values[i] >= heights->lowest + WW_LEAST_HEIGHT_STEP)
      bins[(int) (ww_saturate (heights->values[i]) * (N_BINS - 1) + 0.5f)]++;
  for (int bin = 0; bin < N_BINS; bin++) {
    for (int near = MAX (bin - BLUR, 0); near <= MIN (bin + BLUR, N_BINS - 1); near++)
      blurred[bin] += bins[near];
    if (blurred[bin] > blurred[peak])
      peak = bin;
  }
  for (edge = peak; edge < N_BINS && (float) blurred[edge] > SHELF_EDGE * (float) blurred[peak];)
    edge++;
  for (int bin = edge; bin < N_BINS; bin++)
    land += bins[bin];

  float shore = ((float) edge - 0.5f) / (N_BINS - 1);

  if ((float) peak / (N_BINS - 1) < heights->lowest + DEEPEST_SHELF || shore > HIGHEST_SHORE ||
      (float) land < LEAST_LAND * (float) count || heights->highest < 2 * HIGHEST_SHORE)
    return NAN;
  return shore;
}

float
ww_height_map_guess_shore (const WwHeightMap *heights)
{
  g_return_val_if_fail (heights != NULL, 0);

  int count = heights->columns * heights->rows;
  g_autofree float *values = g_memdup2 (heights->values, count * sizeof *values);
  float low = ww_quantile (values, count, FLAT_SEA),
        high = ww_quantile (values, count, 1 - FLAT_SEA);

  if (heights->is_mask)
    return 0.5f;
  if (low < heights->lowest + WW_LEAST_HEIGHT_STEP) {
    float edge = find_shelf_edge (heights);

    return isnan (edge) ? heights->lowest + WW_LEAST_HEIGHT_STEP : edge;
  }
  return low < 0.5f && high > 0.5f ? 0.5f : ww_quantile (values, count, USUAL_SEA);
}
