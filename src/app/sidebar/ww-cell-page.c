#include "app/sidebar/ww-cell-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-key.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-annotations.h"

struct _WwCellPage {
  WwPage parent_instance;

  GtkGrid *facts;
  WwRecordForm *fields;

  WwScene *scene; /* what the key was made from */
  WwKey *key;
  WwGridCell cell; /* what the note is about; the session's selection may have moved on */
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
  g_clear_pointer (&self->key, ww_key_free);
  g_clear_pointer (&self->scene, ww_scene_unref);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwCellPage *self = WW_CELL_PAGE (page);
  const WwScene *scene = ww_canvas_get_scene (ww_page_get_canvas (page));
  gboolean editable = !ww_page_is_for_players (page);

  /* The page is refreshed again when the canvas has the new scene. */
  gtk_widget_set_visible (GTK_WIDGET (self->fields), self->key != NULL && editable);
  if (scene == NULL || !ww_map_shares_content (scene->map, map) || scene->map->grid != map->grid ||
      !ww_viewer_get_cell (ww_page_get_viewer (page), scene->grid, &self->cell))
    return;
  if (scene != self->scene) {
    forget_key (self);
    self->scene = ww_scene_ref (scene);
    self->key = ww_key_new (map, scene->linework, scene->grid);
  }

  g_autoptr (GArray) facts = ww_key_describe (self->key, &self->cell);
  g_autoptr (WwRecord) form = ww_record_new (&form_schema);

  ((Form *) form)->note = ww_key_list (self->key, self->cell.number, WW_TABLE_NOTES);
  ww_grid_show_facts (self->facts, facts);
  ww_record_form_show (self->fields, form, "note");
  gtk_widget_set_visible (GTK_WIDGET (self->fields), editable);
}

static void
clear (WwPage *page)
{
  WwCellPage *self = WW_CELL_PAGE (page);

  forget_key (self);
  ww_grid_show_facts (self->facts, NULL);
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
  WW_CALLBACK (klass, on_edited);
}

static void
ww_cell_page_init (WwCellPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
