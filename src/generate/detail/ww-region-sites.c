#include "generate/detail/ww-region-sites.h"

#include <glib/gi18n.h>

#include "base/ww-random.h"
#include "geometry/ww-raster.h"
#include "geometry/ww-search.h"
#include "model/ww-world-outline.h"
#include "simulate/ww-coarse-terrain.h"

/* The side of a square as large as the rectangle, in km of the world. */
#define SMALLEST 190.f
#define LARGEST 600.f
#define ISLAND_ROOM 1.22f /* the rectangle, over the island's own */
#define STRIDE 3          /* samples between the rectangles that are tried */
#define LUCK 0.25f

/* What a rectangle holds. Each is a share of its samples unless it says otherwise. */
typedef struct {
  float sea, lake, mountains, hills, desert, steppe, tundra, ice;
  float shore;      /* steps between land and sea, for each sample along a side */
  float river;      /* the length of great rivers in its middle, likewise */
  float middle_wet; /* the share of its middle that is lake */
} Survey;

/* How near @value is to @ideal: 0 there, and -1 at @tolerance from it. */
static float
prefer (float value, float ideal, float tolerance)
{
  return -ww_square ((value - ideal) / tolerance);
}

static float
rate_coast (const Survey *survey)
{
  return 2 * prefer (survey->sea, 0.27f, 0.14f) + 0.3f * ww_min (survey->shore, 4) +
         0.5f * ww_min (survey->river, 0.8f) + 0.5f * prefer (survey->mountains, 0.1f, 0.13f);
}

static float
rate_river (const Survey *survey)
{
  return 1.6f * ww_min (survey->river, 1.6f) + prefer (survey->sea, 0, 0.04f) +
         0.4f * prefer (survey->mountains, 0.05f, 0.1f);
}

static float
rate_highlands (const Survey *survey)
{
  return 2 * prefer (survey->mountains, 0.42f, 0.2f) + prefer (survey->sea, 0, 0.05f) +
         prefer (survey->ice, 0, 0.08f) + 0.4f * ww_min (survey->river, 0.6f);
}

static float
rate_inland (const Survey *survey)
{
  return -1000 * survey->sea + 0.5f * prefer (survey->mountains, 0.07f, 0.09f) +
         0.5f * ww_min (survey->river, 0.6f) + 8 * ww_min (survey->lake, 0.03f);
}

static float
rate_lake (const Survey *survey)
{
  return 14 * ww_min (survey->middle_wet, 0.25f) + prefer (survey->sea, 0, 0.04f) +
         prefer (ww_max (survey->lake, 0.25f), 0.25f, 0.1f) +
         0.3f * prefer (survey->mountains, 0.1f, 0.15f);
}

static const struct {
  WwChoice choice;
  float (*rate) (const Survey *survey);
  WwPreset presets[3];
} sites[] = {
  [WW_SITE_COAST] = { { "coast", N_ ("Coast") },
                      rate_coast,
                      { WW_PRESET_BALANCED, WW_PRESET_RANGES, WW_PRESET_RIFTED } },
  /* A world with no island gives a coast. */
  [WW_SITE_ISLAND] = { { "island", N_ ("Island") },
                       rate_coast,
                       { WW_PRESET_ARCHIPELAGO, WW_PRESET_ARCHIPELAGO, WW_PRESET_VOLCANIC } },
  [WW_SITE_RIVER] = { { "river", N_ ("River Valley") },
                      rate_river,
                      { WW_PRESET_CONTINENTAL, WW_PRESET_CONTINENTAL, WW_PRESET_BALANCED } },
  [WW_SITE_HIGHLANDS] = { { "highlands", N_ ("Highlands") },
                          rate_highlands,
                          { WW_PRESET_RANGES, WW_PRESET_RANGES, WW_PRESET_CONTINENTAL } },
  [WW_SITE_INLAND] = { { "inland", N_ ("Inland") },
                       rate_inland,
                       { WW_PRESET_CONTINENTAL, WW_PRESET_CONTINENTAL, WW_PRESET_CONTINENTAL } },
  [WW_SITE_LAKE] = { { "lake", N_ ("Lake") },
                     rate_lake,
                     { WW_PRESET_CONTINENTAL, WW_PRESET_RIFTED, WW_PRESET_CONTINENTAL } },
};

const WwChoices ww_site_choices = WW_CHOICES (sites);

WwPreset
ww_site_choose_preset (WwSiteKind kind, const char *seed)
{
  g_return_val_if_fail (kind < WW_N_SITES && seed != NULL, WW_PRESET_BALANCED);

  WwRandom random = ww_random_new (seed, "site");

  return sites[kind].presets[ww_random_index (&random, G_N_ELEMENTS (sites[kind].presets))];
}

typedef struct {
  const WwMap *world;
  const WwTerrain *terrain;
  WwRaster *rivers; /* by sample: how great a river runs there, from 0 to 1 */
  WwClimateKind climate;
  guint32 seed;
} Searching;

static WwRaster *
mark_great_rivers (const WwMap *world)
{
  const WwTerrain *terrain = ww_map_get_terrain (world);
  WwRaster *rivers = ww_raster_new (terrain->mesh);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    WwPoint site = terrain->mesh->sites[cell];
    float *value = &rivers->values[(int) (site.y / rivers->step) * rivers->columns +
                                   (int) (site.x / rivers->step)];

    if (terrain->cells.river[cell] != WW_NONE)
      *value = ww_max (
          *value,
          ww_saturate (ww_log (ww_max (
                           terrain->cells.flow[cell] / (float) world->thresholds->river_flow, 1)) /
                       4));
  }
  return rivers;
}

static void
survey_sample (const Searching *ctx, int index, gboolean is_middle, Survey *survey)
{
  const WwMeshSample *samples = ww_raster_get_samples (ctx->terrain->mesh);
  const WwCells *cells = &ctx->terrain->cells;
  int cell = samples[index].cells[0];
  gboolean is_sea = ww_terrain_is_sea (ctx->terrain, cell);

  survey->sea += (float) is_sea;
  survey->lake += (float) ww_terrain_is_lake (ctx->terrain, cell);
  survey->mountains += (float) (cells->landform[cell] == WW_LANDFORM_MOUNTAIN);
  survey->hills += (float) (cells->landform[cell] == WW_LANDFORM_HILLS);
  survey->desert += (float) ww_biome_is_desert (cells->biome[cell]);
  survey->steppe += (float) (cells->biome[cell] == WW_BIOME_STEPPE);
  survey->tundra += (float) (cells->biome[cell] == WW_BIOME_TUNDRA);
  survey->ice += (float) (cells->biome[cell] == WW_BIOME_ICE);
  survey->shore +=
      (float) (is_sea != ww_terrain_is_sea (ctx->terrain, samples[index + 1].cells[0])) +
      (float) (is_sea !=
               ww_terrain_is_sea (ctx->terrain, samples[index + ctx->rivers->columns].cells[0]));
  if (is_middle) {
    survey->river += ww_square (ctx->rivers->values[index]);
    survey->middle_wet += (float) ww_terrain_is_lake (ctx->terrain, cell);
  }
}

static Survey
survey_area (const Searching *ctx, WwRect area)
{
  float step = ctx->rivers->step;
  int left = (int) (area.x0 / step), top = (int) (area.y0 / step);
  int columns = CLAMP ((int) ((area.x1 - area.x0) / step) + 1, 1, ctx->rivers->columns - 1 - left);
  int rows = CLAMP ((int) ((area.y1 - area.y0) / step) + 1, 1, ctx->rivers->rows - 1 - top);
  float count = (float) (columns * rows);
  Survey sum = { 0 };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      survey_sample (ctx, (top + row) * ctx->rivers->columns + left + column,
                     abs (2 * column + 1 - columns) * 3 < 2 * columns &&
                         abs (2 * row + 1 - rows) * 3 < 2 * rows,
                     &sum);
  return (Survey){ .sea = sum.sea / count,
                   .lake = sum.lake / count,
                   .mountains = sum.mountains / count,
                   .hills = sum.hills / count,
                   .desert = sum.desert / count,
                   .steppe = sum.steppe / count,
                   .tundra = sum.tundra / count,
                   .ice = sum.ice / count,
                   .shore = sum.shore / sqrtf (count),
                   .river = sum.river / sqrtf (count),
                   .middle_wet = sum.middle_wet / (count * 4 / 9) };
}

/* Any world has wet parts and dry ones, but whoever asks for a climate expects its usual look. */
static float
rate_climate (const Searching *ctx, const Survey *survey)
{
  float land = ww_max (1 - survey->sea, 0.01f);

  if (ctx->climate == WW_CLIMATE_DESERT)
    return prefer (survey->desert / land, 0.8f, 0.4f);
  if (ctx->climate == WW_CLIMATE_ARCTIC)
    return prefer (survey->ice / land, 0.05f, 0.25f) + prefer (survey->desert / land, 0, 0.15f);
  return prefer (survey->desert / land, 0, 0.06f) + prefer (survey->tundra / land, 0, 0.14f) +
         prefer (survey->ice / land, 0, 0.15f) +
         prefer (survey->steppe / land, ctx->climate == WW_CLIMATE_MEDITERRANEAN ? 0.25f : 0, 0.2f);
}

static WwRect
search_rectangles (const Searching *ctx, WwSiteKind kind, WwPoint size)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  float step = ctx->rivers->step * ww_max (STRIDE, sqrtf (size.x * size.y) / ctx->rivers->step / 6);
  float best = -G_MAXFLOAT;
  WwRect found = { 0, 0, size.x, size.y };

  /* The world's own frame bends its rivers, so a strip along that is left out. */
  for (int row = 1; (float) (row + 1) * step + size.y < mesh->height; row++) {
    for (int column = 1; (float) (column + 1) * step + size.x < mesh->width; column++) {
      WwPoint corner = { (float) column * step, (float) row * step };
      WwRect area = { corner.x, corner.y, corner.x + size.x, corner.y + size.y };
      Survey survey = survey_area (ctx, area);
      float rating = sites[kind].rate (&survey) + rate_climate (ctx, &survey) +
                     2 * ww_min (survey.hills, 0.2f) +
                     LUCK * ww_hash_unit (ctx->seed + row, column);

      if (rating > best) {
        best = rating;
        found = area;
      }
    }
  }
  return found;
}

/* The rectangle of the shape of @size that holds @island with room around it. */
static WwRect
frame_island (WwRect island, WwPoint size)
{
  WwPoint centre = ww_rect_centre (island);
  float half =
      ISLAND_ROOM / 2 * ww_max ((island.x1 - island.x0) / size.x, (island.y1 - island.y0) / size.y);

  return (WwRect){ centre.x - half * size.x, centre.y - half * size.y, centre.x + half * size.x,
                   centre.y + half * size.y };
}

/* Empty if the world has no island that fits. */
static WwRect
search_islands (const Searching *ctx, WwPoint size)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree int *labels = ww_terrain_label_land (ctx->terrain);
  g_autoptr (WwPieces) islands = ww_pieces_find (mesh, labels);
  g_autofree WwRect *bounds = g_new (WwRect, islands->count + 1);
  float best = -G_MAXFLOAT;
  WwRect found = WW_RECT_EMPTY;

  for (int i = 0; i < islands->count; i++)
    bounds[i] = WW_RECT_EMPTY;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE)
      bounds[islands->of_cell[cell]] = ww_rect_union (
          bounds[islands->of_cell[cell]], ww_rect_around (mesh->sites[cell], mesh->spacing));
  for (int i = 0; i < islands->count; i++) {
    WwRect area = frame_island (bounds[i], size);

    if (!ww_rect_encloses (ww_map_get_bounds (ctx->world), area))
      continue;

    Survey survey = survey_area (ctx, area);
    float filled = islands->pieces[i].area / ((area.x1 - area.x0) * (area.y1 - area.y0));
    float rating = prefer (ww_log ((area.x1 - area.x0) / size.x), 0.2f, 0.6f) + 7 * filled +
                   prefer (1 - survey.sea - filled, 0, 0.09f) + 0.5f * rate_climate (ctx, &survey) +
                   6 * ww_min (survey.hills, 0.08f) + 25 * ww_min (survey.mountains, 0.035f);

    if (rating > best) {
      best = rating;
      found = area;
    }
  }
  return found;
}

WwRect
ww_find_site (const WwMap *world, WwSiteKind kind, WwPoint km)
{
  g_return_val_if_fail (ww_map_get_terrain (world) != NULL && kind < WW_N_SITES, WW_RECT_EMPTY);

  g_autoptr (WwRaster) rivers = mark_great_rivers (world);
  g_autoptr (WwWorldOutline) outline = ww_settings_dup_outline (world->settings);
  Searching ctx = { .world = world,
                    .terrain = ww_map_get_terrain (world),
                    .rivers = rivers,
                    .climate = outline->climate,
                    .seed = ww_map_noise_seed (world, "site") };
  const WwMesh *mesh = ctx.terrain->mesh;
  float side = sqrtf (km.x * km.y);
  float units = ww_min (ww_clamp (side, SMALLEST, LARGEST) / side / ww_reference_km (mesh),
                        0.7f * ww_min (mesh->width / km.x, mesh->height / km.y));
  WwPoint size = { km.x * units, km.y * units };
  WwRect found = kind == WW_SITE_ISLAND ? search_islands (&ctx, size) : WW_RECT_EMPTY;

  return ww_rect_is_empty (found) ? search_rectangles (&ctx, kind, size) : found;
}
