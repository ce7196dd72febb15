#include "generate/detail/ww-enlargement.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "geometry/ww-polygon.h"
#include "simulate/ww-coarse-terrain.h"

#define LONGER_SIDE 1600.f /* map units */
#define NARROWEST 16       /* the longer side, over the shorter */
#define BEND 0.13f         /* cells of the parent, by which its rivers and borders wind */
#define BEND_LENGTH 0.75f  /* likewise */
#define FRAY 0.45f         /* cells of the parent by which the edges of its classes wander */
#define USUAL_SPACING 8.f  /* km */
#define GRAIN 4096

gboolean
ww_check_proportions (WwPoint size, GError **error)
{
  if (ww_max (size.x, size.y) > NARROWEST * ww_min (size.x, size.y))
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The area can be at most %d times as long as it is wide"), NARROWEST);
  return TRUE;
}

static WwPoint
choose_size (WwRect area)
{
  float width = area.x1 - area.x0, height = area.y1 - area.y0;

  if (width >= height)
    return (WwPoint){ LONGER_SIDE, LONGER_SIDE * height / width };
  return (WwPoint){ LONGER_SIDE * width / height, LONGER_SIDE };
}

static double
limit_setting (const char *key, double value)
{
  const WwField *field = ww_schema_find (&ww_settings_schema, key);

  return CLAMP (value, field->min, field->max);
}

/* The seed stays, as it also chooses the peoples' languages. */
static void
inherit_settings (const WwEnlargement *ctx, int cells)
{
  const WwSettings *from = ctx->parent->settings;
  const WwMapInfo *info = ctx->map->info;
  double per_unit = (from->latitude_south - from->latitude_north) / ctx->parent->info->height;

  ww_map_set_part (ctx->map, WW_PART_SETTINGS, from);

  WwSettings *settings = ww_map_edit_part (ctx->map, WW_PART_SETTINGS);

  settings->cells = cells;
  if (ctx->kind != WW_ENLARGEMENT_REGION)
    settings->settlements = -1;
  settings->width = (int) limit_setting ("width", rint (info->width));
  settings->height = (int) limit_setting ("height", rint (info->height));
  settings->scale = limit_setting ("scale", info->scale);
  settings->latitude_north = ww_round_to (from->latitude_north + per_unit * ctx->area.y0, 100);
  settings->latitude_south = ww_round_to (from->latitude_north + per_unit * ctx->area.y1, 100);
}

static void
inherit_parts (const WwEnlargement *ctx)
{
  static const WwPart parts[] = { WW_PART_THRESHOLDS, WW_PART_VIEW,       WW_PART_LANGUAGE,
                                  WW_PART_STYLE,      WW_PART_TYPOGRAPHY, WW_PART_LORE };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    ww_map_set_part (ctx->map, parts[i], ctx->parent->parts[parts[i]]);
  ((WwView *) ww_map_edit_part (ctx->map, WW_PART_VIEW))->layers &=
      ~(WW_LAYER (PICTURE) | WW_LAYER (GRID) | WW_LAYER (HEX_CRAWL));
  ((WwDetail *) ww_map_edit_part (ctx->map, WW_PART_DETAIL))->is_local = TRUE;
}

static void
locate_cells (int begin, int end, gpointer data)
{
  const WwEnlargement *ctx = data;
  WwMeshSample sample = { .triangle = WW_NONE };
  float spacing = ctx->coarse->mesh->spacing;

  for (int cell = begin; cell < end; cell++) {
    WwPoint p = { ctx->area.x0 + ctx->mesh->sites[cell].x / ctx->zoom,
                  ctx->area.y0 + ctx->mesh->sites[cell].y / ctx->zoom };

    ww_mesh_sample (ctx->coarse->mesh, p, &sample);
    ctx->samples[cell] = sample;
    ctx->places[cell] = (WwPoint){ p.x / spacing, p.y / spacing };
  }
}

WwEnlargement *
ww_enlargement_new (WwEnlargementKind kind, const WwMap *parent, WwRect area, int cells)
{
  g_return_val_if_fail (ww_map_get_terrain (parent) != NULL, NULL);

  WwEnlargement *ctx = g_new0 (WwEnlargement, 1);
  WwPoint size = choose_size (area);
  g_autoptr (WwMesh) mesh =
      ww_mesh_new_jittered (ww_map_noise_seed (parent, "detail mesh"), cells, size.x, size.y);

  *ctx = (WwEnlargement){ .kind = kind,
                          .parent = parent,
                          .source = parent,
                          .source_area = area,
                          .goal = WW_RECT_EMPTY,
                          .coarse = ww_map_get_terrain (parent),
                          .map = ww_map_new (),
                          .mesh = mesh,
                          .area = area,
                          .zoom = size.x / (area.x1 - area.x0),
                          .seed = ww_map_noise_seed (parent, "detail"),
                          .samples = g_new (WwMeshSample, cells),
                          .places = g_new (WwPoint, cells),
                          .origins = g_new (int, cells) };
  ctx->span = ctx->coarse->mesh->spacing * ctx->zoom;
  ctx->proportion = ww_pow (
      ww_min (ctx->coarse->mesh->spacing * (float) parent->info->scale / USUAL_SPACING, 1.5f),
      WW_HURST);

  WwMapInfo *info = ww_map_edit_part (ctx->map, WW_PART_INFO);

  info->width = size.x;
  info->height = size.y;
  info->scale = parent->info->scale / ctx->zoom;
  /* Its rivers and climate are facts that come from beyond the frame, as an imported map's are. */
  info->origin = WW_ORIGIN_IMPORTED;
  inherit_settings (ctx, cells);
  inherit_parts (ctx);
  ww_map_take_terrain (ctx->map, ww_terrain_new (mesh));
  ww_parallel_for (cells, GRAIN, locate_cells, ctx);
  return ctx;
}

void
ww_enlargement_free (WwEnlargement *enlargement)
{
  g_clear_pointer (&enlargement->map, ww_map_unref);
  g_free (enlargement->samples);
  g_free (enlargement->places);
  g_free (enlargement->origins);
  g_free (enlargement);
}

WwPoint
ww_enlarge_winding (const WwEnlargement *enlargement, WwPoint p)
{
  float spacing = enlargement->coarse->mesh->spacing;

  ww_noise_warp (enlargement->seed + 10, BEND_LENGTH * spacing, BEND * spacing,
                 MIN (ww_enlargement_count_octaves (enlargement, BEND_LENGTH / 3), 4), &p.x, &p.y);
  return ww_enlarge_point (enlargement, p);
}

WwVisibleArea
ww_enlargement_get_window (const WwEnlargement *enlargement)
{
  float spacing = enlargement->mesh->spacing / enlargement->zoom;

  return (WwVisibleArea){ .rect = ww_rect_grow (enlargement->area,
                                                3 * spacing +
                                                    2 * BEND * enlargement->coarse->mesh->spacing),
                          .pixel = spacing / 3 };
}

static void
add_winding (const WwEnlargement *ctx, const WwPoint *ring, int count, int *winding)
{
  g_autofree guint8 *inside = ww_polygon_mark_cells (ring, count, ctx->mesh);
  int turn = ww_polygon_area (ring, count) > 0 ? 1 : -1;

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++)
    winding[cell] += turn * inside[cell];
}

static void
label_area (const WwEnlargement *ctx, const WwOutlines *outlines, int label, WwEnlargeFunc func,
            int *labels)
{
  WwVisibleArea window = ww_enlargement_get_window (ctx);
  g_autoptr (WwPath) path = ww_path_new ();

  ww_outlines_add_area (outlines, label, &window, path);
  if (path->ends->len == 0)
    return;

  g_autofree int *winding = g_new0 (int, ctx->mesh->n_cells);

  for (guint i = 0; i < path->points->len; i++)
    g_array_index (path->points, WwPoint, i) = func (ctx, g_array_index (path->points, WwPoint, i));
  for (int i = 0, count; i < ww_path_count_figures (path); i++) {
    const WwPoint *ring = ww_path_get_figure (path, i, &count);

    add_winding (ctx, ring, count, winding);
  }
  for (int cell = 0; cell < ctx->mesh->n_cells; cell++)
    if (winding[cell] != 0)
      labels[cell] = label;
}

int *
ww_enlargement_label_cells (const WwEnlargement *enlargement, const WwOutlines *outlines,
                            WwEnlargeFunc func)
{
  const WwRing *rings = (const WwRing *) outlines->rings->data;
  int *labels = ww_mesh_new_labels (enlargement->mesh);

  for (guint i = 0; i < outlines->rings->len; i++)
    if (i == 0 || rings[i].label != rings[i - 1].label)
      label_area (enlargement, outlines, rings[i].label, func, labels);
  return labels;
}

/* The corner that counts most among those that are land, or water; or WW_NONE. */
static int
choose_corner (const WwTerrain *coarse, const WwMeshSample *sample, gboolean is_land)
{
  int best = WW_NONE;

  for (int k = 0; k < 3; k++)
    if (ww_terrain_is_land (coarse, sample->cells[k]) == is_land &&
        (best == WW_NONE || sample->weights[k] > sample->weights[best]))
      best = k;
  return best != WW_NONE ? sample->cells[best] : WW_NONE;
}

static int
find_origin_nearby (const WwTerrain *coarse, const WwMeshSample *sample, gboolean is_land)
{
  int corner = choose_corner (coarse, sample, is_land);

  for (int k = 0; k < 3 && corner == WW_NONE; k++)
    WW_FOR_EACH_SIDE (side, coarse->mesh, sample->cells[k])
      if (ww_terrain_is_land (coarse, side->cell) == is_land)
        corner = side->cell;
  return corner != WW_NONE ? corner : choose_corner (coarse, sample, !is_land);
}

static void
find_origins (int begin, int end, gpointer data)
{
  const WwEnlargement *ctx = data;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  WwMeshSample frayed = { .triangle = WW_NONE };
  float spacing = ctx->coarse->mesh->spacing;
  int octaves = MIN (ww_enlargement_count_octaves (ctx, 1.3f), 4);

  for (int cell = begin; cell < end; cell++) {
    gboolean is_land = ww_terrain_is_land (terrain, cell);
    WwPoint p = ctx->places[cell];
    int origin = WW_NONE;

    if (is_land) {
      ww_noise_warp (ctx->seed, 1.3f, FRAY, octaves, &p.x, &p.y);
      ww_mesh_sample (ctx->coarse->mesh, (WwPoint){ p.x * spacing, p.y * spacing }, &frayed);
      origin = choose_corner (ctx->coarse, &frayed, TRUE);
    }
    ctx->origins[cell] =
        origin != WW_NONE ? origin : find_origin_nearby (ctx->coarse, &ctx->samples[cell], is_land);
  }
}

void
ww_enlargement_find_origins (WwEnlargement *enlargement)
{
  ww_parallel_for (enlargement->mesh->n_cells, GRAIN, find_origins, enlargement);
}

int
ww_enlargement_count_octaves (const WwEnlargement *enlargement, float wavelength)
{
  int octaves = 1;

  while (octaves < 10 &&
         wavelength * enlargement->span / (float) (1 << octaves) > 2 * enlargement->mesh->spacing)
    octaves++;
  return octaves;
}
