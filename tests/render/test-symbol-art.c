/* The built-in symbols, as they are painted. */
#include "model/ww-symbols.h"
#include "render/style/ww-symbol-art.h"
#include "ww-pictures.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define SMALL_SIDE 24 /* pixels */

static const WwSymbolColors ink_only = { BLACK, WHITE, WHITE, WHITE, WHITE, WHITE };
static const WwSymbolColors numbered = {
  .ink = 1, .paper = 2, .shade = 3, .accent = 4, .water = 5, .leaf = 6
};

static cairo_surface_t *
paint_small (int symbol, WwColor background)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, SMALL_SIDE, SMALL_SIDE);
  WwViewport viewport = { .scale = 1, .density = 1, .width = SMALL_SIDE, .height = SMALL_SIDE };
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (picture, &viewport);
  g_autoptr (WwDrawing) drawing = ww_symbol_art_draw (symbol, &ink_only, TRUE);
  g_autoptr (WwPath) sheet = ww_path_new ();

  ww_path_add_rect (sheet, (WwRect){ 0, 0, SMALL_SIDE, SMALL_SIDE });
  painter->klass->fill (painter, sheet, (WwInk){ background, 1 });
  ww_drawing_paint (drawing, (WwPoint){ SMALL_SIDE / 2.f, SMALL_SIDE / 2.f }, SMALL_SIDE, painter);
  return picture;
}

/* From 0 for black to 1 for white. */
static double
measure_lightness (cairo_surface_t *picture)
{
  double sum = 0;

  for (int y = 0; y < SMALL_SIDE; y++)
    for (int x = 0; x < SMALL_SIDE; x++)
      sum += ww_test_pixel (picture, x, y) & 0xff;
  return sum / (255 * SMALL_SIDE * SMALL_SIDE);
}

static float
find_finest_line (const WwDrawing *drawing)
{
  float finest = G_MAXFLOAT;

  for (guint i = 0; i < drawing->commands->len; i++) {
    float width = g_array_index (drawing->commands, WwDrawCommand, i).width;

    if (width > 0)
      finest = MIN (finest, width);
  }
  return finest;
}

static void
test_catalogue_matches_folder (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "resources", "symbols", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++) {
    g_autofree char *id = g_strndup (name, strcspn (name, "."));

    g_assert_true (g_str_has_suffix (name, ".svg"));
    if (ww_choices_find (&ww_symbol_choices, id) < 0)
      g_error ("%s is not in the catalogue", name);
  }
  g_assert_cmpint (count, ==, ww_symbol_choices.count);
}

static void
test_catalogue_is_in_groups (void)
{
  int group = 0;

  for (int i = 0; i < ww_symbol_choices.count; i++) {
    g_assert_cmpint (ww_choices_find (&ww_symbol_choices, ww_symbols[i].choice.id), ==, i);
    g_assert_cmpstr (ww_symbols[i].keywords, >, "");
    if ((int) ww_symbols[i].group != group)
      g_assert_cmpint (ww_symbols[i].group, ==, ++group);
  }
  g_assert_cmpint (group, ==, ww_symbol_group_choices.count - 1);
}

static void
test_fit_their_square (void)
{
  for (int i = 0; i < ww_symbol_choices.count; i++)
    for (int is_small = FALSE; is_small <= TRUE; is_small++) {
      g_autoptr (WwDrawing) drawing = ww_symbol_art_draw (i, &ink_only, is_small);

      if (!ww_rect_encloses (ww_rect_around ((WwPoint){ 0, 0 }, 0.5f), drawing->bounds))
        g_error ("%s leaves its square", ww_symbols[i].choice.id);
      if (ww_rect_encloses (ww_rect_around ((WwPoint){ 0, 0 }, 0.38f), drawing->bounds))
        g_error ("%s is lost in its square", ww_symbols[i].choice.id);
    }
}

static void
test_use_the_given_colors (void)
{
  guint used = 0;

  for (int i = 0; i < ww_symbol_choices.count; i++) {
    g_autoptr (WwDrawing) drawing = ww_symbol_art_draw (i, &numbered, FALSE);

    for (guint j = 0; j < drawing->commands->len; j++) {
      const WwDrawCommand *command = &g_array_index (drawing->commands, WwDrawCommand, j);

      g_assert_cmpuint (command->ink.color, <=, command->width > 0 ? numbered.ink : numbered.leaf);
      g_assert_cmpfloat (command->ink.opacity, ==, 1);
      used |= 1u << command->ink.color;
    }
  }
  g_assert_cmphex (used, ==, 0x7e);
}

/* At 4 mm, a line of a hundredth of the side is one dot of a 600 dpi printer. */
static void
test_small_lines_hold (void)
{
  for (int i = 0; i < ww_symbol_choices.count; i++) {
    g_autoptr (WwDrawing) small = ww_symbol_art_draw (i, &ink_only, TRUE);
    g_autoptr (WwDrawing) large = ww_symbol_art_draw (i, &ink_only, FALSE);

    g_assert_cmpfloat (find_finest_line (small), >, 0.01f);
    g_assert_cmpfloat (find_finest_line (large), <, find_finest_line (small));
  }
}

/* Each has enough ink to be seen on white, and enough paper to be neither a blot nor a wire frame.
 */
static void
test_have_ink_and_paper (void)
{
  for (int i = 0; i < ww_symbol_choices.count; i++) {
    g_autoptr (cairo_surface_t) on_white = paint_small (i, WHITE);
    g_autoptr (cairo_surface_t) on_black = paint_small (i, BLACK);
    double ink = 1 - measure_lightness (on_white), paper = measure_lightness (on_black);

    if (ink < 0.08 || paper < 0.03)
      g_error ("%s has %.3f of ink and %.3f of paper", ww_symbols[i].choice.id, ink, paper);
  }
}

static void
test_differ_when_small (void)
{
  g_autoptr (GPtrArray) pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int i = 0; i < ww_symbol_choices.count; i++) {
    g_ptr_array_add (pictures, paint_small (i, WHITE));
    for (int j = 0; j < i; j++)
      if (ww_test_compare (pictures->pdata[i], 0, pictures->pdata[j], 2, 48) < 0.1)
        g_error ("%s looks like %s", ww_symbols[i].choice.id, ww_symbols[j].choice.id);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/symbol-art/catalogue-matches-folder", test_catalogue_matches_folder);
  g_test_add_func ("/symbol-art/catalogue-is-in-groups", test_catalogue_is_in_groups);
  g_test_add_func ("/symbol-art/fit-their-square", test_fit_their_square);
  g_test_add_func ("/symbol-art/use-the-given-colors", test_use_the_given_colors);
  g_test_add_func ("/symbol-art/small-lines-hold", test_small_lines_hold);
  g_test_add_func ("/symbol-art/have-ink-and-paper", test_have_ink_and_paper);
  g_test_add_func ("/symbol-art/differ-when-small", test_differ_when_small);
  return ww_test_run ();
}
