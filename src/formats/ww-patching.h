/* Writes an object that differs from one that was imported only where our values do. The members
 * keep their order, and those that we do not know stay as they are.
 *
 * Begin, ask for each member's writer or set it, and finish. */
#pragma once

#include "formats/ww-json-writer.h"
#include "formats/ww-json.h"

typedef struct WwPatching WwPatching;

/* Writes a long value, when its turn has come. */
typedef void (*WwValueFunc) (WwJsonWriter *writer, gconstpointer data);

/* @imported is JSON text. If it is NULL or no object, every member is written. */
WwPatching *ww_patching_new (const char *imported);
/* Likewise for an object of a file that is open, whose lines are kept: what it holds is written
 * with a member to a line too. @old must last until the end, and may have nothing in it. */
WwPatching *ww_patching_new_at (const WwJson *old);
void ww_patching_free (WwPatching *patching);

/* What was imported; a place with nothing in it, if nothing was. */
const WwJson *ww_patching_get_old (const WwPatching *patching);

/* For a value that is known to differ. @key must last until the end, as must all @data. */
WwJsonWriter *ww_patching_replace (WwPatching *patching, const char *key);
/* A member that was missing counts as having been empty, 0 or false. */
void ww_patching_set_text (WwPatching *patching, const char *key, const char *text);
void ww_patching_set_int (WwPatching *patching, const char *key, int value);
void ww_patching_set_bool (WwPatching *patching, const char *key, gboolean value);
void ww_patching_set_array (WwPatching *patching, const char *key, gboolean is_empty,
                            WwValueFunc func, gconstpointer data);

void ww_patching_finish (const WwPatching *patching, WwJsonWriter *writer, WwJsonLayout layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPatching, ww_patching_free)
