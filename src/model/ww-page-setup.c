#include "model/ww-page-setup.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-parse.h"

#define SHORTEST_SIDE 40. /* mm */
#define LONGEST_SIDE 2400.
#define SAME_SIZE 0.05 /* mm */
#define FARTHEST 1e7   /* map units */

G_STATIC_ASSERT (WW_LAYER_TITLE + WW_N_PIECES - 1 == WW_LAYER_COMPASS);

static const WwChoice frames[] = {
  [WW_FRAME_DOUBLE] = { "double", N_ ("Double Rule") },
  [WW_FRAME_SINGLE] = { "single", N_ ("Single Rule") },
  [WW_FRAME_GRADUATED] = { "graduated", N_ ("Graduated") },
  [WW_FRAME_ORNAMENTED] = { "ornamented", N_ ("Ornamented") },
  [WW_FRAME_BRAIDED] = { "braided", N_ ("Braided") },
  [WW_FRAME_NONE] = { "none", N_ ("None") },
};

static const WwChoice compasses[] = {
  [WW_COMPASS_STAR] = { "star", N_ ("Star") },
  [WW_COMPASS_ROSE] = { "rose", N_ ("Mariner’s Rose") },
  [WW_COMPASS_CROSS] = { "cross", N_ ("Four Winds") },
  [WW_COMPASS_ARROW] = { "arrow", N_ ("North Arrow") },
};

static const WwChoice fits[] = {
  [WW_FIT_LAND] = { "land", N_ ("All the Land") },
  [WW_FIT_MAP] = { "map", N_ ("The Whole Map") },
  [WW_FIT_CHOSEN] = { "chosen", N_ ("The Chosen Part") },
};

const WwPaper ww_papers[] = {
  [WW_PAPER_NONE] = { { "none", N_ ("None") }, 0, 0, NULL },
  [WW_PAPER_A4] = { { "a4", N_ ("A4") }, 210, 297, "iso_a4" },
  [WW_PAPER_LETTER] = { { "letter", N_ ("US Letter") }, 215.9, 279.4, "na_letter" },
  [WW_PAPER_A3] = { { "a3", N_ ("A3") }, 297, 420, "iso_a3" },
  [WW_PAPER_TABLOID] = { { "tabloid", N_ ("Tabloid") }, 279.4, 431.8, "na_ledger" },
  [WW_PAPER_A2] = { { "a2", N_ ("A2") }, 420, 594, "iso_a2" },
  [WW_PAPER_A1] = { { "a1", N_ ("A1") }, 594, 841, "iso_a1" },
  [WW_PAPER_A0] = { { "a0", N_ ("A0") }, 841, 1189, "iso_a0" },
  [WW_PAPER_A5] = { { "a5", N_ ("A5") }, 148, 210, "iso_a5" },
  [WW_PAPER_TRADE] = { { "6x9in", N_ ("6 × 9 in") }, 152.4, 228.6, NULL },
  [WW_PAPER_DIGEST] = { { "5.5x8.5in", N_ ("5.5 × 8.5 in") }, 139.7, 215.9, NULL },
  [WW_PAPER_NOVEL] = { { "5x8in", N_ ("5 × 8 in") }, 127, 203.2, NULL },
  [WW_PAPER_POCKET] = { { "4.25x6.87in", N_ ("4.25 × 6.87 in") }, 107.95, 174.498, NULL },
  [WW_PAPER_B_FORMAT] = { { "b-format", N_ ("B Format") }, 129, 198, NULL },
  [WW_PAPER_ROYAL] = { { "royal", N_ ("Royal") }, 156, 234, NULL },
  [WW_PAPER_CUSTOM] = { { "custom", N_ ("Custom") }, 0, 0, NULL },
};

const WwChoices ww_frame_choices = WW_CHOICES (frames);
const WwChoices ww_compass_choices = WW_CHOICES (compasses);
const WwChoices ww_page_size_choices = WW_CHOICES (ww_papers);
static const WwChoices fit_choices = WW_CHOICES (fits);

#define PIECE_FIELD(name, index, member)                                                           \
  .key = name "_" #member, .type = WW_FIELD_REAL,                                                  \
  .offset = G_STRUCT_OFFSET (WwPageSetup, pieces[index].member), .is_public = TRUE, .sparse = TRUE
#define PIECE_FIELDS(name, index)                                                                  \
  { PIECE_FIELD (name, index, x), .initial = -1, .min = -1, .max = 1 },                            \
      { PIECE_FIELD (name, index, y), .initial = -1, .min = -1, .max = 1 },                        \
  {                                                                                                \
    PIECE_FIELD (name, index, size), .initial = 1, .min = WW_SMALLEST_PIECE,                       \
                                     .max = WW_LARGEST_PIECE                                       \
  }

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwPageSetup, paper, CHOICE), .label = N_ ("Page Size"),
    .choices = &ww_page_size_choices },
  { WW_PUBLIC_FIELD (WwPageSetup, width, REAL), .initial = 152.4, .min = SHORTEST_SIDE,
    .max = LONGEST_SIDE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwPageSetup, height, REAL), .initial = 228.6, .min = SHORTEST_SIDE,
    .max = LONGEST_SIDE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwPageSetup, landscape, BOOL), .label = N_ ("Landscape") },
  { WW_PUBLIC_FIELD (WwPageSetup, margin, REAL), .label = N_ ("Margin in mm"), .initial = 12.7,
    .min = 0, .max = 200, .step = 0.5 },
  { WW_PUBLIC_FIELD (WwPageSetup, bleed, REAL), .label = N_ ("Bleed in mm"), .min = 0, .max = 25,
    .step = 0.5 },
  { WW_PUBLIC_FIELD (WwPageSetup, spread, BOOL), .label = N_ ("Two-Page Spread") },
  { WW_PUBLIC_FIELD (WwPageSetup, gutter, REAL), .label = N_ ("Gutter in mm"), .initial = 8,
    .min = 0, .max = 50, .step = 0.5 },
  { WW_PUBLIC_FIELD (WwPageSetup, smallest_text, REAL), .label = N_ ("Smallest Text in pt"),
    .initial = 6, .min = 2, .max = 24, .step = 0.5 },
  { WW_PUBLIC_FIELD (WwPageSetup, subtitle, TEXT), .label = N_ ("Subtitle") },
  { WW_PUBLIC_FIELD (WwPageSetup, fit, CHOICE), .label = N_ ("Shows"), .choices = &fit_choices },
  { WW_PUBLIC_FIELD (WwPageSetup, centre_x, REAL), .min = -FARTHEST, .max = FARTHEST,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwPageSetup, centre_y, REAL), .min = -FARTHEST, .max = FARTHEST,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwPageSetup, span, REAL), .min = 0, .max = FARTHEST, .sparse = TRUE },
  PIECE_FIELDS ("title", 0),
  PIECE_FIELDS ("legend", 1),
  PIECE_FIELDS ("scale_bar", 2),
  PIECE_FIELDS ("compass", 3),
};

const WwSchema ww_page_setup_schema = WW_SCHEMA (WwPageSetup, fields);

void
ww_page_setup_get_size (const WwPageSetup *page, double *width, double *height)
{
  g_return_if_fail (page != NULL);

  WwPaper paper = page->paper == WW_PAPER_CUSTOM
                      ? (WwPaper){ .width = page->width, .height = page->height }
                      : ww_papers[page->paper];

  *width = (page->landscape ? paper.height : paper.width) * (page->spread ? 2 : 1);
  *height = page->landscape ? paper.width : paper.height;
}

static gboolean
is_round_in_inches (double mm)
{
  return fabs (ww_round_to (mm / WW_MM_PER_INCH, 200) * WW_MM_PER_INCH - mm) < 1e-3;
}

char *
ww_page_setup_format_size (const WwPageSetup *page)
{
  g_return_val_if_fail (page != NULL, NULL);

  GString *text = g_string_new (NULL);
  double width, height;

  ww_page_setup_get_size (page, &width, &height);
  width /= page->spread ? 2 : 1;

  gboolean in_inches = is_round_in_inches (width) && is_round_in_inches (height);
  double unit = in_inches ? WW_MM_PER_INCH : 1;

  ww_text_append_double (text, ww_round_to (width / unit, 1000));
  g_string_append (text, " × ");
  ww_text_append_double (text, ww_round_to (height / unit, 1000));
  g_string_append (text, in_inches ? " in" : " mm");
  return g_string_free (text, FALSE);
}

/* Takes the unit off the end of @text. Returns its mm, or @usual if there is none. */
static double
take_unit (char *text, double usual)
{
  static const struct {
    const char *ending;
    double mm;
  } units[] = { { "mm", 1 },
                { "cm", 10 },
                { "in", WW_MM_PER_INCH },
                { "inch", WW_MM_PER_INCH },
                { "inches", WW_MM_PER_INCH },
                { "\"", WW_MM_PER_INCH },
                { "pt", WW_MM_PER_INCH / 72 } };

  g_strchomp (text);
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    if (g_str_has_suffix (text, units[i].ending)) {
      text[strlen (text) - strlen (units[i].ending)] = '\0';
      return units[i].mm;
    }
  }
  return usual;
}

static gboolean
parse_in_unit (char *text, double unit, double *mm)
{
  if (!ww_parse_number (g_strstrip (text), (WwNumberRange){ .max = LONGEST_SIDE / MAX (unit, 1) },
                        mm, NULL))
    return FALSE;
  *mm = ww_round_to (*mm * unit, 1000);
  return TRUE;
}

gboolean
ww_parse_paper_length (const char *text, double *mm, GError **error)
{
  g_return_val_if_fail (text != NULL && mm != NULL, FALSE);

  g_autofree char *number = g_ascii_strdown (text, -1);
  double unit = take_unit (number, 1);

  return parse_in_unit (number, unit, mm) ||
         ww_fail (error, WW_ERROR_USAGE, _ ("“%s” is not a length such as 3mm or 0.125in"), text);
}

static gboolean
parse_size (const char *text, double sides[2])
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) parts = g_strsplit (lower, strstr (lower, "×") != NULL ? "×" : "x", -1);

  if (g_strv_length (parts) != 2)
    return FALSE;

  double unit = take_unit (parts[1], 0), first_unit = take_unit (parts[0], unit);

  return unit > 0 && parse_in_unit (parts[0], first_unit, &sides[0]) &&
         parse_in_unit (parts[1], unit, &sides[1]);
}

static void
set_size (WwPageSetup *page, double shorter, double longer)
{
  for (page->paper = WW_PAPER_A4; page->paper < WW_PAPER_CUSTOM; page->paper++)
    if (fabs (ww_papers[page->paper].width - shorter) < SAME_SIZE &&
        fabs (ww_papers[page->paper].height - longer) < SAME_SIZE)
      return;
  page->width = shorter;
  page->height = longer;
}

gboolean
ww_page_setup_parse_paper (WwPageSetup *page, const char *text, GError **error)
{
  g_return_val_if_fail (page != NULL && text != NULL, FALSE);

  double sides[2];

  if (!parse_size (text, sides)) {
    int paper = ww_choices_parse (&ww_page_size_choices, text, NULL);
    g_autofree char *known =
        ww_choices_join (&(WwChoices){ ww_papers, sizeof (WwPaper), WW_PAPER_CUSTOM });

    if (paper < 0)
      return ww_fail (error, WW_ERROR_USAGE,
                      _ ("“%s” is neither a size such as 6x9in or 148x210mm, nor one of: %s"), text,
                      known);
    page->paper = paper;
    return TRUE;
  }
  if (MIN (sides[0], sides[1]) < SHORTEST_SIDE || MAX (sides[0], sides[1]) > LONGEST_SIDE)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Each side of a page must be from %.0f to %.0f mm"),
                    SHORTEST_SIDE, LONGEST_SIDE);
  set_size (page, MIN (sides[0], sides[1]), MAX (sides[0], sides[1]));
  page->landscape = sides[0] > sides[1];
  return TRUE;
}

void
ww_page_setup_choose_part (WwPageSetup *page, WwPoint centre, double span)
{
  g_return_if_fail (page != NULL);

  page->fit = WW_FIT_CHOSEN;
  page->centre_x = ww_round_to (CLAMP (centre.x, -FARTHEST, FARTHEST), 1000);
  page->centre_y = ww_round_to (CLAMP (centre.y, -FARTHEST, FARTHEST), 1000);
  page->span = ww_round_to (CLAMP (span, 0, FARTHEST), 1000);
}

void
ww_page_setup_reset_layout (WwPageSetup *page)
{
  g_return_if_fail (page != NULL);

  page->fit = WW_FIT_LAND;
  page->centre_x = page->centre_y = page->span = 0;
  for (int i = 0; i < WW_N_PIECES; i++)
    page->pieces[i] = (WwPiecePlace){ .x = -1, .y = -1, .size = 1 };
}
