#include "edit/ww-detail-fog.h"

#include "edit/ww-details.h"
#include "model/ww-fog-edits.h"

/* A map that has fog over some of a detail map. */
typedef struct {
  const WwMap *map;
  WwRect area; /* that the detail map shows of it */
} Ancestor;

static WwCellFog
find_least_known (const WwMap *map, WwRect area)
{
  return ww_fog_get_range (map->fog, ww_map_get_bounds (map), area).least;
}

/* The nearest comes first. */
static GArray *
list_fogged_ancestors (const WwSnapshot *snapshot, const WwMap *map)
{
  GArray *ancestors = g_array_new (FALSE, FALSE, sizeof (Ancestor));
  WwRect area = ww_map_get_bounds (map);

  for (const WwMap *parent; (parent = ww_detail_get_parent (snapshot, map)) != NULL; map = parent) {
    WwPoint low = ww_detail_to_parent (map, (WwPoint){ area.x0, area.y0 }),
            high = ww_detail_to_parent (map, (WwPoint){ area.x1, area.y1 });

    area = (WwRect){ low.x, low.y, high.x, high.y };
    if (find_least_known (parent, area) != WW_CELL_EXPLORED)
      g_array_append_val (ancestors, ((Ancestor){ parent, area }));
  }
  return ancestors;
}

const WwMap *
ww_detail_find_fogged_ancestor (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  g_autoptr (GArray) ancestors = list_fogged_ancestors (snapshot, map);

  return ancestors->len > 0 ? g_array_index (ancestors, Ancestor, 0).map : NULL;
}

typedef struct {
  const WwMap *map;
  const WwFog *fog; /* that is being filled */
  const GArray *ancestors;
} Inheriting;

/* A square is hidden if any of it is, so that nothing shows along the edge of the fog. */
static WwCellFog
find_state (WwPoint p, gconstpointer data)
{
  const Inheriting *ctx = data;
  WwRect bounds = ww_map_get_bounds (ctx->map);
  WwPoint middle = { p.x / bounds.x1, p.y / bounds.y1 },
          half = { 0.5f / (float) ctx->fog->columns, 0.5f / (float) ctx->fog->rows };
  WwCellFog state = ww_fog_get_at (ctx->map->fog, bounds, p);

  for (guint i = 0; i < ctx->ancestors->len && state != WW_CELL_HIDDEN; i++) {
    const Ancestor *ancestor = &g_array_index (ctx->ancestors, Ancestor, i);
    WwRect area = ancestor->area;
    WwCellFog above =
        find_least_known (ancestor->map, (WwRect){ ww_lerp (area.x0, area.x1, middle.x - half.x),
                                                   ww_lerp (area.y0, area.y1, middle.y - half.y),
                                                   ww_lerp (area.x0, area.x1, middle.x + half.x),
                                                   ww_lerp (area.y0, area.y1, middle.y + half.y) });

    state = MIN (state, above);
  }
  return state;
}

WwMap *
ww_detail_inherit_fog (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  g_autoptr (GArray) ancestors = list_fogged_ancestors (snapshot, map);

  if (ancestors->len == 0)
    return ww_map_ref (map);

  WwMap *fogged = ww_map_copy (map);
  WwFog *fog = ww_map_edit_part (fogged, WW_PART_FOG);

  ww_fog_fill (fog, ww_map_get_bounds (map), find_state, &(Inheriting){ map, fog, ancestors });
  for (guint i = 0; i < ancestors->len; i++) {
    const Ancestor *ancestor = &g_array_index (ancestors, Ancestor, i);

    if (ww_fog_covers (ancestor->map->fog, ww_map_get_bounds (ancestor->map), ancestor->area))
      ((WwMapInfo *) ww_map_edit_part (fogged, WW_PART_INFO))->known = FALSE;
  }
  return fogged;
}
