#include "app/sidebar/ww-feature-panel.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-record-form.h"

struct _WwFeaturePanel {
  WwPage parent_instance;

  WwRecordForm *form;
};

G_DEFINE_FINAL_TYPE (WwFeaturePanel, ww_feature_panel, WW_TYPE_PAGE)

typedef struct {
  WwRecord record;
  int kind;
} Form;

static const WwField form_fields[] = {
  { WW_FIELD (Form, kind, CHOICE), .label = N_ ("Kind"), .choices = &ww_feature_choices },
};

static const WwSchema form_schema = WW_SCHEMA (Form, form_fields);

static void
refresh (WwPage *page, const WwMap *map)
{
  WwFeaturePanel *self = WW_FEATURE_PANEL (page);
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (page));
  const int *kinds = ww_list_feature_kinds (map, selected);

  if (kinds == NULL)
    return;

  g_autoptr (WwRecord) form = ww_record_new (&form_schema);

  ((Form *) form)->kind = ((const WwFeature *) ww_map_find_entity (map, selected))->kind;
  ww_record_form_limit_choices (self->form, "kind", kinds);
  ww_record_form_show (self->form, form, "kind");
}

/* A kind that is refused gives way to the old one. */
static void
on_edited (WwFeaturePanel *self)
{
  const Form *form = ww_record_form_get_record (self->form);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.set-kind", "s",
                              ww_choices_id (&ww_feature_choices, form->kind));
  ww_page_refresh (WW_PAGE (self));
}

static void
ww_feature_panel_class_init (WwFeaturePanelClass *klass)
{
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
}

static void
ww_feature_panel_init (WwFeaturePanel *self)
{
  self->form = g_object_new (WW_TYPE_RECORD_FORM, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->form));
  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (on_edited), self);
}
