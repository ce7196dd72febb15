#include "generate/people/ww-local-people.h"

#include "generate/people/ww-crossings.h"
#include "generate/people/ww-realms.h"
#include "generate/people/ww-villages.h"

/* A region is a frontier, with room for wilderness. */
#define SETTLED_SHARE 0.6    /* of the settlements that its people would warrant */
#define MOST_AROUND_ONE 9000 /* people, for each settlement that was asked for */

static int
count_settlements (const WwMap *map)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (map->locations); row++)
    count += ww_location_is_settlement (ww_table_at (map->locations, row));
  return count;
}

/* Thins the people out to what @count settlements could have around them. */
static void
limit_population (WwMap *map, int count)
{
  int n_cells = ww_map_get_terrain (map)->mesh->n_cells;
  int *population = ww_map_edit_column (map, WW_COLUMN_POPULATION);
  int *economy = ww_map_edit_column (map, WW_COLUMN_ECONOMY);
  double total = 1, carried = 0;

  for (int cell = 0; cell < n_cells; cell++)
    total += population[cell];

  double share = MIN ((double) count * MOST_AROUND_ONE / total, 1);

  for (int cell = 0; cell < n_cells; cell++) {
    carried += share * population[cell];
    population[cell] = (int) carried;
    carried -= population[cell];
    economy[cell] = (int) (share * economy[cell]);
  }
}

void
ww_generate_local_people (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  gboolean is_region = !ww_detail_has_frame (map->detail);
  int wanted = map->settings->settlements;

  if (wanted >= 0)
    limit_population (map, wanted);
  else
    wanted = (int) ceil ((is_region ? SETTLED_SHARE : 1) * ww_count_villages (map));
  ww_generate_villages (map, MAX (wanted - count_settlements (map), 0));
  ww_add_crossings (map);
  if (is_region && ww_table_count (map->nations) == 0)
    ww_generate_realms (map);
}
