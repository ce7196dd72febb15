#include "generate/plans/ww-plan-writer.h"

#include "generate/names/ww-naming.h"
#include "generate/stock/ww-gazetteer.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/tables/ww-roller.h"
#include "generate/tables/ww-template.h"
#include "model/ww-entity-class.h"
#include "model/ww-lore.h"

#define MOST_TRIES 8 /* for a name that has not been given */

struct WwPlanWriter {
  WwRoller *roller;
  WwLanguage *language;
  WwRandom random;
  WwSubject subject;
  GHashTable *taken; /* names */
  GError *error;
};

/* In a town's tables, {town} is the town itself. */
static void
survey (WwPlanWriter *writer, const WwMap *parent, const WwLocation *place)
{
  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (parent);
  char **facts = writer->subject.facts;

  if (!ww_location_is_settlement (place)) {
    ww_gazetteer_survey_site (gazetteer, place, &writer->subject);
    return;
  }
  ww_gazetteer_survey_settlement (gazetteer, place, &writer->subject);
  for (int i = 0; i <= WW_FACT_TO_TOWN - WW_FACT_TOWN; i++) {
    g_free (facts[WW_FACT_NEXT_TOWN + i]);
    facts[WW_FACT_NEXT_TOWN + i] = g_steal_pointer (&facts[WW_FACT_TOWN + i]);
  }
  ww_subject_name (&writer->subject, WW_FACT_TOWN, &place->entity);
}

static void
take_names (WwPlanWriter *writer, const WwTable *table)
{
  for (int row = 0; row < ww_table_count (table); row++)
    if (((const WwEntity *) ww_table_at (table, row))->name != NULL)
      g_hash_table_add (writer->taken,
                        g_strdup (((const WwEntity *) ww_table_at (table, row))->name));
}

WwPlanWriter *
ww_plan_writer_new (const WwMap *parent, const WwLocation *place, const WwMap *plan,
                    const char *stream, GError **error)
{
  g_return_val_if_fail (plan != NULL && stream != NULL, NULL);

  g_autoptr (WwRandomTables) tables = ww_stock_tables_read (plan->lore->tables, error);

  if (tables == NULL)
    return NULL;

  WwPlanWriter *writer = g_new0 (WwPlanWriter, 1);

  writer->roller = ww_roller_new (tables);
  writer->language = place != NULL ? ww_language_new_at (parent, ww_location_point (place))
                                   : ww_language_new_at (plan, (WwPoint){ 0, 0 });
  writer->random = ww_random_new (stream, "texts");
  writer->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  writer->subject.traits = WW_TRAIT (LAND);
  if (place != NULL)
    survey (writer, parent, place);
  take_names (writer, plan->locations);
  take_names (writer, plan->shapes);
  for (int row = 0; row < ww_table_count (plan->locations); row++)
    ww_roller_discard (writer->roller,
                       ww_location_get_roll (ww_table_at (plan->locations, row)).entry);
  return writer;
}

void
ww_plan_writer_free (WwPlanWriter *writer)
{
  ww_roller_free (writer->roller);
  ww_language_free (writer->language);
  ww_subject_clear (&writer->subject);
  g_hash_table_unref (writer->taken);
  g_clear_error (&writer->error);
  g_free (writer);
}

void
ww_plan_writer_set_traits (WwPlanWriter *writer, WwTraits mask, WwTraits traits)
{
  writer->subject.traits = (writer->subject.traits & ~mask) | traits;
}

char *
ww_plan_writer_coin (WwPlanWriter *writer)
{
  return ww_language_coin (writer->language, WW_WORD_TOWN, 0, &writer->random);
}

static const char *
name_quarter (WwPoint way)
{
  if (fabsf (way.x) > fabsf (way.y))
    return way.x > 0 ? "east" : "west";
  return way.y > 0 ? "south" : "north";
}

/* Returns the parts filled in, or NULL if no row suits. */
static GStrv
roll_once (WwPlanWriter *writer, const char *table, guint32 *entry)
{
  g_auto (WwRoll) roll = { 0 };
  g_autofree char *word = ww_plan_writer_coin (writer);

  ww_set_text (&writer->subject.facts[WW_FACT_NAME], word);
  if (writer->error != NULL ||
      !ww_roller_roll (writer->roller, table, ww_subject_holds, &writer->subject, &writer->random,
                       &roll, &writer->error) ||
      roll.parts == NULL || roll.parts[0] == NULL)
    return NULL;
  for (char **part = roll.parts; *part != NULL; part++) {
    g_autofree char *template = *part;
    char *text = ww_template_fill (g_strstrip (template), ww_subject_get_fact, &writer->subject);

    *part = text != NULL ? text : g_strdup ("");
  }
  ww_roller_discard (writer->roller, roll.entry);
  *entry = roll.entry;
  return g_steal_pointer (&roll.parts);
}

static GStrv
roll_unused (WwPlanWriter *writer, const char *table, WwPoint way, guint32 *entry)
{
  ww_set_text (&writer->subject.facts[WW_FACT_QUARTER], name_quarter (way));
  for (int tries = 1;; tries++) {
    g_auto (GStrv) parts = roll_once (writer, table, entry);

    if (parts == NULL || g_hash_table_add (writer->taken, g_strdup (parts[0])) ||
        tries == MOST_TRIES)
      return g_steal_pointer (&parts);
  }
}

char *
ww_plan_writer_name (WwPlanWriter *writer, const char *table, WwPoint way)
{
  guint32 entry;
  g_auto (GStrv) parts = roll_unused (writer, table, way, &entry);

  return parts != NULL && *parts[0] != '\0' ? g_strdup (parts[0]) : NULL;
}

/* As for a site, a row of one part is a description. */
void
ww_plan_writer_describe (WwPlanWriter *writer, WwLocation *location, const char *table, WwPoint way)
{
  WwSiteRoll roll = ww_location_get_roll (location);
  g_auto (GStrv) parts = roll_unused (writer, table, way, &roll.entry);
  guint count = parts != NULL ? g_strv_length (parts) : 0,
        first = count == 1 ? WW_ROLLED_DESCRIPTION : WW_ROLLED_NAME;

  for (WwRolled which = 0; which < WW_N_ROLLED; which++) {
    char **text = ww_location_find_text (location, which);

    if (*text == NULL)
      roll.rolled |= 1u << which;
    if (which <= WW_ROLLED_SECRET && ww_site_roll_has (roll, which))
      ww_set_text (text, which >= first && which - first < count ? parts[which - first] : NULL);
  }
  roll.count++;
  ww_location_set_roll (location, roll);
}

gboolean
ww_plan_writer_check (WwPlanWriter *writer, GError **error)
{
  if (writer->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&writer->error));
  return FALSE;
}
