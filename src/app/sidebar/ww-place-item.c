#include "app/sidebar/ww-place-item.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "model/ww-entity-class.h"

G_DEFINE_FINAL_TYPE (WwPlaceItem, ww_place_item, G_TYPE_OBJECT)

static void
ww_place_item_finalize (GObject *object)
{
  g_free (WW_PLACE_ITEM (object)->name);
  g_free (WW_PLACE_ITEM (object)->sort_key);
  G_OBJECT_CLASS (ww_place_item_parent_class)->finalize (object);
}

static void
ww_place_item_class_init (WwPlaceItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_place_item_finalize;
}

static void
ww_place_item_init (WwPlaceItem *self)
{
}

static void
add_entities (GPtrArray *items, const WwMap *map, WwTableKind kind, const WwTotals *totals,
              const char *search, gboolean named_only)
{
  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);
    g_autofree char *name = kind == WW_TABLE_NOTES && entity->description != NULL
                                ? g_strdup (entity->description)
                                : ww_map_describe_entity (map, kind, entity->id);
    gboolean dormant = ww_entity_classes[kind].is_natural && totals[row].cells == 0;

    if (dormant || (named_only && entity->name == NULL) ||
        (*search != '\0' && !g_str_match_string (search, name, TRUE)))
      continue;

    WwPlaceItem *item = g_object_new (WW_TYPE_PLACE_ITEM, NULL);

    item->entity = (WwEntityRef){ kind, entity->id };
    item->name = g_strdelimit (g_steal_pointer (&name), "\n\r", ' ');
    item->sort_key = g_utf8_collate_key (item->name, -1);
    item->kind = ww_map_get_entity_kind (map, kind, entity);
    item->totals = totals[row];
    item->area = ww_units_convert (map->view->units, WW_QUANTITY_AREA, totals[row].area);
    g_ptr_array_add (items, item);
  }
}

static void
add_cell (GPtrArray *items, const WwMap *map, const char *search)
{
  g_autoptr (WwGrid) grid =
      strpbrk (search, "0123456789") != NULL ? ww_map_create_grid (map, NULL) : NULL;
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  if (grid == NULL || !ww_grid_find_label (grid, search, &cell))
    return;

  WwPlaceItem *item = g_object_new (WW_TYPE_PLACE_ITEM, NULL);

  ww_grid_format_label (grid, &cell, label);
  item->entity = (WwEntityRef){ WW_TABLE_NOTES, WW_NONE };
  item->name = g_strdup (label);
  item->sort_key = g_strdup ("");
  item->kind = _ ("Grid Cell");
  item->totals.bounds = ww_rect_around (ww_grid_get_inner_point (grid, &cell), 0);
  g_ptr_array_add (items, item);
}

GPtrArray *
ww_find_places (const WwMap *map, const WwMapTotals *totals, WwTableKind table, const char *search)
{
  g_return_val_if_fail (map != NULL, NULL);

  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  add_cell (items, map, search);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (table == kind || table == WW_N_TABLES)
      add_entities (items, map, kind, totals->tables[kind], search,
                    table != kind && kind == WW_TABLE_ROADS);
  return items;
}
