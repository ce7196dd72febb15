#include "base/ww-random.h"
#include "render/plan/ww-plan-drawing.h"
#include "render/style/ww-markers.h"

#define MARGIN 4.f /* points that lines reach beyond their shape */

WwColor
ww_plan_drawing_choose_color (const WwPlanDrawing *drawing, const WwStructure *structure,
                              WwColor usual)
{
  return structure->shape->color != WW_COLOR_AUTO && !drawing->style->is_two_tone
             ? structure->shape->color
             : usual;
}

WwInk
ww_plan_drawing_get_ink (const WwPlanDrawing *drawing, float strength)
{
  return (WwInk){ drawing->style->ink, drawing->style->is_two_tone ? 1 : strength };
}

guint32
ww_structure_get_key (const WwStructure *structure)
{
  return ww_hash (ww_floor (4 * structure->bounds.x0), ww_floor (4 * structure->bounds.y0));
}

void
ww_path_add_structure (WwPath *path, const WwStructure *structure, WwPoint shift)
{
  guint first = path->points->len;

  ww_path_add_figure (path, structure->points, structure->count, structure->shape->closed);
  for (guint i = first; i < path->points->len && (shift.x != 0 || shift.y != 0); i++)
    g_array_index (path->points, WwPoint, i) =
        ww_point_step (ww_points_at (path->points, i), shift, 1);
}

WwPath *
ww_plan_drawing_trace (const WwPlanDrawing *drawing, WwShapeKind kind)
{
  WwPath *path = ww_path_new ();

  WW_FOR_EACH_SHOWN (structure, drawing, kind)
    ww_path_add_structure (path, structure, (WwPoint){ 0, 0 });
  return path;
}

void
ww_plan_drawing_fill (const WwPlanDrawing *drawing, WwShapeKind kind, WwColor usual)
{
  WwFills *fills = ww_fills_new ();

  WW_FOR_EACH_SHOWN (area, drawing, kind)
    ww_path_add_clipped (
        ww_fills_get_path (fills, ww_plan_drawing_choose_color (drawing, area, usual)),
        area->points, area->count, drawing->visible);
  ww_fills_paint (fills, drawing->painter, 1);
}

/* It lets the grain of the paper through. */
static void
draw_land (const WwPlanDrawing *drawing)
{
  const WwMap *map = drawing->scene->map;
  const WwStyle *style = drawing->style;
  g_autoptr (WwPath) path = ww_path_new ();
  gboolean is_open = map->plan->kind == WW_PLAN_TOWN || map->plan->kind == WW_PLAN_RUIN;

  if (!ww_map_is_plan (map) || drawing->scene->picture != NULL || style->is_two_tone)
    return;
  /* On a page, the rock around a dungeon goes on up to the frame. */
  ww_path_add_rect (path, ww_map_has_rooms (map) && drawing->scene->is_printed
                              ? drawing->visible
                              : ww_rect_intersect (drawing->visible, ww_map_get_bounds (map)));
  ww_painter_fill (
      drawing->painter, path,
      (WwInk){ is_open ? ww_color_lerp (style->plan.land, style->biomes[map->plan->biome], 0.2f)
                       : style->plate.color,
               style->grain > 0 ? 0.4f : 0.8f });
}

/* The game master sees what the players' copy leaves out. A secret door has its own sign. */
static void
mark_unknown (const WwPlanDrawing *drawing, const GPtrArray *found)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < found->len; i++) {
    const WwStructure *structure = found->pdata[i];

    if (!structure->shape->known && structure->shape->door != WW_DOOR_SECRET)
      ww_path_add_structure (path, structure, (WwPoint){ 0, 0 });
  }
  ww_painter_stroke (drawing->painter, path, (WwInk){ WW_UNKNOWN_NAME_COLOR, 0.75f }, 2.2f);
}

static void
draw_all (const WwPlanDrawing *drawing)
{
  ww_plan_draw_fields (drawing);
  ww_plan_draw_streets (drawing);
  ww_plan_draw_rock (drawing);
  ww_plan_draw_floors (drawing);
  ww_plan_draw_water (drawing);
  ww_plan_draw_bridges (drawing);
  ww_plan_draw_furnishings (drawing);
  ww_plan_draw_room_walls (drawing);
  ww_plan_draw_buildings (drawing);
  ww_plan_draw_walls (drawing);
  ww_plan_draw_trees (drawing);
}

void
ww_plan_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  float zoom = ww_viewport_zoom (&painter->viewport);
  WwPlanDrawing drawing = { .scene = scene,
                            .style = scene->style,
                            .painter = painter,
                            .structures = ww_linework_get_structures (scene->linework),
                            .visible =
                                ww_viewport_get_visible_area (&painter->viewport, MARGIN).rect,
                            .zoom = zoom,
                            .pen = ww_clamp (0.5f * sqrtf (zoom), 0.3f, 1.2f) };

  draw_land (&drawing);
  if (ww_structures_count (drawing.structures) == 0)
    return;

  g_autoptr (GPtrArray) found =
      ww_structures_find (drawing.structures, ww_rect_grow (drawing.visible, WW_YARD_REACH));

  for (WwShapeKind kind = 0; kind < WW_N_SHAPE_KINDS; kind++)
    drawing.shown[kind] = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (guint i = 0; i < found->len; i++)
    g_ptr_array_add (drawing.shown[((const WwStructure *) found->pdata[i])->shape->kind],
                     found->pdata[i]);
  draw_all (&drawing);
  if (!scene->is_for_table)
    mark_unknown (&drawing, found);
  for (WwShapeKind kind = 0; kind < WW_N_SHAPE_KINDS; kind++)
    g_ptr_array_unref (drawing.shown[kind]);
}
