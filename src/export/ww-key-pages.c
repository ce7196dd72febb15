#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "analyse/ww-facts.h"
#include "export/ww-pages.h"

/* In typographic points. */
#define MARGIN 42.
#define GUTTER 16.
#define TEXT_SIZE 8.
#define HEADING_SIZE 13.
#define HEADING_ROOM 26.
#define ENTRY_GAP 2.
#define N_COLUMNS 3

typedef struct {
  const WwSheet *sheet;
  const WwGrid *grid;
  const WwKey *key;
  cairo_t *cr;
  double width, height, column_width;
  int page, column;
  double y;
} Listing;

typedef struct {
  int column, number;
} Entry;

/* Layouts are large, and scaled down. */
static void
show_line (const Listing *job, PangoLayoutLine *line, double x, double baseline, double size)
{
  cairo_save (job->cr);
  cairo_translate (job->cr, x, baseline);
  cairo_scale (job->cr, size / WW_LAYOUT_SIZE, size / WW_LAYOUT_SIZE);
  cairo_move_to (job->cr, 0, 0);
  pango_cairo_show_layout_line (job->cr, line);
  cairo_restore (job->cr);
}

static void
begin_column (Listing *job)
{
  job->y = MARGIN + HEADING_ROOM;
  if (job->page > 0 && ++job->column < N_COLUMNS)
    return;
  if (job->page++ > 0)
    cairo_show_page (job->cr);
  job->column = 0;

  g_autofree char *text = g_strdup_printf (_ ("Key to the grid, page %d"), job->page);
  g_autoptr (PangoLayout) heading = ww_font_layout (WW_FONT_BOLD, text, 0);

  cairo_set_source_rgb (job->cr, 0, 0, 0);
  show_line (job, pango_layout_get_line_readonly (heading, 0), MARGIN, MARGIN + HEADING_SIZE,
             HEADING_SIZE);
}

/* The first @bold bytes of @text are. */
static void
add_entry (Listing *job, const char *text, guint bold)
{
  g_autoptr (PangoLayout) layout = ww_font_layout (WW_FONT_ROMAN, text, 0);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *weight = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  double leading = 1.2 * TEXT_SIZE;

  weight->end_index = bold;
  pango_attr_list_insert (attributes, weight);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (
      layout, (int) ((job->column_width - TEXT_SIZE) * WW_LAYOUT_SIZE / TEXT_SIZE * PANGO_SCALE));

  const GSList *first = pango_layout_get_lines_readonly (layout);

  /* A short entry stays in one piece. */
  if (job->page == 0 ||
      job->y + leading * MIN (pango_layout_get_line_count (layout), 6) > job->height - MARGIN)
    begin_column (job);
  for (const GSList *line = first; line != NULL; line = line->next) {
    if (job->y + leading > job->height - MARGIN)
      begin_column (job);
    job->y += leading;
    show_line (job, line->data,
               MARGIN + job->column * (job->column_width + GUTTER) +
                   (line != first ? TEXT_SIZE : 0),
               job->y, TEXT_SIZE);
  }
  job->y += ENTRY_GAP;
}

static void
list_cell (Listing *job, const WwGridCell *cell)
{
  const WwMap *map = job->sheet->scene->map;

  g_autoptr (GArray) facts = ww_key_describe (job->key, cell);
  g_autofree char *note = ww_key_list (job->key, cell->number, WW_TABLE_NOTES);
  guint of_land = 0;
  char label[WW_GRID_LABEL_SIZE];

  if (note == NULL && facts->len <= (ww_map_get_terrain (map) != NULL))
    return;
  ww_grid_format_label (job->grid, cell, label);

  g_autoptr (GString) text = g_string_new (label);

  /* Landform, biome and nation speak for themselves. */
  for (guint i = 0; i < facts->len; i++) {
    const WwFact *fact = &g_array_index (facts, WwFact, i);

    if (g_str_equal (fact->label, _ ("Landform")) || g_str_equal (fact->label, _ ("Biome")) ||
        g_str_equal (fact->label, _ ("Nation")))
      g_string_append_printf (text, of_land++ == 0 ? "  %s" : ", %s", fact->value);
    else
      g_string_append_printf (text, i == 0 ? "  %s: %s" : ". %s: %s", fact->label, fact->value);
  }
  if (note != NULL)
    g_string_append_printf (text, facts->len > 0 ? ".\n%s" : "  %s", note);
  add_entry (job, text->str, strlen (label));
}

static void
gather_cell (const WwGridCell *cell, gpointer entries)
{
  if (cell->number != 0)
    g_array_append_vals (entries, &(Entry){ cell->column, cell->number }, 1);
}

static int
compare_columns (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->column - ((const Entry *) b)->column;
}

/* In the order in which one looks them up: all labels but sequential ones begin with the column. */
static gboolean
list_cells (Listing *listing, WwRect area, WwJob *job, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  WwGridCell cell;

  ww_grid_visit (listing->grid, area, gather_cell, entries);
  if (ww_grid_get_plan (listing->grid)->numbering > WW_NUMBERS_SEQUENTIAL)
    g_array_sort (entries, compare_columns);
  for (guint i = 0; i < entries->len; i++) {
    if (!ww_job_advance (job, (double) i / entries->len, N_ ("Writing"), error))
      return FALSE;
    ww_grid_get_cell (listing->grid, g_array_index (entries, Entry, i).number, &cell);
    list_cell (listing, &cell);
  }
  return TRUE;
}

gboolean
ww_key_pages_draw (const WwSheet *sheet, const WwPaper *paper, cairo_t *cr, WwJob *job,
                   GError **error)
{
  const WwScene *scene = sheet->scene;
  g_autoptr (WwGrid) grid = ww_map_create_grid (scene->map, error);

  if (grid == NULL)
    return FALSE;

  g_autoptr (WwKey) key = ww_key_new (scene->map, scene->shapes, grid);
  Listing listing = {
    sheet,    grid, key, cr, paper->width * WW_POINTS_PER_MM, paper->height * WW_POINTS_PER_MM,
    .page = 0
  };

  listing.column_width = (listing.width - 2 * MARGIN - (N_COLUMNS - 1) * GUTTER) / N_COLUMNS;
  gboolean listed =
      list_cells (&listing,
                  scene->isometric == NULL ? ww_viewport_sight (&sheet->viewport, 0).rect
                                           : ww_map_get_bounds (scene->map),
                  job, error);

  if (listing.page > 0)
    cairo_show_page (cr);
  return listed;
}
