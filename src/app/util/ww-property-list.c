#include "app/util/ww-property-list.h"

#include "app/util/ww-property-row.h"

struct _WwPropertyList {
  AdwBin parent_instance;

  WwProperty *root;
  char *json;           /* of the root, when it was last shown or reported */
  GHashTable *unfolded; /* see ww_property_row_new() */
};

G_DEFINE_FINAL_TYPE (WwPropertyList, ww_property_list, ADW_TYPE_BIN)

static void
on_changed (WwPropertyList *self)
{
  g_autofree char *old = g_steal_pointer (&self->json);

  self->json = ww_property_to_json (self->root);
  if (!g_str_equal (old, self->json))
    g_signal_emit_by_name (self, "edited");
}

/* A row that loses the focus takes up what was typed, so the rows must let go of the tree first. */
static void
clear (WwPropertyList *self)
{
  GtkWidget *rows = adw_bin_get_child (ADW_BIN (self));

  if (rows != NULL)
    ww_property_row_detach (WW_PROPERTY_ROW (rows));
  adw_bin_set_child (ADW_BIN (self), NULL);
  g_clear_pointer (&self->root, ww_property_free);
  g_clear_pointer (&self->json, g_free);
}

static gboolean
is_showing (WwPropertyList *self, const char *json)
{
  return self->json != NULL && g_str_equal (self->json, json != NULL ? json : "{}");
}

void
ww_property_list_show (WwPropertyList *self, const char *json)
{
  g_return_if_fail (WW_IS_PROPERTY_LIST (self));

  if (is_showing (self, json))
    return;

  g_autoptr (WwProperty) root = ww_property_parse (json);
  g_autofree char *normal = ww_property_to_json (root);

  if (is_showing (self, normal))
    return;
  clear (self);
  self->root = g_steal_pointer (&root);
  self->json = g_steal_pointer (&normal);

  GtkWidget *rows = ww_property_row_new (self->root, self->unfolded);

  g_signal_connect_swapped (rows, "changed", G_CALLBACK (on_changed), self);
  adw_bin_set_child (ADW_BIN (self), rows);
}

char *
ww_property_list_dup (WwPropertyList *self)
{
  g_return_val_if_fail (WW_IS_PROPERTY_LIST (self), NULL);

  return is_showing (self, NULL) ? NULL : g_strdup (self->json);
}

static void
ww_property_list_dispose (GObject *object)
{
  clear (WW_PROPERTY_LIST (object));
  g_clear_pointer (&WW_PROPERTY_LIST (object)->unfolded, g_hash_table_unref);
  G_OBJECT_CLASS (ww_property_list_parent_class)->dispose (object);
}

static void
ww_property_list_class_init (WwPropertyListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_property_list_dispose;
  g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ww_property_list_init (WwPropertyList *self)
{
  self->unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "properties");
  ww_property_list_show (self, NULL);
}
