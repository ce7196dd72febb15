/* json-glib 1.6 overflows the stack on deep nesting, refuses a whole file for one unpaired
 * surrogate, cuts a text at \u0000, wraps large integers and reads 010 as 8. Its messages differ
 * between versions as well. So the syntax is checked here, and it only ever sees tame input. */
#include "formats/ww-json-gate.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-text.h"

#define LONGEST_INTEGER 18 /* digits */

typedef struct {
  const char *start, *at, *end;
  GString *out;
  int values;
  WwJob *job;
  GError **error;
} Gate;

static int
peek (const Gate *gate)
{
  return gate->at < gate->end ? (guchar) *gate->at : -1;
}

static gboolean
looking_at (const Gate *gate, const char *text)
{
  return (gsize) (gate->end - gate->at) >= strlen (text) &&
         memcmp (gate->at, text, strlen (text)) == 0;
}

static gboolean
fail_here (const Gate *gate, WwError code, const char *problem)
{
  int line = 1, column = 1;

  for (const char *c = gate->start; c < gate->at; c++) {
    if (*c == '\n' || (*c == '\r' && (c + 1 == gate->end || c[1] != '\n'))) {
      line++;
      column = 1;
    } else if ((*c & 0xc0) != 0x80) {
      column++;
    }
  }
  if (gate->at >= gate->end && code == WW_ERROR_INVALID)
    return ww_fail (gate->error, code, _ ("The file is cut off at line %d, column %d"), line,
                    column);
  return ww_fail (gate->error, code, _ ("Line %d, column %d: %s"), line, column, problem);
}

static gboolean
syntax_error (const Gate *gate, const char *problem)
{
  return fail_here (gate, WW_ERROR_INVALID, problem);
}

static void
skip_line (Gate *gate)
{
  while (gate->at < gate->end && *gate->at != '\n' && *gate->at != '\r')
    gate->at++;
}

static void
skip_space (Gate *gate)
{
  while (gate->at < gate->end) {
    char c = *gate->at;

    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      gate->at++;
    } else if (c == '/' && looking_at (gate, "//")) {
      skip_line (gate);
    } else if (c == '/' && looking_at (gate, "/*")) {
      for (gate->at += 2; gate->at < gate->end && !looking_at (gate, "*/");)
        gate->at++;
      gate->at = MIN (gate->at + 2, gate->end);
    } else if (c == '\xc2' && looking_at (gate, "\xc2\xa0")) {
      gate->at += 2;
    } else {
      return;
    }
  }
}

static int
read_hex (Gate *gate)
{
  int value = 0;

  for (int i = 0; i < 4; i++, gate->at++) {
    if (gate->at == gate->end || !g_ascii_isxdigit (*gate->at))
      return -1;
    value = value << 4 | g_ascii_xdigit_value (*gate->at);
  }
  return value;
}

static void
put_character (Gate *gate, gunichar c)
{
  static const char plain[] = "\"\\\n\r\t", escaped[] = "\"\\nrt";
  const char *special = c > 0 && c < 128 ? strchr (plain, (int) c) : NULL;

  if (special != NULL) {
    g_string_append_c (gate->out, '\\');
    g_string_append_c (gate->out, escaped[special - plain]);
  } else if (c < 0x20 || (c & 0xfffff800) == 0xd800) {
    ww_job_warn (gate->job, NULL,
                 _ ("Some text has characters that cannot be shown; the rest of it is kept"));
    g_string_append_unichar (gate->out, 0xfffd);
  } else {
    g_string_append_unichar (gate->out, c);
  }
}

static gboolean
read_escape (Gate *gate)
{
  static const char escaped[] = "\"\\/bfnrt", plain[] = "\"\\/\b\f\n\r\t";
  const char *simple = peek (gate) > 0 ? strchr (escaped, peek (gate)) : NULL;

  if (simple != NULL) {
    put_character (gate, plain[simple - escaped]);
    gate->at++;
    return TRUE;
  }
  if (peek (gate) != 'u')
    return syntax_error (gate, _ ("a backslash in a text must be doubled"));
  gate->at++;

  int c = read_hex (gate);

  if (c < 0)
    return syntax_error (gate, _ ("\\u must be followed by four hexadecimal digits"));
  if ((c & 0xfc00) == 0xd800 && looking_at (gate, "\\u")) {
    const char *second = gate->at;

    gate->at += 2;

    int low = read_hex (gate);

    if (low >= 0 && (low & 0xfc00) == 0xdc00)
      c = 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
    else
      gate->at = second;
  }
  put_character (gate, c);
  return TRUE;
}

static gboolean
read_string (Gate *gate)
{
  g_string_append_c (gate->out, *gate->at++);
  while (TRUE) {
    const char *run = gate->at, *stop = run;

    while (stop < gate->end && (guchar) *stop >= 0x20 && *stop != '"' && *stop != '\\')
      stop++;
    g_string_append_len (gate->out, run, stop - run);
    gate->at = stop;
    if (stop == gate->end)
      return syntax_error (gate, "");
    gate->at++;
    if (*stop == '"')
      break;
    if (*stop != '\\')
      put_character (gate, (guchar) *stop);
    else if (!read_escape (gate))
      return FALSE;
  }
  g_string_append_c (gate->out, '"');
  return TRUE;
}

/* Digits with at most one point between them, and no zero in front. */
static gboolean
is_tame_number (const char *text, const char *end)
{
  const char *first = text + (*text == '-'), *c = first;

  while (c < end && g_ascii_isdigit (*c))
    c++;
  if (c == first || c - first > LONGEST_INTEGER || (*first == '0' && c - first > 1))
    return FALSE;
  if (c + 1 < end && *c == '.')
    for (c++; c < end && g_ascii_isdigit (*c);)
      c++;
  return c == end;
}

static gboolean
read_word (Gate *gate)
{
  const char *word = gate->at;

  while (gate->at < gate->end &&
         (g_ascii_isalnum (*gate->at) || *gate->at == '.' || *gate->at == '-' || *gate->at == '+'))
    gate->at++;

  gssize length = gate->at - word;

  if (length == 0)
    return syntax_error (gate, _ ("expected a value"));
  if (is_tame_number (word, gate->at) ||
      (length == 4 && (memcmp (word, "true", 4) == 0 || memcmp (word, "null", 4) == 0)) ||
      (length == 5 && memcmp (word, "false", 5) == 0)) {
    g_string_append_len (gate->out, word, length);
    return TRUE;
  }

  g_autofree char *text = g_strndup (word, length);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (ww_text_parse_number (text, &number))
    g_string_append (gate->out, g_ascii_formatd (buffer, sizeof buffer, "%.17e", number));
  else
    g_string_append_printf (gate->out, "\"%s\"", text);
  return TRUE;
}

static gboolean
read_key (Gate *gate)
{
  if (peek (gate) != '"')
    return syntax_error (gate, _ ("expected a key in double quotes"));
  if (!read_string (gate))
    return FALSE;
  skip_space (gate);
  if (peek (gate) != ':')
    return syntax_error (gate, _ ("expected a colon"));
  g_string_append_c (gate->out, *gate->at++);
  skip_space (gate);
  return TRUE;
}

static gboolean
over_limit (const Gate *gate, const char *format, int limit)
{
  g_autofree char *problem = g_strdup_printf (format, limit);

  return fail_here (gate, WW_ERROR_LIMIT, problem);
}

static gboolean
read_value (Gate *gate, int depth)
{
  int opener = peek (gate), closer = opener == '{' ? '}' : ']';

  if (++gate->values > WW_MAX_JSON_VALUES)
    return over_limit (gate, _ ("more values than the limit of %'d"), WW_MAX_JSON_VALUES);
  if (opener != '{' && opener != '[')
    return opener == '"' ? read_string (gate) : read_word (gate);
  if (depth == WW_MAX_JSON_DEPTH)
    return over_limit (gate, _ ("nested deeper than the limit of %d levels"), WW_MAX_JSON_DEPTH);

  g_string_append_c (gate->out, *gate->at++);
  skip_space (gate);
  while (peek (gate) != closer) {
    if ((opener == '{' && !read_key (gate)) || !read_value (gate, depth + 1))
      return FALSE;
    skip_space (gate);
    if (peek (gate) == closer)
      break;
    if (peek (gate) != ',')
      return syntax_error (gate, opener == '{' ? _ ("expected a comma or a closing brace")
                                               : _ ("expected a comma or a closing bracket"));
    gate->at++;
    skip_space (gate);
    if (peek (gate) != closer)
      g_string_append_c (gate->out, ',');
  }
  g_string_append_c (gate->out, *gate->at++);
  return TRUE;
}

static void
skip_fence (Gate *gate)
{
  skip_space (gate);
  if (!looking_at (gate, "```"))
    return;
  while (peek (gate) == '`' || (peek (gate) > 0 && g_ascii_isalnum (*gate->at)))
    gate->at++;
  skip_space (gate);
}

static gboolean
read_document (Gate *gate)
{
  skip_fence (gate);
  if (gate->at == gate->end)
    return ww_fail (gate->error, WW_ERROR_INVALID, _ ("The file is empty"));
  if (peek (gate) != '{' && peek (gate) != '[')
    return ww_fail (gate->error, WW_ERROR_UNKNOWN_FORMAT,
                    _ ("This is not a kind of file that Worldwright can open"));
  if (!read_value (gate, 0))
    return FALSE;
  skip_fence (gate);
  return gate->at == gate->end || syntax_error (gate, _ ("more text follows the end of the JSON"));
}

GString *
ww_json_clean (const char *text, gsize length, int *values, WwJob *job, GError **error)
{
  g_autoptr (GString) out = g_string_sized_new (length);
  const char *start = length > 0 ? text : "";
  Gate gate = { start, start, start + length, out, *values, job, error };
  gboolean clean = read_document (&gate);

  *values = gate.values;
  return clean ? g_steal_pointer (&out) : NULL;
}
