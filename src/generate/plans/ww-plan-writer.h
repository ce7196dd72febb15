/* Puts a plan's generated shapes and locations on its map, with names and texts from the random
 * tables. It belongs to one thread. */
#pragma once

#include "generate/stock/ww-subject.h"
#include "model/ww-plan.h"
#include "model/ww-shape.h"

typedef struct WwPlanWriter WwPlanWriter;

/* @parent and its location @place may be NULL. Fails if the tables of @parent are faulty. */
WwPlanWriter *ww_plan_writer_new (const WwMap *parent, const WwLocation *place, const WwMap *plan,
                                  const char *stream, GError **error);
void ww_plan_writer_free (WwPlanWriter *writer);

/* Has the rows that are rolled from now on see @traits in place of those of @mask. */
void ww_plan_writer_set_traits (WwPlanWriter *writer, WwTraits mask, WwTraits traits);
/* A name that it has not given before if it can help it, or NULL. @way leads to the thing from the
 * middle of the plan. The caller frees it. */
char *ww_plan_writer_name (WwPlanWriter *writer, const char *table, WwPoint way);
/* A word of the local language. The caller frees it. */
char *ww_plan_writer_coin (WwPlanWriter *writer);
/* Gives @location the name, the description and the secret of a row, apart from those that the user
 * has written. */
void ww_plan_writer_describe (WwPlanWriter *writer, WwLocation *location, const char *table,
                              WwPoint way);
/* FALSE if a roll has run past a limit. */
gboolean ww_plan_writer_check (WwPlanWriter *writer, GError **error);

/* These add what is not authored, at positions that are short in a file. They return NULL if the
 * table is full. */
WwShape *ww_plan_add_shape (WwMap *map, WwShapeKind kind, const WwPoint *points, int count);
/* It gets the lowest number that is free. */
WwLocation *ww_plan_add_numbered (WwMap *map, WwPoint at);
WwPoint ww_plan_round_point (WwPoint p);
/* Gives @map that size, and moves what is on it along with its centre. */
void ww_plan_set_frame (WwMap *map, float width, float height, WwPoint centre);
/* Makes its grid coarser, if that has too many cells for its size. */
void ww_plan_limit_grid (WwMap *map);
/* For a plan that has been read from another program's file, and has its frame. */
void ww_plan_finish_import (WwMap *map);
/* Where all that is on @map lies, from its centre. */
WwRect ww_plan_measure_contents (const WwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPlanWriter, ww_plan_writer_free)
