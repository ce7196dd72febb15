#include "export/common/ww-receipt.h"

#include "base/ww-files.h"
#include "export/common/ww-export-options.h"

#define GROUP "Export"

static char *
name_receipt (const char *path)
{
  g_autofree char *digest = ww_path_digest (path);

  return g_build_filename (g_get_user_cache_dir (), "worldwright", "exports", digest, NULL);
}

WwReceipt
ww_receipt_read (const char *path)
{
  g_return_val_if_fail (path != NULL, (WwReceipt){ 0 });

  g_autofree char *name = name_receipt (path), *etag = ww_path_query_etag (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_file (file, name, G_KEY_FILE_NONE, NULL);

  g_autofree char *left = g_key_file_get_string (file, GROUP, "Etag", NULL),
                  *format = g_key_file_get_string (file, GROUP, "Format", NULL);

  return (WwReceipt){
    .intact = etag != NULL && g_strcmp0 (etag, left) == 0,
    .format = g_intern_string (format),
    .player = g_key_file_get_boolean (file, GROUP, "Player", NULL),
    .displaced = g_key_file_get_boolean (file, GROUP, "Displaced", NULL),
    .origin = g_key_file_get_string (file, GROUP, "Origin", NULL),
    .text = g_key_file_get_string (file, GROUP, "Text", NULL),
    .companions = g_key_file_get_string_list (file, GROUP, "Companions", NULL, NULL),
  };
}

void
ww_receipt_write (const char *path, const WwReceipt *receipt)
{
  g_return_if_fail (path != NULL && receipt != NULL);

  g_autofree char *name = name_receipt (path), *folder = g_path_get_dirname (name);
  g_autofree char *etag = ww_path_query_etag (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (etag == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return;
  g_key_file_set_string (file, GROUP, "Etag", etag);
  g_key_file_set_string (file, GROUP, "Format", receipt->format);
  g_key_file_set_boolean (file, GROUP, "Player", receipt->player);
  g_key_file_set_boolean (file, GROUP, "Displaced", receipt->displaced);
  if (receipt->origin != NULL && receipt->text != NULL) {
    g_key_file_set_string (file, GROUP, "Origin", receipt->origin);
    g_key_file_set_string (file, GROUP, "Text", receipt->text);
  }
  if (receipt->companions != NULL)
    g_key_file_set_string_list (file, GROUP, "Companions",
                                (const char *const *) receipt->companions,
                                g_strv_length (receipt->companions));
  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, name, NULL);
}

gboolean
ww_receipt_vouches_for (const WwReceipt *receipt, const char *format)
{
  return receipt->intact && g_strcmp0 (receipt->format, format) == 0;
}

static gboolean
is_changed (const char *path)
{
  g_auto (WwReceipt) receipt = ww_receipt_read (path);

  return !receipt.intact && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

char *
ww_receipt_find_changed (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_auto (WwReceipt) receipt = ww_receipt_read (path);

  if (is_changed (path))
    return g_strdup (path);
  for (int i = 0; receipt.companions != NULL && receipt.companions[i] != NULL; i++)
    if (is_changed (receipt.companions[i]))
      return g_strdup (receipt.companions[i]);
  return NULL;
}

void
ww_receipt_clear (WwReceipt *receipt)
{
  g_clear_pointer (&receipt->origin, g_free);
  g_clear_pointer (&receipt->text, g_free);
  g_clear_pointer (&receipt->companions, g_strfreev);
}
