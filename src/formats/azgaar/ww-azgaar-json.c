/* The Full JSON export, which has the pack's cells as they are. */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/common/ww-record-json.h"

/* Returns the member with the key that later releases use, or else with that of earlier ones. */
static WwJson
either (const WwJson *object, const char *key, const char *old_key)
{
  return ww_json_member (object, ww_json_exists (WW_AT (object, key)) ? key : old_key);
}

gboolean
ww_azgaar_json_recognize (const WwJson *root)
{
  WwJson pack = either (root, "pack", "cells");

  return ww_json_is_object (WW_AT (root, "info")) && ww_json_is_array (WW_AT (&pack, "states"));
}

static void
read_values (WwAzgaarCell *cell, const WwJson *json, WwAzgaarValue first, WwAzgaarValue last)
{
  for (WwAzgaarValue value = first; value <= last; value++) {
    const WwAzgaarValueInfo *info = &ww_azgaar_values[value];
    WwNeed need = info->is_optional ? WW_OPTIONAL : WW_EXPECTED;

    cell->values[value] = (float) ww_json_number (WW_AT (json, info->key),
                                                  value == WW_AZGAAR_HEIGHT ? WW_REQUIRED : need,
                                                  info->min, info->max, 0);
  }
}

static void
read_grid (WwAzgaar *source, const WwJson *grid)
{
  WwJson cells = ww_json_member (grid, "cells"), points = ww_json_member (grid, "points");
  int count = ww_json_array (&cells, WW_OPTIONAL, WW_MAX_CELLS);

  for (int i = 0; i < count && !ww_json_has_failed (grid); i++) {
    WwAzgaarCell cell = { .site = ww_json_point (WW_NTH (&points, i), -WW_FURTHEST, WW_FURTHEST) };

    read_values (&cell, WW_NTH (&cells, i), WW_AZGAAR_HEIGHT, WW_AZGAAR_PRECIPITATION);
    g_array_append_val (source->grid, cell);
  }
}

static void
read_pack (WwAzgaar *source, const WwJson *cells)
{
  int count = ww_json_array (cells, WW_OPTIONAL, WW_MAX_CELLS), n_grid = (int) source->grid->len;

  if (count == 0)
    ww_json_complain (cells, WW_REQUIRED, _ ("there are no cells; export the map as Full JSON"));
  for (int i = 0; i < count && !ww_json_has_failed (cells); i++) {
    WwJson json = ww_json_element (cells, i);
    int parent =
        n_grid > 0 ? ww_json_int (WW_AT (&json, "g"), WW_REQUIRED, 0, n_grid - 1, 0) : WW_NONE;
    WwAzgaarCell cell = { 0 };

    if (parent != WW_NONE)
      cell = g_array_index (source->grid, WwAzgaarCell, parent);
    cell.parent = parent;
    cell.site = ww_json_point (WW_AT (&json, "p"), -WW_FURTHEST, WW_FURTHEST);
    read_values (&cell, &json, WW_AZGAAR_HEIGHT, WW_AZGAAR_HEIGHT);
    read_values (&cell, &json, WW_AZGAAR_BIOME, WW_AZGAAR_N_VALUES - 1);
    g_array_append_val (source->pack, cell);
  }
}

WwSnapshot *
ww_azgaar_json_read (const WwJson *root, WwJob *job, GError **error)
{
  g_autoptr (GArray) pack = g_array_new (FALSE, FALSE, sizeof (WwAzgaarCell)),
                     grid = g_array_new (FALSE, FALSE, sizeof (WwAzgaarCell)),
                     losses = ww_azgaar_losses_new ();
  WwAzgaar source = { .info = ww_json_member (root, "info"),
                      .settings = ww_json_member (root, "settings"),
                      .coordinates = either (root, "mapCoordinates", "coords"),
                      .notes = ww_json_member (root, "notes"),
                      .name_bases = ww_json_member (root, "nameBases"),
                      .grid_overlay = ww_json_member (root, "gridOverlay"),
                      .lists = either (root, "pack", "cells"),
                      .pack = pack,
                      .grid = grid,
                      .losses = losses,
                      .job = job };

  read_grid (&source, WW_AT (root, "grid"));
  read_pack (&source, WW_AT (&source.lists, "cells"));
  return ww_azgaar_build (&source, error);
}
