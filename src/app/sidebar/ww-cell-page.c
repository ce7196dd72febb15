#include "app/sidebar/ww-cell-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-key.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-annotations.h"
#include "edit/ww-cell-paint.h"

struct _WwCellPage {
  WwPage parent_instance;

  GtkGrid *facts;
  WwRecordForm *fields;
  GtkWidget *stock;
  GtkDropDown *terrain;
  GtkActionable *detail;

  WwScene *scene; /* what the key was made from */
  const WwKey *key;
  WwKey *own_key;   /* NULL if the scene has one */
  WwMap *unpainted; /* the map as it was before the terrain was last chosen, or NULL */
  WwGridCell cell;  /* what the note is about; the session's selection may have moved on */
};

G_DEFINE_FINAL_TYPE (WwCellPage, ww_cell_page, WW_TYPE_PAGE)

typedef struct {
  WwRecord record;
  char *note;
} Form;

static const WwField form_fields[] = {
  { WW_FIELD (Form, note, TEXT), .label = N_ ("Note"), .prose = TRUE },
};
static const WwSchema form_schema = WW_SCHEMA (Form, form_fields);

static void
forget_key (WwCellPage *self)
{
  self->key = NULL;
  g_clear_pointer (&self->own_key, ww_key_free);
  g_clear_pointer (&self->scene, ww_scene_unref);
}

typedef struct {
  WwCellTerrain terrain;
  WwPoint at;
} Choice;

static WwMap *
set_terrain (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Choice *choice = data;
  WwStroke stroke = {
    .brush = WW_BRUSH_TERRAIN, .value = choice->terrain, .points = &choice->at, .n_points = 1
  };

  return ww_map_get_terrain (map) != NULL ? ww_stroke_apply (&stroke, map) : ww_map_copy (map);
}

static void
report_moved_ashore (gpointer page, gboolean succeeded)
{
  ww_session_report_moved_ashore (ww_page_get_session (page), WW_CELL_PAGE (page)->unpainted);
}

static void
on_terrain_chosen (WwCellPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));

  if (self->scene == NULL || self->scene->map->info->id != ww_session_get_map (session)->info->id)
    return;

  Choice choice = { gtk_drop_down_get_selected (self->terrain),
                    ww_grid_get_inner_point (self->scene->grid, &self->cell) };

  g_clear_pointer (&self->unpainted, ww_map_unref);
  self->unpainted = ww_map_ref (ww_session_get_map (session));
  ww_session_run (session, _ ("Paint Terrain"), set_terrain, g_memdup2 (&choice, sizeof choice),
                  g_free);
  ww_session_wait (session, report_moved_ashore, self);
}

static void
show_terrain (WwCellPage *self, const WwMap *map, gboolean editable)
{
  WwCellLand land = ww_cell_survey_read (ww_key_get_survey (self->key), &self->cell);
  gboolean is_offered = editable && ww_cell_land_is_known (land);
  gboolean is_paintable = ww_grid_is_paintable (self->scene->grid, map);

  gtk_widget_set_visible (GTK_WIDGET (self->terrain), is_offered && is_paintable);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), is_offered && !is_paintable);
  gtk_actionable_set_action_target (self->detail, "(dd)", (double) self->cell.centre.x,
                                    (double) self->cell.centre.y);
  g_signal_handlers_block_by_func (self->terrain, on_terrain_chosen, self);
  gtk_drop_down_set_selected (self->terrain, is_offered ? land.terrain : 0);
  g_signal_handlers_unblock_by_func (self->terrain, on_terrain_chosen, self);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwCellPage *self = WW_CELL_PAGE (page);
  const WwScene *scene = ww_canvas_get_scene (ww_page_get_canvas (page));
  gboolean editable = !ww_page_is_for_players (page);

  gtk_widget_set_visible (self->stock, editable && ww_map_get_terrain (map) != NULL);
  /* The page is refreshed again when the canvas has the new scene. */
  gtk_widget_set_visible (GTK_WIDGET (self->fields), self->key != NULL && editable);
  if (scene == NULL || !ww_map_shares_content (scene->map, map) || scene->map->grid != map->grid ||
      !ww_viewer_get_cell (ww_page_get_viewer (page), scene->grid, &self->cell))
    return;
  if (scene != self->scene) {
    forget_key (self);
    self->scene = ww_scene_ref (scene);
    if (scene->hex_crawl != NULL)
      self->key = ww_hex_crawl_get_key (scene->hex_crawl);
    else
      self->key = self->own_key = ww_key_new (map, scene->linework, scene->grid);
  }

  g_autoptr (GArray) facts = ww_key_describe (self->key, &self->cell);
  g_autoptr (WwRecord) form = ww_record_new (&form_schema);

  ((Form *) form)->note = ww_key_list (self->key, self->cell.number, WW_TABLE_NOTES);
  ww_grid_show_facts (self->facts, facts);
  show_terrain (self, map, editable);
  ww_record_form_show (self->fields, form, "note");
  gtk_widget_set_visible (GTK_WIDGET (self->fields), editable);
}

static void
clear (WwPage *page)
{
  WwCellPage *self = WW_CELL_PAGE (page);

  forget_key (self);
  ww_grid_show_facts (self->facts, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->terrain), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), FALSE);
}

void
ww_cell_page_focus (WwCellPage *self)
{
  g_return_if_fail (WW_IS_CELL_PAGE (self));

  ww_record_form_focus (self->fields, "note");
}

static void
on_edited (WwCellPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (self->scene == NULL || self->scene->map->info->id != map->info->id)
    return;
  ww_edit_set_note (map, self->scene->grid, &self->cell,
                    ((const Form *) ww_record_form_get_record (self->fields))->note);
  ww_session_commit (session, map, _ ("Change Note"), ww_record_form_get_gesture (self->fields));
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_canvas (page), "scene", G_CALLBACK (ww_page_refresh), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_page_get_session (page), "replaced", G_CALLBACK (forget_key), page,
                           G_CONNECT_SWAPPED);
}

static void
ww_cell_page_finalize (GObject *object)
{
  forget_key (WW_CELL_PAGE (object));
  g_clear_pointer (&WW_CELL_PAGE (object)->unpainted, ww_map_unref);
  G_OBJECT_CLASS (ww_cell_page_parent_class)->finalize (object);
}

static void
ww_cell_page_class_init (WwCellPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_cell_page_finalize;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "cell-page");
  WW_CHILD (klass, WwCellPage, facts);
  WW_CHILD (klass, WwCellPage, fields);
  WW_CHILD (klass, WwCellPage, stock);
  WW_CHILD (klass, WwCellPage, terrain);
  WW_CHILD (klass, WwCellPage, detail);
  WW_CALLBACK (klass, on_edited);
}

static void
ww_cell_page_init (WwCellPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->terrain, &ww_cell_terrain_choices, 0, WW_N_CELL_TERRAINS - 1);
  g_signal_connect_swapped (self->terrain, "notify::selected", G_CALLBACK (on_terrain_chosen),
                            self);
}
