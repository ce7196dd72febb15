#include "model/ww-fog.h"

#define USUAL_SIDE 640 /* squares, along the map's longer side */
#define LONGEST_SIDE 4096

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwFog, columns, INT), .max = LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwFog, rows, INT), .max = LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwFog, hidden, BYTES) },
  { WW_PUBLIC_FIELD (WwFog, opaque, BOOL), .sparse = TRUE },
};

const WwSchema ww_fog_schema = WW_SCHEMA (WwFog, fields);

void
ww_fog_fill (WwFog *fog, WwRect bounds, WwFogFunc func, gconstpointer data)
{
  float step = ww_max (bounds.x1, bounds.y1) / USUAL_SIDE;

  if (fog->columns == 0 || fog->rows == 0) {
    fog->columns = MAX ((int) rintf (bounds.x1 / step), 1);
    fog->rows = MAX ((int) rintf (bounds.y1 / step), 1);
  }

  guint8 *bits = g_malloc0 (ww_fog_count_bytes (fog));

  for (int row = 0, i = 0; row < fog->rows; row++)
    for (int column = 0; column < fog->columns; column++, i++)
      if (func ((WwPoint){ ((float) column + 0.5f) * bounds.x1 / (float) fog->columns,
                           ((float) row + 0.5f) * bounds.y1 / (float) fog->rows },
                data))
        bits[i / 8] |= 1 << i % 8;
  g_bytes_unref (fog->hidden);
  fog->hidden = g_bytes_new_take (bits, ww_fog_count_bytes (fog));
}

void
ww_fog_resize (WwFog *fog, int columns, int rows)
{
  WwFog old = *fog;

  fog->columns = columns;
  fog->rows = rows;

  gsize size = ww_fog_count_bytes (fog);
  guint8 *bits = g_malloc0 (size);

  for (int row = 0, i = 0; row < rows; row++)
    for (int column = 0; column < columns; column++, i++)
      if (column >= old.columns || row >= old.rows || ww_fog_get (&old, column, row))
        bits[i / 8] |= 1 << i % 8;
  fog->hidden = g_bytes_new_take (bits, size);
  g_bytes_unref (old.hidden);
}

void
ww_fog_reveal (WwFog *fog, const GArray *squares)
{
  gsize size;
  guint8 *bits = g_bytes_unref_to_data (fog->hidden, &size);

  for (guint i = 0; i < squares->len; i++) {
    WwTile square = g_array_index (squares, WwTile, i);

    if (square.x >= 0 && square.x < fog->columns && square.y >= 0 && square.y < fog->rows) {
      int index = square.y * fog->columns + square.x;

      bits[index / 8] &= ~(1 << index % 8);
    }
  }
  fog->hidden = g_bytes_new_take (bits, size);
}

static int
find_square (float at, float length, int count)
{
  return (int) ww_clamp (at / length * (float) count, 0, (float) (count - 1));
}

/* Of the squares that @rect touches, only those within @radius of its middle count. */
static gboolean
covers (const WwFog *fog, WwRect bounds, WwRect rect, float radius)
{
  if (fog->hidden == NULL)
    return FALSE;

  WwPoint centre = ww_rect_centre (rect),
          side = { bounds.x1 / (float) fog->columns, bounds.y1 / (float) fog->rows };
  int left = find_square (rect.x0, bounds.x1, fog->columns),
      right = find_square (rect.x1, bounds.x1, fog->columns);
  int top = find_square (rect.y0, bounds.y1, fog->rows),
      bottom = find_square (rect.y1, bounds.y1, fog->rows);

  for (int row = top; row <= bottom; row++) {
    for (int column = left; column <= right; column++) {
      WwPoint nearest = { ww_clamp (centre.x, (float) column * side.x,
                                    (float) (column + 1) * side.x),
                          ww_clamp (centre.y, (float) row * side.y, (float) (row + 1) * side.y) };

      if (!ww_fog_get (fog, column, row) && ww_point_distance (nearest, centre) <= radius)
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
ww_fog_covers (const WwFog *fog, WwRect bounds, WwRect rect)
{
  return covers (fog, bounds, rect, G_MAXFLOAT);
}

gboolean
ww_fog_covers_circle (const WwFog *fog, WwRect bounds, WwPoint centre, float radius)
{
  return covers (fog, bounds, ww_rect_around (centre, radius), radius);
}
