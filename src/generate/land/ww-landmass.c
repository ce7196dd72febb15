/* The outline comes first: plates and noise give each place a "rise", and the preset's share of
 * the map that rises most is land. Relief is then built on that outline. */
#include "generate/land/ww-landmass.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "generate/land/ww-landform-strokes.h"
#include "generate/land/ww-plates.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define COARSE_CELLS 26000 /* about 16 km apart */
#define MAX_OUTLINES 12    /* tried, to find one that is true to the preset */
#define STRAITS_STEP 0.14f
#define FRAME_GUARD 110.f /* km from the map's edge within which land sinks away */
#define HIGHEST_SHARE 0.14f
#define GRAIN 1024

typedef struct {
  int plates;
  float continental_share;
  float land_share;
  float least_mainland, most_mainland; /* the largest landmass's share of all land */
  float grain;                         /* km across the largest bays and peninsulas */
  float plate_weight;                  /* against the noise, in the outline */
  float rifting;                       /* how far divergent boundaries sink */
  float straits;                       /* how far all boundaries do */
  float uplift;
  gboolean framed; /* sea lies all round */
  int strokes[WW_N_LANDFORM_STROKE_KINDS];
} Preset;

/* clang-format off */
static const Preset presets[] = {
  /*                                                                                  chains, valleys, plateaus, islands, volcanoes */
  [WW_PRESET_BALANCED]    = { 14, 0.62f, 0.37f, 0.3f,  0.9f,  1000, 0.42f, 0.34f, 0,    0.8f,  TRUE,  { 2, 1, 2, 4, 1 } },
  [WW_PRESET_RANGES]      = { 13, 0.70f, 0.40f, 0.4f,  1,     1100, 0.42f, 0.18f, 0,    1,     TRUE,  { 6, 2, 2, 3, 0 } },
  [WW_PRESET_RIFTED]      = { 15, 0.80f, 0.39f, 0.25f, 0.9f,  1100, 0.45f, 0.75f, 0,    0.7f,  TRUE,  { 2, 5, 4, 2, 1 } },
  [WW_PRESET_ARCHIPELAGO] = { 24, 0.75f, 0.25f, 0,     0.33f, 520,  0.16f, 0.10f, 0.5f, 0.55f, TRUE,  { 2, 0, 0, 9, 2 } },
  [WW_PRESET_VOLCANIC]    = { 17, 0.50f, 0.29f, 0.15f, 0.8f,  750,  0.30f, 0.25f, 0,    0.6f,  TRUE,  { 1, 1, 1, 4, 9 } },
  [WW_PRESET_CONTINENTAL] = { 11, 0.86f, 0.54f, 0.82f, 1,     1400, 0.50f, 0.12f, 0,    0.85f, FALSE, { 3, 2, 4, 2, 1 } },
};
/* clang-format on */

typedef struct {
  WwCrust crust;
  WwPoint warped;  /* km; bent at the scale of continents */
  WwPoint ruffled; /* km; bent at the scale of bays */
  float boldness;  /* up to 1: how close to the map's edge land may come here */
  float strokes[WW_N_LANDFORM_STROKE_KINDS];
} Place;

typedef struct {
  const Preset *preset;
  WwLandmass *land;
  WwRandom random;
  guint32 seed;
  float km;
  WwPoint size; /* km */
  WwPlates plates;
  WwLandformStrokes *strokes;
  Place *places;
  float *rise;
  float straits; /* the preset's, and more or less after an outline that was not true to it */
  float shore;   /* the rise at which land begins */
} Builder;

/* Each noise has seeds of its own, one for each octave. */
enum {
  WARP,
  RUFFLE,
  MACRO,
  SECONDARY,
  COASTAL,
  COAST_MASK,
  VIGOUR,
  RIDGES,
  BILLOWS,
  EROSION_MASK,
  SEA_FLOOR,
  BOLDNESS
};

static guint32
seed_of (const Builder *builder, int noise)
{
  return builder->seed + 16 * noise;
}

static float
fbm (const Builder *builder, int noise, WwPoint p, float wavelength, int octaves, float gain)
{
  return ww_noise_fbm (seed_of (builder, noise), p.x / wavelength, p.y / wavelength, octaves, gain);
}

static WwPoint
position (const Builder *builder, int cell)
{
  WwPoint site = builder->land->mesh->sites[cell];

  return (WwPoint){ site.x * builder->km, site.y * builder->km };
}

/* Goes mostly by the warped position, so that coasts do not trace the frame. */
static float
sink_at_frame (const Builder *builder, int cell)
{
  WwPoint p = position (builder, cell), size = builder->size;
  WwPoint loose = ww_point_lerp (p, builder->places[cell].warped, 0.7f);
  float x = ww_square (2 * loose.x / size.x - 1), y = ww_square (2 * loose.y / size.y - 1);
  float outward = sqrtf (0.25f * (x + y) + 0.75f * ww_length (x, y));
  float margin = builder->places[cell].boldness *
                 ww_min (ww_min (p.x, size.x - p.x), ww_min (p.y, size.y - p.y));
  float guard = ww_min (FRAME_GUARD, 0.12f * ww_min (size.x, size.y));

  if (!builder->preset->framed)
    return 0.5f * ww_smoothstep (0.55f, 1.25f, outward);
  return (0.8f + 0.6f * ww_max (builder->straits, 0)) * ww_smoothstep (0.62f, 1.15f, outward) +
         0.3f * ww_square (ww_smoothstep (2 * guard, 0, margin)) +
         3 * ww_square (ww_smoothstep (0.8f * guard, 0, margin));
}

static void
raise_crust (int begin, int end, gpointer data)
{
  const Builder *builder = data;
  const Preset *preset = builder->preset;

  for (int cell = begin; cell < end; cell++) {
    Place *place = &builder->places[cell];
    WwPoint p = position (builder, cell);

    place->warped = place->ruffled = p;
    ww_noise_warp (seed_of (builder, WARP), 1300, 330, 2, &place->warped.x, &place->warped.y);
    ww_noise_warp (seed_of (builder, RUFFLE), 330, 55, 3, &place->ruffled.x, &place->ruffled.y);
    place->warped = (WwPoint){ place->warped.x + place->ruffled.x - p.x,
                               place->warped.y + place->ruffled.y - p.y };
    place->crust = ww_plates_crust (&builder->plates, place->warped);
    if (place->crust.uplift > 0)
      place->crust.uplift *= ww_smoothstep (-0.75f, 0.3f, fbm (builder, VIGOUR, p, 700, 2, 0.5f));

    place->boldness =
        ww_exp (ww_min (1.9f * fbm (builder, BOLDNESS, place->ruffled, 520, 2, 0.55f) - 0.6f, 0));

    WwPoint loose = ww_point_lerp (place->ruffled, place->warped, 0.45f);
    float ragged = ww_smoothstep (-0.45f, 0.5f, fbm (builder, COAST_MASK, p, 900, 1, 1));

    builder->rise[cell] =
        preset->plate_weight * place->crust.base + 0.26f * place->crust.uplift -
        preset->rifting * place->crust.rift - builder->straits * place->crust.seam +
        0.42f * fbm (builder, MACRO, loose, preset->grain, 2, 0.55f) +
        0.24f * fbm (builder, SECONDARY, loose, 0.36f * preset->grain, 2, 0.6f) +
        (0.05f + 0.19f * ragged) * fbm (builder, COASTAL, place->ruffled, 170, 3, 0.65f) -
        sink_at_frame (builder, cell);
  }
}

static void
find_shore (Builder *builder)
{
  int count = builder->land->mesh->n_cells;
  g_autofree float *sorted = g_memdup2 (builder->rise, count * sizeof *sorted);

  builder->shore = ww_quantile (sorted, count, 1 - builder->preset->land_share);
}

static float
get_wanted_height (WwLandformStrokeKind kind, gboolean offshore)
{
  if (offshore)
    return -0.3f;
  if (kind == WW_LANDFORM_STROKE_CHAIN)
    return 0.2f;
  return 0.4f;
}

/* The best of a few random places: on land for most kinds, off the shore for islands. */
static WwPoint
choose_place (Builder *builder, WwLandformStrokeKind kind, int index)
{
  gboolean offshore =
      kind == WW_LANDFORM_STROKE_ISLAND || (kind == WW_LANDFORM_STROKE_VOLCANO && index % 2 == 1);
  float wanted = get_wanted_height (kind, offshore);
  float least = G_MAXFLOAT;
  WwPoint best = { 0, 0 };

  for (int attempt = 0; attempt < 24; attempt++) {
    int cell = ww_random_index (&builder->random, builder->land->mesh->n_cells);
    float misfit =
        fabsf (builder->rise[cell] - builder->shore - wanted) + sink_at_frame (builder, cell) +
        0.2f * (float) ww_landform_strokes_are_near (builder->strokes, position (builder, cell), 0);

    if (misfit < least) {
      least = misfit;
      best = builder->places[cell].ruffled;
    }
  }
  return best;
}

static void
apply_strokes (int begin, int end, gpointer data)
{
  const Builder *builder = data;

  for (int cell = begin; cell < end; cell++) {
    Place *place = &builder->places[cell];
    const float *strokes = place->strokes;
    float *rise = &builder->rise[cell];

    ww_landform_strokes_sample (builder->strokes, place->ruffled, place->strokes);

    float island = ww_max (strokes[WW_LANDFORM_STROKE_ISLAND], strokes[WW_LANDFORM_STROKE_VOLCANO]);

    *rise += 0.3f * strokes[WW_LANDFORM_STROKE_CHAIN] - 0.24f * strokes[WW_LANDFORM_STROKE_VALLEY];
    if (island > 0) {
      float summit = builder->shore + 0.3f * island - 0.07f +
                     0.16f * fbm (builder, COASTAL, place->ruffled, 90, 3, 0.6f) *
                         (1 - strokes[WW_LANDFORM_STROKE_VOLCANO]);

      *rise =
          ww_max (*rise, ww_lerp (*rise, summit,
                                  ww_smoothstep (0, 0.35f, island) *
                                      ww_smoothstep (0.9f, 0.55f, sink_at_frame (builder, cell))));
    }
  }
}

static float
measure_mainland (const Builder *builder)
{
  const WwMesh *mesh = builder->land->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  g_autoptr (WwPieces) pieces = NULL;
  float largest = 0, total = 1e-6f;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = builder->rise[cell] >= builder->shore ? 0 : WW_NONE;
  pieces = ww_pieces_find (mesh, labels);
  for (int i = 0; i < pieces->count; i++) {
    largest = ww_max (largest, pieces->pieces[i].area);
    total += pieces->pieces[i].area;
  }
  return largest / total;
}

/* TRUE if the outline is true to the preset. */
static gboolean
draw_outline (Builder *builder)
{
  const Preset *preset = builder->preset;
  int count = builder->land->mesh->n_cells;
  g_autoptr (WwLandformStrokes) strokes = ww_landform_strokes_new ();

  builder->seed = ww_random_next (&builder->random);
  ww_plates_init (&builder->plates, &builder->random, preset->plates, preset->continental_share,
                  builder->size);
  ww_parallel_for (count, GRAIN, raise_crust, builder);
  find_shore (builder);

  builder->strokes = strokes;
  for (WwLandformStrokeKind kind = 0; kind < WW_N_LANDFORM_STROKE_KINDS; kind++)
    for (int i = 0; i < preset->strokes[kind]; i++)
      ww_landform_strokes_add (strokes, kind, choose_place (builder, kind, i), &builder->random);
  ww_parallel_for (count, GRAIN, apply_strokes, builder);
  builder->strokes = NULL;

  float mainland = measure_mainland (builder);

  builder->straits += mainland > preset->most_mainland ? STRAITS_STEP : -STRAITS_STEP / 2;
  return mainland >= preset->least_mainland && mainland <= preset->most_mainland;
}

/* A shelf, a slope and a deep floor, from 0 at the shore to 1. */
static float
sea_depth (const Builder *builder, int cell, float sunk)
{
  const Place *place = &builder->places[cell];
  float floor = fbm (builder, SEA_FLOOR, place->ruffled, 420, 4, 0.55f);
  float deep = ww_smoothstep (0.07f, 0.5f, sunk + 0.08f * floor);

  return 0.24f * sunk / (sunk + 0.11f) + deep * (0.5f + 0.14f * floor - 0.14f * place->crust.rift) +
         0.1f * sunk / (sunk + 0.6f);
}

/* From 0 at the shore to about 1. */
static float
land_height (const Builder *builder, int cell, float risen)
{
  WwLandmass *land = builder->land;
  const Place *place = &builder->places[cell];
  const float *strokes = place->strokes;
  WwPoint p = place->ruffled;
  float worn = ww_smoothstep (-0.35f, 0.4f, fbm (builder, EROSION_MASK, p, 620, 2, 0.5f));
  float ridges = ww_noise_ridged (seed_of (builder, RIDGES), p.x / 260, p.y / 260, 3);
  float billows = ww_noise_billow (seed_of (builder, BILLOWS), p.x / 210, p.y / 210, 3);
  float uplift = ww_max (builder->preset->uplift * ww_min (place->crust.uplift, 1),
                         strokes[WW_LANDFORM_STROKE_CHAIN]);
  float hilly = ww_saturate (1 - worn + 0.4f * place->crust.shear);
  float table = ww_smoothstep (
      0.08f, 0.3f,
      strokes[WW_LANDFORM_STROKE_PLATEAU] +
          0.3f * (billows - 0.35f) * ww_smoothstep (0, 0.1f, strokes[WW_LANDFORM_STROKE_PLATEAU]));
  float sunken =
      ww_smoothstep (0.15f, 0.75f, ww_max (strokes[WW_LANDFORM_STROKE_VALLEY], place->crust.rift));
  float shoulders = 4 * sunken * (1 - sunken);
  float height = 0.26f * risen / (risen + 0.3f) +
                 hilly * (0.06f + 0.36f * billows + 0.1f * ridges) + 0.08f * shoulders;

  height = ww_lerp (height, 0.66f + 0.05f * billows, table);
  height += (1.02f - height) * sqrtf (uplift) * ww_smoothstep (0, 0.55f, uplift) *
            (0.7f + 0.42f * ridges);
  height *= 1 - 0.68f * sunken * (1 - uplift);
  height *=
      ww_saturate (risen / (0.2f - 0.12f * ww_max (uplift, strokes[WW_LANDFORM_STROKE_VOLCANO])));

  land->volcanism[cell] = ww_smoothstep (0.15f, 0.6f, strokes[WW_LANDFORM_STROKE_VOLCANO]);
  land->ruggedness[cell] = ww_saturate (uplift + 0.35f * hilly * (1 - table));
  land->erodibility[cell] = (0.75f + 0.5f * worn) * (1 - 0.75f * table * (1 - uplift)) *
                            (1 - 0.6f * land->volcanism[cell]);
  return ww_lerp (height, 1.1f, strokes[WW_LANDFORM_STROKE_VOLCANO] * ww_saturate (risen / 0.1f));
}

static void
build_relief (int begin, int end, gpointer data)
{
  const Builder *builder = data;
  WwLandmass *land = builder->land;

  for (int cell = begin; cell < end; cell++) {
    float risen = builder->rise[cell] - builder->shore;

    land->erodibility[cell] = 1;
    land->elevation[cell] =
        ww_saturate (0.5f + 0.5f * (risen >= 0 ? land_height (builder, cell, risen)
                                               : -sea_depth (builder, cell, -risen)));
  }
}

/* Lifts the highest land by the square of how far it stands out, so that every world has peaks. */
static void
boost_peaks (WwLandmass *land)
{
  g_autofree float *heights = g_new (float, land->mesh->n_cells);
  int count = 0;

  for (int cell = 0; cell < land->mesh->n_cells; cell++)
    if (land->elevation[cell] >= 0.5f)
      heights[count++] = land->elevation[cell];

  float foot = ww_quantile (heights, count, 1 - HIGHEST_SHARE);
  float top = ww_quantile (heights, count, 1) + 1e-6f;

  for (int cell = 0; cell < land->mesh->n_cells; cell++)
    land->elevation[cell] +=
        (1 - top) * ww_square (ww_saturate ((land->elevation[cell] - foot) / (top - foot)));
}

WwLandmass *
ww_landmass_new (const WwSettings *settings)
{
  g_return_val_if_fail (settings != NULL, NULL);

  WwLandmass *land = g_new (WwLandmass, 1);
  g_autofree Place *places = g_new (Place, COARSE_CELLS);
  g_autofree float *rise = g_new (float, COARSE_CELLS);
  Builder builder = {
    .preset = &presets[settings->preset], .land = land, .places = places, .rise = rise
  };

  builder.random = ww_random_new (ww_settings_get_seed (settings), "topography");
  land->mesh = ww_mesh_new_jittered (ww_random_next (&builder.random), COARSE_CELLS,
                                     (float) settings->width, (float) settings->height);
  land->elevation = g_new0 (float, COARSE_CELLS);
  land->ruggedness = g_new0 (float, COARSE_CELLS);
  land->erodibility = g_new (float, COARSE_CELLS);
  land->volcanism = g_new0 (float, COARSE_CELLS);
  builder.straits = builder.preset->straits;
  builder.km = ww_reference_km (land->mesh);
  builder.size = (WwPoint){ land->mesh->width * builder.km, land->mesh->height * builder.km };

  for (int attempt = 0; attempt < MAX_OUTLINES; attempt++)
    if (draw_outline (&builder))
      break;
  ww_parallel_for (COARSE_CELLS, GRAIN, build_relief, &builder);
  boost_peaks (land);
  return land;
}

void
ww_landmass_free (WwLandmass *land)
{
  ww_mesh_unref (land->mesh);
  g_free (land->elevation);
  g_free (land->ruggedness);
  g_free (land->erodibility);
  g_free (land->volcanism);
  g_free (land);
}

void
ww_landmass_move_shore (WwLandmass *land, int cell, float inland, float noise)
{
  float height = 0.045f + 0.035f * noise + 0.9f * ww_max (land->elevation[cell] - 0.46f, 0);

  land->elevation[cell] = ww_min (0.5f + (inland > 0 ? height * sqrtf (ww_min (1.6f * inland, 1))
                                                     : 0.34f * ww_max (inland, -1)),
                                  0.995f);
  land->ruggedness[cell] *= ww_saturate (2 * inland);
}
