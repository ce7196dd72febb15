#include "export/pictures/ww-occupancy.h"

#include "model/ww-plan.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"
#include "render/labels/ww-location-labels.h"

#define SQUARES 256 /* along the map's longer side */
#define ENDLESS 1e9f
#define OWN_WEIGHT 600    /* of a square with a place or words of the user's, where land has 1 */
#define LETTER_WIDTH 0.5f /* of its height */
#define NAME_REACH 0.13f  /* of the land's width: about half of a sea's name, on a book's page */

/* The squares that @rect touches, from the first to one past the last. */
typedef struct {
  int left, top, right, bottom;
} Squares;

static int
find_line (float at, float step, int count)
{
  return (int) ww_clamp (at / step, 0, (float) count);
}

static Squares
find_squares (const WwOccupancy *self, WwRect rect)
{
  return (Squares){ find_line (rect.x0, self->step, self->columns),
                    find_line (rect.y0, self->step, self->rows),
                    find_line (rect.x1 + self->step, self->step, self->columns),
                    find_line (rect.y1 + self->step, self->step, self->rows) };
}

static int *
corner (const WwOccupancy *self, int column, int row)
{
  return &self->sums[row * (self->columns + 1) + column];
}

/* Keeps the pieces off @rect, but does not bring it into view. */
static void
cover (WwOccupancy *self, WwRect rect, int weight)
{
  Squares squares = find_squares (self, rect);

  for (int row = squares.top; row < squares.bottom; row++)
    for (int column = squares.left; column < squares.right; column++)
      *corner (self, column + 1, row + 1) = MAX (*corner (self, column + 1, row + 1), weight);
}

static void
mark (WwOccupancy *self, WwRect rect)
{
  rect = ww_rect_intersect (rect, self->bounds);
  if (ww_rect_is_empty (rect))
    return;
  self->content = ww_rect_union (self->content, rect);
  cover (self, rect, 1);
}

static void
mark_land (WwOccupancy *self, const WwTerrain *terrain, gboolean may_go_on)
{
  const WwMesh *mesh = terrain->mesh;
  WwRect map = self->bounds;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ww_terrain_is_land (terrain, cell))
      mark (self, ww_rect_around (mesh->sites[cell], 0.7f * mesh->spacing));

  WwRect near = ww_rect_grow (self->content, mesh->spacing);

  if (may_go_on)
    self->reach =
        (WwRect){ near.x0 > map.x0 ? -ENDLESS : map.x0, near.y0 > map.y0 ? -ENDLESS : map.y0,
                  near.x1 < map.x1 ? ENDLESS : map.x1, near.y1 < map.y1 ? ENDLESS : map.y1 };
}

static void
mark_line (WwOccupancy *self, GBytes *bytes)
{
  gsize size = 0;
  const WwPoint *points = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  for (gsize i = 1; i < size / sizeof *points; i++) {
    int steps =
        (int) ww_clamp (ww_point_distance (points[i - 1], points[i]) / self->step, 1, SQUARES);

    for (int k = 0; k <= steps; k++)
      mark (self, ww_rect_around (
                      ww_point_lerp (points[i - 1], points[i], (float) k / (float) steps), 0));
  }
}

/* About as much as the words of a free label take, before they are set. */
static WwRect
estimate_words (const WwLocation *label)
{
  WwPoint p = ww_location_point (label);
  float height =
      2 * (float) label->radius *
      (label->entity.label.size != WW_AUTOMATIC ? (float) label->entity.label.size / 100 : 1);
  int lines = ww_free_label_count_lines (&label->entity);
  float width =
      LETTER_WIDTH * height * (float) g_utf8_strlen (label->entity.name, -1) / (float) lines;

  return (WwRect){ p.x - width / 2, p.y - height * (float) lines / 2, p.x + width / 2,
                   p.y + height * (float) lines / 2 };
}

static void
mark_locations (WwOccupancy *self, const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->unplaced)
      continue;

    /* Words that the page cut into would be pushed ashore. */
    WwRect spot = location->entity.authored && location->kind == WW_LOCATION_LABEL &&
                          location->entity.name != NULL
                      ? estimate_words (location)
                      : ww_rect_around (ww_location_point (location), self->step);

    mark (self, spot);
    if (location->entity.authored)
      cover (self, spot, OWN_WEIGHT);
  }
}

static void
mark_entities (WwOccupancy *self, const WwMap *map)
{
  mark_locations (self, map);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_STAMPS) && row < ww_table_count (map->stamps); row++) {
    const WwStamp *stamp = ww_table_at (map->stamps, row);

    mark (self, ww_rect_around ((WwPoint){ (float) stamp->x, (float) stamp->y },
                                (float) stamp->size / 2));
  }
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_SHAPES) && row < ww_table_count (map->shapes); row++)
    mark_line (self, ((const WwShape *) ww_table_at (map->shapes, row))->points);
}

/* A page is filled with what is built. Outside a town's districts, houses straggle along the roads
 * to the map's edge, and need not all be shown. */
static void
mark_plan (WwOccupancy *self, const WwMap *map)
{
  WwRect core = WW_RECT_EMPTY;
  gboolean has_districts = FALSE;

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    WwRect bounds = ww_shape_get_bounds (shape);

    if (shape->kind == WW_SHAPE_BUILDING || ww_shape_kind_is_floor (shape->kind) ||
        (shape->entity.authored && shape->closed && shape->entity.name != NULL))
      mark (self, bounds);
    else if (shape->kind == WW_SHAPE_WALL)
      mark_line (self, shape->points);
    if (shape->kind == WW_SHAPE_DISTRICT || shape->kind == WW_SHAPE_WALL || shape->entity.authored)
      core = ww_rect_union (core, bounds);
    has_districts |= shape->kind == WW_SHAPE_DISTRICT && !shape->entity.authored;
  }
  if (has_districts)
    self->content = ww_rect_intersect (core, self->bounds);
  mark_locations (self, map);
}

/* The name of a sea or a bay that the user has put out in the water would else be pushed ashore. */
static void
mark_moved_names (WwOccupancy *self, const WwMap *map)
{
  float reach = NAME_REACH * ww_max (self->content.x1 - self->content.x0, 0);

  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_LABELS) && row < ww_table_count (map->features); row++) {
    const WwEntity *feature = ww_table_at (map->features, row);
    WwPoint at = { (float) feature->label_x, (float) feature->label_y };

    if (feature->label_moved && !feature->label_hidden)
      mark (self, (WwRect){ at.x - reach, at.y - reach / 4, at.x + reach, at.y + reach / 4 });
  }
}

/* Fog or a picture shows where the map ends, and what is unknown is neither sea nor rock. */
static gboolean
shows_its_end (const WwScene *scene)
{
  const WwMap *map = scene->map;

  return map->fog->opaque ||
         (map->fog->hidden != NULL && ww_view_shows (map->view, WW_LAYER_FOG)) ||
         scene->picture != NULL;
}

static gboolean
may_sea_go_on (const WwScene *scene)
{
  return !shows_its_end (scene) && scene->grid == NULL &&
         !ww_view_shows (scene->map->view, WW_LAYER_CELLS);
}

WwOccupancy *
ww_occupancy_new (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, NULL);

  WwOccupancy *self = g_new (WwOccupancy, 1);
  const WwTerrain *terrain = ww_map_get_terrain (scene->map);
  float step = ww_max (scene->bounds.x1, scene->bounds.y1) / SQUARES;

  *self = (WwOccupancy){ .content = WW_RECT_EMPTY,
                         .reach = scene->bounds,
                         .bounds = scene->bounds,
                         .step = step,
                         .columns = (int) ceilf (scene->bounds.x1 / step),
                         .rows = (int) ceilf (scene->bounds.y1 / step) };
  self->sums = g_new0 (int, (gsize) (self->columns + 1) * (self->rows + 1));
  if (terrain != NULL && scene->isometric == NULL) {
    mark_land (self, terrain, may_sea_go_on (scene));
    mark_entities (self, scene->map);
    mark_moved_names (self, scene->map);
  } else if (ww_map_is_plan (scene->map)) {
    mark_plan (self, scene->map);
    if (ww_map_has_rooms (scene->map) && !shows_its_end (scene))
      self->reach = (WwRect){ -ENDLESS, -ENDLESS, ENDLESS, ENDLESS };
  } else {
    mark (self, scene->bounds);
  }
  if (ww_rect_is_empty (self->content))
    self->content = scene->bounds;
  for (int row = 1; row <= self->rows; row++)
    for (int column = 1; column <= self->columns; column++)
      *corner (self, column, row) += *corner (self, column - 1, row) +
                                     *corner (self, column, row - 1) -
                                     *corner (self, column - 1, row - 1);
  return self;
}

void
ww_occupancy_free (WwOccupancy *occupancy)
{
  g_free (occupancy->sums);
  g_free (occupancy);
}

float
ww_occupancy_measure (const WwOccupancy *occupancy, WwRect rect)
{
  Squares s = find_squares (occupancy, rect);

  return ww_square (occupancy->step) *
         (float) (*corner (occupancy, s.right, s.bottom) - *corner (occupancy, s.left, s.bottom) -
                  *corner (occupancy, s.right, s.top) + *corner (occupancy, s.left, s.top));
}
