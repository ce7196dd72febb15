/* The key to a stocked region, as a booklet, as Markdown and as rows. */
#include <json-glib/json-glib.h>

#include "analyse/ww-cell-route.h"
#include "edit/ww-annotations.h"
#include "edit/ww-commands.h"
#include "generate/stock/ww-stock.h"
#include "model/ww-lore.h"
#include "model/ww-shape.h"
#include "ww-pictures.h"

#define NOTE "- Gürt *and* <b>Émile</b>\n1. [x](y)"
#define TABLES "# encounters: The Blight\n2-6 [2d6] [beast]\n7-12 SPORES\n# beast\nSTAGS"

typedef struct {
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;
} Place;

static WwMap *vale;
static Place crypt_at, note_at, bare_at;

static Place
find_place (WwPoint p)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (vale, NULL);
  Place place;

  g_assert_true (ww_grid_find (grid, p, &place.cell));
  ww_grid_format_label (grid, &place.cell, place.label);
  return place;
}

static void
add_crypt (WwPoint p)
{
  WwLocation *crypt = ww_map_edit_entity (vale, WW_TABLE_LOCATIONS,
                                          ww_edit_add_location (vale, WW_LOCATION_DUNGEON, p));

  ww_set_text (&crypt->entity.name, "The Ægir Crypt");
  ww_set_text (&crypt->entity.description, "PLAINWORD");
  ww_set_text (&crypt->entity.secret, "SECRETWORD");
  ww_set_text (&crypt->rumour, "RUMOURWORD");
  crypt->rumour_is_false = TRUE;
  crypt->known = TRUE;
  crypt_at = find_place (p);
}

static void
add_zone (const WwGridCell *cell)
{
  WwShape *zone = ww_map_add_entity (vale, WW_TABLE_SHAPES);

  zone->kind = WW_SHAPE_ZONE;
  zone->closed = TRUE;
  zone->known = FALSE;
  ww_set_text (&zone->entity.name, "The Blight");
  ww_set_text (&zone->entity.secret, "ZONEWORD");
  ww_shape_set_points (zone, cell->corners, cell->n_corners);
}

/* An island, with a town, a crypt, a note, a zone on bare land, and some stocked sites. */
static void
make_vale (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (WwMap) map = ww_map_copy (island);
  g_autoptr (WwStockArea) east = ww_stock_area_new_rect ((WwRect){ 900, 250, 1250, 750 });
  WwGridSettings *settings = ww_map_edit_part (map, WW_PART_GRID);
  WwLore *lore = ww_map_edit_part (map, WW_PART_LORE);

  settings->type = WW_TILING_HEX_FLAT;
  settings->size = 120;
  settings->numbers = WW_NUMBERS_COLUMN_ROW;
  lore->describes = TRUE;
  ww_set_text (&lore->tables, TABLES);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_test_rename (map, WW_TABLE_LOCATIONS,
                  ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 700, 500 }), "Ashby");

  g_autoptr (WwMap) stocked = ww_stock (map, east, 12, NULL, NULL);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  vale = ww_map_copy (stocked);
  add_crypt ((WwPoint){ 760, 320 });
  note_at = find_place ((WwPoint){ 450, 650 });
  bare_at = find_place ((WwPoint){ 450, 350 });
  ww_edit_set_note (vale, grid, &note_at.cell, NOTE);
  add_zone (&bare_at.cell);
  ww_test_export (vale, &(WwExportOptions){ 0 }, "vale.wwmap");
}

static char *
export_text (const char *file, const char *options)
{
  g_autofree char *arguments = g_strdup_printf ("export vale.wwmap -o %s %s", file, options);

  g_free (ww_test_cli (arguments, 0));
  if (g_str_has_suffix (file, ".pdf"))
    return ww_test_command (0, "pdftotext -raw -f 2 %s -", file);
  return ww_test_read (file);
}

static const struct {
  const char *file, *options;
} forms[] = { { "key.pdf", "--key --paper a4 --layers grid" },
              { "key.md", "" },
              { "key.csv", "" },
              { "key.json", "--format key-json" } };

static void
test_writing (void)
{
  static const char *const secrets[] = { "SECRETWORD", "RUMOURWORD", "ZONEWORD",
                                         "Émile",      "Blight",     "ncounters:" };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *options = g_strconcat (forms[i].options, " --player", NULL);
    g_autofree char *whole = export_text (forms[i].file, forms[i].options);
    g_autofree char *theirs = export_text (forms[i].file, options);

    for (gsize k = 0; k < G_N_ELEMENTS (secrets); k++) {
      ww_assert_contains (whole, secrets[k]);
      g_assert_null (strstr (theirs, secrets[k]));
    }
    ww_assert_contains (whole, "PLAINWORD");
    ww_assert_contains (theirs, "PLAINWORD");
    ww_assert_contains (theirs, "Ashby");
    for (int row = 0; row < ww_table_count (vale->locations); row++) {
      const WwLocation *site = ww_table_at (vale->locations, row);

      if (!site->known)
        g_assert_null (strstr (theirs, site->entity.name));
    }
  }
}

static void
test_skip_empty (void)
{
  g_autofree char *brief = g_strdup_printf ("- **%s** ", bare_at.label);
  g_autofree char *row = g_strdup_printf ("\n%s,", bare_at.label);
  g_autofree char *all = export_text ("key.md", ""), *few = export_text ("key.md", "--skip-empty");
  g_autofree char *rows = export_text ("key.csv", "--skip-empty");

  ww_assert_contains (all, brief);
  g_assert_null (strstr (few, brief));
  g_assert_null (strstr (rows, row));
  ww_assert_contains (rows, "Émile");
  /* The party may still go there. */
  ww_assert_contains (few, "SPORES");
}

static void
test_markdown (void)
{
  g_autofree char *text = export_text ("key.md", "");
  g_autofree char *link = g_strdup_printf ("*Dungeon*, [%s](#%s)", crypt_at.label, crypt_at.label);
  g_autofree char *heading = g_strdup_printf ("\n### %s\n", crypt_at.label);

  ww_assert_contains (text, heading);
  ww_assert_contains (text, link);
  ww_assert_contains (text, "\n> **Secret.** SECRETWORD\n");
  ww_assert_contains (text, "**False rumour.** RUMOURWORD");
  ww_assert_contains (text, "\\- Gürt \\*and\\* \\<b\\>Émile\\</b\\>\n\n1\\. \\[x\\](y)\n");
  ww_assert_contains (text, "| 2d6 | Result |\n|--:|---|\n| 2–6 | 2d6 \\[beast\\] |\n");
  ww_assert_contains (text, "| 1–4 | STAGS |");
}

static void
test_columns (void)
{
  g_autofree char *text = export_text ("key.json", "--format key-json");
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonArray *rows = json_node_get_array (root);
  JsonObject *crypt = json_array_get_object_element (rows, crypt_at.cell.number - 1);
  JsonObject *bare = json_array_get_object_element (rows, bare_at.cell.number - 1);
  JsonObject *sea = json_array_get_object_element (rows, 0);

  g_assert_cmpstr (json_object_get_string_member (crypt, "descriptions"), ==,
                   "The Ægir Crypt: PLAINWORD");
  g_assert_cmpstr (json_object_get_string_member (crypt, "secrets"), ==,
                   "The Ægir Crypt: SECRETWORD");
  g_assert_cmpstr (json_object_get_string_member (crypt, "rumours"), ==,
                   "The Ægir Crypt (false): RUMOURWORD");
  g_assert_cmpstr (json_object_get_string_member (bare, "zones"), ==, "The Blight");
  g_assert_cmpstr (json_object_get_string_member (bare, "encounters"), ==,
                   "encounters: the blight");
  g_assert_cmpstr (json_object_get_string_member (sea, "terrain"), ==, "open_sea");
  g_assert_true (json_object_get_null_member (sea, "descriptions"));
  ww_assert_contains (text, "\"descriptions\":\"Ashby: ");
  ww_assert_contains (text, "\"encounters\":\"encounters: the blight\",\"encounter_rows\":\"2d6 | "
                            "2–6: 2d6 [beast] | 7–12: SPORES | [beast] d4 | 1–4: STAGS\"");
  g_assert_true (strstr (text, "SPORES") == g_strrstr (text, "SPORES"));
}

/* The first group of @pattern, as a number. */
static int
match_number (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    g_error ("Nothing matches %s in %s", pattern, text);

  g_autofree char *digits = g_match_info_fetch (match, 1);

  return (int) g_ascii_strtoll (digits, NULL, 10);
}

/* The index, the number on the page and the link from the map all agree where the crypt is. */
static void
test_finding (gconstpointer paper)
{
  g_autofree char *options =
      g_strdup_printf ("--key --layers grid --paper %s", (const char *) paper);
  g_autofree char *text = export_text ("key.pdf", options);
  g_autofree char *pattern = g_strdup_printf ("Ægir Crypt, Dungeon, %s (\\d+)", crypt_at.label);
  int page = match_number (text, pattern);
  g_autofree char *there = ww_test_command (0, "pdftotext -raw -f %d -l %d key.pdf -", page, page);
  g_autofree char *size = ww_test_command (0, "pdfinfo -f %d -l %d key.pdf", page, page);

  ww_assert_contains (there, "PLAINWORD");
  ww_assert_contains (size, g_str_equal (paper, "a4") ? "pts (A4)" : "pts (letter)");
  g_assert_cmpint (match_number (there, "(\\d+)\\s*$"), ==, page);

  g_autofree char *xml = ww_test_spawn ("pdftohtml -xml -stdout -i -l 1 key.pdf");
  g_autofree char *link = g_strdup_printf ("#(\\d+)\">(<b>)?%s<", crypt_at.label);
  g_autofree char *bookmark = g_strdup_printf ("page=\"(\\d+)\">%s The Ægir", crypt_at.label);

  g_assert_cmpint (match_number (xml, link), ==, page);
  g_assert_cmpint (match_number (xml, bookmark), ==, page);
}

static void
test_part (void)
{
  g_autofree char *text = export_text ("key.pdf", "--key --width 400 --area '730,290 790,350'");

  ww_assert_contains (text, "SECRETWORD");
  g_assert_null (strstr (text, "Émile"));
  g_assert_null (strstr (text, "ZONEWORD"));
}

static void
test_gazetteer (void)
{
  g_autoptr (WwMap) map = ww_test_island ();
  int abbey = ww_edit_add_location (map, WW_LOCATION_VILLAGE, (WwPoint){ 800, 500 });

  ww_edit_rename (map, WW_TABLE_LOCATIONS,
                  ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 500, 500 }), "Zennor");
  ww_edit_rename (map, WW_TABLE_LOCATIONS, abbey, "Abbey");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, abbey))->description,
               "Nessa starts here.");
  ww_edit_rename (map, WW_TABLE_LOCATIONS,
                  ww_edit_add_location (map, WW_LOCATION_LABEL, (WwPoint){ 650, 600 }), "To Ys");
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_OWN_NAMES, TRUE);
  ww_test_export (map, &(WwExportOptions){ .format = WW_EXPORT_KEY_MARKDOWN }, "places.md");

  g_autofree char *text = ww_test_read ("places.md");

  g_assert_cmpint (ww_table_count (map->rivers), >, 0);
  g_assert_cmpint (ww_count_parts (text, "\n### "), ==, 2);
  g_assert_true (strstr (text, "Abbey") < strstr (text, "Nessa starts here."));
  g_assert_true (strstr (text, "Nessa starts here.") < strstr (text, "Zennor"));

  ((WwPageSetup *) ww_map_edit_part (map, WW_PART_PAGE))->paper = WW_PAPER_NOVEL;
  ww_test_export (map, &(WwExportOptions){ .format = WW_EXPORT_PDF, .with_key = TRUE, .dpi = 50 },
                  "book.pdf");

  g_autofree char *size = ww_test_spawn ("pdfinfo -f 2 -l 2 book.pdf"),
                  *printed = ww_test_spawn ("pdftotext -f 2 book.pdf -");

  ww_assert_contains (size, "2 size:  360 x 576 pts");
  ww_assert_contains (printed, "Nessa starts here.");
}

static void
test_every_place_is_drawn (void)
{
  g_autoptr (WwLayout) layout = ww_layout_new (
      vale, &(WwExportOptions){ .format = WW_EXPORT_PDF, .paper = WW_PAPER_A4, .with_key = TRUE },
      NULL, NULL);

  for (int row = 0; row < ww_table_count (vale->locations); row++)
    g_assert_nonnull (
        ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, ww_table_id_at (vale->locations, row)));
}

static void
test_routes_have_no_spurs (void)
{
  int checked = 0;

  for (int row = 1; row < MIN (ww_table_count (vale->locations), 12); row++) {
    WwPoint stops[] = { ww_location_point (ww_table_at (vale->locations, 0)),
                        ww_location_point (ww_table_at (vale->locations, row)) };
    g_autoptr (WwRoute) route = ww_cell_route_find (vale, stops, 2, FALSE, NULL);

    for (guint i = 0; route != NULL && i < route->points->len; i++, checked++)
      for (guint k = i + 2; k < route->points->len; k++)
        g_assert_cmpfloat (ww_point_distance (g_array_index (route->points, WwPoint, i),
                                              g_array_index (route->points, WwPoint, k)),
                           >, WW_MESH (vale)->spacing);
  }
  g_assert_cmpint (checked, >, 50);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  make_vale ();
  g_test_add_func ("/key/writing", test_writing);
  g_test_add_func ("/key/skip-empty", test_skip_empty);
  g_test_add_func ("/key/markdown", test_markdown);
  g_test_add_func ("/key/columns", test_columns);
  g_test_add_data_func ("/key/finding/a4", "a4", test_finding);
  g_test_add_data_func ("/key/finding/letter", "letter", test_finding);
  g_test_add_func ("/key/part", test_part);
  g_test_add_func ("/key/gazetteer", test_gazetteer);
  g_test_add_func ("/key/every-place-is-drawn", test_every_place_is_drawn);
  g_test_add_func ("/key/routes-have-no-spurs", test_routes_have_no_spurs);

  int status = ww_test_run ();

  ww_map_unref (vale);
  return status;
}
