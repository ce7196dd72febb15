#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/common/ww-repair.h"
#include "formats/realm/ww-realm-private.h"
#include "formats/realm/ww-realm-properties.h"
#include "model/ww-region-grid.h"

#define AMBIGUOUS GINT_TO_POINTER (-1)

/* The records of one kind, to be referred to. Values are their places, plus one. */
typedef struct {
  GPtrArray *keys;
  GHashTable *exact, *loose;
  WwMap **maps; /* by place: the map that it is, or is on; NULL if it is no record */
  int *ids;
} Index;

typedef struct {
  const WwRealmFiles *files;
  WwJob *job;
  WwSnapshot *snapshot;
  double region_size;
  WwMap *stray; /* for what has no realm; NULL until it is needed */
  Index realms, regions;
} Reading;

static Index
index_new (const WwJson *collection)
{
  GPtrArray *keys = ww_json_list_keys (collection);
  Index index = { .keys = keys,
                  .exact = g_hash_table_new (g_str_hash, g_str_equal),
                  .loose = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                  .maps = g_new0 (WwMap *, keys->len + 1),
                  .ids = g_new0 (int, keys->len + 1) };

  for (guint i = 0; i < keys->len; i++) {
    char *loose = ww_text_loosen (keys->pdata[i]);

    g_hash_table_insert (index.exact, keys->pdata[i], GINT_TO_POINTER (i + 1));
    g_hash_table_insert (index.loose, loose,
                         g_hash_table_contains (index.loose, loose) ? AMBIGUOUS
                                                                    : GINT_TO_POINTER (i + 1));
  }
  return index;
}

static void
index_clear (Index *index)
{
  g_ptr_array_unref (index->keys);
  g_hash_table_unref (index->exact);
  g_hash_table_unref (index->loose);
  g_free (index->maps);
  g_free (index->ids);
}

static void
warn (const Reading *ctx, const WwJson *record, const char *message)
{
  ww_job_warn (ctx->job, record->key, "%s", message);
}

/* The place of the record that the member @field of @record refers to, or WW_NONE. */
static int
resolve (const Reading *ctx, const Index *index, const WwJson *record, const char *field,
         const char *if_unknown)
{
  const char *key = ww_json_text (WW_AT (record, field), WW_OPTIONAL);

  if (key == NULL || *key == '\0')
    return WW_NONE;

  int place = GPOINTER_TO_INT (g_hash_table_lookup (index->exact, key)) - 1;

  if (place < 0) {
    g_autofree char *loose = ww_text_loosen (key);

    place = GPOINTER_TO_INT (g_hash_table_lookup (index->loose, loose)) - 1;
    if (place >= 0)
      ww_job_warn (
          ctx->job, record->key,
          _ ("its “%s” is spelt a little differently from the key of the record that it refers to"),
          field);
  }
  if (place >= 0 && index->maps[place] != NULL)
    return place;
  warn (ctx, record, if_unknown);
  return WW_NONE;
}

static gboolean
is_record (const Reading *ctx, const WwJson *record)
{
  if (!ww_json_is_object (record))
    warn (ctx, record, _ ("it is not a record; it is kept, but not shown"));
  return ww_json_is_object (record);
}

static void
read_texts (const WwJson *record, char **name, char **description, char **secret, gboolean *known)
{
  const char *own = ww_json_text (WW_AT (record, "name"), WW_OPTIONAL);

  ww_set_text (name, own != NULL && *own != '\0' ? own : record->key);
  ww_set_text (description, ww_json_text (WW_AT (record, "basicInfo"), WW_OPTIONAL));
  if (*description == NULL)
    ww_set_text (description, ww_json_text (WW_AT (record, "description"), WW_OPTIONAL));
  ww_set_text (secret, ww_json_text (WW_AT (record, "hiddenInfo"), WW_OPTIONAL));
  *known = ww_json_bool (WW_AT (record, "known"), WW_OPTIONAL, TRUE);
}

static const char *
find_world_name (const WwJson *settings)
{
  static const char *const keys[] = { "worldName", "title", "name" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    WwJson name = ww_json_member (settings, keys[i]);

    if (ww_json_is_text (&name) && *ww_json_text (&name, WW_OPTIONAL) != '\0')
      return ww_json_text (&name, WW_OPTIONAL);
  }
  return NULL;
}

static void
describe_world (const WwRealmFiles *files, double region_size, WwMap *map)
{
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->world,
               find_world_name (ww_realm_files_get_settings (files)));
  ((WwRegionGrid *) ww_map_edit_part (map, WW_PART_REGION_GRID))->region_size = region_size;
}

void
ww_realm_files_describe_world (const WwRealmFiles *files, WwMap *map)
{
  g_return_if_fail (files != NULL && map != NULL);

  describe_world (files, ww_realm_files_get_region_size (files), map);
}

static WwMap *
new_chart (const Reading *ctx)
{
  WwMap *map = ww_map_new_chart (ctx->region_size);

  describe_world (ctx->files, ctx->region_size, map);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_LEGEND, TRUE);
  return map;
}

static WwMap *
get_stray_map (Reading *ctx)
{
  if (ctx->stray == NULL) {
    ctx->stray = new_chart (ctx);
    g_ptr_array_insert (ctx->snapshot->maps, 0, ctx->stray);
  }
  return ctx->stray;
}

static void
read_realms (Reading *ctx, const WwJson *realms)
{
  const GPtrArray *keys = ctx->realms.keys;

  if (keys->len >= WW_MAX_MAPS)
    ww_json_exceed (realms, (int) keys->len + 1, WW_MAX_MAPS);
  for (guint i = 0; i < keys->len && !ww_json_has_failed (realms); i++) {
    WwJson record = ww_json_member (realms, keys->pdata[i]);

    if (!is_record (ctx, &record))
      continue;

    WwMap *map = ctx->realms.maps[i] = new_chart (ctx);
    WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

    read_texts (&record, &info->name, &info->description, &info->secret, &info->known);
    info->source = (int) i;
    info->properties = ww_realm_read_properties (WW_SOURCE_REALMS, &record);
    g_ptr_array_add (ctx->snapshot->maps, map);
  }
}

/* NaN if there is none. */
static double
read_coordinate (const WwJson *json)
{
  double value = ww_json_number (json, WW_OPTIONAL, -WW_FURTHEST / 2, WW_FURTHEST / 2, NAN);

  if (value != floor (value) && !isnan (value))
    ww_json_warn (json, _ ("it is not a whole number, and is rounded"));
  return rint (value);
}

static void
read_regions (Reading *ctx, const WwJson *regions)
{
  for (guint i = 0; i < ctx->regions.keys->len && !ww_json_has_failed (regions); i++) {
    WwJson record = ww_json_member (regions, ctx->regions.keys->pdata[i]);

    if (!is_record (ctx, &record))
      continue;

    int realm =
        resolve (ctx, &ctx->realms, &record, "realm",
                 _ ("its realm does not exist, so it is shown with the regions that have none"));
    WwMap *map = realm != WW_NONE ? ctx->realms.maps[realm] : get_stray_map (ctx);
    WwRegion *region = ww_repair_add (map, WW_TABLE_REGIONS, regions);
    double x = read_coordinate (WW_AT (&record, "x")), y = read_coordinate (WW_AT (&record, "y"));

    if (region == NULL)
      return;
    read_texts (&record, &region->entity.name, &region->entity.description, &region->entity.secret,
                &region->known);
    region->source = (int) i;
    region->properties = ww_realm_read_properties (WW_SOURCE_REGIONS, &record);
    region->unplaced = isnan (x) || isnan (y);
    region->column = region->unplaced ? 0 : (int) x;
    region->row = region->unplaced ? 0 : (int) y;
    if (region->unplaced)
      warn (ctx, &record, _ ("it has no coordinates, and is listed as unplaced"));
    ctx->regions.maps[i] = map;
    ctx->regions.ids[i] = region->entity.id;
  }
}

static WwMap *
get_map_of_region (Reading *ctx, int region)
{
  if (region != WW_NONE)
    return ctx->regions.maps[region];
  if (ctx->snapshot->maps->len > 0)
    return ctx->snapshot->maps->pdata[0];
  return get_stray_map (ctx);
}

static void
read_locations (Reading *ctx, const WwJson *locations)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (locations);

  for (guint i = 0; i < keys->len && !ww_json_has_failed (locations); i++) {
    WwJson record = ww_json_member (locations, keys->pdata[i]);

    if (!is_record (ctx, &record))
      continue;

    int region = resolve (ctx, &ctx->regions, &record, "region",
                          _ ("its region does not exist, and it is listed as unplaced"));
    WwMap *map = get_map_of_region (ctx, region);
    WwLocation *location = ww_repair_add (map, WW_TABLE_LOCATIONS, locations);
    WwOffset offset = { 0, 0 };

    if (location == NULL)
      return;
    read_texts (&record, &location->entity.name, &location->entity.description,
                &location->entity.secret, &location->known);
    offset.x =
        ww_json_number (WW_AT (&record, "x"), WW_EXPECTED, -WW_LONGEST_SIDE, WW_LONGEST_SIDE, 0);
    offset.y =
        ww_json_number (WW_AT (&record, "y"), WW_EXPECTED, -WW_LONGEST_SIDE, WW_LONGEST_SIDE, 0);
    location->radius = ww_json_number (WW_AT (&record, "radius"), WW_EXPECTED, 0, WW_FURTHEST, 1);
    location->kind = WW_LOCATION_SITE;
    location->source = (int) i;
    location->properties = ww_realm_read_properties (WW_SOURCE_LOCATIONS, &record);
    location->region = region != WW_NONE ? ctx->regions.ids[region] : WW_NONE;
    ww_location_set_offset (map, location, offset);
  }
}

static gboolean
fit_charts (const Reading *ctx, GError **error)
{
  for (int i = 0; i < ww_snapshot_count (ctx->snapshot); i++) {
    WwMap *map = ctx->snapshot->maps->pdata[i];

    ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->id = i;
    if (!ww_map_fit_chart (map, TRUE))
      return ww_fail (error, WW_ERROR_LIMIT,
                      _ ("The regions of “%s” lie further apart than the limit of %'d units"),
                      ww_map_get_title (map), WW_LONGEST_SIDE);
  }
  return TRUE;
}

static gboolean
read_all (Reading *ctx, GError **error)
{
  const WwJson *collections = ctx->files->collections;

  for (WwSource source = WW_SOURCE_REALMS; source < WW_N_SOURCES; source++)
    if (ww_json_exists (&collections[source]))
      ww_json_object (&collections[source], WW_REQUIRED);
  read_realms (ctx, &collections[WW_SOURCE_REALMS]);
  read_regions (ctx, &collections[WW_SOURCE_REGIONS]);
  if (!fit_charts (ctx, error) || !ww_job_advance (ctx->job, 0.7, N_ ("Reading"), error))
    return FALSE;
  read_locations (ctx, &collections[WW_SOURCE_LOCATIONS]);
  if (ctx->snapshot->maps->len == 0)
    get_stray_map (ctx);
  return fit_charts (ctx, error);
}

WwSnapshot *
ww_realm_files_read (const WwRealmFiles *files, WwJob *job, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (NULL);
  Reading reading = { .files = files,
                      .job = job,
                      .snapshot = snapshot,
                      .region_size = ww_realm_files_get_region_size (files),
                      .stray = NULL,
                      .realms = index_new (&files->collections[WW_SOURCE_REALMS]),
                      .regions = index_new (&files->collections[WW_SOURCE_REGIONS]) };
  gboolean done = read_all (&reading, error);

  index_clear (&reading.realms);
  index_clear (&reading.regions);
  return done ? g_steal_pointer (&snapshot) : NULL;
}
