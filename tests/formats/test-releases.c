/* Files as each release saved them, which every later one must open whole. */
#include "formats/ww-open.h"
#include "formats/wwmap/ww-wwmap.h"
#include "ww-test.h"

typedef struct {
  const char *name;
  const char *digest;     /* so that nobody saves it anew */
  const char *rows[4][2]; /* a table of "list", and something in it */
} Keepsake;

static const Keepsake keepsakes[] = {
  { "version-1/backdrop.wwmap", "e5500981000ba290", { { "maps", "0,,blank,32,16," } } },
  { "version-1/chart.wwmap",
    "92a6086a54008af8",
    { { "maps", "1,Underhall,blank,200,200," },
      { "locations", "Bell Rock,site,140,239.75,12,,0,40,60.25,It tolls at low tide." } } },
  { "version-1/imported.wwmap", "30c8aab2f2902365", { { "rivers", "1,Sedge," } } },
  { "version-1/terrain.wwmap",
    "6ff5771ef9c496c7",
    { { "nations", "1,Domum,1,12618233," },
      { "locations", "Ciethael,capital,1257.041,533.067,3,551,5," } } },
  { "version-1/tiles.wwmap",
    "e1f5c9382aa29543",
    { { "maps", "2,Old Cellar,tiles,256,96,0," },
      { "locations", "Pennyford,city,80,80,15,,0,-240,160,,,true,1,bread" } } },
  { "version-2/chart.wwmap",
    "4dfa9cc4ab83f538",
    { { "maps", "1,Underhall,blank,200,200," },
      { "locations", "Bell Rock,site,140,239.75,12," } } },
  { "version-2/drawn.wwmap", "2d4440eec81af95b", { { "shapes", "Fen,zone,true," } } },
  { "version-2/plans.wwmap",
    "74c2af8eccf8a355",
    { { "maps", "1,Cilmore,plan,480,320,0," },
      { "maps", "Floor 2\",plan,800,550,2," },
      { "locations", "4,2,Scratched Cave,place,781.2,231.2," } } },
  { "version-2/tiled.wwmap", "5fd95bd03a2f7f10", { { "locations", "Barrel,object,80,80,16," } } },
  { "version-2/tiles.wwmap", "ee6769265b2b62d7", { { "maps", "2,Old Cellar,tiles,256,96,0," } } },
  { "version-2/world.wwmap",
    "acb412cf4dec5c12",
    { { "maps", "1,Around Sirilmost,terrain," }, { "shapes", "It spreads.,false" } } },
};

static void
test_opens_whole (gconstpointer data)
{
  const Keepsake *keepsake = data;
  const char *path = g_test_get_filename (G_TEST_DIST, "formats", keepsake->name, NULL);
  g_autofree char *text = ww_test_read (path),
                  *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WwSnapshot) snapshot = ww_open (path, NULL, job, &error);
  g_auto (GStrv) warnings = ww_job_list_warnings (job);

  g_assert_true (g_str_has_prefix (digest, keepsake->digest));
  g_assert_no_error (error);
  g_assert_null (warnings[0]);

  /* They hold nothing that the migration would mark. */
  g_autoptr (GBytes) saved = ww_wwmap_write_for (snapshot, path, &error);
  g_autoptr (GString) migrated = g_string_new (text);

  g_assert_no_error (error);
  g_string_replace (migrated, "\"version\": 1", "\"version\": 2", 1);
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), migrated->str,
                   migrated->len);

  ww_test_write ("kept.wwmap", text);
  g_free (ww_test_cli ("export kept.wwmap -o kept.png --width 400", 0));
  for (int i = 0; keepsake->rows[i][0] != NULL; i++) {
    g_autofree char *line = g_strdup_printf ("list %s kept.wwmap", keepsake->rows[i][0]),
                    *table = ww_test_cli (line, 0);

    ww_assert_contains (table, keepsake->rows[i][1]);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (keepsakes); i++) {
    g_autofree char *name = g_strconcat ("/releases/", keepsakes[i].name, NULL);

    g_test_add_data_func (name, &keepsakes[i], test_opens_whole);
  }
  return ww_test_run ();
}
