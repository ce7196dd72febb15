/* A nation, province or ethnic group at a glance: a small map, its totals, and pie charts. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-viewer.h"
#include "render/scene/ww-scene.h"

#define WW_TYPE_AREA_REPORT (ww_area_report_get_type ())
G_DECLARE_FINAL_TYPE (WwAreaReport, ww_area_report, WW, AREA_REPORT, GtkBox)

/* Empties it, and drops a report that is being worked out. */
void ww_area_report_clear (WwAreaReport *self);
/* Works it out on a worker. @scene may be NULL, and need not be of @map; it only saves work. */
void ww_area_report_show (WwAreaReport *self, const WwMap *map, const WwScene *scene,
                          WwEntityRef area);
