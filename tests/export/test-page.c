#include <glib/gstdio.h>

#include "edit/ww-commands.h"
#include "model/ww-shape.h"
#include "ww-browser.h"

static void
test_tooltips (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  int place = ww_edit_add_location (map, WW_LOCATION_PLACE, (WwPoint){ 100, 20 });
  WwBrowser browser = { 0 };

  grid->type = WW_TILING_SQUARE;
  grid->size = 50;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_test_rename (map, WW_TABLE_LOCATIONS, place, WW_AWKWARD);
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, WW_AWKWARD);
  ww_test_export (map, &(WwExportOptions){ .width = 600 }, "map.html");
  ww_browser_open (&browser, "map.html");

  g_autofree char *title = ww_browser_evaluate (&browser, "document.title");

  /* The map is drawn four pixels to a unit, 100 pixels down. */
  g_assert_cmpstr (title, ==, WW_AWKWARD);
  ww_browser_wait_until (
      &browser, "labels.textContent.includes('</script><b>') && !document.querySelector('b')");
  ww_assert_tooltip (&browser, 80, 450, "Biome|Tundra|Landform|Mountain|Nation|Höhenmark|");
  ww_assert_tooltip (&browser, 80, 450, "Temperature|-1 °C|Precipitation|1,500 mm a year|");
  ww_assert_tooltip (&browser, 700, 450, "Grid|0008");
  ww_assert_tooltip (&browser, 400, 180, "Landmark|" WW_AWKWARD "|");

  ww_browser_mouse (&browser, "mousePressed", 300, 350, ",\"button\":\"left\"");
  ww_browser_mouse (&browser, "mouseMoved", 400, 390, ",\"button\":\"left\"");
  ww_browser_mouse (&browser, "mouseReleased", 400, 390, ",\"button\":\"left\"");
  ww_assert_tooltip (&browser, 500, 220, "Landmark|");
  ww_browser_mouse (&browser, "mouseWheel", 500, 220, ",\"deltaX\":0,\"deltaY\":-400");
  ww_browser_wait_until (&browser, "picture.getBoundingClientRect().width > 1500");
  ww_assert_tooltip (&browser, 501, 221, "Landmark|");
  ww_browser_close (&browser);
}

static void
add_shape (WwMap *map, WwShapeKind kind, const char *name, const WwPoint *points, int count)
{
  WwShape *shape = ww_record_new (&ww_shape_schema);

  shape->entity.id = kind;
  shape->kind = kind;
  shape->closed = kind == WW_SHAPE_ZONE;
  shape->smooth = FALSE;
  shape->points = g_bytes_new (points, count * sizeof *points);
  ww_set_text (&shape->entity.name, name);
  ww_set_text (&shape->entity.description, WW_AWKWARD);
  ww_table_put (ww_map_edit_table (map, WW_TABLE_SHAPES), shape);
}

static void
test_shapes (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  WwBrowser browser = { 0 };

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_SHAPES, TRUE);
  add_shape (map, WW_SHAPE_ZONE, "The Blight", (WwPoint[]){ { 20, 20 }, { 120, 20 }, { 20, 80 } },
             3);
  add_shape (map, WW_SHAPE_JOURNEY, "Long Way", (WwPoint[]){ { 10, 40 }, { 190, 40 } }, 2);
  ww_test_export (map, &(WwExportOptions){ .width = 600 }, "shapes.html");
  ww_browser_open (&browser, "shapes.html");

  /* The map is drawn four pixels to a unit, 100 pixels down. */
  ww_assert_tooltip (&browser, 120, 220, "Zone|The Blight|");
  ww_assert_tooltip (&browser, 120, 220, WW_AWKWARD);
  ww_assert_tooltip (&browser, 120, 262, "Journey|Long Way|");
  ww_assert_tooltip (&browser, 120, 262, "Also Here|The Blight");
  ww_browser_wait_until (
      &browser, "findShapes(110, 70, 6).length === 0 && findAll('blight')[0].thing.name === 'The "
                "Blight' && document.querySelector('[data-layer=shapes] path') !== null");
  ww_browser_close (&browser);
}

/* Three squares by two, which the stage shows at 1.25 pixels to a unit, 25 from its left. */
static void
test_realm (void)
{
  g_autofree char *text = ww_test_lantern_coast ("It tolls at low tide.",
                                                 "</script><b>\\\"x\\\" & %s %n @@title@@ שלום 😀");
  double scale = 1.25, x = 25 + 100 * scale + 40 * scale, y = 300 * scale - 60.25 * scale;
  char x_text[G_ASCII_DTOSTR_BUF_SIZE], y_text[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *centred = g_strdup_printf (
      "{ const copy = new OffscreenCanvas(400, 500).getContext('2d');"
      "  copy.drawImage(sites, 0, 0); window.pixels = copy.getImageData(0, 0, 400, 500).data;"
      "  let x = 0, y = 0, all = 0;"
      "  for (let i = 0; i < 400 * 350; i++) { const weight = pixels[4 * i + 3];"
      "    all += weight; x += weight * (i %% 400 + 0.5); y += weight * "
      "(Math.floor(i / 400) + 0.5); }"
      "  Math.hypot(x / all - %s, y / all - %s) < 0.5 }",
      g_ascii_dtostr (x_text, sizeof x_text, x), g_ascii_dtostr (y_text, sizeof y_text, y));
  g_autofree char *facts = g_strdup_printf (
      "Site|Bell Rock|Position|x 40, y %g|Radius|12|Description|%s", 60.25, WW_AWKWARD);
  WwBrowser browser = { 0 };

  ww_test_write ("realm.json", text);
  g_free (ww_test_cli ("export realm.json --format html", 0));
  ww_browser_open (&browser, "world-map.html");
  /* It opens on both realms, whose things say what they do on their own charts. */
  ww_browser_wait_until (
      &browser, "insets.textContent === 'Lantern CoastUnderhall' && "
                "map.regions.find(({ name }) => name === 'Gull Downs').facts[1] === '-1, 0'");
  g_free (ww_browser_evaluate (&browser, "insets.querySelector('button').click()"));
  ww_browser_settle (&browser);
  ww_browser_wait_until (&browser, centred);
  ww_browser_wait_until (&browser, "[...stage.querySelectorAll('text')].every((text) => "
                                   "text.getBoundingClientRect().width === 0)");
  ww_assert_tooltip (&browser, 60, WW_PAGE_BAR + 280,
                     "Region|Gull Downs|Coordinates|-1, 0|Description|Sheep and chalk.");
  ww_assert_tooltip (&browser, (int) x, WW_PAGE_BAR + (int) y, facts);
  /* However small, a circle is six pixels across. */
  ww_assert_tooltip (&browser, 87 + 2, WW_PAGE_BAR + 462, "Site|Pinhole|");
  ww_browser_wait_until (&browser, "pixels[4 * (462 * 400 + 89) + 3] > 0");
  g_free (ww_browser_evaluate (&browser, "element('maps').lastChild.click()"));
  ww_browser_settle (&browser);
  ww_assert_tooltip (&browser, 400, 300, "Region|First Stair|");
  ww_browser_close (&browser);
}

static void
check_touch (WwBrowser *browser)
{
  ww_browser_press (browser, "Escape");
  ww_browser_press (browser, "0");
  ww_browser_touch (browser, "touchStart", "{\"x\":350,\"y\":300},{\"x\":450,\"y\":300}");
  ww_browser_touch (browser, "touchMove", "{\"x\":300,\"y\":300},{\"x\":500,\"y\":300}");
  ww_browser_touch (browser, "touchEnd", "");
  ww_browser_wait_until (
      browser, "Math.abs(picture.getBoundingClientRect().width - 1600) < 5 && card.hidden");
  ww_browser_touch (browser, "touchStart", "{\"x\":400,\"y\":300}");
  ww_browser_touch (browser, "touchEnd", "");
  ww_browser_wait_until (browser, "!card.hidden");
}

/* With keys alone. */
static void
check_search (WwBrowser *browser, const char *name)
{
  g_autofree char *typing = g_strdup_printf ("\"text\":\"%s\"", name);
  g_autofree char *shown = g_strdup_printf ("!card.hidden && heading.firstChild.textContent "
                                            "=== '%s' && labels.textContent.includes('%s')",
                                            name, name);

  ww_browser_press (browser, "/");
  ww_browser_call (browser, "Input.insertText", typing, NULL);
  ww_browser_press (browser, "Enter");
  ww_browser_wait_until (browser, shown);
}

static void
assert_looks_like (WwBrowser *browser, const WwMap *map)
{
  ww_test_export (map, &(WwExportOptions){ .width = 800 }, "same.png");
  ww_browser_wait_until (browser, "picture.complete");

  g_autoptr (cairo_surface_t) page = ww_browser_capture (browser),
                              picture = ww_test_load_png ("same.png");

  g_assert_cmpfloat (ww_test_compare (page, WW_PAGE_BAR, picture, 10, 24), <, 0.02);
}

static void
test_world (void)
{
  g_autoptr (WwMap) world = ww_test_world ("page", WW_PRESET_BALANCED, 20000);
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, 0, WW_DECORATION_LAYERS);
  g_autoptr (WwMap) switched = ww_test_restyle (map, WW_STYLE_ATLAS, WW_LAYER (NATION_FILL),
                                                WW_LAYER (LABELS) | WW_LAYER (RIVERS));
  WwBrowser browser = { 0 };

  ww_test_export (map, &(WwExportOptions){ .width = 1600 }, "world.html");
  ww_browser_open (&browser, "world.html");
  assert_looks_like (&browser, map);
  g_free (ww_browser_evaluate (&browser, "for (const name of ['nation-fill', 'labels', 'rivers']) "
                                         "document.querySelector(`input[name=${name}]`).click()"));
  assert_looks_like (&browser, switched);
  ww_browser_wait_until (
      &browser,
      "document.querySelector('[data-layer=rivers] path').getBoundingClientRect().width === 0");
  check_search (
      &browser,
      ((const WwEntity *) ww_table_at (map->locations, ww_table_count (map->locations) - 1))->name);
  check_touch (&browser);
  ww_browser_close (&browser);
}

static void
test_size (void)
{
  g_autoptr (WwMap) world = ww_test_world ("Ember", WW_PRESET_CONTINENTAL, 100000);

  for (WwStyleKind style = 0; style < WW_N_STYLES; style++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, style, 0, 0);
    GStatBuf file;

    ww_test_export (map, &(WwExportOptions){ 0 }, "large.html");
    g_assert_no_errno (g_stat ("large.html", &file));
    g_test_message ("%s: %d bytes", ww_choices_id (&ww_style_choices, style), (int) file.st_size);
    g_assert_cmpint (file.st_size, <, 5000000);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/page/tooltips", test_tooltips);
  g_test_add_func ("/page/layers-search-and-touch", test_world);
  g_test_add_func ("/page/shapes", test_shapes);
  g_test_add_func ("/page/realm", test_realm);
  g_test_add_func ("/page/size", test_size);
  return ww_test_run ();
}
