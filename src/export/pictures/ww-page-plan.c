#include "export/pictures/ww-page-plan.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "model/ww-style-settings.h"
#include "render/labels/ww-frames.h"
#include "render/labels/ww-sparseness.h"

#define POINTS_PER_MM (WW_PAGE_POINTS / WW_MM_PER_INCH)
#define LEAST_ROOM 15. /* mm within the frame, on each page */
#define SEA_ROOM 26.f  /* points around the land, for ripples and the names of ports */
#define FARTHEST 0.02f /* detail levels */
#define NEAREST 64.f
#define SHRINKING 0.05f /* of the map, for each step that makes room for the pieces */
#define MOST_STEPS 5
#define LAST_PIXEL 1e9         /* far beyond any picture that is allowed, and still an int */
#define BARE_SIDE_COST 0.05f   /* as a share of the map's size that it is worth */
#define SPARSE_NAME_SCALE 1.4f /* on a map that holds little */

/* The room within the frame, in points. */
typedef struct {
  float width, height;
  float gutter; /* on each side of the fold; negative if there is none */
} Opening;

float
ww_page_limit_zoom (const WwScene *scene, float zoom)
{
  float unit = ww_scene_get_detail_level (scene, 1);

  return ww_clamp (zoom, FARTHEST / unit, NEAREST / unit);
}

static WwPageRoom
look_at (const Opening *opening, WwPoint centre, float zoom)
{
  WwPoint half = { opening->width / zoom / 2, opening->height / zoom / 2 };
  WwPageRoom room = { .zoom = zoom,
                      .inner = { centre.x - half.x, centre.y - half.y, centre.x + half.x,
                                 centre.y + half.y },
                      .gutter = WW_RECT_EMPTY };

  if (opening->gutter >= 0)
    room.gutter = (WwRect){ centre.x - opening->gutter / zoom, room.inner.y0,
                            centre.x + opening->gutter / zoom, room.inner.y1 };
  return room;
}

static WwPageRoom
fit_area (const WwScene *scene, const Opening *opening, WwRect area)
{
  float zoom = ww_min (opening->width / ww_max (area.x1 - area.x0, 1e-3f),
                       opening->height / ww_max (area.y1 - area.y0, 1e-3f));

  return look_at (opening, ww_rect_centre (area), ww_page_limit_zoom (scene, zoom));
}

/* The sides on which the map ends short of the frame. */
static int
count_bare_sides (const WwPageRoom *room, WwRect reach)
{
  WwRect inner = ww_rect_grow (room->inner, -0.5f / room->zoom);

  return (inner.x0 < reach.x0) + (inner.y0 < reach.y0) + (inner.x1 > reach.x1) +
         (inner.y1 > reach.y1);
}

/* As large as it can be, unless drawing it a little smaller or off the middle keeps the pieces from
 * hiding it. This goes by their usual sizes and places, so the map stays put when they are moved.
 */
static WwPageRoom
fit_land (const WwScene *scene, const Opening *opening, const WwOccupancy *occupancy)
{
  float sea = SEA_ROOM / fit_area (scene, opening, occupancy->content).zoom, least = G_MAXFLOAT;
  WwRect land = ww_rect_intersect (ww_rect_grow (occupancy->content, sea), occupancy->reach);
  WwPageRoom largest = fit_area (scene, opening, land), best = largest;
  g_autoptr (WwDecorations) pieces = ww_page_pieces_new (scene, &largest, NULL);
  WwPoint middle = ww_rect_centre (land);

  if (pieces->count == 0)
    return largest;
  for (int step = 0; step <= MOST_STEPS && SHRINKING * (float) step < least; step++) {
    float zoom = largest.zoom * (1 - SHRINKING * (float) step);
    WwPoint slack = { (opening->width / zoom - (land.x1 - land.x0)) / 2,
                      (opening->height / zoom - (land.y1 - land.y0)) / 2 };

    for (int down = -4; down <= 4; down++) {
      for (int across = -2; across <= 2; across++) {
        WwPoint shift = { slack.x * (float) across / 2, slack.y * (float) down / 4 };
        WwPageRoom room =
            look_at (opening, (WwPoint){ middle.x + shift.x, middle.y + shift.y }, zoom);
        float cost =
            SHRINKING * (float) step +
            BARE_SIDE_COST * (float) count_bare_sides (&room, occupancy->reach) +
            zoom * (fabsf (shift.x) / opening->width + 0.5f * fabsf (shift.y) / opening->height);

        if (cost < least)
          cost += ww_page_pieces_place (pieces, &room, NULL, occupancy);
        if (cost < least) {
          least = cost;
          best = room;
        }
      }
    }
  }
  return best;
}

static WwPageRoom
choose_room (const WwScene *scene, const Opening *opening, const WwOccupancy *occupancy)
{
  const WwPageSetup *page = scene->map->page;
  WwRect map = scene->bounds;

  /* The chosen part is one of the flat map. */
  if (page->fit == WW_FIT_CHOSEN && page->span > 0 && scene->isometric == NULL)
    return look_at (opening,
                    (WwPoint){ ww_clamp ((float) page->centre_x, map.x0, map.x1),
                               ww_clamp ((float) page->centre_y, map.y0, map.y1) },
                    ww_page_limit_zoom (scene, opening->height / (float) page->span));
  return page->fit == WW_FIT_MAP ? fit_area (scene, opening, map)
                                 : fit_land (scene, opening, occupancy);
}

static WwDecorations *
arrange_pieces (WwPagePlan *plan, const WwScene *scene, const WwOccupancy *occupancy)
{
  WwDecorations *pieces = ww_page_pieces_new (scene, &plan->room, scene->map->page->pieces);
  int kept = 0;

  ww_page_pieces_place (pieces, &plan->room, scene->map->page->pieces, occupancy);
  for (int i = 0; i < pieces->count; i++) {
    if (pieces->pieces[i].is_placed) {
      pieces->pieces[kept++] = pieces->pieces[i];
    } else {
      plan->crowded_out |= WW_BIT (pieces->pieces[i].layer);
      ww_drawing_free (pieces->pieces[i].drawing);
    }
  }
  pieces->count = kept;
  return pieces;
}

/* With bleed and no frame, the map runs off the edge. Else it ends under the frame's inner rule. */
static void
surround_room (WwPagePlan *plan, const WwScene *scene, const WwOccupancy *occupancy)
{
  const WwPageSetup *page = scene->map->page;
  WwFrameKind kind = scene->map->style->frame;
  float zoom = plan->room.zoom, mm = (float) POINTS_PER_MM / zoom,
        thickness = ww_frame_get_thickness (kind);

  plan->margins = ww_rect_grow (plan->room.inner, thickness / zoom);
  plan->trim = ww_rect_grow (plan->margins, (float) page->margin * mm);
  plan->sheet = ww_rect_grow (plan->trim, (float) page->bleed * mm);
  plan->window =
      ww_rect_intersect (kind == WW_FRAME_NONE && page->bleed > 0
                             ? plan->sheet
                             : ww_rect_grow (plan->room.inner, ww_min (thickness, 0.3f) / zoom),
                         occupancy->reach);
  plan->frame = ww_draw_frame (kind, scene->style, (plan->margins.x1 - plan->margins.x0) * zoom,
                               (plan->margins.y1 - plan->margins.y0) * zoom);

  /* A rule keeps a map that ends within the frame from fading into the paper. */
  WwRect shown = ww_rect_intersect (plan->window, plan->room.inner);

  if (kind != WW_FRAME_NONE && !ww_rect_encloses (plan->window, plan->room.inner))
    ww_drawing_add_rect (
        plan->frame,
        (WwRect){ (shown.x0 - plan->margins.x0) * zoom, (shown.y0 - plan->margins.y0) * zoom,
                  (shown.x1 - plan->margins.x0) * zoom, (shown.y1 - plan->margins.y0) * zoom },
        (WwInk){ scene->style->ink, 1 }, 0.7f);
}

WwPagePlan *
ww_page_plan_new (WwScene *scene, const WwRect *area, WwLabels **labels, GError **error)
{
  g_return_val_if_fail (scene != NULL && ww_map_has_page (scene->map) && labels != NULL, NULL);

  const WwPageSetup *page = scene->map->page;
  double width, height,
      border = page->margin + ww_frame_get_thickness (scene->map->style->frame) / POINTS_PER_MM;

  ww_page_setup_get_size (page, &width, &height);
  if (MIN (page->spread ? width / 2 - border - page->gutter : width - 2 * border,
           height - 2 * border) < LEAST_ROOM) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("The margins leave no room for the map on a page of %.0f × %.0f mm"), width,
                 height);
    return NULL;
  }

  Opening opening = { .width = (float) ((width - 2 * border) * POINTS_PER_MM),
                      .height = (float) ((height - 2 * border) * POINTS_PER_MM),
                      .gutter = page->spread ? (float) (page->gutter * POINTS_PER_MM) : -1 };
  g_autoptr (WwOccupancy) occupancy = ww_occupancy_new (scene);
  WwPagePlan *plan = g_new0 (WwPagePlan, 1);

  scene->smallest_text = (float) (page->smallest_text * WW_PAGE_POINTS / 72);
  scene->name_scale = ww_lerp (1, SPARSE_NAME_SCALE, ww_scene_find_sparseness (scene));
  plan->width = width + 2 * page->bleed;
  plan->height = height + 2 * page->bleed;
  plan->room =
      area != NULL ? fit_area (scene, &opening, *area) : choose_room (scene, &opening, occupancy);
  surround_room (plan, scene, occupancy);
  *labels = ww_labels_place_on_page (scene, plan->room.zoom,
                                     ww_rect_intersect (plan->room.inner, plan->window),
                                     arrange_pieces (plan, scene, occupancy), plan->room.gutter);
  g_clear_pointer (&scene->names, g_array_unref);
  scene->names = g_array_ref ((*labels)->boxes);
  return plan;
}

void
ww_page_plan_free (WwPagePlan *plan)
{
  ww_drawing_free (plan->frame);
  g_free (plan);
}

WwViewport
ww_page_plan_get_viewport (const WwPagePlan *plan, double dpi)
{
  double density = dpi / WW_PAGE_POINTS, scale = plan->room.zoom * density;

  return (WwViewport){ .scale = scale,
                       .density = density,
                       .x = (int) CLAMP (rint (plan->sheet.x0 * scale), -LAST_PIXEL, LAST_PIXEL),
                       .y = (int) CLAMP (rint (plan->sheet.y0 * scale), -LAST_PIXEL, LAST_PIXEL),
                       .width = (int) MAX (rint (plan->width / WW_MM_PER_INCH * dpi), 1),
                       .height = (int) MAX (rint (plan->height / WW_MM_PER_INCH * dpi), 1) };
}

void
ww_page_plan_draw_frame (const WwPagePlan *plan, WwPainter *painter)
{
  g_return_if_fail (plan != NULL && painter != NULL);

  ww_drawing_paint (plan->frame, (WwPoint){ plan->margins.x0, plan->margins.y0 }, 1, painter);
}
