#include "linework/ww-linework.h"

#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

typedef enum {
  COAST,
  TERRITORY,
  RIVERS,
  ROADS,
  FRAMES,
  SITES,
  SHAPES,
  STRUCTURES,
  /* There is one of each of these for every column that holds ids. */
  FEATURES,
  BORDERS,
  COLORS,
  SPINES,
  N_PRODUCTS,
} Product;

#define READS(column) WW_BIT (WW_COLUMN_##column)
#define RIVER_COLUMNS                                                                              \
  (READS (RIVER) | READS (FLOW) | READS (DOWNSTREAM) | READS (ELEVATION) | READS (FORK))
#define ONLY 0 /* the place of a product that is not made for each column */

static const struct {
  guint64 columns;      /* that it is made from, besides the landforms */
  gboolean per_column;  /* It is made from its own column too. */
  gboolean is_outlines; /* It is WwOutlines, and not a GArray. */
} recipes[N_PRODUCTS] = {
  [COAST] = { .columns = READS (ELEVATION), .is_outlines = TRUE },
  [TERRITORY] = { .columns = READS (MARITIME_ZONE), .is_outlines = TRUE },
  [RIVERS] = { .columns = RIVER_COLUMNS },
  [BORDERS] = { .columns = RIVER_COLUMNS, .per_column = TRUE, .is_outlines = TRUE },
  [FEATURES] = { .per_column = TRUE, .is_outlines = TRUE },
  [COLORS] = { .per_column = TRUE },
  [SPINES] = { .per_column = TRUE },
};

struct WwLinework {
  WwMap *map;
  gpointer made[N_PRODUCTS][WW_N_COLUMNS]; /* atomic; each is set once */
};

static gboolean
still_holds (Product product, WwColumn own, const WwMap *map, const WwMap *previous)
{
  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (previous);
  guint64 columns = recipes[product].columns | READS (LANDFORM) |
                    (recipes[product].per_column ? WW_BIT (own) : 0);

  /* The spines of woods and the like keep to their cover. The kind of a feature never changes. */
  if (product == SPINES && own == WW_COLUMN_TRACT)
    columns |= READS (BIOME) | READS (TREE_COVER);
  if (product == ROADS)
    return map->roads == previous->roads;
  if (product == FRAMES)
    return map->regions == previous->regions && map->region_grid == previous->region_grid;
  if (product == SHAPES || product == STRUCTURES)
    return map->shapes == previous->shapes;
  if (product == SITES)
    return map->locations == previous->locations;
  if (product == COLORS &&
      map->tables[ww_column_get_table (own)] != previous->tables[ww_column_get_table (own)])
    return FALSE;
  if (now == NULL || then == NULL || now->mesh != then->mesh ||
      map->thresholds != previous->thresholds)
    return FALSE;
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (columns & WW_BIT (column) && now->cells.all[column] != then->cells.all[column])
      return FALSE;
  return TRUE;
}

static gpointer
ref_product (Product product, gpointer made)
{
  if (product == SHAPES)
    return ww_shape_lines_ref (made);
  if (product == STRUCTURES)
    return ww_structures_ref (made);
  return recipes[product].is_outlines ? (gpointer) ww_outlines_ref (made) : g_array_ref (made);
}

static void
unref_product (Product product, gpointer made)
{
  if (product == SHAPES)
    ww_shape_lines_unref (made);
  else if (product == STRUCTURES)
    ww_structures_unref (made);
  else if (recipes[product].is_outlines)
    ww_outlines_unref (made);
  else
    g_array_unref (made);
}

WwLinework *
ww_linework_new (const WwMap *map, WwLinework *previous)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwLinework *linework = g_new0 (WwLinework, 1);

  linework->map = ww_map_ref (map);
  for (Product product = 0; previous != NULL && product < N_PRODUCTS; product++) {
    for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
      gpointer made = g_atomic_pointer_get (&previous->made[product][column]);

      if (made != NULL && still_holds (product, column, map, previous->map))
        linework->made[product][column] = ref_product (product, made);
    }
  }
  return linework;
}

void
ww_linework_free (WwLinework *linework)
{
  for (Product product = 0; product < N_PRODUCTS; product++) {
    for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
      gpointer made = linework->made[product][column];

      if (made != NULL)
        unref_product (product, made);
    }
  }
  ww_map_unref (linework->map);
  g_free (linework);
}

static GArray *
list_colors (const WwMap *map, WwTableKind kind)
{
  g_autofree WwColor *colors = ww_show_area_colors (map, kind);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwColor)), colors,
                              ww_table_count (map->tables[kind]));
}

static GArray *
list_frames (const WwMap *map)
{
  g_autofree WwRect *frames = ww_map_nest_regions (map);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwRect)), frames,
                              ww_table_count (map->regions));
}

static int
compare_radii (gconstpointer a, gconstpointer b)
{
  double left = (*(const WwLocation *const *) a)->radius,
         right = (*(const WwLocation *const *) b)->radius;

  return WW_COMPARE (right, left);
}

static GArray *
list_sites (const WwMap *map)
{
  GArray *sites = g_array_new (FALSE, FALSE, sizeof (gconstpointer));

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_SITE && !location->unplaced)
      g_array_append_val (sites, location);
  }
  g_array_sort (sites, compare_radii);
  return sites;
}

static gpointer
make (WwLinework *linework, Product product, WwColumn column)
{
  const WwMap *map = linework->map;

  switch (product) {
  case COAST:
    return ww_trace_coast (map);
  case TERRITORY:
    return ww_trace_territory (map);
  case FEATURES:
    return ww_trace_features (map, column);
  case BORDERS:
    return ww_trace_borders (map, ww_column_get_table (column), ww_linework_get_rivers (linework));
  case RIVERS:
    return ww_trace_rivers (map);
  case ROADS:
    return ww_trace_roads (map);
  case FRAMES:
    return list_frames (map);
  case SHAPES:
    return ww_shape_lines_new (map->shapes);
  case STRUCTURES:
    return ww_structures_new (map->shapes);
  case SITES:
    return list_sites (map);
  case COLORS:
    return list_colors (map, ww_column_get_table (column));
  case SPINES:
    return ww_find_spines (map, column);
  default:
    g_assert_not_reached ();
  }
}

static gconstpointer
get (WwLinework *linework, Product product, WwColumn column)
{
  gpointer *made = &linework->made[product][column];

  if (g_once_init_enter (made))
    g_once_init_leave (made, make (linework, product, column));
  return *made;
}

const WwOutlines *
ww_linework_get_coast (WwLinework *linework)
{
  return get (linework, COAST, ONLY);
}

const WwOutlines *
ww_linework_get_borders (WwLinework *linework, WwTableKind kind)
{
  return get (linework, BORDERS, ww_table_get_column (kind));
}

static Product
get_outline_product (WwColumn column)
{
  return ww_table_holds_areas (ww_column_get_table (column)) ? BORDERS : FEATURES;
}

const WwOutlines *
ww_linework_get_outlines (WwLinework *linework, WwColumn column)
{
  return get (linework, get_outline_product (column), column);
}

gboolean
ww_linework_has_outlines (WwLinework *linework, WwColumn column)
{
  return g_atomic_pointer_get (&linework->made[get_outline_product (column)][column]) != NULL;
}

const WwColor *
ww_linework_get_colors (WwLinework *linework, WwTableKind kind)
{
  return (const WwColor *) ((const GArray *) get (linework, COLORS, ww_table_get_column (kind)))
      ->data;
}

const WwOutlines *
ww_linework_get_territory (WwLinework *linework)
{
  return get (linework, TERRITORY, ONLY);
}

const GArray *
ww_linework_get_rivers (WwLinework *linework)
{
  return get (linework, RIVERS, ONLY);
}

const GArray *
ww_linework_get_roads (WwLinework *linework)
{
  return get (linework, ROADS, ONLY);
}

const WwRect *
ww_linework_get_frames (WwLinework *linework)
{
  return (const WwRect *) ((const GArray *) get (linework, FRAMES, ONLY))->data;
}

const GArray *
ww_linework_get_sites (WwLinework *linework)
{
  return get (linework, SITES, ONLY);
}

const GArray *
ww_linework_get_spines (WwLinework *linework, WwColumn column)
{
  g_assert (ww_columns[column].holds_ids);

  return get (linework, SPINES, column);
}

const WwShapeLines *
ww_linework_get_shapes (WwLinework *linework)
{
  return get (linework, SHAPES, ONLY);
}

const WwStructures *
ww_linework_get_structures (WwLinework *linework)
{
  return get (linework, STRUCTURES, ONLY);
}
