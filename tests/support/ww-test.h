/* What the tests share. Any failure in here fails the test. */
#pragma once

#include "edit/ww-stroke.h"
#include "model/ww-shape.h"
#include "model/ww-snapshot.h"

#define WW_FOR_EACH_CELL(cell, map)                                                                \
  for (int (cell) = 0; (cell) < ww_map_get_terrain (map)->mesh->n_cells; (cell)++)
#define WW_CELLS(map) (ww_map_get_terrain (map)->cells)
#define WW_MESH(map) (ww_map_get_terrain (map)->mesh)

/* Also gives the test a scratch folder, as its working directory. */
void ww_test_init (int *argc, char ***argv);
int ww_test_run (void);

WwSettings *ww_test_settings (const char *seed, WwPreset preset, int cells);
WwMap *ww_test_world (const char *seed, WwPreset preset, int cells);
WwMap *ww_test_ocean (int cells);
/* A Fantasy World snapshot of our own making, with the faults that real ones have. */
char *ww_test_snapshot_text (void);
/* The path of a real sample; or NULL, with the test skipped, where there are none. */
char *ww_test_sample (const char *name);

/* The text of a hand-written snapshot of five cells, with @from replaced by @to if not NULL. */
char *ww_test_five_cells (const char *from, const char *to);

/* Likewise for a realm world of two maps, whose first is three squares of 200 by two. */
char *ww_test_lantern_coast (const char *from, const char *to);
/* Writes that to world.txt, and opens it. */
WwSnapshot *ww_test_realm_world (const char *from, const char *to);
/* Likewise for a tile world of two chunks, with no faults. The city of Pennyford is at 2,2, and a
 * path leads right from it to the Old Cellar. */
char *ww_test_two_chunks (const char *from, const char *to);
/* These write that to two-chunks.json; the second opens it too. */
void ww_test_write_two_chunks (const char *from, const char *to);
WwSnapshot *ww_test_tile_world (const char *from, const char *to);
/* Writes someone else's Tiled map to yard.tmx, with the tileset, template and picture that it
 * needs. It has 6 × 4 tiles of 8 pixels. */
void ww_test_write_yard (void);
/* Has Tiled itself save the map @from as @to, in the format of that name. */
void ww_test_save_in_tiled (const char *from, const char *to);
/* A file of tests/fuzz/corpus. */
GBytes *ww_test_corpus (const char *reader, const char *name);
/* Writes a small dungeon of Watabou's to salt-vault.json, and returns that name. */
const char *ww_test_write_dungeon (void);
int ww_test_count_all (const WwSnapshot *snapshot, WwTableKind kind);
int ww_test_count_shapes (const WwMap *map, WwShapeKind kind);
/* The id of the entity with that name. */
int ww_test_find (const WwMap *map, WwTableKind kind, const char *name);

WwSnapshot *ww_test_open_all (const char *path);
WwMap *ww_test_parse (const char *text);
WwMap *ww_test_open (const char *path);
GBytes *ww_test_save (const WwMap *map);
WwMap *ww_test_reopen (const WwMap *map);
void ww_test_write_bytes (const char *path, GBytes *bytes);
void ww_test_write (const char *path, const char *text);
char *ww_test_read (const char *path);
gboolean ww_test_holds (const char *path, const char *part);
/* Replaces the first @from in a file, which must have one. */
void ww_test_replace (const char *path, const char *from, const char *to);
/* The lines that a plain diff of two files or folders finds, each after its < or >. */
char *ww_test_diff (const char *old, const char *new);
int ww_count_parts (const char *text, const char *part);

/* A stroke with a hard edge, which nature follows, from @from to @to. */
WwMap *ww_test_paint (const WwMap *map, WwLandform landform, float radius, WwPoint from,
                      WwPoint to);
/* Fills an outline, with a natural edge, and nature follows. */
WwMap *ww_test_lasso (const WwMap *map, WwBrush brush, int value, WwRect rect);
/* A sea of 40,000 cells with land from 300,200 to 1300,800. */
WwMap *ww_test_island (void);
/* The cell at a point, and how many cells have @value in a column. */
int ww_test_cell (const WwMap *map, float x, float y);
int ww_test_count (const WwMap *map, WwColumn column, double value);
/* The land cell that is furthest from any water. */
int ww_test_find_inland (const WwMap *map);
gboolean ww_test_runs_uphill (const WwMap *map, int cell);

/* Runs a command line, and checks its exit status. Returns what it printed: on standard output if
 * that was 0, else on standard error. */
char *ww_test_command (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Likewise for one that must succeed. */
char *ww_test_spawn (const char *command_line);
/* Likewise for worldwright-cli. */
char *ww_test_cli (const char *arguments, int status);
/* What worldwright-cli, which must succeed, printed on standard error. */
char *ww_test_cli_warnings (const char *arguments);
/* The path of the backup that @warnings tell of. */
char *ww_test_find_backup (const char *warnings);

/* A JSON file as another reader has it, with no spaces and the keys in their order. */
char *ww_test_read_plainly (const char *path);
void ww_assert_same_json (const char *path, const char *other);
/* The findings for @map alone. */
GArray *ww_test_check (const WwMap *map);
void ww_assert_valid (const WwMap *map);
void ww_assert_same_file (const WwMap *a, const WwMap *b);
void ww_assert_same_column (const WwMap *a, const WwMap *b, WwColumn column);
/* No river runs uphill, and each ends in water, in another river or at the map's edge. */
void ww_assert_sound_rivers (const WwMap *map);
void ww_assert_contains (const char *text, const char *part);

/* The freehand brushes, with the area brush counted once for each kind of area. */
int ww_test_count_brushes (void);
/* Sets the brush and the table of @stroke to one of those. */
void ww_test_pick_brush (WwStroke *stroke, int index);
