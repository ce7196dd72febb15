#include "render/paint/ww-draw-log.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

typedef struct {
  char *place, *message;
} Warning;

struct WwDrawLog {
  WwDrawLog *previous;
  GMutex lock;
  cairo_status_t status; /* the first failure */
  GTree *warnings;       /* a set of Warning */
};

static GPrivate current;

static int
warning_compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Warning *left = a, *right = b;
  int order = strcmp (left->message, right->message);

  return order != 0 ? order : strcmp (left->place, right->place);
}

static void
warning_free (gpointer data)
{
  g_autofree Warning *warning = data;

  g_free (warning->place);
  g_free (warning->message);
}

WwDrawLog *
ww_draw_log_new (void)
{
  WwDrawLog *log = g_new0 (WwDrawLog, 1);

  g_mutex_init (&log->lock);
  log->warnings = g_tree_new_full (warning_compare, NULL, warning_free, NULL);
  log->previous = ww_draw_log_set_current (log);
  return log;
}

void
ww_draw_log_free (WwDrawLog *log)
{
  g_return_if_fail (log != NULL && log == ww_draw_log_get_current ());

  ww_draw_log_set_current (log->previous);
  g_tree_unref (log->warnings);
  g_mutex_clear (&log->lock);
  g_free (log);
}

gboolean
ww_draw_log_report (WwDrawLog *log, WwJob *job, GError **error)
{
  g_return_val_if_fail (log != NULL, FALSE);

  if (log->status != CAIRO_STATUS_SUCCESS)
    return ww_fail (error, WW_ERROR_FAILED, _ ("The map could not be drawn: %s"),
                    cairo_status_to_string (log->status));
  for (GTreeNode *node = g_tree_node_first (log->warnings); node != NULL;
       node = g_tree_node_next (node)) {
    const Warning *warning = g_tree_node_key (node);

    ww_job_warn (job, warning->place, "%s", warning->message);
  }
  return TRUE;
}

WwDrawLog *
ww_draw_log_get_current (void)
{
  return g_private_get (&current);
}

WwDrawLog *
ww_draw_log_set_current (WwDrawLog *log)
{
  WwDrawLog *previous = ww_draw_log_get_current ();

  g_private_set (&current, log);
  return previous;
}

void
ww_draw_log_check (cairo_status_t status)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return;

  WwDrawLog *log = ww_draw_log_get_current ();

  if (log == NULL) {
    g_warning ("Drawing failed: %s", cairo_status_to_string (status));
    return;
  }
  g_mutex_lock (&log->lock);
  if (log->status == CAIRO_STATUS_SUCCESS)
    log->status = status;
  g_mutex_unlock (&log->lock);
}

void
ww_draw_log_warn (const char *place, const char *message)
{
  g_return_if_fail (place != NULL && message != NULL);

  WwDrawLog *log = ww_draw_log_get_current ();

  if (log == NULL)
    return;

  Warning warning = { .place = g_strdup (place), .message = g_strdup (message) };

  g_mutex_lock (&log->lock);
  g_tree_replace (log->warnings, g_memdup2 (&warning, sizeof warning), NULL);
  g_mutex_unlock (&log->lock);
}
