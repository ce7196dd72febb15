/* The web page as players get it: on a phone by touch, and on a desktop by keys. */
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-plans.h"
#include "ww-browser.h"

/* Where on the screen a point of the map is, and the middle of an element. */
#define HELPERS                                                                                    \
  "var at = (x, y) => [view.x + x * view.scale, view.y + y * view.scale + 50];"                    \
  "var middle = (node) => { const box = node.getBoundingClientRect();"                             \
  "  return [box.left + box.width / 2, box.top + box.height / 2]; };"                              \
  "var withText = (selector, text) => [...document.querySelectorAll(selector)]"                    \
  "  .find((node) => node.textContent.includes(text));"                                            \
  "var titled = (name) => !card.hidden && heading.firstChild.textContent === name;"

static void
open_page (WwBrowser *browser, const char *path, WwScreen screen)
{
  ww_browser_open_on (browser, path, screen);
  g_free (ww_browser_evaluate (browser, HELPERS));
}

/* @where gives an array of x and y. It is never taken for the second tap of two. */
static void
tap (WwBrowser *browser, const char *where)
{
  ww_browser_settle (browser);

  g_autofree char *expression = g_strdup_printf (
                      "{ lastTap = undefined; const [x, y] = %s; JSON.stringify({ x, y }) }",
                      where),
                  *point = ww_browser_evaluate (browser, expression);

  ww_browser_touch (browser, "touchStart", point);
  ww_browser_touch (browser, "touchEnd", "");
}

static void
search_for (WwBrowser *browser, const char *name)
{
  g_autofree char *typing = g_strdup_printf ("\"text\":\"%s\"", name),
                  *shown = g_strdup_printf ("titled('%s')", name);

  ww_browser_press (browser, "/");
  ww_browser_call (browser, "Input.insertText", typing, NULL);
  ww_browser_press (browser, "Enter");
  ww_browser_wait_until (browser, shown);
}

static void
write_page (const WwSnapshot *snapshot, gboolean player, const char *path)
{
  g_assert_true (ww_export (
      snapshot, &(WwExportOptions){ .format = WW_EXPORT_HTML, .width = 400, .player = player },
      path, NULL, NULL));
}

/* A town with a long story, a plan, and a second place on the very same spot. */
static void
write_town (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autofree char *story = g_strnfill (6000, 'o');

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "Vale");
  ww_edit_add_location (map, WW_LOCATION_CAPITAL, (WwPoint){ 800, 800 });
  ww_edit_add_location (map, WW_LOCATION_VILLAGE, (WwPoint){ 800, 800 });
  ww_test_rename (map, WW_TABLE_LOCATIONS, 0, "Ashbourne Magna");
  ww_test_rename (map, WW_TABLE_LOCATIONS, 1, "Undercroft");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0))->description, story);
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers |=
      WW_LAYER (LABELS) | WW_LAYER (LEGEND);

  g_autoptr (WwSnapshot) outside = ww_snapshot_new (map);
  g_autoptr (WwPlan) settings = ww_plan_suggest (map, ww_table_at (map->locations, 0));

  settings->houses = 30;

  g_autoptr (WwSnapshot) both = ww_edit_add_plan (outside, 0, 0, settings, NULL);

  write_page (both, FALSE, "town.html");
}

static void
check_card (WwBrowser *browser)
{
  /* A finger is 20 pixels off, and then on the far end of the name. */
  tap (browser, "at(800, 800).map((n, i) => n + 20 * i)");
  ww_browser_wait_until (browser, "titled('Ashbourne Magna')");
  ww_browser_wait_until (
      browser, "card.offsetTop > 0.5 * innerHeight && at(800, 800)[1] < card.offsetTop && "
               "element('card-body').scrollHeight > card.offsetHeight");
  tap (browser, "middle(withText('#card button', 'Undercroft'))");
  ww_browser_wait_until (browser, "titled('Undercroft')");
  tap (browser, "middle(element('close'))");
  ww_browser_wait_until (browser, "card.hidden");
  tap (browser, "middle(withText('#labels [data-thing]', 'Magna'))");
  ww_browser_wait_until (browser, "titled('Ashbourne Magna')");
}

static void
test_touch (void)
{
  WwBrowser browser = { 0 };

  write_town ();
  open_page (&browser, "town.html", WW_SCREEN_PHONE);
  check_card (&browser);

  g_free (ww_browser_evaluate (&browser, "zoom(3, ...at(800, 800)); var before = getOutlook(); "
                                         "var isSame = () => ['x', 'y', 'scale'].every((key) => "
                                         "Math.abs(getOutlook()[key] - before[key]) < 0.01)"));
  tap (&browser, "middle(card.querySelector('.enter'))");
  ww_browser_wait_until (&browser, "trail.textContent === 'Vale›Ashbourne Magna' && card.hidden");
  tap (&browser, "middle(element('legend'))");
  ww_browser_wait_until (
      &browser,
      "titled('Legend') && card.querySelectorAll('text')[1].getBoundingClientRect().height > 15");
  g_free (ww_browser_evaluate (&browser, "history.back()"));
  ww_browser_wait_until (&browser, "map.name === 'Vale' && trail.hidden && isSame()");
  ww_browser_set_screen (&browser, WW_SCREEN_TURNED_PHONE);
  ww_browser_wait_until (
      &browser, "innerWidth === 720 && Math.abs(at(before.x, before.y)[0] - 360) < 1 && isSame()");

  /* What is not drawn is not picked. */
  g_free (
      ww_browser_evaluate (&browser, "document.querySelector('input[name=locations]').click()"));
  ww_browser_wait_until (&browser,
                         "pick(at(800, 800)[0], at(800, 800)[1] - 50, 20).things.length === 0");
  ww_browser_close (&browser);
}

static void
test_keys (void)
{
  write_town ();
  for (WwScreen screen = WW_SCREEN_DESKTOP; screen <= WW_SCREEN_PHONE; screen++) {
    WwBrowser browser = { 0 };

    open_page (&browser, "town.html", screen);
    search_for (&browser, "Ashbourne Magna");
    ww_browser_wait_until (
        &browser, "card.offsetTop >= 50 && card.offsetTop + card.offsetHeight <= innerHeight");
    ww_browser_press (&browser, "Enter");
    ww_browser_wait_until (&browser, "map.parent === 0 && location.hash === '#map-1'");
    search_for (&browser, "Undercroft");
    ww_browser_press (&browser, "Escape");
    ww_browser_wait_until (&browser,
                           "map.name === 'Vale' && card.hidden && secrets.offsetHeight > 0");
    ww_browser_close (&browser);
  }
}

static void
test_world (void)
{
  g_autoptr (WwMap) map = ww_test_world ("phone", WW_PRESET_BALANCED, 6000);
  const WwLocation *capital = ww_table_at (map->locations, 0);
  WwPoint camp = ww_location_point (capital);
  g_autofree char *is_near = g_strdup_printf (
      "Math.hypot(at(%d, %d)[0] - 195, at(%d, %d)[1] - 385) < 30 && view.scale > 1", (int) camp.x,
      (int) camp.y, (int) camp.x, (int) camp.y);
  WwBrowser browser = { 0 };

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->numbers = WW_NUMBERS_COLUMN_ROW;
  ww_edit_set_all_fog (map, WW_CELL_HIDDEN);
  ww_edit_brush_fog (map, WW_CELL_EXPLORED, &camp, 1, 90);

  g_autoptr (WwSnapshot) world = ww_snapshot_new (map);

  write_page (world, FALSE, "mine.html");
  write_page (world, TRUE, "theirs.html");
  open_page (&browser, "mine.html", WW_SCREEN_PHONE);
  search_for (&browser, ww_table_name (map->nations, 0));
  ww_browser_wait_until (&browser,
                         "heading.lastChild.textContent === 'Nation' && secrets.offsetHeight > 0");
  /* Each river and nation is found at a point of its own, and no card has a number for a name. */
  ww_browser_wait_until (
      &browser, "map.areas.length > 30 && map.areas.filter(({ kind }) => /River|Nation/.test(kind))"
                ".every(({ name, x, y }) => cellDescribers.get(map)(x, y).includes(name))");
  ww_browser_wait_until (
      &browser,
      "map.cells.facts.every(({ names = [] }) => !names.some((name) => / \\d+$/.test(name)))");
  g_free (ww_browser_evaluate (&browser, "zoom(50)"));
  ww_browser_settle (&browser);
  ww_browser_wait_until (&browser, "element('grid').getContext('2d').font.includes('14px')");
  ww_browser_close (&browser);

  browser = (WwBrowser){ 0 };
  open_page (&browser, "theirs.html", WW_SCREEN_PHONE);
  ww_browser_wait_until (&browser, is_near);
  ww_browser_wait_until (&browser, "secrets.offsetHeight === 0");
  ww_browser_call (&browser, "Emulation.setScriptExecutionDisabled", "\"value\":true", NULL);
  ww_browser_call (&browser, "Page.reload", "", NULL);
  ww_browser_wait_until (&browser, "document.querySelector('noscript img')?.naturalWidth > 500 && "
                                   "document.body.innerText.includes('only a picture') && "
                                   "document.querySelector('main').offsetWidth === 0");
  g_ptr_array_set_size (browser.requests, 1);
  ww_browser_close (&browser);
}

/* All its realms but one are empty, and its regions have long stories. */
static void
test_hedoria (void)
{
  g_autofree char *path = ww_test_sample ("realms/hedoria");
  WwBrowser browser = { 0 };

  if (path == NULL)
    return;
  g_autoptr (WwSnapshot) world = ww_test_open_all (path);

  write_page (world, FALSE, "hedoria.html");
  open_page (&browser, "hedoria.html", WW_SCREEN_PHONE);
  ww_browser_wait_until (
      &browser, "maps.length === 1 && map.regions.length === 10 && map.regions.every((region) => {"
                "  showCard({ ...region, things: [], regions: [region], ground: [] });"
                "  return titled(region.name) && middle(heading)[1] > 360 && "
                "middle(element('close'))[1] < 720; })");
  ww_browser_close (&browser);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/phone/touch", test_touch);
  g_test_add_func ("/phone/keys", test_keys);
  g_test_add_func ("/phone/world", test_world);
  g_test_add_func ("/phone/hedoria", test_hedoria);
  return ww_test_run ();
}
