#include "export/games/ww-uvtt.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/games/ww-barriers.h"
#include "export/pictures/ww-png-export.h"
#include "export/pictures/ww-tabletop.h"
#include "formats/json/ww-json-writer.h"
#include "model/ww-plan.h"

#define FORMAT 0.3
#define USUAL_PIXELS 100 /* across a square */
#define USUAL_SIDE 8000  /* pixels, which the players' screens can still take */
#define MOST_SQUARES 200 /* across a town that has no grid of its own */

typedef struct {
  WwJsonWriter *writer;
  const WwViewport *viewport;
  const GArray *barriers;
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

/* The players will see the picture, so it has no numbers, no names and no hidden traps. */
WwMap *
ww_uvtt_prepare_picture (const WwMap *map, const WwExportOptions *options)
{
  WwMap *copy = ww_plan_disguise_secrets (map);
  WwGridSettings *grid = ww_map_edit_part (copy, WW_PART_GRID);

  if (!ww_map_has_rooms (map) && !ww_view_shows (map->view, WW_LAYER_GRID)) {
    grid->type = WW_TILING_SQUARE;
    grid->size = choose_square (map);
    grid->line_opacity = 0;
  }
  grid->numbers = WW_NUMBERS_NONE;
  ((WwView *) ww_map_edit_part (copy, WW_PART_VIEW))->layers &=
      ~(WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (FOG) | WW_DECORATION_LAYERS);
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

static void
write_line (const Writing *ctx, const GArray *points)
{
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (guint i = 0; i < points->len; i++)
    write_point (ctx, NULL, ww_points_at (points, i));
  ww_json_end (ctx->writer);
}

static void
write_portal (const Writing *ctx, const WwBarrier *door)
{
  const WwPoint *posts = (const WwPoint *) door->points->data;

  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  write_point (ctx, "position", ww_point_lerp (posts[0], posts[1], 0.5f));
  ww_json_write_key (ctx->writer, "bounds");
  write_line (ctx, door->points);
  ww_json_write_double (
      ww_json_write_key (ctx->writer, "rotation"),
      ww_round_to (atan2f (posts[1].y - posts[0].y, posts[1].x - posts[0].x), 1e6));
  ww_json_write_bool (ww_json_write_key (ctx->writer, "closed"), !door->is_see_through);
  ww_json_write_bool (ww_json_write_key (ctx->writer, "freestanding"), FALSE);
  ww_json_end (ctx->writer);
}

static void
write_barriers (const Writing *ctx, const char *key, WwBarrierKind kind)
{
  ww_json_begin_array (ww_json_write_key (ctx->writer, key), WW_JSON_LINES);
  for (guint i = 0; i < ctx->barriers->len; i++) {
    const WwBarrier *barrier = &g_array_index (ctx->barriers, WwBarrier, i);

    if (barrier->kind != kind)
      continue;
    if (kind == WW_BARRIER_DOOR)
      write_portal (ctx, barrier);
    else
      write_line (ctx, barrier->points);
  }
  ww_json_end (ctx->writer);
}

static void
write_document (const Writing *ctx, GBytes *picture)
{
  WwJsonWriter *writer = ctx->writer;

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_double (ww_json_write_key (writer, "format"), FORMAT);
  ww_json_begin_object (ww_json_write_key (writer, "resolution"), WW_JSON_INLINE);
  write_pair (ctx, "map_origin", 0, 0);
  write_pair (ctx, "map_size", (double) ctx->viewport->width / ctx->pixels,
              (double) ctx->viewport->height / ctx->pixels);
  ww_json_write_int (ww_json_write_key (writer, "pixels_per_grid"), ctx->pixels);
  ww_json_end (writer);
  write_barriers (ctx, "line_of_sight", WW_BARRIER_WALL);
  write_barriers (ctx, "objects_line_of_sight", WW_BARRIER_PILLAR);
  write_barriers (ctx, "portals", WW_BARRIER_DOOR);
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
                                                        WW_FEWEST_CELL_PIXELS, USUAL_PIXELS),
                            .hide_grid = asked->hide_grid,
                            .cropped = asked->cropped,
                            .area = asked->area };
}

WwLayout *
ww_uvtt_lay_out (const WwMap *plan, const WwExportOptions *options, const WwScene *previous,
                 GError **error)
{
  g_return_val_if_fail (plan != NULL && options != NULL, NULL);

  if (!ww_map_is_plan (plan)) {
    g_set_error (
        error, WW_ERROR, WW_ERROR_FAILED,
        _ ("That format is only for the plan of a town or a dungeon, and this map is not a plan"));
    return NULL;
  }

  g_autoptr (WwMap) map = ww_uvtt_prepare_picture (plan, options);

  if (map->grid->type != WW_TILING_SQUARE) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("That format supports only square grids. Change the grid’s type to Squares"));
    return NULL;
  }

  WwExportOptions chosen = choose_options (options, map);
  WwLayout *layout = ww_layout_new (map, &chosen, previous, error);

  if (layout != NULL)
    layout->scene->is_for_table = TRUE;
  return layout;
}

gboolean
ww_uvtt_write (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_return_val_if_fail (request != NULL && output != NULL, FALSE);

  g_autoptr (WwLayout) layout = ww_uvtt_lay_out (request->map, request->options, NULL, error);
  g_autoptr (GBytes) picture =
      layout != NULL ? ww_png_encode_layout (layout, request->job, error) : NULL;

  if (picture == NULL)
    return FALSE;

  g_autoptr (GArray) barriers = ww_list_barriers (layout, request->map);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_document (
      &(Writing){ .writer = writer,
                  .viewport = &layout->viewport,
                  .barriers = barriers,
                  .pixels = choose_options (request->options, layout->scene->map).cell_pixels },
      picture);
  ww_output_write (output, writer->text->str, writer->text->len);
  return TRUE;
}
