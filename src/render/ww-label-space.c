#include "render/ww-label-space.h"

#include "render/ww-markers.h"

#define BUCKET 64.f       /* points */
#define HALF_HEIGHT 0.56f /* of the size: what letters and their halo reach above and below */
#define OVERHANG 0.45f    /* of the size: what accents, tails and swashes may reach beyond that */
#define EDGE_ROOM 3.f     /* points */
#define MAX_BOXES 48

struct WwLabelSpace {
  WwLabels *labels;
  WwRect inner;        /* the frame, less the room that overhangs need */
  float bucket;        /* map units */
  GHashTable *buckets; /* position → array of box indices */
};

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WwLabel *) label)->lettering.text);
}

WwLabelSpace *
ww_label_space_new (const WwStyle *style, float zoom, WwRect frame, WwFurniture *furniture)
{
  WwLabelSpace *space = g_new (WwLabelSpace, 1);
  WwLabels *labels = g_atomic_rc_box_new (WwLabels);

  *labels = (WwLabels){ zoom,
                        style,
                        g_array_new (FALSE, FALSE, sizeof (WwLabel)),
                        g_array_new (FALSE, FALSE, sizeof (WwRect)),
                        g_array_new (FALSE, FALSE, sizeof (int)),
                        frame,
                        furniture };
  g_array_set_clear_func (labels->labels, label_clear);
  *space =
      (WwLabelSpace){ labels, ww_rect_grow (frame, -EDGE_ROOM / zoom), BUCKET / zoom,
                      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref) };
  return space;
}

WwLabels *
ww_label_space_finish (WwLabelSpace *space)
{
  WwLabels *labels = space->labels;

  g_hash_table_unref (space->buckets);
  g_free (space);
  return labels;
}

static int
find_boxes (const WwLabel *label, float zoom, WwRect *boxes)
{
  const WwLettering *lettering = &label->lettering;
  int count = 0;

  if (label->symbol != WW_NONE)
    boxes[count++] = ww_rect_around (label->anchor, (ww_marker_radius (label->symbol) + 1) / zoom);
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

/* With @index, files the box; without, says whether it meets one that is filed. */
static gboolean
visit_buckets (WwLabelSpace *space, WwRect box, int index)
{
  for (int row = ww_floor (box.y0 / space->bucket); row <= ww_floor (box.y1 / space->bucket);
       row++) {
    for (int column = ww_floor (box.x0 / space->bucket);
         column <= ww_floor (box.x1 / space->bucket); column++) {
      gpointer key = GUINT_TO_POINTER ((guint) row * 65599 + (guint) column);
      GArray *bucket = g_hash_table_lookup (space->buckets, key);

      if (index != WW_NONE) {
        if (bucket == NULL)
          g_hash_table_insert (space->buckets, key,
                               bucket = g_array_new (FALSE, FALSE, sizeof (int)));
        g_array_append_val (bucket, index);
        continue;
      }
      for (guint i = 0; bucket != NULL && i < bucket->len; i++)
        if (ww_rect_overlaps (
                box, g_array_index (space->labels->boxes, WwRect, g_array_index (bucket, int, i))))
          return TRUE;
    }
  }
  return FALSE;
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

static gboolean
is_free (WwLabelSpace *space, WwRect box)
{
  const WwLabels *labels = space->labels;

  for (int i = 0; labels->furniture != NULL && i < labels->furniture->count; i++)
    if (ww_rect_overlaps (
            box, ww_piece_place (&labels->furniture->pieces[i], labels->frame, labels->zoom)))
      return FALSE;
  return !visit_buckets (space, box, WW_NONE);
}

gboolean
ww_label_space_try (WwLabelSpace *space, const WwLabel *label)
{
  WwLabels *labels = space->labels;
  WwRect boxes[MAX_BOXES];
  int count = find_boxes (label, labels->zoom, boxes), owner = (int) labels->labels->len;
  WwLabel placed = *label;

  placed.bounds = unite (boxes, count);
  if (!ww_rect_encloses (space->inner, placed.bounds))
    return FALSE;
  for (int i = 0; i < count; i++)
    if (!is_free (space, boxes[i]))
      return FALSE;

  for (int i = 0; i < count; i++) {
    visit_buckets (space, boxes[i], (int) labels->boxes->len);
    g_array_append_val (labels->boxes, boxes[i]);
    g_array_append_val (labels->owners, owner);
  }
  placed.bounds =
      ww_rect_grow (placed.bounds, (1 + OVERHANG * label->lettering.size) / labels->zoom);
  placed.lettering.text = g_strdup (label->lettering.text);
  g_array_append_val (labels->labels, placed);
  return TRUE;
}
