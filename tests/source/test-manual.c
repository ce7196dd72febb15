/* The manual must be true: its commands run, and its links lead somewhere. */
#include "ww-test.h"

static const char *const pages[] = {
  "README.md",           "docs/installing.md",     "docs/manual.md",       "docs/importing.md",
  "docs/exports.md",     "docs/other-programs.md", "docs/regions.md",      "docs/grids.md",
  "docs/stocking.md",    "docs/realms.md",         "docs/tile-worlds.md",  "docs/command-line.md",
  "docs/file-format.md", "docs/worlds.md",         "docs/architecture.md", "docs/contributing.md",
  "docs/performance.md", "docs/tiled.md",          "docs/drawing.md",      "docs/symbols.md",
  "docs/labels.md",      "docs/styles.md",         "docs/page.md",         "docs/hex-crawls.md",
  "docs/plans.md",
};

static char *
read_source (const char *name)
{
  return ww_test_read (g_test_get_filename (G_TEST_DIST, "..", name, NULL));
}

/* The first group of every match. */
static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *group = g_match_info_fetch (match, 1);

    g_strv_builder_add (found, group);
  }
  return g_strv_builder_end (found);
}

static void
supply (const char *name, const char *reader, const char *fixture)
{
  g_autoptr (GBytes) bytes = ww_test_corpus (reader, fixture);

  ww_test_write_bytes (name, bytes);
}

/* Later pages use what earlier ones made, as a reader would. */
static void
test_commands (void)
{
  int count = 0;

  supply ("azgaar.map", "azgaar-save", "little-isle.map");
  supply ("heights.png", "height-map", "grey-16.png");
  supply ("sketch.jpg", "picture", "plain.jpg");
  supply ("config.json", "realm", "lantern-coast.json");
  supply ("game.json", "chunks", "two-chunks.json");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autofree char *text = read_source (pages[i]);
    g_auto (GStrv) commands = find_all ("^(?:_build/)?worldwright-cli ((?:\\\\\n|[^\n])*)", text);

    for (char **command = commands; *command != NULL; command++, count++) {
      g_test_message ("%s: %.60s", pages[i], *command);
      g_free (ww_test_cli (*command, 0));
    }
  }
  g_assert_cmpint (count, >=, 20);
}

static void
test_reference (void)
{
  g_autofree char *usage = ww_test_cli ("--help", 0), *page = read_source ("docs/command-line.md"),
                  *manual = read_source ("data/worldwright-cli.1");
  g_auto (GStrv) commands = find_all ("^  ([a-z]+) ", usage),
                 documented = find_all ("(--[a-z][a-z-]+)", page);
  g_autoptr (GString) helps = g_string_new (NULL);

  g_assert_cmpuint (g_strv_length (commands), >=, 13);
  for (char **command = commands; *command != NULL; command++) {
    g_autofree char *asking = g_strconcat (*command, " --help", NULL),
                    *help = ww_test_cli (asking, 0),
                    *entry = g_strconcat (".B ", *command, "\n", NULL),
                    *synopsis = g_strconcat ("\n", *command, " ", NULL);

    ww_assert_contains (manual, entry);
    ww_assert_contains (page, synopsis);
    g_string_append (helps, help);
  }

  g_auto (GStrv) offered = find_all ("^ +(?:-., )?(--(?!help)[a-z-]+)", helps->str);

  for (char **option = documented; *option != NULL; option++)
    ww_assert_contains (helps->str, *option);
  for (char **option = offered; *option != NULL; option++)
    if (!g_strv_contains ((const char *const *) documented, *option))
      g_test_fail_printf ("%s is not in the manual", *option);
}

static gboolean
has_anchor (const char *path, const char *anchor)
{
  g_autofree char *text = ww_test_read (path);
  g_auto (GStrv) headings = find_all ("^#+ ([^\n]*)", text);

  for (char **heading = headings; *heading != NULL; heading++) {
    g_autoptr (GString) slug = g_string_new (NULL);

    for (const char *c = *heading; *c != '\0'; c++)
      if (g_ascii_isalnum (*c) || *c == ' ' || *c == '-')
        g_string_append_c (slug, (char) (*c == ' ' ? '-' : g_ascii_tolower (*c)));
    if (g_str_equal (slug->str, anchor))
      return TRUE;
  }
  return FALSE;
}

static void
test_links (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    const char *page = g_test_get_filename (G_TEST_DIST, "..", pages[i], NULL);
    g_autofree char *text = ww_test_read (page), *folder = g_path_get_dirname (page);
    g_auto (GStrv) links = find_all ("\\]\\(([^)]+)\\)", text);

    for (char **link = links; *link != NULL; link++) {
      g_auto (GStrv) parts = g_strsplit (*link, "#", 2);
      g_autofree char *path =
          *parts[0] != '\0' ? g_build_filename (folder, parts[0], NULL) : g_strdup (page);

      if (!g_file_test (path, G_FILE_TEST_EXISTS) ||
          (parts[1] != NULL && !has_anchor (path, parts[1])))
        g_test_fail_printf ("%s links to %s, which is not there", pages[i], *link);
    }
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/manual/commands", test_commands);
  g_test_add_func ("/manual/reference", test_reference);
  g_test_add_func ("/manual/links", test_links);
  return ww_test_run ();
}
