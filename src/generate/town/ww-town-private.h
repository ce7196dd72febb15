/* A town while it is being built. Lengths are in metres, which are its map's units. */
#pragma once

#include "generate/plans/ww-houses.h"
#include "generate/town/ww-town.h"
#include "geometry/ww-raster.h"
#include "linework/ww-outline.h"
#include "linework/ww-rings.h"

/* The widths of streets. */
#define WW_ROAD_WIDTH 8.f
#define WW_STREET_WIDTH 5.5f
#define WW_LANE_WIDTH 3.6f

typedef enum {
  WW_STREET_KEPT,  /* It is on the map already. */
  WW_STREET_ROAD,  /* from the middle of the town to the edge of the map */
  WW_STREET_TRACK, /* from there to the fields */
  WW_STREET_MAIN,  /* Like those above, it stays whether or not it has houses. */
  WW_STREET_QUAY,  /* Likewise. */
  WW_STREET_PLAIN, /* Likewise, but it has no name. */
  WW_STREET_LANE,
} WwStreetRank;

typedef struct {
  GArray *points;
  float width;
  WwStreetRank rank;
  int owner;     /* in the plots */
  int joined[2]; /* the owners of the streets that a lane ends on, or WW_NONE */
  gboolean is_used;
  char *sign; /* of a road: where it leads */
} WwStreet;

/* A landmark that is to be numbered. */
typedef struct {
  const char *table;
  WwPoint at;
} WwLandmark;

typedef struct {
  WwMap *map;
  const WwPlanSite *site;
  WwPlanWriter *writer;
  int attempt;    /* at laying the water */
  float trueness; /* the cosine by which the worst road is off its bearing */
  WwRandom random;
  guint32 seed; /* for noise */

  int n_houses;
  gboolean is_village, has_walls, has_castle;
  float radius; /* that the close-built part would have if it were round and dry */
  WwRect frame;
  WwPoint centre;

  /* The lines are NULL where there is no such water. The town lies to the right of both. */
  GArray *river, *shore;
  WwRings *waters;
  gboolean has_far_bank;
  GArray *outline; /* of the close-built part, clockwise; it may reach into the water */
  WwDisc bailey;   /* of the castle; its radius is 0 if there is none */

  WwMesh *mesh;
  WwRaster *density;
  WwPlots *plots;
  GArray *streets;   /* WwStreet */
  GArray *bridges;   /* for each, the WwPoint at its near end and that at its far end */
  GArray *houses;    /* WwHouse */
  GArray *landmarks; /* WwLandmark */
  GArray *trees;     /* WwPoint */
} WwTown;

#define WW_FOR_EACH_STREET(street, town)                                                           \
  for (WwStreet * (street) = (WwStreet *) (town)->streets->data;                                   \
       (street) < (WwStreet *) (town)->streets->data + (town)->streets->len; (street)++)

/* ww-town.c */
float ww_town_random (WwTown *town, float low, float high);
/* A vector of length 1 in any direction. */
WwPoint ww_town_random_way (WwTown *town);
/* Smooth noise from −1 to 1, whose features are about @size across. Each @stream is another. */
float ww_town_noise (const WwTown *town, guint32 stream, WwPoint p, float size);
/* Adds a shape to the map, and to the plots. Returns NULL if the map is full. */
WwShape *ww_town_add (WwTown *town, WwShapeKind kind, const WwPoint *points, int count);
/* The largest ring of @label, of outlines that were traced on the mesh; or NULL. */
GArray *ww_town_trace_patch (const WwTown *town, const WwOutlines *outlines, int label);
void ww_town_add_landmark (WwTown *town, const char *table, WwPoint at);

/* ww-town-water.c */
/* Lays the lines around the origin, which is the centre until the frame is known. */
void ww_town_lay_water (WwTown *town);
void ww_town_add_water (WwTown *town);
/* The point of the river or the shore that is nearest to @p, and the way to its right there. */
WwPoint ww_town_find_foot (const GArray *line, WwPoint p, WwPoint *right);
/* From the middle of the river, which is negative on the far bank; and from the sea, which is
 * negative in it. Both are very large where there is no such water. */
float ww_town_measure_river (const WwTown *town, WwPoint p);
float ww_town_measure_sea (const WwTown *town, WwPoint p);
/* From the nearest water, roughly; negative in it. */
float ww_town_measure_water (const WwTown *town, WwPoint p);
/* From the middle of the river to where the land is safely dry. */
float ww_town_get_bank (const WwTown *town);

/* ww-town-outline.c */
void ww_town_lay_outline (WwTown *town);
void ww_town_set_frame (WwTown *town);
/* How far @p lies outside the close-built part; negative within. */
float ww_town_measure_outline (const WwTown *town, WwPoint p);
/* How far that reaches from the centre along @way. */
float ww_town_get_reach (const WwTown *town, WwPoint way);
/* Turns the outline to face each road squarely, as the wall must where it has a gate. */
void ww_town_face_roads (WwTown *town);
/* Needs the roads. */
void ww_town_spread_density (WwTown *town);
/* A WwDensityFunc. */
float ww_town_get_density (WwPoint p, gconstpointer town);

/* ww-town-streets.c */
/* Takes @points. The result lasts until the next street is added. */
WwStreet *ww_town_add_street (WwTown *town, GArray *points, float width, WwStreetRank rank);
/* Joins @points to the streets that there are, unless they meet already. FALSE if it cannot. */
gboolean ww_town_connect (WwTown *town, const GArray *points, float width);
void ww_town_adopt_streets (WwTown *town);
/* Quays, the street inside the wall, a ring, and more bridges. */
void ww_town_lay_rings (WwTown *town);
/* Drops the lanes that lead to no house. */
void ww_town_prune_lanes (WwTown *town);
void ww_town_add_streets (WwTown *town);

/* ww-town-roads.c */
void ww_town_lay_roads (WwTown *town);
/* Where a bridge near @p would begin and end. FALSE if either would be wet. */
gboolean ww_town_find_bridge (const WwTown *town, WwPoint p, WwPoint heads[2]);

/* ww-town-lanes.c */
void ww_town_lay_lanes (WwTown *town);

/* ww-town-defences.c */
void ww_town_raise_castle (WwTown *town);
void ww_town_raise_walls (WwTown *town);

/* ww-town-landmarks.c */
void ww_town_lay_market (WwTown *town);
void ww_town_build_piers (WwTown *town);
/* The chief temple of a large town takes its ground before the lanes do. */
void ww_town_build_minster (WwTown *town);
/* Temples, halls, squares and parks, which take their ground before the houses do. */
void ww_town_build_public (WwTown *town);
/* Makes inns, smithies and shops of some of the houses, and numbers all the landmarks. */
void ww_town_number_landmarks (WwTown *town);

/* ww-town-houses.c */
void ww_town_build_houses (WwTown *town);

/* ww-town-country.c */
void ww_town_plant_woods (WwTown *town);
void ww_town_lay_country (WwTown *town);

/* ww-town-districts.c */
void ww_town_name_districts (WwTown *town);
