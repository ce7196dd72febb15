#include "analyse/ww-facts.h"

#include "model/ww-entity-class.h"

#include "model/ww-plan.h"
#include "model/ww-shape.h"
#include <glib/gi18n.h>

static void
fact_clear (gpointer fact)
{
  g_free (((WwFact *) fact)->value);
}

GArray *
ww_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (WwFact));

  g_array_set_clear_func (facts, fact_clear);
  return facts;
}

void
ww_facts_add (GArray *facts, const char *label, const char *format, ...)
{
  WwFact fact = { label, NULL };
  va_list arguments;

  va_start (arguments, format);
  fact.value = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (facts, fact);
}

void
ww_facts_add_measure (GArray *facts, const char *label, const WwMap *map, WwQuantity quantity,
                      double metric)
{
  g_return_if_fail (map != NULL);

  g_autofree char *text = ww_units_format (map->view->units, quantity, metric);

  ww_facts_add (facts, label, "%s", text);
}

const char *
ww_map_get_entity_kind (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (table == WW_TABLE_RIVERS && map->detail->is_local &&
      ((const WwEntity *) entity)->name == NULL)
    return _ ("Stream");
  if (table == WW_TABLE_LOCATIONS && ww_map_has_rooms (map) &&
      ((const WwLocation *) entity)->number > 0)
    return _ ("Room");
  return table == WW_TABLE_REGIONS && ww_map_get_tiles (map) != NULL
             ? _ ("Chunk")
             : ww_entity_get_kind (table, entity);
}

char *
ww_map_describe_entity (const WwMap *map, WwTableKind table, int id)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwEntity *entity = ww_table_find (map->tables[table], id);

  if (entity == NULL || entity->name != NULL)
    return entity != NULL ? g_strdup (entity->name) : NULL;
  /* The id of a room or a house would be taken for its number in the key. */
  if (table == WW_TABLE_SHAPES && ww_shape_is_structure ((const WwShape *) entity))
    return g_strdup (ww_map_get_entity_kind (map, table, entity));
  if (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->number > 0)
    id = ((const WwLocation *) entity)->number;
  /* Translators: a thing with no name, by its kind and number, such as “Province 12”. */
  return g_strdup_printf (C_ ("nameless", "%s %d"), ww_map_get_entity_kind (map, table, entity),
                          id);
}

void
ww_facts_add_entity (GArray *facts, const WwMap *map, WwTableKind table, int id)
{
  g_return_if_fail (map != NULL);

  g_autofree char *name = ww_map_describe_entity (map, table, id);

  /* A feature with no name is left out, as its kind alone would add nothing. */
  if (name != NULL && (table != WW_TABLE_FEATURES || ww_table_name (map->features, id) != NULL))
    ww_facts_add (facts,
                  ww_map_get_entity_kind (map, table, ww_table_find (map->tables[table], id)), "%s",
                  name);
}

void
ww_facts_add_secrecy (GArray *facts, gboolean known)
{
  if (!known)
    ww_facts_add (facts, _ ("Players"), "%s", _ ("Do not know of it"));
}
