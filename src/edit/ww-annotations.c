/* What a game master adds at the table: fog, and notes on the cells of the grid. */
#include "edit/ww-annotations.h"

typedef struct {
  const WwFog *old;
  WwRect bounds, extent;
  gboolean hide;
  const WwPoint *points;
  int count;
  float radius;
} Brushing;

static gboolean
is_hidden_after (WwPoint p, gconstpointer data)
{
  const Brushing *ctx = data;

  for (int i = 0; i < ctx->count && ww_rect_contains (ctx->extent, p); i++)
    if (ww_segment_distance (ctx->points[MAX (i - 1, 0)], ctx->points[i], p) <= ctx->radius)
      return ctx->hide;
  return ctx->old->hidden != NULL ? ww_fog_covers (ctx->old, ctx->bounds, ww_rect_around (p, 0))
                                  : !ctx->hide;
}

void
ww_edit_paint_fog (WwMap *map, gboolean hide, const WwPoint *points, int count, float radius)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwFog) old = ww_record_ref (map->fog);
  Brushing ctx = { .old = old,
                   .bounds = ww_map_get_bounds (map),
                   .extent = WW_RECT_EMPTY,
                   .hide = hide,
                   .points = points,
                   .count = count,
                   .radius = radius };

  WwFog *fog = ww_map_edit_part (map, WW_PART_FOG);

  if (ww_map_get_tiles (map) != NULL) {
    fog->columns = map->ground.tiles->columns;
    fog->rows = map->ground.tiles->rows;
  }
  for (int i = 0; i < count; i++)
    ctx.extent = ww_rect_union (ctx.extent, ww_rect_around (points[i], radius));
  ww_fog_fill (fog, ctx.bounds, is_hidden_after, &ctx);
}

void
ww_edit_fill_fog (WwMap *map, gboolean hide)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwFog) none = ww_record_new (&ww_fog_schema);

  ww_map_set_part (map, WW_PART_FOG, none);
  /* A tile map with no fog at all is one that has never been walked. */
  if (hide || ww_map_get_tiles (map) != NULL)
    ww_edit_paint_fog (map, !hide, NULL, 0, 0);
}

void
ww_edit_set_note (WwMap *map, const WwGrid *grid, const WwGridCell *cell, const char *text)
{
  g_return_if_fail (map != NULL);

  WwTable *notes = ww_map_edit_table (map, WW_TABLE_NOTES);
  WwPoint at = ww_grid_get_inner_point (grid, cell);
  WwGridCell holder;

  for (int row = ww_table_count (notes) - 1; row >= 0; row--) {
    const WwNote *note = ww_table_at (notes, row);

    if (ww_grid_find (grid, (WwPoint){ (float) note->x, (float) note->y }, &holder) &&
        holder.number == cell->number)
      ww_table_remove (notes, note->entity.id);
  }
  if (text == NULL || *text == '\0' || ww_table_is_full (notes))
    return;

  WwNote *note = ww_table_add (notes);

  note->x = rint (at.x * 1e3) / 1e3;
  note->y = rint (at.y * 1e3) / 1e3;
  ww_set_text (&note->entity.description, text);
}
