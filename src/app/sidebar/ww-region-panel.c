#include "app/sidebar/ww-region-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-realms.h"
#include "generate/charts/ww-region-ground.h"
#include "model/ww-region-grid.h"

struct _WwRegionPanel {
  WwPage parent_instance;

  AdwComboRow *realm, *landform, *biome;

  GArray *realms;   /* the id of the map of each item */
  gboolean showing; /* the controls are being set from the map */
};

G_DEFINE_FINAL_TYPE (WwRegionPanel, ww_region_panel, WW_TYPE_PAGE)

/* A realm may have been given terrain, and then have lost all its regions. */
static gboolean
is_realm (const WwMap *map)
{
  return ww_map_may_be_realm (map) || map->region_grid->region_size > 0;
}

static gboolean
has_other_realm (const WwSnapshot *snapshot, const WwMap *map)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->info->id != map->info->id &&
        is_realm (ww_snapshot_at (snapshot, i)))
      return TRUE;
  return FALSE;
}

gboolean
ww_region_panel_suits (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, FALSE);

  return ww_map_is_chart (map) || (is_realm (map) && has_other_realm (snapshot, map));
}

static const WwRegion *
get_region (WwRegionPanel *self)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));

  return ww_viewer_is_for_players (viewer) ? NULL
                                           : ww_viewer_get_selected_in (viewer, WW_TABLE_REGIONS);
}

static void
show_realms (WwRegionPanel *self, const WwMap *map)
{
  const WwSnapshot *snapshot = ww_session_get_snapshot (ww_page_get_session (WW_PAGE (self)));
  GtkStringList *names = GTK_STRING_LIST (adw_combo_row_get_model (self->realm));
  guint own = 0;

  g_array_set_size (self->realms, 0);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMapInfo *info = ww_snapshot_at (snapshot, i)->info;
    const char *name = info->name != NULL ? info->name : _ ("No Realm"),
               *listed = gtk_string_list_get_string (names, self->realms->len);

    if (!is_realm (ww_snapshot_at (snapshot, i)))
      continue;
    if (g_strcmp0 (listed, name) != 0)
      gtk_string_list_splice (names, self->realms->len, listed != NULL,
                              (const char *const[]){ name, NULL });
    if (info->id == map->info->id)
      own = self->realms->len;
    g_array_append_val (self->realms, info->id);
  }
  gtk_string_list_splice (names, self->realms->len,
                          g_list_model_get_n_items (G_LIST_MODEL (names)) - self->realms->len,
                          NULL);
  adw_combo_row_set_selected (self->realm, own);
  gtk_widget_set_visible (GTK_WIDGET (self->realm), self->realms->len > 1);
}

/* The first item of @row is Automatic, and its subtitle then says what that comes to. */
static void
show_choice (AdwComboRow *row, const WwChoices *choices, int chosen, int proposed)
{
  const char *described =
      proposed != 0 ? ww_choices_label (choices, proposed) : _ ("Not described");

  adw_combo_row_set_selected (row, chosen);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), chosen == 0 ? described : "");
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwRegionPanel *self = WW_REGION_PANEL (page);
  const WwRegion *region = get_region (self);

  if (region == NULL)
    return;

  WwRegionGround proposed = ww_region_propose_ground (region);

  self->showing = TRUE;
  show_realms (self, map);
  show_choice (self->landform, &ww_region_landform_choices, region->landform, proposed.landform);
  show_choice (self->biome, &ww_biome_choices,
               ww_biome_suits_region (region->biome) ? region->biome : 0, proposed.biome);
  gtk_widget_set_visible (GTK_WIDGET (self->landform), ww_map_is_chart (map));
  gtk_widget_set_visible (GTK_WIDGET (self->biome), ww_map_is_chart (map));
  self->showing = FALSE;
}

static void
choose_ground (WwRegionPanel *self, GParamSpec *property, AdwComboRow *row)
{
  if (self->showing || get_region (self) == NULL)
    return;

  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwEntity) edited = ww_record_copy (get_region (self));
  const char *key = row == self->landform ? "landform" : "biome";

  ww_field_set_number (ww_schema_find (&ww_region_schema, key), edited,
                       adw_combo_row_get_selected (row));
  ww_edit_set_field (map, WW_TABLE_REGIONS, edited, key);
  ww_session_commit (session, map, _ ("Change Details"), NULL);
}

static void
choose_realm (WwRegionPanel *self)
{
  guint item = adw_combo_row_get_selected (self->realm);

  if (self->showing || get_region (self) == NULL || item >= self->realms->len)
    return;

  WwSession *session = ww_page_get_session (WW_PAGE (self));
  int from = ww_session_get_map (session)->info->id, to = g_array_index (self->realms, int, item),
      id = get_region (self)->entity.id;

  if (to == from)
    return;

  g_autoptr (WwSnapshot) moved =
      ww_edit_move_region_to_realm (ww_session_get_snapshot (session), from, to, &id);

  if (moved == NULL) {
    ww_session_notify (session, _ ("That realm has no room for this region"));
    ww_page_refresh (WW_PAGE (self));
    return;
  }
  ww_session_commit_all (session, moved, _ ("Move to Realm"), to);
  ww_viewer_select (ww_page_get_viewer (WW_PAGE (self)), WW_TABLE_REGIONS, id);
}

static void
ww_region_panel_finalize (GObject *object)
{
  g_array_unref (WW_REGION_PANEL (object)->realms);
  G_OBJECT_CLASS (ww_region_panel_parent_class)->finalize (object);
}

static void
ww_region_panel_class_init (WwRegionPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_region_panel_finalize;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_TEMPLATE (klass, "region-panel");
  WW_CHILD (klass, WwRegionPanel, realm);
  WW_CHILD (klass, WwRegionPanel, landform);
  WW_CHILD (klass, WwRegionPanel, biome);
  WW_CALLBACK (klass, choose_ground);
  WW_CALLBACK (klass, choose_realm);
}

static void
ww_region_panel_init (WwRegionPanel *self)
{
  g_autoptr (GtkStringList) realms = gtk_string_list_new (NULL),
                            landforms = gtk_string_list_new (NULL),
                            biomes = gtk_string_list_new (NULL);

  self->realms = g_array_new (FALSE, FALSE, sizeof (int));
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int landform = 0; landform < WW_N_REGION_LANDFORMS; landform++)
    gtk_string_list_append (landforms, ww_choices_label (&ww_region_landform_choices, landform));
  gtk_string_list_append (biomes, gtk_string_list_get_string (landforms, WW_REGION_AUTOMATIC));
  for (int biome = 1; ww_biome_suits_region (biome); biome++)
    gtk_string_list_append (biomes, ww_choices_label (&ww_biome_choices, biome));
  adw_combo_row_set_model (self->realm, G_LIST_MODEL (realms));
  adw_combo_row_set_model (self->landform, G_LIST_MODEL (landforms));
  adw_combo_row_set_model (self->biome, G_LIST_MODEL (biomes));
  self->showing = FALSE;
}
