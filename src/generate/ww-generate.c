#include "generate/ww-generate.h"

#include <glib/gi18n.h>

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "generate/charts/ww-underlay.h"
#include "generate/land/ww-hydrology.h"
#include "generate/land/ww-topography.h"
#include "generate/names/ww-language.h"
#include "generate/names/ww-naming.h"
#include "generate/people/ww-geopolitics.h"
#include "generate/people/ww-population.h"
#include "generate/tiles/ww-tile-world.h"
#include "geometry/ww-search.h"
#include "model/ww-lore.h"
#include "simulate/ww-features.h"
#include "simulate/ww-stages.h"

#define LARGEST_ISLAND 0.4     /* of the land of an archipelago */
#define OCEAN_FLOOR 0.35f      /* of the sea level */
#define OCEAN_RELIEF 0.2f      /* likewise */
#define OCEAN_WAVELENGTH 650.f /* km */

static WwMap *
new_map (const WwSettings *settings, WwOrigin origin)
{
  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwThresholds *thresholds = ww_map_edit_part (map, WW_PART_THRESHOLDS);
  g_autoptr (WwMesh) mesh = NULL;

  ww_map_set_part (map, WW_PART_SETTINGS, settings);
  ww_set_text (&info->name, settings->seed);
  info->width = settings->width;
  info->height = settings->height;
  info->scale = settings->scale;
  info->origin = origin;
  thresholds->sea_level = settings->sea_level;
  ((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->describes = TRUE;
  mesh = ww_mesh_new_jittered (ww_map_noise_seed (map, "mesh"), settings->cells,
                               (float) settings->width, (float) settings->height);
  ww_map_take_terrain (map, ww_terrain_new (mesh));
  return map;
}

static void
add_drainage (WwMap *map, gpointer unused)
{
  ww_generate_drainage (map);
}

/* The mesh keeps these samples, which the coarse terrain needs next. */
static void
sample_mesh (WwMap *map, gpointer unused)
{
  ww_raster_get_samples (ww_map_get_terrain (map)->mesh);
}

static void
add_features (WwMap *map, gpointer unused)
{
  ww_features_find_all (map);
}

static void
add_zones (WwMap *map, gpointer unused)
{
  ww_generate_maritime_zones (map);
}

static void
add_life (WwMap *map, gpointer coarse)
{
  ww_generate_weather (map, coarse);
  ww_generate_rivers (map);
  ww_generate_biomes (map, coarse);
}

static void
add_life_and_population (WwMap *map, gpointer coarse)
{
  add_life (map, coarse);
  ww_generate_population (map);
}

/* Finding the features is the slowest of these stages, and the population does not depend on them.
 * So a world that is to be @peopled gets its population meanwhile. */
static void
add_water (WwMap *map, const float *volcanism, gboolean peopled)
{
  ww_run_stages (map, (WwStage[]){ { add_drainage, NULL }, { sample_mesh, NULL } }, 2);

  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);

  ww_generate_landforms (map, coarse, volcanism);
  ww_run_stages (map,
                 (WwStage[]){ { add_features, NULL },
                              { peopled ? add_life_and_population : add_life, coarse },
                              { add_zones, NULL } },
                 3);
}

static gboolean
has_mainland (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *labels = ww_terrain_label_land (terrain);
  g_autoptr (WwPieces) islands = ww_pieces_find (terrain->mesh, labels);
  int largest = 0, total = 0;

  for (int i = 0; i < islands->count; i++) {
    largest = MAX (largest, islands->pieces[i].n_cells);
    total += islands->pieces[i].n_cells;
  }
  return largest >= LARGEST_ISLAND * total;
}

/* Generates an archipelago again with its straits kept open, if its islands have merged. Where a
 * low sea has joined them that does not help, and *@map is left as it is. */
static void
split_mainland (WwMap **map, const WwLandmass *land, gboolean peopled)
{
  g_autoptr (WwMap) split = new_map ((*map)->settings, WW_ORIGIN_GENERATED);
  g_autofree float *volcanism = ww_generate_topography (split, land, TRUE);

  add_water (split, volcanism, peopled);
  if (!has_mainland (split)) {
    ww_map_unref (*map);
    *map = g_steal_pointer (&split);
  }
}

typedef struct {
  const WwSettings *settings;
  const WwChartPlan *chart;
  WwMap *map;
  WwLandmass *land;
} Beginning;

/* The raw land has a mesh of its own, so it need not wait for the map's. */
static void
begin_world (int part, int end, gpointer data)
{
  Beginning *ctx = data;

  if (part == 0)
    ctx->map = new_map (ctx->settings, WW_ORIGIN_GENERATED);
  else
    ctx->land =
        ww_generate_land (ctx->settings, ctx->chart != NULL ? ww_steer_landmass : NULL, ctx->chart);
}

/* The land comes from @chart or @relief, if one of them is not NULL. A @peopled map also gets its
 * population, and is ready for add_nations(). */
static WwMap *
generate_nature (const WwSettings *settings, const WwChartPlan *chart, const WwRelief *relief,
                 gboolean peopled, WwJob *job, GError **error)
{
  if (!ww_job_advance (job, 0, N_ ("Laying out cells"), error))
    return NULL;

  Beginning beginning = { .settings = settings, .chart = chart, .map = NULL, .land = NULL };

  ww_parallel_for (relief != NULL ? 1 : 2, 1, begin_world, &beginning);

  g_autoptr (WwMap) map = beginning.map;
  g_autoptr (WwLandmass) land = beginning.land;

  if (!ww_job_advance (job, 0.25, N_ ("Raising land"), error))
    return NULL;

  g_autofree float *volcanism =
      relief != NULL ? ww_relief_apply (relief, map) : ww_generate_topography (map, land, FALSE);

  if (!ww_job_advance (job, 0.4, N_ ("Running water"), error))
    return NULL;
  if (chart != NULL)
    ww_cover_chart (map, chart, volcanism);
  else
    add_water (map, volcanism, peopled);
  if (settings->preset == WW_PRESET_ARCHIPELAGO && chart == NULL && relief == NULL &&
      has_mainland (map))
    split_mainland (&map, land, peopled);
  if (chart != NULL)
    ww_dry_locations (map, ww_chart_plan_get_chart (chart));
  else
    ww_terrain_set_baseline (ww_map_edit_terrain (map));
  return g_steal_pointer (&map);
}

WwMap *
ww_generate_nature (const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  return generate_nature (settings, NULL, NULL, FALSE, job, error);
}

WwSettings *
ww_settings_for_chart (void)
{
  WwSettings *settings = ww_record_new (&ww_settings_schema);

  settings->seed = ww_roll_seed ();
  settings->preset = WW_PRESET_CONTINENTAL;
  settings->latitude_north = 60;
  settings->latitude_south = 20;
  return settings;
}

WwMap *
ww_generate_under (const WwMap *chart, const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  g_autoptr (WwSettings) sized = ww_record_copy (settings);

  sized->width = (int) ceil (chart->info->width);
  sized->height = (int) ceil (chart->info->height);
  sized->scale = chart->info->scale;

  g_autoptr (WwChartPlan) plan = ww_chart_plan_new (chart, ww_settings_get_seed (settings));
  g_autoptr (WwMap) land = generate_nature (sized, plan, NULL, FALSE, job, error);

  if (land == NULL || !ww_job_advance (job, 0.9, N_ ("Naming places"), error))
    return NULL;

  WwMap *map = ww_map_copy (chart);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwSettings *kept = ww_map_edit_part (map, WW_PART_SETTINGS);

  /* No setting may make this land anew, as the places would then be anywhere. */
  info->origin = WW_ORIGIN_IMPORTED;
  info->width = sized->width;
  info->height = sized->height;
  ww_set_text (&kept->seed, settings->seed);
  kept->latitude_north = settings->latitude_north;
  kept->latitude_south = settings->latitude_south;
  ww_map_set_part (map, WW_PART_THRESHOLDS, land->thresholds);
  ww_map_take_terrain (map, ww_terrain_copy (ww_map_get_terrain (land)));
  for (WwTableKind kind = WW_TABLE_RIVERS; kind <= WW_TABLE_FEATURES; kind++)
    for (int row = 0; row < ww_table_count (land->tables[kind]); row++)
      ww_table_put (ww_map_edit_table (map, kind),
                    ww_record_ref (ww_table_at (land->tables[kind], row)));
  /* The legend of a terrain is all text, which a chart without labels has none of. */
  if (!ww_view_shows (map->view, WW_LAYER_LABELS))
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_LEGEND, FALSE);
  ww_name_new_entities (map, chart);
  /* The author has named this land already, by its regions. */
  for (WwTableKind kind = WW_TABLE_RIVERS; kind <= WW_TABLE_FEATURES; kind++)
    for (int row = 0; row < ww_table_count (land->tables[kind]); row++)
      ((WwEntity *) ww_map_edit_entity (map, kind, ww_table_id_at (land->tables[kind], row)))
          ->label_hidden = TRUE;
  return map;
}

static gboolean
add_nations (WwMap *map, WwJob *job, GError **error)
{
  ww_warn_of_extremes (map, job);
  if (!ww_generate_geopolitics (map, NULL, job, error))
    return FALSE;
  /* Farmland and bays belong to the land as it was generated. */
  ww_terrain_set_baseline (ww_map_edit_terrain (map));
  return TRUE;
}

gboolean
ww_generate_people (WwMap *map, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (!ww_job_advance (job, 0.58, N_ ("Settling people"), error))
    return FALSE;
  ww_generate_population (map);
  return add_nations (map, job, error);
}

WwMap *
ww_generate (const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  g_autoptr (WwMap) map = generate_nature (settings, NULL, NULL, TRUE, job, error);

  return map != NULL && add_nations (map, job, error) ? g_steal_pointer (&map) : NULL;
}

WwMap *
ww_generate_from_heights (const WwRelief *relief, const WwSettings *settings, gboolean peopled,
                          WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  g_autoptr (WwSettings) fitted = ww_record_copy (settings);
  const WwField *side = ww_schema_find (&ww_settings_schema, "width"),
                *level = ww_schema_find (&ww_settings_schema, "sea_level");
  const WwHeightMap *heights = relief->heights;
  double scale =
      (double) MAX (settings->width, settings->height) / MAX (heights->columns, heights->rows);
  double shore = relief->inverted ? 1 - relief->shore : relief->shore;

  fitted->width = (int) MAX (rint (heights->columns * scale), side->min);
  fitted->height = (int) MAX (rint (heights->rows * scale), side->min);
  /* If the shore can be the sea level, brightness is taken for elevation unchanged. An exported
   * height map then gives the same land again. */
  fitted->sea_level =
      shore >= level->min && shore <= level->max ? rint (shore * 1e4) / 1e4 : level->initial;

  g_autoptr (WwMap) map = generate_nature (fitted, NULL, relief, peopled, job, error);

  if (map == NULL)
    return NULL;
  /* No setting may make this land anew, as the picture is not kept. */
  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->origin = WW_ORIGIN_IMPORTED;
  return !peopled || add_nations (map, job, error) ? g_steal_pointer (&map) : NULL;
}

WwSnapshot *
ww_generate_tile_world (const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  g_autoptr (WwMap) land = ww_generate (settings, job, error);
  g_autoptr (WwTilePlan) plan = ww_record_new (&ww_tile_plan_schema);

  if (land == NULL)
    return NULL;

  /* It has as many tiles as usual, in the land's shape. */
  double tiles = plan->columns * plan->rows, shape = (double) settings->width / settings->height;

  plan->columns = (int) rint (sqrt (tiles * shape));
  plan->rows = (int) rint (sqrt (tiles / shape));
  return ww_generate_tiles (land, plan, job, error);
}

WwMap *
ww_generate_ocean (const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  if (!ww_job_advance (job, 0, N_ ("Laying out cells"), error))
    return NULL;

  WwMap *map = new_map (settings, WW_ORIGIN_OCEAN);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  g_autofree float *volcanism = g_new0 (float, settings->cells);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  guint32 seed = ww_map_noise_seed (map, "sea floor");
  float scale = ww_reference_km (mesh) / OCEAN_WAVELENGTH;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    elevation[cell] =
        (float) settings->sea_level *
        (OCEAN_FLOOR + OCEAN_RELIEF * ww_noise_fbm (seed, mesh->sites[cell].x * scale,
                                                    mesh->sites[cell].y * scale, 5, 0.5f));
  add_water (map, volcanism, FALSE);
  ww_terrain_set_baseline (ww_map_edit_terrain (map));
  ww_name_new_entities (map, NULL);
  return map;
}

char *
ww_roll_seed (void)
{
  g_autofree char *chance = g_uuid_string_random ();
  g_autoptr (WwLanguage) language = ww_language_new (chance, 0);
  WwRandom random = ww_random_new (chance, "seed");

  return ww_language_coin (language, WW_WORD_LAND, 0, &random);
}
