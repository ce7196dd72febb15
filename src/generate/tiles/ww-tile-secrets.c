/* The fog of a terrain, and what the game master wrote about it, carry over to its tiles. */
#include "generate/tiles/ww-conversion-private.h"
#include "model/ww-authorship.h"
#include "model/ww-fog-edits.h"
#include "model/ww-region-grid.h"

static WwCellFog
get_fog (const WwMap *map, WwPoint p)
{
  return ww_fog_get_at (map->fog, ww_map_get_bounds (map), p);
}

/* A place may have moved by some tiles, so its tile is as hidden as the place was. */
static WwCellFog
get_tile_fog (WwPoint p, gconstpointer data)
{
  const WwConversion *ctx = data;
  gpointer index = GINT_TO_POINTER (ww_tiles_index (ctx->tiles, ww_point_to_tile (p)));
  const WwLocation *place = g_hash_table_lookup (ctx->places, index);

  if (place != NULL)
    return get_fog (ctx->from, ww_location_point (place));
  return get_fog (
      ctx->from,
      (WwPoint){ ww_lerp (ctx->area.x0, ctx->area.x1, p.x / (float) ctx->map->info->width),
                 ww_lerp (ctx->area.y0, ctx->area.y1, p.y / (float) ctx->map->info->height) });
}

static void
convert_fog (const WwConversion *ctx)
{
  WwFog *fog = ww_map_edit_part (ctx->map, WW_PART_FOG);
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);

  fog->columns = ctx->tiles->columns;
  fog->rows = ctx->tiles->rows;
  ww_fog_fill (fog, ww_map_get_bounds (ctx->map), get_tile_fog, ctx);
  /* A players' copy has nothing under its fog to make tiles of. */
  fog->opaque = ctx->from->fog->opaque;
  WW_FOR_EACH_TILE (tile, all)
    if (fog->opaque && ww_fog_get (fog, tile.x, tile.y))
      ww_tiles_set (ctx->tiles, tile, WW_NONE);
}

static void
convert_notes (const WwConversion *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->from->notes); row++) {
    const WwNote *old = ww_table_at (ctx->from->notes, row);
    WwTile tile = ww_conversion_find_tile (ctx, (WwPoint){ (float) old->x, (float) old->y });

    if (ww_tiles_contain (ctx->tiles, tile)) {
      WwNote *note = ww_record_copy (old);

      note->x = ww_tile_to_point (tile).x;
      note->y = ww_tile_to_point (tile).y;
      ww_table_put (ww_map_edit_table (ctx->map, WW_TABLE_NOTES), note);
    }
  }
}

static void
add_paragraph (char **text, const char *heading, const char *body)
{
  g_autofree char *before = *text;
  GString *joined = g_string_new (before);

  if (body != NULL && joined->len > 0)
    g_string_append (joined, "\n\n");
  if (body != NULL && heading != NULL)
    g_string_append_printf (joined, "%s: ", heading);
  if (body != NULL)
    g_string_append (joined, body);
  *text = g_string_free (joined, joined->len == 0);
}

/* Chunks take the place of regions. The one that holds the middle of a region, as far as that is
 * converted, gets its texts. A description becomes a secret if the players may not have seen it. */
static void
convert_region (const WwConversion *ctx, const WwRegion *region)
{
  const WwEntity *texts = &region->entity;
  WwRect rect = ww_rect_intersect (ww_region_get_rect (ctx->from, region), ctx->area);

  if (ww_rect_is_empty (rect))
    return;

  WwPoint middle = ww_tile_to_point (ww_conversion_find_tile (ctx, ww_rect_centre (rect)));
  int id = ww_map_find_region (ctx->map, middle, WW_NONE);

  if (id == WW_NONE)
    return;

  WwRegion *chunk = ww_map_edit_entity (ctx->map, WW_TABLE_REGIONS, id);
  gboolean hidden =
      !region->known || ww_fog_covers (ctx->from->fog, ww_map_get_bounds (ctx->from), rect);

  chunk->known &= region->known;
  if (texts->authored || region->source != WW_NONE)
    add_paragraph (hidden ? &chunk->entity.secret : &chunk->entity.description, texts->name,
                   texts->description);
  add_paragraph (&chunk->entity.secret, texts->name, texts->secret);
}

void
ww_convert_secrets (const WwConversion *ctx)
{
  WwMapInfo *info = ww_map_edit_part (ctx->map, WW_PART_INFO);

  ww_set_text (&info->description, ctx->from->info->description);
  ww_set_text (&info->secret, ctx->from->info->secret);
  info->known = ctx->from->info->known;
  convert_notes (ctx);
  for (int row = 0; row < ww_table_count (ctx->from->regions); row++)
    if (ww_entity_is_authored (WW_TABLE_REGIONS, ww_table_at (ctx->from->regions, row)))
      convert_region (ctx, ww_table_at (ctx->from->regions, row));
  if (ctx->from->fog->hidden != NULL)
    convert_fog (ctx);
}
