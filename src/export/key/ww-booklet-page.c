/* Draws one page of a booklet. */
#include "export/key/ww-booklet-private.h"
#include "render/paint/ww-draw-log.h"

#define BASELINE 0.77 /* of the leading, from the top of a line */
#define HAIRLINE 0.4  /* points, as are the following */
#define BAR_WIDTH 1.6
#define LABEL_GAP 4.
#define LEADER_STEP 5.
#define SYMBOL_SIDE 20.
#define SYMBOL_FINENESS 8 /* pixels to a point, for the curves of symbols */

typedef struct {
  const WwBooklet *booklet;
  cairo_t *cr;
  guint first, end; /* of its lines */
  gboolean with_links;
} Page;

static void
set_tone (const Page *page, WwTone tone)
{
  WwColor color = page->booklet->tones[tone];

  cairo_set_source_rgb (page->cr, (color >> 16 & 0xff) / 255., (color >> 8 & 0xff) / 255.,
                        (color & 0xff) / 255.);
}

static void
fill_box (const Page *page, WwTone tone, double x, double y, double width, double height)
{
  set_tone (page, tone);
  cairo_rectangle (page->cr, x, y, width, height);
  cairo_fill (page->cr);
}

static double
show_text (const Page *page, WwTypeface face, const char *text, double x, double baseline,
           double align, double room)
{
  set_tone (page, face.tone);
  return ww_type_show_text (page->cr, face, text, x, baseline, align, room);
}

static double
get_left (const WwBooklet *booklet, const WwBookletLine *line)
{
  int column = line->column % booklet->n_columns;

  return WW_SIDE_MARGIN + column * (booklet->column_width + WW_GUTTER);
}

static const WwParagraphStyle *
get_style (const WwBookletLine *line)
{
  return &ww_paragraph_styles[line->paragraph->kind];
}

static double
get_baseline (const WwBookletLine *line)
{
  return line->top + BASELINE * get_style (line)->leading;
}

/* The line before, if that is in the same column. */
static const WwBookletLine *
get_above (const Page *page, guint index)
{
  const WwBookletLine *line = ww_booklet_get_line (page->booklet, index);

  return index > 0 && line[-1].column == line->column ? line - 1 : NULL;
}

/* Where the lines end that are in one column with that at @index, and of one secret or row. */
static guint
find_box_end (const Page *page, guint index)
{
  const WwBookletLine *first = ww_booklet_get_line (page->booklet, index);
  gboolean is_secret = first->paragraph->kind == WW_PARAGRAPH_SECRET;

  for (index++; index < page->end; index++) {
    const WwBookletLine *line = ww_booklet_get_line (page->booklet, index);

    if (line->column != first->column || line->paragraph->kind != first->paragraph->kind ||
        (line->is_first && !is_secret))
      break;
  }
  return index;
}

/* Every other row of a table is tinted, from its first. */
static gboolean
is_tinted_row (const WwManuscript *manuscript, const WwParagraph *row)
{
  guint first = row->index;

  while (((const WwParagraph *) manuscript->paragraphs->pdata[first - 1])->kind == WW_PARAGRAPH_ROW)
    first--;
  return (row->index - first) % 2 == 0;
}

static void
draw_box (const Page *page, const WwBookletLine *first, const WwBookletLine *last)
{
  const WwBooklet *booklet = page->booklet;
  gboolean is_secret = first->paragraph->kind == WW_PARAGRAPH_SECRET;
  double padding = is_secret ? WW_SECRET_PADDING : get_style (first)->space_within / 2;
  double indent = is_secret ? booklet->label_width : 0, left = get_left (booklet, first) + indent;
  double top = first->top - padding, height = last->top + get_style (last)->leading + padding - top;

  if (is_secret || is_tinted_row (booklet->manuscript, first->paragraph))
    fill_box (page, WW_TONE_TINT, left, top, booklet->column_width - indent, height);
  if (is_secret)
    fill_box (page, WW_TONE_ACCENT, left, top, BAR_WIDTH, height);
}

static void
draw_boxes (const Page *page)
{
  for (guint i = page->first, end; i < page->end; i = end) {
    const WwBookletLine *line = ww_booklet_get_line (page->booklet, i);

    end = find_box_end (page, i);
    if (line->paragraph->kind == WW_PARAGRAPH_SECRET || line->paragraph->kind == WW_PARAGRAPH_ROW)
      draw_box (page, line, ww_booklet_get_line (page->booklet, end - 1));
  }
}

/* A rule stands under a chapter's heading, and on either side of a cell that has something in it.
 */
static void
draw_rule (const Page *page, guint index)
{
  const WwBookletLine *line = ww_booklet_get_line (page->booklet, index);
  const WwBookletLine *above = get_above (page, index);
  WwParagraphKind kind = line->paragraph->kind;
  double left = get_left (page->booklet, line), width = page->booklet->column_width;

  if (kind == WW_PARAGRAPH_CHAPTER)
    fill_box (page, WW_TONE_ACCENT, left, line->top + get_style (line)->leading, width,
              2 * HAIRLINE);
  else if (above != NULL && above->paragraph->kind != WW_PARAGRAPH_CHAPTER &&
           (kind == WW_PARAGRAPH_CELL ||
            (kind == WW_PARAGRAPH_BRIEF && above->paragraph->kind != kind)))
    fill_box (page, WW_TONE_RULE, left, line->top - 3, width, HAIRLINE);
}

static void
draw_margin (const Page *page, const WwBookletLine *line)
{
  const WwParagraph *paragraph = line->paragraph;
  double left = get_left (page->booklet, line), room = page->booklet->label_width - LABEL_GAP;
  gboolean is_centred = paragraph->kind == WW_PARAGRAPH_ROW ||
                        paragraph->kind == WW_PARAGRAPH_SECTION ||
                        paragraph->kind == WW_PARAGRAPH_INDEX;

  if (paragraph->kind == WW_PARAGRAPH_ITEM)
    left += page->booklet->label_width;
  show_text (page, get_style (line)->margin_face, paragraph->margin,
             is_centred ? left + room / 2 : left, get_baseline (line), is_centred ? 0.5 : 0, room);
}

static void
add_link (const Page *page, const WwBookletLine *line, double left, double right, WwAnchor anchor)
{
  if (page->with_links)
    ww_booklet_add_link (page->booklet, page->cr,
                         (WwRect){ (float) left, (float) line->top, (float) right,
                                   (float) (line->top + get_style (line)->leading) },
                         anchor);
}

/* The number of the page that a line refers to, with dots that lead there from @text_end. */
static void
draw_reference (const Page *page, const WwBookletLine *line, double text_end)
{
  const WwBooklet *booklet = page->booklet;
  const WwParagraph *target = ww_manuscript_find (booklet->manuscript, line->paragraph->reference);

  if (target == NULL)
    return;

  int column = ww_booklet_get_line (booklet, booklet->first_lines[target->index])->column;
  g_autofree char *folio =
      g_strdup_printf ("%d", booklet->first_folio + column / booklet->n_columns);
  double right = get_left (booklet, line) + booklet->column_width, y = get_baseline (line);
  double left = right - show_text (page, get_style (line)->face, folio, right, y, 1, WW_FOLIO_ROOM);

  set_tone (page, WW_TONE_MUTED);
  for (int dot = (int) ((right - left) / LEADER_STEP) + 2;
       right - dot * LEADER_STEP > text_end + LABEL_GAP; dot++)
    cairo_rectangle (page->cr, right - dot * LEADER_STEP, y - 0.7, 0.7, 0.7);
  cairo_fill (page->cr);
  add_link (page, line, left, right, line->paragraph->reference);
}

static void
draw_line (const Page *page, const WwBookletLine *line, PangoLayout *piece)
{
  const WwParagraph *paragraph = line->paragraph;
  PangoLayoutLine *set = pango_layout_get_line_readonly (piece, line->row);
  WwTypeface face = get_style (line)->face;
  double x = get_left (page->booklet, line) + ww_booklet_get_indent (page->booklet, paragraph);
  double left, right;

  if (line->is_first && paragraph->margin != NULL)
    draw_margin (page, line);
  set_tone (page, face.tone);

  double width = ww_type_show_line (page->cr, set, x, get_baseline (line), face.size);

  if (line->is_last)
    draw_reference (page, line, x + width);
  if (line->is_first && page->with_links && paragraph->anchor.kind != WW_ANCHOR_NONE)
    ww_booklet_add_target (page->cr, paragraph->anchor, get_left (page->booklet, line) - LABEL_GAP,
                           line->top - LABEL_GAP);
  for (guint i = 0; i < paragraph->spans->len; i++) {
    const WwSpan *span = &g_array_index (paragraph->spans, WwSpan, i);

    if (span->link.kind != WW_ANCHOR_NONE &&
        ww_type_find_span (set, line->start, span, face.size, &left, &right))
      add_link (page, line, x + left, x + right, span->link);
  }
}

/* The cell or chapter that a line belongs to, or NULL before the first. */
static const WwParagraph *
find_heading (const WwBooklet *booklet, guint line)
{
  for (guint i = ww_booklet_get_line (booklet, line)->paragraph->index + 1; i > 0; i--) {
    const WwParagraph *paragraph = booklet->manuscript->paragraphs->pdata[i - 1];

    if (paragraph->anchor.kind == WW_ANCHOR_CELL || paragraph->kind == WW_PARAGRAPH_CHAPTER)
      return paragraph;
  }
  return NULL;
}

/* A cell that runs on from the column before has its label again, where the margin is free. */
static void
draw_continuation (const Page *page, guint index)
{
  const WwBookletLine *line = ww_booklet_get_line (page->booklet, index);
  const WwParagraph *heading = find_heading (page->booklet, index);

  if (heading == NULL || heading->anchor.kind != WW_ANCHOR_CELL ||
      (line->is_first && line->paragraph->anchor.kind != WW_ANCHOR_NONE))
    return;

  g_autofree char *label = g_strdup_printf ("(%s)", heading->margin);

  show_text (page, (WwTypeface){ WW_FONT_ROMAN, 9, WW_TONE_MUTED }, label,
             get_left (page->booklet, line), get_baseline (line), 0,
             page->booklet->label_width - LABEL_GAP);
}

static void
draw_lines (const Page *page)
{
  const WwBooklet *booklet = page->booklet;
  g_autoptr (PangoLayout) piece = NULL;

  for (guint i = page->first; i < page->end; i++) {
    const WwBookletLine *line = ww_booklet_get_line (booklet, i);

    if (piece == NULL || line->row == 0) {
      g_clear_object (&piece);
      piece = ww_type_lay_out (line->paragraph, line->start,
                               ww_booklet_get_measure (booklet, line->paragraph), booklet->tones,
                               NULL, NULL, NULL);
    }
    if (get_above (page, i) == NULL)
      draw_continuation (page, i);
    if (line->is_first)
      draw_rule (page, i);
    draw_line (page, line, piece);
  }
}

/* It hangs beside the heading of its place, and is smaller where no text follows that. */
static void
draw_symbol (const Page *page, const WwBookletLine *line, WwPainter *painter)
{
  const WwLocation *location = line->paragraph->location;
  const char *symbol =
      location->symbol != NULL ? location->symbol : ww_marker_get_drawing (location->kind);
  gboolean has_text = line + 1 < ww_booklet_get_line (page->booklet, 0) + page->end &&
                      line[1].paragraph->anchor.kind == WW_ANCHOR_NONE;
  double side = has_text ? SYMBOL_SIDE : 0.75 * SYMBOL_SIDE;
  WwPoint at = { (float) (get_left (page->booklet, line) +
                          (page->booklet->label_width - LABEL_GAP) / 2 - 1),
                 (float) (line->top + side / 2 - 1) };

  if (symbol != NULL)
    ww_drawing_paint (
        ww_symbol_set_get_art (page->booklet->scene->symbols, symbol, WW_COLOR_AUTO, TRUE), at,
        (float) side, painter);
}

static void
draw_symbols (const Page *page)
{
  WwViewport viewport = { .scale = SYMBOL_FINENESS,
                          .density = SYMBOL_FINENESS,
                          .width = (int) (SYMBOL_FINENESS * page->booklet->width),
                          .height = (int) (SYMBOL_FINENESS * page->booklet->height) };
  g_autoptr (WwPainter) painter = NULL;

  cairo_save (page->cr);
  cairo_scale (page->cr, 1. / SYMBOL_FINENESS, 1. / SYMBOL_FINENESS);
  for (guint i = page->first; i < page->end; i++) {
    const WwBookletLine *line = ww_booklet_get_line (page->booklet, i);

    if (!line->is_first || line->paragraph->location == NULL)
      continue;
    if (painter == NULL)
      painter = ww_cairo_painter_take (cairo_reference (page->cr), &viewport);
    draw_symbol (page, line, painter);
  }
  cairo_restore (page->cr);
}

static void
draw_title (const Page *page)
{
  const WwBooklet *booklet = page->booklet;
  double room = booklet->width - 2 * WW_SIDE_MARGIN, middle = booklet->width / 2;
  double rule = WW_TOP_MARGIN + WW_TITLE_ROOM - 20;

  show_text (page, (WwTypeface){ WW_FONT_ROMAN, 34, WW_TONE_ACCENT }, booklet->manuscript->title,
             middle, rule - 34, 0.5, room);
  show_text (page, (WwTypeface){ WW_FONT_ITALIC, 12, WW_TONE_MUTED }, booklet->manuscript->subtitle,
             middle, rule - 13, 0.5, room);
  fill_box (page, WW_TONE_ACCENT, WW_SIDE_MARGIN, rule, room, 3 * HAIRLINE);
  fill_box (page, WW_TONE_ACCENT, WW_SIDE_MARGIN, rule + 3, room, HAIRLINE);
}

/* The first and the last cell of the page, as in a dictionary; or else its last chapter. */
static char *
create_running_head (const Page *page)
{
  const WwParagraph *opening = find_heading (page->booklet, page->first);
  const WwParagraph *first = NULL, *last = NULL;

  if (opening != NULL && opening->anchor.kind == WW_ANCHOR_CELL)
    first = last = opening;
  for (guint i = page->first; i < page->end; i++) {
    const WwParagraph *paragraph = ww_booklet_get_line (page->booklet, i)->paragraph;

    if (paragraph->anchor.kind == WW_ANCHOR_CELL)
      last = paragraph;
    if (first == NULL)
      first = last;
  }
  if (first != NULL)
    return first == last ? g_strdup (first->margin)
                         : g_strdup_printf ("%s – %s", first->margin, last->margin);
  last = find_heading (page->booklet, page->end - 1);
  return g_strdup (last != NULL ? last->text->str : "");
}

static void
draw_head (const Page *page)
{
  const WwBooklet *booklet = page->booklet;
  g_autofree char *head = create_running_head (page);
  double baseline = WW_TOP_MARGIN - 17,
         room = (booklet->width - 2 * WW_SIDE_MARGIN - WW_GUTTER) / 2;

  show_text (page, (WwTypeface){ WW_FONT_ITALIC, 10, WW_TONE_MUTED }, booklet->manuscript->title,
             WW_SIDE_MARGIN, baseline, 0, room);
  show_text (page, (WwTypeface){ WW_FONT_BOLD, 11, WW_TONE_ACCENT }, head,
             booklet->width - WW_SIDE_MARGIN, baseline, 1, room);
  fill_box (page, WW_TONE_ACCENT, WW_SIDE_MARGIN, baseline + 5, booklet->width - 2 * WW_SIDE_MARGIN,
            HAIRLINE);
}

void
ww_booklet_draw (const WwBooklet *booklet, int index, gboolean with_links, cairo_t *cr)
{
  g_return_if_fail (booklet != NULL && cr != NULL);
  g_return_if_fail (index >= 0 && index < ww_booklet_count_pages (booklet));

  g_autofree char *folio = g_strdup_printf ("%d", booklet->first_folio + index);
  Page page = { .booklet = booklet,
                .cr = cr,
                .first = g_array_index (booklet->pages, guint, index),
                .end = g_array_index (booklet->pages, guint, index + 1),
                .with_links = with_links };

  if (index == 0)
    draw_title (&page);
  else
    draw_head (&page);
  draw_boxes (&page);
  draw_lines (&page);
  draw_symbols (&page);
  show_text (&page, (WwTypeface){ WW_FONT_ROMAN, 10, WW_TONE_INK }, folio, booklet->width / 2,
             booklet->height - WW_BOTTOM_MARGIN + 20, 0.5, booklet->column_width);
  ww_draw_log_check (cairo_status (cr));
}
