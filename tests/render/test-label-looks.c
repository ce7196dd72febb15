/* How labels are lettered: their looks, their poses, and what they keep clear of. */
#include "edit/ww-commands.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"
#include "render/labels/ww-label-boxes.h"
#include "render/labels/ww-label-looks.h"
#include "render/layers/ww-grid-numbers.h"
#include "render/ww-mesh-3d.h"
#include "ww-pictures.h"

#define ZOOM 1.f

/* Runs with `label` set to each that has a text. */
#define FOR_EACH_NAME(all)                                                                         \
  for (const WwLabel *label = (WwLabel *) (all)->labels->data;                                     \
       label < (WwLabel *) (all)->labels->data + (all)->labels->len; label++)                      \
    if (label->lettering.text != NULL)

static WwMap *world;

static WwLabels *
place (const WwMap *map)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  return ww_labels_place (scene, ZOOM);
}

static WwLabelLook *
edit_class (WwMap *map, WwLabelClass label_class)
{
  return &((WwTypography *) ww_map_edit_part (map, WW_PART_TYPOGRAPHY))->looks[label_class];
}

static int
add_free_label (WwMap *map, const char *name, WwPoint at)
{
  int id = ww_edit_add_location (map, WW_LOCATION_LABEL, at);

  ww_edit_rename (map, WW_TABLE_LOCATIONS, id, name);
  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id))->radius = 8;
  return id;
}

static void
test_looks_overlay (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int id = add_free_label (map, "Here Be Great Dragons", (WwPoint){ 800, 500 });
  WwLabelLook own = ww_automatic_look;

  ww_set_text (&edit_class (map, WW_LABELS_ALL)->font, "DejaVu Serif");
  edit_class (map, WW_LABELS_ALL)->color = 0x111111;
  edit_class (map, WW_LABELS_FREE)->color = 0x222222;
  edit_class (map, WW_LABELS_FREE)->size = 150;
  edit_class (map, WW_LABELS_FREE)->letter_case = WW_CASE_CAPITALS;
  own.size = 200;
  own.face = WW_FACE_BOLD;
  own.spacing = 25;
  own.angle = 30;
  own.curve = 90;
  own.lines = 2;
  own.halo = 0;
  ww_edit_set_label_look (map, WW_TABLE_LOCATIONS, id, &own);

  g_autoptr (WwLabels) labels = place (map);
  const WwLettering *free = &ww_labels_find (labels, WW_TABLE_LOCATIONS, id)->lettering;

  g_assert_cmpstr (free->text, ==, "HERE BE\nGREAT DRAGONS");
  g_assert_cmpuint (free->font, ==, ww_font_in_family (WW_FONT_BOLD, "DejaVu Serif"));
  g_assert_cmpfloat (free->size, ==, 48);
  g_assert_cmpfloat (free->tracking, ==, 12);
  g_assert_cmpfloat_with_epsilon (free->bend.angle, -WW_TAU / 12, 1e-4);
  g_assert_cmpfloat_with_epsilon (free->bend.curvature * ww_lettering_width (free), WW_TAU / 4,
                                  1e-3);
  g_assert_cmpfloat (free->halo.opacity, ==, 0);
  FOR_EACH_NAME (labels)
  {
    g_assert_true (
        g_str_has_prefix (ww_font_get_families (label->lettering.font), "'DejaVu Serif'"));
    g_assert_cmphex (label->lettering.ink.color, ==,
                     &label->lettering == free ? 0x222222 : 0x111111);
  }
}

static void
test_line_breaks (void)
{
  static const struct {
    const char *name;
    int lines;
    const char *broken;
  } cases[] = {
    { "The Sea of Lost Ships", 2, "The Sea of\nLost Ships" },
    { "The Sea of Lost Ships", 3, "The Sea\nof Lost\nShips" },
    { "The Sea of\u00a0Lost Ships", 2, "The Sea\nof\u00a0Lost Ships" },
    { "Two Words", 4, "Two\nWords" },
    { "Alone", 3, "Alone" },
    { " ", 2, " " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = ww_text_for_label (cases[i].name, FALSE);

    ww_text_break_lines (text, cases[i].lines);
    g_assert_cmpstr (text, ==, cases[i].broken);
  }
}

static void
test_moving_keeps_the_look (void)
{
  g_autoptr (WwScene) scene = ww_scene_new (world, NULL);
  g_autoptr (WwLabels) before = ww_labels_place (scene, ZOOM);
  int turn = 0, n_bent = 0;

  FOR_EACH_NAME (before)
  {
    if (turn++ % (label->table == WW_TABLE_LOCATIONS ? 12 : 2) != 0)
      continue;

    g_autoptr (WwMap) map = ww_map_copy (world);
    WwPoint centre = label->lettering.bend.centre,
            shift = { (800 - centre.x) / 8, (500 - centre.y) / 8 };
    WwLabelPose pose = ww_label_get_pose (label, ZOOM, shift);

    ww_edit_pose_label (map, label->table, label->id, &pose);

    g_autoptr (WwScene) moved = ww_scene_new (map, scene);
    g_autoptr (WwLabels) after = ww_labels_place (moved, ZOOM);
    const WwLettering *was = &label->lettering,
                      *is = &ww_labels_find (after, label->table, label->id)->lettering;

    g_assert_cmpfloat_with_epsilon (is->size, was->size, 0.01 * was->size);
    g_assert_cmpfloat_with_epsilon (is->tracking, was->tracking, 0.1);
    g_assert_cmpfloat_with_epsilon (is->bend.angle, was->bend.angle, 0.002);
    g_assert_cmpfloat_with_epsilon (is->bend.curvature, was->bend.curvature, 0.0002);
    g_assert_cmpfloat (
        ww_point_distance (is->bend.centre, (WwPoint){ centre.x + shift.x, centre.y + shift.y }), <,
        0.1);
    n_bent += was->bend.curvature != 0;
  }
  g_assert_cmpint (n_bent, >, 3);
}

static void
roll_look (GRand *rand, WwLabelLook *look)
{
  g_autoptr (WwLookRecord) record = ww_record_new (&ww_look_schema);

  for (int i = 0; i < ww_look_schema.n_fields; i++) {
    const WwField *field = &ww_look_schema.fields[i];

    if (field->min < field->max && g_rand_int_range (rand, 0, 3) == 0)
      ww_field_set_number (field, record,
                           rintf (ww_lerp ((float) field->min, (float) field->max,
                                           ww_square ((float) g_rand_double (rand)))));
  }
  ww_label_look_assign (look, &record->look);
}

static void
assert_boxes_are_apart (const WwLabels *labels, WwRect gutter)
{
  const WwRect *boxes = (const WwRect *) labels->boxes->data;
  const int *owners = (const int *) labels->owners->data;

  for (guint i = 0; i < labels->boxes->len; i++) {
    const WwLabel *label = &g_array_index (labels->labels, WwLabel, owners[i]);
    gboolean is_symbol = label->symbol != WW_NONE &&
                         ww_point_distance (ww_rect_centre (boxes[i]), label->anchor) < 0.01f;

    g_assert_true (ww_rect_encloses (labels->frame, boxes[i]));
    g_assert_true (is_symbol || !ww_rect_overlaps (boxes[i], gutter));
    for (guint k = 0; k < i; k++)
      g_assert_true (owners[k] == owners[i] || !ww_rect_overlaps (boxes[i], boxes[k]));
  }
}

static void
test_any_looks_keep_the_rules (void)
{
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WwMap) map = ww_map_copy (world);
    int id = add_free_label (map, "In the Gutter", (WwPoint){ 800, 500 });

    for (WwLabelClass label_class = WW_LABELS_NATIONS; label_class < WW_LABELS_FREE; label_class++)
      roll_look (rand, edit_class (map, label_class));

    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    WwRect gutter = { 780, 0, 820, 1000 };

    scene->smallest_text = (float) g_rand_int_range (rand, 6, 16);

    g_autoptr (WwLabels) labels = ww_labels_place_on_page (
        scene, (float) g_rand_double_range (rand, 0.4, 1.5), scene->bounds, NULL, gutter);

    g_assert_nonnull (ww_labels_find (labels, WW_TABLE_LOCATIONS, id));
    assert_boxes_are_apart (labels, gutter);
    FOR_EACH_NAME (labels)
    g_assert_cmpfloat (label->lettering.size, >=, scene->smallest_text - 1e-3);
  }
}

static void
test_free_labels_on_a_page (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int id = add_free_label (map, "Far", (WwPoint){ 800, 500 });
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  scene->smallest_text = 6;

  g_autoptr (WwLabels) small = ww_labels_place (scene, 0.3f), large = ww_labels_place (scene, 4);

  g_assert_cmpfloat (ww_labels_find (small, WW_TABLE_LOCATIONS, id)->lettering.size, >, 10);
  g_assert_cmpfloat (ww_labels_find (large, WW_TABLE_LOCATIONS, id)->lettering.size, <, 33);
}

/* How many names have a number under the middle of a letter. */
static int
count_covering (const WwLabels *labels, const WwGridNumbers *numbers, int *n_names)
{
  int count = 0;

  *n_names = 0;
  FOR_EACH_NAME (labels)
  {
    float width = ww_lettering_width (&label->lettering), area = 0;

    for (int i = 0; i <= 20; i++)
      area += ww_grid_numbers_measure_overlap (
          numbers, ww_rect_around (ww_bend_point (&label->lettering.bend,
                                                  0.8f * width * ((float) i / 20 - 0.5f), 0),
                                   0.2f * label->lettering.size));
    count += area > 0;
    ++*n_names;
  }
  return count;
}

static void
test_clear_of_grid_numbers (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (GRID), 0);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->size = 55;
  grid->numbers = WW_NUMBERS_COLUMN_ROW;

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwLabels) heedless = place (world), labels = ww_labels_place (scene, ZOOM);
  WwGridNumbers numbers = ww_grid_find_numbers (scene, ZOOM);
  int before, after;

  g_assert_cmpint (count_covering (heedless, &numbers, &before), >, 20);
  g_assert_cmpint (count_covering (labels, &numbers, &after), ==, 0);
  g_assert_cmpint (after, >, 0.85 * before);
}

/* Numbers are counted one by one under a box that reaches the map's edge, and by their pattern
 * under one that does not. So the two halves of a box must add up to the whole. */
static void
test_grid_numbers_add_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int type = 0; type < ww_tiling_choices.count; type++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (GRID), 0);
    WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

    grid->type = type;
    grid->size = 40;
    grid->numbers = WW_NUMBERS_COLUMN_ROW;

    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    WwGridNumbers numbers = ww_grid_find_numbers (scene, 4);
    float total = 0;

    for (int i = 0; i < 100; i++) {
      float x = (float) g_rand_double_range (rand, 400, 1000);
      float y = (float) g_rand_double_range (rand, 350, 550);
      WwRect inner = { x, y, x + 90, y + 25 }, outer = { 0, y, x, inner.y1 };
      float area = ww_grid_numbers_measure_overlap (&numbers, inner);

      g_assert_cmpfloat_with_epsilon (
          area + ww_grid_numbers_measure_overlap (&numbers, outer),
          ww_grid_numbers_measure_overlap (&numbers, ww_rect_union (inner, outer)), 0.5);
      total += area;
    }
    g_assert_cmpfloat (total, >, 1000);
  }
}

/* The darkest pixel just above and below the small letters of the range's name. */
static guint32
find_darkest_beside (const WwScene *scene, const WwLabels *labels, const WwLabel *label)
{
  WwViewport viewport = { .scale = 3,
                          .density = 3,
                          .x = (int) (3 * label->bounds.x0),
                          .y = (int) (3 * label->bounds.y0),
                          .width = (int) (3 * (label->bounds.x1 - label->bounds.x0)),
                          .height = (int) (3 * (label->bounds.y1 - label->bounds.y0)) };
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height);
  guint32 darkest = 0xff;

  ww_render (scene, labels, &viewport, surface);
  for (int i = 0; i < 100; i++) {
    WwPoint p =
        ww_bend_point (&label->lettering.bend,
                       0.9f * ww_lettering_width (&label->lettering) * ((float) i / 100 - 0.5f),
                       label->lettering.size * (i % 2 ? 0.42f : -0.32f));

    darkest = MIN (darkest, ww_test_pixel (surface, (int) ww_viewport_x (&viewport, p),
                                           (int) ww_viewport_y (&viewport, p)) >>
                                    16 &
                                0xff);
  }
  return darkest;
}

static void
test_symbols_give_way (void)
{
  static const WwStyleKind styles[] = { WW_STYLE_PARCHMENT, WW_STYLE_INK };
  g_autoptr (WwLabels) plain = place (world);
  int range = WW_NONE;

  FOR_EACH_NAME (plain)
  if (label->table == WW_TABLE_FEATURES && range == WW_NONE &&
      ((const WwFeature *) ww_table_find (world->features, label->id))->kind == WW_FEATURE_RANGE)
    range = label->id;
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, styles[i], 0, 0);

    ww_edit_rename (map, WW_TABLE_FEATURES, range, "summer women");

    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, ZOOM);
    const WwLabel *label = ww_labels_find (labels, WW_TABLE_FEATURES, range);

    g_assert_cmpuint (find_darkest_beside (scene, NULL, label), <, 110);
    g_assert_cmpuint (find_darkest_beside (scene, labels, label), >=,
                      styles[i] == WW_STYLE_INK ? 255 : 200);
  }
}

static void
test_drawn_river_is_named (void)
{
  g_autoptr (WwLabels) before = place (world);
  g_autoptr (WwMap) map = ww_map_copy (world);
  int id = WW_NONE;

  for (int cell = 0; cell < ww_map_get_terrain (world)->mesh->n_cells && id == WW_NONE; cell++) {
    int river = ww_map_get_terrain (world)->cells.river[cell];

    if (ww_table_name (world->rivers, river) != NULL &&
        ww_labels_find (before, WW_TABLE_RIVERS, river) == NULL)
      id = river;
  }
  ww_pin_river (map, id, 1);
  ww_finish_terrain_edit (map, world, TRUE, NULL);

  g_autoptr (WwLabels) after = place (map);

  g_assert_nonnull (ww_labels_find (after, WW_TABLE_RIVERS, id));
}

static WwShape *
add_shape (WwMap *map, WwShapeKind kind, const char *name, const WwPoint *points, int count)
{
  WwShape *shape = ww_map_add_entity (map, WW_TABLE_SHAPES);

  shape->kind = kind;
  shape->closed = kind == WW_SHAPE_ZONE;
  ww_set_text (&shape->entity.name, name);
  ww_shape_set_points (shape, points, count);
  return shape;
}

static void
test_shapes_are_named (void)
{
  static const WwPoint way[] = { { 200, 200 }, { 600, 260 }, { 700, 600 } };
  static const WwPoint horseshoe[] = { { 900, 300 },  { 1000, 300 }, { 1000, 600 }, { 1200, 600 },
                                       { 1200, 300 }, { 1300, 300 }, { 1300, 700 }, { 900, 700 } };
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (SHAPES), 0);
  WwShape *journey = add_shape (map, WW_SHAPE_JOURNEY, "The Long Walk", way, 3);
  int zone = add_shape (map, WW_SHAPE_ZONE, "The Blight", horseshoe, 8)->entity.id, n_days = 0;

  ww_shape_set_stop (journey, way[1], TRUE);

  g_autoptr (WwLabels) labels = place (map);
  const WwLabel *name = ww_labels_find (labels, WW_TABLE_SHAPES, journey->entity.id);
  WwPoint centre = name->lettering.bend.centre;
  float distance = ww_min (ww_segment_distance (way[0], way[1], centre),
                           ww_segment_distance (way[1], way[2], centre));

  g_assert_cmpstr (name->lettering.text, ==, "The Long Walk");
  g_assert_true (distance > 6 && distance < 25);
  g_assert_true (ww_rect_contains ((WwRect){ 950, 610, 1250, 690 },
                                   ww_labels_find (labels, WW_TABLE_SHAPES, zone)->anchor));
  FOR_EACH_NAME (labels)
  n_days += label->is_caption && g_str_has_suffix (label->lettering.text, "days");
  g_assert_cmpint (n_days, ==, 2);
}

static void
test_nation_keeps_size_across_journey (void)
{
  g_autoptr (WwMap) map =
      ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (SHAPES), WW_LAYER (LOCATIONS));
  g_autoptr (WwLabels) before = place (map);
  const WwLabel *largest = NULL;

  FOR_EACH_NAME (before)
  {
    if (label->table == WW_TABLE_NATIONS &&
        (largest == NULL || label->lettering.size > largest->lettering.size))
      largest = label;
  }
  g_assert_nonnull (largest);

  WwPoint way[] = { ww_bend_point (&largest->lettering.bend, 0, -200),
                    ww_bend_point (&largest->lettering.bend, 0, 200) };

  add_shape (map, WW_SHAPE_JOURNEY, NULL, way, 2)->days_hidden = TRUE;

  g_autoptr (WwLabels) after = place (map);

  g_assert_cmpfloat (ww_labels_find (after, WW_TABLE_NATIONS, largest->id)->lettering.size, >=,
                     0.8 * largest->lettering.size);
}

/* A broad river runs just above the middle of the journey, where its name would usually lie. */
static void
test_journey_name_keeps_off_river (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (
      world, WW_STYLE_ATLAS, WW_LAYER (SHAPES) | WW_LAYER (RIVERS), WW_LAYER (LOCATIONS));
  g_autoptr (WwScene) scene = ww_scene_new (world, NULL);
  const GArray *rivers = ww_linework_get_rivers (scene->linework);
  WwNode broadest = { 0 };

  for (guint i = 0; i < rivers->len; i++) {
    const WwCurve *curve = g_array_index (rivers, WwCourse, i).curve;

    if (curve->nodes[curve->n_nodes / 2].width > broadest.width)
      broadest = curve->nodes[curve->n_nodes / 2];
  }

  WwPoint way[] = { { broadest.at.x - 240, broadest.at.y + 10 },
                    { broadest.at.x + 200, broadest.at.y + 10 } };
  int id = add_shape (map, WW_SHAPE_JOURNEY, "The Long Walk", way, 2)->entity.id;
  g_autoptr (WwLabels) labels = place (map);

  g_assert_false (ww_rect_contains (
      ww_label_find_text_bounds (ww_labels_find (labels, WW_TABLE_SHAPES, id), ZOOM), broadest.at));
}

static void
test_names_keep_off_large_stamps (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (STAMPS), 0);
  g_autoptr (WwLabels) before = place (map);
  int id = ww_table_id_at (map->nations, 0);
  WwPoint at = ww_labels_find (before, WW_TABLE_NATIONS, id)->lettering.bend.centre;
  WwStamp *stamp = ww_map_add_entity (map, WW_TABLE_STAMPS);

  stamp->x = at.x;
  stamp->y = at.y;
  stamp->size = 45;

  g_autoptr (WwLabels) after = place (map);

  g_assert_cmpfloat (
      ww_point_distance (ww_labels_find (after, WW_TABLE_NATIONS, id)->lettering.bend.centre, at),
      >, 18);
}

static void
test_missing_fonts (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  WwLabelLook own = ww_automatic_look;

  own.font = (char *) "No \"Such\" <Font>";
  ww_set_text (&edit_class (map, WW_LABELS_SEAS)->font, "DejaVu Serif");
  ww_set_text (&edit_class (map, WW_LABELS_TOWNS)->font, own.font);
  ww_edit_set_label_look (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, 0), &own);
  ww_map_warn_of_missing_fonts (map, job);

  g_auto (GStrv) warnings = ww_job_list_warnings (job);
  WwFont missing = ww_font_in_family (WW_FONT_ITALIC, own.font);

  g_assert_cmpuint (g_strv_length (warnings), ==, 1);
  g_assert_nonnull (strstr (warnings[0], own.font));
  g_assert_null (strpbrk (ww_font_get_families (missing), "\"<>&"));
  g_assert_cmpfloat (ww_font_measure (missing, "Highwater"), ==,
                     ww_font_measure (WW_FONT_ITALIC, "Highwater"));
  g_assert_cmpfloat (
      ww_font_measure (ww_font_in_family (WW_FONT_ITALIC, "DejaVu Serif"), "Highwater"), >,
      1.1 * ww_font_measure (WW_FONT_ITALIC, "Highwater"));
}

static void
test_isometric_seas_lie_on_water (void)
{
  g_autoptr (WwScene) scene = ww_scene_new_projected (world, WW_PROJECTION_ISOMETRIC, NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, ZOOM);
  const WwTerrain *terrain = ww_map_get_terrain (world);
  int n_seas = 0;

  FOR_EACH_NAME (labels)
  {
    g_assert_true (ww_labels_find (labels, label->table, label->id) == label);
    if (label->table != WW_TABLE_FEATURES ||
        ((const WwFeature *) ww_table_find (world->features, label->id))->kind != WW_FEATURE_SEA)
      continue;
    n_seas++;
    for (int end = -1; end <= 1; end++) {
      WwPoint p;

      g_assert_true (ww_scene_unproject (
          scene,
          ww_bend_point (&label->lettering.bend,
                         0.54f * (float) end * ww_lettering_width (&label->lettering), 0),
          &p));
      g_assert_false (ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, p)));
    }
  }
  g_assert_cmpint (n_seas, >, 1);
}

/* A wall runs from west to east across the middle, and the eye is low in the south. */
static void
test_signposts (void)
{
  g_autoptr (WwScene) scene = ww_scene_new_projected (world, WW_PROJECTION_DRAPE, NULL);
  g_autoptr (WwRaster) heights = ww_raster_new (ww_map_get_terrain (world)->mesh);

  for (int i = 0; i < ww_raster_count (heights); i++)
    heights->values[i] = fabsf (ww_raster_position (heights, i).y - 500) < 20 ? 400 : 0;

  g_autoptr (WwSignposts) posts = ww_signposts_new (scene, heights);
  WwPerspective perspective = { .camera = { [0] = 2, [5] = -3.2f, [15] = 1 },
                                .eye = { 0, 1, 0.1f },
                                .width = 1600,
                                .height = 1000 };
  guint in_north[2] = { 0, 0 };

  for (int walled = 0; walled < 2; walled++) {
    perspective.exaggeration = (float) walled;

    g_autoptr (GArray) all = ww_signposts_find_in_sight (posts, &perspective);
    const WwSighting *seen = (const WwSighting *) all->data;

    g_assert_cmpuint (all->len, >, 10);
    for (guint i = 0; i < all->len; i++) {
      const WwLabel *label = seen[i].label;

      in_north[walled] += seen[i].at.y < 440;
      g_assert_cmpfloat (label->lettering.bend.angle, ==, 0);
      if (label->table == WW_TABLE_LOCATIONS)
        g_assert_cmpfloat (ww_point_distance (seen[i].at, ww_location_point (ww_table_find (
                                                              world->locations, label->id))),
                           <, 0.5);
      for (guint k = 0; k < i; k++)
        g_assert_false (ww_rect_overlaps (seen[i].box, seen[k].box));
    }
  }
  g_assert_cmpuint (in_north[0], >, 10);
  g_assert_cmpuint (in_north[1], ==, 0);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("labels", WW_PRESET_BALANCED, 12000);
  g_test_add_func ("/label-looks/looks-overlay", test_looks_overlay);
  g_test_add_func ("/label-looks/line-breaks", test_line_breaks);
  g_test_add_func ("/label-looks/moving-keeps-the-look", test_moving_keeps_the_look);
  g_test_add_func ("/label-looks/any-looks-keep-the-rules", test_any_looks_keep_the_rules);
  g_test_add_func ("/label-looks/free-labels-on-a-page", test_free_labels_on_a_page);
  g_test_add_func ("/label-looks/clear-of-grid-numbers", test_clear_of_grid_numbers);
  g_test_add_func ("/label-looks/grid-numbers-add-up", test_grid_numbers_add_up);
  g_test_add_func ("/label-looks/symbols-give-way", test_symbols_give_way);
  g_test_add_func ("/label-looks/drawn-river-is-named", test_drawn_river_is_named);
  g_test_add_func ("/label-looks/shapes-are-named", test_shapes_are_named);
  g_test_add_func ("/label-looks/nation-keeps-size-across-journey",
                   test_nation_keeps_size_across_journey);
  g_test_add_func ("/label-looks/journey-name-keeps-off-river", test_journey_name_keeps_off_river);
  g_test_add_func ("/label-looks/names-keep-off-large-stamps", test_names_keep_off_large_stamps);
  g_test_add_func ("/label-looks/missing-fonts", test_missing_fonts);
  g_test_add_func ("/label-looks/isometric-seas-lie-on-water", test_isometric_seas_lie_on_water);
  g_test_add_func ("/label-looks/signposts", test_signposts);
  return ww_test_run ();
}
