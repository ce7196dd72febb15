#include "app/ww-tiles.h"

#include "base/ww-parallel.h"
#include "render/ww-render.h"

#define SIDE WW_TILE_SIDE
#define OVERVIEW_SIDE 700.                /* pixels */
#define BUDGET ((gsize) 96 * 1024 * 1024) /* bytes, for each zoom, beyond what is in view */

typedef enum {
  IN_VIEW,
  OVERVIEW,
  NEAR_VIEW
} Urgency;

typedef struct Request Request;

typedef struct {
  int column, row;
  GdkTexture *texture;
  gboolean stale;
  Request *request;
} Tile;

/* All the tiles of one zoom. */
typedef struct {
  double scale, density;
  int width, height; /* of the whole picture */
  GHashTable *tiles;
} Level;

typedef struct {
  int left, top, right, bottom; /* tiles; the last two are included */
} Range;

struct Request {
  WwTiles *tiles; /* these two for the main thread, and only if not cancelled */
  Tile *tile;
  int cancelled; /* atomic */
  Urgency urgency;
  guint serial;
  WwScene *scene;
  WwViewport viewport;
  GdkTexture *texture;
};

struct WwTiles {
  GtkWidget *widget;
  WwScene *scene;
  Level *overview; /* the whole map, small, for whatever the others do not cover */
  Level *previous;
  Level *current;
  Range wanted;
};

static void
cancel (Tile *tile)
{
  if (tile->request != NULL) {
    g_atomic_int_set (&tile->request->cancelled, TRUE);
    tile->request = NULL;
    tile->stale = TRUE;
  }
}

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  cancel (tile);
  g_clear_object (&tile->texture);
  g_free (tile);
}

static Level *
level_new (WwRect bounds, double scale, double density)
{
  Level *level = g_new (Level, 1);

  *level = (Level){ scale, density, (int) ceil (bounds.x1 * scale), (int) ceil (bounds.y1 * scale),
                    g_hash_table_new_full (NULL, NULL, NULL, tile_free) };
  return level;
}

static void
level_free (Level *level)
{
  g_hash_table_unref (level->tiles);
  g_free (level);
}

static gpointer
key_of (int column, int row)
{
  return GUINT_TO_POINTER ((guint) row << 16 | (guint) column);
}

static Range
range_of (const Level *level, WwRect rect)
{
  float scale = (float) (level->scale / SIDE);
  int right = (level->width - 1) / SIDE, bottom = (level->height - 1) / SIDE;

  return (Range){ ww_floor (ww_clamp (rect.x0 * scale, 0, G_MAXINT16)),
                  ww_floor (ww_clamp (rect.y0 * scale, 0, G_MAXINT16)),
                  ww_floor (ww_clamp (rect.x1 * scale, -1, (float) right)),
                  ww_floor (ww_clamp (rect.y1 * scale, -1, (float) bottom)) };
}

static gboolean
in_range (Range range, const Tile *tile)
{
  return tile->column >= range.left && tile->column <= range.right && tile->row >= range.top &&
         tile->row <= range.bottom;
}

static gboolean
is_drawn (const Level *level, Range range, gboolean fresh)
{
  for (int row = range.top; row <= range.bottom; row++) {
    for (int column = range.left; column <= range.right; column++) {
      const Tile *tile = g_hash_table_lookup (level->tiles, key_of (column, row));

      if (tile == NULL || tile->texture == NULL ||
          (fresh && (tile->stale || tile->request != NULL)))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
deliver (gpointer data)
{
  g_autofree Request *request = data;

  if (!request->cancelled) {
    g_set_object (&request->tile->texture, request->texture);
    request->tile->request = NULL;
    gtk_widget_queue_draw (request->tiles->widget);
  }
  g_clear_object (&request->texture);
  return G_SOURCE_REMOVE;
}

static void
draw_tile (gpointer data, gpointer unused)
{
  Request *request = data;

  if (!g_atomic_int_get (&request->cancelled)) {
    cairo_surface_t *surface = cairo_image_surface_create (
        CAIRO_FORMAT_ARGB32, request->viewport.width, request->viewport.height);

    ww_render (request->scene, NULL, &request->viewport, surface);
    request->texture = ww_texture_take_surface (surface);
  }
  ww_scene_unref (request->scene);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, request, NULL);
}

static int
compare_requests (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Request *left = a, *right = b;

  return left->urgency != right->urgency ? (int) left->urgency - (int) right->urgency
                                         : (int) (left->serial - right->serial);
}

static gpointer
create_pool (gpointer unused)
{
  /* Threads of its own, each of which keeps its fonts. */
  GThreadPool *pool = g_thread_pool_new (draw_tile, NULL, ww_parallel_get_threads (), TRUE, NULL);

  g_thread_pool_set_sort_function (pool, compare_requests, NULL);
  return pool;
}

static void
request_tile (WwTiles *tiles, const Level *level, int column, int row, Urgency urgency)
{
  static GOnce pool = G_ONCE_INIT;
  static guint serial;
  Tile *tile = g_hash_table_lookup (level->tiles, key_of (column, row));

  if (tile == NULL) {
    tile = g_memdup2 (&(Tile){ column, row, NULL, TRUE, NULL }, sizeof *tile);
    g_hash_table_insert (level->tiles, key_of (column, row), tile);
  }
  /* One that is being drawn is let finish, or a drag would never show anything. */
  if (!tile->stale || tile->request != NULL)
    return;

  WwViewport viewport = { level->scale,
                          level->density,
                          column * SIDE,
                          row * SIDE,
                          MIN (SIDE, level->width - column * SIDE),
                          MIN (SIDE, level->height - row * SIDE) };

  tile->stale = FALSE;
  tile->request = g_memdup2 (&(Request){ tiles, tile, FALSE, urgency, serial++,
                                         ww_scene_ref (tiles->scene), viewport, NULL },
                             sizeof (Request));
  g_thread_pool_push (g_once (&pool, create_pool, NULL), tile->request, NULL);
}

static void
request_range (WwTiles *tiles, const Level *level, Range range, Urgency urgency)
{
  for (int row = range.top; row <= range.bottom; row++)
    for (int column = range.left; column <= range.right; column++)
      request_tile (tiles, level, column, row, urgency);
}

/* Stops drawing what is outside @keep, and over the budget forgets it. */
static void
prune (const Level *level, Range keep)
{
  gsize size = g_hash_table_size (level->tiles) * sizeof (guint32) * SIDE * SIDE;
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, level->tiles);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &tile)) {
    if (in_range (keep, tile))
      continue;
    cancel (tile);
    if (size > BUDGET || tile->texture == NULL)
      g_hash_table_iter_remove (&iter);
  }
}

static void
change_level (WwTiles *tiles, const WwViewport *viewport)
{
  static const Range nothing = { 0, 0, -1, -1 };

  if (tiles->current != NULL &&
      (tiles->previous == NULL || is_drawn (tiles->current, tiles->wanted, FALSE))) {
    g_clear_pointer (&tiles->previous, level_free);
    tiles->previous = g_steal_pointer (&tiles->current);
    if (!is_drawn (tiles->previous, tiles->wanted, FALSE))
      prune (tiles->previous, nothing);
  }
  g_clear_pointer (&tiles->current, level_free);
  tiles->current = level_new (tiles->scene->bounds, viewport->scale, viewport->density);
}

void
ww_tiles_request (WwTiles *tiles, const WwCamera *goal)
{
  WwViewport viewport = ww_camera_viewport (goal);

  if (tiles->scene == NULL)
    return;
  if (tiles->current == NULL || tiles->current->scale != viewport.scale ||
      tiles->current->density != viewport.density)
    change_level (tiles, &viewport);

  Range near = range_of (tiles->current,
                         ww_viewport_sight (&viewport, (float) SIDE / (float) goal->density).rect);

  tiles->wanted = range_of (tiles->current, ww_viewport_sight (&viewport, 0).rect);
  prune (tiles->current, near);
  request_range (tiles, tiles->current, tiles->wanted, IN_VIEW);
  if (ww_tiles_are_ready (tiles)) {
    request_range (tiles, tiles->overview, range_of (tiles->overview, tiles->scene->bounds),
                   OVERVIEW);
    request_range (tiles, tiles->current, near, NEAR_VIEW);
  }
}

gboolean
ww_tiles_are_ready (const WwTiles *tiles)
{
  return tiles->current != NULL && is_drawn (tiles->current, tiles->wanted, TRUE);
}

static void
mark_stale (const Level *level, WwRect damage)
{
  Range range = range_of (level, damage);
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, level->tiles);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &tile))
    tile->stale |= in_range (range, tile);
}

static void
drop_levels (WwTiles *tiles)
{
  g_clear_pointer (&tiles->overview, level_free);
  g_clear_pointer (&tiles->previous, level_free);
  g_clear_pointer (&tiles->current, level_free);
}

void
ww_tiles_set_scene (WwTiles *tiles, const WwScene *scene, WwRect damage)
{
  WwRect bounds = scene->bounds;

  if (tiles->scene == NULL || tiles->scene->bounds.x1 != bounds.x1 ||
      tiles->scene->bounds.y1 != bounds.y1) {
    drop_levels (tiles);
    tiles->overview = level_new (bounds, OVERVIEW_SIDE / MAX (bounds.x1, bounds.y1), 1);
  }
  g_clear_pointer (&tiles->scene, ww_scene_unref);
  tiles->scene = ww_scene_ref (scene);
  mark_stale (tiles->overview, damage);
  if (tiles->current != NULL)
    mark_stale (tiles->current, damage);
}

/* Both edges of a tile are rounded to device pixels, or hairlines would show between tiles. */
static void
snapshot_level (const Level *level, const WwViewport *screen, GtkSnapshot *snapshot)
{
  Range range = range_of (level, ww_viewport_sight (screen, 0).rect);
  double stretch = screen->scale / level->scale;

  for (int row = range.top; row <= range.bottom; row++) {
    for (int column = range.left; column <= range.right; column++) {
      const Tile *tile = g_hash_table_lookup (level->tiles, key_of (column, row));

      if (tile == NULL || tile->texture == NULL)
        continue;

      double left = rint (column * SIDE * stretch),
             right = rint ((column * SIDE + gdk_texture_get_width (tile->texture)) * stretch);
      double top = rint (row * SIDE * stretch),
             bottom = rint ((row * SIDE + gdk_texture_get_height (tile->texture)) * stretch);
      graphene_rect_t bounds =
          GRAPHENE_RECT_INIT ((float) (left - screen->x), (float) (top - screen->y),
                              (float) (right - left), (float) (bottom - top));

      graphene_rect_scale (&bounds, (float) (1 / screen->density), (float) (1 / screen->density),
                           &bounds);
      gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
    }
  }
}

void
ww_tiles_snapshot (WwTiles *tiles, const WwCamera *camera, GtkSnapshot *snapshot)
{
  WwViewport screen = ww_camera_viewport (camera);
  WwRect sight = ww_viewport_sight (&screen, 0).rect;

  if (tiles->current == NULL)
    return;
  if (is_drawn (tiles->current, range_of (tiles->current, sight), FALSE)) {
    g_clear_pointer (&tiles->previous, level_free);
  } else {
    if (tiles->previous == NULL ||
        !is_drawn (tiles->previous, range_of (tiles->previous, sight), FALSE))
      snapshot_level (tiles->overview, &screen, snapshot);
    if (tiles->previous != NULL)
      snapshot_level (tiles->previous, &screen, snapshot);
  }
  snapshot_level (tiles->current, &screen, snapshot);
}

WwTiles *
ww_tiles_new (GtkWidget *widget)
{
  WwTiles *tiles = g_new0 (WwTiles, 1);

  tiles->widget = widget;
  return tiles;
}

void
ww_tiles_free (WwTiles *tiles)
{
  drop_levels (tiles);
  g_clear_pointer (&tiles->scene, ww_scene_unref);
  g_free (tiles);
}
