#include "app/sidebar/ww-index-item.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (WwIndexItem, ww_index_item, G_TYPE_OBJECT)

static void
ww_index_item_finalize (GObject *object)
{
  WwIndexItem *self = WW_INDEX_ITEM (object);

  ww_match_clear (&self->match);
  g_free (self->sort_key);
  g_free (self->remark);
  G_OBJECT_CLASS (ww_index_item_parent_class)->finalize (object);
}

static void
ww_index_item_class_init (WwIndexItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_index_item_finalize;
}

static void
ww_index_item_init (WwIndexItem *self)
{
}

static char *
create_remark (const WwMatch *match, const WwMap *map, gboolean names_map)
{
  if (!names_map || match->entity.table == WW_N_TABLES)
    return g_strdup (match->excerpt);

  g_autofree char *where = g_strdup_printf (_ ("In %s"), ww_map_get_title (map));

  return g_strjoin ("\n", g_strdelimit (where, "\n\r", ' '), match->excerpt, NULL);
}

GPtrArray *
ww_index_items_find (const WwSnapshot *snapshot, int here, WwFindScope scope, const char *words)
{
  g_return_val_if_fail (snapshot != NULL && words != NULL, NULL);

  g_autoptr (GArray) matches = ww_find (snapshot, here, scope, words);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  const WwMap *map = NULL;

  /* The items take over the matches' texts. */
  g_array_set_clear_func (matches, NULL);
  for (guint i = 0; i < matches->len; i++) {
    WwIndexItem *item = g_object_new (WW_TYPE_INDEX_ITEM, NULL);
    const WwMatch *match = &g_array_index (matches, WwMatch, i);
    gboolean is_cell = match->entity.table == WW_TABLE_NOTES && match->entity.id == WW_NONE;

    if (map == NULL || map->info->id != match->map)
      map = ww_snapshot_find (snapshot, match->map);
    item->match = *match;
    item->sort_key = g_utf8_collate_key (is_cell ? "" : match->name, -1);
    item->remark = create_remark (match, map, *words != '\0' && ww_snapshot_count (snapshot) > 1);
    item->rank = 2 * !match->by_name + (match->map != here);
    item->area = ww_units_convert (map->view->units, WW_QUANTITY_AREA, match->totals.area);
    g_ptr_array_add (items, item);
  }
  return items;
}
