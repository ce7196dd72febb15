#include "render/scene/ww-stamp-set.h"

#include "geometry/ww-box-index.h"
#include "model/ww-stamp.h"

#define BUCKET_SIDE 64.f /* map units */

typedef struct {
  const WwStamp *stamp;
  const WwDrawing *large, *small;
  WwPose pose; /* at a zoom of 1 */
} Item;

struct WwStampSet {
  WwTable *stamps;
  WwSymbolSet *symbols;
  GArray *items;
  WwBoxIndex *index;
};

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return ww_stamp_compare (((const Item *) a)->stamp, ((const Item *) b)->stamp);
}

static WwColor
get_tint (const WwStamp *stamp)
{
  return stamp->known ? stamp->tint : WW_UNKNOWN_NAME_COLOR;
}

static void
list_items (WwStampSet *set)
{
  Item item = { 0 };

  for (int row = 0; row < ww_table_count (set->stamps); row++) {
    const WwStamp *stamp = ww_table_at (set->stamps, row);

    /* Those of one stroke follow each other, and look alike. */
    if (item.stamp == NULL || g_strcmp0 (stamp->symbol, item.stamp->symbol) != 0 ||
        get_tint (stamp) != get_tint (item.stamp)) {
      item.large = ww_symbol_set_get_art (set->symbols, stamp->symbol, get_tint (stamp), FALSE);
      item.small = ww_symbol_set_get_art (set->symbols, stamp->symbol, get_tint (stamp), TRUE);
    }
    item.stamp = stamp;
    item.pose = (WwPose){ .at = ww_stamp_get_point (stamp),
                          .size = (float) stamp->size,
                          .angle = (float) (stamp->angle * G_PI / 180),
                          .mirrored = stamp->mirrored };
    g_array_append_val (set->items, item);
  }
  g_array_sort (set->items, compare_items);
}

WwStampSet *
ww_stamp_set_new (const WwTable *stamps, WwSymbolSet *symbols, WwStampSet *previous)
{
  g_return_val_if_fail (stamps != NULL && symbols != NULL, NULL);

  if (previous != NULL && previous->stamps == stamps && previous->symbols == symbols)
    return g_atomic_rc_box_acquire (previous);

  WwStampSet *set = g_atomic_rc_box_new (WwStampSet);

  *set = (WwStampSet){ .stamps = ww_table_ref (stamps),
                       .symbols = ww_symbol_set_ref (symbols),
                       .items = g_array_new (FALSE, FALSE, sizeof (Item)),
                       .index = ww_box_index_new (BUCKET_SIDE) };
  list_items (set);
  for (guint i = 0; i < set->items->len; i++)
    ww_box_index_add (set->index, ww_stamp_get_bounds (g_array_index (set->items, Item, i).stamp),
                      (int) i);
  return set;
}

static void
set_clear (gpointer data)
{
  WwStampSet *set = data;

  ww_box_index_free (set->index);
  g_array_unref (set->items);
  ww_symbol_set_unref (set->symbols);
  ww_table_unref (set->stamps);
}

void
ww_stamp_set_unref (WwStampSet *set)
{
  g_atomic_rc_box_release_full (set, set_clear);
}

void
ww_stamp_set_draw (const WwStampSet *set, WwPainter *painter)
{
  g_return_if_fail (set != NULL && painter != NULL);

  float zoom = ww_viewport_zoom (&painter->viewport);
  g_autoptr (GArray) visible =
      ww_box_index_list (set->index, ww_viewport_get_visible_area (&painter->viewport, 2).rect);

  for (guint i = 0; i < visible->len; i++) {
    const Item *item = &g_array_index (set->items, Item, g_array_index (visible, int, i));
    WwPose pose = item->pose;

    pose.size *= zoom;
    painter->klass->draw_posed (
        painter, pose.size < WW_SYMBOL_SMALL_SIZE ? item->small : item->large, &pose);
  }
}
