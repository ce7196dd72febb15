/* The raw land under a chart. Heights run from 0 at the shore to about 1. */
#include "generate/charts/ww-underlay.h"

#include "base/ww-noise.h"
#include "simulate/ww-coarse-terrain.h"

#define RIDGE_WAVELENGTH 240.f /* km, unless the regions are too small for that */
#define RIDGES_IN_REGION 1.8f  /* at least */
#define PRESET_SHARE 0.12f     /* of the relief of a region that has a landform of its own */
#define SEA_FLOOR 0.34f        /* elevation below the shore */

/* The height is the base, plus so much of each kind of noise. */
static const struct {
  float base, billows, ridges;
  float ruggedness, erodibility;
} reliefs[WW_N_REGION_LANDFORMS] = {
  [WW_REGION_SEA] = { 0.08f, 0.2f, 0, 0.1f, 1 },
  [WW_REGION_ISLANDS] = { 0.14f, 0.4f, 0.1f, 0.3f, 0.8f },
  [WW_REGION_LAKE] = { 0.11f, 0.08f, 0, 0, 0.4f },
  [WW_REGION_COAST] = { 0.1f, 0.16f, 0, 0.05f, 1 },
  [WW_REGION_PLAIN] = { 0.1f, 0.08f, 0, 0, 1 },
  [WW_REGION_VALLEY] = { 0.1f, 0.12f, 0, 0.25f, 1.3f },
  [WW_REGION_HILLS] = { 0.3f, 0.42f, 0.16f, 0.45f, 0.8f },
  [WW_REGION_MOUNTAIN] = { 0.64f, 0, 0.44f, 1, 0.8f },
  [WW_REGION_PLATEAU] = { 0.64f, 0.05f, 0, 0.05f, 0.25f },
  [WW_REGION_VOLCANIC] = { 0.36f, 0, 0.6f, 0.6f, 0.4f },
};

typedef struct {
  WwLandmass *land;
  guint32 seed;
  float wavelength; /* map units */
  float side;       /* likewise */
} Steering;

/* A valley is a floor that winds between high ground, and widens in the middle of its region. */
static float
raise_valley_sides (const Steering *ctx, WwPoint p)
{
  float x = p.x / ctx->side, y = p.y / ctx->side;
  float across = fabsf (ww_noise_fbm (ctx->seed + 112, 0.8f * x, 0.8f * y, 2, 0.35f)),
        outwards = ww_length (x - floorf (x) - 0.5f, y - floorf (y) - 0.5f);

  return 0.45f * ww_smoothstep (0.1f, 0.5f, across) * ww_smoothstep (0.14f, 0.42f, outwards);
}

static void
shape_cell (int cell, const WwChartWish *wish, gpointer data)
{
  const Steering *ctx = data;
  WwLandmass *land = ctx->land;
  WwPoint p = land->mesh->sites[cell];
  float x = p.x / ctx->wavelength, y = p.y / ctx->wavelength;
  float billows = ww_noise_billow (ctx->seed + 80, 1.25f * x, 1.25f * y, 3),
        ridges = ww_noise_ridged (ctx->seed + 96, x, y, 3);
  float unasked = wish->landforms[WW_REGION_AUTOMATIC],
        own = unasked + PRESET_SHARE * (1 - unasked);
  /* The preset's highest mountains would be the most striking thing in a region that names none. */
  float height = own * (0.08f + 0.1f * billows + ww_clamp (land->elevation[cell] - 0.46f, 0, 0.5f));

  land->ruggedness[cell] *= own;
  land->erodibility[cell] *= own;
  land->volcanism[cell] = unasked * land->volcanism[cell] + wish->landforms[WW_REGION_VOLCANIC];
  for (int landform = WW_REGION_SEA; landform < WW_N_REGION_LANDFORMS; landform++) {
    float share = (1 - PRESET_SHARE) * wish->landforms[landform];

    height += share * (reliefs[landform].base + reliefs[landform].billows * billows +
                       reliefs[landform].ridges * ridges);
    land->ruggedness[cell] += share * reliefs[landform].ruggedness;
    land->erodibility[cell] += share * reliefs[landform].erodibility;
  }
  height += wish->landforms[WW_REGION_VALLEY] * raise_valley_sides (ctx, p);
  land->ruggedness[cell] *= ww_saturate (4 * wish->inland);
  if (wish->inland > 0)
    land->elevation[cell] =
        ww_min (0.5f + 0.5f * height * sqrtf (ww_min (2.5f * wish->inland, 1)), 0.995f);
  else
    land->elevation[cell] = 0.5f + SEA_FLOOR * ww_max (wish->inland, -1);
}

void
ww_steer_landmass (WwLandmass *land, gconstpointer data, guint32 seed)
{
  g_return_if_fail (land != NULL && data != NULL);

  float side = (float) ww_chart_plan_get_chart (data)->region_grid->width;
  Steering steering = {
    .land = land,
    .seed = seed,
    .side = side,
    .wavelength = ww_min (RIDGE_WAVELENGTH / ww_reference_km (land->mesh),
                          ww_max (side / RIDGES_IN_REGION, 4 * land->mesh->spacing)),
  };

  ww_chart_plan_visit (data, land->mesh, shape_cell, &steering);
}
