/* The page is resources/page/. What these write has the types that its script declares. */
#pragma once

#include "base/ww-job.h"
#include "formats/ww-json-writer.h"
#include "render/ww-scene.h"

/* Gzipped, in base64. */
void ww_html_write_packed (WwJsonWriter *writer, gconstpointer bytes, gsize size);

/* For the tooltips. */
void ww_html_write_cells (const WwMap *map, WwJsonWriter *writer);
void ww_html_write_grid (const WwScene *scene, WwJsonWriter *writer);
/* As #RRGGBBAA. */
void ww_html_write_ink (WwInk ink, WwJsonWriter *writer);

/* These write members of the map's object. */
gboolean ww_html_write_grounds (const WwScene *scene, int width, WwJsonWriter *writer, WwJob *job,
                                GError **error);
void ww_html_write_overlays (const WwScene *scene, WwJsonWriter *writer);
