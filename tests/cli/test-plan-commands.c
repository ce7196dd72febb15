/* The command `plan`, and the exports of a plan. */
#include "base/ww-image.h"
#include "formats/json/ww-json.h"
#include "model/ww-plan.h"
#include "model/ww-shape.h"
#include "ww-test.h"

static void
make_dungeon (void)
{
  g_free (ww_test_cli ("generate -o w.wwmap --seed plans --cells 2000", 0));

  g_autofree char *id =
      ww_test_cli ("plan w.wwmap -o w.wwmap --location 3 --kind dungeon --rooms 8 --floors 2", 0);

  g_assert_cmpstr (id, ==, "1\n");
}

static int
count_maps (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_open_all ("w.wwmap");

  return ww_snapshot_count (snapshot);
}

static void
test_plan (void)
{
  make_dungeon ();
  g_assert_cmpint (count_maps (), ==, 3);
  g_free (ww_test_cli ("plan w.wwmap -o w.wwmap --location 3 --floors 1 --roll 1", 0));
  g_assert_cmpint (count_maps (), ==, 2);

  g_autofree char *unknown = ww_test_cli ("plan w.wwmap -o w.wwmap --location Nowhere", 1);
  g_autofree char *many = ww_test_cli ("plan w.wwmap -o w.wwmap --location 4 --houses 10001", 2);
  g_autofree char *rows = ww_test_cli ("list locations w.wwmap --map 1 --json", 0);

  ww_assert_contains (unknown, "Nowhere");
  ww_assert_contains (many, "--houses");
  ww_assert_contains (rows, "\"number\":8");
}

static void
test_key (void)
{
  make_dungeon ();
  g_free (ww_test_cli ("export w.wwmap --map 1 -o key.md", 0));
  g_free (ww_test_cli ("export w.wwmap --map 1 -o players.md --player", 0));
  g_free (ww_test_cli ("export w.wwmap --map 1 -o key.pdf --key", 0));

  g_autoptr (WwSnapshot) snapshot = ww_test_open_all ("w.wwmap");
  g_autoptr (GPtrArray) rooms = ww_map_list_numbered (ww_snapshot_at (snapshot, 1));
  g_autofree char *key = ww_test_read ("key.md"), *players = ww_test_read ("players.md");
  g_autofree char *printed = ww_test_spawn ("pdftotext key.pdf -");

  ww_assert_contains (key, "### 8");
  ww_assert_contains (key, "Secret.");
  ww_assert_contains (players, "### 1");
  g_assert_null (strstr (players, "Secret."));
  ww_assert_contains (printed, ((const WwEntity *) rooms->pdata[0])->name);
}

static WwPoint
read_point (const WwJson *json)
{
  return (WwPoint){ (float) ww_json_number (WW_AT (json, "x"), WW_REQUIRED, 0, 1000, 0),
                    (float) ww_json_number (WW_AT (json, "y"), WW_REQUIRED, 0, 1000, 0) };
}

/* The picture is dark along each wall, which shows that the two agree. */
static void
assert_walls_are_drawn (const WwJson *walls, const WwImage *picture, int pixels)
{
  int count = ww_json_array (walls, WW_REQUIRED, 1000);

  g_assert_cmpint (count, >, 8);
  for (int i = 0; i < count; i++) {
    WwJson wall = ww_json_element (walls, i);
    WwPoint p = ww_vector_scale (
        ww_point_lerp (read_point (WW_NTH (&wall, 0)), read_point (WW_NTH (&wall, 1)), 0.5f),
        (float) pixels);

    g_assert_cmpuint (picture->pixels[(int) p.y * picture->width + (int) p.x] >> 8 & 0xff, <, 100);
  }
}

static void
test_uvtt (void)
{
  make_dungeon ();
  g_free (ww_test_cli ("export w.wwmap --map 1 -o d.dd2vtt --cell-pixels 40", 0));

  g_autofree char *text = ww_test_read ("d.dd2vtt"),
                  *refusal = ww_test_cli ("export w.wwmap -o w.dd2vtt", 1);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);
  WwJson root = ww_json_file_get_root (file), resolution = ww_json_member (&root, "resolution");
  gsize size;
  guchar *data = g_base64_decode (ww_json_text (WW_AT (&root, "image"), WW_REQUIRED), &size);
  g_autoptr (GBytes) png = g_bytes_new_take (data, size);
  g_autoptr (WwImage) picture = ww_image_decode (png, G_MAXUINT16, NULL);
  g_autoptr (WwSnapshot) snapshot = ww_test_open_all ("w.wwmap");
  const WwMap *plan = ww_snapshot_at (snapshot, 1);
  WwPoint squares = read_point (WW_AT (&resolution, "map_size"));
  int n_doors = 0;

  g_assert_cmpint (ww_json_int (WW_AT (&resolution, "pixels_per_grid"), WW_REQUIRED, 0, 1000, 0),
                   ==, 40);
  g_assert_cmpfloat (squares.x * WW_PLAN_SQUARE, ==, plan->info->width);
  g_assert_cmpfloat (squares.x * 40, ==, picture->width);
  g_assert_cmpfloat (squares.y * 40, ==, picture->height);
  assert_walls_are_drawn (WW_AT (&root, "line_of_sight"), picture, 40);
  for (int row = 0; row < ww_table_count (plan->shapes); row++) {
    const WwShape *shape = ww_table_at (plan->shapes, row);

    n_doors += shape->kind == WW_SHAPE_DOOR && shape->door != WW_DOOR_ARCH;
  }
  g_assert_cmpint (ww_json_array (WW_AT (&root, "portals"), WW_REQUIRED, 1000), ==, n_doors);
  g_assert_true (ww_json_file_finish (file, NULL));
  ww_assert_contains (refusal, "plan");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/plan-commands/plan", test_plan);
  g_test_add_func ("/plan-commands/key", test_key);
  g_test_add_func ("/plan-commands/uvtt", test_uvtt);
  return ww_test_run ();
}
