#include "export/games/ww-foundry.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ww-resources.h"
#include "edit/ww-redact.h"
#include "export/common/ww-replacement.h"
#include "export/games/ww-barriers.h"
#include "export/games/ww-foundry-documents.h"
#include "export/pictures/ww-bands.h"
#include "export/pictures/ww-tabletop.h"
#include "formats/json/ww-json-writer.h"
#include "model/ww-plan.h"
#include "render/paint/ww-draw-log.h"

#define PICTURE "map.jpg"
#define SCRIPT "import.mjs"
#define GRIDLESS_SIDE 4800. /* pixels */
#define LONGEST_ID 40

/* A module's id is the name of its folder, in small letters, digits and hyphens. */
static char *
name_module (const WwExportRequest *request)
{
  const char *title = ww_map_get_title (request->map);
  g_autofree char *ascii = g_str_to_ascii (title, "C"),
                  *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, title, -1);
  GString *id = g_string_new ("worldwright-");

  for (const char *c = ascii; *c != '\0' && id->len < LONGEST_ID; c++) {
    if (g_ascii_isalnum (*c))
      g_string_append_c (id, g_ascii_tolower (*c));
    else if (id->str[id->len - 1] != '-')
      g_string_append_c (id, '-');
  }
  /* Titles in other scripts would all come to the same. */
  g_string_append_printf (id, id->str[id->len - 1] == '-' ? "%.4s" : "-%.4s", sum);
  if (request->options->player)
    g_string_append (id, "-players");
  return g_string_free (id, FALSE);
}

/* Walls hide a dungeon's secret rooms until they are found, so the picture needs to have them. */
static void
restore_rooms (WwMap *redacted, const WwMap *whole)
{
  static const WwTableKind tables[] = { WW_TABLE_SHAPES, WW_TABLE_STAMPS, WW_TABLE_ASSETS };
  g_autoptr (WwMap) disguised = ww_plan_disguise_secrets (whole);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    ww_map_set_table (redacted, tables[i], disguised->tables[tables[i]]);
}

/* The players see the scene, so even the game master's has no undiscovered place on its picture. */
static WwMap *
prepare_picture (const WwMap *exported, const WwExportOptions *options)
{
  WwMap *map = ww_map_copy (exported);
  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);

  view->layers &= ~(WW_DECORATION_LAYERS | WW_LAYER (DETAIL_FRAMES) | WW_LAYER (PARTY));
  if (options->hide_labels)
    view->layers &= ~WW_LAYER (LABELS);
  if (options->player)
    return map;

  g_autoptr (WwMap) whole = map;
  g_autoptr (WwFog) no_fog = ww_record_new (&ww_fog_schema);

  ww_map_set_part (whole, WW_PART_FOG, no_fog);

  WwMap *redacted = ww_redact_map (whole);

  if (ww_map_has_rooms (whole))
    restore_rooms (redacted, whole);
  return redacted;
}

/* 0 for a scene without a grid. */
static int
choose_cell_pixels (const WwMap *map, int wanted, WwJob *job)
{
  int usual = wanted > 0 ? wanted : ww_tabletop_get_pixels (WW_TABLETOP_FOUNDRY),
      most = ww_tabletop_fit_pixels (map, ww_map_get_bounds (map));

  if (!ww_view_shows_grid (map->view))
    return 0;
  if (map->grid->type > WW_TILING_SQUARE) {
    ww_job_warn (job, NULL,
                 _ ("Foundry has only squares and hexes, so the scene has no grid of its own"));
    return 0;
  }
  if (most < WW_FEWEST_CELL_PIXELS) {
    ww_job_warn (job, NULL,
                 _ ("The grid is too fine for a picture that every player’s screen can show, so "
                    "the scene has no grid of its own"));
    return 0;
  }
  if (most < usual)
    ww_job_warn (job, NULL,
                 _ ("A cell has %d pixels instead of %d, as a larger picture may show black on "
                    "some players’ screens"),
                 most, usual);
  return MIN (most, usual);
}

static WwLayout *
lay_out (const WwMap *shown, int cell_pixels, int width, const WwScene *previous, GError **error)
{
  WwExportOptions options = { .format = WW_EXPORT_JPEG,
                              .extent = WW_EXTENT_MAP,
                              .width = cell_pixels > 0 ? 0 : width,
                              .tabletop = cell_pixels > 0 ? WW_TABLETOP_FOUNDRY : WW_TABLETOP_NONE,
                              .cell_pixels = cell_pixels,
                              .is_seen_close = TRUE };
  WwLayout *layout = ww_layout_new (shown, &options, previous, error);

  if (layout != NULL)
    layout->scene->is_for_table = TRUE;
  return layout;
}

WwLayout *
ww_foundry_lay_out (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
                    GError **error)
{
  g_return_val_if_fail (map != NULL && options != NULL, NULL);

  g_autoptr (WwMap) shown = prepare_picture (map, options);

  return lay_out (shown, 0, 0, previous, error);
}

/* The width of the picture for a scene that has no grid. */
static int
choose_width (const WwMap *map, const WwExportOptions *options)
{
  if (options->width > 0)
    return options->width;
  return (int) MAX (GRIDLESS_SIDE * map->info->width / MAX (map->info->width, map->info->height),
                    1);
}

/* The script asks its question in the language of the export. */
static GBytes *
write_manifest (const WwExportRequest *request, const char *id)
{
  const char *name = ww_map_get_title (request->map);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autofree char *title = request->options->player
                               ? g_strdup_printf (_ ("%s (Players’ Copy)"), name)
                               : g_strdup (name),
                  *question = g_strdup_printf (
                      _ ("“%s” has been exported again. Update its scene, pins and journal? Pages "
                         "that you have added stay, but changes to the exported ones are lost."),
                      name);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "id"), id);
  ww_json_write_text (ww_json_write_key (writer, "title"), title);
  ww_json_write_text (ww_json_write_key (writer, "description"),
                      _ ("A map from Worldwright, with its journal."));
  ww_json_write_text (ww_json_write_key (writer, "version"), "1.0.0");
  ww_json_write_raw (ww_json_write_key (writer, "compatibility"),
                     "{\"minimum\":\"" WW_FOUNDRY_VERSION "\"}");
  ww_json_write_raw (ww_json_write_key (writer, "esmodules"), "[\"" SCRIPT "\"]");
  ww_json_begin_object (ww_json_write_key (writer, "flags"), WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "question"), question);
  ww_json_end (writer);
  ww_json_end (writer);
  return ww_json_finish (writer);
}

static GBytes *
write_script (const char *id)
{
  g_autoptr (GBytes) source = ww_resource_get ("/foundry/" SCRIPT);
  GString *script = g_string_new (g_bytes_get_data (source, NULL));

  g_string_replace (script, "@MODULE@", id, 1);
  return g_string_free_to_bytes (script);
}

/* Takes @bytes. */
static gboolean
add_file (WwReplacement *replacement, const char *folder, const char *name, GBytes *bytes,
          GError **error)
{
  g_autoptr (GBytes) taken = bytes;
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return taken != NULL && ww_replacement_write (replacement, path, taken, error);
}

static gboolean
write_module (const WwExportRequest *request, const WwFoundryModule *module, const char *folder,
              GError **error)
{
  g_autoptr (WwReplacement) replacement = ww_replacement_new (request);
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  return add_file (replacement, folder, PICTURE,
                   ww_jpeg_encode_layout (module->layout, request->job, error), error) &&
         add_file (replacement, folder, "documents.json", ww_foundry_write_documents (module),
                   error) &&
         add_file (replacement, folder, SCRIPT, write_script (module->id), error) &&
         add_file (replacement, folder, "module.json", write_manifest (request, module->id),
                   error) &&
         ww_draw_log_report (log, request->job, error) &&
         ww_replacement_commit (replacement, request->job, error);
}

gboolean
ww_foundry_export (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (WwSnapshot) alone = ww_snapshot_new (request->map);
  g_autoptr (GPtrArray) articles = ww_compendium_new (alone, request->job, error);
  g_autoptr (WwMap) shown = prepare_picture (request->map, request->options);
  int cell_pixels = choose_cell_pixels (shown, request->options->cell_pixels, request->job);
  g_autoptr (WwLayout) layout =
      articles != NULL
          ? lay_out (shown, cell_pixels, choose_width (shown, request->options), NULL, error)
          : NULL;
  g_autofree char *id = name_module (request), *folder = g_build_filename (request->path, id, NULL);

  if (layout == NULL || !ww_make_folder (folder, error))
    return FALSE;

  g_autoptr (GArray) barriers =
      ww_map_has_rooms (request->map) ? ww_list_barriers (layout, request->map) : NULL;
  WwFoundryModule module = { .id = id,
                             .articles = articles,
                             .layout = layout,
                             .barriers = barriers,
                             .picture = PICTURE,
                             .cell_pixels = cell_pixels,
                             .is_for_players = request->options->player };

  if (write_module (request, &module, folder, error))
    return TRUE;
  /* This succeeds only if the folder is empty, as a new one is. */
  g_rmdir (folder);
  return FALSE;
}
