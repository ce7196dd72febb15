#include "generate/stock/ww-describer.h"

#include "generate/stock/ww-area-survey.h"
#include "generate/stock/ww-gazetteer.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/tables/ww-roller.h"
#include "generate/tables/ww-template.h"
#include "model/ww-lore.h"

/* A site is talked of this far away, or twice as far as its nearest settlement if that is more. */
#define EARSHOT_KM 100

struct WwDescriber {
  WwMap *map;
  WwGazetteer *gazetteer;
  WwAreaSurvey *surveys[WW_N_TABLES];
  WwRoller *roller;
  gboolean has_failed; /* A roll ran past a limit, and the next would take as long. */
};

/* The table that describes each kind of entity. */
static const char *const table_names[WW_N_TABLES] = {
  [WW_TABLE_NATIONS] = "nation",
  [WW_TABLE_PROVINCES] = "province",
  [WW_TABLE_LOCATIONS] = "settlement",
};

static const int n_rumours[WW_LOCATION_PLACE] = {
  [WW_LOCATION_CAPITAL] = 6, [WW_LOCATION_HUB] = 6,  [WW_LOCATION_CITY] = 6,
  [WW_LOCATION_PORT] = 4,    [WW_LOCATION_TOWN] = 4, [WW_LOCATION_VILLAGE] = 3,
  [WW_LOCATION_HAMLET] = 2,
};

WwDescriber *
ww_describer_new (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwDescriber *describer = g_new0 (WwDescriber, 1);

  describer->map = ww_map_ref (map);
  describer->gazetteer = ww_gazetteer_new (map);
  return describer;
}

void
ww_describer_free (WwDescriber *describer)
{
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    g_clear_pointer (&describer->surveys[table], ww_area_survey_free);
  g_clear_pointer (&describer->roller, ww_roller_free);
  ww_gazetteer_free (describer->gazetteer);
  ww_map_unref (describer->map);
  g_free (describer);
}

const WwMap *
ww_describer_get_map (const WwDescriber *describer)
{
  return describer->map;
}

gboolean
ww_map_can_describe (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  g_return_val_if_fail (map != NULL && table < WW_N_TABLES && entity != NULL, FALSE);

  return map->lore->describes && ww_map_get_terrain (map) != NULL && table_names[table] != NULL &&
         (table != WW_TABLE_LOCATIONS || ww_location_is_settlement (entity));
}

static gboolean
survey (WwDescriber *describer, WwTableKind table, const WwEntity *entity, WwSubject *subject)
{
  if (table == WW_TABLE_LOCATIONS) {
    ww_gazetteer_survey_settlement (describer->gazetteer, (const WwLocation *) entity, subject);
    return TRUE;
  }
  if (describer->surveys[table] == NULL)
    describer->surveys[table] = ww_area_survey_new (describer->map, table);
  return ww_area_survey_get (describer->surveys[table], entity->id, subject);
}

/* The players' copy has neither the seed nor the same ids, and must come to the same words. */
static WwRandom
create_stream (WwTableKind table, const WwEntity *entity)
{
  const WwLocation *location = (const WwLocation *) entity;
  g_autofree char *stream =
      table == WW_TABLE_LOCATIONS
          ? g_strdup_printf ("%d %d", (int) rint (10 * location->x), (int) rint (10 * location->y))
          : g_strdup (entity->name);

  return ww_random_new (table_names[table], stream != NULL ? stream : "");
}

/* A file may hold tables that cannot be read. The built-in ones then serve. */
static gboolean
prepare_roller (WwDescriber *describer)
{
  if (describer->roller == NULL) {
    g_autoptr (WwRandomTables) tables = ww_stock_tables_read (describer->map->lore->tables, NULL);

    describer->roller = ww_roller_new (tables != NULL ? tables : ww_stock_tables_get_built_in ());
  }
  return !describer->has_failed;
}

static char *
derive (WwDescriber *describer, WwTableKind table, const WwEntity *entity)
{
  g_auto (WwSubject) subject = { 0 };
  g_auto (WwRoll) roll = { 0 };
  WwRandom random = create_stream (table, entity);

  if (!prepare_roller (describer) || !survey (describer, table, entity, &subject))
    return NULL;
  describer->has_failed = !ww_roller_roll (describer->roller, table_names[table], ww_subject_holds,
                                           &subject, &random, &roll, NULL);
  if (roll.parts == NULL || roll.parts[0] == NULL)
    return NULL;
  return ww_template_fill (roll.parts[0], ww_subject_get_fact, &subject);
}

char *
ww_describer_describe (WwDescriber *describer, WwTableKind table, gconstpointer entity)
{
  g_return_val_if_fail (describer != NULL && entity != NULL, NULL);

  const WwEntity *common = entity;

  if (common->description != NULL || common->undescribed ||
      !ww_map_can_describe (describer->map, table, entity))
    return g_strdup (common->description);
  return common->summary != NULL ? g_strdup (common->summary) : derive (describer, table, entity);
}

static gboolean
is_within_earshot (WwDescriber *describer, const WwLocation *site, const WwLocation *settlement)
{
  WwPoint p = ww_location_point (site);
  const WwLocation *nearest =
      ww_gazetteer_find_nearest (describer->gazetteer, WW_AMONG_SETTLEMENTS, p, WW_NONE);
  float distance = ww_point_distance (p, ww_location_point (settlement));

  return nearest == NULL || distance * describer->map->info->scale <= EARSHOT_KM ||
         distance <= 2 * ww_point_distance (p, ww_location_point (nearest));
}

static void
rumour_clear (gpointer rumour)
{
  g_free (((WwRumour *) rumour)->way);
}

GArray *
ww_describer_list_rumours (WwDescriber *describer, const WwLocation *location)
{
  g_return_val_if_fail (describer != NULL && location != NULL, NULL);

  GArray *rumours = g_array_new (FALSE, FALSE, sizeof (WwRumour));
  WwPoint p = ww_location_point (location);

  g_array_set_clear_func (rumours, rumour_clear);
  if (!ww_location_is_settlement (location))
    return rumours;

  g_autoptr (GPtrArray) sites = ww_gazetteer_list_nearest (describer->gazetteer, WW_AMONG_RUMOURED,
                                                           p, WW_NONE, n_rumours[location->kind]);

  for (guint i = 0; i < sites->len; i++) {
    g_auto (WwSubject) subject = { 0 };

    if (!is_within_earshot (describer, sites->pdata[i], location))
      continue;
    ww_gazetteer_name_neighbor (describer->gazetteer, &subject, WW_FACT_SITE, p, sites->pdata[i]);
    g_array_append_vals (
        rumours, &(WwRumour){ sites->pdata[i], g_strdup (subject.facts[WW_FACT_TO_SITE]) }, 1);
  }
  return rumours;
}

/* On the copy, each automatic description has become the entity's own. */
static WwMap *
copy_described (const WwMap *map)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  WwMap *copy = ww_map_copy (map);

  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    for (int row = 0; table_names[table] != NULL && row < ww_table_count (map->tables[table]);
         row++) {
      const WwEntity *entity = ww_table_at (map->tables[table], row);
      g_autofree char *text = ww_describer_describe (describer, table, entity);

      if (text != NULL && entity->description == NULL)
        ww_set_text (&((WwEntity *) ww_map_edit_entity (copy, table, entity->id))->description,
                     text);
    }
  }
  return copy;
}

void
ww_map_store_summaries (WwMap *copy, const char *tables)
{
  g_return_if_fail (copy != NULL);

  if (tables == NULL || !copy->lore->describes)
    return;

  g_autoptr (WwMap) plain = ww_map_freeze (copy), with_tables = ww_map_copy (plain);

  ww_set_text (&((WwLore *) ww_map_edit_part (with_tables, WW_PART_LORE))->tables, tables);

  g_autoptr (WwMap) usual = copy_described (plain), own = copy_described (with_tables);

  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    for (int row = 0; table_names[table] != NULL && row < ww_table_count (own->tables[table]);
         row++) {
      const WwEntity *a = ww_table_at (usual->tables[table], row);
      const WwEntity *b = ww_table_at (own->tables[table], row);

      if (g_strcmp0 (a->description, b->description) == 0)
        continue;

      WwEntity *entity = ww_map_edit_entity (copy, table, b->id);

      ww_set_text (&entity->summary, b->description);
      entity->undescribed = b->description == NULL;
    }
  }
}
