/* A symbol's file is an SVG of 100 by 100 units. Only its <path> elements are read, in order, and
 * of those only the data and the class, so they must have no transforms and no arcs. The class
 * names a fill, a pen or one of each, from the tables below. Fills follow the nonzero rule. */
#include "render/style/ww-symbol-art.h"

#include "base/ww-resources.h"
#include "model/ww-symbols.h"
#include "render/paint/ww-path-data.h"

#define SIDE 100.f
/* How far a flattened curve may stray, in the file's units. The first is a quarter of a pixel at
 * 25 mm and 600 dpi. */
#define TOLERANCE 0.04f
#define SMALL_TOLERANCE 0.25f
/* A second line runs behind the solid parts. It makes the silhouette firm, where a pen as wide
 * would blot out the inside. It lies a little to the lower right, so that the outline swells on the
 * shaded side as an engraver's does. The files leave a margin for it. */
#define CONTOUR_WIDTH 1.7f
#define SMALL_CONTOUR_WIDTH 5.4f
#define CONTOUR_SHIFT ((WwPoint){ 0.4f, 0.2f })

typedef struct {
  const char *name;
  gsize offset; /* in WwSymbolColors */
} Fill;

typedef struct {
  const char *name;
  float width, small_width; /* in the file's units; 0 leaves the line out */
  gboolean has_contour;
} Pen;

static const Fill fills[] = {
  { "ink", G_STRUCT_OFFSET (WwSymbolColors, ink) },
  { "paper", G_STRUCT_OFFSET (WwSymbolColors, paper) },
  { "shade", G_STRUCT_OFFSET (WwSymbolColors, shade) },
  { "accent", G_STRUCT_OFFSET (WwSymbolColors, accent) },
  { "water", G_STRUCT_OFFSET (WwSymbolColors, water) },
  { "leaf", G_STRUCT_OFFSET (WwSymbolColors, leaf) },
};

static const Pen pens[] = {
  { .name = "line", .width = 1.15f, .small_width = 2.3f, .has_contour = TRUE },
  { .name = "fine", .width = 0.75f, .small_width = 1.5f },
  { .name = "hatch", .width = 0.42f, .small_width = 0 },
};

typedef struct {
  const WwSymbolColors *colors;
  gboolean is_small;
  WwDrawing *contour, *body; /* in the file's units */
} Reader;

static const Fill *
find_fill (const char *const *classes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fills); i++)
    if (g_strv_contains (classes, fills[i].name))
      return &fills[i];
  return NULL;
}

static const Pen *
find_pen (const char *const *classes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pens); i++)
    if (g_strv_contains (classes, pens[i].name))
      return &pens[i];
  return NULL;
}

static void
add_path (Reader *reader, const WwPath *path, const Fill *fill, const Pen *pen)
{
  WwInk ink = { reader->colors->ink, 1 };

  if (fill != NULL)
    ww_drawing_fill (reader->body, path,
                     (WwInk){ G_STRUCT_MEMBER (WwColor, reader->colors, fill->offset), 1 });
  if (pen == NULL)
    return;

  float width = reader->is_small ? pen->small_width : pen->width;

  if (width > 0)
    ww_drawing_stroke (reader->body, path, ink, width);
  if (pen->has_contour && fill != NULL)
    ww_drawing_stroke (reader->contour, path, ink,
                       reader->is_small ? SMALL_CONTOUR_WIDTH : CONTOUR_WIDTH);
}

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return "";
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (!g_str_equal (element, "path"))
    return;

  g_auto (GStrv) classes = g_strsplit (find_attribute (names, values, "class"), " ", -1);
  const Fill *fill = find_fill ((const char *const *) classes);
  const Pen *pen = find_pen ((const char *const *) classes);
  g_autoptr (WwPath) path = ww_path_data_parse (find_attribute (names, values, "d"),
                                                reader->is_small ? SMALL_TOLERANCE : TOLERANCE);

  if (path == NULL || (fill == NULL && pen == NULL))
    g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                 "A path needs the class of a fill or a pen, and data without arcs");
  else
    add_path (reader, path, fill, pen);
}

/* The files are part of the program, so a fault in one is a programmer's error. */
static void
read_file (Reader *reader, const char *id)
{
  static const GMarkupParser parser = { .start_element = start_element };
  g_autofree char *name = g_strdup_printf ("/symbols/%s.svg", id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = ww_resource_get (name);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, reader, NULL);

  if (file == NULL)
    g_error ("There is no %s", name);
  if (!g_markup_parse_context_parse (context, g_bytes_get_data (file, NULL),
                                     (gssize) g_bytes_get_size (file), &error) ||
      !g_markup_parse_context_end_parse (context, &error))
    g_error ("%s: %s", name, error->message);
}

WwDrawing *
ww_symbol_art_draw (int symbol, const WwSymbolColors *colors, gboolean is_small)
{
  g_return_val_if_fail (symbol >= 0 && symbol < ww_symbol_choices.count, NULL);
  g_return_val_if_fail (colors != NULL, NULL);

  g_autoptr (WwDrawing) contour = ww_drawing_new ();
  g_autoptr (WwDrawing) body = ww_drawing_new ();
  WwDrawing *drawing = ww_drawing_new ();
  WwPoint corner = { -0.5f, -0.5f };

  read_file (&(Reader){ .colors = colors, .is_small = is_small, .contour = contour, .body = body },
             ww_symbols[symbol].choice.id);
  ww_drawing_add (drawing, contour,
                  (WwPoint){ corner.x + CONTOUR_SHIFT.x / SIDE, corner.y + CONTOUR_SHIFT.y / SIDE },
                  1 / SIDE);
  ww_drawing_add (drawing, body, corner, 1 / SIDE);
  return drawing;
}
