/* A small picture of what an export will be, with its size or the reason that it cannot be made.
 * The signal "changed" says that it has begun or finished catching up. */
#pragma once

#include <adwaita.h>

#include "export/pictures/ww-layout.h"

#define WW_TYPE_EXPORT_PREVIEW (ww_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (WwExportPreview, ww_export_preview, WW, EXPORT_PREVIEW, GtkBox)

/* Draws it on a worker; the newest request wins. @scene may be NULL, and only saves work. */
void ww_export_preview_show (WwExportPreview *self, const WwMap *map,
                             const WwExportOptions *options, const WwScene *scene);
/* NULL while it is catching up, and if there can be none. */
const WwLayout *ww_export_preview_get_layout (WwExportPreview *self);
gboolean ww_export_preview_has_failed (WwExportPreview *self);
