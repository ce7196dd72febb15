#include "render/layers/ww-chart-signs.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "generate/charts/ww-region-ground.h"
#include "model/ww-area-colors.h"
#include "render/layers/ww-regions-and-sites.h"
#include "render/paint/ww-rgb.h"
#include "render/style/ww-cell-symbols.h"

/* The signs come in groups, on a staggered lattice that is fixed to the region. */
#define USUAL_GROUPS 5.f    /* across a region, where that gives them a size between these: */
#define SMALLEST_GROUP 36.f /* points across */
#define LARGEST_GROUP 64.f
#define GROUP_PITCH ((WwPoint){ 0.8f, 0.5f }) /* in widths of a group, as the following are */
#define DISORDER 0.3f
#define PATCH_SIZE 2.4f
#define CLEARING 0.17f  /* around a location */
#define NAME_REACH 44.f /* points on each side of a location, that are kept clear for its name */
#define NAME_BAND 16.f  /* points at the top of a region, likewise */
#define VIVIDNESS 1.4f  /* of a colour, against that of a cell of the grid */
#define UNKNOWN_FADING 0.16f

/* Noise from -1 to 1 divides a region into patches. Where it is above a level, the signs are those
 * of a landform. Below, they are those of the biome, and where it is lowest there are none. */
#define BARE_LEVEL (-0.45f)

static const struct {
  WwLandform landform; /* that gives the region its colour */
  WwLandform raised;   /* above the level */
  float level;
  WwLandform rest;
} looks[WW_N_REGION_LANDFORMS] = {
#define LOOK(landform, raised, level, rest)                                                        \
  {                                                                                                \
    WW_LANDFORM_##landform, WW_LANDFORM_##raised, level, WW_LANDFORM_##rest                        \
  }
  [WW_REGION_AUTOMATIC] = LOOK (PLAIN, PLAIN, 0, PLAIN),
  [WW_REGION_SEA] = LOOK (MARINE_SHALLOW, MARINE_SHALLOW, 0, MARINE_SHALLOW),
  [WW_REGION_ISLANDS] = LOOK (MARINE_SHALLOW, HILLS, 0.2f, MARINE_SHALLOW),
  [WW_REGION_LAKE] = LOOK (LAKE, LAKE, -0.1f, PLAIN),
  [WW_REGION_COAST] = LOOK (COAST, MARINE_SHALLOW, 0.3f, PLAIN),
  [WW_REGION_PLAIN] = LOOK (PLAIN, PLAIN, 0, PLAIN),
  [WW_REGION_VALLEY] = LOOK (VALLEY, HILLS, 0.42f, PLAIN),
  [WW_REGION_HILLS] = LOOK (HILLS, HILLS, -0.25f, PLAIN),
  [WW_REGION_MOUNTAIN] = LOOK (MOUNTAIN, MOUNTAIN, -0.3f, PLAIN),
  [WW_REGION_PLATEAU] = LOOK (PLATEAU, PLATEAU, 0.1f, PLAIN),
  [WW_REGION_VOLCANIC] = LOOK (VOLCANIC_FIELD, VOLCANIC_FIELD, 0.25f, MOUNTAIN),
#undef LOOK
};

typedef struct {
  const WwScene *scene;
  WwRegionGround ground;
  WwRect within, visible;
  float width;      /* of a group, in map units */
  float name_reach; /* in map units; 0 without labels */
  GArray *discs;    /* the WwDisc that each location nearby keeps clear */
  GArray *signs;    /* WwCellSymbol, in map units */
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
  WwLandform landform = looks[ground.landform].landform;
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
list_clearings (const WwScene *scene, WwRect rect, float zoom, float margin)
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
    WwDisc disc = { ww_location_point (location), points / zoom + margin };

    if (ww_rect_overlaps (ww_rect_around (disc.centre, disc.radius), rect))
      g_array_append_val (discs, disc);
  }
  return discs;
}

static gboolean
is_clear (const Scattering *ctx, WwRect box)
{
  box.x0 -= ctx->name_reach;
  box.x1 += ctx->name_reach;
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

static void
add_group (const Scattering *ctx, WwPoint centre, guint32 key)
{
  float patch =
      ww_noise (7, centre.x / (PATCH_SIZE * ctx->width), centre.y / (PATCH_SIZE * ctx->width));
  WwCellSymbol signs[WW_MOST_CELL_SYMBOLS];
  WwRegionLandform landform = ctx->ground.landform;
  WwCellLand land =
      make_land (patch > looks[landform].level ? looks[landform].raised : looks[landform].rest,
                 ctx->ground.biome);

  if (patch < BARE_LEVEL)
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

/* For a region that is so many @points across. The number changes in steps, so that the signs stay
 * where they are during a small change of zoom. */
static float
count_groups (float points)
{
  float wanted = points / ww_clamp (points / USUAL_GROUPS, SMALLEST_GROUP, LARGEST_GROUP);

  return USUAL_GROUPS * exp2f (rintf (2 * log2f (wanted / USUAL_GROUPS)) / 2);
}

void
ww_chart_signs_draw (const WwScene *scene, int row, WwRect within, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && scene->region_grounds != NULL && painter != NULL);

  WwRegionGround ground = get_ground (scene, row);
  float zoom = ww_viewport_zoom (&painter->viewport), side = (float) scene->map->region_grid->width;
  float groups = count_groups (side * zoom);

  if (ground.landform == WW_REGION_AUTOMATIC && ground.biome == WW_BIOME_UNKNOWN)
    return;

  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 2).rect;
  WwRect rect = ww_rect_grow (ww_rect_intersect (within, visible), 1.5f * side / groups);
  gboolean has_names = ww_view_shows (scene->map->view, WW_LAYER_LABELS);
  float name_reach = has_names ? NAME_REACH / zoom : 0;
  g_autoptr (GArray) discs =
      list_clearings (scene, ww_rect_grow (rect, name_reach), zoom, CLEARING * side / groups);
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (WwCellSymbol));

  if (has_names)
    within.y0 += NAME_BAND / zoom;
  scatter (&(Scattering){ .scene = scene,
                          .ground = ground,
                          .within = within,
                          .visible = visible,
                          .width = side / groups,
                          .name_reach = name_reach,
                          .discs = discs,
                          .signs = signs },
           rect);
  g_array_sort (signs, compare_depths);
  for (guint i = 0; i < signs->len; i++) {
    const WwCellSymbol *sign = &g_array_index (signs, WwCellSymbol, i);

    painter->klass->draw_symbol (painter, sign->drawing, sign->foot, sign->size * zoom);
  }
}
