#include "base/ww-parallel.h"

/* A batch is counted by reference, because a helper thread may start only after the caller has
 * returned. */
typedef struct {
  WwRangeFunc func;
  gpointer data;
  int count;
  int grain;
  int n_runs;
  int next_run; /* atomic */
  int n_done;
  GMutex lock;
  GCond finished;
} Batch;

static int chosen_threads;

void
ww_parallel_set_threads (int threads)
{
  g_atomic_int_set (&chosen_threads, CLAMP (threads, 0, WW_MAX_THREADS));
}

int
ww_parallel_get_threads (void)
{
  int threads = g_atomic_int_get (&chosen_threads);

  return threads > 0 ? threads : (int) g_get_num_processors ();
}

static void
batch_clear (gpointer data)
{
  Batch *ctx = data;

  g_mutex_clear (&ctx->lock);
  g_cond_clear (&ctx->finished);
}

static void
take_runs (Batch *ctx)
{
  int taken = 0;

  for (int run; (run = g_atomic_int_add (&ctx->next_run, 1)) < ctx->n_runs; taken++)
    ctx->func (run * ctx->grain, MIN ((run + 1) * ctx->grain, ctx->count), ctx->data);

  g_mutex_lock (&ctx->lock);
  ctx->n_done += taken;
  g_cond_signal (&ctx->finished);
  g_mutex_unlock (&ctx->lock);
}

static void
help (gpointer batch, gpointer unused)
{
  take_runs (batch);
  g_atomic_rc_box_release_full (batch, batch_clear);
}

static gpointer
create_pool (gpointer unused)
{
  return g_thread_pool_new (help, NULL, -1, FALSE, NULL);
}

void
ww_parallel_for (int count, int grain, WwRangeFunc func, gpointer data)
{
  static GOnce pool = G_ONCE_INIT;
  Batch *ctx = g_atomic_rc_box_new (Batch);
  int threads = ww_parallel_get_threads ();

  *ctx = (Batch){ .func = func,
                  .data = data,
                  .count = count,
                  .grain = grain,
                  .n_runs = (count + grain - 1) / grain };
  g_mutex_init (&ctx->lock);
  g_cond_init (&ctx->finished);

  for (int i = 1; i < MIN (threads, ctx->n_runs); i++)
    g_thread_pool_push (g_once (&pool, create_pool, NULL), g_atomic_rc_box_acquire (ctx), NULL);
  take_runs (ctx);

  g_mutex_lock (&ctx->lock);
  while (ctx->n_done < ctx->n_runs)
    g_cond_wait (&ctx->finished, &ctx->lock);
  g_mutex_unlock (&ctx->lock);
  g_atomic_rc_box_release_full (ctx, batch_clear);
}
