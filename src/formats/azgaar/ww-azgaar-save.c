/* A save is a list of records, one to a line, but for the drawing, which has line ends of its own.
 * Each release has added records at the end, and none that is read here has moved. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/azgaar/ww-azgaar-private.h"
#include "formats/json/ww-input.h"

#define SNIFFED 64 /* bytes */
#define VERSION_PATTERN "^[0-9]+\\.[0-9.]{1,8}"
#define LATTICE_START "{\"spacing\""

enum {
  INFO,
  SETTINGS,
  DRAWING = 5,
  LATTICE,
  GRID_FEATURES = 9,
  GRID_SHORE,
  ROUTES = 37,
  MOST_RECORDS = 64
};

static const struct {
  const char *key;
  int record;
  WwNeed need;
} json_records[] = {
  { "coordinates", 2, WW_EXPECTED }, { "notes", 4, WW_REQUIRED },
  { "grid", LATTICE, WW_REQUIRED },  { "features", 12, WW_REQUIRED },
  { "cultures", 13, WW_REQUIRED },   { "states", 14, WW_REQUIRED },
  { "burgs", 15, WW_REQUIRED },      { "provinces", 30, WW_REQUIRED },
  { "rivers", 32, WW_REQUIRED },     { "markers", 35, WW_REQUIRED },
  { "routes", ROUTES, WW_REQUIRED }, { "labels", 47, WW_EXPECTED },
};

/* The fields of the first two records, by the keys that the JSON export has for them. */
static const char *const info_keys[] = { "version", [3] = "seed", "width", "height" };
static const char *const setting_keys[] = { "distanceUnit",         "distanceScale",
                                            [4] = "heightExponent", [12] = "populationRate",
                                            "urbanization",         [20] = "mapName" };

/* How many records the saves of a release have, from its minor version on. */
static const struct {
  int minor, count;
} lengths[] = { { 147, 52 }, { 109, 39 }, { 99, 38 }, { 70, 36 }, { 40, 33 }, { 0, 31 } };

typedef struct {
  WwJsonFile *file;
  WwJson root;
  char *records[MOST_RECORDS];
  int count;
} Save;

/* Its start, without what a byte-order mark or UTF-16 adds. */
static char *
sniff (GBytes *bytes)
{
  const guchar *data = g_bytes_get_data (bytes, NULL);
  GString *start = g_string_new (NULL);

  for (gsize i = 0; i < MIN (g_bytes_get_size (bytes), SNIFFED); i++)
    if (data[i] != 0 && data[i] < 0x80)
      g_string_append_c (start, (char) data[i]);
  return g_string_free (start, FALSE);
}

/* The earliest saves are percent-encoded, and then in base64. */
static gboolean
is_encoded (GBytes *bytes)
{
  g_autofree char *start = sniff (bytes);
  gsize length = 0;

  if (strlen (start) < SNIFFED)
    return FALSE;
  g_base64_decode_inplace (start, &length);
  return g_regex_match_simple (VERSION_PATTERN "%7C", start, G_REGEX_RAW, 0);
}

gboolean
ww_azgaar_save_recognize (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  g_autofree char *start = sniff (bytes);

  return g_regex_match_simple (VERSION_PATTERN "\\|", start, 0, 0) || is_encoded (bytes);
}

static char *
decode (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (GBytes) plain = NULL, text = NULL;

  if (is_encoded (bytes)) {
    g_autofree char *copy = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    gsize length = 0;

    g_base64_decode_inplace (copy, &length);
    plain = g_uri_unescape_bytes (copy, (gssize) length, NULL, NULL);
    if (plain == NULL) {
      g_set_error (error, WW_ERROR, WW_ERROR_INVALID, _ ("The encoded file is damaged or cut off"));
      return NULL;
    }
  }
  text = ww_input_to_utf8 (plain != NULL ? plain : bytes, job, error);
  return text != NULL ? g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text)) : NULL;
}

/* Ends the record at @start where @end begins. Returns the next, or NULL. */
static char *
take_record (Save *save, char *start, char *end, gsize gap)
{
  save->records[save->count++] = start;
  if (end != NULL)
    *end = '\0';
  g_strchomp (start);
  return end != NULL ? end + gap : NULL;
}

/* The program ends records with CR LF and lines within them with LF, but editors make them alike.
 */
static void
split_records (Save *save, char *text)
{
  const char *end = strchr (text, '\n') != NULL ? "\n" : "\r";
  g_autofree char *landmark = g_strconcat (end, LATTICE_START, NULL);

  while (text != NULL && save->count < MOST_RECORDS) {
    gboolean is_drawing = save->count == DRAWING;
    char *next = strstr (text, is_drawing ? landmark : end);

    if (is_drawing && next > text && next[-1] == '\r' && *end == '\n' &&
        strchr (text, '\n') > text && strchr (text, '\n')[-1] != '\r') {
      end = "\r\n";
      next--;
    }
    text = take_record (save, text, next, strlen (end));
  }
}

/* Early versions are decimals, so that 1.7 comes after 1.65; later ones have three parts. */
static int
read_minor_version (const char *version)
{
  g_autofree char *number = g_strndup (version, strspn (version, "0123456789."));
  g_auto (GStrv) parts = g_strsplit (number, ".", 3);

  if (g_strv_length (parts) < 2 || g_ascii_strtoull (parts[0], NULL, 10) == 0)
    return -1;
  if (parts[2] != NULL)
    return (int) MIN (g_ascii_strtoull (parts[1], NULL, 10), G_MAXINT);
  return (int) (100 * fmod (g_ascii_strtod (number, NULL) + 1e-4, 1));
}

static gboolean
check_length (const Save *save, WwJob *job, GError **error)
{
  int minor = read_minor_version (save->records[INFO]), row = 0;

  if (minor < 0)
    return ww_fail (error, WW_ERROR_UNKNOWN_FORMAT,
                    _ ("It is from before release 1.0 of Azgaar’s Fantasy Map Generator. Load it "
                       "there, and save it again"));
  while (lengths[row].minor > minor)
    row++;
  if (save->count < MIN (lengths[row].count, ROUTES + 1))
    return ww_fail (error, WW_ERROR_INVALID, _ ("The file is cut off: it has %d of its %d records"),
                    save->count, lengths[row].count);
  if (save->count < lengths[row].count)
    ww_job_warn (job, NULL, _ ("The file is cut off: it has %d of its %d records"), save->count,
                 lengths[row].count);
  return TRUE;
}

static void
add_fields (Save *save, const char *name, int record, const char *const *keys, int n_keys)
{
  g_auto (GStrv) fields = g_strsplit (save->records[record], "|", n_keys + 1);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (int i = 0; i < n_keys && fields[i] != NULL; i++)
    if (keys[i] != NULL && fields[i][0] != '\0')
      ww_json_write_text (ww_json_write_key (writer, keys[i]), fields[i]);
  ww_json_end (writer);
  ww_json_file_add (save->file, name, WW_REQUIRED, writer->text->str, writer->text->len);
}

static void
add_json_records (Save *save)
{
  add_fields (save, "info", INFO, info_keys, G_N_ELEMENTS (info_keys));
  add_fields (save, "settings", SETTINGS, setting_keys, G_N_ELEMENTS (setting_keys));
  for (gsize i = 0; i < G_N_ELEMENTS (json_records); i++) {
    const char *text = save->records[json_records[i].record];

    if (text != NULL && (text[0] != '\0' || json_records[i].record == save->count - 1))
      ww_json_file_add (save->file, json_records[i].key, json_records[i].need, text, strlen (text));
  }
}

/* A record of @count numbers with commas between, as an array for the caller to free. */
static float *
read_list (const Save *save, const WwAzgaarValueInfo *info, guint count)
{
  g_autofree char *name = g_strdup_printf (_ ("record %d"), info->record);
  WwJson list = ww_json_member (&save->root, name);
  float *values = g_new0 (float, count + 1);
  guint found = 0;

  for (char *at = save->records[info->record], *end; at != NULL;
       at = *end != '\0' ? end + 1 : NULL, found++) {
    double value = g_ascii_strtod (at, &end);

    if (!(value >= info->min && value <= info->max) || (*end != ',' && *end != '\0'))
      ww_json_complain (WW_NTH (&list, (int) found), WW_EXPECTED,
                        _ ("expected a number from %.10g to %.10g"), info->min, info->max);
    else if (found < count)
      values[found] = (float) value;
    end += strcspn (end, ",");
    if (found > count)
      break;
  }
  if (found != count)
    ww_json_complain (&list, WW_REQUIRED, _ ("it does not have a number for each of the %u cells"),
                      count);
  return values;
}

static void
read_values (const Save *save, GArray *cells, WwAzgaarValue first, WwAzgaarValue end)
{
  for (WwAzgaarValue value = first; value < end && !ww_json_has_failed (&save->root); value++) {
    g_autofree float *list = read_list (save, &ww_azgaar_values[value], cells->len);

    for (guint i = 0; i < cells->len; i++)
      g_array_index (cells, WwAzgaarCell, i).values[value] = list[i];
  }
}

static void
read_cells (const Save *save, WwAzgaar *source)
{
  WwJson lattice = ww_json_member (&save->root, "grid");
  guint count = ww_json_array (WW_AT (&lattice, "points"), WW_REQUIRED, WW_MAX_CELLS);
  g_autofree float *shore =
                       read_list (save,
                                  &(WwAzgaarValueInfo){
                                      .key = NULL, .record = GRID_SHORE, .min = -128, .max = 127 },
                                  count),
                   *features = read_list (
                       save,
                       &(WwAzgaarValueInfo){
                           .key = NULL, .record = GRID_FEATURES, .min = 0, .max = WW_MAX_CELLS },
                       count);

  if (ww_json_has_failed (&lattice))
    return;
  g_array_set_size (source->grid, count);
  read_values (save, source->grid, 0, WW_AZGAAR_N_GRID_VALUES);
  ww_azgaar_rebuild_pack (source, &lattice, shore, features);
  read_values (save, source->pack, WW_AZGAAR_N_GRID_VALUES, WW_AZGAAR_N_VALUES);
}

WwSnapshot *
ww_azgaar_save_read (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autofree char *text = decode (bytes, job, error);
  g_autoptr (WwJsonFile) file = ww_json_file_new (job);
  Save save = { .file = file, .root = ww_json_file_get_root (file) };

  if (text == NULL)
    return NULL;
  split_records (&save, text);
  if (!check_length (&save, job, error))
    return NULL;
  add_json_records (&save);

  g_autoptr (GArray) pack = g_array_new (FALSE, TRUE, sizeof (WwAzgaarCell)),
                     grid = g_array_new (FALSE, TRUE, sizeof (WwAzgaarCell));
  WwAzgaar source = { .info = ww_json_member (&save.root, "info"),
                      .settings = ww_json_member (&save.root, "settings"),
                      .coordinates = ww_json_member (&save.root, "coordinates"),
                      .notes = ww_json_member (&save.root, "notes"),
                      .lists = save.root,
                      .pack = pack,
                      .grid = grid,
                      .drawing = save.records[DRAWING],
                      .job = job };

  read_cells (&save, &source);
  return ww_azgaar_build (&source, error);
}
