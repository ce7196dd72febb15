/* Breaks a manuscript into lines, columns and pages. */
#include "export/key/ww-booklet-private.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/common/ww-export-options.h"

#define MOST_PAGES 2000
#define TWO_COLUMN_PAGE 180.  /* mm; a narrower page has one column */
#define KEPT_WHOLE 4          /* lines; so short a paragraph stays in one column */
#define LEAST_LABEL_WIDTH 31. /* points */
#define MOST_LABEL_WIDTH 52.
#define DIGIT_WIDTH 0.52    /* of the size of its font */
#define BLANK_FOR_CELL 0.14 /* of a column */
#define BLANK_FOR_TABLE 0.48
#define LETTER_GAP 4. /* points, between the letters of the index */

static const WwColor colored[WW_N_TONES] = { [WW_TONE_INK] = 0x000000,
                                             [WW_TONE_ACCENT] = 0x7c2418,
                                             [WW_TONE_MUTED] = 0x45403a,
                                             [WW_TONE_RULE] = 0xb9ab94,
                                             [WW_TONE_TINT] = 0xf5eedf };
static const WwColor black_and_white[WW_N_TONES] = { [WW_TONE_TINT] = 0xffffff };

double
ww_booklet_get_indent (const WwBooklet *booklet, const WwParagraph *paragraph)
{
  const WwParagraphStyle *style = &ww_paragraph_styles[paragraph->kind];

  return style->indent + (style->is_wide ? 0 : booklet->label_width);
}

double
ww_booklet_get_measure (const WwBooklet *booklet, const WwParagraph *paragraph)
{
  double width = booklet->column_width - ww_booklet_get_indent (booklet, paragraph);

  if (paragraph->kind == WW_PARAGRAPH_SECRET || paragraph->kind == WW_PARAGRAPH_ROW)
    return width - WW_SECRET_PADDING;
  return paragraph->reference.kind != WW_ANCHOR_NONE ? width - WW_FOLIO_ROOM : width;
}

static double
find_space (const WwParagraph *previous, const WwParagraph *paragraph)
{
  const WwParagraphStyle *style = &ww_paragraph_styles[paragraph->kind];

  if (previous == NULL)
    return 0;
  if (paragraph->kind == WW_PARAGRAPH_INDEX && paragraph->margin != NULL)
    return LETTER_GAP;
  if (previous->kind == paragraph->kind)
    return style->space_within;

  int n_secrets =
      (previous->kind == WW_PARAGRAPH_SECRET) + (paragraph->kind == WW_PARAGRAPH_SECRET);

  return style->space_before + n_secrets * WW_SECRET_PADDING;
}

/* A heading with nothing under it has nothing to keep with. */
static gboolean
begins_anew (const WwParagraph *previous, const WwParagraph *paragraph)
{
  WwParagraphKind kind = paragraph->kind;

  return previous->kind != WW_PARAGRAPH_CHAPTER &&
         (kind == WW_PARAGRAPH_CHAPTER || kind == WW_PARAGRAPH_CELL || kind == WW_PARAGRAPH_BRIEF ||
          kind == WW_PARAGRAPH_SECTION || kind == previous->kind);
}

/* No line of a paragraph is left alone at the head or the foot of a column. */
static void
tie_lines (const WwBooklet *booklet, guint first, const WwParagraph *previous)
{
  guint end = booklet->lines->len;
  WwBookletLine *head = ww_booklet_get_line (booklet, first);
  WwBookletLine *tail = ww_booklet_get_line (booklet, end - 1);

  for (guint i = first; i + 1 < end; i++)
    ww_booklet_get_line (booklet, i)->keeps_with_next =
        i == first || i + 2 == end || end - first <= KEPT_WHOLE;
  head->is_first = tail->is_last = TRUE;
  head->space = find_space (previous, head->paragraph);
  tail->keeps_with_next = ww_paragraph_styles[head->paragraph->kind].keeps_with_next;
  if (previous != NULL && begins_anew (previous, head->paragraph))
    ww_booklet_get_line (booklet, first - 1)->keeps_with_next = FALSE;
}

static void
add_lines (WwBooklet *booklet, const WwParagraph *paragraph, const char *place)
{
  glong start = 0, next = 0;
  int count = 0;

  do {
    g_object_unref (ww_type_lay_out (paragraph, start, ww_booklet_get_measure (booklet, paragraph),
                                     booklet->tones, place, &next, &count));
    for (int row = 0; row < count; row++)
      g_array_append_vals (booklet->lines,
                           &(WwBookletLine){ .paragraph = paragraph, .start = start, .row = row },
                           1);
    start = next;
  } while (start != 0);
}

static gboolean
break_lines (WwBooklet *booklet, WwJob *job, GError **error)
{
  const GPtrArray *paragraphs = booklet->manuscript->paragraphs;
  const WwParagraph *previous = NULL;
  g_autofree char *place = g_strdup (_ ("The Key"));

  for (guint i = 0; i < paragraphs->len; i++) {
    const WwParagraph *paragraph = paragraphs->pdata[i];

    booklet->first_lines[i] = booklet->lines->len;
    if (!ww_job_advance (job, (double) i / paragraphs->len, N_ ("Writing"), error))
      return FALSE;
    if (paragraph->anchor.kind == WW_ANCHOR_CELL || paragraph->kind == WW_PARAGRAPH_CHAPTER) {
      g_free (place);
      place = paragraph->margin != NULL
                  ? g_strdup_printf (_ ("The key to cell %s"), paragraph->margin)
                  : g_strdup (paragraph->text->str);
    }
    if (ww_paragraph_is_blank (paragraph))
      continue;
    add_lines (booklet, paragraph, place);
    tie_lines (booklet, booklet->first_lines[i], previous);
    previous = paragraph;
  }
  return TRUE;
}

static double
get_leading (const WwBookletLine *line)
{
  return ww_paragraph_styles[line->paragraph->kind].leading;
}

/* The room that a line needs, with those that must follow it. A run of more than @most is broken
 * wherever it must be. */
static double
measure_run (const WwBooklet *booklet, guint first, double most)
{
  double height = 0;

  for (guint i = first; i < booklet->lines->len && height <= most; i++) {
    const WwBookletLine *line = ww_booklet_get_line (booklet, i);

    height += line->space + get_leading (line);
    if (!line->keeps_with_next)
      break;
  }
  return height <= most ? height : get_leading (ww_booklet_get_line (booklet, first));
}

static double
get_column_top (const WwBooklet *booklet, int column)
{
  return WW_TOP_MARGIN + (column < booklet->n_columns ? WW_TITLE_ROOM : 0);
}

static gboolean
is_heading (const WwBookletLine *line)
{
  return line->is_first && line->paragraph->anchor.kind != WW_ANCHOR_NONE &&
         line->paragraph->location == NULL;
}

/* Whether all that stands under a heading fits in @room. */
static gboolean
fits_whole (const WwBooklet *booklet, guint heading, double room)
{
  for (guint i = heading; i < booklet->lines->len && room >= 0; i++) {
    const WwBookletLine *line = ww_booklet_get_line (booklet, i);

    if (i > heading && is_heading (line))
      break;
    room -= line->space + get_leading (line);
  }
  return room >= 0;
}

/* @room is what is left of the column. Some of that is worth leaving blank to keep a cell in one
 * piece, and more for a table. */
static gboolean
needs_new_column (const WwBooklet *booklet, guint index, double room)
{
  const WwBookletLine *line = ww_booklet_get_line (booklet, index);
  double whole = booklet->height - WW_TOP_MARGIN - WW_BOTTOM_MARGIN;
  gboolean is_table = line->paragraph->anchor.kind == WW_ANCHOR_TABLE;

  if (measure_run (booklet, index, whole / 3) > room)
    return TRUE;
  return is_heading (line) && index > 0 && !line[-1].keeps_with_next &&
         room < (is_table ? BLANK_FOR_TABLE : BLANK_FOR_CELL) * whole &&
         !fits_whole (booklet, index, room);
}

static void
fill_columns (WwBooklet *booklet)
{
  double bottom = booklet->height - WW_BOTTOM_MARGIN, y = get_column_top (booklet, 0);
  int column = 0;

  g_array_append_vals (booklet->pages, &(guint){ 0 }, 1);
  for (guint i = 0; i < booklet->lines->len; i++) {
    WwBookletLine *line = ww_booklet_get_line (booklet, i);
    int before = column;

    if (line->is_first && line->paragraph->begins_page && column % booklet->n_columns > 0)
      column += booklet->n_columns - column % booklet->n_columns;
    else if (needs_new_column (booklet, i, bottom - y))
      column++;
    if (column / booklet->n_columns != before / booklet->n_columns)
      g_array_append_val (booklet->pages, i);
    line->column = column;
    line->top = column != before ? get_column_top (booklet, column) : y + line->space;
    y = line->top + get_leading (line);
  }
  g_array_append_val (booklet->pages, booklet->lines->len);
}

static double
measure_labels (const WwManuscript *manuscript)
{
  double width = LEAST_LABEL_WIDTH;

  for (guint i = 0; i < manuscript->paragraphs->len; i++) {
    const WwParagraph *paragraph = manuscript->paragraphs->pdata[i];
    double size = ww_paragraph_styles[WW_PARAGRAPH_CELL].margin_face.size;

    if (paragraph->anchor.kind == WW_ANCHOR_CELL)
      width = MAX (width, (double) (strlen (paragraph->margin) + 1) * DIGIT_WIDTH * size);
  }
  return MIN (width, MOST_LABEL_WIDTH);
}

WwBooklet *
ww_booklet_new (WwManuscript *manuscript, const WwScene *scene, const WwPaper *paper,
                int first_folio, WwJob *job, GError **error)
{
  g_return_val_if_fail (manuscript != NULL && scene != NULL && paper != NULL, NULL);

  g_autoptr (WwBooklet) booklet = g_new (WwBooklet, 1);

  *booklet = (WwBooklet){ .manuscript = manuscript,
                          .scene = ww_scene_ref (scene),
                          .width = paper->width * WW_POINTS_PER_MM,
                          .height = paper->height * WW_POINTS_PER_MM,
                          .n_columns = paper->width >= TWO_COLUMN_PAGE ? 2 : 1,
                          .label_width = measure_labels (manuscript),
                          .first_folio = first_folio,
                          .lines = g_array_new (FALSE, FALSE, sizeof (WwBookletLine)),
                          .pages = g_array_new (FALSE, FALSE, sizeof (guint)),
                          .first_lines = g_new (guint, manuscript->paragraphs->len) };
  booklet->column_width =
      (booklet->width - 2 * WW_SIDE_MARGIN - (booklet->n_columns - 1) * WW_GUTTER) /
      booklet->n_columns;
  memcpy (booklet->tones, scene->style->is_two_tone ? black_and_white : colored,
          sizeof booklet->tones);
  if (!break_lines (booklet, job, error))
    return NULL;
  fill_columns (booklet);
  if (ww_booklet_count_pages (booklet) > MOST_PAGES) {
    g_set_error (error, WW_ERROR, WW_ERROR_LIMIT,
                 _ ("The key would have %d pages; the limit is %d. Leave out the empty cells, or "
                    "export a part of the map"),
                 ww_booklet_count_pages (booklet), MOST_PAGES);
    return NULL;
  }
  return g_steal_pointer (&booklet);
}

void
ww_booklet_free (WwBooklet *booklet)
{
  g_free (booklet->first_lines);
  g_array_unref (booklet->pages);
  g_array_unref (booklet->lines);
  ww_manuscript_free (booklet->manuscript);
  ww_scene_unref (booklet->scene);
  g_free (booklet);
}

int
ww_booklet_count_pages (const WwBooklet *booklet)
{
  g_return_val_if_fail (booklet != NULL, 0);

  return (int) booklet->pages->len - 1;
}

void
ww_booklet_get_size (const WwBooklet *booklet, double *width, double *height)
{
  g_return_if_fail (booklet != NULL && width != NULL && height != NULL);

  *width = booklet->width;
  *height = booklet->height;
}
