#include "app/sidebar/ww-resize-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-resize.h"

static const char *const sides[] = { "left", "right", "top", "bottom" };

struct _WwResizePanel {
  WwPage parent_instance;

  WwRecordForm *form;
  GtkLabel *problem;
  GtkWidget *apply;

  WwMargins *margins;
  gboolean previews;
};

G_DEFINE_FINAL_TYPE (WwResizePanel, ww_resize_panel, WW_TYPE_PAGE)

static WwSession *
get_session (WwResizePanel *self)
{
  return ww_page_get_session (WW_PAGE (self));
}

static WwMap *
resize (const WwMap *map, gpointer margins, WwJob *job, GError **error)
{
  return ww_map_get_terrain (map) != NULL ? ww_edit_resize (map, margins, error)
                                          : ww_map_copy (map);
}

static void
stop_preview (WwResizePanel *self)
{
  if (self->previews)
    ww_session_drop_preview (get_session (self));
  self->previews = FALSE;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwResizePanel *self = WW_RESIZE_PANEL (page);
  const WwMargins *margins = self->margins;
  gboolean any =
      margins->left != 0 || margins->right != 0 || margins->top != 0 || margins->bottom != 0;
  g_autoptr (GError) error = NULL;

  ww_record_form_show (self->form, margins, "left right top bottom ground");
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    ww_record_form_set_unit (self->form, sides[i], ww_get_distance_unit (map->view->units),
                             map->info->scale);
  any = any && ww_map_get_terrain (map) != NULL && ww_margins_check (margins, map, &error);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_sensitive (self->apply, any);
  if (any)
    ww_session_preview (get_session (self), resize, ww_record_ref (margins),
                        (GDestroyNotify) ww_record_unref);
  else
    stop_preview (self);
  self->previews = any;
}

/* Takes @margins. */
static void
set_margins (WwResizePanel *self, WwMargins *margins)
{
  ww_record_unref (self->margins);
  self->margins = margins;
  ww_page_refresh (WW_PAGE (self));
}

static void
on_edited (WwResizePanel *self)
{
  set_margins (self, ww_record_ref (ww_record_form_get_record (self->form)));
}

static void
clear_margins (WwResizePanel *self)
{
  WwMargins *margins = ww_record_new (&ww_margins_schema);

  margins->ground = self->margins->ground;
  set_margins (self, margins);
}

static void
take_visible_part (WwResizePanel *self)
{
  WwRect shown = ww_map_get_bounds (ww_session_get_shown_map (get_session (self)));
  WwRect visible =
      ww_rect_intersect (ww_canvas_get_visible_rect (ww_page_get_canvas (WW_PAGE (self))), shown);
  WwMargins *margins = ww_record_copy (self->margins);

  margins->left -= rintf (visible.x0);
  margins->top -= rintf (visible.y0);
  margins->right -= rintf (shown.x1 - visible.x1);
  margins->bottom -= rintf (shown.y1 - visible.y1);
  set_margins (self, margins);
}

static void
apply (WwResizePanel *self)
{
  ww_record_form_flush (self->form);
  self->previews = FALSE;
  ww_session_run (get_session (self), _ ("Extend or Crop"), resize, ww_record_ref (self->margins),
                  (GDestroyNotify) ww_record_unref);
  clear_margins (self);
}

static void
ww_resize_panel_unmap (GtkWidget *widget)
{
  stop_preview (WW_RESIZE_PANEL (widget));
  GTK_WIDGET_CLASS (ww_resize_panel_parent_class)->unmap (widget);
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_session (page), "replaced", G_CALLBACK (clear_margins), page,
                           G_CONNECT_SWAPPED);
}

static void
ww_resize_panel_finalize (GObject *object)
{
  ww_record_unref (WW_RESIZE_PANEL (object)->margins);
  G_OBJECT_CLASS (ww_resize_panel_parent_class)->finalize (object);
}

static void
ww_resize_panel_class_init (WwResizePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_resize_panel_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = ww_resize_panel_unmap;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "resize-panel");
  WW_CHILD (klass, WwResizePanel, form);
  WW_CHILD (klass, WwResizePanel, problem);
  WW_CHILD (klass, WwResizePanel, apply);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, take_visible_part);
  WW_CALLBACK (klass, apply);
}

static void
ww_resize_panel_init (WwResizePanel *self)
{
  self->margins = ww_record_new (&ww_margins_schema);
  gtk_widget_init_template (GTK_WIDGET (self));
}
