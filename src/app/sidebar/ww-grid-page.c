#include "app/sidebar/ww-grid-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "model/ww-plan.h"

struct _WwGridPage {
  WwPage parent_instance;

  WwRecordForm *cells, *lines, *numbers;
  GtkLabel *summary;
  GtkSwitch *numbered;

  WwNumbering numbering; /* the last that was used, for the switch to bring back */
};

G_DEFINE_FINAL_TYPE (WwGridPage, ww_grid_page, WW_TYPE_PAGE)

/* Whoever changes the grid wants to see it. */
static void
commit_grid (WwGridPage *self, WwMap *map, const char *gesture)
{
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_preferences_remember (WW_PART_GRID, map->grid);
  ww_session_commit (ww_page_get_session (WW_PAGE (self)), map, _ ("Change Grid"), gesture);
}

static void
switch_numbers (WwGridPage *self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (ww_page_get_session (WW_PAGE (self)));
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->numbers = gtk_switch_get_active (self->numbered) ? (int) self->numbering : WW_NUMBERS_NONE;
  commit_grid (self, map, NULL);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwGridPage *self = WW_GRID_PAGE (page);
  const WwStyle *style = &ww_styles[map->view->style];
  double km = map->grid->size * map->info->scale;
  g_autofree char *metric = ww_units_format (WW_UNITS_METRIC, WW_QUANTITY_DISTANCE, km),
                  *imperial = ww_units_format (WW_UNITS_IMPERIAL, WW_QUANTITY_DISTANCE, km);
  g_autofree char *summary =
      km < WW_SHORT_DISTANCE ? g_strdup_printf (_ ("A cell is %s or %s across."), metric, imperial)
                             : g_strdup_printf (_ ("A cell is %'.1f km or %'.1f miles across."), km,
                                                km / WW_KM_PER_MILE);

  ww_record_form_show (self->cells, map->grid, "type unit size offset_x offset_y");
  ww_record_form_set_unit (self->cells, "size", map->grid->unit, map->info->scale);
  ww_record_form_show (self->numbers, map->grid,
                       "numbers number_size numbers_scale number_color halo whole_cells");
  ww_record_form_show (self->lines, map->grid, "line_color line_width line_opacity");
  ww_record_form_set_automatic (self->numbers, "number_color", style->grid_number);
  ww_record_form_set_automatic (self->lines, "line_color", style->grid_line);
  gtk_label_set_text (self->summary, summary);
  if (map->grid->numbers != WW_NUMBERS_NONE)
    self->numbering = map->grid->numbers;
  g_signal_handlers_block_by_func (self->numbered, switch_numbers, self);
  gtk_switch_set_active (self->numbered, map->grid->numbers != WW_NUMBERS_NONE);
  g_signal_handlers_unblock_by_func (self->numbered, switch_numbers, self);
  gtk_widget_set_visible (GTK_WIDGET (self->numbers), map->grid->numbers != WW_NUMBERS_NONE);
}

static void
on_edited (WwGridPage *self, const char *key, WwRecordForm *fields)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  const WwField *field = ww_schema_find (&ww_grid_schema, key);
  double value = ww_field_get_number (field, ww_record_form_get_record (fields));
  g_autoptr (GError) error = NULL;

  if (g_str_equal (key, "size"))
    grid->unit = ww_record_form_get_typed_unit (fields, key);
  if (g_str_equal (key, "size") && ww_map_has_rooms (map))
    ww_plan_set_square (map, value * map->info->scale);
  else
    ww_field_set_number (field, grid, value);
  if (g_str_equal (key, "unit") && ww_map_has_rooms (map))
    ww_plan_suit_square (map);
  if (!ww_map_check_grid (map, grid, &error)) {
    ww_session_notify (session, "%s", error->message);
    ww_page_refresh (WW_PAGE (self));
    return;
  }
  commit_grid (self, map, key);
}

static void
ww_grid_page_class_init (WwGridPageClass *klass)
{
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "grid-page");
  WW_CHILD (klass, WwGridPage, cells);
  WW_CHILD (klass, WwGridPage, lines);
  WW_CHILD (klass, WwGridPage, numbers);
  WW_CHILD (klass, WwGridPage, summary);
  WW_CHILD (klass, WwGridPage, numbered);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, switch_numbers);
}

static void
ww_grid_page_init (WwGridPage *self)
{
  static const int numberings[] = { WW_NUMBERS_COLUMN_ROW, WW_NUMBERS_SEQUENTIAL,
                                    WW_NUMBERS_LETTERS, WW_NUMBERS_AXIAL, -1 };

  self->numbering = WW_NUMBERS_COLUMN_ROW;
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_record_form_limit_choices (self->numbers, "numbers", numberings);
}
