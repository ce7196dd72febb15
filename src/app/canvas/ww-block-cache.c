#include "app/canvas/ww-block-cache.h"

#include "app/util/ww-textures.h"
#include "base/ww-parallel.h"
#include "render/ww-render.h"

#define SIDE WW_BLOCK_SIDE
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
} Block;

/* All the blocks of one zoom. */
typedef struct {
  double scale, density;
  int width, height; /* of the whole picture */
  GHashTable *blocks;
} Level;

typedef struct {
  int left, top, right, bottom; /* blocks; the last two are included */
} Range;

struct Request {
  WwBlockCache *cache; /* these two for the main thread, and only if not cancelled */
  Block *block;
  int cancelled; /* atomic */
  Urgency urgency;
  guint serial;
  WwScene *scene;
  WwViewport viewport;
  GdkTexture *texture;
};

struct WwBlockCache {
  GtkWidget *widget;
  WwScene *scene;
  Level *overview; /* the whole map, small, for whatever the others do not cover */
  Level *previous;
  Level *current;
  Range wanted;
};

static void
cancel (Block *block)
{
  if (block->request != NULL) {
    g_atomic_int_set (&block->request->cancelled, TRUE);
    block->request = NULL;
    block->stale = TRUE;
  }
}

static void
block_free (gpointer data)
{
  Block *block = data;

  cancel (block);
  g_clear_object (&block->texture);
  g_free (block);
}

/* A level's table is a set of blocks, told apart by their places. */
static guint
block_hash (gconstpointer data)
{
  const Block *block = data;

  return (guint) block->row * 65599 + (guint) block->column;
}

static gboolean
block_equal (gconstpointer a, gconstpointer b)
{
  const Block *left = a, *right = b;

  return left->column == right->column && left->row == right->row;
}

static Block *
find_block (const Level *level, int column, int row)
{
  return g_hash_table_lookup (level->blocks, &(Block){ .column = column, .row = row });
}

static Level *
level_new (WwRect bounds, double scale, double density)
{
  Level *level = g_new (Level, 1);

  *level = (Level){ .scale = scale,
                    .density = density,
                    .width = (int) ceil (bounds.x1 * scale),
                    .height = (int) ceil (bounds.y1 * scale),
                    .blocks = g_hash_table_new_full (block_hash, block_equal, NULL, block_free) };
  return level;
}

static void
level_free (Level *level)
{
  g_hash_table_unref (level->blocks);
  g_free (level);
}

static Range
range_of (const Level *level, WwRect rect)
{
  float scale = (float) (level->scale / SIDE);
  int right = (level->width - 1) / SIDE, bottom = (level->height - 1) / SIDE;

  return (Range){ .left = ww_floor (ww_clamp (rect.x0 * scale, 0, (float) right + 1)),
                  .top = ww_floor (ww_clamp (rect.y0 * scale, 0, (float) bottom + 1)),
                  .right = ww_floor (ww_clamp (rect.x1 * scale, -1, (float) right)),
                  .bottom = ww_floor (ww_clamp (rect.y1 * scale, -1, (float) bottom)) };
}

static gboolean
in_range (Range range, const Block *block)
{
  return block->column >= range.left && block->column <= range.right && block->row >= range.top &&
         block->row <= range.bottom;
}

static gboolean
is_drawn (const Level *level, Range range, gboolean fresh)
{
  for (int row = range.top; row <= range.bottom; row++) {
    for (int column = range.left; column <= range.right; column++) {
      const Block *block = find_block (level, column, row);

      if (block == NULL || block->texture == NULL ||
          (fresh && (block->stale || block->request != NULL)))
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
    g_set_object (&request->block->texture, request->texture);
    request->block->request = NULL;
    gtk_widget_queue_draw (request->cache->widget);
  }
  g_clear_object (&request->texture);
  return G_SOURCE_REMOVE;
}

static void
draw_block (gpointer data, gpointer unused)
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
  /* The cache has threads of its own, because each thread loads the fonts once and keeps them. */
  GThreadPool *pool = g_thread_pool_new (draw_block, NULL, ww_parallel_get_threads (), TRUE, NULL);

  g_thread_pool_set_sort_function (pool, compare_requests, NULL);
  return pool;
}

static void
request_block (WwBlockCache *cache, const Level *level, int column, int row, Urgency urgency)
{
  static GOnce pool = G_ONCE_INIT;
  static guint serial;
  Block *block = find_block (level, column, row);

  if (block == NULL) {
    block = g_memdup2 (
        &(Block){ .column = column, .row = row, .texture = NULL, .stale = TRUE, .request = NULL },
        sizeof *block);
    g_hash_table_add (level->blocks, block);
  }
  /* A block that is being drawn is allowed to finish. Otherwise a drag would keep restarting it,
   * and nothing would ever show. */
  if (!block->stale || block->request != NULL)
    return;

  WwViewport viewport = { .scale = level->scale,
                          .density = level->density,
                          .x = column * SIDE,
                          .y = row * SIDE,
                          .width = MIN (SIDE, level->width - column * SIDE),
                          .height = MIN (SIDE, level->height - row * SIDE) };

  block->stale = FALSE;
  block->request = g_memdup2 (&(Request){ .cache = cache,
                                          .block = block,
                                          .cancelled = FALSE,
                                          .urgency = urgency,
                                          .serial = serial++,
                                          .scene = ww_scene_ref (cache->scene),
                                          .viewport = viewport,
                                          .texture = NULL },
                              sizeof (Request));
  g_thread_pool_push (g_once (&pool, create_pool, NULL), block->request, NULL);
}

static void
request_range (WwBlockCache *cache, const Level *level, Range range, Urgency urgency)
{
  for (int row = range.top; row <= range.bottom; row++)
    for (int column = range.left; column <= range.right; column++)
      request_block (cache, level, column, row, urgency);
}

/* Cancels the drawing of blocks outside @keep, and frees them while the cache is over its
 * budget. */
static void
prune (const Level *level, Range keep)
{
  gsize size = g_hash_table_size (level->blocks) * sizeof (guint32) * SIDE * SIDE;
  GHashTableIter iter;
  Block *block;

  g_hash_table_iter_init (&iter, level->blocks);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &block)) {
    if (in_range (keep, block))
      continue;
    cancel (block);
    if (size > BUDGET || block->texture == NULL)
      g_hash_table_iter_remove (&iter);
  }
}

static void
change_level (WwBlockCache *cache, const WwViewport *viewport)
{
  static const Range nothing = { .left = 0, .top = 0, .right = -1, .bottom = -1 };

  if (cache->current != NULL &&
      (cache->previous == NULL || is_drawn (cache->current, cache->wanted, FALSE))) {
    g_clear_pointer (&cache->previous, level_free);
    cache->previous = g_steal_pointer (&cache->current);
    if (!is_drawn (cache->previous, cache->wanted, FALSE))
      prune (cache->previous, nothing);
  }
  g_clear_pointer (&cache->current, level_free);
  cache->current = level_new (cache->scene->bounds, viewport->scale, viewport->density);
}

void
ww_block_cache_request (WwBlockCache *cache, const WwCamera *goal)
{
  WwViewport viewport = ww_camera_viewport (goal);

  if (cache->scene == NULL)
    return;
  if (cache->current == NULL || cache->current->scale != viewport.scale ||
      cache->current->density != viewport.density)
    change_level (cache, &viewport);

  Range near = range_of (
      cache->current,
      ww_viewport_get_visible_area (&viewport, (float) SIDE / (float) goal->density).rect);

  cache->wanted = range_of (cache->current, ww_viewport_get_visible_area (&viewport, 0).rect);
  prune (cache->current, near);
  request_range (cache, cache->current, cache->wanted, IN_VIEW);
  if (ww_block_cache_is_ready (cache)) {
    request_range (cache, cache->overview, range_of (cache->overview, cache->scene->bounds),
                   OVERVIEW);
    request_range (cache, cache->current, near, NEAR_VIEW);
  }
}

gboolean
ww_block_cache_is_ready (const WwBlockCache *cache)
{
  return cache->current != NULL && is_drawn (cache->current, cache->wanted, TRUE);
}

static void
mark_stale (const Level *level, WwRect damage)
{
  Range range = range_of (level, damage);
  GHashTableIter iter;
  Block *block;

  g_hash_table_iter_init (&iter, level->blocks);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &block))
    block->stale |= in_range (range, block);
}

static void
drop_levels (WwBlockCache *cache)
{
  g_clear_pointer (&cache->overview, level_free);
  g_clear_pointer (&cache->previous, level_free);
  g_clear_pointer (&cache->current, level_free);
}

static gboolean
is_out_of_view (gpointer block, gpointer unused, gpointer cache)
{
  return !in_range (((const WwBlockCache *) cache)->wanted, block);
}

void
ww_block_cache_keep_only_view (WwBlockCache *cache)
{
  g_clear_pointer (&cache->previous, level_free);
  if (cache->overview != NULL)
    g_hash_table_remove_all (cache->overview->blocks);
  if (cache->current != NULL)
    g_hash_table_foreach_remove (cache->current->blocks, is_out_of_view, cache);
}

void
ww_block_cache_clear (WwBlockCache *cache)
{
  drop_levels (cache);
  g_clear_pointer (&cache->scene, ww_scene_unref);
}

void
ww_block_cache_set_scene (WwBlockCache *cache, const WwScene *scene, WwRect damage)
{
  WwRect bounds = scene->bounds;

  if (cache->scene == NULL || cache->scene->bounds.x1 != bounds.x1 ||
      cache->scene->bounds.y1 != bounds.y1) {
    drop_levels (cache);
    cache->overview = level_new (bounds, OVERVIEW_SIDE / MAX (bounds.x1, bounds.y1), 1);
  }
  g_clear_pointer (&cache->scene, ww_scene_unref);
  cache->scene = ww_scene_ref (scene);
  mark_stale (cache->overview, damage);
  if (cache->current != NULL)
    mark_stale (cache->current, damage);
}

static graphene_rect_t
to_widget (const WwViewport *screen, cairo_rectangle_int_t pixels)
{
  float scale = (float) (1 / screen->density);

  return GRAPHENE_RECT_INIT (scale * (float) pixels.x, scale * (float) pixels.y,
                             scale * (float) pixels.width, scale * (float) pixels.height);
}

/* Shows as much of @texture as is not yet @covered: without a graphics card, stretching a pixel
 * that is then hidden costs as much as one that is seen. */
static void
snapshot_block (const WwBlockCache *cache, GdkTexture *texture, cairo_rectangle_int_t pixels,
                const WwViewport *screen, cairo_region_t *covered, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = to_widget (screen, pixels);

  if (cairo_region_contains_rectangle (covered, &pixels) == CAIRO_REGION_OVERLAP_OUT) {
    ww_texture_snapshot (texture, &bounds, cache->widget, snapshot);
  } else {
    cairo_region_t *bare = cairo_region_create_rectangle (&pixels);

    cairo_region_subtract (bare, covered);
    for (int i = 0; i < cairo_region_num_rectangles (bare); i++) {
      cairo_rectangle_int_t piece;

      cairo_region_get_rectangle (bare, i, &piece);

      graphene_rect_t clip = to_widget (screen, piece);

      gtk_snapshot_push_clip (snapshot, &clip);
      ww_texture_snapshot (texture, &bounds, cache->widget, snapshot);
      gtk_snapshot_pop (snapshot);
    }
    cairo_region_destroy (bare);
  }
  cairo_region_union_rectangle (covered, &pixels);
}

/* Both edges of a block are rounded to device pixels, or hairlines would show between blocks. */
static void
snapshot_level (const WwBlockCache *cache, const Level *level, const WwViewport *screen,
                cairo_region_t *covered, GtkSnapshot *snapshot)
{
  Range range = range_of (level, ww_viewport_get_visible_area (screen, 0).rect);
  double stretch = screen->scale / level->scale;

  for (int row = range.top; row <= range.bottom; row++) {
    for (int column = range.left; column <= range.right; column++) {
      const Block *block = find_block (level, column, row);

      if (block == NULL || block->texture == NULL)
        continue;

      double left = rint (column * SIDE * stretch),
             right = rint ((column * SIDE + gdk_texture_get_width (block->texture)) * stretch);
      double top = rint (row * SIDE * stretch),
             bottom = rint ((row * SIDE + gdk_texture_get_height (block->texture)) * stretch);
      cairo_rectangle_int_t pixels = { (int) (left - screen->x), (int) (top - screen->y),
                                       (int) (right - left), (int) (bottom - top) };

      snapshot_block (cache, block->texture, pixels, screen, covered, snapshot);
    }
  }
}

void
ww_block_cache_snapshot (WwBlockCache *cache, const WwCamera *camera, GtkSnapshot *snapshot)
{
  WwViewport screen = ww_camera_viewport (camera);

  if (cache->current == NULL)
    return;

  cairo_region_t *covered = cairo_region_create ();

  snapshot_level (cache, cache->current, &screen, covered, snapshot);
  if (is_drawn (cache->current,
                range_of (cache->current, ww_viewport_get_visible_area (&screen, 0).rect), FALSE)) {
    g_clear_pointer (&cache->previous, level_free);
  } else {
    if (cache->previous != NULL)
      snapshot_level (cache, cache->previous, &screen, covered, snapshot);
    snapshot_level (cache, cache->overview, &screen, covered, snapshot);
  }
  cairo_region_destroy (covered);
}

WwBlockCache *
ww_block_cache_new (GtkWidget *widget)
{
  WwBlockCache *cache = g_new0 (WwBlockCache, 1);

  cache->widget = widget;
  return cache;
}

void
ww_block_cache_free (WwBlockCache *cache)
{
  ww_block_cache_clear (cache);
  g_free (cache);
}
