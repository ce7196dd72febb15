#include "analyse/ww-key.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

#define MOST_RINGS 5
#define MOST_SAMPLES (1 + WW_MAX_FACE_CORNERS * MOST_RINGS * (MOST_RINGS + 1) / 2)
#define STEPS_IN_CELL 8 /* that a river or road is followed in */

typedef struct {
  int number;
  WwTableKind table;
  int id;
} Entry;

struct WwKey {
  WwMap *map;
  GArray *ways;
  GArray *entries; /* by number */
};

/* Returns the commonest of the @count values that are on @side. */
static int
vote (const int *values, const gboolean *sides, int count, gboolean side)
{
  int best = 0, most = 0;

  for (int i = 0; i < count && most < count - i; i++) {
    int votes = 0;

    for (int k = i; k < count && sides[i] == side && (most == 0 || values[i] != best); k++)
      votes += values[k] == values[i] && sides[k] == side;
    if (votes > most) {
      most = votes;
      best = values[i];
    }
  }
  return best;
}

WwCellLand
ww_find_cell_land (const WwMap *map, const WwGridCell *cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int rings = (int) ww_clamp (
      ww_point_distance (cell->centre, cell->corners[0]) / terrain->mesh->spacing, 1, MOST_RINGS);
  int landforms[MOST_SAMPLES], biomes[MOST_SAMPLES], nations[MOST_SAMPLES], count = 0, dry = 0;
  gboolean sides[MOST_SAMPLES];

  for (int ring = 0; ring <= rings; ring++) {
    for (int k = 0; k < MAX (ring * cell->n_corners, 1); k++) {
      int corner = k / MAX (ring, 1);
      WwPoint rim =
          ww_point_lerp (cell->corners[corner], cell->corners[(corner + 1) % cell->n_corners],
                         (float) (k - corner * ring) / (float) MAX (ring, 1));
      WwPoint p = ww_point_lerp (cell->centre, rim, (float) ring / ((float) rings + 0.5f));
      int at = ww_mesh_find_cell (terrain->mesh, p);

      if (!ww_terrain_is_known (terrain, at) || ww_map_is_unexplored (map, p))
        continue;
      landforms[count] = terrain->cells.landform[at];
      biomes[count] = terrain->cells.biome[at];
      nations[count] = ww_map_get_owner (map, WW_TABLE_NATIONS, at);
      sides[count] = ww_terrain_is_land (terrain, at);
      dry += sides[count++];
    }
  }
  if (count == 0)
    return WW_CELL_LAND_UNKNOWN;

  gboolean land = 2 * dry >= count;

  return (WwCellLand){ .landform = vote (landforms, sides, count, land),
                       .biome = vote (biomes, sides, count, land),
                       .nation = vote (nations, sides, count, land) };
}

static void
way_clear (gpointer way)
{
  g_array_unref (((WwWay *) way)->numbers);
}

static void
add_entry (WwKey *key, int number, WwTableKind table, int id)
{
  g_array_append_vals (key->entries, &(Entry){ .number = number, .table = table, .id = id }, 1);
}

/* If a river or road enters a cell and returns at once, that detour is left out. */
static void
step_into (WwKey *key, const WwWay *way, int number)
{
  GArray *numbers = way->numbers;

  if (numbers->len > 0 && g_array_index (numbers, int, numbers->len - 1) == number)
    return;
  add_entry (key, number, way->table, way->id);
  if (numbers->len > 1 && g_array_index (numbers, int, numbers->len - 2) == number)
    g_array_set_size (numbers, numbers->len - 1);
  else
    g_array_append_val (numbers, number);
}

static void
follow_courses (WwKey *key, const WwGrid *grid, const GArray *courses, WwTableKind table)
{
  float step = (float) ww_grid_get_plan (grid)->size / STEPS_IN_CELL;
  WwGridCell cell;

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);
    const WwNode *nodes = course->curve->nodes;
    WwWay way = { .table = table,
                  .id = course->id,
                  .rank = course->rank,
                  .numbers = g_array_new (FALSE, FALSE, sizeof (int)) };

    for (int k = 0; k < course->curve->n_nodes; k++) {
      WwPoint from = nodes[MAX (k - 1, 0)].at;
      int pieces = 1 + (int) ww_min (ww_point_distance (from, nodes[k].at) / step, 100000);

      for (int piece = 1; piece <= pieces; piece++)
        if (ww_grid_find (grid, ww_point_lerp (from, nodes[k].at, (float) piece / (float) pieces),
                          &cell))
          step_into (key, &way, cell.number);
    }
    g_array_append_val (key->ways, way);
  }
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

  g_autoptr (WwLinework) own = ww_linework_new (map, linework);
  WwKey *key = g_new (WwKey, 1);
  WwGridCell cell;

  *key = (WwKey){ .map = ww_map_ref (map),
                  .ways = g_array_new (FALSE, FALSE, sizeof (WwWay)),
                  .entries = g_array_new (FALSE, FALSE, sizeof (Entry)) };
  g_array_set_clear_func (key->ways, way_clear);
  if (ww_map_get_terrain (map) != NULL)
    follow_courses (key, grid, ww_linework_get_rivers (own), WW_TABLE_RIVERS);
  follow_courses (key, grid, ww_linework_get_roads (own), WW_TABLE_ROADS);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind != WW_LOCATION_LABEL &&
        ww_grid_find (grid, ww_location_point (location), &cell))
      add_entry (key, cell.number, WW_TABLE_LOCATIONS, location->entity.id);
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
  g_array_unref (key->ways);
  g_array_unref (key->entries);
  ww_map_unref (key->map);
  g_free (key);
}

const GArray *
ww_key_get_ways (const WwKey *key)
{
  return key->ways;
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

static const char *
get_key_text (WwTableKind table, const WwEntity *entity)
{
  if (table == WW_TABLE_NOTES)
    return entity->description;
  if (entity->name != NULL)
    return entity->name;
  return ww_entity_get_kind (table, entity);
}

char *
ww_key_list (const WwKey *key, int number, WwTableKind table)
{
  g_autoptr (GPtrArray) names = NULL;

  for (guint i = find_first (key->entries, number);
       i < key->entries->len && g_array_index (key->entries, Entry, i).number == number; i++) {
    const Entry *entry = &g_array_index (key->entries, Entry, i);

    if (entry->table != table)
      continue;

    const WwEntity *entity = ww_table_find (key->map->tables[table], entry->id);
    const char *name = get_key_text (table, entity);

    if (names == NULL)
      names = g_ptr_array_new ();
    if (table == WW_TABLE_LOCATIONS ||
        !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) name);
  }
  if (names == NULL)
    return NULL;
  g_ptr_array_add (names, NULL);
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
    WwCellLand land = ww_find_cell_land (map, cell);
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
