#include "render/paint/ww-path-data.h"

#include <math.h>
#include <string.h>

#define SEPARATORS " \t\r\n,"

typedef struct {
  const char *text; /* what is still to be read */
  gboolean has_failed;
  float tolerance;
  WwPath *path;
  gboolean is_open;  /* whether a figure has been begun in the path */
  WwPoint start, at; /* of this figure, and of the pen */
  WwPoint origin;    /* what this command's coordinates are measured from */
  WwPoint control;   /* the last control point of the last curve */
  char previous;     /* the last command, in upper case */
} Parser;

static float
read_number (Parser *parser)
{
  char *end;
  float value = (float) g_ascii_strtod (parser->text, &end);

  if (end == parser->text || !isfinite (value)) {
    parser->has_failed = TRUE;
    return 0;
  }
  parser->text = end + strspn (end, SEPARATORS);
  return value;
}

static WwPoint
read_point (Parser *parser)
{
  float x = read_number (parser);
  float y = read_number (parser);

  return (WwPoint){ parser->origin.x + x, parser->origin.y + y };
}

static void
move_to (Parser *parser, WwPoint p)
{
  ww_path_end (parser->path);
  parser->is_open = FALSE;
  parser->start = parser->at = p;
}

static void
line_to (Parser *parser, WwPoint p)
{
  if (!parser->is_open)
    ww_path_add (parser->path, parser->at);
  ww_path_add (parser->path, p);
  parser->is_open = TRUE;
  parser->at = p;
}

static float
measure_bend (WwPoint a, WwPoint b, WwPoint c)
{
  return hypotf (a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
}

/* The number of pieces comes from Wang's formula. */
static void
curve_to (Parser *parser, WwPoint b, WwPoint c, WwPoint d)
{
  WwPoint a = parser->at;
  float bend = fmaxf (measure_bend (a, b, c), measure_bend (b, c, d));
  int pieces = (int) ceilf (sqrtf (0.75f * bend / parser->tolerance));

  for (int i = 1; i < pieces; i++) {
    float t = (float) i / (float) pieces;
    WwPoint middle = ww_point_lerp (b, c, t);

    line_to (parser, ww_point_lerp (ww_point_lerp (ww_point_lerp (a, b, t), middle, t),
                                    ww_point_lerp (middle, ww_point_lerp (c, d, t), t), t));
  }
  line_to (parser, d);
}

/* The first control point of a smooth curve mirrors the last one, if that was a curve of one of
 * these @kinds. */
static WwPoint
mirror_control (const Parser *parser, const char *kinds)
{
  if (strchr (kinds, parser->previous) == NULL)
    return parser->at;
  return ww_point_lerp (parser->control, parser->at, 2);
}

static void
read_cubic (Parser *parser, WwPoint first_control)
{
  parser->control = read_point (parser);

  WwPoint end = read_point (parser);

  curve_to (parser, first_control, parser->control, end);
}

static void
read_quadratic (Parser *parser, WwPoint control)
{
  WwPoint end = read_point (parser);

  parser->control = control;
  curve_to (parser, ww_point_lerp (parser->at, control, 2.f / 3),
            ww_point_lerp (end, control, 2.f / 3), end);
}

static void
read_command (Parser *parser, char command)
{
  parser->origin = g_ascii_islower (command) ? parser->at : (WwPoint){ 0, 0 };
  switch (g_ascii_toupper (command)) {
  case 'M':
    move_to (parser, read_point (parser));
    break;
  case 'L':
    line_to (parser, read_point (parser));
    break;
  case 'H':
    line_to (parser, (WwPoint){ parser->origin.x + read_number (parser), parser->at.y });
    break;
  case 'V':
    line_to (parser, (WwPoint){ parser->at.x, parser->origin.y + read_number (parser) });
    break;
  case 'C':
    read_cubic (parser, read_point (parser));
    break;
  case 'S':
    read_cubic (parser, mirror_control (parser, "CS"));
    break;
  case 'Q':
    read_quadratic (parser, read_point (parser));
    break;
  case 'T':
    read_quadratic (parser, mirror_control (parser, "QT"));
    break;
  case 'Z':
    line_to (parser, parser->start);
    move_to (parser, parser->start);
    break;
  default:
    parser->has_failed = TRUE;
  }
  parser->previous = g_ascii_toupper (command);
}

/* The command that numbers stand for when they follow @command without a letter, or 0. */
static char
get_implied_command (char command)
{
  switch (command) {
  case 'M':
    return 'L';
  case 'm':
    return 'l';
  case 'Z':
  case 'z':
    return 0;
  default:
    return command;
  }
}

WwPath *
ww_path_data_parse (const char *data, float tolerance)
{
  g_return_val_if_fail (data != NULL && tolerance > 0, NULL);

  g_autoptr (WwPath) path = ww_path_new ();
  Parser parser = { .text = data, .tolerance = tolerance, .path = path, .previous = 'M' };
  char command = 0;

  while (*(parser.text += strspn (parser.text, SEPARATORS)) != '\0') {
    if (g_ascii_isalpha (*parser.text))
      command = *parser.text++;
    read_command (&parser, command);
    if (parser.has_failed)
      return NULL;
    command = get_implied_command (command);
  }
  ww_path_end (path);
  return g_steal_pointer (&path);
}
