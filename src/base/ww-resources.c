#include "base/ww-resources.h"

#include "ww-core-resources.h"

GBytes *
ww_resource_get (const char *path)
{
  static GResource *bundle;

  g_return_val_if_fail (path != NULL, NULL);

  /* GLib opens the bundle on first use, and gives NULL to any thread that asks in the meantime. */
  if (g_once_init_enter (&bundle))
    g_once_init_leave (&bundle, ww_core_get_resource ());
  return g_resource_lookup_data (bundle, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
