/* The numbering schemes. */
#include <glib/gi18n.h>

#include "geometry/ww-grid-private.h"

#define LEAST_DIGITS 4
#define SLACK 1e-4f /* of the size: a cell that is this far over the edge is still whole */

static const WwChoice numberings[] = {
  [WW_NUMBERS_NONE] = { "none", N_ ("None") },
  [WW_NUMBERS_SEQUENTIAL] = { "sequential", N_ ("Sequential (0247)") },
  [WW_NUMBERS_COLUMN_ROW] = { "column-row", N_ ("Column, Row (0507)") },
  [WW_NUMBERS_LETTERS] = { "letters", N_ ("Letters (B12)") },
  [WW_NUMBERS_AXIAL] = { "axial", N_ ("Axial (3,−2)") },
};

const WwChoices ww_numbering_choices = WW_CHOICES (numberings);

static int
count_digits (int value, int base)
{
  int count = 1;

  for (; value >= base; value /= base)
    count++;
  return count;
}

/* From 1 for the first whole cell; 0 for those before it. The lattice's own are never negative. */
static int
column_of (const WwGrid *grid, const WwGridCell *cell)
{
  return cell->column - grid->first_column[cell->row % grid->lattice.tiling->rows] + 1;
}

static int
row_of (const WwGrid *grid, const WwGridCell *cell)
{
  return cell->row - grid->first_row[cell->column % grid->lattice.tiling->columns] + 1;
}

static char *
put_number (char *text, int value, int digits)
{
  if (value < 0)
    *text++ = '-';
  value = ABS (value);
  digits = MAX (digits, count_digits (value, 10));
  for (int i = digits - 1; i >= 0; i--, value /= 10)
    text[i] = (char) ('0' + value % 10);
  return text + digits;
}

/* A to Z, then AA, as in a spreadsheet. Before A come _ and then -A. */
static char *
put_letters (char *text, int value)
{
  if (value < 0)
    *text++ = '-';
  value = ABS (value);
  if (value > 26)
    text = put_letters (text, (value - 1) / 26);
  *text = (char) (value > 0 ? 'A' + (value - 1) % 26 : '_');
  return text + 1;
}

static int
halve_down (int value)
{
  return (value - (value & 1)) / 2;
}

/* Hexes count along two of their three axes, so that a step is the same everywhere. */
static char *
put_axial (char *text, const WwGrid *grid, const WwGridCell *cell)
{
  int q = column_of (grid, cell) - 1, r = row_of (grid, cell) - 1;

  if (grid->plan.kind == WW_TILING_HEX_POINTY)
    q = cell->column - cell->row / 2 -
        (grid->first_column[grid->first_row[0] & 1] - halve_down (grid->first_row[0]));
  else if (grid->plan.kind == WW_TILING_HEX_FLAT)
    r = cell->row - cell->column / 2 -
        (grid->first_row[grid->first_column[0] & 1] - halve_down (grid->first_column[0]));
  text = put_number (text, q, 1);
  *text++ = ',';
  return put_number (text, r, 1);
}

void
ww_grid_format_label (const WwGrid *grid, const WwGridCell *cell, char label[WW_GRID_LABEL_SIZE])
{
  char suffix = grid->lattice.tiling->faces[cell->face].suffix, *end = label;

  if (cell->number == 0) {
    suffix = 0;
  } else if (grid->plan.numbering == WW_NUMBERS_COLUMN_ROW) {
    end = put_number (put_number (label, column_of (grid, cell), grid->digits), row_of (grid, cell),
                      grid->digits);
  } else if (grid->plan.numbering == WW_NUMBERS_LETTERS) {
    end = put_number (put_letters (label, column_of (grid, cell)), row_of (grid, cell), 1);
  } else if (grid->plan.numbering == WW_NUMBERS_AXIAL) {
    end = put_axial (label, grid, cell);
  } else {
    end = put_number (label, grid->serials != NULL ? grid->serials[cell->number] : cell->number,
                      grid->digits);
    suffix = 0;
  }
  end[0] = suffix;
  end[1] = '\0';
}

static void
find_first (const WwGridCell *cell, gpointer data)
{
  WwGrid *grid = data;
  int *column = &grid->first_column[cell->row % grid->lattice.tiling->rows],
      *row = &grid->first_row[cell->column % grid->lattice.tiling->columns];
  WwRect bounds = ww_grid_cell_get_bounds (cell);
  float slack = (grid->plan.whole_cells ? 1 : SLACK) * (float) grid->plan.size;

  if (cell->number == 0)
    return;
  *column = MIN (*column, cell->column + (bounds.x0 < -slack));
  *row = MIN (*row, cell->row + (bounds.y0 < -slack));
}

static void
widen_digits (const WwGridCell *cell, gpointer data)
{
  WwGrid *grid = data;

  if (cell->number != 0)
    grid->digits =
        MAX (grid->digits, count_digits (MAX (column_of (grid, cell), row_of (grid, cell)), 10));
}

static void
measure_label (const WwGridCell *cell, gpointer data)
{
  WwGrid *grid = data;
  char label[WW_GRID_LABEL_SIZE];

  ww_grid_format_label (grid, cell, label);
  grid->label_length = MAX (grid->label_length, (int) strlen (label));
}

/* The first, last and longest labels all lie along the edges, so only those cells are visited. */
static void
visit_edges (WwGrid *grid, WwGridFunc func)
{
  WwRect map = grid->map;
  float margin = 2 * (float) (grid->plan.size *
                              MAX (grid->lattice.tiling->period_x, grid->lattice.tiling->period_y));

  ww_grid_visit (grid, (WwRect){ 0, 0, map.x1, margin }, func, grid);
  ww_grid_visit (grid, (WwRect){ 0, 0, margin, map.y1 }, func, grid);
  ww_grid_visit (grid, (WwRect){ 0, map.y1 - margin, map.x1, map.y1 }, func, grid);
  ww_grid_visit (grid, (WwRect){ map.x1 - margin, 0, map.x1, map.y1 }, func, grid);
}

/* A grid as it was on one of the map's frames. */
typedef struct {
  WwGrid *grid;
  int columns, rows; /* periods by which its lattice begins after that of today's grid */
} Former;

static void
former_clear (gpointer former)
{
  ww_grid_unref (((Former *) former)->grid);
}

/* The last is today's grid. A frame on which the grid would have too many cells is left out. */
static GArray *
list_formers (WwGrid *grid)
{
  GArray *formers = g_array_new (FALSE, FALSE, sizeof (Former));
  WwGridPlan plan = grid->plan;

  g_array_set_clear_func (formers, former_clear);
  plan.n_former_frames = 0;
  for (int i = 0; i < grid->plan.n_former_frames; i++) {
    WwRect frame = grid->plan.former_frames[i];

    plan.offset_x = grid->plan.offset_x - frame.x0;
    plan.offset_y = grid->plan.offset_y - frame.y0;
    plan.width = frame.x1 - frame.x0;
    plan.height = frame.y1 - frame.y0;

    Former former = { .grid =
                          plan.width > 0 && plan.height > 0 ? ww_grid_new (&plan, NULL) : NULL };

    if (former.grid == NULL)
      continue;
    former.columns = (int) rint ((former.grid->lattice.left + frame.x0 - grid->lattice.left) /
                                 (grid->lattice.tiling->period_x * plan.size));
    former.rows = (int) rint ((former.grid->lattice.top + frame.y0 - grid->lattice.top) /
                              (grid->lattice.tiling->period_y * plan.size));
    g_array_append_val (formers, former);
  }
  return g_array_append_val (formers, ((Former){ .grid = ww_grid_ref (grid) }));
}

/* The number that the cell in @slot of @from has in @to, or 0. */
static int
translate_slot (const Former *from, int slot, const Former *to)
{
  int faces = from->grid->lattice.tiling->n_faces, period = slot / faces;
  int column = period % from->grid->lattice.columns + from->columns - to->columns,
      row = period / from->grid->lattice.columns + from->rows - to->rows;

  if (column < 0 || row < 0 || column >= to->grid->lattice.columns || row >= to->grid->lattice.rows)
    return 0;
  return to->grid->numbers[(row * to->grid->lattice.columns + column) * faces + slot % faces];
}

/* The cells that each frame added are counted on from those of the frames before it. */
static int
assign_serials (WwGrid *grid, const Former *formers, int count)
{
  int serial = 0;

  grid->serials = g_new0 (int, ww_grid_count (grid) + 1);
  for (int i = 0; i < count; i++) {
    for (guint k = 0; k < formers[i].grid->slots->len; k++) {
      int slot = g_array_index (formers[i].grid->slots, int, k), earlier = 0;

      while (earlier < i && translate_slot (&formers[i], slot, &formers[earlier]) == 0)
        earlier++;
      if (earlier == i)
        grid->serials[translate_slot (&formers[i], slot, &formers[count - 1])] = ++serial;
    }
  }
  return serial;
}

static void
keep_former_labels (WwGrid *grid)
{
  g_autoptr (GArray) formers = list_formers (grid);
  const Former *first = (const Former *) formers->data;

  for (int i = 0; i < 2; i++) {
    grid->first_column[i] =
        first->grid->first_column[i] + first->columns * grid->lattice.tiling->columns;
    grid->first_row[i] = first->grid->first_row[i] + first->rows * grid->lattice.tiling->rows;
  }
  grid->digits = first->grid->digits;
  if (grid->plan.numbering <= WW_NUMBERS_SEQUENTIAL)
    grid->label_length = count_digits (assign_serials (grid, first, (int) formers->len), 10);
}

void
ww_grid_prepare_labels (WwGrid *grid)
{
  for (int i = 0; i < 2; i++)
    grid->first_column[i] = grid->first_row[i] = WW_MAX_GRID_CELLS * 4;
  visit_edges (grid, find_first);
  if (grid->plan.numbering == WW_NUMBERS_COLUMN_ROW) {
    grid->digits = 2;
    visit_edges (grid, widen_digits);
  } else {
    grid->digits = MAX (count_digits (ww_grid_count (grid), 10), LEAST_DIGITS);
  }
  if (grid->plan.n_former_frames > 0)
    keep_former_labels (grid);
  visit_edges (grid, measure_label);
}

int
ww_grid_get_label_length (const WwGrid *grid)
{
  return grid->label_length;
}

static const char *
skip_zeros (const char *text)
{
  while (text[0] == '0' && g_ascii_isdigit (text[1]))
    text++;
  return text;
}

typedef struct {
  const WwGrid *grid;
  const char *wanted;
  WwGridCell *found;
} Searching;

static void
keep_match (const WwGridCell *cell, gpointer data)
{
  const Searching *ctx = data;
  char label[WW_GRID_LABEL_SIZE];

  ww_grid_format_label (ctx->grid, cell, label);
  if (cell->number != 0 && g_ascii_strcasecmp (skip_zeros (label), ctx->wanted) == 0)
    *ctx->found = *cell;
}

gboolean
ww_grid_find_label (const WwGrid *grid, const char *text, WwGridCell *cell)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, " ", "", 0);
  g_string_replace (plain, "−", "-", 0);
  cell->number = 0;
  if (plain->len < WW_GRID_LABEL_SIZE && strpbrk (plain->str, "0123456789") != NULL)
    ww_grid_visit (grid, grid->map, keep_match,
                   &(Searching){ .grid = grid, .wanted = skip_zeros (plain->str), .found = cell });
  return cell->number != 0;
}
