#include "export/pictures/ww-page-pieces.h"

#define BOOK_SIDE 760.f     /* points, of a square as large as the frame on a novel's page */
#define LARGEST_SHARE 0.25f /* of the frame, for a piece that the user has not placed */
#define WEIGHTIEST 0.07f    /* share of the frame, beyond which a piece counts for no more */
#define CLEARANCE 8.f       /* points around a piece, so that it stays off the ripples of a coast */
#define TRIALS 16           /* steps across the frame, and down it */
#define HIDING_COST 12.f    /* for a piece that stands wholly on land */
#define TOUCHING_COST 0.6f  /* for one that hides any at all */
#define STRADDLING_COST 0.2f /* for one that lies across the edge of the map */

static const struct {
  WwPoint home;     /* from 0 to 1 across the frame */
  float attachment; /* to that, and else to the edges */
  float cornering;  /* how much more it likes a corner than the rest of an edge */
  float size;
} kinds[WW_N_PIECES] = {
  { { 0.5f, 0 }, 2, 0.5f, 1.1f },
  { { 0, 1 }, 0.3f, 3, 0.9f },
  { { 1, 1 }, 0.3f, 3, 0.9f },
  { { 0.95f, 0.85f }, 0.15f, 0, 1.1f },
};

static WwPoint
measure_room (const WwPageRoom *room)
{
  return (WwPoint){ (room->inner.x1 - room->inner.x0) * room->zoom,
                    (room->inner.y1 - room->inner.y0) * room->zoom };
}

float
ww_page_pieces_get_usual_size (const WwPageRoom *room, WwLayer layer)
{
  WwPoint size = measure_room (room);

  return kinds[layer - WW_LAYER_TITLE].size *
         ww_clamp (powf (sqrtf (size.x * size.y) / BOOK_SIDE, 0.5f), 0.5f, 3);
}

/* The widest that a piece can be, in points: on a spread it must fit on one page. */
static float
get_widest (const WwPageRoom *room)
{
  return ((ww_rect_is_empty (room->gutter) ? room->inner.x1 : room->gutter.x0) - room->inner.x0) *
         room->zoom;
}

static WwDecoration
create_piece (const WwScene *scene, const WwPageRoom *room, WwLayer layer, float size)
{
  WwDecoration piece = ww_decoration_for_page (scene, layer, room->zoom, size);

  if (piece.drawing == NULL)
    return piece;

  float fitting =
      0.999f * ww_min (get_widest (room) / piece.width, measure_room (room).y / piece.height);

  if (fitting < 1)
    ww_decoration_set_size (&piece, piece.size * fitting, scene->smallest_text);
  /* The length of a scale bar holds only for the size at which it was drawn. */
  if (layer == WW_LAYER_SCALE_BAR && piece.size != size) {
    ww_drawing_free (piece.drawing);
    piece = ww_decoration_for_page (scene, layer, room->zoom, piece.size);
  }
  return piece;
}

WwDecorations *
ww_page_pieces_new (const WwScene *scene, const WwPageRoom *room, const WwPiecePlace *places)
{
  g_return_val_if_fail (scene != NULL && room != NULL, NULL);

  WwDecorations *pieces = g_new0 (WwDecorations, 1);

  for (int kind = 0; kind < WW_N_PIECES; kind++) {
    WwLayer layer = WW_LAYER_TITLE + kind;
    WwDecoration piece = create_piece (scene, room, layer,
                                       ww_page_pieces_get_usual_size (room, layer) *
                                           (places != NULL ? (float) places[kind].size : 1));

    if (piece.drawing != NULL)
      pieces->pieces[pieces->count++] = piece;
  }
  return pieces;
}

static WwRect
get_box (const WwDecoration *piece, const WwPageRoom *room)
{
  return ww_decoration_place (piece, room->inner, room->zoom);
}

/* Puts it as near to @wanted as it can stand, within the frame and out of the gutter. */
static void
put (WwDecoration *piece, const WwPageRoom *room, WwPoint wanted)
{
  WwPoint half = { piece->width / room->zoom / 2, piece->height / room->zoom / 2 };
  WwRect page = room->inner;

  if (!ww_rect_is_empty (room->gutter) && wanted.x <= ww_rect_centre (room->gutter).x)
    page.x1 = room->gutter.x0;
  else if (!ww_rect_is_empty (room->gutter))
    page.x0 = room->gutter.x1;
  piece->is_placed = TRUE;
  piece->centre = (WwPoint){ ww_clamp (wanted.x, page.x0 + half.x, page.x1 - half.x),
                             ww_clamp (wanted.y, page.y0 + half.y, page.y1 - half.y) };
}

static gboolean
meets_another (const WwDecorations *pieces, const WwDecoration *piece, const WwPageRoom *room)
{
  for (const WwDecoration *other = pieces->pieces; other < pieces->pieces + pieces->count; other++)
    if (other != piece && other->is_placed &&
        ww_rect_overlaps (get_box (piece, room), get_box (other, room)))
      return TRUE;
  return FALSE;
}

static float
get_area (WwRect rect)
{
  return (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
}

/* A piece likes its home, and after that the corners and the edges. */
static float
rate_place (const WwDecoration *piece, const WwPageRoom *room, WwPoint at,
            const WwOccupancy *occupancy)
{
  int kind = (int) piece->layer - WW_LAYER_TITLE;
  WwRect box = get_box (piece, room);
  WwPoint home = kinds[kind].home, inset = { ww_min (at.x, 1 - at.x), ww_min (at.y, 1 - at.y) };
  float hidden =
      ww_occupancy_measure (occupancy, ww_rect_grow (box, CLEARANCE / room->zoom)) / get_area (box);
  gboolean straddles = ww_rect_overlaps (box, occupancy->reach) &&
                       !ww_rect_encloses (occupancy->reach, ww_rect_grow (box, -1 / room->zoom));

  if (home.x == 0.5f && !ww_rect_is_empty (room->gutter))
    home.x = 0;

  float off_corner = at.x == home.x ? 0 : ww_max (inset.x, inset.y),
        dislike = ww_point_distance (at, home) + 2 * ww_min (inset.x, inset.y) +
                  kinds[kind].cornering * off_corner;

  return HIDING_COST * hidden + (hidden > 0 ? TOUCHING_COST : 0) +
         (straddles ? STRADDLING_COST : 0) + kinds[kind].attachment * dislike;
}

/* Returns how much it dislikes the place that it gets. */
static float
find_place (const WwDecorations *pieces, WwDecoration *piece, const WwPageRoom *room,
            const WwOccupancy *occupancy)
{
  WwPoint half = { piece->width / room->zoom / 2, piece->height / room->zoom / 2 }, best = { 0, 0 };
  float least = G_MAXFLOAT;

  for (int row = 0; row <= TRIALS; row++) {
    for (int column = 0; column <= TRIALS; column++) {
      WwPoint at = { (float) column / TRIALS, (float) row / TRIALS };

      put (piece, room,
           (WwPoint){ ww_lerp (room->inner.x0 + half.x, room->inner.x1 - half.x, at.x),
                      ww_lerp (room->inner.y0 + half.y, room->inner.y1 - half.y, at.y) });

      float cost = rate_place (piece, room, at, occupancy);

      if (cost < least && !meets_another (pieces, piece, room)) {
        least = cost;
        best = piece->centre;
      }
    }
  }
  piece->centre = best;
  piece->is_placed = least < G_MAXFLOAT;
  return piece->is_placed ? least : 0;
}

static gboolean
fits (const WwDecoration *piece, const WwPageRoom *room)
{
  return piece->width <= get_widest (room) && piece->height <= measure_room (room).y;
}

float
ww_page_pieces_place (WwDecorations *pieces, const WwPageRoom *room, const WwPiecePlace *places,
                      const WwOccupancy *occupancy)
{
  g_return_val_if_fail (pieces != NULL && room != NULL && occupancy != NULL, 0);

  WwDecoration *end = pieces->pieces + pieces->count;
  WwPoint size = measure_room (room);
  float cost = 0;

  for (WwDecoration *piece = pieces->pieces; piece < end; piece++) {
    const WwPiecePlace *place = places != NULL ? &places[piece->layer - WW_LAYER_TITLE] : NULL;

    piece->is_placed = FALSE;
    if (place != NULL && place->x >= 0 && fits (piece, room))
      put (piece, room,
           (WwPoint){ ww_lerp (room->inner.x0, room->inner.x1, (float) place->x),
                      ww_lerp (room->inner.y0, room->inner.y1, (float) place->y) });
  }
  for (WwDecoration *piece = pieces->pieces; piece < end; piece++) {
    if (!piece->is_placed && fits (piece, room) &&
        piece->width * piece->height <= LARGEST_SHARE * size.x * size.y)
      cost += find_place (pieces, piece, room, occupancy) *
              ww_min (piece->width * piece->height / (size.x * size.y), WEIGHTIEST);
  }
  return cost;
}
