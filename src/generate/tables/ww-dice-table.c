#include "generate/tables/ww-dice-table.h"

#include <glib/gi18n.h>

#include "base/ww-text.h"
#include "generate/tables/ww-random-tables-private.h"

static void append_row (WwDiceTable *table, GString *template, const WwRandomRow *row);

static void
append_dice (GString *template, WwDice dice)
{
  g_string_append_printf (template, "%dd%d", dice.count, dice.sides);
  if (dice.bonus != 0)
    g_string_append_printf (template, "%+d", dice.bonus);
}

static void
append_call (WwDiceTable *table, GString *template, const char *name)
{
  g_string_append_printf (template, "[%s]", name);
  if (!g_ptr_array_find_with_equal_func (table->calls, name, g_str_equal, NULL))
    g_ptr_array_add (table->calls, g_strdup (name));
}

static void
append_choice (WwDiceTable *table, GString *template, const WwRandomTable *choice)
{
  g_string_append_c (template, '(');
  for (guint i = 0; i < choice->rows->len; i++) {
    if (i > 0)
      ww_template_append (template, " / ");
    append_row (table, template, choice->rows->pdata[i]);
  }
  g_string_append_c (template, ')');
}

/* The conditions are English words, and so are those around them. */
static void
append_conditions (GString *template, const WwRowPiece *piece)
{
  g_autofree char *words = g_strjoinv (" or ", piece->conditions);

  g_string_append_printf (template, "(%s %s) ", piece->kind == WW_PIECE_IF ? "if" : "unless",
                          words);
}

static void
append_row (WwDiceTable *table, GString *template, const WwRandomRow *row)
{
  for (guint i = 0; i < row->pieces->len; i++) {
    const WwRowPiece *piece = &g_array_index (row->pieces, WwRowPiece, i);

    switch (piece->kind) {
    case WW_PIECE_TEXT:
      ww_template_append (template, piece->text);
      break;
    case WW_PIECE_BREAK:
      ww_template_append (template, " ");
      break;
    case WW_PIECE_CALL:
    case WW_PIECE_RECALL:
      append_call (table, template, piece->text);
      break;
    case WW_PIECE_CHOICE:
      append_choice (table, template, piece->choice);
      break;
    case WW_PIECE_DICE:
      append_dice (template, piece->dice);
      break;
    case WW_PIECE_FACT:
      g_string_append_printf (template, "{%s}", piece->text);
      break;
    case WW_PIECE_IF:
    case WW_PIECE_UNLESS:
      append_conditions (template, piece);
      break;
    default:
      break;
    }
  }
}

static void
add_row (WwDiceTable *table, const WwRandomRow *row, gint64 low, gint64 high, WwFactFunc get_fact)
{
  g_autoptr (GString) template = g_string_new (NULL);

  append_row (table, template, row);

  char *text = ww_template_fill (template->str, get_fact, NULL);

  g_array_append_vals (
      table->rows, &(WwDiceRow){ low, high, text != NULL ? text : g_strdup (template->str) }, 1);
}

/* The dice that the rows were numbered for, if their numbers still count on. Otherwise it has no
 * sides. */
static WwDice
find_written_dice (const GPtrArray *rows)
{
  const WwRandomRow *first = rows->pdata[0];
  int last = first->results.low - 1;

  for (guint i = 0; i < rows->len; i++) {
    const WwRandomRow *row = rows->pdata[i];

    if (row->results.low == 0 || row->results.low != last + 1)
      return (WwDice){ 0 };
    last = row->results.high;
  }
  if (!ww_results_are_of_several_dice (first->results.low, last))
    return (WwDice){ 0 };
  return (WwDice){ .count = first->results.low, .sides = last / first->results.low };
}

static gint64
choose_die (gint64 total)
{
  static const int common[] = { 4, 6, 8, 10, 12, 20 };
  gint64 sides = 100;

  for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
    if (common[i] % total == 0)
      return common[i];
  for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
    if (common[i] > total)
      return common[i];
  while (sides < total)
    sides *= 10;
  return sides;
}

static void
number_by_weight (WwDiceTable *table, const GPtrArray *rows, WwFactFunc get_fact)
{
  gint64 total = 0, last = 0;

  for (guint i = 0; i < rows->len; i++)
    total += ((const WwRandomRow *) rows->pdata[i])->weight;
  g_assert (total > 0);

  gint64 sides = choose_die (total);

  table->dice = g_strdup_printf ("d%" G_GINT64_FORMAT, sides);
  for (guint i = 0; i < rows->len; i++) {
    const WwRandomRow *row = rows->pdata[i];
    gint64 faces = sides / total * row->weight;

    add_row (table, row, last + 1, last + faces, get_fact);
    last += faces;
  }
  if (last < sides)
    g_array_append_vals (table->rows, &(WwDiceRow){ last + 1, sides, g_strdup (_ ("Roll again.")) },
                         1);
}

static void
row_clear (gpointer row)
{
  g_free (((WwDiceRow *) row)->text);
}

WwDiceTable *
ww_dice_table_new (const WwRandomTables *tables, const char *name, WwFactFunc get_fact)
{
  g_return_val_if_fail (tables != NULL && name != NULL && get_fact != NULL, NULL);

  g_autofree char *loose = ww_text_loosen (name);
  const WwRandomTable *source = ww_random_tables_find (tables, loose);

  if (source == NULL)
    return NULL;

  WwDiceTable *table = g_new (WwDiceTable, 1);
  WwDice dice = find_written_dice (source->rows);

  *table = (WwDiceTable){ .rows = g_array_new (FALSE, FALSE, sizeof (WwDiceRow)),
                          .calls = g_ptr_array_new_with_free_func (g_free) };
  g_array_set_clear_func (table->rows, row_clear);
  if (dice.sides == 0) {
    number_by_weight (table, source->rows, get_fact);
    return table;
  }
  table->dice = g_strdup_printf ("%dd%d", dice.count, dice.sides);
  for (guint i = 0; i < source->rows->len; i++) {
    const WwRandomRow *row = source->rows->pdata[i];

    add_row (table, row, row->results.low, row->results.high, get_fact);
  }
  return table;
}

void
ww_dice_table_free (WwDiceTable *table)
{
  g_free (table->dice);
  g_array_unref (table->rows);
  g_ptr_array_unref (table->calls);
  g_free (table);
}

char *
ww_dice_row_format_results (const WwDiceRow *row)
{
  g_return_val_if_fail (row != NULL, NULL);

  if (row->low == row->high)
    return g_strdup_printf ("%" G_GINT64_FORMAT, row->low);
  return g_strdup_printf ("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, row->low, row->high);
}
