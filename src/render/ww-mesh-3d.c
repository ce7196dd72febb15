#include "render/ww-mesh-3d.h"

#include "render/scene/ww-heights.h"
#include "render/ww-render.h"

#define DRAPE_PIXELS (3200. * 2000.)
#define BASE (-0.024f)
#define WATER_LEVEL (-0.0003f) /* just under the lowest land, or the two would flicker */

static WwMesh3dVertex
make_vertex (const WwMesh3d *mesh, const WwRaster *heights, float unit, int column, int row)
{
  const float *at = &heights->values[row * heights->columns + column];
  int up = row > 0 ? heights->columns : 0, down = row + 1 < heights->rows ? heights->columns : 0;

  return (WwMesh3dVertex){
    .x = ww_min ((float) column * heights->step * unit, mesh->width) - mesh->width / 2,
    .y = ww_min ((float) row * heights->step * unit, mesh->height) - mesh->height / 2,
    .z = *at * unit,
    .slope_x = (at[column + 1 < heights->columns] - at[-(column > 0)]) / (2 * heights->step),
    .slope_y = (at[down] - at[-up]) / (2 * heights->step),
    .cut = 0
  };
}

/* A ring of vertices around the surface goes down to the base, and so makes the sides. */
static WwMesh3dPart
add_block (WwMesh3d *mesh, const WwRaster *heights, float unit)
{
  int columns = heights->columns + 2, rows = heights->rows + 2, first = (int) mesh->indices->len;

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      WwMesh3dVertex vertex = make_vertex (mesh, heights, unit, CLAMP (column - 1, 0, columns - 3),
                                           CLAMP (row - 1, 0, rows - 3));
      guint32 here = mesh->vertices->len;
      guint32 quad[] = { here - columns - 1, here - columns, here,
                         here - columns - 1, here,           here - 1 };

      if (row == 0 || row == rows - 1 || column == 0 || column == columns - 1) {
        vertex.z = BASE;
        vertex.cut = 1;
      }
      g_array_append_val (mesh->vertices, vertex);
      if (row > 0 && column > 0)
        g_array_append_vals (mesh->indices, quad, G_N_ELEMENTS (quad));
    }
  }
  return (WwMesh3dPart){ first, (int) mesh->indices->len - first };
}

static void
draw_drape (WwMesh3d *mesh, const WwScene *scene, int largest_side)
{
  double width =
      MIN (sqrt (DRAPE_PIXELS * mesh->width / mesh->height), (largest_side - 1.) * mesh->width);
  WwViewport viewport = ww_viewport_for_width (scene->bounds, MAX ((int) width, 1));

  /* It is seen from afar, so its lines are as wide as on a picture of half the size. */
  viewport.density = 2;
  mesh->backdrop = scene->style->backdrop;
  mesh->water_side = scene->style->shelf;
  mesh->drape_width = viewport.width;
  mesh->drape_height = viewport.height = MIN (viewport.height, largest_side);
  mesh->drape = g_new (guint32, (gsize) viewport.width * viewport.height);
  ww_render_pixels (scene, NULL, &viewport, mesh->drape);
}

WwMesh3d *
ww_mesh_3d_new (const WwMap *map, int largest_side)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwMesh3d *mesh = g_new0 (WwMesh3d, 1);
  g_autoptr (WwScene) scene = ww_scene_new_projected (map, WW_PROJECTION_DRAPE, NULL);
  float unit = (float) (1 / MAX (map->info->width, map->info->height));
  g_autoptr (WwRaster) heights = ww_heights_new (map),
                       sea = g_malloc (sizeof (WwRaster) + 4 * sizeof (float));

  mesh->width = (float) map->info->width * unit;
  mesh->height = (float) map->info->height * unit;
  mesh->vertices = g_array_new (FALSE, FALSE, sizeof (WwMesh3dVertex));
  mesh->indices = g_array_new (FALSE, FALSE, sizeof (guint32));
  *sea = (WwRaster){ .columns = 2, .rows = 2, .step = 1 };
  for (int i = 0; i < 4; i++)
    sea->values[i] = WATER_LEVEL;
  mesh->ground = add_block (mesh, heights, unit);
  mesh->water = add_block (mesh, sea, 1);
  draw_drape (mesh, scene, largest_side);
  mesh->signposts = ww_signposts_new (scene, heights);
  return mesh;
}

void
ww_mesh_3d_free (WwMesh3d *mesh)
{
  g_array_unref (mesh->vertices);
  g_array_unref (mesh->indices);
  g_free (mesh->drape);
  g_clear_pointer (&mesh->signposts, ww_signposts_free);
  g_free (mesh);
}
