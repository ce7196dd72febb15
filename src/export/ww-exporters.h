/* The formats that can be exported. The command line and the dialog both go by these rows. */

#pragma once

#include "export/common/ww-exporter.h"

extern const WwExporter ww_exporters[WW_N_EXPORT_FORMATS];
extern const WwChoices ww_export_choices;
extern const WwSchema ww_export_schema;

static inline gboolean
ww_export_has_trait (WwExportFormat format, WwExportTraits trait)
{
  return (ww_exporters[format].traits & trait) != 0;
}

static inline gboolean
ww_export_needs_tiles (WwExportFormat format)
{
  return (ww_exporters[format].needs & (WW_CAPABILITY_TILES | WW_CAPABILITY_TILE_RULES)) != 0;
}

/* Whether the option with that @key is among the format's own. */
gboolean ww_export_takes_option (WwExportFormat format, const char *key);
/* Lists the formats that suit @map, the likeliest first, and ends the list with -1. */
void ww_export_list_formats (const WwSnapshot *snapshot, const WwMap *map,
                             int formats[WW_N_EXPORT_FORMATS + 1]);

/* The format with that id, or with another usual spelling of it; or -1. */
int ww_export_find_format (const char *name);
/* The format that @path's extension stands for, or -1. */
int ww_export_guess_format (const char *path);
/* The extensions that name a format, with commas between. The caller frees it. */
char *ww_export_join_extensions (void);
/* What to do with a finished export, translated; or NULL. */
const char *ww_export_get_instructions (WwExportFormat format);
