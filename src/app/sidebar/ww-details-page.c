#include "app/sidebar/ww-details-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-tile-facts.h"
#include "app/sidebar/ww-area-report.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-regions.h"
#include "edit/ww-tile-edits.h"
#include "generate/names/ww-naming.h"
#include "model/ww-entity-class.h"

#define TEXTS " description secret "

struct _WwDetailsPage {
  WwPage parent_instance;

  GtkLabel *kind;
  WwRecordForm *fields;
  WwAreaReport *report;
  GtkWidget *area_actions;
  GtkDropDown *merge;
  GtkWidget *location_actions, *make_capital;
  GtkGrid *facts;
  GtkWidget *place;
  GtkWidget *linking, *follow;
  GtkDropDown *link;
  GtkWidget *add_interior, *remove;
  GtkWidget *reset_label;

  WwEntityRef shown; /* what the fields hold; the session's selection may have moved on */
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW_TYPE_PAGE)

static const char *
keys_for_game (const WwLocation *location)
{
  switch (location->kind) {
  case WW_LOCATION_BOSS:
    return "name kind key music" TEXTS "known label_hidden";
  case WW_LOCATION_CHEST:
    return "key items opened name kind" TEXTS "known";
  case WW_LOCATION_SHOP:
    return "name shop items kind" TEXTS "known label_hidden";
  default:
    return location->kind < WW_LOCATION_PLACE ? "name kind has_shop items music" TEXTS
                                                "known label_hidden"
                                              : "name kind" TEXTS "known label_hidden";
  }
}

static const char *
keys_for (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  WwLocationKind kind = table == WW_TABLE_LOCATIONS ? ((const WwLocation *) entity)->kind : 0;

  if (ww_map_get_tiles (map) != NULL && table == WW_TABLE_REGIONS)
    return "name" TEXTS "label_hidden";
  if (ww_map_get_tiles (map) != NULL && table == WW_TABLE_LOCATIONS && kind != WW_LOCATION_LABEL &&
      kind != WW_LOCATION_SITE)
    return keys_for_game (entity);

  if (kind == WW_LOCATION_LABEL || kind == WW_LOCATION_SITE)
    return "name" TEXTS "known radius kind label_hidden";
  if (table == WW_TABLE_LOCATIONS)
    return kind <= WW_LOCATION_PLACE ? "name kind" TEXTS "known harbor label_hidden"
                                     : "name kind" TEXTS "known label_hidden";
  return table == WW_TABLE_ROADS ? "name kind" TEXTS : "name color" TEXTS "known label_hidden";
}

static void
show_link (WwDetailsPage *self, const WwLocation *location)
{
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));

  self->listing = TRUE;
  gtk_drop_down_set_selected (
      self->link, 1 + ww_list_maps (GTK_STRING_LIST (gtk_drop_down_get_model (self->link)), 1,
                                    snapshot, location->link));
  self->listing = FALSE;
  gtk_widget_set_sensitive (self->follow, ww_snapshot_find (snapshot, location->link) != NULL);
}

/* Players' View shows as plain text what the game master has fields for. */
static void
add_texts (GArray *facts, const WwMap *map, WwTableKind table, const WwEntity *entity)
{
  g_autofree char *name = ww_map_describe_entity (map, table, entity->id);

  ww_facts_add (facts, _ ("Name"), "%s", name);
  if (entity->description != NULL)
    ww_facts_add (facts, _ ("Description"), "%s", entity->description);
  if (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->items != NULL)
    ww_facts_add (facts, _ ("Items"), "%s", ((const WwLocation *) entity)->items);
}

static void
show_place (WwDetailsPage *self, const WwMap *map, gconstpointer entity)
{
  const WwLocation *location = self->shown.table == WW_TABLE_LOCATIONS ? entity : NULL;
  const WwRegion *region = self->shown.table == WW_TABLE_REGIONS ? entity : NULL;
  gboolean unplaced = location != NULL ? location->unplaced : region != NULL && region->unplaced;
  gboolean editable = !ww_page_is_for_players (WW_PAGE (self));
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));
  g_autoptr (GArray) facts = ww_facts_new ();

  if (!editable)
    add_texts (facts, map, self->shown.table, entity);
  if (ww_map_get_tiles (map) != NULL && location != NULL) {
    ww_describe_tile (facts, map, ww_location_get_tile (location));
  } else if (location != NULL && location->region != WW_NONE) {
    g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_REGIONS, location->region);
    WwOffset offset = ww_location_get_offset (map, location);

    ww_facts_add (facts, _ ("Region"), "%s", name);
    ww_facts_add (facts, _ ("Position"), _ ("x %g, y %g"), offset.x, offset.y);
  } else if (region != NULL && !unplaced) {
    ww_facts_add (facts, _ ("Coordinates"), "%d, %d", region->column, region->row);
    if (ww_map_get_tiles (map) != NULL)
      ww_describe_profile (facts, ww_tile_map_get_profile (map, region));
  }
  gtk_widget_set_visible (
      self->add_interior,
      editable && location != NULL && ww_map_get_tiles (map) != NULL && !ww_map_is_interior (map) &&
          location->link == WW_NONE &&
          (location->kind < WW_LOCATION_PLACE || location->kind == WW_LOCATION_DUNGEON));
  ww_grid_show_facts (self->facts, facts);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), facts->len > 0);
  gtk_widget_set_visible (self->place, editable && unplaced);
  gtk_widget_set_visible (self->location_actions, editable && location != NULL && !unplaced);
  gtk_widget_set_visible (self->make_capital, location != NULL &&
                                                  location->kind < WW_LOCATION_PLACE &&
                                                  ww_table_count (map->nations) > 0);
  gtk_widget_set_visible (self->linking, location != NULL && ww_snapshot_count (snapshot) > 1 &&
                                             (editable || location->link != WW_NONE));
  gtk_widget_set_sensitive (GTK_WIDGET (self->link), editable);
  /* On a tile map, going inside is the first thing that one wants. */
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->linking)), self->linking,
                               ww_map_get_tiles (map) != NULL ? self->place
                                                              : GTK_WIDGET (self->facts));
  if (location != NULL)
    show_link (self, location);
}

static void
list_merge_targets (WwDetailsPage *self, const WwMap *map)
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
refresh (WwPage *page, const WwMap *map)
{
  WwDetailsPage *self = WW_DETAILS_PAGE (page);
  WwViewer *viewer = ww_page_get_viewer (page);
  gconstpointer entity = ww_viewer_get_selected (viewer);
  WwTableKind table = ww_viewer_get_selection (viewer).table;
  gboolean is_area = ww_table_holds_areas (table), editable = !ww_page_is_for_players (page);

  self->shown = ww_viewer_get_selection (viewer);
  if (entity == NULL)
    return;
  gtk_label_set_text (self->kind, ww_map_get_entity_kind (map, table, entity));
  gtk_widget_set_visible (GTK_WIDGET (self->fields), editable);
  if (editable)
    ww_record_form_show (self->fields, entity, keys_for (map, table, entity));
  gtk_widget_set_visible (GTK_WIDGET (self->report), is_area);
  gtk_widget_set_visible (self->area_actions, editable && is_area);
  show_place (self, map, entity);
  gtk_widget_set_visible (self->remove, editable && ww_edit_may_remove (map, table));
  gtk_widget_set_visible (self->reset_label, editable && ((const WwEntity *) entity)->label_moved);
  if (is_area) {
    ww_area_report_show (self->report, map, ww_canvas_get_scene (ww_page_get_canvas (page)),
                         self->shown);
    list_merge_targets (self, map);
  }
}

static void
clear (WwPage *page)
{
  ww_area_report_clear (WW_DETAILS_PAGE (page)->report);
}

static void
rename_entity (WwDetailsPage *self, const char *name)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (self->shown.table == WW_TABLE_LOCATIONS && ww_map_get_tiles (map) != NULL) {
    g_autoptr (WwSnapshot) renamed = ww_edit_rename_place (ww_session_get_snapshot (session),
                                                           map->info->id, self->shown.id, name);

    ww_session_commit_all (session, renamed, _ ("Rename"), map->info->id);
  } else {
    ww_edit_rename (map, self->shown.table, self->shown.id, name);
    ww_session_commit (session, map, _ ("Rename"), NULL);
  }
}

static void
on_edited (WwDetailsPage *self, const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strdup_printf ("%s %d %d", key, self->shown.table, self->shown.id);
  const WwEntity *edited = ww_record_form_get_record (self->fields);

  if (ww_page_is_for_players (WW_PAGE (self)) || edited->id != self->shown.id ||
      ww_table_find (map->tables[self->shown.table], edited->id) == NULL)
    return;
  if (g_str_equal (key, "name")) {
    rename_entity (self, edited->name);
    return;
  }
  ww_edit_set_field (map, self->shown.table, edited, key);
  ww_session_commit (session, map, _ ("Change Details"),
                     g_str_equal (key, "radius") ? gesture
                                                 : ww_record_form_get_gesture (self->fields));
}

void
ww_details_page_rename (WwDetailsPage *self)
{
  g_return_if_fail (WW_IS_DETAILS_PAGE (self));

  ww_record_form_focus (self->fields, "name");
}

static void
roll_name (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_name_again (map, self->shown.table, self->shown.id);
  rename_entity (self, ww_table_name (map->tables[self->shown.table], self->shown.id));
}

static void
add_interior (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  int here = ww_session_get_map (session)->info->id;
  g_autoptr (WwSnapshot) longer =
      ww_edit_add_interior (ww_session_get_snapshot (session), here, self->shown.id);

  if (longer != NULL)
    ww_session_commit_all (session, longer, _ ("Add Interior"), here);
  else
    ww_session_notify (session, _ ("A document can hold %d maps"), WW_MAX_MAPS);
}

static void
reset_label (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_move_label (map, self->shown.table, self->shown.id, NULL);
  ww_session_commit (session, map, _ ("Move Label"), NULL);
}

/* This runs from an idle callback, because merging replaces the drop-down's list. */
static gboolean
merge_now (gpointer data)
{
  WwDetailsPage *self = data;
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
merge (WwDetailsPage *self)
{
  if (!self->listing)
    g_idle_add_full (G_PRIORITY_DEFAULT, merge_now, g_object_ref (self), g_object_unref);
}

static void
choose_link (WwDetailsPage *self)
{
  if (self->listing)
    return;

  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const WwSnapshot *snapshot = ww_session_get_snapshot (session);
  int item = (int) gtk_drop_down_get_selected (self->link),
      here = ww_session_get_map (session)->info->id;
  g_autoptr (WwSnapshot) linked =
      ww_edit_link (snapshot, here, self->shown.id,
                    item > 0 ? ww_snapshot_at (snapshot, item - 1)->info->id : WW_NONE);

  ww_session_commit_all (session, linked, _ ("Change Link"), here);
}

static void
follow_link (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));

  ww_session_choose_map (session, ((const WwLocation *) ww_viewer_get_selected (viewer))->link);
}

static void
place (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const WwScene *scene = ww_canvas_get_scene (ww_page_get_canvas (WW_PAGE (self)));
  WwPoint middle =
      ww_rect_centre (ww_canvas_get_visible_rect (ww_page_get_canvas (WW_PAGE (self))));

  if (scene == NULL || !ww_scene_unproject (scene, middle, &middle))
    middle = ww_rect_centre (ww_map_get_bounds (map));
  if (self->shown.table == WW_TABLE_REGIONS)
    ww_edit_move_region (map, self->shown.id, ww_map_find_free_square (map, middle));
  else
    ww_edit_move_location (map, self->shown.id, middle);
  ww_session_commit (session, map, _ ("Place on Map"), NULL);
}

static void
ww_details_page_class_init (WwDetailsPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_AREA_REPORT);
  WW_TEMPLATE (klass, "details-page");
  WW_CHILD (klass, WwDetailsPage, kind);
  WW_CHILD (klass, WwDetailsPage, fields);
  WW_CHILD (klass, WwDetailsPage, report);
  WW_CHILD (klass, WwDetailsPage, area_actions);
  WW_CHILD (klass, WwDetailsPage, merge);
  WW_CHILD (klass, WwDetailsPage, location_actions);
  WW_CHILD (klass, WwDetailsPage, make_capital);
  WW_CHILD (klass, WwDetailsPage, facts);
  WW_CHILD (klass, WwDetailsPage, place);
  WW_CHILD (klass, WwDetailsPage, linking);
  WW_CHILD (klass, WwDetailsPage, link);
  WW_CHILD (klass, WwDetailsPage, follow);
  WW_CHILD (klass, WwDetailsPage, remove);
  WW_CHILD (klass, WwDetailsPage, reset_label);
  WW_CHILD (klass, WwDetailsPage, add_interior);
  WW_CALLBACK (klass, add_interior);
  WW_CALLBACK (klass, reset_label);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, roll_name);
  WW_CALLBACK (klass, merge);
  WW_CALLBACK (klass, choose_link);
  WW_CALLBACK (klass, follow_link);
  WW_CALLBACK (klass, place);
}

static void
ww_details_page_init (WwDetailsPage *self)
{
  g_autoptr (GtkStringList) maps =
      gtk_string_list_new ((const char *const[]){ _ ("No Map"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  self->listing = TRUE;
  gtk_drop_down_set_model (self->link, G_LIST_MODEL (maps));
  ww_drop_down_ellipsize (self->link);
  ww_drop_down_ellipsize (self->merge);
  self->listing = FALSE;
  ww_record_form_add_dice (self->fields, "name", _ ("Roll a New Name"));
}
