#include "app/sidebar/ww-style-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-typography-panel.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "formats/ww-style-file.h"
#include "model/ww-typography.h"

struct _WwStylePanel {
  WwPage parent_instance;

  GtkBox *groups;
  GtkWidget *reset;
  GtkWidget *expanders[WW_N_STYLE_GROUPS];
  WwRecordForm *forms[WW_N_STYLE_GROUPS];
};

G_DEFINE_FINAL_TYPE (WwStylePanel, ww_style_panel, WW_TYPE_PAGE)

static const char *const titles[WW_N_STYLE_GROUPS] = {
  [WW_STYLE_GROUP_COLORS] = N_ ("Sea and Land"),
  [WW_STYLE_GROUP_BIOMES] = N_ ("Biome Colours"),
  [WW_STYLE_GROUP_PENS] = N_ ("Pens"),
  [WW_STYLE_GROUP_SYMBOLS] = N_ ("Mountains and Trees"),
  [WW_STYLE_GROUP_PAPER] = N_ ("Paper and Frame"),
};

/* Only what makes a difference in the map's style is offered. */
static void
show_group (WwStylePanel *self, WwStyleGroup group, const WwMap *map, const WwStyle *style)
{
  const WwSchema *schema = &ww_style_settings_schema;
  const WwField *end = schema->fields + schema->n_fields;
  g_autoptr (WwStyleSettings) automatic = ww_style_describe (style);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (const WwField *field = schema->fields; field < end; field++)
    if (field->tag == (int) group && ww_style_heeds (style, field))
      g_string_append_printf (keys, "%s ", field->key);
  gtk_widget_set_visible (self->expanders[group], keys->len > 0);
  if (keys->len == 0)
    return;
  ww_record_form_show (self->forms[group], map->style, keys->str);
  for (const WwField *field = schema->fields; field < end; field++)
    if (field->tag == (int) group && ww_style_heeds (style, field) &&
        !ww_field_is_initial (field, automatic))
      ww_record_form_set_automatic (self->forms[group], field->key,
                                    ww_field_get_number (field, automatic));
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwStylePanel *self = WW_STYLE_PANEL (page);
  WwStyle style;

  ww_style_init (&style, map);
  for (WwStyleGroup group = 0; group < WW_N_STYLE_GROUPS; group++)
    show_group (self, group, map, &style);
  gtk_widget_set_sensitive (self->reset, !ww_record_is_initial (map->style) ||
                                             !ww_record_is_initial (map->typography));
}

static void
on_edited (WwStylePanel *self, const char *key, WwRecordForm *form)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strconcat ("style ", key, NULL);

  ww_field_copy (ww_schema_find (&ww_style_settings_schema, key),
                 ww_map_edit_part (map, WW_PART_STYLE), ww_record_form_get_record (form));
  ww_session_commit (session, map, _ ("Change Style"), gesture);
}

static void
reset_style (WwStylePanel *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwRecord) style = ww_record_new (&ww_style_settings_schema),
                       typography = ww_record_new (&ww_typography_schema);

  ww_map_set_part (map, WW_PART_STYLE, style);
  ww_map_set_part (map, WW_PART_TYPOGRAPHY, typography);
  ww_session_commit (session, map, _ ("Reset Style"), NULL);
}

static WwMap *
load_style (const WwMap *map, gpointer path, WwJob *job, GError **error)
{
  g_autoptr (WwMap) styled = ww_map_copy (map);

  return ww_style_file_load (path, styled, job, error) ? g_steal_pointer (&styled) : NULL;
}

static void
on_load_chosen (gpointer self, GFile *file)
{
  ww_session_run (ww_page_get_session (self), _ ("Load Style"), load_style, ww_file_dup_path (file),
                  g_free);
}

static void
ask_to_load (WwStylePanel *self)
{
  ww_choose_file (GTK_WIDGET (self), _ ("Load Style"), NULL,
                  ww_session_get_file (ww_page_get_session (WW_PAGE (self))), _ ("Styles"),
                  "*" WW_STYLE_FILE_EXTENSION " *.json", on_load_chosen);
}

static void
on_save_chosen (gpointer self, GFile *file)
{
  WwSession *session = ww_page_get_session (self);
  g_autoptr (GError) error = NULL;
  const char *path = ww_file_get_local_path (file, &error);

  if (path != NULL && ww_style_file_save (path, ww_session_get_map (session), &error))
    ww_session_notify (session, _ ("The style is saved"));
  else
    ww_show_message (GTK_WINDOW (gtk_widget_get_root (self)), _ ("Could Not Save the Style"),
                     error->message);
}

static void
ask_to_save (WwStylePanel *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autofree char *title = ww_session_dup_title (session),
                  *name = g_strconcat (title, WW_STYLE_FILE_EXTENSION, NULL);

  ww_choose_file (GTK_WIDGET (self), _ ("Save Style"), name, ww_session_get_file (session),
                  _ ("Styles"), "*" WW_STYLE_FILE_EXTENSION, on_save_chosen);
}

static void
ww_style_panel_class_init (WwStylePanelClass *klass)
{
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_TYPOGRAPHY_PANEL);
  WW_TEMPLATE (klass, "style-panel");
  WW_CHILD (klass, WwStylePanel, groups);
  WW_CHILD (klass, WwStylePanel, reset);
  WW_CALLBACK (klass, reset_style);
  WW_CALLBACK (klass, ask_to_load);
  WW_CALLBACK (klass, ask_to_save);
}

static void
ww_style_panel_init (WwStylePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WwStyleGroup group = 0; group < WW_N_STYLE_GROUPS; group++) {
    self->forms[group] = g_object_new (WW_TYPE_RECORD_FORM, "margin-top", 6, NULL);
    self->expanders[group] = g_object_new (GTK_TYPE_EXPANDER, "label", _ (titles[group]), "child",
                                           self->forms[group], NULL);
    ww_widget_set_name (self->expanders[group], _ (titles[group]));
    g_signal_connect_swapped (self->forms[group], "edited", G_CALLBACK (on_edited), self);
    gtk_box_append (self->groups, self->expanders[group]);
  }
}
