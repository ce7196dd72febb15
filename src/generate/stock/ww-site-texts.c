#include "generate/stock/ww-site-texts.h"

#include "generate/tables/ww-template.h"
#include "model/ww-entity-class.h"

/* The texts that have a template, which are a line each of the location's. */
#define FIRST_TEXT WW_ROLLED_DESCRIPTION
#define LAST_TEXT WW_ROLLED_RUMOUR

static const WwTableKind named_tables[] = { WW_TABLE_LOCATIONS, WW_TABLE_NATIONS,
                                            WW_TABLE_PROVINCES, WW_TABLE_ETHNICS,
                                            WW_TABLE_RIVERS,    WW_TABLE_FEATURES };

void
ww_site_set_templates (WwLocation *site, const char *description, const char *secret,
                       const char *rumour)
{
  g_return_if_fail (site != NULL && description != NULL && secret != NULL && rumour != NULL);

  g_autofree char *joined = g_strjoin ("\n", description, secret, rumour, NULL);

  ww_set_text (&site->templates, joined);
}

/* NULL if the text is the user's, or if a fact is missing. */
static char *
fill (const WwLocation *site, WwSiteRoll roll, WwRolled which, WwFactFunc func, gconstpointer data)
{
  if (site->templates == NULL || !ww_site_roll_has (roll, which))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (site->templates, "\n", LAST_TEXT - FIRST_TEXT + 1);

  if (g_strv_length (lines) <= which - FIRST_TEXT)
    return NULL;
  return ww_template_fill (lines[which - FIRST_TEXT], func, data);
}

/* A site that has been moved off its river still has a story about one. */
static const char *
get_fact (const char *fact, gconstpointer subject)
{
  const char *words = ww_subject_get_fact (fact, subject);

  return words != NULL ? words : ww_get_vague_fact (fact, NULL);
}

void
ww_site_fill_texts (WwLocation *site, WwGazetteer *gazetteer)
{
  g_return_if_fail (site != NULL && !site->unplaced && gazetteer != NULL);

  g_auto (WwSubject) subject = { 0 };
  WwSiteRoll roll = ww_location_get_roll (site);

  ww_gazetteer_survey_site (gazetteer, site, &subject);
  for (WwRolled which = FIRST_TEXT; which <= LAST_TEXT; which++) {
    g_autofree char *text = fill (site, roll, which, get_fact, &subject);

    if (text != NULL)
      ww_set_text (ww_location_find_text (site, which), text);
  }
  ww_location_set_roll (site, roll);
}

char *
ww_site_describe_vaguely (const WwLocation *site)
{
  g_return_val_if_fail (site != NULL, NULL);

  return fill (site, ww_location_get_roll (site), WW_ROLLED_DESCRIPTION, ww_get_vague_fact, NULL);
}

const char *
ww_skip_article (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  return g_str_has_prefix (name, "The ") && name[strlen ("The ")] != '\0' ? name + strlen ("The ")
                                                                          : name;
}

/* “Ash” is not in “Ashford”. Any other neighbour of a name may be a language without spaces. */
gboolean
ww_text_has_any_name (const char *text, const GPtrArray *names)
{
  g_return_val_if_fail (names != NULL, FALSE);

  for (guint i = 0; text != NULL && i < names->len; i++)
    for (const char *found = strstr (text, names->pdata[i]); found != NULL;
         found = strstr (found + 1, names->pdata[i]))
      if (!g_ascii_islower (found[strlen (names->pdata[i])]))
        return TRUE;
  return FALSE;
}

static gboolean
has_moved (const WwLocation *now, const WwLocation *then)
{
  return now->x != then->x || now->y != then->y || now->unplaced != then->unplaced;
}

static gboolean
is_outdated (WwTableKind table, const WwEntity *now, const WwEntity *then)
{
  if (now == then || then->name == NULL)
    return FALSE;
  if (now == NULL || g_strcmp0 (now->name, then->name) != 0)
    return TRUE;
  return table == WW_TABLE_LOCATIONS &&
         has_moved ((const WwLocation *) now, (const WwLocation *) then);
}

/* The names belong to @before. */
static GPtrArray *
list_outdated_names (const WwMap *map, const WwMap *before)
{
  GPtrArray *names = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (named_tables); i++) {
    const WwTable *now = map->tables[named_tables[i]], *then = before->tables[named_tables[i]];

    for (int row = 0; now != then && row < ww_table_count (then); row++) {
      const WwEntity *old = ww_table_at (then, row);

      if (is_outdated (named_tables[i], ww_table_find (now, old->id), old))
        g_ptr_array_add (names, (gpointer) ww_skip_article (old->name));
    }
  }
  return names;
}

static gboolean
mentions (const WwLocation *site, const GPtrArray *names)
{
  for (WwRolled which = FIRST_TEXT; which <= LAST_TEXT; which++)
    if (ww_text_has_any_name (*ww_location_find_text (site, which), names))
      return TRUE;
  return FALSE;
}

/* The texts of a site that a detail map has from its parent are written on the parent. */
static gboolean
may_follow (const WwLocation *site, const WwLocation *old)
{
  return site->templates != NULL && !site->unplaced && site->entity.original == WW_NONE &&
         old != NULL && g_strcmp0 (site->templates, old->templates) == 0;
}

WwMap *
ww_stock_follow (const WwMap *map, const WwMap *before)
{
  g_return_val_if_fail (map != NULL && before != NULL, NULL);

  g_autoptr (GPtrArray) names = list_outdated_names (map, before);
  gboolean is_rescaled =
      map->info->scale != before->info->scale || map->view->units != before->view->units;

  if (names->len == 0 && !is_rescaled)
    return NULL;

  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (map);
  WwMap *followed = NULL;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *site = ww_table_at (map->locations, row);
    const WwLocation *old = ww_table_find (before->locations, site->entity.id);

    if (!may_follow (site, old) ||
        !(is_rescaled || has_moved (site, old) || mentions (site, names)))
      continue;
    if (followed == NULL)
      followed = ww_map_copy (map);
    ww_site_fill_texts (ww_map_edit_entity (followed, WW_TABLE_LOCATIONS, site->entity.id),
                        gazetteer);
  }
  return followed;
}
