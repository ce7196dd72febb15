/* Tiled's custom properties. We hold them as the text of a JSON object. */
#pragma once

#include "formats/json/ww-json.h"

typedef struct WwTiledProperties WwTiledProperties;

/* The value of one property of a map, a layer, an object or a tile; with nothing in it if there is
 * none. It is valid as long as @owner is. */
WwJson ww_tiled_find_property (const WwJson *owner, const char *name);
/* The text of one, or NULL. */
const char *ww_tiled_get_text_property (const WwJson *owner, const char *name);
/* The members of @first, which may be NULL, and then all properties whose names are not in @but.
 * NULL if that comes to none. The caller frees it. */
char *ww_tiled_read_properties (const WwJson *owner, const char *const *but, const char *first);

/* In our own exports, the user's properties stand among ours. These two tell them apart, by the
 * note that ww_tiled_properties_add_users() leaves. The first returns the text of one of ours, or
 * NULL. The second is like ww_tiled_read_properties(), and gives the user's as they were. */
const char *ww_tiled_get_our_property (const WwJson *owner, const char *name);
char *ww_tiled_read_user_properties (const WwJson *owner, const char *const *ours,
                                     const char *first);

/* Gathers properties, to write them in the order of their names, as Tiled does. */
WwTiledProperties *ww_tiled_properties_new (void);
void ww_tiled_properties_free (WwTiledProperties *properties);
/* The caller writes the value. */
WwJsonWriter *ww_tiled_properties_add (WwTiledProperties *properties, const char *name,
                                       const char *type);
/* Does nothing if @text is NULL. */
void ww_tiled_properties_add_text (WwTiledProperties *properties, const char *name,
                                   const char *type, const char *text);
/* Adds the members of @object, which may be NULL. One that @old has too, which may have nothing in
 * it, keeps its type if it can. Returns those that Tiled cannot hold, or NULL; the caller frees
 * them. */
char *ww_tiled_properties_add_members (WwTiledProperties *properties, const char *object,
                                       const WwJson *old);
/* Adds every member of @object, which may be NULL, after our own properties have been added. What
 * Tiled has no type for becomes a text of JSON. A member whose name is taken gets another, and @job
 * is warned of that at @place. @ours has the names that a reader would take for ours. */
void ww_tiled_properties_add_users (WwTiledProperties *properties, const char *object,
                                    const char *const *ours, WwJob *job, const char *place);
gboolean ww_tiled_properties_are_empty (const WwTiledProperties *properties);
/* As an array. It is a WwValueFunc. */
void ww_tiled_properties_write (WwJsonWriter *writer, gconstpointer properties);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledProperties, ww_tiled_properties_free)
