/* Records: plain structs that a table of fields describes.
 *
 * Settings, nations, locations and the like are all records, so copying, comparing, reading,
 * writing, command-line options and the window's controls are each written once.
 *
 * A record is counted by reference. It may be changed only by whoever made it, with
 * ww_record_new() or ww_record_copy(), and only until it is shared. */
#pragma once

#include "base/ww-choice.h"
#include "base/ww-text.h"
#include "model/ww-kinds.h"

/* Leaves room to count on from any id that a file may hold. */
#define WW_MAX_ID (G_MAXINT / 2)
/* A colour field that starts as this may hold it. Its text is "auto". */
#define WW_COLOR_AUTO 0x1000000

typedef enum {
  WW_FIELD_INT,    /* int, from min to max */
  WW_FIELD_ID,     /* int; WW_NONE refers to nothing */
  WW_FIELD_REAL,   /* double, from min to max */
  WW_FIELD_BOOL,   /* gboolean */
  WW_FIELD_CHOICE, /* int, a row of choices */
  WW_FIELD_FLAGS,  /* guint64, a bit for each of up to 53 choices */
  WW_FIELD_COLOR,  /* WwColor */
  WW_FIELD_TEXT,   /* char *, owned; NULL when empty */
  WW_FIELD_POINTS, /* GBytes * of WwPoint, owned; NULL when empty */
  WW_FIELD_BYTES,  /* GBytes *, likewise */
} WwFieldType;

typedef struct {
  const char *key;   /* in files; never changes */
  const char *label; /* marked with N_(); NULL if people never see the field */
  gsize offset;
  double initial, min, max, step;
  const WwChoices *choices;
  WwFieldType type;
  gboolean in_km;     /* a real that is a length, and may be typed in any unit */
  gboolean slides;    /* a real whose exact value matters little, so that a slider suits it */
  gboolean required;  /* a file without it is refused */
  gboolean prose;     /* a text that may run to many lines */
  gboolean sparse;    /* files have it only where it differs from its initial value */
  gboolean is_pooled; /* a file holds it once for the whole document, and not in the record */
  gboolean is_public; /* the players' copy may have it; any other field is secret */
  int tag;            /* means what the schema's header says */
} WwField;

typedef struct {
  gsize size;
  const WwField *fields;
  int n_fields;
} WwSchema;

/* The first member of every record. */
typedef struct {
  const WwSchema *schema;
  char *extra; /* members that a file had and we do not know, as JSON text; or NULL */
} WwRecord;

#define WW_SCHEMA(type, fields)                                                                    \
  {                                                                                                \
    sizeof (type), (fields), G_N_ELEMENTS (fields)                                                 \
  }
/* Begins a WwField whose key is its member's name. */
#define WW_FIELD(record, member, kind)                                                             \
  .key = #member, .type = WW_FIELD_##kind, .offset = G_STRUCT_OFFSET (record, member)
/* Likewise, for one that the players may see. */
#define WW_PUBLIC_FIELD(record, member, kind) WW_FIELD (record, member, kind), .is_public = TRUE
#define WW_FIELD_VALUE(type, record, field) G_STRUCT_MEMBER (type, record, (field)->offset)

gpointer ww_record_new (const WwSchema *schema);
gpointer ww_record_copy (gconstpointer record);
/* A copy in which only the public fields differ from their initial values. */
gpointer ww_record_copy_public (gconstpointer record);
gpointer ww_record_ref (gconstpointer record);
/* Accepts NULL. */
void ww_record_unref (gconstpointer record);
gboolean ww_record_equal (gconstpointer a, gconstpointer b);
/* Whether it is as ww_record_new() makes it. */
gboolean ww_record_is_initial (gconstpointer record);
/* Roughly the bytes that it holds. */
gsize ww_record_size (gconstpointer record);

const WwField *ww_schema_find (const WwSchema *schema, const char *key);

gboolean ww_field_equal (const WwField *field, gconstpointer a, gconstpointer b);
gboolean ww_field_is_initial (const WwField *field, gconstpointer record);
/* For every type but text, points and bytes. */
double ww_field_get_number (const WwField *field, gconstpointer record);
void ww_field_set_number (const WwField *field, gpointer record, double value);
void ww_field_copy (const WwField *field, gpointer to, gconstpointer from);
/* FALSE, with WW_ERROR_USAGE, unless an int, id or real field can hold @value. */
gboolean ww_field_check_number (const WwField *field, double value, GError **error);
/* Sets any field but points and bytes from what a user typed. Fails with WW_ERROR_USAGE. */
gboolean ww_field_parse (const WwField *field, gpointer record, const char *text, GError **error);
/* The reverse of ww_field_parse(). The caller frees it. */
char *ww_field_format (const WwField *field, gconstpointer record);
/* Replaces an owned text with a copy of @text. */
void ww_set_text (char **member, const char *text);

/* Lets g_autoptr() hold a record type. */
#define WW_DEFINE_RECORD_CLEANUP(type) G_DEFINE_AUTOPTR_CLEANUP_FUNC (type, ww_record_unref)

WW_DEFINE_RECORD_CLEANUP (WwRecord)
