/* What the players' copy holds: only public fields, nothing from under the fog, and no lie about
 * what is there. */
#include "analyse/ww-key.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-redact.h"
#include "generate/charts/ww-regions.h"
#include "generate/tiles/ww-tile-world.h"
#include "model/ww-entity-class.h"
#include "model/ww-fog-edits.h"
#include "ww-test.h"

static WwMap *world;

/* Everything from @edge eastwards is hidden. */
static WwCellFog
hide_east (WwPoint p, gconstpointer edge)
{
  return p.x >= *(const float *) edge ? WW_CELL_HIDDEN : WW_CELL_EXPLORED;
}

static WwMap *
fog_east_of (const WwMap *map, float edge)
{
  WwMap *fogged = ww_map_copy (map);

  ww_fog_fill (ww_map_edit_part (fogged, WW_PART_FOG), ww_map_get_bounds (map), hide_east, &edge);
  return fogged;
}

static gboolean
is_fogged (const WwMap *map, WwPoint p)
{
  return ww_fog_covers (map->fog, ww_map_get_bounds (map), ww_rect_around (p, 0));
}

static gboolean
has_name (const WwMap *map, WwTableKind kind, const char *name)
{
  for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
    if (g_strcmp0 (((const WwEntity *) ww_table_at (map->tables[kind], row))->name, name) == 0)
      return TRUE;
  return FALSE;
}

/* Gives each secret field another value. `known` is left, as it hides the whole record. Returns how
 * many it changed. */
static int
change_secret_fields (gpointer record)
{
  const WwSchema *schema = ((WwRecord *) record)->schema;
  int count = 0;

  for (int i = 0; i < schema->n_fields; i++) {
    const WwField *field = &schema->fields[i];

    if (field->is_public || g_str_equal (field->key, "known"))
      continue;
    if (field->type == WW_FIELD_TEXT) {
      ww_set_text (&WW_FIELD_VALUE (char *, record, field), "Hush");
    } else if (field->type == WW_FIELD_BYTES) {
      g_bytes_unref (WW_FIELD_VALUE (GBytes *, record, field));
      WW_FIELD_VALUE (GBytes *, record, field) = g_bytes_new_static ("Hush", 4);
    } else {
      double value = ww_field_get_number (field, record);
      gboolean ranged = field->type == WW_FIELD_INT || field->type == WW_FIELD_REAL;

      if (ranged)
        ww_field_set_number (field, record, value == field->max ? field->min : field->max);
      else
        ww_field_set_number (field, record, value == 0 ? 1 : 0);
    }
    count++;
  }
  ww_set_text (&((WwRecord *) record)->extra, "{\"hush\":1}");
  return count;
}

/* A line, and a stamp that shows a picture of the user's. */
static void
add_drawn (WwMap *map)
{
  g_autoptr (GBytes) picture = g_bytes_new_static ("picture", 7);
  g_autoptr (WwAsset) asset = ww_asset_new (picture, "Seal", WW_ASSET_SYMBOL);

  ww_edit_add_asset (map, asset);
  ww_set_text (&((WwStamp *) ww_map_add_entity (map, WW_TABLE_STAMPS))->symbol, asset->digest);
  ww_shape_set_points (ww_map_add_entity (map, WW_TABLE_SHAPES),
                       (WwPoint[]){ { 9, 9 }, { 90, 90 } }, 2);
}

static void
test_secret_fields_change_nothing (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  int n_secret = 0;

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "Surface");
  g_assert_true (ww_divide_into_regions (map, 0, NULL));
  g_assert_nonnull (ww_map_add_entity (map, WW_TABLE_NOTES));
  add_drawn (map);

  g_autoptr (WwMap) plain = ww_map_freeze (map), expected = ww_redact_map (plain);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    n_secret += change_secret_fields (ww_map_edit_part (map, part));
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    g_assert_cmpint (ww_table_count (map->tables[kind]), >, 0);
    g_assert_false (ww_schema_find (ww_entity_classes[kind].schema, "secret")->is_public);
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      n_secret += change_secret_fields (
          ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)));
  }
  g_assert_cmpint (n_secret, >, 100);

  g_autoptr (WwMap) copy = ww_redact_map (map);

  ww_assert_same_file (copy, expected);
}

static void
test_secret_columns_change_nothing (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world), expected = ww_redact_map (world);

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    /* Forks and the density of trees are the only paint that shows as such on the map. */
    if (ww_column_is_paint (column) && column != WW_COLUMN_FORK && column != WW_COLUMN_TREE_COVER)
      g_assert_false (ww_columns[column].is_public);
    if (ww_columns[column].is_public)
      continue;

    gpointer values = ww_map_edit_column (map, column);

    WW_FOR_EACH_CELL (cell, map)
      ww_column_set (column, values, cell, 1);
  }

  g_autoptr (WwMap) copy = ww_redact_map (map);

  ww_assert_same_file (copy, expected);
}

/* A field that nobody has declared public is secret. */
static void
test_new_field_is_secret (void)
{
  typedef struct {
    WwRecord record;
    char *shown, *added;
  } Sample;
  static const WwField fields[] = { { WW_PUBLIC_FIELD (Sample, shown, TEXT) },
                                    { WW_FIELD (Sample, added, TEXT) } };
  static const WwSchema schema = WW_SCHEMA (Sample, fields);
  g_autoptr (WwRecord) record = ww_record_new (&schema);

  ww_set_text (&((Sample *) record)->shown, "Inn");
  ww_set_text (&((Sample *) record)->added, "Trapdoor");

  g_autoptr (WwRecord) copy = ww_record_copy_public (record);

  g_assert_cmpstr (((Sample *) copy)->shown, ==, "Inn");
  g_assert_null (((Sample *) copy)->added);
}

/* The mark is public, so it would point at each place that has a secret. */
static void
test_secret_leaves_no_mark (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world), expected = ww_redact_map (world);
  g_autoptr (WwEntity) edited = ww_record_copy (ww_table_at (map->locations, 3));

  ww_set_text (&edited->secret, "The reeve is a ghoul");
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, edited, "secret");

  g_autoptr (WwMap) copy = ww_redact_map (map);

  ww_assert_same_file (copy, expected);
}

static void
test_fogged_land_is_unknown (void)
{
  g_autoptr (WwMap) map = fog_east_of (world, 800), redacted = ww_redact_map (map);
  g_autoptr (WwMap) copy = ww_test_reopen (redacted);
  g_autoptr (WwGrid) grid = ww_map_create_grid (copy, NULL);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (copy, grid);
  g_autoptr (GBytes) file = ww_test_save (copy);

  WW_FOR_EACH_CELL (cell, copy) {
    WwPoint site = WW_MESH (copy)->sites[cell];
    gboolean known = ww_terrain_is_known (ww_map_get_terrain (copy), cell);
    WwGridCell hex;

    if (site.x < 790)
      g_assert_true (known);
    if (site.x > 900)
      g_assert_false (known);
    if (fabsf (site.x - 800) > 150 && ww_grid_find (grid, site, &hex))
      g_assert_cmpint (ww_cell_land_is_known (ww_cell_survey_read (survey, &hex)), ==,
                       site.x < 800);
  }

  ww_edit_set_all_fog (map, WW_CELL_HIDDEN);
  g_clear_pointer (&file, g_bytes_unref);
  file = ww_test_save (map);
  ww_test_write_bytes ("hidden.wwmap", file);
  g_free (ww_test_cli ("export hidden.wwmap -o players.wwmap --player", 0));

  const char *const listings[] = { "list cells players.wwmap --json",
                                   "list grid players.wwmap --json" };

  for (gsize i = 0; i < G_N_ELEMENTS (listings); i++) {
    g_autofree char *text = ww_test_cli (listings[i], 0);

    g_assert_true (g_regex_match_simple ("\"landform\": ?null", text, 0, 0));
    g_assert_null (strstr (text, "marine"));
  }
}

/* Wherever the edge runs, a town or river that has no part in the clear has no name in the copy. */
static void
test_nothing_shows_through_the_edge (void)
{
  for (int edge = 300; edge < 1400; edge += 37) {
    g_autoptr (WwMap) map = fog_east_of (world, (float) edge), copy = ww_redact_map (map);
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
    int n_clear = 0;

    for (int row = 0; row < ww_table_count (map->locations); row++)
      n_clear += !is_fogged (map, ww_location_point (ww_table_at (map->locations, row)));
    g_assert_cmpint (ww_table_count (copy->locations), ==, n_clear);
    WW_FOR_EACH_CELL (cell, map)
      if (WW_CELLS (map).river[cell] != WW_NONE && !is_fogged (map, WW_MESH (map)->sites[cell]))
        g_hash_table_add (seen, GINT_TO_POINTER (WW_CELLS (map).river[cell]));
    g_assert_cmpint (ww_table_count (copy->rivers), ==, g_hash_table_size (seen));
  }
}

static void
test_regions_name_nothing_hidden (void)
{
  static const WwTableKind kinds[] = { WW_TABLE_RIVERS, WW_TABLE_FEATURES, WW_TABLE_NATIONS,
                                       WW_TABLE_ETHNICS, WW_TABLE_LOCATIONS };
  g_autoptr (WwMap) divided = ww_map_copy (world);
  int n_described = 0;

  g_assert_true (ww_divide_into_regions (divided, 400, NULL));
  for (int edge = 430; edge < 1400; edge += 200) {
    g_autoptr (WwMap) map = fog_east_of (divided, (float) edge), copy = ww_redact_map (map);
    g_autoptr (GString) texts = g_string_new (NULL);

    for (int row = 0; row < ww_table_count (copy->regions); row++) {
      const WwEntity *region = ww_table_at (copy->regions, row);

      n_described += region->description != NULL;
      g_string_append_printf (texts, "%s\n",
                              region->description != NULL ? region->description : "");
    }
    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
      for (int row = 0; row < ww_table_count (map->tables[kinds[i]]); row++) {
        const char *name = ((const WwEntity *) ww_table_at (map->tables[kinds[i]], row))->name;

        if (name == NULL || has_name (copy, kinds[i], name))
          continue;

        g_autofree char *pattern = g_strdup_printf ("(*UCP)\\b\\Q%s\\E\\b", name);

        g_assert_false (g_regex_match_simple (pattern, texts->str, 0, 0));
      }
    }
  }
  g_assert_cmpint (n_described, >, 10);
}

static void
test_tiles_keep_fog_and_secrets (void)
{
  g_autoptr (WwMap) map = fog_east_of (world, 800);
  g_autoptr (WwTilePlan) plan = ww_record_new (&ww_tile_plan_schema);
  const WwArea *nation = ww_table_at (map->nations, 0);
  WwLocation *capital = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, nation->capital);

  capital->known = FALSE;
  ww_set_text (&capital->entity.secret, "The queen is a ghoul");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->secret, "It is a dream");
  plan->columns = 80;
  plan->rows = 60;

  g_autoptr (WwSnapshot) tiles = ww_generate_tiles (map, plan, NULL, NULL);
  const WwMap *overworld = ww_snapshot_at (tiles, 0);
  g_autoptr (WwMap) before = ww_redact_map (map), after = ww_redact_map (overworld);
  const WwLocation *converted = ww_table_find (
      overworld->locations, ww_test_find (overworld, WW_TABLE_LOCATIONS, capital->entity.name));
  int n_towns = 0;

  g_assert_false (converted->known);
  g_assert_cmpstr (converted->entity.secret, ==, capital->entity.secret);
  g_assert_cmpstr (overworld->info->secret, ==, map->info->secret);
  g_assert_false (ww_fog_get (overworld->fog, 20, 30));
  g_assert_true (ww_fog_get (overworld->fog, 60, 30));
  for (int row = 0; row < ww_table_count (after->locations); row++) {
    const WwLocation *location = ww_table_at (after->locations, row);

    if (ww_location_is_settlement (location)) {
      g_assert_true (has_name (before, WW_TABLE_LOCATIONS, location->entity.name));
      n_towns++;
    }
  }
  g_assert_cmpint (n_towns, >, 5);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("redaction", WW_PRESET_CONTINENTAL, 6000);
  g_test_add_func ("/redaction/secret-fields-change-nothing", test_secret_fields_change_nothing);
  g_test_add_func ("/redaction/secret-columns-change-nothing", test_secret_columns_change_nothing);
  g_test_add_func ("/redaction/new-field-is-secret", test_new_field_is_secret);
  g_test_add_func ("/redaction/secret-leaves-no-mark", test_secret_leaves_no_mark);
  g_test_add_func ("/redaction/fogged-land-is-unknown", test_fogged_land_is_unknown);
  g_test_add_func ("/redaction/nothing-shows-through-the-edge",
                   test_nothing_shows_through_the_edge);
  g_test_add_func ("/redaction/regions-name-nothing-hidden", test_regions_name_nothing_hidden);
  g_test_add_func ("/redaction/tiles-keep-fog-and-secrets", test_tiles_keep_fog_and_secrets);
  return ww_test_run ();
}
