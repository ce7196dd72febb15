#include "app/sidebar/ww-maps-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-map-tree.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-maps.h"
#include "edit/ww-regions.h"
#include "generate/ww-generate.h"
#include "model/ww-plan.h"

struct _WwMapsPage {
  WwPage parent_instance;

  GtkWidget *add, *duplicate, *remove, *conversions;
  WwRecordForm *fields;
  GtkLabel *description; /* stands in for the fields in Players' View */
  GtkCheckButton *flipped;

  gboolean showing; /* the controls are being set from the document */
};

G_DEFINE_FINAL_TYPE (WwMapsPage, ww_maps_page, WW_TYPE_PAGE)

static WwSession *
get_session (WwMapsPage *self)
{
  return ww_page_get_session (WW_PAGE (self));
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwMapsPage *self = WW_MAPS_PAGE (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));
  gboolean for_players = ww_page_is_for_players (page);

  self->showing = TRUE;
  gtk_check_button_set_active (self->flipped, map->region_grid->flipped);
  self->showing = FALSE;
  ww_record_form_show (self->fields, map->info,
                       ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE)
                           ? "name description secret known scale"
                           : "name description secret known");
  gtk_widget_set_visible (GTK_WIDGET (self->fields), !for_players);
  g_object_set (self->description, "label", map->info->description, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->description),
                          for_players && map->info->description != NULL);
  gtk_widget_set_sensitive (self->add, !for_players);
  gtk_widget_set_sensitive (self->duplicate, !for_players);
  gtk_widget_set_sensitive (self->remove, !for_players && ww_snapshot_count (snapshot) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->flipped), !for_players &&
                                                          ww_table_count (map->regions) > 0 &&
                                                          ww_map_get_tiles (map) == NULL);
  gtk_widget_set_visible (self->conversions,
                          !for_players && ww_map_get_tiles (map) == NULL && !ww_map_is_plan (map));
}

static void
on_edited (WwMapsPage *self, const char *key)
{
  const WwMapInfo *edited = ww_record_form_get_record (self->fields);
  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));

  if (edited->id != map->info->id)
    return;
  ww_field_copy (ww_schema_find (edited->record.schema, key), ww_map_edit_part (map, WW_PART_INFO),
                 edited);
  if (g_str_equal (key, "name"))
    ww_session_commit (get_session (self), map, _ ("Rename Map"), NULL);
  else
    ww_session_commit (get_session (self), map, _ ("Change Details"),
                       ww_record_form_get_gesture (self->fields));
}

void
ww_maps_page_rename (WwMapsPage *self)
{
  g_return_if_fail (WW_IS_MAPS_PAGE (self));

  ww_record_form_focus (self->fields, "name");
}

static void
flip (WwMapsPage *self)
{
  if (self->showing)
    return;

  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));

  ww_edit_flip_region_grid (map);
  ww_session_commit (get_session (self), map, _ ("Flip Chart"), NULL);
}

static void
add_chart (GtkWidget *page, const char *action, GVariant *parameter)
{
  WwMapsPage *self = WW_MAPS_PAGE (page);
  const WwSnapshot *snapshot = ww_session_get_snapshot (get_session (self));
  g_autofree char *name = g_strdup_printf (_ ("Map %d"), ww_snapshot_count (snapshot) + 1);

  g_autoptr (WwRecord) grid = ww_preferences_recall (WW_PART_GRID);

  ww_session_commit_added (get_session (self),
                           ww_edit_add_map (snapshot, name, (const WwGridSettings *) grid),
                           _ ("Add Map"));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "region");
}

static void
show_settings (gpointer page, gboolean succeeded)
{
  gtk_widget_activate_action (page, "win.page", "s", "world");
}

/* The World page then has its size, climate and the rest. */
static void
add_world (GtkWidget *page, const char *action, GVariant *is_blank)
{
  WwSession *session = get_session (WW_MAPS_PAGE (page));
  g_autoptr (WwSettings) settings = ww_preferences_recall (WW_PART_SETTINGS);

  g_free (settings->seed);
  settings->seed = ww_roll_seed ();
  ww_session_add_world (session, settings, g_variant_get_boolean (is_blank));
  ww_session_wait (session, show_settings, page);
}

static void
copy_map (WwMapsPage *self)
{
  const WwMap *map = ww_session_get_map (get_session (self));
  const WwMapInfo *info = map->info;
  /* The players' copy withholds a name that equals the seed. It would not withhold a name that
   * merely contains the seed, so such a name is avoided. */
  g_autofree char *name =
      info->name != NULL && g_strcmp0 (info->name, map->settings->seed) != 0
          ? g_strdup_printf (_ ("Copy of %s"), info->name)
          : g_strdup_printf (_ ("Map %d"),
                             ww_snapshot_count (ww_session_get_snapshot (get_session (self))) + 1);

  ww_session_commit_added (
      get_session (self),
      ww_edit_copy_map (ww_session_get_snapshot (get_session (self)), info->id, name),
      _ ("Duplicate Map"));
}

/* The map that led to it shows next, or else the first. */
static void
remove_map (WwMapsPage *self)
{
  WwSession *session = get_session (self);
  const WwMapInfo *info = ww_session_get_map (session)->info;
  g_autoptr (WwSnapshot) rest = ww_edit_remove_map (ww_session_get_snapshot (session), info->id);

  ww_session_commit_all (session, rest, _ ("Delete Map"),
                         ww_snapshot_find (rest, info->parent) != NULL
                             ? info->parent
                             : ww_snapshot_at (rest, 0)->info->id);
  ww_session_notify (session, _ ("Map deleted. Undo brings it back"));
}

static void
ww_maps_page_class_init (WwMapsPageClass *klass)
{
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "maps.add-world", "b", add_world);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "maps.add-chart", NULL, add_chart);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_MAP_TREE);
  WW_TEMPLATE (klass, "maps-page");
  WW_CHILD (klass, WwMapsPage, description);
  WW_CHILD (klass, WwMapsPage, add);
  WW_CHILD (klass, WwMapsPage, duplicate);
  WW_CHILD (klass, WwMapsPage, remove);
  WW_CHILD (klass, WwMapsPage, conversions);
  WW_CHILD (klass, WwMapsPage, fields);
  WW_CHILD (klass, WwMapsPage, flipped);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, flip);
  WW_CALLBACK (klass, copy_map);
  WW_CALLBACK (klass, remove_map);
}

static void
ww_maps_page_init (WwMapsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
