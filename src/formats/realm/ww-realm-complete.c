#include "formats/realm/ww-realm-complete.h"

#include "formats/realm/ww-realm-private.h"
#include "formats/realm/ww-realm-properties.h"

/* Whether a folder or a file of that name is part of any world, and so tells nothing about one. */
static gboolean
is_generic (const char *name)
{
  return g_ascii_strcasecmp (name, "tabs") == 0 ||
         g_ascii_strcasecmp (name, ww_source_names[WW_SOURCE_CONFIG]) == 0;
}

static void
strip_extension (char *name)
{
  if (g_str_has_suffix (name, ".gz"))
    *strrchr (name, '.') = '\0';
  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
}

static char *
name_after_path (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL),
                  *parent = g_path_get_dirname (absolute);
  g_autofree char *name = g_filename_display_basename (absolute);

  if (!g_file_test (absolute, G_FILE_TEST_IS_DIR))
    strip_extension (name);
  return is_generic (name) ? g_filename_display_basename (parent) : g_steal_pointer (&name);
}

static void
fill_properties (const WwRealmFiles *files, WwSource kind, const GPtrArray *keys, int source,
                 char **properties)
{
  if (*properties == NULL && source != WW_NONE && source < (int) keys->len)
    *properties =
        ww_realm_read_properties (kind, WW_AT (&files->collections[kind], keys->pdata[source]));
}

static void
upgrade_map (WwMap *map, const WwRealmFiles *files, GPtrArray *const keys[WW_N_SOURCES])
{
  ww_realm_files_describe_world (files, map);

  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  fill_properties (files, WW_SOURCE_REALMS, keys[WW_SOURCE_REALMS], info->source,
                   &info->properties);
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    WwRegion *region =
        ww_map_edit_entity (map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row));

    fill_properties (files, WW_SOURCE_REGIONS, keys[WW_SOURCE_REGIONS], region->source,
                     &region->properties);
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    WwLocation *location =
        ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row));

    fill_properties (files, WW_SOURCE_LOCATIONS, keys[WW_SOURCE_LOCATIONS], location->source,
                     &location->properties);
  }
}

/* If the sources are damaged, the document opens as it is, and writing it back says why not. */
static void
upgrade (WwSnapshot *snapshot)
{
  g_auto (WwRealmFiles) files = { 0 };

  if (!ww_realm_files_parse (&files, snapshot->sources, NULL))
    return;

  g_autoptr (GPtrArray) realms = ww_json_list_keys (&files.collections[WW_SOURCE_REALMS]),
                        regions = ww_json_list_keys (&files.collections[WW_SOURCE_REGIONS]),
                        locations = ww_json_list_keys (&files.collections[WW_SOURCE_LOCATIONS]);
  GPtrArray *keys[WW_N_SOURCES] = {
    [WW_SOURCE_REALMS] = realms, [WW_SOURCE_REGIONS] = regions, [WW_SOURCE_LOCATIONS] = locations
  };

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_supports (ww_snapshot_at (snapshot, i), WW_CAPABILITY_FREE_PLACEMENT))
      upgrade_map (g_ptr_array_index (snapshot->maps, i), &files, keys);
}

/* The reader has given every map a region size ever since it has read properties. */
gboolean
ww_realm_is_complete (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->region_grid->region_size > 0)
      return TRUE;
  return FALSE;
}

void
ww_realm_complete (WwSnapshot *snapshot, const char *path)
{
  g_return_if_fail (snapshot != NULL && path != NULL);

  g_autofree char *name = name_after_path (path);

  if (!ww_realm_is_complete (snapshot))
    upgrade (snapshot);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    WwMap *map = g_ptr_array_index (snapshot->maps, i);

    if (map->region_grid->region_size > 0 && map->info->world == NULL)
      ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->world, name);
  }
}
