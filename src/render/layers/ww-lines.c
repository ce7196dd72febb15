#include "render/layers/ww-lines.h"

#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "render/ground/ww-ground.h"
#include "render/layers/ww-contours.h"
#include "render/layers/ww-shown-rivers.h"
#include "render/layers/ww-water-lines.h"
#include "simulate/ww-climate.h"

#define RIVER_GROWTH 0.52f   /* power of the detail level */
#define BANK_WIDTH 0.62f     /* points, of a wide river in black and white */
#define LINE_MARGIN 24.f     /* points that anything reaches beyond its own line, at most */
#define TRACK_ROOM 8000.f    /* square points of the picture for each generated track */
#define OWN_ROADS 2.4f       /* times the usual width */
#define OWN_HIGHWAY_DASH 3.f /* widths, in a style that dots its highways */
#define OWN_ROAD_DASHES 1.6f
#define LOCAL_ROADS 1.55f /* times as wide, on a map at the scale of play */
#define FEW_TRACKS 40     /* so many always show */
#define LEAST_CELL 3.f    /* pixels across, for cells to be drawn */
#define WIND_SPACING 64.f /* points */
#define WIND_STEPS 6

typedef struct {
  const WwScene *scene;
  const WwStyle *style;
  WwPainter *painter;
  WwVisibleArea visible;
  float zoom;
  float detail_level;
  float widening; /* of rivers, while they are added */
  WwPath *path;
  WwLayers layers;
} Drawing;

static gboolean
shows (const Drawing *drawing, WwLayer layer)
{
  return (drawing->layers & WW_BIT (layer)) != 0;
}

/* Lines thicken a little as the view closes in, far less than the map grows. */
static float
weight (const Drawing *drawing)
{
  return ww_clamp (powf (drawing->detail_level, 0.25f), 0.7f, 1.7f);
}

static void
add_line (const Drawing *drawing, const WwCurve *curve, const WwPen *pen)
{
  float unit = weight (drawing) / drawing->zoom;

  ww_curve_add_line (curve, &drawing->visible, pen->dash * unit, pen->gap * unit, drawing->path);
}

static void
stroke (const Drawing *drawing, const WwPen *pen)
{
  if (drawing->path->ends->len > 0)
    drawing->painter->klass->stroke (drawing->painter, drawing->path, pen->ink,
                                     pen->width * weight (drawing));
  ww_path_clear (drawing->path);
}

static void
fill (const Drawing *drawing, WwInk ink)
{
  drawing->painter->klass->fill (drawing->painter, drawing->path, ink);
  ww_path_clear (drawing->path);
}

static void
draw_outlines (const Drawing *drawing, const WwOutlines *outlines, const WwPen *pen)
{
  for (guint i = 0; i < outlines->arcs->len; i++)
    add_line (drawing, g_array_index (outlines->arcs, WwArc, i).curve, pen);
  stroke (drawing, pen);
}

static int
nation_of (const WwMap *map, int province)
{
  const WwArea *area = ww_table_find (map->provinces, province);

  return area != NULL ? area->nation : WW_NONE;
}

static void
draw_borders (const Drawing *drawing, WwTableKind kind, const WwPen *pen)
{
  const WwMap *map = drawing->scene->map;
  const GArray *arcs = ww_linework_get_borders (drawing->scene->linework, kind)->arcs;
  gboolean under_nations =
      kind == WW_TABLE_PROVINCES && ww_view_shows (map->view, WW_LAYER_NATION_BORDERS);

  for (guint i = 0; i < arcs->len; i++) {
    const WwArc *arc = &g_array_index (arcs, WwArc, i);

    if (arc->outer != WW_NONE &&
        !(under_nations && nation_of (map, arc->inner) != nation_of (map, arc->outer)))
      add_line (drawing, arc->curve, pen);
  }
  stroke (drawing, pen);
}

float
ww_river_widening (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, 0);

  float coarseness = ww_clamp (
      sqrtf (sqrtf (1e5f / (float) ww_map_get_terrain (scene->map)->mesh->n_cells)), 1, 1.5f);

  return scene->style->river.width * coarseness *
         powf (ww_min (ww_scene_get_detail_level (scene, zoom), 24), RIVER_GROWTH);
}

static void
add_river (const WwCurve *curve, gpointer data)
{
  const Drawing *drawing = data;

  ww_curve_add_ribbon (curve, &drawing->visible, drawing->widening, drawing->path);
}

/* The water between the banks of a river, where it is wide enough to have two. */
static void
add_channel (const WwCurve *curve, gpointer data)
{
  const Drawing *drawing = data;
  g_autofree WwNode *nodes = g_memdup2 (curve->nodes, curve->n_nodes * sizeof *nodes);
  float banks = 2 * BANK_WIDTH * weight (drawing) / (drawing->widening * drawing->zoom);
  int first = curve->n_nodes;

  while (first > 0 && nodes[first - 1].width > 1.4f * banks)
    nodes[--first].width -= banks;
  if (curve->n_nodes - first < 3)
    return;
  nodes[first].width /= 4;

  g_autoptr (WwCurve) channel =
      ww_curve_new (nodes + first, curve->n_nodes - first, FALSE, WW_MEANDER_PERSISTENCE);

  add_river (channel, data);
}

static void
add_rivers (const Drawing *drawing, WwRiverFunc add)
{
  Drawing ctx = *drawing;

  ctx.widening = ww_river_widening (drawing->scene, drawing->zoom) / drawing->zoom;
  ww_visit_shown_rivers (drawing->scene, drawing->zoom, drawing->visible.rect, add, &ctx);
}

static void
draw_rivers (const Drawing *drawing)
{
  add_rivers (drawing, add_river);
  fill (drawing, drawing->style->river.ink);
  if (!drawing->style->is_two_tone)
    return;
  add_rivers (drawing, add_channel);
  fill (drawing, drawing->style->plate);
}

/* Two bands, the narrower over the wider, soften its edge. */
static void
draw_river_glow (const Drawing *drawing)
{
  const WwStyle *style = drawing->style;
  WwPen outer = style->river_glow, inner = { .ink = outer.ink, .width = outer.width / 2 };

  /* In black and white, the narrower one leaves a thin line along each bank. */
  if (style->is_two_tone)
    inner = (WwPen){ .ink = style->plate, .width = outer.width - 2 * style->contour.width };
  add_rivers (drawing, add_river);
  stroke (drawing, &outer);
  add_rivers (drawing, add_river);
  stroke (drawing, &inner);
}

gboolean
ww_tracks_have_room (const WwMap *map, float zoom)
{
  g_return_val_if_fail (map != NULL, FALSE);

  int count = 0;

  for (int row = 0; row < ww_table_count (map->roads); row++)
    count += ((const WwRoad *) ww_table_at (map->roads, row))->kind == WW_ROAD_TRACK;
  return count <= FEW_TRACKS || map->detail->is_local ||
         (float) count * TRACK_ROOM <=
             (float) (map->info->width * map->info->height) * ww_square (zoom);
}

gboolean
ww_road_always_shows (const WwRoad *road)
{
  return road->kind != WW_ROAD_TRACK || road->entity.name != NULL ||
         ww_entity_is_authored (WW_TABLE_ROADS, road);
}

WwPen
ww_scene_get_road_pen (const WwScene *scene, WwRoadKind kind, gboolean is_own)
{
  WwPen pen = scene->style->roads[kind];

  if (!is_own && scene->map->detail->is_local && kind != WW_ROAD_SEA_LANE)
    pen.width *= LOCAL_ROADS;
  if (!is_own)
    return pen;
  /* Bold dots would pass for a journey. */
  if (pen.gap > 0 && pen.dash < pen.width && kind == WW_ROAD_HIGHWAY)
    return (WwPen){ { pen.ink.color, 1 },
                    OWN_ROAD_DASHES * pen.width,
                    OWN_HIGHWAY_DASH * pen.width,
                    OWN_ROAD_DASHES * pen.gap };
  return (WwPen){ { pen.ink.color, 1 },
                  OWN_ROADS * pen.width,
                  OWN_ROAD_DASHES * pen.dash,
                  OWN_ROAD_DASHES * pen.gap };
}

static void
draw_roads (const Drawing *drawing)
{
  const WwMap *map = drawing->scene->map;
  const GArray *roads = ww_linework_get_roads (drawing->scene->linework);
  gboolean roomy = ww_tracks_have_room (map, drawing->zoom);

  for (int pass = 2 * WW_N_ROAD_KINDS - 1; pass >= 0; pass--) {
    int kind = pass % WW_N_ROAD_KINDS;
    gboolean own = pass < WW_N_ROAD_KINDS;
    WwPen pen = ww_scene_get_road_pen (drawing->scene, kind, own);

    for (guint i = 0; i < roads->len; i++) {
      const WwCourse *course = &g_array_index (roads, WwCourse, i);
      const WwRoad *road =
          (int) course->rank == kind ? ww_table_find (map->roads, course->id) : NULL;

      if (road != NULL && road->entity.authored == own && (roomy || ww_road_always_shows (road)))
        add_line (drawing, course->curve, &pen);
    }
    stroke (drawing, &pen);
  }
}

static void
draw_territory (const Drawing *drawing)
{
  const WwOutlines *territory = ww_linework_get_territory (drawing->scene->linework);

  ww_outlines_add_area (territory, WW_INSIDE, &drawing->visible, drawing->path);
  fill (drawing, drawing->style->territory);
  draw_outlines (drawing, territory, &drawing->style->territory_border);
}

static void
add_wind_arrow (const Drawing *drawing, WwPoint p, float length)
{
  WwPoint tail = p;

  for (int step = 0; step < WIND_STEPS; step++) {
    WwPoint wind = ww_climate_wind (drawing->scene->map, p);

    ww_path_add (drawing->path, p);
    tail = p;
    p = (WwPoint){ p.x + wind.x * length / WIND_STEPS, p.y + wind.y * length / WIND_STEPS };
  }
  ww_path_add (drawing->path, p);
  ww_path_end (drawing->path);

  /* The head shrinks with the shaft, to a dot in the calms between the belts. */
  WwPoint back = { tail.x - p.x, tail.y - p.y };
  WwPoint head[] = { { p.x + back.x - back.y / 2, p.y + back.y + back.x / 2 },
                     p,
                     { p.x + back.x + back.y / 2, p.y + back.y - back.x / 2 } };

  ww_path_add_figure (drawing->path, head, 3, FALSE);
}

static void
draw_wind (const Drawing *drawing)
{
  float spacing = WIND_SPACING / drawing->zoom;
  WwRect rect = ww_rect_grow (drawing->visible.rect, spacing);
  const WwPen *pen = &drawing->style->wind;

  for (int row = ww_floor (rect.y0 / spacing / 0.7f); (float) row * 0.7f * spacing < rect.y1; row++)
    for (int column = ww_floor (rect.x0 / spacing); (float) column * spacing < rect.x1; column++)
      add_wind_arrow (drawing,
                      (WwPoint){ ((float) column + (row % 2 ? 0.5f : 0)) * spacing,
                                 (float) row * 0.7f * spacing },
                      0.55f * spacing);
  drawing->painter->klass->stroke (drawing->painter, drawing->path,
                                   (WwInk){ ~pen->ink.color & 0xffffff, 0.3f },
                                   2.4f * pen->width * weight (drawing));
  stroke (drawing, pen);
}

static void
draw_cells (const Drawing *drawing)
{
  const WwMesh *mesh = ww_map_get_terrain (drawing->scene->map)->mesh;
  float pixels = mesh->spacing / drawing->visible.pixel;
  WwPen pen = drawing->style->cells;

  if (pixels < LEAST_CELL / 2)
    return;

  g_autoptr (GArray) cells = ww_mesh_find_cells (
      mesh, ww_rect_grow (ww_viewport_get_visible_area (&drawing->painter->viewport, 1).rect,
                          3 * mesh->spacing));
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  /* Neighbours run along their common side in opposite ways; the one going down draws it. */
  for (guint i = 0; i < cells->len; i++) {
    ww_mesh_get_corners (mesh, g_array_index (cells, int, i), corners);
    for (guint k = 0; k < corners->len; k++) {
      WwPoint side[] = { g_array_index (corners, WwPoint, k),
                         g_array_index (corners, WwPoint, (k + 1) % corners->len) };

      if (side[0].y < side[1].y || (side[0].y == side[1].y && side[0].x < side[1].x))
        ww_path_add_figure (drawing->path, side, 2, FALSE);
    }
  }
  pen.ink.opacity *= ww_min (pixels / (2 * LEAST_CELL), 1);
  stroke (drawing, &pen);
}

static void
draw_borders_with_look (const Drawing *drawing, WwAreaLook look)
{
  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (area->look == look && shows (drawing, area->borders_layer))
      draw_borders (drawing, kind, &drawing->style->borders[look]);
  }
}

static void
draw_on_land (const Drawing *drawing)
{
  const WwStyle *style = drawing->style;

  if (shows (drawing, WW_LAYER_CONTOURS))
    ww_contours_draw (drawing->scene, weight (drawing), drawing->painter);
  if (shows (drawing, WW_LAYER_NATION_BORDERS))
    draw_borders (drawing, WW_TABLE_NATIONS, &style->nation_glow);
  if (shows (drawing, WW_LAYER_RIVER_GLOW))
    draw_river_glow (drawing);
  if (shows (drawing, WW_LAYER_RIVERS))
    draw_rivers (drawing);
  for (WwAreaLook look = 0; look < WW_N_AREA_LOOKS; look++)
    draw_borders_with_look (drawing, look);
}

static void
draw_terrain_lines (const Drawing *drawing, const WwPath *land)
{
  WwPainter *painter = drawing->painter;

  if (shows (drawing, WW_LAYER_MARITIME_ZONES)) {
    painter->klass->begin_clip (painter, land, TRUE);
    draw_territory (drawing);
    painter->klass->end_clip (painter);
  }
  if (drawing->layers & WW_COASTLINE && ww_ground_is_bare (drawing->scene))
    ww_water_lines_draw (drawing->scene, painter);
  /* The coast goes under the rivers, so that it does not bar their mouths. */
  if (drawing->layers & WW_COASTLINE)
    draw_outlines (drawing, ww_linework_get_coast (drawing->scene->linework),
                   &drawing->style->coast);
  if (land->ends->len > 0 && drawing->layers & (WW_LAYER (CONTOURS) | WW_LAYER (RIVERS) |
                                                WW_LAYER (RIVER_GLOW) | ww_get_border_layers ())) {
    painter->klass->begin_clip (painter, land, FALSE);
    draw_on_land (drawing);
    painter->klass->end_clip (painter);
  }
  if (shows (drawing, WW_LAYER_CELLS))
    draw_cells (drawing);
  if (shows (drawing, WW_LAYER_WIND))
    draw_wind (drawing);
}

void
ww_lines_draw (const WwScene *scene, WwLayers layers, const WwPath *land, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  g_autoptr (WwPath) path = ww_path_new ();
  float zoom = ww_viewport_zoom (&painter->viewport),
        detail_level = ww_scene_get_detail_level (scene, zoom);
  Drawing drawing = { .scene = scene,
                      .style = scene->style,
                      .painter = painter,
                      .visible = ww_viewport_get_visible_area (
                          &painter->viewport, ww_min (6 + 2 * detail_level, LINE_MARGIN)),
                      .zoom = zoom,
                      .detail_level = detail_level,
                      .path = path,
                      .layers = layers };

  if (ww_map_get_terrain (scene->map) != NULL)
    draw_terrain_lines (&drawing, land);
  if (shows (&drawing, WW_LAYER_ROADS))
    draw_roads (&drawing);
}
