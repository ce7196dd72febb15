#include "model/ww-entity-set.h"

static int
compare_refs (gconstpointer a, gconstpointer b)
{
  const WwEntityRef *left = a, *right = b;

  if (left->table != right->table)
    return WW_COMPARE (left->table, right->table);
  return WW_COMPARE (left->id, right->id);
}

GArray *
ww_entity_set_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (WwEntityRef));
}

void
ww_entity_set_normalize (GArray *refs)
{
  g_return_if_fail (refs != NULL);

  guint kept = 0;

  g_array_sort (refs, compare_refs);
  for (guint i = 0; i < refs->len; i++) {
    WwEntityRef ref = g_array_index (refs, WwEntityRef, i);

    if (kept == 0 || !ww_entity_ref_equal (ref, g_array_index (refs, WwEntityRef, kept - 1)))
      g_array_index (refs, WwEntityRef, kept++) = ref;
  }
  g_array_set_size (refs, kept);
}

gboolean
ww_entity_set_contains (const GArray *set, WwEntityRef ref)
{
  g_return_val_if_fail (set != NULL, FALSE);

  return g_array_binary_search ((GArray *) set, &ref, compare_refs, NULL);
}

void
ww_entity_set_toggle (GArray *set, WwEntityRef ref)
{
  g_return_if_fail (set != NULL);

  guint index;

  if (g_array_binary_search (set, &ref, compare_refs, &index)) {
    g_array_remove_index (set, index);
  } else {
    g_array_append_val (set, ref);
    g_array_sort (set, compare_refs);
  }
}
