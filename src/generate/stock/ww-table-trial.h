/* Trying out a table, to see what it gives. */
#pragma once

#include "base/ww-random.h"
#include "generate/tables/ww-random-tables.h"
#include "model/ww-map.h"

/* One roll on @table, with a line for each part. It is about some spot, settlement or area of @map
 * that a row suits; @map may be of any kind. Fails if it finds none. */
char *ww_try_table (const WwMap *map, const WwRandomTables *tables, const char *table,
                    WwRandom *random, GError **error);

/* Likewise, but about the spot @p. */
char *ww_try_table_at (const WwMap *map, const WwRandomTables *tables, const char *table, WwPoint p,
                       WwRandom *random, GError **error);
