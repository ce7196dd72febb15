#include "app/dialogs/ww-export-offers.h"

#include "export/ww-exporters.h"
#include "model/ww-plan.h"

static gboolean
has_fog (const WwExportContext *ctx, WwExportFormat format)
{
  const WwSnapshot *snapshot = ww_session_get_snapshot (ctx->session);

  for (int i = 0;
       ww_export_has_trait (format, WW_EXPORT_HOLDS_ALL_MAPS) && i < ww_snapshot_count (snapshot);
       i++)
    if (ww_snapshot_at (snapshot, i)->fog->hidden != NULL)
      return TRUE;
  return ww_session_get_map (ctx->session)->fog->hidden != NULL;
}

static gboolean
has_cells (const WwMap *map)
{
  return ww_map_has_rooms (map) || ww_view_shows_grid (map->view);
}

static gboolean
is_by_the_inch (const WwExportContext *ctx, const WwExportOptions *chosen)
{
  return chosen->inch_cells && ww_export_takes_option (chosen->format, "inch_cells") &&
         has_cells (ww_session_get_map (ctx->session));
}

gboolean
ww_export_is_of_page (const WwExportContext *ctx, const WwExportOptions *chosen)
{
  return ww_export_takes_option (chosen->format, "extent") && chosen->extent == WW_EXTENT_PAGE &&
         ww_map_has_page (ww_session_get_map (ctx->session)) && !is_by_the_inch (ctx, chosen);
}

/* Whether an option of the chosen format goes with the other choices. */
static gboolean
fits_other_choices (const WwExportContext *ctx, const WwExportOptions *chosen, const char *key)
{
  static const char *const for_tabletops[] = { "cell_pixels", "hide_grid", "hide_labels", NULL };
  static const char *const not_for_tabletops[] = { "isometric", "paper", "dpi", "width", NULL };
  static const char *const not_for_pages[] = { "paper",       "width",       "cropped",
                                               "tabletop",    "cell_pixels", "hide_grid",
                                               "hide_labels", NULL };
  static const char *const not_by_the_inch[] = { "extent", "paper",     "width",
                                                 "dpi",    "isometric", NULL };
  const WwMap *map = ww_session_get_map (ctx->session);
  gboolean tabletop = chosen->tabletop != WW_TABLETOP_NONE &&
                      ww_export_takes_option (chosen->format, "tabletop") &&
                      !ww_export_is_of_page (ctx, chosen);

  if (ww_export_is_of_page (ctx, chosen) && g_strv_contains (not_for_pages, key))
    return FALSE;
  if (is_by_the_inch (ctx, chosen) && g_strv_contains (not_by_the_inch, key))
    return FALSE;
  if (g_str_equal (key, "inch_cells"))
    return has_cells (map);
  if (g_str_equal (key, "extent"))
    return ww_map_has_page (map);
  if (g_str_equal (key, "skip_empty"))
    return chosen->with_key || !ww_export_takes_option (chosen->format, "with_key");
  if (g_str_equal (key, "world_file"))
    return ww_map_get_terrain (map) != NULL && !chosen->isometric && !tabletop;
  if (g_str_equal (key, "smooth"))
    return ww_styles[map->view->style].is_two_tone;
  if (g_str_equal (key, "with_fog"))
    return !chosen->player && has_fog (ctx, chosen->format);
  if (g_str_equal (key, "isometric") && ww_map_get_terrain (map) == NULL &&
      (ctx->scene == NULL || ctx->scene->projection != WW_PROJECTION_ISOMETRIC))
    return FALSE;
  /* The visible part is known only in the projection that the canvas shows. */
  if (g_str_equal (key, "cropped"))
    return ctx->scene != NULL &&
           (!tabletop && chosen->isometric) == (ctx->scene->projection == WW_PROJECTION_ISOMETRIC);
  return !g_strv_contains (tabletop ||
                                   ww_export_has_trait (chosen->format, WW_EXPORT_IS_FOR_TABLETOP)
                               ? not_for_tabletops
                               : for_tabletops,
                           key);
}

WwExportOptions *
ww_export_narrow_options (const WwExportContext *ctx, const WwExportOptions *chosen, GString *keys)
{
  WwExportOptions *options = ww_record_new (&ww_export_schema);
  gboolean on_paper =
      ww_export_is_of_page (ctx, chosen) ||
      (chosen->paper != WW_PAPER_NONE && ww_export_takes_option (chosen->format, "paper"));

  options->format = chosen->format;
  options->player = chosen->player;
  options->area = ctx->visible;
  g_string_append (keys, "format player");
  for (int i = 0; i < ww_export_schema.n_fields; i++) {
    const WwField *field = &ww_export_schema.fields[i];

    if (!ww_export_takes_option (chosen->format, field->key) ||
        !fits_other_choices (ctx, chosen, field->key))
      continue;
    ww_field_copy (field, options, chosen);
    if (!g_str_equal (field->key, on_paper ? "width" : "dpi"))
      g_string_append_printf (keys, " %s", field->key);
  }
  return options;
}
