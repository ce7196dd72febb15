/* The tables that sites and descriptions come from: the built-in ones, which are in
 * resources/tables, and the user's own over them. Any thread may call these. */
#pragma once

#include "generate/tables/ww-random-tables.h"

/* These last as long as the program. */
const char *ww_stock_tables_get_built_in_text (void);
const WwRandomTables *ww_stock_tables_get_built_in (void);

/* The tables of @text, which may be NULL, over the built-in ones. The last set that was read is
 * kept, so asking for it again costs nothing. */
WwRandomTables *ww_stock_tables_read (const char *text, GError **error);
