#include "generate/tables/ww-roller.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-text.h"
#include "generate/tables/ww-random-tables-private.h"
#include "generate/tables/ww-template.h"

#define LONGEST_RESULT 20000 /* bytes */
#define MOST_STEPS 5000000   /* rows and pieces that one roll may look at */

struct WwRoller {
  WwRandomTables *tables;
  GHashTable *dealt; /* how often each entry has come up, by its digest */
};

typedef enum {
  ROLLED,
  UNSUITED,
  FAILED,
} Outcome;

typedef struct {
  const WwRandomTable *table;
  char *text;
} Recollection;

typedef struct {
  const WwRoller *roller;
  WwHoldsFunc holds;
  gconstpointer data;
  WwRandom *random;
  GError **error;
  guint round;      /* An entry that has come up more often than this is passed over. */
  guint next_round; /* the least that would let in one of those */
  int depth, steps;

  /* What a row that turns out not to suit must take back. */
  GString *text; /* with a line for each part */
  GArray *recollections;
  const char *symbol;
  guint32 entry;
} Rolling;

static Outcome roll_table (Rolling *ctx, const WwRandomTable *table);

WwRoller *
ww_roller_new (const WwRandomTables *tables)
{
  g_return_val_if_fail (tables != NULL, NULL);

  WwRoller *roller = g_new (WwRoller, 1);

  roller->tables = ww_random_tables_ref (tables);
  roller->dealt = g_hash_table_new (NULL, NULL);
  return roller;
}

void
ww_roller_free (WwRoller *roller)
{
  ww_random_tables_unref (roller->tables);
  g_hash_table_unref (roller->dealt);
  g_free (roller);
}

static guint
count_dealt (const WwRoller *roller, guint32 entry)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (roller->dealt, GUINT_TO_POINTER (entry)));
}

void
ww_roller_discard (WwRoller *roller, guint32 entry)
{
  g_return_if_fail (roller != NULL);

  if (entry != 0)
    g_hash_table_insert (roller->dealt, GUINT_TO_POINTER (entry),
                         GUINT_TO_POINTER (count_dealt (roller, entry) + 1));
}

static gboolean
holds_any (const Rolling *ctx, GStrv conditions)
{
  for (; *conditions != NULL; conditions++)
    if (ctx->holds (*conditions, ctx->data))
      return TRUE;
  return FALSE;
}

static gboolean
is_met (const Rolling *ctx, const WwRowPiece *piece)
{
  if (piece->kind == WW_PIECE_FACT)
    return ctx->holds (piece->text, ctx->data);
  if (piece->conditions != NULL)
    return holds_any (ctx, piece->conditions) == (piece->kind == WW_PIECE_IF);
  return TRUE;
}

/* Whether a row may come up, as far as can be told without its calls. */
static gboolean
is_open (Rolling *ctx, const WwRandomRow *row)
{
  guint dealt = row->digest != 0 ? count_dealt (ctx->roller, row->digest) : 0;

  ctx->steps += 1 + (int) row->pieces->len;
  for (guint i = 0; i < row->pieces->len; i++)
    if (!is_met (ctx, &g_array_index (row->pieces, WwRowPiece, i)))
      return FALSE;
  if (dealt > ctx->round)
    ctx->next_round = MIN (ctx->next_round, dealt);
  return dealt <= ctx->round;
}

static Outcome
recall (Rolling *ctx, const WwRandomTable *table)
{
  gsize start = ctx->text->len;

  ctx->steps += (int) ctx->recollections->len;
  for (guint i = 0; i < ctx->recollections->len; i++) {
    if (g_array_index (ctx->recollections, Recollection, i).table == table) {
      g_string_append (ctx->text, g_array_index (ctx->recollections, Recollection, i).text);
      return ROLLED;
    }
  }

  Outcome outcome = roll_table (ctx, table);

  if (outcome == ROLLED)
    g_array_append_vals (ctx->recollections,
                         &(Recollection){ table, g_strdup (ctx->text->str + start) }, 1);
  return outcome;
}

static void
throw_dice (const Rolling *ctx, WwDice dice)
{
  gint64 sum = dice.bonus;

  for (int i = 0; i < dice.count; i++)
    sum += 1 + ww_random_index (ctx->random, dice.sides);
  ww_text_append_int (ctx->text, sum);
}

static Outcome
roll_piece (Rolling *ctx, const WwRowPiece *piece)
{
  switch (piece->kind) {
  case WW_PIECE_CALL:
    return roll_table (ctx, ww_random_tables_find (ctx->roller->tables, piece->text));
  case WW_PIECE_RECALL:
    return recall (ctx, ww_random_tables_find (ctx->roller->tables, piece->text));
  case WW_PIECE_CHOICE:
    return roll_table (ctx, piece->choice);
  case WW_PIECE_TEXT:
    ww_template_append (ctx->text, piece->text);
    break;
  case WW_PIECE_BREAK:
    g_string_append_c (ctx->text, '\n');
    break;
  case WW_PIECE_DICE:
    throw_dice (ctx, piece->dice);
    break;
  case WW_PIECE_FACT:
    g_string_append_printf (ctx->text, "{%s}", piece->text);
    break;
  case WW_PIECE_SYMBOL:
    ctx->symbol = piece->text;
    break;
  default:
    break;
  }
  return ROLLED;
}

static gboolean
check_limits (const Rolling *ctx, const WwRandomRow *row)
{
  if (ctx->depth > WW_MAX_CALL_DEPTH + 1)
    return ww_fail_in_table (ctx->error, row->table, row->line,
                             _ ("tables may roll on one another at most %d levels deep"),
                             WW_MAX_CALL_DEPTH);
  if (ctx->text->len > LONGEST_RESULT)
    return ww_fail_in_table (ctx->error, row->table, row->line,
                             _ ("the result would be longer than %d bytes"), LONGEST_RESULT);
  if (ctx->steps > MOST_STEPS)
    return ww_fail_in_table (ctx->error, row->table, row->line,
                             _ ("one roll would need too many further rolls"));
  return TRUE;
}

/* Words at the very start of a row are left for the caller to join. That way a row never changes
 * the text before it, and can be taken back by cutting it off. */
static Outcome
roll_row (Rolling *ctx, const WwRandomRow *row)
{
  gsize row_start = ctx->text->len;

  if (row->digest != 0)
    ctx->entry = row->digest;
  for (guint i = 0; i < row->pieces->len && check_limits (ctx, row); i++) {
    const WwRowPiece *piece = &g_array_index (row->pieces, WwRowPiece, i);
    gsize start = ctx->text->len;
    Outcome outcome = roll_piece (ctx, piece);

    if (outcome != ROLLED)
      return outcome;
    if (piece->kind != WW_PIECE_TEXT && start > row_start)
      ww_template_join_at (ctx->text, start);
  }
  return *ctx->error == NULL && check_limits (ctx, row) ? ROLLED : FAILED;
}

static Outcome
try_row (Rolling *ctx, const WwRandomRow *row)
{
  gsize length = ctx->text->len;
  guint n_recollections = ctx->recollections->len;
  const char *symbol = ctx->symbol;
  guint32 entry = ctx->entry;

  ctx->depth++;

  Outcome outcome = roll_row (ctx, row);

  ctx->depth--;
  if (outcome == UNSUITED) {
    g_string_truncate (ctx->text, length);
    g_array_set_size (ctx->recollections, n_recollections);
    ctx->symbol = symbol;
    ctx->entry = entry;
  }
  return outcome;
}

/* Takes one of @rows out, by their weights, which come to @total. */
static const WwRandomRow *
draw_row (Rolling *ctx, GPtrArray *rows, guint64 *total)
{
  guint64 high = ww_random_next (ctx->random);
  guint64 mark = (high << 32 | ww_random_next (ctx->random)) % *total;
  guint i = 0;

  for (; mark >= (guint64) ((const WwRandomRow *) rows->pdata[i])->weight; i++)
    mark -= ((const WwRandomRow *) rows->pdata[i])->weight;
  ctx->steps += (int) i;
  *total -= ((const WwRandomRow *) rows->pdata[i])->weight;
  return g_ptr_array_steal_index_fast (rows, i);
}

static Outcome
roll_table (Rolling *ctx, const WwRandomTable *table)
{
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  Outcome outcome = UNSUITED;
  guint64 total = 0;

  for (guint i = 0; i < table->rows->len; i++) {
    if (is_open (ctx, table->rows->pdata[i])) {
      g_ptr_array_add (open, table->rows->pdata[i]);
      total += ((const WwRandomRow *) table->rows->pdata[i])->weight;
    }
  }
  while (outcome == UNSUITED && total > 0)
    outcome = try_row (ctx, draw_row (ctx, open, &total));
  return outcome;
}

static void
recollection_clear (gpointer recollection)
{
  g_free (((Recollection *) recollection)->text);
}

static Outcome
deal (Rolling *ctx, const WwRandomTable *table)
{
  Outcome outcome;

  do {
    ctx->next_round = G_MAXUINT;
    outcome = roll_table (ctx, table);
    ctx->round = ctx->next_round;
  } while (outcome == UNSUITED && ctx->round != G_MAXUINT);
  return outcome;
}

gboolean
ww_roller_roll (WwRoller *roller, const char *table, WwHoldsFunc holds, gconstpointer data,
                WwRandom *random, WwRoll *roll, GError **error)
{
  g_return_val_if_fail (roller != NULL && table != NULL && holds != NULL && roll != NULL, FALSE);

  g_autofree char *name = ww_text_loosen (table);
  const WwRandomTable *found = ww_random_tables_find (roller->tables, name);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) recollections = g_array_new (FALSE, FALSE, sizeof (Recollection));
  GError *failure = NULL;
  Rolling ctx = { .roller = roller,
                  .holds = holds,
                  .data = data,
                  .random = random,
                  .error = &failure,
                  .text = text,
                  .recollections = recollections };

  if (found == NULL)
    return ww_fail (error, WW_ERROR_USAGE, _ ("There is no table “%s”"), table);
  g_array_set_clear_func (recollections, recollection_clear);

  Outcome outcome = deal (&ctx, found);

  if (outcome == FAILED)
    g_propagate_error (error, failure);
  if (outcome == ROLLED)
    *roll = (WwRoll){ g_strsplit (text->str, "\n", -1), ctx.symbol, ctx.entry };
  return outcome != FAILED;
}

void
ww_roll_clear (WwRoll *roll)
{
  g_strfreev (roll->parts);
  *roll = (WwRoll){ 0 };
}
