#include "render/ww-model.h"

#include "render/ww-heights.h"
#include "render/ww-render.h"

#define DRAPE_PIXELS (3200. * 2000.)
#define BASE (-0.024f)
#define WATER_LEVEL (-0.0003f) /* just under the lowest land, or the two would flicker */

static WwModelVertex
make_vertex (const WwModel *model, const WwRaster *heights, float unit, int column, int row)
{
  const float *at = &heights->values[row * heights->columns + column];
  int up = row > 0 ? heights->columns : 0, down = row + 1 < heights->rows ? heights->columns : 0;

  return (WwModelVertex){
    ww_min ((float) column * heights->step * unit, model->width) - model->width / 2,
    ww_min ((float) row * heights->step * unit, model->height) - model->height / 2,
    *at * unit,
    (at[column + 1 < heights->columns] - at[-(column > 0)]) / (2 * heights->step),
    (at[down] - at[-up]) / (2 * heights->step),
    0
  };
}

/* A ring of vertices around the surface goes down to the base, and so makes the sides. */
static WwModelPart
add_block (WwModel *model, const WwRaster *heights, float unit)
{
  int columns = heights->columns + 2, rows = heights->rows + 2, first = (int) model->indices->len;

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      WwModelVertex vertex = make_vertex (model, heights, unit, CLAMP (column - 1, 0, columns - 3),
                                          CLAMP (row - 1, 0, rows - 3));
      guint32 here = model->vertices->len;
      guint32 quad[] = { here - columns - 1, here - columns, here,
                         here - columns - 1, here,           here - 1 };

      if (row == 0 || row == rows - 1 || column == 0 || column == columns - 1) {
        vertex.z = BASE;
        vertex.cut = 1;
      }
      g_array_append_val (model->vertices, vertex);
      if (row > 0 && column > 0)
        g_array_append_vals (model->indices, quad, G_N_ELEMENTS (quad));
    }
  }
  return (WwModelPart){ first, (int) model->indices->len - first };
}

static void
draw_drape (WwModel *model, const WwMap *map, int largest_side)
{
  g_autoptr (WwScene) scene = ww_scene_new_posed (map, WW_POSE_DRAPE, NULL);
  double width =
      MIN (sqrt (DRAPE_PIXELS * model->width / model->height), (largest_side - 1.) * model->width);
  WwViewport viewport = ww_viewport_for_width (scene->bounds, MAX ((int) width, 1));

  /* It is seen from afar, so its text is as large as on a picture of half the size. */
  viewport.density = 2;

  g_autoptr (WwLabels) labels = ww_labels_place (scene, ww_viewport_zoom (&viewport));

  model->style = scene->style;
  model->drape_width = viewport.width;
  model->drape_height = viewport.height = MIN (viewport.height, largest_side);
  model->drape = g_new (guint32, (gsize) viewport.width * viewport.height);
  ww_render_pixels (scene, labels, &viewport, model->drape);
}

WwModel *
ww_model_new (const WwMap *map, int largest_side)
{
  WwModel *model = g_new0 (WwModel, 1);
  float unit = (float) (1 / MAX (map->info->width, map->info->height));
  g_autoptr (WwRaster) heights = ww_heights_new (map),
                       sea = g_malloc (sizeof (WwRaster) + 4 * sizeof (float));

  model->width = (float) map->info->width * unit;
  model->height = (float) map->info->height * unit;
  model->vertices = g_array_new (FALSE, FALSE, sizeof (WwModelVertex));
  model->indices = g_array_new (FALSE, FALSE, sizeof (guint32));
  *sea = (WwRaster){ 2, 2, 1 };
  for (int i = 0; i < 4; i++)
    sea->values[i] = WATER_LEVEL;
  model->ground = add_block (model, heights, unit);
  model->water = add_block (model, sea, 1);
  draw_drape (model, map, largest_side);
  return model;
}

void
ww_model_free (WwModel *model)
{
  g_array_unref (model->vertices);
  g_array_unref (model->indices);
  g_free (model->drape);
  g_free (model);
}
