/* Farmland is divided into furlongs, which are Voronoi cells. Each is cut into fields in a
 * direction of its own. */
#include "render/ground/ww-fields.h"

#include "base/ww-random.h"

#define FIELD_SIZE 1.25f     /* cells */
#define SMALLEST_FIELD 0.09f /* km */
/* They fade in between these sizes, in pixels. */
#define FIRST_SIZE 2.5f
#define FULL_SIZE 6.f
/* These are in fields. */
#define FURLONG 3.4f
#define HEDGE 0.04f

/* What the colour of the ground is multiplied by. */
static const WwQuad crops[] = {
  { 1, 1, 1, 1 },
  { 1.09f, 1.04f, 0.95f, 1 },
  { 0.95f, 0.99f, 0.94f, 1 },
  { 1.05f, 1.04f, 1.02f, 1 },
  { 1.04f, 0.99f, 0.95f, 1 },
  { 0.98f, 1.01f, 0.96f, 1 },
  { 1.07f, 1.04f, 0.97f, 1 },
  { 1.02f, 1.02f, 1, 1 },
};
static const WwQuad hedgerow = { 0.82f, 0.9f, 0.82f, 1 };

/* By sample: how much of the ground there is farmland. NULL if none is. */
static float *
find_farmland (const WwTerrain *terrain, const WwSampleGrid *grid)
{
  g_autoptr (WwMeshRows) rows = ww_sample_grid_cross (grid, terrain->mesh);
  g_autofree float *shares = g_new0 (float, ww_sample_grid_count (grid));
  gboolean any = FALSE;

  for (int row = 0, i = 0; row < grid->rows; row++) {
    const WwMeshSample *row_samples = ww_mesh_rows_get (rows, grid->top + row);

    for (int column = 0; column < grid->columns; column++, i++) {
      for (int k = 0; k < 3; k++)
        if (terrain->cells.biome[row_samples[column].cells[k]] == WW_BIOME_PLAIN)
          shares[i] += row_samples[column].weights[k];
      any |= shares[i] > 0;
    }
  }
  return any ? g_steal_pointer (&shares) : NULL;
}

/* Returns the key of the furlong that holds @p, and sets *@margin to how far inside it that lies.
 */
static guint32
find_furlong (WwPoint p, float *margin)
{
  int left = ww_floor (p.x / FURLONG - 0.5f), top = ww_floor (p.y / FURLONG - 0.5f), best = 0;
  guint32 keys[4];
  WwPoint sites[4];
  float squares[4];

  for (int i = 0; i < 4; i++) {
    int column = left + i % 2, row = top + i / 2;

    keys[i] = ww_hash (row, column);
    sites[i] =
        (WwPoint){ FURLONG * ((float) column + 0.2f + (float) (keys[i] & 0xff) * (0.6f / 255)),
                   FURLONG * ((float) row + 0.2f + (float) (keys[i] >> 8 & 0xff) * (0.6f / 255)) };
    squares[i] = ww_point_distance_squared (sites[i], p);
    best = squares[i] < squares[best] ? i : best;
  }
  *margin = FURLONG;
  for (int i = 0; i < 4; i++)
    if (i != best)
      *margin = ww_min (*margin, (squares[i] - squares[best]) / (2 * FURLONG));
  return keys[best];
}

/* @p is in fields, and @pixel is the share of a field that one covers. */
static WwQuad
shade_field (WwPoint p, float pixel)
{
  float to_hedge;
  guint32 key = find_furlong (p, &to_hedge);
  /* This goes round a quarter of a circle, without a sine. */
  float turn = (float) (key >> 16 & 0xff) / 255, norm = 1 / (1 + turn * turn);
  float cosine = (1 - turn * turn) * norm, sine = 2 * turn * norm;
  float u = p.x * cosine + p.y * sine, v = p.y * cosine - p.x * sine;
  int row = ww_floor (v);
  float length = 0.8f + 1.6f * ww_hash_unit (key, row), along = u / length;
  int column = ww_floor (along);

  to_hedge = ww_min (to_hedge, ww_min (0.5f - fabsf (v - (float) row - 0.5f),
                                       length * (0.5f - fabsf (along - (float) column - 0.5f))));

  WwQuad crop = ww_quad_lerp (crops[0], crops[ww_hash (key + row, column) % G_N_ELEMENTS (crops)],
                              ww_saturate (2 * to_hedge / pixel));

  return ww_quad_lerp (crop, hedgerow,
                       ww_saturate ((HEDGE - to_hedge) / pixel + 0.5f) *
                           ww_min (2 * HEDGE / pixel, 1));
}

void
ww_fields_draw (const WwScene *scene, const WwViewport *viewport, const WwGroundSamples *samples,
                cairo_surface_t *land, cairo_surface_t *surface)
{
  g_return_if_fail (scene != NULL && viewport != NULL && samples != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (scene->map);
  const WwSampleGrid *grid = &samples->sample_grid;
  float size = ww_max (FIELD_SIZE * terrain->mesh->spacing,
                       SMALLEST_FIELD / (float) scene->map->info->scale);
  float pixel = 1 / (size * (float) viewport->scale);
  float strength = ww_smoothstep (FIRST_SIZE, FULL_SIZE, 1 / pixel) / 255;

  if (!scene->map->detail->is_local || strength == 0 || scene->style->wash < 1 ||
      !ww_view_is_natural (scene->map->view))
    return;

  g_autofree float *farmland = find_farmland (terrain, grid);

  for (int y = 0; farmland != NULL && y < viewport->height; y++) {
    float down = ((float) (viewport->y + y) + 0.5f) * pixel;
    const float *shares =
        farmland + (gsize) (ww_floor (down * size / grid->step + 0.5f) - grid->top) * grid->columns;
    const guint8 *dryness = (const guint8 *) ww_surface_row (land, y);
    guint32 *pixels = (guint32 *) ww_surface_row (surface, y);

    for (int x = 0; x < viewport->width; x++) {
      float across = ((float) (viewport->x + x) + 0.5f) * pixel;
      float share = shares[ww_floor (across * size / grid->step + 0.5f) - grid->left];

      if (share == 0)
        continue;

      WwQuad factor = shade_field ((WwPoint){ across, down }, pixel);
      WwQuad color = ww_quad_from_color (pixels[x]) *
                     (1 + (factor - 1) * (share * strength * (float) dryness[x]));

      pixels[x] = 0xff000000 | ww_quad_to_color (ww_quad_clamp (color, 0, 255));
    }
  }
}
