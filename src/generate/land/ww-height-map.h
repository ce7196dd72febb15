/* A picture read as heights. Counted by reference; any thread may read it. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  int columns, rows;
  gboolean is_mask; /* it has two colours; the values are then 0 for sea and 1 for land */
  float lowest, highest;
  float likely_shore;
  float values[]; /* the brightness, from 0 to 1, row by row */
} WwHeightMap;

/* How the user wants the picture to be read. */
typedef struct {
  const WwHeightMap *heights;
  float shore;       /* the brightness at sea level */
  gboolean inverted; /* dark is high */
} WwRelief;

/* Whether it is a kind of file that height maps usually are: a PNG or a TIFF. */
gboolean ww_height_map_recognize (GBytes *bytes);
/* A large picture is averaged down to what the finest mesh could show. */
WwHeightMap *ww_height_map_new (GBytes *picture, GError **error);
WwHeightMap *ww_height_map_ref (const WwHeightMap *heights);
void ww_height_map_unref (WwHeightMap *heights);

/* As ww_generate_topography(), but from the picture, stretched over the whole map. */
float *ww_relief_apply (const WwRelief *relief, WwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwHeightMap, ww_height_map_unref)
