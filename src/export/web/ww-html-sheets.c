#include "export/web/ww-html-sheets.h"

#include <glib/gi18n.h>

#include "edit/ww-details.h"
#include "generate/charts/ww-region-ground.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

#define OVERVIEW_ASPECT 1.2

static void
sheet_clear (gpointer data)
{
  WwSheet *sheet = data;

  ww_map_unref (sheet->map);
  g_array_unref (sheet->insets);
  g_clear_pointer (&sheet->regions, g_array_unref);
  g_clear_pointer (&sheet->locations, g_array_unref);
}

/* Takes @map. */
static WwSheet
make_sheet (WwMap *map, int parent)
{
  return (WwSheet){ .map = map,
                    .parent = parent,
                    .insets = g_array_new (FALSE, FALSE, sizeof (WwInset)) };
}

static gboolean
is_chart (const WwMap *map)
{
  return ww_map_is_chart (map) && map->picture->data == NULL;
}

static gboolean
is_empty (const WwMap *map)
{
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    for (int row = 0; row < ww_table_count (map->tables[table]); row++)
      if (!ww_rect_is_empty (
              ww_entity_get_bounds (map, table, ww_table_at (map->tables[table], row))))
        return FALSE;
  return is_chart (map) && map->info->parent == WW_NONE &&
         !ww_view_shows (map->view, WW_LAYER_GRID);
}

static void
copy_entities (WwSheet *overview, const WwMap *realm, WwSquare corner)
{
  const WwRegionGrid *chart = realm->region_grid;

  for (int row = 0; row < ww_table_count (realm->regions); row++) {
    const WwRegion *region = ww_table_at (realm->regions, row);
    WwRect rect = ww_region_get_rect (realm, region);
    WwRegion *copy = region->unplaced ? NULL : ww_map_add_entity (overview->map, WW_TABLE_REGIONS);

    if (copy == NULL)
      continue;
    ww_set_text (&copy->entity.name, region->entity.name);
    copy->known = region->known;
    copy->landform = ww_region_get_ground (region).landform;
    copy->biome = ww_region_get_ground (region).biome;
    copy->column = corner.column + (int) rint (rect.x0 / chart->width);
    copy->row = corner.row + (int) rint (rect.y0 / chart->height);
    g_array_append_val (overview->regions, ((WwSheetSource){ realm, region }));
  }
  for (int row = 0; row < ww_table_count (realm->locations); row++) {
    const WwLocation *location = ww_table_at (realm->locations, row);
    WwTable *table = ww_map_edit_table (overview->map, WW_TABLE_LOCATIONS);

    if (location->unplaced || ww_table_is_full (table))
      continue;

    WwLocation *copy = ww_record_copy (location);

    copy->entity.id = table->next_id;
    copy->region = WW_NONE;
    copy->x += corner.column * chart->width;
    copy->y += corner.row * chart->height;
    ww_table_put (table, copy);
    g_array_append_val (overview->locations, ((WwSheetSource){ realm, location }));
  }
}

static WwSquare
count_squares (const WwMap *realm)
{
  return (WwSquare){ (int) ceil (realm->info->width / realm->region_grid->width),
                     (int) ceil (realm->info->height / realm->region_grid->height) };
}

static WwSheet
begin_overview (const WwMap *like, int id)
{
  WwSheet overview = make_sheet (ww_map_new (), WW_NONE);
  WwMapInfo *info = ww_map_edit_part (overview.map, WW_PART_INFO);
  WwRegionGrid *chart = ww_map_edit_part (overview.map, WW_PART_REGION_GRID);

  info->id = id;
  ww_set_text (&info->name, _ ("All Realms"));
  ww_set_text (&info->world, like->info->world);
  chart->width = like->region_grid->width;
  chart->height = like->region_grid->height;
  chart->left = chart->top = 0;
  chart->flipped = TRUE;
  ww_map_set_part (overview.map, WW_PART_VIEW, like->view);
  ww_map_set_part (overview.map, WW_PART_STYLE, like->style);
  ww_map_set_part (overview.map, WW_PART_TYPOGRAPHY, like->typography);
  ((WwView *) ww_map_edit_part (overview.map, WW_PART_VIEW))->layers &=
      ~(WW_DECORATION_LAYERS | WW_LAYER (GRID));
  overview.regions = g_array_new (FALSE, FALSE, sizeof (WwSheetSource));
  overview.locations = g_array_new (FALSE, FALSE, sizeof (WwSheetSource));
  return overview;
}

/* The realms stand in rows, a square apart, which leaves room for a name above each. */
static WwSheet
lay_out_overview (const GArray *sheets, int id)
{
  WwSheet overview = begin_overview (g_array_index (sheets, WwSheet, 0).map, id);
  WwMapInfo *info = ww_map_edit_part (overview.map, WW_PART_INFO);
  const WwRegionGrid *chart = overview.map->region_grid;
  WwSquare corner = { 0, 1 }, end = { 0, 0 };
  double squares = 0;

  for (guint i = 0; i < sheets->len; i++) {
    WwSquare size = count_squares (g_array_index (sheets, WwSheet, i).map);

    squares += (size.column + 1.) * (size.row + 1.);
  }
  for (guint i = 0; i < sheets->len; i++) {
    const WwMap *realm = g_array_index (sheets, WwSheet, i).map;
    WwSquare size = count_squares (realm);

    if (corner.column > 0 && corner.column + size.column / 2. > sqrt (squares * OVERVIEW_ASPECT))
      corner = (WwSquare){ 0, end.row + 1 };

    WwPoint at = { (float) (corner.column * chart->width), (float) (corner.row * chart->height) };
    WwInset inset = {
      realm, { at.x, at.y, at.x + (float) realm->info->width, at.y + (float) realm->info->height }
    };

    copy_entities (&overview, realm, corner);
    g_array_append_val (overview.insets, inset);
    end = (WwSquare){ MAX (end.column, corner.column + size.column),
                      MAX (end.row, corner.row + size.row) };
    corner.column += size.column + 1;
  }
  info->width = end.column * chart->width;
  info->height = end.row * chart->height;
  return overview;
}

static gboolean
are_realms (const GArray *sheets)
{
  for (guint i = 0; i < sheets->len; i++) {
    const WwMap *map = g_array_index (sheets, WwSheet, i).map;
    const WwRegionGrid *first = g_array_index (sheets, WwSheet, 0).map->region_grid;

    if (!is_chart (map) || ww_table_count (map->regions) == 0 ||
        map->region_grid->width != first->width || map->region_grid->height != first->height)
      return FALSE;
  }
  return sheets->len > 1;
}

static void
add_overview (GArray *sheets, int id)
{
  WwSheet overview = lay_out_overview (sheets, id);

  if (MAX (overview.map->info->width, overview.map->info->height) > WW_LONGEST_SIDE) {
    sheet_clear (&overview);
    return;
  }
  for (guint i = 0; i < sheets->len; i++)
    if (g_array_index (sheets, WwSheet, i).parent == WW_NONE)
      g_array_index (sheets, WwSheet, i).parent = id;
  g_array_prepend_val (sheets, overview);
}

static void
add_details (WwSheet *sheet, const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *detail = ww_snapshot_at (snapshot, i);

    if (ww_detail_get_parent (snapshot, detail) == sheet->map)
      g_array_append_val (sheet->insets,
                          ((WwInset){ detail, ww_detail_get_frame (detail->detail) }));
  }
}

GArray *
ww_list_sheets (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  GArray *sheets = g_array_new (FALSE, FALSE, sizeof (WwSheet));
  g_autofree int *parents = ww_snapshot_list_parents (snapshot);

  g_array_set_clear_func (sheets, sheet_clear);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i),
                *parent = parents[i] != WW_NONE ? ww_snapshot_at (snapshot, parents[i]) : NULL;

    if (is_empty (map))
      continue;

    WwSheet sheet = make_sheet (ww_map_ref (map),
                                parent != NULL && !is_empty (parent) ? parent->info->id : WW_NONE);

    add_details (&sheet, snapshot);
    g_array_append_val (sheets, sheet);
  }
  if (are_realms (sheets))
    add_overview (sheets, ww_snapshot_find_free_id (snapshot));
  if (sheets->len == 0) {
    WwSheet blank = make_sheet (ww_map_ref (ww_snapshot_at (snapshot, 0)), WW_NONE);

    g_array_append_val (sheets, blank);
  }
  return sheets;
}
