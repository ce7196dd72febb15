/* Voronoi terrain: a mesh, and one array for each property of its cells.
 *
 * A terrain is counted by reference and not changed once shared. A copy shares every column until
 * ww_terrain_edit() is asked for it, so an edit costs only the columns that it touches. */
#pragma once

#include "geometry/ww-mesh.h"
#include "model/ww-classes.h"
#include "model/ww-kinds.h"

/* In the paint columns: no paint here. */
#define WW_UNPAINTED 255
/* As a river size: no river rises here. */
#define WW_DRY (-1)
#define WW_USUAL_TREE_COVER 0.85f /* of a painted forest */
/* The elevation of an unknown cell, as a share of the sea level. It lies just under the sea, which
 * keeps the edge of the known land under the fog. */
#define WW_UNKNOWN_ELEVATION 0.9999

/* The columns by number, and those that code names often by name as well. */
typedef union {
  struct {
    const float *elevation; /* 0 to 1; the bed, under water */
    const guint8 *landform; /* this, not the elevation, says what is water */
    const guint8 *biome;
    const float *temperature;   /* °C */
    const float *precipitation; /* mm a year */
    const float *rain_shadow;   /* 0 to 1 */
    const float *flow;          /* in WwThresholds' flow_unit */
    const int *downstream;      /* a cell or WW_NONE; in a lake, the way to its outlet */
    const int *river;
    const int *body; /* a lake, sea or island */
    const int *range;
    const guint8 *maritime_zone;
    const guint8 *painted_landform;
    const guint8 *painted_biome;
    const float *spring; /* water added to a cell, in multiples of river_flow; from older files */
    const int *population;
    const int *economy;
    const int *nation;
    const int *province;
    const int *ethnic;
    const int *tract; /* a wood, marsh, desert, plain, cape or pass */
    /* The flow of a drawn river, in multiples of river_flow; 0 where nature decides; or WW_DRY. */
    const float *river_size;
    const int *channel;      /* the cell that a drawn river goes on to */
    const int *fork;         /* at the head of a branch, the cell of the river that it leaves */
    const float *tree_cover; /* painted, up to 1; 0 where nature decides */
    const int *religion;
  };
  gconstpointer all[WW_N_COLUMNS];
} WwCells;

typedef enum {
  WW_STORAGE_FLOAT,
  WW_STORAGE_INT,
  WW_STORAGE_CLASS, /* guint8 */
} WwStorage;

typedef enum {
  /* Generation or import gives it a baseline, and edits are saved as differences from that. */
  WW_COLUMN_ROLE_NATURE,
  /* Only brushes write to it, so its baseline is empty. */
  WW_COLUMN_ROLE_PAINT,
  /* It has no baseline. A drowned cell keeps its value, which counts again if the cell dries. */
  WW_COLUMN_ROLE_PEOPLE,
} WwColumnRole;

typedef struct {
  const char *key;
  double initial, min, max;
  const WwChoices *choices; /* for classes */
  WwStorage storage;
  WwColumnRole role;
  WwTableKind table; /* that its ids refer to, if holds_ids is set */
  gboolean holds_ids;
  gboolean holds_cells;
  gboolean is_required; /* A file without it is refused. */
  gboolean is_optional; /* A file has it only if it is not empty, as older files lack a new one. */
  gboolean is_public;   /* as in WwField */
} WwColumnInfo;

typedef struct {
  WwMesh *mesh;
  WwCells cells;    /* as they are now */
  WwCells baseline; /* the natural columns as generated or imported */
  char *extra;      /* as in WwRecord, for columns; a GRefString */

  /*< private >*/
  guint32 unshared; /* a bit for each column of cells that only this terrain has */
} WwTerrain;

extern const WwColumnInfo ww_columns[WW_N_COLUMNS];

/* Deep sea everywhere. */
WwTerrain *ww_terrain_new (const WwMesh *mesh);
WwTerrain *ww_terrain_copy (const WwTerrain *terrain);
WwTerrain *ww_terrain_ref (const WwTerrain *terrain);
void ww_terrain_unref (WwTerrain *terrain);

/* The column, to write to. Pointers to it that were read from cells before are then stale. */
gpointer ww_terrain_edit (WwTerrain *terrain, WwColumn column);
/* Marks the cells in which @column differs between two terrains of one mesh. TRUE if there are any.
 */
gboolean ww_terrain_mark_differences (const WwTerrain *a, const WwTerrain *b, WwColumn column,
                                      guint8 *marked);
/* Trades a column for that of @other, which has the same mesh. */
void ww_terrain_take_column (WwTerrain *terrain, WwColumn column, WwTerrain *other);
/* Makes the natural columns, as they are now, the baseline. */
void ww_terrain_set_baseline (WwTerrain *terrain);
/* Takes the baseline from the natural columns of @other, which has the same mesh. */
void ww_terrain_take_baseline (WwTerrain *terrain, const WwCells *other);
/* Returns the natural columns to the baseline. */
void ww_terrain_restore_baseline (WwTerrain *terrain);
gboolean ww_terrain_is_edited (const WwTerrain *terrain);

static inline gboolean
ww_column_is_paint (WwColumn column)
{
  return ww_columns[column].role == WW_COLUMN_ROLE_PAINT;
}

static inline gboolean
ww_column_has_baseline (WwColumn column)
{
  return ww_columns[column].role != WW_COLUMN_ROLE_PEOPLE;
}

/* The table that the ids in @column refer to, or WW_N_TABLES if it holds no ids. */
static inline WwTableKind
ww_column_get_table (WwColumn column)
{
  return ww_columns[column].holds_ids ? ww_columns[column].table : WW_N_TABLES;
}

#define WW_FOR_EACH_NATURAL_COLUMN(column)                                                         \
  for (WwColumn column = 0; (column) < WW_N_COLUMNS; (column)++)                                   \
    if (ww_column_has_baseline (column))

gsize ww_column_item_size (WwColumn column);
/* Any array's value as a number. WW_UNPAINTED is given as WW_NONE. */
static inline double
ww_storage_get (WwStorage storage, gconstpointer values, int index)
{
  if (storage == WW_STORAGE_CLASS)
    return ((const guint8 *) values)[index] == WW_UNPAINTED ? WW_NONE
                                                            : ((const guint8 *) values)[index];
  return storage == WW_STORAGE_FLOAT ? (double) ((const float *) values)[index]
                                     : ((const int *) values)[index];
}

static inline void
ww_storage_set (WwStorage storage, gpointer values, int index, double value)
{
  if (storage == WW_STORAGE_FLOAT)
    ((float *) values)[index] = (float) value;
  else if (storage == WW_STORAGE_INT)
    ((int *) values)[index] = (int) value;
  else
    ((guint8 *) values)[index] = value == WW_NONE ? WW_UNPAINTED : (guint8) value;
}

static inline double
ww_column_get (WwColumn column, gconstpointer values, int cell)
{
  return ww_storage_get (ww_columns[column].storage, values, cell);
}

static inline void
ww_column_set (WwColumn column, gpointer values, int cell, double value)
{
  ww_storage_set (ww_columns[column].storage, values, cell, value);
}
/* The cells where two versions of a column differ. The caller frees the array of int. */
GArray *ww_column_compare (WwColumn column, gconstpointer a, gconstpointer b, int n_cells);

static inline gboolean
ww_terrain_is_land (const WwTerrain *terrain, int cell)
{
  return !ww_landform_is_water (terrain->cells.landform[cell]);
}

static inline gboolean
ww_terrain_is_sea (const WwTerrain *terrain, int cell)
{
  return ww_landform_is_sea (terrain->cells.landform[cell]);
}

static inline gboolean
ww_terrain_is_lake (const WwTerrain *terrain, int cell)
{
  return terrain->cells.landform[cell] == WW_LANDFORM_LAKE;
}

/* FALSE for a cell that a players' copy leaves out. To keep the terrain whole it passes for sea, so
 * ask this before saying anything about it. */
static inline gboolean
ww_terrain_is_known (const WwTerrain *terrain, int cell)
{
  return terrain->cells.biome[cell] != WW_BIOME_UNKNOWN || !ww_terrain_is_sea (terrain, cell);
}

/* Whether the user has fixed the size and course of a river at @cell. */
static inline gboolean
ww_terrain_has_drawn_river (const WwTerrain *terrain, int cell)
{
  return terrain->cells.river_size[cell] > 0;
}

/* How much of the ground is under trees, from 0 to 1. */
float ww_terrain_get_tree_cover (const WwTerrain *terrain, int cell);
/* The first neighbour of @cell that is sea, or WW_NONE. */
int ww_terrain_find_sea_beside (const WwTerrain *terrain, int cell);
/* For each cell, 0 on land and WW_NONE on water. The caller frees it. */
int *ww_terrain_label_land (const WwTerrain *terrain);

/* Height above sea level, or depth as a negative number. Lowlands get most of the 0–1 scale. */
float ww_elevation_to_metres (float elevation, float sea_level);
/* The reverse, from 0 to 1. */
float ww_metres_to_elevation (float metres, float sea_level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTerrain, ww_terrain_unref)
