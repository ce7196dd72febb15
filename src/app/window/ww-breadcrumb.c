#include "app/window/ww-breadcrumb.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "app/window/ww-detail-bar.h"

#define MOST_CRUMBS 4
#define LONGEST_CRUMB 24 /* characters */

struct _WwBreadcrumb {
  WwPage parent_instance;

  GtkBox *crumbs;

  /* From the map itself upwards. They are kept, because a click on one may confirm some typing,
   * and so change the document before the click is over. */
  GtkButton *buttons[MOST_CRUMBS];
};

G_DEFINE_FINAL_TYPE (WwBreadcrumb, ww_breadcrumb, WW_TYPE_PAGE)

static GtkButton *
prepend_crumb (GtkBox *crumbs, gboolean is_last)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_CRUMB, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  if (is_last) {
    gtk_widget_set_tooltip_text (button, _ ("Show All Maps"));
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.page::maps");
  } else {
    GtkWidget *arrow = gtk_label_new ("›");

    g_object_bind_property (button, "visible", arrow, "visible", G_BINDING_DEFAULT);
    gtk_box_prepend (crumbs, arrow);
    gtk_widget_add_css_class (label, "dim-label");
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.map(0)");
  }
  gtk_box_prepend (crumbs, button);
  return GTK_BUTTON (button);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwBreadcrumb *self = WW_BREADCRUMB (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (page));
  g_autofree int *parents = ww_snapshot_list_parents (snapshot);
  guint found;
  int index = g_ptr_array_find (snapshot->maps, map, &found) ? (int) found : WW_NONE;

  for (int i = 0; i < MOST_CRUMBS; i++) {
    const WwMap *crumb = index != WW_NONE ? ww_snapshot_at (snapshot, index) : NULL;

    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), crumb != NULL);
    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->buttons[i])),
                        crumb != NULL ? ww_map_get_title (crumb) : "");
    if (crumb == NULL)
      continue;
    if (i > 0)
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->buttons[i]), "i", crumb->info->id);
    index = parents[index];
  }
}

static void
ww_breadcrumb_class_init (WwBreadcrumbClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_DETAIL_BAR);
  WW_TEMPLATE (klass, "breadcrumb");
  WW_CHILD (klass, WwBreadcrumb, crumbs);
}

static void
ww_breadcrumb_init (WwBreadcrumb *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MOST_CRUMBS; i++)
    self->buttons[i] = prepend_crumb (self->crumbs, i == 0);
}
