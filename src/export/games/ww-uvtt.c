#include "export/games/ww-uvtt.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-png-export.h"
#include "formats/json/ww-json-writer.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"
#include "model/ww-stamp.h"

#define FORMAT 0.3
#define USUAL_PIXELS 100 /* across a square */
#define FEWEST_PIXELS 20
#define USUAL_SIDE 8000  /* pixels, which the players' screens can still take */
#define MOST_SQUARES 200 /* across a town that has no grid of its own */
#define PILLAR_SIDES 8

typedef struct {
  WwJsonWriter *writer;
  const WwViewport *viewport;
  const WwStructures *structures;
  int pixels;
} Writing;

/* The smallest round size that is not too fine for the whole town. */
static double
choose_square (const WwMap *map)
{
  static const double metres[] = { 1.5, 3, 5, 10, 20, 50 }, feet[] = { 5, 10, 20, 30, 60, 150 };
  gboolean is_imperial = map->view->units == WW_UNITS_IMPERIAL;
  double least = MAX (map->info->width, map->info->height) / MOST_SQUARES,
         unit = ww_map_get_unit (map, is_imperial ? WW_UNIT_FOOT : WW_UNIT_METRE);

  for (gsize i = 0; i < G_N_ELEMENTS (metres); i++)
    if (unit * (is_imperial ? feet : metres)[i] >= least)
      return unit * (is_imperial ? feet : metres)[i];
  return least;
}

/* Rooms and doors stay, as the tabletop's own walls hide them. */
static void
drop_unknown_things (WwMap *map)
{
  g_autofree guint8 *stamps = g_new0 (guint8, ww_table_count (map->stamps) + 1),
                    *shapes = g_new0 (guint8, ww_table_count (map->shapes) + 1);

  for (int row = 0; row < ww_table_count (map->stamps); row++)
    stamps[row] = ((const WwStamp *) ww_table_at (map->stamps, row))->known;
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    shapes[row] =
        shape->known || shape->kind == WW_SHAPE_DOOR || ww_shape_kind_is_floor (shape->kind);
  }
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_STAMPS), stamps);
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_SHAPES), shapes);
}

/* The players will see the picture, so it has no numbers, no names and no hidden traps. */
WwMap *
ww_uvtt_prepare_picture (const WwMap *map, const WwExportOptions *options)
{
  WwMap *copy = ww_map_copy (map);
  WwGridSettings *grid = ww_map_edit_part (copy, WW_PART_GRID);

  if (!ww_map_has_rooms (map) && !ww_view_shows (map->view, WW_LAYER_GRID)) {
    grid->type = WW_TILING_SQUARE;
    grid->size = choose_square (map);
    grid->line_opacity = 0;
  }
  grid->numbers = WW_NUMBERS_NONE;
  ((WwView *) ww_map_edit_part (copy, WW_PART_VIEW))->layers &=
      ~(WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (FOG) | WW_DECORATION_LAYERS);
  drop_unknown_things (copy);
  ww_table_clear (ww_map_edit_table (copy, WW_TABLE_NOTES));
  return copy;
}

static void
write_pair (const Writing *ctx, const char *key, double x, double y)
{
  ww_json_begin_object (key != NULL ? ww_json_write_key (ctx->writer, key) : ctx->writer,
                        WW_JSON_INLINE);
  ww_json_write_double (ww_json_write_key (ctx->writer, "x"), ww_round_to (x, 1000));
  ww_json_write_double (ww_json_write_key (ctx->writer, "y"), ww_round_to (y, 1000));
  ww_json_end (ctx->writer);
}

static void
write_point (const Writing *ctx, const char *key, WwPoint p)
{
  write_pair (ctx, key, ww_viewport_x (ctx->viewport, p) / ctx->pixels,
              ww_viewport_y (ctx->viewport, p) / ctx->pixels);
}

static gboolean
is_in_picture (const Writing *ctx, const WwPoint *points, int count)
{
  return ww_rect_overlaps (ww_line_get_bounds (points, count),
                           ww_viewport_get_visible_area (ctx->viewport, 0).rect);
}

static void
write_line (const Writing *ctx, const WwPoint *points, int count, gboolean closed)
{
  if (!is_in_picture (ctx, points, count))
    return;
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (int i = 0; i < count + closed; i++)
    write_point (ctx, NULL, points[i % count]);
  ww_json_end (ctx->writer);
}

static void
write_walls (const Writing *ctx, const GPtrArray *structures)
{
  const WwPath *rooms = ww_structures_get_floors (ctx->structures)->walls;
  const GArray *walls = ww_structures_get_works (ctx->structures)->walls;

  ww_json_begin_array (ww_json_write_key (ctx->writer, "line_of_sight"), WW_JSON_LINES);
  for (int i = 0, count; i < ww_path_count_figures (rooms); i++) {
    const WwPoint *points = ww_path_get_figure (rooms, i, &count);

    write_line (ctx, points, count, FALSE);
  }
  for (guint i = 0; i < walls->len; i++)
    write_line (ctx, WW_POINTS (g_array_index (walls, WwStretch, i).points), FALSE);
  for (guint i = 0; i < structures->len; i++) {
    const WwStructure *structure = structures->pdata[i];

    if (structure->shape->kind == WW_SHAPE_BUILDING)
      write_line (ctx, structure->points, structure->count, structure->shape->closed);
  }
  ww_json_end (ctx->writer);
}

static void
write_pillars (const Writing *ctx, const GPtrArray *structures)
{
  WwPoint ring[PILLAR_SIDES];

  ww_json_begin_array (ww_json_write_key (ctx->writer, "objects_line_of_sight"), WW_JSON_LINES);
  for (guint i = 0; i < structures->len; i++) {
    const WwStructure *row = structures->pdata[i];

    for (int k = 0; k < row->count && row->shape->kind == WW_SHAPE_PILLARS; k++) {
      for (int side = 0; side < PILLAR_SIDES; side++)
        ring[side] =
            ww_point_step (row->points[k],
                           ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) side / PILLAR_SIDES),
                           (float) row->shape->breadth / 2);
      write_line (ctx, ring, PILLAR_SIDES, TRUE);
    }
  }
  ww_json_end (ctx->writer);
}

/* One that is not closed can be seen through. */
static void
write_portal (const Writing *ctx, const WwPoint posts[2], gboolean closed)
{
  if (!is_in_picture (ctx, posts, 2))
    return;
  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  write_point (ctx, "position", ww_point_lerp (posts[0], posts[1], 0.5f));
  ww_json_write_key (ctx->writer, "bounds");
  write_line (ctx, posts, 2, FALSE);
  ww_json_write_double (
      ww_json_write_key (ctx->writer, "rotation"),
      ww_round_to (atan2f (posts[1].y - posts[0].y, posts[1].x - posts[0].x), 1e6));
  ww_json_write_bool (ww_json_write_key (ctx->writer, "closed"), closed);
  ww_json_write_bool (ww_json_write_key (ctx->writer, "freestanding"), FALSE);
  ww_json_end (ctx->writer);
}

static void
write_portals (const Writing *ctx)
{
  const GArray *doorways = ww_structures_get_floors (ctx->structures)->doorways,
               *gates = ww_structures_get_works (ctx->structures)->gates;

  ww_json_begin_array (ww_json_write_key (ctx->writer, "portals"), WW_JSON_LINES);
  for (guint i = 0; i < doorways->len; i++) {
    const WwDoorway *doorway = &g_array_index (doorways, WwDoorway, i);

    if (doorway->shape->door != WW_DOOR_ARCH)
      write_portal (ctx, doorway->posts, doorway->shape->door != WW_DOOR_PORTCULLIS);
  }
  for (guint i = 0; i < gates->len; i++) {
    const WwGate *gate = &g_array_index (gates, WwGate, i);
    float half = (gate->opening + gate->thickness) / 2;

    write_portal (ctx,
                  (WwPoint[]){ ww_point_step (gate->at, gate->way, -half),
                               ww_point_step (gate->at, gate->way, half) },
                  TRUE);
  }
  ww_json_end (ctx->writer);
}

static void
write_document (const Writing *ctx, const WwMap *map, GBytes *picture)
{
  WwJsonWriter *writer = ctx->writer;
  g_autoptr (GPtrArray) structures =
      ww_structures_find (ctx->structures, ww_viewport_get_visible_area (ctx->viewport, 0).rect);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_double (ww_json_write_key (writer, "format"), FORMAT);
  ww_json_begin_object (ww_json_write_key (writer, "resolution"), WW_JSON_INLINE);
  write_pair (ctx, "map_origin", 0, 0);
  write_pair (ctx, "map_size", (double) ctx->viewport->width / ctx->pixels,
              (double) ctx->viewport->height / ctx->pixels);
  ww_json_write_int (ww_json_write_key (writer, "pixels_per_grid"), ctx->pixels);
  ww_json_end (writer);
  write_walls (ctx, structures);
  write_pillars (ctx, structures);
  write_portals (ctx);
  ww_json_write_raw (ww_json_write_key (writer, "lights"), "[]");
  ww_json_begin_object (ww_json_write_key (writer, "environment"), WW_JSON_INLINE);
  ww_json_write_bool (ww_json_write_key (writer, "baked_lighting"), FALSE);
  ww_json_write_text (ww_json_write_key (writer, "ambient_light"), "ffffffff");
  ww_json_end (writer);
  ww_json_write_base64 (ww_json_write_key (writer, "image"), g_bytes_get_data (picture, NULL),
                        g_bytes_get_size (picture));
  ww_json_end (writer);
}

static WwExportOptions
choose_options (const WwExportOptions *asked, const WwMap *map)
{
  WwRect area = asked->cropped ? ww_rect_intersect (asked->area, ww_map_get_bounds (map))
                               : ww_map_get_bounds (map);
  double squares = ww_max (ww_max (area.x1 - area.x0, area.y1 - area.y0), 1) / map->grid->size;

  return (WwExportOptions){ .format = WW_EXPORT_UVTT,
                            .extent = WW_EXTENT_MAP,
                            .tabletop = WW_TABLETOP_FOUNDRY,
                            .cell_pixels = asked->cell_pixels > 0
                                               ? asked->cell_pixels
                                               : CLAMP (10 * (int) MIN (USUAL_SIDE / squares / 10,
                                                                        USUAL_PIXELS),
                                                        FEWEST_PIXELS, USUAL_PIXELS),
                            .hide_grid = asked->hide_grid,
                            .cropped = asked->cropped,
                            .area = asked->area };
}

gboolean
ww_uvtt_write (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_return_val_if_fail (request != NULL && output != NULL, FALSE);

  if (!ww_map_is_plan (request->map))
    return ww_fail (
        error, WW_ERROR_FAILED,
        _ ("That format is only for the plan of a town or a dungeon, and this map is not a plan"));

  g_autoptr (WwMap) map = ww_uvtt_prepare_picture (request->map, request->options);

  if (map->grid->type != WW_TILING_SQUARE)
    return ww_fail (
        error, WW_ERROR_FAILED,
        _ ("That format supports only square grids. Change the grid’s type to Squares"));

  WwExportOptions options = choose_options (request->options, map);
  g_autoptr (WwLayout) layout = ww_layout_new (map, &options, NULL, error);

  if (layout == NULL)
    return FALSE;
  layout->scene->is_for_table = TRUE;

  g_autoptr (GBytes) picture = ww_png_encode_layout (layout, request->job, error);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (picture == NULL)
    return FALSE;
  write_document (&(Writing){ .writer = writer,
                              .viewport = &layout->viewport,
                              .structures = ww_linework_get_structures (layout->scene->linework),
                              .pixels = options.cell_pixels },
                  map, picture);
  ww_output_write (output, writer->text->str, writer->text->len);
  return TRUE;
}
