#include "generate/names/ww-name-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ww-error.h"

#define MOST_NAMES 2000 /* More would teach it nothing. */
#define LONGEST 40      /* letters; what is longer is no name */
#define ORDER 3
#define MANY_NAMES 150 /* With fewer, the longest context would only repeat the list. */
#define AZGAAR_FIELDS 6
#define END 0        /* comes before the first letter, and after the last */
#define PATIENCE 150 /* refused words, after which it asks less of them */
#define TRIES_PER_PART 60

typedef struct {
  gunichar letters[LONGEST + 1];
  int length;
} Word;

struct WwNameList {
  GArray *words;
  GHashTable *followers; /* from a context to an array of the letters that came after it */
  int shortest, longest;
  int most_consonants; /* in a row */
};

static gboolean
is_vowel (gunichar letter)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  g_unichar_fully_decompose (letter, FALSE, parts, G_N_ELEMENTS (parts));
  return parts[0] > 127 || !g_ascii_isalpha (parts[0]) || strchr ("aeiouy", (int) parts[0]) != NULL;
}

static int
count_consonants (const Word *word)
{
  int most = 0;

  for (int i = 0, run = 0; i < word->length; i++) {
    run = is_vowel (word->letters[i]) ? 0 : run + 1;
    most = MAX (most, run);
  }
  return most;
}

/* The @order letters before the place @at, as one number. */
static gint64
get_context (const Word *word, int at, int order)
{
  guint64 context = 1;

  for (int i = at - order; i < at; i++)
    context = context << 21 | (i >= 0 ? word->letters[i] : END);
  return (gint64) context;
}

static void
learn (WwNameList *list, const char *name)
{
  Word word = { .length = 0 };

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    word.letters[word.length++] = g_utf8_get_char (c);
  for (int at = 0; at <= word.length; at++) {
    for (int order = 1; order <= ORDER; order++) {
      gint64 context = get_context (&word, at, order);
      GArray *letters = g_hash_table_lookup (list->followers, &context);

      if (letters == NULL)
        g_hash_table_insert (list->followers, g_memdup2 (&context, sizeof context),
                             letters = g_array_new (FALSE, FALSE, sizeof (gunichar)));
      g_array_append_val (letters, word.letters[at]);
    }
  }
  list->shortest = MIN (list->shortest, word.length);
  list->longest = MAX (list->longest, word.length);
  list->most_consonants = MAX (list->most_consonants, count_consonants (&word));
  g_array_append_val (list->words, word);
}

/* Bullets, numbers and quotes around a name are left out. NULL if there is no name. */
static char *
clean_name (const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, -1),
                  *name = g_utf8_normalize (lower, -1, G_NORMALIZE_NFC);
  const char *first = NULL, *end = NULL;

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c)) {
    if (g_unichar_isalpha (g_utf8_get_char (c)) ||
        (first != NULL && g_unichar_ismark (g_utf8_get_char (c)))) {
      first = first != NULL ? first : c;
      end = g_utf8_next_char (c);
    }
  }
  if (first == NULL || g_utf8_strlen (first, end - first) < 2 ||
      g_utf8_strlen (first, end - first) > LONGEST)
    return NULL;
  return g_strndup (first, end - first);
}

static void
learn_line (WwNameList *list, const char *line, GHashTable *seen)
{
  g_auto (GStrv) fields = g_strsplit (line, "|", AZGAAR_FIELDS);
  g_auto (GStrv) names = g_strsplit_set (
      g_strv_length (fields) == AZGAAR_FIELDS ? fields[AZGAAR_FIELDS - 1] : line, ",;|\t", -1);

  for (int i = 0; names[i] != NULL && list->words->len < MOST_NAMES; i++) {
    char *name = clean_name (names[i]);

    if (name != NULL && g_hash_table_add (seen, name))
      learn (list, name);
  }
}

WwNameList *
ww_name_list_new (const char *text, GError **error)
{
  g_autoptr (WwNameList) list = g_new0 (WwNameList, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  list->words = g_array_new (FALSE, FALSE, sizeof (Word));
  list->followers =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_array_unref);
  list->shortest = LONGEST;
  if (text != NULL && strlen (text) > WW_MAX_NAME_LIST) {
    g_set_error (error, WW_ERROR, WW_ERROR_LIMIT, _ ("A list of names can be %d MiB at most"),
                 WW_MAX_NAME_LIST >> 20);
    return NULL;
  }

  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);

  for (int i = 0; lines[i] != NULL && list->words->len < MOST_NAMES; i++)
    learn_line (list, lines[i], seen);
  if (list->words->len >= WW_LEAST_NAMES)
    return g_steal_pointer (&list);
  g_set_error (error, WW_ERROR, WW_ERROR_INVALID,
               ngettext ("The list has %u name. It needs at least %d different ones to learn from",
                         "The list has %u names. It needs at least %d different ones to learn from",
                         list->words->len),
               list->words->len, WW_LEAST_NAMES);
  return NULL;
}

void
ww_name_list_free (WwNameList *list)
{
  g_array_unref (list->words);
  g_hash_table_unref (list->followers);
  g_free (list);
}

/* @freedom is the chance of looking back one letter less. */
static Word
walk (const WwNameList *list, float freedom, WwRandom *random)
{
  Word word = { .length = 0 };

  for (; word.length < LONGEST; word.length++) {
    int order = list->words->len >= MANY_NAMES ? ORDER : ORDER - 1;
    const GArray *letters = NULL;

    if (ww_random_chance (random, freedom))
      order--;
    for (; letters == NULL; order--)
      letters = g_hash_table_lookup (list->followers,
                                     &(gint64){ get_context (&word, word.length, order) });
    word.letters[word.length] =
        g_array_index (letters, gunichar, ww_random_index (random, (int) letters->len));
    if (word.letters[word.length] == END)
      break;
  }
  return word;
}

/* Whether at most @edits letters, which is 0 or 1, would have to be added, dropped or changed. */
static gboolean
resembles (const Word *a, const Word *b, int edits)
{
  int head = 0, tail = 0, shorter = MIN (a->length, b->length);

  while (head < shorter && a->letters[head] == b->letters[head])
    head++;
  while (head + tail < shorter &&
         a->letters[a->length - 1 - tail] == b->letters[b->length - 1 - tail])
    tail++;
  return MAX (a->length, b->length) - head - tail <= edits;
}

static gboolean
has_triple_letter (const Word *word)
{
  for (int i = 2; i < word->length; i++)
    if (word->letters[i] == word->letters[i - 1] && word->letters[i] == word->letters[i - 2])
      return TRUE;
  return FALSE;
}

static gboolean
is_acceptable (const WwNameList *list, const Word *word, gboolean strictly)
{
  if (word->length < list->shortest ||
      (strictly && (word->length > list->longest || has_triple_letter (word) ||
                    count_consonants (word) > list->most_consonants)))
    return FALSE;
  for (guint i = 0; i < list->words->len; i++)
    if (resembles (word, &g_array_index (list->words, Word, i), strictly && word->length > 3))
      return FALSE;
  return TRUE;
}

static void
append_word (GString *name, const Word *word)
{
  for (int i = 0; i < word->length; i++) {
    gboolean begins =
        name->len == 0 || name->str[name->len - 1] == ' ' || name->str[name->len - 1] == '-';

    g_string_append_unichar (name,
                             begins ? g_unichar_totitle (word->letters[i]) : word->letters[i]);
  }
}

/* When a small list has no more to give, its words are run together. */
char *
ww_name_list_coin (const WwNameList *list, int tries, WwRandom *random)
{
  g_return_val_if_fail (list != NULL && random != NULL, NULL);

  GString *name = g_string_new (NULL);

  for (int parts = 1 + tries / TRIES_PER_PART, refused = 0; parts > 0; refused++) {
    Word word = walk (list, 0.12f + 0.02f * (float) tries + 0.004f * (float) refused, random);
    gboolean is_good = is_acceptable (list, &word, refused < PATIENCE);

    /* A list that gives nothing but its own names gets two of those run together. */
    if (is_good || refused >= 2 * PATIENCE)
      append_word (name, &word);
    if (is_good || refused > 2 * PATIENCE)
      parts--;
  }
  return g_string_free (name, FALSE);
}
