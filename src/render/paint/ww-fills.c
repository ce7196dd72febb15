#include "render/paint/ww-fills.h"

typedef struct {
  WwColor color;
  WwPath *path;
} Fill;

struct WwFills {
  GArray *fills;
  GHashTable *paths; /* by colour */
};

WwFills *
ww_fills_new (void)
{
  return g_memdup2 (
      &(WwFills){ g_array_new (FALSE, FALSE, sizeof (Fill)), g_hash_table_new (NULL, NULL) },
      sizeof (WwFills));
}

WwPath *
ww_fills_get_path (WwFills *fills, WwColor color)
{
  Fill fill = { color, g_hash_table_lookup (fills->paths, GUINT_TO_POINTER (color)) };

  if (fill.path == NULL) {
    fill.path = ww_path_new ();
    g_hash_table_insert (fills->paths, GUINT_TO_POINTER (color), fill.path);
    g_array_append_val (fills->fills, fill);
  }
  return fill.path;
}

static int
compare_fills (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (((const Fill *) a)->color, ((const Fill *) b)->color);
}

/* Every block paints the colours in the same order. */
void
ww_fills_paint (WwFills *fills, WwPainter *painter, float opacity)
{
  g_array_sort (fills->fills, compare_fills);
  for (guint i = 0; i < fills->fills->len; i++) {
    Fill fill = g_array_index (fills->fills, Fill, i);

    ww_painter_fill (painter, fill.path, (WwInk){ fill.color, opacity });
    ww_path_free (fill.path);
  }
  g_array_unref (fills->fills);
  g_hash_table_unref (fills->paths);
  g_free (fills);
}
