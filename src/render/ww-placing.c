/* Labels are placed from the most important down, each in the first of its spots that is free. */
#include "render/ww-placing.h"
#include "render/ww-markers.h"
#include "render/ww-places.h"

#define SMALLEST_FREE_LABEL 8.f /* points */
#define LARGEST_FREE_LABEL 72.f
#define WIDEST_GAP 30.f
#define REGION_SIZE 15.f /* at most */
#define LEAST_REGION_SIZE 8.5f
#define PLAIN_TILE 13.f    /* points across a tile, from which its picture needs no symbol */
#define TILE_CLOSENESS 5.f /* likewise, for a closeness of 1 */
#define FURTHEST_PIN 400.f /* points from its symbol */

static const struct {
  float size;
  WwFont font;
} ranks[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = { 13, WW_FONT_BOLD },
  [WW_LOCATION_HUB] = { 11.5f, WW_FONT_ROMAN },
  [WW_LOCATION_CITY] = { 11.5f, WW_FONT_ROMAN },
  [WW_LOCATION_PORT] = { 10.5f, WW_FONT_ROMAN },
  [WW_LOCATION_TOWN] = { 10.5f, WW_FONT_ROMAN },
  [WW_LOCATION_VILLAGE] = { 9.5f, WW_FONT_ROMAN },
  [WW_LOCATION_PLACE] = { 11.5f, WW_FONT_ITALIC },
  [WW_LOCATION_SITE] = { 11, WW_FONT_ROMAN },
  [WW_LOCATION_DUNGEON] = { 11.5f, WW_FONT_ITALIC },
  [WW_LOCATION_BOSS] = { 11, WW_FONT_ITALIC },
  [WW_LOCATION_CHEST] = { 9.5f, WW_FONT_ITALIC },
  [WW_LOCATION_SHOP] = { 10.5f, WW_FONT_ROMAN },
};

static gboolean
shows (const WwPlacing *job, WwLayer layer)
{
  return ww_view_shows (job->map->view, layer);
}

gboolean
ww_placing_wants (const WwPlacing *job, const WwEntity *entity)
{
  return entity->name != NULL && !entity->label_hidden && entity->label_moved == job->pinned;
}

gboolean
ww_placing_try_beside (const WwPlacing *job, WwLabel *label, float gap)
{
  static const WwPoint spots[] = { { 1, -0.1f },       { -1, -0.1f },     { 0, -1 },
                                   { 0, 1 },           { 0.85f, -0.85f }, { 0.85f, 0.85f },
                                   { -0.85f, -0.85f }, { -0.85f, 0.85f } };
  WwLettering *lettering = &label->lettering;
  float reach_x = (gap + ww_lettering_width (lettering) / 2) / job->zoom,
        reach_y = (gap + 0.45f * lettering->size) / job->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++) {
    lettering->bend = (WwBend){ .centre = { label->anchor.x + spots[i].x * reach_x,
                                            label->anchor.y + spots[i].y * reach_y } };
    if (ww_label_space_try (job->space, label))
      return TRUE;
  }
  return FALSE;
}

gboolean
ww_placing_try_pinned (const WwPlacing *job, WwLabel *label, WwPoint at)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f };
  WwLettering *lettering = &label->lettering;

  if (label->symbol == WW_NONE)
    label->anchor = at;
  if (!ww_label_space_holds (job->space, label->anchor))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++) {
    lettering->bend.centre = (WwPoint){ at.x, at.y + shifts[i] * lettering->size / job->zoom };
    ww_label_space_bring_in (job->space, lettering);
    if (ww_label_space_try (job->space, label))
      return TRUE;
  }
  return FALSE;
}

/* Tile art is too busy to show through. */
static WwInk
choose_halo (const WwScene *scene)
{
  WwInk halo = scene->style->text[WW_TEXT_PLAIN].halo;

  return (WwInk){ halo.color, ww_map_get_tiles (scene->map) != NULL ? 1 : halo.opacity };
}

/* FALSE if it is off the map, or behind a mountain. */
static gboolean
begin_label (const WwPlacing *job, const WwLocation *location, WwLabel *label)
{
  WwPoint p = ww_location_point (location);

  *label = (WwLabel){ .table = WW_TABLE_LOCATIONS,
                      .id = location->entity.id,
                      .symbol = location->kind != WW_LOCATION_LABEL ? location->kind : WW_NONE,
                      .anchor = ww_scene_project (job->scene, p),
                      .lettering = { .ink = job->scene->style->text[WW_TEXT_PLAIN].ink,
                                     .halo = choose_halo (job->scene) } };
  return ww_rect_contains (ww_map_get_bounds (job->map), p) &&
         ww_label_space_holds (job->space, label->anchor) &&
         (job->scene->isometric == NULL || !ww_isometric_hides (job->scene->isometric, p));
}

static void
place_location (const WwPlacing *job, const WwLocation *location, WwLabel *label)
{
  const WwEntity *entity = &location->entity;
  WwLocationKind kind = location->kind;
  g_autofree char *text = ww_placing_wants (job, entity) && shows (job, WW_LAYER_LABELS)
                              ? ww_text_for_label (entity->name, FALSE)
                              : NULL;
  WwPoint pin = {
    label->anchor.x + ww_clamp ((float) entity->label_x, -FURTHEST_PIN, FURTHEST_PIN) / job->zoom,
    label->anchor.y + ww_clamp ((float) entity->label_y, -FURTHEST_PIN, FURTHEST_PIN) / job->zoom
  };

  label->lettering.text = text;
  label->lettering.font = ranks[kind].font;
  label->lettering.size = ranks[kind].size * job->growth;
  /* A large circle has room for its name within. */
  float radius = kind == WW_LOCATION_SITE
                     ? ww_max ((float) location->radius * job->zoom, WW_LEAST_RADIUS)
                     : ww_marker_radius (kind);

  if (job->scene->board != NULL && kind != WW_LOCATION_SITE &&
      WW_TILE_UNITS * job->zoom >= PLAIN_TILE) {
    if (ww_location_kind_get_terrain (kind) != WW_NONE)
      label->symbol = kind = WW_LOCATION_SITE;
    radius = ww_min (0.45f * WW_TILE_UNITS * job->zoom, WIDEST_GAP - 1);
  }

  if ((text != NULL &&
       ((job->pinned && ww_placing_try_pinned (job, label, pin)) ||
        ww_placing_try_beside (job, label, radius < WIDEST_GAP ? radius + 2.5f : 4))) ||
      kind == WW_LOCATION_SITE)
    return;
  /* A small place with no room for its name waits for a closer view. */
  label->lettering = (WwLettering){ 0 };
  if (text == NULL || kind <= WW_LOCATION_HUB || job->closeness > 3 * ww_marker_closeness (kind))
    ww_label_space_try (job->space, label);
}

/* Those whose names are hidden, or the others. */
static void
place_some_locations (const WwPlacing *job, WwLocationKind kind, gboolean quiet)
{
  if (!shows (job, WW_LAYER_LOCATIONS) || job->closeness < ww_marker_closeness (kind))
    return;
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);
    WwLabel label;

    if (location->kind == (int) kind && location->entity.label_moved == job->pinned &&
        location->entity.label_hidden == quiet && begin_label (job, location, &label))
      place_location (job, location, &label);
  }
}

static void
place_locations (const WwPlacing *job, WwLocationKind kind)
{
  place_some_locations (job, kind, FALSE);
  place_some_locations (job, kind, TRUE);
}

static void
place_free_labels (const WwPlacing *job)
{
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);
    WwLabel label;

    if (location->kind != WW_LOCATION_LABEL || location->entity.name == NULL ||
        location->entity.label_hidden || !begin_label (job, location, &label))
      continue;

    g_autofree char *text = ww_text_for_label (location->entity.name, FALSE);
    float size = ww_clamp (2 * (float) location->radius * job->zoom, SMALLEST_FREE_LABEL,
                           LARGEST_FREE_LABEL);

    label.lettering.text = text;
    label.lettering.font = WW_FONT_ITALIC;
    label.lettering.size = size;
    label.lettering.tracking = ww_text_may_spread (text) ? 0.06f * size : 0;
    ww_placing_try_pinned (job, &label, label.anchor);
  }
}

/* Along the top of its frame, or else along the bottom. */
static void
place_regions (const WwPlacing *job)
{
  const WwRect *frames = ww_shapes_get_frames (job->scene->shapes);

  for (int row = 0; row < ww_table_count (job->map->regions); row++) {
    const WwEntity *entity = ww_table_at (job->map->regions, row);
    WwRect frame = ww_rect_intersect (frames[row], ww_map_get_bounds (job->map));

    if (!ww_placing_wants (job, entity) ||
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
                                     .halo = choose_halo (job->scene) } };
    float inset = (0.7f * size + 4) / job->zoom, x = ww_rect_centre (frame).x;

    if (size >= LEAST_REGION_SIZE &&
        !ww_placing_try_pinned (
            job, &label,
            job->pinned ? ww_placing_find_pin (job, entity)
                        : ww_scene_project (job->scene, (WwPoint){ x, frame.y0 + inset })))
      ww_placing_try_pinned (job, &label,
                             ww_scene_project (job->scene, (WwPoint){ x, frame.y1 - inset }));
  }
}

static void
place_round (const WwPlacing *job)
{
  gboolean land = ww_map_get_terrain (job->map) != NULL;
  gboolean names = land && shows (job, WW_LAYER_LABELS),
           peoples = land && shows (job, WW_LAYER_ETHNIC_LABELS);

  place_some_locations (job, WW_LOCATION_PLACE, FALSE);
  place_locations (job, WW_LOCATION_CAPITAL);
  if (peoples)
    ww_place_areas (job, WW_FIT_ETHNICS);
  if (names &&
      (shows (job, WW_LAYER_NATION_BORDERS) || shows (job, WW_LAYER_NATION_FILL) || !peoples))
    ww_place_areas (job, WW_FIT_NATIONS);
  if (shows (job, WW_LAYER_LABELS) && shows (job, WW_LAYER_REGIONS))
    place_regions (job);
  if (shows (job, WW_LAYER_LABELS))
    place_locations (job, WW_LOCATION_SITE);
  place_locations (job, WW_LOCATION_HUB);
  place_locations (job, WW_LOCATION_CITY);
  place_some_locations (job, WW_LOCATION_PLACE, TRUE);
  for (WwLocationKind kind = WW_LOCATION_DUNGEON; kind < WW_N_LOCATION_KINDS; kind++)
    place_locations (job, kind);
  if (names) {
    ww_place_areas (job, WW_FIT_SEAS);
    ww_place_areas (job, WW_FIT_RANGES);
  }
  place_locations (job, WW_LOCATION_PORT);
  place_locations (job, WW_LOCATION_TOWN);
  if (names) {
    if (shows (job, WW_LAYER_PROVINCE_BORDERS))
      ww_place_areas (job, WW_FIT_PROVINCES);
    ww_place_areas (job, WW_FIT_LAKES);
    ww_place_areas (job, WW_FIT_ISLANDS);
  }
  place_locations (job, WW_LOCATION_VILLAGE);
  if (names && shows (job, WW_LAYER_RIVERS) && job->scene->crawl == NULL)
    ww_place_rivers (job);
}

static WwLabels *
place_all (const WwScene *scene, float zoom, WwRect frame, WwFurniture *furniture)
{
  float closeness = scene->board != NULL ? WW_TILE_UNITS * zoom / TILE_CLOSENESS
                                         : ww_scene_closeness (scene, zoom);
  WwPlacing job = { scene, scene->map, ww_label_space_new (scene->style, zoom, frame, furniture),
                    zoom,  closeness,  ww_clamp (powf (closeness, 0.14f), 0.92f, 1.3f),
                    TRUE };

  if (shows (&job, WW_LAYER_LABELS))
    place_free_labels (&job);
  place_round (&job);
  job.pinned = FALSE;
  place_round (&job);
  return ww_label_space_finish (job.space);
}

WwLabels *
ww_labels_place (const WwScene *scene, float zoom)
{
  return place_all (scene, zoom, scene->bounds, NULL);
}

WwLabels *
ww_labels_place_framed (const WwScene *scene, float zoom, WwRect frame)
{
  return place_all (
      scene, zoom, ww_rect_intersect (frame, scene->bounds),
      ww_furniture_new (scene, zoom, (frame.x1 - frame.x0) * zoom, (frame.y1 - frame.y0) * zoom));
}
