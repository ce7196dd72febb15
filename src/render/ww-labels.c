/* Labels are placed from the most important down, each in the first of its spots that is free. */
#include "render/ww-label-space.h"
#include "render/ww-lines.h"

#define LONGEST_TEXT 80      /* characters; the rest is left to the tooltip */
#define LONGEST_SPINE 2400.f /* points; a name spread further could not be seen whole */
#define RIVER_SIZE 10.f      /* points */
#define SMALLEST_FREE_LABEL 8.f
#define LARGEST_FREE_LABEL 72.f
#define SMALL_WATER_SIZE 10.5f

static const struct {
  float closeness; /* from which they show */
  float size;
  WwFont font;
} ranks[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = { 0, 13, WW_FONT_BOLD },
  [WW_LOCATION_HUB] = { 0.55f, 11.5f, WW_FONT_ROMAN },
  [WW_LOCATION_CITY] = { 0.85f, 11.5f, WW_FONT_ROMAN },
  [WW_LOCATION_PORT] = { 1.15f, 10.5f, WW_FONT_ROMAN },
  [WW_LOCATION_TOWN] = { 1.5f, 10.5f, WW_FONT_ROMAN },
  [WW_LOCATION_VILLAGE] = { 2.5f, 9.5f, WW_FONT_ROMAN },
  [WW_LOCATION_PLACE] = { 0, 11.5f, WW_FONT_ITALIC },
};

/* How names are fitted to a kind of area. */
typedef struct {
  WwTableKind table;
  WwColumn column;
  int kind; /* of feature, or WW_NONE */
  WwFont font;
  gboolean capitals;
  float smallest, largest; /* points */
  float overflow;          /* how many times its area's length a name of the smallest size may be */
  float tracking;          /* at most, as a share of the size */
  WwInk ink, halo;
} Fitting;

typedef struct {
  const WwScene *scene;
  const WwMap *map;
  WwLabelSpace *space;
  float zoom;
  float closeness;
  float growth; /* of text, as the view closes in */
} Placing;

static gboolean
shows (const Placing *job, WwLayer layer)
{
  return ww_view_shows (job->map->view, layer);
}

static char *
shorten (const char *name, gboolean capitals)
{
  g_autofree char *text = g_utf8_strlen (name, -1) > LONGEST_TEXT
                              ? g_utf8_substring (name, 0, LONGEST_TEXT)
                              : g_strdup (name);

  g_strdelimit (text, "\n\r\t", ' ');
  return capitals ? g_utf8_strup (text, -1) : g_steal_pointer (&text);
}

static gboolean
try_beside (const Placing *job, WwLabel *label, float gap)
{
  static const WwPoint spots[] = { { 1, -0.1f },       { -1, -0.1f },     { 0, -1 },
                                   { 0, 1 },           { 0.85f, -0.85f }, { 0.85f, 0.85f },
                                   { -0.85f, -0.85f }, { -0.85f, 0.85f } };
  WwLettering *lettering = &label->lettering;
  float reach_x = (gap + ww_lettering_width (lettering) / 2) / job->zoom,
        reach_y = (gap + 0.45f * lettering->size) / job->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++) {
    lettering->bend = (WwBend){ .centre = { label->anchor.x + spots[i].x * reach_x,
                                            label->anchor.y + spots[i].y * reach_y } };
    if (ww_label_space_try (job->space, label, FALSE))
      return TRUE;
  }
  return FALSE;
}

static void
place_locations (const Placing *job, WwLocationKind kind)
{
  const WwStyle *style = job->scene->style;

  if (!shows (job, WW_LAYER_LOCATIONS))
    return;
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);

    if (location->kind != (int) kind || job->closeness < ranks[kind].closeness ||
        !ww_rect_contains (ww_map_get_bounds (job->map), ww_location_point (location)))
      continue;

    g_autofree char *text = location->entity.name != NULL && shows (job, WW_LAYER_LABELS)
                                ? shorten (location->entity.name, FALSE)
                                : NULL;
    WwLabel label = { .table = WW_TABLE_LOCATIONS,
                      .id = location->entity.id,
                      .symbol = kind,
                      .anchor = ww_location_point (location),
                      .lettering = { .text = text,
                                     .font = ranks[kind].font,
                                     .size = ranks[kind].size * job->growth,
                                     .ink = style->text,
                                     .halo = style->halo } };

    if (text != NULL && try_beside (job, &label, ww_symbol_radius (kind) + 2.5f))
      continue;
    /* A small place with no room for its name waits for a closer view. */
    label.lettering = (WwLettering){ 0 };
    if (text == NULL || kind <= WW_LOCATION_HUB || kind == WW_LOCATION_PLACE ||
        job->closeness > 3 * ranks[kind].closeness)
      ww_label_space_try (job->space, &label, kind == WW_LOCATION_PLACE);
  }
}

/* The user put them where they are, so they are drawn even where they collide. */
static void
place_free_labels (const Placing *job)
{
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);
    WwPoint p = ww_location_point (location);

    if (location->kind != WW_LOCATION_LABEL || location->entity.name == NULL ||
        !ww_rect_contains (ww_map_get_bounds (job->map), p))
      continue;

    g_autofree char *text = shorten (location->entity.name, FALSE);
    float size = ww_clamp (2 * (float) location->radius * job->zoom, SMALLEST_FREE_LABEL,
                           LARGEST_FREE_LABEL);
    WwLabel label = { .table = WW_TABLE_LOCATIONS,
                      .id = location->entity.id,
                      .symbol = WW_NONE,
                      .anchor = p,
                      .lettering = { text,
                                     WW_FONT_ITALIC,
                                     size,
                                     0.06f * size,
                                     { .centre = p },
                                     job->scene->style->text,
                                     job->scene->style->halo } };

    ww_label_space_try (job->space, &label, TRUE);
  }
}

static gboolean
try_along (const Placing *job, WwLabel *label, const WwSpine *spine)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f, -1.9f, 1.9f };
  float size = label->lettering.size / job->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (shifts) &&
                    fabsf (shifts[i]) * size <= ww_max (0.4f * spine->thickness, 1.3f * size);
       i++) {
    label->lettering.bend = spine->bend;
    label->anchor = label->lettering.bend.centre =
        ww_bend_point (&spine->bend, 0, shifts[i] * size);
    if (ww_label_space_try (job->space, label, FALSE))
      return TRUE;
  }
  return FALSE;
}

static void
place_area (const Placing *job, const Fitting *fitting, const WwSpine *spine, const char *name)
{
  g_autofree char *text = shorten (name, fitting->capitals);
  float length = spine->length * job->zoom,
        unit_width = ww_max (ww_font_measure (fitting->font, text), 0.5f);
  float gaps = (float) MAX (g_utf8_strlen (text, -1) - 1, 1);
  float size = ww_min (ww_min (0.8f * length / (unit_width + 0.35f * fitting->tracking * gaps),
                               0.55f * spine->thickness * job->zoom),
                       fitting->largest * job->growth);
  WwLabel label = {
    .table = fitting->table,
    .id = spine->id,
    .symbol = WW_NONE,
    .anchor = spine->bend.centre,
    .lettering = { .text = text, .font = fitting->font, .ink = fitting->ink, .halo = fitting->halo }
  };

  if (length > LONGEST_SPINE || fitting->smallest * unit_width > fitting->overflow * length)
    return;

  /* A name too long for its lake or island goes beside it. */
  if (fitting->smallest * unit_width > length &&
      (fitting->kind == WW_FEATURE_LAKE || fitting->kind == WW_FEATURE_ISLAND)) {
    label.lettering.size = fitting->smallest;
    try_beside (job, &label, (spine->thickness + spine->length) * job->zoom / 4 + 2);
    return;
  }

  for (int attempt = 0; attempt < 4; attempt++) {
    label.lettering.size = ww_max (size, fitting->smallest);
    label.lettering.tracking =
        ww_clamp ((0.8f * length - label.lettering.size * unit_width) / gaps,
                  0.04f * label.lettering.size, fitting->tracking * label.lettering.size);
    if (try_along (job, &label, spine))
      return;
    size *= 0.84f;
    length *= 0.8f;
  }
}

static void
place_areas (const Placing *job, const Fitting *fitting)
{
  if (ww_map_get_terrain (job->map) == NULL)
    return;

  const GArray *spines = ww_shapes_get_spines (job->scene->shapes, fitting->column);

  for (guint i = 0; i < spines->len; i++) {
    const WwSpine *spine = &g_array_index (spines, WwSpine, i);
    const WwEntity *entity = ww_table_find (job->map->tables[fitting->table], spine->id);

    if (entity->name != NULL &&
        (fitting->kind == WW_NONE || ((const WwFeature *) entity)->kind == fitting->kind))
      place_area (job, fitting, spine, entity->name);
  }
}

/* Tries the stretch of @curve that begins at node @first, if it is straight enough to read. */
static gboolean
try_on_river (const Placing *job, WwLabel *label, const WwCurve *curve, int first)
{
  const WwNode *nodes = curve->nodes;
  float length = ww_lettering_width (&label->lettering) / job->zoom,
        size = label->lettering.size / job->zoom;
  float highest = -G_MAXFLOAT, lowest = G_MAXFLOAT;
  int last = first + 1;

  while (last < curve->n_nodes && ww_point_distance (nodes[first].at, nodes[last].at) < length)
    last++;
  if (last >= curve->n_nodes - 1)
    return FALSE;

  gboolean leftward = nodes[last].at.x < nodes[first].at.x;
  WwPoint from = nodes[leftward ? last : first].at, to = nodes[leftward ? first : last].at,
          way = ww_point_direction (from, to);

  for (int i = first; i <= last; i++) {
    float above = (nodes[i].at.x - from.x) * way.y - (nodes[i].at.y - from.y) * way.x;

    highest = ww_max (highest, above);
    lowest = ww_min (lowest, above);
  }
  if (highest - lowest > 0.7f * size)
    return FALSE;

  WwBend bend = { ww_point_lerp (from, to, 0.5f), atan2f (way.y, way.x), 0 };

  bend.centre = ww_bend_point (&bend, 0,
                               -highest - 0.62f * size -
                                   nodes[last].width * ww_river_widening (job->scene, job->zoom) /
                                       job->zoom / 2);
  label->anchor = bend.centre;
  label->lettering.bend = bend;
  return ww_label_space_try (job->space, label, FALSE);
}

static void
place_rivers (const Placing *job)
{
  if (ww_map_get_terrain (job->map) == NULL || !shows (job, WW_LAYER_RIVERS))
    return;

  const GArray *rivers = ww_shapes_get_rivers (job->scene->shapes);
  const WwStyle *style = job->scene->style;

  for (guint i = 0; i < rivers->len; i++) {
    const WwCourse *river = &g_array_index (rivers, WwCourse, i);
    const char *name = ww_table_name (job->map->rivers, river->id);
    int count = river->curve->n_nodes;

    if (name == NULL || river->rank * ww_square (job->closeness) < 32)
      continue;

    g_autofree char *text = shorten (name, FALSE);
    WwLabel label = { .table = WW_TABLE_RIVERS,
                      .id = river->id,
                      .symbol = WW_NONE,
                      .lettering = { .text = text,
                                     .font = WW_FONT_ITALIC,
                                     .size = RIVER_SIZE * job->growth,
                                     .tracking = 0.6f,
                                     .ink = style->water_text,
                                     .halo = { style->halo.color, 0.45f } } };

    /* From the middle outwards. */
    for (int step = 0; step < count * 2 / 3; step++)
      if (try_on_river (job, &label, river->curve,
                        count / 2 + (step % 2 ? -1 - step / 2 : step / 2)))
        break;
  }
}

WwLabels *
ww_labels_place (const WwScene *scene, float zoom)
{
  const WwStyle *style = scene->style;
  const WwInk faint = { style->halo.color, 0.45f };
  const Fitting nations = { WW_TABLE_NATIONS,
                            WW_COLUMN_NATION,
                            WW_NONE,
                            WW_FONT_BOLD,
                            TRUE,
                            9.5f,
                            25,
                            3.5f,
                            0.5f,
                            style->area_text,
                            faint };
  const Fitting ethnics = {
    WW_TABLE_ETHNICS,   WW_COLUMN_ETHNIC, WW_NONE, WW_FONT_ITALIC, TRUE, 9.5f, 20, 2, 0.45f,
    style->ethnic_text, style->halo
  };
  const Fitting provinces = { WW_TABLE_PROVINCES,
                              WW_COLUMN_PROVINCE,
                              WW_NONE,
                              WW_FONT_ROMAN,
                              TRUE,
                              9,
                              13,
                              0.8f,
                              0.35f,
                              style->area_text,
                              faint };
  const Fitting seas = {
    WW_TABLE_FEATURES, WW_COLUMN_BODY, WW_FEATURE_SEA, WW_FONT_ITALIC, FALSE, 11, 19, 1.1f, 0.28f,
    style->sea_text,   style->sea_halo
  };
  const Fitting ranges = { WW_TABLE_FEATURES,
                           WW_COLUMN_RANGE,
                           WW_FEATURE_RANGE,
                           WW_FONT_ITALIC,
                           FALSE,
                           10.5f,
                           14,
                           1.15f,
                           0.25f,
                           style->range_text,
                           style->halo };
  const Fitting lakes = { WW_TABLE_FEATURES,
                          WW_COLUMN_BODY,
                          WW_FEATURE_LAKE,
                          WW_FONT_ITALIC,
                          FALSE,
                          SMALL_WATER_SIZE,
                          13,
                          2.2f,
                          0.1f,
                          style->water_text,
                          faint };
  const Fitting islands = { WW_TABLE_FEATURES,
                            WW_COLUMN_BODY,
                            WW_FEATURE_ISLAND,
                            WW_FONT_ITALIC,
                            FALSE,
                            SMALL_WATER_SIZE,
                            14,
                            1.8f,
                            0.15f,
                            style->text,
                            faint };
  float closeness = ww_scene_closeness (scene, zoom);
  Placing job = { scene, scene->map, ww_label_space_new (scene, zoom),
                  zoom,  closeness,  ww_clamp (powf (closeness, 0.14f), 0.92f, 1.3f) };
  gboolean names = shows (&job, WW_LAYER_LABELS), peoples = shows (&job, WW_LAYER_ETHNIC_LABELS);

  if (names)
    place_free_labels (&job);
  place_locations (&job, WW_LOCATION_PLACE);
  place_locations (&job, WW_LOCATION_CAPITAL);
  if (peoples)
    place_areas (&job, &ethnics);
  if (names &&
      (shows (&job, WW_LAYER_NATION_BORDERS) || shows (&job, WW_LAYER_NATION_FILL) || !peoples))
    place_areas (&job, &nations);
  place_locations (&job, WW_LOCATION_HUB);
  place_locations (&job, WW_LOCATION_CITY);
  if (names) {
    place_areas (&job, &seas);
    place_areas (&job, &ranges);
  }
  place_locations (&job, WW_LOCATION_PORT);
  place_locations (&job, WW_LOCATION_TOWN);
  if (names) {
    if (shows (&job, WW_LAYER_PROVINCE_BORDERS))
      place_areas (&job, &provinces);
    place_areas (&job, &lakes);
    place_areas (&job, &islands);
  }
  place_locations (&job, WW_LOCATION_VILLAGE);
  if (names)
    place_rivers (&job);
  return ww_label_space_finish (job.space);
}
