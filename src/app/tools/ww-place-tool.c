#include "app/tools/ww-place-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-symbol-button.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-tile-places.h"

struct _WwPlaceTool {
  WwTool parent_instance;

  GtkDropDown *kind, *piece;
  WwSymbolButton *symbol;
};

/* What can be put on a tile map. The spawn point follows these, and then an interior's door. */
static const WwLocationKind pieces[] = {
  WW_LOCATION_CITY, WW_LOCATION_PORT,  WW_LOCATION_TOWN, WW_LOCATION_VILLAGE, WW_LOCATION_DUNGEON,
  WW_LOCATION_BOSS, WW_LOCATION_CHEST, WW_LOCATION_SHOP, WW_LOCATION_PLACE,   WW_LOCATION_LABEL
};

#define SPAWN_POINT G_N_ELEMENTS (pieces)
#define DOOR (SPAWN_POINT + 1)

G_DEFINE_FINAL_TYPE (WwPlaceTool, ww_place_tool, WW_TYPE_TOOL)

static void
put_on_tile (WwTool *tool, guint piece, WwTile tile)
{
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const WwLocation *there = ww_tile_map_find_location (map, tile);
  int id = there != NULL ? there->entity.id : map->locations->next_id;

  if (!ww_tiles_contain (map->ground.tiles, tile))
    return;
  if (ww_map_get_tiled (map) != NULL &&
      ww_tiled_map_find_top_layer (ww_map_get_tiled (map), WW_TILED_LAYER_OBJECTS) == NULL) {
    ww_session_notify (session, _ ("This map has no layer of objects. Add one in Tiled"));
    return;
  }
  if (piece == SPAWN_POINT) {
    ww_tile_map_set_spawn (map, tile);
    ww_tool_show_layer (map, WW_LAYER_LOCATIONS);
    ww_session_commit (session, map, _ ("Move Spawn Point"), NULL);
    return;
  }

  WwLocationKind kind = piece == DOOR ? ww_interior_get_door_kind (map) : pieces[piece];
  g_autoptr (WwSnapshot) placed =
      there == NULL
          ? ww_edit_add_place (ww_session_get_snapshot (session), map->info->id, kind, tile)
          : NULL;

  if (placed == NULL) {
    ww_viewer_select (ww_tool_get_viewer (tool), WW_TABLE_LOCATIONS, id);
    return;
  }
  ww_session_commit_all (session, placed, _ ("Add Location"), map->info->id);
  ww_tool_name_added (tool, WW_TABLE_LOCATIONS, id);
}

/* Where the players have things to find, a new site must not appear on their screen by itself. */
static gboolean
is_being_explored (const WwMap *map)
{
  if (ww_map_get_terrain (map) == NULL)
    return FALSE;
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (!((const WwLocation *) ww_table_at (map->locations, row))->known)
      return TRUE;
  return map->fog->hidden != NULL;
}

static void
put_freely (WwPlaceTool *self, WwLocationKind kind, WwPoint p)
{
  WwTool *tool = WW_TOOL (self);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return;
  if (!ww_tool_snap_place (tool, kind, &p)) {
    ww_session_notify (session, _ ("A settlement needs land. Paint this cell first"));
    return;
  }

  gboolean is_secret =
      (kind == WW_LOCATION_PLACE || kind == WW_LOCATION_DUNGEON) && is_being_explored (map);
  int id = ww_edit_add_location (map, kind, p);

  if (is_secret)
    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id))->known = FALSE;
  ww_edit_set_symbol (map, (WwEntityRef){ WW_TABLE_LOCATIONS, id },
                      ww_symbol_button_get_symbol (self->symbol),
                      ww_symbol_button_get_library (self->symbol));
  ww_tool_show_layer (map, WW_LAYER_LOCATIONS);
  ww_session_commit (session, map, _ ("Add Location"), NULL);
  ww_tool_name_added (tool, WW_TABLE_LOCATIONS, id);
}

static void
click (WwTool *tool, WwPoint p)
{
  WwPlaceTool *self = WW_PLACE_TOOL (tool);
  WwLocationKind kind = gtk_drop_down_get_selected (self->kind);

  if (ww_map_get_tiles (ww_tool_get_map (tool)) != NULL)
    put_on_tile (tool, gtk_drop_down_get_selected (self->piece), ww_point_to_tile (p));
  else if (kind == WW_LOCATION_LABEL)
    ww_tool_add_label (tool, p);
  else
    put_freely (self, kind, p);
}

static void
suit_map (WwPlaceTool *self)
{
  const WwMap *map = ww_tool_get_map (WW_TOOL (self));

  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->piece));
  const char *const doors[] = { [WW_ROLE_OVERWORLD] = NULL,
                                [WW_ROLE_CITY] = _ ("District"),
                                [WW_ROLE_DUNGEON] = _ ("Stairs Down") };
  static const WwLocationKind usual[] = { [WW_ROLE_OVERWORLD] = WW_LOCATION_CITY,
                                          [WW_ROLE_CITY] = WW_LOCATION_SHOP,
                                          [WW_ROLE_DUNGEON] = WW_LOCATION_CHEST };

  gtk_widget_set_visible (GTK_WIDGET (self->kind), ww_map_get_tiles (map) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->symbol), ww_map_get_tiles (map) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->piece),
                          ww_map_supports (map, WW_CAPABILITY_TILE_RULES));
  gtk_string_list_splice (names, DOOR, g_list_model_get_n_items (G_LIST_MODEL (names)) - DOOR,
                          (const char *const[]){ doors[map->tile_map->role], NULL });
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    if (pieces[i] == usual[map->tile_map->role])
      gtk_drop_down_set_selected (self->piece, i);
  gtk_drop_down_set_selected (self->kind, map->ground.kind == WW_GROUND_BLANK ||
                                                  ww_table_count (map->regions) > 0
                                              ? WW_LOCATION_SITE
                                              : WW_LOCATION_PLACE);
}

static void
on_changed (WwPlaceTool *self)
{
  ww_symbol_button_forget_removed (self->symbol, NULL);
}

/* A cave's symbol is not wanted on the town that is placed next. */
static void
on_kind_chosen (WwPlaceTool *self)
{
  ww_symbol_button_set_symbol (self->symbol, NULL);
}

static void
attach (WwTool *tool)
{
  ww_tool_add_snap_button (tool);
  ww_symbol_button_attach (WW_PLACE_TOOL (tool)->symbol, ww_tool_get_session (tool));
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (on_changed), tool,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_session (tool), "replaced", G_CALLBACK (suit_map), tool,
                           G_CONNECT_SWAPPED);
}

static void
ww_place_tool_class_init (WwPlaceToolClass *klass)
{
  WW_TOOL_CLASS (klass)->attach = attach;
  WW_TOOL_CLASS (klass)->cursor = "crosshair";
  WW_TOOL_CLASS (klass)->follows_pointer = TRUE;
  WW_TOOL_CLASS (klass)->click = click;
  WW_TOOL_CLASS (klass)->draw = ww_tool_outline_pointed_cell;
  g_type_ensure (WW_TYPE_SYMBOL_BUTTON);
  WW_TEMPLATE (klass, "place-tool");
  WW_CHILD (klass, WwPlaceTool, kind);
  WW_CHILD (klass, WwPlaceTool, piece);
  WW_CHILD (klass, WwPlaceTool, symbol);
  WW_CALLBACK (klass, on_kind_chosen);
}

static void
ww_place_tool_init (WwPlaceTool *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  ww_symbol_button_offer_usual (self->symbol, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    gtk_string_list_append (names, ww_choices_label (&ww_location_choices, pieces[i]));
  gtk_string_list_append (names, _ ("Spawn Point"));
  gtk_drop_down_set_model (self->piece, G_LIST_MODEL (names));
  ww_drop_down_fill (self->kind, &ww_location_choices, 0, WW_LAST_COMMON_LOCATION);
}
