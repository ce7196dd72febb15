#include "export/key/ww-markdown.h"

#include <glib/gi18n.h>

#include "base/ww-text.h"

#define MARKUP "\\`*_[]<>#|~&$=%^{}"

typedef struct {
  const WwManuscript *manuscript;
  GString *out;
  const char *dice; /* of the table that is being written */
} Writer;

/* At the start of a line or an item, these would begin a list. */
static const char *
find_list_marker (const char *text)
{
  const char *after_digits = text + strspn (text, "0123456789");

  if (*text == '-' || *text == '+')
    return text;
  return after_digits > text && (*after_digits == '.' || *after_digits == ')') ? after_digits
                                                                               : NULL;
}

/* An exclamation mark at the end is escaped too, as it would make a picture of a link that follows.
 */
void
ww_markdown_append (GString *out, const char *text)
{
  g_autofree char *printable = ww_text_printable (text);
  const char *marker = find_list_marker (printable);

  for (const char *c = printable; *c != '\0'; c++) {
    if (c == marker || strchr (MARKUP, *c) != NULL || (*c == '!' && c[1] == '\0'))
      g_string_append_c (out, '\\');
    g_string_append_c (out, *c);
  }
}

/* Readers make their own anchors of headings, and agree only on those of letters and digits. */
static char *
find_fragment (const Writer *writer, WwAnchor link)
{
  const WwParagraph *target = ww_manuscript_find (writer->manuscript, link);

  if (target == NULL || target->kind != WW_PARAGRAPH_CELL)
    return NULL;
  for (const char *c = target->margin; *c != '\0'; c++)
    if (!g_ascii_isalnum (*c))
      return NULL;
  return g_ascii_strdown (target->margin, -1);
}

static void
append_span (const Writer *writer, const WwSpan *span, char *text, gboolean is_heading)
{
  static const char *const marks[] = { [WW_EMPHASIS_NONE] = "",
                                       [WW_EMPHASIS_STRONG] = "**",
                                       [WW_EMPHASIS_ASIDE] = "*",
                                       [WW_EMPHASIS_LEAD] = "**" };
  const char *mark = is_heading && span->emphasis != WW_EMPHASIS_ASIDE ? "" : marks[span->emphasis];
  g_autofree char *fragment = find_fragment (writer, span->link);

  if (*mark != '\0' && *g_strstrip (text) == '\0')
    return;
  g_string_append (writer->out, fragment != NULL ? "[" : mark);
  ww_markdown_append (writer->out, text);
  if (fragment != NULL)
    g_string_append_printf (writer->out, "](#%s)", fragment);
  else
    g_string_append (writer->out, mark);
}

static void
append_line (const Writer *writer, const char *before, const WwParagraph *paragraph,
             const char *after)
{
  g_string_append (writer->out, before);
  for (guint i = 0; i < paragraph->spans->len; i++) {
    const WwSpan *span = &g_array_index (paragraph->spans, WwSpan, i);
    g_autofree char *text = g_utf8_substring (paragraph->text->str, span->start, span->end);

    append_span (writer, span, i == 0 ? g_strchug (text) : text, *before == '#');
  }
  g_string_append_printf (writer->out, "%s\n", after);
}

/* The lines of a list, a table or a quotation follow each other without a blank one. */
static void
separate (const Writer *writer, const WwParagraph *previous, const WwParagraph *paragraph)
{
  WwParagraphKind kind = paragraph->kind;
  gboolean goes_on = previous != NULL && previous->kind == kind;

  if (goes_on && kind == WW_PARAGRAPH_SECRET)
    g_string_append (writer->out, ">\n");
  else if (!goes_on || !(kind == WW_PARAGRAPH_BRIEF || kind == WW_PARAGRAPH_ITEM ||
                         kind == WW_PARAGRAPH_ROW || kind == WW_PARAGRAPH_INDEX))
    g_string_append_c (writer->out, '\n');
  if (!goes_on && kind == WW_PARAGRAPH_ROW)
    g_string_append_printf (writer->out, "| %s | %s |\n|--:|---|\n", writer->dice,
                            C_ ("of dice", "Result"));
  /* Otherwise they would seem to belong to the cell above. */
  if (!goes_on && kind == WW_PARAGRAPH_BRIEF && previous != NULL &&
      previous->kind != WW_PARAGRAPH_CHAPTER)
    g_string_append (writer->out, "---\n\n");
}

static void
write_paragraph (Writer *writer, const WwParagraph *paragraph)
{
  GString *out = writer->out;

  switch (paragraph->kind) {
  case WW_PARAGRAPH_CHAPTER:
    append_line (writer, "## ", paragraph, "");
    break;
  case WW_PARAGRAPH_CELL:
    g_string_append (out, "### ");
    ww_markdown_append (out, paragraph->margin);
    g_string_append_c (out, '\n');
    if (paragraph->text->len > 0)
      append_line (writer, "\n**", paragraph, "**");
    break;
  case WW_PARAGRAPH_BRIEF:
    g_string_append (out, "- **");
    ww_markdown_append (out, paragraph->margin);
    append_line (writer, "** ", paragraph, "");
    break;
  case WW_PARAGRAPH_SECTION:
    writer->dice = paragraph->margin;
    append_line (writer, "### ", paragraph, "");
    break;
  case WW_PARAGRAPH_PLACE:
    append_line (writer, "#### ", paragraph, "");
    break;
  case WW_PARAGRAPH_SECRET:
    append_line (writer, "> ", paragraph, "");
    break;
  case WW_PARAGRAPH_ITEM:
    g_string_append (out, paragraph->margin);
    append_line (writer, ". ", paragraph, "");
    break;
  case WW_PARAGRAPH_ROW:
    g_string_append_printf (out, "| %s", paragraph->margin);
    append_line (writer, " | ", paragraph, " |");
    break;
  case WW_PARAGRAPH_INDEX:
    append_line (writer, "- ", paragraph, "");
    break;
  default:
    append_line (writer, "", paragraph, "");
    break;
  }
}

char *
ww_manuscript_to_markdown (const WwManuscript *manuscript)
{
  g_return_val_if_fail (manuscript != NULL, NULL);

  Writer writer = { .manuscript = manuscript, .out = g_string_new ("# ") };
  const WwParagraph *previous = NULL;

  ww_markdown_append (writer.out, manuscript->title);
  g_string_append (writer.out, "\n\n*");
  ww_markdown_append (writer.out, manuscript->subtitle);
  g_string_append (writer.out, "*\n");
  for (guint i = 0; i < manuscript->paragraphs->len; i++) {
    const WwParagraph *paragraph = manuscript->paragraphs->pdata[i];

    if (paragraph->kind == WW_PARAGRAPH_CONTENTS || ww_paragraph_is_blank (paragraph))
      continue;
    separate (&writer, previous, paragraph);
    write_paragraph (&writer, paragraph);
    previous = paragraph;
  }
  return g_string_free (writer.out, FALSE);
}
