/* A stocked site keeps the templates of its texts, so that the names and directions in them can
 * follow the map. A text that the user has changed is theirs, and is left alone. */
#pragma once

#include "generate/stock/ww-gazetteer.h"
#include "model/ww-lore.h"

/* Gives @site the templates of its description, its secret and its rumour. */
void ww_site_set_templates (WwLocation *site, const char *description, const char *secret,
                            const char *rumour);
/* Fills those in, from what a gazetteer says of it now. */
void ww_site_fill_texts (WwLocation *site, WwGazetteer *gazetteer);
/* Its description with words such as “the river” for every name. NULL unless that text is still the
 * generator's. */
char *ww_site_describe_vaguely (const WwLocation *site);

/* The part of @name that is the same within a sentence, where “The” loses its capital. */
const char *ww_skip_article (const char *name);
/* @text may be NULL. */
gboolean ww_text_has_any_name (const char *text, const GPtrArray *names);

/* @map with the texts filled in again of the sites that have moved since @before, or that name
 * something that has been renamed, moved or removed. NULL if there are none. */
WwMap *ww_stock_follow (const WwMap *map, const WwMap *before);
