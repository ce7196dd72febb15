/* The page on which a map is printed. */
#pragma once

#include "model/ww-map.h"

#define WW_MM_PER_INCH 25.4
/* The title, legend, scale bar and compass, in the order of their layers. */
#define WW_N_PIECES 4
#define WW_SMALLEST_PIECE 0.2 /* times its usual size */
#define WW_LARGEST_PIECE 5.

typedef enum {
  WW_FRAME_DOUBLE,
  WW_FRAME_SINGLE,
  WW_FRAME_GRADUATED,
  WW_FRAME_ORNAMENTED,
  WW_FRAME_BRAIDED,
  WW_FRAME_NONE,
} WwFrameKind;

typedef enum {
  WW_COMPASS_STAR,
  WW_COMPASS_ROSE,
  WW_COMPASS_CROSS,
  WW_COMPASS_ARROW,
} WwCompassKind;

typedef enum {
  WW_PAPER_NONE,
  WW_PAPER_A4,
  WW_PAPER_LETTER,
  WW_PAPER_A3,
  WW_PAPER_TABLOID,
  WW_PAPER_A2,
  WW_PAPER_A1,
  WW_PAPER_A0, /* the last that a picture without a page can fill */
  WW_PAPER_A5,
  WW_PAPER_TRADE,
  WW_PAPER_DIGEST,
  WW_PAPER_NOVEL,
  WW_PAPER_POCKET,
  WW_PAPER_B_FORMAT,
  WW_PAPER_ROYAL,
  WW_PAPER_CUSTOM,
} WwPaperKind;

typedef struct {
  WwChoice choice;
  double width, height;      /* mm, upright */
  const char *standard_name; /* as printers know it, or NULL */
} WwPaper;

/* Which part of the map the page shows. */
typedef enum {
  WW_FIT_LAND,
  WW_FIT_MAP,
  WW_FIT_CHOSEN,
} WwFit;

typedef struct {
  double x, y; /* of its middle, from 0 to 1 across the frame; negative until the user moves it */
  double size; /* times the usual */
} WwPiecePlace;

/* Lengths on paper are in mm. */
struct WwPageSetup {
  WwRecord record;
  int paper;            /* WwPaperKind. With none, the map has no page */
  double width, height; /* of custom paper, upright */
  gboolean landscape;
  double margin, bleed;
  gboolean spread;      /* It is two pages, side by side. */
  double gutter;        /* on each side of the fold */
  double smallest_text; /* typographic points */
  char *subtitle;
  int fit;                   /* WwFit */
  double centre_x, centre_y; /* of the chosen part, in map units */
  double span;               /* its height */
  WwPiecePlace pieces[WW_N_PIECES];
};

extern const WwPaper ww_papers[];
extern const WwChoices ww_page_size_choices;
extern const WwChoices ww_frame_choices, ww_compass_choices;
extern const WwSchema ww_page_setup_schema;

static inline gboolean
ww_map_has_page (const WwMap *map)
{
  return map->page->paper != WW_PAPER_NONE;
}

/* The size once it is trimmed: of both pages, if it is a spread. */
void ww_page_setup_get_size (const WwPageSetup *page, double *width, double *height);
/* That of one page, as ww_page_setup_parse_paper() reads it. The caller frees it. */
char *ww_page_setup_format_size (const WwPageSetup *page);
/* Takes the id of a paper, or a size such as "6x9in" or "210 × 148 mm", which sets the orientation
 * too. Fails with WW_ERROR_USAGE. */
gboolean ww_page_setup_parse_paper (WwPageSetup *page, const char *text, GError **error);
/* Has it show a part of the map that is @span map units high. */
void ww_page_setup_choose_part (WwPageSetup *page, WwPoint centre, double span);
/* Leaves the part of the map, and the places and sizes of the pieces, to the program again. */
void ww_page_setup_reset_layout (WwPageSetup *page);

/* Reads a length such as "3mm", "1.5 cm" or "0.125in". A bare number is in mm. Fails with
 * WW_ERROR_USAGE. */
gboolean ww_parse_paper_length (const char *text, double *mm, GError **error);

WW_DEFINE_RECORD_CLEANUP (WwPageSetup)
