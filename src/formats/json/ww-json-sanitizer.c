/* json-glib 1.6 overflows the stack on deep nesting, refuses a whole file for one unpaired
 * surrogate, cuts a text at \u0000, wraps large integers and reads 010 as 8. Its messages differ
 * between versions as well. So the syntax is checked here, and it only ever sees tame input. */
#include "formats/json/ww-json-sanitizer.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-text.h"

#define LONGEST_INTEGER 18 /* digits */

typedef struct {
  const char *start, *at, *end;
  GString *out;
  GArray *spans; /* or NULL */
  int values;
  WwJob *job;
  GError **error;
} Sanitizer;

static int
peek (const Sanitizer *sanitizer)
{
  return sanitizer->at < sanitizer->end ? (guchar) *sanitizer->at : -1;
}

static guint32
get_offset (const Sanitizer *sanitizer)
{
  return (guint32) (sanitizer->at - sanitizer->start);
}

static gboolean
looking_at (const Sanitizer *sanitizer, const char *text)
{
  return (gsize) (sanitizer->end - sanitizer->at) >= strlen (text) &&
         memcmp (sanitizer->at, text, strlen (text)) == 0;
}

static gboolean
fail_here (const Sanitizer *sanitizer, WwError code, const char *problem)
{
  int line = 1, column = 1;

  for (const char *c = sanitizer->start; c < sanitizer->at; c++) {
    if (*c == '\n' || (*c == '\r' && (c + 1 == sanitizer->end || c[1] != '\n'))) {
      line++;
      column = 1;
    } else if ((*c & 0xc0) != 0x80) {
      column++;
    }
  }
  if (sanitizer->at >= sanitizer->end && code == WW_ERROR_INVALID)
    return ww_fail (sanitizer->error, code, _ ("The file is cut off at line %d, column %d"), line,
                    column);
  return ww_fail (sanitizer->error, code, _ ("Line %d, column %d: %s"), line, column, problem);
}

static gboolean
syntax_error (const Sanitizer *sanitizer, const char *problem)
{
  return fail_here (sanitizer, WW_ERROR_INVALID, problem);
}

static void
skip_line (Sanitizer *sanitizer)
{
  while (sanitizer->at < sanitizer->end && *sanitizer->at != '\n' && *sanitizer->at != '\r')
    sanitizer->at++;
}

static void
skip_space (Sanitizer *sanitizer)
{
  while (sanitizer->at < sanitizer->end) {
    char c = *sanitizer->at;

    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      sanitizer->at++;
    } else if (c == '/' && looking_at (sanitizer, "//")) {
      skip_line (sanitizer);
    } else if (c == '/' && looking_at (sanitizer, "/*")) {
      for (sanitizer->at += 2; sanitizer->at < sanitizer->end && !looking_at (sanitizer, "*/");)
        sanitizer->at++;
      sanitizer->at = MIN (sanitizer->at + 2, sanitizer->end);
    } else if (c == '\xc2' && looking_at (sanitizer, "\xc2\xa0")) {
      sanitizer->at += 2;
    } else {
      return;
    }
  }
}

static int
read_hex (Sanitizer *sanitizer)
{
  int value = 0;

  for (int i = 0; i < 4; i++, sanitizer->at++) {
    if (sanitizer->at == sanitizer->end || !g_ascii_isxdigit (*sanitizer->at))
      return -1;
    value = value << 4 | g_ascii_xdigit_value (*sanitizer->at);
  }
  return value;
}

static void
put_character (Sanitizer *sanitizer, gunichar c)
{
  static const char plain[] = "\"\\\n\r\t", escaped[] = "\"\\nrt";
  const char *special = c > 0 && c < 128 ? strchr (plain, (int) c) : NULL;

  if (special != NULL) {
    g_string_append_c (sanitizer->out, '\\');
    g_string_append_c (sanitizer->out, escaped[special - plain]);
  } else if (c < 0x20 || (c & 0xfffff800) == 0xd800) {
    ww_job_warn (sanitizer->job, NULL,
                 _ ("Some text has characters that cannot be shown; the rest of it is kept"));
    g_string_append_unichar (sanitizer->out, 0xfffd);
  } else {
    g_string_append_unichar (sanitizer->out, c);
  }
}

static gboolean
read_escape (Sanitizer *sanitizer)
{
  static const char escaped[] = "\"\\/bfnrt", plain[] = "\"\\/\b\f\n\r\t";
  const char *simple = peek (sanitizer) > 0 ? strchr (escaped, peek (sanitizer)) : NULL;

  if (simple != NULL) {
    put_character (sanitizer, plain[simple - escaped]);
    sanitizer->at++;
    return TRUE;
  }
  if (peek (sanitizer) != 'u')
    return syntax_error (sanitizer, _ ("a backslash in a text must be doubled"));
  sanitizer->at++;

  int c = read_hex (sanitizer);

  if (c < 0)
    return syntax_error (sanitizer, _ ("\\u must be followed by four hexadecimal digits"));
  if ((c & 0xfc00) == 0xd800 && looking_at (sanitizer, "\\u")) {
    const char *second = sanitizer->at;

    sanitizer->at += 2;

    int low = read_hex (sanitizer);

    if (low >= 0 && (low & 0xfc00) == 0xdc00)
      c = 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
    else
      sanitizer->at = second;
  }
  put_character (sanitizer, c);
  return TRUE;
}

static gboolean
read_string (Sanitizer *sanitizer)
{
  g_string_append_c (sanitizer->out, *sanitizer->at++);
  while (TRUE) {
    const char *run = sanitizer->at, *stop = run;

    while (stop < sanitizer->end && (guchar) *stop >= 0x20 && *stop != '"' && *stop != '\\')
      stop++;
    g_string_append_len (sanitizer->out, run, stop - run);
    sanitizer->at = stop;
    if (stop == sanitizer->end)
      return syntax_error (sanitizer, "");
    sanitizer->at++;
    if (*stop == '"')
      break;
    if (*stop != '\\')
      put_character (sanitizer, (guchar) *stop);
    else if (!read_escape (sanitizer))
      return FALSE;
  }
  g_string_append_c (sanitizer->out, '"');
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
read_word (Sanitizer *sanitizer)
{
  const char *word = sanitizer->at;

  while (sanitizer->at < sanitizer->end &&
         (g_ascii_isalnum (*sanitizer->at) || *sanitizer->at == '.' || *sanitizer->at == '-' ||
          *sanitizer->at == '+'))
    sanitizer->at++;

  gssize length = sanitizer->at - word;

  if (length == 0)
    return syntax_error (sanitizer, _ ("expected a value"));
  if (is_tame_number (word, sanitizer->at) ||
      (length == 4 && (memcmp (word, "true", 4) == 0 || memcmp (word, "null", 4) == 0)) ||
      (length == 5 && memcmp (word, "false", 5) == 0)) {
    g_string_append_len (sanitizer->out, word, length);
    return TRUE;
  }

  g_autofree char *text = g_strndup (word, length);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (ww_text_parse_number (text, &number))
    g_string_append (sanitizer->out, g_ascii_formatd (buffer, sizeof buffer, "%.17e", number));
  else
    g_string_append_printf (sanitizer->out, "\"%s\"", text);
  return TRUE;
}

static gboolean
read_key (Sanitizer *sanitizer, WwJsonSpan *span)
{
  if (peek (sanitizer) != '"')
    return syntax_error (sanitizer, _ ("expected a key in double quotes"));
  if (!read_string (sanitizer))
    return FALSE;
  span->colon = get_offset (sanitizer);
  skip_space (sanitizer);
  if (peek (sanitizer) != ':')
    return syntax_error (sanitizer, _ ("expected a colon"));
  g_string_append_c (sanitizer->out, *sanitizer->at++);
  skip_space (sanitizer);
  return TRUE;
}

static gboolean
over_limit (const Sanitizer *sanitizer, const char *format, int limit)
{
  g_autofree char *problem = g_strdup_printf (format, limit);

  return fail_here (sanitizer, WW_ERROR_LIMIT, problem);
}

static gboolean read_value (Sanitizer *sanitizer, int depth);

/* Reads a value, after its key if it @has_key. @lead is as in WwJsonSpan. */
static gboolean
read_member (Sanitizer *sanitizer, guint32 lead, gboolean has_key, int depth)
{
  WwJsonSpan span = { .lead = lead,
                      .key = get_offset (sanitizer),
                      .colon = get_offset (sanitizer) };

  if (has_key && !read_key (sanitizer, &span))
    return FALSE;
  if (sanitizer->spans == NULL)
    return read_value (sanitizer, depth);

  guint index = sanitizer->spans->len;

  span.start = get_offset (sanitizer);
  g_array_set_size (sanitizer->spans, index + 1);
  if (!read_value (sanitizer, depth))
    return FALSE;
  span.end = get_offset (sanitizer);
  span.next = sanitizer->spans->len;
  g_array_index (sanitizer->spans, WwJsonSpan, index) = span;
  return TRUE;
}

static gboolean
read_value (Sanitizer *sanitizer, int depth)
{
  int opener = peek (sanitizer), closer = opener == '{' ? '}' : ']';

  if (++sanitizer->values > WW_MAX_JSON_VALUES)
    return over_limit (sanitizer, _ ("more values than the limit of %'d"), WW_MAX_JSON_VALUES);
  if (opener != '{' && opener != '[')
    return opener == '"' ? read_string (sanitizer) : read_word (sanitizer);
  if (depth == WW_MAX_JSON_DEPTH)
    return over_limit (sanitizer, _ ("nested deeper than the limit of %d levels"),
                       WW_MAX_JSON_DEPTH);

  g_string_append_c (sanitizer->out, *sanitizer->at++);

  guint32 lead = get_offset (sanitizer);

  skip_space (sanitizer);
  while (peek (sanitizer) != closer) {
    if (!read_member (sanitizer, lead, opener == '{', depth + 1))
      return FALSE;
    skip_space (sanitizer);
    if (peek (sanitizer) == closer)
      break;
    if (peek (sanitizer) != ',')
      return syntax_error (sanitizer, opener == '{' ? _ ("expected a comma or a closing brace")
                                                    : _ ("expected a comma or a closing bracket"));
    sanitizer->at++;
    lead = get_offset (sanitizer);
    skip_space (sanitizer);
    if (peek (sanitizer) != closer)
      g_string_append_c (sanitizer->out, ',');
  }
  g_string_append_c (sanitizer->out, *sanitizer->at++);
  return TRUE;
}

static void
skip_fence (Sanitizer *sanitizer)
{
  skip_space (sanitizer);
  if (!looking_at (sanitizer, "```"))
    return;
  while (peek (sanitizer) == '`' || (peek (sanitizer) > 0 && g_ascii_isalnum (*sanitizer->at)))
    sanitizer->at++;
  skip_space (sanitizer);
}

static gboolean
read_document (Sanitizer *sanitizer)
{
  skip_fence (sanitizer);
  if (sanitizer->at == sanitizer->end)
    return ww_fail (sanitizer->error, WW_ERROR_INVALID, _ ("The file is empty"));
  if (peek (sanitizer) != '{' && peek (sanitizer) != '[')
    return ww_fail (sanitizer->error, WW_ERROR_UNKNOWN_FORMAT,
                    _ ("This is not a kind of file that Worldwright can open"));
  if (!read_member (sanitizer, 0, FALSE, 0))
    return FALSE;
  skip_fence (sanitizer);
  return sanitizer->at == sanitizer->end ||
         syntax_error (sanitizer, _ ("more text follows the end of the JSON"));
}

GString *
ww_json_sanitize (const char *text, gsize length, int *values, WwJob *job, GError **error)
{
  g_autoptr (GString) out = g_string_sized_new (length);
  const char *start = length > 0 ? text : "";
  Sanitizer sanitizer = { .start = start,
                          .at = start,
                          .end = start + length,
                          .out = out,
                          .values = *values,
                          .job = job,
                          .error = error };
  gboolean clean = read_document (&sanitizer);

  *values = sanitizer.values;
  return clean ? g_steal_pointer (&out) : NULL;
}

GArray *
ww_json_list_spans (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (GString) out = g_string_sized_new (length);
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (WwJsonSpan));
  Sanitizer sanitizer = {
    .start = text, .at = text, .end = text + length, .out = out, .spans = spans
  };

  return read_document (&sanitizer) ? g_steal_pointer (&spans) : NULL;
}
