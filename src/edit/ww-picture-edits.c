#include "edit/ww-picture-edits.h"

#include "base/ww-png.h"

#define RUN 32 /* pixels whose fog is looked up at once */

/* Takes a reference to @data. */
static WwPicture *
set_data (WwMap *map, GBytes *data)
{
  WwPicture *picture = ww_map_edit_part (map, WW_PART_PICTURE);

  g_clear_pointer (&picture->data, g_bytes_unref);
  picture->data = g_bytes_ref (data);
  return picture;
}

static void
fit (WwMap *map, GBytes *data, int width, int height)
{
  gboolean is_first = map->picture->data == NULL;
  WwPicture *picture = set_data (map, data);
  double scale = MIN (map->info->width / width, map->info->height / height);

  picture->width = MAX (width * scale, 1);
  picture->x = (map->info->width - picture->width) / 2;
  picture->y = (map->info->height - height * scale) / 2;
  /* A picture over terrain is usually a sketch to trace, which may have secrets on it. */
  if (is_first && ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE)) {
    picture->opacity = 1;
    picture->known = TRUE;
  }
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_PICTURE, TRUE);
}

gboolean
ww_edit_lay_picture (WwMap *map, GBytes *data, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  int width, height;

  if (!ww_image_measure (data, &width, &height, error))
    return FALSE;
  fit (map, data, width, height);
  return TRUE;
}

void
ww_edit_remove_picture (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwPicture) none = ww_record_new (&ww_picture_schema);

  ww_map_set_part (map, WW_PART_PICTURE, none);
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
      ~(WW_DECORATION_LAYERS | WW_LAYER (REGIONS));
  fit (map, data, width, height);
  return map;
}

/* Clears what is hidden or off the map in one row, from the pixel @begin up to @end. */
static void
clear_run (const WwMap *map, WwImage *image, int begin, int end, int y)
{
  double pixel = map->picture->width / image->width;
  float down = (float) (map->picture->y + (y + 0.5) * pixel);
  WwRect bounds = ww_map_get_bounds (map),
         run = { (float) (map->picture->x + (begin + 0.5) * pixel), down,
                 (float) (map->picture->x + (end - 0.5) * pixel), down };
  WwFogRange range = ww_fog_get_range (map->fog, bounds, run);

  if (range.least != WW_CELL_HIDDEN && ww_rect_encloses (bounds, run))
    return;
  for (int x = begin; x < end; x++) {
    WwPoint p = { (float) (map->picture->x + (x + 0.5) * pixel), down };

    if (range.most == WW_CELL_HIDDEN || !ww_rect_contains (bounds, p) ||
        ww_fog_get_at (map->fog, bounds, p) == WW_CELL_HIDDEN)
      image->pixels[(gsize) y * image->width + x] = 0;
  }
}

void
ww_picture_clear_under_fog (WwMap *map)
{
  g_return_if_fail (map != NULL);

  if (map->picture->data == NULL || map->fog->hidden == NULL)
    return;

  g_autoptr (WwImage) image = ww_image_decode (map->picture->data, WW_PICTURE_DETAIL, NULL);

  if (image == NULL) {
    ww_edit_remove_picture (map);
    return;
  }

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x += RUN)
      clear_run (map, image, x, MIN (x + RUN, image->width), y);

  g_autoptr (GBytes) data = ww_png_encode (image);

  set_data (map, data);
}
