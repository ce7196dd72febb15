/* Reads what each cell of a grid is, from the terrain under it. The key, the hex-crawl look, the
 * brushes and travel all ask this, and so they agree. Any thread may read a survey. */
#pragma once

#include "model/ww-cell-terrains.h"
#include "model/ww-map.h"

/* The commonest classes in the known part of a cell. They are those of its land if at least half
 * of that part is land, or if a settlement stands there. */
typedef struct {
  guint8 terrain; /* WwCellTerrain */
  guint8 landform, biome;
  int nation;
} WwCellLand;

#define WW_CELL_LAND_UNKNOWN                                                                       \
  ((WwCellLand){ .terrain = WW_UNPAINTED,                                                          \
                 .landform = WW_UNPAINTED,                                                         \
                 .biome = WW_UNPAINTED,                                                            \
                 .nation = WW_NONE })

typedef struct WwCellSurvey WwCellSurvey;

/* Both must outlive it, and the map must not change meanwhile. */
WwCellSurvey *ww_cell_survey_new (const WwMap *map, const WwGrid *grid);
void ww_cell_survey_free (WwCellSurvey *survey);

/* All is unknown on a map without terrain. */
WwCellLand ww_cell_survey_read (const WwCellSurvey *survey, const WwGridCell *cell);
/* Every labelled cell, by its number. The caller frees it. */
WwCellLand *ww_cell_survey_read_all (const WwCellSurvey *survey);
/* The area of @table that has the most of the cell's land, or of its water if it reads as water. */
int ww_cell_survey_find_owner (const WwCellSurvey *survey, const WwGridCell *cell,
                               WwTableKind table);
/* The cells of the mesh that @cell is read from, some more than once. The caller frees them. */
GArray *ww_cell_survey_list_samples (const WwCellSurvey *survey, const WwGridCell *cell);

/* Of @points, one for each cell of @terrain, that on land in @cell which is nearest to @target; or
 * @target if there is none. Unless @allowed is NULL, only the cells that it marks count. */
WwPoint ww_find_land_in_cell (const WwTerrain *terrain, const WwGridCell *cell, WwPoint target,
                              const WwPoint *points, const guint8 *allowed);

static inline gboolean
ww_cell_land_is_known (WwCellLand land)
{
  return land.landform != WW_UNPAINTED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCellSurvey, ww_cell_survey_free)
