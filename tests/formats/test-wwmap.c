#include "base/ww-error.h"
#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "formats/ww-open.h"
#include "formats/wwmap/ww-wwmap.h"
#include "render/ww-render.h"
#include "ww-test.h"

static WwMap *
painted_world (void)
{
  g_autoptr (WwMap) map = ww_test_world ("\"file\" </script>\n\\ 😀", WW_PRESET_VOLCANIC, 1000);

  return ww_test_paint (map, WW_LANDFORM_HILLS, 120, (WwPoint){ 300, 300 }, (WwPoint){ 900, 600 });
}

static GString *
write_text (const WwMap *map, gboolean packed)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autoptr (GBytes) bytes = ww_wwmap_write (snapshot, packed, NULL);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static WwSnapshot *
read_text (const GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  return ww_open_bytes (bytes, NULL, NULL, error);
}

static void
test_round_trips (void)
{
  g_autoptr (WwMap) map = painted_world (), blank = ww_map_new ();

  for (int i = 0; i < 4; i++) {
    g_autoptr (GString) text = write_text (i < 2 ? map : blank, i % 2);
    g_autoptr (WwMap) reopened = ww_test_parse (text->str);

    g_assert_true (
        g_str_has_prefix (text->str, "{\n  \"format\": \"worldwright\",\n  \"version\": 2,"));
    g_assert_cmpint (strstr (text->str, "\"f32\"") != NULL, ==, i == 1);
    ww_assert_same_file (i < 2 ? map : blank, reopened);
    for (WwColumn column = 0; i < 2 && column < WW_N_COLUMNS; column++)
      ww_assert_same_column (map, reopened, column);
  }
}

static void
test_unknown_keys_stay (void)
{
  static const char *const before[] = {
    "\"maps\":", "\"ground\":", "\"seed\":", "\"elevation\": {\"type\"", "\"color\":", "\"layers\":"
  };
  g_autoptr (WwMap) map = painted_world ();
  g_autoptr (GString) text = write_text (map, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (before); i++) {
    g_autofree char *added =
        g_strdup_printf ("\"later%zu\":[1e-08,{\"a\":null},\"ö\"],%s", i, before[i]);

    g_assert_cmpuint (g_string_replace (text, before[i], added, 1), ==, 1);
  }

  g_autoptr (WwSnapshot) snapshot = read_text (text, NULL);
  g_autoptr (GBytes) saved = ww_wwmap_write (snapshot, TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (before); i++) {
    g_autofree char *kept = g_strdup_printf ("\"later%zu\":[0.00000001,{\"a\":null},\"ö\"]", i);

    ww_assert_contains (g_bytes_get_data (saved, NULL), kept);
  }
}

static void
test_refusals (void)
{
  g_autofree char *too_many =
      g_strdup_printf ("maps[0].cells.elevation: expected %'d values, but found %'d", 1000, 1001);
  const char *const cases[][3] = {
    { "\"version\": 2", "\"version\": 3", "newer Worldwright" },
    { "\"elevation\": [", "\"elevation\": [0.5,", too_many },
    { "\"cells\": [", "\"cells\": [1000,",
      "maps[0].overrides.elevation.cells[0]: expected a number from 0 to 999" },
    { "\"width\": 1600", "\"width\": 0", "maps[0].width" },
    { "\"nations\": [", "\"nations\": [7,", "maps[0].nations[0]: expected an object" },
  };
  g_autoptr (WwMap) map = painted_world ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = write_text (map, FALSE);
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    g_assert_null (read_text (text, &error));
    ww_assert_contains (error->message, cases[i][2]);
  }
}

/* Whatever still opens must be fit to draw, paint and save. */
static void
test_damage (void)
{
  g_autoptr (WwMap) map = painted_world ();
  WwRandom random = ww_random_new ("damage", "");
  int opened = 0;

  for (int i = 0; i < 300; i++) {
    g_autoptr (GString) text = write_text (map, i % 2);
    g_autoptr (GError) error = NULL;

    for (int k = 0; k < 3; k++) {
      char *c = text->str + ww_random_index (&random, (int) text->len);

      if (g_ascii_isalnum (*c))
        *c = (char) ('0' + ww_random_index (&random, 10));
    }

    g_autoptr (WwSnapshot) snapshot = read_text (text, &error);

    g_assert_true ((snapshot == NULL) != (error == NULL));
    if (snapshot == NULL || opened++ % 4 != 0)
      continue;

    g_autoptr (WwMap) painted = ww_test_paint (ww_snapshot_at (snapshot, 0), WW_LANDFORM_LAKE, 150,
                                               (WwPoint){ 800, 500 }, (WwPoint){ 900, 500 }),
                      reopened = ww_test_reopen (painted);
    g_autoptr (WwScene) scene = ww_scene_new (reopened, NULL);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, 1);
    guint32 pixels[64 * 64];

    ww_render_pixels (scene, labels, &(WwViewport){ 0.04, 1, 0, 0, 64, 64 }, pixels);
  }
  g_assert_true (opened > 20 && opened < 290);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/wwmap/round-trips", test_round_trips);
  g_test_add_func ("/wwmap/unknown-keys-stay", test_unknown_keys_stay);
  g_test_add_func ("/wwmap/refusals", test_refusals);
  g_test_add_func ("/wwmap/damage", test_damage);
  return ww_test_run ();
}
