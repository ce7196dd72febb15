/* A map, with all that is worked out from it in order to draw it.
 * Counted by reference; any thread may draw it. */
#pragma once

#include "render/ww-board.h"
#include "render/ww-crawl.h"
#include "render/ww-isometric.h"
#include "render/ww-mipmap.h"
#include "render/ww-pigments.h"
#include "shapes/ww-shapes.h"

typedef enum {
  WW_POSE_FLAT,
  WW_POSE_ISOMETRIC,
  WW_POSE_DRAPE, /* flat, to be laid over a model of the land */
} WwPose;

typedef struct {
  WwMap *map;
  const WwStyle *style;
  WwPose pose;
  WwRect bounds;          /* of the picture, which are the map's unless it is isometric */
  WwIsometric *isometric; /* NULL in other poses */
  WwShapes *shapes;
  WwGrid *grid;      /* NULL unless the grid or the hex-crawl look is showing */
  WwCrawl *crawl;    /* NULL unless that look is */
  GBytes *pigments;  /* WwPigment by cell; NULL without terrain */
  WwBoard *board;    /* NULL without tiles */
  WwMipmap *overlay; /* NULL unless one is showing */
} WwScene;

/* Takes over from @previous, which may be NULL, whatever still holds for @map. */
WwScene *ww_scene_new (const WwMap *map, const WwScene *previous);
WwScene *ww_scene_new_posed (const WwMap *map, WwPose pose, const WwScene *previous);
WwScene *ww_scene_ref (const WwScene *scene);
void ww_scene_unref (WwScene *scene);

/* How close a view at @zoom is: 1 when the map's area would fill about 1600 × 1000 points. */
float ww_scene_closeness (const WwScene *scene, float zoom);

/* Whether symbols stand for relief and biomes. Laid over hills, they would lie askew. */
gboolean ww_scene_is_sketched (const WwScene *scene);
/* The strength of the hill shading. */
float ww_scene_get_shading (const WwScene *scene);

/* Where a place on the map is in the picture, and the reverse, which is FALSE if none is there. */
WwPoint ww_scene_project (const WwScene *scene, WwPoint p);
gboolean ww_scene_unproject (const WwScene *scene, WwPoint seen, WwPoint *p);

/* The part of the map whose ground and lines may look different in @after than in @before, where
 * the two differ by a stroke. */
WwRect ww_find_damage (const WwMap *before, const WwMap *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwScene, ww_scene_unref)
