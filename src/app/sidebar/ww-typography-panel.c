#include "app/sidebar/ww-typography-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-look-form.h"
#include "app/util/ww-widgets.h"

struct _WwTypographyPanel {
  WwPage parent_instance;

  WwRecordForm *font, *form;
  GtkExpander *expander;
  GtkDropDown *classes;
  GtkWidget *reset;

  WwLabelClass shown;
};

G_DEFINE_FINAL_TYPE (WwTypographyPanel, ww_typography_panel, WW_TYPE_PAGE)

/* The font of all names has a row of its own outside the expander. The title is always level. */
static const char *
list_keys (WwLabelClass label_class)
{
  if (label_class == WW_LABELS_ALL)
    return "face letter_case size color spacing halo halo_color";
  if (label_class == WW_LABELS_TITLE)
    return "font face letter_case size color spacing lines";
  return "font face letter_case size color spacing angle curve lines halo halo_color";
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwTypographyPanel *self = WW_TYPOGRAPHY_PANEL (page);

  ww_record_form_show (self->font, map->typography, "font");
  if (!gtk_expander_get_expanded (self->expander))
    return;
  self->shown = gtk_drop_down_get_selected (self->classes);
  ww_look_form_show (self->form, map, self->shown, NULL);
  ww_record_form_narrow (self->form, list_keys (self->shown));
  gtk_widget_set_sensitive (self->reset,
                            !ww_label_look_is_automatic (&map->typography->looks[self->shown]));
}

static void
commit_look (WwTypographyPanel *self, WwLabelClass label_class, const WwLabelLook *look,
             const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwTypography *typography = ww_map_edit_part (map, WW_PART_TYPOGRAPHY);
  g_autofree char *gesture =
      key != NULL ? g_strdup_printf ("labels %d %s", label_class, key) : NULL;

  ww_label_look_assign (&typography->looks[label_class], look);
  ww_session_commit (session, map, _ ("Change Lettering"), gesture);
}

static void
on_font_chosen (WwTypographyPanel *self)
{
  const WwTypography *edited = ww_record_form_get_record (self->font);

  commit_look (self, WW_LABELS_ALL, &edited->looks[WW_LABELS_ALL], NULL);
}

static void
on_edited (WwTypographyPanel *self, const char *key)
{
  commit_look (self, self->shown, ww_look_form_get_look (self->form), key);
}

static void
make_automatic (WwTypographyPanel *self)
{
  commit_look (self, self->shown, &ww_automatic_look, NULL);
}

static void
ww_typography_panel_class_init (WwTypographyPanelClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "typography-panel");
  WW_CHILD (klass, WwTypographyPanel, font);
  WW_CHILD (klass, WwTypographyPanel, form);
  WW_CHILD (klass, WwTypographyPanel, expander);
  WW_CHILD (klass, WwTypographyPanel, classes);
  WW_CHILD (klass, WwTypographyPanel, reset);
  WW_CALLBACK (klass, on_font_chosen);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, make_automatic);
  WW_CALLBACK (klass, ww_page_refresh);
}

static void
ww_typography_panel_init (WwTypographyPanel *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < WW_N_LABEL_CLASSES; i++)
    gtk_string_list_append (names, ww_choices_label (&ww_label_class_choices, i));
  gtk_drop_down_set_model (self->classes, G_LIST_MODEL (names));
  ww_record_form_offer_fonts (self->font, "font");
}
