/* Shows the members of a JSON object by name and value, to be changed, added and removed. They keep
 * their order and their types. The signal "edited" says that the user has changed something. */
#pragma once

#include <adwaita.h>

#define WW_TYPE_PROPERTY_LIST (ww_property_list_get_type ())
G_DECLARE_FINAL_TYPE (WwPropertyList, ww_property_list, WW, PROPERTY_LIST, AdwBin)

/* @json is the text of an object, or NULL. If that is what shows already, nothing is disturbed. */
void ww_property_list_show (WwPropertyList *self, const char *json);
/* The object with the user's changes, or NULL if it is empty. The caller frees it. */
char *ww_property_list_dup (WwPropertyList *self);
