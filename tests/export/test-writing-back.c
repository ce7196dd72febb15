/* Write Back changes in a file what the user changed, and nothing else. */
#include "analyse/ww-check.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-maps.h"
#include "edit/ww-plans.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "export/ww-write-back.h"
#include "generate/ww-generate.h"
#include "model/ww-lore.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-source-link.h"
#include "ww-pictures.h"

/* Returns the number of clashes. */
static int
write_back (const WwSnapshot *base, const WwSnapshot *edited, const char *path, WwClashRule rule)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) clashes = ww_write_back (base, edited, path, rule, NULL, &error);

  g_assert_no_error (error);
  return (int) clashes->len;
}

/* What a plain diff finds after that. */
static char *
diff_after (const WwSnapshot *base, const WwSnapshot *edited, const char *path)
{
  g_free (ww_test_command (0, "sh -c 'rm -rf before; cp -r %s before'", path));
  g_assert_cmpint (write_back (base, edited, path, WW_CLASH_ASK), ==, 0);
  return ww_test_diff ("before", path);
}

static void
assert_lines (const char *diff, int removed, int added)
{
  g_autofree char *lines = g_strconcat ("\n", diff, NULL);

  if (ww_count_parts (lines, "\n<") != removed || ww_count_parts (lines, "\n>") != added ||
      ww_count_parts (diff, "\n") != removed + added)
    g_error ("Expected %d lines to go and %d to come:\n%.3000s", removed, added, diff);
}

/* How many bytes the two lines of @diff have between their first difference and their last. One
 * sample is all on one line. */
static gsize
measure_change (const char *diff)
{
  g_auto (GStrv) lines = g_strsplit (diff, "\n", 3);
  gsize start = 1, old = strlen (lines[0]), new = strlen (lines[1]);

  while (start < MIN (old, new) && lines[0][start] == lines[1][start])
    start++;
  for (; MIN (old, new) > start && lines[0][old - 1] == lines[1][new - 1]; old--)
    new --;
  return MAX (old, new) - start;
}

static WwSnapshot *
paint (const WwSnapshot *snapshot, int layer, WwTile tile, int id)
{
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));

  ww_edit_paint_tiles (map, &(WwTileStroke){ WW_TILE_SHAPE_BRUSH, layer, id, 1, &tile, 1 });
  return ww_snapshot_replace (snapshot, map);
}

static WwSnapshot *
rename_place (const WwSnapshot *snapshot, const char *from, const char *to)
{
  return ww_edit_rename_place (
      snapshot, 0, ww_test_find (ww_snapshot_at (snapshot, 0), WW_TABLE_LOCATIONS, from), to);
}

/* Copies it to "work", or skips the test. */
static WwSnapshot *
open_sample (const char *name)
{
  g_autofree char *path = ww_test_sample (name);

  if (path == NULL)
    return NULL;
  g_free (ww_test_command (0, "sh -c \"rm -rf work; cp -r '%s' work; chmod -R u+w work\"", path));
  return ww_test_open_all ("work");
}

static void
test_tile_sample (gconstpointer name)
{
  g_autoptr (WwSnapshot) opened = open_sample (name);

  if (opened == NULL)
    return;

  g_autoptr (WwSnapshot) painted = paint (opened, 0, (WwTile){ 85, 35 }, WW_TILE_SWAMP);
  g_autoptr (WwSnapshot) settled =
      ww_edit_add_place (painted, 0, WW_LOCATION_CITY, (WwTile){ 88, 36 });
  g_autofree char *nothing = diff_after (opened, opened, "work"),
                  *tile = diff_after (opened, painted, "work"),
                  *city = diff_after (painted, settled, "work"),
                  *undone = diff_after (settled, painted, "work");
  g_autoptr (WwSnapshot) again = ww_test_open_all ("before");

  assert_lines (nothing, 0, 0);
  assert_lines (tile, 1, 1);
  g_assert_cmpuint (measure_change (tile), <=, strlen ("14"));
  g_test_message ("A new city: %d lines", ww_count_parts (city, "\n"));
  g_assert_cmpint (ww_count_parts (city, "< "), <=, 3);
  g_assert_cmpint (ww_count_parts (city, "> "), <, 100);
  g_assert_cmpint (ww_count_parts (undone, "\n"), ==, ww_count_parts (city, "\n"));
  g_assert_cmpint (ww_snapshot_count (again), ==, ww_snapshot_count (opened) + 1);
}

static void
test_realm_sample (gconstpointer name)
{
  g_autoptr (WwSnapshot) opened = open_sample (name);

  if (opened == NULL)
    return;

  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));
  const WwEntity *first = ww_table_at (map->locations, 0);
  WwEntity *entity = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, first->id);

  ww_set_text (&entity->description, "Burnt down in the spring.");

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (opened, map);
  g_autofree char *nothing = diff_after (opened, opened, "work"),
                  *diff = diff_after (opened, edited, "work");

  assert_lines (nothing, 0, 0);
  assert_lines (diff, 1, 1);
  ww_assert_contains (diff, "\"Burnt down in the spring.\"");
}

static void
test_merge_and_clash (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) painted = paint (opened, 0, (WwTile){ 21, 0 }, WW_TILE_SWAMP),
                         edited = rename_place (painted, "Saltwell", "Sweetwell"),
                         clashing = rename_place (edited, "Sweetwell", "Ours");

  /* Another tile of the same row, another member of the same record, and a new record before it. */
  ww_test_replace ("two-chunks.json", "[4,4,4,4,4,4,4,", "[4,4,4,4,4,4,2,");
  ww_test_replace ("two-chunks.json", "\"hasShop\": false}]", "\"hasShop\": true}]");
  ww_test_replace ("two-chunks.json", "[{\"name\": \"Saltwell\"",
                   "[{\"name\": \"Newtown\", \"x\": 1, \"y\": 9}, {\"name\": \"Saltwell\"");

  g_autofree char *merged = diff_after (opened, edited, "two-chunks.json");

  assert_lines (merged, 2, 2);
  ww_assert_contains (merged, "[4,14,4,4,4,4,2,");
  ww_assert_contains (merged,
                      "9}, {\"name\": \"Sweetwell\", \"x\": 5, \"y\": 5, \"hasShop\": true}]");

  ww_test_replace ("two-chunks.json", "Sweetwell", "Theirs");
  for (WwClashRule rule = WW_CLASH_ASK; rule <= WW_CLASH_KEEP_THEIRS; rule++) {
    g_free (ww_test_spawn ("cp two-chunks.json clash.json"));
    g_assert_cmpint (write_back (edited, clashing, "clash.json", rule), ==, 1);

    g_autofree char *text = ww_test_read ("clash.json");

    ww_assert_contains (text, rule == WW_CLASH_KEEP_OURS ? "\"Ours\"" : "\"Theirs\"");
    ww_assert_contains (text, "Newtown");
  }
}

static void
test_renamed_and_changed (void)
{
  for (int we_rename = FALSE; we_rename <= TRUE; we_rename++) {
    g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL);
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));
    WwEntity *keep = ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                         ww_test_find (map, WW_TABLE_LOCATIONS, "Wasp Keep"));

    ww_set_text (we_rename ? &keep->name : &keep->secret,
                 we_rename ? "Bee Keep" : "The queen wakes.");
    ww_test_replace ("world.txt", we_rename ? "sleeps" : "Wasp", we_rename ? "wakes" : "Bee");
    if (!we_rename)
      ww_test_replace ("world.txt", "Wasp", "Bee");

    g_autoptr (WwSnapshot) edited = ww_snapshot_replace (opened, map);

    g_assert_cmpint (write_back (opened, edited, "world.txt", WW_CLASH_ASK), ==, 0);

    g_autofree char *text = ww_test_read ("world.txt");

    g_assert_null (strstr (text, "Wasp"));
    g_assert_cmpint (ww_count_parts (text, "Bee Keep"), ==, 2);
    ww_assert_contains (text, "The queen wakes.");
  }
}

static const WwLocation *
find_place (const WwSnapshot *snapshot, const char *name)
{
  const WwMap *map = ww_snapshot_at (snapshot, 0);

  return ww_table_find (map->locations, ww_test_find (map, WW_TABLE_LOCATIONS, name));
}

static void
test_reload_realms (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL);
  g_autoptr (WwSettings) settings = ww_test_settings ("reload", WW_PRESET_BALANCED, 2000);
  g_autoptr (WwMap) land = ww_generate_under (ww_snapshot_at (opened, 0), settings, NULL, NULL);
  g_autoptr (WwSnapshot) current = ww_snapshot_replace (opened, land);

  /* The new region would shift all of a chart, and a realm goes. */
  ww_test_replace (
      "world.txt", "\"Amber Mire\": {",
      "\"Far West\": {\"x\": -3, \"y\": 0, \"realm\": \"Lantern Coast\"}, \"Amber Mire\": {");
  ww_test_replace ("world.txt", "\"x\": 40", "\"x\": 30");
  ww_test_replace ("world.txt", "\"Pinhole\": { \"name\": \"Pinhole\"",
                   "\"Inkwell\": { \"name\": \"Inkwell\"");
  ww_test_replace ("world.txt", "\"Underhall\": {", "\"Overhall\": {");
  for (int i = 0; i < 2; i++)
    ww_test_replace ("world.txt", "Underhall", "Overhall");

  g_autoptr (WwSnapshot) again = ww_test_open_all ("world.txt"),
                         reloaded = ww_write_back_reload (again, current);
  const WwMap *map = ww_snapshot_at (reloaded, 0);

  ww_assert_valid (map);
  g_assert_true (ww_map_get_terrain (map) == ww_map_get_terrain (land));
  g_assert_cmpfloat (find_place (reloaded, "Bell Rock")->x, ==,
                     find_place (current, "Bell Rock")->x - 10);
  g_assert_cmpfloat (find_place (reloaded, "Inkwell")->y, ==, find_place (current, "Pinhole")->y);
  g_assert_cmpint (ww_table_count (map->locations), ==, 3);
  g_assert_cmpint (ww_snapshot_count (reloaded), ==, 2);
  g_assert_cmpstr (ww_snapshot_at (reloaded, 1)->info->name, ==, "Overhall");
  g_assert_true (ww_export (reloaded, &(WwExportOptions){ .format = WW_EXPORT_REALM_CONFIG },
                            "anew.json", NULL, NULL));
  ww_assert_same_json ("anew.json", "world.txt");
}

static void
test_reload_tiles (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL),
                         decorated = paint (opened, WW_DECORATION_LAYER, (WwTile){ 9, 9 },
                                            WW_MAX_SQUARES + WW_TILE_FENCE),
                         marked =
                             ww_edit_add_place (decorated, 0, WW_LOCATION_PLACE, (WwTile){ 9, 8 });
  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (marked));
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (marked, 0));

  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                                  find_place (marked, "Saltwell")->entity.id))
                    ->secret,
               "Dry.");
  ww_test_replace ("two-chunks.json", "Saltwell", "Sweetwell");

  g_autoptr (WwSnapshot) noted = ww_snapshot_replace (marked, map),
                         current = ww_edit_set_rules (noted, rules),
                         again = ww_test_open_all ("two-chunks.json"),
                         reloaded = ww_write_back_reload (again, current);
  const WwMap *overworld = ww_snapshot_at (reloaded, 0);

  g_assert_true (ww_snapshot_get_rules (reloaded) == ww_snapshot_get_rules (current));
  g_assert_cmpstr (find_place (reloaded, "Sweetwell")->entity.secret, ==, "Dry.");
  g_assert_nonnull (ww_tile_map_find_location (overworld, (WwTile){ 9, 8 }));
  g_assert_cmpint (ww_tiles_get_in (overworld->ground.tiles, WW_DECORATION_LAYER, (WwTile){ 9, 9 }),
                   !=, WW_NONE);
}

/* A document and its file may move together, and what was not yet written is still known. */
static void
test_saved_link (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL);
  g_autofree char *path = g_canonicalize_filename ("repo/data/50% of ä.json", NULL);

  g_free (ww_test_spawn (
      "sh -c 'mkdir -p repo/data repo/maps; cp two-chunks.json repo/data/50%\\ of\\ ä.json'"));
  opened->link = ww_source_link_new (path, opened, NULL);

  g_autoptr (WwSnapshot) renamed = rename_place (opened, "Saltwell", "Sweetwell");

  g_assert_true (ww_save (renamed, "repo/maps/w.wwmap", WW_BACKUP_NONE, NULL, NULL));
  g_free (ww_test_cli ("export repo/maps/w.wwmap --player -o players.wwmap", 0));
  g_free (ww_test_spawn ("mv repo clone"));

  g_autoptr (WwSnapshot) saved = ww_test_open_all ("clone/maps/w.wwmap"),
                         base = ww_source_link_dup_base (saved->link),
                         players = ww_test_open_all ("players.wwmap");

  g_assert_null (players->link);
  g_assert_cmpint (write_back (base, saved, ww_source_link_get_path (saved->link), WW_CLASH_ASK),
                   ==, 0);

  g_autofree char *diff = ww_test_diff ("two-chunks.json", "clone/data/50% of ä.json");

  assert_lines (diff, 1, 1);
}

static void
test_losses (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) marked =
      ww_edit_add_place (opened, 0, WW_LOCATION_PLACE, (WwTile){ 9, 9 });
  g_autoptr (GArray) problems = ww_check_all (opened);
  guint before = problems->len;

  ww_write_back_list_losses (opened, opened, problems);
  g_assert_cmpuint (problems->len, ==, before);
  ww_write_back_list_losses (opened, marked, problems);
  g_assert_cmpuint (problems->len, ==, before + 1);
  g_assert_cmpstr (g_array_index (problems, WwProblem, before).code, ==, "not-held");
}

static void
test_symbol_size_is_a_loss (void)
{
  ww_test_write_yard ();

  WwSnapshot *worlds[] = { ww_test_tile_world (NULL, NULL), ww_test_realm_world (NULL, NULL),
                           ww_test_open_all ("yard.tmx") };

  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++) {
    g_autoptr (WwSnapshot) opened = worlds[i];
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));
    WwLocation *first =
        ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, 0));

    first->symbol_size = 200;

    g_autoptr (WwSnapshot) edited = ww_snapshot_replace (opened, map);
    g_autoptr (GArray) problems = ww_check_all (opened);
    guint before = problems->len;

    ww_write_back_list_losses (opened, edited, problems);
    g_assert_cmpuint (problems->len, ==, before + 1);
    ww_assert_contains (g_array_index (problems, WwProblem, before).message, "symbol");
  }
}

static void
test_foreign_tiled (void)
{
  static const char *const paths[] = { "yard.tmx", "yard.tmj" };

  ww_test_write_yard ();
  ww_test_save_in_tiled ("yard.tmx", "yard.tmj");
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autoptr (WwSnapshot) opened = ww_test_open_all (paths[i]);
    g_autoptr (WwSnapshot) painted = paint (opened, 1, (WwTile){ 1, 2 }, 3),
                           weeded = paint (painted, 2, (WwTile){ 1, 0 }, WW_NONE),
                           renamed = rename_place (weeded, "Barrel", "Cask");

    ww_test_replace (paths[i], "Pond", "Lake");

    g_autofree char *nothing = diff_after (opened, opened, paths[i]),
                    *tile = diff_after (opened, painted, paths[i]),
                    *weed = diff_after (painted, weeded, paths[i]),
                    *name = diff_after (weeded, renamed, paths[i]);
    g_autoptr (WwMap) back = ww_test_open (paths[i]);

    assert_lines (nothing, 0, 0);
    assert_lines (tile, 1, 1);
    assert_lines (weed, 1, 1);
    assert_lines (name, 1, 1);
    ww_assert_contains (name, "Cask");
    g_assert_cmpint (ww_tiles_get_in (back->ground.tiles, 1, (WwTile){ 1, 2 }), ==, 3);
    g_assert_cmpint (ww_tiles_get_in (back->ground.tiles, 2, (WwTile){ 1, 0 }), ==, WW_NONE);
    g_assert_cmpint (ww_test_find (back, WW_TABLE_LOCATIONS, "Lake"), !=, WW_NONE);
    ww_test_save_in_tiled (paths[i], "accepted.tmx");
  }
}

/* A new level is a new file, and the other maps' files stay as Tiled saved them. */
static void
test_own_tiled (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  g_free (ww_test_spawn ("mkdir own"));
  g_free (ww_test_cli ("export two-chunks.json -o own/w.tmj", 0));
  ww_test_save_in_tiled ("own/w.tmj", "own/w.tmj");
  g_free (ww_test_spawn ("cp -r own first"));

  g_autoptr (WwSnapshot) opened = ww_test_open_all ("own/w.tmj");
  g_autoptr (WwSnapshot) renamed = rename_place (opened, "Saltwell", "Sweetwell"),
                         deeper =
                             ww_edit_add_place (renamed, 2, WW_LOCATION_STAIRS, (WwTile){ 4, 1 });

  g_assert_cmpint (write_back (opened, renamed, "own/w.tmj", WW_CLASH_ASK), ==, 0);

  g_autofree char *name = ww_test_diff ("first", "own");

  /* The second line marks the town as the user's own. */
  assert_lines (name, 2, 2);
  ww_assert_contains (name, "authored");
  g_assert_cmpint (write_back (renamed, deeper, "own/w.tmj", WW_CLASH_ASK), ==, 0);
  g_free (ww_test_spawn ("cmp first/w-pennyford.tmj own/w-pennyford.tmj"));

  g_autoptr (WwSnapshot) back = ww_test_open_all ("own/w.tmj");

  g_assert_cmpint (ww_snapshot_count (back), ==, 4);
  g_assert_cmpint (write_back (deeper, renamed, "own/w.tmj", WW_CLASH_ASK), ==, 0);
  g_assert_false (g_file_test ("own/w-cellar-1.tmj", G_FILE_TEST_EXISTS));
}

static void
add_sample (const char *name, GTestDataFunc func)
{
  g_autofree char *path = g_strconcat ("/writing-back/one-edit-one-line/", name, NULL);

  g_test_add_data_func (path, name, func);
}

static void
test_reload_keeps_plans (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL);
  const WwLocation *rock = find_place (opened, "Bell Rock");
  g_autoptr (WwPlan) settings = ww_plan_suggest (ww_snapshot_at (opened, 0), rock);
  g_autoptr (WwSnapshot) current = ww_edit_add_plan (opened, 0, rock->entity.id, settings, NULL),
                         reloaded = ww_write_back_reload (opened, current);

  g_assert_cmpint (ww_snapshot_count (reloaded), ==, ww_snapshot_count (current));
  ww_assert_same_file (ww_location_get_plan (reloaded, find_place (reloaded, "Bell Rock")),
                       ww_location_get_plan (current, find_place (current, "Bell Rock")));
}

static void
test_a_plan_is_no_realm (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_realm_world (NULL, NULL);
  const WwLocation *rock = find_place (opened, "Bell Rock");
  g_autoptr (WwPlan) settings = ww_plan_suggest (ww_snapshot_at (opened, 0), rock);
  g_autoptr (WwSnapshot) current = ww_edit_add_plan (opened, 0, rock->entity.id, settings, NULL);
  g_autofree char *diff = diff_after (opened, current, "world.txt");

  assert_lines (diff, 0, 0);
}

static void
test_reload_keeps_links (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL),
                         marked =
                             ww_edit_add_place (opened, 0, WW_LOCATION_PLACE, (WwTile){ 9, 8 }),
                         longer = ww_edit_add_lone_plan (marked, ww_snapshot_at (marked, 0),
                                                         WW_PLAN_DUNGEON, "crypt", NULL);
  int place = ww_tile_map_find_location (ww_snapshot_at (longer, 0), (WwTile){ 9, 8 })->entity.id;
  const WwMap *plan = ww_snapshot_at (longer, ww_snapshot_count (marked));
  g_autoptr (WwSnapshot) current = ww_edit_link (longer, 0, place, plan->info->id),
                         reloaded = ww_write_back_reload (opened, current);
  const WwMap *found = ww_location_get_plan (
      reloaded, ww_tile_map_find_location (ww_snapshot_at (reloaded, 0), (WwTile){ 9, 8 }));

  g_assert_cmpint (ww_snapshot_count (reloaded), ==, ww_snapshot_count (current));
  g_assert_nonnull (found);
  g_assert_true (found->shapes == plan->shapes);
  g_assert_true (found->info->known);
}

static void
test_reload_larger_world (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL),
                         decorated = paint (opened, WW_DECORATION_LAYER, (WwTile){ 9, 9 },
                                            WW_MAX_SQUARES + WW_TILE_FENCE);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (decorated, 0));

  ww_edit_resize_tiles (map, WW_CHUNK_COLUMNS, WW_CHUNK_ROWS);
  ww_edit_set_all_fog (map, WW_CELL_HIDDEN);
  ww_edit_brush_fog (map, WW_CELL_EXPLORED, &(WwPoint){ 16, 16 }, 1, 10);
  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_REGIONS, 0))->secret, "Wolves.");

  g_autoptr (WwSnapshot) current = ww_snapshot_replace (decorated, map),
                         reloaded = ww_write_back_reload (opened, current);
  const WwMap *larger = ww_snapshot_at (reloaded, 0);

  ww_assert_valid (larger);
  g_assert_cmpint (larger->fog->columns, ==, larger->ground.tiles->columns);
  g_assert_false (ww_fog_get (larger->fog, 0, 0));
  g_assert_true (ww_fog_get (larger->fog, 30, 0));
  g_assert_cmpstr (ww_tile_map_find_chunk (larger, (WwTile){ 0, 0 })->entity.secret, ==, "Wolves.");
  g_assert_cmpint (ww_tiles_get_in (larger->ground.tiles, WW_DECORATION_LAYER, (WwTile){ 9, 9 }),
                   !=, WW_NONE);
}

static void
test_encounters_reach_the_game (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (opened, 0));
  WwShape *zone = ww_map_add_entity (map, WW_TABLE_SHAPES);

  zone->kind = WW_SHAPE_ZONE;
  ww_shape_suit_kind (zone);
  ww_shape_set_points (zone, (WwPoint[]){ { 0, 0 }, { 90, 0 }, { 0, 90 } }, 3);
  ww_set_text (&zone->entity.name, "Causeway");
  ww_set_text (&((WwLore *) ww_map_edit_part (map, WW_PART_LORE))->tables,
               "# encounters: causeway\n3: mudcrab\neel\n\n# other\nrow\n");
  ww_test_export (map, &(WwExportOptions){ 0 }, "zone.tmj");

  g_autofree char *text = ww_test_read ("zone.tmj");
  g_autoptr (WwSnapshot) back = ww_test_open_all ("zone.tmj");

  ww_assert_contains (text, "\"3: mudcrab\\neel\"");
  g_assert_null (((const WwShape *) ww_table_at (ww_snapshot_at (back, 0)->shapes, 0))->properties);
}

static void
test_symbol_reaches_the_game (void)
{
  g_autoptr (WwSnapshot) opened = ww_test_tile_world (NULL, NULL),
                         marked =
                             ww_edit_add_place (opened, 0, WW_LOCATION_PLACE, (WwTile){ 9, 8 });
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (marked, 0));
  WwLocation *place = ww_map_edit_entity (
      map, WW_TABLE_LOCATIONS, ww_tile_map_find_location (map, (WwTile){ 9, 8 })->entity.id);

  ww_set_text (&place->symbol, "lighthouse");
  ww_test_export (map, &(WwExportOptions){ 0 }, "light.wwmap");

  g_autofree char *said = ww_test_cli_warnings ("export light.wwmap -o light.tmj"),
                  *text = ww_test_read ("light.tmj");
  g_autoptr (WwSnapshot) back = ww_test_open_all ("light.tmj");

  ww_assert_contains (said, "your game must draw them");
  ww_assert_contains (text, "\"value\": \"lighthouse\"");
  g_assert_cmpstr (ww_tile_map_find_location (ww_snapshot_at (back, 0), (WwTile){ 9, 8 })->symbol,
                   ==, "lighthouse");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  add_sample ("tiles/2dnd.json", test_tile_sample);
  add_sample ("tiles/2dnd-districts.json", test_tile_sample);
  add_sample ("realms/awkward.json", test_realm_sample);
  add_sample ("realms/hedoria", test_realm_sample);
  add_sample ("realms/roman-magic", test_realm_sample);
  add_sample ("realms/roman-magic-bom", test_realm_sample);
  add_sample ("realms/tinyworld", test_realm_sample);
  g_test_add_func ("/writing-back/merges-and-asks-about-a-clash", test_merge_and_clash);
  g_test_add_func ("/writing-back/one-renames-what-the-other-changed", test_renamed_and_changed);
  g_test_add_func ("/writing-back/reloading-keeps-terrain", test_reload_realms);
  g_test_add_func ("/writing-back/reloading-keeps-sheet-and-notes", test_reload_tiles);
  g_test_add_func ("/writing-back/a-saved-document-keeps-its-link", test_saved_link);
  g_test_add_func ("/writing-back/losses-are-told-beforehand", test_losses);
  g_test_add_func ("/writing-back/a-symbol-size-is-a-loss", test_symbol_size_is_a_loss);
  g_test_add_func ("/writing-back/foreign-tiled-map", test_foreign_tiled);
  g_test_add_func ("/writing-back/own-tiled-world", test_own_tiled);
  g_test_add_func ("/writing-back/a-plan-is-no-realm", test_a_plan_is_no_realm);
  g_test_add_func ("/writing-back/reloading-keeps-links", test_reload_keeps_links);
  g_test_add_func ("/writing-back/reloading-keeps-plans", test_reload_keeps_plans);
  g_test_add_func ("/writing-back/reloading-a-larger-world-keeps-fog-and-notes",
                   test_reload_larger_world);
  g_test_add_func ("/writing-back/encounters-reach-the-game", test_encounters_reach_the_game);
  g_test_add_func ("/writing-back/symbol-reaches-the-game", test_symbol_reaches_the_game);
  return ww_test_run ();
}
