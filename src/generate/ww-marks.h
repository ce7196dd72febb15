/* Marks: chains, valleys, plateaus, islands, volcanoes and basins, laid down as tapering strokes
 * on the raw land. Positions are in km. */
#pragma once

#include "base/ww-random.h"
#include "geometry/ww-point.h"

typedef enum {
  WW_MARK_CHAIN,
  WW_MARK_VALLEY,
  WW_MARK_PLATEAU,
  WW_MARK_ISLAND,
  WW_MARK_VOLCANO,
  WW_MARK_BASIN,
  WW_N_MARK_KINDS,
} WwMarkKind;

typedef struct WwMarks WwMarks;

WwMarks *ww_marks_new (void);
void ww_marks_free (WwMarks *marks);
/* Lays down one mark, or one group of them, around @centre. */
void ww_marks_add (WwMarks *marks, WwMarkKind kind, WwPoint centre, WwRandom *random);
/* For each kind, how strongly @p is marked: 0 outside, up to 1 on a mark's spine. */
void ww_marks_sample (const WwMarks *marks, WwPoint p, float strength[WW_N_MARK_KINDS]);
/* Whether a mark comes within @margin of @p. May say TRUE when none does. */
gboolean ww_marks_are_near (const WwMarks *marks, WwPoint p, float margin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwMarks, ww_marks_free)
