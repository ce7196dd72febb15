/* JSON as people really save it. */
#include "base/ww-error.h"
#include "base/ww-random.h"
#include "formats/json/ww-json.h"
#include "formats/ww-open.h"
#include "ww-test.h"

/* Sets @said to the error, or else to the warnings. */
static WwMap *
try_bytes (gconstpointer data, gsize size, char **said)
{
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WwSnapshot) snapshot = NULL;
  g_auto (GStrv) warnings = NULL;

  g_assert_true (g_file_set_contents ("Map.TXT", data, (gssize) size, NULL));
  snapshot = ww_open ("Map.TXT", NULL, job, &error);
  warnings = ww_job_list_warnings (job);
  *said = error != NULL ? g_strdup (error->message) : g_strjoinv ("\n", warnings);
  return snapshot != NULL ? ww_map_ref (ww_snapshot_at (snapshot, 0)) : NULL;
}

static void
assert_same_as_clean (gconstpointer data, gsize size, const char *warning)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL), *said = NULL;
  g_autoptr (WwMap) clean = ww_test_parse (text), map = try_bytes (data, size, &said);

  g_assert_cmpstr (said, ==, warning);
  ww_assert_same_file (clean, map);
}

static void
assert_refused (const char *text, gsize size, const char *reason)
{
  g_autofree char *said = NULL;

  g_assert_null (try_bytes (text, size, &said));
  ww_assert_contains (said, "“Map.TXT”");
  ww_assert_contains (said, reason);
}

static void
test_spellings (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", " // a \"comment\"\r" },
    { "\"mesh\":", "/* a { comment */ \"mesh\" /**/ :" },
    { " }", ", }" },
    { "50]", "50,]" },
    { "\"population\": 12", "\"population\": 1.2e1" },
    { "\"population\": 12", "\"population\": \"12\"" },
    { "\"population\": 12", "\"population\": 012" },
    { "\"riverId\": 7", "\"riverId\": 7.0" },
    { "ö", "\\u00f6" },
    { "\"tundra\"", "\" Tundra\"" },
    { "\"width\"", "\"later\": [1e999, 99999999999999999999, {\"a\": NaN}], \"width\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autofree char *text = ww_test_five_cells (changes[i][0], changes[i][1]);

    assert_same_as_clean (text, strlen (text), "");
  }
}

static void
test_encodings (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf```json\n", text, "```\n", NULL);
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 6);
  char packed[4096];
  gsize size, read;

  assert_same_as_clean (marked, strlen (marked), "");
  for (int i = 0; i < 4; i++) {
    g_autofree char *wide = g_convert (i < 2 ? text : marked, -1, i % 2 ? "UTF-16BE" : "UTF-16LE",
                                       "UTF-8", NULL, &size, NULL);

    assert_same_as_clean (wide, size, "");
  }

  g_autofree char *windows = ww_test_five_cells ("ö", "\xf6");

  assert_same_as_clean (windows, strlen (windows),
                        "The file is not UTF-8, and was read as Windows-1252");
  g_converter_convert (G_CONVERTER (compressor), text, strlen (text), packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &read, &size, NULL);
  assert_same_as_clean (packed, size, "");
  assert_refused (packed, size / 2, "damaged or cut off");
}

static void
test_warnings (void)
{
  static const char *const cases[][4] = {
    { "Long Water", "Long\\u0000\\ud83d \\ud83d\\ude00", "cannot be shown", "Long�� 😀" },
    { "\"name\": \"Long Water\",", "", "mesh.rivers[0].name: “name” is missing", NULL },
    { "\"rainShadow\": 0,", "\"rainShadow\": NaN,",
      "mesh.cells[1].rainShadow and 3 others: expected a number, but found “NaN”", "Long Water" },
    { "{ \"id\": 7,", "{ \"id\": 8,", "river 7: cells refer to it", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = ww_test_five_cells (cases[i][0], cases[i][1]), *said = NULL;
    g_autoptr (WwMap) map = try_bytes (text, strlen (text), &said);

    ww_assert_contains (said, cases[i][2]);
    g_assert_cmpstr (ww_table_name (map->rivers, WW_CELLS (map).river[0]), ==, cases[i][3]);
  }
}

static void
test_errors (void)
{
  static const char *const cases[][3] = {
    { "\"height\": 100,", "\"height\": 100", "Line 7, column 5: expected a comma" },
    { "\"landform\"", "\"terrain\"", "mesh.cells[0].landform: “landform” is missing" },
    { "0.875", "Infinity", "mesh.cells[0].elevation: expected a number, but found “Infinity”" },
    { "[60, 50]", "[60]", "mesh.cells[1].site: expected a point" },
    { "\"downstreamId\": 2", "\"downstreamId\": 0", "drains in a circle" },
    { "{ \"id\": 0, \"name\"", "{ \"id\": 4, \"name\"", "mesh.nations[1]: the id 4 is used twice" },
    { "\"mesh\"", "\"other\"", "JSON from some other program" },
  };
  g_autofree char *deep = g_strnfill (100000, '[');
  g_autofree char *whole = ww_test_five_cells (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = ww_test_five_cells (cases[i][0], cases[i][1]);

    assert_refused (text, strlen (text), cases[i][2]);
  }
  assert_refused ("", 0, "empty");
  assert_refused (" \n", 2, "empty");
  assert_refused ("GIF89a", 6, "not a kind of file");
  assert_refused ("\x89PNG\r\n", 6, "damaged or cut off");
  assert_refused (deep, strlen (deep), "limit of 64 levels");
  for (gsize size = 1; size < strlen (whole) - 1; size += 7)
    assert_refused (whole, size, "cut off at line");
}

/* However many digits a number has, it is the one that the C library reads. */
static void
test_numbers (void)
{
  WwRandom random = ww_random_new ("numbers", "digits");

  for (int run = 0; run < 20000; run++) {
    g_autoptr (GString) text = g_string_new (run % 2 ? "[-" : "[");
    int n_digits = 1 + ww_random_index (&random, 22), point = 1 + ww_random_index (&random, 22);

    for (int i = 0; i < n_digits; i++)
      g_string_append_printf (text, i == point ? ".%d" : "%d", ww_random_index (&random, 10));
    g_string_append (text, run % 7 == 0 ? "e-3]" : "]");

    g_autoptr (WwJsonFile) file = ww_json_file_parse_text (text->str);
    WwJson root = ww_json_file_get_root (file);

    g_assert_true (ww_json_is_number (WW_NTH (&root, 0)));
    g_assert_cmpfloat (ww_json_number (WW_NTH (&root, 0), WW_REQUIRED, -1e30, 1e30, 0), ==,
                       g_ascii_strtod (text->str + 1, NULL));
  }
}

static void
test_repeated_keys (void)
{
  for (int count = 2; count < 60; count++) {
    g_autoptr (GString) text = g_string_new ("{"), expected = g_string_new ("{\"k0\":\"last\"");

    for (int i = 0; i < count; i++)
      g_string_append_printf (text, "\"k%d\":%d,", i, i);
    for (int i = 1; i < count; i++)
      g_string_append_printf (expected, ",\"k%d\":%d", i, i);
    g_string_append (text, "\"k0\":\"last\"}");
    g_string_append_c (expected, '}');

    g_autofree char *read = ww_json_compact (text->str);

    g_assert_cmpstr (read, ==, expected->str);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/json/spellings", test_spellings);
  g_test_add_func ("/json/encodings", test_encodings);
  g_test_add_func ("/json/warnings", test_warnings);
  g_test_add_func ("/json/errors", test_errors);
  g_test_add_func ("/json/numbers", test_numbers);
  g_test_add_func ("/json/repeated-keys", test_repeated_keys);
  return ww_test_run ();
}
