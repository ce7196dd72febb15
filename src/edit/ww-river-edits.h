/* Rivers that keep the size and the course that the user gave them. Each of these changes the
 * ground and the paint, and ww_finish_terrain_edit() then puts the water in. A size is the flow at
 * the mouth, in multiples of that at which rivers begin. */
#pragma once

#include "edit/ww-river-carrying.h"
#include "model/ww-map.h"

typedef struct {
  WwChoice choice;
  float size;
} WwRiverSize;

#define WW_USUAL_RIVER_SIZE 3 /* a row of ww_river_sizes */

extern const WwRiverSize ww_river_sizes[];
extern const WwChoices ww_river_size_choices;

/* It runs towards the sea, or else from the higher end of the line. From another river it is a
 * branch of that, or goes on with it if that was drawn just so far; and back to the same one, it
 * replaces the stretch between. A @size of 0 is the usual one. */
void ww_draw_river (WwMap *map, const WwPoint *points, int count, float size);
/* The river that was drawn on @before to make @map, or WW_NONE. */
int ww_find_drawn_river (const WwMap *map, const WwMap *before);
/* The row of ww_river_sizes that is nearest to its size. */
int ww_river_get_size_class (const WwMap *map, int id);
/* Fixes a river as it runs now, with its flow multiplied by @factor. */
void ww_pin_river (WwMap *map, int id, float factor);
void ww_resize_river (WwMap *map, int id, float size);
/* Pulls the river's point that is nearest to @from over to @to, and the stretch around it along. */
void ww_bend_river (WwMap *map, int id, WwPoint from, WwPoint to);
/* Its tributaries go too, except those that are the user's. No river rises in its basin again. */
void ww_dry_river (WwMap *map, int id);
/* How many tributaries ww_dry_river() would dry up with the river @id. */
int ww_count_drying_tributaries (const WwMap *map, int id);
