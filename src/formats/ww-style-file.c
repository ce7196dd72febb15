#include "formats/ww-style-file.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-output.h"
#include "formats/common/ww-record-json.h"
#include "formats/json/ww-input.h"
#include "model/ww-style-settings.h"
#include "model/ww-typography.h"

#define FORMAT "worldwright-style"
#define VERSION 1
#define LONGEST_TEXT 200 /* bytes */

static void
read_text_field (const WwField *field, const WwJson *json, gpointer record)
{
  const char *text = ww_json_text (json, WW_REQUIRED);

  if (text != NULL && strlen (text) > LONGEST_TEXT)
    ww_json_exceed (json, (int) strlen (text), LONGEST_TEXT);
  else if (text != NULL && !ww_field_parse (field, record, text, NULL))
    ww_json_complain (json, WW_REQUIRED, _ ("expected a colour of the form #RRGGBB"));
}

static void
read_field (const WwField *field, const WwJson *json, gpointer record)
{
  double value = field->initial;

  if (field->type == WW_FIELD_COLOR || field->type == WW_FIELD_TEXT) {
    read_text_field (field, json, record);
    return;
  }
  if (field->type == WW_FIELD_BOOL)
    value = ww_json_bool (json, WW_REQUIRED, (gboolean) value);
  else if (field->type == WW_FIELD_CHOICE)
    value = ww_json_choice (json, WW_REQUIRED, field->choices, (int) value);
  else if (field->type == WW_FIELD_INT)
    value = ww_json_int (json, WW_REQUIRED, (int) field->min, (int) field->max, (int) value);
  else
    value = ww_json_number (json, WW_REQUIRED, field->min, field->max, value);
  ww_field_set_number (field, record, value);
}

/* A document is opened with whatever can be saved of it, but a style that is wrong is refused: it
 * is short enough to mend, and half of one would only puzzle. */
static gpointer
read_part (const WwSchema *schema, const WwJson *object)
{
  gpointer record = ww_record_new (schema);

  if (!ww_json_exists (object) || !ww_json_object (object, WW_REQUIRED))
    return record;

  g_autoptr (GPtrArray) keys = ww_json_list_keys (object);

  for (guint i = 0; i < keys->len && !ww_json_has_failed (object); i++) {
    const WwField *field = ww_schema_find (schema, keys->pdata[i]);
    WwJson value = ww_json_member (object, keys->pdata[i]);

    if (field == NULL)
      ww_json_warn (&value, _ ("there is no such setting, so it is left out"));
    else if (ww_json_exists (&value))
      read_field (field, &value, record);
  }
  return record;
}

/* No file is ever opened on the word of another, so none can lead back to itself. */
static WwStyleKind
read_base (const WwJson *json)
{
  const char *name = ww_json_text (json, WW_REQUIRED);
  int base = name != NULL ? ww_choices_find (&ww_style_choices, name) : -1;
  g_autofree char *known = ww_choices_join (&ww_style_choices);

  if (base >= 0)
    return base;
  ww_json_complain (
      json, WW_REQUIRED,
      _ ("a style must be based on a built-in one (%s), and not on itself or another file"), known);
  return WW_STYLE_ATLAS;
}

static gboolean
check_header (const WwJson *root, GError **error)
{
  if (!ww_json_is_object (root) || !ww_json_is_text (WW_AT (root, "format")) ||
      g_strcmp0 (ww_json_text (WW_AT (root, "format"), WW_REQUIRED), FORMAT) != 0)
    return ww_fail (error, WW_ERROR_UNKNOWN_FORMAT, _ ("It is not a Worldwright style"));
  if (ww_json_int (WW_AT (root, "version"), WW_REQUIRED, 1, G_MAXINT, VERSION) > VERSION)
    return ww_fail (error, WW_ERROR_TOO_NEW,
                    _ ("The style is from a newer version of Worldwright"));
  return TRUE;
}

gboolean
ww_style_file_parse (GBytes *bytes, WwMap *map, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL && map != NULL, FALSE);

  if (g_bytes_get_size (bytes) > WW_MAX_STYLE_FILE_SIZE)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("The file holds more than the limit of %d MiB"),
                    (int) (WW_MAX_STYLE_FILE_SIZE >> 20));

  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, job, error);

  if (file == NULL)
    return FALSE;

  WwJson root = ww_json_file_get_root (file);

  if (!check_header (&root, error))
    return FALSE;

  WwStyleKind base = read_base (WW_AT (&root, "base"));
  g_autoptr (WwRecord) style = read_part (&ww_style_settings_schema, WW_AT (&root, "style"));
  g_autoptr (WwRecord) typography = read_part (&ww_typography_schema, WW_AT (&root, "typography"));

  if (!ww_json_file_finish (file, error))
    return FALSE;
  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), base);
  ww_map_set_part (map, WW_PART_STYLE, style);
  ww_map_set_part (map, WW_PART_TYPOGRAPHY, typography);
  return TRUE;
}

/* One byte more than the limit is enough to tell that a file is over it. */
static GBytes *
read_start (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *text = g_malloc (WW_MAX_STYLE_FILE_SIZE + 1);
  gsize size = 0;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), text,
                                                  WW_MAX_STYLE_FILE_SIZE + 1, &size, NULL, error))
    return NULL;
  return g_bytes_new (text, size);
}

gboolean
ww_style_file_load (const char *path, WwMap *map, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autoptr (GBytes) bytes = read_start (path, error);

  if (bytes != NULL && ww_style_file_parse (bytes, map, job, error))
    return TRUE;
  ww_input_blame (path, error);
  return FALSE;
}

GBytes *
ww_style_file_write (const WwMap *map, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "format"), FORMAT);
  ww_json_write_int (ww_json_write_key (writer, "version"), VERSION);
  ww_json_write_text (ww_json_write_key (writer, "base"),
                      ww_choices_id (&ww_style_choices, map->view->style));
  ww_record_write (map->style, ww_json_write_key (writer, "style"), WW_JSON_LINES);
  ww_record_write (map->typography, ww_json_write_key (writer, "typography"), WW_JSON_LINES);
  ww_json_end (writer);
  return ww_json_finish_file (writer, error);
}

gboolean
ww_style_file_save (const char *path, const WwMap *map, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autoptr (GBytes) bytes = ww_style_file_write (map, error);

  return bytes != NULL &&
         ww_write_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
