/* Height maps, land masks, and pictures laid on a map. */
#include "base/ww-png.h"
#include "ww-pictures.h"

/* The mean difference in elevation, and the share of cells that are sea in only one. */
static void
compare (const WwMap *made, const WwMap *original, double *error, double *misplaced)
{
  *error = *misplaced = 0;
  WW_FOR_EACH_CELL (cell, made) {
    int other = ww_mesh_find_cell (WW_MESH (original), WW_MESH (made)->sites[cell]);

    WwMeshSample sample = { .triangle = WW_NONE };

    ww_mesh_sample (WW_MESH (original), WW_MESH (made)->sites[cell], &sample);
    *error += fabs ((double) WW_CELLS (made).elevation[cell] -
                    ww_mesh_sample_field (&sample, WW_CELLS (original).elevation)) /
              WW_MESH (made)->n_cells;
    *misplaced += (ww_landform_is_sea (WW_CELLS (made).landform[cell]) !=
                   ww_landform_is_sea (WW_CELLS (original).landform[other])) /
                  (double) WW_MESH (made)->n_cells;
  }
}

static WwMap *
generate_from (const char *convert, const char *options)
{
  g_autofree char *converting = g_strdup_printf ("convert heights.png %s", convert),
                  *generating = g_strdup_printf (
                      "generate -o made.wwmap --seed other --cells 12000 --height-map in.png %s",
                      options);

  g_free (ww_test_spawn (converting));
  g_free (ww_test_cli (generating, 0));
  return ww_test_open ("made.wwmap");
}

static void
test_height_maps (void)
{
  static const struct {
    const char *convert, *options;
    double most_error;
  } cases[] = {
    { "in.png", "", 0.012 },
    { "-depth 8 in.png", "--sea-level 0.5", 0.012 },
    { "-interlace PNG PNG48:in.png", "", 0.012 },
    { "-negate PNG24:in.png", "--invert --shore 0.5", 0.012 },
    { "-evaluate divide 20 in.png", "--shore 0.025", 0.06 },
    { "-level 50%,100% in.png", "", 0.15 },
    { "-threshold 50% in.png", "", 1 },
    { "-threshold 50% -negate in.png", "", 1 },
    { "-threshold 50% +level-colors skyblue,darkgreen PNG8:in.png", "", 1 },
  };
  g_autoptr (WwMap) world = ww_test_world ("heights", WW_PRESET_BALANCED, 12000);

  g_autoptr (GBytes) saved = ww_test_save (world);

  ww_test_write_bytes ("world.wwmap", saved);
  g_free (ww_test_cli ("export world.wwmap -o heights.png --format elevation --width 400", 0));

  g_autofree char *kind = ww_test_spawn ("identify -format '%wx%h %z %[colorspace]' heights.png");

  g_assert_cmpstr (kind, ==, "400x250 16 Gray");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WwMap) map = generate_from (cases[i].convert, cases[i].options);
    double error, misplaced;
    float highest = 0;

    g_test_message ("%s", cases[i].convert);
    compare (map, world, &error, &misplaced);
    g_assert_cmpfloat (error, <, cases[i].most_error);
    g_assert_cmpfloat (misplaced, <, 0.04);
    WW_FOR_EACH_CELL (cell, map)
      highest = ww_max (highest, WW_CELLS (map).elevation[cell]);
    g_assert_cmpfloat (highest, >, 0.7);
    ww_assert_valid (map);
    ww_assert_sound_rivers (map);
    g_assert_cmpint (ww_table_count (map->rivers), >, 5);
    g_assert_cmpint (ww_table_count (map->nations), ==, 12);
  }
}

static guint32
export_pixel (const char *file, int x, int y)
{
  g_autofree char *command = g_strdup_printf ("export %s -o out.png", file);

  g_free (ww_test_cli (command, 0));

  g_autoptr (cairo_surface_t) picture = ww_test_load_png ("out.png");

  return ww_test_pixel (picture, x, y) & 0xffffff;
}

static void
test_overlay (void)
{
  g_free (ww_test_spawn (
      "convert -size 200x100 xc:red -fill blue -draw 'rectangle 100,0 200,100' sketch.png"));
  g_free (ww_test_cli ("picture --picture sketch.png -o backdrop.wwmap", 0));
  g_free (ww_test_cli ("generate -o sea.wwmap --ocean --seed sea --cells 1000 --size 400x400", 0));
  g_free (ww_test_cli ("picture sea.wwmap --picture sketch.png --opacity 0.25 -o traced.wwmap", 0));
  g_assert_no_errno (unlink ("sketch.png"));

  g_assert_cmphex (export_pixel ("backdrop.wwmap", 99, 50), ==, 0xff0000);
  g_assert_cmphex (export_pixel ("backdrop.wwmap", 100, 99), ==, 0x0000ff);
  g_assert_cmpint (
      ww_color_difference (export_pixel ("traced.wwmap", 150, 130),
                           ww_pixel_mix (export_pixel ("sea.wwmap", 150, 130), 0xff0000, 64)),
      <=, 2);
  g_assert_cmphex (export_pixel ("traced.wwmap", 200, 95), ==, export_pixel ("sea.wwmap", 200, 95));

  g_free (ww_test_cli ("picture traced.wwmap --remove -o bare.wwmap", 0));
  ww_assert_same_json ("bare.wwmap", "sea.wwmap");
}

/* Red at the top as stored, and to be turned clockwise. */
static void
test_photograph_stands_upright (void)
{
  g_autoptr (GBytes) bytes = ww_test_corpus ("picture", "on-its-side.jpg");
  g_autoptr (WwImage) image = ww_image_decode (bytes, 100, NULL);

  g_assert_cmpint (image->width, ==, 16);
  g_assert_cmpint (image->height, ==, 32);
  g_assert_cmpint (ww_color_difference (image->pixels[15], 0xffff0000), <, 40);
  g_assert_cmpint (ww_color_difference (image->pixels[0], 0xff0000ff), <, 40);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/pictures/height-maps", test_height_maps);
  g_test_add_func ("/pictures/overlay", test_overlay);
  g_test_add_func ("/pictures/photograph-stands-upright", test_photograph_stands_upright);
  return ww_test_run ();
}
