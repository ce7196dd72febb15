#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-fields.h"
#include "app/ww-page.h"
#include "app/ww-preferences.h"
#include "app/ww-widgets.h"

struct _WwGridPage {
  WwPage parent_instance;

  WwFields *fields;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (WwGridPage, ww_grid_page, WW_TYPE_PAGE)

static void
refresh (WwPage *page, const WwMap *map)
{
  g_autofree char *summary = g_strdup_printf (_ ("A cell is %'.1f km across. Numbers that would be "
                                                 "too small to read appear as you zoom in."),
                                              map->grid->size * map->info->scale);

  ww_fields_show (WW_GRID_PAGE (page)->fields, map->grid,
                  "type size numbers number_size number_color");
  gtk_label_set_text (WW_GRID_PAGE (page)->summary, summary);
}

static void
on_edited (WwGridPage *self, const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const WwGridSettings *grid = ww_fields_get_record (self->fields);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (GError) error = NULL;

  if (!ww_map_check_grid (map, grid, &error)) {
    ww_session_notify (session, "%s", error->message);
    ww_page_refresh (WW_PAGE (self));
    return;
  }
  /* Whoever changes the grid wants to see it. */
  ww_map_set_part (map, WW_PART_GRID, grid);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_preferences_remember (WW_PART_GRID, grid);
  ww_session_commit (session, map, _ ("Change Grid"), key);
}

static void
ww_grid_page_class_init (WwGridPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_FIELDS);
  WW_TEMPLATE (klass, "grid-page");
  WW_CHILD (klass, WwGridPage, fields);
  WW_CHILD (klass, WwGridPage, summary);
  WW_CALLBACK (klass, on_edited);
}

static void
ww_grid_page_init (WwGridPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
