#include "render/paint/ww-drawing.h"

static void
command_clear (gpointer data)
{
  WwDrawCommand *command = data;

  g_clear_pointer (&command->path, ww_path_free);
  g_clear_pointer (&command->artwork, ww_artwork_unref);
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

static const WwPose at_origin = { .size = 1 };

/* Takes places of a drawing to where @pose has them on a map at @zoom. */
static cairo_matrix_t
to_matrix (const WwPose *pose, float zoom)
{
  double scale = pose->size / zoom;
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, pose->at.x, pose->at.y);
  if (pose->angle != 0)
    cairo_matrix_rotate (&matrix, pose->angle);
  cairo_matrix_scale (&matrix, pose->mirrored ? -scale : scale, scale);
  return matrix;
}

static WwPoint
move_point (WwPoint p, const cairo_matrix_t *matrix)
{
  return (WwPoint){ (float) (matrix->x0 + p.x * matrix->xx + p.y * matrix->xy),
                    (float) (matrix->y0 + p.x * matrix->yx + p.y * matrix->yy) };
}

static WwRect
move_rect (WwRect rect, const cairo_matrix_t *matrix)
{
  WwRect moved = WW_RECT_EMPTY;

  for (int corner = 0; corner < 4 && !ww_rect_is_empty (rect); corner++)
    moved = ww_rect_include (moved, move_point ((WwPoint){ corner & 1 ? rect.x1 : rect.x0,
                                                           corner & 2 ? rect.y1 : rect.y0 },
                                                matrix));
  return moved;
}

/* Places go through @matrix. Widths and sizes are multiplied by the size of @pose. */
static WwDrawCommand
copy_command (const WwDrawCommand *command, const WwPose *pose, const cairo_matrix_t *matrix)
{
  WwDrawCommand copy = *command;

  copy.width *= pose->size;
  copy.lettering.text = g_strdup (command->lettering.text);
  copy.lettering.size *= pose->size;
  copy.lettering.tracking *= pose->size;
  copy.lettering.bend.centre = move_point (command->lettering.bend.centre, matrix);
  if (command->artwork != NULL) {
    ww_artwork_ref (command->artwork);
    copy.pose = *pose;
    copy.pose.at = move_point (command->pose.at, matrix);
    copy.pose.size *= command->pose.size;
  }
  if (command->path == NULL)
    return copy;
  copy.path = ww_path_new ();
  g_array_append_vals (copy.path->ends, command->path->ends->data, command->path->ends->len);
  g_array_set_size (copy.path->points, command->path->points->len);
  for (guint i = 0; i < command->path->points->len; i++)
    g_array_index (copy.path->points, WwPoint, i) =
        move_point (g_array_index (command->path->points, WwPoint, i), matrix);
  return copy;
}

static void
add_mark (WwDrawing *drawing, const WwDrawCommand *command, const WwPose *pose)
{
  cairo_matrix_t matrix = to_matrix (pose, 1);
  WwDrawCommand copy = copy_command (command, pose, &matrix);

  for (guint i = 0; copy.path != NULL && i < copy.path->points->len; i++)
    drawing->bounds = ww_rect_union (
        drawing->bounds,
        ww_rect_around (g_array_index (copy.path->points, WwPoint, i), copy.width / 2));
  if (copy.artwork != NULL) {
    matrix = to_matrix (&copy.pose, 1);
    drawing->bounds =
        ww_rect_union (drawing->bounds, move_rect (ww_artwork_get_bounds (copy.artwork), &matrix));
  }
  g_array_append_val (drawing->commands, copy);
}

void
ww_drawing_add_artwork (WwDrawing *drawing, const WwArtwork *artwork)
{
  add_mark (drawing, &(WwDrawCommand){ .artwork = (WwArtwork *) artwork, .pose = at_origin },
            &at_origin);
}

void
ww_drawing_stroke (WwDrawing *drawing, const WwPath *path, WwInk ink, float width)
{
  add_mark (drawing, &(WwDrawCommand){ .path = (WwPath *) path, .ink = ink, .width = width },
            &at_origin);
}

void
ww_drawing_fill (WwDrawing *drawing, const WwPath *path, WwInk ink)
{
  ww_drawing_stroke (drawing, path, ink, 0);
}

void
ww_drawing_add_text (WwDrawing *drawing, const WwLettering *lettering)
{
  add_mark (drawing, &(WwDrawCommand){ .lettering = *lettering }, &at_origin);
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
    add_mark (drawing, &g_array_index (other->commands, WwDrawCommand, i),
              &(WwPose){ .at = at, .size = size });
}

void
ww_drawing_paint (const WwDrawing *drawing, WwPoint at, float size, WwPainter *painter)
{
  ww_drawing_paint_posed (drawing, &(WwPose){ .at = at, .size = size }, painter);
}

void
ww_drawing_paint_posed (const WwDrawing *drawing, const WwPose *pose, WwPainter *painter)
{
  cairo_matrix_t matrix = to_matrix (pose, ww_viewport_zoom (&painter->viewport));

  for (guint i = 0; i < drawing->commands->len; i++) {
    WwDrawCommand command =
        copy_command (&g_array_index (drawing->commands, WwDrawCommand, i), pose, &matrix);

    if (command.artwork != NULL)
      painter->klass->draw_artwork (painter, command.artwork, &command.pose);
    else if (command.path == NULL)
      painter->klass->draw_text (painter, &command.lettering);
    else if (command.width > 0)
      painter->klass->stroke (painter, command.path, command.ink, command.width);
    else
      painter->klass->fill (painter, command.path, command.ink);
    command_clear (&command);
  }
}

WwRect
ww_drawing_get_posed_bounds (const WwDrawing *drawing, const WwPose *pose)
{
  cairo_matrix_t matrix = to_matrix (pose, 1);

  return move_rect (drawing->bounds, &matrix);
}
