#include "formats/ww-table-file.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "generate/tables/ww-random-tables.h"

char *
ww_table_file_decode (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  if (!ww_random_tables_check_size (g_bytes_get_size (bytes), error))
    return NULL;

  g_autoptr (GBytes) utf8 = ww_input_to_utf8 (bytes, job, error);

  if (utf8 == NULL)
    return NULL;

  gsize size;
  const char *text = g_bytes_get_data (utf8, &size);

  if (size > 0 && memchr (text, '\0', size) != NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_INVALID, _ ("It is not a text file"));
    return NULL;
  }
  return size > 0 ? g_strndup (text, size) : g_strdup ("");
}

static gpointer
decode (GBytes *bytes, gpointer unused, WwJob *job, GError **error)
{
  return ww_table_file_decode (bytes, job, error);
}

char *
ww_table_file_read (const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  return ww_input_use (path, decode, NULL, job, error);
}
