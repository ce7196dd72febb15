/* Exports whose drawing fails, and text that is hard to draw. */
#include "base/ww-error.h"
#include "edit/ww-annotations.h"
#include "model/ww-lore.h"
#include "ww-faults.h"
#include "ww-pictures.h"

#define KEY "--key --skip-empty --grid hex-flat --grid-size 100"
#define N_WORDS 14000

static WwMap *world;

static void
add_note (WwMap *map, WwPoint at, const char *text)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, at, &cell));
  ww_edit_set_note (map, grid, &cell, text);
}

/* Saves hard.wwmap, with @note in its first cell and ENDMARK in its last. */
static void
save_with (const char *title, const char *name, const char *note)
{
  g_autoptr (WwMap) map = ww_map_copy (world);

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, title);
  for (int row = 0; row < ww_table_count (map->nations); row++)
    ww_test_rename (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row), name);
  add_note (map, (WwPoint){ 50, 50 }, note);
  add_note (map, (WwPoint){ 1500, 950 }, "ENDMARK");
  ww_test_export (map, &(WwExportOptions){ 0 }, "hard.wwmap");
}

/* Returns the warnings. */
static char *
export_hard (const char *arguments)
{
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "..", "worldwright-cli", NULL);

  return ww_test_command (0, "sh -c '\"$0\" export hard.wwmap --width 800 -o %s 2>&1' '%s'",
                          arguments, cli);
}

static void
test_failure_keeps_old_file (gconstpointer path)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (world);
  WwExportOptions options = { .format = ww_export_guess_format (path), .width = 400 };

  /* It is exported twice for each page of its key, so that is kept short. */
  options.with_key = options.cropped = options.format == WW_EXPORT_PDF;
  options.area = ww_rect_around (ww_location_point (ww_table_at (world->locations, 0)), 20);
  ww_test_write (path, "old");
  /* Each painter and page fails in its turn, on whichever thread, until none is left. */
  for (int count = 1;; count++) {
    g_autoptr (GError) error = NULL;

    ww_fault_set (count);

    gboolean done = ww_export (snapshot, &options, path, NULL, &error);
    g_autofree char *text = ww_test_read (path);

    if (!ww_fault_has_happened ()) {
      g_assert_true (done && count > 1);
      g_assert_cmpstr (text, !=, "old");
      break;
    }
    g_assert_false (done);
    g_assert_error (error, WW_ERROR, WW_ERROR_FAILED);
    ww_assert_contains (error->message, "could not be drawn");
    g_assert_cmpstr (text, ==, "old");
  }
  ww_fault_set (0);
}

static void
test_noncharacters (void)
{
  static const gunichar codes[] = { 0xffff, 0xfffe, 0xfdd0, 0x1fffe, 0x10ffff };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autoptr (GString) text = g_string_new ("ab");

    g_string_insert_unichar (text, 1, codes[i]);
    save_with (text->str, text->str, text->str);

    g_autofree char *of_pdf = export_hard ("hard.pdf " KEY), *of_svg = export_hard ("hard.svg"),
                    *pdf = ww_test_spawn ("pdftotext -raw hard.pdf -"),
                    *svg = ww_test_spawn ("xmllint --xpath string(/) hard.svg");

    ww_assert_contains (of_pdf, "not a character");
    ww_assert_contains (of_svg, "not a character");
    ww_assert_contains (pdf, "a�b");
    ww_assert_contains (pdf, "ENDMARK");
    ww_assert_contains (svg, "a�b");
  }
}

static void
test_missing_script (void)
{
  g_autofree char *font = ww_test_spawn ("fc-match -f %{file} 'DejaVu Sans'");
  g_autofree char *config = g_canonicalize_filename ("fonts.conf", NULL);

  g_free (ww_test_command (0, "ln -s '%s' only.ttf", font));

  ww_test_write (config, "<fontconfig><dir prefix='cwd'>.</dir>"
                         "<cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>");
  save_with ("Plain", "大和", "नमस्ते Ödland");
  g_setenv ("FONTCONFIG_FILE", config, TRUE);

  g_autofree char *of_pdf = export_hard ("hard.pdf " KEY), *of_png = export_hard ("hard.png"),
                  *of_svg = export_hard ("hard.svg"), *of_page = export_hard ("hard.html"),
                  *of_bare = export_hard ("bare.png --layers biome");

  g_unsetenv ("FONTCONFIG_FILE");

  g_autofree char *pdf = ww_test_spawn ("pdftotext -raw hard.pdf -"),
                  *svg = ww_test_read ("hard.svg");

  ww_assert_contains (
      of_pdf, "The key to cell 0001: No installed font has these letters of the Devanagari");
  ww_assert_contains (pdf, "� Ödland");
  ww_assert_contains (pdf, "ENDMARK");
  ww_assert_contains (of_png, "“大和”: No installed font has these letters of the Han script");
  /* The reader of these may have the font. */
  ww_assert_contains (of_svg, "They are kept");
  ww_assert_contains (of_page, "They are kept");
  ww_assert_contains (svg, ">大和</text>");
  g_assert_cmpstr (of_bare, ==, "");
}

/* pdftotext leaves out what lies beyond the page, and gives a line at a time. */
static char *
read_key (const char *note)
{
  save_with ("Plain", "Plain", note);

  g_autofree char *warnings = export_hard ("hard.pdf " KEY);
  char *text = ww_test_spawn ("pdftotext -raw -f 2 hard.pdf -");
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_null (strstr (warnings, "font"));
  ww_assert_contains (text, "ENDMARK");
  for (char **line = lines; *line != NULL; line++)
    g_assert_cmpint (g_utf8_strlen (*line, -1), <, 70);
  return text;
}

static void
test_long_note (void)
{
  g_autoptr (GString) note = g_string_new (NULL);

  for (int i = 0; i < N_WORDS; i++)
    g_string_append_printf (note, "ü%05d%c", i, i == N_WORDS - 100 ? '\n' : ' ');

  g_autofree char *text = read_key (note->str);
  g_auto (GStrv) words = g_strsplit (strstr (text, "ü00000"), "ü", -1);

  /* Each is there once, whole, and in its order. */
  g_assert_cmpint (g_strv_length (words), >, N_WORDS);
  for (int i = 0; i < N_WORDS; i++) {
    g_autofree char *number = g_strdup_printf ("%05d", i);

    g_assert_true (g_str_has_prefix (words[1 + i], number));
  }
}

static void
test_long_word (void)
{
  g_autofree char *note = g_strnfill (90000, '@'), *text = read_key (note);
  int count = 0;

  for (const char *at = text; *at != '\0'; at++)
    count += *at == '@';
  g_assert_cmpint (count, ==, 90000);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);

  g_autoptr (WwMap) map = ww_test_world ("drawing", WW_PRESET_CONTINENTAL, 2000);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->type = WW_TILING_HEX_FLAT;
  grid->size = 100;
  ((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->describes = FALSE;
  world = map;
  g_test_add_data_func ("/drawing/failure/png", "old.png", test_failure_keeps_old_file);
  g_test_add_data_func ("/drawing/failure/pdf", "old.pdf", test_failure_keeps_old_file);
  g_test_add_data_func ("/drawing/failure/svg", "old.svg", test_failure_keeps_old_file);
  g_test_add_data_func ("/drawing/failure/page", "old.html", test_failure_keeps_old_file);
  g_test_add_func ("/drawing/noncharacters", test_noncharacters);
  g_test_add_func ("/drawing/missing-script", test_missing_script);
  g_test_add_func ("/drawing/long-note", test_long_note);
  g_test_add_func ("/drawing/long-word", test_long_word);
  return ww_test_run ();
}
