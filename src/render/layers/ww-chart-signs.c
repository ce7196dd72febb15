#include "render/layers/ww-chart-signs.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "generate/charts/ww-region-ground.h"
#include "model/ww-area-colors.h"
#include "render/layers/ww-regions-and-sites.h"
#include "render/paint/ww-rgb.h"
#include "render/style/ww-cell-symbols.h"

/* The signs come in groups, on a staggered lattice that is fixed to the region. */
#define USUAL_GROUPS 4.5f /* across a region; twice or half as many at other zooms */
#define LEAST_GROUP 34.f  /* points across; a group is at most twice that */
#define FEWEST_GROUPS 1.f
#define GROUP_PITCH ((WwPoint){ 0.8f, 0.5f }) /* in widths of a group, as the following are */
#define DISORDER 0.3f
#define PATCH_SIZE 2.4f
#define CLEARING 4.f   /* points around a location */
#define VIVIDNESS 1.4f /* of a colour, against that of a cell of the grid */
#define UNKNOWN_FADING 0.16f

static const WwLandform landforms[WW_N_REGION_LANDFORMS] = {
  [WW_REGION_AUTOMATIC] = WW_LANDFORM_PLAIN,
  [WW_REGION_SEA] = WW_LANDFORM_MARINE_SHALLOW,
  [WW_REGION_ISLANDS] = WW_LANDFORM_MARINE_SHALLOW,
  [WW_REGION_LAKE] = WW_LANDFORM_LAKE,
  [WW_REGION_COAST] = WW_LANDFORM_COAST,
  [WW_REGION_PLAIN] = WW_LANDFORM_PLAIN,
  [WW_REGION_VALLEY] = WW_LANDFORM_VALLEY,
  [WW_REGION_HILLS] = WW_LANDFORM_HILLS,
  [WW_REGION_MOUNTAIN] = WW_LANDFORM_MOUNTAIN,
  [WW_REGION_PLATEAU] = WW_LANDFORM_PLATEAU,
  [WW_REGION_VOLCANIC] = WW_LANDFORM_VOLCANIC_FIELD,
};

typedef struct {
  const WwScene *scene;
  WwRegionGround ground;
  WwRect within, visible;
  float width;   /* of a group, in map units */
  GArray *discs; /* the WwDisc that each location nearby keeps clear */
  GArray *signs; /* WwCellSymbol, in map units */
} Scattering;

static WwRegionGround
get_ground (const WwScene *scene, int row)
{
  return ((const WwRegionGround *) g_bytes_get_data (scene->region_grounds, NULL))[row];
}

static WwCellLand
make_land (WwLandform landform, WwBiome biome)
{
  return (WwCellLand){ .terrain = ww_classify_cell_terrain (landform, biome, 1),
                       .landform = landform,
                       .biome = biome,
                       .nation = WW_NONE };
}

static WwColor
get_ground_color (const WwScene *scene, WwRegionGround ground)
{
  WwLandform landform = landforms[ground.landform];
  WwColor whole = ww_cell_get_color (scene->style, scene->map, make_land (landform, ground.biome)),
          cover = ww_cell_get_color (scene->style, scene->map,
                                     make_land (WW_LANDFORM_PLAIN, ground.biome));

  if (ground.biome == WW_BIOME_UNKNOWN || ground.landform == WW_REGION_SEA)
    return whole;
  return ww_color_lerp (whole, cover, ww_landform_is_water (landform) ? 0.2f : 0.5f);
}

/* A whole panel needs a clearer colour than a small cell does, to stand out from the paper. */
static WwColor
brighten (WwColor color)
{
  WwQuad channels = ww_quad_from_color (color);
  float grey = 255 * ww_color_get_lightness (color);

  for (int i = 0; i < 3; i++)
    channels[i] = ww_clamp (ww_lerp (grey, channels[i], VIVIDNESS), 0, 255);
  return ww_quad_to_color (channels);
}

WwColor
ww_chart_get_region_color (const WwScene *scene, int row)
{
  g_return_val_if_fail (scene != NULL && scene->region_grounds != NULL, 0);

  const WwRegion *region = ww_table_at (scene->map->regions, row);
  const WwStyle *style = scene->style;
  WwRegionGround ground = get_ground (scene, row);
  WwColor color;

  if (style->is_two_tone)
    return style->paper;
  if (ground.landform != WW_REGION_AUTOMATIC || ground.biome != WW_BIOME_UNKNOWN)
    color = ww_color_lerp (brighten (get_ground_color (scene, ground)), style->plate.color, 0.2f);
  else
    color = ww_color_lerp (ww_tint_square (region->column, region->row, 0), style->plate.color,
                           style->has_symbols ? 0.75f : 0.58f);
  return region->known ? color : ww_color_lerp (color, style->plate.color, UNKNOWN_FADING);
}

static GArray *
list_clearings (const WwScene *scene, WwRect rect, float zoom)
{
  GArray *discs = g_array_new (FALSE, FALSE, sizeof (WwDisc));
  const WwTable *locations = scene->map->locations;

  for (int row = 0;
       ww_view_shows (scene->map->view, WW_LAYER_LOCATIONS) && row < ww_table_count (locations);
       row++) {
    const WwLocation *location = ww_table_at (locations, row);
    float points = location->kind == WW_LOCATION_SITE
                       ? ww_max ((float) location->radius * zoom, WW_LEAST_RADIUS)
                       : ww_marker_art_radius (location->kind);
    WwDisc disc = { ww_location_point (location), (points + CLEARING) / zoom };

    if (ww_rect_overlaps (ww_rect_around (disc.centre, disc.radius), rect))
      g_array_append_val (discs, disc);
  }
  return discs;
}

static gboolean
is_clear (const Scattering *ctx, WwRect box)
{
  for (guint i = 0; i < ctx->discs->len; i++) {
    const WwDisc *disc = &g_array_index (ctx->discs, WwDisc, i);
    WwPoint nearest = { ww_clamp (disc->centre.x, box.x0, box.x1),
                        ww_clamp (disc->centre.y, box.y0, box.y1) };

    if (ww_point_distance (nearest, disc->centre) < disc->radius)
      return FALSE;
  }
  return TRUE;
}

static void
add_sign (const Scattering *ctx, WwPoint centre, WwCellSymbol sign)
{
  WwRect own = sign.drawing->bounds;

  sign.foot = ww_point_step (centre, sign.foot, ctx->width);
  sign.size *= ctx->width;

  WwRect box = { sign.foot.x + own.x0 * sign.size, sign.foot.y + own.y0 * sign.size,
                 sign.foot.x + own.x1 * sign.size, sign.foot.y + own.y1 * sign.size };

  if (ww_rect_encloses (ctx->within, box) && ww_rect_overlaps (ctx->visible, box) &&
      is_clear (ctx, box))
    g_array_append_val (ctx->signs, sign);
}

/* What stands where the noise is at @patch, from -1 to 1. The landform has the higher part of the
 * range and the biome the middle, and the lowest is left bare. */
static gboolean
choose_land (WwRegionGround ground, float patch, WwCellLand *land)
{
  WwLandform landform = landforms[ground.landform];
  gboolean has_relief = ww_landform_symbols[landform].kind != WW_SYMBOL_NONE;

  if (ground.landform == WW_REGION_ISLANDS && patch > 0.2f)
    *land = make_land (WW_LANDFORM_HILLS, ground.biome);
  else if (ww_landform_is_water (landform) && (patch > -0.1f || ground.landform != WW_REGION_LAKE))
    *land = make_land (landform, ground.biome);
  else if (ground.landform == WW_REGION_COAST && patch > 0.3f)
    *land = make_land (WW_LANDFORM_MARINE_SHALLOW, ground.biome);
  else if (ground.landform == WW_REGION_VALLEY && patch > 0.15f)
    *land = make_land (WW_LANDFORM_HILLS, ground.biome);
  else if (ground.landform == WW_REGION_VOLCANIC && patch > -0.2f && patch < 0.3f)
    *land = make_land (WW_LANDFORM_MOUNTAIN, ground.biome);
  else if (has_relief && patch > (landform == WW_LANDFORM_PLATEAU ? 0.1f : -0.25f))
    *land = make_land (landform, ground.biome);
  else if (patch > (ww_biome_is_forest (ground.biome) && !has_relief ? -0.3f : -0.5f))
    *land = make_land (WW_LANDFORM_PLAIN, ground.biome);
  else
    return FALSE;
  return TRUE;
}

static void
add_group (const Scattering *ctx, WwPoint centre, guint32 key)
{
  float patch =
      ww_noise (7, centre.x / (PATCH_SIZE * ctx->width), centre.y / (PATCH_SIZE * ctx->width));
  WwCellSymbol signs[WW_MOST_CELL_SYMBOLS];
  WwCellLand land;

  if (!choose_land (ctx->ground, patch, &land))
    return;
  if (ww_cell_terrain_is_water (land.terrain)) {
    add_sign (ctx, centre,
              (WwCellSymbol){
                  .drawing =
                      ww_symbol_set_get_terrain (ctx->scene->symbols, WW_SYMBOL_WAVE, key)->drawing,
                  .size = 0.3f });
    return;
  }

  int count = ww_cell_list_symbols (ctx->scene->symbols, land, key, signs);
  /* Open land has few signs, or it would look as overgrown as a forest. */
  float share = ww_biome_is_forest (land.biome) || land.landform != WW_LANDFORM_PLAIN ? 0.9f : 0.6f;

  for (int i = 0; i < count; i++)
    if (ww_hash_unit (key, 8 + i) < share)
      add_sign (ctx, centre, signs[i]);
}

static void
scatter (const Scattering *ctx, WwRect rect)
{
  WwPoint pitch = ww_vector_scale (GROUP_PITCH, ctx->width);

  for (int row = ww_floor (rect.y0 / pitch.y); (float) row * pitch.y < rect.y1; row++) {
    for (int column = ww_floor (rect.x0 / pitch.x); (float) column * pitch.x < rect.x1; column++) {
      guint32 key = ww_hash (ww_hash (3, row), column);
      WwPoint shift = { ww_hash_unit (key, 1) - 0.5f, (ww_hash_unit (key, 2) - 0.5f) / 2 };
      WwPoint centre = { ((float) column + (row & 1 ? 0.5f : 0)) * pitch.x, (float) row * pitch.y };

      add_group (ctx, ww_point_step (centre, shift, DISORDER * ctx->width), key);
    }
  }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (((const WwCellSymbol *) a)->foot.y, ((const WwCellSymbol *) b)->foot.y);
}

void
ww_chart_signs_draw (const WwScene *scene, int row, WwRect within, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && scene->region_grounds != NULL && painter != NULL);

  WwRegionGround ground = get_ground (scene, row);
  float zoom = ww_viewport_zoom (&painter->viewport), side = (float) scene->map->region_grid->width;
  float groups = USUAL_GROUPS * exp2f (floorf (log2f (side * zoom / (USUAL_GROUPS * LEAST_GROUP))));

  if (groups < FEWEST_GROUPS)
    return;

  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 2).rect;
  WwRect rect = ww_rect_grow (ww_rect_intersect (within, visible), 1.5f * side / groups);
  g_autoptr (GArray) discs = list_clearings (scene, rect, zoom);
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (WwCellSymbol));

  scatter (&(Scattering){ .scene = scene,
                          .ground = ground,
                          .within = within,
                          .visible = visible,
                          .width = side / groups,
                          .discs = discs,
                          .signs = signs },
           rect);
  g_array_sort (signs, compare_depths);
  for (guint i = 0; i < signs->len; i++) {
    const WwCellSymbol *sign = &g_array_index (signs, WwCellSymbol, i);

    painter->klass->draw_symbol (painter, sign->drawing, sign->foot, sign->size * zoom);
  }
}
