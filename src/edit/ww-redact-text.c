#include "edit/ww-redact-private.h"

static gboolean
is_whole_word (const char *text, const char *start, const char *end)
{
  return (start == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (start)))) &&
         !g_unichar_isalnum (g_utf8_get_char (end));
}

static gboolean
ends_sentence (const char *at)
{
  return *at == '\n' || (strchr (".!?", *at) != NULL && (at[1] == '\0' || g_ascii_isspace (at[1])));
}

/* Removes the sentence that holds the bytes from @start to @end, and returns where it began. */
static gsize
erase_sentence (GString *text, gsize start, gsize end)
{
  while (start > 0 && !ends_sentence (text->str + start - 1))
    start--;
  while (end < text->len && !ends_sentence (text->str + end))
    end++;
  g_string_erase (text, (gssize) start, (gssize) (MIN (end + 1, text->len) - start));
  return start;
}

char *
ww_redact_text (const char *text, const GPtrArray *names)
{
  GString *kept = g_string_new (text);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    for (const char *found = strstr (kept->str, name); found != NULL;
         found = strstr (found, name)) {
      gsize start = found - kept->str;

      if (is_whole_word (kept->str, found, found + strlen (name)))
        found = kept->str + erase_sentence (kept, start, start + strlen (name));
      else
        found = g_utf8_next_char (found);
    }
  }
  return g_strstrip (g_string_free (kept, FALSE));
}
