#include "app/ww-picture-order.h"

#include "formats/ww-pictures.h"
#include "generate/ww-generate.h"

WwPictureOrder *
ww_picture_order_ref (WwPictureOrder *order)
{
  return g_atomic_rc_box_acquire (order);
}

static void
order_clear (gpointer data)
{
  WwPictureOrder *order = data;

  g_object_unref (order->file);
  if (order->relief.heights != NULL)
    ww_height_map_unref ((WwHeightMap *) order->relief.heights);
  ww_record_unref (order->settings);
}

void
ww_picture_order_unref (WwPictureOrder *order)
{
  g_atomic_rc_box_release_full (order, order_clear);
}

WwMap *
ww_picture_order_fill (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const WwPictureOrder *order = data;
  const char *path = g_file_peek_path (order->file);
  g_autofree char *name = g_filename_display_basename (path);
  WwMap *made =
      order->use == WW_PICTURE_HEIGHTS
          ? ww_generate_from_heights (&order->relief, order->settings, !order->is_preview, job,
                                      error)
          : ww_overlay_open (order->use == WW_PICTURE_OVERLAY ? map : NULL, path, job, error);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  if (made != NULL && order->use != WW_PICTURE_OVERLAY)
    ww_set_text (&((WwMapInfo *) ww_map_edit_part (made, WW_PART_INFO))->name, name);
  return made;
}
