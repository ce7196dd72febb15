/* The options of export that set up a page, and those that meant something before there was one. */
#include "base/ww-files.h"
#include "base/ww-image.h"
#include "model/ww-page-setup.h"
#include "model/ww-style-settings.h"
#include "model/ww-typography.h"
#include "ww-pictures.h"

/* Exports with those @arguments, which must give no warning. */
static void
assert_size (const char *arguments, const char *path, int width, int height)
{
  g_autofree char *command = g_strdup_printf ("export %s -o %s", arguments, path),
                  *warnings = ww_test_cli_warnings (command);
  g_autoptr (GBytes) bytes = ww_path_map (path);
  int size[2];

  g_assert_cmpstr (warnings, ==, "");
  g_assert_true (ww_image_measure (bytes, &size[0], &size[1], NULL));
  g_assert_cmpint (ww_image_is_png (bytes), ==, g_str_has_suffix (path, ".png"));
  g_assert_cmpint (size[0], ==, width);
  g_assert_cmpint (size[1], ==, height);
}

static void
test_sizes (void)
{
  assert_size ("land.wwmap --paper 6x9in --dpi 50", "a.png", 300, 450);
  assert_size ("land.wwmap --paper 148x210mm --dpi 127", "a.png", 740, 1050);
  assert_size ("land.wwmap --paper 6x9in --orientation landscape --bleed 0.5in --dpi 50", "a.png",
               500, 350);
  assert_size ("land.wwmap --paper 6x9in --spread --width 600", "a.png", 600, 450);
  /* Without a page, the map fills the paper within 10 mm, whichever way up suits it. */
  assert_size ("land.wwmap --paper a4 --dpi 50", "a.png", 545, 341);
  assert_size ("land.wwmap --paper a4 --margin 10 --dpi 50", "a.png", 413, 585);
}

static void
test_saved_page (void)
{
  g_free (ww_test_cli ("export land.wwmap -o book.wwmap --paper 6x9in --margin 1cm --frame braided "
                       "--compass rose --subtitle Sub --smallest-text 7",
                       0));

  g_autoptr (WwMap) map = ww_test_open ("book.wwmap");

  g_assert_cmpfloat (map->page->margin, ==, 10);
  g_assert_cmpfloat (map->page->smallest_text, ==, 7);
  g_assert_cmpstr (map->page->subtitle, ==, "Sub");
  g_assert_cmpint (map->style->frame, ==, WW_FRAME_BRAIDED);
  g_assert_cmpint (map->style->compass, ==, WW_COMPASS_ROSE);
  assert_size ("book.wwmap --dpi 50", "b.png", 300, 450);
  assert_size ("book.wwmap --dpi 50 --player --area '100,100 600,900'", "c.png", 300, 450);
  assert_size ("book.wwmap --paper letter --dpi 50", "b.png", 425, 550);
  assert_size ("book.wwmap --no-page --width 320", "b.png", 320, 200);
}

static void
test_jpeg (void)
{
  assert_size ("land.wwmap --width 320", "a.jpg", 320, 200);
  assert_size ("land.wwmap --width 320", "a.JPEG", 320, 200);
  assert_size ("land.wwmap --paper 6x9in --dpi 50 --format jpeg", "picture", 300, 450);
}

static void
test_refusals (void)
{
  static const struct {
    const char *options, *message;
    int status;
  } cases[] = {
    { "--paper 6x9", "--paper: “6x9” is neither a size", 2 },
    { "--paper 1x1in", "from 40 to 2400 mm", 2 },
    { "--margin 5", "--margin needs a page", 2 },
    { "--paper a5 --bleed wide", "--bleed: “wide” is not a length", 2 },
    { "--paper a5 --bleed 2in", "0 to 25 mm", 2 },
    { "--no-page --spread", "--spread needs a page", 2 },
    { "--paper a5 --margin 70", "leave no room", 1 },
    { "--paper 2400x2400mm --dpi 2400", "the limit is 65535", 1 },
    { "--width 65520 --format jpeg", "the limit is 65500", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *command =
                        g_strconcat ("export land.wwmap -o refused.png ", cases[i].options, NULL),
                    *message = ww_test_cli (command, cases[i].status);

    ww_assert_contains (message, cases[i].message);
    g_assert_false (g_file_test ("refused.png", G_FILE_TEST_EXISTS));
  }
}

static void
test_warnings (void)
{
  g_autoptr (WwMap) land = ww_test_open ("land.wwmap"), map = ww_map_copy (land);

  ww_set_text (
      &((WwTypography *) ww_map_edit_part (map, WW_PART_TYPOGRAPHY))->looks[WW_LABELS_ALL].font,
      "No Such Face");
  ww_test_export (map, &(WwExportOptions){ 0 }, "font.wwmap");

  g_autofree char *font = ww_test_cli_warnings ("export font.wwmap -o font.pdf --width 200"),
                  *crowded = ww_test_cli_warnings (
                      "export land.wwmap -o small.png --paper 60x60mm --dpi 50");

  ww_assert_contains (font, "No Such Face");
  ww_assert_contains (crowded, "“Legend” is left out");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);

  g_autoptr (WwMap) land = ww_test_world ("page", WW_PRESET_CONTINENTAL, 2000);

  ww_test_export (land, &(WwExportOptions){ 0 }, "land.wwmap");
  g_test_add_func ("/page-options/sizes", test_sizes);
  g_test_add_func ("/page-options/saved-page", test_saved_page);
  g_test_add_func ("/page-options/jpeg", test_jpeg);
  g_test_add_func ("/page-options/refusals", test_refusals);
  g_test_add_func ("/page-options/warnings", test_warnings);
  return ww_test_run ();
}
