#include "app/util/ww-tile-choice.h"

static int
get_state (GtkWidget *widget, const char *action)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (gtk_widget_get_root (widget)), action);

  return g_variant_get_int32 (state);
}

/* Someone else's Tiled map has no terrains, and ours have one layer above those. */
WwTileChoice
ww_tile_choice_get (GtkWidget *widget, const WwMap *map)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget) && map != NULL, (WwTileChoice){ 0 });

  int layer = get_state (widget, "tile-layer"), value = get_state (widget, "layer-tile");

  if (ww_map_get_tiled (map) != NULL)
    return (WwTileChoice){ map->ground.tiles->n_layers > 1
                               ? CLAMP (layer, 1, map->ground.tiles->n_layers - 1)
                               : WW_NONE,
                           value != 0 ? value : 1 };
  if (layer != WW_DECORATION_LAYER)
    return (WwTileChoice){ WW_TERRAIN_LAYER, get_state (widget, "terrain") };
  if (value > WW_MAX_TILE_ID ||
      (value >= ww_rules_count_squares (map->ground.rules) && value < WW_MAX_SQUARES))
    value = WW_MAX_SQUARES + WW_TILE_FLOWER;
  return (WwTileChoice){ layer, value };
}

void
ww_tile_choice_set (GtkWidget *widget, WwTileChoice choice)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_widget_activate_action (widget, "win.tile-layer", "i", choice.layer);
  gtk_widget_activate_action (widget,
                              choice.layer == WW_TERRAIN_LAYER ? "win.terrain" : "win.layer-tile",
                              "i", choice.value);
}

void
ww_tile_choice_show_layer (GtkWidget *widget, int layer)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                 G_ACTION_MAP (gtk_widget_get_root (widget)), "tile-layer")),
                             g_variant_new_int32 (layer));
}
