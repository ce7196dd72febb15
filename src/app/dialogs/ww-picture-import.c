#include "app/dialogs/ww-picture-import.h"

#include "edit/ww-picture-edits.h"
#include "formats/ww-pictures.h"
#include "generate/ww-generate.h"
#include "model/ww-world-outline.h"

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

/* The sea has the shape of the sketch, and the longer side that the settings give. */
static WwMap *
lay_over_sea (const WwPictureImport *import, WwJob *job, GError **error)
{
  const char *path = g_file_peek_path (import->file);
  g_autoptr (WwMap) backdrop = ww_picture_open (NULL, path, job, error);

  if (backdrop == NULL)
    return NULL;

  g_autoptr (WwSettings) settings = ww_settings_dup_for_drawing (import->settings);
  double least = ww_schema_find (&ww_settings_schema, "width")->min,
         scale = MAX (settings->width, settings->height) /
                 MAX (backdrop->info->width, backdrop->info->height);

  settings->width = (int) MAX (round (backdrop->info->width * scale), least);
  settings->height = (int) MAX (round (backdrop->info->height * scale), least);

  g_autoptr (WwMap) sea = ww_generate_ocean (settings, job, error);

  return sea != NULL && ww_edit_lay_picture (sea, backdrop->picture->data, error)
             ? g_steal_pointer (&sea)
             : NULL;
}

static WwMap *
make_map (const WwMap *map, const WwPictureImport *import, WwJob *job, GError **error)
{
  if (import->use == WW_PICTURE_SKETCH)
    return lay_over_sea (import, job, error);
  if (import->use == WW_PICTURE_HEIGHTS)
    return ww_generate_from_heights (&import->relief, import->settings, !import->is_preview, job,
                                     error);
  return ww_picture_open (import->use == WW_PICTURE_OVERLAY ? map : NULL,
                          g_file_peek_path (import->file), job, error);
}

WwMap *
ww_picture_import_fill (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwPictureImport *import = data;
  const char *path = g_file_peek_path (import->file);
  g_autofree char *name = g_filename_display_basename (path);
  WwMap *made = make_map (map, import, job, error);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  if (made != NULL && import->use != WW_PICTURE_OVERLAY)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (made, WW_PART_INFO))->name, name);
  return made;
}
