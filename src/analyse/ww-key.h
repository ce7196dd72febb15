/* The key to a grid: what is in each of its cells. It never changes, and any thread may read it. */
#pragma once

#include "linework/ww-linework.h"

/* The commonest classes in the known part of a cell. The landform is a land one only if at least
 * half of that part is land. */
typedef struct {
  guint8 landform, biome;
  int nation;
} WwCellLand;

#define WW_CELL_LAND_UNKNOWN                                                                       \
  ((WwCellLand){ .landform = WW_UNPAINTED, .biome = WW_UNPAINTED, .nation = WW_NONE })

static inline gboolean
ww_cell_land_is_known (WwCellLand land)
{
  return land.landform != WW_UNPAINTED;
}

/* A river or road, as the numbers of the cells that it runs through. */
typedef struct {
  WwTableKind table;
  int id;
  float rank; /* as in WwCourse */
  GArray *numbers;
} WwWay;

typedef struct WwKey WwKey;

/* The map must have terrain. */
WwCellLand ww_find_cell_land (const WwMap *map, const WwGridCell *cell);

/* @linework is the map's, or NULL. */
WwKey *ww_key_new (const WwMap *map, WwLinework *linework, const WwGrid *grid);
void ww_key_free (WwKey *key);

/* An array of WwWay. */
const GArray *ww_key_get_ways (const WwKey *key);
/* The names of a cell's rivers, roads or locations, or the texts of its notes, joined; NULL if
 * there are none. The caller frees it. */
char *ww_key_list (const WwKey *key, int number, WwTableKind table);
/* Returns an array of WwFact with everything in the cell but its note. */
GArray *ww_key_describe (const WwKey *key, const WwGridCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwKey, ww_key_free)
