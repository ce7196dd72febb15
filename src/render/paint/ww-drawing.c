#include "render/paint/ww-drawing.h"

static void
command_clear (gpointer data)
{
  WwDrawCommand *command = data;

  g_clear_pointer (&command->path, ww_path_free);
  g_free ((char *) command->lettering.text);
}

WwDrawing *
ww_drawing_new (void)
{
  static gsize next_serial;
  WwDrawing *drawing = g_new (WwDrawing, 1);

  *drawing = (WwDrawing){ .commands = g_array_new (FALSE, FALSE, sizeof (WwDrawCommand)),
                          .bounds = WW_RECT_EMPTY,
                          .serial = (gsize) g_atomic_pointer_add (&next_serial, 1) };
  g_array_set_clear_func (drawing->commands, command_clear);
  return drawing;
}

void
ww_drawing_free (WwDrawing *drawing)
{
  g_array_unref (drawing->commands);
  g_free (drawing);
}

static WwPoint
move_point (WwPoint p, WwPoint origin, float scale)
{
  return (WwPoint){ origin.x + p.x * scale, origin.y + p.y * scale };
}

/* Places are multiplied by @scale; widths and sizes of text by @size. */
static WwDrawCommand
copy_command (const WwDrawCommand *command, WwPoint origin, float scale, float size)
{
  WwDrawCommand copy = *command;

  copy.width *= size;
  copy.lettering.text = g_strdup (command->lettering.text);
  copy.lettering.size *= size;
  copy.lettering.tracking *= size;
  copy.lettering.bend.centre = move_point (command->lettering.bend.centre, origin, scale);
  if (command->path == NULL)
    return copy;
  copy.path = ww_path_new ();
  g_array_append_vals (copy.path->ends, command->path->ends->data, command->path->ends->len);
  for (guint i = 0; i < command->path->points->len; i++)
    ww_path_add (copy.path,
                 move_point (g_array_index (command->path->points, WwPoint, i), origin, scale));
  return copy;
}

static void
add_mark (WwDrawing *drawing, const WwDrawCommand *command, WwPoint origin, float size)
{
  WwDrawCommand copy = copy_command (command, origin, size, size);

  for (guint i = 0; copy.path != NULL && i < copy.path->points->len; i++)
    drawing->bounds = ww_rect_union (
        drawing->bounds,
        ww_rect_around (g_array_index (copy.path->points, WwPoint, i), copy.width / 2));
  g_array_append_val (drawing->commands, copy);
}

void
ww_drawing_stroke (WwDrawing *drawing, const WwPath *path, WwInk ink, float width)
{
  add_mark (drawing, &(WwDrawCommand){ .path = (WwPath *) path, .ink = ink, .width = width },
            (WwPoint){ 0, 0 }, 1);
}

void
ww_drawing_fill (WwDrawing *drawing, const WwPath *path, WwInk ink)
{
  ww_drawing_stroke (drawing, path, ink, 0);
}

void
ww_drawing_add_text (WwDrawing *drawing, const WwLettering *lettering)
{
  add_mark (drawing, &(WwDrawCommand){ .lettering = *lettering }, (WwPoint){ 0, 0 }, 1);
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
  for (guint i = 0; i < other->commands->len; i++)
    add_mark (drawing, &g_array_index (other->commands, WwDrawCommand, i), at, size);
}

void
ww_drawing_paint (const WwDrawing *drawing, WwPoint at, float size, WwPainter *painter)
{
  for (guint i = 0; i < drawing->commands->len; i++) {
    WwDrawCommand command = copy_command (&g_array_index (drawing->commands, WwDrawCommand, i), at,
                                          size / ww_viewport_zoom (&painter->viewport), size);

    if (command.path == NULL)
      painter->klass->draw_text (painter, &command.lettering);
    else if (command.width > 0)
      painter->klass->stroke (painter, command.path, command.ink, command.width);
    else
      painter->klass->fill (painter, command.path, command.ink);
    command_clear (&command);
  }
}
