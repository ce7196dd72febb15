#include "config.h"

#include "base/ww-init.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "base/ww-cpu.h"

void
ww_init (void)
{
  setlocale (LC_ALL, "");
  /* In the C locale, GLib would turn every other letter of a name or message into "?". */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  ww_cpu_allow_wide (TRUE);
  signal (SIGXFSZ, SIG_IGN);
}
