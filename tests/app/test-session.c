/* The session's queue and its viewers, with no display. */
#include "app/session/ww-viewer.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "export/ww-export.h"
#include "ww-test.h"

/* A command that adds a town, but only once it is let through. */
typedef struct {
  GAsyncQueue *gate;
  int runs; /* atomic */
} Gated;

static WwMap *
add_town (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  Gated *gated = data;
  WwMap *result = ww_map_copy (map);

  if (gated != NULL && g_atomic_int_add (&gated->runs, 1) == 0)
    g_async_queue_pop (gated->gate);
  ww_edit_add_location (result, WW_LOCATION_TOWN, (WwPoint){ 100, 100 });
  return result;
}

static WwMap *
make_blank (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  return ww_map_new ();
}

static void
finish_work (WwSession *session)
{
  while (ww_session_is_busy (session) || ww_session_is_players_copy_stale (session))
    g_main_context_iteration (NULL, TRUE);
}

static WwSession *
start_session (void)
{
  WwSession *session = ww_session_new ();

  ww_session_create (session, make_blank, NULL, NULL);
  finish_work (session);
  return session;
}

static int
count_locations (const WwMap *map)
{
  return ww_table_count (map->locations);
}

static void
test_order (void)
{
  g_autoptr (WwSession) session = start_session ();

  ww_session_run (session, "First", add_town, NULL, NULL);
  ww_session_run (session, "Second", add_town, NULL, NULL);
  ww_session_undo (session);
  ww_session_run (session, "Third", add_town, NULL, NULL);
  finish_work (session);
  g_assert_cmpint (count_locations (ww_session_get_map (session)), ==, 2);
  g_assert_cmpstr (ww_document_get_undo_name (ww_session_get_document (session)), ==, "Third");
  ww_session_end (session);
}

/* Whichever part the user changes while a command runs, both changes are kept. */
static void
test_edit_while_running (void)
{
  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    g_autoptr (WwSession) session = start_session ();
    g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
    g_autoptr (WwMap) map = ww_session_copy_map (session);
    Gated gated = { .gate = gate };

    ww_session_run (session, "Slow", add_town, &gated, NULL);
    ((WwRecord *) ww_map_edit_part (map, part))->extra = g_strdup ("\"changed\":true");
    ww_session_commit (session, map, "Quick", NULL);
    g_async_queue_push (gate, &gated);
    finish_work (session);
    g_assert_true (ww_record_equal (ww_session_get_map (session)->parts[part], map->parts[part]));
    g_assert_cmpint (count_locations (ww_session_get_map (session)), ==, 1);
    g_assert_cmpint (gated.runs, ==, ww_parts[part].is_presentation ? 1 : 2);
    ww_session_end (session);
  }
}

static WwMap *
count_preview (const WwMap *map, gpointer count, WwJob *job, GError **error)
{
  g_atomic_int_inc ((int *) count);
  return add_town (map, NULL, job, error);
}

static void
test_newest_preview (void)
{
  g_autoptr (WwSession) session = start_session ();
  int runs[4] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    ww_session_preview (session, count_preview, &runs[i], NULL);
  finish_work (session);
  g_assert_cmpmem (runs, sizeof runs, ((int[]){ 1, 0, 0, 1 }), sizeof runs);
  g_assert_cmpint (count_locations (ww_session_get_shown_map (session)), ==, 1);
  g_assert_cmpint (count_locations (ww_session_get_map (session)), ==, 0);
  ww_session_end (session);
}

static WwMap *
use_last_ids (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  WwMap *result = ww_map_copy (map);
  WwTable *table = ww_map_edit_table (result, WW_TABLE_LOCATIONS);

  table->next_id = WW_MAX_ID;
  for (int i = 0; i < GPOINTER_TO_INT (data); i++)
    ww_table_add (table);
  return result;
}

static void
note_trouble (WwSession *session, const char *heading, const char *details, char **noted)
{
  ww_set_text (noted, details);
}

/* No command may make a map that could be saved but not opened again. */
static void
test_last_id (void)
{
  g_autoptr (WwSession) session = start_session ();
  g_autofree char *trouble = NULL;

  g_signal_connect (session, "trouble", G_CALLBACK (note_trouble), &trouble);
  ww_session_run (session, "Too Many", use_last_ids, GINT_TO_POINTER (2), NULL);
  finish_work (session);
  ww_assert_contains (trouble, "“locations” would need ids above the limit");
  g_assert_cmpint (count_locations (ww_session_get_map (session)), ==, 0);

  ww_session_run (session, "Last", use_last_ids, GINT_TO_POINTER (1), NULL);
  ww_session_run (session, "One More", add_town, NULL, NULL);
  finish_work (session);
  g_assert_true (
      ww_save (ww_session_get_snapshot (session), "last.wwmap", WW_BACKUP_NONE, NULL, NULL));

  g_autoptr (WwSnapshot) opened = ww_test_open_all ("last.wwmap");

  g_assert_cmpint (count_locations (ww_snapshot_at (opened, 0)), ==, 1);
  ww_session_end (session);
}

static void
test_two_viewers (void)
{
  g_autoptr (WwSession) session = start_session ();
  g_autoptr (WwViewer) master = ww_viewer_new (session), players = ww_viewer_new (session);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  int first = map->info->id;
  int lair = ww_edit_add_location (map, WW_LOCATION_DUNGEON, (WwPoint){ 50, 50 });

  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, lair))->known = FALSE;
  ww_session_commit (session, map, "Add", NULL);
  ww_viewer_select (master, WW_TABLE_LOCATIONS, lair);
  ww_viewer_set_for_players (players, TRUE);
  ww_viewer_pin_map (players, first);
  finish_work (session);
  g_assert_nonnull (ww_viewer_get_selected (master));
  g_assert_cmpint (count_locations (ww_viewer_get_map (master)), ==, 1);
  g_assert_cmpint (count_locations (ww_viewer_get_map (players)), ==, 0);

  g_autoptr (WwSnapshot) two =
      ww_edit_add_map (ww_session_get_snapshot (session), "Cellar", map->grid);

  ww_session_commit_all (session, two, "Add Map", ww_snapshot_at (two, 1)->info->id);
  ww_session_preview (session, add_town, NULL, NULL);
  finish_work (session);
  g_assert_cmpstr (ww_viewer_get_map (master)->info->name, ==, "Cellar");
  g_assert_nonnull (ww_viewer_get_preview (master));
  g_assert_cmpint (ww_viewer_get_map (players)->info->id, ==, first);
  g_assert_null (ww_viewer_get_preview (players));
  ww_session_end (session);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/session/order", test_order);
  g_test_add_func ("/session/edit-while-running", test_edit_while_running);
  g_test_add_func ("/session/newest-preview", test_newest_preview);
  g_test_add_func ("/session/last-id", test_last_id);
  g_test_add_func ("/session/two-viewers", test_two_viewers);
  return ww_test_run ();
}
