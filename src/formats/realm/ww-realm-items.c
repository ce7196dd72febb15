#include "formats/realm/ww-realm-items.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "edit/ww-realms.h"
#include "generate/stock/ww-describer.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"

static void
item_free (gpointer data)
{
  g_autofree WwRealmItem *item = data;

  g_free (item->key);
  g_free (item->own_name);
  g_free (item->own_description);
}

static WwRealmItem *
add_item (WwRealmItems *world, WwSource kind, WwRealmItem item)
{
  g_ptr_array_add (world->items[kind], g_memdup2 (&item, sizeof item));
  return world->items[kind]->pdata[world->items[kind]->len - 1];
}

static WwRealmItem *
add_entity (WwRealmItems *world, WwSource kind, WwDescriber *describer, WwTableKind table,
            const WwEntity *entity, WwRealmItem item)
{
  item.name = item.own_name =
      ww_map_describe_entity (ww_describer_get_map (describer), table, entity->id);
  item.description = item.own_description = ww_describer_describe (describer, table, entity);
  item.secret = entity->secret;
  return add_item (world, kind, item);
}

/* A location must have a region, so one that lies outside all of them is given the nearest. */
static WwOffset
find_home (const WwMap *map, const WwLocation *location, int *region, WwJob *job)
{
  WwLocation housed = *location;

  if (location->region == WW_NONE && !location->unplaced) {
    housed.region = ww_map_find_nearest_region (map, ww_location_point (location));
    ww_job_warn (job, location->entity.name, "%s",
                 housed.region != WW_NONE
                     ? _ ("it lies in no region, so it is written into the nearest")
                     : _ ("it lies in no region, so it is written without a position; “Divide into "
                          "Regions” gives it one"));
  }
  *region = housed.region;
  return ww_location_get_offset (map, &housed);
}

/* The map's regions are the last that @world has gathered. */
static void
gather_locations (WwRealmItems *world, WwDescriber *describer, double region_size, WwJob *job)
{
  const WwMap *map = ww_describer_get_map (describer);
  const GPtrArray *regions = world->items[WW_SOURCE_REGIONS];
  guint first = regions->len - ww_table_count (map->regions);
  double across = region_size / map->region_grid->width,
         down = region_size / map->region_grid->height;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    int region = WW_NONE;

    if (location->kind == WW_LOCATION_LABEL && location->source == WW_NONE)
      continue;

    WwOffset offset = find_home (map, location, &region, job);
    int parent = ww_table_index (map->regions, region);

    add_entity (world, WW_SOURCE_LOCATIONS, describer, WW_TABLE_LOCATIONS, &location->entity,
                (WwRealmItem){ .known = location->known,
                               .properties = location->properties,
                               .placed = TRUE,
                               .x = across * offset.x,
                               .y = down * offset.y,
                               .radius = across * location->radius,
                               .parent = parent != WW_NONE ? regions->pdata[first + parent] : NULL,
                               .source = location->source });
  }
}

/* A map with no name is where the regions without a realm are. */
static void
gather_map (WwRealmItems *world, const WwMap *map, double region_size, WwJob *job)
{
  const WwMapInfo *info = map->info;
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  const WwRealmItem *realm = info->name != NULL
                                 ? add_item (world, WW_SOURCE_REALMS,
                                             (WwRealmItem){ .name = info->name,
                                                            .description = info->description,
                                                            .secret = info->secret,
                                                            .properties = info->properties,
                                                            .known = info->known,
                                                            .source = info->source })
                                 : NULL;

  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    add_entity (world, WW_SOURCE_REGIONS, describer, WW_TABLE_REGIONS, &region->entity,
                (WwRealmItem){ .known = region->known,
                               .properties = region->properties,
                               .placed = !region->unplaced,
                               .x = region->column,
                               .y = region->row,
                               .parent = realm,
                               .source = region->source });
  }
  gather_locations (world, describer, region_size, job);
}

static gboolean
has_its_old_name (const WwRealmItem *item, WwSource kind, const WwRealmItems *then)
{
  return then != NULL && g_str_equal (item->name, then->by_source[kind][item->source]->name);
}

/* If several items have the same source, the original is the first that still has the source's
 * name, or else the first of all. */
static void
find_originals (WwRealmItems *world, WwSource kind, int n_records, const WwRealmItems *then)
{
  WwRealmItem **originals = world->by_source[kind] = g_new0 (WwRealmItem *, n_records + 1);

  for (guint i = 0; i < world->items[kind]->len; i++) {
    WwRealmItem *item = world->items[kind]->pdata[i];

    if (item->source == WW_NONE || item->source >= n_records ||
        (then != NULL && then->by_source[kind][item->source] == NULL)) {
      item->source = WW_NONE;
      continue;
    }

    const WwRealmItem *rival = originals[item->source];

    if (rival == NULL ||
        (has_its_old_name (item, kind, then) && !has_its_old_name (rival, kind, then)))
      originals[item->source] = item;
  }
  for (int i = 0; i < n_records; i++)
    if (originals[i] != NULL)
      originals[i]->is_original = TRUE;
}

gboolean
ww_realm_item_keeps_key (const WwRealmItem *item, WwSource kind, const WwRealmItems *then)
{
  return item->is_original && has_its_old_name (item, kind, then);
}

/* A new or renamed item goes under its name, with a number if that is taken. */
static void
make_key (WwRealmItem *item, guint index, GHashTable *taken, WwJob *job)
{
  item->key = g_strdup (item->name);
  if (g_hash_table_contains (taken, item->key))
    ww_job_warn (job, item->name, _ ("its name is already in use, so a number is added"));
  /* After 9 the count jumps to the item's index. Otherwise many items of one name would take
   * quadratic time. */
  for (guint number = 2; g_hash_table_contains (taken, item->key);
       number = number < 9 ? number + 1 : MAX (number + 1, index)) {
    g_free (item->key);
    item->key = g_strdup_printf ("%s %u", item->name, number);
  }
  item->name = item->key;
  g_hash_table_add (taken, item->key);
}

/* A member of the sources that is no record keeps its key too. */
static void
choose_keys (const WwRealmItems *world, WwSource kind, const GPtrArray *keys,
             const WwRealmItems *then, WwJob *job)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < keys->len; i++) {
    WwRealmItem *item = world->by_source[kind][i];
    gboolean is_kept = item != NULL && ww_realm_item_keeps_key (item, kind, then);

    if (is_kept)
      item->key = g_strdup (keys->pdata[i]);
    if (is_kept || then->by_source[kind][i] == NULL)
      g_hash_table_add (taken, keys->pdata[i]);
  }
  for (guint i = 0; i < world->items[kind]->len; i++)
    if (((const WwRealmItem *) world->items[kind]->pdata[i])->key == NULL)
      make_key (world->items[kind]->pdata[i], i, taken, job);
}

void
ww_realm_items_init (WwRealmItems *world, const WwSnapshot *snapshot, double region_size,
                     GPtrArray *const keys[WW_N_SOURCES], const WwRealmItems *then, WwJob *job)
{
  g_return_if_fail (world != NULL && snapshot != NULL && keys != NULL);

  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++)
    world->items[kind] = g_ptr_array_new_with_free_func (item_free);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (!ww_map_is_plan (ww_snapshot_at (snapshot, i)))
      gather_map (world, ww_snapshot_at (snapshot, i), region_size, job);
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++) {
    find_originals (world, kind, (int) keys[kind]->len, then);
    if (then != NULL)
      choose_keys (world, kind, keys[kind], then, job);
  }
}

void
ww_realm_items_clear (WwRealmItems *world)
{
  for (WwSource kind = WW_SOURCE_REALMS; kind < WW_N_SOURCES; kind++) {
    g_clear_pointer (&world->items[kind], g_ptr_array_unref);
    g_clear_pointer (&world->by_source[kind], g_free);
  }
}
