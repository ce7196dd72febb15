#include "export/pictures/ww-tabletop.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

#define ROLL20_UNIT 70. /* pixels */

/* From the centre of a hex to that of the next, across and down, in Roll20's legacy engine. */
static const double legacy_steps[][2] = {
  [WW_TILING_HEX_POINTY] = { 75.1986, 66.9658 },
  [WW_TILING_HEX_FLAT] = { 69.5851, 79.6888 },
  [WW_TILING_SQUARE] = { ROLL20_UNIT, ROLL20_UNIT },
};

static int
get_pixels (const WwExportOptions *options)
{
  return options->cell_pixels > 0 ? options->cell_pixels
                                  : ww_tabletop_get_pixels (options->tabletop);
}

/* Where the first period that begins at @from or later does, in whole pixels. */
static double
find_start (double from, double offset, double period, double scale)
{
  return rint ((offset + ceil ((from - offset) / period - 1e-4) * period) * scale);
}

WwMap *
ww_tabletop_prepare (const WwMap *map, const WwExportOptions *options, GError **error)
{
  g_return_val_if_fail (map != NULL && options != NULL, NULL);

  if (map->grid->type > WW_TILING_SQUARE) {
    g_set_error (
        error, WW_ERROR, WW_ERROR_FAILED,
        _ ("Virtual tabletops have only squares and hexes; choose one of those for the grid"));
    return NULL;
  }
  if (!ww_map_check_grid (map, map->grid, error))
    return NULL;

  WwMap *copy = ww_map_copy (map);
  WwView *view = ww_map_edit_part (copy, WW_PART_VIEW);

  view->layers = (view->layers & ~WW_DECORATION_LAYERS) | WW_LAYER (GRID);
  if (options->hide_labels)
    view->layers &= ~WW_LAYER (LABELS);
  if (options->hide_grid)
    ((WwGridSettings *) ww_map_edit_part (copy, WW_PART_GRID))->line_opacity = 0;
  return copy;
}

WwViewport
ww_tabletop_frame (const WwMap *map, const WwExportOptions *options, WwRect area)
{
  const WwGridSettings *grid = map->grid;
  const WwTiling *tiling = ww_tiling_get (grid->type);
  int pixels = get_pixels (options);
  double scale = pixels / grid->size;
  double x = find_start (area.x0, grid->offset_x, grid->size * tiling->period_x, scale),
         y = find_start (area.y0, grid->offset_y, grid->size * tiling->period_y, scale);
  double width = floor (area.x1 * scale - x + 0.01), height = floor (area.y1 * scale - y + 0.01);

  if (grid->type == WW_TILING_SQUARE) {
    width = pixels * floor (width / pixels);
    height = pixels * floor (height / pixels);
  }
  /* A tabletop shows a few dozen cells at a time, so lines and text are sized for a close view. */
  return (WwViewport){ .scale = scale,
                       .density = CLAMP (pixels / 45., 1, 6),
                       .x = (int) MIN (x, G_MAXINT),
                       .y = (int) MIN (y, G_MAXINT),
                       .width = (int) CLAMP (width, 0, G_MAXINT),
                       .height = (int) CLAMP (height, 0, G_MAXINT) };
}

/* The tabletops' fields take a decimal point, whatever the user's language. */
static char *
format_entry (const char *format, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (buffer, sizeof buffer, format, value));
}

char *
ww_tabletop_describe (const WwLayout *layout, const WwExportOptions *options)
{
  g_return_val_if_fail (layout != NULL && options != NULL, NULL);

  /* The names of these are as they stand in those programs. */
  static const char *const types[][WW_TILING_SQUARE + 1] = {
    [WW_TABLETOP_FOUNDRY] = { "Hexagonal Rows, Even", "Hexagonal Columns, Even", "Square" },
    [WW_TABLETOP_ROLL20] = { "Hex (V)", "Hex (H)", "Square" },
    [WW_TABLETOP_ROLL20_LEGACY] = { "Hex (V)", "Hex (H)", "Square" },
  };
  const WwMap *map = layout->scene->map;
  const char *type = types[options->tabletop][map->grid->type];
  WwLengthUnit unit = map->grid->unit != WW_UNIT_MAP ? map->grid->unit : WW_UNIT_KM;
  g_autofree char *distance = format_entry ("%.4g", map->grid->size / ww_map_get_unit (map, unit));
  int pixels = get_pixels (options), width = layout->viewport.width,
      height = layout->viewport.height;

  if (options->tabletop == WW_TABLETOP_FOUNDRY)
    return g_strdup_printf (_ ("In Foundry’s scene settings, enter:\nGrid type: %s\nGrid size: %d "
                               "pixels\nScene dimensions: %d × %d pixels\n"
                               "Padding: 0\nOffset: 0, 0\nGrid scale: %s %s"),
                            type, pixels, width, height, distance, ww_length_units[unit].symbol);

  double across = width * ROLL20_UNIT / pixels, down = height * ROLL20_UNIT / pixels;

  if (options->tabletop == WW_TABLETOP_ROLL20_LEGACY) {
    const WwTiling *tiling = ww_tiling_get (map->grid->type);
    /* A period of hexes has two of their rows or columns. */
    double step_x = map->grid->type == WW_TILING_HEX_FLAT ? tiling->period_x / 2 : 1,
           step_y = map->grid->type == WW_TILING_HEX_POINTY ? tiling->period_y / 2 : 1;

    across *= legacy_steps[map->grid->type][0] / (ROLL20_UNIT * step_x);
    down *= legacy_steps[map->grid->type][1] / (ROLL20_UNIT * step_y);
  }

  g_autofree char *units_across = format_entry ("%.6g", across / ROLL20_UNIT),
                  *units_down = format_entry ("%.6g", down / ROLL20_UNIT),
                  *pixels_across = format_entry ("%.6g", across),
                  *pixels_down = format_entry ("%.6g", down);

  return g_strdup_printf (_ ("In Roll20’s page settings, enter:\nGrid type: %s\nCell size: 70 "
                             "pixels (1 unit)\nPage size: %s × %s units\n"
                             "Cell distance: %s %s\nThen put the picture in the top left corner, "
                             "at %s × %s pixels. A free account takes up to 10 MB."),
                          type, units_across, units_down, distance, ww_length_units[unit].symbol,
                          pixels_across, pixels_down);
}

int
ww_tabletop_fit_pixels (const WwMap *map, WwRect area)
{
  g_return_val_if_fail (map != NULL, 0);

  return (int) MIN (WW_SAFE_TEXTURE_SIDE * map->grid->size /
                        MAX (area.x1 - area.x0, area.y1 - area.y0),
                    G_MAXINT);
}

char *
ww_tabletop_describe_excess (const WwLayout *layout)
{
  g_return_val_if_fail (layout != NULL, NULL);

  int pixels = ww_tabletop_fit_pixels (layout->scene->map, layout->area);

  if (MAX (layout->viewport.width, layout->viewport.height) <= WW_SAFE_TEXTURE_SIDE)
    return NULL;
  if (pixels < WW_FEWEST_CELL_PIXELS)
    return g_strdup_printf (
        _ ("The picture is over %d pixels a side, and may show black on some players’ screens. "
           "Export a part of the map, or make its cells larger"),
        WW_SAFE_TEXTURE_SIDE);
  return g_strdup_printf (
      _ ("The picture is over %d pixels a side, and may show black on some players’ screens. "
         "With %d pixels per cell it fits"),
      WW_SAFE_TEXTURE_SIDE, pixels);
}
