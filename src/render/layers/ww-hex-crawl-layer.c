#include "render/layers/ww-hex-crawl-layer.h"

#include "base/ww-random.h"
#include "geometry/ww-grid-steps.h"
#include "render/layers/ww-fog-layer.h"
#include "render/paint/ww-fills.h"
#include "render/style/ww-cell-symbols.h"

#define LEAST_SYMBOL 12.f /* pixels across a cell, for its symbols to be drawn */
#define LEAST_SIDE 4.f    /* likewise for its shores and borders */
#define DOTS 5            /* along a side, for a border that the style draws in dashes */
#define DOT_LENGTH 0.02f  /* of a side */
#define AREA_TINT 0.65f
#define SIZE_STEPS 2 /* to a point; symbols have few sizes, so that few sprites serve for all */
/* Lines are as wide as they would be if cells were at least, and at most, so many points across. */
#define NARROWEST_CELL 16.f
#define WIDEST_CELL 130.f

/* These are shares of a cell's width. */
#define SHORE_WIDTH 0.03f
#define BORDER_WIDTH 0.036f
#define RIVER_WIDTH 0.036f
#define HIGHWAY_WIDTH 0.036f
#define TRACK_WIDTH 0.026f
#define TRACK_DASH 0.07f
#define CASING 0.03f     /* that a road is wider with its pale edges */
#define LINE_ROOM 0.025f /* between a line and a symbol */
#define FURTHEST_SYMBOL 0.42f
#define SHIFT 0.08f /* by which a symbol steps aside for a line */

typedef struct {
  const WwScene *scene;
  const WwHexCrawl *hex_crawl;
  const WwStyle *style;
  WwPainter *painter;
  WwVisibleArea visible;
  float zoom;
  float unit;     /* the points that a share of a cell's width is of, for lines */
  WwFills *areas; /* while they are gathered */
  WwPath *path;
  WwTableKind table; /* whose borders are gathered, or WW_N_TABLES for shores */
  gboolean is_dotted;
} Drawing;

/* Where only whole cells count, the rest of the map is a margin. */
static gboolean
is_drawn (const Drawing *ctx, const WwGridCell *cell)
{
  return cell->number != 0 || !ctx->scene->map->grid->whole_cells;
}

static int
find_owner (const Drawing *ctx, const WwGridCell *cell, WwTableKind table)
{
  if (table == WW_TABLE_NATIONS)
    return ww_hex_crawl_get_land (ctx->hex_crawl, cell).nation;
  return ww_cell_survey_find_owner (ww_key_get_survey (ww_hex_crawl_get_key (ctx->hex_crawl)), cell,
                                    table);
}

static WwColor
choose_color (const Drawing *ctx, const WwGridCell *cell)
{
  const WwMap *map = ctx->scene->map;
  WwCellLand land = ww_hex_crawl_get_land (ctx->hex_crawl, cell);
  WwTableKind filled = ww_view_find_filled_areas (map->view);

  if (!ww_cell_land_is_known (land))
    return ww_fog_layer_get_color (ctx->scene);

  int owner = filled != WW_N_TABLES && !ww_cell_terrain_is_water (land.terrain)
                  ? find_owner (ctx, cell, filled)
                  : WW_NONE;

  if (owner == WW_NONE)
    return ww_cell_get_color (ctx->style, map, land);
  return ww_color_lerp (
      ctx->style->paper,
      ww_linework_get_colors (ctx->scene->linework,
                              filled)[ww_table_index (map->tables[filled], owner)],
      AREA_TINT);
}

static void
gather_area (const WwGridCell *cell, gpointer data)
{
  const Drawing *ctx = data;

  if (is_drawn (ctx, cell))
    ww_path_add_figure (ww_fills_get_path (ctx->areas, choose_color (ctx, cell)), cell->corners,
                        cell->n_corners, FALSE);
}

static void
draw_areas (Drawing *ctx)
{
  ctx->areas = ww_fills_new ();
  ww_grid_visit (ctx->scene->grid, ctx->visible.rect, gather_area, ctx);
  ww_fills_paint (g_steal_pointer (&ctx->areas), ctx->painter, 1);
}

static void
stroke (const Drawing *ctx, WwInk ink, float share)
{
  if (ctx->path->ends->len > 0)
    ctx->painter->klass->stroke (ctx->painter, ctx->path, ink, share * ctx->unit);
}

static gboolean
is_divided (const Drawing *ctx, const WwGridCell *cell, const WwGridCell *other)
{
  WwCellLand land = ww_hex_crawl_get_land (ctx->hex_crawl, other);

  if (!ww_cell_land_is_known (land))
    return FALSE;
  if (ww_cell_terrain_is_water (land.terrain))
    return ctx->table == WW_N_TABLES;
  return ctx->table != WW_N_TABLES && cell->number < other->number &&
         find_owner (ctx, cell, ctx->table) != find_owner (ctx, other, ctx->table);
}

static void
add_side (const Drawing *ctx, const WwGridCell *cell, int side)
{
  int pieces = ctx->is_dotted ? DOTS : 1;
  float length = ctx->is_dotted ? DOT_LENGTH : 1;

  for (int i = 0; i < pieces; i++) {
    float start = (float) i / (float) pieces;

    ww_path_add_figure (ctx->path,
                        (WwPoint[]){ ww_grid_cell_get_side_point (cell, side, start),
                                     ww_grid_cell_get_side_point (cell, side, start + length) },
                        2, FALSE);
  }
}

static void
gather_sides (const WwGridCell *cell, gpointer data)
{
  const Drawing *ctx = data;
  WwCellLand land = ww_hex_crawl_get_land (ctx->hex_crawl, cell);
  WwGridCell other;

  if (cell->number == 0 || !ww_cell_land_is_known (land) || ww_cell_terrain_is_water (land.terrain))
    return;
  for (int side = 0; side < cell->n_corners; side++)
    if (ww_grid_get_neighbor (ctx->scene->grid, cell, side, &other) &&
        is_divided (ctx, cell, &other))
      add_side (ctx, cell, side);
}

static void
draw_sides (Drawing *ctx, WwTableKind table, const WwPen *pen, float share)
{
  ctx->table = table;
  ctx->is_dotted = pen->gap > 0;
  ww_path_clear (ctx->path);
  ww_grid_visit (ctx->scene->grid, ctx->visible.rect, gather_sides, ctx);
  stroke (ctx, (WwInk){ pen->ink.color, 1 }, share);
}

static void
draw_borders (Drawing *ctx)
{
  for (WwAreaLook look = 0; look < WW_N_AREA_LOOKS; look++) {
    WW_FOR_EACH_AREA_KIND (kind) {
      const WwAreaKind *area = ww_table_get_area_kind (kind);

      if (area->look == look && ww_view_shows (ctx->scene->map->view, area->borders_layer))
        draw_sides (ctx, kind, &ctx->style->borders[look],
                    look == WW_AREA_LOOK_STATE ? BORDER_WIDTH : 0.7f * BORDER_WIDTH);
    }
  }
}

static void
fill_rivers (const Drawing *ctx, WwInk ink, float share)
{
  const GArray *rivers = ww_hex_crawl_get_courses (ctx->hex_crawl, WW_TABLE_RIVERS);

  ww_path_clear (ctx->path);
  for (guint i = 0; i < rivers->len; i++)
    ww_curve_add_ribbon (g_array_index (rivers, WwCourse, i).curve, &ctx->visible,
                         share * ctx->unit / ctx->zoom, ctx->path);
  ctx->painter->klass->fill (ctx->painter, ctx->path, ink);
}

/* In black and white a river has two banks, and a road is one line. */
static void
draw_rivers (const Drawing *ctx)
{
  fill_rivers (ctx, ctx->style->river.ink, RIVER_WIDTH);
  if (!ctx->style->is_two_tone)
    return;
  stroke (ctx, ctx->style->river.ink, 0.022f);
  fill_rivers (ctx, ctx->style->plate, RIVER_WIDTH);
}

static void
gather_roads (const Drawing *ctx, WwRoadKind kind, float dash)
{
  const GArray *roads = ww_hex_crawl_get_courses (ctx->hex_crawl, WW_TABLE_ROADS);

  ww_path_clear (ctx->path);
  dash *= ctx->unit / ctx->zoom;
  for (guint i = 0; i < roads->len; i++)
    if (g_array_index (roads, WwCourse, i).rank == (float) kind)
      ww_curve_add_line (g_array_index (roads, WwCourse, i).curve, &ctx->visible, dash, dash,
                         ctx->path);
}

static void
draw_roads (const Drawing *ctx)
{
  const WwPen *pens = ctx->style->roads;

  gather_roads (ctx, WW_ROAD_HIGHWAY, 0);
  stroke (ctx, (WwInk){ ctx->style->plate.color, ctx->style->is_two_tone ? 1 : 0.6f },
          HIGHWAY_WIDTH + CASING);
  stroke (ctx, (WwInk){ pens[WW_ROAD_HIGHWAY].ink.color, 1 }, HIGHWAY_WIDTH);
  gather_roads (ctx, WW_ROAD_TRACK, TRACK_DASH);
  stroke (ctx, (WwInk){ pens[WW_ROAD_TRACK].ink.color, 1 }, TRACK_WIDTH);
}

static void
paint_symbol (const Drawing *ctx, const WwGridCell *cell, float width, WwCellSymbol symbol)
{
  ctx->painter->klass->draw_symbol (
      ctx->painter, symbol.drawing,
      (WwPoint){ cell->centre.x + width * symbol.foot.x, cell->centre.y + width * symbol.foot.y },
      rintf (SIZE_STEPS * symbol.size * width * ctx->zoom) / SIZE_STEPS);
}

/* Whether it is within its cell, and off the rivers and roads. */
static gboolean
has_room (const Drawing *ctx, const WwGridCell *cell, float width, WwCellSymbol symbol)
{
  WwRect box = symbol.drawing->bounds;
  WwPoint middle = { symbol.foot.x, symbol.foot.y + symbol.size * ww_rect_centre (box).y };
  float reach = symbol.size * (box.x1 - box.x0 + box.y1 - box.y0) / 4.4f + LINE_ROOM;
  WwPoint at = { cell->centre.x + width * middle.x, cell->centre.y + width * middle.y };

  return ww_hex_crawl_measure_clearance (ctx->hex_crawl, at, reach * width) >= reach * width;
}

/* A symbol that a line would cross steps aside, and then gets smaller. FALSE if that is no help. */
static gboolean
find_room (const Drawing *ctx, const WwGridCell *cell, float width, WwCellSymbol *symbol)
{
  static const WwPoint shifts[] = { { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, 1 }, { 0, -1 }, { -1, 1 },
                                    { 1, 1 }, { -2, 0 }, { 2, 0 }, { 0, 2 }, { -3, 0 }, { 3, 0 } };
  gboolean is_large = symbol->size > 0.3f;

  for (int shrunk = 0; shrunk < (is_large ? 3 : 1); shrunk++) {
    for (gsize i = 0; i < (is_large ? G_N_ELEMENTS (shifts) : 5); i++) {
      WwCellSymbol moved = { symbol->drawing,
                             { symbol->foot.x + SHIFT * shifts[i].x,
                               symbol->foot.y + SHIFT * shifts[i].y },
                             symbol->size * (1 - 0.22f * (float) shrunk) };
      gboolean is_within = ww_point_distance (moved.foot, (WwPoint){ 0, 0 }) < FURTHEST_SYMBOL &&
                           fabsf (moved.foot.x) + moved.size / 2 < 0.53f - 0.5f * moved.foot.y;

      if ((i == 0 || is_within) && has_room (ctx, cell, width, moved)) {
        *symbol = moved;
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
draw_side_symbols (const Drawing *ctx, const WwGridCell *cell, float width, int n_places)
{
  WwCellSymbol symbol;

  for (int is_right = FALSE; is_right <= TRUE; is_right++)
    if (n_places < (is_right ? 2 : 3) &&
        ww_cell_get_side_symbol (ctx->scene->symbols, ww_hex_crawl_get_land (ctx->hex_crawl, cell),
                                 is_right, &symbol) &&
        has_room (ctx, cell, width, symbol))
      paint_symbol (ctx, cell, width, symbol);
}

static void
draw_symbols (const WwGridCell *cell, gpointer data)
{
  const Drawing *ctx = data;
  WwCellLand land = ww_hex_crawl_get_land (ctx->hex_crawl, cell);
  float width = ww_grid_cell_get_width (cell);
  int n_places = ww_hex_crawl_count_places (ctx->hex_crawl, cell), n_drawn = 0;
  WwCellSymbol symbols[WW_MOST_CELL_SYMBOLS];

  if (!is_drawn (ctx, cell) || !ww_cell_land_is_known (land) ||
      width < LEAST_SYMBOL * ctx->visible.pixel)
    return;
  if (n_places == 0) {
    int count = ww_cell_list_symbols (ctx->scene->symbols, land, ww_hash (cell->column, cell->row),
                                      symbols);

    for (int i = 0; i < count; i++) {
      if (find_room (ctx, cell, width, &symbols[i])) {
        paint_symbol (ctx, cell, width, symbols[i]);
        n_drawn++;
      }
    }
  }
  if (n_drawn == 0)
    draw_side_symbols (ctx, cell, width, n_places);
}

void
ww_hex_crawl_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && scene->hex_crawl != NULL && painter != NULL);

  g_autoptr (WwPath) path = ww_path_new ();
  float zoom = ww_viewport_zoom (&painter->viewport), size = (float) scene->map->grid->size;
  float unit = ww_clamp (size * zoom, NARROWEST_CELL, WIDEST_CELL);
  Drawing ctx = { .scene = scene,
                  .hex_crawl = scene->hex_crawl,
                  .style = scene->style,
                  .painter = painter,
                  .visible = ww_viewport_get_visible_area (&painter->viewport, 0.1f * unit + 2),
                  .zoom = zoom,
                  .unit = unit,
                  .path = path };

  draw_areas (&ctx);
  if (size >= LEAST_SIDE * ctx.visible.pixel) {
    draw_sides (&ctx, WW_N_TABLES, &scene->style->coast, SHORE_WIDTH);
    draw_borders (&ctx);
  }
  if (ww_view_shows (scene->map->view, WW_LAYER_RIVERS))
    draw_rivers (&ctx);
  if (ww_view_shows (scene->map->view, WW_LAYER_ROADS))
    draw_roads (&ctx);
  ww_grid_visit (scene->grid, ctx.visible.rect, draw_symbols, &ctx);
}
