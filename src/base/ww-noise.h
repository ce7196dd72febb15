/* Two-dimensional simplex noise and its fractal sums. Stateless, so any thread may call it.
 * One unit of x or y is about one feature of the first octave. */
#pragma once

#include <glib.h>

/* More would be finer than a float can place. */
#define WW_MAX_OCTAVES 16

/* From -1 to 1. */
float ww_noise (guint32 seed, float x, float y);
/* Fractal Brownian motion, from -1 to 1. Each octave has @gain times the last one's strength. */
float ww_noise_fbm (guint32 seed, float x, float y, int octaves, float gain);
/* Sharp, branching crests, from 0 to 1. */
float ww_noise_ridged (guint32 seed, float x, float y, int octaves);
/* Round hills between sharp creases, from 0 to 1. */
float ww_noise_billow (guint32 seed, float x, float y, int octaves);
/* Moves a point by up to @amplitude, along a field whose largest features are @wavelength across.
 */
void ww_noise_warp (guint32 seed, float wavelength, float amplitude, int octaves, float *x,
                    float *y);
