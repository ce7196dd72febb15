#include "render/layers/ww-symbol-scatter.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "render/ground/ww-sample-grid.h"
#include "render/layers/ww-lines.h"

/* Lengths are in units: a unit is a point on a whole map, and more in a closer view. */
#define GROWTH 0.33f /* power of the detail level */
#define MOST_GROWTH 2.5f
#define LEVELS 2 /* to each doubling of the zoom; between them, symbols keep their places */
#define OBSTACLE_STEP 1.f
#define CLEARANCE 0.6f /* beside a line */
#define TOWN_RADIUS 4.5f
#define LARGEST 44.f      /* no symbol reaches further from its foot */
#define USUAL_COVER 0.75f /* of a forest that has as many trees as its style says */
#define GROVE_SIZE 46.f
#define CREST_SIZE 110.f

typedef struct {
  const WwScene *scene;
  const WwTerrain *terrain;
  float unit; /* in map units */
  WwRect rect;
  WwSampleGrid grid;
  guint8 *blocked; /* for the square that each sample is the top left corner of */
  GArray *found;
} Scattering;

/* With @block, blocks the squares that @rect touches; without, says whether any is blocked. */
static gboolean
visit_squares (const Scattering *ctx, WwRect rect, gboolean block)
{
  const WwSampleGrid *grid = &ctx->grid;
  int left = MAX (ww_floor (rect.x0 / grid->step) - grid->left, 0),
      right = MIN (ww_floor (rect.x1 / grid->step) - grid->left, grid->columns - 1);
  int top = MAX (ww_floor (rect.y0 / grid->step) - grid->top, 0),
      bottom = MIN (ww_floor (rect.y1 / grid->step) - grid->top, grid->rows - 1);

  for (int row = top; row <= bottom && left <= right; row++) {
    guint8 *squares = &ctx->blocked[row * grid->columns + left];

    if (block)
      memset (squares, TRUE, right - left + 1);
    else if (memchr (squares, TRUE, right - left + 1) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
block_curve (const Scattering *ctx, const WwCurve *curve, float widening, GArray *vertices)
{
  WwVisibleArea visible = { ww_rect_grow (ww_sample_grid_get_bounds (&ctx->grid),
                                          8 * (ctx->unit + widening)),
                            0.6f * ctx->unit };

  if (!ww_rect_overlaps (curve->bounds, visible.rect))
    return;
  g_array_set_size (vertices, 0);
  ww_curve_flatten (curve, &visible, vertices);
  for (guint i = 1; i < vertices->len; i++) {
    const WwVertex *to = &g_array_index (vertices, WwVertex, i), *from = to - 1;

    if (!ww_rect_overlaps (ww_rect_include (ww_rect_around (from->at, 0), to->at), visible.rect))
      continue;

    int pieces = 1 + (int) ww_min (ww_point_distance (from->at, to->at) / (2 * ctx->unit), 4000);

    for (int k = 0; k < pieces; k++)
      visit_squares (
          ctx,
          ww_rect_grow (
              ww_rect_include (
                  ww_rect_around (ww_point_lerp (from->at, to->at, (float) k / (float) pieces), 0),
                  ww_point_lerp (from->at, to->at, (float) (k + 1) / (float) pieces)),
              CLEARANCE * ctx->unit + widening * to->width / 2),
          TRUE);
  }
}

/* As a share of TOWN_RADIUS. */
static float
get_clearing_size (const WwLocation *location)
{
  if (location->kind == WW_LOCATION_VILLAGE)
    return 0.6f;
  if (location->kind == WW_LOCATION_TOWN)
    return 0.8f;
  return 1.3f;
}

/* They count whether showing or not, so that switching a layer moves nothing. */
static void
block_obstacles (const Scattering *ctx, float closest_zoom)
{
  const WwMap *map = ctx->scene->map;
  const GArray *coast = ww_linework_get_coast (ctx->scene->linework)->arcs;
  const GArray *rivers = ww_linework_get_rivers (ctx->scene->linework),
               *roads = ww_linework_get_roads (ctx->scene->linework);
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (WwVertex));
  float widening = ww_river_widening (ctx->scene, closest_zoom) / closest_zoom;

  for (guint i = 0; i < coast->len; i++)
    block_curve (ctx, g_array_index (coast, WwArc, i).curve, 0, vertices);
  for (guint i = 0; i < rivers->len; i++)
    block_curve (ctx, g_array_index (rivers, WwCourse, i).curve, 1.2f * widening, vertices);
  for (guint i = 0; i < roads->len; i++)
    if (g_array_index (roads, WwCourse, i).rank == WW_ROAD_HIGHWAY)
      block_curve (ctx, g_array_index (roads, WwCourse, i).curve, 0, vertices);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    float radius = TOWN_RADIUS * get_clearing_size (location);

    if (location->kind != WW_LOCATION_LABEL)
      visit_squares (ctx, ww_rect_around (ww_location_point (location), radius * ctx->unit), TRUE);
  }
}

static WwRect
place_rect (WwRect rect, const WwPlacedSymbol *item)
{
  return (WwRect){ item->at.x + rect.x0 * item->size, item->at.y + rect.y0 * item->size,
                   item->at.x + rect.x1 * item->size, item->at.y + rect.y1 * item->size };
}

/* The coast stays within the triangles that have both land and water. */
static gboolean
is_dry (const Scattering *ctx, WwPoint p)
{
  WwMeshSample sample = { .triangle = WW_NONE };
  int dry = 0;

  ww_mesh_sample (ctx->terrain->mesh, p, &sample);
  for (int k = 0; k < 3; k++)
    dry += ww_terrain_is_land (ctx->terrain, sample.cells[k]);
  return dry == 3 || (dry > 0 && ww_outlines_contain (ww_linework_get_coast (ctx->scene->linework),
                                                      WW_INSIDE, p));
}

/* No coast runs through a symbol that fits, so if its foot is dry, all of it is. */
static gboolean
try_to_add (const Scattering *ctx, const WwPlacedSymbol *item)
{
  WwRect bounds = place_rect (item->symbol->drawing->bounds, item);

  if (!ww_rect_encloses (ww_map_get_bounds (ctx->scene->map), bounds))
    return FALSE;
  for (int band = 0; band < WW_N_SYMBOL_BANDS; band++)
    if (item->symbol->bands[band].x0 <= item->symbol->bands[band].x1 &&
        visit_squares (ctx, place_rect (item->symbol->bands[band], item), FALSE))
      return FALSE;
  if (ww_rect_overlaps (ww_rect_grow (bounds, ctx->unit), ctx->rect) && is_dry (ctx, item->at))
    g_array_append_val (ctx->found, *item);
  return TRUE;
}

/* Sizes come in steps, so that few sprites serve for all. */
static void
add_landform (const Scattering *ctx, WwPoint p, int cell, guint32 key)
{
  static const WwPoint nudges[] = { { 0, 0 }, { 3, 1 }, { -3, 1 }, { 0, 3 } };
  const WwSymbolCover *cover = &ww_landform_symbols[ctx->terrain->cells.landform[cell]];
  float metres = ww_elevation_to_metres (ctx->terrain->cells.elevation[cell],
                                         (float) ctx->scene->map->thresholds->sea_level);
  gboolean peak = cover->kind == WW_SYMBOL_MOUNTAIN || cover->kind == WW_SYMBOL_VOLCANO;
  /* Ranges have crests, and gaps between. */
  float crest = 1 - 2.4f * fabsf (ww_noise (12, p.x / (CREST_SIZE * ctx->unit),
                                            p.y / (CREST_SIZE * ctx->unit)));
  int step = (int) ww_max (
      1.6f * ww_hash_unit (key, 3) + (peak ? ww_min (metres / 1300, 3) + 1.2f * crest : 0), 0);
  WwTerrainSymbolKind kind = cover->kind == WW_SYMBOL_VOLCANO && ww_hash_unit (key, 6) < 0.72f
                                 ? WW_SYMBOL_MOUNTAIN
                                 : cover->kind;

  if (ww_hash_unit (key, 4) >=
      cover->chance * (1 - 0.09f * (float) step) * ww_saturate (1.05f + 0.6f * crest))
    return;
  for (; step >= -1; step--)
    for (gsize i = 0; i < G_N_ELEMENTS (nudges); i++)
      if (try_to_add (
              ctx,
              &(WwPlacedSymbol){
                  .symbol = ww_symbol_set_get_terrain (ctx->scene->symbols, kind, ww_hash (key, 5)),
                  .at = { p.x + nudges[i].x * ctx->unit, p.y + nudges[i].y * ctx->unit },
                  .size = cover->size * ctx->unit * (0.9f + 0.2f * (float) step) }))
        return;
}

/* Woods grow in groves, with glades between. From 0 to 1. */
static float
find_grove (const Scattering *ctx, WwPoint p)
{
  return ww_smoothstep (
      -0.55f, -0.05f,
      ww_noise (11, p.x / (GROVE_SIZE * ctx->unit), p.y / (GROVE_SIZE * ctx->unit)) + 0.1f);
}

static void
add_plant (const Scattering *ctx, WwPoint p, int cell, guint32 key)
{
  const WwSymbolCover *cover = &ww_biome_symbols[ctx->terrain->cells.biome[cell]];
  WwLandform landform = ctx->terrain->cells.landform[cell];
  float roll = ww_hash_unit (key, 4), chance = cover->chance;
  WwTerrainSymbolKind kind = cover->kind;

  if (ww_landform_symbols[landform].kind != WW_SYMBOL_NONE &&
      ww_view_shows (ctx->scene->map->view, WW_LAYER_RELIEF))
    chance *= landform == WW_LANDFORM_MOUNTAIN ? 0 : 0.2f;
  if (ww_biome_is_forest (ctx->terrain->cells.biome[cell]))
    chance *= ww_min (ww_terrain_get_tree_cover (ctx->terrain, cell) / USUAL_COVER, 1.3f);
  if (roll >= chance || roll >= chance * find_grove (ctx, p))
    return;
  if (kind == WW_SYMBOL_PALM && ww_hash_unit (key, 6) < 0.62f)
    kind = WW_SYMBOL_BROADLEAF;
  try_to_add (ctx,
              &(WwPlacedSymbol){
                  .symbol = ww_symbol_set_get_terrain (ctx->scene->symbols, kind, ww_hash (key, 5)),
                  .at = p,
                  .size = cover->size * ctx->unit * (ww_hash (key, 3) % 2 ? 1 : 0.86f) });
}

/* Calls @add for one spot in each cell of a staggered grid, whose cells are @across by @down
 * units. */
static void
sow (const Scattering *ctx, float across, float down, float margin,
     void (*add) (const Scattering *ctx, WwPoint p, int cell, guint32 key))
{
  WwRect rect = ww_rect_grow (ctx->rect, margin * ctx->unit);
  const WwMesh *mesh = ctx->terrain->mesh;
  guint32 seed = (guint32) across;

  across *= ctx->unit;
  down *= ctx->unit;
  for (int row = ww_floor (rect.y0 / down); (float) row * down < rect.y1; row++) {
    for (int column = ww_floor (rect.x0 / across) - 1; (float) column * across < rect.x1;
         column++) {
      guint32 key = ww_hash (ww_hash (seed, row), column);
      WwPoint p = { ((float) column + (row & 1 ? 0.5f : 0) + 0.55f * ww_hash_unit (key, 1)) *
                        across,
                    ((float) row + 0.6f * ww_hash_unit (key, 2)) * down };

      /* The spot takes the biome of a random cell nearby, so that no wood ends along a cell's
       * straight side. */
      int cell = ww_mesh_find_cell (
          mesh, (WwPoint){ p.x + 0.6f * mesh->spacing * (ww_hash_unit (key, 7) - 0.5f),
                           p.y + 0.6f * mesh->spacing * (ww_hash_unit (key, 8) - 0.5f) });

      if (ww_terrain_is_land (ctx->terrain, cell))
        add (ctx, p, cell, key);
    }
  }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  float left = ((const WwPlacedSymbol *) a)->at.y, right = ((const WwPlacedSymbol *) b)->at.y;

  return WW_COMPARE (left, right);
}

static gboolean
has_land (const WwScene *scene, WwRect rect, float detail)
{
  g_autoptr (WwPath) land = ww_path_new ();
  ww_outlines_add_area (ww_linework_get_coast (scene->linework), WW_INSIDE,
                        &(WwVisibleArea){ rect, detail }, land);
  return land->ends->len > 0;
}

GArray *
ww_scatter_symbols (const WwScene *scene, float zoom, WwRect rect)
{
  g_return_val_if_fail (scene != NULL, NULL);

  const WwView *view = scene->map->view;
  float detail_level =
      exp2f (rintf (LEVELS * log2f (ww_scene_get_detail_level (scene, zoom))) / LEVELS);
  float level_zoom = detail_level / ww_scene_get_detail_level (scene, 1);
  float unit = ww_clamp (powf (detail_level, GROWTH), 0.75f, MOST_GROWTH) / level_zoom;
  WwSampleGrid grid =
      ww_sample_grid_cover (ww_rect_grow (rect, 2 * LARGEST * unit), OBSTACLE_STEP * unit, 1);
  g_autofree guint8 *blocked = g_new0 (guint8, ww_sample_grid_count (&grid));
  Scattering ctx = { .scene = scene,
                     .terrain = ww_map_get_terrain (scene->map),
                     .unit = unit,
                     .rect = rect,
                     .grid = grid,
                     .blocked = blocked,
                     .found = g_array_new (FALSE, FALSE, sizeof (WwPlacedSymbol)) };

  if (ctx.terrain == NULL || !has_land (scene, ww_sample_grid_get_bounds (&grid), grid.step))
    return ctx.found;
  block_obstacles (&ctx, level_zoom);
  if (ww_view_shows (view, WW_LAYER_RELIEF))
    sow (&ctx, 16, 9, LARGEST, add_landform);
  if (ww_view_is_natural (view))
    sow (&ctx, 6.4f, 4.6f, LARGEST / 3, add_plant);
  g_array_sort (ctx.found, compare_depths);
  return ctx.found;
}

void
ww_terrain_symbols_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  if (!ww_scene_has_terrain_symbols (scene))
    return;

  float zoom = ww_viewport_zoom (&painter->viewport);
  g_autoptr (GArray) items =
      ww_scatter_symbols (scene, zoom, ww_viewport_get_visible_area (&painter->viewport, 1).rect);

  for (guint i = 0; i < items->len; i++) {
    const WwPlacedSymbol *item = &g_array_index (items, WwPlacedSymbol, i);

    painter->klass->draw_symbol (painter, item->symbol->drawing, item->at, item->size * zoom);
  }
}
