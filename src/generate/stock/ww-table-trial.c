#include "generate/stock/ww-table-trial.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/names/ww-language.h"
#include "generate/stock/ww-area-survey.h"
#include "generate/stock/ww-gazetteer.h"
#include "generate/tables/ww-roller.h"
#include "generate/tables/ww-template.h"

#define MOST_TRIES 120 /* subjects of each kind */

typedef struct {
  const WwMap *map;
  WwGazetteer *gazetteer;
  WwAreaSurvey *areas; /* of the kind that is being tried */
  WwRandom *random;
  gboolean is_for_plan;
} Trial;

/* Land is worth another try, as few rows are about the sea. */
static WwPoint
choose_spot (const Trial *trial)
{
  WwPoint p;

  for (int i = 0; i < 4; i++) {
    p.x = ww_random_range (trial->random, 0, (float) trial->map->info->width);
    p.y = ww_random_range (trial->random, 0, (float) trial->map->info->height);
    if (ww_gazetteer_find_ground (trial->gazetteer, p) & WW_TRAIT (LAND))
      break;
  }
  return p;
}

static void
survey_spot (const Trial *trial, WwPoint p, WwSubject *subject)
{
  g_autoptr (WwLocation) site = ww_record_new (&ww_location_schema);
  g_autoptr (WwLanguage) language = ww_language_new_chosen (
      ww_settings_get_seed (trial->map->settings), 0, &trial->map->language->tongue);

  site->x = p.x;
  site->y = p.y;
  ww_gazetteer_survey_site (trial->gazetteer, site, subject);
  subject->facts[WW_FACT_NAME] = ww_language_coin (language, WW_WORD_TOWN, 0, trial->random);
}

/* The tables of a plan are tried on a room or a landmark that is made up. */
static void
invent_part (const Trial *trial, WwSubject *subject)
{
  subject->traits |= WW_TRAIT (LAND) | WW_TRAIT (A_TOWN) |
                     WW_BIT (WW_TRAIT_A_DUNGEON + ww_random_index (trial->random, 3));
  subject->traits |=
      WW_BIT (WW_TRAIT_ENTRANCE + ww_random_index (trial->random, WW_N_TRAITS - WW_TRAIT_ENTRANCE));
  ww_set_text (&subject->facts[WW_FACT_QUARTER], "north");
}

/* With WW_N_TABLES it is a spot. */
static gboolean
survey (const Trial *trial, WwTableKind kind, WwSubject *subject)
{
  if (kind == WW_N_TABLES) {
    survey_spot (trial, choose_spot (trial), subject);
    if (trial->is_for_plan)
      invent_part (trial, subject);
    return TRUE;
  }

  const WwTable *table = trial->map->tables[kind];

  if (ww_table_count (table) == 0)
    return FALSE;

  const WwEntity *entity =
      ww_table_at (table, ww_random_index (trial->random, ww_table_count (table)));

  if (kind != WW_TABLE_LOCATIONS)
    return trial->areas != NULL && ww_area_survey_get (trial->areas, entity->id, subject);
  if (!ww_location_is_settlement ((const WwLocation *) entity))
    return FALSE;
  ww_gazetteer_survey_settlement (trial->gazetteer, (const WwLocation *) entity, subject);
  return TRUE;
}

static char *
join_parts (const WwRoll *roll, const WwSubject *subject)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 0; roll->parts[i] != NULL; i++)
    g_ptr_array_add (lines, ww_template_fill (roll->parts[i], ww_subject_get_fact, subject));
  return g_strjoinv ("\n", (char **) lines->pdata);
}

/* Leaves @result NULL if no subject of that kind suits. */
static gboolean
try_kind (Trial *trial, WwTableKind kind, WwRoller *roller, const char *table, char **result,
          GError **error)
{
  gboolean is_area = kind == WW_TABLE_NATIONS || kind == WW_TABLE_PROVINCES, is_sound = TRUE;

  if (is_area && ww_map_get_terrain (trial->map) != NULL)
    trial->areas = ww_area_survey_new (trial->map, kind);
  for (int i = 0; i < MOST_TRIES && is_sound && *result == NULL; i++) {
    g_auto (WwSubject) subject = { 0 };
    g_auto (WwRoll) roll = { 0 };

    if (survey (trial, kind, &subject))
      is_sound =
          ww_roller_roll (roller, table, ww_subject_holds, &subject, trial->random, &roll, error);
    if (roll.parts != NULL)
      *result = join_parts (&roll, &subject);
  }
  g_clear_pointer (&trial->areas, ww_area_survey_free);
  return is_sound;
}

/* The tables for descriptions are known by the first word of their names. */
static WwTableKind
guess_subject (const char *table)
{
  g_autofree char *name = ww_text_loosen (table);

  if (g_str_has_prefix (name, "settlement"))
    return WW_TABLE_LOCATIONS;
  if (g_str_has_prefix (name, "nation"))
    return WW_TABLE_NATIONS;
  return g_str_has_prefix (name, "province") ? WW_TABLE_PROVINCES : WW_N_TABLES;
}

char *
ww_try_table (const WwMap *map, const WwRandomTables *tables, const char *table, WwRandom *random,
              GError **error)
{
  g_return_val_if_fail (map != NULL && tables != NULL && table != NULL && random != NULL, NULL);

  const WwTableKind kinds[] = { guess_subject (table), WW_TABLE_LOCATIONS, WW_TABLE_PROVINCES,
                                WW_N_TABLES };
  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (map);
  g_autoptr (WwRoller) roller = ww_roller_new (tables);
  Trial trial = { .map = map, .gazetteer = gazetteer, .random = random };
  char *result = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && result == NULL; i++) {
    trial.is_for_plan = kinds[i] == WW_N_TABLES && i > 0;
    if (!try_kind (&trial, kinds[i], roller, table, &result, error))
      return NULL;
  }
  if (result == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("No row of the table “%s” suits the places of this map that were tried"),
                 table);
  return result;
}

char *
ww_try_table_at (const WwMap *map, const WwRandomTables *tables, const char *table, WwPoint p,
                 WwRandom *random, GError **error)
{
  g_return_val_if_fail (map != NULL && tables != NULL && table != NULL && random != NULL, NULL);

  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (map);
  g_autoptr (WwRoller) roller = ww_roller_new (tables);
  g_auto (WwSubject) subject = { 0 };
  g_auto (WwRoll) roll = { 0 };

  survey_spot (&(Trial){ .map = map, .gazetteer = gazetteer, .random = random }, p, &subject);
  if (!ww_roller_roll (roller, table, ww_subject_holds, &subject, random, &roll, error))
    return NULL;
  if (roll.parts != NULL)
    return join_parts (&roll, &subject);
  g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("No row of the table “%s” suits this place"),
               table);
  return NULL;
}
