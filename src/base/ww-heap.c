#include "base/ww-heap.h"

/* An item is its key's bits, flipped so that they sort as unsigned numbers, above its id. */
#define SIGN 0x80000000u

typedef union {
  float real;
  guint32 bits;
} Key;

static inline void
sift_up (guint64 *items, int at, guint64 item)
{
  for (; at > 0 && items[(at - 1) / 2] > item; at = (at - 1) / 2)
    items[at] = items[(at - 1) / 2];
  items[at] = item;
}

void
ww_heap_push (WwHeap *heap, float key, int id)
{
  guint32 bits = ((Key){ .real = key }).bits;

  if (heap->length == heap->capacity) {
    heap->capacity = MAX (256, 2 * heap->capacity);
    heap->items = g_renew (guint64, heap->items, heap->capacity);
  }
  bits = bits & SIGN ? ~bits : bits | SIGN;
  sift_up (heap->items, heap->length++, (guint64) bits << 32 | (guint32) id);
}

gboolean
ww_heap_pop (WwHeap *heap, float *key, int *id)
{
  if (heap->length == 0)
    return FALSE;

  guint64 *items = heap->items;
  guint32 bits = (guint32) (items[0] >> 32);
  int last = --heap->length;
  int hole = 0;

  *id = (int) (items[0] & G_MAXUINT32);
  if (key != NULL)
    *key = ((Key){ .bits = bits & SIGN ? bits & ~SIGN : ~bits }).real;

  /* Sinking the hole to the bottom first needs no branch that depends on the data. */
  for (int child = 1; child < last; child = 2 * hole + 1) {
    child += items[child + 1] < items[child];
    items[hole] = items[child];
    hole = child;
  }
  sift_up (items, hole, items[last]);
  return TRUE;
}

void
ww_heap_clear (WwHeap *heap)
{
  g_free (heap->items);
  *heap = (WwHeap){ 0 };
}
