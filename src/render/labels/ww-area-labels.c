/* Names fitted to an area: spaced out along its spine, as large as it has room for. */
#include "render/labels/ww-area-labels.h"

#include "model/ww-entity-class.h"

#define LONGEST_SPINE 2400.f /* points; a name spread further could not be seen whole */
#define FILLING 0.8f         /* of the spine */
#define SHRUNK 0.88f         /* of the smallest size, for a name that must be placed somehow */
#define SEARCH_STEPS 7       /* to each side of the spine's middle */
#define LONGEST_LEADER 260.f /* points */

typedef struct {
  WwColumn column; /* It comes from the kind of area or feature. */
  WwTextRole role;
  WwFont font;
  gboolean capitals;
  gboolean is_required;    /* The name is shrunk or led out rather than left off. */
  gboolean may_go_beside;  /* A name that is too long for its area goes beside it. */
  float smallest, largest; /* points */
  float overflow;          /* how many times its area's length a name of the smallest size may be */
  float tracking;          /* at most, as a share of the size */
} Fitting;

static const Fitting area_fittings[WW_N_AREA_LOOKS] = {
  [WW_AREA_LOOK_STATE] = { .is_required = TRUE,
                           .role = WW_TEXT_NATION,
                           .font = WW_FONT_BOLD,
                           .capitals = TRUE,
                           .smallest = 9.5f,
                           .largest = 25,
                           .overflow = 3.5f,
                           .tracking = 0.5f },
  [WW_AREA_LOOK_SUBDIVISION] = { .role = WW_TEXT_NATION,
                                 .font = WW_FONT_ROMAN,
                                 .capitals = TRUE,
                                 .smallest = 9,
                                 .largest = 13,
                                 .overflow = 0.8f,
                                 .tracking = 0.35f },
  [WW_AREA_LOOK_CULTURE] = { .role = WW_TEXT_CULTURE,
                             .font = WW_FONT_ITALIC,
                             .capitals = TRUE,
                             .smallest = 9.5f,
                             .largest = 20,
                             .overflow = 2,
                             .tracking = 0.45f },
};

#define TRACT_FITTING                                                                              \
  {                                                                                                \
    .role = WW_TEXT_RANGE, .font = WW_FONT_ITALIC, .smallest = 10.5f, .largest = 15,               \
    .overflow = 0.95f, .tracking = 0.3f                                                            \
  }
#define POINT_FITTING(fit)                                                                         \
  {                                                                                                \
    .may_go_beside = TRUE, .role = WW_TEXT_PLAIN, .font = WW_FONT_ITALIC, .smallest = 10,          \
    .largest = 11.5f, .overflow = (fit), .tracking = 0.08f                                         \
  }

static const Fitting feature_fittings[WW_N_FEATURE_KINDS] = {
  [WW_FEATURE_WOOD] = TRACT_FITTING,
  [WW_FEATURE_MARSH] = TRACT_FITTING,
  [WW_FEATURE_DESERT] = TRACT_FITTING,
  [WW_FEATURE_PLAIN] = TRACT_FITTING,
  [WW_FEATURE_CAPE] = POINT_FITTING (1.6f),
  [WW_FEATURE_PASS] = POINT_FITTING (4),
  [WW_FEATURE_BAY] = { .role = WW_TEXT_SEA,
                       .font = WW_FONT_ITALIC,
                       .smallest = 10,
                       .largest = 14,
                       .overflow = 1.15f,
                       .tracking = 0.15f },
  [WW_FEATURE_SEA] = { .role = WW_TEXT_SEA,
                       .font = WW_FONT_ITALIC,
                       .smallest = 11,
                       .largest = 19,
                       .overflow = 1.1f,
                       .tracking = 0.28f },
  [WW_FEATURE_RANGE] = { .role = WW_TEXT_RANGE,
                         .font = WW_FONT_ITALIC,
                         .smallest = 11,
                         .largest = 15,
                         .overflow = 1.15f,
                         .tracking = 0.25f },
  [WW_FEATURE_LAKE] = { .may_go_beside = TRUE,
                        .role = WW_TEXT_WATER,
                        .font = WW_FONT_ITALIC,
                        .smallest = 10.5f,
                        .largest = 13,
                        .overflow = 2.2f,
                        .tracking = 0.1f },
  [WW_FEATURE_ISLAND] = { .may_go_beside = TRUE,
                          .role = WW_TEXT_PLAIN,
                          .font = WW_FONT_ITALIC,
                          .smallest = 10.5f,
                          .largest = 14,
                          .overflow = 1.8f,
                          .tracking = 0.15f },
};

static gboolean
try_along (const WwPlacement *ctx, WwLabel *label, const WwSpine *spine)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f, -1.9f, 1.9f };
  float size = label->lettering.size / ctx->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (shifts) &&
                    fabsf (shifts[i]) * size <= ww_max (0.4f * spine->thickness, 1.3f * size);
       i++) {
    label->anchor = label->lettering.bend.centre =
        ww_bend_point (&spine->bend, 0, shifts[i] * size);
    if (ww_label_space_try (ctx->space, label))
      return TRUE;
  }
  return FALSE;
}

/* In the isometric view a name is set level, which reads better than one that lies on the
 * ground. */
static WwSpine
project_spine (const WwScene *scene, WwSpine spine)
{
  if (scene->isometric != NULL) {
    spine.bend = (WwBend){ .centre = ww_scene_project (scene, spine.bend.centre) };
    spine.length = ww_lerp (spine.length, spine.thickness, 0.3f);
  }
  return spine;
}

static gboolean
lies_in_area (const WwPlacement *ctx, WwColumn column, int id, WwPoint seen)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  WwPoint p;

  if (!ww_scene_unproject (ctx->scene, seen, &p))
    return FALSE;

  int cell = ww_mesh_find_cell (terrain->mesh, p);

  return ((const int *) terrain->cells.all[column])[cell] == id &&
         (ww_column_has_baseline (column) || ww_terrain_is_land (terrain, cell));
}

/* Tries level text on ever wider rings about the anchor, wherever its middle is on the area. */
static gboolean
try_within (const WwPlacement *ctx, WwLabel *label, WwColumn column, const WwSpine *spine)
{
  float step =
      ww_max (0.5f * spine->length / SEARCH_STEPS, 0.4f * label->lettering.size / ctx->zoom);
  float quarter = ww_lettering_width (&label->lettering) / ctx->zoom / 4;
  WwPoint middle = spine->bend.centre;

  for (int ring = 0; ring <= SEARCH_STEPS; ring++) {
    for (int i = 0; i < MAX (6 * ring, 1); i++) {
      float angle = WW_TAU * (float) i / (float) MAX (6 * ring, 1);
      WwPoint p = { middle.x + (float) ring * step * sinf (angle),
                    middle.y + (float) ring * step * cosf (angle) };

      label->anchor = p;
      label->lettering.bend = (WwBend){ .centre = p };
      if (lies_in_area (ctx, column, label->id, p) &&
          (lies_in_area (ctx, column, label->id, (WwPoint){ p.x - quarter, p.y }) ||
           lies_in_area (ctx, column, label->id, (WwPoint){ p.x + quarter, p.y })) &&
          ww_label_space_try (ctx->space, label))
        return TRUE;
    }
  }
  return FALSE;
}

/* For a name that may not be left out: smaller, anywhere on its area, or else led out of it. */
static void
place_somehow (const WwPlacement *ctx, const Fitting *fitting, const WwSpine *spine, WwLabel *label)
{
  float size = ww_max (label->lettering.size, fitting->smallest);

  for (int attempt = 0; attempt < 3; attempt++) {
    label->lettering.size = ww_lerp (size, SHRUNK * fitting->smallest, (float) attempt / 2);
    label->lettering.tracking =
        ww_text_may_spread (label->lettering.text) ? 0.04f * label->lettering.size : 0;
    if (try_within (ctx, label, fitting->column, spine))
      return;
  }
  label->anchor = spine->bend.centre;
  if (ww_label_space_holds (ctx->space, label->anchor))
    ww_placement_try_led_out (ctx, label, 0, LONGEST_LEADER);
}

static gboolean
try_fitted (const WwPlacement *ctx, const Fitting *fitting, WwSpine spine, const WwEntity *entity,
            WwLabel *label)
{
  const char *text = label->lettering.text;
  gboolean spread = ww_text_may_spread (text), pinned = ctx->round == WW_ROUND_PINNED;
  float length = ww_min (spine.length * ctx->zoom, LONGEST_SPINE),
        unit_width = ww_max (ww_font_measure (fitting->font, text), 0.5f);
  float gaps = (float) MAX (g_utf8_strlen (text, -1) - 1, 1),
        tracking = spread ? fitting->tracking : 0;
  float size = ww_min (ww_min (FILLING * length / (unit_width + 0.35f * tracking * gaps),
                               0.55f * spine.thickness * ctx->zoom),
                       fitting->largest * ctx->growth);

  label->lettering.size = fitting->smallest;
  if (!pinned && fitting->smallest * unit_width > fitting->overflow * length)
    return FALSE;

  if (fitting->smallest * unit_width > length && fitting->may_go_beside) {
    if (pinned)
      return ww_placement_try_pinned (ctx, label, ww_placement_find_pin (ctx, entity));
    return ww_placement_try_beside (ctx, label,
                                    (spine.thickness + spine.length) * ctx->zoom / 4 + 2);
  }

  if (!spread)
    spine.bend.curvature = 0;
  label->lettering.bend = spine.bend;
  for (int attempt = 0; attempt < 4; attempt++) {
    label->lettering.size = ww_max (size, fitting->smallest);
    label->lettering.tracking =
        ww_clamp ((FILLING * length - label->lettering.size * unit_width) / gaps,
                  0.04f * label->lettering.size, tracking * label->lettering.size);
    if (pinned ? ww_placement_try_pinned (ctx, label, ww_placement_find_pin (ctx, entity))
               : try_along (ctx, label, &spine))
      return TRUE;
    size *= 0.84f;
    length *= 0.8f;
  }
  return FALSE;
}

static void
place_area (const WwPlacement *ctx, const Fitting *fitting, WwSpine spine, const WwEntity *entity)
{
  gboolean required = fitting->is_required || ctx->round != WW_ROUND_GENERATED;

  if (!required && spine.length * ctx->zoom > LONGEST_SPINE)
    return;

  g_autofree char *text = ww_text_for_label (entity->name, fitting->capitals);
  WwLabel label = { .table = ww_column_get_table (fitting->column),
                    .id = spine.id,
                    .symbol = WW_NONE,
                    .anchor = spine.bend.centre,
                    .lettering = { .text = text,
                                   .font = fitting->font,
                                   .ink = ctx->scene->style->text[fitting->role].ink,
                                   .halo = ctx->scene->style->text[fitting->role].halo } };

  if (!try_fitted (ctx, fitting, spine, entity, &label) && required)
    place_somehow (ctx, fitting, &spine, &label);
}

/* Names what has cells in the fitting's column. A @feature_kind other than WW_NONE picks among
 * the features. */
static void
place_column (const WwPlacement *ctx, const Fitting *fitting, int feature_kind)
{
  const GArray *spines = ww_linework_get_spines (ctx->scene->linework, fitting->column);
  WwTableKind table = ww_column_get_table (fitting->column);

  for (guint i = 0; i < spines->len; i++) {
    const WwSpine *spine = &g_array_index (spines, WwSpine, i);
    const WwEntity *entity = ww_table_find (ctx->map->tables[table], spine->id);

    if (ww_placement_wants (ctx, table, entity) &&
        (feature_kind == WW_NONE || ((const WwFeature *) entity)->kind == feature_kind))
      place_area (ctx, fitting, project_spine (ctx->scene, *spine), entity);
  }
}

void
ww_place_areas (const WwPlacement *ctx, WwTableKind table)
{
  g_return_if_fail (ww_table_holds_areas (table));

  Fitting fitting = area_fittings[ww_table_get_area_kind (table)->look];

  fitting.column = ww_table_get_column (table);
  place_column (ctx, &fitting, WW_NONE);
}

void
ww_place_features (const WwPlacement *ctx, WwFeatureKind kind)
{
  g_return_if_fail (kind != WW_FEATURE_RIVER);

  Fitting fitting = feature_fittings[kind];

  fitting.column = ww_feature_classes[kind].column;
  place_column (ctx, &fitting, kind);
}
