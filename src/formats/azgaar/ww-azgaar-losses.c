/* Tells the user what a file has that the map does not. The lists here name what is kept, so that
 * whatever a later release adds is reported too. */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-private.h"

#define MOST_LOSSES 40 /* kinds of them */

/* Each is read, or follows from what is. Those marked TRUE have their entries looked through. */
static const struct {
  const char *key;
  gboolean has_entities;
} kept_lists[] = {
  { "cells", FALSE },    { "vertices", FALSE }, { "biomes", FALSE }, { "features", TRUE },
  { "cultures", TRUE },  { "states", TRUE },    { "burgs", TRUE },   { "provinces", TRUE },
  { "religions", TRUE }, { "rivers", TRUE },    { "markers", TRUE }, { "routes", TRUE },
  { "zones", TRUE },     { "labels", TRUE },
};

/* The texts and lists of an entity that are read, follow from the rest, or only steer that
 * program's generator or drawing. Its numbers all do. */
static const char *const kept_members[] = {
  "name",      "fullName",  "note",  "noteId",  "color",  "type",      "subtype",  "group",  "form",
  "formName",  "deity",     "icon",  "label",   "points", "cells",     "vertices", "pole",   "code",
  "neighbors", "provinces", "burgs", "origins", "shield", "expansion", "fill",     "stroke", "pin",
  "inlets",    "shoreline", "x",     "y",       "size",   "port",      NULL
};

static const WwChoice known_losses[] = {
  { "military", N_ ("regiments") },
  { "coa", N_ ("coats of arms") },
  { "diplomacy", N_ ("diplomatic relations") },
  { "campaigns", N_ ("wars") },
  { "goods", N_ ("goods") },
  { "markets", N_ ("markets") },
  { "deals", N_ ("trade deals") },
  { "production", N_ ("records of production") },
  { "ice", N_ ("glaciers and icebergs") },
  { "relief", N_ ("relief icons") },
  { "measurers", N_ ("rulers") },
  { "journeys", N_ ("journeys") },
  { "labels", N_ ("labels") },
  { "zones", N_ ("zones") },
};

static void
loss_clear (gpointer loss)
{
  g_free (((WwAzgaarLoss *) loss)->key);
}

GArray *
ww_azgaar_losses_new (void)
{
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (WwAzgaarLoss));

  g_array_set_clear_func (losses, loss_clear);
  return losses;
}

void
ww_azgaar_lose (const WwAzgaar *source, const char *key, int count)
{
  g_return_if_fail (source != NULL && key != NULL);

  for (guint i = 0; i < source->losses->len; i++) {
    WwAzgaarLoss *loss = &g_array_index (source->losses, WwAzgaarLoss, i);

    if (g_str_equal (loss->key, key)) {
      loss->count += count;
      return;
    }
  }
  if (count > 0 && source->losses->len < MOST_LOSSES)
    g_array_append_val (source->losses, ((WwAzgaarLoss){ g_strdup (key), count }));
}

static int
count_things (const WwJson *json)
{
  if (ww_json_is_array (json))
    return ww_json_array (json, WW_OPTIONAL, G_MAXINT);
  return ww_json_is_object (json) ||
         (ww_json_is_text (json) && *ww_json_text (json, WW_OPTIONAL) != '\0');
}

static void
count_members (const WwAzgaar *source, const WwJson *list)
{
  int count = ww_json_is_array (list) ? count_things (list) : 0;

  for (int i = 0; i < count; i++) {
    WwJson entry = ww_azgaar_entry (list, i);
    g_autoptr (GPtrArray) keys = ww_json_list_keys (&entry);

    for (guint k = 0; k < keys->len; k++)
      if (!g_strv_contains (kept_members, keys->pdata[k]))
        ww_azgaar_lose (source, keys->pdata[k], count_things (WW_AT (&entry, keys->pdata[k])));
  }
}

static gboolean
is_kept_list (const char *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kept_lists); i++)
    if (g_str_equal (kept_lists[i].key, key))
      return TRUE;
  return FALSE;
}

/* A save's other records have been counted by its reader. */
static void
count_lists (const WwAzgaar *source)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&source->lists);

  for (gsize i = 0; i < G_N_ELEMENTS (kept_lists); i++)
    if (kept_lists[i].has_entities)
      count_members (source, WW_AT (&source->lists, kept_lists[i].key));
  for (guint i = 0; !source->is_save && i < keys->len; i++)
    if (!is_kept_list (keys->pdata[i]))
      ww_azgaar_lose (source, keys->pdata[i],
                      count_things (WW_AT (&source->lists, keys->pdata[i])));
}

void
ww_azgaar_report_losses (const WwAzgaar *source)
{
  g_return_if_fail (source != NULL);

  const char *version = ww_azgaar_get_text (&source->info, "version");
  g_autoptr (GString) text = g_string_new (NULL);

  if (version != NULL && ww_azgaar_parse_version (version) > WW_AZGAAR_NEWEST)
    ww_job_warn (source->job, NULL,
                 _ ("The file is from release %s of Azgaar’s generator, and this program knows "
                    "those up to 1.%d. Check that nothing is missing"),
                 version, WW_AZGAAR_NEWEST);
  count_lists (source);
  for (guint i = 0; i < source->losses->len; i++) {
    const WwAzgaarLoss *loss = &g_array_index (source->losses, WwAzgaarLoss, i);
    int known = ww_choices_find (&(WwChoices) WW_CHOICES (known_losses), loss->key);

    g_string_append_printf (text, "%s%s (%d)", i > 0 ? ", " : "",
                            known >= 0 ? _ (known_losses[known].label) : loss->key, loss->count);
  }
  if (text->len > 0)
    ww_job_warn (source->job, NULL, _ ("Not carried over from Azgaar’s map: %s"), text->str);
  if (!source->is_save)
    ww_job_warn (source->job, NULL,
                 _ ("A JSON export lacks the grid, the labels and, before release 1.99, the "
                    "routes. To get them, open Azgaar’s .map file"));
}
