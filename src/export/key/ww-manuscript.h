/* The text of a booklet, as paragraphs that say what they are but not how they look. It can be set
 * on pages, or written as Markdown. Once it is composed, any thread may read it. */
#pragma once

#include "model/ww-entities.h"

typedef enum {
  WW_PARAGRAPH_CHAPTER,
  WW_PARAGRAPH_CONTENTS, /* a line of the table of contents */
  WW_PARAGRAPH_CELL,     /* the heading of a cell, with its label in the margin */
  WW_PARAGRAPH_BRIEF,    /* a whole cell that has nothing in it, likewise */
  WW_PARAGRAPH_SECTION,  /* the heading of anything else in a chapter */
  WW_PARAGRAPH_FACTS,    /* the small print under one of those headings */
  WW_PARAGRAPH_PLACE,    /* the heading of a location */
  WW_PARAGRAPH_TEXT,
  WW_PARAGRAPH_SECRET,
  WW_PARAGRAPH_CAPTION, /* above a list */
  WW_PARAGRAPH_ITEM,    /* of a list, with its number in the margin */
  WW_PARAGRAPH_ROW,     /* of a table, with the result of the dice in the margin */
  WW_PARAGRAPH_INDEX,   /* a line of the index; the first of a letter has that in the margin */
  WW_N_PARAGRAPH_KINDS,
} WwParagraphKind;

typedef enum {
  WW_EMPHASIS_NONE,
  WW_EMPHASIS_STRONG,
  WW_EMPHASIS_ASIDE,
  WW_EMPHASIS_LEAD, /* a word that says what follows, such as “Secret” */
} WwEmphasis;

/* What links lead to: a kind of thing, and its number among those. The zero value is nothing. */
typedef enum {
  WW_ANCHOR_NONE,
  WW_ANCHOR_CHAPTER,
  WW_ANCHOR_CELL,
  WW_ANCHOR_TABLE,
  WW_ANCHOR_ENTITY, /* plus a WwTableKind */
} WwAnchorKind;

typedef struct {
  int kind, number;
} WwAnchor;

#define WW_NO_ANCHOR ((WwAnchor){ 0 })

typedef struct {
  glong start, end; /* in characters */
  WwEmphasis emphasis;
  WwAnchor link; /* which may be one that the manuscript does not have */
} WwSpan;

typedef struct {
  WwParagraphKind kind;
  guint index;   /* in its manuscript */
  char *margin;  /* or NULL */
  GString *text; /* one line */
  GArray *spans; /* WwSpan, in order; they cover all of the text */
  WwAnchor anchor;
  WwAnchor reference;         /* whose page is given at its end */
  const WwLocation *location; /* whose symbol stands in the margin, or NULL */
  gboolean begins_page;       /* unless the one before is still mostly blank */
} WwParagraph;

typedef struct {
  char *title, *subtitle;
  GPtrArray *paragraphs;
  GHashTable *anchors;
  gboolean is_for_book; /* It is to be bound with its map, on pages of the same size. */
} WwManuscript;

WwManuscript *ww_manuscript_new (const char *title, const char *subtitle);
void ww_manuscript_free (WwManuscript *manuscript);

/* Adds an empty paragraph. @margin may be NULL. */
WwParagraph *ww_manuscript_add (WwManuscript *manuscript, WwParagraphKind kind, const char *margin);
/* Adds a paragraph for each line of @text, which may be NULL. So may @lead, which begins the first.
 */
void ww_manuscript_add_text (WwManuscript *manuscript, WwParagraphKind kind, const char *lead,
                             const char *text);
/* Moves the paragraphs from @first on, so that they stand before the one at @position. */
void ww_manuscript_move_tail (WwManuscript *manuscript, guint first, guint position);
void ww_manuscript_set_anchor (WwManuscript *manuscript, WwParagraph *paragraph, WwAnchor anchor);
/* NULL if no paragraph has that anchor. */
const WwParagraph *ww_manuscript_find (const WwManuscript *manuscript, WwAnchor anchor);

/* Line breaks and tabs in @text become spaces. */
void ww_paragraph_append (WwParagraph *paragraph, WwEmphasis emphasis, const char *text);
void ww_paragraph_append_link (WwParagraph *paragraph, WwEmphasis emphasis, const char *text,
                               WwAnchor link);

/* Such a paragraph takes no room. */
static inline gboolean
ww_paragraph_is_blank (const WwParagraph *paragraph)
{
  return paragraph->text->len == 0 && paragraph->margin == NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwManuscript, ww_manuscript_free)
