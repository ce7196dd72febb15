/* Each kind of secret, in each format: the players' copy must not depend on it. */
#include "base/ww-png.h"
#include "edit/ww-annotations.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-picture-edits.h"
#include "edit/ww-redact.h"
#include "edit/ww-regions.h"
#include "generate/charts/ww-regions.h"
#include "model/ww-shape.h"
#include "ww-pictures.h"

#define FORMAT(name) (1u << WW_EXPORT_##name)
#define DATA (FORMAT (WWMAP) | FORMAT (JSON))
#define NOTES (FORMAT (FOUNDRY) | FORMAT (OBSIDIAN))
#define REALM (FORMAT (REALM_TABS) | FORMAT (REALM_CONFIG))
#define KEYS (FORMAT (KEY_CSV) | FORMAT (KEY_JSON))
#define PICTURES (FORMAT (PNG) | FORMAT (PDF) | FORMAT (SVG) | FORMAT (HTML))

/* The west is explored. */
static const WwPoint clear = { 300, 500 }, fogged = { 1250, 500 };

static WwEntity *
edit (WwMap *map, WwTableKind kind, const char *name)
{
  return ww_map_edit_entity (map, kind, ww_test_find (map, kind, name));
}

static WwLocation *
add_site (WwMap *map, const char *name, WwPoint at)
{
  ww_test_rename (map, WW_TABLE_LOCATIONS, ww_edit_add_location (map, WW_LOCATION_SITE, at), name);
  return (WwLocation *) edit (map, WW_TABLE_LOCATIONS, name);
}

static void lay_picture (WwMap *map, double dot, gboolean known);

static WwSnapshot *
make_world (void)
{
  g_autoptr (WwMap) world = ww_test_world ("secrets", WW_PRESET_CONTINENTAL, 1500);
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_ATLAS, WW_LAYER (GRID), 0);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->size = 200;
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "Surface");
  g_assert_true (ww_divide_into_regions (map, 400, NULL));
  ww_edit_brush_fog (map, WW_CELL_EXPLORED, &clear, 1, 380);
  ww_test_rename (map, WW_TABLE_REGIONS, ww_map_find_region (map, clear, WW_NONE), "Home");
  add_site (map, "Inn", clear);
  add_site (map, "Far Tower", fogged);

  WwLocation *lair = add_site (map, "Lair", (WwPoint){ 350, 420 });

  lair->known = FALSE;
  lay_picture (map, 0.8, TRUE);

  g_autoptr (WwSnapshot) one = ww_snapshot_new (map),
                         two = ww_edit_add_map (one, "Cellar", map->grid);

  g_autoptr (WwSnapshot) three = ww_edit_add_map (two, "Attic", map->grid);

  return ww_edit_link (three, 0, ww_test_find (map, WW_TABLE_LOCATIONS, "Lair"),
                       ww_snapshot_at (two, 1)->info->id);
}

static void
location_note (WwMap **map)
{
  ww_set_text (&edit (*map, WW_TABLE_LOCATIONS, "Inn")->secret, "The host is a ghoul");
}

static void
region_note (WwMap **map)
{
  ww_set_text (&edit (*map, WW_TABLE_REGIONS, "Home")->secret, "It is sinking");
}

static void
map_note (WwMap **map)
{
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (*map, WW_PART_INFO))->secret, "It is a dream");
}

static void
cell_note (WwMap **map)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (*map, NULL);
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, clear, &cell));
  ww_edit_set_note (*map, grid, &cell, "An ambush");
}

static void
unknown_location (WwMap **map)
{
  add_site (*map, "Den", (WwPoint){ 250, 600 })->known = FALSE;
}

static void
unknown_region (WwMap **map)
{
  int id = ww_edit_add_region (*map, ww_region_grid_find_square ((*map)->region_grid, clear));

  ww_test_rename (*map, WW_TABLE_REGIONS, id, "Mirror Home");
  ((WwRegion *) edit (*map, WW_TABLE_REGIONS, "Mirror Home"))->known = FALSE;
}

static void
place_under_fog (WwMap **map)
{
  ww_edit_remove (*map, WW_TABLE_LOCATIONS, ww_test_find (*map, WW_TABLE_LOCATIONS, "Far Tower"));
}

static void
road_under_fog (WwMap **map)
{
  ww_edit_add_road (*map, WW_ROAD_HIGHWAY, (WwPoint[]){ { 1000, 30 }, fogged, { 1590, 990 } }, 3);
}

static void
land_under_fog (WwMap **map)
{
  g_autoptr (WwMap) before = *map;

  *map = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_LANDFORM,
                                       .value = WW_LANDFORM_VOLCANIC_FIELD,
                                       .radius = 200,
                                       .points = &fogged,
                                       .n_points = 1 },
                          before);
}

static void
seed (WwMap **map)
{
  ww_set_text (&((WwSettings *) ww_map_edit_part (*map, WW_PART_SETTINGS))->seed, "another");
}

static void
unknown_field (WwMap **map)
{
  ww_set_text (&edit (*map, WW_TABLE_LOCATIONS, "Inn")->record.extra, "{\"trap\":1}");
}

static void
rename_map (WwMap **map)
{
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (*map, WW_PART_INFO))->name, "Crypt");
}

/* White, but for a dot at that share of its width. */
static void
lay_picture (WwMap *map, double dot, gboolean known)
{
  g_autoptr (WwImage) image = ww_image_new (160, 100);

  memset (image->pixels, 0xff, sizeof (guint32) * 160 * 100);
  image->pixels[50 * 160 + (int) (dot * 160)] = 0xff000000;

  g_autoptr (GBytes) data = ww_png_encode (image);

  g_assert_true (ww_edit_lay_picture (map, data, NULL));
  ((WwPicture *) ww_map_edit_part (map, WW_PART_PICTURE))->known = known;
}

static void
picture_under_fog (WwMap **map)
{
  lay_picture (*map, 0.9, TRUE);
}

static void
unknown_picture (WwMap **map)
{
  lay_picture (*map, 0.2, FALSE);
}

static const struct {
  const char *name;
  void (*change) (WwMap **map);
  int map;
  guint shown_by; /* the formats whose full export has it */
} secrets[] = {
  { "location-note", location_note, 0, DATA | REALM | NOTES | FORMAT (HTML) | FORMAT (GEOJSON) },
  { "region-note", region_note, 0, DATA | REALM | FORMAT (HTML) },
  { "map-note", map_note, 0, DATA },
  { "cell-note", cell_note, 0, DATA | KEYS | NOTES | FORMAT (PDF) },
  { "unknown-location", unknown_location, 0, DATA | NOTES | REALM | KEYS | PICTURES },
  { "unknown-region", unknown_region, 0, DATA | REALM | PICTURES },
  { "place-under-fog", place_under_fog, 0, DATA | REALM | KEYS | PICTURES },
  { "road-under-fog", road_under_fog, 0, DATA | KEYS | PICTURES },
  { "land-under-fog", land_under_fog, 0, DATA | KEYS | PICTURES | FORMAT (ELEVATION) },
  { "picture-under-fog", picture_under_fog, 0, DATA | PICTURES },
  { "unknown-picture", unknown_picture, 2, DATA | FORMAT (HTML) },
  { "seed", seed, 0, DATA },
  { "unknown-field", unknown_field, 0, DATA },
  { "map-behind-an-unknown-place", rename_map, 1, DATA | REALM | FORMAT (HTML) },
};

/* For the formats that are a folder of many files. */
static char *
digest_folder (const WwSnapshot *snapshot, WwExportFormat format, gboolean player)
{
  WwExportOptions options = {
    .format = (int) format, .width = 320, .cell_pixels = 20, .player = player
  };

  g_assert_true (ww_export (snapshot, &options, "many", NULL, NULL));
  return ww_test_spawn ("sh -c 'find many -type f -exec sha1sum {} + | sort && rm -r many'");
}

static char *
digest_export (const WwSnapshot *snapshot, WwExportFormat format, gboolean player)
{
  static const char *const file[] = { "out", NULL }, *const folder[] = {
    "tabs/settings.json", "tabs/realms.json", "tabs/regions.json", "tabs/locations.json", NULL
  };
  gboolean as_folder = format == WW_EXPORT_REALM_TABS;
  WwExportOptions options = {
    .format = (int) format, .width = 320, .player = player, .with_key = format == WW_EXPORT_PDF
  };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);
  g_autoptr (GError) error = NULL;

  if (format == WW_EXPORT_FOUNDRY || format == WW_EXPORT_OBSIDIAN)
    return digest_folder (snapshot, format, player);
  ww_export (snapshot, &options, as_folder ? "tabs" : "out", NULL, &error);
  g_assert_no_error (error);
  for (const char *const *path = as_folder ? folder : file; *path != NULL; path++) {
    g_autofree char *bytes = NULL;
    gsize size;

    g_assert_true (g_file_get_contents (*path, &bytes, &size, NULL));
    g_checksum_update (sum, (const guchar *) bytes, (gssize) size);
  }
  return g_strdup (g_checksum_get_string (sum));
}

/* Whatever is done behind a secret door, the players' files stay the same. */
static void
test_secret_room (void)
{
  static const WwExportFormat formats[] = {
    WW_EXPORT_WWMAP, WW_EXPORT_PNG,          WW_EXPORT_SVG,
    WW_EXPORT_HTML,  WW_EXPORT_KEY_MARKDOWN, WW_EXPORT_UVTT
  };
  g_autoptr (WwSnapshot) dungeon = ww_test_open_all (ww_test_write_dungeon ());
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (dungeon, 0));
  WwLocation *vault = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 1);
  WwShape *pillar = ww_map_add_entity (map, WW_TABLE_SHAPES);

  pillar->kind = WW_SHAPE_PILLARS;
  ww_shape_suit_kind (pillar);
  ww_shape_set_points (pillar, (WwPoint[]){ { (float) vault->x + 20, (float) vault->y } }, 1);
  ww_set_text (&vault->entity.name, "Vault");

  g_autoptr (WwSnapshot) changed = ww_snapshot_replace (dungeon, map);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (formats); i++) {
    gboolean player = i % 2 == 0;
    g_autofree char *before = digest_export (dungeon, formats[i / 2], player),
                    *after = digest_export (changed, formats[i / 2], player);

    g_assert_cmpint (g_str_equal (before, after), ==, player);
  }
}

static void
test_secrets (void)
{
  g_autoptr (WwSnapshot) world = make_world ();

  for (WwExportFormat format = 0; format < WW_N_EXPORT_FORMATS; format++) {
    if (ww_export_needs_tiles (format) || format == WW_EXPORT_UVTT)
      continue;
    g_autofree char *players = digest_export (world, format, TRUE),
                    *full = digest_export (world, format, FALSE);

    for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++) {
      g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (world, secrets[i].map));

      g_test_message ("%s in %s", secrets[i].name,
                      ww_choices_id (&ww_export_choices, (int) format));
      secrets[i].change (&map);

      g_autoptr (WwSnapshot) changed = ww_snapshot_replace (world, map);
      g_autofree char *players_now = digest_export (changed, format, TRUE),
                      *full_now = secrets[i].shown_by >> format & 1
                                      ? digest_export (changed, format, FALSE)
                                      : NULL;

      g_assert_cmpstr (players_now, ==, players);
      g_assert_cmpstr (full_now, !=, full);
    }
  }
}

static void
test_tiles_under_fog (void)
{
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (plain, 0));

  ww_edit_brush_fog (map, WW_CELL_EXPLORED, &(WwPoint){ 80, 80 }, 1, 70);

  g_autoptr (WwSnapshot) world = ww_snapshot_replace (plain, map);
  g_autoptr (WwMap) other = ww_map_copy (map);
  WwTile far = { map->ground.tiles->columns - 2, map->ground.tiles->rows - 2 };

  ww_tiles_set (ww_map_edit_tiles (other), far, ww_tiles_get (map->ground.tiles, far) + 1);

  g_autoptr (WwSnapshot) changed = ww_snapshot_replace (plain, other);
  const WwExportFormat formats[] = { WW_EXPORT_WWMAP,  WW_EXPORT_PNG,   WW_EXPORT_HTML,
                                     WW_EXPORT_CHUNKS, WW_EXPORT_TILED, WW_EXPORT_TILE_LIST };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    for (gboolean player = FALSE; player <= TRUE; player++) {
      g_autofree char *before = digest_export (world, formats[i], player),
                      *after = digest_export (changed, formats[i], player);

      g_assert_cmpint (g_str_equal (before, after), ==, player);
    }
  }
}

static void
test_what_is_known_stays (void)
{
  g_autoptr (WwSnapshot) world = make_world ();

  g_assert_true (
      ww_export (world, &(WwExportOptions){ .player = TRUE }, "players.wwmap", NULL, NULL));

  g_autoptr (WwSnapshot) copy = ww_test_open_all ("players.wwmap");
  const WwMap *before = ww_snapshot_at (world, 0), *after = ww_snapshot_at (copy, 0);
  const WwLocation *inn =
      ww_table_find (after->locations, ww_test_find (after, WW_TABLE_LOCATIONS, "Inn"));

  g_assert_cmpint (ww_snapshot_count (copy), ==, 2);
  g_assert_cmpstr (ww_snapshot_at (copy, 1)->info->name, ==, "Attic");
  g_assert_cmpstr (ww_table_name (after->regions, inn->region), ==, "Home");
  WW_FOR_EACH_CELL (cell, before) {
    if (ww_point_distance (WW_MESH (before)->sites[cell], clear) < 370)
      g_assert_cmpfloat (WW_CELLS (after).elevation[cell], ==, WW_CELLS (before).elevation[cell]);
  }
}

/* What an imported world holds besides its map is the game master's too. */
static void
test_imported_world (void)
{
  static const char *const hidden[] = { "spies",      "Wasp Keep", "queen", "First Stair",
                                        "Ring Twice", "Wreckers",  "Belfry" };
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("world.json", text);
  g_free (ww_test_cli ("export world.json --player --format realm-config -o players.json", 0));

  g_autofree char *written = ww_test_read ("players.json");

  ww_assert_contains (written, "It tolls at low tide.");
  for (gsize i = 0; i < G_N_ELEMENTS (hidden); i++)
    g_assert_null (strstr (written, hidden[i]));
}

static double
find_bell_rock (const WwMap *map)
{
  return ((const WwLocation *) ww_table_find (map->locations,
                                              ww_test_find (map, WW_TABLE_LOCATIONS, "Bell Rock")))
      ->y;
}

/* The fog brush and a visible part go by the game master's positions. */
static void
test_chart_shrinks_only_when_whole (void)
{
  g_autofree char *text = ww_test_lantern_coast ("\"Sticky.\",", "\"Sticky.\", \"known\": false,");

  ww_test_write ("north.json", text);

  g_autoptr (WwSnapshot) world = ww_test_open_all ("north.json");
  g_autoptr (WwMap) viewed = ww_redact_map (ww_snapshot_at (world, 0));
  WwExportOptions options = { .format = WW_EXPORT_PNG,
                              .player = TRUE,
                              .area = { 0, 200, 200, 400 } };
  g_autoptr (WwLayout) whole = ww_export_lay_out (world, &options, NULL, NULL);

  options.cropped = TRUE;

  g_autoptr (WwLayout) part = ww_export_lay_out (world, &options, NULL, NULL);

  g_assert_cmpfloat (find_bell_rock (viewed), ==, 239.75);
  g_assert_cmpfloat (find_bell_rock (part->scene->map), ==, 239.75);
  g_assert_cmpfloat (find_bell_rock (whole->scene->map), ==, 39.75);
  g_assert_cmpint (whole->viewport.width, ==, 200);
}

static void
test_copy_of_hidden_map (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) longer =
      ww_edit_copy_map (world, ww_snapshot_at (world, 2)->info->id, "Twin");
  g_autoptr (WwSnapshot) copy = ww_redact (longer, FALSE, NULL);

  for (int i = 0; i < ww_snapshot_count (copy); i++)
    g_assert_cmpstr (ww_snapshot_at (copy, i)->info->name, !=, "Twin");
}

/* With the layer off too, and where the chart would otherwise shrink to what is known. */
static void
test_grid_numbers_agree (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);

  for (int row = 1; row < ww_table_count (map->regions); row++)
    ((WwRegion *) ww_map_edit_entity (map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row)))
        ->known = FALSE;
  ww_test_export (map, &(WwExportOptions){ 0 }, "chart.wwmap");
  g_free (ww_test_cli ("export chart.wwmap -o full.csv", 0));
  g_free (ww_test_cli ("export chart.wwmap -o theirs.csv --player", 0));

  g_autofree char *full = ww_test_spawn ("cut -d, -f1-3 full.csv"),
                  *theirs = ww_test_spawn ("cut -d, -f1-3 theirs.csv");

  g_assert_cmpstr (theirs, ==, full);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/players/secrets", test_secrets);
  g_test_add_func ("/players/secret-room", test_secret_room);
  g_test_add_func ("/players/tiles-under-fog", test_tiles_under_fog);
  g_test_add_func ("/players/what-is-known-stays", test_what_is_known_stays);
  g_test_add_func ("/players/imported-world", test_imported_world);
  g_test_add_func ("/players/chart-shrinks-only-when-whole", test_chart_shrinks_only_when_whole);
  g_test_add_func ("/players/copy-of-hidden-map", test_copy_of_hidden_map);
  g_test_add_func ("/players/grid-numbers-agree", test_grid_numbers_agree);
  return ww_test_run ();
}
