/* A save is a list of records, one to a line, but for the drawing, which has line ends of its own.
 * Each release has added records at the end, and none that is read here has moved. From release
 * 1.152 on the settings are JSON, and the records of the coordinates and the notes are empty. */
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
  NAME_BASES = 31,
  ROUTES = 37,
  STYLE = 48,
  N_KNOWN_RECORDS = 53,
  MOST_RECORDS = 128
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
  { "religions", 29, WW_EXPECTED },  { "zones", 38, WW_EXPECTED },
  { "style", STYLE, WW_EXPECTED },
};

/* Lists that are only counted, by the keys that the JSON export has for them. Whatever else is in
 * the known records follows from the rest, or says how that program shows it. */
static const char *const unread_records[N_KNOWN_RECORDS] = {
  [39] = "ice",       [41] = "goods",  [42] = "markets",  [43] = "deals",
  [46] = "measurers", [49] = "relief", [52] = "journeys",
};

/* The fields of the first two records, by the keys that the JSON export has for them. */
static const char *const info_keys[] = { "version", [3] = "seed", "width", "height" };
static const char *const setting_keys[] = { "distanceUnit",         "distanceScale",
                                            [4] = "heightExponent", [12] = "populationRate",
                                            "urbanization",         [20] = "mapName" };

/* Where the settings are from release 1.152 on. */
static const char *const setting_paths[][2] = {
  { "mapName", "lore.name" },
  { "description", "lore.description" },
  { "distanceUnit", "units.distance.unit" },
  { "distanceScale", "units.distance.scale" },
  { "heightExponent", "units.height.exponent" },
  { "populationRate", "units.population.scale" },
  { "urbanization", "units.population.urbanization.rate" },
  { "coordinates", "geography.coordinates" },
};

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

static gboolean
check_length (const Save *save, WwJob *job, GError **error)
{
  int minor = ww_azgaar_parse_version (save->records[INFO]), row = 0;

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
copy_setting (const WwJson *json, char **path, const char *key, WwJsonWriter *writer)
{
  if (*path != NULL)
    copy_setting (WW_AT (json, *path), path + 1, key, writer);
  else if (ww_json_exists (json))
    ww_json_copy (json, ww_json_write_key (writer, key), WW_JSON_INLINE);
}

static void
flatten_settings (Save *save)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_file_add (save->file, "options", WW_REQUIRED, save->records[SETTINGS],
                    strlen (save->records[SETTINGS]));
  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (gsize i = 0; i < G_N_ELEMENTS (setting_paths); i++) {
    g_auto (GStrv) path = g_strsplit (setting_paths[i][1], ".", -1);

    copy_setting (WW_AT (&save->root, "options"), path, setting_paths[i][0], writer);
  }
  ww_json_end (writer);
  ww_json_file_add (save->file, "settings", WW_REQUIRED, writer->text->str, writer->text->len);
}

/* A base is "name|min|max|doubled letters|rate|names", and has no names if it is a stock one. */
static void
add_name_bases (Save *save)
{
  g_auto (GStrv) bases = g_strsplit (save->records[NAME_BASES], "/", -1);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (char **base = bases; *base != NULL; base++) {
    const char *names = strrchr (*base, '|');

    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_text (ww_json_write_key (writer, "b"), names != NULL ? names + 1 : "");
    ww_json_end (writer);
  }
  ww_json_end (writer);
  ww_json_file_add (save->file, "nameBases", WW_EXPECTED, writer->text->str, writer->text->len);
}

/* The objects of a list, which may be megabytes long and so is not parsed. */
static int
count_entries (const char *text)
{
  int count = 0, depth = 0;
  gboolean is_quoted = FALSE;

  for (const char *at = text; *at != '\0'; at++) {
    if (is_quoted && *at == '\\' && at[1] != '\0')
      at++;
    else if (*at == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && (*at == '{' || *at == '['))
      count += ++depth == 2;
    else if (!is_quoted && (*at == '}' || *at == ']'))
      depth--;
  }
  return count > 0 ? count : text[strspn (text, "[]{} ")] != '\0';
}

static void
count_unread_records (const Save *save, const WwAzgaar *source)
{
  for (int record = 0; record < save->count; record++) {
    g_autofree char *name = g_strdup_printf (_ ("record %d"), record);

    if (record >= N_KNOWN_RECORDS || unread_records[record] != NULL)
      ww_azgaar_lose (source, record < N_KNOWN_RECORDS ? unread_records[record] : name,
                      count_entries (save->records[record]));
  }
}

static void
add_json_records (Save *save)
{
  add_fields (save, "info", INFO, info_keys, G_N_ELEMENTS (info_keys));
  if (g_str_has_prefix (save->records[SETTINGS], "{"))
    flatten_settings (save);
  else
    add_fields (save, "settings", SETTINGS, setting_keys, G_N_ELEMENTS (setting_keys));
  if (save->records[NAME_BASES] != NULL)
    add_name_bases (save);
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

  if (info->is_optional && save->records[info->record][0] == '\0')
    return values;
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
  g_assert (save.records[SETTINGS] != NULL);
  add_json_records (&save);

  g_autoptr (GArray) pack = g_array_new (FALSE, TRUE, sizeof (WwAzgaarCell)),
                     grid = g_array_new (FALSE, TRUE, sizeof (WwAzgaarCell)),
                     losses = ww_azgaar_losses_new ();
  WwAzgaar source = { .info = ww_json_member (&save.root, "info"),
                      .settings = ww_json_member (&save.root, "settings"),
                      .coordinates = ww_json_member (&save.root, "coordinates"),
                      .notes = ww_json_member (&save.root, "notes"),
                      .name_bases = ww_json_member (&save.root, "nameBases"),
                      .lists = save.root,
                      .pack = pack,
                      .grid = grid,
                      .is_save = TRUE,
                      .losses = losses,
                      .job = job };
  WwJson style = ww_json_member (&save.root, "style"), overlay = ww_json_member (&style, "grid");

  if (!ww_json_exists (&source.coordinates))
    source.coordinates = ww_json_member (&source.settings, "coordinates");
  ww_azgaar_trace_drawing (&source, file, save.records[DRAWING]);
  source.grid_overlay = ww_json_is_object (WW_AT (&overlay, "options"))
                            ? ww_json_member (&overlay, "options")
                            : ww_json_member (&save.root, "gridOverlay");
  count_unread_records (&save, &source);
  read_cells (&save, &source);
  return ww_azgaar_build (&source, error);
}
