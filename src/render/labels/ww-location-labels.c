#include "render/labels/ww-location-labels.h"

#include "model/ww-plan.h"
#include "render/labels/ww-cell-labels.h"
#include "render/labels/ww-plan-labels.h"
#include "render/layers/ww-regions-and-sites.h"
#include "render/style/ww-markers.h"

#define SMALLEST_FREE_LABEL 8.f /* points */
#define LARGEST_FREE_LABEL 72.f
#define SMALL_NAME 11.5f /* points, as a city has */
#define LARGE_NAME 25.f  /* as the largest nation has */
#define FULL_LINE 60     /* characters of a free label */
#define WIDEST_GAP 30.f
#define MOST_SHRINKAGE 0.5f
#define SHRINK_STEPS 2
/* Points around a symbol that is placed late, which earlier names spare if they can. */
#define CAPITAL_ROOM 5.f
#define SITE_ROOM 5.f
#define PLAIN_TILE 13.f     /* points across a tile, from which its picture needs no symbol */
#define FURTHEST_PIN 400.f  /* points from its symbol */
#define LONGEST_LEADER 40.f /* points */

/* Generated settlements are thinned by the room that there is for them. */
#define SETTLEMENT_ROOM 32000.f /* square points of the picture for each */
#define FEW_SETTLEMENTS 24      /* so many are never thinned */
#define WIDEST_CLEARANCE 150.f  /* points around one, however crowded the map is */
#define SPARSE 0.3f             /* the crowding up to which one is drawn even without its name */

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
  [WW_LOCATION_HAMLET] = { 8.5f, WW_FONT_ROMAN },
  [WW_LOCATION_PLACE] = { 11.5f, WW_FONT_ITALIC },
  [WW_LOCATION_SITE] = { 11, WW_FONT_ROMAN },
  [WW_LOCATION_LABEL] = { 11.5f, WW_FONT_ITALIC }, /* if it has a symbol */
  [WW_LOCATION_DUNGEON] = { 11.5f, WW_FONT_ITALIC },
  [WW_LOCATION_BOSS] = { 11, WW_FONT_ITALIC },
  [WW_LOCATION_CHEST] = { 9.5f, WW_FONT_ITALIC },
  [WW_LOCATION_SHOP] = { 10.5f, WW_FONT_ROMAN },
  [WW_LOCATION_GATE] = { 10.5f, WW_FONT_ITALIC },
  [WW_LOCATION_STAIRS] = { 10.5f, WW_FONT_ITALIC },
  [WW_LOCATION_OBJECT] = { 10.5f, WW_FONT_ROMAN },
};

static void
scale_symbol (WwLabel *label, float factor)
{
  label->shrinkage = 1 - factor * (1 - label->shrinkage);
  label->marker.radius *= factor;
}

gboolean
ww_location_label_begin (const WwPlacement *ctx, const WwLocation *location, WwLabel *label)
{
  WwPoint p = ww_location_point (location);

  *label = (WwLabel){ .table = WW_TABLE_LOCATIONS,
                      .id = location->entity.id,
                      .symbol = location->kind != WW_LOCATION_LABEL ? location->kind : WW_NONE,
                      .anchor = ww_scene_project (ctx->scene, p),
                      .lettering = { .font = ranks[location->kind].font,
                                     .size = ranks[location->kind].size * ctx->growth,
                                     .ink = ctx->scene->style->text[WW_TEXT_PLAIN].ink,
                                     .halo = ww_placement_get_halo (ctx) } };
  if (!location->known) {
    label->unknown = TRUE;
    if (!ctx->scene->style->is_two_tone)
      label->lettering.ink.color = WW_UNKNOWN_NAME_COLOR;
  }
  if (location->symbol != NULL &&
      (location->kind == WW_LOCATION_SITE || location->kind == WW_LOCATION_LABEL))
    label->symbol = WW_LOCATION_PLACE;
  /* Any other site has no symbol among the labels. Nor has an object or a tile that is large
   * enough, as they show themselves. */
  if (location->kind == WW_LOCATION_OBJECT ||
      (ctx->scene->tile_scene != NULL && WW_TILE_UNITS * ctx->zoom >= PLAIN_TILE &&
       ww_location_kind_get_terrain (location->kind) != WW_NONE))
    label->symbol = WW_LOCATION_SITE;
  if (location->number > 0 && location->symbol == NULL && label->symbol != WW_NONE &&
      label->symbol != WW_LOCATION_SITE)
    label->marker = ww_symbol_set_get_number (ctx->scene->symbols, location->number,
                                              ww_map_has_rooms (ctx->map), location->known);
  else if (label->symbol != WW_NONE && label->symbol != WW_LOCATION_SITE)
    label->marker = ww_symbol_set_get_marker (ctx->scene->symbols, label->symbol, location->symbol,
                                              location->known);
  scale_symbol (label, (float) location->symbol_size / 100);
  return ww_rect_contains (ww_map_get_bounds (ctx->map), p) &&
         ww_label_space_holds (ctx->space, label->anchor) &&
         (ctx->scene->isometric == NULL || !ww_isometric_hides (ctx->scene->isometric, p));
}

WwPoint
ww_location_label_find_pin (const WwPlacement *ctx, const WwEntity *entity, const WwLabel *label)
{
  return (WwPoint){
    label->anchor.x + ww_clamp ((float) entity->label_x, -FURTHEST_PIN, FURTHEST_PIN) / ctx->zoom,
    label->anchor.y + ww_clamp ((float) entity->label_y, -FURTHEST_PIN, FURTHEST_PIN) / ctx->zoom
  };
}

static gboolean
is_placed_by_cell (const WwPlacement *ctx, const WwLocation *location)
{
  return ctx->is_by_cell &&
         ww_hex_crawl_find_place (ctx->scene->hex_crawl, location->entity.id) != NULL;
}

/* In points, from its middle to its name. A large circle has room for its name within. */
static float
find_gap (const WwPlacement *ctx, const WwLocation *location, const WwMarker *marker)
{
  float radius = marker->radius;

  if (location->kind == WW_LOCATION_SITE)
    radius = ww_max (ww_max ((float) location->radius * ctx->zoom, WW_LEAST_RADIUS), radius);
  else if (ctx->scene->tile_scene != NULL && WW_TILE_UNITS * ctx->zoom >= PLAIN_TILE)
    radius = ww_min (0.45f * WW_TILE_UNITS * ctx->zoom, WIDEST_GAP - 1);
  return radius < WIDEST_GAP ? radius + 2.5f : marker->radius + 4;
}

static gboolean
place_name (const WwPlacement *ctx, const WwLocation *location, WwLabel label)
{
  const WwEntity *entity = &location->entity;
  float gap = find_gap (ctx, location, &label.marker);
  WwPoint pin = ww_location_label_find_pin (ctx, entity, &label);
  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, entity, entity->name, FALSE);

  if (ctx->round == WW_ROUND_PINNED && ww_placement_try_pinned (ctx, &label, pin))
    return TRUE;
  if (ww_placement_try_beside (ctx, &label, gap) || ww_label_space_settle (ctx->space, &label))
    return TRUE;
  /* An import may have thousands of places, which leader lines would only tangle. */
  return (entity->authored || entity->id == ctx->selected) &&
         (ww_placement_try_led_out (ctx, &label, gap - 1, LONGEST_LEADER) ||
          ww_label_space_settle (ctx->space, &label));
}

/* Whoever plays by the cells looks for each place of the key on the map. */
static gboolean
is_keyed (const WwPlacement *ctx)
{
  return ctx->scene->grid != NULL && ctx->map->grid->snap &&
         ww_map_get_terrain (ctx->map) != NULL &&
         ctx->map->grid->size * ctx->zoom >= WW_LEAST_SYMBOL_CELL;
}

/* Close to another, it is drawn smaller rather than left out. */
static void
place_authored_symbol (const WwPlacement *ctx, WwLabel label)
{
  for (int step = 0; step <= SHRINK_STEPS; step++) {
    WwLabel smaller = label;

    scale_symbol (&smaller, 1 - MOST_SHRINKAGE * (float) step / SHRINK_STEPS);
    if (ww_label_space_try (ctx->space, &smaller))
      return;
  }
}

void
ww_place_authored_symbols (const WwPlacement *ctx)
{
  if (!ww_placement_shows (ctx, WW_LAYER_LOCATIONS))
    return;

  const WwLocation *selected = ww_table_find (ctx->map->locations, ctx->selected);

  for (int row = selected != NULL ? -1 : 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = row < 0 ? selected : ww_table_at (ctx->map->locations, row);
    WwLabel label;
    gboolean authored =
        location->number > 0 || is_keyed (ctx) ||
        ww_placement_get_round (ctx, WW_TABLE_LOCATIONS, &location->entity) != WW_ROUND_GENERATED;

    if (!(authored || location->kind == WW_LOCATION_CAPITAL) || is_placed_by_cell (ctx, location) ||
        !ww_location_label_begin (ctx, location, &label) || label.symbol == WW_NONE ||
        label.symbol == WW_LOCATION_SITE)
      continue;
    if (authored)
      place_authored_symbol (ctx, label);
    else
      ww_label_space_reserve (ctx->space, label.anchor, label.marker.radius + CAPITAL_ROOM);
  }
}

void
ww_reserve_site_symbols (const WwPlacement *ctx)
{
  if (!ww_placement_shows (ctx, WW_LAYER_LOCATIONS))
    return;
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    WwLabel label;

    if ((location->kind == WW_LOCATION_PLACE || location->kind == WW_LOCATION_DUNGEON) &&
        location->number == 0 &&
        ww_placement_get_round (ctx, WW_TABLE_LOCATIONS, &location->entity) == WW_ROUND_GENERATED &&
        !is_placed_by_cell (ctx, location) && ww_location_label_begin (ctx, location, &label))
      ww_label_space_reserve (ctx->space, label.anchor, label.marker.radius + SITE_ROOM);
  }
}

/* How many times as many settlements of at least this rank there are as the picture has room for.
 */
static float
find_crowding (const WwPlacement *ctx, WwLocationKind kind)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);

    count += ww_location_is_settlement (location) && location->kind <= (int) kind;
  }
  return count <= FEW_SETTLEMENTS
             ? 0
             : (float) count / ww_max (ctx->room / SETTLEMENT_ROOM, FEW_SETTLEMENTS);
}

void
ww_place_locations (const WwPlacement *ctx, WwLocationKind kind)
{
  if (!ww_placement_shows (ctx, WW_LAYER_LOCATIONS))
    return;

  gboolean thinned = ctx->round == WW_ROUND_GENERATED && kind != WW_LOCATION_CAPITAL &&
                     kind != WW_LOCATION_LABEL && !is_keyed (ctx);
  float crowding = thinned ? find_crowding (ctx, kind) : 0;
  float clearance = WIDEST_CLEARANCE * (1 - 1 / ww_max (crowding, 1));

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    WwLabel label;

    if (location->kind != (int) kind || (kind == WW_LOCATION_LABEL && location->symbol == NULL) ||
        ww_placement_get_round (ctx, WW_TABLE_LOCATIONS, &location->entity) != ctx->round ||
        is_placed_by_cell (ctx, location) || !ww_location_label_begin (ctx, location, &label) ||
        (clearance > 0 && ww_label_space_has_symbol_near (ctx->space, label.anchor, clearance)))
      continue;

    gboolean named = ww_placement_wants (ctx, WW_TABLE_LOCATIONS, &location->entity) &&
                     ww_placement_shows (ctx, WW_LAYER_LABELS) &&
                     (location->number == 0 || ww_placement_names_number (ctx, location));

    if ((named && place_name (ctx, location, label)) || label.symbol == WW_LOCATION_SITE)
      continue;
    /* On a crowded map, a small place with no room for its name waits for a closer view. */
    if (!named || kind <= WW_LOCATION_HUB || crowding <= SPARSE)
      ww_label_space_try (ctx->space, &label);
  }
}

/* A free label grows and shrinks with the map. On a page, where the other names do not, it stays
 * within their range, unless it is beyond that on the whole map too. */
static float
size_free_label (const WwPlacement *ctx, const WwLocation *location)
{
  float height = 2 * (float) location->radius;
  float size = ww_clamp (height * ctx->zoom, SMALLEST_FREE_LABEL, LARGEST_FREE_LABEL);

  if (ctx->scene->smallest_text == 0)
    return size;

  float usual = height / ww_scene_get_detail_level (ctx->scene, 1);

  return ww_clamp (size, ww_min (usual, SMALL_NAME) * ctx->growth,
                   ww_max (usual, LARGE_NAME) * ctx->growth);
}

int
ww_free_label_count_lines (const WwEntity *entity)
{
  int needed =
      (int) MIN ((g_utf8_strlen (entity->name, -1) + FULL_LINE - 1) / FULL_LINE, WW_MOST_LINES);

  return entity->label.lines != WW_AUTOMATIC ? entity->label.lines : MAX (needed, 1);
}

static gboolean
try_free_label (const WwPlacement *ctx, WwLabel label, const WwEntity *entity)
{
  float size = label.lettering.size;
  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, entity, entity->name, FALSE);

  return ww_placement_try_pinned (ctx, &label, label.anchor) ||
         ww_placement_try_beside (ctx, &label, size) || ww_label_space_settle (ctx->space, &label);
}

/* Words that find no room on their lines get more lines. */
void
ww_place_free_labels (const WwPlacement *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    WwLabel label;

    if (location->kind != WW_LOCATION_LABEL || location->symbol != NULL ||
        !ww_placement_may_name (ctx, WW_TABLE_LOCATIONS, &location->entity) ||
        !ww_location_label_begin (ctx, location, &label))
      continue;

    WwLocation broken = *location;
    WwEntity *entity = &broken.entity;
    int lines = ww_free_label_count_lines (entity);

    label.lettering.font = WW_FONT_ITALIC;
    label.lettering.size = size_free_label (ctx, location);
    label.lettering.tracking = ww_text_may_spread (entity->name) ? 0.06f * label.lettering.size : 0;
    if (lines > 1)
      entity->label.lines = lines;
    while (!try_free_label (ctx, label, entity) && entity->authored && lines < WW_MOST_LINES)
      entity->label.lines = ++lines;
  }
}
