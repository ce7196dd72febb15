/* The title of a page: on a tablet with hollow corners, among scrolls. */
#include "model/ww-page-setup.h"
#include "render/labels/ww-decoration-art.h"
#include "render/labels/ww-flourish.h"
#include "render/labels/ww-label-looks.h"

#define WIDEST_TEXT 330.f
#define SUBTITLE_SIZE 13.f
#define TITLE_WITH_SUBTITLE 0.8f /* of its size without one */
#define LEAST_CONTRAST 1.2f      /* the title's size, over the subtitle's */
#define RULE_HEIGHT 13.f         /* with the space above and below it */
#define NOTCH 9.f

static void
add_tablet (WwPath *path, WwPoint half, float inset)
{
  const int steps = 10;
  float radius = NOTCH + inset, skipped = asinf (inset / radius);

  ww_path_clear (path);
  for (int corner = 0; corner < 4; corner++) {
    WwPoint centre = { corner == 1 || corner == 2 ? half.x : -half.x,
                       corner < 2 ? -half.y : half.y };

    for (int i = 0; i <= steps; i++) {
      float angle = WW_TAU / 4 * (float) corner +
                    ww_lerp (WW_TAU / 4 - skipped, skipped, (float) i / (float) steps);

      ww_path_add (path,
                   (WwPoint){ centre.x + radius * cosf (angle), centre.y + radius * sinf (angle) });
    }
  }
  ww_path_add (path, g_array_index (path->points, WwPoint, 0));
  ww_path_end (path);
}

/* Scrolls that spread from the middle of the upper edge or, with a @side of 1, the lower one. */
static void
add_crest (WwPath *path, WwPoint half, float side)
{
  WwPoint root = { 0, side * (half.y + 2.5f) };
  float size = ww_min (0.36f * half.x, 34);

  for (int way = -1; way <= 1; way += 2) {
    WwStance stance = {
      .at = root, .angle = way > 0 ? 0 : WW_TAU / 2, .size = size, .side = side * (float) way
    };

    ww_flourish_add_scroll (path, stance);
    stance.at = ww_stance_apply (stance, (WwPoint){ 0.8f, 0 });
    stance.size = 0.72f * size;
    ww_flourish_add_scroll (path, stance);
    stance.at = ww_stance_apply (stance, (WwPoint){ 0.9f, 0.02f });
    stance.angle += 0.08f * stance.side;
    ww_flourish_add_leaf (path, stance, 0.17f);
  }
  ww_flourish_add_lily (path, root, side * WW_TAU / 4, side < 0 ? 21 : 15);
}

static WwDrawing *
draw_surround (const WwStyle *style, WwPoint half)
{
  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) path = ww_path_new ();
  WwInk ink = { style->ink, 1 };

  add_crest (path, half, -1);
  add_crest (path, half, 1);
  ww_flourish_add_lily (path, (WwPoint){ half.x, 0 }, 0, 20);
  ww_flourish_add_lily (path, (WwPoint){ -half.x, 0 }, WW_TAU / 2, 20);
  ww_drawing_stroke (drawing, path, style->plate, 2.5f);
  ww_drawing_fill (drawing, path, ink);
  add_tablet (path, half, 0);
  ww_drawing_fill (drawing, path, (WwInk){ style->plate.color, 1 });
  ww_drawing_stroke (drawing, path, ink, 1.6f);
  add_tablet (path, half, 3.4f);
  ww_drawing_stroke (drawing, path, ink, 0.6f);
  return drawing;
}

static void
add_rule (WwDrawing *drawing, const WwStyle *style, float y, float half_width)
{
  g_autoptr (WwPath) path = ww_path_new ();

  ww_flourish_add_lozenge (path, (WwPoint){ 0, y }, 3.5f, 2.4f);
  for (int side = -1; side <= 1; side += 2)
    ww_flourish_add_lozenge (path, (WwPoint){ (float) side * (half_width / 2 + 3), y },
                             half_width / 2 - 3, 0.7f);
  ww_drawing_fill (drawing, path, (WwInk){ style->accent, 1 });
}

/* Breaks @text, which is the lettering's, into as few lines as will fit. */
static void
wrap (WwLettering *lettering, char *text, float widest)
{
  for (int lines = 2; lines <= WW_MOST_LABEL_LINES && ww_lettering_width (lettering) > widest;
       lines++)
    ww_text_break_lines (g_strdelimit (text, "\n", ' '), lines);
}

static float
get_height (const WwLettering *lettering)
{
  return ww_lettering_depth (lettering) + lettering->size;
}

/* Makes @title smaller, and returns the size of the subtitle. That meets the page's smallest text
 * by itself where it can, or else the whole tablet would have to grow. */
static float
make_room_for_subtitle (WwLettering *title, float smallest)
{
  float size = ww_max (ww_min (smallest, title->size / LEAST_CONTRAST), SUBTITLE_SIZE);
  float share = ww_clamp (LEAST_CONTRAST * size / title->size, TITLE_WITH_SUBTITLE, 1);

  title->size *= share;
  title->tracking *= share;
  return size;
}

WwDrawing *
ww_draw_cartouche (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  WwLettering title;
  g_autofree char *text = ww_letter_title (scene, &title);

  if (text == NULL)
    return NULL;

  const char *subtitle = scene->map->page->subtitle;
  float subtitle_size = subtitle != NULL
                            ? make_room_for_subtitle (&title, scene->smallest_text / size)
                            : SUBTITLE_SIZE;

  wrap (&title, text, WIDEST_TEXT);
  ww_lettering_fit (&title, WIDEST_TEXT);

  g_autofree char *more = ww_text_for_label (subtitle != NULL ? subtitle : "", FALSE);
  WwLettering below = { .text = more,
                        .font = ww_scene_get_font (scene, WW_FONT_ITALIC),
                        .size = subtitle_size,
                        .ink = { scene->style->ink, 1 } };

  wrap (&below, more, ww_max (ww_lettering_width (&title), 0.7f * WIDEST_TEXT));

  float width = ww_max (ww_lettering_width (&title), ww_lettering_width (&below));
  float height = get_height (&title) + (subtitle != NULL ? RULE_HEIGHT + get_height (&below) : 0);
  WwDrawing *drawing = draw_surround (scene->style, (WwPoint){ width / 2 + 24, height / 2 + 14 });

  title.bend.centre.y = (get_height (&title) - height) / 2;
  ww_drawing_add_text (drawing, &title);
  if (subtitle != NULL) {
    below.bend.centre.y = (height - get_height (&below)) / 2;
    add_rule (drawing, scene->style, get_height (&title) + (RULE_HEIGHT - height) / 2,
              0.3f * width + 8);
    ww_drawing_add_text (drawing, &below);
  }
  return drawing;
}
