/* The module for Foundry VTT. Its script runs in Chromium, against a stand-in for that program. */
#include "base/ww-files.h"
#include "edit/ww-commands.h"
#include "formats/json/ww-json-writer.h"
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
test_import (void)
{
  g_autoptr (WwMap) map = make_map ();
  g_autofree char *stand_in =
      ww_test_read (g_test_get_filename (G_TEST_DIST, "export", "foundry-stand-in.js", NULL));
  WwBrowser browser = { 0 };

  ww_test_write ("blank.html", "<!DOCTYPE html><link rel=icon href=data:,><body>");
  ww_browser_start (&browser, "blank.html", WW_SCREEN_DESKTOP);
  ww_browser_wait_until (
      &browser, "location.href.endsWith('blank.html') && document.readyState === 'complete'");
  g_free (ww_browser_evaluate (&browser, stand_in));
  g_free (ww_browser_evaluate (
      &browser,
      "var named = (name) => journal.filter((entry) => entry.name === name)[0];"
      "var pages = (name) => [...named(name).embedded.values()];"
      "var scene = () => [...scenes.values()][0], pins = () => [...scene().embedded.values()]"));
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

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/foundry/import", test_import);
  g_test_add_func ("/foundry/picture", test_picture);
  g_test_add_func ("/foundry/sizes", test_sizes);
  return ww_test_run ();
}
