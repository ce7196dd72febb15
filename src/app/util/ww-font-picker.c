#include "app/util/ww-font-picker.h"

#include <glib/gi18n.h>

#define BUTTON_WIDTH 14 /* characters, at most */
#define LIST_WIDTH 28

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item, gpointer width)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars",
                                               GPOINTER_TO_INT (width), NULL));
}

static void
show_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
show_sample (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  show_name (factory, item);
  gtk_label_set_width_chars (label, LIST_WIDTH);
  if (!g_str_equal (gtk_label_get_text (label), _ ("Automatic")))
    pango_attr_list_insert (attributes, pango_attr_family_new (gtk_label_get_text (label)));
  gtk_label_set_attributes (label, attributes);
}

static GtkListItemFactory *
create_factory (int width, GCallback bind)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), GINT_TO_POINTER (width));
  g_signal_connect (factory, "bind", bind, NULL);
  return factory;
}

static int
compare_families (const void *a, const void *b)
{
  return g_utf8_collate (pango_font_family_get_name (*(PangoFontFamily *const *) a),
                         pango_font_family_get_name (*(PangoFontFamily *const *) b));
}

static GListModel *
list_families (void)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("Automatic"), NULL });
  g_autofree PangoFontFamily **families = NULL;
  int count;

  pango_font_map_list_families (pango_cairo_font_map_get_default (), &families, &count);
  qsort (families, count, sizeof (gpointer), compare_families);
  for (int i = 0; i < count; i++)
    gtk_string_list_append (names, pango_font_family_get_name (families[i]));
  return G_LIST_MODEL (names);
}

GtkWidget *
ww_font_picker_new (void)
{
  GtkWidget *picker = gtk_drop_down_new (
      list_families (), gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  g_autoptr (GtkListItemFactory) button = create_factory (BUTTON_WIDTH, G_CALLBACK (show_name)),
                                 list = create_factory (LIST_WIDTH, G_CALLBACK (show_sample));

  g_object_set (picker, "factory", button, "list-factory", list, "enable-search", TRUE, NULL);
  return picker;
}

void
ww_font_picker_set_family (GtkDropDown *picker, const char *family)
{
  g_return_if_fail (GTK_IS_DROP_DOWN (picker));

  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (picker));
  guint count = g_list_model_get_n_items (G_LIST_MODEL (names)), at = family != NULL ? 1 : 0;

  while (family != NULL && at < count &&
         !g_str_equal (gtk_string_list_get_string (names, at), family))
    at++;
  if (at == count)
    gtk_string_list_append (names, family);
  gtk_drop_down_set_selected (picker, at);
}

const char *
ww_font_picker_get_family (GtkDropDown *picker)
{
  g_return_val_if_fail (GTK_IS_DROP_DOWN (picker), NULL);

  GtkStringObject *item = gtk_drop_down_get_selected_item (picker);

  return item != NULL && gtk_drop_down_get_selected (picker) > 0
             ? gtk_string_object_get_string (item)
             : NULL;
}
