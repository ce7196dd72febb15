#include "analyse/ww-key.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "linework/ww-cell-network.h"
#include "model/ww-asset.h"
#include "model/ww-region-grid.h"

typedef struct {
  int number;
  WwTableKind table;
  int id;
} Entry;

struct WwKey {
  WwMap *map;
  WwGrid *grid;
  WwCellSurvey *survey;
  GArray *ways;
  GArray *entries; /* by number */
  /* These are NULL unless the map has the hex-crawl look. */
  WwCellLand *lands;
  GArray *rivers, *roads;
};

static void
add_entry (WwKey *key, int number, WwTableKind table, int id)
{
  g_array_append_vals (key->entries, &(Entry){ .number = number, .table = table, .id = id }, 1);
}

static void
add_way_entry (const WwWay *way, int number, gpointer key)
{
  add_entry (key, number, way->table, way->id);
}

/* Where the fog has cut a way, it only touches the side of the cell beyond. */
static void
add_drawn_ways (WwKey *key, const GArray *ways)
{
  for (guint i = 0; i < ways->len; i++) {
    const WwWay *way = &g_array_index (ways, WwWay, i);

    if (ww_table_find (key->map->tables[way->table], way->id) == NULL)
      continue;
    for (int k = way->is_cut_above; k < (int) way->numbers->len - way->is_cut_below; k++)
      add_entry (key, g_array_index (way->numbers, int, k), way->table, way->id);
  }
}

/* A mill or a ford needs its stream, though that is too small to be drawn. */
static void
add_stream_under (WwKey *key, int number, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (key->map);
  int river = terrain->cells.river[ww_mesh_find_cell (terrain->mesh, p)];

  if (ww_table_find (key->map->rivers, river) != NULL)
    add_entry (key, number, WW_TABLE_RIVERS, river);
}

/* The key says what the map shows. */
static void
add_ways (WwKey *key, WwLinework *linework)
{
  gboolean is_simplified =
      ww_map_get_terrain (key->map) != NULL && ww_view_shows (key->map->view, WW_LAYER_HEX_CRAWL);

  key->ways =
      ww_trace_ways (key->map, linework, key->grid, is_simplified ? NULL : add_way_entry, key);
  if (!is_simplified)
    return;
  key->lands = ww_cell_survey_read_all (key->survey);
  key->rivers = ww_key_simplify_ways (key, key->lands, WW_TABLE_RIVERS);
  key->roads = ww_key_simplify_ways (key, key->lands, WW_TABLE_ROADS);
  add_drawn_ways (key, key->rivers);
  add_drawn_ways (key, key->roads);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->number - ((const Entry *) b)->number;
}

WwKey *
ww_key_new (const WwMap *map, WwLinework *linework, const WwGrid *grid)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwKey *key = g_new (WwKey, 1);
  WwGridCell cell;

  *key = (WwKey){ .map = ww_map_ref (map),
                  .grid = ww_grid_ref ((WwGrid *) grid),
                  .survey = ww_cell_survey_new (map, grid),
                  .entries = g_array_new (FALSE, FALSE, sizeof (Entry)) };
  add_ways (key, linework);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_LABEL ||
        !ww_grid_find (grid, ww_location_point (location), &cell))
      continue;
    add_entry (key, cell.number, WW_TABLE_LOCATIONS, location->entity.id);
    if (key->lands != NULL)
      add_stream_under (key, cell.number, ww_location_point (location));
  }
  for (int row = 0; row < ww_table_count (map->notes); row++) {
    const WwNote *note = ww_table_at (map->notes, row);

    if (note->entity.description != NULL &&
        ww_grid_find (grid, (WwPoint){ (float) note->x, (float) note->y }, &cell))
      add_entry (key, cell.number, WW_TABLE_NOTES, note->entity.id);
  }
  g_array_sort (key->entries, compare_entries);
  return key;
}

void
ww_key_free (WwKey *key)
{
  g_clear_pointer (&key->rivers, g_array_unref);
  g_clear_pointer (&key->roads, g_array_unref);
  g_free (key->lands);
  g_array_unref (key->ways);
  g_array_unref (key->entries);
  ww_cell_survey_free (key->survey);
  ww_grid_unref (key->grid);
  ww_map_unref (key->map);
  g_free (key);
}

const WwMap *
ww_key_get_map (const WwKey *key)
{
  return key->map;
}

const WwGrid *
ww_key_get_grid (const WwKey *key)
{
  return key->grid;
}

const WwCellSurvey *
ww_key_get_survey (const WwKey *key)
{
  return key->survey;
}

const WwCellLand *
ww_key_get_lands (const WwKey *key)
{
  return key->lands;
}

const GArray *
ww_key_get_ways (const WwKey *key)
{
  return key->ways;
}

GArray *
ww_key_simplify_ways (const WwKey *key, const WwCellLand *lands, WwTableKind table)
{
  g_return_val_if_fail (key != NULL, NULL);

  GArray *made = table == WW_TABLE_RIVERS ? key->rivers : key->roads;

  if (made != NULL)
    return g_array_ref (made);
  if (key->map->fog->ways != NULL)
    return ww_ways_unpack (key->map->fog->ways, key->grid, table);
  return (table == WW_TABLE_RIVERS ? ww_simplify_rivers : ww_simplify_roads) (key->map, key->grid,
                                                                              key->ways, lands);
}

static guint
find_first (const GArray *entries, int number)
{
  guint low = 0, high = entries->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (entries, Entry, middle).number < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

GPtrArray *
ww_key_list_entities (const WwKey *key, int number, WwTableKind table)
{
  g_return_val_if_fail (key != NULL, NULL);

  GPtrArray *entities = g_ptr_array_new ();

  for (guint i = find_first (key->entries, number);
       i < key->entries->len && g_array_index (key->entries, Entry, i).number == number; i++) {
    const Entry *entry = &g_array_index (key->entries, Entry, i);

    if (entry->table == table)
      g_ptr_array_add (entities, (gpointer) ww_table_find (key->map->tables[table], entry->id));
  }
  return entities;
}

const char *
ww_key_name_entity (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  g_return_val_if_fail (map != NULL && entity != NULL, NULL);

  const char *name = ((const WwEntity *) entity)->name;

  return name != NULL ? name : ww_map_get_entity_kind (map, table, entity);
}

char *
ww_key_list (const WwKey *key, int number, WwTableKind table)
{
  g_autoptr (GPtrArray) entities = ww_key_list_entities (key, number, table);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < entities->len; i++) {
    const WwEntity *entity = entities->pdata[i];
    const char *name = table == WW_TABLE_NOTES ? entity->description
                                               : ww_key_name_entity (key->map, table, entity);

    if (table == WW_TABLE_LOCATIONS ||
        !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) name);
  }
  if (names->len == 0)
    return NULL;
  return g_strjoinv (table == WW_TABLE_NOTES ? "\n" : "; ", (char **) names->pdata);
}

GArray *
ww_key_describe (const WwKey *key, const WwGridCell *cell)
{
  static const struct {
    WwTableKind table;
    const char *label;
  } lists[] = { { WW_TABLE_RIVERS, N_ ("Rivers") },
                { WW_TABLE_ROADS, N_ ("Roads") },
                { WW_TABLE_LOCATIONS, N_ ("Locations") } };
  const WwMap *map = key->map;
  GArray *facts = ww_facts_new ();
  g_autofree char *region = ww_map_describe_entity (
      map, WW_TABLE_REGIONS, ww_map_find_region (map, cell->centre, WW_NONE));

  if (ww_map_get_terrain (map) != NULL) {
    WwCellLand land = ww_cell_survey_read (key->survey, cell);
    g_autofree char *nation = ww_map_describe_entity (map, WW_TABLE_NATIONS, land.nation);

    ww_facts_add (facts, _ ("Landform"), "%s",
                  ww_cell_land_is_known (land)
                      ? ww_choices_label (&ww_landform_choices, land.landform)
                      : _ ("Unknown"));
    if (ww_cell_land_is_known (land) && !ww_landform_is_water (land.landform))
      ww_facts_add (facts, _ ("Biome"), "%s", ww_choices_label (&ww_biome_choices, land.biome));
    if (nation != NULL)
      ww_facts_add (facts, _ ("Nation"), "%s", nation);
  }
  if (region != NULL)
    ww_facts_add (facts, _ ("Region"), "%s", region);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *names = ww_key_list (key, cell->number, lists[i].table);

    if (names != NULL)
      ww_facts_add (facts, _ (lists[i].label), "%s", names);
  }
  return facts;
}

gboolean
ww_map_has_key (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  return (ww_view_shows_grid (map->view) && !ww_map_supports (map, WW_CAPABILITY_PLAN)) ||
         ww_table_count (map->notes) > 0;
}

const char *
ww_key_get_kind (const WwMap *map, WwTableKind table, const WwEntity *entity)
{
  const WwLocation *location = (const WwLocation *) entity;

  if (table == WW_TABLE_LOCATIONS && location->kind == WW_LOCATION_PLACE &&
      location->symbol != NULL && ww_map_find_asset (map, location->symbol) == NULL)
    return ww_map_name_symbol (map, location->symbol);
  return ww_map_get_entity_kind (map, table, entity);
}
