#include "generate/ww-palette.h"

static const WwColor tints[] = {
  0xe9a08b, 0xf0d382, 0x9cc98f, 0xb7a2d6, 0xf2b374, 0x84c4b8, 0xe6a3bf,
  0xc8d27a, 0x9db4de, 0xd1b08c, 0xcf8f9a, 0xb5dcb2, 0xd9c2e0, 0xb3ab6e,
};

/* Colours further apart than this are all unlike enough. */
#define DISTINCT 60.f

static float
contrast (WwColor a, WwColor b)
{
  float sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    sum += ww_square ((float) ((a >> shift) & 0xff) - (float) ((b >> shift) & 0xff));
  return sqrtf (sum);
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  gint64 left = *(const gint64 *) a, right = *(const gint64 *) b;

  return (left > right) - (left < right);
}

/* Sorted; each has an area's id above the lower id of one that it borders. */
static GArray *
find_borders (const WwMap *map, WwTableKind kind)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int owner = ww_map_get_owner (map, kind, cell);

    if (owner == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      int other = ww_map_get_owner (map, kind, side->cell);

      if (other != WW_NONE && other < owner) {
        gint64 pair = (gint64) owner << 32 | other;

        g_array_append_val (pairs, pair);
      }
    }
  }
  g_array_sort (pairs, compare_pairs);
  return pairs;
}

void
ww_color_areas (WwMap *map, WwTableKind kind, int first_id)
{
  g_autoptr (GArray) borders = find_borders (map, kind);
  WwTable *table = ww_map_edit_table (map, kind);
  int uses[G_N_ELEMENTS (tints)] = { 0 };
  guint next = 0;

  for (int row = 0; row < ww_table_count (table); row++) {
    int id = ww_table_id_at (table, row);
    float merit[G_N_ELEMENTS (tints)];
    gsize best = 0;

    for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
      merit[i] = DISTINCT;
    for (; next < borders->len && g_array_index (borders, gint64, next) >> 32 <= id; next++) {
      const WwArea *neighbor =
          ww_table_find (table, (int) (g_array_index (borders, gint64, next) & G_MAXINT));

      for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
        merit[i] = ww_min (merit[i], contrast (tints[i], neighbor->color));
    }
    for (gsize i = 1; i < G_N_ELEMENTS (tints); i++)
      if (merit[i] > merit[best] || (merit[i] == merit[best] && uses[i] < uses[best]))
        best = i;

    if (id >= first_id)
      ((WwArea *) ww_table_edit (table, id))->color = tints[best];
    for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
      uses[i] += tints[i] == ((const WwArea *) ww_table_at (table, row))->color;
  }
}
