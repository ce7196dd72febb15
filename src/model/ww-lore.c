#include "model/ww-lore.h"

#include <glib/gi18n.h>

#include "base/ww-random.h"

#define USERS_OWN 0 /* as a checksum */

static const WwField fields[] = {
  { WW_FIELD (WwLore, tables, TEXT), .prose = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLore, describes, BOOL), .label = N_ ("Automatic Descriptions"),
    .sparse = TRUE },
};

const WwSchema ww_lore_schema = WW_SCHEMA (WwLore, fields);

const char *
ww_snapshot_get_tables (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->lore->tables != NULL)
      return ww_snapshot_at (snapshot, i)->lore->tables;
  return NULL;
}

WwSnapshot *
ww_snapshot_copy_with_tables (const WwSnapshot *snapshot, const char *tables)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *copy = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (copy); i++)
    ww_set_text (&((WwLore *) ww_map_edit_part (copy->maps->pdata[i], WW_PART_LORE))->tables,
                 tables);
  return copy;
}

char **
ww_location_find_text (const WwLocation *location, WwRolled which)
{
  static const gsize offsets[WW_N_ROLLED] = {
    [WW_ROLLED_NAME] = G_STRUCT_OFFSET (WwLocation, entity.name),
    [WW_ROLLED_DESCRIPTION] = G_STRUCT_OFFSET (WwLocation, entity.description),
    [WW_ROLLED_SECRET] = G_STRUCT_OFFSET (WwLocation, entity.secret),
    [WW_ROLLED_RUMOUR] = G_STRUCT_OFFSET (WwLocation, rumour),
    [WW_ROLLED_SYMBOL] = G_STRUCT_OFFSET (WwLocation, symbol),
  };

  return G_STRUCT_MEMBER_P (location, offsets[which]);
}

/* A rumour's truth goes with its text, and the kind of a location with its symbol. */
static guint32
find_checksum (const WwLocation *location, WwRolled which)
{
  const char *text = *ww_location_find_text (location, which);
  guint32 companion = 0;

  if (which == WW_ROLLED_RUMOUR)
    companion = location->rumour_is_false;
  if (which == WW_ROLLED_SYMBOL)
    companion = (guint32) ww_hash_text (ww_choices_id (&ww_location_choices, location->kind));
  return ww_hash ((guint32) ww_hash_text (text != NULL ? text : ""), companion) | 1;
}

static guint32
read_number (char **text)
{
  return (guint32) g_ascii_strtoull (*text, text, 16);
}

WwSiteRoll
ww_location_get_roll (const WwLocation *location)
{
  WwSiteRoll roll = { 0 };

  g_return_val_if_fail (location != NULL, roll);

  char *text = location->roll;

  if (text == NULL)
    return roll;
  roll.count = read_number (&text);
  roll.entry = read_number (&text);
  for (WwRolled which = 0; which < WW_N_ROLLED; which++)
    if (read_number (&text) == find_checksum (location, which))
      roll.rolled |= 1u << which;
  return roll;
}

void
ww_location_set_roll (WwLocation *location, WwSiteRoll roll)
{
  g_return_if_fail (location != NULL);

  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%x %x", roll.count, roll.entry);
  for (WwRolled which = 0; which < WW_N_ROLLED; which++)
    g_string_append_printf (
        text, " %x", ww_site_roll_has (roll, which) ? find_checksum (location, which) : USERS_OWN);
  ww_set_text (&location->roll, text->str);
}

gboolean
ww_location_is_as_stocked (const WwLocation *location)
{
  g_return_val_if_fail (location != NULL, FALSE);

  /* The players know a plan's landmarks and rooms from the start, and its stairs lead somewhere. */
  gboolean marks_stairs = location->kind == WW_LOCATION_LABEL;
  gboolean is_of_plan = marks_stairs || location->number > 0;

  return !location->known == !is_of_plan && !location->entity.authored &&
         (location->link == WW_NONE || marks_stairs) &&
         ww_location_get_roll (location).rolled == WW_ALL_ROLLED;
}
