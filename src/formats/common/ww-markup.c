#include "formats/common/ww-markup.h"

#include <string.h>

#define LONGEST_ENTITY 10

static const struct {
  const char *name;
  gunichar meaning;
} entities[] = {
  { "amp", '&' },       { "lt", '<' },       { "gt", '>' },       { "quot", '"' },
  { "apos", '\'' },     { "nbsp", ' ' },     { "ndash", 0x2013 }, { "mdash", 0x2014 },
  { "lsquo", 0x2018 },  { "rsquo", 0x2019 }, { "ldquo", 0x201c }, { "rdquo", 0x201d },
  { "hellip", 0x2026 }, { "deg", 0xb0 },     { "laquo", 0xab },   { "raquo", 0xbb },
  { "szlig", 0xdf },    { "aelig", 0xe6 },   { "oslash", 0xf8 },  { "Oslash", 0xd8 },
};

/* The entity of a letter with one of these is the letter, and then the name. */
static const struct {
  const char *name;
  gunichar mark;
} accents[] = {
  { "grave", 0x300 }, { "acute", 0x301 }, { "circ", 0x302 },  { "tilde", 0x303 },
  { "uml", 0x308 },   { "ring", 0x30a },  { "caron", 0x30c }, { "cedil", 0x327 },
};

static const char *const line_ends[] = { "br",  "/p",  "/div", "/li", "/tr", "/h1",
                                         "/h2", "/h3", "/h4",  "/h5", "/h6" };

gboolean
ww_tag_next (WwTag *tag)
{
  const char *start = strchr (tag->end, '<');

  while (start != NULL && !g_ascii_isalpha (start[1]) && start[1] != '/' && start[1] != '!')
    start = strchr (start + 1, '<');

  const char *last = start != NULL ? strchr (start, '>') : NULL;

  if (last != NULL)
    *tag = (WwTag){ start, last + 1, last[-1] == '/' };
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

/* 0 if it is not known. */
static gunichar
find_entity (const char *name)
{
  gunichar meaning = 0;

  if (name[0] == '#') {
    gboolean hex = g_ascii_tolower (name[1]) == 'x';

    meaning = (gunichar) g_ascii_strtoull (name + 1 + hex, NULL, hex ? 16 : 10);
    return g_unichar_validate (meaning) && !g_unichar_iscntrl (meaning) ? meaning : 0;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    if (g_str_equal (name, entities[i].name))
      return entities[i].meaning;
  for (gsize i = 0; i < G_N_ELEMENTS (accents); i++)
    if (g_ascii_isalpha (name[0]) && g_str_equal (name + 1, accents[i].name))
      g_unichar_compose (name[0], accents[i].mark, &meaning);
  return meaning;
}

static void
append_plain (GString *text, const char *at, const char *end)
{
  for (; at < end; at++) {
    const char *close = *at == '&' ? memchr (at, ';', MIN (end - at, LONGEST_ENTITY)) : NULL;
    g_autofree char *name = close != NULL ? g_strndup (at + 1, close - at - 1) : NULL;

    if (name != NULL && find_entity (name) != 0) {
      g_string_append_unichar (text, find_entity (name));
      at = close;
    } else if (*at != '\r' &&
               !(*at == '\n' && text->len > 1 && g_str_equal (text->str + text->len - 2, "\n\n"))) {
      g_string_append_c (text, *at);
    }
  }
}

char *
ww_markup_to_text (const char *html)
{
  GString *text = g_string_new (NULL);
  WwTag tag = { .end = html != NULL ? html : "" };
  gboolean unseen = FALSE;
  const char *at = tag.end, *line_end = "\n";

  for (; ww_tag_next (&tag); at = tag.end) {
    if (!unseen)
      append_plain (text, at, tag.start);
    if (ww_tag_is (&tag, "script") || ww_tag_is (&tag, "style"))
      unseen = TRUE;
    else if (ww_tag_is (&tag, "/script") || ww_tag_is (&tag, "/style"))
      unseen = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
      if (ww_tag_is (&tag, line_ends[i]))
        append_plain (text, line_end, line_end + 1);
  }
  if (!unseen)
    append_plain (text, at, at + strlen (at));
  g_strstrip (text->str);
  return g_string_free (text, FALSE);
}
