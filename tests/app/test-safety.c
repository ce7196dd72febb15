/* Nothing is lost: to a crash, to another program, or to a save. */
#include <glib/gstdio.h>

#include "app/session/ww-draft.h"
#include "ww-driver.h"

static WwSession *
get_session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static gboolean
is_modified (void)
{
  return ww_document_is_modified (ww_session_get_document (get_session ()));
}

static gboolean
shows_grid (const WwMap *map)
{
  return ww_view_shows (map->view, WW_LAYER_GRID);
}

static gboolean
has_grid (const char *path)
{
  g_autoptr (WwMap) map = ww_test_open (path);

  return shows_grid (map);
}

static gboolean
a_draft_holds (const char *text)
{
  g_autoptr (GDir) drafts = g_dir_open ("worldwright/drafts", 0, NULL);
  const char *name = drafts != NULL ? g_dir_read_name (drafts) : NULL;
  g_autofree char *about = name != NULL ? g_strdup_printf ("worldwright/drafts/%s/about.ini", name)
                                        : NULL,
                  *path = name != NULL ? g_strdup_printf ("worldwright/drafts/%s/map.wwmap", name)
                                       : NULL,
                  *content = NULL;

  return name != NULL && g_file_test (about, G_FILE_TEST_EXISTS) &&
         g_file_get_contents (path, &content, NULL, NULL) && strstr (content, text) != NULL;
}

static void
make_file (const char *path, const char *seed)
{
  g_autofree char *command = g_strdup_printf ("generate -o %s --seed %s --cells 2000", path, seed);

  g_free (ww_test_cli (command, 0));
}

/* The real program, in a process of its own. */
static void
edit_and_crash (const char *path, const char *title)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL,
                        g_test_get_filename (G_TEST_BUILT, "..", "worldwright", NULL), path, NULL);

  ww_driver_do ("search --sync --onlyvisible --name ^%s$ windowactivate --sync", title);
  while (!a_draft_holds ("\"grid\"]") && !a_draft_holds ("\"grid\",")) {
    gint64 start = g_get_monotonic_time ();

    ww_driver_keys ("g");
    WW_WAIT_FOR (a_draft_holds ("") || g_get_monotonic_time () - start > 10 * G_TIME_SPAN_SECOND);
  }

  g_autoptr (GPtrArray) orphans = ww_draft_find_orphans ();

  g_assert_cmpuint (orphans->len, ==, 0);
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static void
test_crash (void)
{
  make_file ("crashed.wwmap", "crash");
  edit_and_crash ("crashed.wwmap", "crashed");
  g_assert_false (has_grid ("crashed.wwmap"));

  ww_driver_launch (NULL);
  ww_driver_click ("Not Now");
  ww_driver_close ();

  ww_driver_launch (NULL);
  ww_assert_controls_are_named ();
  ww_driver_click ("Recover");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "crash");
  g_assert_true (shows_grid (ww_driver_map ()) && is_modified () && a_draft_holds (""));
  ww_driver_click ("Save");
  g_assert_true (has_grid ("crashed.wwmap"));
  g_assert_false (a_draft_holds (""));
  ww_driver_close ();
}

static void
test_typing_reaches_the_draft (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("alt+4");
  ww_driver_click ("Secret Notes");
  ww_driver_do ("type 'The duke'");
  WW_WAIT_FOR (a_draft_holds ("The duke"));
  ww_driver_do ("type ' lies'");
  ww_driver_keys ("Tab");
  g_assert_cmpstr (ww_driver_map ()->info->secret, ==, "The duke lies");
  ww_driver_click ("Undo");
  g_assert_null (ww_driver_map ()->info->secret);
  WW_WAIT_FOR (!a_draft_holds (""));
  ww_driver_close ();
}

static void
test_changed_outside (void)
{
  make_file ("shared.wwmap", "ours");
  ww_driver_launch ("shared.wwmap");
  make_file ("shared.wwmap", "theirs");
  WW_WAIT_FOR (ww_driver_sees ("Another program has changed"));
  g_assert_true (is_modified ());

  ww_driver_keys ("ctrl+s");
  ww_driver_click ("Cancel");
  ww_driver_click ("Reload");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "theirs");
  g_assert_false (is_modified ());
  ww_driver_click ("Undo");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "ours");

  make_file ("shared.wwmap", "third");
  ww_driver_click ("Keep Mine");
  ww_driver_keys ("ctrl+s");
  ww_driver_click ("Replace");

  g_autoptr (WwMap) saved = ww_test_open ("shared.wwmap");

  g_assert_cmpstr (saved->info->name, ==, "ours");
  g_assert_false (is_modified ());

  /* Saving the same again does not push it out. */
  ww_driver_click ("Save");
  ww_driver_click ("Main Menu");
  ww_driver_keys ("v");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "third");
  g_assert_true (is_modified ());

  g_assert_no_errno (g_unlink ("shared.wwmap"));
  WW_WAIT_FOR (ww_driver_sees ("moved or deleted"));
  ww_driver_close ();
}

static void
test_edit_during_save (void)
{
  make_file ("busy.wwmap", "busy");
  ww_driver_launch ("busy.wwmap");
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "save", NULL);
  g_assert_true (ww_session_is_busy (get_session ()));
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "layer-grid", NULL);
  ww_driver_settle ();
  g_assert_false (has_grid ("busy.wwmap"));
  g_assert_true (is_modified ());
  g_assert_false (ww_driver_sees ("Another program has changed"));
  ww_driver_close ();
}

static void
test_imported_file_stays (void)
{
  g_autoptr (GBytes) original = ww_test_corpus ("azgaar-save", "notes-on-entities.map");

  ww_test_write_bytes ("isle.map", original);
  ww_driver_launch ("isle.map");
  g_assert_true (ww_driver_sees ("regiments (3)"));
  ww_driver_click ("Close");
  ww_driver_click ("Save");
  ww_driver_choose_file ("isle");
  WW_WAIT_FOR (ww_session_owns_file (get_session ()));

  g_autoptr (WwMap) saved = ww_test_open ("isle.wwmap");
  g_autofree char *text = ww_test_read ("isle.map");

  g_assert_cmpmem (text, strlen (text), g_bytes_get_data (original, NULL),
                   g_bytes_get_size (original));
  ww_assert_same_file (saved, ww_driver_map ());
  ww_driver_close ();
}

static void
write_realms_back (void)
{
  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "Realm World Folder");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("tabs");
  ww_driver_click ("Replace");
  WW_WAIT_FOR (ww_driver_find_type ("WwExportDialog") == NULL);
  ww_driver_settle ();
}

static void
test_imported_changed_outside (void)
{
  g_autofree char *world = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", world);
  g_free (ww_test_cli ("export coast.json -o tabs --format realm-tabs", 0));
  ww_driver_launch ("tabs");
  write_realms_back ();
  g_assert_false (ww_driver_sees ("Another program"));

  g_autofree char *old = ww_test_read ("tabs/locations.json");
  g_autoptr (GString) text = g_string_new (old);

  g_string_replace (
      text, "\"Pinhole\": {",
      "\"Newhaven\": {\"region\": \"Gull Downs\", \"x\": 1, \"y\": 2}, \"Pinhole\": {", 1);
  ww_test_write ("tabs/locations.json", text->str);
  WW_WAIT_FOR (ww_driver_sees ("Another program has changed"));
  write_realms_back ();
  g_assert_true (ww_test_holds ("tabs/locations.json", "Newhaven"));
  g_assert_true (ww_driver_sees ("Another program made 1 change"));
  ww_driver_click ("Close");
  ww_driver_click ("Reload");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, 4);
  g_assert_false (ww_driver_sees ("Another program"));
  g_assert_false (ww_session_owns_file (get_session ()));
  ww_driver_close ();
}

static void
test_restore_after_command (void)
{
  make_file ("spoilt.wwmap", "secret");
  g_free (ww_test_cli ("export spoilt.wwmap -o spoilt.wwmap --player", 0));
  ww_driver_launch ("spoilt.wwmap");
  g_assert_null (ww_driver_map ()->settings->seed);
  ww_driver_click ("Main Menu");
  ww_driver_keys ("v");
  g_assert_cmpstr (ww_driver_map ()->settings->seed, ==, "secret");
  ww_driver_close ();
}

static void
test_cropping (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
  ww_driver_keys ("alt+5");
  ww_driver_enter ("Width in Tiles", "4");
  ww_driver_click ("Resize");
  WW_WAIT_FOR (ww_driver_sees ("columns of tiles were cut off"));
  ww_driver_click ("Close");
  ww_driver_close ();
}

/* The folders are laid out as the document portal's are, under $XDG_RUNTIME_DIR. */
static void
test_portal_keeps_the_name (void)
{
  g_assert_no_errno (g_mkdir_with_parents ("doc/a1b2c3", 0700));
  ww_driver_launch (NULL);
  ww_driver_keys ("ctrl+s");
  ww_driver_choose_file ("doc/a1b2c3/isles");
  WW_WAIT_FOR (ww_session_owns_file (get_session ()));
  ww_driver_close ();

  ww_driver_launch ("doc/a1b2c3/isles");
  ww_driver_keys ("g ctrl+s");
  g_assert_true (has_grid ("doc/a1b2c3/isles"));
  g_assert_false (g_file_test ("doc/a1b2c3/isles.wwmap", G_FILE_TEST_EXISTS));
  ww_driver_close ();
}

static void
test_portal_and_tile_sheet (void)
{
  g_assert_no_errno (g_mkdir_with_parents ("doc/d4e5f6", 0700));
  g_assert_no_errno (g_mkdir_with_parents ("doc/a7b8c9/game", 0700));
  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "Tiled Map");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("doc/d4e5f6/world.tmj");
  ww_driver_choose_file ("doc/a7b8c9/game");
  WW_WAIT_FOR (ww_driver_sees ("Exported “world.tmj”"));
  g_assert_true (g_file_test ("doc/a7b8c9/game/world-tiles.png", G_FILE_TEST_EXISTS));
  g_assert_no_errno (g_rmdir ("doc/d4e5f6"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/safety/crash", test_crash);
  g_test_add_func ("/safety/typing-reaches-the-draft", test_typing_reaches_the_draft);
  g_test_add_func ("/safety/changed-outside", test_changed_outside);
  g_test_add_func ("/safety/edit-during-save", test_edit_during_save);
  g_test_add_func ("/safety/imported-file-stays", test_imported_file_stays);
  g_test_add_func ("/safety/imported-changed-outside", test_imported_changed_outside);
  g_test_add_func ("/safety/restore-after-command", test_restore_after_command);
  g_test_add_func ("/safety/cropping", test_cropping);
  g_test_add_func ("/safety/portal-keeps-the-name", test_portal_keeps_the_name);
  g_test_add_func ("/safety/portal-and-tile-sheet", test_portal_and_tile_sheet);
  return ww_test_run ();
}
