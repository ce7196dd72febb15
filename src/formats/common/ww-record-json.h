/* Records as the members of JSON objects. */
#pragma once

#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"
#include "model/ww-table.h"

/* Unknown members are kept, but for those in @others, which ends with NULL and may be NULL. */
gpointer ww_record_read (const WwSchema *schema, const WwJson *object, const char *const *others);
void ww_record_write_members (gconstpointer record, WwJsonWriter *writer);
void ww_record_write (gconstpointer record, WwJsonWriter *writer, WwJsonLayout layout);
/* Returns, as the text of an object, only the fields that differ from their initial values. */
char *ww_record_format_changes (gconstpointer record);
/* The reverse. */
gpointer ww_record_read_changes (const WwSchema *schema, const WwJson *object);

/* As an array. */
void ww_table_write (const WwTable *table, WwJsonWriter *writer);

/* A point written as [x, y]. */
WwPoint ww_json_point (const WwJson *json, double min, double max);
/* From base64; NULL if there are none. */
GBytes *ww_json_bytes (const WwJson *json);
