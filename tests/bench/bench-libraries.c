/* Times each part that we write ourselves for speed beside the library that could replace it. */
#include <json-glib/json-glib.h>
#include <png.h>

#include "base/ww-init.h"
#include "base/ww-png.h"
#include "bench.h"
#include "formats/wwmap/ww-wwmap.h"
#include "render/layers/ww-lines.h"

#define PICTURE_WIDTH 3200
#define COMPRESSION_LEVEL 2 /* as in ww-png.c */

static void
print_ratio (const char *name, float *ours, float *theirs)
{
  g_autofree char *ours_name = g_strconcat (name, ", ours", NULL);
  g_autofree char *theirs_name = g_strconcat (name, ", the library's", NULL);

  bench_print_median (ours_name, ours);
  bench_print_median (theirs_name, theirs);
  bench_print ("  ratio", ww_quantile (theirs, RUNS, 0.5f) / ww_quantile (ours, RUNS, 0.5f),
               "times");
}

static void
count_bytes (png_structp png, png_bytep data, size_t size)
{
  *(gsize *) png_get_io_ptr (png) += size;
}

/* It gets the same level of compression and a single filter, which is its quickest way. */
static gsize
encode_with_libpng (const WwImage *image)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  gsize size = 0;

  png_set_write_fn (png, &size, count_bytes, NULL);
  png_set_IHDR (png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_set_filter (png, 0, PNG_FILTER_UP);
  png_write_info (png, info);
  png_set_filler (png, 0, PNG_FILLER_AFTER);
  png_set_bgr (png);
  for (int y = 0; y < image->height; y++)
    png_write_row (png, (png_const_bytep) (image->pixels + (gsize) y * image->width));
  png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  return size;
}

static void
time_png (const WwScene *scene)
{
  WwViewport viewport = ww_viewport_for_width (scene->bounds, PICTURE_WIDTH);
  g_autoptr (WwImage) image = ww_image_new (viewport.width, viewport.height);
  float ours[RUNS], theirs[RUNS];
  gsize our_size = 0, their_size = 0;

  ww_render_pixels (scene, NULL, &viewport, image->pixels);
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwPng) png = ww_png_new (image->width, image->height, WW_PNG_RGB, FALSE);

    ww_png_add_rows (png, image->pixels, image->height);
    our_size = png->bytes->len;
    ours[run] = bench_lap (&start);
    their_size = encode_with_libpng (image);
    theirs[run] = bench_lap (&start);
  }
  print_ratio ("Encode a PNG 3200 pixels wide", ours, theirs);
  bench_print ("  our file, as a share of libpng's", 100. * (double) our_size / (double) their_size,
               "%");
}

/* A painter that is given a context leaves all fills and strokes to cairo. */
static void
time_lines (const WwScene *scene)
{
  WwViewport viewport = ww_viewport_for_width (scene->bounds, VIEW_WIDTH);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height);
  float times[2][RUNS];

  for (int run = 0; run < RUNS; run++) {
    for (int with_cairo = 0; with_cairo < 2; with_cairo++) {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (WwPainter) painter =
          with_cairo ? ww_cairo_painter_take (cairo_create (surface), &viewport)
                     : ww_cairo_painter_new (surface, &viewport);

      ww_render_lines (scene, ww_lines_shown (scene), painter);
      times[with_cairo][run] = bench_lap (&start);
    }
  }
  print_ratio ("Draw the lines of a whole map", times[0], times[1]);
}

/* The world's file with its cells written out as numbers. */
static void
time_json (const WwMap *map)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autoptr (GBytes) text = ww_wwmap_write (snapshot, FALSE, NULL);
  float ours[RUNS], theirs[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    JsonParser *parser = json_parser_new ();

    ww_json_file_free (ww_json_file_parse (text, NULL, NULL));
    ours[run] = bench_lap (&start);
    g_assert_true (json_parser_load_from_data (parser, g_bytes_get_data (text, NULL),
                                               (gssize) g_bytes_get_size (text), NULL));
    g_object_unref (parser);
    theirs[run] = bench_lap (&start);
  }
  print_ratio ("Parse a world's JSON export", ours, theirs);
}

int
main (void)
{
  bench_print_heading ("Our own code beside libraries");
  ww_init ();

  g_autoptr (WwMap) map = bench_generate_world ();
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  time_png (scene);
  time_lines (scene);
  time_json (map);
  return 0;
}
