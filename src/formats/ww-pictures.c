#include "formats/ww-pictures.h"

#include "base/ww-image.h"
#include "edit/ww-picture-edits.h"
#include "formats/json/ww-input.h"
#include "generate/ww-generate.h"

static WwMap *
read_heights (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (WwHeightMap) heights = ww_height_map_new (bytes, error);
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

  if (heights == NULL)
    return NULL;
  return ww_generate_from_heights (
      &(WwRelief){ .heights = heights, .shore = heights->likely_shore, .inverted = FALSE },
      settings, TRUE, job, error);
}

gboolean
ww_picture_recognize (GBytes *bytes)
{
  return ww_height_map_recognize (bytes) || ww_image_recognize (bytes);
}

WwSnapshot *
ww_picture_read (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (WwMap) map = ww_height_map_recognize (bytes) ? read_heights (bytes, job, error)
                                                          : ww_map_new_on_backdrop (bytes, error);

  return map != NULL ? ww_snapshot_new (map) : NULL;
}

static gpointer
decode_heights (GBytes *bytes, gpointer unused, WwJob *job, GError **error)
{
  return ww_height_map_new (bytes, error);
}

WwHeightMap *
ww_height_map_open (const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  return ww_input_use (path, decode_heights, NULL, job, error);
}

static gpointer
lay_picture (GBytes *bytes, gpointer map, WwJob *job, GError **error)
{
  if (map == NULL)
    return ww_map_new_on_backdrop (bytes, error);

  g_autoptr (WwMap) copy = ww_map_copy (map);

  return ww_edit_lay_picture (copy, bytes, error) ? g_steal_pointer (&copy) : NULL;
}

WwMap *
ww_picture_open (const WwMap *map, const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  return ww_input_use (path, lay_picture, (gpointer) map, job, error);
}
