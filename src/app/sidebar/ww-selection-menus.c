#include "app/sidebar/ww-selection-menus.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "edit/ww-feature-edits.h"

char *
ww_selection_describe (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  if (set->len == 1)
    return ww_map_describe_entity (map, g_array_index (set, WwEntityRef, 0).table,
                                   g_array_index (set, WwEntityRef, 0).id);
  return g_strdup_printf (ngettext ("%u Selected", "%u Selected", set->len), set->len);
}

const int *
ww_list_feature_kinds (const WwMap *map, WwEntityRef ref)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwFeature *feature = ref.table == WW_TABLE_FEATURES ? ww_map_find_entity (map, ref) : NULL;

  return feature != NULL && ww_map_get_terrain (map) != NULL ? ww_feature_list_kinds (feature)
                                                             : NULL;
}

static void
add_kind (GMenu *menu, const WwChoices *kinds, int kind)
{
  g_autofree char *action = g_strconcat ("win.set-kind::", ww_choices_id (kinds, kind), NULL);

  g_menu_append (menu, ww_choices_label (kinds, kind), action);
}

static void
add_kinds (GMenu *menu, const WwChoices *kinds, int first, int end)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (int kind = first; kind < end; kind++)
    add_kind (section, kinds, kind);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

GMenu *
ww_selection_create_kinds_menu (const WwMap *map, const GArray *set)
{
  g_return_val_if_fail (map != NULL && set != NULL, NULL);

  GMenu *menu = g_menu_new ();
  int counts[WW_N_TABLES] = { 0 };
  const int *feature_kinds =
      set->len == 1 ? ww_list_feature_kinds (map, g_array_index (set, WwEntityRef, 0)) : NULL;

  WW_FOR_EACH_REF (ref, set)
    counts[ref->table]++;
  /* A nation has one capital, so several things cannot become that. */
  if (counts[WW_TABLE_LOCATIONS] > 0)
    add_kinds (menu, &ww_location_choices,
               counts[WW_TABLE_LOCATIONS] > 1 ? WW_LOCATION_HUB : WW_LOCATION_CAPITAL,
               WW_LAST_COMMON_LOCATION + 1);
  if (counts[WW_TABLE_ROADS] > 0)
    add_kinds (menu, &ww_road_choices, 0, WW_N_ROAD_KINDS);
  for (int i = 0; feature_kinds != NULL && feature_kinds[i] >= 0; i++)
    add_kind (menu, &ww_feature_choices, feature_kinds[i]);
  return menu;
}
