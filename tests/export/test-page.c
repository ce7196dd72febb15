/* Drives an exported page in headless Chromium, over its DevTools pipe. */
#include <gio/gio.h>
#include <glib-unix.h>
#include <stdio.h>

#include "edit/ww-commands.h"
#include "export/ww-export.h"
#include "formats/ww-json-writer.h"
#include "formats/ww-json.h"
#include "ww-test.h"

#define AWKWARD "</script><b>\"x\" & %s @@title@@ שלום 😀"

typedef struct {
  GSubprocess *process;
  FILE *to, *from;
  char *session;
  int last_id;
  GPtrArray *requests; /* every address that the page asked for */
} Browser;

/* The text at a path of keys in a JSON message, or NULL. */
static char *
dig (const char *message, const char *path)
{
  g_autoptr (GBytes) bytes = g_bytes_new (message, strlen (message));
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);
  WwJson steps[8] = { ww_json_file_get_root (file) };
  int depth = 0;

  for (; keys[depth] != NULL; depth++)
    steps[depth + 1] = ww_json_member (&steps[depth], keys[depth]);
  return g_strdup (ww_json_text (&steps[depth], WW_OPTIONAL));
}

static char *
call (Browser *browser, const char *method, const char *parameters, const char *result)
{
  g_autofree char *start = g_strdup_printf ("{\"id\":%d,", ++browser->last_id);
  g_autofree char *session = browser->session != NULL
                                 ? g_strdup_printf ("\"sessionId\":\"%s\",", browser->session)
                                 : g_strdup ("");
  g_autofree char *message = NULL;
  size_t capacity = 0;

  fprintf (browser->to, "%s%s\"method\":\"%s\",\"params\":{%s}}%c", start, session, method,
           parameters, 0);
  g_assert_no_errno (fflush (browser->to));
  do {
    g_assert_cmpint (getdelim (&message, &capacity, 0, browser->from), >, 0);
    if (strstr (message, "\"Runtime.exceptionThrown\"") != NULL ||
        strstr (message, "\"Log.entryAdded\"") != NULL)
      g_error ("The page complained: %.1000s", message);
    if (strstr (message, "\"Network.requestWillBeSent\"") != NULL)
      g_ptr_array_add (browser->requests, dig (message, "params.request.url"));
  } while (!g_str_has_prefix (message, start));
  return result != NULL ? dig (message, result) : NULL;
}

static char *
evaluate (Browser *browser, const char *expression)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_write_text (ww_json_write_key (writer, "expression"), expression);
  return call (browser, "Runtime.evaluate", writer->text->str, "result.result.value");
}

static void
wait_until (Browser *browser, const char *condition)
{
  for (int attempt = 0; attempt < 600; attempt++) {
    g_autofree char *value = evaluate (browser, condition);

    if (g_strcmp0 (value, "true") == 0)
      return;
    g_usleep (50000);
  }
  g_error ("It never came true that %s", condition);
}

static void
open_page (Browser *browser, const char *path)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file), *go = g_strdup_printf ("\"url\":\"%s\"", uri);
  int commands[2], answers[2];

  g_assert_true (g_unix_open_pipe (commands, FD_CLOEXEC, NULL) &&
                 g_unix_open_pipe (answers, FD_CLOEXEC, NULL));
  g_subprocess_launcher_take_fd (launcher, commands[0], 3);
  g_subprocess_launcher_take_fd (launcher, answers[1], 4);
  /* Chromium will not start as root with its sandbox. */
  browser->process = g_subprocess_launcher_spawn (
      launcher, NULL, "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
      "--disable-background-networking", "--disable-component-update", "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=profile", "--remote-debugging-pipe",
      geteuid () == 0 ? "--no-sandbox" : NULL, NULL);
  g_assert_nonnull (browser->process);
  g_subprocess_launcher_close (launcher);
  browser->to = fdopen (commands[1], "w");
  browser->from = fdopen (answers[0], "r");
  browser->requests = g_ptr_array_new_with_free_func (g_free);

  g_autofree char *target =
      call (browser, "Target.createTarget", "\"url\":\"about:blank\"", "result.targetId");
  g_autofree char *attach = g_strdup_printf ("\"targetId\":\"%s\",\"flatten\":true", target);

  browser->session = call (browser, "Target.attachToTarget", attach, "result.sessionId");
  call (browser, "Emulation.setDeviceMetricsOverride",
        "\"width\":800,\"height\":500,\"deviceScaleFactor\":1,\"mobile\":false", NULL);
  call (browser, "Network.enable", "", NULL);
  call (browser, "Runtime.enable", "", NULL);
  call (browser, "Log.enable", "", NULL);
  call (browser, "Page.navigate", go, NULL);
  wait_until (browser, "document.getElementById('picture')?.naturalWidth > 0");
}

static void
close_browser (Browser *browser)
{
  g_clear_pointer (&browser->session, g_free);
  call (browser, "Browser.close", "", NULL);
  g_assert_true (g_subprocess_wait (browser->process, NULL, NULL));
  fclose (browser->to);
  fclose (browser->from);
  g_object_unref (browser->process);
  g_ptr_array_unref (browser->requests);
}

static void
mouse (Browser *browser, const char *type, int x, int y, const char *more)
{
  g_autofree char *parameters =
      g_strdup_printf ("\"type\":\"%s\",\"x\":%d,\"y\":%d%s", type, x, y, more);

  call (browser, "Input.dispatchMouseEvent", parameters, NULL);
}

static void
assert_tooltip (Browser *browser, int x, int y, const char *part)
{
  mouse (browser, "mouseMoved", x, y, "");
  wait_until (browser, "!document.getElementById('tooltip').hidden");

  g_autofree char *text = evaluate (
      browser,
      "[...document.getElementById('tooltip').children].map(e => e.textContent).join('|')");

  ww_assert_contains (text, part);
}

static void
test_page (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  int place = ww_edit_add_location (map, WW_LOCATION_PLACE, (WwPoint){ 100, 20 });
  Browser browser = { 0 };

  grid->type = WW_TILING_SQUARE;
  grid->size = 50;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_set_text (
      &((WwEntity *) ww_table_edit (ww_map_edit_table (map, WW_TABLE_LOCATIONS), place))->name,
      AWKWARD);
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, AWKWARD);

  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  g_assert_true (ww_export (snapshot, WW_EXPORT_HTML, 600, "map.html", NULL, NULL));
  open_page (&browser, "map.html");

  g_autofree char *title = evaluate (&browser, "document.title");

  /* The map is drawn four pixels to a unit, 50 pixels down. */
  g_assert_cmpstr (title, ==, AWKWARD);
  assert_tooltip (&browser, 80, 400, "Biome|Tundra|Landform|Mountain|Nation|Höhenmark|");
  assert_tooltip (&browser, 80, 400, "Temperature|-1 °C|Precipitation|1,500 mm a year|");
  assert_tooltip (&browser, 700, 400, "Grid|0008");
  assert_tooltip (&browser, 400, 130, "Place|" AWKWARD "|");

  mouse (&browser, "mousePressed", 300, 300, ",\"button\":\"left\"");
  mouse (&browser, "mouseMoved", 400, 340, ",\"button\":\"left\"");
  mouse (&browser, "mouseReleased", 400, 340, ",\"button\":\"left\"");
  assert_tooltip (&browser, 500, 170, "Place|");
  mouse (&browser, "mouseWheel", 500, 170, ",\"deltaX\":0,\"deltaY\":-400");
  wait_until (&browser, "document.getElementById('picture').getBoundingClientRect().width > 1500");
  assert_tooltip (&browser, 501, 171, "Place|");

  g_assert_cmpuint (browser.requests->len, >, 0);
  for (guint i = 1; i < browser.requests->len; i++)
    g_assert_true (g_str_has_prefix (browser.requests->pdata[i], "data:"));
  close_browser (&browser);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/page/in-chromium", test_page);
  return ww_test_run ();
}
