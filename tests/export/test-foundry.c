/* The module for Foundry VTT, and the other exports of a dungeon's doors. The module's script runs
 * in Chromium, against a stand-in for Foundry. */
#include "base/ww-files.h"
#include "edit/ww-commands.h"
#include "edit/ww-door-edits.h"
#include "edit/ww-structure-edits.h"
#include "export/games/ww-barriers.h"
#include "export/games/ww-uvtt.h"
#include "export/ww-export.h"
#include "formats/json/ww-json-writer.h"
#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"
#include "model/ww-stamp.h"
#include "ww-browser.h"

/* Flat hexes of 25 units, on a strip that is quick to draw. */
static WwMap *
make_map (void)
{
  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->width = 300;
  info->height = 100;
  ww_set_text (&info->name, "Éa Coast");
  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->type = WW_TILING_HEX_FLAT;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 50, 40 });
  ww_edit_add_location (map, WW_LOCATION_DUNGEON, (WwPoint){ 200, 60 });

  WwLocation *town = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0),
             *lair = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 1);

  ww_set_text (&town->entity.name, "Ash");
  ww_set_text (&town->entity.description, "<b>Bold</b> [[/r 1d6]]");
  ww_set_text (&town->entity.secret, "The mayor is a ghoul.");
  ww_set_text (&lair->entity.name, "Wyrmhole");
  lair->known = FALSE;
  return map;
}

/* Exports @map into @folder, and returns the path of the module's file @name. */
static char *
export_module (const WwMap *map, const char *folder, const char *name)
{
  if (map != NULL)
    ww_test_export (map, &(WwExportOptions){ .format = WW_EXPORT_FOUNDRY }, folder);

  g_autoptr (GPtrArray) modules = ww_folder_list (folder);

  g_assert_cmpuint (modules->len, ==, 1);
  g_assert_true (
      g_regex_match_simple ("^worldwright-ea-coast-[0-9a-f]{4}$", modules->pdata[0], 0, 0));
  return g_build_filename (folder, modules->pdata[0], name, NULL);
}

static void
start_world (WwBrowser *browser, const WwMap *map, int turn)
{
  g_autofree char *script_path = export_module (map, "modules", "import.mjs"),
                  *manifest_path = export_module (NULL, "modules", "module.json"),
                  *documents_path = export_module (NULL, "modules", "documents.json");
  g_autofree char *script = ww_test_read (script_path), *manifest = ww_test_read (manifest_path),
                  *documents = ww_test_read (documents_path);
  g_autoptr (WwJsonWriter) quoted = ww_json_writer_new ();

  ww_json_write_text (quoted, script);

  g_autofree char *call =
                      g_strdup_printf ("start(%s, %s, %s)", quoted->text->str, manifest, documents),
                  *done = g_strdup_printf ("document.body.dataset.started === '%d'", turn);

  g_free (ww_browser_evaluate (browser, call));
  ww_browser_wait_until (browser, done);
}

static void
open_stand_in (WwBrowser *browser)
{
  g_autofree char *stand_in =
      ww_test_read (g_test_get_filename (G_TEST_DIST, "export", "foundry-stand-in.js", NULL));

  ww_test_write ("blank.html", "<!DOCTYPE html><link rel=icon href=data:,><body>");
  ww_browser_start (browser, "blank.html", WW_SCREEN_DESKTOP);
  ww_browser_wait_until (
      browser, "location.href.endsWith('blank.html') && document.readyState === 'complete'");
  g_free (ww_browser_evaluate (browser, stand_in));
  g_free (ww_browser_evaluate (
      browser,
      "var named = (name) => journal.filter((entry) => entry.name === name)[0];"
      "var pages = (name) => [...named(name).embedded.values()];"
      "var scene = () => [...scenes.values()][0], pins = () => [...scene().embedded.values()]"));
}

static void
test_import (void)
{
  g_autoptr (WwMap) map = make_map ();
  WwBrowser browser = { 0 };

  open_stand_in (&browser);
  start_world (&browser, map, 1);
  ww_browser_wait_until (&browser, "scene().grid.type === 5 && scene().grid.size === 100 && "
                                   "scene().grid.distance === 50 && scene().width === 1200");
  ww_browser_wait_until (&browser, "pins().map((pin) => [journal.get(pin.entryId).name, pin.x, "
                                   "pin.y]).join() === 'Ash,200,160,Wyrmhole,800,240'");
  ww_browser_wait_until (&browser,
                         "journal.filter((entry) => !folders.has(entry.folder)).length === 0");
  /* What the players can read names no secret and no undiscovered place. */
  ww_browser_wait_until (
      &browser, "{ const open = journal.filter((entry) => entry.ownership.default > 0)"
                "    .flatMap((entry) => [...entry.embedded.values()]).filter((page) => "
                "page.ownership.default !== 0)"
                "    .map((page) => page.text.content).join();"
                "  open.includes('&lt;b&gt;Bold') && !/ghoul|Wyrmhole|\\[\\[/.test(open) }");
  ww_browser_wait_until (&browser, "pages('Ash')[1].text.content.includes('ghoul')");

  g_free (ww_browser_evaluate (
      &browser,
      "named('Ash').createEmbeddedDocuments('', [{ _id: 'mine000000000000' }], { keepId: true })"));
  ww_test_rename (map, WW_TABLE_LOCATIONS, 0, "Ashford");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0))->secret,
               "The mayor is dead.");
  ww_edit_remove (map, WW_TABLE_LOCATIONS, 1);
  start_world (&browser, map, 2);
  ww_browser_wait_until (&browser, "scenes.size === 1 && pins().length === 1 && !named('Ash') && "
                                   "pages('Ashford').length === 3 && "
                                   "pages('Ashford')[1].text.content.includes('dead')");
  ww_browser_close (&browser);
}

static cairo_surface_t *
load_picture (const WwMap *map, const char *folder)
{
  g_autofree char *path = export_module (map, folder, "map.jpg");

  g_free (ww_test_command (0, "convert %s map.png", path));
  return ww_test_load_png ("map.png");
}

static void
test_picture (void)
{
  g_autoptr (WwMap) map = make_map ();
  g_autoptr (cairo_surface_t) with_lair = load_picture (map, "first");

  ww_edit_remove (map, WW_TABLE_LOCATIONS, 1);
  ww_test_export (map, &(WwExportOptions){ 0 }, "coast.wwmap");

  g_autofree char *steps =
      ww_test_cli ("export coast.wwmap -o bare --format foundry --no-labels", 0);
  g_autoptr (cairo_surface_t) without = load_picture (map, "second"),
                              bare = load_picture (NULL, "bare");

  ww_assert_contains (steps, "Manage Modules");
  g_assert_cmpfloat (ww_test_compare (with_lair, 0, without, 1, 0), ==, 0);
  g_assert_cmpfloat (ww_test_compare (bare, 0, without, 1, 30), >, 0);
}

static void
test_sizes (void)
{
  g_autoptr (WwMap) map = make_map ();

  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->width = 2500;
  ww_test_export (map, &(WwExportOptions){ 0 }, "long.wwmap");

  g_autofree char
      *shrunk = ww_test_cli_warnings ("export long.wwmap -o long --format foundry"),
      *warned = ww_test_cli_warnings ("export long.wwmap -o long.jpg --tabletop foundry"),
      *legacy = ww_test_cli (
          "export long.wwmap -o long.jpg --tabletop roll20-legacy --area '0,0 216.6,100'", 0);

  ww_assert_contains (shrunk, "A cell has 81 pixels instead of 100");
  ww_assert_contains (warned, "With 81 pixels per cell it fits");
  /* Ten columns of 69.5851, and four rows of 79.6888. */
  ww_assert_contains (legacy, "at 695.6");
  ww_assert_contains (legacy, "318.755 pixels");
}

static void
add_room (WwMap *map, float left)
{
  g_autoptr (WwShape) room = ww_shape_new (WW_SHAPE_ROOM);

  ww_shape_set_points (
      room, (WwPoint[]){ { left, 25 }, { left + 75, 25 }, { left + 75, 100 }, { left, 100 } }, 4);
  ww_edit_add_structure (map, room, TRUE);
}

static WwShape *
add_door (WwMap *map, WwPoint at, WwDoorKind kind)
{
  return ww_map_edit_entity (map, WW_TABLE_SHAPES, ww_edit_toggle_door (map, at, kind));
}

/* Four rooms in a row. A locked door, a portcullis and a secret door lead from each to the next. */
static WwMap *
make_dungeon (void)
{
  WwMap *map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwStamp *brazier = ww_map_add_entity (map, WW_TABLE_STAMPS);

  info->width = 350;
  info->height = 125;
  ww_set_text (&info->name, "Éa Coast");
  ww_set_text (&brazier->symbol, "brazier");
  brazier->x = brazier->y = 37.5;
  for (int i = 0; i < 4; i++)
    add_room (map, (float) (25 + 75 * i));
  ww_set_text (&add_door (map, (WwPoint){ 100, 62 }, WW_DOOR_LOCKED)->entity.secret, "A needle.");
  add_door (map, (WwPoint){ 175, 62 }, WW_DOOR_PORTCULLIS);
  ww_set_text (&add_door (map, (WwPoint){ 250, 62 }, WW_DOOR_SECRET)->entity.description,
               "A loose brick.");
  return map;
}

static void
test_dungeon (void)
{
  g_autoptr (WwMap) map = make_dungeon ();
  WwBrowser browser = { 0 };

  g_free (ww_test_spawn ("rm -rf modules"));
  open_stand_in (&browser);
  g_free (ww_browser_evaluate (
      &browser,
      "var walls = () => [...scene().getEmbeddedCollection('Wall').values()];"
      "var doors = () => walls().filter((w) => w.door).sort((a, b) => a.c[0] - b.c[0]);"
      "var states = () => doors().map((w) => [w.c[0], w.door, w.ds, w.sight]).join(' ')"));
  start_world (&browser, map, 1);
  ww_browser_wait_until (&browser, "scene().tokenVision && scene().fog.exploration && "
                                   "pins().length === 4 && pins().every((pin) => !pin.global)");
  ww_browser_wait_until (&browser, "states() === '400,1,2, 700,1,0,0 1000,2,0,'");
  ww_browser_wait_until (&browser, "walls().some((w) => w.c[0] === 1300 && w.c[2] === 1300)");
  ww_browser_wait_until (&browser, "[...scene().getEmbeddedCollection('AmbientLight').values()]"
                                   ".map((l) => [l.x, l.y, l.config.dim]).join() === '150,150,40'");
  ww_browser_wait_until (&browser, "pins().map((pin) => journal.get(pin.entryId).ownership.default)"
                                   ".join() === '2,2,2,0'");
  ww_browser_wait_until (
      &browser, "{ const told = journal.filter(() => true).flatMap((e) => [...e.embedded.values()])"
                "    .filter((page) => /needle|brick/.test(page.text.content));"
                "  told.length === 4 && told.every((page) => page.ownership.default === 0) }");

  /* A door that was opened in play stays open, and one that was changed on the map follows it. */
  g_free (ww_browser_evaluate (&browser, "doors()[0].update({ ds: 1 })"));
  add_door (map, (WwPoint){ 175, 62 }, WW_DOOR_PLAIN);
  start_world (&browser, map, 2);
  ww_browser_wait_until (&browser, "states() === '400,1,1, 700,1,0, 1000,2,0,'");
  ww_browser_close (&browser);
}

/* The picture has the secret room, but nothing on it tells of a lock or of a hidden door. */
static void
test_dungeon_picture (void)
{
  g_autoptr (WwMap) map = make_dungeon ();
  g_autoptr (cairo_surface_t) picture = load_picture (map, "locked");

  add_door (map, (WwPoint){ 100, 62 }, WW_DOOR_PLAIN);
  add_door (map, (WwPoint){ 250, 62 }, WW_DOOR_PLAIN)->known = FALSE;
  ww_test_export (map, &(WwExportOptions){ 0 }, "rooms.wwmap");

  g_autofree char *warnings = ww_test_cli_warnings ("export rooms.wwmap -o plain --format foundry");
  g_autoptr (cairo_surface_t) plain = load_picture (NULL, "plain");

  g_assert_cmpstr (warnings, ==, "");
  g_assert_cmpfloat (ww_test_compare (picture, 0, plain, 1, 0), ==, 0);
  g_assert_cmpuint (ww_test_pixel (picture, 1300, 250) >> 8 & 0xff, <, 100);
  g_assert_cmpuint (ww_test_pixel (picture, 1000, 250) >> 8 & 0xff, <, 100);

  g_free (ww_test_cli ("export rooms.wwmap -o players --format foundry --player", 0));

  g_autofree char *documents = ww_test_spawn ("sh -c 'cat players/*/documents.json'");

  ww_assert_contains (documents, "\"door\":1");
  g_assert_null (strstr (documents, "\"door\":2"));
  g_assert_null (strstr (documents, "[1300,"));
  g_assert_null (strstr (documents, "brick"));
}

/* The walls slant towards the door, which cuts pieces out of them. */
static void
test_no_gap_beside_a_door (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_METRIC);

  ww_plan_add_shape (map, WW_SHAPE_ROOM,
                     (WwPoint[]){ { 50, 50 }, { 150, 80 }, { 150, 95 }, { 50, 125 } }, 4);
  ww_plan_add_shape (map, WW_SHAPE_DOOR, (WwPoint[]){ { 100, 65 }, { 100, 110 } }, 2);

  g_autoptr (WwLayout) layout = ww_uvtt_lay_out (map, &(WwExportOptions){ 0 }, NULL, NULL);
  g_autoptr (GArray) barriers = ww_list_barriers (layout, map);

  /* Every ray from the narrow half is stopped within that half. */
  for (int degrees = 0; degrees < 360; degrees++) {
    WwPoint eye = { 120, 88 },
            far = ww_point_step (
                eye, ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) degrees / 360), 45);
    gboolean is_stopped = FALSE;

    for (guint i = 0; i < barriers->len; i++) {
      const GArray *line = g_array_index (barriers, WwBarrier, i).points;

      for (guint k = 1; k < line->len; k++)
        is_stopped |= ww_segments_cross (eye, far, ww_points_at (line, k - 1),
                                         ww_points_at (line, k), &(float){ 0 });
    }
    g_assert_true (is_stopped);
  }
}

static void
test_uvtt_preview (void)
{
  g_autoptr (WwMap) map = make_dungeon ();
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  WwExportOptions options = {
    .format = WW_EXPORT_UVTT, .hide_grid = TRUE, .cropped = TRUE, .area = { 20, 20, 105, 80 }
  };
  g_autoptr (WwLayout) layout = ww_export_lay_out (snapshot, &options, NULL, NULL);

  g_assert_cmpint (layout->viewport.width, ==, 300);
  g_assert_cmpint (layout->viewport.height, ==, 200);
  g_assert_cmpfloat (layout->scene->map->grid->line_opacity, ==, 0);
}

static void
test_doors_in_key (void)
{
  g_autoptr (WwMap) map = make_dungeon ();

  ww_set_text (&add_door (map, (WwPoint){ 62, 25 }, WW_DOOR_PLAIN)->entity.description, "Oak.");
  ww_test_export (map, &(WwExportOptions){ 0 }, "doors.md");

  g_autofree char *text = ww_test_read ("doors.md");
  g_auto (GStrv) rooms = g_strsplit (text, "\n### ", -1);

  g_assert_cmpuint (g_strv_length (rooms), ==, 5);
  ww_assert_contains (rooms[1], "**Locked Door to 2**\n\n> **Secret.** A needle.");
  ww_assert_contains (rooms[1], "**Plain Door to the North**\n\nOak.");
  ww_assert_contains (rooms[2], "**Locked Door to 1**");
  ww_assert_contains (rooms[3], "**Secret Door to 4**\n\nA loose brick.");
}

static void
test_marked_squares_are_in_the_key (void)
{
  g_autoptr (WwMap) map = make_dungeon ();
  WwNote *inside = ww_map_add_entity (map, WW_TABLE_NOTES),
         *outside = ww_map_add_entity (map, WW_TABLE_NOTES);

  inside->x = 137;
  inside->y = 62;
  outside->x = outside->y = 10;
  ww_set_text (&inside->entity.description, "Spikes.");
  ww_set_text (&outside->entity.description, "Loose rock.");
  ww_test_export (map, &(WwExportOptions){ 0 }, "squares.md");

  g_autofree char *text = ww_test_read ("squares.md");
  g_auto (GStrv) sections = g_strsplit (text, "\n### ", -1);

  ww_assert_contains (sections[2], "**Marked Square**\n\nSpikes.");
  ww_assert_contains (sections[1], "**Marked Square to the ");
  ww_assert_contains (sections[1], "Loose rock.");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/foundry/import", test_import);
  g_test_add_func ("/foundry/picture", test_picture);
  g_test_add_func ("/foundry/sizes", test_sizes);
  g_test_add_func ("/foundry/dungeon", test_dungeon);
  g_test_add_func ("/foundry/dungeon-picture", test_dungeon_picture);
  g_test_add_func ("/foundry/no-gap-beside-a-door", test_no_gap_beside_a_door);
  g_test_add_func ("/uvtt/preview-is-the-picture", test_uvtt_preview);
  g_test_add_func ("/key/doors-are-told-with-their-rooms", test_doors_in_key);
  g_test_add_func ("/key/marked-squares-are-in-the-key", test_marked_squares_are_in_the_key);
  return ww_test_run ();
}
