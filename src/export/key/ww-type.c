#include "export/key/ww-type.h"

#include <pango/pangocairo.h>

#include "render/paint/ww-glyphs.h"

#define PIECE_LENGTH 2000 /* characters */
#define ASIDE_SIZE 8.5
#define BODY                                                                                       \
  {                                                                                                \
    WW_FONT_ROMAN, 9.5, WW_TONE_INK                                                                \
  }
#define SMALL                                                                                      \
  {                                                                                                \
    WW_FONT_ROMAN, 9, WW_TONE_INK                                                                  \
  }

const WwParagraphStyle ww_paragraph_styles[] = {
  [WW_PARAGRAPH_CHAPTER] = { .face = { WW_FONT_ROMAN, 19, WW_TONE_ACCENT },
                             .leading = 26,
                             .space_before = 16,
                             .is_wide = TRUE,
                             .keeps_with_next = TRUE },
  [WW_PARAGRAPH_CONTENTS] = { .face = { WW_FONT_ROMAN, 10.5, WW_TONE_INK },
                              .leading = 14,
                              .space_before = 10 },
  [WW_PARAGRAPH_CELL] = { .face = { WW_FONT_BOLD, 11, WW_TONE_ACCENT },
                          .margin_face = { WW_FONT_BOLD, 12, WW_TONE_ACCENT },
                          .leading = 15,
                          .space_before = 7,
                          .space_within = 7,
                          .keeps_with_next = TRUE },
  [WW_PARAGRAPH_BRIEF] = { .face = SMALL,
                           .margin_face = { WW_FONT_BOLD, 9, WW_TONE_INK },
                           .leading = 11,
                           .space_before = 8 },
  [WW_PARAGRAPH_SECTION] = { .face = { WW_FONT_BOLD, 12, WW_TONE_ACCENT },
                             .margin_face = { WW_FONT_BOLD, 10.5, WW_TONE_ACCENT },
                             .leading = 16,
                             .space_before = 9,
                             .space_within = 9,
                             .keeps_with_next = TRUE },
  [WW_PARAGRAPH_FACTS] = { .face = { WW_FONT_ROMAN, ASIDE_SIZE, WW_TONE_MUTED },
                           .leading = 10.5,
                           .keeps_with_next = TRUE },
  [WW_PARAGRAPH_PLACE] = { .face = { WW_FONT_ROMAN, 10.5, WW_TONE_INK },
                           .leading = 13,
                           .space_before = 4,
                           .space_within = 4,
                           .keeps_with_next = TRUE },
  [WW_PARAGRAPH_TEXT] = { .face = BODY, .leading = 11.6, .space_before = 1.5, .space_within = 3 },
  [WW_PARAGRAPH_SECRET] = { .face = BODY,
                            .leading = 11.6,
                            .space_before = 3,
                            .space_within = 3,
                            .indent = 6 },
  [WW_PARAGRAPH_CAPTION] = { .face = BODY,
                             .leading = 11.6,
                             .space_before = 3,
                             .keeps_with_next = TRUE },
  [WW_PARAGRAPH_ITEM] = { .face = SMALL,
                          .margin_face = { WW_FONT_BOLD, 9, WW_TONE_ACCENT },
                          .leading = 11,
                          .space_within = 1.5,
                          .indent = 10 },
  [WW_PARAGRAPH_ROW] = { .face = { WW_FONT_ROMAN, 8.7, WW_TONE_INK },
                         .margin_face = { WW_FONT_BOLD, 9.5, WW_TONE_INK },
                         .leading = 10.2,
                         .space_before = 3,
                         .space_within = 2.6 },
  [WW_PARAGRAPH_INDEX] = { .face = SMALL,
                           .margin_face = { WW_FONT_BOLD, 11, WW_TONE_ACCENT },
                           .leading = 10.6,
                           .space_before = 4 },
};

/* The part of @span that is in a piece, as bytes of that piece's @text. */
static gboolean
find_bytes (const char *text, glong start, const WwSpan *span, guint *from, guint *to)
{
  glong first = MAX (span->start - start, 0), last = MIN (span->end - start, PIECE_LENGTH);

  if (first >= last)
    return FALSE;
  *from = (guint) (g_utf8_offset_to_pointer (text, first) - text);
  *to = (guint) (g_utf8_offset_to_pointer (text, last) - text);
  return TRUE;
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint from, guint to)
{
  attribute->start_index = from;
  attribute->end_index = to;
  pango_attr_list_insert (list, attribute);
}

static PangoAttribute *
create_color (WwColor color)
{
  return pango_attr_foreground_new (257 * (color >> 16 & 0xff), 257 * (color >> 8 & 0xff),
                                    257 * (color & 0xff));
}

/* Replacing a letter may change the bytes of @text, but not the count of its characters. */
static void
emphasize (PangoLayout *layout, const char *text, const WwParagraph *paragraph, glong start,
           const WwColor tones[WW_N_TONES])
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  double size = ww_paragraph_styles[paragraph->kind].face.size;
  guint from, to;

  for (guint i = 0; i < paragraph->spans->len; i++) {
    const WwSpan *span = &g_array_index (paragraph->spans, WwSpan, i);

    if (!find_bytes (text, start, span, &from, &to))
      continue;
    if (span->emphasis == WW_EMPHASIS_STRONG || span->emphasis == WW_EMPHASIS_LEAD)
      add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_SEMIBOLD), from, to);
    if (span->emphasis == WW_EMPHASIS_LEAD) {
      add_attribute (list, pango_attr_font_features_new ("smcp"), from, to);
      add_attribute (list, create_color (tones[WW_TONE_ACCENT]), from, to);
    }
    if (span->emphasis == WW_EMPHASIS_ASIDE) {
      add_attribute (list, pango_attr_style_new (PANGO_STYLE_ITALIC), from, to);
      add_attribute (list, pango_attr_scale_new (ASIDE_SIZE / size), from, to);
      add_attribute (list, create_color (tones[WW_TONE_MUTED]), from, to);
    }
  }
  pango_layout_set_attributes (layout, list);
}

PangoLayout *
ww_type_lay_out (const WwParagraph *paragraph, glong start, double width,
                 const WwColor tones[WW_N_TONES], const char *place, glong *next, int *count)
{
  g_return_val_if_fail (paragraph != NULL && tones != NULL, NULL);

  WwTypeface face = ww_paragraph_styles[paragraph->kind].face;
  const char *text = g_utf8_offset_to_pointer (paragraph->text->str, start), *end = text;

  for (int i = 0; i < PIECE_LENGTH && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  g_autofree char *piece = g_strndup (text, end - text);
  PangoLayout *layout = ww_font_layout (face.font, "", 0);

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, (int) (width * WW_LAYOUT_SIZE / face.size * PANGO_SCALE));
  emphasize (layout, piece, paragraph, start, tones);
  ww_glyphs_set_text (layout, piece);

  const char *drawn = pango_layout_get_text (layout);

  if (!g_str_equal (drawn, piece))
    emphasize (layout, drawn, paragraph, start, tones);
  if (place != NULL)
    ww_glyphs_warn_replaced (place, piece, drawn);
  if (next == NULL)
    return layout;
  *count = pango_layout_get_line_count (layout);
  *next = *end != '\0' ? start + PIECE_LENGTH : 0;
  /* The last line may go on beyond the piece, and so is left to the next. */
  if (*end != '\0' && *count > 1)
    *next = start +
            g_utf8_strlen (drawn, pango_layout_get_line_readonly (layout, --*count)->start_index);
  return layout;
}

static double
to_points (int length, double size)
{
  return length * size / (WW_LAYOUT_SIZE * PANGO_SCALE);
}

gboolean
ww_type_find_span (PangoLayoutLine *line, glong start, const WwSpan *span, double size,
                   double *left, double *right)
{
  g_return_val_if_fail (line != NULL && span != NULL && left != NULL && right != NULL, FALSE);

  guint from, to;
  int first, last;

  if (!find_bytes (pango_layout_get_text (line->layout), start, span, &from, &to))
    return FALSE;
  from = MAX (from, (guint) line->start_index);
  to = MIN (to, (guint) (line->start_index + line->length));
  if (from >= to)
    return FALSE;
  pango_layout_line_index_to_x (line, (int) from, FALSE, &first);
  pango_layout_line_index_to_x (line, (int) to, FALSE, &last);
  *left = to_points (MIN (first, last), size);
  *right = to_points (MAX (first, last), size);
  return TRUE;
}

static double
measure_line (PangoLayoutLine *line, double size)
{
  PangoRectangle extents;

  pango_layout_line_get_extents (line, NULL, &extents);
  return to_points (extents.width, size);
}

/* Layouts are large, and scaled down. */
double
ww_type_show_line (cairo_t *cr, PangoLayoutLine *line, double x, double baseline, double size)
{
  g_return_val_if_fail (cr != NULL && line != NULL, 0);

  cairo_save (cr);
  cairo_translate (cr, x, baseline);
  cairo_scale (cr, size / WW_LAYOUT_SIZE, size / WW_LAYOUT_SIZE);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout_line (cr, line);
  cairo_restore (cr);
  return measure_line (line, size);
}

double
ww_type_show_text (cairo_t *cr, WwTypeface face, const char *text, double x, double baseline,
                   double align, double room)
{
  g_return_val_if_fail (cr != NULL && text != NULL && room > 0, 0);

  g_autoptr (PangoLayout) layout = ww_font_layout (face.font, text, 0);
  PangoLayoutLine *line = pango_layout_get_line_readonly (layout, 0);
  double natural = measure_line (line, face.size), width = MIN (natural, room);

  return ww_type_show_line (cr, line, x - align * width, baseline,
                            natural > room ? face.size * room / natural : face.size);
}
