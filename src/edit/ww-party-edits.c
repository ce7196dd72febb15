#include "edit/ww-party-edits.h"

#include <glib/gi18n.h>

#include "edit/ww-cell-fog.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"

/* The numbers of the cells that are to be revealed. */
typedef struct {
  const WwMap *map;
  const WwGrid *grid;
  WwCellSurvey *survey;
  GArray *seen, *explored;
} Sighting;

gboolean
ww_map_find_party (const WwMap *map, const WwGrid *grid, WwGridCell *cell)
{
  g_return_val_if_fail (map != NULL && grid != NULL, FALSE);

  WwPoint position;

  return ww_party_get_position (map->party, &position) && ww_grid_find (grid, position, cell);
}

/* How many cells further one sees from there. */
static int
get_vantage (WwCellLand land)
{
  if (land.landform == WW_LANDFORM_MOUNTAIN || land.landform == WW_LANDFORM_VOLCANIC_FIELD)
    return 2;
  return land.landform == WW_LANDFORM_HILLS || land.landform == WW_LANDFORM_PLATEAU ? 1 : 0;
}

static gboolean
is_behind_mountains (const Sighting *ctx, const WwGridCell *from, const WwGridCell *to, int steps)
{
  WwGridCell between;

  for (int i = 1; i < steps; i++)
    if (ww_grid_find (ctx->grid,
                      ww_point_lerp (from->centre, to->centre, (float) i / (float) steps),
                      &between) &&
        ww_cell_survey_read (ctx->survey, &between).landform == WW_LANDFORM_MOUNTAIN)
      return TRUE;
  return FALSE;
}

/* Adds to @cells those beside the ones from @first on, which @met does not have yet. */
static void
add_ring (const WwGrid *grid, GArray *cells, guint first, GHashTable *met)
{
  WwGridCell next;

  for (guint i = first, end = cells->len; i < end; i++)
    for (int side = 0; side < g_array_index (cells, WwGridCell, i).n_corners; side++)
      if (ww_grid_get_neighbor (grid, &g_array_index (cells, WwGridCell, i), side, &next) &&
          g_hash_table_add (met, GINT_TO_POINTER (next.number)))
        g_array_append_val (cells, next);
}

static void
look_around (const Sighting *ctx, const WwGridCell *cell)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (WwGridCell));
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  int sight = ctx->map->party->sight;

  if (sight > 0)
    sight += get_vantage (ww_cell_survey_read (ctx->survey, cell));
  g_array_append_val (ctx->explored, cell->number);
  g_array_append_vals (cells, cell, 1);
  g_hash_table_add (met, GINT_TO_POINTER (cell->number));
  for (guint first = 0, steps = 1; (int) steps <= sight; steps++) {
    guint end = cells->len;

    add_ring (ctx->grid, cells, first, met);
    first = end;
    for (guint i = first; i < cells->len; i++) {
      const WwGridCell *other = &g_array_index (cells, WwGridCell, i);

      /* Where the fog is only now begun, nothing is explored yet. */
      if ((ctx->map->fog->hidden == NULL ||
           ww_map_get_cell_fog (ctx->map, other) == WW_CELL_HIDDEN) &&
          !is_behind_mountains (ctx, cell, other, (int) steps))
        g_array_append_val (ctx->seen, other->number);
    }
  }
}

/* From each of the last @count points of the trail. */
static void
reveal (WwMap *map, const WwGrid *grid, int count)
{
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) explored = g_array_new (FALSE, FALSE, sizeof (int));
  Sighting ctx = { map, grid, ww_cell_survey_new (map, grid), seen, explored };
  int length = 0;
  const WwPoint *trail = ww_party_get_trail (map->party, &length);
  WwGridCell cell;

  for (int i = length - count; i < length; i++)
    if (ww_grid_find (grid, trail[i], &cell))
      look_around (&ctx, &cell);
  ww_cell_survey_free (ctx.survey);
  if (seen->len > 0)
    ww_edit_set_cell_fog (map, grid, seen, WW_CELL_SEEN);
  ww_edit_set_cell_fog (map, grid, explored, WW_CELL_EXPLORED);
}

static void
add_to_trail (WwParty *party, const WwGrid *grid, const WwGridCell *cell)
{
  GByteArray *trail =
      party->trail != NULL ? g_bytes_unref_to_array (party->trail) : g_byte_array_new ();
  WwPoint point = ww_grid_get_inner_point (grid, cell);

  party->trail =
      g_byte_array_free_to_bytes (g_byte_array_append (trail, (guint8 *) &point, sizeof point));
}

static void
add_to_log (WwParty *party, const WwGrid *grid, const WwGridCell *cell, int day, const char *text)
{
  g_autoptr (GString) log = g_string_new (party->log);
  char label[WW_GRID_LABEL_SIZE];

  ww_grid_format_label (grid, cell, label);
  if (log->len > 0 && log->str[log->len - 1] != '\n')
    g_string_append_c (log, '\n');
  /* Translators: a line of the party's log, with the day, the cell and what happened there. */
  g_string_append_printf (log, _ ("Day %d, %s: %s"), day, label, text);
  ww_set_text (&party->log, log->str);
}

/* As in “Hills, Track: Ashby”. */
static char *
describe_arrival (const WwMap *map, const WwGrid *grid, const WwPartyStep *step)
{
  GString *text = g_string_new (ww_choices_label (&ww_cell_terrain_choices, step->terrain));
  WwGridCell cell;

  if (step->road != WW_NONE)
    g_string_append_printf (text, ", %s", ww_choices_label (&ww_road_choices, step->road));
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->known && location->entity.name != NULL && location->kind != WW_LOCATION_LABEL &&
        ww_grid_find (grid, ww_location_point (location), &cell) && cell.number == step->number)
      g_string_append_printf (text, " · %s", location->entity.name);
  }
  return g_string_free (text, FALSE);
}

static void
pass_time (WwParty *party, double days)
{
  party->days =
      MIN (ww_round_to (party->days + days, 10000), ww_schema_find (&ww_party_schema, "days")->max);
}

/* A step is logged on the day of its arrival, and one that ends with a day belongs to that day. */
static void
take_step (WwMap *map, WwParty *party, const WwGrid *grid, const WwPartyStep *step)
{
  g_autofree char *text = describe_arrival (map, grid, step);
  WwGridCell cell;

  ww_grid_get_cell (grid, step->number, &cell);
  add_to_trail (party, grid, &cell);
  pass_time (party, step->days);
  add_to_log (party, grid, &cell,
              step->days > 0 ? MAX ((int) ceil (party->days - 0.01), 1) : ww_party_get_day (party),
              text);
}

void
ww_edit_place_party (WwMap *map, const WwGrid *grid, const WwGridCell *cell)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && grid != NULL && cell->number != 0);

  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  WwPartyStep step = { .number = cell->number,
                       .terrain = ww_cell_survey_read (survey, cell).terrain,
                       .road = WW_NONE };
  WwParty *party = ww_map_edit_part (map, WW_PART_PARTY);

  g_clear_pointer (&party->trail, g_bytes_unref);
  take_step (map, party, grid, &step);
  reveal (map, grid, 1);
}

const WwLocation *
ww_map_find_undiscovered (const WwMap *map, const WwGrid *grid, int number)
{
  g_return_val_if_fail (map != NULL && grid != NULL, NULL);

  WwGridCell cell;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!location->known && !location->unplaced &&
        ww_grid_find (grid, ww_location_point (location), &cell) && cell.number == number)
      return location;
  }
  return NULL;
}

void
ww_edit_move_party (WwMap *map, const WwGrid *grid, const GArray *steps)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && grid != NULL && steps != NULL);

  if (steps->len == 0)
    return;

  WwParty *party = ww_map_edit_part (map, WW_PART_PARTY);

  for (guint i = 0; i < steps->len; i++)
    take_step (map, party, grid, &g_array_index (steps, WwPartyStep, i));
  reveal (map, grid, (int) steps->len);
}

void
ww_edit_remove_party (WwMap *map)
{
  g_return_if_fail (map != NULL);

  WwParty *party = ww_map_edit_part (map, WW_PART_PARTY);

  g_clear_pointer (&party->trail, g_bytes_unref);
}

void
ww_edit_log (WwMap *map, const WwGrid *grid, const char *text)
{
  g_return_if_fail (map != NULL && grid != NULL && text != NULL);

  WwGridCell cell;

  if (!ww_map_find_party (map, grid, &cell))
    return;

  WwParty *party = ww_map_edit_part (map, WW_PART_PARTY);

  add_to_log (party, grid, &cell, ww_party_get_day (party), text);
}

void
ww_edit_rest_party (WwMap *map, const WwGrid *grid)
{
  g_return_if_fail (map != NULL && grid != NULL);

  ww_edit_log (map, grid, _ ("Rested"));

  WwParty *party = ww_map_edit_part (map, WW_PART_PARTY);

  pass_time (party, ww_party_get_day (party) - party->days);
}
