#include "generate/tables/ww-template.h"

void
ww_template_append (GString *template, const char *text)
{
  g_return_if_fail (template != NULL && text != NULL);

  for (; *text != '\0'; text++) {
    if (*text == ' ' && (template->len == 0 || g_ascii_isspace (template->str[template->len - 1])))
      continue;
    if (*text == '{' || *text == '\\')
      g_string_append_c (template, '\\');
    g_string_append_c (template, *text);
  }
}

static gboolean
begins_sentence (const char *text, gsize at)
{
  return at >= 2 && text[at - 1] == ' ' && strchr (".!?", text[at - 2]) != NULL;
}

static gboolean
follows_article (const char *text, gsize at)
{
  return at >= 2 && text[at - 1] == ' ' && g_ascii_tolower (text[at - 2]) == 'a' &&
         (at == 2 || g_ascii_isspace (text[at - 3]));
}

static gboolean
begins_with_vowel (const char *word)
{
  static const char *const exceptions[] = { "eu", "ewe", "one ", "one-", "unic", "unif", "use" };

  for (gsize i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (g_ascii_strncasecmp (word, exceptions[i], strlen (exceptions[i])) == 0)
      return FALSE;
  return *word != '\0' && strchr ("aeiou", g_ascii_tolower (*word)) != NULL;
}

static void
capitalize (GString *text, gsize at)
{
  const char *letter = text->str + at;
  gunichar capital = g_unichar_totitle (g_utf8_get_char (letter));

  if (!g_unichar_islower (g_utf8_get_char (letter)))
    return;
  g_string_erase (text, (gssize) at, g_utf8_next_char (letter) - letter);
  g_string_insert_unichar (text, (gssize) at, capital);
}

void
ww_template_join_at (GString *template, gsize start)
{
  g_return_if_fail (template != NULL && start <= template->len);

  if (begins_sentence (template->str, start))
    capitalize (template, start);
  else if (follows_article (template->str, start) && begins_with_vowel (template->str + start))
    g_string_insert_c (template, (gssize) start - 1, 'n');
}

/* Appends the plain text up to the next fact, and returns that fact. */
static char *
next_fact (const char **at, GString *text)
{
  for (; **at != '\0'; (*at)++) {
    gsize length = **at == '{' ? strcspn (*at + 1, "{}") : 0;

    if (length > 0 && (*at)[1 + length] == '}') {
      *at += length + 2;
      return g_strndup (*at - length - 1, length);
    }
    if (**at == '\\' && (*at)[1] != '\0')
      (*at)++;
    g_string_append_c (text, **at);
  }
  return NULL;
}

char *
ww_template_fill (const char *template, WwFactFunc func, gconstpointer data)
{
  g_return_val_if_fail (template != NULL && func != NULL, NULL);

  g_autoptr (GString) text = g_string_new (NULL);

  while (TRUE) {
    g_autofree char *fact = next_fact (&template, text);
    const char *words = fact != NULL ? func (fact, data) : NULL;
    gsize start = text->len;

    if (fact == NULL)
      break;
    if (words == NULL)
      return NULL;
    g_string_append (text, words);
    ww_template_join_at (text, start);
  }
  capitalize (text, 0);
  return g_strstrip (g_string_free (g_steal_pointer (&text), FALSE));
}
