/* The commands that print. */
#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "analyse/ww-facts.h"
#include "analyse/ww-route.h"
#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "formats/json/ww-json-writer.h"
#include "formats/ww-rows.h"

static WwSnapshot *
open_maps (WwCli *cli, int argument, gboolean all, GError **error)
{
  g_autoptr (WwSnapshot) whole = ww_cli_open (cli, ww_cli_get_argument (cli, argument), error);

  return whole != NULL ? ww_cli_narrow (cli, whole, all, error) : NULL;
}

static void print_line (WwCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
print_line (WwCli *cli, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = ww_text_printable (line);

  va_end (arguments);
  ww_cli_print (printable, strlen (printable), cli);
  ww_cli_print ("\n", 1, cli);
}

gboolean
ww_cli_list (WwCli *cli, GError **error)
{
  ww_cli_add (cli, "json", NULL, N_ ("Print JSON instead of CSV"));
  ww_cli_add_grid_options (cli);
  if (!ww_cli_parse (cli, 2, error))
    return FALSE;

  int table = ww_choices_parse (&ww_listing_choices, ww_cli_get_argument (cli, 0), error);
  g_autoptr (WwSnapshot) snapshot =
      table >= 0 ? open_maps (cli, 1, ww_listings[table].all_maps, error) : NULL;

  return snapshot != NULL &&
         ww_rows_write (&ww_listings[table], snapshot, ww_cli_get (cli, "json") != NULL,
                        ww_cli_print, cli, error);
}

gboolean
ww_cli_check (WwCli *cli, GError **error)
{
  ww_cli_add (cli, "json", NULL, N_ ("Print JSON"));

  g_autoptr (WwSnapshot) snapshot =
      ww_cli_parse (cli, 1, error) ? open_maps (cli, 0, TRUE, error) : NULL;

  if (snapshot == NULL)
    return FALSE;

  gboolean as_json = ww_cli_get (cli, "json") != NULL;

  g_autoptr (GArray) problems = ww_check_all (snapshot);

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);
    const char *severity = ww_choices_label (&ww_severity_choices, problem->severity);

    if (problem->severity == WW_SEVERITY_ERROR)
      ww_cli_set_status (cli, WW_EXIT_PROBLEMS);
    if (!as_json && isnan (problem->at.x))
      print_line (cli, _ ("%s: %s (map %d) [%s]"), severity, problem->message, problem->map,
                  problem->code);
    else if (!as_json)
      print_line (cli, _ ("%s: %s (map %d, at %.0f,%.0f) [%s]"), severity, problem->message,
                  problem->map, problem->at.x, problem->at.y, problem->code);
  }
  return !as_json || ww_rows_write (&ww_problem_listing, snapshot, TRUE, ww_cli_print, cli, error);
}

static void
print_route_json (WwCli *cli, const WwMap *map, const WwRoute *route)
{
  const struct {
    const char *key;
    double value;
  } figures[] = {
    { "distance", route->distance },         { "distance_at_sea", route->distance_at_sea },
    { "days_on_foot", route->days_on_foot }, { "days_mounted", route->days_mounted },
    { "days_by_ship", route->days_by_ship },
  };
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_LINES);
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    ww_json_write_float (ww_json_write_key (writer, figures[i].key), (float) figures[i].value);
  ww_json_begin_array (ww_json_write_key (writer, "nations"), WW_JSON_INLINE);
  for (guint i = 0; i < route->nations->len; i++) {
    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_id (ww_json_write_key (writer, "id"), g_array_index (route->nations, int, i));
    ww_json_write_text (ww_json_write_key (writer, "name"),
                        ww_table_name (map->nations, g_array_index (route->nations, int, i)));
    ww_json_end (writer);
  }
  ww_json_end (writer);
  ww_json_write_points (ww_json_write_key (writer, "points"), (const WwPoint *) route->points->data,
                        (int) route->points->len);
  ww_json_end (writer);
  g_string_append_c (writer->text, '\n');
  ww_cli_print (writer->text->str, writer->text->len, cli);
}

gboolean
ww_cli_route (WwCli *cli, GError **error)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  ww_cli_add (cli, "from", "X,Y", N_ ("Start here"));
  ww_cli_add (cli, "via", "\"X,Y X,Y ...\"", N_ ("Pass through these points"));
  ww_cli_add (cli, "to", "X,Y", N_ ("End here"));
  ww_cli_add (cli, "ships", NULL, N_ ("Allow ships between harbours"));
  ww_cli_add (cli, "json", NULL, N_ ("Print JSON"));
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_get_points (cli, "from", stops, error) ||
      (ww_cli_get (cli, "via") != NULL && !ww_cli_get_points (cli, "via", stops, error)) ||
      !ww_cli_get_points (cli, "to", stops, error))
    return FALSE;

  g_autoptr (WwSnapshot) snapshot = open_maps (cli, 0, FALSE, error);
  g_autoptr (WwRoute) route =
      snapshot != NULL ? ww_route_find (ww_snapshot_at (snapshot, 0), (const WwPoint *) stops->data,
                                        (int) stops->len, ww_cli_get (cli, "ships") != NULL, error)
                       : NULL;

  if (route == NULL)
    return FALSE;
  if (ww_cli_get (cli, "json") != NULL) {
    print_route_json (cli, ww_snapshot_at (snapshot, 0), route);
    return TRUE;
  }

  g_autoptr (GArray) facts = ww_route_describe (ww_snapshot_at (snapshot, 0), route);

  for (guint i = 0; i < facts->len; i++)
    print_line (cli, "%s: %s", g_array_index (facts, WwFact, i).label,
                g_array_index (facts, WwFact, i).value);
  return TRUE;
}
