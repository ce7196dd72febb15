#include "config.h"

#include "base/ww-init.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <locale.h>
#include <signal.h>

#include "base/ww-cpu.h"
#include "base/ww-memory.h"

char *
ww_find_program_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return g_path_get_dirname (program != NULL ? program : ".");
}

/* In the build folder, or beside the program's own, or where it was built for. */
static char *
find_translations (void)
{
  static const char *const folders[] = { "po", "../share/locale" };
  g_autofree char *home = ww_find_program_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *folder = g_build_filename (home, folders[i], NULL);

    if (g_file_test (folder, G_FILE_TEST_IS_DIR))
      return g_steal_pointer (&folder);
  }
  return g_strdup (LOCALEDIR);
}

void
ww_init (void)
{
  g_autofree char *translations = find_translations ();
  setlocale (LC_ALL, "");
  /* In the C locale, GLib would turn every other letter of a name or message into "?". */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  xmlInitParser ();
  ww_cpu_allow_wide (TRUE);
  ww_memory_keep_freed ();
  signal (SIGXFSZ, SIG_IGN);
}
