/* The fuzzers' corpus, whole and cut short, and files beyond each limit. */
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <zlib.h>

#include "base/ww-png.h"
#include "formats/json/ww-input.h"
#include "ww-fuzz.h"
#include "ww-test.h"

#define CUTS 60
#define MOST_SECONDS 10
#define MOST_MEMORY ((rlim_t) 2 << 30)
#define WWMAP "{\"format\":\"worldwright\",\"version\":1,\"maps\":["
#define TMX "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
#define GROUPS "<group><group><group><group><group><group><group><group><group>"
#define ENDS "</group></group></group></group></group></group></group></group></group>"
#define MAP(ground) WWMAP "{\"id\":0,\"width\":100,\"height\":100,\"ground\":\"" ground "\","

static void
test_corpus (gconstpointer data)
{
  int reader = GPOINTER_TO_INT (data), count = 0;
  const char *id = ww_choices_id (&ww_fuzz_readers, reader);
  g_autoptr (GDir) folder =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "fuzz", "corpus", id, NULL), 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++) {
    g_autoptr (GBytes) bytes = ww_test_corpus (id, name);
    int accepted = 0;

    g_test_message ("%s", name);
    g_assert_true (ww_fuzz_read (reader, bytes) || g_str_has_prefix (name, "found-"));
    for (int cut = 0; cut < CUTS; cut++) {
      g_autoptr (GBytes) start =
          g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) * cut / CUTS);

      accepted += ww_fuzz_read (reader, start);
    }
    /* What follows a picture's last row, or the last record that is read, is not missed. */
    g_assert_cmpint (accepted, <=, g_str_has_suffix (name, ".json") ? 0 : CUTS / 5);
  }
  g_assert_cmpint (count, >, 0);
}

static void
test_cut_gzip (void)
{
  g_autoptr (GBytes) plain = ww_test_corpus ("wwmap", "terrain.wwmap");
  gzFile packed = gzopen ("cut.gz", "wb");
  GStatBuf status;

  gzwrite (packed, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain));
  gzclose (packed);
  g_assert_no_errno (g_stat ("cut.gz", &status));
  for (off_t size = status.st_size - 1; size >= 2; size = size * 9 / 10) {
    g_autoptr (GError) error = NULL;

    g_assert_no_errno (truncate ("cut.gz", size));
    g_assert_null (ww_input_read ("cut.gz", NULL, &error));
    ww_assert_contains (error->message, "damaged or cut off");
  }
}

/* AddressSanitizer sets far more than that aside, and takes several times as long. */
static void
set_caps (gpointer unused)
{
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ MOST_MEMORY, MOST_MEMORY });
  setrlimit (RLIMIT_CPU, &(struct rlimit){ MOST_SECONDS, MOST_SECONDS });
#endif
}

static void
assert_refused (const char *arguments, const char *limit)
{
  g_autofree char *program = g_shell_quote (
                      g_test_get_filename (G_TEST_BUILT, "..", "worldwright-cli", NULL)),
                  *line = g_strconcat (program, " ", arguments, NULL), *message = NULL;
  g_auto (GStrv) argv = NULL;
  int ended;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (NULL, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, set_caps, NULL, NULL,
                               &message, &ended, NULL));
  /* Some locales group the digits. */
  g_autoptr (GString) plain = g_string_new (message);

  g_string_replace (plain, ".", "", 0);
  g_test_message ("%s", g_strchomp (message));
  g_assert_true (WIFEXITED (ended) && (WEXITSTATUS (ended) == 1 || WEXITSTATUS (ended) == 2));
  ww_assert_contains (message, "limit");
  ww_assert_contains (plain->str, limit);
}

/* Gzipped, so that it takes little room. */
static void
write_repeated (const char *head, const char *item, gsize count, const char *tail)
{
  gzFile file = gzopen ("large", "wb1");
  g_autoptr (GString) run = g_string_new (NULL);
  gsize length = strlen (item), at_once = (1 << 20) / length;

  for (gsize i = 0; i < at_once; i++)
    g_string_append (run, item);
  gzputs (file, head);
  for (gsize done = 0; done < count; done += at_once)
    gzwrite (file, run->str, MIN (at_once, count - done) * length);
  gzputs (file, tail);
  gzclose (file);
}

static void
test_limits_of_files (void)
{
  static const struct {
    const char *head, *item;
    gsize count;
    const char *tail, *limit;
  } cases[] = {
    { "[", " ", WW_MAX_FILE_SIZE, "]", "512 MiB" },
    { "[", "0,", 16000000, "0]", "16000000" },
    { "", "[", 1000000, "", "64 levels" },
    { WWMAP, "{},", 10000, "{}]}", "10000" },
    { MAP ("blank") "\"locations\":[", "{},", 100000, "{}]}]}", "100000" },
    { MAP ("blank") "\"regions\":[", "{},", 100000, "{}]}]}", "100000" },
    { MAP ("terrain") "\"cells\":{\"x\":[", "0,", 2000000, "0]}}]}", "2000000" },
    { MAP ("terrain") "\"cells\":{\"x\":{\"type\":\"f32\",\"data\":\"", "AAAAAAAAAAAAAAAA", 666667,
      "\"}}}]}", "2000000" },
    { MAP ("tiles") "\"tiles\":[", "[0],", 4096, "[0]]}]}", "4096" },
    { MAP ("tiles") "\"tiles\":[[", "0,", 4096, "0]]}]}", "4096" },
    { "{\"schemaVersion\":1,\"mesh\":{\"width\":99,\"height\":99,\"cells\":[", "0,", 2000000,
      "0]}}", "2000000" },
    { TMX GROUPS GROUPS GROUPS, " ", 1, ENDS ENDS ENDS "</map>", "24 levels" },
    { TMX, "<layer/>", 256, "</map>", "255" },
    { TMX "<objectgroup>", "<object/>", 100001, "</objectgroup></map>", "100000" },
    { TMX, "<tileset/>", 1001, "</map>", "1000" },
    { "<map orientation='orthogonal' width='4097' height='1'>", " ", 1, "</map>", "4096" },
    { "{\"info\":{},\"pack\":{\"states\":[],\"cells\":[", "0,", 2000000, "0]}}", "2000000" },
    { "1.0|\n\n{}\n\n[]\n<svg>\n{\"spacing\":1,\"points\":[", "0,", 2000000,
      "0]}\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n[]", "2000000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    write_repeated (cases[i].head, cases[i].item, cases[i].count, cases[i].tail);
    assert_refused ("check large", cases[i].limit);
  }
  g_assert_no_errno (truncate ("large", (off_t) 8 << 30));
  assert_refused ("check large", "512 MiB");
}

static void
test_other_limits (void)
{
  g_autoptr (WwImage) wide = ww_image_new (WW_MAX_IMAGE_SIDE + 1, 1);
  g_autoptr (GBytes) png = ww_png_encode (wide), map = ww_test_corpus ("wwmap", "terrain.wwmap");

  ww_test_write_bytes ("wide.png", png);
  ww_test_write_bytes ("map", map);
  assert_refused ("check wide.png", "16384");
  assert_refused ("picture map --picture wide.png -o out", "16384");
  assert_refused ("export map -o out.png --width 65536", "65535");
  assert_refused ("export map -o out.png --width 65535 --area '0,0 10,160'", "65535");
  assert_refused ("list grid map --grid-size 0.1", "1000000");
  assert_refused ("generate -o out --cells 2000001", "2000000");
  assert_refused ("tiles -o out --size 4097x4097", "4096");
  g_assert_false (g_file_test ("out", G_FILE_TEST_EXISTS) ||
                  g_file_test ("out.png", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  for (int reader = 0; reader < ww_fuzz_readers.count; reader++) {
    g_autofree char *path =
        g_strconcat ("/damage/corpus/", ww_choices_id (&ww_fuzz_readers, reader), NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (reader), test_corpus);
  }
  g_test_add_func ("/damage/cut-gzip", test_cut_gzip);
  g_test_add_func ("/damage/limits-of-files", test_limits_of_files);
  g_test_add_func ("/damage/other-limits", test_other_limits);
  return ww_test_run ();
}
