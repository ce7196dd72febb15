/* Rules about the source itself. The order of folders is that of the table in the manual. */
#include "ww-test.h"

#define LAST_DETERMINISTIC "edit" /* What the folders up to this one compute is saved. */

typedef struct {
  const char *folder; /* under src */
  const char *name;
  const char *text;
} Source;

typedef void (*SourceFunc) (const Source *source);

static GPtrArray *folders;

static char *
read_project_file (const char *path)
{
  g_autofree char *file = g_test_build_filename (G_TEST_DIST, "..", path, NULL);

  return ww_test_read (file);
}

/* The first group of each match of @pattern in @text. */
static GPtrArray *
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static guint
get_rank (const char *folder)
{
  guint rank = 0;

  if (!g_ptr_array_find_with_equal_func (folders, folder, g_str_equal, &rank))
    g_error ("docs/architecture.md does not list src/%s", folder);
  return rank;
}

/* Calls @func on each C file in @folder and below it, and returns how many there are. */
static int
visit (const char *folder, SourceFunc func)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "src", folder, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);
  int count = 0;

  g_assert_nonnull (files);
  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *file = g_build_filename (path, name, NULL);

    if (g_file_test (file, G_FILE_TEST_IS_DIR)) {
      g_autofree char *below = g_build_filename (folder, name, NULL);

      count += visit (below, func);
    } else if (g_str_has_suffix (name, ".c") || g_str_has_suffix (name, ".h")) {
      g_autofree char *text = ww_test_read (file);

      func (&(Source){ .folder = folder, .name = name, .text = text });
      count++;
    }
  }
  return count;
}

static void
forbid (const char *pattern, const Source *source)
{
  if (g_regex_match_simple (pattern, source->text, 0, 0))
    g_error ("%s must not hold %s", source->name, pattern);
}

static void
check_includes (const Source *source)
{
  g_autoptr (GPtrArray) included = find_all ("^#include \"(.*)/", source->text);

  for (guint i = 0; i < included->len; i++) {
    const char *folder = g_ptr_array_index (included, i);

    if (get_rank (folder) > get_rank (source->folder))
      g_error ("%s/%s must not include from %s", source->folder, source->name, folder);
  }
  if (g_str_has_prefix (source->folder, "app"))
    forbid ("#include \"cli/", source);
  else
    forbid ("#include <(gtk/|gdk/|adwaita)", source);
}

static void
check_maths (const Source *source)
{
  if (get_rank (source->folder) <= get_rank (LAST_DETERMINISTIC))
    forbid ("\\b(a?sin|a?cos|a?tan2?|exp2?|log(2|10)?|pow|cbrt|hypot|fma|g_random_\\w+|rand)f? \\(",
            source);
}

static void
check_translatable (const Source *source)
{
  g_autofree char *listed = read_project_file ("po/POTFILES");
  g_autofree char *line = g_strdup_printf ("src/%s/%s\n", source->folder, source->name);

  if (g_regex_match_simple ("\\b([NC]?_|ngettext) ?\\(\"", source->text, 0, 0))
    ww_assert_contains (listed, line);
}

static void
test_rule (gconstpointer func)
{
  g_assert_cmpint (visit ("", (SourceFunc) func), >, folders->len);
}

int
main (int argc, char **argv)
{
  g_autofree char *manual = NULL;

  ww_test_init (&argc, &argv);
  manual = read_project_file ("docs/architecture.md");
  folders = find_all ("^\\| `src/([^`]+)` \\|", manual);
  g_test_add_data_func ("/source/dependency-order", (gconstpointer) check_includes, test_rule);
  g_test_add_data_func ("/source/portable-maths", (gconstpointer) check_maths, test_rule);
  g_test_add_data_func ("/source/translatable-files-are-listed", (gconstpointer) check_translatable,
                        test_rule);
  return ww_test_run ();
}
