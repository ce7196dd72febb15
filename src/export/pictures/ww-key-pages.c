#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "analyse/ww-facts.h"
#include "export/pictures/ww-pages.h"
#include "render/paint/ww-draw-log.h"
#include "render/paint/ww-glyphs.h"

/* In typographic points. */
#define MARGIN 42.
#define GUTTER 16.
#define TEXT_SIZE 8.
#define HEADING_SIZE 13.
#define HEADING_ROOM 26.
#define ENTRY_GAP 2.
#define LEADING (1.2 * TEXT_SIZE)
#define N_COLUMNS 3
#define KEPT_TOGETHER 6 /* lines; a short entry stays in one piece */
/* Pango's widths overflow in a paragraph of some 60,000 letters, so a text is laid out in pieces of
 * this many characters. */
#define PIECE_LENGTH 2000

typedef struct {
  const WwLayout *layout;
  const WwGrid *grid;
  const WwKey *key;
  cairo_t *cr;
  GPtrArray *recorded; /* a surface for each page, each with a context of its own; or NULL */
  double width, height, column_width;
  int page, column;
  double y;
} Listing;

typedef struct {
  int column, number;
} Entry;

/* Layouts are large, and scaled down. */
static void
show_line (const Listing *ctx, PangoLayoutLine *line, double x, double baseline, double size)
{
  cairo_save (ctx->cr);
  cairo_translate (ctx->cr, x, baseline);
  cairo_scale (ctx->cr, size / WW_LAYOUT_SIZE, size / WW_LAYOUT_SIZE);
  cairo_move_to (ctx->cr, 0, 0);
  pango_cairo_show_layout_line (ctx->cr, line);
  cairo_restore (ctx->cr);
}

static void
begin_page (Listing *ctx)
{
  ctx->page++;
  ctx->column = 0;
  if (ctx->recorded == NULL)
    return;

  cairo_surface_t *surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ .width = ctx->width, .height = ctx->height });

  g_ptr_array_add (ctx->recorded, surface);
  ctx->cr = cairo_create (surface);
}

static void
end_page (Listing *ctx)
{
  if (ctx->page == 0)
    return;
  ww_draw_log_check (cairo_status (ctx->cr));
  if (ctx->recorded != NULL)
    g_clear_pointer (&ctx->cr, cairo_destroy);
  else
    cairo_show_page (ctx->cr);
}

static void
begin_column (Listing *ctx)
{
  ctx->y = MARGIN + HEADING_ROOM;
  if (ctx->page > 0 && ++ctx->column < N_COLUMNS)
    return;
  end_page (ctx);
  begin_page (ctx);

  g_autofree char *text = g_strdup_printf (_ ("Key to the grid, page %d"), ctx->page);
  g_autoptr (PangoLayout) heading = ww_font_layout (WW_FONT_BOLD, text, 0);

  cairo_set_source_rgb (ctx->cr, 0, 0, 0);
  show_line (ctx, pango_layout_get_line_readonly (heading, 0), MARGIN, MARGIN + HEADING_SIZE,
             HEADING_SIZE);
}

/* The first @bold bytes of @text are bold. */
static PangoLayout *
lay_out (const Listing *ctx, const char *text, guint bold)
{
  PangoLayout *layout = ww_font_layout (WW_FONT_ROMAN, "", 0);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *weight = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  weight->end_index = bold;
  pango_attr_list_insert (attributes, weight);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (
      layout, (int) ((ctx->column_width - TEXT_SIZE) * WW_LAYOUT_SIZE / TEXT_SIZE * PANGO_SCALE));
  ww_glyphs_set_text (layout, text);
  return layout;
}

static void
add_line (Listing *ctx, PangoLayoutLine *line, double indent)
{
  if (ctx->y + LEADING > ctx->height - MARGIN)
    begin_column (ctx);
  ctx->y += LEADING;
  show_line (ctx, line, MARGIN + ctx->column * (ctx->column_width + GUTTER) + indent, ctx->y,
             TEXT_SIZE);
}

/* Adds the lines of a piece from the start of @text, and returns where the next piece begins. The
 * last line may go on beyond the piece, and so is left to the next. */
static const char *
add_piece (Listing *ctx, const char *label, const char *text, gboolean is_first)
{
  const char *end = text;

  for (int i = 0; i < PIECE_LENGTH && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  g_autofree char *piece = g_strndup (text, end - text);
  g_autofree char *place = g_strdup_printf (_ ("The key to cell %s"), label);
  g_autoptr (PangoLayout) layout = lay_out (ctx, piece, is_first ? strlen (label) : 0);
  const char *drawn = pango_layout_get_text (layout);
  int count = pango_layout_get_line_count (layout);

  ww_glyphs_warn_replaced (place, piece, drawn);
  if (is_first &&
      (ctx->page == 0 || ctx->y + LEADING * MIN (count, KEPT_TOGETHER) > ctx->height - MARGIN))
    begin_column (ctx);
  for (int i = 0; i < count; i++) {
    PangoLayoutLine *line = pango_layout_get_line_readonly (layout, i);

    if (*end != '\0' && i == count - 1 && line->start_index > 0)
      return g_utf8_offset_to_pointer (text, g_utf8_strlen (drawn, line->start_index));
    add_line (ctx, line, is_first && i == 0 ? 0 : TEXT_SIZE);
  }
  return end;
}

/* @text begins with @label. */
static void
add_entry (Listing *ctx, const char *text, const char *label)
{
  for (const char *rest = text; *rest != '\0';)
    rest = add_piece (ctx, label, rest, rest == text);
  ctx->y += ENTRY_GAP;
}

static void
list_cell (Listing *ctx, const WwGridCell *cell)
{
  const WwMap *map = ctx->layout->scene->map;

  g_autoptr (GArray) facts = ww_key_describe (ctx->key, cell);
  g_autofree char *note = ww_key_list (ctx->key, cell->number, WW_TABLE_NOTES);
  guint of_land = 0;
  char label[WW_GRID_LABEL_SIZE];

  if (note == NULL && facts->len <= (ww_map_get_terrain (map) != NULL))
    return;
  ww_grid_format_label (ctx->grid, cell, label);

  g_autoptr (GString) text = g_string_new (label);

  /* The landform, biome and nation are printed without their labels. */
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
  add_entry (ctx, text->str, label);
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

/* Either @cr or @recorded is NULL. */
static gboolean
draw_pages (const WwLayout *layout, const WwPaper *paper, cairo_t *cr, GPtrArray *recorded,
            WwJob *job, GError **error)
{
  const WwScene *scene = layout->scene;
  g_autoptr (WwGrid) grid = ww_map_create_grid (scene->map, error);

  if (grid == NULL)
    return FALSE;

  g_autoptr (WwKey) key = ww_key_new (scene->map, scene->linework, grid);
  Listing listing = { .layout = layout,
                      .grid = grid,
                      .key = key,
                      .cr = cr,
                      .recorded = recorded,
                      .width = paper->width * WW_POINTS_PER_MM,
                      .height = paper->height * WW_POINTS_PER_MM };

  listing.column_width = (listing.width - 2 * MARGIN - (N_COLUMNS - 1) * GUTTER) / N_COLUMNS;
  gboolean listed = list_cells (&listing,
                                scene->isometric == NULL
                                    ? ww_viewport_get_visible_area (&layout->viewport, 0).rect
                                    : ww_map_get_bounds (scene->map),
                                job, error);

  end_page (&listing);
  return listed;
}

const WwPaper *
ww_key_pages_choose_paper (const WwExportOptions *options)
{
  g_return_val_if_fail (options != NULL, NULL);

  WwPaperKind of_map = options->poster != WW_PAPER_NONE ? options->poster : options->paper;
  gboolean is_american = of_map == WW_PAPER_LETTER || of_map == WW_PAPER_TABLOID;

  return &ww_papers[is_american ? WW_PAPER_LETTER : WW_PAPER_A4];
}

gboolean
ww_key_pages_draw (const WwLayout *layout, const WwPaper *paper, cairo_t *cr, WwJob *job,
                   GError **error)
{
  g_return_val_if_fail (layout != NULL && paper != NULL && cr != NULL, FALSE);

  return draw_pages (layout, paper, cr, NULL, job, error);
}

GPtrArray *
ww_key_pages_record (const WwLayout *layout, const WwPaper *paper, WwJob *job, GError **error)
{
  g_return_val_if_fail (layout != NULL && paper != NULL, NULL);

  g_autoptr (GPtrArray) pages =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  return draw_pages (layout, paper, NULL, pages, job, error) ? g_steal_pointer (&pages) : NULL;
}
