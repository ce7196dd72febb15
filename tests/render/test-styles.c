/* What must hold of labels, symbols and tints, over many worlds and zooms. */
#include "edit/ww-commands.h"
#include "generate/ww-generate.h"
#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"
#include "render/layers/ww-shown-rivers.h"
#include "render/layers/ww-symbol-scatter.h"
#include "ww-pictures.h"

#define N_WORLDS 12

static WwMap *worlds[N_WORLDS];

static void
assert_apart (const WwLabels *labels, WwRect frame)
{
  const WwRect *boxes = (const WwRect *) labels->boxes->data;
  const int *owners = (const int *) labels->owners->data;

  for (guint i = 0; i < labels->boxes->len; i++) {
    g_assert_true (ww_rect_encloses (frame, boxes[i]));
    for (guint k = 0; k < i; k++)
      g_assert_true (owners[i] == owners[k] || !ww_rect_overlaps (boxes[i], boxes[k]));
    for (int k = 0; labels->decorations != NULL && k < labels->decorations->count; k++)
      g_assert_false (ww_rect_overlaps (
          boxes[i], ww_decoration_place (&labels->decorations->pieces[k], frame, labels->zoom)));
  }
}

static void
test_labels_keep_apart (void)
{
  static const float zooms[] = { 0.3f, 0.7f, 1, 2, 5, 20 };

  for (int w = 0; w < N_WORLDS; w++) {
    g_autoptr (WwMap) map = ww_test_restyle (
        worlds[w], w % WW_N_STYLES, WW_LAYER (PROVINCE_BORDERS) | WW_LAYER (ETHNIC_LABELS), 0);

    /* The user's own are no exception, even in a heap in the corner. */
    for (int i = 0; i < 6; i++) {
      ww_edit_add_location (map, i % 2 ? WW_LOCATION_LABEL : WW_LOCATION_PLACE,
                            (WwPoint){ 1598, (float) (2 + i) });
      ww_edit_move_label (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, i),
                          &(WwPoint){ 1, 500 });
    }

    g_autoptr (WwScene) scene = ww_scene_new_projected (
        map, w % 4 == 3 ? WW_PROJECTION_ISOMETRIC : WW_PROJECTION_FLAT, NULL);

    for (gsize z = 0; z < G_N_ELEMENTS (zooms); z++) {
      g_autoptr (WwLabels) labels = ww_labels_place (scene, zooms[z]);
      g_autoptr (WwLabels) framed =
          ww_labels_place_framed (scene, zooms[z], (WwRect){ 300, 200, 1300, 900 });

      g_assert_cmpuint (labels->labels->len, >, zooms[z] < 5 ? 10 : 200);
      assert_apart (labels, scene->bounds);
      assert_apart (framed, framed->frame);
    }
  }
}

/* The boxes are worth something only if the letters stay in them. */
static void
test_ink_does_not_touch (void)
{
  WwViewport viewport = { 1, 1, 0, 0, 1600, 1000 };
  g_autoptr (WwScene) scene = ww_scene_new (worlds[0], NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, 1);
  g_autofree guint8 *inked = g_new0 (guint8, (gsize) viewport.width * viewport.height);

  for (guint i = 0; i < labels->labels->len; i++) {
    WwLabel label = g_array_index (labels->labels, WwLabel, i);
    WwRect box = ww_rect_grow (label.bounds, 10);
    WwViewport own = {
      1, 1, (int) box.x0, (int) box.y0, (int) (box.x1 - box.x0), (int) (box.y1 - box.y0)
    };
    g_autoptr (cairo_surface_t) mask =
        cairo_image_surface_create (CAIRO_FORMAT_A8, own.width, own.height);
    g_autoptr (WwPainter) painter = ww_cairo_painter_new (mask, &own);

    label.lettering.halo.opacity = 0;
    ww_label_draw (&label, scene->symbols, painter);
    cairo_surface_flush (mask);
    for (int k = 0; k < own.width * own.height; k++) {
      int x = own.x + k % own.width, y = own.y + k / own.width;

      if (((const guint8 *) ww_surface_row (mask, k / own.width))[k % own.width] > 100) {
        g_assert_true (x >= 0 && y >= 0 && x < viewport.width && y < viewport.height);
        g_assert_cmpint (inked[y * viewport.width + x]++, ==, 0);
      }
    }
  }
}

static gboolean
find_label (const WwMap *map, float zoom, WwTableKind table, int id, WwLabel *found)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, zoom);

  for (guint i = 0; i < labels->labels->len; i++) {
    *found = g_array_index (labels->labels, WwLabel, i);
    if (found->table == table && found->id == id)
      return found->lettering.text != NULL;
  }
  return FALSE;
}

static void
test_moved_and_hidden (void)
{
  g_autoptr (WwScene) scene = ww_scene_new (worlds[0], NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, 2);
  guint tried = 0;

  for (guint i = 0; i < labels->labels->len; i++) {
    const WwLabel *label = &g_array_index (labels->labels, WwLabel, i);
    WwPoint shift = { 21, 17 }, pin = ww_label_get_pin (label, 2, shift),
            before = label->lettering.bend.centre;
    WwLabel moved = { 0 };

    if (tried & 1u << label->table ||
        !ww_rect_encloses (ww_rect_grow (scene->bounds, -40), label->bounds))
      continue;
    tried |= 1u << label->table;

    g_autoptr (WwMap) map = ww_map_copy (worlds[0]);

    ww_edit_move_label (map, label->table, label->id, &pin);

    g_autoptr (WwMap) reopened = ww_test_reopen (map);

    g_assert_true (find_label (reopened, 2, label->table, label->id, &moved));
    g_assert_cmpfloat (ww_point_distance (moved.lettering.bend.centre,
                                          (WwPoint){ before.x + shift.x, before.y + shift.y }),
                       <, 0.1);
    ((WwEntity *) ww_map_edit_entity (map, label->table, label->id))->label_hidden = TRUE;
    g_assert_false (find_label (map, 2, label->table, label->id, &moved));
  }
  g_assert_cmphex (tried, ==,
                   1u << WW_TABLE_NATIONS | 1u << WW_TABLE_RIVERS | 1u << WW_TABLE_FEATURES |
                       1u << WW_TABLE_LOCATIONS);
}

typedef struct {
  WwVisibleArea visible;
  float widening;
  WwPath *path;
} Rivers;

static void
add_river (const WwCurve *curve, gpointer data)
{
  const Rivers *rivers = data;

  ww_curve_add_ribbon (curve, &rivers->visible, rivers->widening, rivers->path);
}

/* Water, rivers and towns in black on white. */
static cairo_surface_t *
draw_forbidden (const WwScene *scene, const WwViewport *viewport)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);
  g_autoptr (WwPath) path = ww_path_new ();
  WwVisibleArea visible = ww_viewport_get_visible_area (viewport, 30);
  float zoom = ww_viewport_zoom (viewport);

  ww_outlines_add_area (ww_linework_get_coast (scene->linework), WW_INSIDE, &visible, path);
  painter->klass->fill (painter, path, (WwInk){ 0xffffff, 1 });
  ww_path_clear (path);
  ww_visit_shown_rivers (scene, zoom, visible.rect, add_river,
                         &(Rivers){ visible, ww_river_widening (scene, zoom) / zoom, path });
  painter->klass->fill (painter, path, (WwInk){ 0, 1 });
  ww_path_clear (path);
  for (int row = 0; row < ww_table_count (scene->map->locations); row++)
    ww_path_add_circle (path, ww_location_point (ww_table_at (scene->map->locations, row)),
                        2 / zoom);
  painter->klass->fill (painter, path, (WwInk){ 0, 1 });
  cairo_surface_flush (surface);
  return surface;
}

static void
test_sketches_stay_dry (void)
{
  static const double zooms[] = { 0.45, 1, 2.4, 8 };
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < N_WORLDS * (int) G_N_ELEMENTS (zooms); i++) {
    g_autoptr (WwMap) map =
        ww_test_restyle (worlds[i % N_WORLDS], WW_STYLE_PARCHMENT + i / N_WORLDS % 3, 0, 0);
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    WwPoint centre = ww_location_point (ww_table_at (map->locations, 0));
    double scale = 2 * zooms[i / N_WORLDS];
    WwViewport viewport = {
      scale, 2, (int) (centre.x * scale) - 500, (int) (centre.y * scale) - 400, 1000, 800
    };
    g_autoptr (GArray) items = ww_scatter_symbols (
        scene, ww_viewport_zoom (&viewport), ww_viewport_get_visible_area (&viewport, 0).rect);
    g_autoptr (cairo_surface_t) forbidden = draw_forbidden (scene, &viewport);
    g_autoptr (cairo_surface_t) ink =
        cairo_image_surface_create (CAIRO_FORMAT_A8, viewport.width, viewport.height);
    g_autoptr (WwPainter) painter = ww_cairo_painter_new (ink, &viewport);

    for (guint k = 0; k < items->len; k++) {
      g_assert_true (k == 0 || g_array_index (items, WwPlacedSymbol, k - 1).at.y <=
                                   g_array_index (items, WwPlacedSymbol, k).at.y);
      g_hash_table_add (used, (gpointer) g_array_index (items, WwPlacedSymbol, k).symbol);
    }
    ww_terrain_symbols_draw (scene, painter);
    cairo_surface_flush (ink);
    for (int y = 0; y < viewport.height; y++)
      for (int x = 0; x < viewport.width; x++)
        if (((const guint8 *) ww_surface_row (ink, y))[x] > 64)
          g_assert_cmphex (ww_test_pixel (forbidden, x, y), >, 0x800000);
  }
  g_assert_cmpuint (g_hash_table_size (used), >, 100);
}

static void
assert_neighbors_differ (const WwMap *map, WwTableKind kind)
{
  g_autofree WwColor *colors = ww_show_area_colors (map, kind);

  WW_FOR_EACH_CELL (cell, map) {
    WW_FOR_EACH_SIDE (side, WW_MESH (map), cell) {
      int a = ww_map_get_owner (map, kind, cell), b = ww_map_get_owner (map, kind, side->cell);

      if (a > b && b != WW_NONE)
        g_assert_cmpfloat (ww_color_contrast (colors[ww_table_index (map->tables[kind], a)],
                                              colors[ww_table_index (map->tables[kind], b)]),
                           >=, WW_LEAST_CONTRAST);
    }
  }
}

static void
test_neighbors_differ (void)
{
  /* A red and a green that are as one without those cones. */
  g_assert_cmpfloat (ww_color_contrast (0xd98880, 0x98a47c), <, WW_LEAST_CONTRAST);
  for (int w = 0; w < N_WORLDS; w++) {
    g_autoptr (WwMap) alike = ww_map_copy (worlds[w]);

    assert_neighbors_differ (worlds[w], WW_TABLE_NATIONS);
    assert_neighbors_differ (worlds[w], WW_TABLE_ETHNICS);
    for (int row = 0; row < ww_table_count (alike->nations); row++)
      ((WwArea *) ww_map_edit_entity (alike, WW_TABLE_NATIONS,
                                      ww_table_id_at (alike->nations, row)))
          ->color = ((const WwArea *) ww_table_at (worlds[w]->nations, 0))->color;
    assert_neighbors_differ (alike, WW_TABLE_NATIONS);
  }
}

static void
test_mountains_hide (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (20000);
  g_autoptr (WwMap) land =
      ww_test_paint (ocean, WW_LANDFORM_PLAIN, 300, (WwPoint){ 700, 500 }, (WwPoint){ 900, 500 });
  g_autoptr (WwMap) map =
      ww_test_paint (land, WW_LANDFORM_MOUNTAIN, 20, (WwPoint){ 700, 600 }, (WwPoint){ 900, 400 });
  g_autoptr (WwScene) scene = ww_scene_new_projected (map, WW_PROJECTION_ISOMETRIC, NULL),
                      flat = ww_scene_new_projected (land, WW_PROJECTION_ISOMETRIC, NULL);
  WwPoint peak = { 800, 500 }, behind = { 775, 475 }, before = { 860, 560 }, seen;

  g_assert_cmpfloat (ww_scene_project (flat, peak).y - ww_scene_project (scene, peak).y, >, 25);
  g_assert_true (ww_isometric_hides (scene->isometric, behind));
  g_assert_false (ww_isometric_hides (flat->isometric, behind));
  g_assert_false (ww_isometric_hides (scene->isometric, before));
  g_assert_true (ww_scene_unproject (scene, ww_scene_project (scene, before), &seen));
  g_assert_cmpfloat (ww_point_distance (seen, before), <, 1);
  g_assert_false (ww_scene_unproject (scene, (WwPoint){ 5, 5 }, &seen));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  for (int w = 0; w < N_WORLDS; w++) {
    g_autofree char *seed = g_strdup_printf ("style %d", w);
    g_autoptr (WwSettings) settings =
        ww_test_settings (seed, w % WW_N_PRESETS, w % 3 == 2 ? 4000 : 20000);

    settings->nations = w % 4 == 1 ? 100 : 12;
    worlds[w] = ww_generate (settings, NULL, NULL);
  }
  g_test_add_func ("/styles/labels-keep-apart", test_labels_keep_apart);
  g_test_add_func ("/styles/ink-does-not-touch", test_ink_does_not_touch);
  g_test_add_func ("/styles/moved-and-hidden", test_moved_and_hidden);
  g_test_add_func ("/styles/sketches-stay-dry", test_sketches_stay_dry);
  g_test_add_func ("/styles/neighbors-differ", test_neighbors_differ);
  g_test_add_func ("/styles/mountains-hide", test_mountains_hide);
  return ww_test_run ();
}
