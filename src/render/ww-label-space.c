#include "render/ww-label-space.h"

#define BUCKET 64.f       /* points */
#define HALF_HEIGHT 0.56f /* of the size: what letters and their halo reach above and below */
#define OVERHANG 0.45f    /* of the size: what accents, tails and swashes may reach beyond that */
#define MAX_BOXES 48

struct WwLabelSpace {
  WwLabels *labels;
  WwRect map;
  float bucket;        /* map units */
  GHashTable *buckets; /* position → array of box indices */
};

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WwLabel *) label)->lettering.text);
}

WwLabelSpace *
ww_label_space_new (const WwScene *scene, float zoom)
{
  WwLabelSpace *space = g_new (WwLabelSpace, 1);
  WwLabels *labels = g_atomic_rc_box_new (WwLabels);

  *labels = (WwLabels){ zoom, scene->style, g_array_new (FALSE, FALSE, sizeof (WwLabel)),
                        g_array_new (FALSE, FALSE, sizeof (WwRect)),
                        g_array_new (FALSE, FALSE, sizeof (int)) };
  g_array_set_clear_func (labels->labels, label_clear);
  *space =
      (WwLabelSpace){ labels, ww_map_get_bounds (scene->map), BUCKET / zoom,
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

WwLabels *
ww_labels_ref (const WwLabels *labels)
{
  return g_atomic_rc_box_acquire ((WwLabels *) labels);
}

static void
labels_clear (gpointer data)
{
  WwLabels *labels = data;

  g_array_unref (labels->labels);
  g_array_unref (labels->boxes);
  g_array_unref (labels->owners);
}

void
ww_labels_unref (WwLabels *labels)
{
  g_atomic_rc_box_release_full (labels, labels_clear);
}

float
ww_lettering_width (const WwLettering *lettering)
{
  return lettering->size * ww_font_measure (lettering->font, lettering->text) +
         lettering->tracking * (float) (g_utf8_strlen (lettering->text, -1) - 1);
}

static int
find_boxes (const WwLabel *label, float zoom, WwRect *boxes)
{
  const WwLettering *lettering = &label->lettering;
  int count = 0;

  if (label->symbol != WW_NONE)
    boxes[count++] = ww_rect_around (label->anchor, (ww_symbol_radius (label->symbol) + 1) / zoom);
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

gboolean
ww_label_space_try (WwLabelSpace *space, const WwLabel *label, gboolean regardless)
{
  WwLabels *labels = space->labels;
  WwRect boxes[MAX_BOXES];
  int count = find_boxes (label, labels->zoom, boxes), owner = (int) labels->labels->len;
  WwLabel placed = *label;

  placed.bounds = WW_RECT_EMPTY;
  for (int i = 0; i < count; i++)
    placed.bounds = ww_rect_union (placed.bounds, boxes[i]);
  if (!regardless && (placed.bounds.x0 < 0 || placed.bounds.y0 < 0 ||
                      placed.bounds.x1 > space->map.x1 || placed.bounds.y1 > space->map.y1))
    return FALSE;
  for (int i = 0; i < count && !regardless; i++)
    if (visit_buckets (space, boxes[i], WW_NONE))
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
