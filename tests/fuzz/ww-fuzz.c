#include "ww-fuzz.h"

#include <glib/gstdio.h>

#include "analyse/ww-check.h"
#include "base/ww-image.h"
#include "base/ww-png.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-picture-edits.h"
#include "edit/ww-redact.h"
#include "edit/ww-tile-edits.h"
#include "export/ww-write-back.h"
#include "formats/chunks/ww-chunks.h"
#include "formats/chunks/ww-explored.h"
#include "formats/realm/ww-realm.h"
#include "formats/ww-open.h"
#include "formats/ww-style-file.h"
#include "formats/ww-table-file.h"
#include "formats/wwmap/ww-wwmap.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-stock.h"
#include "generate/stock/ww-table-trial.h"
#include "generate/ww-generate.h"
#include "model/ww-lore.h"
#include "render/ww-render.h"

#define PICTURE_SIDE 96
#define MOST_DRAWN 3 /* maps of a document */
#define FEW_CELLS 1000
#define FEW_SITES 4
#define MOST_TRIED 4 /* tables of a file */

static WwSnapshot *
read_any (GBytes *bytes, WwJob *job, GError **error)
{
  return ww_open_bytes (bytes, NULL, job, error);
}

static void
write_file (const char *path, const char *bytes, gsize size)
{
  g_assert_true (g_file_set_contents_full (path, size > 0 ? bytes : "", (gssize) size,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

/* Writes the parts of @bytes, which have form feeds between them, to the files at @paths. */
static void
write_parts (GBytes *bytes, const char *const *paths)
{
  gsize size;
  const char *at = g_bytes_get_data (bytes, &size);

  for (; *paths != NULL; paths++) {
    const char *end = size > 0 ? memchr (at, '\f', size) : NULL;
    gsize length = end != NULL ? (gsize) (end - at) : size;

    write_file (*paths, at, length);
    size -= length + (end != NULL);
    at = end != NULL ? end + 1 : NULL;
  }
}

/* With form feeds between them, it is the files of a folder. */
static WwSnapshot *
read_realm (GBytes *bytes, WwJob *job, GError **error)
{
  gsize size;
  const char *at = g_bytes_get_data (bytes, &size);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (size == 0 || memchr (at, '\f', size) == NULL)
    return read_any (bytes, job, error);
  g_mkdir ("tabs", 0700);
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++)
    g_ptr_array_add (paths, g_strdup_printf ("tabs/%s.json", ww_source_names[source]));
  write_parts (bytes, (const char *const *) paths->pdata);
  return ww_open ("tabs", NULL, job, error);
}

void
ww_fuzz_unpack_tiled (GBytes *bytes)
{
  g_autoptr (WwImage) sheet = ww_image_new (32, 16);

  /* No turn or flip leaves one of these tiles as it was, and the lower ones have holes. */
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      sheet->pixels[y * sheet->width + x] =
          y >= 8 && x % 8 > y % 8 + 1 ? 0 : 0xff000000 | x * 8 << 16 | y * 16 << 8 | x % 8 * 30;

  g_autoptr (GBytes) png = ww_png_encode (sheet);

  write_file ("yard.png", g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  write_parts (bytes, (const char *const[]){ "yard.tsx", "yard.tx", "yard.tmx", NULL });
}

/* Whatever opens is also written back, with a tile changed. */
static WwSnapshot *
read_tiled (GBytes *bytes, WwJob *job, GError **error)
{
  ww_fuzz_unpack_tiled (bytes);

  WwSnapshot *opened = ww_open ("yard.tmx", NULL, job, error);

  if (opened == NULL || ww_snapshot_at (opened, 0)->ground.kind != WW_GROUND_TILES)
    return opened;

  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));

  ww_tiles_set_in (ww_map_edit_tiles (map), map->ground.tiles->n_layers - 1, (WwTile){ 0, 0 }, 2);

  g_autoptr (WwSnapshot) painted = ww_snapshot_replace (opened, map);
  G_GNUC_UNUSED g_autoptr (GPtrArray) clashes =
      ww_can_write_back (opened)
          ? ww_write_back (opened, painted, "yard.tmx", WW_CLASH_ASK, job, NULL)
          : NULL;

  return opened;
}

static WwSnapshot *
new_tile_world (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "formats", "two-chunks.json", NULL);
  WwSnapshot *world = ww_open (path, NULL, NULL, NULL);

  g_assert_nonnull (world);
  return world;
}

static WwSnapshot *
read_explored (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (WwSnapshot) world = new_tile_world ();

  write_file ("explored.json", g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return ww_explored_open (world, "explored.json", job, error);
}

static WwSnapshot *
read_height_map (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (WwHeightMap) heights = ww_height_map_new (bytes, error);
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

  if (heights == NULL)
    return NULL;
  settings->cells = FEW_CELLS;

  g_autoptr (WwMap) map = ww_generate_from_heights (
      &(WwRelief){ heights, heights->likely_shore, g_bytes_get_size (bytes) % 2 == 1 }, settings,
      TRUE, job, error);

  return ww_snapshot_new (map);
}

/* As a backdrop, and as a tile sheet too if it will do for one. */
static WwSnapshot *
read_picture (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (WwMap) backdrop = ww_map_new_on_backdrop (bytes, error);

  if (backdrop == NULL)
    return NULL;

  g_autoptr (WwSnapshot) world = new_tile_world ();
  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (world));

  g_autoptr (WwTileSheet) sheet = ww_record_copy (rules->sheet);

  sheet->picture = g_bytes_ref (bytes);
  if (!ww_rules_set_sheet (rules, sheet, NULL))
    return ww_snapshot_new (backdrop);

  WwSnapshot *both = ww_edit_set_rules (world, rules);

  ((WwMapInfo *) ww_map_edit_part (backdrop, WW_PART_INFO))->id = ww_snapshot_find_free_id (both);
  g_ptr_array_insert (both->maps, 1, ww_map_ref (backdrop));
  return both;
}

/* As a plain stamp, and as one that is turned and tinted. */
static WwSnapshot *
read_art (GBytes *bytes, WwJob *job, GError **error)
{
  g_autoptr (WwArtwork) artwork = ww_artwork_new (bytes, WW_NO_TINT, error);

  if (artwork == NULL)
    return NULL;

  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwAsset) asset = ww_asset_new (bytes, "Art", WW_ASSET_SYMBOL);
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  ww_edit_add_asset (map, asset);
  ww_set_text (&stamp->symbol, asset->digest);
  stamp->x = stamp->y = stamp->size = 400;
  ww_edit_add_stamp (map, stamp);
  stamp->angle = 30;
  stamp->tint = 0xff8000;
  ww_edit_add_stamp (map, stamp);
  return ww_snapshot_new (map);
}

/* It has the layers that a style has pens for. */
static const WwMap *
get_small_world (void)
{
  static WwMap *world;

  if (world == NULL) {
    g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

    settings->cells = FEW_CELLS;
    ww_set_text (&settings->seed, "style");
    world = ww_generate (settings, NULL, NULL);
    ww_view_set_layer (ww_map_edit_part (world, WW_PART_VIEW), WW_LAYER_CONTOURS, TRUE);
  }
  return world;
}

/* The first tables are tried, and then the world is stocked from them. */
static WwSnapshot *
read_tables (GBytes *bytes, WwJob *job, GError **error)
{
  g_autofree char *text = ww_table_file_decode (bytes, job, error);
  g_autoptr (WwRandomTables) tables = text != NULL ? ww_stock_tables_read (text, error) : NULL;

  if (tables == NULL)
    return NULL;

  g_autoptr (WwMap) map = ww_map_copy (get_small_world ());
  g_autoptr (WwStockArea) area = ww_stock_area_new_rect (ww_map_get_bounds (map));
  const char *const *names = ww_random_tables_get_names (tables);
  WwRandom random = ww_random_new ("fuzz", "tables");

  for (int i = 0; i < MOST_TRIED && names[i] != NULL; i++)
    g_free (ww_try_table (map, tables, names[i], &random, NULL));
  ww_set_text (&((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->tables, text);

  g_autoptr (WwMap) stocked = ww_stock (map, area, FEW_SITES, job, error);

  return stocked != NULL ? ww_snapshot_new (stocked) : NULL;
}

static WwSnapshot *
read_style (GBytes *bytes, WwJob *job, GError **error)
{
  const WwMap *world = get_small_world ();
  g_autoptr (WwMap) map = ww_map_copy (world), again = ww_map_copy (world);

  if (!ww_style_file_parse (bytes, map, job, error))
    return NULL;

  g_autoptr (GBytes) written = ww_style_file_write (map, NULL);

  g_assert_true (ww_style_file_parse (written, again, NULL, NULL));
  g_assert_true (ww_maps_share_style (map, again) &&
                 ww_record_equal (map->typography, again->typography));
  return ww_snapshot_new (map);
}

static const struct {
  WwChoice choice;
  WwSnapshot *(*read) (GBytes *bytes, WwJob *job, GError **error);
} readers[] = {
  { { "wwmap", NULL }, read_any },         { { "fantasy-world", NULL }, read_any },
  { { "chunks", NULL }, read_any },        { { "realm", NULL }, read_realm },
  { { "explored", NULL }, read_explored }, { { "azgaar-save", NULL }, read_any },
  { { "azgaar-json", NULL }, read_any },   { { "height-map", NULL }, read_height_map },
  { { "picture", NULL }, read_picture },   { { "style", NULL }, read_style },
  { { "art", NULL }, read_art },           { { "tables", NULL }, read_tables },
  { { "watabou-city", NULL }, read_any },  { { "watabou-dungeon", NULL }, read_any },
  { { "tiled", NULL }, read_tiled },
};

const WwChoices ww_fuzz_readers = WW_CHOICES (readers);

/* The whole map with its labels, and then a part of it as the window would show it. */
static void
draw (const WwMap *map)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);

  for (int closer = 1; closer <= 12; closer += 11) {
    double scale = closer * PICTURE_SIDE / MAX (map->info->width, map->info->height);
    WwViewport viewport = { scale,
                            1,
                            (int) (map->info->width * scale - PICTURE_SIDE) / 2,
                            (int) (map->info->height * scale - PICTURE_SIDE) / 2,
                            PICTURE_SIDE,
                            PICTURE_SIDE };
    g_autoptr (WwLabels) labels = ww_labels_place_framed (scene, (float) scale, scene->bounds);

    ww_render (scene, labels, &viewport, surface);
  }
}

static void
write_back (const WwSnapshot *snapshot, WwJob *job)
{
  char *texts[WW_N_SOURCES] = { NULL };

  g_bytes_unref (ww_chunks_write (snapshot, job, NULL));
  ww_realm_write (snapshot, snapshot->sources[WW_SOURCE_CONFIG] == NULL, NULL, texts, job, NULL);
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    g_free (texts[source]);
}

static void
assert_reopens (const WwSnapshot *snapshot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = ww_wwmap_write (snapshot, TRUE, &error);
  g_autoptr (WwSnapshot) reopened =
      saved != NULL ? ww_open_bytes (saved, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);

  g_autoptr (GBytes) again = ww_wwmap_write (reopened, TRUE, NULL);

  g_assert_true (g_bytes_equal (saved, again));
}

gboolean
ww_fuzz_read (int reader, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (WwSnapshot) snapshot = readers[reader].read (bytes, job, &error);

  if (snapshot == NULL) {
    g_assert_nonnull (error);
    g_assert_true (error->message[0] != '\0' && g_utf8_validate (error->message, -1, NULL));
    return FALSE;
  }
  g_assert_no_error (error);

  WwSnapshot *for_players = ww_redact (snapshot, FALSE, NULL);

  g_clear_pointer (&for_players, ww_snapshot_unref);
  g_array_unref (ww_check_all (snapshot));
  for (int i = 0; i < MIN (ww_snapshot_count (snapshot), MOST_DRAWN); i++)
    draw (ww_snapshot_at (snapshot, i));
  write_back (snapshot, job);
  assert_reopens (snapshot);
  return TRUE;
}
