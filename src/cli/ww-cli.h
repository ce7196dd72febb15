/* What the commands of worldwright-cli share. */
#pragma once

#include "base/ww-job.h"
#include "export/common/ww-export-options.h"
#include "model/ww-snapshot.h"

typedef enum {
  WW_EXIT_DONE,
  WW_EXIT_FAILED,
  WW_EXIT_USAGE,
  WW_EXIT_PROBLEMS,
} WwExit;

typedef struct WwCli WwCli;

typedef struct {
  WwChoice choice; /* its name, and what it does */
  const char *arguments;
  /* Declares its options, calls ww_cli_parse(), and does the work. */
  gboolean (*run) (WwCli *cli, GError **error);
} WwCliCommand;

/* Runs @command with the words that follow its name, and reports how it went. */
WwExit ww_cli_run (const WwCliCommand *command, char **words);

/* Options are declared with an untranslated description, and asked for by name after parsing.
 * One with no @placeholder is a switch. */
void ww_cli_add (WwCli *cli, const char *name, const char *placeholder, const char *description);
/* Its help lists the ids. */
void ww_cli_add_choice (WwCli *cli, const char *name, const WwChoices *choices,
                        const char *description);
/* An option that sets a field of a record; its help comes from the field. */
void ww_cli_add_field (WwCli *cli, const char *name, const WwSchema *schema, const char *key);
/* --cell, which may be repeated. */
void ww_cli_add_cells (WwCli *cli, const char *description);
void ww_cli_add_output (WwCli *cli);
void ww_cli_add_grid_options (WwCli *cli);
void ww_cli_add_picture_options (WwCli *cli);
void ww_cli_add_page_options (WwCli *cli);
/* Fails unless exactly @n_arguments words are left besides the options. */
gboolean ww_cli_parse (WwCli *cli, int n_arguments, GError **error);
#define WW_ONE_OR_NONE (-1)

/* NULL if it may be left out, and was. */
const char *ww_cli_get_argument (const WwCli *cli, int index);
/* NULL if the option was not given. */
const char *ww_cli_get (const WwCli *cli, const char *name);
const char *ww_cli_require (const WwCli *cli, const char *name, GError **error);
/* Puts the option's name before the message of @error, and returns FALSE. */
gboolean ww_cli_blame (const char *name, GError **error);
gboolean ww_cli_has_cells (const WwCli *cli);
/* The numbers of those cells, in the order given. The caller frees the array of int. */
GArray *ww_cli_get_cells (const WwCli *cli, const WwGrid *grid, GError **error);
/* These leave @value as it is if the option was not given. */
gboolean ww_cli_get_number (const WwCli *cli, const char *name, double min, double max,
                            double *value, GError **error);
/* For a count of pixels or the like. Any fraction is dropped. */
gboolean ww_cli_get_count (const WwCli *cli, const char *name, int max, int *value, GError **error);
gboolean ww_cli_get_choice (const WwCli *cli, const char *name, const WwChoices *choices,
                            int *value, GError **error);
/* Appends the points of "X,Y X,Y …" to an array of WwPoint. */
gboolean ww_cli_get_points (const WwCli *cli, const char *name, GArray *points, GError **error);
/* Exactly @count of those. Leaves @points as they are if the option was not given. */
gboolean ww_cli_get_few_points (const WwCli *cli, const char *name, WwPoint *points, guint count,
                                GError **error);
/* Sets two fields of @record from --size, if that was given. */
gboolean ww_cli_get_size (const WwCli *cli, gpointer record, const char *width, const char *height,
                          GError **error);
gboolean ww_cli_get_area (const WwCli *cli, gboolean *given, WwRect *area, GError **error);
/* Sets the fields of @record whose options were given. */
gboolean ww_cli_apply_fields (const WwCli *cli, gpointer record, GError **error);

WwJob *ww_cli_get_job (const WwCli *cli);
void ww_cli_set_status (WwCli *cli, WwExit status);

/* Applies the style, layers and grid options that were given. */
gboolean ww_cli_apply_view (const WwCli *cli, WwMap *map, GError **error);
/* Applies the page options that were given, which may give @map a page. */
gboolean ww_cli_apply_page (const WwCli *cli, WwMap *map, GError **error);
/* Sets the extent and the paper of an export of @map, to which that has been done. */
gboolean ww_cli_choose_extent (const WwCli *cli, const WwMap *map, WwExportOptions *options,
                               GError **error);
/* Opens the file, with any view options applied to its maps. */
WwSnapshot *ww_cli_open (WwCli *cli, const char *path, GError **error);
/* The map that --map names, or the first. */
const WwMap *ww_cli_choose_map (const WwCli *cli, const WwSnapshot *snapshot, GError **error);
/* By its id or its name. */
const WwLocation *ww_cli_find_location (const WwMap *map, const char *wanted, GError **error);
/* Returns only the map that --map names. Without that option, it returns all maps if @all is set,
 * and else the first. */
WwSnapshot *ww_cli_narrow (const WwCli *cli, const WwSnapshot *snapshot, gboolean all,
                           GError **error);
/* Fails early if --output is missing, or its format cannot be told. */
gboolean ww_cli_check_output (const WwCli *cli, GError **error);
/* After that check, writes to --output, in the format that --format or its extension names. */
gboolean ww_cli_save (WwCli *cli, const WwSnapshot *snapshot, GError **error);
/* The same, for a command whose --area is not the picture's. */
gboolean ww_cli_save_whole (WwCli *cli, const WwSnapshot *snapshot, GError **error);
/* Likewise for a command that has added @map. A format that holds one map gets that one. Prints
 * its id. */
gboolean ww_cli_save_added (WwCli *cli, const WwSnapshot *snapshot, const WwMap *map,
                            GError **error);
/* Opens the first argument, changes one map, and saves the whole document. */
typedef WwMap *(*WwCliEditFunc) (const WwMap *map, gpointer data, GError **error);
gboolean ww_cli_edit (WwCli *cli, gboolean needs_terrain, WwCliEditFunc edit, gpointer data,
                      GError **error);
/* Writes to standard output; a WwSinkFunc. */
void ww_cli_print (const char *text, gsize length, gpointer cli);

/* The options of "generate" that make a region instead of a world. */
void ww_cli_add_region_options (WwCli *cli);
gboolean ww_cli_asks_for_region (const WwCli *cli);
WwMap *ww_cli_generate_region (WwCli *cli, const WwSettings *settings, GError **error);

gboolean ww_cli_generate (WwCli *cli, GError **error);
gboolean ww_cli_paint (WwCli *cli, GError **error);
gboolean ww_cli_resize (WwCli *cli, GError **error);
gboolean ww_cli_detail (WwCli *cli, GError **error);
gboolean ww_cli_refresh (WwCli *cli, GError **error);
gboolean ww_cli_stock (WwCli *cli, GError **error);
gboolean ww_cli_plan (WwCli *cli, GError **error);
gboolean ww_cli_rename (WwCli *cli, GError **error);
gboolean ww_cli_populate (WwCli *cli, GError **error);
gboolean ww_cli_terrain (WwCli *cli, GError **error);
gboolean ww_cli_divide (WwCli *cli, GError **error);
gboolean ww_cli_fog (WwCli *cli, GError **error);
gboolean ww_cli_picture (WwCli *cli, GError **error);
gboolean ww_cli_tiles (WwCli *cli, GError **error);
gboolean ww_cli_export (WwCli *cli, GError **error);
gboolean ww_cli_thumbnail (WwCli *cli, GError **error);
gboolean ww_cli_list (WwCli *cli, GError **error);
gboolean ww_cli_check (WwCli *cli, GError **error);
gboolean ww_cli_route (WwCli *cli, GError **error);
