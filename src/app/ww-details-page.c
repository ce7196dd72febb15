/* What is selected: its fields, its figures, and what can be done to it. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-area-report.h"
#include "app/ww-fields.h"
#include "app/ww-page.h"
#include "app/ww-widgets.h"
#include "edit/ww-commands.h"
#include "generate/ww-naming.h"

struct _WwDetailsPage {
  WwPage parent_instance;

  GtkLabel *kind;
  WwFields *fields;
  WwAreaReport *report;
  GtkWidget *area_actions;
  GtkDropDown *merge;
  GtkWidget *location_actions;
  GtkWidget *remove;
  GtkWidget *reset_label;

  WwSelection shown; /* what the fields hold; the session's selection may have moved on */
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW_TYPE_PAGE)

static const char *
keys_for (WwTableKind table, gconstpointer entity)
{
  if (table == WW_TABLE_LOCATIONS)
    return ((const WwLocation *) entity)->kind == WW_LOCATION_LABEL
               ? "name kind radius description label_hidden"
               : "name kind harbor description label_hidden";
  return table == WW_TABLE_ROADS ? "name kind" : "name color label_hidden";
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
  WwSession *session = ww_page_get_session (page);
  gconstpointer entity = ww_session_get_selected (session);
  WwTableKind table = ww_session_get_selection (session).table;
  gboolean is_area = table <= WW_TABLE_ETHNICS;

  self->shown = ww_session_get_selection (session);
  if (entity == NULL)
    return;
  gtk_label_set_text (self->kind, ww_entity_get_kind (table, entity));
  ww_fields_show (self->fields, entity, keys_for (table, entity));
  gtk_widget_set_visible (GTK_WIDGET (self->report), is_area);
  gtk_widget_set_visible (self->area_actions, is_area);
  gtk_widget_set_visible (self->location_actions, table == WW_TABLE_LOCATIONS);
  gtk_widget_set_visible (self->remove, table != WW_TABLE_RIVERS && table != WW_TABLE_FEATURES);
  gtk_widget_set_visible (self->reset_label, ((const WwEntity *) entity)->label_moved);
  if (is_area) {
    ww_area_report_show (self->report, map, ww_canvas_get_scene (ww_page_get_canvas (page)),
                         self->shown);
    list_merge_targets (self, map);
  }
}

static void
on_edited (WwDetailsPage *self, const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strdup_printf ("%s %d %d", key, self->shown.table, self->shown.id);
  const WwEntity *edited = ww_fields_get_record (self->fields);

  if (edited->id != self->shown.id ||
      ww_table_find (map->tables[self->shown.table], edited->id) == NULL)
    return;
  ww_edit_set_field (map, self->shown.table, edited, key);
  ww_session_commit (session, map, g_str_equal (key, "name") ? _ ("Rename") : _ ("Change Details"),
                     g_str_equal (key, "radius") ? gesture : NULL);
}

static void
roll_name (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_name_again (map, self->shown.table, self->shown.id);
  ww_session_commit (session, map, _ ("Rename"), NULL);
}

static void
reset_label (WwDetailsPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_move_label (map, self->shown.table, self->shown.id, NULL);
  ww_session_commit (session, map, _ ("Move Label"), NULL);
}

/* Later, because the drop-down gets a new model in the course of it. */
static gboolean
merge_now (gpointer data)
{
  WwDetailsPage *self = data;
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwSelection from = self->shown;
  const WwTable *table = map->tables[from.table];
  int row = (int) gtk_drop_down_get_selected (self->merge) - 1;

  if (row >= 0 && ww_session_get_selected (session) != NULL) {
    int into = ww_table_id_at (table, row + (row >= ww_table_index (table, from.id)));

    ww_edit_merge_areas (map, from.table, from.id, into);
    ww_session_commit (session, map, _ ("Merge"), NULL);
    ww_session_select (session, from.table, into);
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
close_details (WwDetailsPage *self)
{
  ww_session_select (ww_page_get_session (WW_PAGE (self)), WW_TABLE_NATIONS, WW_NONE);
}

static void
ww_details_page_class_init (WwDetailsPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_FIELDS);
  g_type_ensure (WW_TYPE_AREA_REPORT);
  WW_TEMPLATE (klass, "details-page");
  WW_CHILD (klass, WwDetailsPage, kind);
  WW_CHILD (klass, WwDetailsPage, fields);
  WW_CHILD (klass, WwDetailsPage, report);
  WW_CHILD (klass, WwDetailsPage, area_actions);
  WW_CHILD (klass, WwDetailsPage, merge);
  WW_CHILD (klass, WwDetailsPage, location_actions);
  WW_CHILD (klass, WwDetailsPage, remove);
  WW_CHILD (klass, WwDetailsPage, reset_label);
  WW_CALLBACK (klass, reset_label);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, roll_name);
  WW_CALLBACK (klass, merge);
  WW_CALLBACK (klass, close_details);
}

static void
ww_details_page_init (WwDetailsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_fields_add_dice (self->fields, "name", _ ("Roll a New Name"));
}
