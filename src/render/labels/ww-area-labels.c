/* Names fitted to an area: spaced out along its spine, as large as it has room for. */
#include "render/labels/ww-area-labels.h"

#include "model/ww-entity-class.h"

#define LONGEST_SPINE 2400.f /* points; a name spread further could not be seen whole */
#define FILLING 0.8f         /* of the spine */
#define SHRUNK 0.88f         /* of the smallest size, for a name that must be placed somehow */
#define SEARCH_STEPS 7       /* to each side of the spine's middle */
#define SEA_STEPS 16
#define NEAR_STEPS 3
#define COVER_STEPS 4 /* from the middle of a name to each end, at which its ground is tested */
#define ATTEMPTS 4    /* each smaller than the last */
#define LEAST_TRACKING 0.04f /* of the size */
#define FEWEST_CELLS 4.f     /* of the grid */
#define LONGEST_LEADER 260.f /* points */
#define FEW_PLACES 24
#define VILLAGE_ROOM 8.f /* points */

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
  [WW_FEATURE_MOOR] = TRACT_FITTING,
  [WW_FEATURE_HILLS] = TRACT_FITTING,
  [WW_FEATURE_CAPE] = POINT_FITTING (1.6f),
  [WW_FEATURE_PASS] = POINT_FITTING (4),
  [WW_FEATURE_BAY] = { .role = WW_TEXT_WATER,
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

/* One name, while it is being placed. */
typedef struct {
  const WwPlacement *ctx;
  const Fitting *fitting;
  const WwEntity *entity;
  WwSpine spine;
  WwLabel label;
  float length;             /* points of the spine that it may use */
  float size;               /* that fills them, before the user's look applies */
  float unit_width;         /* of its longest line, at size 1 */
  float gaps;               /* between the letters of that */
  float tracking;           /* at most, as a share of the size */
  gboolean may_run_aground; /* A sea's name has found no room on open water. */
} Naming;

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

/* The cell that shows at @seen, or WW_NONE. */
static int
find_cell (const WwPlacement *ctx, WwPoint seen)
{
  WwPoint p;

  return ww_scene_unproject (ctx->scene, seen, &p)
             ? ww_mesh_find_cell (ww_map_get_terrain (ctx->map)->mesh, p)
             : WW_NONE;
}

static gboolean
lies_in_area (const Naming *naming, WwPoint seen)
{
  const WwTerrain *terrain = ww_map_get_terrain (naming->ctx->map);
  WwColumn column = naming->fitting->column;
  int cell = find_cell (naming->ctx, seen);

  return cell != WW_NONE && ((const int *) terrain->cells.all[column])[cell] == naming->label.id &&
         (ww_column_has_baseline (column) || ww_terrain_is_land (terrain, cell));
}

/* Whether all of a sea's name, as it is now bent, has water under it. Any other name may stand. */
static gboolean
is_afloat (const Naming *naming)
{
  const WwPlacement *ctx = naming->ctx;
  const WwLettering *lettering = &naming->label.lettering;
  float quarter = ww_lettering_width (lettering) / ctx->zoom / 4;

  for (int i = -2; naming->fitting->role == WW_TEXT_SEA && i <= 2; i++) {
    int cell = find_cell (ctx, ww_bend_point (&lettering->bend, 1.08f * (float) i * quarter, 0));

    if (cell == WW_NONE || ww_terrain_is_land (ww_map_get_terrain (ctx->map), cell))
      return FALSE;
  }
  return TRUE;
}

/* Whether a name, as it is now bent, has the cover that it stands for under it, and no peaks. Only
 * the generated names of woods, marshes and the like have to. */
static gboolean
is_on_its_cover (const Naming *naming)
{
  const WwPlacement *ctx = naming->ctx;
  const WwLettering *lettering = &naming->label.lettering;
  gboolean has_cover = FALSE;

  if (naming->fitting->column != WW_COLUMN_TRACT || ctx->round != WW_ROUND_GENERATED)
    return TRUE;

  WwFeatureKind kind = ((const WwFeature *) naming->entity)->kind;
  float step = ww_lettering_width (lettering) / ctx->zoom / (2 * COVER_STEPS);

  for (int i = -COVER_STEPS; i <= COVER_STEPS; i++) {
    int cell = find_cell (ctx, ww_bend_point (&lettering->bend, (float) i * step, 0));
    WwCoverSight sight = cell != WW_NONE
                             ? ww_find_cover_sight (ww_map_get_terrain (ctx->map), kind, cell)
                             : WW_COVER_ABSENT;

    /* Its two ends may reach a range that the cover runs up to. */
    if (sight == WW_COVER_UNDER_PEAKS && abs (i) < COVER_STEPS)
      return FALSE;
    has_cover |= sight >= WW_COVER_THINNED && abs (i) <= 1;
  }
  return has_cover;
}

/* Whether a level name at @p has its middle on the area, and a quarter to one side of that. */
static gboolean
is_on_its_ground (const Naming *naming, WwPoint p)
{
  float quarter = ww_lettering_width (&naming->label.lettering) / naming->ctx->zoom / 4;

  return lies_in_area (naming, p) &&
         (lies_in_area (naming, (WwPoint){ p.x - quarter, p.y }) ||
          lies_in_area (naming, (WwPoint){ p.x + quarter, p.y })) &&
         (naming->may_run_aground || is_afloat (naming)) && is_on_its_cover (naming);
}

static gboolean
try_along (Naming *naming)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f, -1.9f, 1.9f };
  const WwPlacement *ctx = naming->ctx;
  const WwSpine *spine = &naming->spine;
  WwLabel *label = &naming->label;
  float size = label->lettering.size / ctx->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (shifts) &&
                    fabsf (shifts[i]) * size <= ww_max (0.4f * spine->thickness, 1.3f * size);
       i++) {
    label->lettering.bend.centre = ww_bend_point (&spine->bend, 0, shifts[i] * size);

    float slide = ww_label_space_find_way_out (ctx->space, label);

    label->lettering.bend.centre.x += slide;
    label->anchor = label->lettering.bend.centre;
    if ((slide == 0 || (lies_in_area (naming, label->anchor) && is_afloat (naming))) &&
        (ctx->scene->isometric == NULL || is_on_its_ground (naming, label->anchor)) &&
        is_on_its_cover (naming) && ww_label_space_try (ctx->space, label))
      return TRUE;
  }
  return FALSE;
}

/* Tries level text on ever wider rings about the anchor, wherever it is on the area. */
static gboolean
try_within (Naming *naming, int rings)
{
  WwLabel *label = &naming->label;
  float step = ww_max (0.5f * naming->spine.length / SEARCH_STEPS,
                       0.4f * label->lettering.size / naming->ctx->zoom);
  WwPoint middle = naming->spine.bend.centre;

  for (int ring = 0; ring <= rings; ring++) {
    for (int i = 0; i < MAX (6 * ring, 1); i++) {
      float angle = WW_TAU * (float) i / (float) MAX (6 * ring, 1);
      WwPoint p = { middle.x + (float) ring * step * sinf (angle),
                    middle.y + (float) ring * step * cosf (angle) };

      label->anchor = p;
      label->lettering.bend = (WwBend){ .centre = p };
      if (is_on_its_ground (naming, p) && ww_label_space_try (naming->ctx->space, label))
        return TRUE;
    }
  }
  return FALSE;
}

/* For a name that may not be left out: smaller, anywhere on its area, or else led out of it. */
static void
place_somehow (Naming *naming)
{
  const WwPlacement *ctx = naming->ctx;
  WwLabel *label = &naming->label;
  float smallest = naming->fitting->smallest;

  for (int attempt = 0; attempt < 3; attempt++) {
    float size = ww_lerp (ww_max (naming->size, smallest), SHRUNK * smallest, (float) attempt / 2);

    ww_label_resize (label, ctx->scene, size, naming->tracking > 0 ? LEAST_TRACKING * size : 0);
    if (try_within (naming, naming->fitting->role == WW_TEXT_SEA ? SEA_STEPS : SEARCH_STEPS))
      return;
  }
  naming->may_run_aground = naming->fitting->role == WW_TEXT_SEA && ctx->scene->isometric == NULL;
  if (naming->may_run_aground && try_within (naming, SEARCH_STEPS))
    return;
  label->anchor = naming->spine.bend.centre;
  if (!ww_label_space_settle (ctx->space, label) &&
      ww_label_space_holds (ctx->space, label->anchor) &&
      !ww_placement_try_led_out (ctx, label, 0, LONGEST_LEADER))
    ww_label_space_settle (ctx->space, label);
}

static gboolean
goes_beside (const Naming *naming)
{
  return naming->fitting->may_go_beside &&
         naming->fitting->smallest * naming->unit_width > naming->length;
}

/* Spreads the letters over the length. */
static void
apply_size (Naming *naming)
{
  float size = ww_max (naming->size, naming->fitting->smallest);

  ww_label_resize (&naming->label, naming->ctx->scene, size,
                   ww_clamp ((FILLING * naming->length - size * naming->unit_width) / naming->gaps,
                             LEAST_TRACKING * size, naming->tracking * size));
}

/* Gives the label the size, spacing and bend that it has where nothing is in its way. */
static void
fit_to_spine (Naming *naming)
{
  const WwPlacement *ctx = naming->ctx;
  WwLabel *label = &naming->label;
  const char *text = label->lettering.text;
  gboolean spread = ww_text_may_spread (text);
  float lines = (float) ww_lettering_count_lines (&label->lettering);

  naming->length = ww_min (naming->spine.length * ctx->zoom, LONGEST_SPINE);
  naming->unit_width = ww_max (
      ww_lettering_width (&(WwLettering){ .text = text, .font = label->lettering.font, .size = 1 }),
      0.5f);
  naming->gaps = ww_max ((float) (g_utf8_strlen (text, -1) + 1) / lines - 2, 1);
  naming->tracking = spread ? naming->fitting->tracking : 0;
  naming->size = ww_min (ww_min (FILLING * naming->length /
                                     (naming->unit_width + 0.35f * naming->tracking * naming->gaps),
                                 0.55f * naming->spine.thickness * ctx->zoom / lines),
                         naming->fitting->largest * ctx->growth);
  if (!spread)
    naming->spine.bend.curvature = 0;
  if (!goes_beside (naming)) {
    apply_size (naming);
    label->lettering.bend = naming->spine.bend;
  }
  label->full_size = label->lettering.size;
  label->full_tracking = label->lettering.tracking;
}

static gboolean
try_fitted (Naming *naming)
{
  const WwPlacement *ctx = naming->ctx;
  WwLabel *label = &naming->label;
  float least_width =
      ww_max (naming->fitting->smallest * label->shaping.scale, ctx->scene->smallest_text) *
      naming->unit_width;

  if (least_width > naming->fitting->overflow * naming->length)
    return FALSE;
  if (goes_beside (naming))
    return ww_placement_try_beside (
               ctx, label, (naming->spine.thickness + naming->spine.length) * ctx->zoom / 4 + 2) ||
           ww_label_space_settle (ctx->space, label);
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) {
      naming->size *= 0.84f;
      naming->length *= 0.8f;
      apply_size (naming);
    }
    /* Seen askew, the middle of a spine is often no good place for level text. */
    if (try_along (naming) ||
        (ctx->scene->isometric != NULL && attempt % 2 == 1 && try_within (naming, NEAR_STEPS)))
      return TRUE;
  }
  return FALSE;
}

/* A name that the user has moved keeps its size and its spacing for as long as there is any room.
 */
static gboolean
try_pinned (Naming *naming)
{
  WwPoint pin = ww_placement_find_pin (naming->ctx, naming->entity);

  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (ww_placement_try_pinned (naming->ctx, &naming->label, pin))
      return TRUE;
    naming->size *= 0.84f;
    naming->length *= 0.8f;
    apply_size (naming);
  }
  return FALSE;
}

static void
place_area (const WwPlacement *ctx, const Fitting *fitting, WwSpine spine, const WwEntity *entity)
{
  gboolean required = fitting->is_required || ctx->round != WW_ROUND_GENERATED;

  if (!required && spine.length * ctx->zoom > LONGEST_SPINE)
    return;

  Naming naming = { .ctx = ctx,
                    .fitting = fitting,
                    .entity = entity,
                    .spine = spine,
                    .label = {
                        .table = ww_column_get_table (fitting->column),
                        .id = spine.id,
                        .symbol = WW_NONE,
                        .anchor = spine.bend.centre,
                        .lettering = { .font = fitting->font,
                                       .size = fitting->smallest,
                                       .ink = ctx->scene->style->text[fitting->role].ink,
                                       .halo = ctx->scene->style->text[fitting->role].halo } } };
  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&naming.label, ctx->scene, entity, entity->name, fitting->capitals);

  fit_to_spine (&naming);
  if (ctx->round == WW_ROUND_PINNED ? try_pinned (&naming) : try_fitted (&naming))
    return;
  /* A name that only obstacles are in the way of looks further, at the size that it has come to. */
  if (required)
    place_somehow (&naming);
  else if (ww_label_space_may_settle (ctx->space, &naming.label) &&
           !try_within (&naming, NEAR_STEPS) && !ww_label_space_has_numbers (ctx->space))
    ww_label_space_settle (ctx->space, &naming.label);
}

/* In the hex-crawl look a small feature does not show, and its name would only hide symbols. */
static gboolean
is_too_small (const WwPlacement *ctx, const WwSpine *spine)
{
  return ctx->is_by_cell && ctx->round == WW_ROUND_GENERATED &&
         spine->length * spine->thickness < FEWEST_CELLS * ww_square ((float) ctx->map->grid->size);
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
        (feature_kind == WW_NONE ||
         (((const WwFeature *) entity)->kind == feature_kind && !is_too_small (ctx, spine))))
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

/* Villages are placed after the names of woods and the like. Where the map has few places, each of
 * them matters more than such a name, which then keeps clear if it can. */
static void
spare_few_villages (const WwPlacement *ctx)
{
  const WwTable *locations = ctx->map->locations;

  if (ww_table_count (locations) > FEW_PLACES || !ww_placement_shows (ctx, WW_LAYER_LOCATIONS))
    return;
  for (int row = 0; row < ww_table_count (locations); row++) {
    const WwLocation *place = ww_table_at (locations, row);

    if (ww_location_is_settlement (place) && place->kind >= WW_LOCATION_VILLAGE)
      ww_label_space_reserve (ctx->space, ww_scene_project (ctx->scene, ww_location_point (place)),
                              VILLAGE_ROOM);
  }
}

void
ww_place_features (const WwPlacement *ctx, WwFeatureKind kind)
{
  g_return_if_fail (kind != WW_FEATURE_RIVER);

  Fitting fitting = feature_fittings[kind];

  /* The hex-crawl look has a pale sea in every style. */
  if (fitting.role == WW_TEXT_SEA && ctx->scene->hex_crawl != NULL)
    fitting.role = WW_TEXT_WATER;
  if (kind == WW_FEATURE_WOOD && ctx->round == WW_ROUND_GENERATED)
    spare_few_villages (ctx);
  fitting.column = ww_feature_classes[kind].column;
  place_column (ctx, &fitting, kind);
}
