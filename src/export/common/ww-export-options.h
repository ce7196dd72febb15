#pragma once

#include "geometry/ww-point.h"
#include "model/ww-page-setup.h"

#define WW_MAX_PICTURE_SIDE 65535
#define WW_USUAL_MINIMAP_PIXELS 8 /* across a tile */
#define WW_USUAL_MINIMAP_RADIUS 5 /* tiles */
#define WW_POINTS_PER_MM (72 / 25.4)

/* Rows of ww_exporters. */
typedef enum {
  WW_EXPORT_WWMAP,
  WW_EXPORT_PNG,
  WW_EXPORT_JPEG,
  WW_EXPORT_PDF,
  WW_EXPORT_SVG,
  WW_EXPORT_HTML,
  WW_EXPORT_JSON,
  WW_EXPORT_ELEVATION,
  WW_EXPORT_KEY_CSV,
  WW_EXPORT_KEY_JSON,
  WW_EXPORT_KEY_MARKDOWN,
  WW_EXPORT_UVTT,
  WW_EXPORT_FOUNDRY,
  WW_EXPORT_OBSIDIAN,
  WW_EXPORT_GEOJSON,
  WW_EXPORT_REALM_TABS,
  WW_EXPORT_REALM_CONFIG,
  WW_EXPORT_CHUNKS,
  WW_EXPORT_TILED,
  WW_EXPORT_MINIMAPS,
  WW_EXPORT_TILE_LIST,
  WW_EXPORT_EXPLORED,
  WW_EXPORT_TILE_SHEET,
  WW_N_EXPORT_FORMATS,
} WwExportFormat;

typedef enum {
  WW_TABLETOP_NONE,
  WW_TABLETOP_FOUNDRY,
  WW_TABLETOP_ROLL20,
  WW_TABLETOP_ROLL20_LEGACY, /* whose hexes are stretched */
} WwTabletop;

typedef enum {
  WW_EXTENT_PAGE, /* if the map has one */
  WW_EXTENT_MAP,
} WwExtent;

/* Zero is the default of every member, so it need not be made as a record. */
typedef struct {
  WwRecord record;
  int format; /* WwExportFormat */
  int extent; /* WwExtent */
  int paper;  /* WwPaperKind: what a picture without a page fills. With none, the width says */
  int width;  /* pixels */
  int dpi;    /* on paper */
  int poster; /* WwPaperKind: the pages that a PDF is split over */
  gboolean inch_cells; /* A cell of the grid is an inch wide on a PDF, whatever its paper. */
  int tabletop;        /* WwTabletop: a PNG whose size goes by the grid */
  int cell_pixels;
  gboolean hide_grid, hide_labels; /* in that */
  gboolean world_file;             /* beside a PNG or a JPEG */
  gboolean with_key;               /* a PDF ends with the key to its grid */
  gboolean skip_empty;             /* A key has only the cells with a place or a note. */
  int tile_pixels;                 /* these three for mini-maps */
  int tile_radius;
  gboolean grouped;
  gboolean player;
  gboolean with_fog; /* for ww_export_choose_fog(); ww_export() itself goes by the fog's layer */
  gboolean isometric;
  gboolean smooth;        /* A PNG in black and white keeps the greys at the edges of its lines. */
  gboolean is_seen_close; /* Its viewers zoom in, so names stay small however few they are. */
  gboolean cropped;
  WwRect area; /* the part of the picture to take, if it is cropped */
} WwExportOptions;

extern const WwChoices ww_extent_choices, ww_paper_choices, ww_poster_choices, ww_tabletop_choices;

/* Whether a picture of @map with these options is of its page. */
gboolean ww_export_options_use_page (const WwExportOptions *options, const WwMap *map);
/* The pixels across a cell that suit it. */
int ww_tabletop_get_pixels (WwTabletop tabletop);

WW_DEFINE_RECORD_CLEANUP (WwExportOptions)
