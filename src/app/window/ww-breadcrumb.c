#include "app/window/ww-breadcrumb.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"

#define MOST_CRUMBS 4
#define LONGEST_CRUMB 24 /* characters */

struct _WwBreadcrumb {
  WwPage parent_instance;

  GtkBox *crumbs;
};

G_DEFINE_FINAL_TYPE (WwBreadcrumb, ww_breadcrumb, WW_TYPE_PAGE)

static GtkWidget *
create_crumb (const WwMap *map, gboolean is_last)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", ww_map_get_title (map), "single-line-mode", TRUE,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_CRUMB, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  if (is_last) {
    gtk_widget_set_tooltip_text (button, _ ("Show All Maps"));
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.page::maps");
  } else {
    gtk_widget_add_css_class (label, "dim-label");
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", map->info->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.map");
  }
  return button;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwBreadcrumb *self = WW_BREADCRUMB (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (page));
  g_autofree int *parents = ww_snapshot_list_parents (snapshot);
  guint found;

  ww_box_clear (self->crumbs);
  if (!g_ptr_array_find (snapshot->maps, map, &found))
    return;
  for (int index = (int) found, count = 0; index != WW_NONE && count < MOST_CRUMBS;
       index = parents[index], count++) {
    if (count > 0)
      gtk_box_prepend (self->crumbs, gtk_label_new ("›"));
    gtk_box_prepend (self->crumbs, create_crumb (ww_snapshot_at (snapshot, index), count == 0));
  }
}

static void
ww_breadcrumb_class_init (WwBreadcrumbClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "breadcrumb");
  WW_CHILD (klass, WwBreadcrumb, crumbs);
}

static void
ww_breadcrumb_init (WwBreadcrumb *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
