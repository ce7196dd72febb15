#include "analyse/ww-key-entry.h"

#include <glib/gi18n.h>

#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-subject.h"
#include "generate/tables/ww-dice-table.h"
#include "model/ww-lore.h"
#include "model/ww-zones.h"

struct WwKeyReader {
  WwKeyFlags flags;
  WwKey *key;
  WwDescriber *describer;
  WwRandomTables *tables;
  WwEncounterFinder *encounters; /* NULL without tables */
  WwZones *zones;
};

WwKeyReader *
ww_key_reader_new (const WwMap *map, WwLinework *linework, WwKeyFlags flags, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (WwGrid) grid = ww_map_create_grid (map, error);

  if (grid == NULL)
    return NULL;

  WwKeyReader *reader = g_new0 (WwKeyReader, 1);

  reader->flags = flags;
  reader->key = ww_key_new (map, linework, grid);
  reader->describer = ww_describer_new (map);
  if (!(flags & WW_KEY_FOR_PLAYERS))
    reader->tables = ww_stock_tables_read (map->lore->tables, NULL);
  if (reader->tables != NULL)
    reader->encounters = ww_encounter_finder_new (map, reader->tables, grid);
  reader->zones = ww_zones_new (map);
  return reader;
}

void
ww_key_reader_free (WwKeyReader *reader)
{
  ww_zones_free (reader->zones);
  g_clear_pointer (&reader->encounters, ww_encounter_finder_free);
  g_clear_pointer (&reader->tables, ww_random_tables_unref);
  ww_describer_free (reader->describer);
  ww_key_free (reader->key);
  g_free (reader);
}

const WwKey *
ww_key_reader_get_key (const WwKeyReader *reader)
{
  return reader->key;
}

WwDescriber *
ww_key_reader_get_describer (const WwKeyReader *reader)
{
  return reader->describer;
}

const WwRandomTables *
ww_key_reader_get_tables (const WwKeyReader *reader)
{
  return reader->tables;
}

static void
place_clear (gpointer data)
{
  WwKeyPlace *place = data;

  g_free (place->description);
  g_array_unref (place->rumours);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return ((const WwKeyPlace *) a)->location->kind - ((const WwKeyPlace *) b)->location->kind;
}

static GArray *
list_places (const WwKeyReader *reader, int number)
{
  g_autoptr (GPtrArray) locations = ww_key_list_entities (reader->key, number, WW_TABLE_LOCATIONS);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (WwKeyPlace));

  g_array_set_clear_func (places, place_clear);
  for (guint i = 0; i < locations->len; i++) {
    WwKeyPlace place = { .location = locations->pdata[i] };

    place.description =
        ww_describer_describe (reader->describer, WW_TABLE_LOCATIONS, place.location);
    place.rumours = ww_describer_list_rumours (reader->describer, place.location);
    g_array_append_val (places, place);
  }
  g_array_sort (places, compare_places);
  return places;
}

gboolean
ww_key_reader_read (WwKeyReader *reader, const WwGridCell *cell, WwKeyEntry *entry)
{
  g_return_val_if_fail (reader != NULL && cell != NULL && entry != NULL, FALSE);

  const WwKey *key = reader->key;

  ww_grid_format_label (ww_key_get_grid (key), cell, entry->label);
  entry->land = ww_cell_survey_read (ww_key_get_survey (key), cell);
  entry->places = list_places (reader, cell->number);
  entry->zones = ww_zones_list_at (reader->zones, cell->centre);
  entry->rivers = ww_key_list (key, cell->number, WW_TABLE_RIVERS);
  entry->roads = ww_key_list (key, cell->number, WW_TABLE_ROADS);
  entry->note = ww_key_list (key, cell->number, WW_TABLE_NOTES);
  if (reader->encounters != NULL)
    entry->table = ww_encounter_finder_find (reader->encounters, cell, entry->land.terrain,
                                             &entry->table_title);
  return !(reader->flags & WW_KEY_SKIPS_EMPTY) || !ww_key_entry_is_empty (entry);
}

char *
ww_key_reader_join_table (const WwKeyReader *reader, const char *name)
{
  g_return_val_if_fail (reader != NULL && reader->tables != NULL && name != NULL, NULL);

  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  g_ptr_array_add (names, g_strdup (name));
  for (guint i = 0; i < names->len; i++) {
    g_autoptr (WwDiceTable) table =
        ww_dice_table_new (reader->tables, names->pdata[i], ww_get_vague_fact);

    if (i > 0)
      g_string_append_printf (text, " | [%s] ", (const char *) names->pdata[i]);
    g_string_append (text, table->dice);
    for (guint k = 0; k < table->rows->len; k++) {
      const WwDiceRow *row = &g_array_index (table->rows, WwDiceRow, k);
      g_autofree char *results = ww_dice_row_format_results (row);

      g_string_append_printf (text, " | %s: %s", results, row->text);
    }
    for (guint k = 0; k < table->calls->len; k++)
      if (!g_ptr_array_find_with_equal_func (names, table->calls->pdata[k], g_str_equal, NULL))
        g_ptr_array_add (names, g_strdup (table->calls->pdata[k]));
  }
  return g_string_free (text, FALSE);
}

void
ww_key_entry_clear (WwKeyEntry *entry)
{
  g_clear_pointer (&entry->places, g_array_unref);
  g_clear_pointer (&entry->zones, g_ptr_array_unref);
  g_free (entry->rivers);
  g_free (entry->roads);
  g_free (entry->note);
  g_free (entry->table);
  *entry = (WwKeyEntry){ 0 };
}

/* A bar, unlike a new line, leaves a cell on one line of a listing. */
static void
add_text (GString *texts, const char *name, const char *text)
{
  if (text != NULL)
    g_string_append_printf (texts, "%s%s: %s", texts->len > 0 ? " | " : "", name, text);
}

static char *
join_texts (const WwKeyEntry *entry, const WwMap *map, gboolean secret)
{
  GString *texts = g_string_new (NULL);

  for (guint i = 0; i < entry->places->len; i++) {
    const WwKeyPlace *place = &g_array_index (entry->places, WwKeyPlace, i);

    add_text (texts, ww_key_name_entity (map, WW_TABLE_LOCATIONS, place->location),
              secret ? place->location->entity.secret : place->description);
  }
  for (guint i = 0; i < entry->zones->len; i++) {
    const WwEntity *zone = entry->zones->pdata[i];

    add_text (texts, ww_key_name_entity (map, WW_TABLE_SHAPES, zone),
              secret ? zone->secret : zone->description);
  }
  return g_string_free (texts, texts->len == 0);
}

char *
ww_key_entry_join_descriptions (const WwKeyEntry *entry, const WwMap *map)
{
  g_return_val_if_fail (entry != NULL && map != NULL, NULL);

  return join_texts (entry, map, FALSE);
}

char *
ww_key_entry_join_secrets (const WwKeyEntry *entry, const WwMap *map)
{
  g_return_val_if_fail (entry != NULL && map != NULL, NULL);

  return join_texts (entry, map, TRUE);
}

static void
add_rumour (GString *texts, const WwMap *map, const WwLocation *site)
{
  const char *name = ww_key_name_entity (map, WW_TABLE_LOCATIONS, site);
  /* Translators: the name of a site, before a rumour about it. */
  g_autofree char *heading =
      g_strdup_printf (site->rumour_is_false ? _ ("%s (false)") : _ ("%s (true)"), name);

  add_text (texts, heading, site->rumour);
}

char *
ww_key_entry_join_rumours (const WwKeyEntry *entry, const WwMap *map)
{
  g_return_val_if_fail (entry != NULL && map != NULL, NULL);

  g_autoptr (GPtrArray) sites = g_ptr_array_new ();
  GString *texts = g_string_new (NULL);

  for (guint i = 0; i < entry->places->len; i++) {
    const WwKeyPlace *place = &g_array_index (entry->places, WwKeyPlace, i);

    g_ptr_array_add (sites, (gpointer) place->location);
    for (guint k = 0; k < place->rumours->len; k++)
      g_ptr_array_add (sites, (gpointer) g_array_index (place->rumours, WwRumour, k).site);
  }
  for (guint i = 0, first = 0; i < sites->len; i++)
    if (g_ptr_array_find (sites, sites->pdata[i], &first) && first == i)
      add_rumour (texts, map, sites->pdata[i]);
  return g_string_free (texts, texts->len == 0);
}

char *
ww_key_entry_join_zones (const WwKeyEntry *entry, const WwMap *map)
{
  g_return_val_if_fail (entry != NULL && map != NULL, NULL);

  GString *names = g_string_new (NULL);

  for (guint i = 0; i < entry->zones->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "; " : "",
                            ww_key_name_entity (map, WW_TABLE_SHAPES, entry->zones->pdata[i]));
  return g_string_free (names, names->len == 0);
}
