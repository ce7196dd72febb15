/* What the files that make the players' copy share. */
#pragma once

#include "edit/ww-redact.h"

/* Adds the public fields of an @entity of @map to @kept, with the next id, for the caller to
 * change further. */
WwEntity *ww_redact_entity (const WwMap *map, WwMap *kept, WwTableKind kind,
                            const WwEntity *entity);
/* The parts of a line that are clear of the fog, each a GBytes of WwPoint. If any of it is under
 * the fog, this sets @was_cut, which may be NULL. */
GPtrArray *ww_cut_at_fog (const WwMap *map, const WwPoint *points, int count, gboolean *was_cut);
/* Adds to @kept the known shapes of @map, where they are clear of fog. */
void ww_redact_shapes (const WwMap *map, WwMap *kept);
/* Adds to @kept the roads of @map that lead somewhere known, where they are clear of fog. */
void ww_redact_roads (const WwMap *map, WwMap *kept);
/* @text without the sentences that mention any of @names. The caller frees it. */
char *ww_redact_text (const char *text, const GPtrArray *names);
