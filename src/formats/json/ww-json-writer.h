/* Writes JSON. json-glib's own writer gives invalid JSON for 1e-8 and for control characters. */
#pragma once

#include "base/ww-text.h"
#include "formats/json/ww-json-parser.h"
#include "geometry/ww-point.h"

typedef enum {
  WW_JSON_INLINE,
  WW_JSON_LINES, /* one member to a line */
} WwJsonLayout;

typedef struct {
  GString *text;
  gint64 n_values;

  /*< private >*/
  int depth;
  gboolean after_key;
  struct {
    char closer;
    gboolean has_members;
    WwJsonLayout layout;
  } levels[WW_MAX_JSON_DEPTH + 2];
} WwJsonWriter;

WwJsonWriter *ww_json_writer_new (void);
void ww_json_writer_free (WwJsonWriter *writer);

void ww_json_begin_object (WwJsonWriter *writer, WwJsonLayout layout);
void ww_json_begin_array (WwJsonWriter *writer, WwJsonLayout layout);
void ww_json_end (WwJsonWriter *writer);

/* Returns the writer, to go on with the value. */
WwJsonWriter *ww_json_write_key (WwJsonWriter *writer, const char *key);
/* Members as ww_json_keep_unknown() gives them. Accepts NULL. */
void ww_json_write_members (WwJsonWriter *writer, const char *members);

/* NULL is written as null. The result is also safe inside an HTML script element. */
void ww_json_write_text (WwJsonWriter *writer, const char *text);
/* A value that is JSON already. */
void ww_json_write_raw (WwJsonWriter *writer, const char *json);
void ww_json_write_base64 (WwJsonWriter *writer, gconstpointer bytes, gsize size);
/* Gzipped, in base64. */
void ww_json_write_gzipped (WwJsonWriter *writer, gconstpointer bytes, gsize size);
void ww_json_write_int (WwJsonWriter *writer, gint64 value);
/* A negative id is written as null. */
void ww_json_write_id (WwJsonWriter *writer, int id);
void ww_json_write_double (WwJsonWriter *writer, double value);
/* Writes a number so that 2 becomes 2.0, for readers that tell integers from reals. */
void ww_json_write_real (WwJsonWriter *writer, double value);
void ww_json_write_float (WwJsonWriter *writer, float value);
void ww_json_write_bool (WwJsonWriter *writer, gboolean value);
/* As [[x,y],…]. */
void ww_json_write_points (WwJsonWriter *writer, const WwPoint *points, int count);

/* FALSE, with WW_ERROR_LIMIT, if with @more values still to come it could not be opened again. */
gboolean ww_json_check_limits (const WwJsonWriter *writer, gint64 more, GError **error);
/* Takes the text out of the writer, and ends its last line. */
GBytes *ww_json_finish (WwJsonWriter *writer);
/* Likewise, unless it fails that check. */
GBytes *ww_json_finish_file (WwJsonWriter *writer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwJsonWriter, ww_json_writer_free)
