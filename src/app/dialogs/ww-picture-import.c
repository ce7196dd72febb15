#include "app/dialogs/ww-picture-import.h"

#include "formats/ww-pictures.h"
#include "generate/ww-generate.h"

WwPictureImport *
ww_picture_import_ref (WwPictureImport *import)
{
  return g_atomic_rc_box_acquire (import);
}

static void
import_clear (gpointer data)
{
  WwPictureImport *import = data;

  g_object_unref (import->file);
  if (import->relief.heights != NULL)
    ww_height_map_unref ((WwHeightMap *) import->relief.heights);
  ww_record_unref (import->settings);
}

void
ww_picture_import_unref (WwPictureImport *import)
{
  g_atomic_rc_box_release_full (import, import_clear);
}

WwMap *
ww_picture_import_fill (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwPictureImport *import = data;
  const char *path = g_file_peek_path (import->file);
  g_autofree char *name = g_filename_display_basename (path);
  WwMap *made =
      import->use == WW_PICTURE_HEIGHTS
          ? ww_generate_from_heights (&import->relief, import->settings, !import->is_preview, job,
                                      error)
          : ww_picture_open (import->use == WW_PICTURE_OVERLAY ? map : NULL, path, job, error);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  if (made != NULL && import->use != WW_PICTURE_OVERLAY)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (made, WW_PART_INFO))->name, name);
  return made;
}
