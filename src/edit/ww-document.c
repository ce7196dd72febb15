#include "edit/ww-document.h"

#include "edit/ww-change.h"

typedef struct {
  WwChange *change;
  int map;
  char *name;
  guint state; /* that swapping the change in leads to */
} Step;

struct WwDocument {
  WwSnapshot *snapshot;
  GQueue done, undone; /* of Step, the nearest first */
  gsize size, budget;
  char *gesture; /* of the nearest step, while more may be merged with it */
  guint state, saved_state, last_state;
};

WwDocument *
ww_document_new (const WwSnapshot *snapshot, gsize budget)
{
  WwDocument *document = g_new0 (WwDocument, 1);

  document->snapshot = ww_snapshot_ref (snapshot);
  document->budget = budget;
  return document;
}

static void
forget (WwDocument *document, GQueue *steps, gboolean nearest)
{
  g_autofree Step *step = nearest ? g_queue_pop_head (steps) : g_queue_pop_tail (steps);

  document->size -= ww_change_size (step->change);
  ww_change_free (step->change);
  g_free (step->name);
}

static void
forget_all (WwDocument *document, GQueue *steps)
{
  while (!g_queue_is_empty (steps))
    forget (document, steps, TRUE);
}

void
ww_document_free (WwDocument *document)
{
  forget_all (document, &document->done);
  forget_all (document, &document->undone);
  ww_snapshot_unref (document->snapshot);
  g_free (document->gesture);
  g_free (document);
}

const WwSnapshot *
ww_document_get_snapshot (const WwDocument *document)
{
  return document->snapshot;
}

static void
replace_map (WwDocument *document, const WwMap *map)
{
  g_autoptr (WwSnapshot) old = document->snapshot;

  document->snapshot = ww_snapshot_replace (old, map);
}

static gboolean
travel (WwDocument *document, GQueue *from, GQueue *to)
{
  Step *step = g_queue_pop_head (from);

  if (step == NULL)
    return FALSE;

  g_autoptr (WwMap) map =
      ww_change_swap (step->change, ww_snapshot_find (document->snapshot, step->map));
  guint left = document->state;

  replace_map (document, map);
  document->state = step->state;
  step->state = left;
  g_queue_push_head (to, step);
  g_clear_pointer (&document->gesture, g_free);
  return TRUE;
}

gboolean
ww_document_undo (WwDocument *document)
{
  return travel (document, &document->done, &document->undone);
}

gboolean
ww_document_redo (WwDocument *document)
{
  return travel (document, &document->undone, &document->done);
}

gboolean
ww_document_commit (WwDocument *document, const WwMap *map, const char *name, const char *gesture)
{
  const Step *last = g_queue_peek_head (&document->done);
  int id = map->info->id;
  WwChange *change = ww_change_new (ww_snapshot_find (document->snapshot, id), map);

  if (change == NULL)
    return FALSE;
  if (gesture != NULL && g_strcmp0 (gesture, document->gesture) == 0 && last->map == id &&
      ww_document_is_modified (document)) {
    ww_document_undo (document);
    ww_change_free (change);
    change = ww_change_new (ww_snapshot_find (document->snapshot, id), map);
  }
  forget_all (document, &document->undone);
  replace_map (document, map);
  /* The gesture came back to where it began. */
  if (change == NULL)
    return TRUE;

  Step step = { change, id, g_strdup (name), document->state };

  g_queue_push_head (&document->done, g_memdup2 (&step, sizeof step));
  document->state = ++document->last_state;
  document->size += ww_change_size (change);
  ww_set_text (&document->gesture, gesture);
  while (document->size > document->budget && document->done.length > 1)
    forget (document, &document->done, FALSE);
  return TRUE;
}

static const char *
nearest_name (const GQueue *steps)
{
  return steps->head != NULL ? ((const Step *) steps->head->data)->name : NULL;
}

const char *
ww_document_get_undo_name (const WwDocument *document)
{
  return nearest_name (&document->done);
}

const char *
ww_document_get_redo_name (const WwDocument *document)
{
  return nearest_name (&document->undone);
}

gsize
ww_document_get_history_size (const WwDocument *document)
{
  return document->size;
}

guint
ww_document_get_state (const WwDocument *document)
{
  return document->state;
}

void
ww_document_mark_saved (WwDocument *document, guint state)
{
  document->saved_state = state;
}

gboolean
ww_document_is_modified (const WwDocument *document)
{
  return document->state != document->saved_state;
}
