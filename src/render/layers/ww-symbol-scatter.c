#include "render/layers/ww-symbol-scatter.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "render/layers/ww-obstacles.h"
#include "render/layers/ww-shown-rivers.h"

/* Lengths are in units: a unit is a point on a whole map, and more in a closer view. */
#define LARGEST 44.f      /* no symbol reaches further from its foot */
#define USUAL_COVER 0.75f /* of a forest that has as many trees as its style says */
#define GROVE_SIZE 46.f
#define CREST_SIZE 110.f
#define NUDGE 6.f /* the furthest that a plant moves from its spot */
#define RUN 6     /* squares that are tested for water at once */
/* The distances between spots, for symbols of the usual size and density. */
#define LANDFORM_PITCH ((WwPoint){ 16, 8 })
#define PLANT_PITCH ((WwPoint){ 6.2f, 4.4f })

typedef struct {
  const WwScene *scene;
  const WwTerrain *terrain;
  float unit; /* in map units */
  WwRect rect;
  WwRect surroundings; /* the part of the map whose obstacles are known */
  const WwObstacles *obstacles;
  GArray *found;
} Scattering;

static WwRect
place_rect (WwRect rect, const WwPlacedSymbol *item)
{
  return (WwRect){ item->at.x + rect.x0 * item->size, item->at.y + rect.y0 * item->size,
                   item->at.x + rect.x1 * item->size, item->at.y + rect.y1 * item->size };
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
        ww_obstacles_touch (ctx->obstacles, place_rect (item->symbol->bands[band], item)))
      return FALSE;
  if (!ww_scene_is_dry (ctx->scene, item->at))
    return FALSE;
  if (ww_rect_overlaps (ww_rect_grow (bounds, ctx->unit), ctx->rect))
    g_array_append_val (ctx->found, *item);
  return TRUE;
}

/* Tries each of the first @tries places around @p. */
static gboolean
try_near (const Scattering *ctx, WwTerrainSymbolKind kind, guint32 key, WwPoint p, float size,
          int tries)
{
  static const WwPoint nudges[] = { { 0, 0 },      { 0.2f, 0.07f }, { -0.2f, 0.07f }, { 0, 0.2f },
                                    { 0, -0.15f }, { 0.38f, 0 },    { -0.38f, 0 } };
  const WwTerrainSymbol *symbol =
      ww_symbol_set_get_terrain (ctx->scene->symbols, kind, ww_hash (key, 5));

  for (int i = 0; i < MIN (tries, (int) G_N_ELEMENTS (nudges)); i++)
    if (try_to_add (ctx,
                    &(WwPlacedSymbol){ .symbol = symbol,
                                       .at = { p.x + nudges[i].x * size, p.y + nudges[i].y * size },
                                       .size = size }))
      return TRUE;
  return FALSE;
}

static gboolean
shows_landforms (const WwScene *scene)
{
  return ww_view_shows (scene->map->view, WW_LAYER_RELIEF) ||
         (scene->style->is_two_tone && ww_view_shows (scene->map->view, WW_LAYER_LANDFORM));
}

/* Where there is no room for a peak of @size, a few small ones keep the chain whole. */
static void
add_small_peaks (const Scattering *ctx, WwPoint p, float size, guint32 key)
{
  for (int i = -1; i <= 1; i++) {
    WwPoint foot = { p.x, p.y + 0.17f * size * (float) i };

    for (int tenths = 7; tenths >= 3; tenths--)
      if (try_near (ctx, WW_SYMBOL_MOUNTAIN, ww_hash (key, i), foot, 0.1f * size * (float) tenths,
                    7))
        break;
  }
}

/* Sizes come in steps, so that few sprites serve for all. A peak grows with its height. */
static void
add_landform (const Scattering *ctx, WwPoint p, int cell, guint32 key)
{
  const WwSymbolCover *cover = &ww_landform_symbols[ctx->terrain->cells.landform[cell]];
  gboolean peak = cover->kind == WW_SYMBOL_MOUNTAIN || cover->kind == WW_SYMBOL_VOLCANO;

  if (cover->kind == WW_SYMBOL_NONE || (!peak && ww_is_painted_wood (ctx->terrain, cell) &&
                                        ww_view_is_natural (ctx->scene->map->view)))
    return;

  float metres = ww_elevation_to_metres (ctx->terrain->cells.elevation[cell],
                                         (float) ctx->scene->map->thresholds->sea_level);
  /* Wide ranges have higher crests, and hills have gaps between their rows. */
  float crest = 1 - 2.4f * fabsf (ww_noise (12, p.x / (CREST_SIZE * ctx->unit),
                                            p.y / (CREST_SIZE * ctx->unit)));
  int step = (int) ww_max (1.9f * ww_hash_unit (key, 3) +
                               (peak ? ww_min (metres / 1300, 3) + 0.7f * crest - 0.7f : 0),
                           0);
  WwTerrainSymbolKind kind = cover->kind == WW_SYMBOL_VOLCANO && ww_hash_unit (key, 6) < 0.72f
                                 ? WW_SYMBOL_MOUNTAIN
                                 : cover->kind;

  if (ww_hash_unit (key, 4) >= cover->chance * (peak ? 1 : ww_saturate (1.05f + 0.6f * crest)))
    return;

  float size = cover->size * ctx->scene->style->mountains.size * ctx->unit;

  for (; step >= (peak ? 0 : -1); step--)
    if (try_near (ctx, kind, key, p, size * (0.9f + 0.2f * (float) step), peak ? 3 : 2))
      return;
  if (peak)
    add_small_peaks (ctx, (WwPoint){ ctx->terrain->mesh->sites[cell].x, p.y }, size, key);
}

/* Woods grow in groves, with glades between. From 0 to 1. */
static float
find_grove (const Scattering *ctx, WwPoint p)
{
  return ww_smoothstep (
      -0.6f, -0.3f, ww_noise (11, p.x / (GROVE_SIZE * ctx->unit), p.y / (GROVE_SIZE * ctx->unit)));
}

/* A marsh has no glades, and nor has a wood that the user painted, which also covers hills. */
static void
add_plant (const Scattering *ctx, WwPoint p, int cell, guint32 key)
{
  const WwSymbolCover *cover = &ww_biome_symbols[ctx->terrain->cells.biome[cell]];
  WwLandform landform = ctx->terrain->cells.landform[cell];
  gboolean painted = ww_is_painted_wood (ctx->terrain, cell);
  float roll = ww_hash_unit (key, 4), chance = cover->chance;
  WwTerrainSymbolKind kind = cover->kind;

  if (landform == WW_LANDFORM_MOUNTAIN && shows_landforms (ctx->scene))
    return;
  if (ww_landform_symbols[landform].kind != WW_SYMBOL_NONE && shows_landforms (ctx->scene) &&
      !painted)
    chance *= 0.15f;
  if (ww_biome_is_forest (ctx->terrain->cells.biome[cell]))
    chance *= ww_min (ww_terrain_get_tree_cover (ctx->terrain, cell) / USUAL_COVER, 1.3f);
  if (roll >= chance ||
      (!painted && kind != WW_SYMBOL_MARSH && roll >= chance * find_grove (ctx, p)))
    return;
  if (kind == WW_SYMBOL_PALM && ww_hash_unit (key, 6) < 0.62f)
    kind = WW_SYMBOL_BROADLEAF;
  try_near (ctx, kind, key, p,
            cover->size * ctx->scene->style->trees.size * ctx->unit *
                (ww_hash (key, 3) % 2 ? 1 : 0.86f),
            painted ? 7 : 1);
}

/* A staggered grid, with one spot in each of its squares. */
typedef struct {
  guint32 seed;
  WwPoint pitch;  /* map units */
  float disorder; /* the share of its height over which a square's spot may lie */
  int left, top, columns, rows;
  int *peaks; /* by square, the highest mountain cell in it or WW_NONE; or NULL */
} Lattice;

static Lattice
lattice_new (const Scattering *ctx, guint32 seed, WwPoint pitch, WwSymbolScale scale, float margin)
{
  WwRect rect = ww_rect_grow (ctx->rect, margin * scale.size * ctx->unit);
  float stretch = ctx->unit * scale.size / sqrtf (scale.density);
  Lattice lattice = { .seed = seed,
                      .disorder = 0.9f,
                      .pitch = { pitch.x * stretch, pitch.y * stretch } };

  lattice.left = ww_floor (rect.x0 / lattice.pitch.x) - 1;
  lattice.top = ww_floor (rect.y0 / lattice.pitch.y);
  lattice.columns = ww_floor (rect.x1 / lattice.pitch.x) + 1 - lattice.left;
  lattice.rows = ww_floor (rect.y1 / lattice.pitch.y) + 1 - lattice.top;
  return lattice;
}

/* The share of a square by which a row is moved. */
static float
get_stagger (int row)
{
  return row & 1 ? 0.5f : 0;
}

/* A range may be narrower than the squares, and so miss all their spots. The caller frees it. */
static int *
find_peaks (const WwTerrain *terrain, const Lattice *lattice)
{
  const guint8 *landforms = terrain->cells.landform, *end = landforms + terrain->mesh->n_cells;
  int *peaks = g_new0 (int, (gsize) lattice->columns * lattice->rows);

  for (int i = 0; i < lattice->columns * lattice->rows; i++)
    peaks[i] = WW_NONE;
  for (const guint8 *at = landforms; (at = memchr (at, WW_LANDFORM_MOUNTAIN, end - at)) != NULL;
       at++) {
    int cell = (int) (at - landforms),
        row = ww_floor (terrain->mesh->sites[cell].y / lattice->pitch.y);
    int column = ww_floor (terrain->mesh->sites[cell].x / lattice->pitch.x - get_stagger (row)) -
                 lattice->left;

    row -= lattice->top;
    if (row < 0 || row >= lattice->rows || column < 0 || column >= lattice->columns)
      continue;

    int *peak = &peaks[row * lattice->columns + column];

    if (*peak == WW_NONE || terrain->cells.elevation[cell] > terrain->cells.elevation[*peak])
      *peak = cell;
  }
  return peaks;
}

/* Whether a square has a peak, with no higher one close beside it in its row. */
static gboolean
holds_crest (const WwTerrain *terrain, const Lattice *lattice, int square)
{
  int peak = lattice->peaks[square], column = square % lattice->columns;

  if (peak == WW_NONE)
    return FALSE;
  for (int beside = MAX (column - 1, 0); beside <= MIN (column + 1, lattice->columns - 1);
       beside++) {
    int other = lattice->peaks[square - column + beside];

    if (other != WW_NONE && terrain->cells.elevation[other] > terrain->cells.elevation[peak] &&
        fabsf (terrain->mesh->sites[other].x - terrain->mesh->sites[peak].x) <
            0.7f * lattice->pitch.x)
      return FALSE;
  }
  return TRUE;
}

/* Whether no plant could stand in the next few squares of a row, nor be nudged ashore from them.
 * @was_wet is the answer for the squares before them. */
static gboolean
is_open_water (const Scattering *ctx, const Lattice *lattice, int row, int column, gboolean was_wet)
{
  WwRect squares = { (float) column * lattice->pitch.x, (float) row * lattice->pitch.y,
                     (float) (column + RUN + 1) * lattice->pitch.x,
                     (float) (row + 1) * lattice->pitch.y };
  float nudge = NUDGE * ctx->scene->style->trees.size * ctx->unit;

  return !ww_obstacles_touch (ctx->obstacles, ww_rect_grow (squares, nudge)) &&
         ww_rect_encloses (ctx->surroundings, ww_rect_grow (squares, nudge)) &&
         (was_wet || !ww_scene_is_dry (ctx->scene, ww_rect_centre (squares)));
}

/* Calls @add for each spot that is on land. */
static void
sow (const Scattering *ctx, const Lattice *lattice,
     void (*add) (const Scattering *ctx, WwPoint p, int cell, guint32 key))
{
  const WwMesh *mesh = ctx->terrain->mesh;

  for (int row = lattice->top, i = 0; row < lattice->top + lattice->rows; row++) {
    gboolean is_wet = FALSE;

    for (int column = lattice->left; column < lattice->left + lattice->columns; column++, i++) {
      if (lattice->peaks == NULL && (column - lattice->left) % RUN == 0)
        is_wet = is_open_water (ctx, lattice, row, column, is_wet);
      if (is_wet)
        continue;

      guint32 key = ww_hash (ww_hash (lattice->seed, row), column);
      WwPoint p = { ((float) column + get_stagger (row) + 0.22f + 0.55f * ww_hash_unit (key, 1)) *
                        lattice->pitch.x,
                    ((float) row + 0.5f + lattice->disorder * (ww_hash_unit (key, 2) - 0.5f)) *
                        lattice->pitch.y };
      /* The spot takes the biome of a random cell nearby, so that no wood ends along a cell's
       * straight side. */
      int cell = ww_mesh_find_cell (
          mesh, (WwPoint){ p.x + 0.6f * mesh->spacing * (ww_hash_unit (key, 7) - 0.5f),
                           p.y + 0.6f * mesh->spacing * (ww_hash_unit (key, 8) - 0.5f) });

      if (lattice->peaks != NULL && ctx->terrain->cells.landform[cell] != WW_LANDFORM_MOUNTAIN &&
          holds_crest (ctx->terrain, lattice, i)) {
        cell = lattice->peaks[i];
        p.x = ww_lerp (p.x, mesh->sites[cell].x, 0.5f);
      }
      if (ww_terrain_is_land (ctx->terrain, cell))
        add (ctx, p, cell, key);
    }
  }
}

static void
sow_landforms (const Scattering *ctx)
{
  Lattice lattice = lattice_new (ctx, 1, LANDFORM_PITCH, ctx->scene->style->mountains, LARGEST);
  g_autofree int *peaks = find_peaks (ctx->terrain, &lattice);

  lattice.peaks = peaks;
  lattice.disorder = 0.35f;
  sow (ctx, &lattice, add_landform);
}

static void
sow_plants (const Scattering *ctx)
{
  Lattice lattice = lattice_new (ctx, 2, PLANT_PITCH, ctx->scene->style->trees, LARGEST / 3);

  sow (ctx, &lattice, add_plant);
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
  g_return_val_if_fail (scene != NULL && ww_map_get_terrain (scene->map) != NULL, NULL);

  WwSymbolLevel level = ww_symbol_level_find (scene, zoom);
  float reach = LARGEST * ww_max (scene->style->mountains.size, scene->style->trees.size / 2);
  WwRect surroundings = ww_rect_grow (rect, 2 * reach * level.unit);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (WwPlacedSymbol));

  if (!has_land (scene, surroundings, level.unit))
    return found;

  g_autoptr (WwObstacles) obstacles = ww_obstacles_new (scene, zoom, surroundings);
  Scattering ctx = { .scene = scene,
                     .terrain = ww_map_get_terrain (scene->map),
                     .unit = level.unit,
                     .rect = rect,
                     .surroundings =
                         ww_rect_intersect (surroundings, ww_map_get_bounds (scene->map)),
                     .obstacles = obstacles,
                     .found = found };

  if (shows_landforms (scene))
    sow_landforms (&ctx);
  if (ww_view_is_natural (scene->map->view))
    sow_plants (&ctx);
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
