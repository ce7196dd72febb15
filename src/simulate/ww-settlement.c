#include "simulate/ww-settlement.h"

#include "base/ww-random.h"
#include "simulate/ww-coarse-terrain.h"

#define USUAL_DENSITY 60.f /* people to a km² around a settlement */
#define LEAST_FACTOR 0.1f  /* of the usual population */
#define MOST_FACTOR 3.f

/* People, in a world before industry. */
static const int usual[WW_LOCATION_PLACE] = {
  [WW_LOCATION_CAPITAL] = 60000, [WW_LOCATION_HUB] = 32000, [WW_LOCATION_CITY] = 18000,
  [WW_LOCATION_PORT] = 8000,     [WW_LOCATION_TOWN] = 3500, [WW_LOCATION_VILLAGE] = 450,
  [WW_LOCATION_HAMLET] = 80,
};

/* Rich country feeds larger towns, and a small world has smaller ones. */
static float
weigh_country (const WwMap *map, const WwLocation *location)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  if (terrain == NULL || location->unplaced)
    return 1;

  int cell = ww_mesh_find_cell (terrain->mesh, ww_location_point (location));
  float density = ww_map_get_density (map, WW_COLUMN_POPULATION, cell);
  float size = ww_clamp ((float) map->info->scale / ww_reference_km (terrain->mesh), 0.35f, 1.3f);

  if (density == 0)
    return size;
  return size * ww_clamp (sqrtf (density / USUAL_DENSITY), 0.45f, 1.6f);
}

static int
round_to_two_digits (float value)
{
  int step = 1;

  while (value >= 100.f * (float) step)
    step *= 10;
  return step * (int) rintf (value / (float) step);
}

int
ww_location_get_population (const WwMap *map, const WwLocation *location)
{
  g_return_val_if_fail (map != NULL && location != NULL, 0);

  if (location->kind >= WW_LOCATION_PLACE)
    return 0;
  if (location->population > 0)
    return location->population;

  /* The players' copy numbers its locations anew, so the luck goes by the position. */
  float luck = ww_hash_unit ((guint32) (int) rint (10 * location->x),
                             (guint32) (int) rint (10 * location->y));

  return round_to_two_digits ((float) usual[location->kind] * weigh_country (map, location) *
                              (0.7f + 0.6f * luck));
}

gboolean
ww_population_suits_kind (int population, WwLocationKind kind)
{
  return kind < WW_LOCATION_PLACE && (float) population >= LEAST_FACTOR * (float) usual[kind] &&
         (float) population <= MOST_FACTOR * (float) usual[kind];
}
