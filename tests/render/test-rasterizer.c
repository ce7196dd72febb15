/* What is drawn by hand, against cairo; and what is drawn with wide vectors, against the portable
 * way. */
#include "base/ww-cpu.h"
#include "base/ww-random.h"
#include "render/paint/ww-rasterizer.h"
#include "ww-pictures.h"

#define SIDE 61
#define CORNERS 7

/* A star-shaped figure, which reaches beyond the picture. With @far, very far. */
static void
make_figure (WwRandom *random, gboolean far, WwSpot *spots)
{
  for (int i = 0; i < CORNERS; i++) {
    double radius = far && i == 2 ? 20000 : ww_random_range (random, 12, 55);
    double angle = ((double) i + ww_random_range (random, 0, 0.6f)) * 2 * G_PI / CORNERS;

    spots[i] = (WwSpot){ SIDE / 2. + radius * cos (angle), SIDE / 2. + radius * sin (angle) };
  }
  spots[CORNERS] = spots[0];
}

static void
test_agrees_with_cairo (void)
{
  WwRandom random = ww_random_new ("stencil", "figures");
  WwRasterizer *rasterizer = ww_rasterizer_new (SIDE, SIDE);

  for (int turn = 0; turn < 300; turn++) {
    g_autoptr (cairo_surface_t) ours = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE),
                                theirs =
                                    cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cr = cairo_create (theirs);
    float width = turn % 2 == 0 ? 0 : ww_random_range (&random, 0.4f, 9);
    WwSpot spots[CORNERS + 1];
    int sum = 0;

    make_figure (&random, turn % 5 == 0, spots);
    for (int i = 0; i <= CORNERS; i++)
      cairo_line_to (cr, spots[i].x, spots[i].y);
    cairo_close_path (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, width);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    (width > 0 ? cairo_stroke : cairo_fill) (cr);
    cairo_destroy (cr);
    for (int i = 0; i < CORNERS; i++) {
      if (width > 0)
        ww_rasterizer_add_segment (rasterizer, spots[i], spots[i + 1], width);
      else
        ww_rasterizer_add_edge (rasterizer, spots[i], spots[i + 1]);
    }
    ww_rasterizer_paint (rasterizer, (WwInk){ 0xffffff, 1 }, ours);

    for (int i = 0; i < SIDE * SIDE; i++) {
      int difference = ww_color_difference (ww_test_pixel (ours, i % SIDE, i / SIDE),
                                            ww_test_pixel (theirs, i % SIDE, i / SIDE));

      /* Where two segments meet at a sharp angle, the greater cover counts and not the sum. */
      g_assert_cmpint (difference, <=, width > 0 ? 128 : 24);
      sum += difference;
    }
    g_assert_cmpint (sum, <, (gint64) 2 * SIDE * SIDE);
  }
  ww_rasterizer_free (rasterizer);
}

static GBytes *
make_and_draw (WwStyleKind style, gboolean wide)
{
  ww_cpu_allow_wide (wide);

  g_autoptr (WwMap) world = ww_test_world ("wide", WW_PRESET_BALANCED + style, 20000),
                    map = ww_test_restyle (world, style, 0, 0);
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (GBytes) saved = ww_test_save (map);
  GByteArray *all = g_bytes_unref_to_array (g_steal_pointer (&saved));
  WwViewport viewport = { 1.7, 1, 900, 500, 603, 401 };
  g_autofree guint32 *pixels = g_new (guint32, (gsize) viewport.width * viewport.height);

  ww_render_pixels (scene, NULL, &viewport, pixels);
  g_byte_array_append (all, (const guint8 *) pixels,
                       sizeof *pixels * viewport.width * viewport.height);
  return g_byte_array_free_to_bytes (all);
}

static void
test_wide_is_portable (void)
{
  if (!ww_cpu_is_wide ()) {
    g_test_skip ("This processor has only the portable way");
    return;
  }
  for (WwStyleKind style = 0; style < WW_N_STYLES; style++) {
    g_autoptr (GBytes) portable = make_and_draw (style, FALSE), wide = make_and_draw (style, TRUE);

    g_assert_true (g_bytes_equal (portable, wide));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/rasterizer/agrees-with-cairo", test_agrees_with_cairo);
  g_test_add_func ("/rasterizer/wide-is-portable", test_wide_is_portable);
  return ww_test_run ();
}
