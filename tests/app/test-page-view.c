/* Setting up a page, arranging it, and exporting and printing it. */
#include "app/canvas/ww-sheet-view.h"
#include "model/ww-style-settings.h"
#include "ww-driver.h"
#include "ww-pictures.h"

static WwSheetView *
get_sheet (void)
{
  return WW_SHEET_VIEW (ww_driver_find_type ("WwSheetView"));
}

static const WwLayout *
await_layout (void)
{
  WW_WAIT_FOR (get_sheet () != NULL && !ww_sheet_view_is_busy (get_sheet ()) &&
               ww_sheet_view_get_layout (get_sheet ()) != NULL);
  ww_driver_settle ();
  return ww_sheet_view_get_layout (get_sheet ());
}

static void
launch (void)
{
  g_autoptr (WwMap) world = ww_test_world ("page", WW_PRESET_CONTINENTAL, 2000);

  ww_test_export (world, &(WwExportOptions){ 0 }, "page.wwmap");
  ww_driver_launch ("page.wwmap");
  ww_driver_keys ("ctrl+e");
  ww_driver_click ("Page Setup");
  ww_driver_click ("Book, 6 × 9 in");
  await_layout ();
}

/* What takes the focus for the piece of that @layer. */
static GtkWidget *
get_handle (WwLayer layer)
{
  GtkWidget *handle = gtk_widget_get_first_child (GTK_WIDGET (get_sheet ()));

  for (WwLayer each = WW_LAYER_TITLE; each < layer; each++)
    handle = gtk_widget_get_next_sibling (handle);
  return handle;
}

/* From a point of @widget, given as shares of its size. */
static void
drag (GtkWidget *widget, WwPoint from, int dx, int dy)
{
  g_autofree char *move =
      ww_driver_describe_move (widget, (double) from.x * gtk_widget_get_width (widget),
                               (double) from.y * gtk_widget_get_height (widget));

  ww_driver_do ("%s mousedown 1", move);
  ww_driver_do ("mousemove_relative -- %d %d", dx, dy);
  ww_driver_do ("mouseup 1");
  await_layout ();
}

static const WwPiecePlace *
get_place (WwLayer layer)
{
  return &ww_driver_map ()->page->pieces[layer - WW_LAYER_TITLE];
}

static void
test_pointer (void)
{
  launch ();
  ww_assert_controls_are_named ();
  drag (get_handle (WW_LAYER_LEGEND), (WwPoint){ 0.5f, 0.5f }, 0, -250);
  g_assert_cmpfloat (get_place (WW_LAYER_LEGEND)->y, >, 0);
  g_assert_cmpfloat (get_place (WW_LAYER_LEGEND)->y, <, 0.6);
  ww_driver_keys ("ctrl+z");
  await_layout ();
  g_assert_cmpfloat (get_place (WW_LAYER_LEGEND)->y, <, 0);

  drag (get_handle (WW_LAYER_TITLE), (WwPoint){ 1, 1 }, 20, 10);
  g_assert_cmpfloat (get_place (WW_LAYER_TITLE)->size, >, 1.1);

  WwRect before = await_layout ()->page->room.inner;

  /* In the margin, where no name is. */
  drag (GTK_WIDGET (get_sheet ()), (WwPoint){ 0.5f, 0.04f }, 40, 0);
  ww_driver_do ("click 4");

  WwRect after = await_layout ()->page->room.inner;

  g_assert_cmpfloat (after.x1, <, before.x1 - 100);
  g_assert_cmpfloat (after.x1 - after.x0, <, 0.95 * (before.x1 - before.x0));
  ww_driver_click ("Arrange Automatically");
  g_assert_cmpfloat (await_layout ()->page->room.inner.x0, ==, before.x0);
  ww_driver_close ();
}

/* Where a point of the map is in the sheet's widget, as shares of that. The page is upright, so it
 * fills the height but for a surround. */
static WwPoint
locate (const WwLayout *layout, WwPoint p)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (get_sheet ())),
        height = (float) gtk_widget_get_height (GTK_WIDGET (get_sheet ()));
  WwRect sheet = layout->page->sheet;
  WwPoint centre = ww_rect_centre (sheet);
  float scale = (height - 2 * WW_SHEET_SURROUND) / (sheet.y1 - sheet.y0);

  return (WwPoint){ 0.5f + (p.x - centre.x) * scale / width,
                    0.5f + (p.y - centre.y) * scale / height };
}

static void
test_drag_name (void)
{
  launch ();

  g_autoptr (WwLayout) before = ww_layout_ref (await_layout ());
  const WwLabel *name = &g_array_index (before->labels->labels, WwLabel, 0);

  while (name->symbol != WW_NONE || name->is_caption)
    name++;

  WwPoint from = locate (before, name->lettering.bend.centre);

  drag (GTK_WIDGET (get_sheet ()), from, 0, 60);

  const WwLayout *after = await_layout ();
  WwPoint to =
      locate (after, ww_labels_find (after->labels, name->table, name->id)->lettering.bend.centre);

  g_assert_cmpfloat_with_epsilon (to.x, from.x, 0.005);
  g_assert_cmpfloat_with_epsilon (
      (to.y - from.y) * (float) gtk_widget_get_height (GTK_WIDGET (get_sheet ())), 60, 3);
  g_assert_cmpfloat_with_epsilon (after->page->room.inner.y0, before->page->room.inner.y0, 1);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpfloat (
      ww_labels_find (await_layout ()->labels, name->table, name->id)->lettering.bend.centre.y, ==,
      name->lettering.bend.centre.y);
  ww_driver_close ();
}

static void
test_keys (void)
{
  launch ();
  ww_driver_keys ("Tab");
  g_assert_true (gtk_widget_has_focus (get_handle (WW_LAYER_TITLE)));
  ww_driver_keys ("shift+Down");

  double y = get_place (WW_LAYER_TITLE)->y;

  ww_driver_keys ("shift+Down minus");
  g_assert_cmpfloat_with_epsilon (get_place (WW_LAYER_TITLE)->y - y, 0.05, 0.005);
  g_assert_cmpfloat (get_place (WW_LAYER_TITLE)->size, <, 1);
  ww_driver_keys ("Delete");
  g_assert_cmpint (await_layout ()->labels->decorations->count, ==, WW_N_PIECES - 1);
  ww_driver_keys ("Left plus");
  g_assert_cmpint (ww_driver_map ()->page->fit, ==, WW_FIT_CHOSEN);
  ww_driver_keys ("0");
  g_assert_cmpint (ww_driver_map ()->page->fit, ==, WW_FIT_LAND);

  /* The players may look, but not arrange. */
  ww_driver_keys ("4");
  g_assert_true (await_layout ()->scene->map != ww_driver_map ());
  ww_driver_keys ("Left");
  g_assert_cmpint (ww_driver_map ()->page->fit, ==, WW_FIT_LAND);
  ww_driver_close ();
}

static void
test_settings_and_export (void)
{
  launch ();
  ww_driver_choose ("Frame", "Graduated");
  g_assert_cmpint (await_layout ()->scene->map->style->frame, ==, WW_FRAME_GRADUATED);
  ww_driver_enter ("Margin in mm", "80");
  WW_WAIT_FOR (ww_driver_sees ("The margins leave no room"));
  ww_driver_enter ("Margin in mm", "10");
  ww_driver_click ("Two-Page Spread");
  g_assert_false (ww_rect_is_empty (await_layout ()->page->room.gutter));

  ww_driver_keys ("ctrl+e");
  ww_driver_enter ("Dots per Inch", "50");
  WW_WAIT_FOR (ww_driver_sees ("600 × 450 pixels"));
  ww_driver_choose ("Format", "JPEG Picture");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("page.jpg");
  WW_WAIT_FOR (ww_driver_sees ("Exported “page.jpg”"));
  ww_driver_close ();
}

static void
test_print (void)
{
  launch ();
  ww_driver_keys ("ctrl+p");
  ww_driver_enter ("Dots per Inch", "50");
  WW_WAIT_FOR (ww_driver_sees ("152 × 229 mm, on 1 page"));
  WW_WAIT_FOR (gtk_widget_is_sensitive (ww_driver_find ("Print…")));
  ww_driver_click ("Print…");
  WW_WAIT_FOR (ww_driver_sees ("Print to File"));
  ww_driver_click ("Print to File");
  WW_WAIT_FOR (ww_driver_find ("Print") != NULL &&
               gtk_widget_is_sensitive (ww_driver_find ("Print")));
  ww_driver_click ("Print");
  WW_WAIT_FOR (g_file_test ("output.pdf", G_FILE_TEST_EXISTS));
  ww_driver_settle ();

  g_autofree char *facts = ww_test_spawn ("pdfinfo output.pdf");

  ww_assert_contains (facts, "432 x 648 pts");
  ww_driver_close ();
}

static void
test_click_selects (void)
{
  launch ();

  g_autoptr (WwLayout) layout = ww_layout_ref (await_layout ());
  const WwLabel *town = &g_array_index (layout->labels->labels, WwLabel, 0);

  while (town->symbol == WW_NONE || town->is_caption)
    town++;
  drag (GTK_WIDGET (get_sheet ()), locate (layout, town->anchor), 0, 0);
  g_assert_cmpint (ww_viewer_get_selection (ww_driver_viewer ()).table, ==, WW_TABLE_LOCATIONS);
  g_assert_cmpint (ww_viewer_get_selection (ww_driver_viewer ()).id, ==, town->id);
  ww_driver_enter ("Name", "Ashby");
  g_assert_cmpstr (ww_table_name (ww_driver_map ()->locations, town->id), ==, "Ashby");
  await_layout ();
  drag (GTK_WIDGET (get_sheet ()), (WwPoint){ 0.5f, 0.04f }, 0, 0);
  g_assert_false (ww_viewer_has_selection (ww_driver_viewer ()));
  g_assert_nonnull (ww_driver_find ("Arrange Automatically"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  /* No real printer is looked for. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_test_add_func ("/page-view/pointer", test_pointer);
  g_test_add_func ("/page-view/drag-name", test_drag_name);
  g_test_add_func ("/page-view/keys", test_keys);
  g_test_add_func ("/page-view/settings-and-export", test_settings_and_export);
  g_test_add_func ("/page-view/print", test_print);
  g_test_add_func ("/page-view/click-selects", test_click_selects);
  return ww_test_run ();
}
