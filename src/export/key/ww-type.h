/* How the paragraphs of a booklet look, and their text as Pango lays it out. Lengths are in
 * typographic points. A layout belongs to the thread that made it. */
#pragma once

#include <cairo.h>

#include "export/key/ww-manuscript.h"
#include "render/paint/ww-fonts.h"

#define WW_SECRET_PADDING 3.
#define WW_FOLIO_ROOM 20. /* at the end of a line, for the number of a page */

typedef enum {
  WW_TONE_INK,
  WW_TONE_ACCENT,
  WW_TONE_MUTED,
  WW_TONE_RULE,
  WW_TONE_TINT,
  WW_N_TONES,
} WwTone;

typedef struct {
  WwFont font;
  double size;
  WwTone tone;
} WwTypeface;

typedef struct {
  WwTypeface face, margin_face;
  double leading;
  double space_before, space_within; /* after another kind of paragraph; after the same kind */
  double indent;                     /* beyond the margin in which labels hang */
  gboolean is_wide;                  /* It takes that margin too. */
  gboolean keeps_with_next;
} WwParagraphStyle;

extern const WwParagraphStyle ww_paragraph_styles[WW_N_PARAGRAPH_KINDS];

/* Pango's widths overflow in a paragraph of some 60,000 letters, so this lays out only a piece: up
 * to a few thousand characters from the character @start. @next, unless it is NULL, gets the start
 * of the next piece, or 0 after the last; and @count the number of lines that belong to this one.
 * Warnings about letters that cannot be drawn name @place, unless that is NULL. */
PangoLayout *ww_type_lay_out (const WwParagraph *paragraph, glong start, double width,
                              const WwColor tones[WW_N_TONES], const char *place, glong *next,
                              int *count);
/* Whether @span shows on a line of that piece; if so, between which distances from its left end. */
gboolean ww_type_find_span (PangoLayoutLine *line, glong start, const WwSpan *span, double size,
                            double *left, double *right);

/* These return the width of what they draw. The first is for a line of such a piece. The second
 * shrinks @text to fit in @room, and puts the share @align of it to the left of @x. */
double ww_type_show_line (cairo_t *cr, PangoLayoutLine *line, double x, double baseline,
                          double size);
double ww_type_show_text (cairo_t *cr, WwTypeface face, const char *text, double x, double baseline,
                          double align, double room);
