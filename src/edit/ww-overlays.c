#include "edit/ww-overlays.h"

#include "base/ww-png.h"

/* Takes a reference to @data. */
static WwOverlay *
set_data (WwMap *map, GBytes *data)
{
  WwOverlay *overlay = ww_map_edit_part (map, WW_PART_OVERLAY);

  g_clear_pointer (&overlay->data, g_bytes_unref);
  overlay->data = g_bytes_ref (data);
  return overlay;
}

static void
fit (WwMap *map, GBytes *data, int width, int height)
{
  gboolean is_first = map->overlay->data == NULL;
  WwOverlay *overlay = set_data (map, data);
  double scale = MIN (map->info->width / width, map->info->height / height);

  overlay->width = MAX (width * scale, 1);
  overlay->x = (map->info->width - overlay->width) / 2;
  overlay->y = (map->info->height - height * scale) / 2;
  /* Over terrain it is a sketch to trace, which may have secrets on it. */
  if (is_first && map->ground.kind == WW_GROUND_BLANK) {
    overlay->opacity = 1;
    overlay->known = TRUE;
  }
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_PICTURE, TRUE);
}

gboolean
ww_edit_lay_overlay (WwMap *map, GBytes *data, GError **error)
{
  int width, height;

  if (!ww_image_measure (data, &width, &height, error))
    return FALSE;
  fit (map, data, width, height);
  return TRUE;
}

void
ww_edit_remove_overlay (WwMap *map)
{
  g_autoptr (WwOverlay) none = ww_record_new (&ww_overlay_schema);

  ww_map_set_part (map, WW_PART_OVERLAY, none);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_PICTURE, FALSE);
}

WwMap *
ww_map_new_on_backdrop (GBytes *data, GError **error)
{
  int width, height;

  if (!ww_image_measure (data, &width, &height, error))
    return NULL;

  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->origin = WW_ORIGIN_IMPORTED;
  info->width = MAX (width, WW_SHORTEST_SIDE);
  info->height = MAX (height, WW_SHORTEST_SIDE);
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers &=
      ~(WW_FURNITURE_LAYERS | WW_LAYER (REGIONS));
  fit (map, data, width, height);
  return map;
}

void
ww_overlay_clear_under_fog (WwMap *map)
{
  if (map->overlay->data == NULL || map->fog->hidden == NULL)
    return;

  g_autoptr (WwImage) image = ww_image_decode (map->overlay->data, WW_OVERLAY_DETAIL, NULL);

  if (image == NULL) {
    ww_edit_remove_overlay (map);
    return;
  }

  double pixel = map->overlay->width / image->width;

  for (int y = 0; y < image->height; y++) {
    double row = (map->overlay->y + (y + 0.5) * pixel) / map->info->height;

    for (int x = 0; x < image->width; x++) {
      double column = (map->overlay->x + (x + 0.5) * pixel) / map->info->width;

      if (MIN (column, row) < 0 || MAX (column, row) >= 1 ||
          ww_fog_get (map->fog, (int) (column * map->fog->columns), (int) (row * map->fog->rows)))
        image->pixels[(gsize) y * image->width + x] = 0;
    }
  }

  g_autoptr (GBytes) data = ww_png_encode (image);

  set_data (map, data);
}
