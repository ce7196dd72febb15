#include "export/games/ww-tiled-world.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

#define LONGEST_KEY 80 /* bytes of it in a file's name */

/* Tiled would take what comes before a colon for the scheme of an address. */
static char *
dup_stem (const char *name)
{
  char *stem = g_strdelimit (g_strdup (name), ":", '-');

  if (strrchr (stem, '.') > stem)
    *strrchr (stem, '.') = '\0';
  return stem;
}

char *
ww_tiled_name_pictures (const char *name)
{
  g_autofree char *stem = dup_stem (name);

  return g_strconcat (stem, "-tiles", NULL);
}

/* A map that is no city or dungeon has no id in the game, and goes by its name. */
static char *
dup_name_as_key (const WwMap *map)
{
  g_autofree char *ascii = g_str_to_ascii (map->info->name != NULL ? map->info->name : "", "C");
  g_auto (GStrv) words = g_str_tokenize_and_fold (ascii, NULL, NULL);

  return *words != NULL ? g_strjoinv ("_", words) : g_strdup_printf ("map_%d", map->info->id);
}

/* The name is made of the first map's file, the map's key, and the number of a further level. */
static char *
name_file (const WwTiledWorld *world, const WwMap *map, const char *first_name, GHashTable *taken)
{
  const WwMap *first = ww_levels_get_first (world->levels, map->info->id);
  int level = ww_levels_get_index (world->levels, map->info->id);
  g_autofree char *stem = dup_stem (first_name),
                  *key = first != NULL ? ww_tile_map_dup_key (first) : dup_name_as_key (map);
  g_autoptr (GString) name = g_string_new (NULL);

  g_string_printf (name, "%s-%.*s", stem, LONGEST_KEY,
                   g_strcanon (key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_'));
  if (level > 0)
    g_string_append_printf (name, "-%d", level);
  for (int number = 2, length = (int) name->len;
       !g_hash_table_add (taken, g_utf8_strdown (name->str, -1)); number++)
    g_string_append_printf (g_string_truncate (name, length), "_%d", number);
  return g_strconcat (
      name->str, strrchr (first_name, '.') > first_name ? strrchr (first_name, '.') : ".tmj", NULL);
}

static void
name_files (WwTiledWorld *world, const char *first_name, gboolean keeps_names)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < world->maps->len; i++) {
    const WwMap *map = world->maps->pdata[i];
    const char *kept = keeps_names ? map->tile_map->file : NULL;

    if (i > 0 && kept == NULL)
      continue;

    g_autofree char *stem = dup_stem (i == 0 ? first_name : kept);

    g_hash_table_add (taken, g_utf8_strdown (stem, -1));
    g_hash_table_insert (world->names, GINT_TO_POINTER (map->info->id),
                         g_path_get_basename (i == 0 ? first_name : kept));
  }
  for (guint i = 0; i < world->maps->len; i++) {
    const WwMap *map = world->maps->pdata[i];

    if (ww_tiled_world_get_name (world, map->info->id) == NULL)
      g_hash_table_insert (world->names, GINT_TO_POINTER (map->info->id),
                           name_file (world, map, first_name, taken));
  }
}

/* The terrains with high ids come last, as they are the only squares that an edit can add. */
static void
fill_sheet (WwTiledWorld *world, const WwRules *rules)
{
  g_autofree guint8 *is_used = g_new0 (guint8, WW_MAX_TILE_ID + 2);

  world->side = rules->image != NULL ? rules->sheet->side : WW_SPRITE_SIDE;
  world->sprites = ww_sprites_new (rules, NULL);
  world->sprite_sheet = ww_sprite_sheet_new (rules);
  ww_sprite_sheet_add_all (world->sprite_sheet);
  for (guint i = 0; i < world->maps->len; i++) {
    const WwTiles *tiles = ((const WwMap *) world->maps->pdata[i])->ground.tiles;
    WwTileRect all = ww_tiles_get_rect (tiles);

    WW_FOR_EACH_TILE (tile, all)
      is_used[1 + ww_tiles_get (tiles, tile)] = TRUE;
  }
  for (int id = WW_NONE; id <= WW_MAX_TILE_ID; id++)
    if (is_used[1 + id] || ww_table_find (rules->terrains, id) != NULL)
      ww_sprite_sheet_add (world->sprite_sheet, WW_SPRITE_PLAIN (id));
}

static const WwMap *
find_first_map (const WwSnapshot *snapshot, const char *name, gboolean keeps_names)
{
  const WwMap *first = ww_snapshot_find_overworld (snapshot);

  for (int i = ww_snapshot_count (snapshot) - 1; i >= 0; i--) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (keeps_names && g_strcmp0 (map->tile_map->file, name) == 0)
      return map;
    if (ww_map_get_tiles (map) != NULL && (first == NULL || ww_map_is_interior (first)))
      first = map;
  }
  return first;
}

WwTiledWorld *
ww_tiled_world_new (const WwSnapshot *snapshot, const char *name, const char *image,
                    gboolean keeps_names, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && name != NULL, NULL);

  const WwMap *first = find_first_map (snapshot, name, keeps_names);

  if (first == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("That format is for tile maps, and this map has no tiles"));
    return NULL;
  }

  WwTiledWorld *world = g_new0 (WwTiledWorld, 1);
  g_autofree char *pictures = ww_tiled_name_pictures (name);

  world->snapshot = snapshot;
  world->maps = g_ptr_array_new ();
  world->names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  world->levels = ww_levels_new (snapshot);
  g_ptr_array_add (world->maps, (gpointer) first);
  for (int i = 0; i < ww_snapshot_count (snapshot) && ww_map_get_tiled (first) == NULL; i++)
    if (ww_map_get_tiles (ww_snapshot_at (snapshot, i)) != NULL &&
        ww_snapshot_at (snapshot, i) != first)
      g_ptr_array_add (world->maps, (gpointer) ww_snapshot_at (snapshot, i));
  name_files (world, name, keeps_names);
  if (ww_map_get_tiled (first) != NULL)
    return world;
  world->image = image != NULL ? g_strdup (image) : g_strconcat (pictures, ".png", NULL);
  fill_sheet (world, first->ground.rules);
  return world;
}

void
ww_tiled_world_free (WwTiledWorld *world)
{
  g_ptr_array_unref (world->maps);
  g_hash_table_unref (world->names);
  ww_levels_free (world->levels);
  g_clear_pointer (&world->sprites, ww_sprites_unref);
  g_clear_pointer (&world->sprite_sheet, ww_sprite_sheet_free);
  g_free (world->image);
  g_free (world);
}

const char *
ww_tiled_world_get_name (const WwTiledWorld *world, int id)
{
  return g_hash_table_lookup (world->names, GINT_TO_POINTER (id));
}

const WwMap *
ww_tiled_world_find (const WwTiledWorld *world, const char *name)
{
  for (guint i = 0; i < world->maps->len; i++)
    if (g_str_equal (
            ww_tiled_world_get_name (world, ((const WwMap *) world->maps->pdata[i])->info->id),
            name))
      return world->maps->pdata[i];
  return NULL;
}

GBytes *
ww_tiled_world_encode_sheet (const WwTiledWorld *world, GError **error)
{
  guint rows =
      (ww_sprite_sheet_get_sprites (world->sprite_sheet)->len - 1) / WW_SPRITE_SHEET_COLUMNS + 1;

  if (!ww_image_check_size (WW_SPRITE_SHEET_COLUMNS * world->side, rows * world->side, error)) {
    g_prefix_error (error, _ ("The tiles are too large for one sheet. "));
    return NULL;
  }
  return ww_sprite_sheet_encode (world->sprite_sheet, world->side);
}
