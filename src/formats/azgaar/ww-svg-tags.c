#include "formats/azgaar/ww-svg-tags.h"

#include <string.h>

gboolean
ww_tag_next (WwTag *tag)
{
  const char *start = strchr (tag->end, '<');

  while (start != NULL && !g_ascii_isalpha (start[1]) && start[1] != '/' && start[1] != '!')
    start = strchr (start + 1, '<');

  const char *last = start != NULL ? strchr (start, '>') : NULL;

  if (last != NULL)
    *tag = (WwTag){ .start = start, .end = last + 1, .empty = last[-1] == '/' };
  return last != NULL;
}

gboolean
ww_tag_is (const WwTag *tag, const char *name)
{
  gsize length = strlen (name);

  return g_ascii_strncasecmp (tag->start + 1, name, length) == 0 &&
         !g_ascii_isalnum (tag->start[1 + length]);
}

char *
ww_tag_dup_attribute (const WwTag *tag, const char *name)
{
  g_autofree char *opening = g_strconcat (" ", name, "=\"", NULL);
  const char *found = g_strstr_len (tag->start, tag->end - tag->start, opening);
  const char *value = found != NULL ? found + strlen (opening) : NULL;
  const char *end = value != NULL ? memchr (value, '"', tag->end - value) : NULL;

  return end != NULL ? g_strndup (value, end - value) : NULL;
}
