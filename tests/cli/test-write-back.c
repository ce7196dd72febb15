/* Writing a realm world to files that another program works on too. */
#include <glib/gstdio.h>

#include "base/ww-files.h"
#include "ww-test.h"

#define NEWCOMER "\"Newhaven\": {\"region\": \"Gull Downs\", \"x\": 1, \"y\": 2}, \"Pinhole\": {"

typedef struct {
  const char *format, *path, *locations;
} Container;

static char *
write_from (const char *input, const Container *container, const char *options)
{
  g_autofree char *command = g_strdup_printf ("export %s -o %s --format %s %s", input,
                                              container->path, container->format, options);

  return ww_test_cli_warnings (command);
}

/* Leaves the world in @container, as another program would, and opened from there in map.wwmap. */
static void
set_up (const Container *container)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);
  g_autofree char *command = g_strdup_printf ("export %s -o map.wwmap", container->path);

  ww_folder_remove ("tabs");
  g_unlink ("config.json");
  ww_test_write ("source.json", text);
  g_free (write_from ("source.json", container, ""));
  g_free (ww_test_spawn ("rm -r worldwright"));
  g_free (ww_test_cli (command, 0));
}

/* With its quotes, a text matches the map's own and not that in the JSON that the map carries. */
static void
edit_map (const char *from, const char *to)
{
  g_autofree char *old = g_strdup_printf ("\"%s\"", from), *new = g_strdup_printf ("\"%s\"", to);

  ww_test_replace ("map.wwmap", old, new);
}

static void
test_their_changes_stay (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  edit_map ("It tolls at low tide.", "It is silent.");
  ww_test_replace (container->locations, "\"Pinhole\": {", NEWCOMER);
  ww_test_replace (container->locations, "The queen sleeps.", "The queen wakes.");
  ww_test_replace (container->locations, "\"areas\"", "\"smell\": \"tar\", \"areas\"");
  for (int round = 0; round < 2; round++) {
    g_autofree char *warnings = write_from ("map.wwmap", container, "");

    ww_assert_contains (warnings, "Another program made 3 changes");
    g_assert_null (strstr (warnings, "kept in"));
    g_assert_true (ww_test_holds (container->locations, "Newhaven"));
    g_assert_true (ww_test_holds (container->locations, "The queen wakes."));
    g_assert_true (ww_test_holds (container->locations, "tar"));
    g_assert_true (ww_test_holds (container->locations, "It is silent."));
  }
}

static void
test_our_earlier_writing (gconstpointer data)
{
  const Container *container = data;
  const char *const texts[] = { "It tolls at low tide.", "One.", "Two.", "It tolls at low tide." };

  set_up (container);
  for (gsize i = 1; i < G_N_ELEMENTS (texts); i++) {
    edit_map (texts[i - 1], texts[i]);

    g_autofree char *warnings = write_from ("map.wwmap", container, "");

    g_assert_cmpstr (warnings, ==, "");
    g_assert_true (ww_test_holds (container->locations, texts[i]));
  }
}

static void
test_clash (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  edit_map ("It tolls at low tide.", "Ours.");
  ww_test_replace (container->locations, "It tolls at low tide.", "Theirs.");

  g_autofree char *warnings = write_from ("map.wwmap", container, "");
  g_autofree char *backup = ww_test_find_backup (warnings);
  g_autoptr (WwMap) theirs = ww_test_open (backup);
  const WwEntity *rock = ww_table_at (theirs->locations, 0);

  ww_assert_contains (warnings, "some of the same things");
  g_assert_true (ww_test_holds (container->locations, "Ours."));
  g_assert_cmpstr (rock->description, ==, "Theirs.");
}

static void
test_players_copy (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  ww_test_replace (container->locations, "\"Pinhole\": {", NEWCOMER);

  g_autofree char *warnings = write_from ("map.wwmap", container, "--player");
  g_autofree char *backup = ww_test_find_backup (warnings);
  g_autoptr (WwMap) kept = ww_test_open (backup);

  g_assert_cmpint (ww_table_count (kept->locations), ==, 4);
  g_assert_false (ww_test_holds (container->locations, "Newhaven"));
  g_assert_false (ww_test_holds (container->locations, "queen"));
}

/* The target differs from the source because it is the older, and not because anyone changed it. */
static void
test_converting_again (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  ww_test_replace ("source.json", "It tolls at low tide.", "One.");

  g_autofree char *first = write_from ("source.json", container, "");

  ww_assert_contains (first, "kept in");
  g_assert_true (ww_test_holds (container->locations, "One."));
  ww_test_replace ("source.json", "One.", "Two.");

  g_autofree char *second = write_from ("source.json", container, "");

  g_assert_cmpstr (second, ==, "");
  g_assert_true (ww_test_holds (container->locations, "Two."));
}

/* As with a map from another computer, nothing says where it was opened from. */
static void
test_without_cache (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  g_free (ww_test_spawn ("rm -r worldwright"));
  ww_test_replace (container->locations, "\"Pinhole\": {", NEWCOMER);
  g_free (write_from ("map.wwmap", container, ""));
  g_assert_true (ww_test_holds (container->locations, "Newhaven"));
}

static void
test_another_world (gconstpointer data)
{
  const Container *container = data;

  set_up (container);
  g_free (ww_test_cli ("generate -o other.wwmap --seed Other --cells 1000", 0));
  g_free (ww_test_cli ("divide other.wwmap -o other.wwmap", 0));

  g_autofree char *warnings = write_from ("other.wwmap", container, "");
  g_autofree char *backup = ww_test_find_backup (warnings);
  g_autoptr (WwMap) kept = ww_test_open (backup);

  g_assert_cmpstr (kept->info->name, ==, "Lantern Coast");
  g_assert_false (ww_test_holds (container->locations, "Bell Rock"));
}

int
main (int argc, char **argv)
{
  static const Container containers[] = {
    { .format = "realm-tabs", .path = "tabs", .locations = "tabs/locations.json" },
    { .format = "realm-config", .path = "config.json", .locations = "config.json" },
  };
  static const struct {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
    { "their-changes-stay", test_their_changes_stay },
    { "our-earlier-writing", test_our_earlier_writing },
    { "clash", test_clash },
    { "players-copy", test_players_copy },
    { "converting-again", test_converting_again },
    { "without-cache", test_without_cache },
    { "another-world", test_another_world },
  };

  ww_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (containers); i++) {
    for (gsize k = 0; k < G_N_ELEMENTS (tests); k++) {
      g_autofree char *path =
          g_strdup_printf ("/write-back/%s/%s", containers[i].format, tests[k].name);

      g_test_add_data_func (path, &containers[i], tests[k].func);
    }
  }
  return ww_test_run ();
}
