#include "app/ww-application.h"
#include "base/ww-init.h"

int
main (int argc, char **argv)
{
  ww_init ();
  gtk_disable_setlocale ();

  g_autoptr (WwApplication) application = ww_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
