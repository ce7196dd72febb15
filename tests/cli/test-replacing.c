/* What the command line replaces, cuts off or cannot use is never passed over in silence. */
#include <glib/gstdio.h>

#include "base/ww-backup.h"
#include "base/ww-files.h"
#include "export/common/ww-export-options.h"
#include "export/ww-exporters.h"
#include "ww-test.h"

static void
assert_quiet (const char *arguments)
{
  g_autofree char *warnings = ww_test_cli_warnings (arguments);

  g_assert_cmpstr (warnings, ==, "");
}

static void
assert_warns (const char *arguments, const char *part)
{
  g_autofree char *warnings = ww_test_cli_warnings (arguments);

  ww_assert_contains (warnings, part);
}

static char *
run_for_backup (const char *arguments)
{
  g_autofree char *warnings = ww_test_cli_warnings (arguments);

  return ww_test_find_backup (warnings);
}

/* A backup of several files is a folder. */
static void
assert_kept (const char *backup, const char *name, const char *text)
{
  g_autofree char *path = g_file_test (backup, G_FILE_TEST_IS_DIR)
                              ? g_build_filename (backup, name, NULL)
                              : g_strdup (backup);
  g_autofree char *kept = ww_test_read (path);

  g_assert_true (g_str_equal (kept, text));
}

static void
write_inputs (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  g_free (ww_test_cli ("generate -o land.wwmap --seed Ember --cells 1000 --size 320x200", 0));
  g_free (ww_test_cli ("divide land.wwmap -o land.wwmap", 0));
}

static void
test_own_input (void)
{
  static const char *const commands[] = {
    "export own.wwmap -o own.wwmap --player",
    "export own.wwmap -o own.wwmap --format png",
    "export own.wwmap -o own.wwmap --format realm-config",
    "thumbnail own.wwmap -o own.wwmap",
    "tiles own.wwmap -o own.wwmap --size 20x20",
    "generate -o own.wwmap --seed Other --cells 1000",
  };

  write_inputs ();

  g_autofree char *original = ww_test_read ("land.wwmap");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    ww_test_write ("own.wwmap", original);

    g_autofree char *backup = run_for_backup (commands[i]);

    assert_kept (backup, NULL, original);
  }
}

static void
test_edit_in_place (void)
{
  write_inputs ();

  g_autofree char *original = ww_test_read ("land.wwmap");

  assert_quiet ("paint land.wwmap -o land.wwmap --raise --radius 9 --path 160,100");
  assert_quiet ("export land.wwmap -o land.wwmap");

  g_autofree char *previous = ww_backup_find_latest ("land.wwmap");

  assert_kept (previous, NULL, original);
}

/* A file that the export of land.wwmap writes, within the folder that it is given. */
static const char *
name_victim (WwExportFormat format)
{
  if (format == WW_EXPORT_FOUNDRY)
    return "worldwright-ember-2063/module.json";
  if (format == WW_EXPORT_OBSIDIAN)
    return "Maps/Ember.jpg";
  return format == WW_EXPORT_MINIMAPS ? "index.json" : "settings.json";
}

/* Each format keeps another program's file, and then replaces its own without a word. */
static void
test_every_format (void)
{
  write_inputs ();
  for (int format = 0; format < ww_export_choices.count; format++) {
    const char *id = ww_choices_id (&ww_export_choices, format);
    const char *name = name_victim (format);
    const char *source = format == WW_EXPORT_UVTT ? ww_test_write_dungeon () : "land.wwmap";
    g_autofree char *path = g_build_filename (id, name, NULL), *folder = g_path_get_dirname (path),
                    *base = g_path_get_basename (path);
    g_autofree char *command = g_strdup_printf (
        "export %s -o %s --format %s", ww_export_needs_tiles (format) ? "two-chunks.json" : source,
        ww_exporters[format].extension == NULL ? id : path, id);

    g_test_message ("%s", command);
    g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
    ww_test_write (path, "{\"theme\": \"dark\"}");

    g_autofree char *backup = run_for_backup (command), *again = ww_test_cli_warnings (command);

    assert_kept (backup, base, "{\"theme\": \"dark\"}");
    g_assert_null (strstr (again, "kept in"));
  }
}

static void
test_exporting_again (void)
{
  write_inputs ();
  assert_quiet ("export land.wwmap -o again.svg");
  assert_quiet ("export land.wwmap -o again.svg --style parchment");
  ww_test_write ("again.svg", "retouched");

  g_autofree char *backup = run_for_backup ("export land.wwmap -o again.svg");

  assert_kept (backup, NULL, "retouched");
  assert_warns ("export land.wwmap -o again.svg --player", "is now a players’ copy");
  assert_quiet ("export land.wwmap -o again.svg --player --style parchment");
}

static void
test_no_data_folder (void)
{
  g_autofree char *usual = g_strdup (g_getenv ("XDG_DATA_HOME"));
  g_autofree char *blocked = g_build_filename (usual, "land.wwmap", NULL);

  write_inputs ();
  ww_test_write ("homeless.svg", "a drawing");
  g_setenv ("XDG_DATA_HOME", blocked, TRUE);

  g_autofree char *backup = run_for_backup ("export land.wwmap -o homeless.svg");
  g_autofree char *folder = g_path_get_dirname (backup);

  g_setenv ("XDG_DATA_HOME", usual, TRUE);
  assert_kept (backup, NULL, "a drawing");
  ww_folder_remove (folder);
}

static void
test_players_minimaps (void)
{
  write_inputs ();
  assert_quiet ("fog two-chunks.json -o fogged.wwmap --reveal --radius 40 --path 64,64");
  assert_quiet ("export fogged.wwmap -o fresh --format minimaps --player --groups");
  assert_quiet ("export fogged.wwmap -o used --format minimaps");
  ww_test_write ("used/1_1.png", "a mini-map that an optimiser has rewritten");
  ww_test_write ("used/2019_7.png", "a holiday");
  ww_test_write ("used/notes.txt", "a note");
  g_assert_no_errno (g_mkdir ("used/.minimaps-KILLED", 0700));
  ww_test_write ("used/.minimaps-KILLED/5_5.png", "left by an export that was killed");

  g_autofree char *backup =
      run_for_backup ("export fogged.wwmap -o used --format minimaps --player --groups");

  assert_kept (backup, "1_1.png", "a mini-map that an optimiser has rewritten");
  g_assert_no_errno (g_unlink ("used/2019_7.png"));
  g_assert_no_errno (g_unlink ("used/notes.txt"));
  g_free (ww_test_spawn ("diff -r fresh used"));
}

static void
test_cropping (void)
{
  write_inputs ();

  g_autofree char *warnings =
      ww_test_cli_warnings ("tiles two-chunks.json -o cut.wwmap --size 4x4");

  ww_assert_contains (warnings, "columns of tiles were cut off on the right");
  ww_assert_contains (warnings, "rows of tiles were cut off at the bottom");
  ww_assert_contains (warnings, "now off the map");
  ww_assert_contains (warnings, "the whole chunk was cut off");
  assert_quiet ("tiles two-chunks.json -o grown.wwmap --size 100x100");
}

static void
test_typed_values (void)
{
  g_autofree char *realms = ww_test_lantern_coast (NULL, NULL);

  write_inputs ();
  ww_test_write ("realms.json", realms);
  assert_quiet ("export land.wwmap -o page.htm --map ember --width 100");
  assert_quiet ("export land.wwmap -o page.data --format .HTML --width 100");
  g_free (ww_test_spawn ("cmp page.htm page.data"));

  g_autofree char *listed = ww_test_cli ("list regions realms.json --map ' underHALL'", 0);
  g_autofree char *no_map = ww_test_cli ("list regions realms.json --map under", 1);
  g_autofree char *no_format = ww_test_cli ("export land.wwmap -o page.doc", 2);

  ww_assert_contains (listed, "First Stair");
  g_assert_null (strstr (listed, "Gull Downs"));
  ww_assert_contains (no_map, "(Underhall)");
  ww_assert_contains (no_format, ".png, .jpg, .pdf");
}

static void
test_idle_options (void)
{
  write_inputs ();
  assert_warns ("export land.wwmap -o dpi.png --dpi 100", "--dpi has no effect");
  assert_warns ("export land.wwmap -o dpi.pdf --dpi 100 --width 300", "--dpi has no effect");
  assert_warns ("export land.wwmap -o width.json --width 300", "--width has no effect");
  assert_warns ("export land.wwmap -o reach.png --reach 3", "--reach has no effect");
  assert_quiet ("export land.wwmap -o paper.png --paper a4 --dpi 50");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/replacing/own-input", test_own_input);
  g_test_add_func ("/replacing/edit-in-place", test_edit_in_place);
  g_test_add_func ("/replacing/every-format", test_every_format);
  g_test_add_func ("/replacing/exporting-again", test_exporting_again);
  g_test_add_func ("/replacing/no-data-folder", test_no_data_folder);
  g_test_add_func ("/replacing/players-minimaps", test_players_minimaps);
  g_test_add_func ("/replacing/cropping", test_cropping);
  g_test_add_func ("/replacing/typed-values", test_typed_values);
  g_test_add_func ("/replacing/idle-options", test_idle_options);
  return ww_test_run ();
}
