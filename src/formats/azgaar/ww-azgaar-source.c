/* Looking things up in what has been read of a file. */

#include "formats/azgaar/ww-azgaar-private.h"

double
ww_azgaar_get_setting (const WwAzgaar *source, const char *key, double max, double fallback)
{
  return ww_json_number (WW_AT (&source->settings, key), WW_EXPECTED, 1e-3, max, fallback);
}

WwJson
ww_azgaar_entry (const WwJson *list, int index)
{
  WwJson entry = ww_json_element (list, index);

  if (!ww_json_is_object (&entry) || ww_json_bool (WW_AT (&entry, "removed"), WW_OPTIONAL, FALSE))
    entry.node = NULL;
  return entry;
}
