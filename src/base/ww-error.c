#include "base/ww-error.h"

GQuark
ww_error_quark (void)
{
  return g_quark_from_static_string ("ww-error-quark");
}
