#include "render/labels/ww-decorations.h"

#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "render/labels/ww-decoration-art.h"

#define MARGIN 14.f              /* units of the drawing */
#define USUAL_SIDE 1265.f        /* points, of a square frame in which a unit is a point */
#define LARGEST_SHARE 0.2f       /* of the frame, that one piece may cover */
#define LARGEST_ON_SCREEN 0.075f /* In a small window, the map is worth more than its legend. */
#define PROBES 6
#define COLUMN_WIDTH 250.f /* units of the drawing, that most pieces fit in */
#define LARGEST_IN_COLUMN 2.f
#define MOST_OF_COLUMN 0.6f /* of the height that is left */

/* Corners are numbered in reading order. */
static const struct {
  WwDrawing *(*draw) (const WwScene *scene, float zoom, float size);
  WwLayer layer;
  float bulk;                  /* how much it matters if it stands on land */
  float dislike[WW_N_CORNERS]; /* in the same terms */
} kinds[WW_N_CORNERS] = {
  { ww_draw_title, WW_LAYER_TITLE, 1.5f, { 0, 0.1f, 0.7f, 0.8f } },
  { ww_draw_legend, WW_LAYER_LEGEND, 4, { 0.3f, 0.3f, 0, 0.1f } },
  { ww_draw_scale_bar, WW_LAYER_SCALE_BAR, 0.5f, { 0.3f, 0.3f, 0.05f, 0 } },
  { ww_draw_compass, WW_LAYER_COMPASS, 0.5f, { 0.05f, 0, 0.05f, 0.05f } },
};

/* The fields and the water of a plan may be covered, but its rooms, streets and houses should not.
 */
static gboolean
is_built_on (const WwScene *scene, WwPoint p)
{
  g_autoptr (GPtrArray) near = ww_structures_find (ww_linework_get_structures (scene->linework),
                                                   ww_rect_around (p, 0.014f * scene->bounds.x1));

  for (guint i = 0; i < near->len; i++) {
    const WwStructure *structure = near->pdata[i];

    if (structure->shape->kind == WW_SHAPE_BUILDING ||
        ww_shape_kind_is_floor (structure->shape->kind) ||
        (structure->shape->kind == WW_SHAPE_STREET &&
         ww_structure_is_hit (structure, p, 0.03f * scene->bounds.x1)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_worth_showing (const WwScene *scene, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (scene->map);

  if (terrain != NULL)
    return ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, p));
  if (ww_map_is_plan (scene->map))
    return is_built_on (scene, p);
  return ww_map_is_chart (scene->map) && ww_map_find_region (scene->map, p, WW_NONE) != WW_NONE;
}

static float
measure_land (const WwScene *scene, int corner)
{
  int dry = 0;

  for (int i = 0; scene->isometric == NULL && i < PROBES * PROBES; i++) {
    int column = i % PROBES, row = i / PROBES;
    float x = 0.028f * (float) (column + 1), y = 0.036f * (float) (row + 1);

    dry += is_worth_showing (scene, (WwPoint){ scene->bounds.x1 * (corner & 1 ? 1 - x : x),
                                               scene->bounds.y1 * (corner & 2 ? 1 - y : y) });
  }
  return (float) dry / (PROBES * PROBES);
}

/* Two bits for each kind, which are its corner. Every arrangement is tried. */
static int
choose_corners (const WwScene *scene, WwDrawing *const *drawings)
{
  float land[WW_N_CORNERS], least = G_MAXFLOAT;
  int best = 0;

  for (int corner = 0; corner < WW_N_CORNERS; corner++)
    land[corner] = measure_land (scene, corner);
  for (int arrangement = 0; arrangement < 1 << 2 * WW_N_CORNERS; arrangement++) {
    float cost = 0;
    int taken = 0;

    for (int kind = 0; kind < WW_N_CORNERS; kind++) {
      int corner = arrangement >> 2 * kind & 3;

      taken |= 1 << corner;
      if (drawings[kind] != NULL)
        cost += kinds[kind].bulk * land[corner] + kinds[kind].dislike[corner];
    }
    if (taken == 0xf && cost < least) {
      least = cost;
      best = arrangement;
    }
  }
  return best;
}

static gboolean
has_room (const WwDecorations *decorations, const WwDecoration *piece, float width, float height,
          float share)
{
  WwRect frame = { 0, 0, width, height }, box = ww_decoration_place (piece, frame, 1);

  for (int i = 0; i < decorations->count; i++)
    if (ww_rect_overlaps (box, ww_decoration_place (&decorations->pieces[i], frame, 1)))
      return FALSE;
  return ww_rect_encloses (frame, box) && piece->width * piece->height <= share * width * height;
}

void
ww_decoration_set_size (WwDecoration *piece, float size, float smallest_text)
{
  g_return_if_fail (piece != NULL && piece->drawing != NULL);

  const GArray *commands = piece->drawing->commands;
  WwRect bounds = piece->drawing->bounds;

  for (guint i = 0; i < commands->len; i++) {
    const WwLettering *lettering = &g_array_index (commands, WwDrawCommand, i).lettering;

    if (lettering->text != NULL)
      size = ww_max (size, smallest_text / lettering->size);
  }
  piece->size = size;
  piece->width = size * (bounds.x1 - bounds.x0 + 1.5f * MARGIN);
  piece->height = size * (bounds.y1 - bounds.y0 + 1.5f * MARGIN);
}

WwDecoration
ww_decoration_for_page (const WwScene *scene, WwLayer layer, float zoom, float size)
{
  WwDecoration piece = { .layer = layer, .is_placed = TRUE };

  if (ww_view_shows (scene->map->view, layer))
    piece.drawing = layer == WW_LAYER_TITLE
                        ? ww_draw_cartouche (scene, zoom, size)
                        : kinds[layer - WW_LAYER_TITLE].draw (scene, zoom, size);
  if (piece.drawing != NULL)
    ww_decoration_set_size (&piece, size, scene->smallest_text);
  return piece;
}

WwDecorations *
ww_decorations_new (const WwScene *scene, float zoom, float width, float height)
{
  g_return_val_if_fail (scene != NULL, NULL);

  WwDecorations *decorations = g_new0 (WwDecorations, 1);
  float size = ww_clamp (powf (sqrtf (width * height) / USUAL_SIDE, 0.6f), 0.8f, 2);
  WwDrawing *drawings[WW_N_CORNERS];

  for (int kind = 0; kind < WW_N_CORNERS; kind++)
    drawings[kind] = ww_view_shows (scene->map->view, kinds[kind].layer)
                         ? kinds[kind].draw (scene, zoom, size)
                         : NULL;

  int corners = choose_corners (scene, drawings);

  for (int kind = 0; kind < WW_N_CORNERS; kind++) {
    WwDrawing *drawing = drawings[kind];

    if (drawing == NULL)
      continue;

    WwDecoration piece = { .layer = kinds[kind].layer,
                           .right = corners >> 2 * kind & 1,
                           .bottom = corners >> (2 * kind + 1) & 1,
                           .drawing = drawing };

    ww_decoration_set_size (&piece, size, 0);
    if (has_room (decorations, &piece, width, height,
                  scene->is_on_screen ? LARGEST_ON_SCREEN : LARGEST_SHARE))
      decorations->pieces[decorations->count++] = piece;
    else
      ww_drawing_free (drawing);
  }
  return decorations;
}

WwDecorations *
ww_decorations_new_in_column (const WwScene *scene, float zoom, WwRect column)
{
  g_return_val_if_fail (scene != NULL, NULL);

  WwDecorations *decorations = g_new0 (WwDecorations, 1);
  float width = (column.x1 - column.x0) * zoom, room = (column.y1 - column.y0) * zoom;
  float size = ww_min (width / COLUMN_WIDTH, LARGEST_IN_COLUMN), top = column.y0;

  for (int kind = 0; kind < WW_N_CORNERS; kind++) {
    WwDecoration piece = { .layer = kinds[kind].layer, .is_placed = TRUE };

    if (ww_view_shows (scene->map->view, piece.layer))
      piece.drawing = kinds[kind].draw (scene, zoom, size);
    if (piece.drawing == NULL)
      continue;
    ww_decoration_set_size (&piece, size, 0);

    /* A piece that would not fit is drawn smaller, and leaves room for those below it. */
    float share = kind + 1 < WW_N_CORNERS ? MOST_OF_COLUMN : 1;
    float fit = ww_min (ww_min (width / piece.width, share * room / piece.height), 1);

    /* The scale bar's length holds only at the size that it was drawn for. */
    if (fit < 1) {
      ww_drawing_free (piece.drawing);
      piece.drawing = kinds[kind].draw (scene, zoom, fit * size);
      ww_decoration_set_size (&piece, fit * size, 0);
    }
    piece.centre = (WwPoint){ ww_rect_centre (column).x, top + piece.height / zoom / 2 };
    top += piece.height / zoom;
    room -= piece.height;
    decorations->pieces[decorations->count++] = piece;
  }
  return decorations;
}

void
ww_decorations_free (WwDecorations *decorations)
{
  for (int i = 0; i < decorations->count; i++)
    ww_drawing_free (decorations->pieces[i].drawing);
  g_free (decorations);
}

WwRect
ww_decoration_place (const WwDecoration *piece, WwRect frame, float zoom)
{
  float width = piece->width / zoom, height = piece->height / zoom;

  if (piece->is_placed)
    return (WwRect){ piece->centre.x - width / 2, piece->centre.y - height / 2,
                     piece->centre.x + width / 2, piece->centre.y + height / 2 };
  return (WwRect){ piece->right ? frame.x1 - width : frame.x0,
                   piece->bottom ? frame.y1 - height : frame.y0,
                   piece->right ? frame.x1 : frame.x0 + width,
                   piece->bottom ? frame.y1 : frame.y0 + height };
}

void
ww_decoration_draw (const WwDecoration *piece, WwRect frame, WwPainter *painter)
{
  g_return_if_fail (painter != NULL);

  float zoom = ww_viewport_zoom (&painter->viewport), unit = piece->size / zoom;
  WwRect box = ww_decoration_place (piece, frame, zoom), own = piece->drawing->bounds;
  WwPoint margin = { piece->right ? MARGIN / 2 : MARGIN, piece->bottom ? MARGIN / 2 : MARGIN };

  if (piece->is_placed)
    margin = (WwPoint){ 0.75f * MARGIN, 0.75f * MARGIN };
  if (ww_rect_overlaps (box, ww_viewport_get_visible_area (&painter->viewport, 0).rect))
    ww_drawing_paint (
        piece->drawing,
        (WwPoint){ box.x0 + (margin.x - own.x0) * unit, box.y0 + (margin.y - own.y0) * unit },
        piece->size, painter);
}
