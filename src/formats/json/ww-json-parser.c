/* This is not left to json-glib. Its version 1.6 overflows the stack on deep nesting, refuses a
 * whole file for one unpaired surrogate, cuts a text at \u0000, wraps large integers and reads 010
 * as 8. It is also several times slower, as bench-libraries shows. */
#include "formats/json/ww-json-parser.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-text.h"

#define LONGEST_INTEGER 18 /* digits */
#define LONGEST_EXACT 15   /* digits, which a double holds whatever they are */
#define RUN 32             /* bytes of a text that are looked at together */

typedef struct {
  const char *start, *at, *end;
  WwJsonTree *tree;
  GString *unescaped;
  GArray *elements, *members; /* of the arrays and objects that are still open */
  GArray *spans;              /* or NULL */
  int values;
  WwJob *job;
  GError **error;
} Parser;

static int
peek (const Parser *parser)
{
  return parser->at < parser->end ? (guchar) *parser->at : -1;
}

static guint32
get_offset (const Parser *parser)
{
  return (guint32) (parser->at - parser->start);
}

static gboolean
looking_at (const Parser *parser, const char *text)
{
  return (gsize) (parser->end - parser->at) >= strlen (text) &&
         memcmp (parser->at, text, strlen (text)) == 0;
}

static gboolean
fail_here (const Parser *parser, WwError code, const char *problem)
{
  int line = 1, column = 1;

  for (const char *c = parser->start; c < parser->at; c++) {
    if (*c == '\n' || (*c == '\r' && (c + 1 == parser->end || c[1] != '\n'))) {
      line++;
      column = 1;
    } else if ((*c & 0xc0) != 0x80) {
      column++;
    }
  }
  if (parser->at >= parser->end && code == WW_ERROR_INVALID)
    return ww_fail (parser->error, code, _ ("The file is cut off at line %d, column %d"), line,
                    column);
  return ww_fail (parser->error, code, _ ("Line %d, column %d: %s"), line, column, problem);
}

static gboolean
syntax_error (const Parser *parser, const char *problem)
{
  return fail_here (parser, WW_ERROR_INVALID, problem);
}

static void
skip_line (Parser *parser)
{
  while (parser->at < parser->end && *parser->at != '\n' && *parser->at != '\r')
    parser->at++;
}

static void
skip_space (Parser *parser)
{
  while (parser->at < parser->end) {
    char c = *parser->at;

    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      parser->at++;
    } else if (c == '/' && looking_at (parser, "//")) {
      skip_line (parser);
    } else if (c == '/' && looking_at (parser, "/*")) {
      for (parser->at += 2; parser->at < parser->end && !looking_at (parser, "*/");)
        parser->at++;
      parser->at = MIN (parser->at + 2, parser->end);
    } else if (c == '\xc2' && looking_at (parser, "\xc2\xa0")) {
      parser->at += 2;
    } else {
      return;
    }
  }
}

static int
read_hex (Parser *parser)
{
  int value = 0;

  for (int i = 0; i < 4; i++, parser->at++) {
    if (parser->at == parser->end || !g_ascii_isxdigit (*parser->at))
      return -1;
    value = value << 4 | g_ascii_xdigit_value (*parser->at);
  }
  return value;
}

static void
put_character (Parser *parser, gunichar c)
{
  if ((c < 0x20 && c != '\n' && c != '\r' && c != '\t') || (c & 0xfffff800) == 0xd800) {
    ww_job_warn (parser->job, NULL,
                 _ ("Some text has characters that cannot be shown; the rest of it is kept"));
    c = 0xfffd;
  }
  g_string_append_unichar (parser->unescaped, c);
}

static gboolean
read_escape (Parser *parser)
{
  static const char escaped[] = "\"\\/bfnrt", plain[] = "\"\\/\b\f\n\r\t";
  const char *simple = peek (parser) > 0 ? strchr (escaped, peek (parser)) : NULL;

  if (simple != NULL) {
    put_character (parser, plain[simple - escaped]);
    parser->at++;
    return TRUE;
  }
  if (peek (parser) != 'u')
    return syntax_error (parser, _ ("a backslash in a text must be doubled"));
  parser->at++;

  int c = read_hex (parser);

  if (c < 0)
    return syntax_error (parser, _ ("\\u must be followed by four hexadecimal digits"));
  if ((c & 0xfc00) == 0xd800 && looking_at (parser, "\\u")) {
    const char *second = parser->at;

    parser->at += 2;

    int low = read_hex (parser);

    if (low >= 0 && (low & 0xfc00) == 0xdc00)
      c = 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
    else
      parser->at = second;
  }
  put_character (parser, c);
  return TRUE;
}

static guint8
is_special (guchar c)
{
  return (c < 0x20) | (c == '"') | (c == '\\');
}

/* Returns the first byte from @at on that does not stand for itself in a text, or @end. */
static const char *
skip_plain (const char *at, const char *end)
{
  for (; end - at >= RUN; at += RUN) {
    guint8 found = 0;

    for (int i = 0; i < RUN; i++)
      found |= is_special (at[i]);
    if (found)
      break;
  }
  while (at < end && !is_special (*at))
    at++;
  return at;
}

static gboolean
read_string (Parser *parser, const char **text)
{
  GString *unescaped = parser->unescaped;

  for (parser->at++;;) {
    const char *run = parser->at, *stop = skip_plain (run, parser->end);

    parser->at = stop;
    if (stop == parser->end)
      return syntax_error (parser, "");
    parser->at++;
    if (*stop == '"' && unescaped->len == 0) {
      *text = ww_json_tree_add_text (parser->tree, run, stop - run);
      return TRUE;
    }
    g_string_append_len (unescaped, run, stop - run);
    if (*stop == '"')
      break;
    if (*stop != '\\')
      put_character (parser, (guchar) *stop);
    else if (!read_escape (parser))
      return FALSE;
  }
  *text = ww_json_tree_add_text (parser->tree, unescaped->str, unescaped->len);
  g_string_truncate (unescaped, 0);
  return TRUE;
}

static gboolean
is_in_word (int c)
{
  return c >= 0 && (g_ascii_isalnum (c) || c == '.' || c == '-' || c == '+');
}

/* Reads the usual kind of number: a few digits with at most one point between them, and no zero in
 * front. Such digits and their power of ten are exact, so one division rounds correctly. */
static gboolean
read_plain_number (Parser *parser, WwJsonNode *node)
{
  gboolean is_negative = peek (parser) == '-';
  const char *first = parser->at + is_negative, *c = first,
             *end = MIN (parser->end - first, LONGEST_INTEGER) + first;
  gint64 digits = 0, divisor = 1;

  for (; c < end && *c >= '0' && *c <= '9'; c++)
    digits = 10 * digits + (*c - '0');
  if (c == first || (*first == '0' && c - first > 1))
    return FALSE;
  if (c + 1 < end && *c == '.') {
    for (c++; c < end && *c >= '0' && *c <= '9'; c++, divisor *= 10)
      digits = 10 * digits + (*c - '0');
    if (divisor == 1 || c - first - 1 > LONGEST_EXACT)
      return FALSE;
  }
  if (c < parser->end && is_in_word ((guchar) *c))
    return FALSE;
  parser->at = c;
  if (divisor == 1)
    *node = (WwJsonNode){ .type = WW_JSON_INTEGER, .integer = is_negative ? -digits : digits };
  else
    *node = (WwJsonNode){ .type = WW_JSON_REAL,
                          .real = (double) digits / (double) (is_negative ? -divisor : divisor) };
  return TRUE;
}

static gboolean
is_word (const char *word, gsize length, const char *known)
{
  return length == strlen (known) && memcmp (word, known, length) == 0;
}

static gboolean
read_word (Parser *parser, WwJsonNode *node)
{
  const char *word = parser->at;

  while (is_in_word (peek (parser)))
    parser->at++;

  gsize length = parser->at - word;

  if (length == 0)
    return syntax_error (parser, _ ("expected a value"));
  if (is_word (word, length, "null")) {
    *node = (WwJsonNode){ .type = WW_JSON_NULL };
  } else if (is_word (word, length, "true") || is_word (word, length, "false")) {
    *node = (WwJsonNode){ .type = WW_JSON_BOOLEAN, .integer = *word == 't' };
  } else {
    const char *text = ww_json_tree_add_text (parser->tree, word, length);

    *node = (WwJsonNode){ .type = WW_JSON_REAL };
    if (!ww_text_parse_number (text, &node->real))
      *node = (WwJsonNode){ .type = WW_JSON_STRING, .text = text };
  }
  return TRUE;
}

static gboolean
read_key (Parser *parser, const char **key, WwJsonSpan *span)
{
  if (peek (parser) != '"')
    return syntax_error (parser, _ ("expected a key in double quotes"));
  if (!read_string (parser, key))
    return FALSE;
  span->colon = get_offset (parser);
  skip_space (parser);
  if (peek (parser) != ':')
    return syntax_error (parser, _ ("expected a colon"));
  parser->at++;
  skip_space (parser);
  return TRUE;
}

static gboolean
over_limit (const Parser *parser, const char *format, int limit)
{
  g_autofree char *problem = g_strdup_printf (format, limit);

  return fail_here (parser, WW_ERROR_LIMIT, problem);
}

static gboolean read_value (Parser *parser, int depth, WwJsonNode *node);

/* Reads a value, after its key if it @has_key. @lead is as in WwJsonSpan. */
static gboolean
read_member (Parser *parser, guint32 lead, gboolean has_key, int depth, WwJsonMember *member)
{
  WwJsonSpan span = { .lead = lead, .key = get_offset (parser), .colon = get_offset (parser) };

  if (has_key && !read_key (parser, &member->key, &span))
    return FALSE;
  if (parser->spans == NULL)
    return read_value (parser, depth, &member->value);

  guint index = parser->spans->len;

  span.start = get_offset (parser);
  g_array_set_size (parser->spans, index + 1);
  if (!read_value (parser, depth, &member->value))
    return FALSE;
  span.end = get_offset (parser);
  span.next = parser->spans->len;
  g_array_index (parser->spans, WwJsonSpan, index) = span;
  return TRUE;
}

/* Reads the members of an object or the elements of an array, and puts them on @stack. */
static gboolean
read_contents (Parser *parser, gboolean is_object, int depth, GArray *stack)
{
  int closer = is_object ? '}' : ']';

  parser->at++;

  guint32 lead = get_offset (parser);

  skip_space (parser);
  while (peek (parser) != closer) {
    WwJsonMember member;

    if (!read_member (parser, lead, is_object, depth, &member))
      return FALSE;
    g_array_append_vals (stack, is_object ? (gpointer) &member : &member.value, 1);
    skip_space (parser);
    if (peek (parser) == closer)
      break;
    if (peek (parser) != ',')
      return syntax_error (parser, is_object ? _ ("expected a comma or a closing brace")
                                             : _ ("expected a comma or a closing bracket"));
    parser->at++;
    lead = get_offset (parser);
    skip_space (parser);
  }
  parser->at++;
  return TRUE;
}

static gboolean
read_value (Parser *parser, int depth, WwJsonNode *node)
{
  int opener = peek (parser);

  if (++parser->values > WW_MAX_JSON_VALUES)
    return over_limit (parser, _ ("more values than the limit of %'d"), WW_MAX_JSON_VALUES);
  if (opener == '"') {
    *node = (WwJsonNode){ .type = WW_JSON_STRING };
    return read_string (parser, &node->text);
  }
  if (opener != '{' && opener != '[')
    return read_plain_number (parser, node) || read_word (parser, node);
  if (depth == WW_MAX_JSON_DEPTH)
    return over_limit (parser, _ ("nested deeper than the limit of %d levels"), WW_MAX_JSON_DEPTH);

  GArray *stack = opener == '{' ? parser->members : parser->elements;
  guint first = stack->len;

  if (!read_contents (parser, opener == '{', depth + 1, stack))
    return FALSE;

  int count = (int) (stack->len - first);

  *node =
      opener == '{'
          ? ww_json_tree_add_object (parser->tree, &g_array_index (stack, WwJsonMember, first),
                                     count)
          : ww_json_tree_add_array (parser->tree, &g_array_index (stack, WwJsonNode, first), count);
  g_array_set_size (stack, first);
  return TRUE;
}

static void
skip_fence (Parser *parser)
{
  skip_space (parser);
  if (!looking_at (parser, "```"))
    return;
  while (peek (parser) == '`' || (peek (parser) > 0 && g_ascii_isalnum (*parser->at)))
    parser->at++;
  skip_space (parser);
}

static gboolean
read_document (Parser *parser, WwJsonNode *root)
{
  g_autoptr (GString) unescaped = g_string_new (NULL);
  g_autoptr (GArray) elements = g_array_sized_new (FALSE, FALSE, sizeof (WwJsonNode), 1),
                     members = g_array_sized_new (FALSE, FALSE, sizeof (WwJsonMember), 1);
  WwJsonMember whole;

  parser->unescaped = unescaped;
  parser->elements = elements;
  parser->members = members;
  skip_fence (parser);
  if (parser->at == parser->end)
    return ww_fail (parser->error, WW_ERROR_INVALID, _ ("The file is empty"));
  if (peek (parser) != '{' && peek (parser) != '[')
    return ww_fail (parser->error, WW_ERROR_UNKNOWN_FORMAT,
                    _ ("This is not a kind of file that Worldwright can open"));
  if (!read_member (parser, 0, FALSE, 0, &whole))
    return FALSE;
  *root = whole.value;
  skip_fence (parser);
  return parser->at == parser->end ||
         syntax_error (parser, _ ("more text follows the end of the JSON"));
}

gboolean
ww_json_parse (const char *text, gsize length, WwJsonTree *tree, WwJsonNode *root, int *values,
               WwJob *job, GError **error)
{
  const char *start = length > 0 ? text : "";
  Parser parser = { .start = start,
                    .at = start,
                    .end = start + length,
                    .tree = tree,
                    .values = *values,
                    .job = job,
                    .error = error };
  gboolean is_read = read_document (&parser, root);

  *values = parser.values;
  return is_read;
}

GArray *
ww_json_list_spans (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (WwJsonTree) tree = ww_json_tree_new ();
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (WwJsonSpan));
  Parser parser = { .start = text, .at = text, .end = text + length, .tree = tree, .spans = spans };

  return read_document (&parser, &(WwJsonNode){ 0 }) ? g_steal_pointer (&spans) : NULL;
}
