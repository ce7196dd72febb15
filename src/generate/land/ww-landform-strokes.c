#include "generate/land/ww-landform-strokes.h"

#define MAX_NODES 10

typedef struct {
  int nodes;
  float shortest, longest; /* km from end to end */
  float narrowest, widest; /* km from spine to foot */
  float winding;           /* radians by which the curve may change at a node */
  gboolean joined;         /* one body, not a row of separate ones */
  float scatter;           /* km by which a node may stray */
} Habit;

static const Habit habits[] = {
  [WW_LANDFORM_STROKE_CHAIN] = { 10, 600, 1500, 95, 175, 0.2f, TRUE, 10 },
  [WW_LANDFORM_STROKE_VALLEY] = { 9, 600, 1500, 60, 120, 0.16f, TRUE, 15 },
  [WW_LANDFORM_STROKE_PLATEAU] = { 3, 150, 420, 120, 230, 0.6f, FALSE, 70 },
  [WW_LANDFORM_STROKE_ISLAND] = { 7, 350, 800, 40, 125, 0.25f, FALSE, 35 },
  [WW_LANDFORM_STROKE_VOLCANO] = { 4, 200, 420, 50, 105, 0.2f, FALSE, 18 },
  [WW_LANDFORM_STROKE_BASIN] = { 4, 40, 170, 20, 52, 0.45f, TRUE, 8 },
};

typedef struct {
  WwPoint at;
  float radius;
  float strength;
} Node;

typedef struct {
  WwLandformStrokeKind kind;
  WwRect bounds;
  Node nodes[MAX_NODES];
} Stroke;

struct WwLandformStrokes {
  GArray *strokes;
};

WwLandformStrokes *
ww_landform_strokes_new (void)
{
  WwLandformStrokes *strokes = g_new (WwLandformStrokes, 1);

  strokes->strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  return strokes;
}

void
ww_landform_strokes_free (WwLandformStrokes *strokes)
{
  g_array_unref (strokes->strokes);
  g_free (strokes);
}

void
ww_landform_strokes_add (WwLandformStrokes *strokes, WwLandformStrokeKind kind, WwPoint centre,
                         WwRandom *random)
{
  const Habit *habit = &habits[kind];
  Stroke stroke = { .kind = kind, .bounds = WW_RECT_EMPTY };
  float step =
      ww_random_range (random, habit->shortest, habit->longest) / (float) (habit->nodes - 1);
  float heading = ww_random_range (random, 0, WW_TAU);
  float curve = ww_random_range (random, -habit->winding, habit->winding);
  WwPoint at = { 0, 0 };

  for (int i = 0; i < habit->nodes; i++) {
    Node *node = &stroke.nodes[i];
    float taper = habit->joined && (i == 0 || i == habit->nodes - 1) ? 0.55f : 1;

    node->at.x = at.x + ww_random_range (random, -habit->scatter, habit->scatter);
    node->at.y = at.y + ww_random_range (random, -habit->scatter, habit->scatter);
    node->radius = taper * ww_random_range (random, habit->narrowest, habit->widest);
    node->strength = taper * ww_random_range (random, 0.72f, 1);
    curve = 0.7f * curve + ww_random_range (random, -habit->winding, habit->winding);
    heading += curve;
    at = (WwPoint){ at.x + step * ww_cos (heading), at.y + step * ww_sin (heading) };
  }

  WwPoint middle = stroke.nodes[habit->nodes / 2].at;

  for (Node *node = stroke.nodes; node < stroke.nodes + habit->nodes; node++) {
    node->at = (WwPoint){ node->at.x - middle.x + centre.x, node->at.y - middle.y + centre.y };
    stroke.bounds = ww_rect_union (stroke.bounds, ww_rect_around (node->at, node->radius));
  }
  g_array_append_val (strokes->strokes, stroke);
}

void
ww_landform_strokes_sample (const WwLandformStrokes *strokes, WwPoint p,
                            float strength[WW_N_LANDFORM_STROKE_KINDS])
{
  memset (strength, 0, WW_N_LANDFORM_STROKE_KINDS * sizeof *strength);

  for (guint m = 0; m < strokes->strokes->len; m++) {
    const Stroke *stroke = &g_array_index (strokes->strokes, Stroke, m);
    const Habit *habit = &habits[stroke->kind];

    if (!ww_rect_contains (stroke->bounds, p))
      continue;
    for (int i = habit->joined; i < habit->nodes; i++) {
      const Node *a = &stroke->nodes[i - habit->joined], *b = &stroke->nodes[i];
      float t = ww_segment_nearest (a->at, b->at, p);
      float inside = 1 - ww_point_distance (ww_point_lerp (a->at, b->at, t), p) /
                             ww_lerp (a->radius, b->radius, t);

      strength[stroke->kind] =
          ww_max (strength[stroke->kind], inside * ww_lerp (a->strength, b->strength, t));
    }
  }
}

gboolean
ww_landform_strokes_are_near (const WwLandformStrokes *strokes, WwPoint p, float margin)
{
  for (guint m = 0; m < strokes->strokes->len; m++)
    if (ww_rect_contains (ww_rect_grow (g_array_index (strokes->strokes, Stroke, m).bounds, margin),
                          p))
      return TRUE;
  return FALSE;
}
