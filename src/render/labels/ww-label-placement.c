/* Labels are placed from the most important down, each in the first of its spots that is free. */
#include "model/ww-entity-class.h"
#include "render/labels/ww-area-labels.h"
#include "render/labels/ww-cell-labels.h"
#include "render/labels/ww-line-labels.h"
#include "render/labels/ww-location-labels.h"
#include "render/labels/ww-plan-labels.h"
#include "render/labels/ww-shape-labels.h"

#define REGION_SIZE 15.f /* points, at most */
#define LEAST_REGION_SIZE 8.5f
#define TILE_DETAIL_LEVEL 5.f /* points across a tile, for a detail level of 1 */

/* Along the top of its frame, or else along the bottom. */
static void
place_region (const WwPlacement *ctx, const WwEntity *entity, WwRect frame)
{
  WwLabel label = { .table = WW_TABLE_REGIONS,
                    .id = entity->id,
                    .symbol = WW_NONE,
                    .lettering = { .font = WW_FONT_BOLD,
                                   .size = REGION_SIZE,
                                   .ink = ctx->scene->style->text[WW_TEXT_NATION].ink,
                                   .halo = ww_placement_get_halo (ctx) } };
  g_autofree char *text = ww_label_dress (&label, ctx->scene, entity, entity->name, FALSE);
  float unit_width =
      ww_lettering_width (&(WwLettering){ .text = text, .font = label.lettering.font, .size = 1 });
  float size = ww_min (0.92f * (frame.x1 - frame.x0) * ctx->zoom / ww_max (unit_width, 0.5f),
                       REGION_SIZE * ctx->growth);

  if (size < LEAST_REGION_SIZE)
    return;
  ww_label_resize (&label, ctx->scene, size, 0);
  label.full_size = label.lettering.size;
  label.full_tracking = label.lettering.tracking;

  float inset = (0.7f * label.lettering.size + ww_lettering_depth (&label.lettering) / 2 + 4) /
                ctx->zoom,
        x = ww_rect_centre (frame).x;
  WwPoint top = ww_scene_project (ctx->scene, (WwPoint){ x, frame.y0 + inset });

  if (!ww_placement_try_pinned (
          ctx, &label, ctx->round == WW_ROUND_PINNED ? ww_placement_find_pin (ctx, entity) : top))
    ww_placement_try_pinned (ctx, &label,
                             ww_scene_project (ctx->scene, (WwPoint){ x, frame.y1 - inset }));
}

static void
place_regions (const WwPlacement *ctx)
{
  const WwRect *frames = ww_linework_get_frames (ctx->scene->linework);

  for (int row = 0; row < ww_table_count (ctx->map->regions); row++) {
    const WwEntity *entity = ww_table_at (ctx->map->regions, row);
    WwRect frame = ww_rect_intersect (frames[row], ww_map_get_bounds (ctx->map));

    if (ww_placement_wants (ctx, WW_TABLE_REGIONS, entity) &&
        (frame.x1 - frame.x0) * ctx->zoom >= 3 * LEAST_REGION_SIZE && !ww_rect_is_empty (frame))
      place_region (ctx, entity, frame);
  }
}

/* Whether some kind of area is named by a layer of its own that is showing. */
static gboolean
shows_own_labels (const WwPlacement *ctx)
{
  WW_FOR_EACH_AREA_KIND (kind) {
    WwLayer layer = ww_table_get_area_kind (kind)->labels_layer;

    if (layer != WW_LAYER_LABELS && ww_placement_shows (ctx, layer))
      return TRUE;
  }
  return FALSE;
}

/* Areas that share the general layer of labels are named while they are drawn. States are also
 * named while they are not, unless other areas' names cover the land. */
static gboolean
shows_names (const WwPlacement *ctx, const WwAreaKind *area)
{
  if (!ww_placement_shows (ctx, area->labels_layer))
    return FALSE;
  return area->labels_layer != WW_LAYER_LABELS || ww_placement_shows (ctx, area->borders_layer) ||
         ww_placement_shows (ctx, area->fill_layer) ||
         (area->look == WW_AREA_LOOK_STATE && !shows_own_labels (ctx));
}

static void
place_areas_with_look (const WwPlacement *ctx, WwAreaLook look)
{
  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (area->look == look && shows_names (ctx, area))
      ww_place_areas (ctx, kind);
  }
}

static void
place_round (const WwPlacement *ctx)
{
  gboolean land = ww_map_get_terrain (ctx->map) != NULL,
           labels = ww_placement_shows (ctx, WW_LAYER_LABELS);
  gboolean names = land && labels;
  /* Sites that were only stocked fill the room that the settlements leave. */
  gboolean are_sites_last = ctx->round == WW_ROUND_GENERATED;

  if (labels && ww_placement_shows (ctx, WW_LAYER_SHAPES))
    ww_place_structures (ctx);
  if (!are_sites_last)
    ww_place_locations (ctx, WW_LOCATION_PLACE);
  ww_place_locations (ctx, WW_LOCATION_CAPITAL);
  /* While the players know only a few cells, a land's name would cover them. */
  if (land && !(ctx->is_by_cell && ctx->map->fog->opaque && ctx->round == WW_ROUND_GENERATED)) {
    place_areas_with_look (ctx, WW_AREA_LOOK_CULTURE);
    place_areas_with_look (ctx, WW_AREA_LOOK_STATE);
  }
  if (labels && ww_placement_shows (ctx, WW_LAYER_REGIONS))
    place_regions (ctx);
  ww_place_locations (ctx, WW_LOCATION_SITE);
  ww_place_locations (ctx, WW_LOCATION_LABEL);
  ww_place_locations (ctx, WW_LOCATION_HUB);
  ww_place_locations (ctx, WW_LOCATION_CITY);
  for (WwLocationKind kind = WW_LOCATION_DUNGEON; !are_sites_last && kind < WW_N_LOCATION_KINDS;
       kind++)
    ww_place_locations (ctx, kind);
  if (names) {
    ww_place_features (ctx, WW_FEATURE_SEA);
    ww_place_features (ctx, WW_FEATURE_RANGE);
  }
  ww_place_locations (ctx, WW_LOCATION_PORT);
  ww_place_locations (ctx, WW_LOCATION_TOWN);
  if (names) {
    place_areas_with_look (ctx, WW_AREA_LOOK_SUBDIVISION);
    ww_place_features (ctx, WW_FEATURE_LAKE);
    ww_place_features (ctx, WW_FEATURE_ISLAND);
    for (WwFeatureKind kind = WW_FEATURE_WOOD; kind < WW_N_FEATURE_KINDS; kind++)
      ww_place_features (ctx, kind);
  }
  ww_place_locations (ctx, WW_LOCATION_VILLAGE);
  if (are_sites_last) {
    ww_place_locations (ctx, WW_LOCATION_DUNGEON);
    ww_place_locations (ctx, WW_LOCATION_PLACE);
  }
  ww_place_locations (ctx, WW_LOCATION_HAMLET);
  if (labels && ww_placement_shows (ctx, WW_LAYER_SHAPES))
    ww_place_shapes (ctx);
  if (names && ww_placement_shows (ctx, WW_LAYER_RIVERS))
    ww_place_rivers (ctx);
  if (labels && ww_placement_shows (ctx, WW_LAYER_ROADS))
    ww_place_roads (ctx);
}

static WwLabels *
place_all (const WwScene *scene, float zoom, WwLabelSpace *space, int selected)
{
  float detail_level = scene->tile_scene != NULL ? WW_TILE_UNITS * zoom / TILE_DETAIL_LEVEL
                                                 : ww_scene_get_detail_level (scene, zoom);
  WwPlacement ctx = {
    .scene = scene,
    .map = scene->map,
    .space = space,
    .zoom = zoom,
    .room = (float) (scene->map->info->width * scene->map->info->height) * ww_square (zoom),
    .growth = ww_clamp (powf (detail_level, 0.14f), 0.92f, 1.3f) * scene->name_scale,
    .selected = selected,
    .is_by_cell = ww_cells_hold_locations (scene, zoom)
  };

  if (ctx.is_by_cell)
    ww_place_cell_locations (&ctx);
  ww_place_authored_symbols (&ctx);
  if (ww_placement_shows (&ctx, WW_LAYER_LABELS)) {
    ww_avoid_drawn_things (&ctx);
    ww_place_free_labels (&ctx);
  }
  for (ctx.round = 0; ctx.round < WW_N_ROUNDS; ctx.round++) {
    if (ctx.round == WW_ROUND_GENERATED) {
      ww_label_space_release (space);
      ww_reserve_site_symbols (&ctx);
    }
    place_round (&ctx);
  }
  return ww_label_space_finish (ctx.space);
}

static WwLabelSpace *
create_whole_space (const WwScene *scene, float zoom)
{
  return ww_label_space_new (scene, zoom, scene->bounds, NULL, WW_RECT_EMPTY);
}

WwLabels *
ww_labels_place (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, NULL);

  return place_all (scene, zoom, create_whole_space (scene, zoom), WW_NONE);
}

WwLabels *
ww_labels_place_selected (const WwScene *scene, float zoom, int selected)
{
  g_return_val_if_fail (scene != NULL, NULL);

  g_autoptr (WwLabels) labels = ww_labels_place (scene, zoom);

  /* Selecting what is drawn already moves nothing. */
  if (selected == WW_NONE || ww_labels_find (labels, WW_TABLE_LOCATIONS, selected) != NULL)
    return g_steal_pointer (&labels);
  return place_all (scene, zoom, create_whole_space (scene, zoom), selected);
}

WwLabels *
ww_labels_place_framed (const WwScene *scene, float zoom, WwRect frame)
{
  g_return_val_if_fail (scene != NULL, NULL);

  return ww_labels_place_on_page (
      scene, zoom, ww_rect_intersect (frame, scene->bounds),
      ww_decorations_new (scene, zoom, (frame.x1 - frame.x0) * zoom, (frame.y1 - frame.y0) * zoom),
      WW_RECT_EMPTY);
}

WwLabels *
ww_labels_place_on_page (const WwScene *scene, float zoom, WwRect frame, WwDecorations *decorations,
                         WwRect gutter)
{
  g_return_val_if_fail (scene != NULL, NULL);

  return place_all (scene, zoom, ww_label_space_new (scene, zoom, frame, decorations, gutter),
                    WW_NONE);
}
