#include "app/sidebar/ww-index-columns.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-index-item.h"

typedef enum {
  NAME,
  KIND,
  AREA,
  POPULATION,
  N_COLUMNS
} Column;

static double
figure_of (const WwIndexItem *item, Column column)
{
  return column == AREA ? item->area : (double) item->match.totals.population;
}

static char *
format_figure (double figure)
{
  if (figure >= 1e6)
    /* Translators: millions, in a narrow column. */
    return g_strdup_printf (_ ("%.1f M"), figure / 1e6);
  /* Translators: thousands, in a narrow column. */
  return figure >= 1e4 ? g_strdup_printf (_ ("%.0f k"), figure / 1e3)
                       : g_strdup_printf ("%.0f", figure);
}

static GtkWidget *
create_short_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 1, NULL);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);

  if (column != NAME) {
    gtk_list_item_set_child (cell, g_object_new (GTK_TYPE_LABEL, "xalign",
                                                 column == KIND ? 0.f : 1.f, "yalign", 0.f, NULL));
    return;
  }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *remark = create_short_label ();

  gtk_widget_add_css_class (remark, "caption");
  gtk_widget_add_css_class (remark, "dim-label");
  gtk_box_append (GTK_BOX (box), create_short_label ());
  gtk_box_append (GTK_BOX (box), remark);
  gtk_list_item_set_child (cell, box);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer data)
{
  const WwIndexItem *item = gtk_list_item_get_item (cell);
  GtkWidget *child = gtk_list_item_get_child (cell);
  Column column = GPOINTER_TO_INT (data);

  if (column == NAME) {
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (child)), item->match.name);
    g_object_set (gtk_widget_get_last_child (child), "label", item->remark, "visible",
                  item->remark != NULL, NULL);
  } else {
    g_autofree char *figure = format_figure (figure_of (item, column));

    gtk_label_set_text (GTK_LABEL (child), column == KIND ? item->match.kind : figure);
  }
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  const WwIndexItem *left = a, *right = b;
  Column column = GPOINTER_TO_INT (data);

  if (column >= AREA)
    return WW_COMPARE (figure_of (right, column), figure_of (left, column));
  return gtk_ordering_from_cmpfunc (column == NAME
                                        ? strcmp (left->sort_key, right->sort_key)
                                        : g_utf8_collate (left->match.kind, right->match.kind));
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer unused)
{
  return WW_COMPARE (((const WwIndexItem *) a)->rank, ((const WwIndexItem *) b)->rank);
}

void
ww_index_columns_add (GtkColumnView *view)
{
  g_return_if_fail (GTK_IS_COLUMN_VIEW (view));

  const char *titles[N_COLUMNS] = { _ ("Name"), _ ("Kind"), NULL, _ ("People") };

  for (Column column = 0; column < N_COLUMNS; column++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
    g_autoptr (GtkSorter) sorter =
        GTK_SORTER (gtk_custom_sorter_new (compare_items, GINT_TO_POINTER (column), NULL));
    g_autoptr (GtkColumnViewColumn) view_column =
        gtk_column_view_column_new (titles[column], factory);

    g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), GINT_TO_POINTER (column));
    g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (column));
    gtk_column_view_column_set_sorter (view_column, sorter);
    gtk_column_view_column_set_expand (view_column, column == NAME);
    gtk_column_view_append_column (view, view_column);
    if (column == NAME)
      gtk_column_view_sort_by_column (view, view_column, GTK_SORT_ASCENDING);
  }
}

void
ww_index_columns_choose (GtkColumnView *view, gboolean for_areas, WwUnits units)
{
  g_return_if_fail (GTK_IS_COLUMN_VIEW (view));

  for (Column column = KIND; column < N_COLUMNS; column++) {
    g_autoptr (GtkColumnViewColumn) view_column =
        g_list_model_get_item (gtk_column_view_get_columns (view), column);

    gtk_column_view_column_set_visible (view_column, (column == KIND) != for_areas);
    if (column == AREA)
      gtk_column_view_column_set_title (view_column, ww_units_get_symbol (units, WW_QUANTITY_AREA));
  }
}

GtkSorter *
ww_index_columns_create_sorter (GtkColumnView *view)
{
  g_return_val_if_fail (GTK_IS_COLUMN_VIEW (view), NULL);

  GtkMultiSorter *sorter = gtk_multi_sorter_new ();

  gtk_multi_sorter_append (sorter, GTK_SORTER (gtk_custom_sorter_new (compare_ranks, NULL, NULL)));
  gtk_multi_sorter_append (sorter, g_object_ref (gtk_column_view_get_sorter (view)));
  return GTK_SORTER (sorter);
}
