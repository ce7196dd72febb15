#include "model/ww-region-grid.h"

#include "model/ww-entity-class.h"
#include "model/ww-fog-edits.h"

/* Sums of decimals are rounded to this many parts of a unit, which removes floating-point noise. */
#define PRECISION 1e8
#define NESTING 0.05f        /* of the side, for each region that lies within another */
#define DEEPEST_NESTING 0.4f /* likewise, for all */
#define LEAST_RADIUS 0.001   /* of the side, that a circle is shrunk to */
#define FIT_PRECISION 100.   /* parts of a unit, in the numbers of a circle that was made to fit */

static double
tidy (double value)
{
  return rint (value * PRECISION) / PRECISION + 0.;
}

double
ww_limit_coordinate (double coordinate)
{
  return tidy (CLAMP (coordinate, -WW_FURTHEST, WW_FURTHEST));
}

static int
rows_down (const WwRegionGrid *chart, int row)
{
  return chart->flipped ? row - chart->top : chart->top - row;
}

WwSquare
ww_region_grid_find_square (const WwRegionGrid *chart, WwPoint p)
{
  int across = (int) CLAMP (floor (p.x / chart->width), -1e6, 1e6),
      down = (int) CLAMP (floor (p.y / chart->height), -1e6, 1e6);

  return (WwSquare){ chart->left + across, chart->flipped ? chart->top + down : chart->top - down };
}

WwRect
ww_region_grid_get_rect (const WwRegionGrid *chart, WwSquare square)
{
  double x = (square.column - chart->left) * chart->width,
         y = rows_down (chart, square.row) * chart->height;

  return (WwRect){ (float) x, (float) y, (float) (x + chart->width), (float) (y + chart->height) };
}

WwRect
ww_region_get_rect (const WwMap *map, const WwRegion *region)
{
  return region->unplaced
             ? WW_RECT_EMPTY
             : ww_region_grid_get_rect (map->region_grid, ww_region_get_square (region));
}

int
ww_map_find_region (const WwMap *map, WwPoint p, int preferred)
{
  const WwRegion *first = ww_table_find (map->regions, preferred);

  if (first != NULL && ww_rect_contains (ww_region_get_rect (map, first), p))
    return preferred;
  for (int row = 0; row < ww_table_count (map->regions); row++)
    if (ww_rect_contains (ww_region_get_rect (map, ww_table_at (map->regions, row)), p))
      return ww_table_id_at (map->regions, row);
  return WW_NONE;
}

int
ww_map_find_nearest_region (const WwMap *map, WwPoint p)
{
  int nearest = WW_NONE;
  float least = G_MAXFLOAT;

  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (region->unplaced)
      continue;

    float distance = ww_point_distance (p, ww_rect_centre (ww_region_get_rect (map, region)));

    if (distance < least) {
      least = distance;
      nearest = region->entity.id;
    }
  }
  return nearest;
}

static gboolean
find_centre (const WwMap *map, int id, double *x, double *y)
{
  const WwRegion *region = ww_table_find (map->regions, id);
  gboolean placed = region != NULL && !region->unplaced;

  *x = placed ? (region->column - map->region_grid->left + 0.5) * map->region_grid->width : 0;
  *y = placed ? (rows_down (map->region_grid, region->row) + 0.5) * map->region_grid->height : 0;
  return placed;
}

WwOffset
ww_location_get_offset (const WwMap *map, const WwLocation *location)
{
  double x, y;

  if (!find_centre (map, location->unplaced ? WW_NONE : location->region, &x, &y) &&
      !location->unplaced)
    return (WwOffset){ 0, 0 };
  return (WwOffset){ tidy (location->x - x), tidy (y - location->y) };
}

void
ww_location_set_offset (const WwMap *map, WwLocation *location, WwOffset offset)
{
  double x, y;

  location->unplaced = !find_centre (map, location->region, &x, &y);
  location->x = ww_limit_coordinate (x + offset.x);
  location->y = ww_limit_coordinate (y - offset.y);
}

static double
get_distance_from_centre (WwOffset offset)
{
  return MAX (fabs (offset.x), fabs (offset.y));
}

gboolean
ww_region_circle_fits (WwRegionCircle circle, double side)
{
  return get_distance_from_centre (circle.centre) + circle.radius <= side / 2;
}

/* The most that can be added to @used without passing @limit, as a short decimal. Another program
 * will add the two in floating point, so that sum is what must not pass it. */
static double
find_room (double used, double limit)
{
  double parts = floor (tidy ((limit - used) * FIT_PRECISION));

  if (used + parts / FIT_PRECISION > limit)
    parts--;
  return MAX (parts, 0) / FIT_PRECISION;
}

static WwRegionCircle
move_circle_within (WwRegionCircle circle, double side)
{
  double radius = MIN (circle.radius, find_room (0, side / 2)), room = find_room (radius, side / 2);

  return (WwRegionCircle){
    { CLAMP (circle.centre.x, -room, room) + 0., CLAMP (circle.centre.y, -room, room) + 0. }, radius
  };
}

WwRegionCircle
ww_region_circle_shrink (WwRegionCircle circle, double side)
{
  if (ww_region_circle_fits (circle, side))
    return circle;

  double least = ceil (tidy (LEAST_RADIUS * side * FIT_PRECISION)) / FIT_PRECISION;
  double room = find_room (get_distance_from_centre (circle.centre), side / 2);

  /* A circle whose centre is outside has to move anyway, and may as well keep its size. */
  if (get_distance_from_centre (circle.centre) <= side / 2)
    circle.radius = MIN (circle.radius, MAX (room, least));
  return ww_region_circle_fits (circle, side) ? circle : move_circle_within (circle, side);
}

static void
fit_location (const WwMap *map, WwLocation *location,
              WwRegionCircle (*fit) (WwRegionCircle circle, double side))
{
  const WwRegion *region = ww_table_find (map->regions, location->region);
  double side = map->region_grid->width, aspect = map->region_grid->height / side;
  WwRegionCircle circle = { ww_location_get_offset (map, location), location->radius };

  circle.centre.y /= aspect;
  if (region == NULL || region->unplaced || location->unplaced ||
      !ww_map_supports (map, WW_CAPABILITY_FREE_PLACEMENT) || ww_region_circle_fits (circle, side))
    return;
  circle = fit (circle, side);
  location->radius = circle.radius;
  ww_location_set_offset (map, location, (WwOffset){ circle.centre.x, circle.centre.y * aspect });
}

void
ww_site_move_within_region (const WwMap *map, WwLocation *location)
{
  g_return_if_fail (map != NULL && location != NULL);

  if (location->kind == WW_LOCATION_SITE)
    fit_location (map, location, move_circle_within);
}

void
ww_site_shrink_within_region (const WwMap *map, WwLocation *location)
{
  g_return_if_fail (map != NULL && location != NULL);

  if (location->kind == WW_LOCATION_SITE)
    fit_location (map, location, ww_region_circle_shrink);
}

void
ww_location_shrink_within_region (const WwMap *map, WwLocation *location)
{
  g_return_if_fail (map != NULL && location != NULL);

  fit_location (map, location, ww_region_circle_shrink);
}

WwRect *
ww_map_nest_regions (const WwMap *map)
{
  int count = ww_table_count (map->regions);
  WwRect *rects = g_new (WwRect, count + 1);
  g_autofree gint64 *squares = g_new (gint64, count + 1);
  g_autofree int *depths = g_new (int, count + 1);
  g_autoptr (GHashTable) sharers = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (int row = 0; row < count; row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    squares[row] = region->unplaced ? G_MAXINT64 : (gint64) region->row * 4194319 + region->column;
    depths[row] = GPOINTER_TO_INT (g_hash_table_lookup (sharers, &squares[row]));
    g_hash_table_insert (sharers, &squares[row], GINT_TO_POINTER (depths[row] + 1));
  }
  for (int row = 0; row < count; row++) {
    float step = ww_min (NESTING, DEEPEST_NESTING / (float) GPOINTER_TO_INT (g_hash_table_lookup (
                                                        sharers, &squares[row])));

    rects[row] = ww_rect_grow (ww_region_get_rect (map, ww_table_at (map->regions, row)),
                               -step * (float) depths[row] *
                                   (float) MIN (map->region_grid->width, map->region_grid->height));
  }
  return rects;
}

/* In squares from the map's corner. */
static WwRect
find_squares_in_use (const WwMap *map, gboolean shrink)
{
  const WwRegionGrid *chart = map->region_grid;
  WwRect used = WW_RECT_EMPTY;

  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);
    float x = (float) (region->column - chart->left), y = (float) rows_down (chart, region->row);

    if (!region->unplaced)
      used = ww_rect_union (used, (WwRect){ x, y, x + 1, y + 1 });
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    double x = location->x / chart->width, y = location->y / chart->height;

    if (!location->unplaced)
      used = ww_rect_union (used, (WwRect){ (float) floor (x), (float) floor (y), (float) ceil (x),
                                            (float) ceil (y) });
  }
  if (!shrink || used.x0 >= used.x1 || used.y0 >= used.y1)
    used = ww_rect_union (used, (WwRect){ 0, 0, (float) (map->info->width / chart->width),
                                          (float) (map->info->height / chart->height) });
  return used;
}

static void
shift_contents (WwMap *map, double dx, double dy)
{
  if (map->picture->data != NULL) {
    WwPicture *picture = ww_map_edit_part (map, WW_PART_PICTURE);

    picture->x = ww_limit_coordinate (picture->x + dx);
    picture->y = ww_limit_coordinate (picture->y + dy);
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    const WwEntityClass *klass = &ww_entity_classes[kind];

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      klass->translate (ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)), dx,
                        dy);
  }
}

gboolean
ww_map_fit_chart (WwMap *map, gboolean shrink)
{
  WwRect used = find_squares_in_use (map, shrink), bounds = ww_map_get_bounds (map);
  double dx = -used.x0 * map->region_grid->width, dy = -used.y0 * map->region_grid->height;
  double width = MAX (used.x1 * map->region_grid->width + dx, WW_SHORTEST_SIDE),
         height = MAX (used.y1 * map->region_grid->height + dy, WW_SHORTEST_SIDE);

  if (!ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE) ||
      (dx == 0 && dy == 0 && fabs (width - bounds.x1) + fabs (height - bounds.y1) < 0.1))
    return TRUE;
  if (MAX (width, height) > WW_LONGEST_SIDE)
    return FALSE;

  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

  info->width = width;
  info->height = height;
  chart->left += (int) used.x0;
  chart->top += (int) (chart->flipped ? used.y0 : -used.y0);
  if (dx != 0 || dy != 0)
    shift_contents (map, dx, dy);
  if (map->fog->hidden != NULL)
    ww_fog_shift (ww_map_edit_part (map, WW_PART_FOG), ww_map_get_bounds (map), bounds,
                  (WwPoint){ (float) dx, (float) dy });
  return TRUE;
}
