#include "app/sidebar/ww-river-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"

struct _WwRiverPanel {
  WwPage parent_instance;

  AdwComboRow *size;

  gboolean showing; /* the control is being set from the map */
};

G_DEFINE_FINAL_TYPE (WwRiverPanel, ww_river_panel, WW_TYPE_PAGE)

typedef struct {
  int river;
  float size;
} Resizing;

static int
get_river (WwRiverPanel *self)
{
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (WW_PAGE (self)));

  return selected.table == WW_TABLE_RIVERS ? selected.id : WW_NONE;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwRiverPanel *self = WW_RIVER_PANEL (page);

  self->showing = TRUE;
  if (get_river (self) != WW_NONE && ww_map_get_terrain (map) != NULL)
    adw_combo_row_set_selected (self->size, ww_river_get_size_class (map, get_river (self)));
  self->showing = FALSE;
}

static WwMap *
resize (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Resizing *resizing = data;
  WwMap *resized = ww_map_copy (map);

  if (ww_map_get_terrain (map) != NULL) {
    ww_resize_river (resized, resizing->river, resizing->size);
    ww_finish_terrain_edit (resized, map, TRUE, NULL);
  }
  return resized;
}

static void
on_size_chosen (WwRiverPanel *self)
{
  if (self->showing || get_river (self) == WW_NONE)
    return;

  Resizing resizing = { get_river (self),
                        ww_river_sizes[adw_combo_row_get_selected (self->size)].size };

  ww_session_run (ww_page_get_session (WW_PAGE (self)), _ ("Resize River"), resize,
                  g_memdup2 (&resizing, sizeof resizing), g_free);
}

static void
ww_river_panel_class_init (WwRiverPanelClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_TEMPLATE (klass, "river-panel");
  WW_CHILD (klass, WwRiverPanel, size);
  WW_CALLBACK (klass, on_size_chosen);
}

static void
ww_river_panel_init (WwRiverPanel *self)
{
  g_autoptr (GtkStringList) sizes = gtk_string_list_new (NULL);

  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < ww_river_size_choices.count; i++)
    gtk_string_list_append (sizes, ww_choices_label (&ww_river_size_choices, i));
  adw_combo_row_set_model (self->size, G_LIST_MODEL (sizes));
  self->showing = FALSE;
}
