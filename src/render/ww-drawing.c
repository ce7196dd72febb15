#include "render/ww-drawing.h"

static void
mark_clear (gpointer data)
{
  WwMark *mark = data;

  g_clear_pointer (&mark->path, ww_path_free);
  g_free ((char *) mark->lettering.text);
}

WwDrawing *
ww_drawing_new (void)
{
  WwDrawing *drawing = g_new (WwDrawing, 1);

  *drawing = (WwDrawing){ g_array_new (FALSE, FALSE, sizeof (WwMark)), WW_RECT_EMPTY };
  g_array_set_clear_func (drawing->marks, mark_clear);
  return drawing;
}

void
ww_drawing_free (WwDrawing *drawing)
{
  g_array_unref (drawing->marks);
  g_free (drawing);
}

static WwPoint
move_point (WwPoint p, WwPoint origin, float scale)
{
  return (WwPoint){ origin.x + p.x * scale, origin.y + p.y * scale };
}

/* Places are multiplied by @scale; widths and sizes of text by @size. */
static WwMark
copy_mark (const WwMark *mark, WwPoint origin, float scale, float size)
{
  WwMark copy = *mark;

  copy.width *= size;
  copy.lettering.text = g_strdup (mark->lettering.text);
  copy.lettering.size *= size;
  copy.lettering.tracking *= size;
  copy.lettering.bend.centre = move_point (mark->lettering.bend.centre, origin, scale);
  if (mark->path == NULL)
    return copy;
  copy.path = ww_path_new ();
  g_array_append_vals (copy.path->ends, mark->path->ends->data, mark->path->ends->len);
  for (guint i = 0; i < mark->path->points->len; i++)
    ww_path_add (copy.path,
                 move_point (g_array_index (mark->path->points, WwPoint, i), origin, scale));
  return copy;
}

static void
add_mark (WwDrawing *drawing, const WwMark *mark, WwPoint origin, float size)
{
  WwMark copy = copy_mark (mark, origin, size, size);

  for (guint i = 0; copy.path != NULL && i < copy.path->points->len; i++)
    drawing->bounds = ww_rect_union (
        drawing->bounds,
        ww_rect_around (g_array_index (copy.path->points, WwPoint, i), copy.width / 2));
  g_array_append_val (drawing->marks, copy);
}

void
ww_drawing_stroke (WwDrawing *drawing, const WwPath *path, WwInk ink, float width)
{
  add_mark (drawing, &(WwMark){ (WwPath *) path, ink, .width = width }, (WwPoint){ 0, 0 }, 1);
}

void
ww_drawing_fill (WwDrawing *drawing, const WwPath *path, WwInk ink)
{
  ww_drawing_stroke (drawing, path, ink, 0);
}

void
ww_drawing_letter (WwDrawing *drawing, const WwLettering *lettering)
{
  add_mark (drawing, &(WwMark){ .lettering = *lettering }, (WwPoint){ 0, 0 }, 1);
}

void
ww_drawing_add_rect (WwDrawing *drawing, WwRect rect, WwInk ink, float width)
{
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_rect (path, rect);
  ww_drawing_stroke (drawing, path, ink, width);
}

void
ww_drawing_add (WwDrawing *drawing, const WwDrawing *other, WwPoint at, float size)
{
  for (guint i = 0; i < other->marks->len; i++)
    add_mark (drawing, &g_array_index (other->marks, WwMark, i), at, size);
}

void
ww_drawing_paint (const WwDrawing *drawing, WwPoint at, float size, WwPainter *painter)
{
  for (guint i = 0; i < drawing->marks->len; i++) {
    WwMark mark = copy_mark (&g_array_index (drawing->marks, WwMark, i), at,
                             size / ww_viewport_zoom (&painter->viewport), size);

    if (mark.path == NULL)
      painter->does->letter (painter, &mark.lettering);
    else if (mark.width > 0)
      painter->does->stroke (painter, mark.path, mark.ink, mark.width);
    else
      painter->does->fill (painter, mark.path, mark.ink);
    mark_clear (&mark);
  }
}
