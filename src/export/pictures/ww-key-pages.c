/* The key that follows the pages of a map. */
#include "export/key/ww-key-manuscript.h"
#include "export/pictures/ww-pages.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-plan.h"

#define LINK_REACH 0.42f    /* of a cell's size, from its centre; so no two links overlap */
#define LEAST_LINK 4        /* points across */
#define NUMBER_REACH 6      /* points, from the middle of a plan's number */
#define NARROWEST_BOOK 100. /* mm */

typedef struct {
  const WwBooklet *key;
  const WwPages *pages;
  const WwLayout *layout;
  int index;
  cairo_t *cr;
  WwRect shown; /* of the map, on this page */
} Linking;

static const WwPaper *
choose_office_paper (const WwLayout *layout, const WwExportOptions *options)
{
  WwPaperKind of_map = layout->page != NULL ? layout->scene->map->page->paper : options->paper;

  if (options->poster != WW_PAPER_NONE)
    of_map = options->poster;

  gboolean is_american = of_map == WW_PAPER_LETTER || of_map == WW_PAPER_TABLOID;

  return &ww_papers[is_american ? WW_PAPER_LETTER : WW_PAPER_A4];
}

/* A gazetteer is bound with its map if that is on a book's page. A larger page is a sheet to
 * unfold. */
static WwPaper
choose_paper (const WwManuscript *manuscript, const WwLayout *layout,
              const WwExportOptions *options)
{
  const WwPageSetup *page = layout->scene->map->page;
  const WwPaper *office = choose_office_paper (layout, options);
  WwPaper own = page->paper == WW_PAPER_CUSTOM
                    ? (WwPaper){ .width = page->width, .height = page->height }
                    : ww_papers[page->paper];
  gboolean is_book_size = MIN (own.width, own.height) >= NARROWEST_BOOK &&
                          own.width <= office->width && own.height <= office->height;

  return manuscript->is_for_book && is_book_size ? own : *office;
}

static WwRect
get_shown_area (const WwLayout *layout, const WwViewport *viewport)
{
  WwViewport cropped = ww_layout_crop_to_map (layout, viewport);

  return ww_viewport_get_visible_area (&cropped, 0).rect;
}

WwBooklet *
ww_key_pages_set (const WwLayout *layout, const WwExportOptions *options, WwJob *job,
                  GError **error)
{
  g_return_val_if_fail (layout != NULL && options != NULL, NULL);

  const WwScene *scene = layout->scene;
  WwPages pages = ww_pages_plan (layout, options);
  WwRect area = scene->isometric == NULL ? get_shown_area (layout, &layout->viewport)
                                         : ww_map_get_bounds (scene->map);
  WwManuscript *manuscript = ww_key_compose (scene->map, scene->linework, area,
                                             ww_export_options_get_key_flags (options), job, error);

  if (manuscript == NULL)
    return NULL;

  WwPaper paper = choose_paper (manuscript, layout, options);

  return ww_booklet_new (manuscript, scene, &paper, pages.columns * pages.rows + 1, job, error);
}

static void
link_cell (const WwGridCell *cell, gpointer data)
{
  const Linking *ctx = data;
  WwRect box = ww_rect_intersect (
      ww_rect_around (cell->centre, LINK_REACH * ww_grid_cell_get_width (cell)), ctx->shown);
  WwPoint from = ww_pages_locate (ctx->pages, ctx->layout, ctx->index, (WwPoint){ box.x0, box.y0 });
  WwPoint to = ww_pages_locate (ctx->pages, ctx->layout, ctx->index, (WwPoint){ box.x1, box.y1 });

  if (to.x - from.x >= LEAST_LINK && to.y - from.y >= LEAST_LINK)
    ww_booklet_add_link (ctx->key, ctx->cr, (WwRect){ from.x, from.y, to.x, to.y },
                         (WwAnchor){ WW_ANCHOR_CELL, cell->number });
}

static void
link_numbers (const Linking *ctx)
{
  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (ctx->layout->scene->map);

  for (guint i = 0; i < numbered->len; i++) {
    const WwLocation *location = numbered->pdata[i];
    WwPoint at =
        ww_pages_locate (ctx->pages, ctx->layout, ctx->index, ww_location_point (location));

    if (ww_rect_contains (ctx->shown, ww_location_point (location)))
      ww_booklet_add_link (ctx->key, ctx->cr, ww_rect_around (at, NUMBER_REACH),
                           ww_anchor_of_entity (WW_TABLE_LOCATIONS, location->entity.id));
  }
}

void
ww_key_pages_link_map (const WwBooklet *key, const WwPages *pages, const WwLayout *layout,
                       int index, cairo_t *cr)
{
  g_return_if_fail (key != NULL && pages != NULL && layout != NULL && cr != NULL);

  g_autoptr (WwGrid) grid = ww_map_create_grid (layout->scene->map, NULL);
  WwViewport viewport = ww_pages_get_viewport (pages, layout, index);
  Linking ctx = { .key = key,
                  .pages = pages,
                  .layout = layout,
                  .index = index,
                  .cr = cr,
                  .shown = get_shown_area (layout, &viewport) };

  if (ww_map_is_plan (layout->scene->map))
    link_numbers (&ctx);
  else if (grid != NULL && layout->scene->isometric == NULL)
    ww_grid_visit (grid, ctx.shown, link_cell, &ctx);
}
