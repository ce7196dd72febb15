/* Thousands of short labels. On pixels, each character is drawn once, and then stamped. */
#include <pango/pangocairo.h>

#include "render/paint/ww-cairo-private.h"
#include "render/paint/ww-draw-log.h"

#define N_CHARACTERS 128
#define N_KEPT 3           /* sizes, for each thread */
#define HALO_RADIUS 0.085  /* of the size */
#define LARGEST_CACHED 200 /* pixels */

typedef struct {
  unsigned long glyph;
  double advance; /* at size 1 */
} Letter;

typedef struct {
  int left, top; /* from the pen, on the baseline */
  int width, height;
  guint8 cover[];
} Glyph;

typedef struct {
  double pixels;
  Glyph *glyphs[2][N_CHARACTERS]; /* the halo's, then the ink's */
} GlyphSet;

typedef struct {
  cairo_scaled_font_t *font;
  Letter letters[N_CHARACTERS];
  GlyphSet sets[N_KEPT];
  int next;
} Typecase;

static void
glyph_set_reset (GlyphSet *set, double pixels)
{
  for (int i = 0; i < 2 * N_CHARACTERS; i++)
    g_clear_pointer (&set->glyphs[i % 2][i / 2], g_free);
  set->pixels = pixels;
}

static void
typecase_free (gpointer data)
{
  g_autofree Typecase *typecase = data;

  for (int i = 0; i < N_KEPT; i++)
    glyph_set_reset (&typecase->sets[i], 0);
  cairo_scaled_font_destroy (typecase->font);
}

/* Its font is NULL on a system that has none. */
static Typecase *
get_typecase (void)
{
  static GPrivate typecases = G_PRIVATE_INIT (typecase_free);
  Typecase *typecase = g_private_get (&typecases);

  if (typecase != NULL)
    return typecase;
  g_private_set (&typecases, typecase = g_new0 (Typecase, 1));

  g_autoptr (PangoLayout) layout = ww_font_layout (WW_FONT_NUMBERS, "0", 0);
  PangoFont *font =
      ((const PangoGlyphItem *) pango_layout_get_line_readonly (layout, 0)->runs->data)
          ->item->analysis.font;

  if (font == NULL)
    return typecase;
  typecase->font =
      cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  for (int character = 0; character < N_CHARACTERS; character++) {
    hb_codepoint_t glyph = 0;

    hb_font_get_nominal_glyph (pango_font_get_hb_font (font), character, &glyph);
    typecase->letters[character] =
        (Letter){ glyph,
                  (double) hb_font_get_glyph_h_advance (pango_font_get_hb_font (font), glyph) /
                      (WW_LAYOUT_SIZE * PANGO_SCALE) };
  }
  return typecase;
}

static void
use_font (cairo_t *cr, const Typecase *typecase, double pixels)
{
  cairo_set_scaled_font (cr, typecase->font);
  cairo_set_font_size (cr, pixels);
}

static Glyph *
glyph_new (const Typecase *typecase, int character, double pixels, gboolean halo)
{
  cairo_glyph_t glyph = { typecase->letters[character].glyph, 0, 0 };
  g_autoptr (cairo_surface_t) scratch =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) (2 * pixels) + 8, (int) (2 * pixels) + 8);
  cairo_t *cr = cairo_create (scratch);
  double radius = halo ? MAX (HALO_RADIUS * pixels, 0.9) : 0;
  cairo_text_extents_t box;

  use_font (cr, typecase, pixels);
  cairo_glyph_extents (cr, &glyph, 1, &box);

  Glyph shape = { .left = (int) floor (box.x_bearing - radius),
                  .top = (int) floor (box.y_bearing - radius) };

  shape.width = MIN ((int) ceil (box.x_bearing + box.width + radius) - shape.left,
                     cairo_image_surface_get_width (scratch));
  shape.height = MIN ((int) ceil (box.y_bearing + box.height + radius) - shape.top,
                      cairo_image_surface_get_height (scratch));
  cairo_translate (cr, -shape.left, -shape.top);
  cairo_glyph_path (cr, &glyph, 1);
  cairo_set_line_width (cr, 2 * radius);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  ww_draw_log_check (cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_flush (scratch);

  Glyph *made = g_malloc (sizeof *made + (gsize) shape.width * shape.height);

  *made = shape;
  for (int y = 0; y < shape.height; y++)
    memcpy (made->cover + (gsize) y * shape.width, ww_surface_row (scratch, y), shape.width);
  return made;
}

static GlyphSet *
get_glyphs (Typecase *typecase, double pixels)
{
  for (int i = 0; i < N_KEPT; i++)
    if (typecase->sets[i].pixels == pixels)
      return &typecase->sets[i];

  GlyphSet *set = &typecase->sets[typecase->next];

  typecase->next = (typecase->next + 1) % N_KEPT;
  glyph_set_reset (set, pixels);
  return set;
}

typedef struct {
  guint32 *pixels;
  gsize stride;
  int width, height;
  WwColor color;
  guint strength;
} Target;

static void
press (const Target *target, const Glyph *glyph, int x, int y)
{
  x += glyph->left;
  y += glyph->top;

  int first = MAX (-x, 0), end = MIN (glyph->width, target->width - x);

  for (int row = MAX (-y, 0); row < MIN (glyph->height, target->height - y); row++) {
    const guint8 *cover = glyph->cover + (gsize) row * glyph->width;
    guint32 *pixels = target->pixels + (y + row) * target->stride;

    for (int i = first; i < end; i++)
      pixels[x + i] = ww_pixel_blend (pixels[x + i], target->color, target->strength, cover[i]);
  }
}

/* Where the pen starts. */
static cairo_glyph_t
find_start (const WwViewport *viewport, const Typecase *typecase, const WwNumber *number,
            double pixels)
{
  double width = 0;

  for (const guchar *character = (const guchar *) number->text; *character != '\0'; character++)
    width += typecase->letters[*character].advance;
  return (cairo_glyph_t){ 0, ww_viewport_x (viewport, number->centre) - width * pixels / 2,
                          ww_viewport_y (viewport, number->centre) + pixels * WW_DIGIT_HEIGHT / 2 };
}

static void
blit_numbers (WwPainter *painter, Typecase *typecase, const WwNumber *numbers, int count,
              double pixels, WwInk ink, gboolean halo)
{
  Glyph **glyphs = get_glyphs (typecase, pixels)->glyphs[!halo];
  Target target = { .pixels = ww_surface_row (painter->image, 0),
                    .stride = cairo_image_surface_get_stride (painter->image) / sizeof (guint32),
                    .width = painter->viewport.width,
                    .height = painter->viewport.height,
                    .color = ink.color,
                    .strength = ww_ink_strength (ink) };

  cairo_surface_flush (painter->image);
  for (int i = 0; i < count; i++) {
    cairo_glyph_t pen = find_start (&painter->viewport, typecase, &numbers[i], pixels);

    for (const guchar *character = (const guchar *) numbers[i].text; *character != '\0';
         character++) {
      if (glyphs[*character] == NULL)
        glyphs[*character] = glyph_new (typecase, *character, pixels, halo);
      press (&target, glyphs[*character], (int) floor (pen.x + 0.5), (int) floor (pen.y + 0.5));
      pen.x += typecase->letters[*character].advance * pixels;
    }
  }
  cairo_surface_mark_dirty (painter->image);
}

/* The halo is the text again, four times, which takes a PDF far less room than its outlines. */
static void
show_numbers (WwCairoPainter *self, const Typecase *typecase, const WwNumber *numbers, int count,
              double pixels, WwInk ink, gboolean halo)
{
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));

  for (int i = 0; i < count; i++) {
    cairo_glyph_t pen = find_start (&self->painter.viewport, typecase, &numbers[i], pixels);

    for (const guchar *character = (const guchar *) numbers[i].text; *character != '\0';
         character++) {
      pen.index = typecase->letters[*character].glyph;
      g_array_append_val (glyphs, pen);
      pen.x += typecase->letters[*character].advance * pixels;
    }
  }
  for (int copy = 0; copy < (halo ? 4 : 1); copy++) {
    double shift = halo ? 0.8 * HALO_RADIUS * pixels : 0;

    cairo_save (self->cr);
    cairo_translate (self->cr, copy & 1 ? shift : -shift, copy & 2 ? shift : -shift);
    use_font (self->cr, typecase, pixels);
    ww_cairo_set_ink (self->cr, (WwInk){ ink.color, halo ? 0.85f * ink.opacity : ink.opacity });
    cairo_show_glyphs (self->cr, (cairo_glyph_t *) glyphs->data, (int) glyphs->len);
    cairo_restore (self->cr);
  }
}

void
ww_cairo_draw_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size,
                       WwInk ink, WwInk halo)
{
  Typecase *typecase = get_typecase ();
  double pixels = size * painter->viewport.density;

  for (int is_halo = halo.opacity > 0; is_halo >= 0 && typecase->font != NULL; is_halo--) {
    if (painter->image != NULL && pixels <= LARGEST_CACHED)
      blit_numbers (painter, typecase, numbers, count, pixels, is_halo ? halo : ink, is_halo);
    else
      show_numbers ((WwCairoPainter *) painter, typecase, numbers, count, pixels,
                    is_halo ? halo : ink, is_halo);
  }
}
