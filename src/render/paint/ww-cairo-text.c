#include <pango/pangocairo.h>

#include "render/paint/ww-cairo-private.h"

#include "render/paint/ww-clusters.h"

typedef struct {
  WwCairoPainter *self;
  float size;
  WwRect visible;
  gboolean as_text;
} Pass;

static void
add_cluster (const WwCluster *cluster, gpointer data)
{
  const Pass *pass = data;
  const WwViewport *viewport = &pass->self->painter.viewport;
  cairo_t *cr = pass->self->cr;
  double scale = pass->size * viewport->density / WW_LAYOUT_SIZE;

  if (!ww_rect_contains (
          ww_rect_grow (pass->visible, (float) (cluster->width * scale / viewport->scale)),
          cluster->centre))
    return;
  if (!pass->as_text) {
    ww_cluster_add_outlines (cluster, pass->size, viewport, cr);
    return;
  }
  cairo_save (cr);
  ww_cluster_transform (cluster, pass->size, viewport, cr);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_glyph_item (cr, cluster->text, (PangoGlyphItem *) &cluster->glyphs);
  cairo_restore (cr);
}

/* A PDF reader sees no word in letters that are spaced out or turned. This gives its search one,
 * too faint to show. */
static void
add_searchable (WwCairoPainter *self, const WwLettering *lettering, Pass *pass)
{
  WwLettering plain = { .text = lettering->text,
                        .font = lettering->font,
                        .size = lettering->size,
                        .bend.centre = lettering->bend.centre };

  if (lettering->tracking == 0 && lettering->bend.angle == 0 && lettering->bend.curvature == 0)
    return;
  ww_cairo_set_ink (self->cr, (WwInk){ lettering->halo.color, 0.005f });
  ww_lettering_set (&plain, ww_viewport_zoom (&self->painter.viewport), add_cluster, pass);
}

void
ww_cairo_draw_text (WwPainter *painter, const WwLettering *lettering)
{
  WwCairoPainter *self = (WwCairoPainter *) painter;
  float zoom = ww_viewport_zoom (&painter->viewport);
  Pass pass = { .self = self,
                .size = lettering->size,
                .visible = ww_viewport_get_visible_area (&painter->viewport, lettering->size).rect,
                .as_text = FALSE };

  ww_lettering_set (lettering, zoom, add_cluster, &pass);
  if (lettering->halo.opacity > 0)
    ww_cairo_paint_path (self, lettering->halo, ww_lettering_halo_width (lettering));
  if (self->painter.image == NULL) {
    ww_cairo_set_ink (self->cr, lettering->ink);
    cairo_new_path (self->cr);
    pass.as_text = TRUE;
    ww_lettering_set (lettering, zoom, add_cluster, &pass);
    add_searchable (self, lettering, &pass);
  } else {
    ww_cairo_paint_path (self, lettering->ink, 0);
  }
  cairo_new_path (self->cr);
}
