/* The players get a line only where it is clear of the fog. */
#include "edit/ww-redact-private.h"
#include "model/ww-shape.h"

static void
end_run (GPtrArray *runs, GArray *run)
{
  if (run->len >= 2)
    g_ptr_array_add (runs, g_bytes_new (run->data, run->len * sizeof (WwPoint)));
  g_array_set_size (run, 0);
}

GPtrArray *
ww_cut_at_fog (const WwMap *map, const WwPoint *points, int count, WwCellFog least,
               gboolean *was_cut)
{
  g_return_val_if_fail (map != NULL, NULL);

  GPtrArray *runs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwRect bounds = ww_map_get_bounds (map);
  float step = map->fog->hidden != NULL ? bounds.x1 / (float) map->fog->columns / 2 : G_MAXFLOAT;

  for (int i = 0; i < count; i++) {
    WwPoint from = points[MAX (i - 1, 0)];
    int pieces = 1 + (int) ww_min (ww_point_distance (from, points[i]) / step, 10000);

    for (int k = 1; k <= pieces; k++) {
      WwPoint p =
          k == pieces ? points[i] : ww_point_lerp (from, points[i], (float) k / (float) pieces);
      gboolean hidden = ww_fog_get_at (map->fog, bounds, p) < least;

      if (hidden ? run->len > 0 : run->len == 0 || k == pieces)
        g_array_append_val (run, p);
      if (hidden)
        end_run (runs, run);
      if (hidden && was_cut != NULL)
        *was_cut = TRUE;
    }
  }
  end_run (runs, run);
  return runs;
}

/* Of an area that reaches into the fog, the players get pieces of its edge. */
static void
copy_shape (const WwMap *map, WwMap *kept, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);
  gboolean was_cut = FALSE;
  g_autoptr (GPtrArray) runs =
      ww_cut_at_fog (map, (const WwPoint *) line->data, (int) line->len, WW_CELL_SEEN, &was_cut);

  for (guint i = 0; i < runs->len && ww_table_count (kept->shapes) < WW_MAX_ENTITIES; i++) {
    WwShape *copy = (WwShape *) ww_redact_entity (map, kept, WW_TABLE_SHAPES, &shape->entity);
    gsize size;
    const WwPoint *points = g_bytes_get_data (runs->pdata[i], &size);

    if (was_cut) {
      copy->closed = copy->smooth = FALSE;
      copy->days_hidden = copy->kind == WW_SHAPE_JOURNEY;
      ww_set_text (&copy->days, NULL);
      ww_shape_set_points (copy, points, (int) (size / sizeof *points));
    }
  }
}

void
ww_redact_shapes (const WwMap *map, WwMap *kept)
{
  g_return_if_fail (map != NULL && kept != NULL);

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    if (shape->known && !ww_table_is_full (kept->shapes) && !ww_redact_structure (map, kept, shape))
      copy_shape (map, kept, shape);
  }
}
