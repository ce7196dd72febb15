/* The context menu of the map. */
#include <glib/gi18n.h>

#include "app/canvas/ww-detail-frames.h"
#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"

#define MOST_LISTED 20  /* of the things under the pointer */
#define LONGEST_NAME 32 /* characters */

/* An item whose action is disabled is left out, so that the menu stays short. */
static void
offer (WwWindow *self, GMenu *menu, const char *label, const char *name)
{
  g_autofree char *action = g_strconcat ("win.", name, NULL);

  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self), name))
    g_menu_append (menu, label, action);
}

/* The menu holds the section. */
static GMenu *
add_section (GMenu *menu, const char *heading)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
  return section;
}

static char *
shorten (const char *name)
{
  return g_strdelimit (g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_NAME)),
                       "\n\r", ' ');
}

static char *
dup_label (const WwMap *map, WwEntityRef ref)
{
  g_autofree char *name = ww_map_describe_entity (map, ref.table, ref.id), *start = shorten (name);
  const char *kind = ww_map_get_entity_kind (map, ref.table, ww_map_find_entity (map, ref));

  if (g_str_equal (name, kind))
    return g_steal_pointer (&name);
  /* Translators: a name, and what kind of thing it is. */
  return g_strdup_printf (C_ ("thing", "%s (%s)"), start, kind);
}

static void
add_entity (GMenu *menu, const WwMap *map, WwEntityRef ref, const char *action)
{
  g_autofree char *label = dup_label (map, ref);

  ww_menu_append_plain (menu, label, action, g_variant_new ("(ii)", ref.table, ref.id));
}

static void
offer_pile (WwWindow *self, GMenu *section, WwPoint p)
{
  const WwMap *map = ww_canvas_get_scene (self->canvas)->map;
  WwProbe probe;

  if (!ww_canvas_probe (self->canvas, p, &probe, NULL))
    return;

  g_autoptr (GArray) pile = ww_probe_list (map, &probe);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < MIN (pile->len, MOST_LISTED); i++)
    add_entity (menu, map, g_array_index (pile, WwEntityRef, i), "win.select");
  if (pile->len > 1)
    g_menu_append_submenu (section, _ ("_Select Here"), G_MENU_MODEL (menu));
}

static void
offer_entering (WwWindow *self, GMenu *section, WwPoint p)
{
  const WwMap *detail = ww_canvas_pick_detail (self->canvas, p);

  if (detail == NULL)
    return;

  g_autofree char *name = shorten (ww_map_get_title (detail)),
                  *label = g_strdup_printf (_ ("Go to “%s”"), name);

  ww_menu_append_plain (section, label, "win.map", g_variant_new_int32 (detail->info->id));
}

static void
offer_detailing (WwWindow *self, GMenu *section, WwPoint p)
{
  const WwScene *scene = ww_canvas_get_scene (self->canvas);
  WwGridCell cell;
  WwProbe probe;

  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (self), "detail") ||
      !ww_canvas_probe (self->canvas, p, &probe, NULL))
    return;

  g_autoptr (GArray) pile = ww_probe_list (scene->map, &probe);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (scene->grid != NULL && ww_view_shows (scene->map->view, WW_LAYER_GRID) &&
      ww_grid_find (scene->grid, probe.point, &cell)) {
    g_autofree char *label = g_strdup_printf (_ ("Cell %s"), probe.grid_label);

    ww_menu_append_plain (menu, label, "win.detail-cell", g_variant_new_int32 (cell.number));
  }
  WW_FOR_EACH_REF (ref, pile)
    if (ww_window_may_detail (self, *ref))
      add_entity (menu, scene->map, *ref, "win.detail");
  g_menu_append (menu, _ ("Drag a Rectangle"), "win.detail-rectangle");
  g_menu_append_submenu (section, _ ("D_etail This Area"), G_MENU_MODEL (menu));
}

static void
offer_for_decoration (WwWindow *self, GMenu *section, WwLayer layer)
{
  if (layer == WW_N_LAYERS)
    return;

  g_autofree char *action = g_strconcat ("layer-", ww_layers[layer].choice.id, NULL);

  if (layer == WW_LAYER_TITLE)
    offer (self, section, _ ("_Rename Map…"), "rename-map");
  offer (self, section, ww_choices_label (&ww_layer_choices, layer), action);
}

static GMenu *
create_menu (WwWindow *self, WwPoint p)
{
  const WwMap *map = ww_canvas_get_scene (self->canvas)->map;
  const GArray *selection = ww_viewer_get_selection_set (self->viewer);
  WwEntityRef single = ww_viewer_get_selection (self->viewer);
  /* The heading says what Delete would delete. */
  g_autofree char *heading = NULL;

  if (selection->len > 1)
    heading = ww_selection_describe (map, selection);
  else if (ww_map_find_entity (map, single) != NULL)
    heading = dup_label (map, single);

  GMenu *menu = g_menu_new (), *section = add_section (menu, heading);
  g_autoptr (GMenu) kinds = ww_selection_create_kinds_menu (map, selection);

  offer_for_decoration (self, section, ww_canvas_pick_decoration (self->canvas, p));
  offer (self, section, _ ("_Follow Link"), "follow-link");
  offer (self, section, _ ("_Make a Map of This Place"), "plan");
  offer (self, section, _ ("Line with Houses"), "line-street");
  offer_entering (self, section, p);
  offer (self, section, _ ("_Rename"), "rename");
  offer (self, section, _ ("Roll A_gain"), "roll-again");
  offer (self, section, _ ("_Hide from Players"), "hide-from-players");
  offer (self, section, _ ("Sho_w to Players"), "show-to-players");
  offer (self, section, _ ("Bring to Front"), "bring-to-front");
  offer (self, section, _ ("Send to Back"), "send-to-back");
  if (g_menu_model_get_n_items (G_MENU_MODEL (kinds)) > 0 &&
      !ww_viewer_is_for_players (self->viewer))
    g_menu_append_submenu (section, _ ("Change _Kind"), G_MENU_MODEL (kinds));
  section = add_section (menu, NULL);
  offer (self, section, _ ("_Add Location Here"), "add-here");
  offer (self, section, _ ("R_oll a Site Here"), "stock-here");
  offer_detailing (self, section, p);
  offer (self, section, _ ("Cu_t"), "cut");
  if (ww_window_can_copy_selection (self))
    offer (self, section, _ ("_Copy"), "copy");
  offer (self, section, _ ("_Paste"), "paste-here");
  offer (self, section, _ ("D_uplicate"), "duplicate");
  offer (self, section, _ ("_Delete"), "delete");
  section = add_section (menu, NULL);
  offer_pile (self, section, p);
  offer (self, section, _ ("Select All of This K_ind"), "select-alike");
  offer (self, section, _ ("Select A_ll"), "select-all");
  return menu;
}

/* A menu on one of several selected things is for them all. */
static void
show_menu (WwWindow *self)
{
  graphene_point_t pointer;
  double x, y;

  ww_canvas_get_pointer (self->canvas, &pointer);

  WwPoint p = ww_camera_to_map (ww_canvas_get_camera (self->canvas), pointer.x, pointer.y);
  WwEntityRef picked = ww_canvas_pick (self->canvas, p);
  const GArray *selection = ww_viewer_get_selection_set (self->viewer);

  if (!ww_entity_set_contains (selection, picked) &&
      (selection->len < 2 || picked.table == WW_TABLE_LOCATIONS))
    ww_viewer_select (self->viewer, picked.table, picked.id);
  self->menu_point = ww_window_get_target_point (self);

  g_autoptr (GMenu) menu = create_menu (self, p);

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  self->context_menu =
      gtk_popover_menu_new_from_model_full (G_MENU_MODEL (menu), GTK_POPOVER_MENU_NESTED);
  gtk_widget_set_parent (self->context_menu, self->centre);
  gtk_widget_set_halign (self->context_menu, GTK_ALIGN_START);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->canvas), self->centre, pointer.x, pointer.y,
                                    &x, &y);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->context_menu), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

/* The new location is of the kind that the Locations tool is set to. */
static void
add_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_tool_click (WW_TOOL (gtk_stack_get_child_by_name (self->tools, "place")), self->menu_point);
}

void
ww_window_init_menu (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  g_action_map_add_action_entries (
      G_ACTION_MAP (self), &(GActionEntry){ .name = "add-here", .activate = add_here }, 1, self);
  g_signal_connect_swapped (self->canvas, "menu", G_CALLBACK (show_menu), self);
}
