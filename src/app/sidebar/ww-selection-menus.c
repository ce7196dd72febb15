#include "app/sidebar/ww-selection-menus.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"

char *
ww_selection_describe (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  if (set->len == 1)
    return ww_map_describe_entity (map, g_array_index (set, WwEntityRef, 0).table,
                                   g_array_index (set, WwEntityRef, 0).id);
  return g_strdup_printf (ngettext ("%u Selected", "%u Selected", set->len), set->len);
}

static void
add_kinds (GMenu *menu, const WwChoices *kinds, int first, int end)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (int kind = first; kind < end; kind++) {
    g_autofree char *action = g_strconcat ("win.set-kind::", ww_choices_id (kinds, kind), NULL);

    g_menu_append (section, ww_choices_label (kinds, kind), action);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

GMenu *
ww_selection_create_kinds_menu (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  GMenu *menu = g_menu_new ();
  int counts[WW_N_TABLES] = { 0 };

  WW_FOR_EACH_REF (ref, set)
    counts[ref->table]++;
  /* A nation has one capital, so several things cannot become that. */
  if (counts[WW_TABLE_LOCATIONS] > 0)
    add_kinds (menu, &ww_location_choices,
               counts[WW_TABLE_LOCATIONS] > 1 ? WW_LOCATION_HUB : WW_LOCATION_CAPITAL,
               WW_LAST_COMMON_LOCATION + 1);
  if (counts[WW_TABLE_ROADS] > 0)
    add_kinds (menu, &ww_road_choices, 0, WW_N_ROAD_KINDS);
  return menu;
}
