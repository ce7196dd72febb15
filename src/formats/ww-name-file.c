#include "formats/ww-name-file.h"

#include "formats/json/ww-input.h"
#include "generate/names/ww-name-list.h"

static gpointer
read_names (GBytes *bytes, gpointer unused, WwJob *job, GError **error)
{
  g_autoptr (GBytes) utf8 = ww_input_to_utf8 (bytes, job, error);

  if (utf8 == NULL)
    return NULL;

  g_autofree char *text = g_strndup (g_bytes_get_data (utf8, NULL), g_bytes_get_size (utf8));
  g_autoptr (WwNameList) list = ww_name_list_new (text, error);

  return list != NULL ? g_steal_pointer (&text) : NULL;
}

char *
ww_name_file_read (const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  return ww_input_use (path, read_names, NULL, job, error);
}
