/* Tiled's maps: our own by way of Tiled itself, and someone else's. */
#include "base/ww-png.h"
#include "edit/ww-maps.h"
#include "edit/ww-redact.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "formats/tiled/ww-tiled.h"
#include "ww-pictures.h"

/* As a game gets them. */
static void
assert_same_world (const WwSnapshot *a, const WwSnapshot *b)
{
  g_free (ww_test_spawn ("rm -f a.json b.json"));
  ww_test_export_as (a, WW_EXPORT_CHUNKS, "a.json");
  ww_test_export_as (b, WW_EXPORT_CHUNKS, "b.json");
  ww_assert_same_json ("a.json", "b.json");
}

static void
replace_pattern (const char *path, const char *pattern, const char *to)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autofree char *old = ww_test_read (path),
                  *new = g_regex_replace (regex, old, -1, 0, to, 0, NULL);

  g_assert_cmpstr (old, !=, new);
  ww_test_write (path, new);
}

/* Tiled saves all layers in the encoding of the last one that it read. */
static void
test_encodings (void)
{
  static const char *const encodings[] = {
    "encoding=\"csv\"",
    "",
    "encoding=\"base64\"",
    "encoding=\"base64\" compression=\"zlib\"",
    "encoding=\"base64\" compression=\"gzip\"",
    "encoding=\"base64\" compression=\"zstd\"",
  };
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) renamed = ww_edit_rename_place (
      world, 0, ww_test_find (ww_snapshot_at (world, 0), WW_TABLE_LOCATIONS, "Saltwell"),
      "Sweetwell");
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (renamed, 0));

  ww_tiles_set (ww_map_edit_tiles (map), (WwTile){ 0, 0 }, WW_TILE_SWAMP);

  g_autoptr (WwSnapshot) expected = ww_snapshot_replace (renamed, map);
  g_autofree char *swamp = g_strdup_printf ("\\g<1>%d", WW_TILE_SWAMP + 1);

  ww_test_export_as (world, WW_EXPORT_TILED, "w.tmj");
  for (gsize i = 0; i <= G_N_ELEMENTS (encodings); i++) {
    const char *encoding = encodings[i % G_N_ELEMENTS (encodings)];
    g_autofree char *last = g_strdup_printf (
        "<layer id='99' name='Empty' width='40' height='15'><data %s/></layer></map>", encoding);

    ww_test_save_in_tiled ("w.tmj", "edited.tmx");
    ww_test_replace ("edited.tmx", "name=\"Saltwell\"", "name=\"Sweetwell\"");
    replace_pattern ("edited.tmx", "(name=\"Terrain\".*?csv\">\n)\\d+", swamp);
    ww_test_replace ("edited.tmx", "</map>", last);
    if (i == G_N_ELEMENTS (encodings))
      ww_test_replace ("edited.tmx", "infinite=\"0\"", "infinite=\"1\"");
    ww_test_save_in_tiled ("edited.tmx", "saved.tmx");
    ww_test_save_in_tiled ("edited.tmx", "saved.tmj");

    g_autofree char *text = ww_test_read ("saved.tmx");
    g_autoptr (WwSnapshot) xml = ww_test_open_all ("saved.tmx"),
                           json = ww_test_open_all ("saved.tmj");

    ww_assert_contains (text, encoding[0] != '\0' ? encoding : "<tile gid=");
    assert_same_world (xml, expected);
    assert_same_world (json, expected);
  }
}

static void
resave_all (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_has_suffix (name, ".tmj")) {
      ww_test_save_in_tiled (path, "between.tmx");
      ww_test_save_in_tiled ("between.tmx", path);
    }
  }
}

static void
test_sample (void)
{
  g_autofree char *path = ww_test_sample ("tiles/2dnd-districts.json");

  if (path == NULL)
    return;

  g_autoptr (WwSnapshot) world = ww_test_open_all (path);

  g_free (ww_test_spawn ("mkdir sample"));
  ww_test_export_as (world, WW_EXPORT_TILED, "sample/w.tmj");
  ww_test_save_in_tiled ("sample/w.tmj", "sample/w.tmj");
  ww_test_save_in_tiled ("sample/w-frost_cavern-1.tmj", "sample/w-frost_cavern-1.tmj");
  ww_test_save_in_tiled ("sample/w-tidehaven_city.tmj", "sample/w-tidehaven_city.tmj");

  g_autoptr (WwSnapshot) back = ww_test_open_all ("sample/w.tmj");

  ww_test_export_as (back, WW_EXPORT_CHUNKS, "sample.json");
  ww_assert_same_json ("sample.json", path);
}

/* What no game needs comes back too. */
static void
test_nothing_lost (void)
{
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) deeper =
      ww_edit_add_place (plain, 2, WW_LOCATION_STAIRS, (WwTile){ 4, 1 });
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (deeper, 0));
  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (deeper));
  g_autoptr (WwTileRule) usual = ww_rules_get_terrain (rules, WW_TILE_SAND);
  WwTileRule *sand = ww_record_copy (usual);
  WwLocation *town = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0);

  ww_set_text (&town->entity.secret, WW_AWKWARD "\nand more");
  ww_set_text (&town->properties, "{\"guards\":12,\"motto\":\"&>\",\"open\":true}");
  ww_set_text (&sand->properties, "{\"speed\":0.5}");
  town->symbol_size = 150;
  sand->encounter = 0.3;
  ww_table_put (rules->terrains, sand);
  ww_edit_paint_tiles (map,
                       &(WwTileStroke){ WW_TILE_SHAPE_BRUSH, WW_DECORATION_LAYER,
                                        WW_MAX_SQUARES + WW_TILE_FENCE, 1, &(WwTile){ 9, 9 }, 1 });

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (deeper, map),
                         world = ww_edit_set_rules (edited, rules);

  g_free (ww_test_spawn ("mkdir whole"));
  ww_test_export_as (world, WW_EXPORT_TILED, "whole/w.tmj");
  resave_all ("whole");

  g_autoptr (WwSnapshot) back = ww_test_open_all ("whole/w.tmj");
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (ww_snapshot_get_rules (back), WW_TILE_SAND);
  g_autofree char *floor = ww_test_read_plainly ("whole/w-cellar.tmj");

  g_assert_true (ww_record_equal (rule, sand));
  g_assert_cmpint (ww_snapshot_count (back), ==, 4);
  for (int i = 0; i < 4; i++) {
    g_autoptr (WwMap) same = ww_map_copy (ww_snapshot_at (back, i));

    ww_set_text (&((WwTileMapInfo *) ww_map_edit_part (same, WW_PART_TILE_MAP))->file, NULL);
    ww_assert_same_file (same, ww_snapshot_at (world, i));
  }
  ww_assert_contains (floor, "\"value\":\"w-cellar-1.tmj\"");
  ww_assert_contains (floor, "\"value\":\"w.tmj\"");
}

static void
test_xml_by_name (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  g_free (ww_test_cli ("export two-chunks.json -o named.tmx", 0));
  g_assert_true (ww_test_holds ("named.tmx", "<map "));
}

static void
test_second_overworld (void)
{
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) copy = ww_map_copy (ww_snapshot_at (plain, 0));

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (copy, WW_PART_INFO))->name, "Île d’Or (Copy)");

  g_autoptr (WwSnapshot) world = ww_edit_append_map (plain, copy);

  ww_test_export_as (world, WW_EXPORT_TILED, "two.tmj");
  g_assert_true (g_file_test ("two-ile_d_or_copy.tmj", G_FILE_TEST_EXISTS));

  g_autoptr (WwSnapshot) back = ww_test_open_all ("two.tmj");

  g_assert_cmpint (ww_snapshot_count (back), ==, ww_snapshot_count (world));
}

static void
test_xml (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);

  ww_test_export_as (world, WW_EXPORT_TILED, "xml.tmx");
  ww_test_save_in_tiled ("xml.tmx", "xml.tmx");

  g_autoptr (WwSnapshot) back = ww_test_open_all ("xml.tmx");

  assert_same_world (back, world);
}

static void
test_large_is_plain (void)
{
  g_free (ww_test_cli ("tiles --size 1100x1000 -o large.wwmap", 0));
  g_free (ww_test_cli ("export large.wwmap -o large.tmj", 0));

  g_autofree char *text = ww_test_read ("large.tmj");

  ww_assert_contains (text, "\"base64\"");
  g_assert_null (strstr (text, "\"compression\""));
}

static void
assert_drawn_alike (const char *path)
{
  g_autofree char *line = g_strdup_printf ("export %s -o ours.png", path);

  g_free (ww_test_cli (line, 0));
  g_free (ww_test_command (0, "env QT_QPA_PLATFORM=offscreen tmxrasterizer %s theirs.png", path));

  g_autoptr (cairo_surface_t) ours = ww_test_load_png ("ours.png"),
                              theirs = ww_test_load_png ("theirs.png");

  g_assert_cmpint (cairo_image_surface_get_width (ours), ==,
                   cairo_image_surface_get_width (theirs));
  g_assert_cmpfloat (ww_test_compare (ours, 0, theirs, 1, 2), ==, 0);
}

static void
test_foreign (void)
{
  ww_test_write_yard ();

  g_autoptr (WwMap) map = ww_test_open ("yard.tmx");
  const WwLocation *barrel =
      ww_table_find (map->locations, ww_test_find (map, WW_TABLE_LOCATIONS, "Barrel"));

  g_assert_cmpint (ww_table_count (ww_map_get_tiled (map)->layers), ==, 5);
  g_assert_cmpint (ww_table_count (map->locations), ==, 6);
  g_assert_cmpint (ww_test_find (map, WW_TABLE_LOCATIONS, "Trap"), !=, WW_NONE);
  g_assert_cmpstr (barrel->properties, ==, "{\"holds\":\"apples\",\"weight\":2.5}");

  /* Tiled's program for pictures reads no templates, and fills what is clear with nothing. */
  ww_test_replace ("yard.tmx", "<object id=\"2\" template=\"yard.tx\" x=\"32\" y=\"16\"/>", "");
  ww_test_replace ("yard.tmx", "4,4,4,4,4,10", "4,4,4,4,4,4");
  ww_test_replace (
      "yard.tmx", "<group ",
      "<layer name='Tall' width='6' height='4'><data encoding='csv'>"
      "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,10,0,2147483659,0,0</data></layer><group ");
  assert_drawn_alike ("yard.tmx");
  ww_test_save_in_tiled ("yard.tmx", "yard.tmj");
  assert_drawn_alike ("yard.tmj");

  g_free (ww_test_cli ("export yard.tmx -o yard.json --format chunks", 1));

  /* A document holds the pictures, and an export brings them along. */
  g_free (ww_test_cli ("export yard.tmx -o yard.wwmap", 0));
  g_free (ww_test_spawn ("sh -c 'rm yard.png yard.tsx; mv theirs.png first.png'"));
  g_free (ww_test_cli ("export yard.wwmap -o copy.tmj", 0));
  assert_drawn_alike ("copy.tmj");
  g_free (ww_test_spawn ("cmp first.png theirs.png"));
  g_free (ww_test_cli ("export yard.wwmap --format tmj -o copy.tmx", 0));
  assert_drawn_alike ("copy.tmx");
  g_free (ww_test_spawn ("cmp first.png theirs.png"));
}

static void
test_refusals (void)
{
  static const char *const faults[][3] = {
    { "orthogonal", "isometric", "“isometric”" },
    { "orthogonal", "staggered", "“staggered”" },
    { "orthogonal", "hexagonal", "“hexagonal”" },
    { "4,4,4,4,4,10", "4,4,4", "expected 24 values, but found 21" },
    { "4,4,4,4,4,10", "4,4,4,4,4,x", "layers[0].data" },
    { "\"zlib\"", "\"zstd\"", "damaged" },
    { "</group>", "", "Line " },
    { "<map ", "<!DOCTYPE map [<!ENTITY a 'b'>]><map ", "entities" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    ww_test_write_yard ();
    ww_test_replace ("yard.tmx", faults[i][0], faults[i][1]);

    g_autofree char *message = ww_test_cli ("check yard.tmx", 1);

    ww_assert_contains (message, "yard.tmx");
    ww_assert_contains (message, faults[i][2]);
  }

  /* Without a tileset, the rest of a map can still be edited. */
  ww_test_write_yard ();
  ww_test_replace ("yard.tmx", "yard.tsx", "gone.tsx");

  g_autofree char *warnings = ww_test_cli_warnings ("check yard.tmx");

  ww_assert_contains (warnings, "gone.tsx: the map needs this file");
}

/* Grass lies to the left of column 2, and water from there on. */
static void
test_terrain_set (void)
{
  g_autoptr (WwRules) rules = ww_rules_new ();

  ww_test_write_yard ();
  g_assert_true (ww_rules_open_sheet (rules, "yard.tsx", 0, NULL));
  g_assert_cmpint (rules->sheet->side, ==, 8);
  g_assert_cmpint (ww_rules_find_square (rules, WW_TILE_WATER), ==, 3);

  g_autoptr (WwMap) map =
      ww_map_new_tile_map (WW_ROLE_OVERWORLD, ww_tiles_new (4, 3, WW_TILE_GRASS), rules);

  ww_edit_paint_tiles (map, &(WwTileStroke){ WW_TILE_SHAPE_RECTANGLE, 0, WW_TILE_WATER, 1,
                                             (WwTile[]){ { 2, 0 }, { 3, 2 } }, 2 });
  ww_test_export (map, &(WwExportOptions){ 0 }, "shore.wwmap");
  g_free (ww_test_cli ("export shore.wwmap -o shore.png --width 32 --layers ''", 0));

  g_autoptr (cairo_surface_t) shore = ww_test_load_png ("shore.png"),
                              sheet = ww_test_load_png ("yard.png");
  int edges = 0;

  g_assert_cmphex (ww_test_pixel (shore, 4, 12), ==, ww_test_pixel (sheet, 4, 4));
  g_assert_cmphex (ww_test_pixel (shore, 28, 12), ==, ww_test_pixel (sheet, 28, 4));
  for (int column = 1; column <= 2; column++)
    edges += ww_test_pixel (shore, column * 8 + 4, 12) == ww_test_pixel (sheet, 12, 4);
  g_assert_cmpint (edges, ==, 1);

  /* A terrain that is no part of the set still shows, though the set's are all around it. */
  ww_tiles_set (ww_map_edit_tiles (map), (WwTile){ 0, 1 }, WW_TILE_SNOW);
  ww_test_export (map, &(WwExportOptions){ 0 }, "shore.wwmap");
  g_free (ww_test_cli ("export shore.wwmap -o snow.png --width 32 --layers ''", 0));

  g_autoptr (cairo_surface_t) snow = ww_test_load_png ("snow.png");

  g_assert_cmpint (ww_color_difference (ww_test_pixel (snow, 4, 12), 0xeef4f9), <, 25);
}

/* The yard's sheet, with room for two more columns and another row. */
static void
write_grown_sheet (const WwImage *old)
{
  g_autoptr (WwImage) image = ww_image_new (48, 24);

  memset (image->pixels, 0, sizeof *image->pixels * 48 * 24);
  for (int y = 0; y < old->height; y++)
    memcpy (image->pixels + (gsize) y * 48, old->pixels + (gsize) y * old->width,
            old->width * sizeof *old->pixels);

  g_autoptr (GBytes) png = ww_png_encode (image);

  ww_test_write_bytes ("grown.png", png);
}

static void
test_sheet_grows (void)
{
  g_autoptr (WwRules) rules = ww_rules_new ();

  ww_test_write_yard ();
  g_assert_true (ww_rules_open_sheet (rules, "yard.tsx", 0, NULL));
  ((WwTileRule *) ww_table_edit (rules->terrains, WW_TILE_WATER))->square = 5;
  write_grown_sheet (rules->image);

  g_autoptr (WwMap) map =
      ww_map_new_tile_map (WW_ROLE_OVERWORLD, ww_tiles_new (4, 3, WW_TILE_GRASS), rules);
  g_autoptr (WwRules) grown = ww_rules_copy (rules);

  ww_tiles_set_in (ww_map_edit_tiles (map), WW_DECORATION_LAYER, (WwTile){ 1, 1 }, 6);
  g_assert_true (ww_rules_open_sheet (grown, "grown.png", 0, NULL));

  g_autoptr (WwSnapshot) before = ww_snapshot_new (map), after = ww_edit_set_rules (before, grown);

  g_assert_cmpint (grown->sheet->side, ==, 8);
  g_assert_cmpint (ww_rules_find_square (grown, WW_TILE_GRASS), ==, 0);
  g_assert_cmpint (ww_rules_find_square (grown, WW_TILE_WATER), ==, 7);
  g_assert_cmpint (ww_tiles_get_in (ww_snapshot_at (after, 0)->ground.tiles, WW_DECORATION_LAYER,
                                    (WwTile){ 1, 1 }),
                   ==, 8);
}

/* The trap is hidden, and so are the layers of the zones and of the sketch. */
static void
test_hidden_from_players (void)
{
  ww_test_write_yard ();

  g_autoptr (WwMap) map = ww_test_open ("yard.tmx"), redacted = ww_redact_map (map),
                    copy = ww_test_reopen (redacted);

  g_assert_cmpint (ww_table_count (copy->locations), ==, 1);
  g_assert_cmpstr (ww_table_name (copy->locations, 0), ==, "Barrel");
  g_assert_cmpint (ww_table_count (ww_map_get_tiled (map)->tilesets), ==, 3);
  g_assert_cmpint (ww_table_count (ww_map_get_tiled (copy)->tilesets), ==, 2);
  g_assert_cmpuint (ww_map_get_tiled (map)->images->len, ==, 3);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/tiled/own/each-encoding-opens-with-the-edit", test_encodings);
  g_test_add_func ("/tiled/own/sample", test_sample);
  g_test_add_func ("/tiled/own/nothing-is-lost", test_nothing_lost);
  g_test_add_func ("/tiled/own/as-xml", test_xml);
  g_test_add_func ("/tiled/own/the-extension-chooses-xml", test_xml_by_name);
  g_test_add_func ("/tiled/own/a-second-overworld-goes-by-its-name", test_second_overworld);
  g_test_add_func ("/tiled/own/large-is-not-compressed", test_large_is_plain);
  g_test_add_func ("/tiled/foreign-is-drawn-as-tiled-draws-it", test_foreign);
  g_test_add_func ("/tiled/refusals-name-the-cause", test_refusals);
  g_test_add_func ("/tiled/edges-from-a-terrain-set", test_terrain_set);
  g_test_add_func ("/tiled/sheet-grows", test_sheet_grows);
  g_test_add_func ("/tiled/players-get-nothing-that-is-hidden", test_hidden_from_players);
  return ww_test_run ();
}
