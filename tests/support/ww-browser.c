#include "ww-browser.h"

#include <glib-unix.h>

#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"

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

char *
ww_browser_call (WwBrowser *browser, const char *method, const char *parameters, const char *result)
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

char *
ww_browser_evaluate (WwBrowser *browser, const char *expression)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_write_text (ww_json_write_key (writer, "expression"), expression);
  return ww_browser_call (browser, "Runtime.evaluate", writer->text->str, "result.result.value");
}

void
ww_browser_wait_until (WwBrowser *browser, const char *condition)
{
  for (int attempt = 0; attempt < 600; attempt++) {
    g_autofree char *value = ww_browser_evaluate (browser, condition);

    if (g_strcmp0 (value, "true") == 0)
      return;
    g_usleep (50000);
  }
  g_error ("It never came true that %s", condition);
}

void
ww_browser_set_screen (WwBrowser *browser, WwScreen screen)
{
  static const char *const metrics[] = {
    [WW_SCREEN_DESKTOP] = "\"width\":800,\"height\":550,\"deviceScaleFactor\":1,\"mobile\":false",
    [WW_SCREEN_PHONE] = "\"width\":390,\"height\":720,\"deviceScaleFactor\":1,\"mobile\":true",
    [WW_SCREEN_TURNED_PHONE] =
        "\"width\":720,\"height\":390,\"deviceScaleFactor\":1,\"mobile\":true",
  };

  ww_browser_call (browser, "Emulation.setDeviceMetricsOverride", metrics[screen], NULL);
  ww_browser_call (browser, "Emulation.setTouchEmulationEnabled",
                   screen != WW_SCREEN_DESKTOP ? "\"enabled\":true" : "\"enabled\":false", NULL);
}

void
ww_browser_start (WwBrowser *browser, const char *path, WwScreen screen)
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

  g_autofree char *target = ww_browser_call (browser, "Target.createTarget",
                                             "\"url\":\"about:blank\"", "result.targetId");
  g_autofree char *attach = g_strdup_printf ("\"targetId\":\"%s\",\"flatten\":true", target);

  browser->session = ww_browser_call (browser, "Target.attachToTarget", attach, "result.sessionId");
  ww_browser_set_screen (browser, screen);
  ww_browser_call (browser, "Network.enable", "", NULL);
  ww_browser_call (browser, "Runtime.enable", "", NULL);
  ww_browser_call (browser, "Log.enable", "", NULL);
  ww_browser_call (browser, "Page.navigate", go, NULL);
}

void
ww_browser_open_on (WwBrowser *browser, const char *path, WwScreen screen)
{
  ww_browser_start (browser, path, screen);
  ww_browser_wait_until (browser,
                         "document.body?.dataset.ready === '' && picture.naturalWidth > 0");
  ww_browser_settle (browser);
}

void
ww_browser_open (WwBrowser *browser, const char *path)
{
  ww_browser_open_on (browser, path, WW_SCREEN_DESKTOP);
}

void
ww_browser_close (WwBrowser *browser)
{
  /* The first is the page itself. */
  g_assert_cmpuint (browser->requests->len, >, 0);
  for (guint i = 1; i < browser->requests->len; i++)
    g_assert_true (g_str_has_prefix (browser->requests->pdata[i], "data:"));
  g_clear_pointer (&browser->session, g_free);
  ww_browser_call (browser, "Browser.close", "", NULL);
  g_assert_true (g_subprocess_wait (browser->process, NULL, NULL));
  fclose (browser->to);
  fclose (browser->from);
  g_object_unref (browser->process);
  g_ptr_array_unref (browser->requests);
}

void
ww_browser_mouse (WwBrowser *browser, const char *type, int x, int y, const char *more)
{
  g_autofree char *parameters =
      g_strdup_printf ("\"type\":\"%s\",\"x\":%d,\"y\":%d%s", type, x, y, more);

  ww_browser_call (browser, "Input.dispatchMouseEvent", parameters, NULL);
}

void
ww_browser_touch (WwBrowser *browser, const char *type, const char *points)
{
  g_autofree char *parameters =
      g_strdup_printf ("\"type\":\"%s\",\"touchPoints\":[%s]", type, points);

  ww_browser_call (browser, "Input.dispatchTouchEvent", parameters, NULL);
}

void
ww_assert_tooltip (WwBrowser *browser, int x, int y, const char *part)
{
  ww_browser_mouse (browser, "mouseMoved", x, y, "");
  ww_browser_wait_until (browser, "!document.getElementById('tooltip').hidden");

  g_autofree char *text = ww_browser_evaluate (
      browser,
      "[...document.getElementById('tooltip').children].map(e => e.textContent).join('|')");

  ww_assert_contains (text, part);
}

void
ww_browser_settle (WwBrowser *browser)
{
  ww_browser_wait_until (browser, "!stage.hasAttribute('aria-busy')");
}

void
ww_browser_press (WwBrowser *browser, const char *key)
{
  g_autofree char *parameters = g_strdup_printf ("\"type\":\"keyDown\",\"key\":\"%s\"", key);

  ww_browser_call (browser, "Input.dispatchKeyEvent", parameters, NULL);
}

cairo_surface_t *
ww_browser_capture (WwBrowser *browser)
{
  g_autofree char *base64 = ww_browser_call (browser, "Page.captureScreenshot", "", "result.data");
  gsize size;
  g_autofree guchar *png = g_base64_decode (base64, &size);

  g_assert_true (g_file_set_contents ("screenshot.png", (char *) png, (gssize) size, NULL));
  return ww_test_load_png ("screenshot.png");
}
