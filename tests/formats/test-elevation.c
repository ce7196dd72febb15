/* Height maps that are surveys, and guessing the shore of those that are not. */
#include "base/ww-png.h"
#include "formats/ww-pictures.h"
#include "ww-pictures.h"

#define SIDE 64

/* The share of @heights that is above its likely shore. */
static double
measure_land (const WwHeightMap *heights)
{
  int count = heights->columns * heights->rows, land = 0;

  for (int i = 0; i < count; i++)
    land += heights->values[i] > heights->likely_shore;
  return (double) land / count;
}

/* In metres. The land is a circle of radius 20, which is 30.7% of the square. */
static double
get_cone (int x, int y)
{
  return 100 * (20 - hypot (x - 31.5, y - 31.5));
}

static void
assert_cone (const char *path, double land)
{
  g_autoptr (WwHeightMap) heights = ww_height_map_open (path, NULL, NULL);

  g_test_message ("%s", path);
  g_assert_nonnull (heights);
  g_assert_cmpfloat_with_epsilon (measure_land (heights), land, 0.01);
  g_assert_cmpfloat_with_epsilon (heights->values[SIDE * SIDE / 2 + SIDE / 2], heights->highest,
                                  1e-4);
}

static void
write_survey (gboolean has_gaps)
{
  g_autoptr (GString) text = g_string_new (
      "ncols 64\nnrows 64\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n");

  for (int i = 0; i < SIDE * SIDE; i++) {
    int metres = (int) ceil (get_cone (i % SIDE, i / SIDE));

    /* The land of the one with gaps is high above the sea. */
    g_string_append_printf (text, "%d\n", !has_gaps ? metres : metres > 0 ? metres + 500 : -9999);
  }
  ww_test_write ("survey.asc", text->str);
}

static void
test_tiff (void)
{
  static const char *const options[] = {
    "-ot Float32",
    "-ot Float64 -co TILED=YES -co BLOCKXSIZE=48 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE",
    "-ot Int16 -co ENDIANNESS=BIG -co COMPRESS=LZW -co BIGTIFF=YES",
    "-ot UInt16 -a_nodata 0",
  };

  for (int has_gaps = FALSE; has_gaps <= TRUE; has_gaps++) {
    write_survey (has_gaps);
    for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
      g_free (ww_test_command (0, "gdal_translate -q %s survey.asc cone.tif", options[i]));
      assert_cone ("cone.tif", 0.307);
    }
  }

  g_autofree char *warnings =
      ww_test_cli_warnings ("generate -o cone.wwmap --seed 1 --cells 2000 --height-map cone.tif");

  g_assert_cmpstr (warnings, ==, "");
}

static void
test_refusals (void)
{
  g_free (ww_test_spawn ("convert -size 8x8 gradient: -type Palette -colors 4 palette.tif"));
  g_free (ww_test_spawn ("convert -size 64x64 plasma: picture.gif"));

  g_autofree char *palette = ww_test_cli ("check palette.tif", 1),
                  *gif = ww_test_cli ("check picture.gif", 1);

  ww_assert_contains (palette, "must be grey or RGB");
  ww_assert_contains (gif, "neither text nor a picture");
  g_assert_null (strstr (gif, "Windows-1252"));
}

static void
write_picture (const char *path, guint32 (*get_pixel) (int x, int y))
{
  g_autoptr (WwImage) image = ww_image_new (SIDE, SIDE);

  for (int i = 0; i < SIDE * SIDE; i++)
    image->pixels[i] = 0xff000000 | get_pixel (i % SIDE, i / SIDE);

  g_autoptr (GBytes) png = ww_png_encode (image);

  ww_test_write_bytes (path, png);
}

static guint32
get_terrain_rgb (int x, int y)
{
  return (guint32) (10 * (get_cone (x, y) + 10000));
}

/* Black deeps, a broad shelf, and an island of radius 12. */
static guint32
get_shelf (int x, int y)
{
  double away = hypot (x - 31.5, y - 31.5);

  if (away < 12)
    return 0x010101 * (guint32) (255 - 16 * away);
  return away < 26 ? 0x010101 * (guint32) (40 + (x + y) % 5) : 0;
}

/* Broad lowlands right above a flat sea. */
static guint32
get_lowlands (int x, int y)
{
  return 0x010101 *
         (get_cone (x, y) > 0 ? (guint32) (1 + 254 * pow (get_cone (x, y) / 2000, 3)) : 0);
}

static void
test_pictures (void)
{
  write_picture ("rgb.png", get_terrain_rgb);
  write_picture ("shelf.png", get_shelf);
  write_picture ("lowlands.png", get_lowlands);
  assert_cone ("rgb.png", 0.307);
  assert_cone ("shelf.png", 0.11);
  assert_cone ("lowlands.png", 0.307);
}

static void
test_britain (void)
{
  g_autofree char *path = ww_test_sample ("heights/britain.png");
  g_autoptr (WwHeightMap) heights = path != NULL ? ww_height_map_open (path, NULL, NULL) : NULL;

  if (path != NULL)
    g_assert_cmpfloat_with_epsilon (measure_land (heights), 0.25, 0.02);
}

/* White at the left as stored, and to be turned clockwise. */
static void
test_turned_png (void)
{
  static const guint8 exif[] = { 'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0,
                                 3,   0,   0, 0,  1, 0, 6, 0, 0, 0, 0, 0,    0 };
  static const guint32 pixels[] = { 0xffffff, 0x808080, 0 };
  g_autoptr (WwPng) png = ww_png_new (3, 1, WW_PNG_RGB, FALSE);

  ww_png_add_chunk (png, "eXIf", exif, sizeof exif);
  ww_png_add_rows (png, pixels, 1);

  g_autoptr (GBytes) bytes = g_bytes_new (png->bytes->data, png->bytes->len);
  g_autoptr (WwImage) image = ww_image_decode (bytes, 100, NULL);
  g_autoptr (WwHeightMap) heights = ww_height_map_new (bytes, NULL);

  g_assert_cmpint (image->height, ==, 3);
  g_assert_cmphex (image->pixels[0], ==, 0xffffffff);
  g_assert_cmpint (heights->rows, ==, 3);
  g_assert_cmpfloat (heights->values[0], ==, 1);
}

static void
test_cmyk (void)
{
  g_autoptr (GBytes) bytes = ww_test_corpus ("picture", "cmyk.jpg");
  g_autoptr (WwImage) image = ww_image_decode (bytes, 100, NULL);

  g_assert_cmpint (ww_color_difference (image->pixels[0], 0xffff0000), <, 10);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/elevation/tiff", test_tiff);
  g_test_add_func ("/elevation/refusals", test_refusals);
  g_test_add_func ("/elevation/pictures", test_pictures);
  g_test_add_func ("/elevation/britain", test_britain);
  g_test_add_func ("/elevation/turned-png", test_turned_png);
  g_test_add_func ("/elevation/cmyk", test_cmyk);
  return ww_test_run ();
}
