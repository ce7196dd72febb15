/* The title and the key of a realm world's chart. */
#include <glib/gstdio.h>

#include "ww-pictures.h"

static void
assert_title (const char *path, const char *title)
{
  g_autoptr (WwMap) map = ww_test_open (path);

  g_assert_null (map->info->name);
  g_assert_cmpstr (ww_map_get_title (map), ==, title);
}

static void
test_world_name (void)
{
  static const char world[] = "{\"regions\":{\"Moor\":{\"x\":0,\"y\":0}},\"locations\":{}%s}";
  g_autofree char *plain = g_strdup_printf (world, ""),
                  *titled = g_strdup_printf (world, ",\"title\":\"Far Shores\"");

  g_assert_no_errno (g_mkdir ("Eldmark", 0700));
  ww_test_write ("Eldmark/config.json", plain);
  ww_test_write ("Norrow.json", plain);
  ww_test_write ("titled.json", titled);
  g_free (ww_test_cli ("export Norrow.json --format realm-tabs -o Isle.2/tabs", 0));
  g_free (ww_test_cli ("export Norrow.json -o saved.wwmap", 0));
  assert_title ("Eldmark", "Eldmark");
  assert_title ("Eldmark/config.json", "Eldmark");
  assert_title ("Norrow.json", "Norrow");
  assert_title ("titled.json", "Far Shores");
  assert_title ("Isle.2/tabs/regions.json", "Isle.2");
  assert_title ("saved.wwmap", "Norrow");

  g_free (ww_test_cli ("export Norrow.json -o page.html", 0));
  g_free (ww_test_cli ("export Norrow.json --layers regions,title --width 900 -o titled.svg", 0));

  g_autofree char *page = ww_test_read ("page.html"), *picture = ww_test_read ("titled.svg");

  ww_assert_contains (page, "<title>Norrow</title>");
  ww_assert_contains (picture, "NORROW");
}

static void
test_key_has_no_text (void)
{
  ww_snapshot_unref (ww_test_realm_world (NULL, NULL));
  g_free (ww_test_cli ("export world.txt --width 900 -o bare.svg", 0));
  g_free (
      ww_test_cli ("export world.txt --width 900 --layers regions,locations -o keyless.svg", 0));
  g_free (ww_test_cli (
      "export world.txt --width 900 --layers regions,locations,labels,legend -o named.svg", 0));

  g_autofree char *bare = ww_test_read ("bare.svg"), *keyless = ww_test_read ("keyless.svg"),
                  *named = ww_test_read ("named.svg");

  g_assert_null (strstr (bare, "<text"));
  ww_assert_contains (bare, "id=\"legend\"");
  g_assert_null (strstr (keyless, "id=\"legend\""));
  ww_assert_contains (named, "Unknown Site");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/realm-chart/world-name", test_world_name);
  g_test_add_func ("/realm-chart/key-has-no-text", test_key_has_no_text);
  return ww_test_run ();
}
