#include "render/scene/ww-cell-colors.h"

#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "render/paint/ww-rgb.h"
#include "simulate/ww-coarse-terrain.h"

#define DEEP_WOOD 0x1f4d2b
#define RELIEF 0.085f            /* km of drawn height for (metres)^RELIEF_CURVE */
#define RELIEF_CURVE 0.8f        /* below 1, so that hills show beside mountains */
#define USUAL_SPACING 8.f        /* km; coarser cells have gentler slopes, which are made up for */
#define SNOW_TEMPERATURE (-7.5f) /* °C */
#define SNOW_SPREAD 22.f         /* °C from no chance of snow to all snow */
#define HEIGHT_STEPS 1024
/* A local map has true slopes, which are drawn steeper, and the more so in the lowlands. Its own
 * cells have the ridges that a world's only suggest. */
#define LOCAL_CURVE 0.68f
#define LOCAL_RELIEF 2.3f
#define LOCAL_GROWTH 0.7f /* the power of its magnification */
#define LOCAL_RUGGEDNESS 0.62f

static const guint8 ruggedness[WW_N_LANDFORMS] = {
  [WW_LANDFORM_COAST] = 4,
  [WW_LANDFORM_PLAIN] = 10,
  [WW_LANDFORM_VALLEY] = 25,
  [WW_LANDFORM_HILLS] = 75,
  [WW_LANDFORM_MOUNTAIN] = 235,
  [WW_LANDFORM_PLATEAU] = 25,
  [WW_LANDFORM_VOLCANIC_FIELD] = 130,
};

static const guint8 coarseness[WW_N_BIOMES] = {
  [WW_BIOME_PLAIN] = 90,       [WW_BIOME_TUNDRA] = 80,   [WW_BIOME_GRASSLAND] = 70,
  [WW_BIOME_SAVANNA] = 90,     [WW_BIOME_STEPPE] = 55,   [WW_BIOME_DESERT_HOT] = 35,
  [WW_BIOME_DESERT_COLD] = 45, [WW_BIOME_WETLAND] = 150, [WW_BIOME_MONTANE_SHRUB] = 90,
  [WW_BIOME_MOOR] = 120,
};

typedef struct {
  const WwMap *map;
  const WwStyle *style;
  const WwRamp *ramp;
  float heights[HEIGHT_STEPS + 2];
  WwCellColor *cell_colors;
  const guint8 *bays;
} Mixing;

gboolean
ww_view_is_natural (const WwView *view)
{
  return ww_view_shows (view, WW_LAYER_BIOME) && !ww_view_shows (view, WW_LAYER_LANDFORM) &&
         ww_view_get_ramp (view) == NULL;
}

static WwColor
land_color (const Mixing *ctx, int cell)
{
  const WwCells *cells = &ctx->map->ground.terrain->cells;
  const WwView *view = ctx->map->view;
  WwColor biome = ctx->style->biomes[cells->biome[cell]],
          landform = ww_landforms[cells->landform[cell]].color;

  if (ctx->ramp != NULL)
    return ww_ramp_color_cell (ctx->ramp, ctx->map, cell);
  if (ww_view_shows (view, WW_LAYER_LANDFORM))
    return ww_view_shows (view, WW_LAYER_BIOME) ? ww_color_lerp (landform, biome, 0.5f) : landform;
  if (!ww_view_shows (view, WW_LAYER_BIOME))
    return ctx->style->paper;
  if (ctx->style->wash < 1)
    return biome;

  /* Snow is laid on by the pixel, over bare ground. */
  if (cells->biome[cell] == WW_BIOME_ICE)
    biome = ww_color_lerp (biome, ctx->style->rock,
                           cells->landform[cell] == WW_LANDFORM_MOUNTAIN ? 0.75f : 0.2f);
  else if (cells->landform[cell] == WW_LANDFORM_VOLCANIC_FIELD)
    biome = ww_color_lerp (biome, landform, 0.6f);
  else if (cells->landform[cell] == WW_LANDFORM_MOUNTAIN)
    biome = ww_color_lerp (biome, ctx->style->rock, 0.3f);
  /* From close by, a marsh is more reeds than water. */
  if (cells->biome[cell] == WW_BIOME_WETLAND && ctx->map->detail->is_local)
    biome = ww_color_lerp (biome, ctx->style->biomes[WW_BIOME_GRASSLAND],
                           0.15f + 0.4f * ww_hash_unit (cell, 0));
  if (!ww_biome_is_forest (cells->biome[cell]))
    return biome | (WwColor) coarseness[cells->biome[cell]] << 24;

  float cover = ww_terrain_get_tree_cover (ctx->map->ground.terrain, cell);

  /* Grass shows through a thin wood. */
  biome = ww_color_lerp (biome, ctx->style->biomes[WW_BIOME_GRASSLAND],
                         0.8f * ww_smoothstep (0.6f, 0, cover));
  /* A close wood that the user has painted stands out even in wooded country. */
  biome = ww_color_lerp (biome, DEEP_WOOD, 0.4f * ww_smoothstep (0.5f, 1, cells->tree_cover[cell]));
  return biome | (WwColor) ww_lerp (WW_TREELESS_COARSENESS, 255, cover) << 24;
}

static float
drawn_height (const Mixing *ctx, float elevation)
{
  float place = elevation * HEIGHT_STEPS;

  return ww_lerp (ctx->heights[(int) place], ctx->heights[(int) place + 1], place - floorf (place));
}

static WwCellColor
mix_land (const Mixing *ctx, int cell)
{
  const WwCells *cells = &ctx->map->ground.terrain->cells;
  float cold = ww_saturate (0.5f + (SNOW_TEMPERATURE - cells->temperature[cell]) / SNOW_SPREAD);
  float rugged = (float) ruggedness[cells->landform[cell]] *
                 (ctx->map->detail->is_local ? LOCAL_RUGGEDNESS : 1);

  if (cells->biome[cell] == WW_BIOME_ICE)
    cold = ww_max (cold, 0.62f);
  else if (cells->painted_biome[cell] != WW_UNPAINTED)
    cold = 0;
  return (WwCellColor){
    .land = land_color (ctx, cell),
    .height = drawn_height (ctx, cells->elevation[cell]),
    .rugged = (guint8) (rugged * (cells->river[cell] != WW_NONE ? 0.25f : 1)),
    .cold = (guint8) (255 * cold),
  };
}

/* An imported map may call a bay a lake. It is drawn as the sea that it lies open to. */
static guint8 *
find_bays (const WwTerrain *terrain)
{
  guint8 *bays = g_new0 (guint8, terrain->mesh->n_cells);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    bays[cell] =
        ww_terrain_is_lake (terrain, cell) && ww_terrain_find_sea_beside (terrain, cell) != WW_NONE;
    if (bays[cell])
      g_array_append_val (open, cell);
  }
  for (guint i = 0; i < open->len; i++) {
    WW_FOR_EACH_SIDE (side, terrain->mesh, g_array_index (open, int, i)) {
      if (!bays[side->cell] && ww_terrain_is_lake (terrain, side->cell)) {
        bays[side->cell] = TRUE;
        g_array_append_val (open, side->cell);
      }
    }
  }
  return bays;
}

/* Land and water are each drawn a little past the coast, so every cell needs both colours. */
static void
mix_cells (int begin, int end, gpointer data)
{
  const Mixing *ctx = data;
  const WwTerrain *terrain = ctx->map->ground.terrain;
  float sea_level = (float) ctx->map->thresholds->sea_level;

  for (int cell = begin; cell < end; cell++) {
    WwCellColor *cell_color = &ctx->cell_colors[cell];
    int land = ww_terrain_is_land (terrain, cell) ? cell : WW_NONE;
    gboolean fresh = ww_terrain_is_lake (terrain, cell) && !ctx->bays[cell];

    WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
      fresh |= land == cell && ww_terrain_is_lake (terrain, side->cell) && !ctx->bays[side->cell];
      if (land == WW_NONE && ww_terrain_is_land (terrain, side->cell))
        land = side->cell;
    }
    *cell_color =
        land != WW_NONE ? mix_land (ctx, land) : (WwCellColor){ .land = ctx->style->paper };
    cell_color->fresh = fresh ? 255 : 0;
    if (ww_terrain_is_sea (terrain, cell) || ctx->bays[cell]) {
      cell_color->height = 0;
      cell_color->depth =
          (guint8) (255 * ww_saturate (1 - terrain->cells.elevation[cell] / sea_level));
    } else if (land != cell) {
      cell_color->height = drawn_height (ctx, terrain->cells.elevation[cell]);
    }
  }
}

WwCellColor *
ww_cell_colors_new (const WwMap *map, const WwStyle *style)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree guint8 *bays = find_bays (ww_map_get_terrain (map));
  Mixing ctx = { .map = map,
                 .bays = bays,
                 .style = style,
                 .ramp = ww_view_get_ramp (map->view),
                 .cell_colors = g_new (WwCellColor, mesh->n_cells) };
  float km = ww_reference_km (mesh);
  float exaggeration = RELIEF / km * powf (ww_max (mesh->spacing * km / USUAL_SPACING, 1), 0.3f);
  float curve = map->detail->is_local ? LOCAL_CURVE : RELIEF_CURVE;

  if (map->detail->is_local)
    exaggeration *= LOCAL_RELIEF * powf (ww_map_get_magnification (map), LOCAL_GROWTH);
  for (int i = 0; i < HEIGHT_STEPS + 2; i++)
    ctx.heights[i] =
        exaggeration * ww_pow (ww_elevation_to_metres ((float) i / HEIGHT_STEPS,
                                                       (float) map->thresholds->sea_level),
                               curve);
  ww_parallel_for (mesh->n_cells, 8192, mix_cells, &ctx);
  return ctx.cell_colors;
}
