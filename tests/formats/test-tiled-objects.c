/* Shapes, stamps and the user's properties, on their way to Tiled and back. */
#include "edit/ww-drawn-edits.h"
#include "edit/ww-tile-edits.h"
#include "export/ww-write-back.h"
#include "formats/common/ww-record-json.h"
#include "formats/tiled/ww-tiled.h"
#include "model/ww-asset.h"
#include "ww-pictures.h"

#define PARCELS                                                                                    \
  "{\"target\":\"widows_quay\",\"parcels\":[\"letters\",\"tea\"],\"id\":\"port_02\","              \
  "\"crew\":{\"mate\":null},\"none\":null,\"looks\":\"[1]\",\"fee\":12}"

static WwShape *
add_shape (WwMap *map, WwShapeKind kind, const char *name, const WwPoint points[3])
{
  g_autoptr (WwShape) shape = ww_shape_new (kind);

  ww_set_text (&shape->entity.name, name);
  ww_shape_set_points (shape, points, 3);
  return ww_map_edit_entity (map, WW_TABLE_SHAPES, ww_edit_add_shape (map, shape));
}

/* Its tiles are exported 8 pixels wide, so a pixel is 4 map units. */
static WwSnapshot *
create_world (void)
{
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (plain, 0));
  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (plain));
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);
  WwShape *shape =
      add_shape (map, WW_SHAPE_LINE, "Run", (WwPoint[]){ { 40, 80 }, { 200, 80 }, { 200, 160 } });

  ww_set_text (&shape->properties, "{\"speed\":3,\"calls\":[1,2]}");
  ww_set_text (&shape->entity.secret, "Smugglers use it");
  add_shape (map, WW_SHAPE_ZONE, "Squall", (WwPoint[]){ { 400, 40 }, { 480, 40 }, { 480, 120 } })
      ->known = FALSE;
  shape = add_shape (map, WW_SHAPE_JOURNEY, "Tour",
                     (WwPoint[]){ { 600, 300 }, { 700, 200.5f }, { 800, 340 } });
  shape->smooth = TRUE;
  ww_set_text (&shape->days, "3; 1.5");
  ww_shape_set_stop (shape, (WwPoint){ 700, 200.5f }, TRUE);
  ww_set_text (&stamp->symbol, "ship");
  ww_set_text (&stamp->entity.name, "Packet");
  stamp->x = 1000;
  stamp->y = 200;
  stamp->size = 80;
  ww_edit_add_stamp (map, stamp);

  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GFile) file = g_file_new_for_path ("yard.png");

  ww_test_write_yard ();
  picture = g_file_load_bytes (file, NULL, NULL, NULL);

  WwAsset *asset = ww_asset_new (picture, "Yard", WW_ASSET_SYMBOL);

  asset->entity.id = 0;
  ww_table_put (ww_map_edit_table (map, WW_TABLE_ASSETS), asset);
  ww_set_text (&stamp->symbol, asset->digest);
  ww_set_text (&stamp->entity.name, "Wreck");
  stamp->angle = 30;
  stamp->known = FALSE;
  ww_edit_add_stamp (map, stamp);
  g_assert_true (ww_rules_open_sheet (rules, "yard.tsx", 0, NULL));

  g_autoptr (WwSnapshot) drawn = ww_snapshot_replace (plain, map);

  return ww_edit_set_rules (drawn, rules);
}

static gconstpointer
find (const WwMap *map, WwTableKind kind, const char *name)
{
  gconstpointer entity = ww_table_find (map->tables[kind], ww_test_find (map, kind, name));

  g_assert_nonnull (entity);
  return entity;
}

static void
assert_point (const WwMap *map, const char *name, int index, float x, float y)
{
  int count;
  const WwPoint *points = ww_shape_get_points (find (map, WW_TABLE_SHAPES, name), &count);

  g_assert_cmpint (index, <, count);
  g_assert_cmpfloat_with_epsilon (points[index].x, x, 0.02);
  g_assert_cmpfloat_with_epsilon (points[index].y, y, 0.02);
}

static void
assert_same_table (const WwTable *a, const WwTable *b)
{
  g_assert_cmpint (ww_table_count (a), ==, ww_table_count (b));
  for (int row = 0; row < ww_table_count (a); row++) {
    g_autofree char *one = ww_record_format_changes (ww_table_at (a, row)),
                    *other = ww_record_format_changes (ww_table_at (b, row));

    g_assert_cmpstr (one, ==, other);
    g_assert_true (ww_record_equal (ww_table_at (a, row), ww_table_at (b, row)));
  }
}

static void
test_ordinary_objects (void)
{
  g_autoptr (WwSnapshot) world = create_world ();
  const WwMap *map = ww_snapshot_at (world, 0);

  ww_test_export_as (world, WW_EXPORT_TILED, "w.tmj");
  ww_test_export_as (world, WW_EXPORT_TILED, "x.tmx");
  ww_test_save_in_tiled ("w.tmj", "w.tmx");

  g_autoptr (GString) saved = g_string_new (NULL);
  g_autofree char *read = ww_test_read ("w.tmx");

  /* Tiled 1.9 alone has another word for it. */
  g_string_replace (g_string_assign (saved, read), " class=", " type=", 0);

  const char *text = saved->str;

  ww_assert_contains (text, "name=\"Run\" type=\"line\" x=\"10\" y=\"20\"");
  ww_assert_contains (text, "<polyline points=\"0,0 40,0 40,20\"/>");
  ww_assert_contains (text, "name=\"Squall\" type=\"zone\" x=\"100\" y=\"10\"");
  ww_assert_contains (text, "<polygon points=\"0,0 20,0 20,20\"/>");
  ww_assert_contains (text, "type=\"stamp\" x=\"240\" y=\"40\" width=\"20\" height=\"20\"");
  ww_assert_contains (text, "<property name=\"symbol\" value=\"ship\"/>");
  ww_assert_contains (text, "<property name=\"speed\" type=\"int\" value=\"3\"/>");
  for (int i = 0; i < 3; i++) {
    g_autoptr (WwMap) back = ww_test_open (((const char *[]){ "w.tmj", "w.tmx", "x.tmx" })[i]);

    assert_same_table (back->shapes, map->shapes);
    assert_same_table (back->stamps, map->stamps);
    assert_same_table (back->assets, map->assets);
  }
}

static void
test_players (void)
{
  g_autoptr (WwSnapshot) world = create_world ();

  g_assert_true (ww_export (world, &(WwExportOptions){ .format = WW_EXPORT_TILED, .player = TRUE },
                            "players.tmj", NULL, NULL));

  g_autofree char *text = ww_test_read ("players.tmj");

  ww_assert_contains (text, "\"Run\"");
  ww_assert_contains (text, "\"Packet\"");
  g_assert_false (g_regex_match_simple ("Squall|Wreck|Smugglers|speed|calls", text, 0, 0));
}

static void
remove_object (const char *path, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("<object id=\"\\d+\" name=\"%s\".*?</object>", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autofree char *old = ww_test_read (path),
                  *new = g_regex_replace (regex, old, -1, 0, "", 0, NULL);

  ww_test_write (path, new);
}

/* Leaves the world, with edits that were made in Tiled, in @path. */
static void
edit_in_tiled (const char *path)
{
  g_autoptr (WwSnapshot) world = create_world ();

  ww_test_export_as (world, WW_EXPORT_TILED, "e.tmj");
  ww_test_save_in_tiled ("e.tmj", "edited.tmx");
  ww_test_replace ("edited.tmx", "x=\"10\" y=\"20\"", "x=\"15\" y=\"20\" rotation=\"90\"");
  ww_test_replace ("edited.tmx", "x=\"150\" y=\"75\"", "x=\"160\" y=\"75\"");
  ww_test_replace ("edited.tmx", "x=\"240\" y=\"40\" width=\"20\" height=\"20\"",
                   "x=\"200\" y=\"40\" width=\"10\" height=\"10\"");
  remove_object ("edited.tmx", "Squall");
  remove_object ("edited.tmx", "Wreck");
  ww_test_replace (
      "edited.tmx", "</map>",
      "<objectgroup id='12' name='Mine'>"
      "<object id='39' name='Reef' x='50' y='50'><polygon points='-5,0 5,0 0,9'/></object>"
      "<object id='40' name='Calm' type='zone' x='5' y='5' width='10' height='20'/>"
      "</objectgroup></map>");
  ww_test_save_in_tiled ("edited.tmx", path);
}

static void
test_edits (void)
{
  edit_in_tiled ("e.tmj");

  g_autoptr (WwMap) map = ww_test_open ("e.tmj");
  const WwShape *tour = find (map, WW_TABLE_SHAPES, "Tour");
  const WwStamp *packet = find (map, WW_TABLE_STAMPS, "Packet");
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);

  g_assert_cmpint (ww_table_count (map->shapes), ==, 4);
  g_assert_cmpint (ww_table_count (map->stamps), ==, 1);
  g_assert_cmpint (ww_table_count (map->locations), ==,
                   ww_table_count (ww_snapshot_at (plain, 0)->locations));
  g_assert_true (ww_view_shows (map->view, WW_LAYER_SHAPES));
  assert_point (map, "Run", 1, 60, 240);
  assert_point (map, "Tour", 1, 740, 200.5f);
  assert_point (map, "Reef", 0, 180, 200);
  assert_point (map, "Calm", 2, 60, 100);
  g_assert_true (tour->smooth && ww_shape_has_stop (tour, (WwPoint){ 740, 200.5f }));
  g_assert_cmpfloat (packet->x, ==, 820);
  g_assert_cmpfloat (packet->size, ==, 40);
}

static WwSnapshot *
bend (const WwSnapshot *snapshot, const char *name)
{
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));
  WwShape *shape =
      ww_map_edit_entity (map, WW_TABLE_SHAPES, ww_test_find (map, WW_TABLE_SHAPES, name));
  int count;
  const WwPoint *old = ww_shape_get_points (shape, &count);

  ww_shape_set_points (shape, (WwPoint[]){ old[0], old[1], { 300, 400 } }, 3);
  return ww_snapshot_replace (snapshot, map);
}

static guint
write_back (const WwSnapshot *base, const WwSnapshot *edited, const char *path, WwClashRule rule)
{
  g_autoptr (GPtrArray) clashes = ww_write_back (base, edited, path, rule, NULL, NULL);

  g_assert_nonnull (clashes);
  return clashes->len;
}

/* Tiled's objects may be turned, or have their origin anywhere. */
static void
test_write_back (gconstpointer path)
{
  edit_in_tiled (path);

  g_autoptr (WwSnapshot) base = ww_test_open_all (path), one = bend (base, "Run"),
                         two = bend (one, "Reef"), three = bend (two, "Calm");
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (three, 0));

  add_shape (map, WW_SHAPE_LINE, "New", (WwPoint[]){ { 4, 8 }, { 20, 8 }, { 20, 16 } });
  ww_table_remove (ww_map_edit_table (map, WW_TABLE_STAMPS), 0);

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (three, map);

  g_assert_cmpuint (write_back (base, edited, path, WW_CLASH_ASK), ==, 0);

  g_autoptr (WwSnapshot) back = ww_test_open_all (path);

  g_assert_cmpint (ww_table_count (ww_snapshot_at (back, 0)->shapes), ==, 5);
  g_assert_cmpint (ww_table_count (ww_snapshot_at (back, 0)->stamps), ==, 0);
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    g_autoptr (WwShape) read =
        ww_record_copy (find (ww_snapshot_at (back, 0), WW_TABLE_SHAPES, shape->entity.name));

    read->entity.id = shape->entity.id;
    g_assert_true (ww_record_equal (read, shape));
  }
  g_assert_true (ww_test_holds (path, "Mine"));

  /* A shape that was added in Tiled can be edited again. */
  g_autoptr (WwMap) dotted = ww_map_copy (map);
  WwShape *reef =
      ww_map_edit_entity (dotted, WW_TABLE_SHAPES, ww_test_find (map, WW_TABLE_SHAPES, "Reef"));

  reef->dashes = WW_DASHES_DOTTED;

  g_autoptr (WwSnapshot) again = ww_snapshot_replace (edited, dotted);

  g_assert_cmpuint (write_back (edited, again, path, WW_CLASH_ASK), ==, 0);
  g_assert_true (ww_test_holds (path, "dotted"));
}

/* An object has one outline, so its old one must not stay beside the new. */
static void
test_closed_line (void)
{
  g_autoptr (WwSnapshot) world = create_world ();

  ww_test_export_as (world, WW_EXPORT_TILED, "ring.tmx");

  g_autoptr (WwSnapshot) base = ww_test_open_all ("ring.tmx");
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (base, 0));
  WwShape *run =
      ww_map_edit_entity (map, WW_TABLE_SHAPES, ww_test_find (map, WW_TABLE_SHAPES, "Run"));

  run->closed = TRUE;

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (base, map);

  g_assert_cmpuint (write_back (base, edited, "ring.tmx", WW_CLASH_ASK), ==, 0);

  g_autoptr (WwMap) back = ww_test_open ("ring.tmx");

  g_assert_true (ww_record_equal (find (back, WW_TABLE_SHAPES, "Run"), run));
}

static void
test_clash (void)
{
  g_autoptr (WwSnapshot) world = create_world ();

  ww_test_export_as (world, WW_EXPORT_TILED, "c.tmx");

  g_autoptr (WwSnapshot) base = ww_test_open_all ("c.tmx"), edited = bend (base, "Run");

  ww_test_replace ("c.tmx", "x=\"10\" y=\"20\"", "x=\"15\" y=\"20\"");
  g_assert_cmpuint (write_back (base, edited, "c.tmx", WW_CLASH_ASK), ==, 1);
  write_back (base, edited, "c.tmx", WW_CLASH_KEEP_OURS);

  g_autoptr (WwMap) back = ww_test_open ("c.tmx");

  assert_point (back, "Run", 0, 40, 80);
  assert_point (back, "Run", 2, 300, 400);
}

static void
set_properties (WwMap *map, const char *name, const char *properties)
{
  WwLocation *location =
      ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_test_find (map, WW_TABLE_LOCATIONS, name));

  ww_set_text (&location->properties, properties);
}

static void
test_properties (void)
{
  g_autoptr (WwSnapshot) plain = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (plain, 0));
  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (plain));
  g_autoptr (WwTileRule) usual = ww_rules_get_terrain (rules, WW_TILE_SAND);
  WwTileRule *sand = ww_record_copy (usual);
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);

  set_properties (map, "Saltwell", PARCELS);
  set_properties (map, "Pennyford", "{\"target\":\"mine\",\"user_target\":1}");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->properties,
               "{\"world\":\"Ember\",\"tides\":[1,2]}");
  ww_set_text (&sand->properties, "{\"walkable\":\"slowly\",\"sounds\":[\"hiss\"]}");
  ww_table_put (rules->terrains, sand);

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (plain, map),
                         world = ww_edit_set_rules (edited, rules);

  g_assert_true (
      ww_export (world, &(WwExportOptions){ .format = WW_EXPORT_TILED }, "p.tmj", job, NULL));

  g_auto (GStrv) warnings = ww_job_list_warnings (job);
  g_autofree char *text = ww_test_read_plainly ("p.tmj");

  g_assert_cmpuint (g_strv_length (warnings), ==, 2);
  ww_assert_contains (warnings[0], "Sand: your property “walkable” is written as “user_walkable”");
  ww_assert_contains (warnings[1],
                      "Pennyford: your property “target” is written as “user_user_target”");
  ww_assert_contains (text, "{\"name\":\"target\",\"type\":\"string\",\"value\":\"widows_quay\"}");
  ww_assert_contains (text, "{\"name\":\"id\",\"type\":\"string\",\"value\":\"port_02\"}");
  ww_assert_contains (
      text, "\"parcels\",\"type\":\"string\",\"value\":\"[\\\"letters\\\",\\\"tea\\\"]\"");
  ww_test_save_in_tiled ("p.tmj", "p.tmx");

  g_autoptr (WwMap) back = ww_test_open ("p.tmx");
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (back->ground.rules, WW_TILE_SAND);

  assert_same_table (back->locations, map->locations);
  g_assert_cmpstr (back->info->properties, ==, map->info->properties);
  g_assert_true (ww_record_equal (rule, sand));

  /* They can be changed and deleted in Tiled. */
  ww_test_replace ("p.tmx", "&quot;tea&quot;]", "3]");
  ww_test_replace ("p.tmx", "{&quot;mate&quot;:null}", "nobody");
  ww_test_replace ("p.tmx", "<property name=\"id\" value=\"port_02\"/>", "");

  g_autoptr (WwMap) changed = ww_test_open ("p.tmx");

  g_assert_cmpstr (
      ((const WwLocation *) find (changed, WW_TABLE_LOCATIONS, "Saltwell"))->properties, ==,
      "{\"target\":\"widows_quay\",\"parcels\":[\"letters\",3],\"crew\":\"nobody\","
      "\"none\":null,\"looks\":\"[1]\",\"fee\":12}");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/tiled-objects/are-ordinary-and-come-back", test_ordinary_objects);
  g_test_add_func ("/tiled-objects/players-get-no-secrets", test_players);
  g_test_add_func ("/tiled-objects/edits-come-in", test_edits);
  g_test_add_data_func ("/tiled-objects/write-back/json", "e.tmj", test_write_back);
  g_test_add_data_func ("/tiled-objects/write-back/xml", "e.tmx", test_write_back);
  g_test_add_func ("/tiled-objects/write-back/an-outline-clashes-whole", test_clash);
  g_test_add_func ("/tiled-objects/write-back/a-line-is-closed", test_closed_line);
  g_test_add_func ("/tiled-objects/properties", test_properties);
  return ww_test_run ();
}
