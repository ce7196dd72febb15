#include "config.h"

#include "app/sidebar/ww-area-report.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-statistics.h"
#include "app/canvas/ww-camera.h"
#include "app/util/ww-pie-chart.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"
#include "render/ww-thumbnail.h"

#define PICTURE_WIDTH 290
#define PICTURE_HEIGHT 140
#define MOST_PROVINCES 60
#define N_CHARTS 3
#define NOBODY_COLOR 0x9a9996

struct _WwAreaReport {
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkGrid *facts;
  GtkBox *charts;
  guint serial; /* of the newest report; older ones are dropped */
};

G_DEFINE_FINAL_TYPE (WwAreaReport, ww_area_report, GTK_TYPE_BOX)

typedef struct {
  WwAreaReport *self;
  guint serial;
  WwMap *map;
  WwScene *scene;
  WwEntityRef area;
  int density;
  WwTotals totals;
  GdkTexture *picture;
  WwColumn columns[N_CHARTS];
  GArray *shares[N_CHARTS];
  WwColor *colors; /* of the areas in the first chart, by row */
} Report;

static void
work_out (gpointer data, WwJob *job, GError **error)
{
  Report *report = data;
  const WwMap *map = report->map;
  g_autofree WwTotals *totals = ww_sum_areas (map, report->area.table);
  g_autoptr (WwMap) plain = ww_map_copy (map);

  report->totals = totals[ww_table_index (map->tables[report->area.table], report->area.id)];
  for (int i = 0; i < N_CHARTS; i++)
    report->shares[i] =
        ww_break_down_area (map, report->area.table, report->area.id, report->columns[i]);
  if (report->totals.cells == 0)
    return;

  report->colors = ww_show_area_colors (map, ww_column_get_table (report->columns[0]));

  WwView *view = ww_map_edit_part (plain, WW_PART_VIEW);

  view->style = WW_STYLE_ATLAS;
  view->layers = WW_LAYER (BIOME) | WW_LAYER (RELIEF) | WW_LAYER (RIVERS) |
                 WW_LAYER (NATION_BORDERS) | WW_LAYER (PROVINCE_BORDERS);

  g_autoptr (WwScene) scene = ww_scene_new (plain, report->scene);

  report->picture = ww_texture_take_surface (ww_render_thumbnail (
      scene, ww_rect_grow (report->totals.bounds, 4 * ww_map_get_terrain (map)->mesh->spacing),
      PICTURE_WIDTH * report->density, PICTURE_HEIGHT * report->density, report->density,
      report->area.table, report->area.id));
}

static void
add_provinces (GArray *facts, const WwMap *map, int nation)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (int row = 0; row < ww_table_count (map->provinces); row++) {
    const WwArea *province = ww_table_at (map->provinces, row);

    if (province->nation == nation && count++ < MOST_PROVINCES && province->entity.name != NULL)
      g_string_append_printf (names, names->len == 0 ? ": %s" : ", %s", province->entity.name);
  }
  ww_facts_add (facts, _ ("Provinces"), "%d%s", count, names->str);
}

static void
show_facts (WwAreaReport *self, const Report *report)
{
  const WwArea *area = ww_table_find (report->map->tables[report->area.table], report->area.id);
  g_autoptr (GArray) facts = ww_facts_new ();

  WW_FOR_EACH_REFERENCE (reference, report->area.table) {
    g_autofree char *name = ww_map_describe_entity (report->map, reference->table,
                                                    ww_entity_get_reference (area, reference));

    if (name != NULL)
      ww_facts_add (facts, _ (reference->label), "%s", name);
  }
  ww_facts_add_measure (facts, _ ("Area"), report->map, WW_QUANTITY_AREA, report->totals.area);
  ww_facts_add (facts, _ ("Population"), "%'.0f", (double) report->totals.population);
  ww_facts_add (facts, _ ("Economy"), "%'.0f", (double) report->totals.economy);
  if (report->area.table == WW_TABLE_NATIONS)
    add_provinces (facts, report->map, report->area.id);
  ww_grid_show_facts (self->facts, facts);
}

static const char *
get_chart_title (WwColumn column)
{
  switch (column) {
  case WW_COLUMN_LANDFORM:
    return _ ("Landforms");
  case WW_COLUMN_BIOME:
    return _ ("Biomes");
  case WW_COLUMN_NATION:
    return _ ("Nations It Spans");
  default:
    return _ (ww_entity_classes[ww_column_get_table (column)].choice.label);
  }
}

/* An area has the colour that it has on the map. */
static void
add_chart (WwAreaReport *self, const Report *report, int chart)
{
  WwColumn column = report->columns[chart];
  const GArray *shares = report->shares[chart];
  g_autofree WwSlice *slices = g_new (WwSlice, shares->len + 1);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < shares->len; i++) {
    WwShare share = g_array_index (shares, WwShare, i);

    slices[i] = (WwSlice){ .label = _ ("Nobody"), .color = NOBODY_COLOR, .share = share.share };
    if (ww_columns[column].choices != NULL) {
      slices[i].label = ww_choices_label (ww_columns[column].choices, share.value);
      slices[i].color = (column == WW_COLUMN_BIOME ? ww_biomes : ww_landforms)[share.value].color;
    } else if (share.value != WW_NONE) {
      WwTableKind table = ww_column_get_table (column);

      g_ptr_array_add (names, ww_map_describe_entity (report->map, table, share.value));
      slices[i].label = names->pdata[names->len - 1];
      slices[i].color = report->colors[ww_table_index (report->map->tables[table], share.value)];
    }
  }
  if (shares->len > 0)
    gtk_box_append (self->charts,
                    ww_pie_chart_new (get_chart_title (column), slices, (int) shares->len));
}

static void
show_report (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Report *report = data;
  g_autoptr (WwAreaReport) self = report->self;

  if (report->serial == self->serial && gtk_widget_get_root (GTK_WIDGET (self)) != NULL) {
    gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (report->picture));
    gtk_widget_set_visible (GTK_WIDGET (self->picture), report->picture != NULL);
    show_facts (self, report);
    ww_box_clear (self->charts);
    for (int i = 0; i < N_CHARTS && report->totals.cells > 0; i++)
      add_chart (self, report, i);
  }
  for (int i = 0; i < N_CHARTS; i++)
    g_array_unref (report->shares[i]);
  g_free (report->colors);
  g_clear_object (&report->picture);
  g_clear_pointer (&report->scene, ww_scene_unref);
  ww_map_unref (report->map);
}

void
ww_area_report_clear (WwAreaReport *self)
{
  g_return_if_fail (WW_IS_AREA_REPORT (self));

  self->serial++;
  gtk_picture_set_paintable (self->picture, NULL);
  ww_grid_show_facts (self->facts, NULL);
  ww_box_clear (self->charts);
}

void
ww_area_report_show (WwAreaReport *self, const WwMap *map, const WwScene *scene, WwEntityRef area)
{
  g_return_if_fail (WW_IS_AREA_REPORT (self));
  g_return_if_fail (map != NULL);

  static const WwTask work = { .work = work_out, .done = show_report };
  Report report = {
    .self = g_object_ref (self),
    .serial = ++self->serial,
    .map = ww_map_ref (map),
    .scene = scene != NULL ? ww_scene_ref (scene) : NULL,
    .area = area,
    .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .columns = { ww_table_get_area_kind (area.table)->compared_with, WW_COLUMN_LANDFORM,
                 WW_COLUMN_BIOME },
  };

  ww_task_start (&work, g_memdup2 (&report, sizeof report), NULL);
}

static void
ww_area_report_class_init (WwAreaReportClass *klass)
{
  WW_TEMPLATE (klass, "area-report");
  WW_CHILD (klass, WwAreaReport, picture);
  WW_CHILD (klass, WwAreaReport, facts);
  WW_CHILD (klass, WwAreaReport, charts);
}

static void
ww_area_report_init (WwAreaReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
