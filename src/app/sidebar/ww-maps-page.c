#include "app/sidebar/ww-maps-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-map-tree.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-property-list.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-maps.h"
#include "edit/ww-realms.h"
#include "edit/ww-regions.h"
#include "generate/ww-generate.h"
#include "model/ww-plan.h"

struct _WwMapsPage {
  WwPage parent_instance;

  GtkWidget *add, *duplicate, *remove, *conversions;
  WwRecordForm *fields, *size;
  WwPropertyList *properties;
  GtkLabel *description; /* stands in for the fields in Players' View */
  GtkCheckButton *flipped;

  int shown;        /* the id of the map whose properties those are */
  gboolean showing; /* the controls are being set from the document */
};

G_DEFINE_FINAL_TYPE (WwMapsPage, ww_maps_page, WW_TYPE_PAGE)

/* One size holds for all the realms of a document. */
typedef struct {
  WwRecord record;
  double size;
} RegionSize;

static const WwField size_fields[] = {
  { WW_FIELD (RegionSize, size, REAL), .label = N_ ("Region Size"), .min = 1,
    .max = WW_LONGEST_SIDE, .step = 10 },
};

static const WwSchema size_schema = WW_SCHEMA (RegionSize, size_fields);

static WwSession *
get_session (WwMapsPage *self)
{
  return ww_page_get_session (WW_PAGE (self));
}

/* The map of the regions that have no realm is written as no record, so it has no properties. */
static void
show_realm (WwMapsPage *self, const WwMap *map)
{
  gboolean editable = !ww_page_is_for_players (WW_PAGE (self)),
           is_realm = ww_map_may_be_realm (map);
  g_autoptr (WwRecord) record = ww_record_new (&size_schema);
  double size = ww_snapshot_get_region_size (ww_session_get_snapshot (get_session (self)));

  self->shown = map->info->id;
  ww_property_list_show (self->properties, map->info->properties);
  gtk_widget_set_visible (
      GTK_WIDGET (self->properties),
      editable && ((is_realm && map->info->name != NULL) || map->info->properties != NULL));
  ((RegionSize *) record)->size = MAX (size, 1);
  ww_record_form_show (self->size, record, "size");
  gtk_widget_set_visible (GTK_WIDGET (self->size), editable && is_realm && size > 0);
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
  show_realm (self, map);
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

static void
on_properties_edited (WwMapsPage *self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));
  g_autofree char *json = ww_property_list_dup (self->properties);

  if (self->shown != map->info->id || ww_page_is_for_players (WW_PAGE (self)))
    return;
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->properties, json);
  ww_session_commit (get_session (self), map, _ ("Change Properties"), NULL);
}

static void
on_size_edited (WwMapsPage *self)
{
  WwSession *session = get_session (self);
  const RegionSize *edited = ww_record_form_get_record (self->size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WwSnapshot) resized =
      ww_edit_set_region_size (ww_session_get_snapshot (session), edited->size, &error);

  if (resized != NULL) {
    ww_session_commit_all (session, resized, _ ("Change Region Size"),
                           ww_session_get_map (session)->info->id);
  } else {
    ww_session_notify (session, "%s", error->message);
    ww_page_refresh (WW_PAGE (self));
  }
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
  g_type_ensure (WW_TYPE_PROPERTY_LIST);
  WW_TEMPLATE (klass, "maps-page");
  WW_CHILD (klass, WwMapsPage, description);
  WW_CHILD (klass, WwMapsPage, add);
  WW_CHILD (klass, WwMapsPage, duplicate);
  WW_CHILD (klass, WwMapsPage, remove);
  WW_CHILD (klass, WwMapsPage, conversions);
  WW_CHILD (klass, WwMapsPage, fields);
  WW_CHILD (klass, WwMapsPage, properties);
  WW_CHILD (klass, WwMapsPage, size);
  WW_CHILD (klass, WwMapsPage, flipped);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_properties_edited);
  WW_CALLBACK (klass, on_size_edited);
  WW_CALLBACK (klass, flip);
  WW_CALLBACK (klass, copy_map);
  WW_CALLBACK (klass, remove_map);
}

static void
ww_maps_page_init (WwMapsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
