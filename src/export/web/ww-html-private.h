/* The page is resources/page/. What these write has the types that its script declares. */
#pragma once

#include "base/ww-job.h"
#include "export/games/ww-sprite-sheet.h"
#include "formats/json/ww-json-writer.h"
#include "render/scene/ww-scene.h"

/* An array of WwFact from @first on, as labels and values by turns. */
void ww_html_write_facts (const GArray *facts, guint first, WwJsonWriter *writer);
void ww_html_write_tiles (const WwMap *map, WwSpriteSheet *sprite_sheet, WwJsonWriter *writer);
/* For the tooltips. */
void ww_html_write_cells (const WwMap *map, WwJsonWriter *writer);
void ww_html_write_grid (const WwScene *scene, WwJsonWriter *writer);
/* As #RRGGBBAA. */
void ww_html_write_ink (WwInk ink, WwJsonWriter *writer);

/* These write members of the map's object. */
gboolean ww_html_write_grounds (const WwScene *scene, int width, WwJsonWriter *writer, WwJob *job,
                                GError **error);
void ww_html_write_overlays (const WwScene *scene, WwJsonWriter *writer);
