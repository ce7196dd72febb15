#include "render/scene/ww-hex-crawl.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-authorship.h"
#include "render/scene/ww-cell-courses.h"

/* These are shares of a cell's width. */
#define LARGEST_SYMBOL 0.62f
#define SMALLEST_SYMBOL 0.42f
#define SIDE_SYMBOL 0.26f
#define SIDE_OFFSET 0.37f

typedef struct {
  WwPoint from, to;
} Segment;

struct WwHexCrawl {
  const WwMap *map;
  const WwGrid *grid;
  WwKey *key;
  const WwCellLand *lands; /* by number */
  guint8 *place_counts;    /* likewise */
  GArray *places;
  GHashTable *places_by_id;
  GArray *rivers, *roads;
  GArray *segments; /* of both */
  WwBoxIndex *segment_index;
};

/* The lower, the sooner a location gets the middle of its cell. */
static int
get_precedence (const WwLocation *location)
{
  if (location->kind <= WW_LOCATION_TOWN)
    return location->kind;
  if (ww_entity_is_authored (WW_TABLE_LOCATIONS, location))
    return WW_N_LOCATION_KINDS + location->kind;
  if (location->kind == WW_LOCATION_VILLAGE || location->entity.secret != NULL)
    return 2 * WW_N_LOCATION_KINDS + location->kind;
  return 3 * WW_N_LOCATION_KINDS + location->kind;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return get_precedence (((const WwCellPlace *) a)->location) -
         get_precedence (((const WwCellPlace *) b)->location);
}

static float
size_symbol (const WwLocation *location)
{
  if (location->kind >= WW_LOCATION_PLACE)
    return ww_lerp (LARGEST_SYMBOL, SMALLEST_SYMBOL, 0.85f);
  return ww_lerp (LARGEST_SYMBOL, SMALLEST_SYMBOL,
                  (float) location->kind / (float) (WW_LOCATION_PLACE - 1));
}

/* A generated bridge or ford in a cell of water, round which its road now goes. */
static gboolean
is_lost_crossing (const WwHexCrawl *hex_crawl, const WwLocation *location, const WwGridCell *cell)
{
  return location->kind == WW_LOCATION_PLACE && location->roll == NULL &&
         hex_crawl->map->detail->is_local &&
         !ww_entity_is_authored (WW_TABLE_LOCATIONS, location) &&
         ww_cell_terrain_is_water (hex_crawl->lands[cell->number].terrain);
}

static void
seat_place (const WwHexCrawl *hex_crawl, WwCellPlace *place)
{
  WwGridCell cell;

  ww_grid_find (hex_crawl->grid, ww_location_point (place->location), &cell);
  place->rank = is_lost_crossing (hex_crawl, place->location, &cell)
                    ? WW_PLACES_IN_CELL
                    : hex_crawl->place_counts[cell.number];
  place->cell_width = ww_grid_cell_get_width (&cell);
  place->at = ww_grid_get_inner_point (hex_crawl->grid, &cell);
  place->size =
      place->cell_width * (place->rank == 0 ? size_symbol (place->location) : SIDE_SYMBOL);
  if (place->rank > 0)
    place->at.x += (place->rank == 1 ? SIDE_OFFSET : -SIDE_OFFSET) * place->cell_width;
  if (place->rank < WW_PLACES_IN_CELL)
    hex_crawl->place_counts[cell.number]++;
}

static void
seat_places (const WwHexCrawl *hex_crawl)
{
  const WwTable *locations = hex_crawl->map->locations;
  WwGridCell cell;

  for (int row = 0; row < ww_table_count (locations); row++) {
    const WwLocation *location = ww_table_at (locations, row);

    if (location->kind != WW_LOCATION_LABEL && location->kind != WW_LOCATION_SITE &&
        !location->unplaced && ww_grid_find (hex_crawl->grid, ww_location_point (location), &cell))
      g_array_append_vals (hex_crawl->places, &(WwCellPlace){ .location = location }, 1);
  }
  g_array_sort (hex_crawl->places, compare_places);
  for (guint i = 0; i < hex_crawl->places->len; i++) {
    WwCellPlace *place = &g_array_index (hex_crawl->places, WwCellPlace, i);

    seat_place (hex_crawl, place);
    g_hash_table_insert (hex_crawl->places_by_id, GINT_TO_POINTER (place->location->entity.id),
                         place);
  }
}

static void
index_segments (const WwHexCrawl *hex_crawl, const GArray *courses)
{
  for (guint i = 0; i < courses->len; i++) {
    const WwCurve *curve = g_array_index (courses, WwCourse, i).curve;

    for (int k = 1; k < curve->n_nodes; k++) {
      Segment segment = { curve->nodes[k - 1].at, curve->nodes[k].at };

      ww_box_index_add (hex_crawl->segment_index,
                        ww_rect_include (ww_rect_around (segment.from, 0), segment.to),
                        (int) hex_crawl->segments->len);
      g_array_append_val (hex_crawl->segments, segment);
    }
  }
}

static void
trace_courses (WwHexCrawl *hex_crawl)
{
  g_autoptr (GArray) rivers =
      ww_key_simplify_ways (hex_crawl->key, hex_crawl->lands, WW_TABLE_RIVERS);
  g_autoptr (GArray) roads =
      ww_key_simplify_ways (hex_crawl->key, hex_crawl->lands, WW_TABLE_ROADS);

  hex_crawl->rivers =
      ww_trace_cell_courses (hex_crawl->grid, rivers, hex_crawl->lands, hex_crawl->place_counts);
  hex_crawl->roads =
      ww_trace_cell_courses (hex_crawl->grid, roads, hex_crawl->lands, hex_crawl->place_counts);
  if (ww_view_shows (hex_crawl->map->view, WW_LAYER_RIVERS))
    index_segments (hex_crawl, hex_crawl->rivers);
  if (ww_view_shows (hex_crawl->map->view, WW_LAYER_ROADS))
    index_segments (hex_crawl, hex_crawl->roads);
}

WwHexCrawl *
ww_hex_crawl_new (const WwMap *map, WwLinework *linework, const WwGrid *grid)
{
  g_return_val_if_fail (ww_view_shows (map->view, WW_LAYER_HEX_CRAWL) && grid != NULL, NULL);

  WwHexCrawl *hex_crawl = g_new (WwHexCrawl, 1);

  *hex_crawl =
      (WwHexCrawl){ .map = map,
                    .grid = grid,
                    .key = ww_key_new (map, linework, grid),
                    .place_counts = g_new0 (guint8, ww_grid_count (grid) + 1),
                    .places = g_array_new (FALSE, FALSE, sizeof (WwCellPlace)),
                    .places_by_id = g_hash_table_new (NULL, NULL),
                    .segments = g_array_new (FALSE, FALSE, sizeof (Segment)),
                    .segment_index = ww_box_index_new ((float) ww_grid_get_plan (grid)->size) };
  hex_crawl->lands = ww_key_get_lands (hex_crawl->key);
  if (ww_view_shows (map->view, WW_LAYER_LOCATIONS))
    seat_places (hex_crawl);
  trace_courses (hex_crawl);
  return hex_crawl;
}

void
ww_hex_crawl_free (WwHexCrawl *hex_crawl)
{
  ww_box_index_free (hex_crawl->segment_index);
  g_array_unref (hex_crawl->segments);
  g_array_unref (hex_crawl->rivers);
  g_array_unref (hex_crawl->roads);
  g_hash_table_unref (hex_crawl->places_by_id);
  g_array_unref (hex_crawl->places);
  g_free (hex_crawl->place_counts);
  ww_key_free (hex_crawl->key);
  g_free (hex_crawl);
}

const WwKey *
ww_hex_crawl_get_key (const WwHexCrawl *hex_crawl)
{
  return hex_crawl->key;
}

WwCellLand
ww_hex_crawl_get_land (const WwHexCrawl *hex_crawl, const WwGridCell *cell)
{
  return cell->number != 0 ? hex_crawl->lands[cell->number]
                           : ww_cell_survey_read (ww_key_get_survey (hex_crawl->key), cell);
}

const GArray *
ww_hex_crawl_get_courses (const WwHexCrawl *hex_crawl, WwTableKind table)
{
  g_return_val_if_fail (table == WW_TABLE_RIVERS || table == WW_TABLE_ROADS, NULL);

  return table == WW_TABLE_RIVERS ? hex_crawl->rivers : hex_crawl->roads;
}

typedef struct {
  const GArray *segments;
  WwPoint p;
  float least;
} Clearance;

static gboolean
keep_nearest (int index, WwRect box, gpointer data)
{
  Clearance *clearance = data;
  const Segment *segment = &g_array_index (clearance->segments, Segment, index);

  clearance->least =
      ww_min (clearance->least, ww_segment_distance (segment->from, segment->to, clearance->p));
  return FALSE;
}

float
ww_hex_crawl_measure_clearance (const WwHexCrawl *hex_crawl, WwPoint p, float most)
{
  Clearance clearance = { .segments = hex_crawl->segments, .p = p, .least = most };

  ww_box_index_find (hex_crawl->segment_index, ww_rect_around (p, most), keep_nearest, &clearance);
  return clearance.least;
}

const GArray *
ww_hex_crawl_get_places (const WwHexCrawl *hex_crawl)
{
  return hex_crawl->places;
}

const WwCellPlace *
ww_hex_crawl_find_place (const WwHexCrawl *hex_crawl, int id)
{
  return g_hash_table_lookup (hex_crawl->places_by_id, GINT_TO_POINTER (id));
}

int
ww_hex_crawl_count_places (const WwHexCrawl *hex_crawl, const WwGridCell *cell)
{
  return hex_crawl->place_counts[cell->number];
}
