#include "app/sidebar/ww-brushes-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-paints.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-snapping.h"
#include "model/ww-entity-class.h"

#define PER_ROW 2

struct _WwBrushesPage {
  WwPage parent_instance;

  GtkBox *groups;
  GtkWidget *naming;
  GtkLabel *kind;
  WwRecordForm *name;

  GtkGrid *grid;         /* of the group that is being filled */
  int count;             /* in that */
  gboolean snaps;        /* The paints are those for whole cells. */
  WwEntityRef named;     /* what the name field holds; the selection may have moved on */
  gboolean is_untouched; /* The cursor was put there, and no key has been pressed yet. */
};

G_DEFINE_FINAL_TYPE (WwBrushesPage, ww_brushes_page, WW_TYPE_PAGE)

static void
begin_group (WwBrushesPage *self, const char *title)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.f, NULL);

  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  self->count = 0;
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (self->groups, heading);
  gtk_box_append (self->groups, GTK_WIDGET (self->grid));
}

static void
add_paint (WwBrushesPage *self, WwBrush brush, int value)
{
  WwPaint paint = { .brush = brush, .value = value };
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_autofree char *id = ww_paint_dup_id (paint);

  gtk_box_append (box, ww_paint_create_swatch (paint));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", ww_paint_get_label (paint), "xalign",
                                     0.f, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                     "max-width-chars", 10, "hexpand", TRUE, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.brush");
  gtk_grid_attach (self->grid, button, self->count % PER_ROW, self->count / PER_ROW, 1, 1);
  self->count++;
}

static void
add_freehand_paints (WwBrushesPage *self)
{
  static const WwBrush shapers[] = { WW_BRUSH_PASS,  WW_BRUSH_FLATTEN, WW_BRUSH_RAISE,
                                     WW_BRUSH_LOWER, WW_BRUSH_SMOOTH,  WW_BRUSH_ERASE };

  begin_group (self, _ ("Land and Water"));
  add_paint (self, WW_BRUSH_LAND, 0);
  add_paint (self, WW_BRUSH_RIVER, 0);
  for (int landform = 0; landform < WW_N_LANDFORMS; landform++)
    add_paint (self, WW_BRUSH_LANDFORM, landform);
  for (gsize i = 0; i < G_N_ELEMENTS (shapers); i++)
    add_paint (self, shapers[i], 0);
  begin_group (self, _ ("Biomes"));
  for (int biome = 0; biome < WW_N_BIOMES; biome++)
    if (ww_biome_is_paintable (biome))
      add_paint (self, WW_BRUSH_BIOME, biome);
}

static void
add_cell_paints (WwBrushesPage *self)
{
  begin_group (self, _ ("Terrain"));
  add_paint (self, WW_BRUSH_RIVER, 0);
  for (int terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    add_paint (self, WW_BRUSH_TERRAIN, terrain);
  add_paint (self, WW_BRUSH_ERASE, 0);
}

/* The swatches are made when they are first needed, and the action keeps them up to date. */
static void
offer_paints (WwBrushesPage *self, const WwMap *map)
{
  if (self->grid != NULL && self->snaps == ww_map_snaps_to_grid (map))
    return;
  self->snaps = ww_map_snaps_to_grid (map);
  ww_box_clear (self->groups);
  if (self->snaps)
    add_cell_paints (self);
  else
    add_freehand_paints (self);
  begin_group (self, _ ("Give a Place a Name"));
  for (int kind = 0; kind < WW_N_FEATURE_KINDS; kind++)
    if (ww_feature_classes[kind].may_be_outlined)
      add_paint (self, WW_BRUSH_FEATURE, kind);
}

gboolean
ww_brushes_page_names_selection (WwBrushesPage *self)
{
  g_return_val_if_fail (WW_IS_BRUSHES_PAGE (self), FALSE);

  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));

  return ww_viewer_get_selected (viewer) != NULL &&
         ww_entity_classes[ww_viewer_get_selection (viewer).table].is_natural;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwBrushesPage *self = WW_BRUSHES_PAGE (page);
  WwViewer *viewer = ww_page_get_viewer (page);
  gboolean is_naming = ww_brushes_page_names_selection (self);

  offer_paints (self, map);
  gtk_widget_set_visible (self->naming, is_naming);
  if (!is_naming)
    return;
  self->named = ww_viewer_get_selection (viewer);
  gtk_label_set_text (
      self->kind, ww_map_get_entity_kind (map, self->named.table, ww_viewer_get_selected (viewer)));
  ww_record_form_show (self->name, ww_viewer_get_selected (viewer), "name");
}

void
ww_brushes_page_name_added (WwBrushesPage *self)
{
  g_return_if_fail (WW_IS_BRUSHES_PAGE (self));

  self->is_untouched = ww_record_form_focus (self->name, "name");
}

static void
on_renamed (WwBrushesPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const WwEntity *edited = ww_record_form_get_record (self->name);

  if (ww_page_is_for_players (WW_PAGE (self)) || ww_map_find_entity (map, self->named) == NULL)
    return;
  ww_edit_rename (map, self->named.table, self->named.id, edited->name);
  ww_session_commit (session, map, _ ("Rename"), NULL);
}

static void
stop_naming (WwBrushesPage *self)
{
  self->is_untouched = FALSE;
}

/* The user did not ask for the cursor, so Delete as the first key still means the thing itself.
 * Enter gives the keys back to the map. */
static gboolean
on_key_in_name (WwBrushesPage *self, guint key)
{
  gboolean deletes = self->is_untouched && key == GDK_KEY_Delete;

  stop_naming (self);
  if (!deletes && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  return gtk_widget_activate_action (GTK_WIDGET (self), deletes ? "win.delete" : "win.deselect",
                                     NULL);
}

static void
ww_brushes_page_class_init (WwBrushesPageClass *klass)
{
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_TERRAIN;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "brushes-page");
  WW_CHILD (klass, WwBrushesPage, groups);
  WW_CHILD (klass, WwBrushesPage, naming);
  WW_CHILD (klass, WwBrushesPage, kind);
  WW_CHILD (klass, WwBrushesPage, name);
  WW_CALLBACK (klass, on_renamed);
  WW_CALLBACK (klass, on_key_in_name);
  WW_CALLBACK (klass, stop_naming);
}

static void
ww_brushes_page_init (WwBrushesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
