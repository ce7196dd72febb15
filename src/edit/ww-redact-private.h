/* What the files that make the players' copy share. */
#pragma once

#include "edit/ww-redact.h"

/* Adds the public fields of an @entity of @map to @kept, with the next id, for the caller to
 * change further. */
WwEntity *ww_redact_entity (const WwMap *map, WwMap *kept, WwTableKind kind,
                            const WwEntity *entity);
/* Adds to @kept the roads of @map that lead somewhere known, where they are clear of fog. */
void ww_redact_roads (const WwMap *map, WwMap *kept);
/* @text without the sentences that mention any of @names. The caller frees it. */
char *ww_redact_text (const char *text, const GPtrArray *names);
