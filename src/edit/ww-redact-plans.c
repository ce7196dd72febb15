/* What the players get of a plan: nothing that lies behind a door that they do not know, and of
 * what reaches into the fog, little more than the part that is clear. */
#include "edit/ww-redact-private.h"

#include "geometry/ww-polygon.h"
#include "linework/ww-floors.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"

#define MOST_SAMPLES 96 /* across an area, in looking for the part that is clear */
/* An area up to this many map units across is given whole if any of it is clear. */
#define LARGEST_WHOLE 90.f
/* The name of a flight of stairs goes with a floor that is at most this far away. */
#define NEAR_FLOOR (3.f * WW_PLAN_SQUARE)

/* Cuts @ring down to the rectangle around the part that is clear, with a margin that the fog
 * covers. Returns whether that has changed it. */
static gboolean
clip_to_clear (const WwMap *map, GArray *ring)
{
  WwRect bounds = ww_map_get_bounds (map), whole = ww_line_get_bounds (WW_POINTS (ring)),
         box = ww_rect_intersect (whole, bounds), clear = WW_RECT_EMPTY;
  WwFogRange range = ww_fog_get_range (map->fog, bounds, whole);

  if (range.least != WW_CELL_HIDDEN)
    return FALSE;

  float step = ww_max (bounds.x1 / (float) map->fog->columns,
                       ww_max (box.x1 - box.x0, box.y1 - box.y0) / MOST_SAMPLES);

  for (int row = 0; range.most != WW_CELL_HIDDEN && box.y0 + (float) row * step < box.y1; row++) {
    for (int column = 0; box.x0 + (float) column * step < box.x1; column++) {
      WwPoint p = { box.x0 + ((float) column + 0.5f) * step, box.y0 + ((float) row + 0.5f) * step };

      if (!ww_rect_contains (clear, p) && ww_fog_get_at (map->fog, bounds, p) != WW_CELL_HIDDEN &&
          ww_polygon_contains (WW_POINTS (ring), p))
        clear = ww_rect_include (clear, p);
    }
  }
  if (ww_rect_is_empty (clear))
    g_array_set_size (ring, 0);
  else
    ww_polygon_clip (ring, ww_rect_grow (clear, 4 * step));
  return TRUE;
}

/* Secret doors divide each group of joined floors into parts. For each group this returns the part
 * that the players get: the one with the entrance, or else the largest. @all and @known name the
 * group and the part of each piece, as ww_floors_group() does. */
static int *
choose_open_groups (const WwMap *map, const WwFloors *floors, const int *known, const int *all)
{
  int count = ww_rings_count (floors->rings), *chosen = g_new0 (int, count + 1);
  int entrance = ww_rings_find (
      floors->rings, (WwPoint){ (float) map->plan->entrance_x, (float) map->plan->entrance_y });
  g_autofree double *areas = g_new0 (double, count + 1);

  for (int piece = 0; piece < count; piece++) {
    if (((const WwShape *) floors->owners->pdata[piece])->known)
      areas[known[piece]] +=
          piece == entrance ? 1e30
                            : ww_polygon_area (WW_POINTS (ww_rings_get (floors->rings, piece)));
    chosen[piece] = piece;
  }
  for (int piece = 0; piece < count; piece++)
    if (areas[piece] > areas[chosen[all[piece]]])
      chosen[all[piece]] = piece;
  return chosen;
}

guint8 *
ww_floors_mark_secret (const WwFloors *floors, const WwMap *map)
{
  g_return_val_if_fail (floors != NULL && map != NULL, NULL);

  g_autofree int *known = ww_floors_group (floors, WW_JOIN_KNOWN_WAYS),
                 *all = ww_floors_group (floors, WW_JOIN_ALL_WAYS);
  g_autofree int *chosen = choose_open_groups (map, floors, known, all);
  guint8 *secret = g_new0 (guint8, ww_rings_count (floors->rings) + 1);

  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++)
    secret[piece] = !((const WwShape *) floors->owners->pdata[piece])->known ||
                    known[piece] != chosen[all[piece]];
  return secret;
}

typedef struct {
  const WwMap *map;
  WwFloors *floors;
  guint8 *secret;          /* by piece */
  GPtrArray *secret_doors; /* WwDoorway */
} Hiding;

/* How far the @corner of a piece may stick out of a room, and still count as inside it. */
static float
get_leeway (const Hiding *ctx, WwPoint corner)
{
  for (guint i = 0; i < ctx->secret_doors->len; i++) {
    const WwDoorway *doorway = ctx->secret_doors->pdata[i];

    if (ww_segment_distance (doorway->posts[0], doorway->posts[1], corner) <=
        WW_DOOR_DEPTH * WW_PLAN_SQUARE / 2)
      return WW_DOOR_DEPTH * WW_PLAN_SQUARE;
  }
  return WW_RINGS_TOLERANCE;
}

/* The stub of a secret passage inside an open room would show where its door is. */
static gboolean
is_covered (const Hiding *ctx, int piece)
{
  const GArray *ring = ww_rings_get (ctx->floors->rings, piece);
  g_autoptr (GArray) near =
      ww_rings_list (ctx->floors->rings, ww_line_get_bounds (WW_POINTS (ring)));

  for (guint i = 0; i < near->len; i++) {
    int other = g_array_index (near, int, i);
    const GArray *cover = ww_rings_get (ctx->floors->rings, other);
    gboolean covers = ctx->floors->owners->pdata[other] != ctx->floors->owners->pdata[piece] &&
                      !ctx->secret[other];

    for (guint k = 0; k < ring->len && covers; k++)
      covers = ww_polygon_contains (WW_POINTS (cover), ww_points_at (ring, k)) ||
               ww_polygon_distance (WW_POINTS (cover), ww_points_at (ring, k)) <=
                   get_leeway (ctx, ww_points_at (ring, k));
    if (covers)
      return TRUE;
  }
  return FALSE;
}

/* A floor of which anything is withheld is replaced by its other pieces. Returns the piece after
 * its last. */
static int
hide_floor (const Hiding *ctx, int first, WwTable *shapes)
{
  const WwShape *shape = ctx->floors->owners->pdata[first];
  g_autoptr (GPtrArray) rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gboolean is_whole = TRUE;
  int end = first;

  for (; end < ww_rings_count (ctx->floors->rings) && ctx->floors->owners->pdata[end] == shape;
       end++) {
    GArray *ring = g_array_copy ((GArray *) ww_rings_get (ctx->floors->rings, end));

    g_ptr_array_add (rings, ring);
    is_whole &= !ctx->secret[end] && !clip_to_clear (ctx->map, ring);
  }
  for (int piece = first; piece < end && !is_whole && !ww_table_is_full (shapes); piece++) {
    GArray *ring = rings->pdata[piece - first];

    if (ctx->secret[piece] || ring->len < 3 || is_covered (ctx, piece))
      continue;

    WwShape *part = ww_record_copy (shape);

    part->entity.id = shapes->next_id;
    part->closed = TRUE;
    part->smooth = FALSE;
    ww_shape_set_points (part, WW_POINTS (ring));
    ww_table_put (shapes, part);
  }
  if (!is_whole)
    ww_table_remove (shapes, shape->entity.id);
  return end;
}

/* Whether the floor nearest to @p, if any is within @reach, is a secret one. */
static gboolean
is_on_secret (const Hiding *ctx, WwPoint p, float reach)
{
  g_autoptr (GArray) near = ww_rings_list (ctx->floors->rings, ww_rect_around (p, reach));
  gboolean is_secret = FALSE;

  for (guint i = 0; i < near->len; i++) {
    int piece = g_array_index (near, int, i);
    const GArray *ring = ww_rings_get (ctx->floors->rings, piece);
    float distance =
        ww_polygon_contains (WW_POINTS (ring), p) ? 0 : ww_polygon_distance (WW_POINTS (ring), p);

    if (distance < reach || (distance == reach && !ctx->secret[piece])) {
      reach = distance;
      is_secret = ctx->secret[piece];
    }
  }
  return is_secret;
}

static gboolean
touches (const GArray *ring, const GArray *outline, gboolean is_area)
{
  for (guint i = 0; i < outline->len; i++)
    if (ww_polygon_contains (WW_POINTS (ring), ww_points_at (outline, i)))
      return TRUE;
  return is_area && ring->len > 0 &&
         ww_polygon_contains (WW_POINTS (outline), ww_points_at (ring, 0));
}

/* Whether a shape that reaches into the rock has only secret floors under the rest of it. */
static gboolean
touches_only_secrets (const Hiding *ctx, const WwShape *shape)
{
  g_autoptr (GArray) corners = ww_shape_trace_corners (shape);

  if (corners->len < 2)
    return FALSE;
  if (shape->closed)
    g_array_append_vals (corners, (WwPoint[]){ ww_points_at (corners, 0) }, 1);

  g_autoptr (GArray) outline = ww_line_resample (
      WW_POINTS (corners),
      ww_max (WW_PLAN_SQUARE / 4.f, ww_line_length (WW_POINTS (corners)) / MOST_SAMPLES));
  g_autoptr (GArray) near =
      ww_rings_list (ctx->floors->rings, ww_line_get_bounds (WW_POINTS (corners)));
  gboolean any = FALSE;

  for (guint i = 0; i < near->len; i++) {
    int piece = g_array_index (near, int, i);

    if (!touches (ww_rings_get (ctx->floors->rings, piece), outline, shape->closed))
      continue;
    if (!ctx->secret[piece])
      return FALSE;
    any = TRUE;
  }
  return any;
}

static void
hide_contents (const Hiding *ctx, WwMap *copy, WwTableKind kind)
{
  const WwTable *table = ctx->map->tables[kind];
  g_autofree guint8 *kept = g_new0 (guint8, ww_table_count (table) + 1);

  for (int row = 0; row < ww_table_count (table); row++) {
    gconstpointer entity = ww_table_at (table, row);
    gboolean is_name =
        kind == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->kind == WW_LOCATION_LABEL;
    const WwShape *shape = kind == WW_TABLE_SHAPES ? entity : NULL;
    WwRect bounds = ww_entity_get_bounds (ctx->map, kind, entity);
    float reach = kind == WW_TABLE_STAMPS ? ww_max (bounds.x1 - bounds.x0, 2) / 2 : 1;

    kept[row] =
        (shape != NULL && ww_shape_kind_is_floor (shape->kind)) ||
        !(is_on_secret (ctx, ww_rect_centre (bounds), is_name ? NEAR_FLOOR : reach) ||
          (shape != NULL && shape->kind != WW_SHAPE_DOOR && touches_only_secrets (ctx, shape)));
  }
  ww_table_filter (ww_map_edit_table (copy, kind), kept);
}

WwMap *
ww_redact_rooms (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);

  if (ww_rings_count (floors->rings) == 0)
    return ww_map_ref (map);

  g_autofree guint8 *secret = ww_floors_mark_secret (floors, map);
  g_autoptr (GPtrArray) secret_doors = g_ptr_array_new ();
  Hiding ctx = { .map = map, .floors = floors, .secret = secret, .secret_doors = secret_doors };
  WwMap *copy = ww_map_copy (map);

  for (guint i = 0; i < floors->doorways->len; i++)
    if (!g_array_index (floors->doorways, WwDoorway, i).shape->known)
      g_ptr_array_add (secret_doors, &g_array_index (floors->doorways, WwDoorway, i));
  hide_contents (&ctx, copy, WW_TABLE_SHAPES);
  hide_contents (&ctx, copy, WW_TABLE_LOCATIONS);
  hide_contents (&ctx, copy, WW_TABLE_STAMPS);
  for (int piece = 0; piece < ww_rings_count (floors->rings);)
    piece = hide_floor (&ctx, piece, ww_map_edit_table (copy, WW_TABLE_SHAPES));
  return copy;
}

static gboolean
is_clear (const WwMap *map, WwPoint p)
{
  return ww_fog_get_at (map->fog, ww_map_get_bounds (map), p) != WW_CELL_HIDDEN;
}

/* Leaves in @points what the players get of them. Returns whether that has changed them. */
static gboolean
narrow_points (const WwMap *map, const WwShape *shape, GArray *points)
{
  WwRect bounds = ww_line_get_bounds (WW_POINTS (points));
  guint n_clear = 0, count = points->len;

  if (ww_shape_classes[shape->kind].form == WW_FORM_AREA &&
      ww_max (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) > LARGEST_WHOLE)
    return clip_to_clear (map, points);
  for (guint i = 0; i < count; i++) {
    if (is_clear (map, ww_points_at (points, i)) &&
        ww_shape_classes[shape->kind].form == WW_FORM_SPOTS)
      g_array_index (points, WwPoint, n_clear++) = ww_points_at (points, i);
    else if (is_clear (map, ww_points_at (points, i)))
      return FALSE;
  }
  if (ww_shape_classes[shape->kind].form != WW_FORM_SPOTS &&
      is_clear (map, ww_rect_centre (bounds)))
    return FALSE;
  g_array_set_size (points, n_clear);
  return n_clear < count;
}

gboolean
ww_redact_structure (const WwMap *map, WwMap *kept, const WwShape *shape)
{
  gboolean is_line = !(shape->closed && ww_shape_classes[shape->kind].form == WW_FORM_AREA) &&
                     ww_shape_classes[shape->kind].form != WW_FORM_SPOTS &&
                     shape->kind < WW_SHAPE_ROOM;

  if (!ww_shape_is_structure (shape) || is_line)
    return FALSE;

  g_autoptr (GArray) points = map->fog->hidden != NULL && !ww_shape_kind_is_floor (shape->kind)
                                  ? ww_shape_trace_corners (shape)
                                  : NULL;
  gboolean was_cut = points != NULL && narrow_points (map, shape, points);

  if (was_cut && (int) points->len < ww_shape_count_least_points (shape))
    return TRUE;

  WwShape *copy = (WwShape *) ww_redact_entity (map, kept, WW_TABLE_SHAPES, &shape->entity);

  if (was_cut) {
    copy->smooth = FALSE;
    ww_shape_set_points (copy, WW_POINTS (points));
  }
  /* A lock does not show until it is tried. */
  if (copy->door == WW_DOOR_LOCKED)
    copy->door = WW_DOOR_PLAIN;
  return TRUE;
}

void
ww_redact_generated_texts (WwMap *copy, const GPtrArray *names)
{
  static const WwTableKind tables[] = { WW_TABLE_SHAPES, WW_TABLE_LOCATIONS };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (int row = 0; row < ww_table_count (copy->tables[tables[i]]); row++) {
      const WwEntity *entity = ww_table_at (copy->tables[tables[i]], row);

      if (entity->authored || (entity->name == NULL && entity->description == NULL))
        continue;

      WwEntity *edited = ww_map_edit_entity (copy, tables[i], entity->id);
      g_autofree char *name = ww_redact_text (edited->name, names),
                      *description = ww_redact_text (edited->description, names);

      ww_set_text (&edited->name, name);
      ww_set_text (&edited->description, description);
    }
  }
}
