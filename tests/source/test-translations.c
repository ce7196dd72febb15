#include "ww-test.h"

#define SOURCE(...) g_test_get_filename (G_TEST_DIST, "..", __VA_ARGS__, NULL)

/* Either fails with the messages that are lacking. "meson compile worldwright-update-po" adds them.
 */
static void
test_template (void)
{
  g_free (ww_test_command (0,
                           "xgettext -D '%s' -f '%s' -o fresh.pot --from-code=UTF-8 -k_ -kN_ "
                           "-kC_:1c,2 -kNC_:1c,2 -kg_dngettext:2,3",
                           SOURCE ("."), SOURCE ("po", "POTFILES")));
  g_free (ww_test_command (0, "msgcmp --use-untranslated '%s' fresh.pot",
                           SOURCE ("po", "worldwright.pot")));
  g_free (ww_test_command (0, "msgcmp --use-untranslated fresh.pot '%s'",
                           SOURCE ("po", "worldwright.pot")));
}

static void
test_templates_are_listed (void)
{
  g_autoptr (GDir) folder = g_dir_open (SOURCE ("ui"), 0, NULL);
  g_autofree char *listed = ww_test_read (SOURCE ("po", "POTFILES"));

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *text = ww_test_read (SOURCE ("ui", name)),
                    *line = g_strdup_printf ("ui/%s\n", name);

    if (strstr (text, "translatable") != NULL)
      ww_assert_contains (listed, line);
  }
}

static void
test_languages (void)
{
  g_autofree char *list = ww_test_read (SOURCE ("po", "LINGUAS"));
  g_auto (GStrv) languages = g_strsplit (g_strstrip (list), "\n", -1);

  g_assert_true (g_strv_contains ((const char *const *) languages, "de"));
  for (char **language = languages; *language != NULL; language++) {
    g_free (ww_test_command (0, "msgcmp '%s/%s.po' '%s'", SOURCE ("po"), *language,
                             SOURCE ("po", "worldwright.pot")));
    g_free (ww_test_command (0, "msgfmt --check --check-accelerators=_ -o checked.mo '%s/%s.po'",
                             SOURCE ("po"), *language));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/translations/template", test_template);
  g_test_add_func ("/translations/templates-are-listed", test_templates_are_listed);
  g_test_add_func ("/translations/languages", test_languages);
  return ww_test_run ();
}
