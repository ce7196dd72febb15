#include "app/sidebar/ww-map-tree.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-tab-stop.h"
#include "app/util/ww-widgets.h"

#define DEEPEST 16 /* levels; the maps below that are listed at the top */

/* The tree holds GtkStringObject, each with a map's title and these. */
#define NODE_KEY "ww-node"

typedef struct {
  int id;
  gboolean is_empty;
  GListStore *children; /* or NULL */
} Node;

struct _WwMapTree {
  WwPage parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;

  char *outline;    /* all that the rows were made from */
  gboolean showing; /* the rows are being set from the document */
};

G_DEFINE_FINAL_TYPE (WwMapTree, ww_map_tree, WW_TYPE_PAGE)

static Node *
get_node (gpointer item)
{
  return g_object_get_data (item, NODE_KEY);
}

static void
node_free (gpointer node)
{
  g_clear_object (&((Node *) node)->children);
  g_free (node);
}

static GListModel *
get_children (gpointer item, gpointer unused)
{
  return get_node (item)->children != NULL ? G_LIST_MODEL (g_object_ref (get_node (item)->children))
                                           : NULL;
}

static int
get_row_id (WwMapTree *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  g_autoptr (GObject) item = gtk_tree_list_row_get_item (row);

  return get_node (item)->id;
}

static gboolean
is_too_deep (const int *parents, int index)
{
  for (int depth = 0; index != WW_NONE; index = parents[index])
    if (++depth > DEEPEST)
      return TRUE;
  return FALSE;
}

static GListModel *
create_tree (const WwSnapshot *snapshot)
{
  g_autofree int *parents = ww_snapshot_list_parents (snapshot);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  GListStore *roots = g_list_store_new (GTK_TYPE_STRING_OBJECT);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    Node node = { .id = map->info->id, .is_empty = ww_map_is_empty (map) };

    g_ptr_array_add (items, gtk_string_object_new (ww_map_get_title (map)));
    g_object_set_data_full (items->pdata[i], NODE_KEY, g_memdup2 (&node, sizeof node), node_free);
  }
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    Node *parent = parents[i] != WW_NONE && !is_too_deep (parents, i)
                       ? get_node (items->pdata[parents[i]])
                       : NULL;

    if (parent != NULL && parent->children == NULL)
      parent->children = g_list_store_new (GTK_TYPE_STRING_OBJECT);
    g_list_store_append (parent != NULL ? parent->children : roots, items->pdata[i]);
  }
  return G_LIST_MODEL (
      gtk_tree_list_model_new (G_LIST_MODEL (roots), FALSE, TRUE, get_children, NULL, NULL));
}

static char *
dup_outline (const WwSnapshot *snapshot)
{
  GString *outline = g_string_new (NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    g_string_append_printf (outline, "%d %d %d %s\n", map->info->id, map->info->parent,
                            ww_map_is_empty (map), ww_map_get_title (map));
  }
  return g_string_free (outline, FALSE);
}

/* The tree is made anew only when it would differ, so that what the user has folded stays so. */
static void
refresh (WwPage *page, const WwMap *map)
{
  WwMapTree *self = WW_MAP_TREE (page);
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (page));
  g_autofree char *outline = dup_outline (snapshot);
  int here = ww_session_get_map (ww_page_get_session (page))->info->id;
  guint found = GTK_INVALID_LIST_POSITION;

  self->showing = TRUE;
  if (g_strcmp0 (outline, self->outline) != 0) {
    g_autoptr (GListModel) tree = create_tree (snapshot);

    ww_set_text (&self->outline, outline);
    gtk_single_selection_set_model (self->selection, tree);
  }
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    if (get_row_id (self, i) == here)
      found = i;
  gtk_single_selection_set_selected (self->selection, found);
  if (found != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", found);
  self->showing = FALSE;
}

static void
choose_map (WwMapTree *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->showing && position != GTK_INVALID_LIST_POSITION)
    ww_session_choose_map (ww_page_get_session (WW_PAGE (self)), get_row_id (self, position));
}

static void
set_up_row (WwMapTree *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *mark = gtk_label_new (_ ("Empty"));

  gtk_widget_add_css_class (mark, "caption");
  gtk_widget_add_css_class (mark, "dim-label");
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, "width-chars", 8, NULL));
  gtk_box_append (GTK_BOX (box), mark);
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_TREE_EXPANDER, "child", box, NULL));
}

static void
bind_row (WwMapTree *self, GtkListItem *item)
{
  GtkTreeExpander *expander = GTK_TREE_EXPANDER (gtk_list_item_get_child (item));
  GtkWidget *box = gtk_tree_expander_get_child (expander);
  g_autoptr (GtkStringObject) title = gtk_tree_list_row_get_item (gtk_list_item_get_item (item));

  gtk_tree_expander_set_list_row (expander, gtk_list_item_get_item (item));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)),
                      gtk_string_object_get_string (title));
  gtk_widget_set_visible (gtk_widget_get_last_child (box), get_node (title)->is_empty);
}

static void
ww_map_tree_finalize (GObject *object)
{
  g_free (WW_MAP_TREE (object)->outline);
  G_OBJECT_CLASS (ww_map_tree_parent_class)->finalize (object);
}

static void
ww_map_tree_class_init (WwMapTreeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_map_tree_finalize;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_TAB_STOP);
  WW_TEMPLATE (klass, "map-tree");
  WW_CHILD (klass, WwMapTree, list);
  WW_CHILD (klass, WwMapTree, selection);
  WW_CALLBACK (klass, choose_map);
  WW_CALLBACK (klass, set_up_row);
  WW_CALLBACK (klass, bind_row);
}

static void
ww_map_tree_init (WwMapTree *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
