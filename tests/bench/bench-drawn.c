/* What 10,000 stamps and shapes add to a redraw. */
#include "base/ww-init.h"
#include "base/ww-random.h"
#include "bench.h"
#include "edit/ww-drawn-edits.h"
#include "model/ww-symbols.h"

#define N_STAMPS 8000
#define N_SHAPES 2000
#define N_JOURNEYS 50 /* of those */
#define N_SYMBOLS 12  /* that the stamps are chosen from */
#define N_CORNERS 7

static WwPoint
pick_point (guint32 key)
{
  return (WwPoint){ VIEW_WIDTH * ww_hash_unit (key, 0), VIEW_HEIGHT * ww_hash_unit (key, 1) };
}

/* They are as large as the trees of a drawn style. One in ten is turned, and half are mirrored. */
static void
add_stamp (WwMap *map, guint32 key)
{
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  ww_set_text (&stamp->symbol,
               ww_choices_id (&ww_symbol_choices,
                              (int) (key % N_SYMBOLS) * (ww_symbol_choices.count / N_SYMBOLS)));
  stamp->x = pick_point (key).x;
  stamp->y = pick_point (key).y;
  stamp->size = 12 + 12 * ww_hash_unit (key, 2);
  stamp->angle = ww_hash (key, 3) % 10 == 0 ? 60 * ww_hash_unit (key, 4) - 30 : 0;
  stamp->mirrored = ww_hash (key, 5) % 2 == 0;
  ww_edit_add_stamp (map, stamp);
}

/* Lines and hatched zones in turn, and some journeys. Each is about 40 units across. */
static void
add_shape (WwMap *map, guint32 key)
{
  WwShapeKind usual = key % 2 == 0 ? WW_SHAPE_LINE : WW_SHAPE_ZONE;
  g_autoptr (WwShape) shape =
      ww_shape_new (key % (N_SHAPES / N_JOURNEYS) == 0 ? WW_SHAPE_JOURNEY : usual);
  WwPoint points[N_CORNERS], middle = pick_point (key);

  for (int i = 0; i < N_CORNERS; i++) {
    float angle = WW_TAU * (float) i / N_CORNERS, radius = 12 + 12 * ww_hash_unit (key, 2 + i);

    points[i] = (WwPoint){ middle.x + radius * cosf (angle), middle.y + radius * sinf (angle) };
  }
  shape->smooth = key % 4 < 2;
  ww_shape_set_points (shape, points, N_CORNERS);
  ww_edit_add_shape (map, shape);
}

/* The two are drawn in turn, as the machine's speed drifts. */
static void
time_redraw (const char *name, const WwScene *plain, const WwScene *decorated, double scale)
{
  WwPoint middle = ww_rect_centre (plain->bounds);
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    times[run] = -bench_redraw (plain, middle, scale);
    times[run] += bench_redraw (decorated, middle, scale);
  }
  bench_print_against (name, ww_quantile (times, RUNS, 0.5f), 20);
}

int
main (int argc, char **argv)
{
  bench_print_heading ("Stamps and shapes");
  ww_init ();
  bench_calibrate ();

  g_autoptr (WwMap) world = bench_generate_world (), map = ww_map_copy (world);

  for (int i = 0; i < N_STAMPS + N_SHAPES; i++)
    (i < N_STAMPS ? add_stamp : add_shape) (map, i);

  g_autoptr (WwScene) plain = ww_scene_new (world, NULL), decorated = ww_scene_new (map, plain);

  time_redraw ("10,000 stamps and shapes add to the whole view", plain, decorated, 1);
  time_redraw ("  and to a view at 4×", plain, decorated, 4);
  return 0;
}
