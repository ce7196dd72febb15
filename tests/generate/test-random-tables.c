/* Reading random tables as people type and paste them, and rolling on them. */
#include "base/ww-error.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-subject.h"
#include "generate/tables/ww-roller.h"
#include "generate/tables/ww-template.h"
#include "ww-test.h"

#define ROLLS 3000

static const WwSubject hillside = { .traits = WW_TRAIT (LAND) | WW_TRAIT (HILLS),
                                    .facts = { [WW_FACT_TOWN] = (char *) "Ashby" } };

static WwRoller *
create_roller (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WwRandomTables) tables = ww_stock_tables_read (text, &error);

  g_assert_no_error (error);
  return ww_roller_new (tables);
}

/* How often a roll on the table "t" begins with @wanted. */
static double
measure_share (const char *text, const char *wanted)
{
  g_autoptr (WwRoller) roller = create_roller (text);
  WwRandom random = ww_random_new ("tables", "shares");
  int count = 0;

  for (int i = 0; i < ROLLS; i++) {
    g_auto (WwRoll) roll = { 0 };

    g_assert_true (ww_roller_roll (roller, "t", ww_subject_holds, &hillside, &random, &roll, NULL));

    g_autofree char *result = ww_template_fill (roll.parts[0], ww_subject_get_fact, &hillside);

    count += g_str_equal (result, wanted);
  }
  return (double) count / ROLLS;
}

static void
test_shares (void)
{
  static const struct {
    const char *text, *wanted;
    double share;
  } cases[] = {
    { "# t\nRain\nSun", "Rain", 0.5 },
    { "# t\n3: Rain\nSun", "Rain", 0.75 },
    { "# T\r\n1-3 Rain\r\n4 Sun\r\n", "Rain", 0.75 },
    { "# t\n1–3\tRain\n4\tSun", "Rain", 0.75 },
    { "#\u00a0t\n1-3\u00a0Rain\u00a0\n4 Sun", "Rain", 0.75 },
    { "# t\n1\tRain\tWet\n2\tSun\tDry", "Rain", 0.5 },
    { "# t\n1. Rain\n2. Sun\n3. Fog\n4. Hail", "Hail", 0.25 },
    { "# t\n01-90 Rain\n91-00 Sun", "Sun", 0.1 },
    { "# t\n2-6 Rain\n7 Sun\n8-12 Fog", "Sun", 1 / 6. },
    { "## t\n| d4 | Sky |\n|---|---|\n| 1-3 | Rain |\n| 4 | Sun |", "Rain", 0.75 },
    { "# t\n- Rain\n* Sun\n// Fog", "Sun", 0.5 },
    { "# t\n3 goblins\n12 rats", "3 goblins", 0.5 },
    { "# t\n[u] [U]\n# u\nA\nB", "A B", 0.25 },
    { "# t\n[=u] [=u]\n# u\nX\nY", "X X", 0.5 },
    { "# t\n[2d2+1]", "4", 0.5 },
    { "# t\na [owl|rat]. [it|it] \\[bites\\]", "An owl. It [bites]", 0.5 },
    { "# t\n{if hills, coast} Up\n{unless hills} Down\n{if coast} Out", "Up", 1 },
    { "# t\nTo {town}\nOver {river}\n[u]\n# u\nOn {lake}", "To Ashby", 1 },
    { "# t\nX[t]\n3: Y", "XY", 0.1875 },
    { "# t\n[ore]\n# ore\nGold", "Gold", 1 },
    { "# t\n[ore]\n# + ore\n5: Gold", "Gold", 0.5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("case %d", (int) i);
    g_assert_cmpfloat_with_epsilon (measure_share (cases[i].text, cases[i].wanted), cases[i].share,
                                    0.03);
  }
}

static void
assert_fault (const char *text, int line, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *place = g_strdup_printf ("ine %d: ", line);

  g_assert_null (ww_stock_tables_read (text, &error));
  ww_assert_contains (error->message, cause);
  ww_assert_contains (error->message, place);
  g_assert_cmpint (ww_table_error_get_line (error), ==, line);
}

static void
test_faults (void)
{
  assert_fault ("\nRain", 2, "in no table");
  assert_fault ("# t\n# u\nA", 1, "no rows");
  assert_fault ("# t\nA\n# T\nB", 3, "on line 1");
  assert_fault ("# + t\nA", 1, "no built-in table");
  assert_fault ("# t\r\nA\r\n[wether]", 3, "no table “wether”");
  assert_fault ("# t\n[a|b", 2, "not closed");
  assert_fault ("# t\nA]", 2, "no opening bracket");
  assert_fault ("# t\n{twon}", 2, "not a fact");
  assert_fault ("# t\n{if hils} A", 2, "not a known condition");
  assert_fault ("# t\n{symbol nothing} A", 2, "no symbol");
  assert_fault ("# t\nA\n0: B", 3, "weight");
  assert_fault ("# t\n[1000d6]", 2, "dice");
  assert_fault ("# t\nand [t]", 2, "rolls on itself endlessly");
  assert_fault ("# t\n[u]\n# u\n[[t]|[t]]", 2, "endlessly, through the table “u”");
}

static char *
write_chain (int calls)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < calls; i++)
    g_string_append_printf (text, "# t%.0d\n[t%d]\n", i, i + 1);
  g_string_append_printf (text, "# t%d\nEnd\n", calls);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *deepest = write_chain (WW_MAX_CALL_DEPTH);
  g_autofree char *too_deep = write_chain (WW_MAX_CALL_DEPTH + 1);
  g_autofree char *too_long = g_strnfill (WW_MAX_TABLES_SIZE + 1, '\n');
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (measure_share (deepest, "End"), ==, 1);
  assert_fault (too_deep, 1, "at most 32 levels deep");
  g_assert_null (ww_stock_tables_read (too_long, &error));
  g_assert_error (error, WW_ERROR, WW_ERROR_LIMIT);
}

/* Its only way out never suits, which cannot be told until it is rolled. */
static void
test_runaway (void)
{
  g_autoptr (WwRoller) roller = create_roller ("# t\n[t][t]\n{if coast} End");
  WwRandom random = ww_random_new ("tables", "runaway");
  g_auto (WwRoll) roll = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_false (
      ww_roller_roll (roller, "t", ww_subject_holds, &hillside, &random, &roll, &error));
  g_assert_cmpint (ww_table_error_get_line (error), ==, 2);
}

static void
test_entries_are_dealt (void)
{
  g_autoptr (WwRoller) roller = create_roller ("# t\n100: A | a\nB | b\nC\n| c");
  WwRandom random = ww_random_new ("tables", "dealing");
  int counts[3] = { 0 };

  for (int i = 0; i < 6; i++) {
    g_auto (WwRoll) roll = { 0 };

    g_assert_true (ww_roller_roll (roller, "t", ww_subject_holds, &hillside, &random, &roll, NULL));
    g_assert_cmpuint (g_strv_length (roll.parts), ==, 2);
    g_assert_cmpint (++counts[*roll.parts[0] - 'A'], ==, 1 + i / 3);
    ww_roller_discard (roller, roll.entry);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/random-tables/shares", test_shares);
  g_test_add_func ("/random-tables/faults", test_faults);
  g_test_add_func ("/random-tables/limits", test_limits);
  g_test_add_func ("/random-tables/runaway", test_runaway);
  g_test_add_func ("/random-tables/entries-are-dealt", test_entries_are_dealt);
  return ww_test_run ();
}
