/* The commands for regions and fog. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-cell-fog.h"
#include "generate/charts/ww-regions.h"
#include "generate/ww-generate.h"

typedef struct {
  WwCli *cli;
  WwSettings *settings;
} Underlay;

static WwMap *
add_terrain (const WwMap *map, gpointer data, GError **error)
{
  const Underlay *ctx = data;

  if (ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE))
    return ww_generate_under (map, ctx->settings, ww_cli_get_job (ctx->cli), error);
  g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
               _ ("The map already has terrain or another kind of ground"));
  return NULL;
}

gboolean
ww_cli_terrain (WwCli *cli, GError **error)
{
  g_autoptr (WwSettings) settings = ww_settings_for_chart ();

  ww_cli_add_output (cli);
  ww_cli_add_field (cli, "seed", &ww_settings_schema, "seed");
  ww_cli_add_field (cli, "preset", &ww_settings_schema, "preset");
  ww_cli_add_field (cli, "cells", &ww_settings_schema, "cells");
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error) ||
      !ww_cli_apply_fields (cli, settings, error))
    return FALSE;
  if (ww_cli_get (cli, "seed") == NULL)
    g_printerr (_ ("Seed: %s\n"), settings->seed);
  return ww_cli_edit (cli, FALSE, add_terrain, &(Underlay){ cli, settings }, error);
}

static WwMap *
divide (const WwMap *map, gpointer side, GError **error)
{
  g_autoptr (WwMap) divided = ww_map_copy (map);

  return ww_divide_into_regions (divided, *(double *) side, error) ? g_steal_pointer (&divided)
                                                                   : NULL;
}

gboolean
ww_cli_divide (WwCli *cli, GError **error)
{
  double side = 0;

  ww_cli_add_output (cli);
  ww_cli_add (cli, "region-size", "N",
              N_ ("A region’s side in map units; by default there are about forty squares"));
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_get_number (cli, "region-size", 1, WW_LONGEST_SIDE, &side, error) &&
         ww_cli_edit (cli, TRUE, divide, &side, error);
}

typedef struct {
  WwCli *cli;
  WwCellFog state;
} Fogging;

static gboolean
has_stroke (const WwCli *cli)
{
  return ww_cli_get (cli, "path") != NULL || ww_cli_get (cli, "radius") != NULL;
}

static gboolean
fog_cells (const Fogging *ctx, WwMap *map, GError **error)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, error);
  g_autoptr (GArray) numbers = grid != NULL ? ww_cli_get_cells (ctx->cli, grid, error) : NULL;

  if (numbers != NULL)
    ww_edit_set_cell_fog (map, grid, numbers, ctx->state);
  return numbers != NULL;
}

static gboolean
fog_stroke (const Fogging *ctx, WwMap *map, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  double radius = 0;

  if (ww_cli_require (ctx->cli, "radius", error) == NULL ||
      !ww_cli_get_number (ctx->cli, "radius", 1e-6, 1e6, &radius, error) ||
      !ww_cli_get_points (ctx->cli, "path", points, error))
    return FALSE;
  ww_edit_brush_fog (map, ctx->state, (const WwPoint *) points->data, (int) points->len,
                     (float) radius);
  return TRUE;
}

static WwMap *
paint_fog (const WwMap *map, gpointer data, GError **error)
{
  const Fogging *ctx = data;
  g_autoptr (WwMap) fogged = ww_map_copy (map);
  gboolean is_done = TRUE;

  if (ww_cli_has_cells (ctx->cli))
    is_done = fog_cells (ctx, fogged, error);
  else if (has_stroke (ctx->cli))
    is_done = fog_stroke (ctx, fogged, error);
  else
    ww_edit_set_all_fog (fogged, ctx->state);
  return is_done ? g_steal_pointer (&fogged) : NULL;
}

gboolean
ww_cli_fog (WwCli *cli, GError **error)
{
  static const char *const flags[] = {
    [WW_CELL_HIDDEN] = "hide", [WW_CELL_SEEN] = "seen", [WW_CELL_EXPLORED] = "reveal"
  };
  Fogging fogging = { .cli = cli };
  int n_flags = 0;

  ww_cli_add_output (cli);
  ww_cli_add (cli, "reveal", NULL, N_ ("Lift the fog"));
  ww_cli_add (cli, "seen", NULL, N_ ("Show the terrain, but not its places or roads"));
  ww_cli_add (cli, "hide", NULL, N_ ("Lay fog"));
  ww_cli_add (cli, "radius", "R", N_ ("The brush’s reach, in map units"));
  ww_cli_add (cli, "path", "\"X,Y X,Y ...\"",
              N_ ("The line of the stroke; without one, the whole map"));
  ww_cli_add_cells (cli, N_ ("A cell of the grid, in place of a stroke; may be repeated"));
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error))
    return FALSE;
  for (WwCellFog state = 0; state < G_N_ELEMENTS (flags); state++) {
    if (ww_cli_get (cli, flags[state]) != NULL) {
      fogging.state = state;
      n_flags++;
    }
  }
  if (n_flags != 1)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Give one of --reveal, --seen and --hide"));
  if (ww_cli_has_cells (cli) && has_stroke (cli))
    return ww_fail (error, WW_ERROR_USAGE, _ ("Give either --cell, or --radius and --path"));
  return ww_cli_edit (cli, FALSE, paint_fog, &fogging, error);
}
