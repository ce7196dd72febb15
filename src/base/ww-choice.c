#include "base/ww-choice.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

static const WwChoice *
row_at (const WwChoices *choices, int index)
{
  g_assert (index >= 0 && index < choices->count);
  return (const WwChoice *) ((const char *) choices->rows + index * choices->row_size);
}

const char *
ww_choices_id (const WwChoices *choices, int index)
{
  return row_at (choices, index)->id;
}

const char *
ww_choices_label (const WwChoices *choices, int index)
{
  return _ (row_at (choices, index)->label);
}

int
ww_choices_find (const WwChoices *choices, const char *id)
{
  for (int i = 0; i < choices->count; i++)
    if (g_ascii_strcasecmp (ww_choices_id (choices, i), id) == 0)
      return i;
  return -1;
}

/* Some ids have hyphens and some underscores, and people type a space for either. */
static gboolean
is_spelling_of (const char *text, const char *id)
{
  g_autofree char *typed = g_strstrip (g_strdelimit (g_strdup (text), "-_", ' '));
  g_autofree char *known = g_strdelimit (g_strdup (id), "-_", ' ');

  return g_ascii_strcasecmp (typed, known) == 0;
}

int
ww_choices_parse (const WwChoices *choices, const char *id, GError **error)
{
  int index = ww_choices_find (choices, id);

  for (int i = 0; index < 0 && i < choices->count; i++)
    if (is_spelling_of (id, ww_choices_id (choices, i)))
      index = i;
  if (index < 0) {
    g_autofree char *known = ww_choices_join (choices);

    g_set_error (error, WW_ERROR, WW_ERROR_USAGE, _ ("“%s” is not one of: %s"), id, known);
  }
  return index;
}

char *
ww_choices_join (const WwChoices *choices)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < choices->count; i++)
    g_string_append_printf (text, i == 0 ? "%s" : ", %s", ww_choices_id (choices, i));
  return g_string_free (text, FALSE);
}
