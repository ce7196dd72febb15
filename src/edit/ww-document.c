#include "edit/ww-document.h"

#include "edit/ww-change.h"
#include "edit/ww-propagation.h"
#include "model/ww-tile-map.h"

typedef struct {
  int map;
  WwChange *change;
} MapChange;

typedef struct {
  /* A step holds either a MapChange for each map that it reaches, or the whole snapshot that it
   * replaces. */
  GArray *changes;
  WwSnapshot *snapshot;
  gsize size;
  /* The ids of the map to show after the step is next applied, and of the one that shows before. */
  int map, other_map;
  char *name;
  guint state; /* of the document, after the step is next applied */
} Step;

struct WwDocument {
  WwSnapshot *snapshot;
  GQueue done, undone; /* of Step, the nearest first */
  gsize size, budget;
  char *gesture; /* of the nearest step, while more may be merged with it */
  guint state, saved_state, last_state;
  int focus;
};

WwDocument *
ww_document_new (const WwSnapshot *snapshot, gsize budget)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwDocument *document = g_new0 (WwDocument, 1);

  document->snapshot = ww_snapshot_ref (snapshot);
  document->budget = budget;
  return document;
}

static void
forget (WwDocument *document, GQueue *steps, gboolean nearest)
{
  g_autofree Step *step = nearest ? g_queue_pop_head (steps) : g_queue_pop_tail (steps);

  document->size -= step->size;
  g_clear_pointer (&step->changes, g_array_unref);
  g_clear_pointer (&step->snapshot, ww_snapshot_unref);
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
  g_return_val_if_fail (document != NULL, NULL);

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

  guint left = document->state;

  if (step->changes != NULL) {
    for (guint i = 0; i < step->changes->len; i++) {
      const MapChange *each = &g_array_index (step->changes, MapChange, i);
      g_autoptr (WwMap) map =
          ww_change_swap (each->change, ww_snapshot_find (document->snapshot, each->map));

      replace_map (document, map);
    }
  } else {
    WwSnapshot *replaced = document->snapshot;

    document->snapshot = step->snapshot;
    step->snapshot = replaced;
  }
  document->focus = step->map;
  step->map = step->other_map;
  step->other_map = document->focus;
  document->state = step->state;
  step->state = left;
  g_queue_push_head (to, step);
  g_clear_pointer (&document->gesture, g_free);
  return TRUE;
}

gboolean
ww_document_undo (WwDocument *document)
{
  g_return_val_if_fail (document != NULL, FALSE);

  return travel (document, &document->done, &document->undone);
}

gboolean
ww_document_redo (WwDocument *document)
{
  g_return_val_if_fail (document != NULL, FALSE);

  return travel (document, &document->undone, &document->done);
}

static void
push_step (WwDocument *document, Step step, const char *gesture)
{
  step.state = document->state;
  g_queue_push_head (&document->done, g_memdup2 (&step, sizeof step));
  document->state = ++document->last_state;
  document->size += step.size;
  document->focus = step.other_map;
  ww_set_text (&document->gesture, gesture);
  while (document->size > document->budget && document->done.length > 1)
    forget (document, &document->done, FALSE);
}

static const WwImage *
find_sheet (const WwSnapshot *snapshot)
{
  const WwRules *rules = ww_snapshot_get_rules (snapshot);

  return rules != NULL ? rules->image : NULL;
}

static gsize
measure_dropped_sheet (const WwSnapshot *before, const WwSnapshot *after)
{
  const WwImage *image = find_sheet (before);

  return image != NULL && image != find_sheet (after)
             ? sizeof *image->pixels * image->width * image->height
             : 0;
}

void
ww_document_commit_all (WwDocument *document, const WwSnapshot *snapshot, const char *name,
                        int from, int to)
{
  g_return_if_fail (document != NULL && snapshot != NULL);

  Step step = {
    .snapshot = document->snapshot, .map = from, .other_map = to, .name = g_strdup (name)
  };

  step.size = sizeof (WwMap) * ww_snapshot_count (snapshot);
  step.size += measure_dropped_sheet (document->snapshot, snapshot);
  /* The two snapshots share every map but the one that was added or removed, unless one of them was
   * read from a file. */
  for (int i = 0; i < ww_snapshot_count (document->snapshot); i++) {
    const WwMap *map = ww_snapshot_at (document->snapshot, i);
    const WwMap *now =
        i < ww_snapshot_count (snapshot) && ww_snapshot_at (snapshot, i)->info->id == map->info->id
            ? ww_snapshot_at (snapshot, i)
            : ww_snapshot_find (snapshot, map->info->id);

    if (now == NULL || now->settings != map->settings)
      step.size += ww_map_estimate_size (map);
  }
  document->snapshot = ww_snapshot_ref (snapshot);
  forget_all (document, &document->undone);
  push_step (document, step, NULL);
}

int
ww_document_get_focus (const WwDocument *document)
{
  g_return_val_if_fail (document != NULL, 0);

  return document->focus;
}

static void
map_change_clear (gpointer each)
{
  ww_change_free (((MapChange *) each)->change);
}

/* Returns the step that turns @after back into @before, of whose maps one was edited. */
static Step
compare_snapshots (const WwSnapshot *before, const WwSnapshot *after, int edited)
{
  Step step = { .changes = g_array_new (FALSE, FALSE, sizeof (MapChange)),
                .map = edited,
                .other_map = edited };

  g_array_set_clear_func (step.changes, map_change_clear);
  for (int i = 0; i < ww_snapshot_count (before); i++) {
    const WwMap *then = ww_snapshot_at (before, i), *now = ww_snapshot_at (after, i);
    /* Interiors follow their entrances by themselves, whichever way the history goes. */
    gboolean is_reached = now != then && (now->info->id == edited || !ww_map_is_interior (now));
    MapChange each = { now->info->id, is_reached ? ww_change_new (then, now) : NULL };

    if (each.change != NULL) {
      g_array_append_val (step.changes, each);
      step.size += ww_change_size (each.change);
    }
  }
  return step;
}

static gboolean
continues_gesture (const WwDocument *document, int map, const char *gesture)
{
  return gesture != NULL && g_strcmp0 (gesture, document->gesture) == 0 &&
         ((const Step *) document->done.head->data)->map == map &&
         ww_document_is_modified (document);
}

gboolean
ww_document_commit (WwDocument *document, const WwMap *map, const char *name, const char *gesture)
{
  g_return_val_if_fail (document != NULL && map != NULL, FALSE);

  g_autoptr (WwSnapshot) after = ww_propagate (document->snapshot, map);
  Step step = compare_snapshots (document->snapshot, after, map->info->id);

  if (step.changes->len == 0) {
    g_array_unref (step.changes);
    return FALSE;
  }
  if (continues_gesture (document, map->info->id, gesture)) {
    ww_document_undo (document);
    g_array_unref (step.changes);
    step = compare_snapshots (document->snapshot, after, map->info->id);
  }
  forget_all (document, &document->undone);
  ww_snapshot_unref (document->snapshot);
  document->snapshot = g_steal_pointer (&after);
  if (step.changes->len > 0) {
    step.name = g_strdup (name);
    push_step (document, step, gesture);
  } else {
    /* The gesture came back to where it began. */
    g_array_unref (step.changes);
  }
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
  g_return_val_if_fail (document != NULL, NULL);

  return nearest_name (&document->done);
}

const char *
ww_document_get_redo_name (const WwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  return nearest_name (&document->undone);
}

gsize
ww_document_get_history_size (const WwDocument *document)
{
  g_return_val_if_fail (document != NULL, 0);

  return document->size;
}

guint
ww_document_get_state (const WwDocument *document)
{
  g_return_val_if_fail (document != NULL, 0);

  return document->state;
}

void
ww_document_mark_saved (WwDocument *document, guint state)
{
  g_return_if_fail (document != NULL);

  document->saved_state = state;
}

void
ww_document_mark_unsaved (WwDocument *document)
{
  g_return_if_fail (document != NULL);

  document->saved_state = G_MAXUINT;
}

gboolean
ww_document_is_modified (const WwDocument *document)
{
  g_return_val_if_fail (document != NULL, FALSE);

  return document->state != document->saved_state;
}
