/* The scene of a module: its picture, its grid, its pins, and a dungeon's walls and lights. */
#include "export/games/ww-barriers.h"
#include "export/games/ww-foundry-private.h"
#include "model/ww-plan.h"
#include "model/ww-stamp.h"

#define GRIDLESS_PIXELS 100
#define PIN_SIZE 40      /* pixels */
#define SMALLEST_PIN 32  /* that Foundry allows */
#define BRIGHT_SQUARES 4 /* around a brazier; its dim light reaches twice as far */

/* Foundry's WALL_DOOR_TYPES and WALL_DOOR_STATES. */
enum {
  DOOR = 1,
  SECRET_DOOR = 2,
};
enum {
  CLOSED = 0,
  LOCKED = 2,
};

/* The picture has a whole cell in its corner, which Foundry calls even. */
static const int grid_types[] = {
  [WW_TILING_SQUARE] = 1, [WW_TILING_HEX_POINTY] = 3, [WW_TILING_HEX_FLAT] = 5
};

/* These are the names of icons that come with Foundry. */
static const char *const icons[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = "castle",    [WW_LOCATION_HUB] = "city",
  [WW_LOCATION_CITY] = "city",         [WW_LOCATION_PORT] = "anchor",
  [WW_LOCATION_TOWN] = "village",      [WW_LOCATION_VILLAGE] = "house",
  [WW_LOCATION_HAMLET] = "house",      [WW_LOCATION_DUNGEON] = "cave",
  [WW_LOCATION_BOSS] = "skull",        [WW_LOCATION_CHEST] = "chest",
  [WW_LOCATION_SHOP] = "hanging-sign",
};

static WwJsonWriter *
key (const WwFoundryWriting *ctx, const char *name)
{
  return ww_json_write_key (ctx->writer, name);
}

/* Foundry takes only whole pixels. */
static WwTile
find_pixel (const WwFoundryWriting *ctx, WwPoint p)
{
  const WwViewport *viewport = &ctx->module->layout->viewport;

  return (WwTile){ (int) rint (CLAMP (ww_viewport_x (viewport, p), -1e9, 1e9)),
                   (int) rint (CLAMP (ww_viewport_y (viewport, p), -1e9, 1e9)) };
}

/* The unit of the scene's distances. */
static WwLengthUnit
get_unit (const WwFoundryWriting *ctx)
{
  const WwMap *map = ctx->module->layout->scene->map;

  if (ctx->module->cell_pixels > 0 && map->grid->unit != WW_UNIT_MAP)
    return map->grid->unit;
  return ww_map_get_usual_unit (map);
}

static void
write_distance (const WwFoundryWriting *ctx, const char *name, double map_units)
{
  double distance = map_units / ww_map_get_unit (ctx->module->layout->scene->map, get_unit (ctx));

  ww_json_write_double (key (ctx, name), MAX (ww_round_to (distance, 1000), 0.001));
}

static void
write_pin (const WwFoundryWriting *ctx, const WwPin *pin)
{
  const WwViewport *viewport = &ctx->module->layout->viewport;
  WwTile at = find_pixel (ctx, pin->at);
  int size = pin->location != NULL ? PIN_SIZE * pin->location->symbol_size / 100 : PIN_SIZE;
  const char *icon = pin->location != NULL ? icons[pin->location->kind] : NULL;
  g_autofree char *texture = g_strdup_printf ("icons/svg/%s.svg", icon != NULL ? icon : "book");

  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  ww_foundry_write_id (ctx, "_id", ctx->keys[pin->article->index], "pin");
  ww_foundry_write_id (ctx, "entryId", ctx->keys[pin->article->index], "entry");
  /* The picture begins at a whole cell, which may leave out a strip of the map. */
  ww_json_write_int (key (ctx, "x"), CLAMP (at.x, 0, viewport->width));
  ww_json_write_int (key (ctx, "y"), CLAMP (at.y, 0, viewport->height));
  ww_json_write_int (key (ctx, "iconSize"), MAX (size, SMALLEST_PIN));
  ww_json_begin_object (key (ctx, "texture"), WW_JSON_INLINE);
  ww_json_write_text (key (ctx, "src"), texture);
  ww_json_end (ctx->writer);
  /* Among walls, a pin shows only to those who can see its spot. */
  ww_json_write_bool (key (ctx, "global"), ctx->module->barriers == NULL);
  ww_json_end (ctx->writer);
}

/* The picture has the grid's lines, so Foundry's are clear. */
static void
write_grid (const WwFoundryWriting *ctx)
{
  const WwMap *map = ctx->module->layout->scene->map;
  int pixels = ctx->module->cell_pixels > 0 ? ctx->module->cell_pixels : GRIDLESS_PIXELS;

  ww_json_begin_object (key (ctx, "grid"), WW_JSON_INLINE);
  ww_json_write_int (key (ctx, "type"),
                     ctx->module->cell_pixels > 0 ? grid_types[map->grid->type] : 0);
  ww_json_write_int (key (ctx, "size"), pixels);
  write_distance (ctx, "distance", pixels / ctx->module->layout->viewport.scale);
  ww_json_write_text (key (ctx, "units"), ww_length_units[get_unit (ctx)].symbol);
  ww_json_write_int (key (ctx, "alpha"), 0);
  ww_json_end (ctx->writer);
}

/* A wall's id is made from all that it is. An update therefore leaves an unchanged door as the game
 * master has it, and replaces one that has changed. @written keeps an id from being used twice. */
static void
write_wall (const WwFoundryWriting *ctx, const WwBarrier *barrier, WwTile from, WwTile to,
            GHashTable *written)
{
  char *subject =
      g_strdup_printf ("%d %d %d %d %d %d %d %d", from.x, from.y, to.x, to.y, barrier->kind,
                       barrier->is_secret, barrier->is_locked, barrier->is_see_through);

  if (!g_hash_table_add (written, subject) || ww_tile_equal (from, to))
    return;

  g_autofree char *ends = g_strdup_printf ("[%d,%d,%d,%d]", from.x, from.y, to.x, to.y);

  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  ww_foundry_write_id (ctx, "_id", subject, "wall");
  ww_json_write_raw (key (ctx, "c"), ends);
  if (barrier->kind == WW_BARRIER_DOOR) {
    ww_json_write_int (key (ctx, "door"), barrier->is_secret ? SECRET_DOOR : DOOR);
    ww_json_write_int (key (ctx, "ds"), barrier->is_locked ? LOCKED : CLOSED);
  }
  if (barrier->is_see_through)
    ww_json_write_members (ctx->writer, "\"sight\":0,\"light\":0,\"sound\":0");
  ww_json_end (ctx->writer);
}

static void
write_walls (const WwFoundryWriting *ctx)
{
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ww_json_begin_array (key (ctx, "walls"), WW_JSON_LINES);
  for (guint i = 0; i < ctx->module->barriers->len; i++) {
    const WwBarrier *barrier = &g_array_index (ctx->module->barriers, WwBarrier, i);

    for (guint k = 1; k < barrier->points->len; k++)
      write_wall (ctx, barrier, find_pixel (ctx, ww_points_at (barrier->points, k - 1)),
                  find_pixel (ctx, ww_points_at (barrier->points, k)), written);
  }
  ww_json_end (ctx->writer);
}

/* A light's id is made from its position, as a wall's is. */
static void
write_light (const WwFoundryWriting *ctx, WwTile at, GHashTable *written)
{
  char *subject = g_strdup_printf ("%d %d", at.x, at.y);

  if (!g_hash_table_add (written, subject))
    return;
  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  ww_foundry_write_id (ctx, "_id", subject, "light");
  ww_json_write_int (key (ctx, "x"), at.x);
  ww_json_write_int (key (ctx, "y"), at.y);
  ww_json_begin_object (key (ctx, "config"), WW_JSON_INLINE);
  write_distance (ctx, "bright", BRIGHT_SQUARES * WW_PLAN_SQUARE);
  write_distance (ctx, "dim", 2 * BRIGHT_SQUARES * WW_PLAN_SQUARE);
  ww_json_end (ctx->writer);
  ww_json_end (ctx->writer);
}

static void
write_lights (const WwFoundryWriting *ctx)
{
  const WwTable *stamps = ctx->module->layout->scene->map->stamps;
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ww_json_begin_array (key (ctx, "lights"), WW_JSON_LINES);
  for (int row = 0; row < ww_table_count (stamps); row++) {
    const WwStamp *stamp = ww_table_at (stamps, row);

    if (g_strcmp0 (stamp->symbol, "brazier") == 0)
      write_light (ctx, find_pixel (ctx, (WwPoint){ (float) stamp->x, (float) stamp->y }), written);
  }
  ww_json_end (ctx->writer);
}

void
ww_foundry_write_scene (const WwFoundryWriting *ctx, const WwArticle *sheet)
{
  g_autofree char *source = g_strjoin ("/", "modules", ctx->module->id, ctx->module->picture, NULL);
  gboolean has_walls = ctx->module->barriers != NULL;

  key (ctx, "scene");
  ww_foundry_begin_document (ctx, "", "scene", sheet->title);
  ww_json_write_int (key (ctx, "width"), ctx->module->layout->viewport.width);
  ww_json_write_int (key (ctx, "height"), ctx->module->layout->viewport.height);
  ww_json_write_int (key (ctx, "padding"), 0);
  ww_json_begin_object (key (ctx, "background"), WW_JSON_INLINE);
  ww_json_write_text (key (ctx, "src"), source);
  ww_json_end (ctx->writer);
  write_grid (ctx);
  ww_json_write_bool (key (ctx, "tokenVision"), has_walls);
  ww_json_begin_object (key (ctx, "fog"), WW_JSON_INLINE);
  ww_json_write_bool (key (ctx, "exploration"), has_walls);
  ww_json_end (ctx->writer);
  if (has_walls) {
    /* Without this dim light, a token that carries no torch would see nothing at all. */
    ww_json_write_raw (key (ctx, "environment"), "{\"globalLight\":{\"enabled\":true}}");
    write_walls (ctx);
    write_lights (ctx);
  }
  ww_json_begin_array (key (ctx, "notes"), WW_JSON_LINES);
  for (guint i = 0; i < sheet->pins->len; i++)
    write_pin (ctx, &g_array_index (sheet->pins, WwPin, i));
  ww_json_end (ctx->writer);
  ww_json_end (ctx->writer);
}
