/* Which options the export dialog offers, for the map and for the choices made so far. */
#pragma once

#include "app/session/ww-session.h"
#include "export/common/ww-export-options.h"
#include "render/scene/ww-scene.h"

typedef struct {
  WwSession *session;
  WwScene *scene; /* the canvas's, or NULL */
  WwRect visible; /* likewise */
} WwExportContext;

/* Whether @chosen asks for the map's page. */
gboolean ww_export_is_of_page (const WwExportContext *ctx, const WwExportOptions *chosen);
/* Leaves out the choices that do not apply, and names in @keys those that the form is to show. */
WwExportOptions *ww_export_narrow_options (const WwExportContext *ctx,
                                           const WwExportOptions *chosen, GString *keys);
