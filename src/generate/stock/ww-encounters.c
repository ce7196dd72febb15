#include "generate/stock/ww-encounters.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/stock/ww-road-index.h"
#include "generate/stock/ww-table-trial.h"
#include "model/ww-zones.h"

#define PREFIX "encounters: "
#define N_RINGS 8          /* of points that are tried in a cell */
#define LONGEST_SUBJECT 80 /* bytes; a table's name has a limit */

struct WwEncounterFinder {
  const WwRandomTables *tables;
  WwZones *zones;
  WwRoadIndex *roads;
  float reach; /* from a cell's centre, within which a road runs through it */
};

typedef struct {
  const char *subject, *title;
} Family;

/* Each has a built-in table. */
static const Family sea = { "sea", N_ ("Sea") }, lake = { "lake", N_ ("Lake") },
                    fields = { "fields", N_ ("Fields") },
                    grassland = { "grassland", N_ ("Grassland") }, moor = { "moor", N_ ("Moor") },
                    marsh = { "marsh", N_ ("Marsh") }, forest = { "forest", N_ ("Forest") },
                    jungle = { "jungle", N_ ("Jungle") }, hills = { "hills", N_ ("Hills") },
                    mountains = { "mountains", N_ ("Mountains") },
                    volcano = { "volcano", N_ ("Volcano") }, desert = { "desert", N_ ("Desert") },
                    tundra = { "tundra", N_ ("Tundra") };

static const Family *const families[WW_N_CELL_TERRAINS] = {
  [WW_CELL_TERRAIN_OPEN_SEA] = &sea,        [WW_CELL_TERRAIN_COASTAL_WATER] = &sea,
  [WW_CELL_TERRAIN_LAKE] = &lake,           [WW_CELL_TERRAIN_FIELDS] = &fields,
  [WW_CELL_TERRAIN_GRASSLAND] = &grassland, [WW_CELL_TERRAIN_STEPPE] = &grassland,
  [WW_CELL_TERRAIN_SAVANNA] = &grassland,   [WW_CELL_TERRAIN_MOOR] = &moor,
  [WW_CELL_TERRAIN_SCRUB] = &moor,          [WW_CELL_TERRAIN_MARSH] = &marsh,
  [WW_CELL_TERRAIN_LIGHT_FOREST] = &forest, [WW_CELL_TERRAIN_HEAVY_FOREST] = &forest,
  [WW_CELL_TERRAIN_JUNGLE] = &jungle,       [WW_CELL_TERRAIN_HILLS] = &hills,
  [WW_CELL_TERRAIN_WOODED_HILLS] = &hills,  [WW_CELL_TERRAIN_PLATEAU] = &hills,
  [WW_CELL_TERRAIN_MOUNTAINS] = &mountains, [WW_CELL_TERRAIN_WOODED_MOUNTAINS] = &mountains,
  [WW_CELL_TERRAIN_VOLCANO] = &volcano,     [WW_CELL_TERRAIN_DESERT] = &desert,
  [WW_CELL_TERRAIN_BARRENS] = &desert,      [WW_CELL_TERRAIN_TUNDRA] = &tundra,
  [WW_CELL_TERRAIN_ICE] = &tundra,
};

char *
ww_encounters_name_table (const char *subject)
{
  g_autofree char *loose = ww_text_loosen (subject != NULL ? subject : "");
  g_auto (GStrv) words = g_strsplit_set (loose, "[]{}|\\ \t\r\n", -1);
  g_autofree char *joined = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  const char *end;

  for (int i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      g_string_append_printf (text, text->len > 0 ? " %s" : "%s", words[i]);
  g_utf8_validate_len (text->str, MIN (text->len, LONGEST_SUBJECT), &end);
  joined = g_strchomp (g_strndup (text->str, end - text->str));
  return *joined != '\0' ? g_strconcat (PREFIX, joined, NULL) : NULL;
}

char *
ww_encounters_name_terrain_table (WwCellTerrain terrain)
{
  g_return_val_if_fail (terrain < WW_N_CELL_TERRAINS, NULL);

  return g_strdelimit (g_strconcat (PREFIX, ww_cell_terrains[terrain].choice.id, NULL), "_", ' ');
}

static char *
find_for_terrain (const WwRandomTables *tables, WwCellTerrain terrain, const char **title)
{
  g_autofree char *own = ww_encounters_name_terrain_table (terrain);

  g_assert (families[terrain] != NULL);
  if (ww_random_tables_has (tables, own)) {
    *title = ww_choices_label (&ww_cell_terrain_choices, terrain);
    return g_steal_pointer (&own);
  }
  *title = _ (families[terrain]->title);
  return g_strconcat (PREFIX, families[terrain]->subject, NULL);
}

char *
ww_encounters_find_terrain_table (const WwRandomTables *tables, WwCellTerrain terrain)
{
  g_return_val_if_fail (tables != NULL && terrain < WW_N_CELL_TERRAINS, NULL);

  const char *title;

  return find_for_terrain (tables, terrain, &title);
}

/* The zone that is drawn last, of those around @p that have a table; or NULL. */
static const WwShape *
find_top_zone (const WwEncounterFinder *finder, WwPoint p)
{
  g_autoptr (GPtrArray) zones = ww_zones_list_at (finder->zones, p);
  const WwShape *top = NULL;

  for (guint i = 0; i < zones->len; i++) {
    const WwShape *zone = zones->pdata[i];
    g_autofree char *name = ww_encounters_name_table (zone->entity.name);

    if (name != NULL && ww_random_tables_has (finder->tables, name) &&
        (top == NULL || zone->order >= top->order))
      top = zone;
  }
  return top;
}

WwEncounterFinder *
ww_encounter_finder_new (const WwMap *map, const WwRandomTables *tables, const WwGrid *grid)
{
  g_return_val_if_fail (map != NULL && tables != NULL && grid != NULL, NULL);

  WwEncounterFinder *finder = g_new (WwEncounterFinder, 1);
  float size = (float) ww_grid_get_plan (grid)->size;

  *finder = (WwEncounterFinder){ .tables = tables,
                                 .zones = ww_zones_new (map),
                                 .roads = ww_road_index_new (map->roads, size),
                                 .reach = size / 2 };
  return finder;
}

void
ww_encounter_finder_free (WwEncounterFinder *finder)
{
  ww_zones_free (finder->zones);
  ww_road_index_free (finder->roads);
  g_free (finder);
}

char *
ww_encounter_finder_find (const WwEncounterFinder *finder, const WwGridCell *cell, int terrain,
                          const char **title)
{
  g_return_val_if_fail (finder != NULL && cell != NULL, NULL);

  const WwShape *zone = find_top_zone (finder, cell->centre);
  const char *unwanted;

  if (title == NULL)
    title = &unwanted;
  if (zone != NULL) {
    *title = zone->entity.name;
    return ww_encounters_name_table (zone->entity.name);
  }
  if (!ww_cell_terrain_is_water (terrain) &&
      ww_road_index_count_ways (finder->roads, cell->centre, finder->reach) > 0) {
    *title = _ ("Road");
    return g_strdup (PREFIX "road");
  }
  return terrain < WW_N_CELL_TERRAINS ? find_for_terrain (finder->tables, terrain, title) : NULL;
}

char *
ww_encounters_find_table (const WwMap *map, const WwRandomTables *tables, const WwGrid *grid,
                          const WwGridCell *cell)
{
  g_return_val_if_fail (map != NULL && tables != NULL && grid != NULL && cell != NULL, NULL);

  g_autoptr (WwEncounterFinder) finder = ww_encounter_finder_new (map, tables, grid);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);

  return ww_encounter_finder_find (finder, cell, ww_cell_survey_read (survey, cell).terrain, NULL);
}

/* The conditions of rows are tried at this point. The middle of a cell of land may lie in a bay,
 * and that of a cell of water on an islet. */
static WwPoint
find_typical_point (const WwMap *map, const WwGrid *grid, const WwGridCell *cell)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  gboolean is_land = !ww_cell_terrain_is_water (ww_cell_survey_read (survey, cell).terrain);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwPoint middle = ww_grid_get_inner_point (grid, cell);

  for (int ring = 0; terrain != NULL && ring < N_RINGS; ring++) {
    for (int corner = 0; corner < cell->n_corners; corner++) {
      WwPoint p = ww_point_lerp (middle, cell->corners[corner], (float) ring / N_RINGS);

      if (ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, p)) == is_land)
        return p;
    }
  }
  return middle;
}

char *
ww_encounters_roll (const WwMap *map, const WwRandomTables *tables, const WwGrid *grid,
                    const WwGridCell *cell, guint32 count, GError **error)
{
  g_return_val_if_fail (map != NULL && tables != NULL && grid != NULL && cell != NULL, NULL);

  g_autofree char *table = ww_encounters_find_table (map, tables, grid, cell);

  if (table == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("This cell has no encounter table, as it has no terrain and no zone with one"));
    return NULL;
  }

  g_autofree char *stream = g_strdup_printf ("encounter %d %u", cell->number, count);
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), stream);

  return ww_try_table_at (map, tables, table, find_typical_point (map, grid, cell), &random, error);
}
