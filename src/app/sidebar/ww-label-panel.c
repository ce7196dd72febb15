#include "app/sidebar/ww-label-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-look-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-label-edits.h"

struct _WwLabelPanel {
  WwPage parent_instance;

  GtkExpander *expander;
  WwRecordForm *form;
  GtkWidget *reset;

  WwEntityRef shown;
};

G_DEFINE_FINAL_TYPE (WwLabelPanel, ww_label_panel, WW_TYPE_PAGE)

/* The buttons of an automatic number step from what the map shows. */
static void
show_placed (WwLabelPanel *self)
{
  WwCanvas *canvas = ww_page_get_canvas (WW_PAGE (self));
  const WwLabel *label = ww_canvas_find_label (canvas, self->shown);

  if (label == NULL || label->lettering.text == NULL)
    return;

  const WwLettering *lettering = &label->lettering;
  double degrees = 360 / (double) WW_TAU,
         length = ww_lettering_width (lettering) / ww_canvas_get_camera (canvas)->zoom;

  ww_record_form_set_automatic (self->form, "spacing",
                                rint (100. * lettering->tracking / lettering->size));
  ww_record_form_set_automatic (self->form, "angle", rint (-degrees * lettering->bend.angle));
  ww_record_form_set_automatic (self->form, "curve",
                                rint (degrees * lettering->bend.curvature * length));
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwLabelPanel *self = WW_LABEL_PANEL (page);
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (page));
  const WwEntity *entity =
      ww_page_is_for_players (page) ? NULL : ww_map_find_entity (map, selected);
  gboolean named = entity != NULL && entity->name != NULL && !entity->label_hidden &&
                   selected.table != WW_TABLE_STAMPS;

  gtk_widget_set_visible (GTK_WIDGET (self->expander), named);
  if (!named || !gtk_expander_get_expanded (self->expander))
    return;
  self->shown = selected;
  ww_look_form_show (self->form, map, ww_entity_get_label_class (selected.table, entity),
                     &entity->label);
  show_placed (self);
  gtk_widget_set_sensitive (self->reset, !ww_label_look_is_automatic (&entity->label));
}

static void
commit_look (WwLabelPanel *self, const WwLabelLook *look, const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture =
      key != NULL ? g_strdup_printf ("label %d %d %s", self->shown.table, self->shown.id, key)
                  : NULL;

  ww_edit_set_label_look (map, self->shown.table, self->shown.id, look);
  ww_session_commit (session, map, _ ("Change Label"), gesture);
}

static void
on_edited (WwLabelPanel *self, const char *key)
{
  commit_look (self, ww_look_form_get_look (self->form), key);
}

static void
make_automatic (WwLabelPanel *self)
{
  commit_look (self, &ww_automatic_look, NULL);
}

static void
ww_label_panel_class_init (WwLabelPanelClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "label-panel");
  WW_CHILD (klass, WwLabelPanel, expander);
  WW_CHILD (klass, WwLabelPanel, form);
  WW_CHILD (klass, WwLabelPanel, reset);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, make_automatic);
  WW_CALLBACK (klass, ww_page_refresh);
}

static void
ww_label_panel_init (WwLabelPanel *self)
{
  self->shown.id = WW_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
