/* The commands that change the terrain. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-cell-paint.h"
#include "edit/ww-commands.h"
#include "edit/ww-resize.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-grid-sets.h"
#include "model/ww-entity-class.h"
#include "model/ww-shape.h"

static const char *
get_area_option (WwTableKind kind)
{
  return ww_columns[ww_table_get_column (kind)].key;
}

typedef struct {
  const WwCli *cli;
  WwStroke stroke;
} Painting;

static gboolean
check_owner (const WwMap *map, const WwStroke *stroke, GError **error)
{
  if (stroke->brush == WW_BRUSH_AREA &&
      ww_table_find (map->tables[stroke->table], stroke->value) == NULL)
    return ww_fail (error, WW_ERROR_FAILED, _ ("--%s: there is none with the id %d"),
                    get_area_option (stroke->table), stroke->value);
  return TRUE;
}

static WwMap *
apply_stroke (const WwMap *map, gpointer stroke, GError **error)
{
  return check_owner (map, stroke, error) ? ww_stroke_apply (stroke, map) : NULL;
}

/* The cells that were given need not be neighbours. */
static GArray *
find_way_through (const WwGrid *grid, const GArray *numbers)
{
  g_autofree WwPoint *stops = g_new (WwPoint, numbers->len);
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    stops[i] = ww_grid_get_inner_point (grid, &cell);
  }
  return ww_grid_find_way (grid, stops, (int) numbers->len);
}

static WwMap *
paint_and_warn (const Painting *painting, const WwMap *map, const WwGrid *grid,
                const GArray *numbers)
{
  WwMap *painted = ww_paint_cells (&painting->stroke, map, grid, numbers);
  g_autofree char *moves = ww_describe_moves_ashore (painted, map);

  if (moves != NULL)
    ww_job_warn (ww_cli_get_job (painting->cli), NULL, "%s", moves);
  return painted;
}

static WwMap *
paint_cells (const WwMap *map, gpointer data, GError **error)
{
  const Painting *painting = data;
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, error);
  g_autoptr (GArray) numbers = grid != NULL ? ww_cli_get_cells (painting->cli, grid, error) : NULL;

  if (numbers == NULL || !check_owner (map, &painting->stroke, error))
    return NULL;
  if (!ww_grid_is_paintable (grid, map)) {
    g_set_error_literal (error, WW_ERROR, WW_ERROR_FAILED,
                         _ ("The terrain is too coarse for cells this small. Make a finer map of "
                            "the area with “detail”, and paint that"));
    return NULL;
  }
  if (painting->stroke.brush != WW_BRUSH_RIVER)
    return paint_and_warn (painting, map, grid, numbers);

  g_autoptr (GArray) way = find_way_through (grid, numbers);

  if (way->len >= 2)
    return ww_paint_cells (&painting->stroke, map, grid, way);
  g_set_error_literal (error, WW_ERROR, WW_ERROR_USAGE, _ ("--river needs at least two cells"));
  return NULL;
}

static int
find_zone (const WwMap *map, const char *name)
{
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    if (shape->kind == WW_SHAPE_ZONE && g_strcmp0 (shape->entity.name, name) == 0)
      return shape->entity.id;
  }
  return WW_NONE;
}

static WwMap *
paint_zone (const WwMap *map, gpointer cli, GError **error)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, error);
  g_autoptr (GArray) numbers = grid != NULL ? ww_cli_get_cells (cli, grid, error) : NULL;
  g_autofree char *name = g_strstrip (g_utf8_make_valid (ww_cli_get (cli, "zone"), -1));

  if (numbers == NULL)
    return NULL;

  WwMap *painted = ww_map_copy (map);
  int id = ww_edit_add_to_zone (painted, grid, find_zone (map, name), numbers);

  if (id != WW_NONE)
    ww_edit_rename (painted, WW_TABLE_SHAPES, id, name);
  return painted;
}

static WwMap *
clear_paint (const WwMap *map, gpointer unused, GError **error)
{
  WwMap *cleared = ww_map_copy (map);

  ww_edit_clear_paint (cleared);
  return cleared;
}

/* Each brush has an option of its own name. */
static gboolean
choose_brush (const WwCli *cli, WwStroke *stroke, GError **error)
{
  int chosen = (ww_cli_get (cli, "clear") != NULL) + (ww_cli_get (cli, "zone") != NULL);
  double id = 0;

  for (int brush = 0; brush < ww_brush_choices.count; brush++) {
    if (ww_cli_get (cli, ww_choices_id (&ww_brush_choices, brush)) != NULL) {
      stroke->brush = brush;
      chosen++;
    }
  }
  WW_FOR_EACH_AREA_KIND (kind) {
    if (ww_cli_get (cli, get_area_option (kind)) != NULL) {
      stroke->brush = WW_BRUSH_AREA;
      stroke->table = kind;
      chosen++;
    }
  }
  if (chosen != 1)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("Give either --clear or one brush, such as --landform"));
  if (!ww_cli_get_choice (cli, "landform", &ww_landform_choices, &stroke->value, error) ||
      !ww_cli_get_choice (cli, "biome", &ww_biome_choices, &stroke->value, error) ||
      !ww_cli_get_choice (cli, "terrain", &ww_cell_terrain_choices, &stroke->value, error) ||
      !ww_cli_get_choice (cli, "feature", &ww_feature_choices, &stroke->value, error))
    return FALSE;
  if (stroke->brush == WW_BRUSH_FEATURE && !ww_feature_classes[stroke->value].may_be_outlined)
    return ww_fail (error, WW_ERROR_USAGE, _ ("--feature: “%s” cannot be outlined"),
                    ww_cli_get (cli, "feature"));
  if (stroke->brush == WW_BRUSH_BIOME && !ww_biome_is_paintable (stroke->value))
    return ww_fail (error, WW_ERROR_USAGE, _ ("--biome: “%s” cannot be painted"),
                    ww_cli_get (cli, "biome"));
  if (stroke->brush != WW_BRUSH_AREA)
    return TRUE;
  if (!ww_cli_get_number (cli, get_area_option (stroke->table), 0, WW_MAX_ID, &id, error))
    return FALSE;
  stroke->value = (int) id;
  return TRUE;
}

static gboolean
choose_shape (const WwCli *cli, WwStroke *stroke, GArray *points, GError **error)
{
  double radius = 1;

  if (stroke->brush == WW_BRUSH_TERRAIN || ww_cli_get (cli, "zone") != NULL)
    return ww_fail (error, WW_ERROR_USAGE, _ ("--%s is needed"), "cell");
  stroke->shape = ww_cli_get (cli, "polygon") != NULL ? WW_STROKE_POLYGON : WW_STROKE_LINE;
  if (stroke->shape == WW_STROKE_LINE) {
    if ((stroke->brush != WW_BRUSH_RIVER && ww_cli_require (cli, "radius", error) == NULL) ||
        !ww_cli_get_number (cli, "radius", 1e-6, 1e6, &radius, error) ||
        !ww_cli_get_points (cli, "path", points, error))
      return FALSE;
  } else if (ww_cli_get (cli, "path") != NULL || ww_cli_get (cli, "radius") != NULL) {
    return ww_fail (error, WW_ERROR_USAGE, _ ("Give either --polygon, or --radius and --path"));
  } else if (!ww_brush_takes_areas (stroke->brush)) {
    return ww_fail (error, WW_ERROR_USAGE, _ ("--%s takes a --path, and not a --polygon"),
                    ww_choices_id (&ww_brush_choices, stroke->brush));
  } else if (!ww_cli_get_points (cli, "polygon", points, error)) {
    return FALSE;
  } else if (points->len < 3) {
    return ww_fail (error, WW_ERROR_USAGE, _ ("--polygon: it needs at least three corners"));
  }
  stroke->radius = (float) radius;
  stroke->points = (const WwPoint *) points->data;
  stroke->n_points = (int) points->len;
  return TRUE;
}

static gboolean
choose_manner (const WwCli *cli, WwStroke *stroke, GError **error)
{
  double roughness = 0.5, cover = 0;
  int size = WW_USUAL_RIVER_SIZE;

  if (!ww_cli_get_number (cli, "roughness", 0, 1, &roughness, error) ||
      !ww_cli_get_number (cli, "density", 0.05, 1, &cover, error) ||
      !ww_cli_get_choice (cli, "river-size", &ww_river_size_choices, &size, error))
    return FALSE;
  stroke->follow = ww_cli_get (cli, "no-follow") == NULL;
  stroke->natural = ww_cli_get (cli, "natural") != NULL || ww_cli_get (cli, "roughness") != NULL;
  stroke->roughness = 2 * (float) roughness - 1;
  stroke->amount = stroke->brush == WW_BRUSH_RIVER ? ww_river_sizes[size].size : (float) cover;
  return TRUE;
}

static gboolean
run_on_cells (WwCli *cli, WwStroke stroke, GError **error)
{
  static const char *const others[] = { "path", "polygon", "radius", "clear" };

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (ww_cli_get (cli, others[i]) != NULL)
      return ww_fail (error, WW_ERROR_USAGE, _ ("--%s does not go with --cell"), others[i]);
  if (ww_cli_get (cli, "zone") != NULL)
    return ww_cli_edit (cli, FALSE, paint_zone, cli, error);
  if (!ww_brush_snaps (stroke.brush))
    return ww_fail (error, WW_ERROR_USAGE, _ ("--%s does not go with --cell"),
                    ww_choices_id (&ww_brush_choices, stroke.brush));
  return choose_manner (cli, &stroke, error) &&
         ww_cli_edit (cli, TRUE, paint_cells, &(Painting){ cli, stroke }, error);
}

gboolean
ww_cli_paint (WwCli *cli, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwStroke stroke = { 0 };

  ww_cli_add_output (cli);
  ww_cli_add_choice (cli, "landform", &ww_landform_choices, N_ ("Paint a landform"));
  ww_cli_add_choice (cli, "biome", &ww_biome_choices, N_ ("Paint a biome"));
  ww_cli_add_choice (cli, "terrain", &ww_cell_terrain_choices, N_ ("Give cells a terrain"));
  ww_cli_add (cli, "zone", "NAME", N_ ("Add cells to the zone of this name, or to a new one"));
  ww_cli_add (cli, "feature", "KIND",
              N_ ("Name a wood, marsh, moor, desert, plain, cape, pass, bay or sea"));
  for (int brush = 0; brush < ww_brush_choices.count; brush++)
    if (brush != WW_BRUSH_LANDFORM && brush != WW_BRUSH_BIOME && brush != WW_BRUSH_FEATURE &&
        brush != WW_BRUSH_TERRAIN)
      ww_cli_add (cli, ww_choices_id (&ww_brush_choices, brush), NULL,
                  ww_choices_label (&ww_brush_choices, brush));
  WW_FOR_EACH_AREA_KIND (kind)
    ww_cli_add (cli, get_area_option (kind), "ID", ww_table_get_area_kind (kind)->paint_label);
  ww_cli_add (cli, "radius", "R", N_ ("The brush’s reach, in map units"));
  ww_cli_add (cli, "path", "\"X,Y X,Y ...\"", N_ ("The line of the stroke"));
  ww_cli_add (cli, "polygon", "\"X,Y X,Y ...\"",
              N_ ("An outline to fill, instead of --radius and --path"));
  ww_cli_add_cells (cli, N_ ("Paint this whole cell of the grid instead; may be repeated"));
  ww_cli_add (cli, "roughness", "X", N_ ("A natural edge, from 0 for smooth to 1 for very ragged"));
  ww_cli_add (cli, "density", "X", N_ ("How much of a forest is under trees, up to 1"));
  ww_cli_add_choice (cli, "river-size", &ww_river_size_choices, N_ ("The size of a river"));
  ww_cli_add (cli, "natural", NULL,
              N_ ("Give the stroke a ragged, sloping edge, as the window does"));
  ww_cli_add (cli, "no-follow", NULL, N_ ("Change only the painted cells and their neighbours"));
  ww_cli_add (cli, "clear", NULL, N_ ("Return the terrain to what it was before any painting"));
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error) ||
      !choose_brush (cli, &stroke, error))
    return FALSE;
  if (ww_cli_has_cells (cli))
    return run_on_cells (cli, stroke, error);
  if (ww_cli_get (cli, "clear") != NULL)
    return ww_cli_edit (cli, TRUE, clear_paint, NULL, error);
  return choose_shape (cli, &stroke, points, error) && choose_manner (cli, &stroke, error) &&
         ww_cli_edit (cli, TRUE, apply_stroke, &stroke, error);
}

static WwMap *
resize (const WwMap *map, gpointer margins, GError **error)
{
  return ww_edit_resize (map, margins, error);
}

gboolean
ww_cli_resize (WwCli *cli, GError **error)
{
  g_autoptr (WwMargins) margins = ww_record_new (&ww_margins_schema);

  ww_cli_add_output (cli);
  for (int i = 0; i < ww_margins_schema.n_fields; i++)
    ww_cli_add_field (cli, ww_margins_schema.fields[i].key, &ww_margins_schema,
                      ww_margins_schema.fields[i].key);
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_apply_fields (cli, margins, error) &&
         ww_cli_edit (cli, TRUE, resize, margins, error);
}
