#include "app/window/ww-detail-bar.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "edit/ww-detail-fog.h"
#include "edit/ww-details.h"

struct _WwDetailBar {
  WwPage parent_instance;

  GtkWidget *outdated;
  GtkLabel *change, *fog;
};

G_DEFINE_FINAL_TYPE (WwDetailBar, ww_detail_bar, WW_TYPE_PAGE)

static void
refresh (WwPage *page, const WwMap *map)
{
  WwDetailBar *self = WW_DETAIL_BAR (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (page));
  const WwMap *parent = ww_page_is_for_players (page) ? NULL : ww_detail_get_parent (snapshot, map);
  const WwMap *fogged = parent != NULL ? ww_detail_find_fogged_ancestor (snapshot, map) : NULL;
  g_autofree char *change = NULL, *fog = NULL;

  if (parent != NULL && ww_detail_is_outdated (snapshot, map))
    change = g_strdup_printf (
        _ ("This area has changed on the parent map “%s”. Refreshing keeps your own work."),
        ww_map_get_title (parent));
  if (fogged != NULL)
    fog = g_strdup_printf (_ ("The fog on “%s” hides land here from the players."),
                           ww_map_get_title (fogged));
  gtk_label_set_text (self->change, change != NULL ? change : "");
  gtk_label_set_text (self->fog, fog != NULL ? fog : "");
  gtk_widget_set_visible (self->outdated, change != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fog), fog != NULL);
}

static void
ww_detail_bar_class_init (WwDetailBarClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "detail-bar");
  WW_CHILD (klass, WwDetailBar, outdated);
  WW_CHILD (klass, WwDetailBar, change);
  WW_CHILD (klass, WwDetailBar, fog);
}

static void
ww_detail_bar_init (WwDetailBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
