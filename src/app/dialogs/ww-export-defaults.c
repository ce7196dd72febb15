#include "app/dialogs/ww-export-defaults.h"

#include <gtk/gtk.h>

#include "export/ww-export.h"

#define MOST_KEYED_CELLS 2000 /* The key to more is too long to come unasked. */

WwPaperKind
ww_get_usual_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? WW_PAPER_LETTER
                                                                            : WW_PAPER_A4;
}

static int
get_usual_width (const WwMap *map)
{
  double longest = MAX (map->info->width, map->info->height);
  double pixels = ww_map_get_pixels_per_unit (map);

  if (ww_map_get_tiles (map) != NULL)
    return MAX ((int) (pixels * map->info->width / ceil (pixels * longest / WW_MAX_PICTURE_SIDE)),
                1);
  return (int) CLAMP (2 * rint (map->info->width), 1600, 8000);
}

static gboolean
is_offered (const int *offered, int format)
{
  for (const int *each = offered; *each >= 0; each++)
    if (*each == format)
      return TRUE;
  return FALSE;
}

/* An option that did not apply last time keeps its default, and so does the width of another map.
 */
static void
recall_options (const WwExportJob *last, const WwMap *map, const int *offered,
                WwExportOptions *options)
{
  int usual_width = options->width;

  if (last == NULL || !is_offered (offered, last->options->format))
    return;
  for (int i = 0; i < ww_export_schema.n_fields; i++)
    if (!ww_field_is_initial (&ww_export_schema.fields[i], last->options))
      ww_field_copy (&ww_export_schema.fields[i], options, last->options);
  options->format = last->options->format;
  if (last->map != map->info->id)
    options->width = usual_width;
}

static gboolean
is_for_crawling (const WwMap *map)
{
  if (map->grid->numbers == WW_NUMBERS_NONE || !ww_view_shows_grid (map->view))
    return FALSE;

  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  return grid != NULL && ww_grid_count (grid) <= MOST_KEYED_CELLS;
}

static gboolean
is_stocked (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwLocation *) ww_table_at (map->locations, row))->roll != NULL)
      return TRUE;
  return FALSE;
}

/* Numbers on a map are there to be looked up, and a stocked one is for the table. */
static void
suit_crawl (const WwExportJob *last, const WwMap *map, WwExportOptions *options)
{
  if (!is_for_crawling (map))
    return;
  if (last == NULL || last->options->format != WW_EXPORT_PDF)
    options->with_key = TRUE;
  if (last == NULL && is_stocked (map))
    options->format = WW_EXPORT_PDF;
}

WwExportOptions *
ww_export_suggest_options (const WwExportContext *ctx, const int *offered, gboolean to_print)
{
  g_return_val_if_fail (ctx != NULL && offered != NULL, NULL);

  WwExportOptions *options = ww_record_new (&ww_export_schema);
  const WwMap *map = ww_session_get_map (ctx->session);
  const WwExportJob *last = ww_session_get_last_export (ctx->session);

  options->format = WW_EXPORT_PNG;
  options->width = get_usual_width (map);
  options->cell_pixels = ww_tabletop_get_pixels (WW_TABLETOP_NONE);
  recall_options (last, map, offered, options);
  if (last == NULL)
    options->smooth = !ww_map_has_page (map);
  suit_crawl (last, map, options);
  if (to_print)
    options->format = WW_EXPORT_PDF;
  if ((to_print || (options->format == WW_EXPORT_PDF && options->with_key)) &&
      options->paper == WW_PAPER_NONE)
    options->paper = ww_get_usual_paper ();
  options->isometric |= ctx->scene != NULL && ctx->scene->projection == WW_PROJECTION_ISOMETRIC;
  return options;
}
