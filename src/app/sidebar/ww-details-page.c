#include "app/sidebar/ww-details-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-inspect-structures.h"
#include "analyse/ww-journey.h"
#include "app/sidebar/ww-area-panel.h"
#include "app/sidebar/ww-details-fields.h"
#include "app/sidebar/ww-drawn-panel.h"
#include "app/sidebar/ww-feature-panel.h"
#include "app/sidebar/ww-label-panel.h"
#include "app/sidebar/ww-lore-panel.h"
#include "app/sidebar/ww-position-panel.h"
#include "app/sidebar/ww-region-panel.h"
#include "app/sidebar/ww-river-panel.h"
#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-property-list.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-label-edits.h"
#include "edit/ww-maps.h"
#include "edit/ww-plans.h"
#include "edit/ww-regions.h"
#include "edit/ww-tile-places.h"
#include "edit/ww-zone-rename.h"
#include "generate/names/ww-naming.h"
#include "generate/stock/ww-describer.h"
#include "generate/stock/ww-stock.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-settlement.h"

struct _WwDetailsPage {
  WwPage parent_instance;

  WwRecordForm *heading, *fields;
  WwAreaPanel *area;
  WwPositionPanel *position;
  WwPropertyList *properties;
  GtkWidget *location_actions, *make_capital;
  GtkGrid *facts;
  GtkWidget *place;
  GtkWidget *linking;
  GtkDropDown *link;
  GtkWidget *add_interior;
  GtkWidget *reset_label, *region, *river, *feature, *language, *drawn, *lore, *roll_again;

  WwEntityRef shown; /* what the fields hold; the session's selection may have moved on */
  gboolean listing;
  gboolean is_naming;    /* The cursor was put in the name of what was just added. */
  gboolean is_untouched; /* No key has been pressed since. */
};

G_DEFINE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW_TYPE_PAGE)

static void
show_link (WwDetailsPage *self, const WwLocation *location)
{
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));

  self->listing = TRUE;
  gtk_drop_down_set_selected (
      self->link, 1 + ww_list_maps (GTK_STRING_LIST (gtk_drop_down_get_model (self->link)), 1,
                                    snapshot, location->link));
  self->listing = FALSE;
}

static gboolean
is_capital (const WwMap *map, const WwLocation *location)
{
  g_autoptr (GHashTable) capitals = ww_map_list_capitals (map);

  return g_hash_table_contains (capitals, GINT_TO_POINTER (location->entity.id));
}

static void
show_place (WwDetailsPage *self, const WwMap *map, gconstpointer entity)
{
  const WwLocation *location = self->shown.table == WW_TABLE_LOCATIONS ? entity : NULL;
  const WwRegion *region = self->shown.table == WW_TABLE_REGIONS ? entity : NULL;
  gboolean unplaced = location != NULL ? location->unplaced : region != NULL && region->unplaced;
  gboolean editable = !ww_page_is_for_players (WW_PAGE (self));
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));
  gboolean has_position = editable && ww_position_panel_suits (map, self->shown);
  g_autoptr (GArray) facts = ww_details_list_facts (map, self->shown, editable);

  gtk_widget_set_visible (
      self->add_interior,
      editable && location != NULL && ww_map_get_tiles (map) != NULL && !ww_map_is_interior (map) &&
          location->link == WW_NONE &&
          (location->kind < WW_LOCATION_PLACE || location->kind == WW_LOCATION_DUNGEON));
  gtk_widget_set_visible (GTK_WIDGET (self->position), has_position);
  ww_grid_show_facts (self->facts, facts);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), facts->len > 0);
  gtk_widget_set_visible (self->place, editable && unplaced);
  gtk_widget_set_visible (self->location_actions, editable && location != NULL && !unplaced);
  gtk_widget_set_visible (self->make_capital,
                          location != NULL && location->kind < WW_LOCATION_PLACE &&
                              !is_capital (map, location) && ww_table_count (map->nations) > 0);
  gtk_widget_set_visible (self->linking, location != NULL && ww_snapshot_count (snapshot) > 1 &&
                                             (editable || location->link != WW_NONE));
  gtk_widget_set_sensitive (GTK_WIDGET (self->link), editable);
  /* Where there is a way in, that is the first thing that one wants. */
  gtk_box_reorder_child_after (
      GTK_BOX (gtk_widget_get_parent (self->linking)), self->linking,
      location != NULL && location->link != WW_NONE ? self->place : GTK_WIDGET (self->facts));
  if (location != NULL)
    show_link (self, location);
}

/* NULL for an entity that has none. */
static const WwField *
find_properties_field (const WwEntity *entity)
{
  return ww_schema_find (entity->record.schema, "properties");
}

/* They are offered where some format has a place for them, and wherever there are any. */
static void
show_properties (WwDetailsPage *self, const WwMap *map, const WwEntity *entity)
{
  const WwField *field = find_properties_field (entity);
  const char *json = field != NULL ? WW_FIELD_VALUE (const char *, entity, field) : NULL;
  gboolean is_drawn = self->shown.table == WW_TABLE_SHAPES || self->shown.table == WW_TABLE_STAMPS;
  gboolean has_place =
      is_drawn ? ww_map_supports (map, WW_CAPABILITY_TILE_RULES)
               : ww_map_may_be_realm (map) ||
                     (ww_map_get_tiles (map) != NULL && self->shown.table == WW_TABLE_LOCATIONS);

  ww_property_list_show (self->properties, json);
  gtk_widget_set_visible (GTK_WIDGET (self->properties),
                          field != NULL && (has_place || json != NULL) &&
                              !ww_page_is_for_players (WW_PAGE (self)));
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwDetailsPage *self = WW_DETAILS_PAGE (page);
  WwViewer *viewer = ww_page_get_viewer (page);
  const WwEntity *entity = ww_viewer_get_selected (viewer);
  gboolean editable = !ww_page_is_for_players (page);

  self->shown = ww_viewer_get_selection (viewer);
  if (entity == NULL)
    return;

  /* The name and the texts of a room or a landmark are those of its number. */
  const WwLocation *number = self->shown.table == WW_TABLE_SHAPES
                                 ? ww_structure_find_number (map, (const WwShape *) entity)
                                 : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->heading), editable);
  gtk_widget_set_visible (GTK_WIDGET (self->fields), editable);
  gtk_widget_set_visible (GTK_WIDGET (self->area), ww_table_holds_areas (self->shown.table));
  gtk_widget_set_visible (self->reset_label, editable && entity->label_moved);
  gtk_widget_set_visible (self->region,
                          editable && self->shown.table == WW_TABLE_REGIONS &&
                              ww_region_panel_suits (ww_viewer_get_snapshot (viewer), map));
  gtk_widget_set_visible (self->river, editable && self->shown.table == WW_TABLE_RIVERS);
  gtk_widget_set_visible (self->feature,
                          editable && ww_list_feature_kinds (map, self->shown) != NULL);
  gtk_widget_set_visible (self->drawn,
                          editable && (self->shown.table == WW_TABLE_LOCATIONS ||
                                       self->shown.table == WW_TABLE_STAMPS ||
                                       (self->shown.table == WW_TABLE_SHAPES &&
                                        !ww_shape_is_structure ((const WwShape *) entity))));
  gtk_widget_set_visible (self->lore, editable && ww_map_get_terrain (map) != NULL);
  gtk_widget_set_visible (self->roll_again,
                          editable && self->shown.table == WW_TABLE_LOCATIONS &&
                              (ww_stock_can_roll_again (map, (const WwLocation *) entity) ||
                               ww_room_can_roll_again (map, (const WwLocation *) entity)));
  gtk_widget_set_visible (self->language, editable && self->shown.table == WW_TABLE_ETHNICS);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->language), "i", self->shown.id);
  show_place (self, map, entity);
  if (number != NULL) {
    self->shown = (WwEntityRef){ WW_TABLE_LOCATIONS, number->entity.id };
    entity = &number->entity;
  }
  show_properties (self, map, entity);
  if (editable)
    ww_details_show_fields (self->heading, self->fields, map, self->shown);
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
  } else if (self->shown.table == WW_TABLE_SHAPES) {
    g_autoptr (WwSnapshot) renamed = ww_edit_rename_shape (ww_session_get_snapshot (session),
                                                           map->info->id, self->shown.id, name);

    ww_session_commit_all (session, renamed, _ ("Rename"), map->info->id);
  } else {
    ww_edit_rename (map, self->shown.table, self->shown.id, name);
    ww_session_commit (session, map, _ ("Rename"), NULL);
  }
}

static gboolean
accepts_days (WwDetailsPage *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) days = ww_parse_days (text, &error);

  if (days == NULL)
    ww_session_notify (ww_page_get_session (WW_PAGE (self)), "%s", error->message);
  return days != NULL;
}

static void
on_edited (WwDetailsPage *self, const char *key, WwRecordForm *form)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strdup_printf ("%s %d %d", key, self->shown.table, self->shown.id);
  const WwEntity *edited = ww_record_form_get_record (form);

  if (ww_page_is_for_players (WW_PAGE (self)) || edited->id != self->shown.id ||
      ww_table_find (map->tables[self->shown.table], edited->id) == NULL)
    return;
  if (g_str_equal (key, "name")) {
    rename_entity (self, edited->name);
    return;
  }
  if (g_str_equal (key, "days") && !accepts_days (self, ((const WwShape *) edited)->days))
    return;
  ww_edit_set_field (map, self->shown.table, edited, key);
  ww_session_commit (session, map, _ ("Change Details"),
                     ww_schema_find (edited->record.schema, key)->step > 0
                         ? gesture
                         : ww_record_form_get_gesture (form));
  if (g_str_equal (key, "known"))
    ww_viewer_report_fogged (ww_page_get_viewer (WW_PAGE (self)));
}

static void
on_properties_edited (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const WwEntity *old = ww_map_find_entity (map, self->shown);
  g_autofree char *json = ww_property_list_dup (self->properties);

  if (ww_page_is_for_players (WW_PAGE (self)) || old == NULL || find_properties_field (old) == NULL)
    return;

  gpointer entity = ww_map_edit_entity (map, self->shown.table, self->shown.id);

  ww_set_text (&WW_FIELD_VALUE (char *, entity, find_properties_field (entity)), json);
  ww_session_commit (session, map, _ ("Change Properties"), NULL);
}

void
ww_details_page_focus (WwDetailsPage *self, const char *key)
{
  g_return_if_fail (WW_IS_DETAILS_PAGE (self) && key != NULL);

  if (ww_record_form_focus (self->heading, key) || ww_record_form_focus (self->fields, key) ||
      ww_area_panel_focus (self->area, key))
    return;
  if (gtk_widget_get_visible (self->place))
    ww_widget_focus_in_view (self->place);
  else
    ww_position_panel_focus (self->position);
}

void
ww_details_page_name_added (WwDetailsPage *self)
{
  g_return_if_fail (WW_IS_DETAILS_PAGE (self));

  self->is_naming = self->is_untouched = ww_record_form_focus (self->heading, "name");
}

static void
stop_naming (WwDetailsPage *self)
{
  self->is_naming = self->is_untouched = FALSE;
}

/* What is typed replaces the automatic description. A free label is only its words. */
static gboolean
go_on_to_describe (WwDetailsPage *self)
{
  const WwLocation *location =
      self->shown.table == WW_TABLE_LOCATIONS ? ww_record_form_get_record (self->heading) : NULL;

  return (location == NULL || location->kind != WW_LOCATION_LABEL) &&
         ww_record_form_focus (self->fields, "description") &&
         gtk_widget_activate_action (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))),
                                     "selection.select-all", NULL);
}

/* The user did not ask for the cursor, so Delete as the first key still means the thing itself. */
static gboolean
on_key_in_name (WwDetailsPage *self, guint key)
{
  gboolean was_untouched = self->is_untouched;

  self->is_untouched = FALSE;
  if (key == GDK_KEY_Tab)
    stop_naming (self);
  if (was_untouched && key == GDK_KEY_Delete)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.delete", NULL);
  return self->is_naming && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
         go_on_to_describe (self);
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

  ww_edit_put_label_back (map, self->shown.table, self->shown.id);
  ww_session_commit (session, map, _ ("Move Label"), NULL);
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
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_AREA_PANEL);
  g_type_ensure (WW_TYPE_POSITION_PANEL);
  g_type_ensure (WW_TYPE_RIVER_PANEL);
  g_type_ensure (WW_TYPE_FEATURE_PANEL);
  g_type_ensure (WW_TYPE_REGION_PANEL);
  g_type_ensure (WW_TYPE_PROPERTY_LIST);
  g_type_ensure (WW_TYPE_DRAWN_PANEL);
  g_type_ensure (WW_TYPE_LABEL_PANEL);
  g_type_ensure (WW_TYPE_LORE_PANEL);
  WW_TEMPLATE (klass, "details-page");
  WW_CHILD (klass, WwDetailsPage, heading);
  WW_CHILD (klass, WwDetailsPage, fields);
  WW_CHILD (klass, WwDetailsPage, area);
  WW_CHILD (klass, WwDetailsPage, position);
  WW_CHILD (klass, WwDetailsPage, location_actions);
  WW_CHILD (klass, WwDetailsPage, make_capital);
  WW_CHILD (klass, WwDetailsPage, facts);
  WW_CHILD (klass, WwDetailsPage, place);
  WW_CHILD (klass, WwDetailsPage, linking);
  WW_CHILD (klass, WwDetailsPage, link);
  WW_CHILD (klass, WwDetailsPage, reset_label);
  WW_CHILD (klass, WwDetailsPage, add_interior);
  WW_CHILD (klass, WwDetailsPage, river);
  WW_CHILD (klass, WwDetailsPage, feature);
  WW_CHILD (klass, WwDetailsPage, region);
  WW_CHILD (klass, WwDetailsPage, properties);
  WW_CHILD (klass, WwDetailsPage, drawn);
  WW_CHILD (klass, WwDetailsPage, lore);
  WW_CHILD (klass, WwDetailsPage, roll_again);
  WW_CHILD (klass, WwDetailsPage, language);
  WW_CALLBACK (klass, add_interior);
  WW_CALLBACK (klass, reset_label);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_properties_edited);
  WW_CALLBACK (klass, on_key_in_name);
  WW_CALLBACK (klass, stop_naming);
  WW_CALLBACK (klass, roll_name);
  WW_CALLBACK (klass, choose_link);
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
  self->listing = FALSE;
  ww_record_form_add_dice (self->heading, "name", _ ("Roll a New Name"));
}
