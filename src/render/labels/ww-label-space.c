#include "render/labels/ww-label-space.h"

#include "geometry/ww-box-index.h"
#include "render/labels/ww-label-boxes.h"
#include "render/layers/ww-grid-numbers.h"
#include "render/style/ww-markers.h"

#define BUCKET 64.f       /* points */
#define OVERHANG 0.45f    /* of the size: what accents, tails and swashes may reach beyond a box */
#define EDGE_ROOM 3.f     /* points */
#define SLACK 0.14f       /* of the size: how far an obstacle may reach into a name's box */
#define NUDGE 0.2f        /* of the size */
#define MOST_NUDGES 4     /* each way */
#define MUCH_SMALLER 0.8f /* of a name's full size */
#define THIN_LINE 2.5f    /* points across */

struct WwLabelSpace {
  WwLabels *labels;
  WwRect inner;        /* the frame, less the room that overhangs need */
  WwBoxIndex *boxes;   /* values are indices of labels */
  WwBoxIndex *symbols; /* their middles */
  GHashTable *bare; /* from the id of a location with only a symbol so far to its label's index */
  WwRect gutter;
  WwGridNumbers numbers;
  WwBoxIndex *avoided, *reserved; /* NULL while empty */
  float smallest_text;
  /* The best of the latest tries that only obstacles spoiled. It owns its text, if it has any.
   */
  WwLabel runner_up;
  float runner_up_overlap;
};

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WwLabel *) label)->lettering.text);
}

WwLabelSpace *
ww_label_space_new (const WwScene *scene, float zoom, WwRect frame, WwDecorations *decorations,
                    WwRect gutter)
{
  WwLabelSpace *space = g_new (WwLabelSpace, 1);
  WwLabels *labels = g_atomic_rc_box_new (WwLabels);

  *labels = (WwLabels){ .zoom = zoom,
                        .symbols = ww_symbol_set_ref (scene->symbols),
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
                           .bare = g_hash_table_new (NULL, NULL),
                           .gutter = gutter,
                           .smallest_text = scene->smallest_text };
  if (scene->projection == WW_PROJECTION_FLAT)
    space->numbers = ww_grid_find_numbers (scene, zoom);
  return space;
}

WwLabels *
ww_label_space_finish (WwLabelSpace *space)
{
  WwLabels *labels = space->labels;

  ww_box_index_free (space->boxes);
  ww_box_index_free (space->symbols);
  g_hash_table_unref (space->bare);
  g_clear_pointer (&space->avoided, ww_box_index_free);
  ww_label_space_release (space);
  label_clear (&space->runner_up);
  g_free (space);
  return labels;
}

static void
add_obstacle (const WwLabelSpace *space, WwBoxIndex **index, WwRect box)
{
  if (*index == NULL)
    *index = ww_box_index_new (BUCKET / space->labels->zoom);
  ww_box_index_add (*index, box, 0);
}

void
ww_label_space_avoid (WwLabelSpace *space, WwRect box)
{
  add_obstacle (space, &space->avoided, box);
}

void
ww_label_space_reserve (WwLabelSpace *space, WwPoint p, float radius)
{
  add_obstacle (space, &space->reserved, ww_rect_around (p, radius / space->labels->zoom));
}

void
ww_label_space_release (WwLabelSpace *space)
{
  g_clear_pointer (&space->reserved, ww_box_index_free);
}

gboolean
ww_label_space_has_numbers (const WwLabelSpace *space)
{
  return space->numbers.reach > 0;
}

gboolean
ww_label_space_holds (const WwLabelSpace *space, WwPoint p)
{
  return ww_rect_contains (space->labels->frame, p);
}

float
ww_label_space_find_way_out (const WwLabelSpace *space, const WwLabel *label)
{
  if (ww_rect_is_empty (space->gutter))
    return 0;

  float zoom = space->labels->zoom;
  WwRect all = ww_rect_grow (ww_label_find_text_bounds (label, zoom), 0.5f / zoom);
  float left = space->gutter.x0 - all.x1, right = space->gutter.x1 - all.x0;

  if (!ww_rect_overlaps (all, space->gutter))
    return 0;
  return -left < right ? left : right;
}

void
ww_label_space_bring_in (const WwLabelSpace *space, WwLabel *label)
{
  WwLettering *lettering = &label->lettering;
  float zoom = space->labels->zoom;
  WwRect room = ww_rect_grow (space->inner, -0.5f / zoom),
         all = ww_label_find_text_bounds (label, zoom);
  float fit =
      ww_min ((room.x1 - room.x0) / (all.x1 - all.x0), (room.y1 - room.y0) / (all.y1 - all.y0));

  if (fit < 1 && label->shaping.scale > 1) {
    float factor = ww_max (ww_max (0.95f * fit, 1 / label->shaping.scale),
                           space->smallest_text / lettering->size);

    lettering->size *= factor;
    lettering->tracking *= factor;
    all = ww_label_find_text_bounds (label, zoom);
  }
  lettering->bend.centre.x += ww_max (room.x0 - all.x0, 0) + ww_min (room.x1 - all.x1, 0);
  lettering->bend.centre.y += ww_max (room.y0 - all.y0, 0) + ww_min (room.y1 - all.y1, 0);
  lettering->bend.centre.x += ww_label_space_find_way_out (space, label);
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

/* A label on trial. */
typedef struct {
  WwLabel label;
  WwRect boxes[WW_MAX_LABEL_BOXES]; /* the symbol's comes first */
  int count;
  int owner;          /* the index that it gets */
  gboolean completes; /* its symbol is there already */
} Candidate;

static int
get_first_text_box (const Candidate *candidate)
{
  return candidate->label.symbol != WW_NONE ? 1 : 0;
}

/* Fills in @candidate, and says whether it is in the frame and clear of the others. */
static gboolean
fits (const WwLabelSpace *space, const WwLabel *label, Candidate *candidate)
{
  gpointer index = NULL;

  candidate->label = *label;
  ww_label_shape (&candidate->label, space->labels->zoom);
  candidate->completes =
      label->symbol != WW_NONE &&
      g_hash_table_lookup_extended (space->bare, GINT_TO_POINTER (label->id), NULL, &index);
  candidate->owner =
      candidate->completes ? GPOINTER_TO_INT (index) : (int) space->labels->labels->len;
  if (candidate->completes) {
    const WwLabel *bare = &g_array_index (space->labels->labels, WwLabel, candidate->owner);

    candidate->label.marker = bare->marker;
    candidate->label.shrinkage = bare->shrinkage;
  }
  candidate->count = ww_label_find_boxes (&candidate->label, space->labels->zoom, candidate->boxes);
  candidate->label.bounds = ww_boxes_unite (candidate->boxes, candidate->count);
  if (!ww_rect_encloses (space->inner, candidate->label.bounds))
    return FALSE;
  for (int i = candidate->completes ? 1 : 0; i < candidate->count; i++)
    if (!is_free (space, candidate->boxes[i], candidate->owner) ||
        (i >= get_first_text_box (candidate) &&
         ww_rect_overlaps (candidate->boxes[i], space->gutter)))
      return FALSE;
  return TRUE;
}

static void
forget_runner_up (WwLabelSpace *space)
{
  label_clear (&space->runner_up);
  space->runner_up.lettering.text = NULL;
}

static void
add (WwLabelSpace *space, const Candidate *candidate)
{
  WwLabels *labels = space->labels;
  WwLabel placed = candidate->label;
  gpointer id = GINT_TO_POINTER (placed.id);
  gboolean has_symbol = placed.symbol != WW_NONE;
  float overhang = 1 + OVERHANG * placed.lettering.size;

  for (int i = candidate->completes ? 1 : 0; i < candidate->count; i++) {
    ww_box_index_add (space->boxes, candidate->boxes[i], candidate->owner);
    g_array_append_val (labels->boxes, candidate->boxes[i]);
    g_array_append_val (labels->owners, candidate->owner);
  }
  if (placed.leader_gap > 0)
    placed.bounds = ww_rect_include (placed.bounds, placed.anchor);
  if (placed.lettering.halo_scale > 1)
    overhang += ww_lettering_halo_width (&placed.lettering) / 2;
  placed.bounds = ww_rect_grow (placed.bounds, overhang / labels->zoom);
  placed.lettering.text = g_strdup (placed.lettering.text);
  if (candidate->completes)
    g_array_index (labels->labels, WwLabel, candidate->owner) = placed;
  else
    g_array_append_val (labels->labels, placed);

  if (has_symbol && !candidate->completes)
    ww_box_index_add (space->symbols, ww_rect_around (placed.anchor, 0), candidate->owner);
  if (has_symbol && placed.lettering.text == NULL)
    g_hash_table_insert (space->bare, id, GINT_TO_POINTER (candidate->owner));
  else if (candidate->completes)
    g_hash_table_remove (space->bare, id);
  forget_runner_up (space);
}

gboolean
ww_label_space_try_exactly (WwLabelSpace *space, const WwLabel *label)
{
  Candidate candidate;

  if (!fits (space, label, &candidate))
    return FALSE;
  add (space, &candidate);
  return TRUE;
}

typedef struct {
  WwRect box;
  float area;
} Overlap;

static gboolean
add_overlap (int unused, WwRect obstacle, gpointer data)
{
  Overlap *overlap = data;
  WwRect both = ww_rect_intersect (overlap->box, obstacle);

  overlap->area += ww_max (both.x1 - both.x0, 0) * ww_max (both.y1 - both.y0, 0);
  return FALSE;
}

/* The area of obstacles under its text, if that were moved down by @shift. The name of a location
 * may cover what is reserved, as that is often for its own symbol. */
static float
measure_covered_obstacles (const WwLabelSpace *space, const Candidate *candidate, float shift)
{
  float slack = SLACK * candidate->label.lettering.size / space->labels->zoom;
  Overlap overlap = { .area = 0 };

  for (int i = get_first_text_box (candidate); i < candidate->count; i++) {
    overlap.box = ww_rect_grow (candidate->boxes[i], -slack);
    overlap.box.y0 += shift;
    overlap.box.y1 += shift;
    overlap.area += ww_grid_numbers_measure_overlap (&space->numbers, overlap.box);
    if (space->avoided != NULL)
      ww_box_index_find (space->avoided, overlap.box, add_overlap, &overlap);
    if (space->reserved != NULL && candidate->label.symbol == WW_NONE)
      ww_box_index_find (space->reserved, overlap.box, add_overlap, &overlap);
  }
  return overlap.area;
}

gboolean
ww_label_space_may_settle (const WwLabelSpace *space, const WwLabel *label)
{
  return space->runner_up.lettering.text != NULL && space->runner_up.table == label->table &&
         space->runner_up.id == label->id;
}

/* Adds the label if it covers no obstacle, or else keeps it in mind. */
static gboolean
try_clear_of_obstacles (WwLabelSpace *space, const Candidate *candidate)
{
  float overlap = measure_covered_obstacles (space, candidate, 0);

  if (overlap == 0) {
    add (space, candidate);
    return TRUE;
  }
  if (!ww_label_space_may_settle (space, &candidate->label) || overlap < space->runner_up_overlap) {
    forget_runner_up (space);
    space->runner_up = candidate->label;
    space->runner_up.lettering.text = g_strdup (candidate->label.lettering.text);
    space->runner_up_overlap = overlap;
  }
  return FALSE;
}

static gboolean
covers_own_symbol (const Candidate *candidate)
{
  for (int i = 1; candidate->label.symbol != WW_NONE && i < candidate->count; i++)
    if (ww_rect_overlaps (candidate->boxes[i], candidate->boxes[0]))
      return TRUE;
  return FALSE;
}

/* A name that a journey only crosses is easier to read than one that has shrunk far to avoid it. */
static gboolean
prefers_runner_up (const WwLabelSpace *space, const WwLabel *label)
{
  const WwLabel *runner_up = &space->runner_up;
  float least = MUCH_SMALLER * label->full_size;
  Candidate candidate;

  if (label->lettering.size >= least || ww_label_space_has_numbers (space) ||
      !ww_label_space_may_settle (space, label) || runner_up->lettering.size < least ||
      space->runner_up_overlap * ww_square (space->labels->zoom) >
          THIN_LINE * runner_up->lettering.size ||
      !fits (space, runner_up, &candidate))
    return FALSE;
  for (int i = 0; space->reserved != NULL && i < candidate.count; i++)
    if (ww_box_index_find (space->reserved, candidate.boxes[i], NULL, NULL))
      return FALSE;
  return TRUE;
}

gboolean
ww_label_space_try (WwLabelSpace *space, const WwLabel *label)
{
  if ((space->numbers.reach == 0 && space->avoided == NULL && space->reserved == NULL) ||
      label->lettering.text == NULL)
    return ww_label_space_try_exactly (space, label);
  if (prefers_runner_up (space, label))
    return ww_label_space_settle (space, label);

  Candidate candidate, moved;

  if (!fits (space, label, &candidate))
    return FALSE;
  if (try_clear_of_obstacles (space, &candidate))
    return TRUE;
  for (int i = 2; i < 2 * (MOST_NUDGES + 1); i++) {
    WwLabel nudged = *label;
    int steps = i % 2 ? i / 2 : -i / 2;
    float shift = (float) steps * NUDGE * label->lettering.size / space->labels->zoom;

    /* Fitting is the dearer test, and most nudges are no better than the runner-up. */
    if (measure_covered_obstacles (space, &candidate, shift) >= space->runner_up_overlap)
      continue;
    nudged.lettering.bend.centre.y += shift;
    if (fits (space, &nudged, &moved) && !covers_own_symbol (&moved) &&
        try_clear_of_obstacles (space, &moved))
      return TRUE;
  }
  return FALSE;
}

/* Over a number its halo is opaque, so that the name at least can be read. */
gboolean
ww_label_space_settle (WwLabelSpace *space, const WwLabel *label)
{
  if (!ww_label_space_may_settle (space, label))
    return FALSE;
  if (ww_label_space_has_numbers (space) && space->runner_up.lettering.halo.opacity > 0)
    space->runner_up.lettering.halo.opacity = 1;

  gboolean added = ww_label_space_try_exactly (space, &space->runner_up);

  forget_runner_up (space);
  return added;
}
