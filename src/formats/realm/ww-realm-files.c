/* The three containers of a realm world. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/realm/ww-realm-private.h"

void
ww_realm_files_clear (WwRealmFiles *files)
{
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    g_clear_pointer (&files->files[source], ww_json_file_free);
}

void
ww_realm_texts_clear (WwRealmTexts *texts)
{
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    g_clear_pointer (&texts->of[source], g_free);
}

/* Call this once the roots are set. */
void
ww_realm_files_find_collections (WwRealmFiles *files)
{
  gboolean is_config = files->roots[WW_SOURCE_CONFIG].node != NULL;

  for (WwSource source = WW_SOURCE_REALMS; source < WW_N_SOURCES; source++) {
    const WwJson *root = &files->roots[is_config ? WW_SOURCE_CONFIG : source];
    WwJson inner = ww_json_member (root, ww_source_names[source]);

    /* A file with no outer key may still have a record of that name. */
    files->collections[source] =
        is_config || (inner.node != NULL && !ww_json_is_text (WW_AT (&inner, "name"))) ? inner
                                                                                       : *root;
  }
}

const WwJson *
ww_realm_files_get_settings (const WwRealmFiles *files)
{
  return &files->roots[files->roots[WW_SOURCE_CONFIG].node != NULL ? WW_SOURCE_CONFIG
                                                                   : WW_SOURCE_SETTINGS];
}

double
ww_realm_files_get_region_size (const WwRealmFiles *files)
{
  return ww_json_number (
      WW_AT (WW_AT (ww_realm_files_get_settings (files), "locationSettings"), "regionSize"),
      WW_OPTIONAL, 1, WW_LONGEST_SIDE, WW_USUAL_REGION_SIZE);
}

gboolean
ww_realm_files_parse_one (WwRealmFiles *files, WwSource source, GBytes *bytes, WwJob *job,
                          GError **error)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  files->files[source] = ww_json_file_parse (bytes, job, error);
  if (files->files[source] == NULL)
    return FALSE;
  files->roots[source] = ww_json_file_get_root (files->files[source]);
  return ww_json_is_object (&files->roots[source]) ||
         ww_fail (error, WW_ERROR_INVALID, _ ("It is JSON, but not an object"));
}

gboolean
ww_realm_files_parse (WwRealmFiles *files, char *const texts[WW_N_SOURCES], GError **error)
{
  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    const char *text = texts[source];
    g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_static (text, strlen (text)) : NULL;

    if (bytes != NULL && !ww_realm_files_parse_one (files, source, bytes, NULL, error)) {
      g_prefix_error (error, "sources.%s: ", ww_source_names[source]);
      return FALSE;
    }
  }
  ww_realm_files_find_collections (files);
  return TRUE;
}
