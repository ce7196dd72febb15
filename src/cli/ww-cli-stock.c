/* The command for sites, random tables and automatic descriptions. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-propagation.h"
#include "formats/json/ww-input.h"
#include "formats/ww-table-file.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-stock.h"
#include "model/ww-lore.h"

#define SUGGESTED (-1) /* as a number of sites */

static WwSnapshot *
load_tables (WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  const char *path = ww_cli_get (cli, "tables");

  if (path == NULL)
    return ww_snapshot_ref (snapshot);

  g_autofree char *text = ww_table_file_read (path, ww_cli_get_job (cli), error);
  g_autoptr (WwRandomTables) tables = text != NULL ? ww_stock_tables_read (text, error) : NULL;

  if (text != NULL && tables == NULL)
    ww_input_blame (path, error);
  return tables != NULL ? ww_snapshot_copy_with_tables (snapshot, text) : NULL;
}

static WwStockArea *
find_cell (const WwMap *map, const char *label, GError **error)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, error);
  WwGridCell cell;

  if (grid == NULL)
    return NULL;
  if (ww_grid_find_label (grid, label, &cell))
    return ww_stock_area_new_cell (&cell);
  g_set_error (error, WW_ERROR, WW_ERROR_USAGE, _ ("--cell: the grid has no cell “%s”"), label);
  return NULL;
}

static WwStockArea *
choose_area (const WwCli *cli, const WwMap *map, GError **error)
{
  WwRect rect = ww_map_get_bounds (map);
  gboolean is_given = FALSE;

  if (ww_cli_get (cli, "cell") != NULL)
    return find_cell (map, ww_cli_get (cli, "cell"), error);
  if (!ww_cli_get_area (cli, &is_given, &rect, error))
    return NULL;
  return ww_stock_area_new_rect (is_given ? rect : ww_map_get_bounds (map));
}

static WwMap *
roll_again (const WwMap *map, const char *wanted, GError **error)
{
  const WwLocation *site = ww_cli_find_location (map, wanted, error);

  if (site == NULL)
    return NULL;
  if (!ww_stock_can_roll_again (map, site))
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("“%s” cannot be rolled again, as it has no description or secret from the "
                    "random tables"),
                 wanted);
  else
    return ww_stock_roll_again (map, site->entity.id, error);
  return NULL;
}

static WwMap *
stock (WwCli *cli, const WwMap *map, int count, GError **error)
{
  if (ww_cli_get (cli, "again") != NULL)
    return roll_again (map, ww_cli_get (cli, "again"), error);
  if (count == 0)
    return ww_map_copy (map);
  if (ww_map_get_terrain (map) == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("The map has no terrain"));
    return NULL;
  }

  g_autoptr (WwStockArea) area = choose_area (cli, map, error);

  if (area == NULL)
    return NULL;
  if (count == SUGGESTED)
    count = ww_stock_area_suggest_count (area, map);
  return ww_stock (map, area, count, ww_cli_get_job (cli), error);
}

static gboolean
check_options (const WwCli *cli, GError **error)
{
  int n_places = (ww_cli_get (cli, "area") != NULL) + (ww_cli_get (cli, "cell") != NULL);

  if (n_places > 1)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Give either --area or --cell"));
  if (ww_cli_get (cli, "again") != NULL && (n_places > 0 || ww_cli_get (cli, "sites") != NULL))
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--again does not go with --sites, --area or --cell"));
  return TRUE;
}

typedef struct {
  WwRecord record;
  int sites;
} Options;

static const WwField option_fields[] = {
  { WW_FIELD (Options, sites, INT),
    .label = N_ ("How many sites to add; by default one for every five or six cells of land"),
    .initial = SUGGESTED, .max = WW_MAX_STOCKED },
};
static const WwSchema option_schema = WW_SCHEMA (Options, option_fields);

static gboolean
stock_and_save (WwCli *cli, const WwSnapshot *snapshot, int count, GError **error)
{
  const WwMap *map = ww_cli_choose_map (cli, snapshot, error);
  g_autoptr (WwMap) stocked = map != NULL ? stock (cli, map, count, error) : NULL;

  if (stocked == NULL ||
      !ww_cli_apply_fields (cli, ww_map_edit_part (stocked, WW_PART_LORE), error))
    return FALSE;

  g_autoptr (WwSnapshot) result = ww_propagate (snapshot, stocked);

  return ww_cli_save_whole (cli, result, error);
}

gboolean
ww_cli_stock (WwCli *cli, GError **error)
{
  g_autoptr (WwRecord) options = ww_record_new (&option_schema);

  ww_cli_add_output (cli);
  ww_cli_add_field (cli, "sites", &option_schema, "sites");
  ww_cli_add (cli, "area", "\"X,Y X,Y\"", N_ ("Stock only what lies between these corners"));
  ww_cli_add (cli, "cell", "LABEL", N_ ("Stock only this cell of the grid"));
  ww_cli_add (cli, "again", "ID-OR-NAME", N_ ("Roll this site again, and add none"));
  ww_cli_add (cli, "tables", "FILE", N_ ("Use these random tables, and keep them in the document"));
  ww_cli_add_field (cli, "descriptions", &ww_lore_schema, "describes");
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error) ||
      !check_options (cli, error) || !ww_cli_apply_fields (cli, options, error))
    return FALSE;

  g_autoptr (WwSnapshot) opened = ww_cli_open (cli, ww_cli_get_argument (cli, 0), error);
  g_autoptr (WwSnapshot) snapshot = opened != NULL ? load_tables (cli, opened, error) : NULL;

  return snapshot != NULL && stock_and_save (cli, snapshot, ((Options *) options)->sites, error);
}
