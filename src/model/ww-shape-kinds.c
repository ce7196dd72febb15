#include "model/ww-shape-kinds.h"

#include <glib/gi18n.h>

#include "model/ww-plan.h"

#define AREA .form = WW_FORM_AREA
#define SPOTS .form = WW_FORM_SPOTS

const WwShapeClass ww_shape_classes[] = {
  [WW_SHAPE_LINE] = { .choice = { "line", N_ ("Line") } },
  [WW_SHAPE_ZONE] = { .choice = { "zone", N_ ("Zone") },
                      AREA,
                      .width = 1.25,
                      .fill = WW_FILL_HATCHED },
  [WW_SHAPE_JOURNEY] = { .choice = { "journey", N_ ("Journey") },
                         .width = 3,
                         .dashes = WW_DASHES_DOTTED },
  [WW_SHAPE_STREET] = { .choice = { "street", N_ ("Street") }, .breadth = 6 },
  [WW_SHAPE_BUILDING] = { .choice = { "building", N_ ("Building") }, AREA },
  [WW_SHAPE_WALL] = { .choice = { "wall", N_ ("Wall") }, .breadth = 4 },
  [WW_SHAPE_SQUARE] = { .choice = { "square", N_ ("Square or Yard") }, AREA },
  [WW_SHAPE_PIER] = { .choice = { "pier", N_ ("Pier") }, .breadth = 4 },
  [WW_SHAPE_DISTRICT] = { .choice = { "district", N_ ("District") }, AREA },
  [WW_SHAPE_FIELD] = { .choice = { "field", N_ ("Field") }, AREA },
  [WW_SHAPE_GREEN] = { .choice = { "green", N_ ("Green or Garden") }, AREA },
  [WW_SHAPE_ORCHARD] = { .choice = { "orchard", N_ ("Orchard") }, AREA, .breadth = 7 },
  [WW_SHAPE_WOOD] = { .choice = { "wood", N_ ("Wood") }, AREA, .breadth = 12 },
  [WW_SHAPE_HILL] = { .choice = { "hill", N_ ("Hill") }, AREA, .breadth = 14 },
  [WW_SHAPE_TREES] = { .choice = { "trees", N_ ("Trees") }, SPOTS, .breadth = 9 },
  [WW_SHAPE_WATER] = { .choice = { "water", N_ ("Water") }, AREA, .breadth = 20 },
  [WW_SHAPE_ROOM] = { .choice = { "room", N_ ("Room") }, AREA },
  [WW_SHAPE_CORRIDOR] = { .choice = { "corridor", N_ ("Corridor") }, .breadth = WW_PLAN_SQUARE },
  [WW_SHAPE_DOOR] = { .choice = { "door", N_ ("Door") } },
  [WW_SHAPE_STAIRS] = { .choice = { "stairs", N_ ("Stairs") }, .breadth = WW_PLAN_SQUARE },
  [WW_SHAPE_PILLARS] = { .choice = { "pillars", N_ ("Pillars") },
                         SPOTS,
                         .breadth = 0.44 * WW_PLAN_SQUARE },
  [WW_SHAPE_FIXTURE] = { .choice = { "fixture", N_ ("Tomb, Altar or Table") }, AREA },
  [WW_SHAPE_RUBBLE] = { .choice = { "rubble", N_ ("Rubble") }, AREA },
};

const WwChoices ww_shape_choices = WW_CHOICES (ww_shape_classes);
