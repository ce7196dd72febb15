/* Labels are placed from the most important down, each in the first of its spots that is free. */
#include "render/ww-area-labels.h"
#include "render/ww-line-labels.h"
#include "render/ww-location-labels.h"

#define REGION_SIZE 15.f /* points, at most */
#define LEAST_REGION_SIZE 8.5f
#define TILE_CLOSENESS 5.f /* points across a tile, for a closeness of 1 */

/* Along the top of its frame, or else along the bottom. */
static void
place_regions (const WwPlacing *job)
{
  const WwRect *frames = ww_shapes_get_frames (job->scene->shapes);

  for (int row = 0; row < ww_table_count (job->map->regions); row++) {
    const WwEntity *entity = ww_table_at (job->map->regions, row);
    WwRect frame = ww_rect_intersect (frames[row], ww_map_get_bounds (job->map));

    if (!ww_placing_wants (job, WW_TABLE_REGIONS, entity) ||
        (frame.x1 - frame.x0) * job->zoom < 3 * LEAST_REGION_SIZE || ww_rect_is_empty (frame))
      continue;

    g_autofree char *text = ww_text_for_label (entity->name, FALSE);
    float size = ww_min (0.92f * (frame.x1 - frame.x0) * job->zoom /
                             ww_max (ww_font_measure (WW_FONT_BOLD, text), 0.5f),
                         REGION_SIZE * job->growth);
    WwLabel label = { .table = WW_TABLE_REGIONS,
                      .id = entity->id,
                      .symbol = WW_NONE,
                      .lettering = { text, WW_FONT_BOLD, size,
                                     .ink = job->scene->style->text[WW_TEXT_NATION].ink,
                                     .halo = ww_placing_get_halo (job) } };
    float inset = (0.7f * size + 4) / job->zoom, x = ww_rect_centre (frame).x;

    if (size >= LEAST_REGION_SIZE &&
        !ww_placing_try_pinned (
            job, &label,
            job->round == WW_ROUND_PINNED
                ? ww_placing_find_pin (job, entity)
                : ww_scene_project (job->scene, (WwPoint){ x, frame.y0 + inset })))
      ww_placing_try_pinned (job, &label,
                             ww_scene_project (job->scene, (WwPoint){ x, frame.y1 - inset }));
  }
}

static void
place_round (const WwPlacing *job)
{
  gboolean land = ww_map_get_terrain (job->map) != NULL,
           labels = ww_placing_shows (job, WW_LAYER_LABELS);
  gboolean names = land && labels, peoples = land && ww_placing_shows (job, WW_LAYER_ETHNIC_LABELS);
  /* The hex-crawl look draws its own courses, which only the author's names are worth straying
   * from. */
  gboolean courses = job->scene->crawl == NULL || job->round != WW_ROUND_GENERATED;

  ww_place_locations (job, WW_LOCATION_PLACE);
  ww_place_locations (job, WW_LOCATION_CAPITAL);
  if (peoples)
    ww_place_areas (job, WW_FIT_ETHNICS);
  if (names && (ww_placing_shows (job, WW_LAYER_NATION_BORDERS) ||
                ww_placing_shows (job, WW_LAYER_NATION_FILL) || !peoples))
    ww_place_areas (job, WW_FIT_NATIONS);
  if (labels && ww_placing_shows (job, WW_LAYER_REGIONS))
    place_regions (job);
  if (labels)
    ww_place_locations (job, WW_LOCATION_SITE);
  ww_place_locations (job, WW_LOCATION_HUB);
  ww_place_locations (job, WW_LOCATION_CITY);
  for (WwLocationKind kind = WW_LOCATION_DUNGEON; kind < WW_N_LOCATION_KINDS; kind++)
    ww_place_locations (job, kind);
  if (names) {
    ww_place_areas (job, WW_FIT_SEAS);
    ww_place_areas (job, WW_FIT_RANGES);
  }
  ww_place_locations (job, WW_LOCATION_PORT);
  ww_place_locations (job, WW_LOCATION_TOWN);
  if (names) {
    if (ww_placing_shows (job, WW_LAYER_PROVINCE_BORDERS))
      ww_place_areas (job, WW_FIT_PROVINCES);
    ww_place_areas (job, WW_FIT_LAKES);
    ww_place_areas (job, WW_FIT_ISLANDS);
  }
  ww_place_locations (job, WW_LOCATION_VILLAGE);
  if (names && courses && ww_placing_shows (job, WW_LAYER_RIVERS))
    ww_place_rivers (job);
  if (labels && courses && ww_placing_shows (job, WW_LAYER_ROADS))
    ww_place_roads (job);
}

static WwLabels *
place_all (const WwScene *scene, float zoom, WwRect frame, WwFurniture *furniture, int selected)
{
  float closeness = scene->board != NULL ? WW_TILE_UNITS * zoom / TILE_CLOSENESS
                                         : ww_scene_closeness (scene, zoom);
  WwPlacing job = { .scene = scene,
                    .map = scene->map,
                    .space = ww_label_space_new (scene->style, zoom, frame, furniture),
                    .zoom = zoom,
                    .room = (float) (scene->map->info->width * scene->map->info->height) *
                            ww_square (zoom),
                    .growth = ww_clamp (powf (closeness, 0.14f), 0.92f, 1.3f),
                    .selected = selected };

  ww_place_authored_symbols (&job);
  if (ww_placing_shows (&job, WW_LAYER_LABELS))
    ww_place_free_labels (&job);
  for (job.round = 0; job.round < WW_N_ROUNDS; job.round++)
    place_round (&job);
  return ww_label_space_finish (job.space);
}

WwLabels *
ww_labels_place (const WwScene *scene, float zoom)
{
  return place_all (scene, zoom, scene->bounds, NULL, WW_NONE);
}

WwLabels *
ww_labels_place_selected (const WwScene *scene, float zoom, int selected)
{
  g_autoptr (WwLabels) labels = ww_labels_place (scene, zoom);

  /* Selecting what is drawn already moves nothing. */
  if (selected == WW_NONE || ww_labels_find (labels, WW_TABLE_LOCATIONS, selected) != NULL)
    return g_steal_pointer (&labels);
  return place_all (scene, zoom, scene->bounds, NULL, selected);
}

WwLabels *
ww_labels_place_framed (const WwScene *scene, float zoom, WwRect frame)
{
  return place_all (
      scene, zoom, ww_rect_intersect (frame, scene->bounds),
      ww_furniture_new (scene, zoom, (frame.x1 - frame.x0) * zoom, (frame.y1 - frame.y0) * zoom),
      WW_NONE);
}
