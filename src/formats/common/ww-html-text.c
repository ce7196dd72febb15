#include "formats/common/ww-html-text.h"

#include <libxml/HTMLparser.h>

#define NO_BREAK_SPACE "\302\240"

static const char *const blocks[] = { "br", "p",  "div", "li", "tr", "h1",
                                      "h2", "h3", "h4",  "h5", "h6", NULL };

typedef struct {
  GString *text;
  char *address; /* of the link that is open, or NULL */
} Reading;

/* It leaves at most one empty line in a row. */
static void
add_characters (gpointer data, const xmlChar *characters, int length)
{
  GString *text = ((Reading *) data)->text;

  for (int i = 0; i < length; i++) {
    gboolean after_empty_line = text->len > 1 && g_str_equal (text->str + text->len - 2, "\n\n");

    if (characters[i] != '\r' && !(characters[i] == '\n' && after_empty_line))
      g_string_append_c (text, (char) characters[i]);
  }
}

/* A link to a place in the page, or to a script, means nothing as text. */
static void
start_element (gpointer data, const xmlChar *name, const xmlChar **attributes)
{
  Reading *ctx = data;

  for (; xmlStrEqual (name, BAD_CAST "a") && attributes != NULL && *attributes != NULL;
       attributes += 2) {
    const char *address = (const char *) attributes[1];

    if (xmlStrEqual (*attributes, BAD_CAST "href") && address != NULL &&
        g_uri_peek_scheme (address) != NULL &&
        !g_str_equal (g_uri_peek_scheme (address), "javascript")) {
      g_free (ctx->address);
      ctx->address = g_strdup (address);
    }
  }
}

static void
end_element (gpointer data, const xmlChar *name)
{
  Reading *ctx = data;

  if (g_strv_contains (blocks, (const char *) name))
    add_characters (ctx, BAD_CAST "\n", 1);
  if (!xmlStrEqual (name, BAD_CAST "a"))
    return;
  if (ctx->address != NULL && !g_str_has_suffix (ctx->text->str, ctx->address))
    g_string_append_printf (ctx->text, " (%s)", ctx->address);
  g_clear_pointer (&ctx->address, g_free);
}

/* The parser hands over scripts and style sheets as raw data. */
static void
skip_raw_data (gpointer text, const xmlChar *characters, int length)
{
}

char *
ww_html_to_text (const char *html)
{
  GString *text = g_string_new (NULL);
  Reading ctx = { .text = text };
  htmlSAXHandler handler = { .characters = add_characters,
                             .ignorableWhitespace = add_characters,
                             .cdataBlock = skip_raw_data,
                             .startElement = start_element,
                             .endElement = end_element };
  /* A note is a fragment. The parser would stop at the end of a page that was pasted into it, and
   * would give text outside any element a paragraph of its own. */
  g_auto (GStrv) pieces =
      g_regex_split_simple ("</(?:body|html)", html != NULL ? html : "", G_REGEX_CASELESS, 0);
  g_autofree char *fragment = g_strjoinv ("</ignored", pieces);
  g_autofree char *page = g_strconcat ("<body>", fragment, NULL);
  htmlParserCtxtPtr parser =
      htmlCreatePushParserCtxt (&handler, &ctx, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);

  htmlCtxtUseOptions (parser, HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                  HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
  htmlParseChunk (parser, page, (int) strlen (page), TRUE);
  htmlFreeParserCtxt (parser);
  g_free (ctx.address);
  g_string_replace (text, NO_BREAK_SPACE, " ", 0);
  g_strstrip (text->str);
  return g_string_free (text, FALSE);
}
