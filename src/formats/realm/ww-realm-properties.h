/* The members of a record that we have no field for, which the user edits as its properties. */
#pragma once

#include "base/ww-job.h"
#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

/* The member of @record that holds its description. */
const char *ww_realm_get_description_key (const WwJson *record);
/* As the text of an object, or NULL if there are none. The caller frees it. */
char *ww_realm_read_properties (WwSource kind, const WwJson *record);
/* A file whose root is @record with @properties in place of its own. Members that stay keep their
 * order, and new ones follow. NULL, with a warning about @name, if @properties cannot be read. */
WwJsonFile *ww_realm_replace_properties (WwSource kind, const WwJson *record,
                                         const char *properties, const char *name, WwJob *job);
