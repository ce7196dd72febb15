/* The rock around a dungeon is hatched in small patches, each with its strokes at another angle.
 * The patches are the cells of a jittered lattice that is fixed to the map. */
#include "base/ww-random.h"
#include "linework/ww-hatching.h"
#include "render/plan/ww-plan-drawing.h"

/* These are in squares. */
#define PATCH 0.56f
#define BAND 0.62f /* from a floor to the middle of a patch, on average at most */
#define STROKE_SPACING 0.15f

#define LEAST_SQUARE 7.f /* points; a smaller one has a plain band of grey */

static WwPoint
find_corner (int column, int row)
{
  guint32 key = ww_hash (column, row);

  return (WwPoint){ PATCH * WW_PLAN_SQUARE * ((float) column + 0.6f * ww_hash_unit (key, 0) - 0.3f),
                    PATCH * WW_PLAN_SQUARE * ((float) row + 0.6f * ww_hash_unit (key, 1) - 0.3f) };
}

static void
add_patch (const WwRings *floors, int column, int row, WwPath *patch, WwPath *strokes)
{
  WwPoint corners[] = { find_corner (column, row), find_corner (column + 1, row),
                        find_corner (column + 1, row + 1), find_corner (column, row + 1) };
  WwPoint middle = ww_point_lerp (corners[0], corners[2], 0.5f);
  guint32 key = ww_hash (column, row);
  /* Neighbours are turned well away from each other. */
  float angle = WW_TAU * (0.25f * (float) ((column + row) & 1) + 0.125f * (float) (row & 1) +
                          0.14f * ww_hash_unit (key, 2));

  if (!ww_rings_are_near (floors, middle,
                          BAND * WW_PLAN_SQUARE * (0.75f + 0.5f * ww_hash_unit (key, 3))))
    return;
  ww_path_clear (patch);
  ww_path_add_figure (patch, corners, 4, FALSE);
  ww_path_add_hatching (strokes, patch, (WwPoint){ cosf (angle), sinf (angle) },
                        STROKE_SPACING * WW_PLAN_SQUARE, ww_line_get_bounds (corners, 4));
}

void
ww_plan_draw_rock (const WwPlanDrawing *drawing)
{
  const WwFloors *floors = ww_structures_get_floors (drawing->structures);
  const WwMap *map = drawing->scene->map;
  float square = WW_PLAN_SQUARE * drawing->zoom, side = PATCH * WW_PLAN_SQUARE;
  WwRect shown = ww_rect_intersect (drawing->visible, ww_map_get_bounds (map));
  g_autoptr (WwPath) patch = ww_path_new (), strokes = ww_path_new ();

  if (ww_rings_count (floors->rings) == 0 || !ww_map_has_rooms (map) ||
      map->plan->kind == WW_PLAN_RUIN || ww_rect_is_empty (shown))
    return;
  if (!drawing->style->is_two_tone)
    ww_painter_stroke (drawing->painter, floors->walls,
                       (WwInk){ drawing->style->ink, square < LEAST_SQUARE ? 0.3f : 0.09f },
                       1.7f * BAND * square);
  if (square < LEAST_SQUARE)
    return;
  for (int row = ww_floor (shown.y0 / side) - 1; row <= ww_floor (shown.y1 / side) + 1; row++)
    for (int column = ww_floor (shown.x0 / side) - 1; column <= ww_floor (shown.x1 / side) + 1;
         column++)
      add_patch (floors->rings, column, row, patch, strokes);
  ww_painter_stroke (drawing->painter, strokes, ww_plan_drawing_get_ink (drawing, 0.9f),
                     ww_max (0.028f * square, 0.35f));
}
