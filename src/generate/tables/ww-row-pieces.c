/* Reads the text of one row into its pieces. */
#include "generate/tables/ww-random-tables-private.h"

#include <glib/gi18n.h>

#include "base/ww-random.h"
#include "base/ww-text.h"

#define SPECIAL "[]{}|\\"
#define MOST_DICE 100
#define MOST_SIDES 1000000
#define LONGEST_WORD 100 /* bytes of a name between brackets or braces */

typedef struct {
  WwRandomTables *tables;
  const char *table;
  int line;
  const char *at;
  int depth; /* of choices within choices */
  GError **error;
} Parser;

#define FAIL(parser, ...)                                                                          \
  ww_fail_in_table ((parser)->error, (parser)->table, (parser)->line, __VA_ARGS__)

static gboolean read_pieces (Parser *parser, WwRandomRow *row);

static void
piece_clear (gpointer data)
{
  WwRowPiece *piece = data;

  g_free (piece->text);
  g_strfreev (piece->conditions);
}

void
ww_random_row_free (gpointer row)
{
  g_array_unref (((WwRandomRow *) row)->pieces);
  g_free (row);
}

static WwRandomRow *
add_row (const Parser *parser, WwRandomTable *table, int weight)
{
  WwRandomRow *row = g_new (WwRandomRow, 1);

  *row = (WwRandomRow){ .table = parser->table,
                        .line = parser->line,
                        .weight = weight,
                        .pieces = g_array_new (FALSE, FALSE, sizeof (WwRowPiece)) };
  g_array_set_clear_func (row->pieces, piece_clear);
  g_ptr_array_add (parser->tables->rows, row);
  g_ptr_array_add (table->rows, row);
  return row;
}

static gboolean
add_piece (WwRandomRow *row, WwRowPiece piece)
{
  g_array_append_val (row->pieces, piece);
  return TRUE;
}

/* A backslash makes a special character plain. Before any other it is plain itself. */
static gboolean
read_text (Parser *parser, WwRandomRow *row)
{
  GString *text = g_string_new (NULL);

  while (*parser->at == '\\' || strchr (SPECIAL, *parser->at) == NULL) {
    if (*parser->at == '\\' && parser->at[1] != '\0' && strchr (SPECIAL, parser->at[1]) != NULL)
      parser->at++;
    g_string_append_c (text, *parser->at++);
  }
  return add_piece (row,
                    (WwRowPiece){ .kind = WW_PIECE_TEXT, .text = g_string_free (text, FALSE) });
}

static gboolean
read_conditions (const Parser *parser, WwRandomRow *row, WwPieceKind kind, const char *list)
{
  GStrv words = g_strsplit (list, ",", -1);

  add_piece (row, (WwRowPiece){ .kind = kind, .conditions = words });
  for (int i = 0; words[i] != NULL; i++)
    if (!parser->tables->vocabulary->is_condition (g_strstrip (words[i])))
      return FAIL (parser, _ ("“%s” is not a known condition"), words[i]);
  return TRUE;
}

static gboolean
read_braces (Parser *parser, WwRandomRow *row)
{
  const WwVocabulary *vocabulary = parser->tables->vocabulary;
  gsize length = strcspn (parser->at + 1, SPECIAL);

  if (parser->at[1 + length] != '}' || length > 2 * (gsize) LONGEST_WORD)
    return FAIL (parser, _ ("a “%c” is not closed"), '{');

  g_autofree char *typed = g_strndup (parser->at + 1, length);
  g_autofree char *word = ww_text_loosen (typed);

  parser->at += length + 2;
  if (g_str_has_prefix (word, "if "))
    return read_conditions (parser, row, WW_PIECE_IF, word + strlen ("if "));
  if (g_str_has_prefix (word, "unless "))
    return read_conditions (parser, row, WW_PIECE_UNLESS, word + strlen ("unless "));
  if (g_str_has_prefix (word, "symbol ")) {
    const char *id = g_strchug (word + strlen ("symbol "));

    if (!vocabulary->is_symbol (id))
      return FAIL (parser, _ ("there is no symbol “%s”"), id);
    return add_piece (row, (WwRowPiece){ .kind = WW_PIECE_SYMBOL, .text = g_strdup (id) });
  }
  if (!vocabulary->is_fact (word))
    return FAIL (parser, _ ("{%s} is not a fact that the map can fill in"), typed);
  return add_piece (row, (WwRowPiece){ .kind = WW_PIECE_FACT, .text = g_steal_pointer (&word) });
}

static int
read_count (const char **text, int otherwise)
{
  gint64 value = 0;

  if (!g_ascii_isdigit (**text))
    return otherwise;
  for (; g_ascii_isdigit (**text); (*text)++)
    value = MIN (10 * value + g_ascii_digit_value (**text), MOST_SIDES + 1);
  return (int) value;
}

static gboolean
parse_dice (const char *text, WwDice *dice)
{
  dice->count = read_count (&text, 1);
  if (*text != 'd' || !g_ascii_isdigit (text[1]))
    return FALSE;
  text++;
  dice->sides = read_count (&text, 0);
  if ((*text == '+' || *text == '-') && g_ascii_isdigit (text[1])) {
    int sign = *text++ == '-' ? -1 : 1;

    dice->bonus = sign * read_count (&text, 0);
  }
  return *text == '\0';
}

static gboolean
read_call (Parser *parser, WwRandomRow *row, gsize length)
{
  gboolean recalls = parser->at[1] == '=';
  g_autofree char *typed = g_strndup (parser->at + 1 + recalls, length - recalls);
  g_autofree char *name = ww_text_loosen (typed);
  WwDice dice = { 0 };

  parser->at += length + 2;
  if (length > LONGEST_WORD || *name == '\0')
    return FAIL (parser, _ ("brackets must hold a table’s name, dice, or choices with | between"));
  if (recalls || !parse_dice (name, &dice))
    return add_piece (row, (WwRowPiece){ .kind = recalls ? WW_PIECE_RECALL : WW_PIECE_CALL,
                                         .text = g_steal_pointer (&name) });
  if (dice.count < 1 || dice.count > MOST_DICE || dice.sides < 1 || dice.sides > MOST_SIDES ||
      ABS (dice.bonus) > MOST_SIDES)
    return FAIL (parser,
                 _ ("[%s] must have 1 to %d dice of 1 to %d sides; that last limit also applies to "
                    "the number added or subtracted"),
                 name, MOST_DICE, MOST_SIDES);
  return add_piece (row, (WwRowPiece){ .kind = WW_PIECE_DICE, .dice = dice });
}

static gboolean
read_choice (Parser *parser, WwRandomRow *row)
{
  WwRandomTable *choice = ww_random_tables_add (parser->tables, NULL, parser->line);

  if (++parser->depth > WW_MAX_CALL_DEPTH)
    return FAIL (parser, _ ("brackets are nested more than %d levels deep"), WW_MAX_CALL_DEPTH);
  do {
    parser->at++;
    if (!read_pieces (parser, add_row (parser, choice, 1)))
      return FALSE;
  } while (*parser->at == '|');
  if (*parser->at != ']')
    return FAIL (parser, _ ("a “%c” is not closed"), '[');
  parser->at++;
  parser->depth--;
  return add_piece (row, (WwRowPiece){ .kind = WW_PIECE_CHOICE, .choice = choice });
}

static gboolean
read_piece (Parser *parser, WwRandomRow *row)
{
  if (*parser->at == '{')
    return read_braces (parser, row);
  if (*parser->at == '}')
    return FAIL (parser, _ ("a “%c” has no opening bracket"), '}');
  if (*parser->at != '[')
    return read_text (parser, row);

  gsize length = strcspn (parser->at + 1, SPECIAL);

  return parser->at[1 + length] == ']' ? read_call (parser, row, length)
                                       : read_choice (parser, row);
}

/* Reads as far as the next bar or closing bracket. */
static gboolean
read_pieces (Parser *parser, WwRandomRow *row)
{
  while (strchr ("|]", *parser->at) == NULL)
    if (!read_piece (parser, row))
      return FALSE;
  return TRUE;
}

gboolean
ww_random_table_add_row (WwRandomTables *tables, WwRandomTable *table, const WwRowSource *source,
                         GError **error)
{
  Parser parser = { .tables = tables,
                    .table = table->name,
                    .line = source->line,
                    .at = source->text->str,
                    .error = error };
  WwRandomRow *row = add_row (&parser, table, source->weight);

  row->results = source->results;
  while (read_pieces (&parser, row)) {
    if (*parser.at == '\0')
      return TRUE;
    if (*parser.at++ == ']')
      return FAIL (&parser, _ ("a “%c” has no opening bracket"), ']');
    add_piece (row, (WwRowPiece){ .kind = WW_PIECE_BREAK });
    if (row->digest == 0)
      row->digest = (guint32) ww_hash_text (source->text->str) | 1;
  }
  return FALSE;
}
