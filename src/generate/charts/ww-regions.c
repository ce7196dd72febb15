/* Regions for a world that has none. */
#include "generate/charts/ww-regions.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/names/ww-naming.h"
#include "geometry/ww-box-index.h"
#include "model/ww-authorship.h"
#include "model/ww-region-grid.h"

#define USUAL_SQUARES 40.
#define MOST_SQUARES 10000
#define LEAST_LAND 0.04 /* of a square */

/* The commonest value of @column on the land among @cells, but for @besides; or WW_NONE. Its share
 * of that land must be at least @least. */
static int
find_commonest (const WwTerrain *terrain, const GArray *cells, WwColumn column, int besides,
                double least)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  int best = WW_NONE, most = 0, land = 0;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i),
        value = (int) ww_column_get (column, terrain->cells.all[column], cell);

    land += ww_terrain_is_land (terrain, cell);
    if (!ww_terrain_is_land (terrain, cell) || value == WW_NONE || value == besides)
      continue;

    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, GINT_TO_POINTER (value))) + 1;

    g_hash_table_insert (counts, GINT_TO_POINTER (value), GINT_TO_POINTER (count));
    if (count > most) {
      most = count;
      best = value;
    }
  }
  return most >= least * land ? best : WW_NONE;
}

static void
add_sentence (GString *text, const char *format, const char *first, const char *second)
{
  if (first == NULL)
    return;
  g_string_append (text, text->len > 0 ? " " : "");
  g_string_append_printf (text, format, first, second);
}

static char *
name_biome (int biome)
{
  const char *label = biome != WW_NONE ? ww_choices_label (&ww_biome_choices, biome) : NULL;
  /* Translators: "lower" to write a biome's name in small letters within a sentence, or else
   * "keep". */
  gboolean lower = g_str_equal (C_ ("case of nouns", "lower"), "lower");

  return label != NULL && lower ? g_utf8_strdown (label, -1) : g_strdup (label);
}

/* It names no location, since the players may read it and not know of one. */
static char *
describe_land (const WwMap *map, const GArray *cells, double dry)
{
  static const char *const lies[WW_N_LANDFORMS] = {
    [WW_LANDFORM_COAST] = N_ ("Low shores"),
    [WW_LANDFORM_PLAIN] = N_ ("Open plains"),
    [WW_LANDFORM_VALLEY] = N_ ("Deep valleys"),
    [WW_LANDFORM_HILLS] = N_ ("Rolling hills"),
    [WW_LANDFORM_MOUNTAIN] = N_ ("High mountains"),
    [WW_LANDFORM_PLATEAU] = N_ ("A high plateau"),
    [WW_LANDFORM_VOLCANIC_FIELD] = N_ ("Volcanic ground"),
  };
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int landform = find_commonest (terrain, cells, WW_COLUMN_LANDFORM, WW_NONE, 0),
      biome = find_commonest (terrain, cells, WW_COLUMN_BIOME, WW_NONE, 0);
  int nation = find_commonest (terrain, cells, WW_COLUMN_NATION, WW_NONE, 0.2);
  const char *owner = ww_table_name (map->nations, nation),
             *rival = ww_table_name (
                 map->nations, find_commonest (terrain, cells, WW_COLUMN_NATION, nation, 0.15));
  g_autofree char *cover = name_biome (biome),
                  *other =
                      name_biome (find_commonest (terrain, cells, WW_COLUMN_BIOME, biome, 0.15));
  GString *text = g_string_new (landform == WW_NONE ? _ ("Open water.") : NULL);

  /* Translators: as in “Rolling hills, mostly steppe.” */
  add_sentence (text, _ ("%s, mostly %s."), landform != WW_NONE ? _ (lies[landform]) : NULL, cover);
  add_sentence (text, _ ("There is %s too."), other, NULL);
  add_sentence (text, "%s",
                landform != WW_NONE && dry < 0.5 ? _ ("More than half of it is water.") : NULL,
                NULL);
  add_sentence (text, _ ("Its heights belong to the %s."),
                ww_table_name (map->features,
                               find_commonest (terrain, cells, WW_COLUMN_RANGE, WW_NONE, 0.08)),
                NULL);
  add_sentence (
      text, _ ("The %s is its longest river."),
      ww_table_name (map->rivers, find_commonest (terrain, cells, WW_COLUMN_RIVER, WW_NONE, 0.005)),
      NULL);
  add_sentence (text,
                rival != NULL ? _ ("It is divided between %s and %s.") : _ ("It belongs to %s."),
                owner, rival);
  add_sentence (
      text, _ ("Most of its people are %s."),
      ww_table_name (map->ethnics, find_commonest (terrain, cells, WW_COLUMN_ETHNIC, WW_NONE, 0.5)),
      NULL);
  return g_string_free (text, FALSE);
}

typedef enum {
  SQUARE_HAS_LOCATION = 1 << 0,
  SQUARE_HAS_REGION = 1 << 1,
} SquareContents;

/* The squares of the chart, row by row from the map's corner. */
typedef struct {
  int columns, rows;
  guint8 *contents;
} Squares;

static void
note_contents (const WwMap *map, const Squares *squares, WwSquare square, SquareContents contents)
{
  int across = square.column - map->region_grid->left, down = map->region_grid->top - square.row;

  if (across >= 0 && across < squares->columns && down >= 0 && down < squares->rows)
    squares->contents[down * squares->columns + across] |= contents;
}

/* Removes the generated regions. Each other goes to the new square that holds its middle. */
static void
keep_authored (WwMap *map, const WwMap *before, const Squares *squares)
{
  WwTable *regions = ww_map_edit_table (map, WW_TABLE_REGIONS);

  ww_table_clear (regions);
  for (int row = 0; row < ww_table_count (before->regions); row++) {
    const WwRegion *old = ww_table_at (before->regions, row);

    if (!ww_entity_is_authored (WW_TABLE_REGIONS, old))
      continue;

    WwRegion *region = ww_record_copy (old);

    if (!old->unplaced) {
      WwSquare square = ww_region_grid_find_square (
          map->region_grid, ww_rect_centre (ww_region_get_rect (before, old)));

      region->column = square.column;
      region->row = square.row;
      note_contents (map, squares, square, SQUARE_HAS_REGION);
    }
    ww_table_put (regions, region);
  }
}

static void
consider_square (WwMap *map, WwSquare square, SquareContents contents)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwRect rect = ww_region_grid_get_rect (map->region_grid, square);
  g_autoptr (GArray) cells = ww_mesh_find_cells (terrain->mesh, rect);
  int land = 0;

  if (cells->len == 0)
    g_array_append_vals (cells, &(int){ ww_mesh_find_cell (terrain->mesh, ww_rect_centre (rect)) },
                         1);
  for (guint i = 0; i < cells->len; i++)
    land += ww_terrain_is_land (terrain, g_array_index (cells, int, i));
  if (contents & SQUARE_HAS_REGION ||
      (land < LEAST_LAND * cells->len && !(contents & SQUARE_HAS_LOCATION)))
    return;

  WwRegion *region = ww_table_add (ww_map_edit_table (map, WW_TABLE_REGIONS));

  region->column = square.column;
  region->row = square.row;
  region->entity.description = describe_land (map, cells, (double) land / cells->len);
}

static gboolean
choose_first (int id, WwRect box, gpointer data)
{
  int *first = data;

  if (*first == WW_NONE || id < *first)
    *first = id;
  return FALSE;
}

void
ww_assign_regions (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwBoxIndex) index = ww_box_index_new ((float) map->region_grid->width);

  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (!region->unplaced)
      ww_box_index_add (index, ww_region_get_rect (map, region), region->entity.id);
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    int region = WW_NONE;

    if (ww_table_find (map->regions, location->region) != NULL)
      continue;
    ww_box_index_find (index, ww_rect_around (ww_location_point (location), 0), choose_first,
                       &region);
    if (region != location->region)
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->region =
          region;
  }
}

/* The squares may have changed under a location, so each is given the region that it now lies in.
 * A label's radius is the size of its letters, and is left alone. */
static void
fit_locations (WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    const WwRegion *region = ww_table_find (map->regions, location->region);

    if (region != NULL && !location->unplaced &&
        !ww_rect_contains (ww_region_get_rect (map, region), ww_location_point (location)))
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->region =
          WW_NONE;
  }
  ww_assign_regions (map);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind != WW_LOCATION_LABEL)
      ww_location_shrink_within_region (
          map, ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id));
  }
}

gboolean
ww_divide_into_regions (WwMap *map, double side, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  double width = map->info->width, height = map->info->height;

  if (side == 0)
    side = ceil (width / MAX (rint (width / sqrt (width * height / USUAL_SQUARES)), 1));

  double columns = ceil (width / side), rows = ceil (height / side);

  if (columns * rows > MOST_SQUARES)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("That would make %'.0f squares; the limit is %'d"),
                    columns * rows, MOST_SQUARES);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

  chart->width = chart->height = side;
  chart->left = -(int) columns / 2;
  chart->top = (int) rows / 2;
  chart->flipped = FALSE;

  g_autofree guint8 *contents = g_new0 (guint8, (gsize) (columns * rows));
  Squares squares = { .columns = (int) columns, .rows = (int) rows, .contents = contents };

  keep_authored (map, before, &squares);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    note_contents (
        map, &squares,
        ww_region_grid_find_square (chart, ww_location_point (ww_table_at (map->locations, row))),
        SQUARE_HAS_LOCATION);
  for (int down = 0; down < squares.rows; down++)
    for (int across = 0; across < squares.columns; across++)
      consider_square (map, (WwSquare){ chart->left + across, chart->top - down },
                       contents[down * squares.columns + across]);
  fit_locations (map);
  ww_name_new_entities (map, before);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_REGIONS, TRUE);
  return TRUE;
}
