#include "base/ww-parallel.h"

/* Counted, because a helper may only get its turn after the caller has finished and left. */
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
} Job;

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
job_clear (gpointer data)
{
  Job *job = data;

  g_mutex_clear (&job->lock);
  g_cond_clear (&job->finished);
}

static void
take_runs (Job *job)
{
  int taken = 0;

  for (int run; (run = g_atomic_int_add (&job->next_run, 1)) < job->n_runs; taken++)
    job->func (run * job->grain, MIN ((run + 1) * job->grain, job->count), job->data);

  g_mutex_lock (&job->lock);
  job->n_done += taken;
  g_cond_signal (&job->finished);
  g_mutex_unlock (&job->lock);
}

static void
help (gpointer job, gpointer unused)
{
  take_runs (job);
  g_atomic_rc_box_release_full (job, job_clear);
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
  Job *job = g_atomic_rc_box_new (Job);
  int threads = ww_parallel_get_threads ();

  *job = (Job){ .func = func,
                .data = data,
                .count = count,
                .grain = grain,
                .n_runs = (count + grain - 1) / grain };
  g_mutex_init (&job->lock);
  g_cond_init (&job->finished);

  for (int i = 1; i < MIN (threads, job->n_runs); i++)
    g_thread_pool_push (g_once (&pool, create_pool, NULL), g_atomic_rc_box_acquire (job), NULL);
  take_runs (job);

  g_mutex_lock (&job->lock);
  while (job->n_done < job->n_runs)
    g_cond_wait (&job->finished, &job->lock);
  g_mutex_unlock (&job->lock);
  g_atomic_rc_box_release_full (job, job_clear);
}
