/* The user's own pictures: reading them, keeping them in the file, and drawing them. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/ww-png.h"
#include "edit/ww-drawn-edits.h"
#include "formats/ww-art-files.h"
#include "formats/wwmap/ww-wwmap.h"
#include "ww-pictures.h"

#define SVG(body)                                                                                  \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 " \
  "0 20 10'>\n" body "</svg>"
#define RED_AND_BLUE                                                                               \
  SVG ("<path d='M0 0h10v10H0z' fill='#f00'/><path d='M10 0h10v10H10z' fill='#00f'/>")

static void
write_png (const char *path, guint32 left, guint32 right)
{
  g_autoptr (WwImage) image = ww_image_new (20, 10);
  g_autofree char *folder = g_path_get_dirname (path);

  for (int i = 0; i < 200; i++)
    image->pixels[i] = 0xff000000 | (i % 20 < 10 ? left : right);

  g_autoptr (GBytes) file = ww_png_encode (image);

  g_mkdir_with_parents (folder, 0700);
  ww_test_write_bytes (path, file);
}

static WwAsset *
read_one (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) assets =
      ww_art_files_read ((const char *const[]){ path, NULL }, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (assets->len, ==, 1);
  return ww_record_ref (assets->pdata[0]);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  ww_test_write ("bad.svg", text);
  g_assert_null (ww_art_files_read ((const char *const[]){ "bad.svg", NULL }, NULL, &error));
  ww_assert_contains (error->message, "bad.svg");
  ww_assert_contains (error->message, cause);
}

static void
test_refusals (void)
{
  g_autoptr (GString) laughs = g_string_new (
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path id='n0' d='M0 0h9v9z'/>");
  g_autofree char *blanks = g_strnfill (5 << 20, ' '), *huge = g_strconcat (SVG (""), blanks, NULL);

  for (int i = 1; i < 40; i++)
    g_string_append_printf (laughs, "<g id='n%d'><use href='#n%d'/><use href='#n%d'/></g>", i,
                            i - 1, i - 1);
  g_string_append (laughs, "</svg>");
  assert_refused (laughs->str, "200000 elements");
  assert_refused (huge, "4 MiB");
  assert_refused (SVG ("<g id='a'><use xlink:href='#a'/></g>"),
                  "Line 2: the element “g” refers to itself");
  assert_refused (SVG ("<use id='a' href='#b'/><use id='b' href='#a'/>"), "refers to itself");
  assert_refused (SVG ("<pattern id='p'><path fill='url(#p)'/></pattern>"), "refers to itself");
  assert_refused (SVG ("<g>\n<path"), "damaged");
  assert_refused ("<svg xmlns='http://www.w3.org/2000/svg'/>", "viewBox");
  assert_refused ("<html/>", "not a PNG, JPEG or SVG");
  assert_refused ("Dear diary", "not a PNG, JPEG or SVG");
}

static void
test_pack (void)
{
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);

  write_png ("pack/sprites/Mountains/sharp/peak_one w12.png", 1, 1);
  write_png ("pack/sprites/symbols/mill width=30 a200.PNG", 2, 2);
  write_png ("pack/sprites/trees/pine/.hidden.png", 3, 3);
  write_png ("pack/textures/ground/paper.png", 4, 4);
  ww_test_write ("pack/sprites/trees/pine/fir.svg", RED_AND_BLUE);
  ww_test_write ("pack/sprites/trees/pine/torn.svg", "<svg");
  ww_test_write ("pack/read me.txt", "Thank you");
  g_assert_no_errno (symlink ("..", "pack/sprites/loop"));

  g_autoptr (GPtrArray) assets =
      ww_art_files_read ((const char *const[]){ "pack", NULL }, job, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_auto (GStrv) warnings = ww_job_list_warnings (job);

  for (guint i = 0; i < assets->len; i++) {
    const WwAsset *asset = assets->pdata[i];

    g_string_append_printf (found, "%s: %s; ", asset->entity.name,
                            ww_choices_id (&ww_asset_role_choices, asset->role));
  }
  g_assert_cmpstr (found->str, ==, "peak one: mountain; mill: symbol; fir: tree; ");
  g_assert_cmpuint (g_strv_length (warnings), ==, 1);
  ww_assert_contains (warnings[0], "torn.svg");
  g_unlink ("pack/sprites/loop");
}

static void
test_stored_once (void)
{
  ww_test_write ("flag.svg", RED_AND_BLUE);

  g_autoptr (WwAsset) flag = read_one ("flag.svg");
  g_autoptr (WwMap) map = ww_map_new ();

  g_assert_cmpint (ww_edit_add_asset (map, flag), ==, ww_edit_add_asset (map, flag));

  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  WwMap *second = ww_map_copy (map);

  ((WwMapInfo *) ww_map_edit_part (second, WW_PART_INFO))->id = 1;
  g_ptr_array_add (snapshot->maps, second);

  g_autoptr (GBytes) file = ww_wwmap_write (snapshot, TRUE, NULL);

  ww_test_write_bytes ("two.wwmap", file);

  g_autoptr (WwSnapshot) reopened = ww_test_open_all ("two.wwmap");
  g_autofree char *text = ww_test_read ("two.wwmap"),
                  *start = g_base64_encode ((const guchar *) RED_AND_BLUE, 30);
  g_auto (GStrv) parts = g_strsplit (text, start, -1);

  g_assert_cmpuint (g_strv_length (parts), ==, 2);
  g_assert_true (g_bytes_equal (
      ww_map_find_asset (ww_snapshot_at (reopened, 1), flag->digest)->data, flag->data));

  /* The last mention of the digest is the key of the picture. */
  *g_strrstr (text, flag->digest) = '-';
  ww_test_write ("lost.wwmap", text);

  g_autofree char *message = ww_test_cli ("list maps lost.wwmap", 1);

  ww_assert_contains (message, "does not hold the picture of asset 0");
}

/* The colours of the left and right halves of a stamp, as exported to @path. */
static void
assert_halves (const WwMap *map, const char *path, guint32 left, guint32 right)
{
  ww_test_export (map, &(WwExportOptions){ .width = 400 }, path);
  if (g_str_has_suffix (path, "svg"))
    g_free (ww_test_spawn ("rsvg-convert -w 400 -o out.png out.svg"));
  else if (g_str_has_suffix (path, "pdf"))
    g_free (ww_test_spawn ("pdftoppm -png -singlefile -scale-to 400 out.pdf out"));

  g_autoptr (cairo_surface_t) picture = ww_test_load_png ("out.png");

  g_assert_cmpint (ww_color_difference (ww_test_pixel (picture, 185, 125), left), <, 4);
  g_assert_cmpint (ww_color_difference (ww_test_pixel (picture, 215, 125), right), <, 4);
  g_unlink (path);
  g_unlink ("out.png");
}

static void
test_poses (gconstpointer path)
{
  static const char *const files[] = { "out.png", "out.svg", "out.pdf" };
  static const struct {
    double size, angle;
    gboolean mirrored;
    WwColor tint, left, right;
  } poses[] = {
    { 300, 0, FALSE, WW_COLOR_AUTO, 0xff0000, 0x0000ff },
    { 1000, 0, TRUE, WW_COLOR_AUTO, 0x0000ff, 0xff0000 },
    { 300, 180, FALSE, 0x80ffff, 0x0000ff, 0x800000 },
  };

  ww_test_write ("flag.svg", RED_AND_BLUE);
  write_png ("flag.png", 0xff0000, 0x0000ff);

  g_autoptr (WwAsset) flag = read_one (path);

  for (gsize i = 0; i < G_N_ELEMENTS (poses); i++) {
    g_autoptr (WwMap) map = ww_map_new ();
    g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

    ww_set_text (&stamp->symbol, flag->digest);
    stamp->x = 800;
    stamp->y = 500;
    stamp->size = poses[i].size;
    stamp->angle = poses[i].angle;
    stamp->mirrored = poses[i].mirrored;
    stamp->tint = poses[i].tint;
    ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers = 0;
    ww_edit_add_asset (map, flag);
    ww_edit_add_stamp (map, stamp);
    for (gsize k = 0; k < G_N_ELEMENTS (files); k++)
      assert_halves (map, files[k], poses[i].left, poses[i].right);
  }
}

/* An SVG file may name any file on the machine. */
static void
test_nothing_fetched (void)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *text = g_strdup_printf (
      SVG ("<image width='20' height='10' xlink:href='file://%s/green.png'/><image width='20' "
           "height='10' xlink:href='green.png'/>"),
      here);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 20, 20);

  write_png ("green.png", 0x00ff00, 0x00ff00);

  g_autoptr (WwArtwork) artwork = ww_artwork_new (file, WW_NO_TINT, NULL);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (
      surface, &(WwViewport){ .scale = 1, .density = 1, .width = 20, .height = 20 });

  painter->klass->draw_artwork (painter, artwork, &(WwPose){ .at = { 10, 10 }, .size = 20 });
  g_assert_cmphex (ww_test_pixel (surface, 10, 10), ==, 0);
}

static void
test_own_mountains (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (WwMap) range = ww_test_paint (island, WW_LANDFORM_MOUNTAIN, 60, (WwPoint){ 500, 500 },
                                           (WwPoint){ 1100, 500 });
  g_autoptr (WwMap) map = ww_test_restyle (range, WW_STYLE_PARCHMENT, 0, WW_LAYER (LABELS));
  int magenta = 0;

  write_png ("mountains/peak.png", 0xff00ff, 0xff00ff);

  g_autoptr (WwAsset) peak = read_one ("mountains");

  ww_edit_add_asset (map, peak);
  ww_test_export (map, &(WwExportOptions){ .width = 1600 }, "peaks.png");

  g_autoptr (cairo_surface_t) picture = ww_test_load_png ("peaks.png");

  for (int x = 550; x < 1050; x++) {
    magenta += ww_color_difference (ww_test_pixel (picture, x, 500), 0xff00ff) < 4;
    g_assert_cmpint (ww_color_difference (ww_test_pixel (picture, x, 900), 0xff00ff), >, 50);
  }
  g_assert_cmpint (magenta, >, 150);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/art/refusals", test_refusals);
  g_test_add_func ("/art/pack", test_pack);
  g_test_add_func ("/art/stored-once", test_stored_once);
  g_test_add_data_func ("/art/poses/png", "flag.png", test_poses);
  g_test_add_data_func ("/art/poses/svg", "flag.svg", test_poses);
  g_test_add_func ("/art/nothing-fetched", test_nothing_fetched);
  g_test_add_func ("/art/own-mountains", test_own_mountains);
  return ww_test_run ();
}
