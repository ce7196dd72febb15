#pragma once

#include "geometry/ww-point.h"
#include "model/ww-record.h"

#define WW_MAX_PICTURE_SIDE 65535
#define WW_USUAL_PAGE_NAME "world-map.html"
#define WW_USUAL_MINIMAP_PIXELS 8 /* across a tile */
#define WW_USUAL_MINIMAP_RADIUS 5 /* tiles */
#define WW_POINTS_PER_MM (72 / 25.4)

typedef enum {
  WW_EXPORT_WWMAP,
  WW_EXPORT_PNG,
  WW_EXPORT_PDF,
  WW_EXPORT_SVG,
  WW_EXPORT_HTML,
  WW_EXPORT_JSON,
  WW_EXPORT_ELEVATION,
  WW_EXPORT_KEY_CSV,
  WW_EXPORT_KEY_JSON,
  WW_EXPORT_REALM_TABS,
  WW_EXPORT_REALM_CONFIG,
  WW_EXPORT_CHUNKS, /* those for tiles come last */
  WW_EXPORT_TILED,
  WW_EXPORT_MINIMAPS,
  WW_EXPORT_TILE_LIST,
  WW_EXPORT_EXPLORED,
  WW_EXPORT_TILE_SHEET,
} WwExportFormat;

typedef enum {
  WW_TABLETOP_NONE,
  WW_TABLETOP_FOUNDRY,
  WW_TABLETOP_ROLL20,
} WwTabletop;

typedef enum {
  WW_PAPER_NONE,
  WW_PAPER_A4,
  WW_PAPER_LETTER,
  WW_PAPER_A3,
  WW_PAPER_TABLOID,
  WW_PAPER_A2,
  WW_PAPER_A1,
  WW_PAPER_A0,
} WwPaperKind;

typedef struct {
  WwChoice choice;
  double width, height;      /* mm, upright */
  const char *standard_name; /* as printers know it */
} WwPaper;

/* Zero is the default of every member, so it need not be made as a record. */
typedef struct {
  WwRecord record;
  int format;   /* WwExportFormat */
  int paper;    /* WwPaperKind: what the picture fills. With none, the width says */
  int width;    /* pixels */
  int dpi;      /* on paper */
  int poster;   /* WwPaperKind: the pages that a PDF is split over */
  int tabletop; /* WwTabletop: a PNG whose size goes by the grid */
  int cell_pixels;
  gboolean hide_grid; /* in that */
  gboolean with_key;  /* a PDF ends with the key to its grid */
  int tile_pixels;    /* these three for mini-maps */
  int reach;
  gboolean grouped;
  gboolean player;
  gboolean isometric;
  gboolean cropped;
  WwRect area; /* the part of the picture to take, if it is cropped */
} WwExportOptions;

extern const WwChoices ww_export_choices;
extern const WwPaper ww_papers[];
extern const WwSchema ww_export_schema;

/* The format with that id, or with another usual spelling of it; or -1. */
int ww_export_find_format (const char *name);
/* The format that @path's extension stands for, or -1. */
int ww_export_guess_format (const char *path);
/* The extensions that name a format, with commas between. The caller frees it. */
char *ww_export_join_extensions (void);
/* Whether it opens again as the world that it was, so that it may be someone's only copy. */
gboolean ww_export_is_document (WwExportFormat format);
/* Whether it goes by the options' width; by a map's style and layers; and by its grid. */
gboolean ww_export_has_width (WwExportFormat format);
gboolean ww_export_has_style (WwExportFormat format);
gboolean ww_export_has_grid (WwExportFormat format);
/* Whether it is a picture of one map, with a size. */
gboolean ww_export_is_picture (WwExportFormat format);
gboolean ww_export_holds_all_maps (WwExportFormat format);
gboolean ww_export_needs_tiles (WwExportFormat format);
/* NULL for a folder. */
const char *ww_export_get_extension (WwExportFormat format);
/* The pixels across a cell that suit it. */
int ww_tabletop_get_pixels (WwTabletop tabletop);

WW_DEFINE_RECORD_CLEANUP (WwExportOptions)
