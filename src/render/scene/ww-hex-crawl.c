#include "render/scene/ww-hex-crawl.h"

#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "render/style/ww-terrain-symbols.h"

#define LEAST_SYMBOL 9.f /* pixels across a cell, for its symbol to be drawn */
#define SHORTEST_RIVER 3 /* cells */
#define SEA_WASH 0x6fa3b0
#define LEAST_WASH 0.3f /* of a biome's colour; with less, cells would look alike */

struct WwHexCrawl {
  const WwMap *map;
  WwLinework *linework;
  const WwGrid *grid;
  WwKey *key;
  WwCellLand *lands; /* by number */
  GArray *lines;     /* Line, for each way */
};

typedef struct {
  const WwWay *way;
  WwCurve *curve;
} Line;

typedef struct {
  const WwHexCrawl *hex_crawl;
  const WwStyle *style;
  WwSymbolSet *symbols;
  WwPainter *painter;
  GHashTable *areas; /* colour → path */
} Drawing;

static void
survey_cells (int begin, int end, gpointer data)
{
  const WwHexCrawl *hex_crawl = data;
  WwGridCell cell;

  for (int number = begin + 1; number <= end; number++) {
    ww_grid_get_cell (hex_crawl->grid, number, &cell);
    hex_crawl->lands[number] = ww_find_cell_land (hex_crawl->map, &cell);
  }
}

/* Rivers and roads run from the middle of one side of a cell to the middle of the next, so they
 * miss its symbol and number. A river stops at the first side with water beyond it. */
static void
add_line (const WwHexCrawl *hex_crawl, const WwWay *way)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (WwNode));
  const int *numbers = (const int *) way->numbers->data;
  gboolean river = way->table == WW_TABLE_RIVERS, wet = FALSE;
  WwNode node = { .room = 0.3f * (float) ww_grid_get_plan (hex_crawl->grid)->size };
  WwGridCell last = { 0 }, cell = { 0 };

  for (guint i = 0; i < way->numbers->len && !(wet && nodes->len > 0); i++, last = cell) {
    ww_grid_get_cell (hex_crawl->grid, numbers[i], &cell);
    wet = river && ww_landform_is_water (hex_crawl->lands[cell.number].landform);
    node.at = i > 0 ? ww_point_lerp (last.centre, cell.centre, 0.5f) : cell.centre;
    if (!wet || nodes->len > 0)
      g_array_append_val (nodes, node);
  }
  node.at = cell.centre;
  if (!wet)
    g_array_append_val (nodes, node);
  if (nodes->len >= 2 && way->numbers->len >= (river ? SHORTEST_RIVER : 2))
    g_array_append_vals (
        hex_crawl->lines,
        &(Line){ way, ww_curve_new ((WwNode *) nodes->data, (int) nodes->len, FALSE, 0) }, 1);
}

static void
line_clear (gpointer line)
{
  ww_curve_free (((Line *) line)->curve);
}

WwHexCrawl *
ww_hex_crawl_new (const WwMap *map, WwLinework *linework, const WwGrid *grid)
{
  WwHexCrawl *hex_crawl = g_new (WwHexCrawl, 1);

  *hex_crawl = (WwHexCrawl){ .map = map,
                             .linework = linework,
                             .grid = grid,
                             .key = ww_key_new (map, linework, grid),
                             .lands = g_new0 (WwCellLand, ww_grid_count (grid) + 1),
                             .lines = g_array_new (FALSE, FALSE, sizeof (Line)) };
  g_array_set_clear_func (hex_crawl->lines, line_clear);
  ww_parallel_for (ww_grid_count (grid), 1024, survey_cells, hex_crawl);
  for (guint i = 0; i < ww_key_get_ways (hex_crawl->key)->len; i++)
    add_line (hex_crawl, &g_array_index (ww_key_get_ways (hex_crawl->key), WwWay, i));
  return hex_crawl;
}

void
ww_hex_crawl_free (WwHexCrawl *hex_crawl)
{
  g_array_unref (hex_crawl->lines);
  ww_key_free (hex_crawl->key);
  g_free (hex_crawl->lands);
  g_free (hex_crawl);
}

static WwCellLand
land_of (const WwHexCrawl *hex_crawl, const WwGridCell *cell)
{
  return cell->number != 0 ? hex_crawl->lands[cell->number]
                           : ww_find_cell_land (hex_crawl->map, cell);
}

static WwColor
get_water_color (const WwStyle *style, WwLandform landform)
{
  if (landform == WW_LANDFORM_LAKE)
    return style->lake;
  if (landform == WW_LANDFORM_MARINE_DEEP)
    return ww_color_lerp (style->shelf, style->deeps, 0.5f);
  return style->shallows;
}

static WwColor
color_of (const Drawing *ctx, WwCellLand land)
{
  const WwMap *map = ctx->hex_crawl->map;
  const WwStyle *style = ctx->style;

  if (!ww_cell_land_is_known (land))
    return ww_style_get_fog (style);

  WwColor color = style->biomes[land.biome];

  if (style->is_two_tone && ww_landform_is_water (land.landform))
    return style->lake;
  /* Bare paper would not tell water from land, with no coast drawn between them. */
  if (ww_landform_is_water (land.landform) && style->has_symbols && style->wash < LEAST_WASH &&
      map->style->sea_color == WW_COLOR_AUTO)
    return ww_color_lerp (style->paper, SEA_WASH,
                          land.landform == WW_LANDFORM_MARINE_DEEP ? 0.5f : 0.32f);
  if (ww_landform_is_water (land.landform))
    return get_water_color (style, land.landform);
  if (land.nation != WW_NONE && ww_view_shows (map->view, WW_LAYER_NATION_FILL))
    return ww_color_lerp (
        style->paper,
        ww_linework_get_colors (ctx->hex_crawl->linework,
                                WW_TABLE_NATIONS)[ww_table_index (map->nations, land.nation)],
        0.65f);
  if (style->is_two_tone)
    return style->paper;
  if (style->wash < LEAST_WASH &&
      ww_style_settings_get_biome (map->style, land.biome) == WW_COLOR_AUTO)
    color = ww_color_lerp (style->paper, ww_biomes[land.biome].color, LEAST_WASH);
  if (land.landform == WW_LANDFORM_MOUNTAIN || land.landform == WW_LANDFORM_VOLCANIC_FIELD)
    color = ww_color_lerp (
        color, ww_color_lerp (style->paper, style->rock, ww_max (style->wash, LEAST_WASH)), 0.65f);
  return color;
}

static void
gather_area (const WwGridCell *cell, gpointer data)
{
  const Drawing *ctx = data;
  gpointer color = GUINT_TO_POINTER (color_of (ctx, land_of (ctx->hex_crawl, cell)));
  WwPath *path = g_hash_table_lookup (ctx->areas, color);

  if (path == NULL)
    g_hash_table_insert (ctx->areas, color, path = ww_path_new ());
  ww_path_add_figure (path, cell->corners, cell->n_corners, FALSE);
}

static int
compare_colors (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

/* When cells are numbered, the symbol moves up to clear the number. */
static void
draw_symbol (const WwGridCell *cell, gpointer data)
{
  const Drawing *ctx = data;
  const WwMap *map = ctx->hex_crawl->map;
  WwCellLand land = land_of (ctx->hex_crawl, cell);

  if (!ww_cell_land_is_known (land))
    return;

  WwTerrainSymbolKind kind = ww_landform_symbols[land.landform].kind != WW_SYMBOL_NONE
                                 ? ww_landform_symbols[land.landform].kind
                                 : ww_biome_symbols[land.biome].kind;
  float across = 2 * ww_segment_distance (cell->corners[0], cell->corners[1], cell->centre);
  gboolean numbered =
      map->grid->numbers != WW_NUMBERS_NONE && ww_view_shows (map->view, WW_LAYER_GRID);

  if (kind == WW_SYMBOL_NONE || ww_landform_is_water (land.landform) ||
      across * ctx->painter->viewport.scale < LEAST_SYMBOL)
    return;

  const WwDrawing *symbol =
      ww_symbol_set_get_terrain (ctx->symbols, kind, ww_hash (cell->column, cell->row))->drawing;
  float room = (kind == WW_SYMBOL_GRASS ? 0.45f : 1) * across;
  float size = ww_min ((numbered ? 0.52f : 0.7f) * room,
                       (numbered ? 0.33f : 0.54f) * room / (symbol->bounds.y1 - symbol->bounds.y0));
  WwPoint foot = { cell->centre.x,
                   cell->centre.y - (numbered ? 0.14f * across + size * symbol->bounds.y1
                                              : size * ww_rect_centre (symbol->bounds).y) };

  /* Rounded, so that few sprites serve for all. */
  ctx->painter->klass->draw_symbol (ctx->painter, symbol, foot,
                                    rintf (2 * size * ww_viewport_zoom (&ctx->painter->viewport)) /
                                        2);
}

static void
draw_ways (const Drawing *ctx, WwTableKind table, float least_rank, float most_rank, WwInk ink,
           float width, float dash)
{
  float size = (float) ww_grid_get_plan (ctx->hex_crawl->grid)->size,
        points = ww_clamp (width * size * ww_viewport_zoom (&ctx->painter->viewport), 8 * width,
                           90 * width);
  WwVisibleArea visible = ww_viewport_get_visible_area (&ctx->painter->viewport, points + 1);
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < ctx->hex_crawl->lines->len; i++) {
    const Line *line = &g_array_index (ctx->hex_crawl->lines, Line, i);

    if (line->way->table == table && line->way->rank >= least_rank && line->way->rank <= most_rank)
      ww_curve_add_line (line->curve, &visible, dash * size, dash * size, path);
  }
  ctx->painter->klass->stroke (ctx->painter, path, ink, points);
}

void
ww_hex_crawl_draw (const WwHexCrawl *hex_crawl, WwSymbolSet *symbols, WwPainter *painter)
{
  g_autoptr (GHashTable) areas =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ww_path_free);
  const WwStyle *style = ww_symbol_set_get_style (symbols);
  Drawing ctx = {
    .hex_crawl = hex_crawl, .style = style, .symbols = symbols, .painter = painter, .areas = areas
  };
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 2).rect;

  ww_grid_visit (hex_crawl->grid, visible, gather_area, &ctx);

  g_autoptr (GList) colors = g_list_sort (g_hash_table_get_keys (areas), compare_colors);

  for (const GList *color = colors; color != NULL; color = color->next)
    painter->klass->fill (painter, g_hash_table_lookup (areas, color->data),
                          (WwInk){ GPOINTER_TO_UINT (color->data), 1 });
  if (ww_view_shows (hex_crawl->map->view, WW_LAYER_RIVERS)) {
    float river = style->is_two_tone ? 0.03f : 0.055f;

    draw_ways (&ctx, WW_TABLE_RIVERS, 0, 12, style->river.ink, river, 0);
    draw_ways (&ctx, WW_TABLE_RIVERS, 12, G_MAXFLOAT, style->river.ink, 2 * river, 0);
  }
  for (int kind = WW_ROAD_TRACK;
       kind >= WW_ROAD_HIGHWAY && ww_view_shows (hex_crawl->map->view, WW_LAYER_ROADS); kind--)
    draw_ways (&ctx, WW_TABLE_ROADS, (float) kind, (float) kind,
               (WwInk){ style->roads[kind].ink.color, 1 }, kind == WW_ROAD_TRACK ? 0.03f : 0.048f,
               kind == WW_ROAD_TRACK ? 0.09f : 0);
  ww_grid_visit (hex_crawl->grid, visible, draw_symbol, &ctx);
}
