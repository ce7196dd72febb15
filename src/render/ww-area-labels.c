/* Names fitted to an area: spaced out along its spine, as large as it has room for. */
#include "render/ww-placing.h"

#define LONGEST_SPINE 2400.f /* points; a name spread further could not be seen whole */
#define FILLING 0.8f         /* of the spine */

static const struct Fitting {
  WwColumn column;
  int kind; /* of feature, or WW_NONE */
  WwTextRole role;
  WwFont font;
  gboolean capitals;
  float smallest, largest; /* points */
  float overflow;          /* how many times its area's length a name of the smallest size may be */
  float tracking;          /* at most, as a share of the size */
} fittings[] = {
  [WW_FIT_NATIONS] = { WW_COLUMN_NATION, WW_NONE, WW_TEXT_NATION, WW_FONT_BOLD, TRUE, 9.5f, 25,
                       3.5f, 0.5f },
  [WW_FIT_ETHNICS] = { WW_COLUMN_ETHNIC, WW_NONE, WW_TEXT_ETHNIC, WW_FONT_ITALIC, TRUE, 9.5f, 20, 2,
                       0.45f },
  [WW_FIT_PROVINCES] = { WW_COLUMN_PROVINCE, WW_NONE, WW_TEXT_NATION, WW_FONT_ROMAN, TRUE, 9, 13,
                         0.8f, 0.35f },
  [WW_FIT_SEAS] = { WW_COLUMN_BODY, WW_FEATURE_SEA, WW_TEXT_SEA, WW_FONT_ITALIC, FALSE, 11, 19,
                    1.1f, 0.28f },
  [WW_FIT_RANGES] = { WW_COLUMN_RANGE, WW_FEATURE_RANGE, WW_TEXT_RANGE, WW_FONT_ITALIC, FALSE, 11,
                      15, 1.15f, 0.25f },
  [WW_FIT_LAKES] = { WW_COLUMN_BODY, WW_FEATURE_LAKE, WW_TEXT_WATER, WW_FONT_ITALIC, FALSE, 10.5f,
                     13, 2.2f, 0.1f },
  [WW_FIT_ISLANDS] = { WW_COLUMN_BODY, WW_FEATURE_ISLAND, WW_TEXT_PLAIN, WW_FONT_ITALIC, FALSE,
                       10.5f, 14, 1.8f, 0.15f },
};

static gboolean
try_along (const WwPlacing *job, WwLabel *label, const WwSpine *spine)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f, -1.9f, 1.9f };
  float size = label->lettering.size / job->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (shifts) &&
                    fabsf (shifts[i]) * size <= ww_max (0.4f * spine->thickness, 1.3f * size);
       i++) {
    label->anchor = label->lettering.bend.centre =
        ww_bend_point (&spine->bend, 0, shifts[i] * size);
    if (ww_label_space_try (job->space, label))
      return TRUE;
  }
  return FALSE;
}

/* Seen aslant, a name stands level above its land, which reads better than one lying on it. */
static WwSpine
project_spine (const WwScene *scene, WwSpine spine)
{
  if (scene->isometric != NULL) {
    spine.bend = (WwBend){ .centre = ww_scene_project (scene, spine.bend.centre) };
    spine.length = ww_lerp (spine.length, spine.thickness, 0.3f);
  }
  return spine;
}

static void
place_area (const WwPlacing *job, const struct Fitting *fitting, WwSpine spine,
            const WwEntity *entity)
{
  g_autofree char *text = ww_text_for_label (entity->name, fitting->capitals);
  gboolean spread = ww_text_may_spread (text);
  float length = spine.length * job->zoom,
        unit_width = ww_max (ww_font_measure (fitting->font, text), 0.5f);
  float gaps = (float) MAX (g_utf8_strlen (text, -1) - 1, 1),
        tracking = spread ? fitting->tracking : 0;
  float size = ww_min (ww_min (FILLING * length / (unit_width + 0.35f * tracking * gaps),
                               0.55f * spine.thickness * job->zoom),
                       fitting->largest * job->growth);
  WwLabel label = { .table = ww_column_get_table (fitting->column),
                    .id = spine.id,
                    .symbol = WW_NONE,
                    .anchor = spine.bend.centre,
                    .lettering = { .text = text,
                                   .font = fitting->font,
                                   .ink = job->scene->style->text[fitting->role].ink,
                                   .halo = job->scene->style->text[fitting->role].halo } };

  if (length > LONGEST_SPINE || fitting->smallest * unit_width > fitting->overflow * length)
    return;

  /* A name too long for its lake or island goes beside it. */
  if (fitting->smallest * unit_width > length &&
      (fitting->kind == WW_FEATURE_LAKE || fitting->kind == WW_FEATURE_ISLAND)) {
    label.lettering.size = fitting->smallest;
    if (job->pinned)
      ww_placing_try_pinned (job, &label, ww_placing_find_pin (job, entity));
    else
      ww_placing_try_beside (job, &label, (spine.thickness + spine.length) * job->zoom / 4 + 2);
    return;
  }

  if (!spread)
    spine.bend.curvature = 0;
  label.lettering.bend = spine.bend;
  for (int attempt = 0; attempt < 4; attempt++) {
    label.lettering.size = ww_max (size, fitting->smallest);
    label.lettering.tracking =
        ww_clamp ((FILLING * length - label.lettering.size * unit_width) / gaps,
                  0.04f * label.lettering.size, tracking * label.lettering.size);
    if (job->pinned ? ww_placing_try_pinned (job, &label, ww_placing_find_pin (job, entity))
                    : try_along (job, &label, &spine))
      return;
    size *= 0.84f;
    length *= 0.8f;
  }
}

void
ww_place_areas (const WwPlacing *job, WwFit fit)
{
  const struct Fitting *fitting = &fittings[fit];
  const GArray *spines = ww_shapes_get_spines (job->scene->shapes, fitting->column);

  for (guint i = 0; i < spines->len; i++) {
    const WwSpine *spine = &g_array_index (spines, WwSpine, i);
    const WwEntity *entity =
        ww_table_find (job->map->tables[ww_column_get_table (fitting->column)], spine->id);

    if (ww_placing_wants (job, entity) &&
        (fitting->kind == WW_NONE || ((const WwFeature *) entity)->kind == fitting->kind))
      place_area (job, fitting, project_spine (job->scene, *spine), entity);
  }
}
