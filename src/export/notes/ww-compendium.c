#include "export/notes/ww-compendium.h"

#include <glib/gi18n.h>

#include "analyse/ww-key-entry.h"
#include "analyse/ww-statistics.h"
#include "edit/ww-redact.h"
#include "export/key/ww-door-notes.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "simulate/ww-settlement.h"

static const WwChoice topics[] = {
  [WW_TOPIC_MAP] = { "map", N_ ("Maps") },
  [WW_TOPIC_NATION] = { "nation", N_ ("Nations") },
  [WW_TOPIC_PROVINCE] = { "province", N_ ("Provinces") },
  [WW_TOPIC_PEOPLE] = { "people", N_ ("Ethnic Groups") },
  [WW_TOPIC_RELIGION] = { "religion", N_ ("Religions") },
  [WW_TOPIC_REGION] = { "region", N_ ("Regions") },
  [WW_TOPIC_SETTLEMENT] = { "settlement", N_ ("Settlements") },
  [WW_TOPIC_SITE] = { "site", N_ ("Sites") },
  [WW_TOPIC_LANDMARK] = { "landmark", N_ ("Rooms and Landmarks") },
  [WW_TOPIC_CELL] = { "cell", N_ ("Cells") },
};

const WwChoices ww_topic_choices = WW_CHOICES (topics);

/* The tables whose entities have articles, in the order of the topics. */
static const struct {
  WwTableKind table;
  WwTopic topic;
} subjects[] = {
  { WW_TABLE_NATIONS, WW_TOPIC_NATION }, { WW_TABLE_PROVINCES, WW_TOPIC_PROVINCE },
  { WW_TABLE_ETHNICS, WW_TOPIC_PEOPLE }, { WW_TABLE_RELIGIONS, WW_TOPIC_RELIGION },
  { WW_TABLE_REGIONS, WW_TOPIC_REGION }, { WW_TABLE_LOCATIONS, WW_TOPIC_SITE },
};

typedef struct {
  const WwSnapshot *snapshot;
  GPtrArray *articles;
  GHashTable *by_id;
} Compiling;

static void
property_clear (gpointer property)
{
  g_free (((WwProperty *) property)->text);
}

static void
article_free (gpointer data)
{
  g_autofree WwArticle *article = data;

  g_free (article->id);
  g_free (article->title);
  g_free (article->description);
  g_free (article->secret);
  g_array_unref (article->properties);
  g_array_unref (article->hearsay);
  g_array_unref (article->pins);
  g_ptr_array_unref (article->contents);
}

/* Takes @id and @title. */
static WwArticle *
add_article (const Compiling *ctx, const WwMap *map, WwTopic topic, char *id, char *title)
{
  WwArticle *article = g_new (WwArticle, 1);

  *article = (WwArticle){ .topic = topic,
                          .index = ctx->articles->len,
                          .map = map,
                          .id = id,
                          .title = g_strdelimit (title, "\n\r\t", ' '),
                          .properties = g_array_new (FALSE, FALSE, sizeof (WwProperty)),
                          .hearsay = g_array_new (FALSE, FALSE, sizeof (WwHearsay)),
                          .pins = g_array_new (FALSE, FALSE, sizeof (WwPin)),
                          .contents = g_ptr_array_new () };
  g_array_set_clear_func (article->properties, property_clear);
  g_ptr_array_add (ctx->articles, article);
  g_hash_table_insert (ctx->by_id, id, article);
  return article;
}

static char *
identify (const WwMap *map, const char *table, int id)
{
  return g_strdup_printf ("%d/%s/%d", map->info->id, table, id);
}

static WwArticle *
look_up (const Compiling *ctx, const WwMap *map, const char *table, int id)
{
  g_autofree char *key = map != NULL ? identify (map, table, id) : NULL;

  return key != NULL ? g_hash_table_lookup (ctx->by_id, key) : NULL;
}

static WwArticle *
find_map (const Compiling *ctx, int id)
{
  return look_up (ctx, ww_snapshot_find (ctx->snapshot, id), "map", 0);
}

/* What a detail map shows of its parent has one article, that of the parent's. */
static const WwEntity *
find_original (const Compiling *ctx, const WwMap **map, WwTableKind table, const WwEntity *entity)
{
  const WwMap *holder = *map;
  const WwEntity *found = entity;

  for (int step = 0; step < ww_snapshot_count (ctx->snapshot); step++) {
    const WwMap *parent = ww_snapshot_find (ctx->snapshot, holder->info->parent);
    const WwEntity *original =
        parent != NULL ? ww_table_find (parent->tables[table], found->original) : NULL;

    if (original == NULL) {
      *map = holder;
      return found;
    }
    holder = parent;
    found = original;
  }
  /* The parents go round in a circle. */
  return entity;
}

static WwArticle *
find_entity (const Compiling *ctx, const WwMap *map, WwTableKind table, int id)
{
  const WwEntity *entity = ww_table_find (map->tables[table], id);

  if (entity == NULL)
    return NULL;
  entity = find_original (ctx, &map, table, entity);
  return look_up (ctx, map, ww_entity_classes[table].choice.id, entity->id);
}

static WwTopic
get_location_topic (const WwMap *map, const WwLocation *location)
{
  if (ww_map_is_plan (map))
    return WW_TOPIC_LANDMARK;
  return location->kind < WW_LOCATION_PLACE ? WW_TOPIC_SETTLEMENT : WW_TOPIC_SITE;
}

static gboolean
is_subject (const Compiling *ctx, const WwMap *map, WwTableKind table, const WwEntity *entity)
{
  if (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->kind == WW_LOCATION_LABEL &&
      entity->description == NULL && entity->secret == NULL)
    return FALSE;
  return find_original (ctx, &map, table, entity) == entity;
}

static void
add_entity (const Compiling *ctx, WwDescriber *describer, gsize subject, const WwEntity *entity)
{
  const WwMap *map = ww_describer_get_map (describer);
  WwTableKind table = subjects[subject].table;
  const WwEntityClass *entity_class = &ww_entity_classes[table];
  const WwLocation *location = table == WW_TABLE_LOCATIONS ? (const WwLocation *) entity : NULL;
  const char *name = ww_key_name_entity (map, table, entity);
  int id = entity->id;
  WwArticle *article = add_article (
      ctx, map, location != NULL ? get_location_topic (map, location) : subjects[subject].topic,
      identify (map, entity_class->choice.id, id),
      location != NULL && location->number > 0 ? g_strdup_printf ("%d %s", location->number, name)
                                               : g_strdup (name));

  article->kind = table == WW_TABLE_RELIGIONS
                      ? ww_choices_label (&ww_religion_choices, ((const WwArea *) entity)->faith)
                      : ww_key_get_kind (map, table, entity);
  article->description = ww_describer_describe (describer, table, entity);
  article->secret = g_strdup (entity->secret);
  /* Whether an area shows through the fog is not worth a search here. */
  article->is_known = entity_class->is_visible_to_players != NULL
                          ? entity_class->is_visible_to_players (map, entity)
                          : map->fog->hidden == NULL;
}

/* A room behind a secret door is not known, whatever its own switch says. */
static void
hide_secret_rooms (const Compiling *ctx, const WwMap *map)
{
  g_autoptr (WwMap) open = ww_redact_rooms (map);

  for (int row = 0; open != map && row < ww_table_count (map->locations); row++) {
    int id = ww_table_id_at (map->locations, row);
    WwArticle *article = look_up (ctx, map, ww_entity_classes[WW_TABLE_LOCATIONS].choice.id, id);

    if (article != NULL && ww_table_find (open->locations, id) == NULL)
      article->is_known = FALSE;
  }
}

/* A door has no article. Its texts go with the secrets of its rooms, as even its title may tell of
 * a lock or a hidden way. */
static void
add_door_notes (const Compiling *ctx, const WwMap *map)
{
  g_autoptr (GArray) notes = ww_map_list_door_notes (map);

  for (guint i = 0; i < notes->len; i++) {
    const WwDoorNote *note = &g_array_index (notes, WwDoorNote, i);
    WwArticle *room = find_entity (ctx, map, WW_TABLE_LOCATIONS, note->room->entity.id);
    const char *texts[] = { note->door->description, note->door->secret };

    for (gsize k = 0; room != NULL && k < G_N_ELEMENTS (texts); k++) {
      if (texts[k] == NULL)
        continue;

      g_autofree char *before = room->secret;
      /* Translators: a door, and what is written about it. */
      g_autofree char *line = g_strdup_printf (C_ ("door", "%s: %s"), note->title, texts[k]);

      room->secret =
          before != NULL ? g_strconcat (before, "\n\n", line, NULL) : g_steal_pointer (&line);
    }
  }
}

static void
add_subjects (const Compiling *ctx, WwDescriber *describer)
{
  const WwMap *map = ww_describer_get_map (describer);
  WwArticle *article = add_article (ctx, map, WW_TOPIC_MAP, identify (map, "map", 0),
                                    g_strdup (ww_map_get_title (map)));

  article->kind = _ ("Map");
  article->description = g_strdup (map->info->description);
  article->secret = g_strdup (map->info->secret);
  article->is_known = map->info->known;
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    const WwTable *table = map->tables[subjects[i].table];

    for (int row = 0; row < ww_table_count (table); row++)
      if (is_subject (ctx, map, subjects[i].table, ww_table_at (table, row)))
        add_entity (ctx, describer, i, ww_table_at (table, row));
  }
  hide_secret_rooms (ctx, map);
  if (ww_map_has_rooms (map))
    add_door_notes (ctx, map);
}

static void
add_property (WwArticle *article, WwProperty property)
{
  g_array_append_val (article->properties, property);
}

static void
add_text (WwArticle *article, const char *key, const char *label, const char *text)
{
  if (text != NULL)
    add_property (article, (WwProperty){ .key = key, .label = label, .text = g_strdup (text) });
}

static void
add_link (WwArticle *article, const char *key, const char *label, const WwArticle *target)
{
  if (target != NULL)
    add_property (article, (WwProperty){ .key = key, .label = label, .link = target });
}

/* @container may be NULL. */
static void
place_in (WwArticle *article, WwArticle *container)
{
  if (container == NULL)
    return;
  add_link (article, topics[container->topic].id,
            container->topic == WW_TOPIC_RELIGION ? _ ("Religion") : container->kind, container);
  g_ptr_array_add (container->contents, article);
}

static void
link_areas (const Compiling *ctx, const WwMap *map, WwTableKind table)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, table);

  for (int row = 0; row < ww_table_count (map->tables[table]); row++) {
    const WwArea *area = ww_table_at (map->tables[table], row);
    WwArticle *article = find_entity (ctx, map, table, area->entity.id);

    if (article->map != map)
      continue;

    g_autofree char *size = ww_units_format (map->view->units, WW_QUANTITY_AREA, totals[row].area);

    if (table == WW_TABLE_NATIONS)
      add_link (article, "capital", _ ("Capital"),
                find_entity (ctx, map, WW_TABLE_LOCATIONS, area->capital));
    if (table == WW_TABLE_PROVINCES)
      place_in (article, find_entity (ctx, map, WW_TABLE_NATIONS, area->nation));
    add_property (article, (WwProperty){ .key = "population",
                                         .label = _ ("Population"),
                                         .number = totals[row].population });
    add_text (article, "area", _ ("Area"), size);
    if (table == WW_TABLE_PROVINCES)
      add_link (article, "map", _ ("Map"), find_map (ctx, map->info->id));
    else
      place_in (article, find_map (ctx, map->info->id));
  }
}

/* A settlement's map lists it only if no area does. */
static void
link_location (const Compiling *ctx, WwDescriber *describer, WwArticle *article,
               const WwLocation *location)
{
  const WwMap *map = article->map;
  const WwTerrain *terrain = location->unplaced ? NULL : ww_map_get_terrain (map);
  g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, location);
  gboolean is_listed = FALSE;

  if (ww_location_is_settlement (location) && ww_map_get_tiles (map) == NULL)
    add_property (article, (WwProperty){ .key = "population",
                                         .label = _ ("Population"),
                                         .number = ww_location_get_population (map, location) });
  for (gsize i = 0; terrain != NULL && ww_table_holds_areas (subjects[i].table); i++) {
    WwTableKind table = subjects[i].table;
    WwArticle *area = find_entity (
        ctx, map, table,
        ww_map_get_owner (map, table,
                          ww_mesh_find_cell (terrain->mesh, ww_location_point (location))));

    if (article->topic == WW_TOPIC_SETTLEMENT || table == WW_TABLE_NATIONS ||
        table == WW_TABLE_PROVINCES) {
      place_in (article, area);
      is_listed |= area != NULL && area->map == map;
    }
  }
  place_in (article, find_entity (ctx, map, WW_TABLE_REGIONS, location->region));
  if (is_listed)
    add_link (article, "map", _ ("Map"), find_map (ctx, map->info->id));
  else
    place_in (article, find_map (ctx, map->info->id));
  add_text (article, "items", _ ("Items"), location->items);
  if (location->rumour != NULL)
    g_array_append_val (article->hearsay, ((WwHearsay){ location, NULL }));
  for (guint i = 0; i < rumours->len; i++) {
    const WwLocation *site = g_array_index (rumours, WwRumour, i).site;

    g_array_append_val (
        article->hearsay,
        ((WwHearsay){ site, find_entity (ctx, map, WW_TABLE_LOCATIONS, site->entity.id) }));
  }
}

static gboolean
has_property (const WwArticle *article, const char *key)
{
  for (guint i = 0; i < article->properties->len; i++)
    if (g_str_equal (g_array_index (article->properties, WwProperty, i).key, key))
      return TRUE;
  return FALSE;
}

static void
link_locations (const Compiling *ctx, WwDescriber *describer)
{
  const WwMap *map = ww_describer_get_map (describer);
  WwArticle *sheet = find_map (ctx, map->info->id);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwArticle *article = find_entity (ctx, map, WW_TABLE_LOCATIONS, location->entity.id);

    if (article == NULL)
      continue;
    if (article->map == map)
      link_location (ctx, describer, article, location);
    if (!has_property (article, "leads_to"))
      add_link (article, "leads_to", _ ("Leads To"), find_map (ctx, location->link));
    if (!location->unplaced)
      g_array_append_val (sheet->pins,
                          ((WwPin){ article, location, ww_location_point (location) }));
  }
}

static char *
name_cell (const WwMap *map, const char *label)
{
  if (map->grid->type == WW_TILING_HEX_FLAT || map->grid->type == WW_TILING_HEX_POINTY)
    return g_strdup_printf (_ ("Hex %s"), label);
  return g_strdup_printf (_ ("Cell %s"), label);
}

/* A place that two maps have is given the cell of the first. */
static void
add_cell (const Compiling *ctx, const WwMap *map, const WwGridCell *cell, const WwKeyEntry *entry)
{
  WwArticle *sheet = find_map (ctx, map->info->id),
            *article = add_article (ctx, map, WW_TOPIC_CELL,
                                    g_strdup_printf ("%d/cells/%s", map->info->id, entry->label),
                                    name_cell (map, entry->label));

  article->kind = _ ("Cell");
  article->secret = g_strdup (entry->note);
  if (ww_cell_land_is_known (entry->land))
    add_text (article, "terrain", _ ("Terrain"),
              ww_choices_label (&ww_cell_terrain_choices, entry->land.terrain));
  add_link (article, "nation", _ ("Nation"),
            find_entity (ctx, map, WW_TABLE_NATIONS, entry->land.nation));
  add_text (article, "rivers", _ ("Rivers"), entry->rivers);
  add_text (article, "roads", _ ("Roads"), entry->roads);
  place_in (article, sheet);
  for (guint i = 0; i < entry->places->len; i++) {
    WwArticle *place =
        find_entity (ctx, map, WW_TABLE_LOCATIONS,
                     g_array_index (entry->places, WwKeyPlace, i).location->entity.id);

    if (place != NULL && has_property (place, topics[WW_TOPIC_CELL].id))
      g_ptr_array_add (article->contents, place);
    else if (place != NULL)
      place_in (place, article);
  }
  if (entry->note != NULL)
    g_array_append_val (sheet->pins, ((WwPin){ article, NULL, cell->centre }));
}

static gboolean
add_cells (const Compiling *ctx, const WwMap *map, GError **error)
{
  g_autoptr (WwKeyReader) reader = ww_key_reader_new (map, NULL, WW_KEY_SKIPS_EMPTY, error);

  if (reader == NULL)
    return FALSE;

  const WwGrid *grid = ww_key_get_grid (ww_key_reader_get_key (reader));

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    g_auto (WwKeyEntry) entry = { 0 };
    WwGridCell cell;

    ww_grid_get_cell (grid, number, &cell);
    if (ww_key_reader_read (reader, &cell, &entry))
      add_cell (ctx, map, &cell, &entry);
  }
  return TRUE;
}

static gboolean
link_map (const Compiling *ctx, WwDescriber *describer, GError **error)
{
  const WwMap *map = ww_describer_get_map (describer);
  WwArticle *sheet = find_map (ctx, map->info->id);

  if (map->info->parent != map->info->id)
    place_in (sheet, find_map (ctx, map->info->parent));
  WW_FOR_EACH_AREA_KIND (table)
    if (ww_map_get_terrain (map) != NULL)
      link_areas (ctx, map, table);
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    WwArticle *region =
        find_entity (ctx, map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row));

    if (region->map == map)
      place_in (region, sheet);
  }
  link_locations (ctx, describer);
  return !ww_map_has_key (map) || add_cells (ctx, map, error);
}

GPtrArray *
ww_compendium_new (const WwSnapshot *snapshot, WwJob *job, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (GPtrArray) articles = g_ptr_array_new_with_free_func (article_free),
                        describers =
                            g_ptr_array_new_with_free_func ((GDestroyNotify) ww_describer_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  Compiling ctx = { .snapshot = snapshot, .articles = articles, .by_id = by_id };

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    g_ptr_array_add (describers, ww_describer_new (ww_snapshot_at (snapshot, i)));
    add_subjects (&ctx, describers->pdata[i]);
  }
  for (guint i = 0; i < describers->len; i++)
    if (!ww_job_advance (job, 0, N_ ("Writing"), error) ||
        !link_map (&ctx, describers->pdata[i], error))
      return NULL;
  return g_steal_pointer (&articles);
}

char *
ww_property_format (const WwProperty *property)
{
  g_return_val_if_fail (property != NULL && property->link == NULL, NULL);

  return property->text != NULL ? g_strdup (property->text)
                                : g_strdup_printf ("%'" G_GINT64_FORMAT, property->number);
}
