/* The traits and facts of nations and provinces. */
#pragma once

#include "generate/stock/ww-subject.h"

typedef struct WwAreaSurvey WwAreaSurvey;

/* Sorts the land and the settlements of @map, which has terrain and must outlive the survey, by
 * their owners in a table of areas. */
WwAreaSurvey *ww_area_survey_new (const WwMap *map, WwTableKind kind);
void ww_area_survey_free (WwAreaSurvey *survey);

/* Fills in a subject that is empty. FALSE if the area has no land. */
gboolean ww_area_survey_get (const WwAreaSurvey *survey, int id, WwSubject *subject);
