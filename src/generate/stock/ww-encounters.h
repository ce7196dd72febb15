/* Encounter tables. These are random tables whose names begin with “encounters:”. A cell has the
 * first that exists of those named after a zone that holds its centre, the topmost first; “road”,
 * if one runs through it; its terrain, such as “wooded hills”; and that terrain's family. */
#pragma once

#include "generate/tables/ww-random-tables.h"
#include "model/ww-cell-survey.h"
#include "model/ww-shape.h"

typedef struct WwEncounterFinder WwEncounterFinder;

/* The name of the cell's table, or NULL if it has none. The caller frees it. */
char *ww_encounters_find_table (const WwMap *map, const WwRandomTables *tables, const WwGrid *grid,
                                const WwGridCell *cell);
/* One encounter, with a line for each part of its row. Another @count gives another roll. It fails
 * if the cell has no table, or no row suits it. */
char *ww_encounters_roll (const WwMap *map, const WwRandomTables *tables, const WwGrid *grid,
                          const WwGridCell *cell, guint32 count, GError **error);

/* The name that a table for @subject has, such as for a zone of that name. NULL if @subject is
 * NULL or has nothing that can stand in a name. The caller frees these. */
char *ww_encounters_name_table (const char *subject);
char *ww_encounters_name_terrain_table (WwCellTerrain terrain);
/* The name of the terrain's own table if there is one, and otherwise that of its family's. */
char *ww_encounters_find_terrain_table (const WwRandomTables *tables, WwCellTerrain terrain);

/* For many cells of one map. All that it is given must outlive it. */
WwEncounterFinder *ww_encounter_finder_new (const WwMap *map, const WwRandomTables *tables,
                                            const WwGrid *grid);
void ww_encounter_finder_free (WwEncounterFinder *finder);
/* As ww_encounters_find_table(), for a cell whose terrain has been read; that may be WW_UNPAINTED.
 * @title, if it is not NULL, gets what the table is for, as a user would call it. The title lasts
 * as long as the map. */
char *ww_encounter_finder_find (const WwEncounterFinder *finder, const WwGridCell *cell,
                                int terrain, const char **title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwEncounterFinder, ww_encounter_finder_free)
