#include "edit/ww-provenance.h"

#include <stdlib.h>

#include "base/ww-random.h"
#include "model/ww-entity-class.h"

#define N_PLACE_KEYS 3

/* What the generator decides anew at each refresh. The first few say where a thing is. */
static const char *const generated_keys[] = { "x",      "y",      "points", "kind", "population",
                                              "harbor", "radius", "closed", "stops" };

/* Cells in a row that have one owner. */
typedef struct {
  gint32 kind, owner, length;
} Run;

static guint32
hash_field (guint32 hash, const WwField *field, gconstpointer entity)
{
  if (field->type != WW_FIELD_POINTS)
    return ww_hash (hash, (guint32) (gint64) rint (1000 * ww_field_get_number (field, entity)));

  GBytes *points = WW_FIELD_VALUE (GBytes *, entity, field);
  gsize size = 0;
  const guint8 *bytes = points != NULL ? g_bytes_get_data (points, &size) : NULL;

  for (gsize i = 0; i < size; i++)
    hash = ww_hash (hash, bytes[i]);
  return hash;
}

static guint32
hash_fields (gconstpointer entity, gsize n_keys)
{
  guint32 hash = 0;

  for (gsize i = 0; i < n_keys; i++) {
    const WwField *field = ww_schema_find (((const WwRecord *) entity)->schema, generated_keys[i]);

    if (field != NULL)
      hash = hash_field (hash, field, entity);
  }
  return hash;
}

guint32
ww_provenance_hash_place (WwTableKind kind, gconstpointer entity)
{
  g_return_val_if_fail (entity != NULL, 0);

  if (ww_table_holds_areas (kind))
    return ((const WwEntity *) entity)->original;
  return hash_fields (entity, N_PLACE_KEYS);
}

static GBytes *
take_bytes (GArray *array)
{
  gsize size = (gsize) array->len * g_array_get_element_size (array);
  gpointer data = g_array_free (array, size == 0);

  return size > 0 ? g_bytes_new_take (data, size) : NULL;
}

static GBytes *
list_entities (const WwMap *map)
{
  GArray *entities = g_array_new (FALSE, FALSE, sizeof (WwMadeEntity));

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    if (ww_entity_classes[kind].is_natural || kind == WW_TABLE_ASSETS)
      continue;
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      WwMadeEntity made = { .kind = kind,
                            .id = entity->id,
                            .place = ww_provenance_hash_place (kind, entity),
                            .state = hash_fields (entity, G_N_ELEMENTS (generated_keys)) };

      g_array_append_val (entities, made);
    }
  }
  return take_bytes (entities);
}

static GBytes *
list_owners (const WwTerrain *terrain)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  WW_FOR_EACH_AREA_KIND (kind) {
    const int *owners = terrain->cells.all[ww_table_get_column (kind)];

    for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
      if (cell == 0 || owners[cell] != owners[cell - 1])
        g_array_append_val (runs, ((Run){ .kind = kind, .owner = owners[cell] }));
      g_array_index (runs, Run, runs->len - 1).length++;
    }
  }
  return take_bytes (runs);
}

void
ww_provenance_record (WwMap *map)
{
  g_return_if_fail (map != NULL && ww_map_get_terrain (map) != NULL);

  WwDetail *detail = ww_map_edit_part (map, WW_PART_DETAIL);

  g_bytes_unref (detail->made_entities);
  g_bytes_unref (detail->made_owners);
  detail->made_entities = list_entities (map);
  detail->made_owners = list_owners (ww_map_get_terrain (map));
}

static gconstpointer
get_items (GBytes *bytes, gsize item_size, int *count)
{
  gsize size = 0;
  gconstpointer items = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  *count = (int) (size / item_size);
  return items;
}

const WwMadeEntity *
ww_provenance_list (const WwMap *map, int *count)
{
  return get_items (map->detail->made_entities, sizeof (WwMadeEntity), count);
}

static int
compare_made (gconstpointer a, gconstpointer b)
{
  const WwMadeEntity *first = a, *second = b;

  if (first->kind != second->kind)
    return WW_COMPARE (first->kind, second->kind);
  return WW_COMPARE (first->id, second->id);
}

const WwMadeEntity *
ww_provenance_find (const WwMap *map, WwTableKind kind, int id)
{
  int count;
  const WwMadeEntity *all = ww_provenance_list (map, &count);

  if (count == 0)
    return NULL;
  return bsearch (&(WwMadeEntity){ .kind = kind, .id = id }, all, count, sizeof *all, compare_made);
}

gboolean
ww_provenance_is_altered (const WwMap *map, WwTableKind kind, gconstpointer entity)
{
  const WwMadeEntity *made = ww_provenance_find (map, kind, ((const WwEntity *) entity)->id);

  return made != NULL && made->state != hash_fields (entity, G_N_ELEMENTS (generated_keys));
}

void
ww_provenance_take_fields (gpointer to, gconstpointer from)
{
  g_return_if_fail (to != NULL && from != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (generated_keys); i++) {
    const WwField *field = ww_schema_find (((const WwRecord *) from)->schema, generated_keys[i]);

    if (field != NULL)
      ww_field_copy (field, to, from);
  }
}

int *
ww_provenance_dup_owners (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (map != NULL && ww_map_get_terrain (map) != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  int n_runs, n_cells = terrain->mesh->n_cells, cell = 0;
  const Run *runs = get_items (map->detail->made_owners, sizeof (Run), &n_runs);
  /* A cell of which a file says nothing counts as unpainted. */
  int *owners = g_memdup2 (terrain->cells.all[ww_table_get_column (kind)], n_cells * sizeof (int));

  for (int i = 0; i < n_runs; i++)
    for (int k = 0; runs[i].kind == (int) kind && k < runs[i].length && cell < n_cells; k++)
      owners[cell++] = runs[i].owner;
  return owners;
}
