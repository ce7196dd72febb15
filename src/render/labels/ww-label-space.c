#include "render/labels/ww-label-space.h"

#include "geometry/ww-box-index.h"
#include "render/style/ww-markers.h"

#define BUCKET 64.f       /* points */
#define HALF_HEIGHT 0.56f /* of the size: what letters and their halo reach above and below */
#define OVERHANG 0.45f    /* of the size: what accents, tails and swashes may reach beyond that */
#define EDGE_ROOM 3.f     /* points */
#define MAX_BOXES 48

struct WwLabelSpace {
  WwLabels *labels;
  WwRect inner;        /* the frame, less the room that overhangs need */
  WwBoxIndex *boxes;   /* values are indices of labels */
  WwBoxIndex *symbols; /* their middles */
  GHashTable *bare; /* from the id of a location with only a symbol so far to its label's index */
};

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WwLabel *) label)->lettering.text);
}

WwLabelSpace *
ww_label_space_new (WwSymbolSet *symbols, float zoom, WwRect frame, WwDecorations *decorations)
{
  WwLabelSpace *space = g_new (WwLabelSpace, 1);
  WwLabels *labels = g_atomic_rc_box_new (WwLabels);

  *labels = (WwLabels){ .zoom = zoom,
                        .symbols = ww_symbol_set_ref (symbols),
                        .labels = g_array_new (FALSE, FALSE, sizeof (WwLabel)),
                        .boxes = g_array_new (FALSE, FALSE, sizeof (WwRect)),
                        .owners = g_array_new (FALSE, FALSE, sizeof (int)),
                        .frame = frame,
                        .decorations = decorations };
  g_array_set_clear_func (labels->labels, label_clear);
  *space = (WwLabelSpace){ .labels = labels,
                           .inner = ww_rect_grow (frame, -EDGE_ROOM / zoom),
                           .boxes = ww_box_index_new (BUCKET / zoom),
                           .symbols = ww_box_index_new (2 * BUCKET / zoom),
                           .bare = g_hash_table_new (NULL, NULL) };
  return space;
}

WwLabels *
ww_label_space_finish (WwLabelSpace *space)
{
  WwLabels *labels = space->labels;

  ww_box_index_free (space->boxes);
  ww_box_index_free (space->symbols);
  g_hash_table_unref (space->bare);
  g_free (space);
  return labels;
}

static int
find_boxes (const WwLabel *label, float zoom, WwRect *boxes)
{
  const WwLettering *lettering = &label->lettering;
  int count = 0;

  if (label->symbol != WW_NONE)
    boxes[count++] = ww_rect_around (label->anchor, (label->marker.radius + 1) / zoom);
  if (lettering->text == NULL)
    return count;

  float length = (ww_lettering_width (lettering) + 0.25f * lettering->size) / zoom,
        half = HALF_HEIGHT * lettering->size / zoom;
  gboolean level = lettering->bend.angle == 0 && lettering->bend.curvature == 0;
  int pieces = level ? 1 : (int) ww_clamp (length / (1.5f * half), 1, MAX_BOXES - 1);

  for (int piece = 0; piece < pieces; piece++, count++) {
    boxes[count] = WW_RECT_EMPTY;
    for (int corner = 0; corner < 4; corner++)
      boxes[count] = ww_rect_include (
          boxes[count],
          ww_bend_point (&lettering->bend,
                         length * ((float) (piece + corner % 2) / (float) pieces - 0.5f),
                         corner < 2 ? -half : half));
  }
  return count;
}

static WwRect
unite (const WwRect *boxes, int count)
{
  WwRect all = WW_RECT_EMPTY;

  for (int i = 0; i < count; i++)
    all = ww_rect_union (all, boxes[i]);
  return all;
}

gboolean
ww_label_space_holds (const WwLabelSpace *space, WwPoint p)
{
  return ww_rect_contains (space->labels->frame, p);
}

void
ww_label_space_bring_in (const WwLabelSpace *space, WwLettering *lettering)
{
  WwRect boxes[MAX_BOXES], room = ww_rect_grow (space->inner, -0.5f / space->labels->zoom);
  WwRect all = unite (boxes, find_boxes (&(WwLabel){ .symbol = WW_NONE, .lettering = *lettering },
                                         space->labels->zoom, boxes));

  lettering->bend.centre.x += ww_max (room.x0 - all.x0, 0) + ww_min (room.x1 - all.x1, 0);
  lettering->bend.centre.y += ww_max (room.y0 - all.y0, 0) + ww_min (room.y1 - all.y1, 0);
}

typedef struct {
  WwPoint centre;
  float radius;
} Circle;

static gboolean
is_in_circle (int label, WwRect box, gpointer data)
{
  const Circle *circle = data;

  return ww_point_distance (ww_rect_centre (box), circle->centre) < circle->radius;
}

gboolean
ww_label_space_has_symbol_near (const WwLabelSpace *space, WwPoint p, float distance)
{
  Circle circle = { .centre = p, .radius = distance / space->labels->zoom };

  return ww_box_index_find (space->symbols, ww_rect_around (p, circle.radius), is_in_circle,
                            &circle);
}

static gboolean
is_another (int label, WwRect box, gpointer own)
{
  return label != GPOINTER_TO_INT (own);
}

static gboolean
is_free (const WwLabelSpace *space, WwRect box, int owner)
{
  const WwLabels *labels = space->labels;

  for (int i = 0; labels->decorations != NULL && i < labels->decorations->count; i++)
    if (ww_rect_overlaps (box, ww_decoration_place (&labels->decorations->pieces[i], labels->frame,
                                                    labels->zoom)))
      return FALSE;
  return !ww_box_index_find (space->boxes, box, is_another, GINT_TO_POINTER (owner));
}

gboolean
ww_label_space_try (WwLabelSpace *space, const WwLabel *label)
{
  WwLabels *labels = space->labels;
  WwRect boxes[MAX_BOXES];
  gpointer id = GINT_TO_POINTER (label->id), index = NULL;
  gboolean has_symbol = label->symbol != WW_NONE;
  gboolean completes = has_symbol && g_hash_table_lookup_extended (space->bare, id, NULL, &index);
  int count = find_boxes (label, labels->zoom, boxes);
  int owner = completes ? GPOINTER_TO_INT (index) : (int) labels->labels->len;
  /* The symbol's box comes first. */
  int first = completes ? 1 : 0;
  WwLabel placed = *label;

  placed.bounds = unite (boxes, count);
  if (!ww_rect_encloses (space->inner, placed.bounds))
    return FALSE;
  for (int i = first; i < count; i++)
    if (!is_free (space, boxes[i], owner))
      return FALSE;

  for (int i = first; i < count; i++) {
    ww_box_index_add (space->boxes, boxes[i], owner);
    g_array_append_val (labels->boxes, boxes[i]);
    g_array_append_val (labels->owners, owner);
  }
  if (label->leader_gap > 0)
    placed.bounds = ww_rect_include (placed.bounds, label->anchor);
  placed.bounds =
      ww_rect_grow (placed.bounds, (1 + OVERHANG * label->lettering.size) / labels->zoom);
  placed.lettering.text = g_strdup (label->lettering.text);
  if (completes)
    g_array_index (labels->labels, WwLabel, owner) = placed;
  else
    g_array_append_val (labels->labels, placed);

  if (has_symbol && !completes)
    ww_box_index_add (space->symbols, ww_rect_around (label->anchor, 0), owner);
  if (has_symbol && label->lettering.text == NULL)
    g_hash_table_insert (space->bare, id, GINT_TO_POINTER (owner));
  else if (completes)
    g_hash_table_remove (space->bare, id);
  return TRUE;
}
