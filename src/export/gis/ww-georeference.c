#include "export/gis/ww-georeference.h"

#define KM_PER_DEGREE 111.195

WwGeoreference
ww_map_get_georeference (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, (WwGeoreference){ 0 });

  double width = map->info->width, height = map->info->height,
         north = map->settings->latitude_north, span = north - map->settings->latitude_south;
  gboolean has_latitudes = ww_map_get_terrain (map) != NULL;

  if (!has_latitudes || span == 0) {
    span = MIN (height * map->info->scale / KM_PER_DEGREE, 180);
    north = CLAMP ((has_latitudes ? north : 0) + span / 2, span - 90, 90);
  }

  double longitudes = MIN (fabs (span) * width / height, 360);

  return (WwGeoreference){
    .west = -longitudes / 2, .north = north, .across = longitudes / width, .down = -span / height
  };
}

/* The last two lines are the centre of the top left pixel. */
GBytes *
ww_format_world_file (const WwMap *map, const WwViewport *viewport)
{
  g_return_val_if_fail (map != NULL && viewport != NULL, NULL);

  WwGeoreference place = ww_map_get_georeference (map);
  double across = place.across / viewport->scale, down = place.down / viewport->scale;
  const double lines[] = { across,
                           0,
                           0,
                           down,
                           place.west + (viewport->x + 0.5) * across,
                           place.north + (viewport->y + 0.5) * down };
  GString *text = g_string_new (NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_string_append_printf (text, "%s\n",
                            g_ascii_formatd (number, sizeof number, "%.14f", lines[i]));
  return g_string_free_to_bytes (text);
}

/* The extension is the first and the last letter of the picture's, and a w. */
char *
ww_name_world_file (const char *picture)
{
  g_return_val_if_fail (picture != NULL, NULL);

  const char *dot = strrchr (picture, '.');

  if (dot == NULL || strlen (dot) < 3 || strchr (dot, G_DIR_SEPARATOR) != NULL)
    return g_strconcat (picture, ".wld", NULL);
  return g_strdup_printf ("%.*s%cw", (int) (dot - picture) + 2, picture, dot[strlen (dot) - 1]);
}
