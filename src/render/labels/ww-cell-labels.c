#include "render/labels/ww-cell-labels.h"

#include "render/labels/ww-location-labels.h"

#define SMALLEST_NAME 7.f
#define LARGEST_NAME 17.f
#define SIDE_NAME_CELL 120.f /* points across a cell, from which all its places are named */

/* These are shares of a cell's width. */
#define NAME_SIZE 0.175f
#define SIDE_NAME_SIZE 0.08f
#define NAME_DROP 0.37f
#define WIDEST_NAME 1.1f
#define SYMBOL_BOX 0.8f /* of a symbol's side; few drawings fill their square */

gboolean
ww_cells_hold_locations (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  return scene->hex_crawl != NULL && scene->projection == WW_PROJECTION_FLAT &&
         scene->map->grid->size * zoom >= WW_LEAST_SYMBOL_CELL;
}

static gboolean
begin_label (const WwPlacement *ctx, const WwCellPlace *place, WwLabel *label)
{
  const WwLocation *location = place->location;
  float side = place->size * ctx->zoom;

  if (place->rank >= WW_PLACES_IN_CELL || !ww_location_label_begin (ctx, location, label))
    return FALSE;
  label->anchor = place->at;
  label->marker = ww_symbol_set_get_marker (
      ctx->scene->symbols, location->kind,
      location->symbol != NULL ? location->symbol : ww_marker_get_drawing (location->kind),
      location->known);
  label->shrinkage = 1 - side / ww_marker_get_side (location->kind);
  label->marker.radius = (place->rank == 0 ? 0.38f : 0.5f) * SYMBOL_BOX * side;
  return TRUE;
}

/* A long name is lettered smaller, down to a size at which it reaches into the next cells. */
static void
size_name (const WwPlacement *ctx, const WwCellPlace *place, WwLabel *label)
{
  float width = place->cell_width * ctx->zoom;
  float size = ww_min ((place->rank == 0 ? NAME_SIZE : SIDE_NAME_SIZE) * width, LARGEST_NAME);
  float room = (place->rank == 0 ? WIDEST_NAME : WIDEST_NAME / 2) * width;

  ww_label_resize (label, ctx->scene, size, 0);
  size *= ww_clamp (room / ww_lettering_width (&label->lettering), 0.75f, 1);
  ww_label_resize (label, ctx->scene, ww_max (size, SMALLEST_NAME), 0);
}

static void
place_name (const WwPlacement *ctx, const WwCellPlace *place, WwLabel label)
{
  const WwEntity *entity = &place->location->entity;
  WwRound round = ww_placement_get_round (ctx, WW_TABLE_LOCATIONS, entity);

  if (!ww_placement_may_name (ctx, WW_TABLE_LOCATIONS, entity) ||
      (place->rank > 0 && round == WW_ROUND_GENERATED &&
       place->cell_width * ctx->zoom < SIDE_NAME_CELL))
    return;

  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, entity, entity->name, FALSE);

  size_name (ctx, place, &label);
  if (round == WW_ROUND_PINNED &&
      ww_placement_try_pinned (ctx, &label, ww_location_label_find_pin (ctx, entity, &label)))
    return;
  label.lettering.bend.centre =
      (WwPoint){ place->at.x,
                 place->at.y + (place->rank == 0 ? NAME_DROP : NAME_DROP / 2) * place->cell_width };
  if (!ww_label_space_try_exactly (ctx->space, &label) &&
      !ww_placement_try_pinned (ctx, &label, label.lettering.bend.centre) &&
      round != WW_ROUND_GENERATED)
    ww_placement_try_beside (ctx, &label, label.marker.radius + 2);
}

void
ww_place_cell_locations (const WwPlacement *ctx)
{
  g_return_if_fail (ctx->is_by_cell);

  const GArray *places = ww_hex_crawl_get_places (ctx->scene->hex_crawl);
  WwLabel label;

  for (guint i = 0; i < places->len; i++)
    if (begin_label (ctx, &g_array_index (places, WwCellPlace, i), &label))
      ww_label_space_try_exactly (ctx->space, &label);
  for (int rank = 0; rank < WW_PLACES_IN_CELL && ww_placement_shows (ctx, WW_LAYER_LABELS);
       rank++) {
    for (guint i = 0; i < places->len; i++) {
      const WwCellPlace *place = &g_array_index (places, WwCellPlace, i);

      if (place->rank == rank && begin_label (ctx, place, &label))
        place_name (ctx, place, label);
    }
  }
}
