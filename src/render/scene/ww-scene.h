/* A map, with all that is worked out from it in order to draw it.
 * Counted by reference; any thread may draw it. */
#pragma once

#include "linework/ww-linework.h"
#include "render/scene/ww-cell-colors.h"
#include "render/scene/ww-hex-crawl.h"
#include "render/scene/ww-isometric.h"
#include "render/scene/ww-mipmap.h"
#include "render/scene/ww-stamp-set.h"
#include "render/style/ww-symbol-set.h"
#include "render/tiles/ww-tile-scene.h"

typedef enum {
  WW_PROJECTION_FLAT,
  WW_PROJECTION_ISOMETRIC,
  WW_PROJECTION_DRAPE, /* flat, to be laid over the 3D mesh */
} WwProjection;

typedef struct {
  WwMap *map;
  const WwStyle *style;
  WwSymbolSet *symbols;
  WwStampSet *stamps;
  WwProjection projection;
  WwRect bounds;          /* of the picture, which are the map's unless it is isometric */
  WwIsometric *isometric; /* NULL in other projections */
  WwLinework *linework;
  WwGrid *grid;            /* NULL unless the grid or the hex-crawl look is showing */
  WwHexCrawl *hex_crawl;   /* NULL unless that look is */
  GBytes *cell_colors;     /* WwCellColor by cell; NULL without terrain */
  GBytes *region_grounds;  /* WwRegionGround by row of the regions; NULL unless it is a chart */
  WwTileScene *tile_scene; /* NULL without tiles */
  WwMipmap *picture;       /* NULL unless one is showing */
  gboolean is_on_screen;   /* It can be zoomed. Whoever makes the scene may set this. */
  gboolean is_printed;     /* It is meant for paper. Likewise. */
  float smallest_text;     /* No name is lettered in fewer points. The maker may set this too. */
  float name_scale;        /* Names are so many times their usual size. Likewise. */
  GArray *names; /* On a page, the WwRect that its labels cover; else NULL. The scene owns it. */
  gboolean is_for_table; /* A plan then shows a lock or a secret door as the players see it. */
} WwScene;

/* Takes over from @previous, which may be NULL, whatever still holds for @map. */
WwScene *ww_scene_new (const WwMap *map, const WwScene *previous);
WwScene *ww_scene_new_projected (const WwMap *map, WwProjection projection,
                                 const WwScene *previous);
WwScene *ww_scene_ref (const WwScene *scene);
void ww_scene_unref (WwScene *scene);

/* How close a view at @zoom is: 1 when the map's area would fill about 1600 × 1000 points. */
float ww_scene_get_detail_level (const WwScene *scene, float zoom);

/* Whether symbols stand for relief and biomes. Laid over hills, they would lie askew. */
gboolean ww_scene_has_terrain_symbols (const WwScene *scene);
/* The strength of the hill shading. */
float ww_scene_get_shading (const WwScene *scene);

/* Whether @p is within the coast as it is drawn. The map must have terrain. */
gboolean ww_scene_is_dry (const WwScene *scene, WwPoint p);

/* Where a place on the map is in the picture, and the reverse, which is FALSE if none is there. */
WwPoint ww_scene_project (const WwScene *scene, WwPoint p);
gboolean ww_scene_unproject (const WwScene *scene, WwPoint seen, WwPoint *p);

/* The part of the map whose ground and lines may look different in @after than in @before, where
 * the two differ by a stroke. */
WwRect ww_find_damage (const WwMap *before, const WwMap *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwScene, ww_scene_unref)
