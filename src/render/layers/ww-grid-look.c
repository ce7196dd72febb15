#include "render/layers/ww-grid-look.h"

#include "geometry/ww-polygon.h"

#define NUMBER_FIT 0.82f /* of the widest circle around a face's centre, that a number may span */
/* In the hex-crawl look, a number stands at the top. These are shares of the cell's width. */
#define TOP_NUMBER_SIZE 0.145f
#define TOP_NUMBER_WIDTH 0.5f
#define FLAT_TOP_LIFT 0.385f
#define POINTED_TOP_LIFT 0.32f
#define HALO_OPACITY 0.8f

/* In units of the grid's size. */
static float
find_inradius (const WwFace *face)
{
  WwPoint corners[WW_MAX_FACE_CORNERS] = { 0 };
  float least = G_MAXFLOAT;

  for (int i = 0; i < face->n_corners; i++)
    corners[i] = (WwPoint){ (float) face->corners[i][0], (float) face->corners[i][1] };

  WwPoint centre = ww_polygon_centroid (corners, face->n_corners);

  for (int i = 0; i < face->n_corners; i++)
    least = ww_min (least,
                    ww_segment_distance (corners[i], corners[(i + 1) % face->n_corners], centre));
  return least;
}

static gboolean
is_light (WwColor color)
{
  WwQuad quad = ww_quad_from_color (color);

  return 0.3f * quad[0] + 0.59f * quad[1] + 0.11f * quad[2] > 150;
}

WwGridLook
ww_grid_get_look (const WwScene *scene)
{
  const WwGridSettings *settings = scene->map->grid;
  const WwTiling *tiling = ww_tiling_get (settings->type);
  const WwStyle *style = scene->style;
  WwColor number =
      settings->number_color != WW_COLOR_AUTO ? settings->number_color : style->grid_number;
  WwGridLook look = {
    .line = { { settings->line_color != WW_COLOR_AUTO ? settings->line_color : style->grid_line,
                (float) settings->line_opacity },
              .width = (float) settings->line_width },
    .number = { number, 1 },
    .halo = { is_light (number) ? style->ink : style->plate.color,
              settings->halo ? HALO_OPACITY : 0 },
    .number_size = settings->numbers != WW_NUMBERS_NONE ? (float) settings->number_size : 0,
    .fixed_size = !settings->numbers_scale,
  };

  float digits = WW_GRID_DIGIT_WIDTH * (float) MAX (ww_grid_get_label_length (scene->grid), 2);
  gboolean has_flat_top =
      settings->type == WW_TILING_HEX_FLAT || settings->type == WW_TILING_SQUARE;

  for (int face = 0; face < tiling->n_faces; face++) {
    float width = 2 * find_inradius (&tiling->faces[face]) * (float) settings->size;

    look.largest_number[face] = NUMBER_FIT * width / digits;
    /* At the scale of play, the middle of a cell belongs to its place. */
    if (scene->hex_crawl != NULL || scene->map->detail->is_local) {
      look.largest_number[face] = width * ww_min (TOP_NUMBER_SIZE, TOP_NUMBER_WIDTH / digits);
      look.number_lift[face] = (has_flat_top ? FLAT_TOP_LIFT : POINTED_TOP_LIFT) * width;
    }
  }
  return look;
}

float
ww_grid_get_cell_side (const WwScene *scene)
{
  const WwGridPlan *plan = ww_grid_get_plan (scene->grid);
  const WwTiling *tiling = ww_tiling_get (plan->kind);

  return (float) (plan->size * sqrt (tiling->period_x * tiling->period_y / tiling->n_faces));
}
