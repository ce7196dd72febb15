/* A priority queue of ids. The lowest key leaves first and ties go to the lower id, so the order
 * never depends on the order of arrival. Start one as `g_auto (WwHeap) heap = { 0 }`. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 *items;
  int length;
  int capacity;
} WwHeap;

/* @id must not be negative. */
void ww_heap_push (WwHeap *heap, float key, int id);
/* FALSE when the heap is empty. @key may be NULL. */
gboolean ww_heap_pop (WwHeap *heap, float *key, int *id);
void ww_heap_clear (WwHeap *heap);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwHeap, ww_heap_clear)
