/* The ground of a town while it is being built on: what stands where, and what room is left. Each
 * obstacle is a segment or a convex polygon, with a margin that nothing new may enter. */
#pragma once

#include "geometry/ww-convex.h"
#include "model/ww-shape.h"

typedef struct WwPlots WwPlots;

typedef enum {
  WW_OBSTACLE_STREET = 1 << 0,
  WW_OBSTACLE_BARRIER = 1 << 1, /* water, a wall, or anything else that a lane must not enter */
  WW_OBSTACLE_HOUSE = 1 << 2,
  WW_OBSTACLE_JUNCTION = 1 << 3, /* It takes no room, and is only there to be found. */
} WwObstacles;

#define WW_OBSTACLES_SOLID (WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER | WW_OBSTACLE_HOUSE)

/* A point on the middle line of an obstacle. */
typedef struct {
  WwPoint at;
  WwPoint way; /* along the obstacle there */
  float margin;
  WwObstacles kind;
  int owner;
} WwContact;

WwPlots *ww_plots_new (void);
void ww_plots_free (WwPlots *plots);

/* These return an owner, which is the next number from 0. */
int ww_plots_add_line (WwPlots *plots, WwObstacles kind, const WwPoint *points, int count,
                       float margin);
int ww_plots_add_house (WwPlots *plots, const WwConvex *convex, float margin);
/* A barrier of any shape, inside which nothing is free. */
int ww_plots_add_area (WwPlots *plots, const WwPoint *corners, int count, float margin);
/* Whatever suits a structure that is on the map already, which may be nothing. */
int ww_plots_add_shape (WwPlots *plots, const WwShape *shape);
void ww_plots_remove (WwPlots *plots, int owner);

/* Whether @p is outside every area. */
gboolean ww_plots_is_open (const WwPlots *plots, WwPoint p);
/* Looks for the nearest of those @kinds whose margin is within @reach of @p. Without a @contact, it
 * stops at the first. */
gboolean ww_plots_find_nearest (const WwPlots *plots, WwObstacles kinds, WwPoint p, float reach,
                                WwContact *contact);
/* Looks for the first middle line on the way from @from to @to. */
gboolean ww_plots_find_crossing (const WwPlots *plots, WwObstacles kinds, WwPoint from, WwPoint to,
                                 WwContact *contact);
/* Whether @convex is outside every margin. It may yet be inside an area. */
gboolean ww_plots_is_clear (const WwPlots *plots, const WwConvex *convex);
/* Cuts @convex down until it is, around @anchor and losing as little as it can at each cut. FALSE
 * if there is no room at @anchor. */
gboolean ww_plots_fit (const WwPlots *plots, WwConvex *convex, WwPoint anchor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPlots, ww_plots_free)
