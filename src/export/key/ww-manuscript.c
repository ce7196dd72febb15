#include "export/key/ww-manuscript.h"

static guint
hash_anchor (gconstpointer key)
{
  const WwAnchor *anchor = key;

  return (guint) anchor->number * 31 + (guint) anchor->kind;
}

static gboolean
is_same_anchor (gconstpointer a, gconstpointer b)
{
  const WwAnchor *first = a, *second = b;

  return first->kind == second->kind && first->number == second->number;
}

static void
paragraph_free (gpointer data)
{
  WwParagraph *paragraph = data;

  g_free (paragraph->margin);
  g_string_free (paragraph->text, TRUE);
  g_array_unref (paragraph->spans);
  g_free (paragraph);
}

WwManuscript *
ww_manuscript_new (const char *title, const char *subtitle)
{
  g_return_val_if_fail (title != NULL && subtitle != NULL, NULL);

  WwManuscript *manuscript = g_new (WwManuscript, 1);

  *manuscript = (WwManuscript){ .title = g_strdup (title),
                                .subtitle = g_strdup (subtitle),
                                .paragraphs = g_ptr_array_new_with_free_func (paragraph_free),
                                .anchors = g_hash_table_new (hash_anchor, is_same_anchor) };
  return manuscript;
}

void
ww_manuscript_free (WwManuscript *manuscript)
{
  g_hash_table_unref (manuscript->anchors);
  g_ptr_array_unref (manuscript->paragraphs);
  g_free (manuscript->title);
  g_free (manuscript->subtitle);
  g_free (manuscript);
}

WwParagraph *
ww_manuscript_add (WwManuscript *manuscript, WwParagraphKind kind, const char *margin)
{
  g_return_val_if_fail (manuscript != NULL && kind < WW_N_PARAGRAPH_KINDS, NULL);

  WwParagraph *paragraph = g_new (WwParagraph, 1);

  *paragraph = (WwParagraph){ .kind = kind,
                              .index = manuscript->paragraphs->len,
                              .margin = g_strdup (margin),
                              .text = g_string_new (NULL),
                              .spans = g_array_new (FALSE, FALSE, sizeof (WwSpan)) };
  g_ptr_array_add (manuscript->paragraphs, paragraph);
  return paragraph;
}

void
ww_manuscript_add_text (WwManuscript *manuscript, WwParagraphKind kind, const char *lead,
                        const char *text)
{
  g_return_if_fail (manuscript != NULL);

  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);

  for (int i = 0; lines[i] != NULL; i++) {
    if (*g_strstrip (lines[i]) == '\0')
      continue;

    WwParagraph *paragraph = ww_manuscript_add (manuscript, kind, NULL);

    if (lead != NULL) {
      ww_paragraph_append (paragraph, WW_EMPHASIS_LEAD, g_steal_pointer (&lead));
      ww_paragraph_append (paragraph, WW_EMPHASIS_NONE, " ");
    }
    ww_paragraph_append (paragraph, WW_EMPHASIS_NONE, lines[i]);
  }
}

void
ww_manuscript_move_tail (WwManuscript *manuscript, guint first, guint position)
{
  g_return_if_fail (manuscript != NULL && position <= first);

  GPtrArray *paragraphs = manuscript->paragraphs;

  for (guint i = first; i < paragraphs->len; i++)
    g_ptr_array_insert (paragraphs, (int) position++, g_ptr_array_steal_index (paragraphs, i));
  for (guint i = 0; i < paragraphs->len; i++)
    ((WwParagraph *) paragraphs->pdata[i])->index = i;
}

void
ww_manuscript_set_anchor (WwManuscript *manuscript, WwParagraph *paragraph, WwAnchor anchor)
{
  g_return_if_fail (manuscript != NULL && paragraph != NULL && anchor.kind != WW_ANCHOR_NONE);

  paragraph->anchor = anchor;
  g_hash_table_insert (manuscript->anchors, &paragraph->anchor, paragraph);
}

const WwParagraph *
ww_manuscript_find (const WwManuscript *manuscript, WwAnchor anchor)
{
  g_return_val_if_fail (manuscript != NULL, NULL);

  return g_hash_table_lookup (manuscript->anchors, &anchor);
}

void
ww_paragraph_append (WwParagraph *paragraph, WwEmphasis emphasis, const char *text)
{
  ww_paragraph_append_link (paragraph, emphasis, text, WW_NO_ANCHOR);
}

void
ww_paragraph_append_link (WwParagraph *paragraph, WwEmphasis emphasis, const char *text,
                          WwAnchor link)
{
  g_return_if_fail (paragraph != NULL && text != NULL);

  GArray *spans = paragraph->spans;
  gsize offset = paragraph->text->len;
  WwSpan span = { .emphasis = emphasis, .link = link };

  if (spans->len > 0)
    span.start = g_array_index (spans, WwSpan, spans->len - 1).end;
  span.end = span.start + g_utf8_strlen (text, -1);
  g_string_append (paragraph->text, text);
  g_strdelimit (paragraph->text->str + offset, "\t\r\n", ' ');
  g_array_append_val (spans, span);
}
