#include "render/layers/ww-water-lines.h"

#include "base/ww-noise.h"
#include "render/ground/ww-isolines.h"

/* Lengths are in units: a unit is a point on a whole map, and more in a closer view. */
#define GROWTH 0.4f /* power of the detail level */
#define STEP 0.9f   /* between samples */

static const struct {
  float distance;
  float width;   /* as a share of the pen's */
  float cover;   /* the line shows where a noise from -1 to 1 is below this */
  float stretch; /* about the length of a stroke and a gap */
} lines[WW_MAX_RIPPLES] = {
  { 2.4f, 1, 2, 1 },
  { 5.1f, 0.84f, 0.72f, 22 },
  { 8.6f, 0.72f, 0.3f, 13 },
  { 13.2f, 0.64f, -0.16f, 7 },
};

/* Positive where the pen is on the paper. */
static float
find_pressure (WwRect map, int line, float unit, WwPoint p)
{
  float stretch = lines[line].stretch * unit;

  if (!ww_rect_contains (map, p))
    return -1;
  return lines[line].cover - ww_noise (20 + line, p.x / stretch, p.y / stretch);
}

static void
add_broken (WwRect map, int line, float unit, const WwPoint *points, int count, WwPath *path)
{
  float before = 0;

  for (int i = 0; i < count; i++) {
    float pressure = find_pressure (map, line, unit, points[i]);

    if (i > 0 && (pressure > 0) != (before > 0))
      ww_path_add (path, ww_point_lerp (points[i - 1], points[i], before / (before - pressure)));
    if (pressure > 0)
      ww_path_add (path, points[i]);
    else
      ww_path_end (path);
    before = pressure;
  }
  ww_path_end (path);
}

void
ww_water_lines_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  const WwStyle *style = scene->style;

  if (style->n_ripples == 0)
    return;

  const WwOutlines *coast = ww_linework_get_coast (scene->linework);
  float zoom = ww_viewport_zoom (&painter->viewport);
  float growth = ww_clamp (powf (ww_scene_get_detail_level (scene, zoom), GROWTH), 0.7f, 2.6f);
  float unit = style->ripple_spacing * growth / zoom,
        limit = (lines[style->n_ripples - 1].distance + 2 * STEP) * unit;
  WwSampleGrid grid = ww_sample_grid_cover (
      ww_viewport_get_visible_area (&painter->viewport, 1).rect, STEP * unit, 1);
  g_autofree float *distances = ww_sample_grid_new_distances (&grid, limit);

  if (!ww_sample_grid_lower_distances (&grid, distances, limit, coast, TRUE, 1))
    return;
  for (int line = 0; line < style->n_ripples; line++) {
    g_autoptr (WwPath) traced = ww_path_new (), path = ww_path_new ();

    ww_sample_grid_trace (&grid, distances, lines[line].distance * unit, traced);
    for (int figure = 0, first = 0, end; figure < (int) traced->ends->len; figure++, first = end) {
      const WwPoint *points = &g_array_index (traced->points, WwPoint, first);

      /* A line keeps its distance from the coast, so all of it is as wet as its first point. */
      end = g_array_index (traced->ends, int, figure);
      if (!ww_scene_is_dry (scene, points[0]))
        add_broken (ww_map_get_bounds (scene->map), line, unit, points, end - first, path);
    }
    if (path->ends->len > 0)
      painter->klass->stroke (painter, path, style->ripples.ink,
                              style->ripples.width * lines[line].width * sqrtf (growth));
  }
}
