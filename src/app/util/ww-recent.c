#include "config.h"

#include "app/util/ww-recent.h"

#include <glib/gstdio.h>

#include "base/ww-text.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

#define MOST_LISTED 36
#define THUMBNAIL_SIDE 480 /* pixels; twice what is shown */

void
ww_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file),
                  *guess = g_content_type_guess (g_file_peek_path (file), NULL, 0, NULL);
  GtkRecentData data = { .mime_type = g_str_has_suffix (uri, ".wwmap") ? MIME_TYPE : guess,
                         .app_name = APP_ID,
                         .app_exec = "worldwright %u" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static char *
name_thumbnail (GFile *file)
{
  g_autofree char *digest =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, g_file_peek_path (file), -1);

  return g_strconcat (g_get_user_cache_dir (), "/worldwright/thumbnails/", digest, ".png", NULL);
}

void
ww_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file), *thumbnail = name_thumbnail (file);

  gtk_recent_manager_remove_item (gtk_recent_manager_get_default (), uri, NULL);
  g_unlink (thumbnail);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
ww_recent_get_all (void)
{
  GList *all = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                            compare_newest_first);
  GPtrArray *ours = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_recent_info_unref);

  for (const GList *item = all; item != NULL && ours->len < MOST_LISTED; item = item->next)
    if (gtk_recent_info_has_application (item->data, APP_ID) && gtk_recent_info_exists (item->data))
      g_ptr_array_add (ours, gtk_recent_info_ref (item->data));
  g_list_free_full (all, (GDestroyNotify) gtk_recent_info_unref);
  return ours;
}

gboolean
ww_recent_has_title (const char *title)
{
  g_autoptr (GPtrArray) recent = ww_recent_get_all ();
  g_autofree char *name = g_strconcat (title, ".wwmap", NULL), *wanted = ww_text_loosen (name);

  for (guint i = 0; i < recent->len; i++) {
    g_autofree char *other = ww_text_loosen (gtk_recent_info_get_display_name (recent->pdata[i]));

    if (g_str_equal (other, wanted))
      return TRUE;
  }
  return FALSE;
}

GdkTexture *
ww_recent_load_thumbnail (GFile *file, GError **error)
{
  g_autofree char *path = name_thumbnail (file), *folder = g_path_get_dirname (path);
  GStatBuf drawn, changed;

  if (g_stat (path, &drawn) != 0 || g_stat (g_file_peek_path (file), &changed) != 0 ||
      drawn.st_mtime <= changed.st_ctime) {
    g_autoptr (WwSnapshot) snapshot = ww_open (g_file_peek_path (file), NULL, NULL, error);

    g_mkdir_with_parents (folder, 0700);
    /* The stale thumbnail is deleted first, so that it is not kept as a backup. */
    g_unlink (path);
    if (snapshot == NULL || !ww_export_thumbnail (snapshot, THUMBNAIL_SIDE, path, NULL, error))
      return NULL;
  }
  return gdk_texture_new_from_filename (path, error);
}
