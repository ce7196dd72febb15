/* How shapes and stamps are drawn. */
#include "edit/ww-drawn-edits.h"
#include "model/ww-symbols.h"
#include "ww-pictures.h"

static const WwViewport whole = { .scale = 1, .density = 1, .width = 600, .height = 600 };

static WwMap *
new_blank (WwStyleKind style)
{
  g_autoptr (WwMap) map = ww_map_new ();

  return ww_test_restyle (map, style, 0, G_MAXUINT64);
}

/* In one piece, or in the blocks in which the canvas draws. */
static cairo_surface_t *
draw (const WwMap *map, gboolean in_blocks)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, whole.width, whole.height);

  if (in_blocks)
    ww_render_pixels (scene, NULL, &whole, ww_surface_row (surface, 0));
  else
    ww_render (scene, NULL, &whole, surface);
  return surface;
}

static void
add_random_shape (WwMap *map, GRand *random)
{
  g_autoptr (WwShape) shape = ww_shape_new (g_rand_int_range (random, 0, WW_N_SHAPE_KINDS));
  WwPoint points[5];

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++) {
    points[i].x = (float) g_rand_double_range (random, -100, 700);
    points[i].y = (float) g_rand_double_range (random, -100, 700);
  }
  shape->smooth = g_rand_boolean (random);
  shape->width = g_rand_double_range (random, 0.5, 12);
  shape->dashes = g_rand_int_range (random, 0, WW_N_DASHES);
  shape->arrows = g_rand_int_range (random, 0, WW_ARROWS_ALONG + 1);
  shape->fill = g_rand_int_range (random, 0, WW_FILL_SOLID);
  ww_shape_set_points (shape, points, G_N_ELEMENTS (points));
  ww_edit_add_shape (map, shape);
}

static void
add_random_stamp (WwMap *map, GRand *random)
{
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  ww_set_text (
      &stamp->symbol,
      ww_choices_id (&ww_symbol_choices, g_rand_int_range (random, 0, ww_symbol_choices.count)));
  stamp->x = g_rand_double_range (random, 0, 600);
  stamp->y = g_rand_double_range (random, 0, 600);
  stamp->size = g_rand_double_range (random, 5, 250);
  stamp->angle = g_rand_boolean (random) ? g_rand_double_range (random, -180, 180) : 0;
  stamp->mirrored = g_rand_boolean (random);
  ww_edit_add_stamp (map, stamp);
}

static void
test_no_seams (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  for (int round = 0; round < 20; round++) {
    g_autoptr (WwMap) map = new_blank (round % 2 == 0 ? WW_STYLE_ATLAS : WW_STYLE_INK);

    for (int i = 0; i < 4; i++) {
      add_random_shape (map, random);
      add_random_stamp (map, random);
    }

    g_autoptr (cairo_surface_t) single = draw (map, FALSE), pieced = draw (map, TRUE);

    g_assert_cmpfloat (ww_test_compare (single, 0, pieced, 1, 12), <, 0.0002);
  }
}

/* Small stamps are drawn from sprites, which must agree with the paths. */
static void
test_sprites_keep_their_pose (void)
{
  g_autoptr (WwMap) map = new_blank (WW_STYLE_ATLAS);
  g_autoptr (WwSymbolSet) symbols = ww_symbol_set_new (map, NULL);
  const WwDrawing *banner = ww_symbol_set_get_art (symbols, "banner", WW_COLOR_AUTO, FALSE);

  for (int i = 0; i < 8; i++) {
    WwPose pose = {
      .at = { 300, 300 }, .size = 120, .angle = 0.8f * (float) (i >> 1), .mirrored = i % 2
    };
    g_autoptr (cairo_surface_t) quick = draw (map, FALSE), exact = draw (map, FALSE),
                                bare = draw (map, FALSE);
    g_autoptr (WwPainter) by_sprite = ww_cairo_painter_new (quick, &whole),
                          by_paths = ww_cairo_painter_new (exact, &whole);

    by_sprite->klass->draw_posed (by_sprite, banner, &pose);
    ww_drawing_paint_posed (banner, &pose, by_paths);
    g_assert_cmpfloat (ww_test_compare (exact, 0, bare, 10, 40), >, 0.005);
    g_assert_cmpfloat (ww_test_compare (exact, 0, quick, 10, 40), ==, 0);
  }
}

/* The zone is a U, open at the top. */
static void
test_fillings_stay_inside (void)
{
  static const WwPoint outline[] = { { 100, 100 }, { 200, 100 }, { 200, 400 }, { 400, 400 },
                                     { 400, 100 }, { 500, 100 }, { 500, 500 }, { 100, 500 } };

  for (WwFill fill = WW_FILL_TINT; fill <= WW_FILL_SOLID; fill++) {
    g_autoptr (WwMap) map = new_blank (WW_STYLE_ATLAS);
    g_autoptr (WwShape) zone = ww_shape_new (WW_SHAPE_ZONE);
    int marked = 0;

    zone->fill = fill;
    ww_shape_set_points (zone, outline, G_N_ELEMENTS (outline));
    ww_edit_add_shape (map, zone);

    g_autoptr (cairo_surface_t) picture = draw (map, TRUE);
    guint32 paper = ww_test_pixel (picture, 10, 10);

    for (int y = 110; y < 390; y++) {
      marked += ww_color_difference (ww_test_pixel (picture, 150, y), paper) > 10;
      marked += ww_color_difference (ww_test_pixel (picture, 450, y), paper) > 10;
      g_assert_cmpint (ww_color_difference (ww_test_pixel (picture, 300, y), paper), ==, 0);
    }
    g_assert_cmpint (marked, >, 30);
  }
}

static void
test_damage (void)
{
  g_autoptr (WwMap) before = new_blank (WW_STYLE_ATLAS);
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  stamp->x = stamp->y = 100;
  ww_edit_add_stamp (before, stamp);
  stamp->x = 300;

  int id = ww_edit_add_stamp (before, stamp);
  g_autoptr (WwMap) after = ww_map_copy (before);

  ((WwStamp *) ww_map_edit_entity (after, WW_TABLE_STAMPS, id))->x = 400;
  g_assert_cmpfloat (ww_find_damage (before, after).x0, ==, 280);
  g_assert_cmpfloat (ww_find_damage (before, after).x1, ==, 420);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/shapes-and-stamps/no-seams", test_no_seams);
  g_test_add_func ("/shapes-and-stamps/sprites-keep-their-pose", test_sprites_keep_their_pose);
  g_test_add_func ("/shapes-and-stamps/fillings-stay-inside", test_fillings_stay_inside);
  g_test_add_func ("/shapes-and-stamps/damage", test_damage);
  return ww_test_run ();
}
