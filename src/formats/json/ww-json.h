/* Checked reading of JSON.
 *
 * A WwJson is a place in a file, where there may be nothing. It knows the way there, so every
 * problem is reported with its place. A problem with a required value is the file's error (only
 * the first is kept), and the getter returns something harmless, so a reader need only check now
 * and then. A problem with an optional value is a warning, and gives the fallback. */
#pragma once

#include "base/ww-choice.h"
#include "base/ww-job.h"
#include "formats/json/ww-json-writer.h"

typedef struct WwJsonFile WwJsonFile;

/* Valid as long as its file, and the WwJson that it came from, are. */
typedef struct WwJson {
  WwJsonFile *file;
  const struct WwJson *parent;
  const char *key; /* or NULL, in an array */
  int index;
  const struct WwJsonNode *node;
} WwJson;

typedef enum {
  WW_OPTIONAL, /* may be missing or null without a word */
  WW_EXPECTED, /* a warning if it is */
  WW_REQUIRED,
} WwNeed;

WwJsonFile *ww_json_file_parse (GBytes *bytes, WwJob *job, GError **error);
/* For JSON that a record holds. If @text is NULL or no JSON, the root is an empty object. */
WwJsonFile *ww_json_file_parse_text (const char *text);
/* For a file that is not JSON itself, but has parts that are. Its root is an empty object. */
WwJsonFile *ww_json_file_new (WwJob *job);
/* Makes UTF-8 @text the member @key of that root. If it is not JSON, that is a problem with it. */
void ww_json_file_add (WwJsonFile *file, const char *key, WwNeed need, const char *text,
                       gsize length);
void ww_json_file_free (WwJsonFile *file);
WwJson ww_json_file_get_root (WwJsonFile *file);
/* FALSE if there was an error. */
gboolean ww_json_file_finish (WwJsonFile *file, GError **error);

gboolean ww_json_has_failed (const WwJson *json);
void ww_json_warn (const WwJson *json, const char *message);
/* Reports a problem with the value at @json: an error if @need is WW_REQUIRED, else a warning that
 * a default is used. */
void ww_json_complain (const WwJson *json, WwNeed need, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Makes exceeding a limit the file's error. */
void ww_json_exceed (const WwJson *json, int count, int limit);

WwJson ww_json_member (const WwJson *object, const char *key);
WwJson ww_json_element (const WwJson *array, int index);
/* Whether there is something other than null. */
gboolean ww_json_exists (const WwJson *json);
gboolean ww_json_is_array (const WwJson *json);
gboolean ww_json_is_object (const WwJson *json);

gboolean ww_json_object (const WwJson *json, WwNeed need);
/* The length of an array; 0 if it is none, or longer than @limit. */
int ww_json_array (const WwJson *json, WwNeed need, int limit);
/* Also from a text that holds a number. */
double ww_json_number (const WwJson *json, WwNeed need, double min, double max, double fallback);
int ww_json_int (const WwJson *json, WwNeed need, int min, int max, int fallback);
gboolean ww_json_bool (const WwJson *json, WwNeed need, gboolean fallback);
/* Also from a number. It belongs to the file. NULL is the fallback. */
const char *ww_json_text (const WwJson *json, WwNeed need);
int ww_json_choice (const WwJson *json, WwNeed need, const WwChoices *choices, int fallback);

/* The keys of an object in their order, which belong to the file; none for anything else. The
 * caller frees the array. */
GPtrArray *ww_json_list_keys (const WwJson *object);
/* Writes the value, whatever it is. */
void ww_json_copy (const WwJson *json, WwJsonWriter *writer, WwJsonLayout layout);
gboolean ww_json_is_text (const WwJson *json);
gboolean ww_json_is_number (const WwJson *json);
gboolean ww_json_is_bool (const WwJson *json);
/* Whether they hold the same, in whatever order their members are. 1 is the same as 1.0. */
gboolean ww_json_equal (const WwJson *a, const WwJson *b);
/* The value as JSON text on one line. The caller frees it. */
char *ww_json_format (const WwJson *json);
/* Likewise for the text of an object or an array. */
char *ww_json_compact (const char *text);
/* The length of an array; 0 for anything else, without a complaint. */
int ww_json_count (const WwJson *array);

/* The members of @object that @is_known is FALSE for, as JSON text with no braces around it, or
 * NULL if there are none. The caller frees it. */
char *ww_json_keep_unknown (const WwJson *object,
                            gboolean (*is_known) (const char *key, gconstpointer data),
                            gconstpointer data);

/* A member of an object, as an argument. */
#define WW_AT(object, key) ((const WwJson[]){ ww_json_member (object, key) })
#define WW_NTH(array, index) ((const WwJson[]){ ww_json_element (array, index) })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwJsonFile, ww_json_file_free)
