#include "model/ww-shape.h"

#include "model/ww-entity-fields.h"

static const WwChoice kinds[] = {
  [WW_SHAPE_LINE] = { "line", N_ ("Line") },
  [WW_SHAPE_ZONE] = { "zone", N_ ("Zone") },
  [WW_SHAPE_JOURNEY] = { "journey", N_ ("Journey") },
};

static const WwChoice dashes[] = {
  [WW_DASHES_SOLID] = { "solid", N_ ("Solid") },
  [WW_DASHES_DASHED] = { "dashed", N_ ("Dashed") },
  [WW_DASHES_DOTTED] = { "dotted", N_ ("Dotted") },
  [WW_DASHES_DASH_DOT] = { "dash-dot", N_ ("Dash and Dot") },
};

static const WwChoice arrows[] = {
  [WW_ARROWS_NONE] = { "none", N_ ("None") },
  [WW_ARROWS_END] = { "end", N_ ("At the End") },
  [WW_ARROWS_BOTH] = { "both", N_ ("At Both Ends") },
  [WW_ARROWS_ALONG] = { "along", N_ ("All Along") },
};

static const WwChoice fills[] = {
  [WW_FILL_NONE] = { "none", N_ ("None") },
  [WW_FILL_TINT] = { "tint", N_ ("Tinted") },
  [WW_FILL_HATCHED] = { "hatched", N_ ("Hatched") },
  [WW_FILL_CROSS_HATCHED] = { "cross-hatched", N_ ("Cross-Hatched") },
  [WW_FILL_STIPPLED] = { "stippled", N_ ("Stippled") },
  [WW_FILL_SOLID] = { "solid", N_ ("Solid") },
};

const WwChoices ww_shape_choices = WW_CHOICES (kinds);

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwShape, kind, CHOICE), .label = N_ ("Kind"), .choices = &ww_shape_choices },
  { WW_PUBLIC_FIELD (WwShape, points, POINTS), WW_POSITION },
  { WW_PUBLIC_FIELD (WwShape, closed, BOOL), .label = N_ ("Closed"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, smooth, BOOL), .label = N_ ("Curved"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, color, COLOR), .label = N_ ("Colour"), .initial = WW_COLOR_AUTO,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, width, REAL), .label = N_ ("Line Width"), .initial = 1.5, .max = 24,
    .step = 0.25, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, dashes, CHOICE), .label = N_ ("Line"),
    .choices = &(const WwChoices) WW_CHOICES (dashes), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, arrows, CHOICE), .label = N_ ("Arrows"),
    .choices = &(const WwChoices) WW_CHOICES (arrows), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, fill, CHOICE), .label = N_ ("Filling"),
    .choices = &(const WwChoices) WW_CHOICES (fills), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, order, INT), .min = -WW_MAX_ID, .max = WW_MAX_ID, .sparse = TRUE },
  { WW_FIELD (WwShape, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, stops, POINTS), WW_POSITION, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, pace, REAL), .label = N_ ("Travelled in a Day"), .initial = 30,
    .min = 0.1, .max = 10000, .step = 1, .in_km = TRUE, .sparse = TRUE },
};

const WwSchema ww_shape_schema = WW_SCHEMA (WwShape, fields);
