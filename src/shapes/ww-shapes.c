#include "shapes/ww-shapes.h"

#include "model/ww-area-colors.h"
#include "model/ww-region-grid.h"

typedef enum {
  /* Outlines. */
  COAST,
  TERRITORY,
  NATION_BORDERS,
  PROVINCE_BORDERS,
  ETHNIC_BORDERS,
  /* Arrays. */
  RIVERS,
  ROADS,
  FRAMES,
  SITES,
  NATION_COLORS,
  ETHNIC_COLORS,
  BODY_SPINES,
  RANGE_SPINES,
  NATION_SPINES,
  PROVINCE_SPINES,
  ETHNIC_SPINES,
  N_SHAPES,
} Shape;

#define READS(column) (1u << WW_COLUMN_##column)

static const struct {
  guint columns;   /* that it is made from, besides the landforms */
  WwColumn column; /* that it shows, where one function makes several */
} recipes[N_SHAPES] = {
  [COAST] = { READS (ELEVATION), 0 },
  [TERRITORY] = { READS (MARITIME_ZONE), 0 },
  [NATION_BORDERS] = { READS (NATION), WW_COLUMN_NATION },
  [PROVINCE_BORDERS] = { READS (PROVINCE), WW_COLUMN_PROVINCE },
  [ETHNIC_BORDERS] = { READS (ETHNIC), WW_COLUMN_ETHNIC },
  [RIVERS] = { READS (RIVER) | READS (FLOW) | READS (DOWNSTREAM) | READS (ELEVATION), 0 },
  [NATION_COLORS] = { READS (NATION), WW_COLUMN_NATION },
  [ETHNIC_COLORS] = { READS (ETHNIC), WW_COLUMN_ETHNIC },
  [BODY_SPINES] = { READS (BODY), WW_COLUMN_BODY },
  [RANGE_SPINES] = { READS (RANGE), WW_COLUMN_RANGE },
  [NATION_SPINES] = { READS (NATION), WW_COLUMN_NATION },
  [PROVINCE_SPINES] = { READS (PROVINCE), WW_COLUMN_PROVINCE },
  [ETHNIC_SPINES] = { READS (ETHNIC), WW_COLUMN_ETHNIC },
};

struct WwShapes {
  WwMap *map;
  gpointer made[N_SHAPES]; /* atomic; each is set once */
};

static gboolean
still_holds (Shape shape, const WwMap *map, const WwMap *previous)
{
  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (previous);

  if (shape == ROADS)
    return map->roads == previous->roads;
  if (shape == FRAMES)
    return map->regions == previous->regions && map->region_grid == previous->region_grid;
  if (shape == SITES)
    return map->locations == previous->locations;
  if ((shape == NATION_COLORS && map->nations != previous->nations) ||
      (shape == ETHNIC_COLORS && map->ethnics != previous->ethnics))
    return FALSE;
  if (now == NULL || then == NULL || now->mesh != then->mesh ||
      map->thresholds != previous->thresholds)
    return FALSE;
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if ((recipes[shape].columns | READS (LANDFORM)) & 1u << column &&
        now->cells.all[column] != then->cells.all[column])
      return FALSE;
  return TRUE;
}

WwShapes *
ww_shapes_new (const WwMap *map, WwShapes *previous)
{
  WwShapes *shapes = g_new0 (WwShapes, 1);

  shapes->map = ww_map_ref (map);
  for (Shape shape = 0; previous != NULL && shape < N_SHAPES; shape++) {
    gpointer made = g_atomic_pointer_get (&previous->made[shape]);

    if (made != NULL && still_holds (shape, map, previous->map))
      shapes->made[shape] = shape < RIVERS ? (gpointer) ww_outlines_ref (made) : g_array_ref (made);
  }
  return shapes;
}

void
ww_shapes_free (WwShapes *shapes)
{
  for (Shape shape = 0; shape < N_SHAPES; shape++) {
    if (shapes->made[shape] != NULL && shape < RIVERS)
      ww_outlines_unref (shapes->made[shape]);
    else if (shapes->made[shape] != NULL)
      g_array_unref (shapes->made[shape]);
  }
  ww_map_unref (shapes->map);
  g_free (shapes);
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
make (const WwMap *map, Shape shape)
{
  switch (shape) {
  case COAST:
    return ww_trace_coast (map);
  case TERRITORY:
    return ww_trace_territory (map);
  case NATION_BORDERS:
  case PROVINCE_BORDERS:
  case ETHNIC_BORDERS:
    return ww_trace_borders (map, ww_column_get_table (recipes[shape].column));
  case RIVERS:
    return ww_trace_rivers (map);
  case ROADS:
    return ww_trace_roads (map);
  case FRAMES:
    return list_frames (map);
  case SITES:
    return list_sites (map);
  case NATION_COLORS:
  case ETHNIC_COLORS:
    return list_colors (map, ww_column_get_table (recipes[shape].column));
  default:
    return ww_find_spines (map, recipes[shape].column);
  }
}

static gconstpointer
get (WwShapes *shapes, Shape shape)
{
  if (g_once_init_enter (&shapes->made[shape]))
    g_once_init_leave (&shapes->made[shape], make (shapes->map, shape));
  return shapes->made[shape];
}

const WwOutlines *
ww_shapes_get_coast (WwShapes *shapes)
{
  return get (shapes, COAST);
}

const WwOutlines *
ww_shapes_get_borders (WwShapes *shapes, WwTableKind kind)
{
  return get (shapes, NATION_BORDERS + (kind - WW_TABLE_NATIONS));
}

const WwColor *
ww_shapes_get_colors (WwShapes *shapes, WwTableKind kind)
{
  return (const WwColor *) ((const GArray *) get (shapes, kind == WW_TABLE_NATIONS ? NATION_COLORS
                                                                                   : ETHNIC_COLORS))
      ->data;
}

const WwOutlines *
ww_shapes_get_territory (WwShapes *shapes)
{
  return get (shapes, TERRITORY);
}

const GArray *
ww_shapes_get_rivers (WwShapes *shapes)
{
  return get (shapes, RIVERS);
}

const GArray *
ww_shapes_get_roads (WwShapes *shapes)
{
  return get (shapes, ROADS);
}

const WwRect *
ww_shapes_get_frames (WwShapes *shapes)
{
  return (const WwRect *) ((const GArray *) get (shapes, FRAMES))->data;
}

const GArray *
ww_shapes_get_sites (WwShapes *shapes)
{
  return get (shapes, SITES);
}

const GArray *
ww_shapes_get_spines (WwShapes *shapes, WwColumn column)
{
  Shape shape = BODY_SPINES;

  while (recipes[shape].column != column)
    shape++;
  return get (shapes, shape);
}
