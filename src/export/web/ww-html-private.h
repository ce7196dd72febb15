/* The page is resources/page/. What these write has the types that its script declares. */
#pragma once

#include "base/ww-job.h"
#include "export/games/ww-sprite-sheet.h"
#include "export/web/ww-html-sheets.h"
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

/* These write members of the map's object. The ground has @share of the usual pixels, unless it is
 * given a @width. */
gboolean ww_html_write_grounds (const WwScene *scene, int width, double share, WwJsonWriter *writer,
                                WwJob *job, GError **error);
void ww_html_write_overlays (const WwScene *scene, WwJsonWriter *writer);
/* All that can be pointed at or searched for. */
void ww_html_write_things (const WwScene *scene, const WwSheet *sheet, WwJsonWriter *writer);
void ww_html_write_box (WwRect box, WwJsonWriter *writer);

/* A small JPEG of @map with its names, for a browser that runs no scripts. It shows @area, unless
 * that is empty. */
GBytes *ww_html_draw_still (const WwMap *map, WwRect area, GError **error);
/* What the page's labels and its lists know an entity by. The caller frees it. */
char *ww_html_name_thing (WwTableKind table, int id);
