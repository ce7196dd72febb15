#include "app/sidebar/ww-inspector-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-cell-page.h"
#include "app/sidebar/ww-details-page.h"
#include "app/sidebar/ww-group-page.h"
#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-widgets.h"

struct _WwInspectorPage {
  WwPage parent_instance;

  GtkWidget *bar, *copy, *remove;
  GtkLabel *heading;
  GtkStack *stack;
  GtkWidget *nothing, *details, *group, *cell;
};

G_DEFINE_FINAL_TYPE (WwInspectorPage, ww_inspector_page, WW_TYPE_PAGE)

void
ww_inspector_page_focus (WwInspectorPage *self, const char *key)
{
  g_return_if_fail (WW_IS_INSPECTOR_PAGE (self) && key != NULL);

  if (gtk_stack_get_visible_child (self->stack) == self->cell)
    ww_cell_page_focus (WW_CELL_PAGE (self->cell));
  else
    ww_details_page_focus (WW_DETAILS_PAGE (self->details), key);
}

void
ww_inspector_page_name_added (WwInspectorPage *self)
{
  g_return_if_fail (WW_IS_INSPECTOR_PAGE (self));

  ww_details_page_name_added (WW_DETAILS_PAGE (self->details));
}

static char *
dup_heading (WwPage *page, const WwMap *map)
{
  WwViewer *viewer = ww_page_get_viewer (page);
  gconstpointer entity = ww_viewer_get_selected (viewer);

  if (entity != NULL)
    return g_strdup (ww_map_get_entity_kind (map, ww_viewer_get_selection (viewer).table, entity));
  if (!ww_viewer_has_cell (viewer))
    return ww_selection_describe (map, ww_viewer_get_selection_set (viewer));

  g_autofree char *number = ww_canvas_dup_cell_number (ww_page_get_canvas (page));

  return number != NULL ? g_strdup_printf (_ ("Cell %s"), number) : NULL;
}

static GtkWidget *
choose_child (WwInspectorPage *self)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));

  if (ww_viewer_has_cell (viewer))
    return self->cell;
  if (ww_viewer_get_selected (viewer) != NULL)
    return self->details;
  return ww_viewer_has_selection (viewer) ? self->group : self->nothing;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwInspectorPage *self = WW_INSPECTOR_PAGE (page);
  GtkWidget *child = choose_child (self);
  g_autofree char *heading = dup_heading (page, map);

  gtk_label_set_text (self->heading, heading != NULL ? heading : "");
  gtk_widget_set_visible (self->bar, child != self->nothing);
  gtk_widget_set_visible (self->copy, child == self->cell);
  gtk_widget_set_visible (self->remove, child != self->cell && !ww_page_is_for_players (page));
  gtk_stack_set_visible_child (self->stack, child);
}

/* A cell has its number once the canvas has the grid. */
static void
on_scene (WwPage *page)
{
  if (ww_viewer_has_cell (ww_page_get_viewer (page)))
    ww_page_refresh (page);
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_canvas (page), "scene", G_CALLBACK (on_scene), page,
                           G_CONNECT_SWAPPED);
}

static void
ww_inspector_page_class_init (WwInspectorPageClass *klass)
{
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_DETAILS_PAGE);
  g_type_ensure (WW_TYPE_GROUP_PAGE);
  g_type_ensure (WW_TYPE_CELL_PAGE);
  WW_TEMPLATE (klass, "inspector-page");
  WW_CHILD (klass, WwInspectorPage, bar);
  WW_CHILD (klass, WwInspectorPage, copy);
  WW_CHILD (klass, WwInspectorPage, remove);
  WW_CHILD (klass, WwInspectorPage, heading);
  WW_CHILD (klass, WwInspectorPage, stack);
  WW_CHILD (klass, WwInspectorPage, nothing);
  WW_CHILD (klass, WwInspectorPage, details);
  WW_CHILD (klass, WwInspectorPage, group);
  WW_CHILD (klass, WwInspectorPage, cell);
}

static void
ww_inspector_page_init (WwInspectorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
