/* From what either reader found to a map. */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/common/ww-repair.h"

const WwAzgaarValueInfo ww_azgaar_values[] = {
  [WW_AZGAAR_HEIGHT] = { "h", 7, FALSE, 0, 255 },
  [WW_AZGAAR_TEMPERATURE] = { "temp", 11, FALSE, -128, 127 },
  [WW_AZGAAR_PRECIPITATION] = { "prec", 8, FALSE, 0, 255 },
  [WW_AZGAAR_BIOME] = { "biome", 16, FALSE, 0, 255 },
  [WW_AZGAAR_FLUX] = { "fl", 20, FALSE, 0, 1e9 },
  [WW_AZGAAR_POPULATION] = { "pop", 21, FALSE, 0, 1e9 },
  [WW_AZGAAR_RIVER] = { "r", 22, FALSE, 0, G_MAXUINT16 },
  [WW_AZGAAR_CULTURE] = { "culture", 19, FALSE, 0, G_MAXUINT16 },
  [WW_AZGAAR_STATE] = { "state", 25, FALSE, 0, G_MAXUINT16 },
  [WW_AZGAAR_PROVINCE] = { "province", 27, FALSE, 0, G_MAXUINT16 },
  [WW_AZGAAR_RELIGION] = { "religion", 26, TRUE, 0, G_MAXUINT16 },
};

static const struct {
  WwChoice choice;
  double km;
} units[] = {
  { { "km", NULL }, 1 },
  { { "mi", NULL }, WW_KM_PER_MILE },
  { { "lg", NULL }, 3 * WW_KM_PER_MILE },
  { { "vr", NULL }, 1.0668 },
  { { "nmi", NULL }, 1.852 },
  { { "nlg", NULL }, 3 * 1.852 },
};

/* Early exports do not give the map's size. */
static double
read_side (const WwAzgaar *source, const char *key, gboolean across)
{
  double furthest = WW_SHORTEST_SIDE;

  for (guint i = 0; i < source->pack->len; i++) {
    WwPoint site = g_array_index (source->pack, WwAzgaarCell, i).site;

    furthest = MAX (furthest, ceilf (across ? site.x : site.y));
  }
  return ww_json_number (WW_AT (&source->info, key), WW_OPTIONAL, WW_SHORTEST_SIDE, WW_LONGEST_SIDE,
                         MIN (furthest, WW_LONGEST_SIDE));
}

static void
describe_map (const WwAzgaar *source, WwMap *map)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwSettings *settings = ww_map_edit_part (map, WW_PART_SETTINGS);
  int unit = ww_json_choice (WW_AT (&source->settings, "distanceUnit"), WW_EXPECTED,
                             &(WwChoices) WW_CHOICES (units), 0);

  ww_set_text (&info->name,
               ww_azgaar_get_text (source->is_save ? &source->settings : &source->info, "mapName"));
  ww_set_text (&info->description, ww_azgaar_get_text (&source->settings, "description"));
  info->origin = WW_ORIGIN_IMPORTED;
  info->width = read_side (source, "width", TRUE);
  info->height = read_side (source, "height", FALSE);
  info->scale = units[unit].km * ww_azgaar_get_setting (source, "distanceScale", 170, 3);
  ww_set_text (&settings->seed, ww_json_text (WW_AT (&source->info, "seed"), WW_OPTIONAL));
  settings->latitude_north = ww_json_number (WW_AT (&source->coordinates, "latN"), WW_OPTIONAL, -90,
                                             90, settings->latitude_north);
  settings->latitude_south = ww_json_number (WW_AT (&source->coordinates, "latS"), WW_OPTIONAL, -90,
                                             90, settings->latitude_south);
  if (units[unit].km == WW_KM_PER_MILE) {
    ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->unit = WW_UNIT_MILE;
    ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->units = WW_UNITS_IMPERIAL;
  }
  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), WW_STYLE_POLITICAL);
}

WwSnapshot *
ww_azgaar_build (const WwAzgaar *source, GError **error)
{
  g_autoptr (WwMap) map = ww_map_new ();

  describe_map (source, map);
  if (!ww_job_advance (source->job, 0.7, N_ ("Laying out cells"), error))
    return NULL;
  if (!ww_json_has_failed (&source->lists))
    ww_azgaar_lay_terrain (source, map);
  if (!ww_json_has_failed (&source->lists)) {
    ww_azgaar_lay_rivers (source, map);
    ww_terrain_set_baseline (ww_map_edit_terrain (map));
    ww_azgaar_add_people (source, map);
    ww_azgaar_lay_grid (source, map);
    ww_repair_map (map, &source->lists, source->job);
  }
  if (!ww_json_file_finish (source->lists.file, error))
    return NULL;
  ww_azgaar_report_losses (source);
  return ww_snapshot_new (map);
}
