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

const char *
ww_azgaar_get_text (const WwJson *object, const char *key)
{
  return ww_json_text (WW_AT (object, key), WW_OPTIONAL);
}

/* Early versions are decimals, so that 1.7 comes after 1.65; later ones have three parts. */
int
ww_azgaar_parse_version (const char *version)
{
  g_autofree char *number = g_strndup (version, strspn (version, "0123456789."));
  g_auto (GStrv) parts = g_strsplit (number, ".", 3);
  guint64 major = g_strv_length (parts) >= 2 ? g_ascii_strtoull (parts[0], NULL, 10) : 0;

  if (major != 1)
    return major == 0 ? -1 : G_MAXINT;
  if (parts[2] != NULL)
    return (int) MIN (g_ascii_strtoull (parts[1], NULL, 10), G_MAXINT);
  return (int) (100 * fmod (g_ascii_strtod (number, NULL) + 1e-4, 1));
}
