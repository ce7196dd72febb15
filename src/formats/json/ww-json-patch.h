/* Writes an object that differs from one that was imported only where our values do. The members
 * keep their order, and those that we do not know stay as they are.
 *
 * Begin, ask for each member's writer or set it, and finish. */
#pragma once

#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"

typedef struct WwJsonPatch WwJsonPatch;

/* Writes a long value, when its turn has come. */
typedef void (*WwValueFunc) (WwJsonWriter *writer, gconstpointer data);

/* @imported is JSON text. If it is NULL or no object, every member is written. */
WwJsonPatch *ww_json_patch_new (const char *imported);
/* Likewise for an object of a file that is open, whose lines are kept: what it holds is written
 * with a member to a line too. @old must last until the end, and may have nothing in it. */
WwJsonPatch *ww_json_patch_new_at (const WwJson *old);
void ww_json_patch_free (WwJsonPatch *patch);

/* What was imported; a place with nothing in it, if nothing was. */
const WwJson *ww_json_patch_get_old (const WwJsonPatch *patch);

/* For a value that is known to differ. @key must last until the end, as must all @data. */
WwJsonWriter *ww_json_patch_replace (WwJsonPatch *patch, const char *key);
/* A member that was missing counts as having been empty, 0 or false. */
void ww_json_patch_set_text (WwJsonPatch *patch, const char *key, const char *text);
void ww_json_patch_set_int (WwJsonPatch *patch, const char *key, int value);
void ww_json_patch_set_bool (WwJsonPatch *patch, const char *key, gboolean value);
void ww_json_patch_set_array (WwJsonPatch *patch, const char *key, gboolean is_empty,
                              WwValueFunc func, gconstpointer data);

/* Where a member is set or removed more than once, the first time counts. */
void ww_json_patch_remove (WwJsonPatch *patch, const char *key);
/* Sets each member of @object, which is JSON text or NULL, but for those in @but. Call it only
 * once. */
void ww_json_patch_set_members (WwJsonPatch *patch, const char *object, const char *const *but);

void ww_json_patch_finish (const WwJsonPatch *patch, WwJsonWriter *writer, WwJsonLayout layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwJsonPatch, ww_json_patch_free)
