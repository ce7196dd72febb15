#include "app/tools/ww-symbol-button.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/session/ww-session-art.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-drawn-edits.h"
#include "model/ww-plan.h"
#include "model/ww-symbols.h"
#include "render/style/ww-symbol-set.h"

#define CELL_SIDE 52   /* widget units */
#define ART_SHARE 0.9f /* of the side of its tile */
#define USUAL ""       /* stands for NULL in the list */

struct _WwSymbolButton {
  AdwBin parent_instance;

  GtkDrawingArea *preview;
  GtkLabel *name;
  GtkPopover *popover;
  GtkEditable *search;
  GtkWidget *nothing;
  GtkGridView *grid;

  WwSession *session; /* weak */
  GtkStringList *listed;
  WwMap *library;
  WwSymbolSet *drawings; /* of that */
  char *symbol;
  gboolean offers_usual;
};

G_DEFINE_FINAL_TYPE (WwSymbolButton, ww_symbol_button, ADW_TYPE_BIN)

static guint chosen_signal;

static gboolean
holds_just (const WwMap *library, const GPtrArray *assets)
{
  gboolean same = ww_table_count (library->assets) == (int) assets->len;

  for (guint i = 0; same && i < assets->len; i++) {
    const WwAsset *held = ww_table_at (library->assets, (int) i), *asset = assets->pdata[i];

    same = held->data == asset->data && g_strcmp0 (held->entity.name, asset->entity.name) == 0;
  }
  return same;
}

static void
update_library (WwSymbolButton *self)
{
  if (self->session == NULL)
    return;

  g_autoptr (GPtrArray) assets = ww_snapshot_list_assets (ww_session_get_snapshot (self->session));

  if (holds_just (self->library, assets))
    return;
  ww_map_unref (self->library);
  self->library = ww_map_new ();
  for (guint i = 0; i < assets->len; i++)
    ww_edit_add_asset (self->library, assets->pdata[i]);
  ww_symbol_set_unref (self->drawings);
  self->drawings = ww_symbol_set_new (self->library, NULL);
}

static const char *
get_name (WwSymbolButton *self, const char *symbol)
{
  return symbol == NULL || *symbol == '\0' ? _ ("Usual Symbol")
                                           : ww_map_name_symbol (self->library, symbol);
}

/* The symbols are dark, so each lies on a tile of paper. */
static void
draw_symbol (WwSymbolButton *self, const char *symbol, cairo_t *cr, int side)
{
  g_autoptr (WwPainter) painter = ww_cairo_painter_take (
      cairo_reference (cr),
      &(WwViewport){ .scale = 1, .density = 1, .width = side, .height = side });
  g_autoptr (WwPath) tile = ww_path_new ();
  WwInk paper = { ww_symbol_set_get_style (self->drawings)->plate.color, 1 };
  WwPoint middle = { (float) side / 2, (float) side / 2 };

  ww_path_add_rect (tile, ww_rect_around (middle, middle.x - 4));
  painter->klass->fill (painter, tile, paper);
  painter->klass->stroke (painter, tile, paper, 8);
  if (symbol == NULL || *symbol == '\0')
    ww_drawing_paint (
        ww_symbol_set_get_marker (self->drawings, WW_LOCATION_CITY, NULL, TRUE).drawing, middle,
        1.5f, painter);
  else
    ww_drawing_paint (ww_symbol_set_get_art (self->drawings, symbol, WW_COLOR_AUTO,
                                             (float) side < WW_SYMBOL_SMALL_SIZE),
                      middle, ART_SHARE * (float) side, painter);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  draw_symbol (self, WW_SYMBOL_BUTTON (self)->symbol, cr, width);
}

static const char *
get_item_symbol (GtkListItem *item)
{
  GtkStringObject *object = gtk_list_item_get_item (item);

  return object != NULL ? gtk_string_object_get_string (object) : NULL;
}

static void
draw_item (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  draw_symbol (
      WW_SYMBOL_BUTTON (gtk_widget_get_ancestor (GTK_WIDGET (area), WW_TYPE_SYMBOL_BUTTON)),
      get_item_symbol (item), cr, width);
}

static void
set_up_item (WwSymbolButton *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CELL_SIDE, "content-height", CELL_SIDE,
                    "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (area, draw_item, item, NULL);
  gtk_box_append (box, GTK_WIDGET (area));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                1, "css-classes", (const char *[]){ "caption", NULL }, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_item (WwSymbolButton *self, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  const char *name = get_name (self, get_item_symbol (item));

  gtk_widget_queue_draw (gtk_widget_get_first_child (box));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), name);
  gtk_widget_set_tooltip_text (box, name);
}

/* Rooms want furniture before castles. */
static int
find_first_symbol (WwSymbolButton *self)
{
  int first = 0;

  if (self->session != NULL && ww_map_has_rooms (ww_session_get_map (self->session)))
    while (ww_symbols[first].group != WW_SYMBOL_GROUP_FURNISHINGS)
      first++;
  return first;
}

/* The user's own pictures come first, and then the symbols whose names match before those whose
 * other words do. */
static void
list_symbols (WwSymbolButton *self)
{
  const char *words = gtk_editable_get_text (self->search);
  g_autoptr (GPtrArray) found = g_ptr_array_new_null_terminated (0, NULL, TRUE),
                        related = g_ptr_array_new ();

  if (self->offers_usual && *words == '\0')
    g_ptr_array_add (found, USUAL);
  for (int row = 0; row < ww_table_count (self->library->assets); row++) {
    const WwAsset *asset = ww_table_at (self->library->assets, row);

    if (g_str_match_string (words, asset->entity.name != NULL ? asset->entity.name : "", TRUE))
      g_ptr_array_add (found, asset->digest);
  }
  for (int k = 0, first = find_first_symbol (self); k < ww_symbol_choices.count; k++) {
    int i = (first + k) % ww_symbol_choices.count;
    const WwSymbolInfo *info = &ww_symbols[i];
    g_autofree char *others = g_strjoin (
        " ", _ (info->keywords), ww_choices_label (&ww_symbol_group_choices, info->group), NULL);

    if (g_str_match_string (words, ww_choices_label (&ww_symbol_choices, i), TRUE))
      g_ptr_array_add (found, (gpointer) info->choice.id);
    else if (g_str_match_string (words, others, TRUE))
      g_ptr_array_add (related, (gpointer) info->choice.id);
  }
  g_ptr_array_extend (found, related, NULL, NULL);
  gtk_widget_set_visible (self->nothing, found->len == 0);
  gtk_string_list_splice (self->listed, 0, g_list_model_get_n_items (G_LIST_MODEL (self->listed)),
                          (const char *const *) found->pdata);
}

static void
on_shown (WwSymbolButton *self)
{
  update_library (self);
  gtk_editable_set_text (self->search, "");
  list_symbols (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
close_palette (WwSymbolButton *self)
{
  gtk_popover_popdown (self->popover);
}

static void
take_symbol (gpointer self, const char *symbol)
{
  ww_symbol_button_set_symbol (self, symbol);
  g_signal_emit (self, chosen_signal, 0);
}

static void
choose (WwSymbolButton *self, guint position)
{
  const char *symbol = gtk_string_list_get_string (self->listed, position);

  if (symbol == NULL)
    return;
  close_palette (self);
  take_symbol (self, symbol);
}

/* The list may not have caught up with the typing yet. */
static void
choose_first (WwSymbolButton *self)
{
  list_symbols (self);
  choose (self, 0);
}

static void
add_file (gpointer self, GFile *file)
{
  g_autofree char *path = ww_file_dup_path (file);

  ww_symbol_button_add_art (self, (const char *const[]){ path, NULL });
}

static void
add_picture (WwSymbolButton *self)
{
  close_palette (self);
  ww_choose_file (GTK_WIDGET (self), _ ("Add a Picture as a Symbol"), NULL, NULL, _ ("Pictures"),
                  WW_PICTURE_PATTERNS " *.svg *.svgz", add_file);
}

static void
add_folder (WwSymbolButton *self)
{
  close_palette (self);
  ww_choose_file (GTK_WIDGET (self), _ ("Add a Folder of Symbols"), NULL, NULL, NULL, NULL,
                  add_file);
}

void
ww_symbol_button_attach (WwSymbolButton *self, WwSession *session)
{
  g_return_if_fail (WW_IS_SYMBOL_BUTTON (self) && WW_IS_SESSION (session));

  g_set_weak_pointer (&self->session, session);
}

void
ww_symbol_button_offer_usual (WwSymbolButton *self, gboolean offered)
{
  g_return_if_fail (WW_IS_SYMBOL_BUTTON (self));

  self->offers_usual = offered;
}

const char *
ww_symbol_button_get_symbol (WwSymbolButton *self)
{
  g_return_val_if_fail (WW_IS_SYMBOL_BUTTON (self), NULL);

  return self->symbol;
}

void
ww_symbol_button_set_symbol (WwSymbolButton *self, const char *symbol)
{
  g_return_if_fail (WW_IS_SYMBOL_BUTTON (self));

  ww_set_text (&self->symbol, symbol);
  update_library (self);
  gtk_label_set_text (self->name, get_name (self, self->symbol));
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

void
ww_symbol_button_forget_removed (WwSymbolButton *self, const char *fallback)
{
  g_return_if_fail (WW_IS_SYMBOL_BUTTON (self));

  if (ww_map_find_asset (self->library, self->symbol) == NULL)
    return;
  update_library (self);
  if (ww_map_find_asset (self->library, self->symbol) == NULL)
    ww_symbol_button_set_symbol (self, fallback);
}

const WwMap *
ww_symbol_button_get_library (WwSymbolButton *self)
{
  g_return_val_if_fail (WW_IS_SYMBOL_BUTTON (self), NULL);

  return self->library;
}

void
ww_symbol_button_add_art (WwSymbolButton *self, const char *const *paths)
{
  g_return_if_fail (WW_IS_SYMBOL_BUTTON (self));

  if (self->session != NULL)
    ww_session_add_art (self->session, paths, take_symbol, self);
}

static void
ww_symbol_button_finalize (GObject *object)
{
  WwSymbolButton *self = WW_SYMBOL_BUTTON (object);

  g_clear_weak_pointer (&self->session);
  g_object_unref (self->listed);
  ww_symbol_set_unref (self->drawings);
  ww_map_unref (self->library);
  g_free (self->symbol);
  G_OBJECT_CLASS (ww_symbol_button_parent_class)->finalize (object);
}

static void
ww_symbol_button_class_init (WwSymbolButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_symbol_button_finalize;
  chosen_signal = g_signal_new ("chosen", WW_TYPE_SYMBOL_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  WW_TEMPLATE (klass, "symbol-button");
  WW_CHILD (klass, WwSymbolButton, preview);
  WW_CHILD (klass, WwSymbolButton, name);
  WW_CHILD (klass, WwSymbolButton, popover);
  WW_CHILD (klass, WwSymbolButton, search);
  WW_CHILD (klass, WwSymbolButton, nothing);
  WW_CHILD (klass, WwSymbolButton, grid);
  WW_CALLBACK (klass, on_shown);
  WW_CALLBACK (klass, list_symbols);
  WW_CALLBACK (klass, choose);
  WW_CALLBACK (klass, choose_first);
  WW_CALLBACK (klass, close_palette);
  WW_CALLBACK (klass, add_picture);
  WW_CALLBACK (klass, add_folder);
}

static void
ww_symbol_button_init (WwSymbolButton *self)
{
  self->listed = gtk_string_list_new (NULL);
  self->library = ww_map_new ();
  self->drawings = ww_symbol_set_new (self->library, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->listed)));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  gtk_grid_view_set_factory (self->grid, factory);
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  ww_symbol_button_set_symbol (self, NULL);
}
