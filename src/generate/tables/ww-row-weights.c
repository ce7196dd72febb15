/* The numbers in front of rows. Where they count on from row to row they are the results of dice,
 * as in a printed table. Otherwise "3:" is a weight, and "3 goblins" is just a text. */
#include "generate/tables/ww-random-tables-private.h"

#define MOST_DICE 4
#define MOST_SIDES 20 /* of several dice */

typedef struct {
  gint64 low, high;
  gboolean is_range;
  char mark;    /* what follows the number; '\0' if the row has none */
  gsize length; /* of all that is not the row's text */
} Number;

/* On percentile dice, 00 is a hundred. */
static gint64
read_face (const char **text)
{
  const char *start = *text;
  gint64 value = 0;

  for (; g_ascii_isdigit (**text); (*text)++)
    value = MIN (10 * value + g_ascii_digit_value (**text), G_MAXINT);
  return value == 0 && *text - start == 2 ? 100 : value;
}

static const char *
skip_dash (const char *text)
{
  static const char *const dashes[] = { "-", "–", "—" };

  text += strspn (text, " ");
  for (gsize i = 0; i < G_N_ELEMENTS (dashes); i++) {
    if (g_str_has_prefix (text, dashes[i])) {
      text += strlen (dashes[i]);
      return text + strspn (text, " ");
    }
  }
  return NULL;
}

static Number
read_number (const char *text)
{
  const char *at = text;
  Number number = { 0 };

  if (!g_ascii_isdigit (*at))
    return number;
  number.low = number.high = read_face (&at);

  const char *second = skip_dash (at);

  if (second != NULL && g_ascii_isdigit (*second)) {
    at = second;
    number.high = read_face (&at);
    number.is_range = TRUE;
  }

  const char *mark = at + strspn (at, " ");

  /* Neither “3.5 miles” nor “12:30” is a numbered row. */
  if (*mark == '\t' || (*mark != '\0' && strchr (":.)", *mark) && !g_ascii_isdigit (mark[1])))
    number.mark = *mark++;
  else if (mark > at)
    number.mark = ' ';
  number.length = mark - text + strspn (mark, " \t");
  return number;
}

static gboolean
counts_on (const Number *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if (numbers[i].mark == '\0' || (i > 0 && numbers[i].low != numbers[i - 1].high + 1))
      return FALSE;
  return count > 1;
}

/* The number of ways in which so many dice give @sum. */
static int
count_throws (int dice, int sides, gint64 sum)
{
  int ways = 0;

  if (dice == 1)
    return sum >= 1 && sum <= sides;
  for (int face = 1; face <= sides; face++)
    ways += count_throws (dice - 1, sides, sum - face);
  return ways;
}

gboolean
ww_results_are_of_several_dice (gint64 least, gint64 most)
{
  return least >= 2 && least <= MOST_DICE && most % least == 0 && most / least >= 4 &&
         most / least <= MOST_SIDES;
}

/* A table from 2 to 12 is for two dice, and its middle comes up more often. */
static gint64
weigh_result (Number number, gint64 least, gint64 most)
{
  gint64 weight = 0;

  if (!ww_results_are_of_several_dice (least, most) || number.high > most)
    return number.high - number.low + 1;
  for (gint64 sum = number.low; sum <= number.high; sum++)
    weight += count_throws ((int) least, (int) (most / least), sum);
  return weight;
}

static gint64
weigh_alone (Number number)
{
  if (number.is_range)
    return number.high - number.low + 1;
  return number.mark == ':' ? number.low : 1;
}

static gsize
measure_bullet (const char *text)
{
  static const char *const bullets[] = { "- ", "* ", "• " };

  for (gsize i = 0; i < G_N_ELEMENTS (bullets); i++)
    if (g_str_has_prefix (text, bullets[i]))
      return strlen (bullets[i]);
  return 0;
}

const WwRowSource *
ww_weigh_rows (GArray *sources)
{
  WwRowSource *rows = (WwRowSource *) sources->data;
  g_autofree Number *numbers = g_new0 (Number, sources->len + 1);

  for (guint i = 0; i < sources->len; i++) {
    g_string_erase (rows[i].text, 0, (gssize) measure_bullet (rows[i].text->str));
    numbers[i] = read_number (rows[i].text->str);
  }

  gboolean are_results = counts_on (numbers, sources->len);

  for (guint i = 0; i < sources->len; i++) {
    gboolean is_numbered = are_results || (numbers[i].mark != '\0' && numbers[i].mark != ' ');
    gint64 weight = 1;

    if (are_results)
      weight = weigh_result (numbers[i], numbers[0].low, numbers[sources->len - 1].high);
    else if (is_numbered)
      weight = weigh_alone (numbers[i]);
    if (weight < 1 || weight > WW_MAX_WEIGHT)
      return &rows[i];
    rows[i].weight = (int) weight;
    if (are_results)
      rows[i].results = (WwResults){ (int) numbers[i].low, (int) numbers[i].high };
    if (is_numbered)
      g_string_erase (rows[i].text, 0, (gssize) numbers[i].length);
  }
  return NULL;
}
