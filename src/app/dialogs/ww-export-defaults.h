/* What the export dialog begins with. */
#pragma once

#include "app/dialogs/ww-export-offers.h"

/* A4 or Letter, by the locale. */
WwPaperKind ww_get_usual_paper (void);
/* Those of the last export where they still apply, or else those that suit the map. @offered lists
 * the formats, and ends with -1. */
WwExportOptions *ww_export_suggest_options (const WwExportContext *ctx, const int *offered,
                                            gboolean to_print);
