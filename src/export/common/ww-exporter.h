/* What the program knows of one format that it writes. */

#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "export/common/ww-export-options.h"
#include "model/ww-snapshot.h"
#include "render/scene/ww-scene.h"

typedef enum {
  /* It takes every map of the document, unless the user names one. */
  WW_EXPORT_HOLDS_ALL_MAPS = 1 << 0,
  /* It opens again as the world that it was, so it may be someone's only copy. */
  WW_EXPORT_IS_DOCUMENT = 1 << 1,
  WW_EXPORT_IS_PICTURE = 1 << 2, /* It is a picture of one map, with a size. */
  WW_EXPORT_USES_WIDTH = 1 << 3,
  WW_EXPORT_USES_STYLE = 1 << 4, /* It goes by the map's style and layers. */
  WW_EXPORT_USES_GRID = 1 << 5,
  WW_EXPORT_LISTS_GRID = 1 << 6,      /* It gives the numbers of the grid's cells. */
  WW_EXPORT_IS_FOR_TABLETOP = 1 << 7, /* It is sized by its grid without being told to. */
} WwExportTraits;

typedef struct WwExporter WwExporter;
typedef struct WwLayout WwLayout;
typedef struct WwReplacement WwReplacement;

typedef struct {
  const WwExporter *exporter;
  const WwSnapshot *snapshot; /* For a players' copy, this is redacted already. */
  const WwMap *map;           /* the first map of that snapshot */
  const WwExportOptions *options;
  const char *path;
  WwReplacement *replacement; /* for write(), which may add a companion to its file */
  WwJob *job;
} WwExportRequest;

struct WwExporter {
  WwChoice choice;
  const char *alias; /* another usual spelling of its id, or NULL */
  /* NULL for a folder. A file name that ends in it means the first format that has it. */
  const char *extension;
  /* What a suggested name has before the extension, marked with N_(); or NULL. */
  const char *name_ending;
  const char *usual_name;   /* a fixed name to suggest instead, or NULL */
  const char *hint;         /* what it is for, marked with N_() */
  const char *instructions; /* what to do with it next, marked likewise; or NULL */
  /* The keys of the options that the dialog offers for it, with spaces between; or NULL. */
  const char *options;
  WwExportTraits traits;
  WwCapabilities needs; /* of the ground */
  /* Whether the dialog offers it for a map that has those. NULL for always. */
  gboolean (*is_useful) (const WwSnapshot *snapshot, const WwMap *map);

  /* A format has one of these. The first fills a file, which the caller opens and commits. The
   * second is for a format with several files, and puts them in place itself. */
  gboolean (*write) (const WwExportRequest *request, WwOutput *output, GError **error);
  gboolean (*write_files) (const WwExportRequest *request, GError **error);
  /* For a format that holds a picture of its own kind, this stands in for ww_layout_new(). For any
   * other it is NULL. */
  WwLayout *(*lay_out) (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
                        GError **error);
};
