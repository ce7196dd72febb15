/* The links and bookmarks of a booklet in a PDF. Cairo reads their numbers by the locale, so all of
 * them are whole. */
#include <cairo-pdf.h>

#include "export/key/ww-booklet-private.h"
#include "render/paint/ww-glyphs.h"
#include "render/paint/ww-lettering.h"

#define ANCHOR_NAME "'%d.%d'"
#define MOST_NAMES 2 /* of places, in the bookmark of a cell */

static void
add_tag (cairo_t *cr, const char *name, const char *attributes)
{
  cairo_tag_begin (cr, name, attributes);
  cairo_tag_end (cr, name);
}

void
ww_booklet_add_target (cairo_t *cr, WwAnchor anchor, double x, double y)
{
  g_autofree char *attributes = g_strdup_printf ("name=" ANCHOR_NAME " x=%d y=%d", anchor.kind,
                                                 anchor.number, (int) x, (int) y);

  add_tag (cr, CAIRO_TAG_DEST, attributes);
}

void
ww_booklet_add_link (const WwBooklet *booklet, cairo_t *cr, WwRect rect, WwAnchor anchor)
{
  g_return_if_fail (booklet != NULL && cr != NULL);

  int left = (int) rintf (rect.x0), top = (int) rintf (rect.y0);
  int width = (int) rintf (rect.x1) - left, height = (int) rintf (rect.y1) - top;

  if (width <= 0 || height <= 0 || ww_manuscript_find (booklet->manuscript, anchor) == NULL)
    return;

  g_autofree char *attributes =
      g_strdup_printf ("dest=" ANCHOR_NAME " rect=[%d %d %d %d]", anchor.kind, anchor.number, left,
                       top, width, height);

  add_tag (cr, CAIRO_TAG_LINK, attributes);
}

/* Its label, and the names of its first places or else its terrain. */
static char *
name_cell (const GPtrArray *paragraphs, const WwParagraph *heading)
{
  GString *text = g_string_new (heading->margin);
  int count = 0;

  for (guint i = heading->index + 1; i < paragraphs->len && count < MOST_NAMES; i++) {
    const WwParagraph *next = paragraphs->pdata[i];

    if (next->anchor.kind != WW_ANCHOR_NONE && next->location == NULL)
      break;
    if (next->location != NULL && next->location->entity.name != NULL)
      g_string_append_printf (text, "%s%s", count++ == 0 ? " " : ", ", next->location->entity.name);
  }
  if (count == 0)
    g_string_append_printf (text, " %s", heading->text->str);
  return g_string_free (text, FALSE);
}

static int
add_bookmark (cairo_surface_t *pdf, int parent, const char *text, WwAnchor anchor)
{
  g_autofree char *line = ww_text_for_label (text, FALSE);
  g_autofree char *valid = ww_glyphs_replace_invalid (line);
  g_autofree char *link = g_strdup_printf ("dest=" ANCHOR_NAME, anchor.kind, anchor.number);

  return cairo_pdf_surface_add_outline (pdf, parent, valid, link, 0);
}

void
ww_booklet_add_bookmarks (const WwBooklet *booklet, cairo_surface_t *pdf)
{
  g_return_if_fail (booklet != NULL && pdf != NULL);

  const GPtrArray *paragraphs = booklet->manuscript->paragraphs;
  int chapter = CAIRO_PDF_OUTLINE_ROOT;

  for (guint i = 0; i < paragraphs->len; i++) {
    const WwParagraph *paragraph = paragraphs->pdata[i];
    g_autofree char *name =
        paragraph->kind == WW_PARAGRAPH_CELL ? name_cell (paragraphs, paragraph) : NULL;

    if (paragraph->kind == WW_PARAGRAPH_CHAPTER)
      chapter = add_bookmark (pdf, CAIRO_PDF_OUTLINE_ROOT, paragraph->text->str, paragraph->anchor);
    else if (paragraph->kind == WW_PARAGRAPH_SECTION || name != NULL)
      add_bookmark (pdf, chapter, name != NULL ? name : paragraph->text->str, paragraph->anchor);
  }
}
