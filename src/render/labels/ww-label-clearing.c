#include "render/labels/ww-label-clearing.h"

#define BAND_STEPS 12
/* A share of the size. The ground shows between letters that are further apart. */
#define WIDE_SPACING 0.42f
#define HARD_WIDTH 1.02f /* of the size */
/* A share of the opacity. The symbols of washes are light, and bare paper would glare among them.
 */
#define OVER_WASHES 0.35f

/* The paper fades towards the edge. Widths are shares of the size. */
static const struct {
  float width, opacity;
} coats[] = { { 1.3f, 0.25f }, { 1.1f, 0.4f }, { 0.92f, 0.55f }, { 0.72f, 0.6f } };

typedef struct {
  WwPath *path;
  float size; /* in map units */
} Tracing;

/* The round ends of the stroke cover the rest of the letter. */
static void
trace_letter (const WwCluster *cluster, gpointer data)
{
  const Tracing *ctx = data;
  WwBend along = { .centre = cluster->centre, .angle = cluster->angle };
  float half = ctx->size * ww_max (cluster->width / WW_LAYOUT_SIZE / 2 - 0.25f, 0.02f);

  if (*cluster->text != ' ')
    ww_path_add_figure (
        ctx->path, (WwPoint[]){ ww_bend_point (&along, -half, 0), ww_bend_point (&along, half, 0) },
        2, FALSE);
}

static void
trace_line (const WwLettering *line, float zoom, WwPath *path)
{
  float length = ww_max (ww_lettering_width (line) - 0.55f * line->size, 1) / zoom;
  int steps = line->bend.curvature != 0 ? BAND_STEPS : 1;

  if (line->tracking > WIDE_SPACING * line->size) {
    ww_lettering_set (line, zoom, trace_letter, &(Tracing){ path, line->size / zoom });
    return;
  }
  for (int i = 0; i <= steps; i++)
    ww_path_add (path, ww_bend_point (&line->bend, length * ((float) i / (float) steps - 0.5f), 0));
  ww_path_end (path);
}

void
ww_clear_ground (const WwLettering *lettering, float breadth, const WwStyle *style,
                 WwPainter *painter)
{
  float zoom = ww_viewport_zoom (&painter->viewport);
  g_autoptr (GArray) lines = ww_lettering_split (lettering, zoom);
  g_autoptr (WwPath) path = ww_path_new ();
  float strength = style->medium == WW_MEDIUM_WASHES ? OVER_WASHES : 1;

  for (guint i = 0; i < lines->len; i++)
    trace_line (&g_array_index (lines, WwLettering, i), zoom, path);
  if (style->is_two_tone) {
    painter->klass->stroke (painter, path, (WwInk){ style->paper, 1 },
                            HARD_WIDTH * breadth * lettering->size);
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (coats); i++)
    painter->klass->stroke (painter, path, (WwInk){ style->paper, strength * coats[i].opacity },
                            coats[i].width * breadth * lettering->size);
}
