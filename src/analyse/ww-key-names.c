#include "analyse/ww-key-names.h"

#include "geometry/ww-polygon.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"

typedef struct {
  const WwMap *map;
  const WwGrid *grid;
  const guint8 *chosen;
  GHashTable *cells[WW_N_TABLES]; /* for each id, the numbers of the cells that it was met in */
} Census;

/* 0 for a point that is in none of the chosen cells. */
static int
find_number (const Census *census, WwPoint p)
{
  WwGridCell cell;

  return ww_grid_find (census->grid, p, &cell) && census->chosen[cell.number] ? cell.number : 0;
}

static void
meet (const Census *census, WwTableKind table, int id, int number)
{
  if (id == WW_NONE || number == 0 || !census->chosen[number])
    return;

  GArray *numbers = g_hash_table_lookup (census->cells[table], GINT_TO_POINTER (id));

  if (numbers == NULL) {
    numbers = g_array_new (FALSE, FALSE, sizeof (int));
    g_hash_table_insert (census->cells[table], GINT_TO_POINTER (id), numbers);
  }
  if (numbers->len == 0 || g_array_index (numbers, int, numbers->len - 1) != number)
    g_array_append_val (numbers, number);
}

static void
meet_land (const Census *census, const WwTerrain *terrain)
{
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    int number = find_number (census, terrain->mesh->sites[cell]);

    WW_FOR_EACH_AREA_KIND (table)
      meet (census, table, ww_map_get_owner (census->map, table, cell), number);
    meet (census, WW_TABLE_FEATURES, terrain->cells.body[cell], number);
    meet (census, WW_TABLE_FEATURES, terrain->cells.range[cell], number);
    meet (census, WW_TABLE_FEATURES, terrain->cells.tract[cell], number);
  }
}

static void
meet_ways (const Census *census, const GArray *ways)
{
  for (guint i = 0; i < ways->len; i++) {
    const WwWay *way = &g_array_index (ways, WwWay, i);

    for (guint k = 0; k < way->numbers->len; k++)
      meet (census, way->table, way->id, g_array_index (way->numbers, int, k));
  }
}

typedef struct {
  const Census *census;
  int id;
  const GArray *outline;
} Enclosure;

static void
meet_enclosed (const WwGridCell *cell, gpointer data)
{
  const Enclosure *ctx = data;

  if (ww_polygon_contains ((const WwPoint *) ctx->outline->data, (int) ctx->outline->len,
                           cell->centre))
    meet (ctx->census, WW_TABLE_SHAPES, ctx->id, cell->number);
}

static void
meet_shape (const Census *census, const WwShape *shape)
{
  const WwEntity *entity = &shape->entity;

  if (!ww_entity_has_texts (entity))
    return;

  g_autoptr (GArray) line = ww_shape_trace (shape);

  if (shape->closed)
    ww_grid_visit (census->grid, ww_shape_get_bounds (shape), meet_enclosed,
                   &(Enclosure){ census, entity->id, line });
  if (g_hash_table_contains (census->cells[WW_TABLE_SHAPES], GINT_TO_POINTER (entity->id)))
    return;
  for (guint i = 0; i < line->len; i++)
    meet (census, WW_TABLE_SHAPES, entity->id,
          find_number (census, g_array_index (line, WwPoint, i)));
}

static void
meet_placed (const Census *census)
{
  const WwMap *map = census->map;

  for (int row = 0; row < ww_table_count (map->locations); row++)
    meet (census, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row),
          find_number (census, ww_location_point (ww_table_at (map->locations, row))));
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (!region->unplaced)
      meet (census, WW_TABLE_REGIONS, region->entity.id,
            find_number (census, ww_rect_centre (ww_region_get_rect (map, region))));
  }
  for (int row = 0; row < ww_table_count (map->shapes); row++)
    meet_shape (census, ww_table_at (map->shapes, row));
}

/* The one of these cells that is nearest to their mean. */
static int
find_middle (const WwGrid *grid, const GArray *numbers)
{
  g_autofree WwPoint *centres = g_new (WwPoint, numbers->len);
  double x = 0, y = 0;
  guint best = 0;
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    centres[i] = cell.centre;
    x += cell.centre.x;
    y += cell.centre.y;
  }

  WwPoint mean = { (float) (x / numbers->len), (float) (y / numbers->len) };

  for (guint i = 1; i < numbers->len; i++)
    if (ww_point_distance (centres[i], mean) < ww_point_distance (centres[best], mean))
      best = i;
  return g_array_index (numbers, int, best);
}

/* Generated names are English in every locale, and so is their article. */
static char *
create_sort_key (const char *name)
{
  g_autofree char *loose = ww_text_loosen (name != NULL ? name : "");
  const char *at = g_str_has_prefix (loose, "the ") ? loose + strlen ("the ") : loose;
  GString *key = g_string_new (NULL);

  for (; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)) || (*at == ' ' && key->len > 0))
      g_string_append_unichar (key, g_utf8_get_char (at));
  return g_string_free (key, FALSE);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const WwKeyName *) a)->sort_key, ((const WwKeyName *) b)->sort_key);
}

static void
name_clear (gpointer name)
{
  g_free (((WwKeyName *) name)->sort_key);
}

static void
add_names (const Census *census, WwTableKind table, GArray *names)
{
  for (int row = 0; row < ww_table_count (census->map->tables[table]); row++) {
    const WwEntity *entity = ww_table_at (census->map->tables[table], row);
    const GArray *numbers =
        g_hash_table_lookup (census->cells[table], GINT_TO_POINTER (entity->id));

    if (numbers != NULL)
      g_array_append_vals (names,
                           &(WwKeyName){ table, entity, find_middle (census->grid, numbers),
                                         create_sort_key (entity->name) },
                           1);
  }
}

GArray *
ww_key_list_names (const WwKey *key, const guint8 *chosen)
{
  g_return_val_if_fail (key != NULL && chosen != NULL, NULL);

  Census census = { .map = ww_key_get_map (key), .grid = ww_key_get_grid (key), .chosen = chosen };
  GArray *names = g_array_new (FALSE, FALSE, sizeof (WwKeyName));

  g_array_set_clear_func (names, name_clear);
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    census.cells[table] = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  if (ww_map_get_terrain (census.map) != NULL)
    meet_land (&census, ww_map_get_terrain (census.map));
  meet_ways (&census, ww_key_get_ways (key));
  meet_placed (&census);
  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    add_names (&census, table, names);
    g_hash_table_unref (census.cells[table]);
  }
  g_array_sort (names, compare_names);
  return names;
}
