/* Installs into a folder of its own, and uses that as a desktop and a file manager would. */
#include "config.h"

#include <glib/gstdio.h>

#include "ww-test.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define LAUNCHER "share/applications/" APP_ID ".desktop"
#define THUMBNAILER "share/thumbnailers/" APP_ID ".thumbnailer"

static char *prefix;

#define RUN(...) g_free (ww_test_command (0, __VA_ARGS__))

/* The programs are not at the prefix that the build was configured for. */
static void
point_to_prefix (const char *name)
{
  g_autofree char *path = g_build_filename (prefix, name, NULL), *text = ww_test_read (path),
                  *was = g_strconcat ("Exec=", g_getenv ("WW_PREFIX"), NULL),
                  *is = g_strconcat ("Exec=", prefix, NULL);
  g_autoptr (GString) moved = g_string_new (text);

  g_assert_cmpuint (g_string_replace (moved, was, is, 0), >, 0);
  ww_test_write (path, moved->str);
}

static void
install (void)
{
  g_autofree char *here = g_get_current_dir ();

  prefix = g_strconcat (here, "/root", g_getenv ("WW_PREFIX"), NULL);
  RUN ("meson install --quiet --no-rebuild -C '%s' --destdir '%s/root'", g_getenv ("WW_BUILD"),
       here);
  point_to_prefix (LAUNCHER);
  point_to_prefix (THUMBNAILER);

  /* What a package manager does afterwards. */
  RUN ("glib-compile-schemas --strict '%s/share/glib-2.0/schemas'", prefix);
  RUN ("update-mime-database '%s/share/mime'", prefix);
  RUN ("update-desktop-database '%s/share/applications'", prefix);

  g_autofree char *folders = g_strconcat (prefix, "/share:/usr/share", NULL);

  g_setenv ("XDG_DATA_DIRS", folders, TRUE);
  g_unsetenv ("GSETTINGS_SCHEMA_DIR");
  RUN ("'%s/bin/worldwright-cli' generate -o first.wwmap --seed one --cells 3000", prefix);
  RUN ("'%s/bin/worldwright-cli' generate -o 'the second.wwmap' --seed two --cells 3000", prefix);
}

static void
test_valid (void)
{
  static const char *const icons[] = { "scalable/apps/" APP_ID, "symbolic/apps/" APP_ID "-symbolic",
                                       "scalable/mimetypes/" APP_ID ".Map" };
  static const char *const manuals[] = { "worldwright", "worldwright-cli" };
  g_autofree char *launcher =
      ww_test_command (0, "desktop-file-validate '%s/" LAUNCHER "'", prefix);

  g_autofree char *metainfo =
      ww_test_command (0,
                       "sh -c 'appstreamcli validate --no-net --no-color \"$0\" || true' "
                       "'%s/share/metainfo/" APP_ID ".metainfo.xml'",
                       prefix);

  g_assert_cmpstr (launcher, ==, "");
  ww_assert_contains (metainfo, "Validation ");
  /* From AppStream 1.0 on it asks for a home page, and the project has none. */
  if (g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", metainfo, G_REGEX_MULTILINE, 0))
    g_error ("%s", metainfo);

  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++)
    RUN ("rsvg-convert -o icon.png '%s/share/icons/hicolor/%s.svg'", prefix, icons[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (manuals); i++) {
    g_autofree char *complaints = ww_test_command (
        0, "sh -c 'groff -man -ww -z \"$0\" 2>&1' '%s/share/man/man1/%s.1'", prefix, manuals[i]);

    g_assert_cmpstr (complaints, ==, "");
  }
}

static void
assert_type (const char *name, const char *type, gboolean is_offered)
{
  g_autofree char *info = ww_test_command (0, "gio info -a standard::content-type '%s'", name),
                  *line = g_strdup_printf ("content-type: %s\n", type),
                  *programs = ww_test_command (0, "gio mime %s", type);

  ww_assert_contains (info, line);
  g_assert_cmpint (strstr (programs, APP_ID) != NULL, ==, is_offered);
}

static void
test_types (void)
{
  g_autoptr (GBytes) chunks = ww_test_corpus ("chunks", "two-chunks.json");
  g_autofree char *snapshot = ww_test_snapshot_text ();

  assert_type ("first.wwmap", MIME_TYPE, TRUE);
  RUN ("cp first.wwmap unnamed");
  assert_type ("unnamed", MIME_TYPE, TRUE);
  g_free (ww_test_cli ("export first.wwmap -o data.json", 0));
  assert_type ("data.json", MIME_TYPE, TRUE);

  ww_test_write ("snapshot.json", snapshot);
  ww_test_write ("export.json", "{\"info\":{\"version\":\"1.147.1\",\"description\":\"Azgaar's "
                                "Fantasy Map Generator output\"}}");
  ww_test_write_bytes ("chunks.json", chunks);
  ww_test_write ("isle.map", "1.147.1|File can be loaded in azgaar");
  assert_type ("snapshot.json", "application/x-worldwright-importable+json", TRUE);
  assert_type ("export.json", "application/x-worldwright-importable+json", TRUE);
  assert_type ("chunks.json", "application/x-worldwright-importable+json", TRUE);
  assert_type ("isle.map", "application/x-azgaar-map", TRUE);

  ww_test_write ("other.json", "{ \"schemaVersion\": 1, \"name\": \"no map\" }\n");
  ww_test_write ("linker.map", "Memory map\n");
  assert_type ("other.json", "application/json", FALSE);
  assert_type ("linker.map", "text/plain", FALSE);
}

/* As a file manager runs it: with no display. */
static void
run_thumbnailer (const char *from, const char *to, int status)
{
  g_autofree char *path = g_build_filename (prefix, THUMBNAILER, NULL);
  g_autoptr (GKeyFile) entry = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (entry, path, 0, NULL));

  g_autofree char *line = g_key_file_get_string (entry, "Thumbnailer Entry", "Exec", NULL);
  g_autoptr (GString) command = g_string_new (line);

  g_string_replace (command, "%i", from, 0);
  g_string_replace (command, "%o", to, 0);
  g_string_replace (command, "%s", "256", 0);
  g_free (ww_test_command (status, "env -u DISPLAY -u DBUS_SESSION_BUS_ADDRESS %s", command->str));
}

static void
test_thumbnail (void)
{
  run_thumbnailer ("first.wwmap", "thumbnail", 0);

  g_autofree char *found = ww_test_command (0, "identify -format '%%m %%wx%%h %%k' thumbnail");

  g_assert_true (g_str_has_prefix (found, "PNG 256x160 "));
  g_assert_cmpint (g_ascii_strtoll (strrchr (found, ' '), NULL, 10), >, 1000); /* colours */

  ww_test_write ("cut.wwmap", "{ \"format\": \"worldwright\", ");
  run_thumbnailer ("cut.wwmap", "nothing", 1);
  g_assert_false (g_file_test ("nothing", G_FILE_TEST_EXISTS));
}

/* Runs a shell command until it prints @wanted. */
static void
wait_for (const char *command, const char *wanted)
{
  for (gint64 since = g_get_monotonic_time ();; g_usleep (G_USEC_PER_SEC / 10)) {
    g_autofree char *found = ww_test_command (0, "sh -c '%s || true'", command);

    if (strstr (found, wanted) != NULL)
      return;
    if (g_get_monotonic_time () - since > PATIENCE)
      g_error ("“%s” printed “%s”, and never “%s”", command, found, wanted);
  }
}

/* The program outlives gio, and would hold a pipe open. */
static void
double_click (const char *name, const char *title)
{
  RUN ("sh -c 'gio open \"$0\" >>window.log 2>&1' '%s'", name);
  wait_for ("xdotool getactivewindow getwindowname", title);
}

static void
test_open (void)
{
  g_autofree char *before = ww_test_read ("first.wwmap");

  double_click ("first.wwmap", "first");

  g_autofree char *first = ww_test_command (0, "xdotool getactivewindow"),
                  *process = ww_test_command (0, "xdotool getactivewindow getwindowpid");

  double_click ("the second.wwmap", "the second");
  wait_for ("xdotool getactivewindow getwindowpid", process);
  RUN ("ln -s first.wwmap link.wwmap");
  double_click ("link.wwmap", "first");
  wait_for ("xdotool getactivewindow", first);
  wait_for ("xdotool search --onlyvisible --class worldwright | wc -l", "2\n");

  /* All that the program needs has been installed with it. */
  RUN ("xdotool key b sleep 0.5 getactivewindow mousemove --window %%1 400 400 mousedown 1 "
       "sleep 0.2 mousemove --window %%1 500 420 sleep 0.2 mouseup 1");
  wait_for ("xdotool getactivewindow getwindowname", "•");
  RUN ("xdotool key ctrl+s");
  wait_for ("xdotool getactivewindow getwindowname | grep -c •", "0");

  g_autofree char *after = ww_test_read ("first.wwmap");

  g_assert_cmpstr (before, !=, after);
  RUN ("xdotool key ctrl+q");
  wait_for (
      "gdbus call -e -d org.freedesktop.DBus -o / -m org.freedesktop.DBus.NameHasOwner " APP_ID,
      "false");
}

static void
test_german (void)
{
  RUN ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");

  g_autofree char *help = ww_test_command (
      0, "env LOCPATH=. LANGUAGE=de LC_ALL=de_DE.UTF-8 '%s/bin/worldwright-cli' --help", prefix);
  g_autofree char *path = g_build_filename (prefix, LAUNCHER, NULL),
                  *launcher = ww_test_read (path);

  ww_assert_contains (help, "Befehle:");
  ww_assert_contains (launcher, "GenericName[de]=");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  install ();
  g_test_add_func ("/install/validators", test_valid);
  g_test_add_func ("/install/types", test_types);
  g_test_add_func ("/install/thumbnail", test_thumbnail);
  g_test_add_func ("/install/open", test_open);
  g_test_add_func ("/install/german", test_german);
  return ww_test_run ();
}
