#include "render/paint/ww-artwork.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#include "base/ww-error.h"
#include "base/ww-png.h"
#include "render/paint/ww-painter.h"
#include "render/paint/ww-svg-check.h"

#define LONGEST_SIDE 2048 /* pixels that are kept of a picture */
#define TINTED_SIDE 1024  /* pixels, for an SVG file that is tinted, which takes pixels */
#define TRIAL_SIDE 64     /* pixels, at which an SVG file is tried */
#define SVG_SIDE 1000.    /* units in which librsvg draws, as it rounds some things to whole ones */

/* It has either an image or an SVG file. */
struct WwArtwork {
  double width, height; /* the longer is 1 */
  WwImage *image;
  GBytes *file;
  RsvgHandle *svg;
  GMutex lock; /* for that */
  cairo_user_data_key_t key;
};

static void
set_shape (WwArtwork *artwork, double width, double height)
{
  artwork->width = MAX (width / MAX (width, height), 0.01);
  artwork->height = MAX (height / MAX (width, height), 0.01);
}

static cairo_surface_t *
wrap_image (const WwImage *image)
{
  return cairo_image_surface_create_for_data ((guchar *) image->pixels, CAIRO_FORMAT_ARGB32,
                                              image->width, image->height,
                                              image->width * (int) sizeof (guint32));
}

/* Draws the SVG file @side units long, from the origin. */
static gboolean
render_svg (const WwArtwork *artwork, cairo_t *cr, double side, GError **error)
{
  RsvgRectangle box = { 0, 0, side * artwork->width, side * artwork->height };

  g_mutex_lock ((GMutex *) &artwork->lock);

  gboolean succeeded = rsvg_handle_render_document (artwork->svg, cr, &box, error);

  g_mutex_unlock ((GMutex *) &artwork->lock);
  return succeeded;
}

static WwImage *
rasterize_svg (const WwArtwork *artwork, int side, GError **error)
{
  g_autoptr (WwImage) image =
      ww_image_new ((int) ceil (side * artwork->width), (int) ceil (side * artwork->height));
  g_autoptr (cairo_surface_t) surface = wrap_image (image);
  cairo_t *cr = cairo_create (surface);
  gboolean succeeded = render_svg (artwork, cr, side, error);

  cairo_destroy (cr);
  return succeeded ? g_steal_pointer (&image) : NULL;
}

static gboolean
load_svg (WwArtwork *artwork, GBytes *file, GError **error)
{
  gsize size;
  const guint8 *text = g_bytes_get_data (file, &size);
  double width = 0, height = 0;
  gboolean has_box = FALSE;
  RsvgRectangle box;

  /* With no address of its own, it can load nothing but "data:" addresses. */
  if (!ww_svg_check (file, error) ||
      (artwork->svg = rsvg_handle_new_from_data (text, size, error)) == NULL)
    return FALSE;
  artwork->file = g_bytes_ref (file);
  rsvg_handle_get_intrinsic_dimensions (artwork->svg, NULL, NULL, NULL, NULL, &has_box, &box);
  if (!rsvg_handle_get_intrinsic_size_in_pixels (artwork->svg, &width, &height) && has_box) {
    width = box.width;
    height = box.height;
  }
  if (!(width > 0 && height > 0 && isfinite (width) && isfinite (height)))
    return ww_fail (error, WW_ERROR_INVALID, _ ("The SVG file has neither a size nor a “viewBox”"));
  set_shape (artwork, width, height);

  g_autoptr (WwImage) trial = rasterize_svg (artwork, TRIAL_SIDE, error);

  return trial != NULL;
}

static void
tint_image (WwImage *image, WwColor tint)
{
  WwQuad factors = ww_quad_from_color (tint) / 255;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    image->pixels[i] = (image->pixels[i] & 0xff000000) |
                       ww_quad_to_color (ww_quad_from_color (image->pixels[i]) * factors);
}

WwArtwork *
ww_artwork_new (GBytes *file, WwColor tint, GError **error)
{
  g_return_val_if_fail (file != NULL, NULL);

  g_autoptr (WwArtwork) artwork = g_atomic_rc_box_new0 (WwArtwork);

  g_mutex_init (&artwork->lock);
  if (ww_image_recognize (file))
    artwork->image = ww_image_decode (file, LONGEST_SIDE, error);
  else if (!load_svg (artwork, file, error))
    return NULL;
  else if (tint == WW_NO_TINT)
    return g_steal_pointer (&artwork);
  else
    artwork->image = rasterize_svg (artwork, TINTED_SIDE, error);
  if (artwork->image == NULL)
    return NULL;
  if (tint != WW_NO_TINT)
    tint_image (artwork->image, tint);
  set_shape (artwork, artwork->image->width, artwork->image->height);
  return g_steal_pointer (&artwork);
}

WwArtwork *
ww_artwork_ref (const WwArtwork *artwork)
{
  return g_atomic_rc_box_acquire ((WwArtwork *) artwork);
}

static void
artwork_clear (gpointer data)
{
  WwArtwork *artwork = data;

  g_clear_pointer (&artwork->image, ww_image_unref);
  g_clear_pointer (&artwork->file, g_bytes_unref);
  g_clear_object (&artwork->svg);
  g_mutex_clear (&artwork->lock);
}

void
ww_artwork_unref (WwArtwork *artwork)
{
  g_atomic_rc_box_release_full (artwork, artwork_clear);
}

WwRect
ww_artwork_get_bounds (const WwArtwork *artwork)
{
  float x = (float) artwork->width / 2, y = (float) artwork->height / 2;

  return (WwRect){ -x, -y, x, y };
}

char *
ww_artwork_to_uri (const WwArtwork *artwork)
{
  g_return_val_if_fail (artwork != NULL, NULL);

  g_autoptr (GBytes) file =
      artwork->image != NULL ? ww_png_encode (artwork->image) : g_bytes_ref (artwork->file);
  g_autofree char *text = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  return g_strdup_printf ("data:image/%s;base64,%s", artwork->image != NULL ? "png" : "svg+xml",
                          text);
}

/* Threads may not share a surface, so each target keeps one of its own around the pixels. A PDF
 * then holds the picture once, however often it is drawn. */
static cairo_surface_t *
get_source (const WwArtwork *artwork, cairo_surface_t *target)
{
  cairo_surface_t *source = cairo_surface_get_user_data (target, &artwork->key);

  if (source == NULL) {
    source = wrap_image (artwork->image);
    cairo_surface_set_user_data (source, &artwork->key, ww_artwork_ref (artwork),
                                 (cairo_destroy_func_t) ww_artwork_unref);
    cairo_surface_set_user_data (target, &artwork->key, source,
                                 (cairo_destroy_func_t) cairo_surface_destroy);
  }
  return source;
}

void
ww_artwork_draw (const WwArtwork *artwork, cairo_t *cr)
{
  g_return_if_fail (artwork != NULL && cr != NULL);

  cairo_save (cr);
  cairo_translate (cr, -artwork->width / 2, -artwork->height / 2);
  if (artwork->image != NULL) {
    cairo_scale (cr, artwork->width / artwork->image->width,
                 artwork->height / artwork->image->height);
    cairo_set_source_surface (cr, get_source (artwork, cairo_get_target (cr)), 0, 0);
    cairo_paint (cr);
  } else {
    cairo_scale (cr, 1 / SVG_SIDE, 1 / SVG_SIDE);
    render_svg (artwork, cr, SVG_SIDE, NULL);
  }
  cairo_restore (cr);
}
