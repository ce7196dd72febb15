/* Reads a tile world that we exported, from any one of its maps. */
#include <glib/gi18n.h>

#include "formats/tiled/ww-tiled-private.h"
#include "formats/wwmap/ww-tiles-json.h"
#include "formats/wwmap/ww-wwmap.h"

typedef struct {
  const WwTiledFile *opened;
  int opened_id; /* of its map */
  gboolean is_opened_read;
  WwSnapshot *snapshot;
  WwRules *rules;
  GHashTable *by_stem; /* the maps, by the names of their files without an extension */
  GArray *doors;
  WwJob *job;
} Reading;

static char *
dup_stem (const char *name)
{
  char *stem = g_path_get_basename (name);

  if (strrchr (stem, '.') > stem)
    *strrchr (stem, '.') = '\0';
  return stem;
}

/* If the user has saved the maps in another of Tiled's formats, they all have the ending of the one
 * that was opened. Returns NULL, with a warning, if it is not there; and with @error if damaged. */
static WwTiledFile *
open_sibling (const Reading *ctx, const char *name, GError **error)
{
  const char *ending = ctx->opened->path != NULL ? strrchr (ctx->opened->path, '.') : NULL;
  g_autofree char *stem = dup_stem (name), *given = g_path_get_basename (name);
  const char *const endings[] = { ending != NULL && strchr (ending, '/') == NULL ? ending : ".tmj",
                                  given + strlen (stem), ".tmj", ".tmx" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *candidate = g_strconcat (stem, endings[i], NULL),
                    *path = ww_tiled_resolve (ctx->opened->path, candidate);

    if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
      continue;

    WwTiledFile *file = ww_tiled_file_open (path, ctx->job, error);

    if (file == NULL)
      g_prefix_error (error, "%s: ", candidate);
    return file;
  }
  ww_job_warn (ctx->job, name,
               _ ("this map’s file is not in the same folder as the one that was opened, so it is "
                  "left out"));
  return NULL;
}

/* Parses the JSON that a property of the map holds. A problem with it is one of that property. */
static WwJsonFile *
parse_property (const WwTiledFile *file, const char *name, WwJob *job)
{
  const char *text = ww_tiled_get_text_property (&file->root, name);
  WwJsonFile *json = ww_json_file_new (job);

  if (text != NULL)
    ww_json_file_add (json, name, WW_REQUIRED, text, strlen (text));
  return json;
}

static WwSnapshot *
read_rest (const WwTiledFile *file, WwJob *job, GError **error)
{
  g_autoptr (WwJsonFile) json = parse_property (file, WW_TILED_REST, job);
  WwJson root = ww_json_file_get_root (json);

  return ww_wwmap_read (WW_AT (&root, WW_TILED_REST), job, error);
}

/* The file that was opened stands in for the one with its map, whatever it is called now. */
static gboolean
add_map (Reading *ctx, const WwTiledFile *file, const char *name, GError **error)
{
  g_autoptr (WwSnapshot) rest = read_rest (file, ctx->job, error);

  if (rest != NULL && file != ctx->opened && !ctx->is_opened_read &&
      ww_snapshot_at (rest, 0)->info->id == ctx->opened_id)
    return add_map (ctx, ctx->opened, name, error);

  WwMap *map = rest != NULL ? ww_map_copy (ww_snapshot_at (rest, 0)) : NULL;

  if (map != NULL) {
    if (ww_snapshot_find (ctx->snapshot, map->info->id) != NULL)
      ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->id =
          ww_snapshot_find_free_id (ctx->snapshot) % WW_MAX_ID;
    g_ptr_array_add (ctx->snapshot->maps, map);
    g_hash_table_insert (ctx->by_stem, dup_stem (name), map);
    ctx->is_opened_read |= file == ctx->opened;
    ww_tiled_read_own_map (file, map, ctx->rules, ctx->doors, ctx->job);
  }
  if (map != NULL && ww_json_file_finish (file->root.file, error))
    return TRUE;
  if (file != ctx->opened)
    g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
add_other_maps (Reading *ctx, const WwTiledFile *first, GError **error)
{
  g_autoptr (WwJsonFile) json = parse_property (first, WW_TILED_MAPS, ctx->job);
  WwJson root = ww_json_file_get_root (json), names = ww_json_member (&root, WW_TILED_MAPS);

  for (int i = 0, count = ww_json_array (&names, WW_OPTIONAL, WW_MAX_MAPS - 2); i < count; i++) {
    const char *name = ww_json_text (WW_NTH (&names, i), WW_REQUIRED);
    g_autofree char *stem = name != NULL ? dup_stem (name) : NULL;
    g_autoptr (GError) failure = NULL;
    g_autoptr (WwTiledFile) file = stem != NULL && !g_hash_table_contains (ctx->by_stem, stem)
                                       ? open_sibling (ctx, name, &failure)
                                       : NULL;

    if (failure != NULL || (file != NULL && !add_map (ctx, file, name, &failure)) ||
        !ww_job_advance (ctx->job, 0.3 + 0.7 * i / count, N_ ("Reading"), &failure)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  }
  return ww_json_file_finish (json, error);
}

/* Every map has a copy of the tileset, so what the user changed in the one that was opened counts.
 */
static gboolean
read_rules (Reading *ctx, const WwTiledFile *first, GError **error)
{
  g_autoptr (WwJsonFile) json = parse_property (first, WW_TILED_RULES, ctx->job);
  g_autoptr (WwTiledKey) key = ww_tiled_key_new (ctx->opened, NULL);
  WwJson root = ww_json_file_get_root (json);

  ctx->rules = ww_rules_read (WW_AT (&root, WW_TILED_RULES));
  g_clear_pointer (&ctx->rules->tiled, ww_tiled_map_unref);
  ww_tiled_key_read_rules (key, ctx->rules);
  return ww_json_file_finish (json, error);
}

static void
link_doors (const Reading *ctx)
{
  for (guint i = 0; i < ctx->doors->len; i++) {
    const WwTiledDoor *door = &g_array_index (ctx->doors, WwTiledDoor, i);
    g_autofree char *stem = dup_stem (door->target);
    const WwMap *target = g_hash_table_lookup (ctx->by_stem, stem);
    WwLocation *location = ww_map_edit_entity (door->map, WW_TABLE_LOCATIONS, door->location);
    WwTile arrival;

    if (target == NULL)
      continue;
    location->link = target->info->id;
    ww_location_find_arrival (location, target, &arrival);
    if (door->arrival.x >= 0 && door->arrival.y >= 0 && !ww_tile_equal (arrival, door->arrival)) {
      location->to_x = door->arrival.x;
      location->to_y = door->arrival.y;
    }
  }
}

static gboolean
read_world (Reading *ctx, GError **error)
{
  const char *world = ww_tiled_get_our_property (&ctx->opened->root, "world");
  const char *own_name = ctx->opened->path != NULL ? ctx->opened->path : "";
  g_autoptr (WwSnapshot) rest = read_rest (ctx->opened, NULL, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (WwTiledFile) other =
      rest != NULL && world != NULL ? open_sibling (ctx, world, &failure) : NULL;
  const WwTiledFile *first = other != NULL ? other : ctx->opened;

  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (rest == NULL)
    return FALSE;
  ctx->opened_id = ww_snapshot_at (rest, 0)->info->id;
  if (!read_rules (ctx, first, error) ||
      !add_map (ctx, first, other != NULL ? world : own_name, error) ||
      !add_other_maps (ctx, first, error) ||
      (!ctx->is_opened_read && !add_map (ctx, ctx->opened, own_name, error)))
    return FALSE;
  link_doors (ctx);
  ww_snapshot_update_interiors (ctx->snapshot);
  return TRUE;
}

static void
door_clear (gpointer door)
{
  g_free (((WwTiledDoor *) door)->target);
}

WwSnapshot *
ww_tiled_read_world (const WwTiledFile *file, WwJob *job, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (NULL);
  g_autoptr (GHashTable) by_stem = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (WwTiledDoor));
  Reading ctx = {
    .opened = file, .snapshot = snapshot, .by_stem = by_stem, .doors = doors, .job = job
  };

  g_array_set_clear_func (doors, door_clear);

  gboolean done = read_world (&ctx, error);

  g_clear_pointer (&ctx.rules, ww_rules_unref);
  return done ? g_steal_pointer (&snapshot) : NULL;
}
