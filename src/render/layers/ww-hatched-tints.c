#include "render/layers/ww-hatched-tints.h"

#include "render/ground/ww-area-fills.h"
#include "render/ground/ww-sample-grid.h"
#include "render/paint/ww-two-tone.h"

#define AREA_OPACITY 0.45f
#define N_CLASSES 6 /* of a heat map; the lowest is left white */

static int
find_class (const WwMap *map, const WwRamp *ramp, const WwMeshSample *sample)
{
  float place = 0;

  for (int k = 0; k < 3; k++)
    place += sample->weights[k] * ww_ramp_place_cell (ramp, map, sample->cells[k]);
  return CLAMP ((int) (place * N_CLASSES), 0, N_CLASSES - 1);
}

/* Level lines, which thicken with the value. */
static void
draw_heat_map (const WwMap *map, const WwRamp *ramp, WwPainter *painter)
{
  WwSampleGrid grid =
      ww_sample_grid_cover (ww_viewport_get_visible_area (&painter->viewport, 2).rect,
                            WW_HATCH_SPACING / ww_viewport_zoom (&painter->viewport), 1);
  g_autoptr (WwMeshRows) rows = ww_sample_grid_cross (&grid, ww_map_get_terrain (map)->mesh);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_path_free);

  for (int i = 0; i < N_CLASSES; i++)
    g_ptr_array_add (paths, ww_path_new ());
  for (int row = 0; row < grid.rows; row++) {
    float y = (float) (grid.top + row) * grid.step;
    const WwMeshSample *samples = ww_mesh_rows_get (rows, grid.top + row);

    for (int start = 0, end = 0; start < grid.columns; start = end) {
      int class = find_class (map, ramp, &samples[start]);

      while (end < grid.columns && find_class (map, ramp, &samples[end]) == class)
        end++;
      ww_path_add_figure (paths->pdata[class],
                          (WwPoint[]){ { ((float) (grid.left + start) - 0.5f) * grid.step, y },
                                       { ((float) (grid.left + end) - 0.5f) * grid.step, y } },
                          2, FALSE);
    }
  }
  for (int i = 1; i < N_CLASSES; i++)
    painter->klass->stroke (painter, paths->pdata[i], (WwInk){ 0x000000, 1 },
                            ww_hatch_width (WW_DARKEST_HATCHING * ((float) i + 0.5f) / N_CLASSES));
}

void
ww_hatched_tints_draw (const WwScene *scene, const WwPath *land, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  const WwRamp *ramp = ww_view_get_ramp (scene->map->view);
  WwTableKind areas = ww_view_find_filled_areas (scene->map->view);

  if (land->ends->len == 0 || (ramp == NULL && areas == WW_N_TABLES))
    return;
  painter->klass->begin_clip (painter, land, FALSE);
  if (ramp != NULL)
    draw_heat_map (scene->map, ramp, painter);
  else
    ww_area_fills_paint (scene, areas, AREA_OPACITY, painter);
  painter->klass->end_clip (painter);
}
