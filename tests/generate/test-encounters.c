/* Encounter tables: which one a cell has, rolling on it, and printing it for dice. */
#include "edit/ww-zone-rename.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-subject.h"
#include "generate/tables/ww-dice-table.h"
#include "model/ww-lore.h"
#include "ww-test.h"

static WwMap *vale;
static WwGrid *grid;

static WwRandomTables *
read_tables (const char *text)
{
  g_autoptr (GError) error = NULL;
  WwRandomTables *tables = ww_stock_tables_read (text, &error);

  g_assert_no_error (error);
  return tables;
}

static void
assert_table (const WwMap *map, const char *text, const WwGridCell *cell, const char *expected)
{
  g_autoptr (WwRandomTables) tables = read_tables (text);
  g_autofree char *name = ww_encounters_find_table (map, tables, grid, cell);

  g_assert_cmpstr (name, ==, expected);
}

/* The first cell of the vale that has the built-in table @name. */
static WwGridCell
find_cell (const char *name)
{
  WwGridCell cell;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    ww_grid_get_cell (grid, number, &cell);

    g_autofree char *found =
        ww_encounters_find_table (vale, ww_stock_tables_get_built_in (), grid, &cell);

    if (g_str_equal (found, name))
      return cell;
  }
  g_assert_not_reached ();
}

static void
add_zone (WwMap *map, const char *name, const WwGridCell *cell, int order)
{
  WwShape *zone = ww_map_add_entity (map, WW_TABLE_SHAPES);

  zone->kind = WW_SHAPE_ZONE;
  zone->closed = TRUE;
  zone->order = order;
  ww_set_text (&zone->entity.name, name);
  ww_shape_set_points (zone, cell->corners, cell->n_corners);
}

static void
test_built_in (void)
{
  const WwRandomTables *tables = ww_stock_tables_get_built_in ();

  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++) {
    g_autofree char *name = ww_encounters_find_terrain_table (tables, terrain);
    g_autoptr (WwDiceTable) table = ww_dice_table_new (tables, name, ww_get_vague_fact);

    g_assert_cmpstr (table->dice, ==, "d12");
    g_assert_cmpint (table->rows->len, ==, 12);
    for (guint i = 0; i < table->rows->len; i++)
      g_assert_null (strpbrk (g_array_index (table->rows, WwDiceRow, i).text, "[]{}"));
  }
}

static void
test_precedence (void)
{
  WwGridCell wood = find_cell ("encounters: forest"), road = find_cell ("encounters: road");
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (vale, grid);
  g_autofree char *own =
      ww_encounters_name_terrain_table (ww_cell_survey_read (survey, &wood).terrain);
  g_autofree char *text = g_strdup_printf ("# %s\nOwls\n# Encounters: The Blight\nRot\n"
                                           "# encounters: deep blight\nMore rot\n",
                                           own);
  g_autoptr (WwMap) map = ww_map_copy (vale);

  assert_table (map, text, &wood, own);
  add_zone (map, "Without a Table", &wood, 9);
  assert_table (map, text, &wood, own);
  add_zone (map, "[Deep]  Blight", &road, 2);
  add_zone (map, "The Blight", &road, 1);
  add_zone (map, "The Blight", &wood, 1);
  assert_table (map, text, &wood, "encounters: the blight");
  assert_table (map, text, &road, "encounters: deep blight");
  assert_table (map, NULL, &road, "encounters: road");
}

/* The last of @zones, which are names with commas between, is renamed to “Old Rot”. */
static void
assert_renamed (const char *zones, const char *text, const char *expected)
{
  WwGridCell wood = find_cell ("encounters: forest");
  g_autoptr (WwMap) map = ww_map_copy (vale);
  g_auto (GStrv) names = g_strsplit (zones, ",", -1);

  for (int i = 0; names[i] != NULL; i++)
    add_zone (map, names[i], &wood, i);

  int id = map->shapes->next_id - 1;
  g_autoptr (WwSnapshot) bare = ww_snapshot_new (map),
                         before = ww_snapshot_copy_with_tables (bare, text),
                         after = ww_edit_rename_shape (before, map->info->id, id, "Old Rot");

  g_assert_cmpstr (ww_table_name (ww_snapshot_at (after, 0)->shapes, id), ==, "Old Rot");
  g_assert_cmpstr (ww_snapshot_get_tables (after), ==, expected != NULL ? expected : text);
}

static void
test_renaming (void)
{
  assert_renamed ("Blight", "# owl\nHoot\n\n# Encounters: Blight\n[owl]",
                  "# owl\nHoot\n\n# encounters: old rot\n[owl]");
  assert_renamed ("Blight", NULL, NULL);
  assert_renamed ("Blight,Blight", "# encounters: blight\nRot", NULL);
  assert_renamed ("Blight", "# encounters: blight\nRot\n# encounters: old rot\nMould", NULL);
  assert_renamed ("Blight", "# encounters: blight\nRot\n# fen\n[encounters: blight]", NULL);
  assert_renamed ("Wooded Hills", "# encounters: wooded hills\nOwls", NULL);
}

static void
test_rolls (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const WwRandomTables *tables = ww_stock_tables_get_built_in ();
  WwGridCell cell = find_cell ("encounters: road");

  for (guint32 count = 0; count < 60; count++) {
    g_autofree char *again = ww_encounters_roll (vale, tables, grid, &cell, count, NULL);
    char *text = ww_encounters_roll (vale, tables, grid, &cell, count, NULL);

    g_assert_cmpstr (text, ==, again);
    g_assert_null (strpbrk (text, "[]{}"));
    g_assert_null (strstr (text, "nearest town"));
    g_hash_table_add (seen, text);
  }
  g_assert_cmpint (g_hash_table_size (seen), >=, 12);

  g_autoptr (WwRandomTables) unsuited = read_tables ("# encounters: road\n{if at sea} A whale");
  g_autoptr (GError) error = NULL;

  g_assert_null (ww_encounters_roll (vale, unsuited, grid, &cell, 0, &error));
  ww_assert_contains (error->message, "encounters: road");
}

static void
assert_printed (const char *text, const char *expected)
{
  g_autoptr (WwRandomTables) tables = read_tables (text);
  g_autoptr (WwDiceTable) table = ww_dice_table_new (tables, "T", ww_get_vague_fact);
  g_autoptr (GString) printed = g_string_new (table->dice);

  for (guint i = 0; i < table->rows->len; i++) {
    const WwDiceRow *row = &g_array_index (table->rows, WwDiceRow, i);
    g_autofree char *results = ww_dice_row_format_results (row);

    g_string_append_printf (printed, "; %s %s", results, row->text);
  }
  g_assert_cmpstr (printed->str, ==, expected);
}

static void
test_dice (void)
{
  assert_printed ("# t\na\nb\nc", "d6; 1–2 A; 3–4 B; 5–6 C");
  assert_printed ("# t\n5: a\n2: b", "d8; 1–5 A; 6–7 B; 8 Roll again.");
  assert_printed ("# t\n30: a\nb", "d100; 1–90 A; 91–93 B; 94–100 Roll again.");
  assert_printed ("# t\n2-6 a\n7 b\n8-12 c", "2d6; 2–6 A; 7 B; 8–12 C");
  assert_printed ("# t\n{if coast} [2d4-1] [red|grey] [u] from {town} | \\{sic\\}\n# u\ncrabs",
                  "d4; 1–4 (if coast) 2d4-1 (red / grey) [u] from the nearest town {sic}");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  vale = ww_test_world ("Vale", WW_PRESET_CONTINENTAL, 5000);
  grid = ww_map_create_grid (vale, NULL);
  g_test_add_func ("/encounters/built-in", test_built_in);
  g_test_add_func ("/encounters/precedence", test_precedence);
  g_test_add_func ("/encounters/renaming", test_renaming);
  g_test_add_func ("/encounters/rolls", test_rolls);
  g_test_add_func ("/encounters/dice", test_dice);

  int status = ww_test_run ();

  ww_grid_unref (grid);
  ww_map_unref (vale);
  return status;
}
