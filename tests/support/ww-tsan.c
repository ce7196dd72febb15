/* Tells ThreadSanitizer of the order that GLib's locks and queues impose, which it cannot see in a
 * library that was not built for it. Each hand-over is told for its own object, so that no more is
 * ordered than truly is. The linker's --wrap sends our calls here. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(result, name, ...)                                                                    \
  result __real_##name (__VA_ARGS__);                                                              \
  result __wrap_##name (__VA_ARGS__);                                                              \
  result __wrap_##name (__VA_ARGS__)

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (void, g_cond_wait, GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

WRAP (gboolean, g_once_init_enter, volatile void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

WRAP (void, g_once_init_leave, volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

typedef struct {
  GCallback func;
  gpointer data;
  gpointer token;
} Call;

static gpointer
run_once (gpointer data)
{
  const Call *call = data;
  gpointer result = ((GThreadFunc) call->func) (call->data);

  __tsan_release (call->token);
  return result;
}

WRAP (gpointer, g_once_impl, GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (
      once, run_once, &(Call){ G_CALLBACK (func), data, (gpointer) &once->status });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}

static _Thread_local GDestroyNotify clearing;

static void
clear_box (gpointer box)
{
  __tsan_acquire (box);
  clearing (box);
}

/* Whoever lets go last sees what all the others did. */
WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clearing = clear;
  __real_g_atomic_rc_box_release_full (box, clear_box);
}

static void
run_item (gpointer item, gpointer func)
{
  __tsan_acquire (item);
  ((GFunc) func) (item, NULL);
}

WRAP (GThreadPool *, g_thread_pool_new, GFunc func, gpointer data, int threads, gboolean exclusive,
      GError **error)
{
  g_assert (data == NULL);
  return __real_g_thread_pool_new (run_item, (gpointer) func, threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

static Call *
hand_over (GCallback func, gpointer data, gpointer token)
{
  Call *call = g_memdup2 (&(Call){ func, data, token }, sizeof *call);

  __tsan_release (call);
  return call;
}

/* Ours all run once. */
static gboolean
run_idle (gpointer data)
{
  g_autofree Call *call = data;

  __tsan_acquire (call);
  g_assert_false (((GSourceFunc) call->func) (call->data));
  if (call->token != NULL)
    ((GDestroyNotify) call->token) (call->data);
  return G_SOURCE_REMOVE;
}

WRAP (guint, g_idle_add_full, int priority, GSourceFunc func, gpointer data, GDestroyNotify destroy)
{
  return __real_g_idle_add_full (priority, run_idle,
                                 hand_over (G_CALLBACK (func), data, (gpointer) destroy), NULL);
}

static void
finish_task (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Call *call = data;

  __tsan_acquire (task);
  ((GAsyncReadyCallback) call->func) (source, task, call->data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback func,
      gpointer data)
{
  return __real_g_task_new (source, cancellable, finish_task,
                            hand_over (G_CALLBACK (func), data, NULL));
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "func")) (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "func", (gpointer) func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}
