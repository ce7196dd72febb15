#include "app/sidebar/ww-area-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-area-report.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "model/ww-entity-class.h"

#define MOST_CANDIDATES 500 /* for a capital */

struct _WwAreaPanel {
  WwPage parent_instance;

  GtkWidget *capital_row, *actions, *paint;
  GtkDropDown *capital, *merge;
  WwAreaReport *report;

  WwEntityRef shown;
  GArray *candidates; /* int: the location that each item of the capital's list stands for */
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (WwAreaPanel, ww_area_panel, WW_TYPE_PAGE)

static void
list_merge_targets (WwAreaPanel *self, const WwMap *map)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *const[]){ _ ("Merge Into…"), NULL });
  const WwTable *table = map->tables[self->shown.table];

  for (int row = 0; row < ww_table_count (table); row++)
    if (ww_table_id_at (table, row) != self->shown.id)
      gtk_string_list_take (
          names, ww_map_describe_entity (map, self->shown.table, ww_table_id_at (table, row)));
  self->listing = TRUE;
  gtk_drop_down_set_model (self->merge, G_LIST_MODEL (names));
  self->listing = FALSE;
}

static void
add_candidate (WwAreaPanel *self, GtkStringList *names, const WwMap *map, int id)
{
  g_array_append_val (self->candidates, id);
  gtk_string_list_take (names, id != WW_NONE ? ww_map_describe_entity (map, WW_TABLE_LOCATIONS, id)
                                             : g_strdup (_ ("None")));
}

/* The present one comes first, and then the nation's other settlements by rank. */
static void
list_capitals (WwAreaPanel *self, const WwMap *map)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const WwArea *nation = ww_map_find_entity (map, self->shown);
  const WwTerrain *terrain = ww_map_get_terrain (map);

  g_array_set_size (self->candidates, 0);
  add_candidate (self, names, map, nation->capital);
  for (int kind = 0; terrain != NULL && kind < WW_LOCATION_PLACE; kind++) {
    for (int row = 0;
         row < ww_table_count (map->locations) && self->candidates->len < MOST_CANDIDATES; row++) {
      const WwLocation *town = ww_table_at (map->locations, row);

      if (town->kind == kind && !town->unplaced && town->entity.id != nation->capital &&
          ww_map_get_owner (map, WW_TABLE_NATIONS,
                            ww_mesh_find_cell (terrain->mesh, ww_location_point (town))) ==
              nation->entity.id)
        add_candidate (self, names, map, town->entity.id);
    }
  }
  self->listing = TRUE;
  gtk_drop_down_set_model (self->capital, G_LIST_MODEL (names));
  self->listing = FALSE;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwAreaPanel *self = WW_AREA_PANEL (page);
  gboolean editable = !ww_page_is_for_players (page);

  self->shown = ww_viewer_get_selection (ww_page_get_viewer (page));
  if (self->shown.id == WW_NONE || !ww_table_holds_areas (self->shown.table))
    return;
  gtk_widget_set_visible (self->actions, editable);
  gtk_widget_set_visible (self->capital_row, editable && self->shown.table == WW_TABLE_NATIONS);
  ww_area_report_show (self->report, map, ww_canvas_get_scene (ww_page_get_canvas (page)),
                       self->shown);
  list_merge_targets (self, map);
  if (self->shown.table == WW_TABLE_NATIONS)
    list_capitals (self, map);
}

static void
clear (WwPage *page)
{
  ww_area_report_clear (WW_AREA_PANEL (page)->report);
}

/* This runs from an idle callback, because merging replaces the drop-down's list. */
static gboolean
merge_now (gpointer data)
{
  WwAreaPanel *self = data;
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwEntityRef from = self->shown;
  const WwTable *table = map->tables[from.table];
  int row = (int) gtk_drop_down_get_selected (self->merge) - 1;

  if (row >= 0 && ww_viewer_get_selected (viewer) != NULL && !ww_viewer_is_for_players (viewer)) {
    int into = ww_table_id_at (table, row + (row >= ww_table_index (table, from.id)));

    ww_edit_merge_areas (map, from.table, from.id, into);
    ww_session_commit (session, map, _ ("Merge"), NULL);
    ww_viewer_select (viewer, from.table, into);
  }
  return G_SOURCE_REMOVE;
}

static void
merge (WwAreaPanel *self)
{
  if (!self->listing)
    g_idle_add_full (G_PRIORITY_DEFAULT, merge_now, g_object_ref (self), g_object_unref);
}

/* This too runs from an idle callback, because a new capital replaces the list. */
static gboolean
choose_capital_now (gpointer data)
{
  WwAreaPanel *self = data;
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  guint item = gtk_drop_down_get_selected (self->capital);

  if (item > 0 && item < self->candidates->len && !ww_page_is_for_players (WW_PAGE (self)) &&
      ww_edit_make_capital (map, g_array_index (self->candidates, int, item)))
    ww_session_commit (session, map, _ ("Move Capital"), NULL);
  return G_SOURCE_REMOVE;
}

static void
choose_capital (WwAreaPanel *self)
{
  if (!self->listing)
    g_idle_add_full (G_PRIORITY_DEFAULT, choose_capital_now, g_object_ref (self), g_object_unref);
}

gboolean
ww_area_panel_focus (WwAreaPanel *self, const char *key)
{
  g_return_val_if_fail (WW_IS_AREA_PANEL (self) && key != NULL, FALSE);

  if (g_str_equal (key, "capital"))
    ww_widget_focus_in_view (GTK_WIDGET (self->capital));
  else if (g_str_equal (key, "land"))
    ww_widget_focus_in_view (self->paint);
  else
    return FALSE;
  return TRUE;
}

static void
ww_area_panel_finalize (GObject *object)
{
  g_array_unref (WW_AREA_PANEL (object)->candidates);
  G_OBJECT_CLASS (ww_area_panel_parent_class)->finalize (object);
}

static void
ww_area_panel_class_init (WwAreaPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_area_panel_finalize;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  g_type_ensure (WW_TYPE_AREA_REPORT);
  WW_TEMPLATE (klass, "area-panel");
  WW_CHILD (klass, WwAreaPanel, capital_row);
  WW_CHILD (klass, WwAreaPanel, actions);
  WW_CHILD (klass, WwAreaPanel, paint);
  WW_CHILD (klass, WwAreaPanel, capital);
  WW_CHILD (klass, WwAreaPanel, merge);
  WW_CHILD (klass, WwAreaPanel, report);
  WW_CALLBACK (klass, merge);
  WW_CALLBACK (klass, choose_capital);
}

static void
ww_area_panel_init (WwAreaPanel *self)
{
  self->candidates = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_ellipsize (self->capital);
  ww_drop_down_ellipsize (self->merge);
}
