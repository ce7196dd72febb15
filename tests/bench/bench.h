/* What the benchmarks without a window share. */
#pragma once

#include "render/ww-render.h"

#define BENCH_PLANS 100
#define RUNS 7
#define YARDSTICK_POINTS 100000
#define VIEW_WIDTH 1600
#define VIEW_HEIGHT 1000

/* The milliseconds since *@since, which becomes now. */
float bench_lap (gint64 *since);
/* Of RUNS times. */
void bench_print_median (const char *name, float *times);
void bench_print_memory (const char *name);

/* The world of the default settings, always from the same seed. */
WwMap *bench_generate_world (void);
/* That world, then BENCH_PLANS plans, then 20 detail maps. */
WwSnapshot *bench_make_campaign (void);
WwPoint bench_find_heartland (const WwMap *map);
/* One redraw of a view around @centre, with its labels, in milliseconds. */
float bench_redraw (const WwScene *scene, WwPoint centre, double scale);

void bench_print_heading (const char *heading);
void bench_print_note (const char *note);
void bench_print (const char *name, double value, const char *unit);
/* With a target that does not depend on the machine's speed. */
void bench_print_within (const char *name, double value, const char *unit, double target);
/* Runs a program, which must succeed. Returns the ms that it took, and sets @peak to its MiB. */
float bench_run (const char *program, const char *arguments, long *peak);
/* A scratch folder, as the working directory. */
char *bench_enter_folder (void);
void bench_remove_folder (const char *folder);

/* Times Delaunator now, as the machine's speed drifts, and scales the targets that follow by it.
 * Returns its ms; or 0, leaving the targets as they are, if WW_DELAUNATOR does not name its module.
 */
float bench_calibrate (void);
/* With the scaled target, which is for a machine on which Delaunator takes 57 ms. */
void bench_print_against (const char *name, float time, float target);
