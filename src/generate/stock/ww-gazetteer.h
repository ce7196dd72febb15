/* Says what lies at a point and around it. It indexes a map as it was when the gazetteer was made,
 * a part at a time as it is asked, and so belongs to one thread. */
#pragma once

#include "generate/stock/ww-subject.h"

typedef struct WwGazetteer WwGazetteer;

/* Of the settlements, only those count that have a name and that the players know, so that what is
 * said of them can be read aloud. */
typedef enum {
  WW_AMONG_SETTLEMENTS,
  WW_AMONG_CITIES,
  WW_AMONG_TOWNS, /* and cities */
  WW_AMONG_PORTS,
  WW_AMONG_COASTAL,
  WW_AMONG_SITES, /* that Stock has put on land */
  WW_AMONG_RUMOURED,
  WW_N_AMONGS,
} WwAmong;

/* Nothing may change @map while the gazetteer holds it. */
WwGazetteer *ww_gazetteer_new (const WwMap *map);
void ww_gazetteer_free (WwGazetteer *gazetteer);

/* Up to @count locations, the nearest first, without the one whose id is @except. The caller frees
 * the array. */
GPtrArray *ww_gazetteer_list_nearest (WwGazetteer *gazetteer, WwAmong among, WwPoint p, int except,
                                      int count);
/* The first of those, or NULL. */
const WwLocation *ww_gazetteer_find_nearest (WwGazetteer *gazetteer, WwAmong among, WwPoint p,
                                             int except);

/* Sets the three facts of a neighbour, which may be NULL, for a subject @at. */
void ww_gazetteer_name_neighbor (WwGazetteer *gazetteer, WwSubject *subject, WwFactKind fact,
                                 WwPoint at, const WwLocation *neighbor);

/* The traits of the ground at @p. A map without terrain has none. */
WwTraits ww_gazetteer_find_ground (WwGazetteer *gazetteer, WwPoint p);
/* These fill in a subject that is empty. */
void ww_gazetteer_survey_site (WwGazetteer *gazetteer, const WwLocation *site, WwSubject *subject);
void ww_gazetteer_survey_settlement (WwGazetteer *gazetteer, const WwLocation *settlement,
                                     WwSubject *subject);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwGazetteer, ww_gazetteer_free)
