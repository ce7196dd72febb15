#include "app/sidebar/ww-page.h"

typedef struct {
  WwCanvas *canvas;
  WwViewer *viewer;
  WwMap *blank; /* stands in while no map is visible */
} WwPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WwPage, ww_page, ADW_TYPE_BIN)

WwCanvas *
ww_page_get_canvas (WwPage *self)
{
  g_return_val_if_fail (WW_IS_PAGE (self), NULL);

  return ((WwPagePrivate *) ww_page_get_instance_private (self))->canvas;
}

WwViewer *
ww_page_get_viewer (WwPage *self)
{
  g_return_val_if_fail (WW_IS_PAGE (self), NULL);

  return ((WwPagePrivate *) ww_page_get_instance_private (self))->viewer;
}

WwSession *
ww_page_get_session (WwPage *self)
{
  g_return_val_if_fail (WW_IS_PAGE (self), NULL);

  return ww_viewer_get_session (ww_page_get_viewer (self));
}

gboolean
ww_page_is_for_players (WwPage *self)
{
  g_return_val_if_fail (WW_IS_PAGE (self), FALSE);

  return ww_viewer_is_for_players (ww_page_get_viewer (self));
}

void
ww_page_refresh (WwPage *self)
{
  g_return_if_fail (WW_IS_PAGE (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  WwPagePrivate *priv = ww_page_get_instance_private (self);
  const WwMap *visible = ww_viewer_get_map (ww_page_get_viewer (self));
  g_autoptr (WwMap) map = ww_map_ref (visible != NULL ? visible : priv->blank);

  WW_PAGE_GET_CLASS (self)->refresh (self, map);
}

static void
show_contents (GtkWidget *widget, gboolean shown)
{
  GtkWidget *contents = adw_bin_get_child (ADW_BIN (widget));

  if (contents != NULL && GTK_IS_STACK (gtk_widget_get_parent (widget)))
    gtk_widget_set_visible (contents, shown);
}

static void
attach_within (GtkWidget *widget, WwCanvas *canvas)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (WW_IS_PAGE (child))
      ww_page_attach (WW_PAGE (child), canvas);
    else
      attach_within (child, canvas);
  }
}

void
ww_page_attach (WwPage *self, WwCanvas *canvas)
{
  g_return_if_fail (WW_IS_PAGE (self));

  WwPagePrivate *priv = ww_page_get_instance_private (self);

  priv->canvas = g_object_ref (canvas);
  priv->viewer = g_object_ref (ww_canvas_get_viewer (canvas));
  g_signal_connect_object (ww_page_get_session (self), "changed", G_CALLBACK (ww_page_refresh),
                           self, G_CONNECT_SWAPPED);
  if (WW_PAGE_GET_CLASS (self)->clear != NULL)
    g_signal_connect_object (priv->viewer, "audience-changed",
                             G_CALLBACK (WW_PAGE_GET_CLASS (self)->clear), self, G_CONNECT_SWAPPED);
  if (WW_PAGE_GET_CLASS (self)->follows_selection)
    g_signal_connect_object (priv->viewer, "selected", G_CALLBACK (ww_page_refresh), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after (self, "map", G_CALLBACK (ww_page_refresh), NULL);
  show_contents (GTK_WIDGET (self), gtk_widget_get_child_visible (GTK_WIDGET (self)));
  if (WW_PAGE_GET_CLASS (self)->attach != NULL)
    WW_PAGE_GET_CLASS (self)->attach (self);
  attach_within (GTK_WIDGET (self), canvas);
}

/* Each press of a button makes GTK restyle all the visible widgets of the window, even those that a
 * stack has put behind another page. So such a page hides its contents. */
static void
ww_page_map (GtkWidget *widget)
{
  show_contents (widget, TRUE);
  GTK_WIDGET_CLASS (ww_page_parent_class)->map (widget);
}

static void
ww_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ww_page_parent_class)->unmap (widget);
  show_contents (widget, gtk_widget_get_child_visible (widget));
}

static void
ww_page_finalize (GObject *object)
{
  WwPagePrivate *priv = ww_page_get_instance_private (WW_PAGE (object));

  ww_map_unref (priv->blank);
  g_clear_object (&priv->canvas);
  g_clear_object (&priv->viewer);
  G_OBJECT_CLASS (ww_page_parent_class)->finalize (object);
}

static void
ww_page_class_init (WwPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = ww_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = ww_page_unmap;
}

static void
ww_page_init (WwPage *self)
{
  ((WwPagePrivate *) ww_page_get_instance_private (self))->blank = ww_map_new ();
}
