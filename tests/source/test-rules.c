/* Rules about the source itself. */
#include "ww-test.h"

static const char *const folders[] = { "base",   "geometry", "model",   "simulate", "generate",
                                       "edit",   "shapes",   "analyse", "render",   "formats",
                                       "export", "cli",      "app" };

#define LAST_DETERMINISTIC 5 /* edit: what these compute is saved */
#define CLI 11
#define APP 12

typedef void (*FileFunc) (int folder, const char *name, const char *text);

static void
visit (FileFunc func)
{
  for (int folder = 0; folder < (int) G_N_ELEMENTS (folders); folder++) {
    g_autoptr (GDir) files =
        g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "src", folders[folder], NULL), 0, NULL);

    g_assert_nonnull (files);
    for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
      g_autofree char *text = ww_test_read (
          g_test_get_filename (G_TEST_DIST, "..", "src", folders[folder], name, NULL));

      if (g_str_has_suffix (name, ".c") || g_str_has_suffix (name, ".h"))
        func (folder, name, text);
    }
  }
}

static void
forbid (const char *pattern, const char *name, const char *text)
{
  if (g_regex_match_simple (pattern, text, 0, 0))
    g_error ("%s must not hold %s", name, pattern);
}

static void
check_includes (int folder, const char *name, const char *text)
{
  for (int other = 0; other < (int) G_N_ELEMENTS (folders); other++) {
    g_autofree char *pattern = g_strdup_printf ("#include \"%s/", folders[other]);

    if (other > folder || (other == CLI && folder == APP))
      forbid (pattern, name, text);
  }
  if (folder != APP)
    forbid ("#include <(gtk/|gdk/|adwaita)", name, text);
  if (!g_str_equal (name, "ww-json.c"))
    forbid ("#include <json-glib", name, text);
}

static void
check_maths (int folder, const char *name, const char *text)
{
  if (folder <= LAST_DETERMINISTIC)
    forbid ("\\b(a?sin|a?cos|a?tan2?|exp2?|log(2|10)?|pow|cbrt|hypot|fma|g_random_\\w+|rand)f? \\(",
            name, text);
}

static void
check_translatable (int folder, const char *name, const char *text)
{
  g_autofree char *listed =
      ww_test_read (g_test_get_filename (G_TEST_DIST, "..", "po", "POTFILES", NULL));
  g_autofree char *line = g_strdup_printf ("src/%s/%s\n", folders[folder], name);

  if (g_regex_match_simple ("\\b([NC]?_|ngettext) ?\\(\"", text, 0, 0))
    ww_assert_contains (listed, line);
}

static void
test_rule (gconstpointer func)
{
  visit ((FileFunc) func);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_data_func ("/source/dependency-order", (gconstpointer) check_includes, test_rule);
  g_test_add_data_func ("/source/portable-maths", (gconstpointer) check_maths, test_rule);
  g_test_add_data_func ("/source/translatable-files-are-listed", (gconstpointer) check_translatable,
                        test_rule);
  return ww_test_run ();
}
