#include "generate/names/ww-naming.h"

#include "generate/names/ww-language.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

#define MAX_FORMS 6

/* The words before and after a feature's own name. */
static const char *const forms[][MAX_FORMS][2] = {
  [WW_FEATURE_RIVER] = { { "", "" } },
  [WW_FEATURE_LAKE] = { { "Lake ", "" }, { "Lake ", "" }, { "Lake ", "" }, { "", " Mere" } },
  [WW_FEATURE_SEA] = { { "", " Sea" },
                       { "Sea of ", "" },
                       { "", " Sea" },
                       { "", " Deep" },
                       { "", " Reach" } },
  [WW_FEATURE_ISLAND] = { { "", " Island" }, { "Isle of ", "" }, { "", " Isle" } },
  [WW_FEATURE_RANGE] = { { "", " Mountains" },
                         { "", " Range" },
                         { "", " Mountains" },
                         { "", " Peaks" },
                         { "", " Heights" } },
};

typedef struct {
  WwMap *map;
  const char *seed;
  GHashTable *languages; /* by ethnic id */
  GHashTable *taken;     /* every word of the names on the map */
} Namer;

static Namer
namer_new (WwMap *map)
{
  Namer namer = { .map = map,
                  .seed = ww_settings_get_seed (map->settings),
                  .languages =
                      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ww_language_free),
                  .taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      g_autofree char **words = entity->name != NULL ? g_strsplit (entity->name, " ", -1) : NULL;

      for (int i = 0; words != NULL && words[i] != NULL; i++)
        g_hash_table_add (namer.taken, words[i]);
    }
  }
  return namer;
}

static void
namer_clear (Namer *namer)
{
  g_hash_table_unref (namer->languages);
  g_hash_table_unref (namer->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Namer, namer_clear)

static int
people_near (const WwTerrain *terrain, WwPoint p)
{
  const WwMesh *mesh = terrain->mesh;
  int people = terrain->cells.ethnic[ww_mesh_find_cell (mesh, p)];
  float least = G_MAXFLOAT;

  if (people != WW_NONE)
    return people;
  for (int cell = 0; cell < mesh->n_cells; cell += 1 + mesh->n_cells / 15013) {
    if (terrain->cells.ethnic[cell] != WW_NONE &&
        ww_point_distance_squared (mesh->sites[cell], p) < least) {
      least = ww_point_distance_squared (mesh->sites[cell], p);
      people = terrain->cells.ethnic[cell];
    }
  }
  return people;
}

/* For each row of a table of areas, the people that holds most of it (Boyer and Moore's vote). */
static int *
find_majorities (const WwMap *map, WwTableKind kind)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *table = map->tables[kind];
  int *leader = g_new0 (int, ww_table_count (table) + 1);
  g_autofree gint64 *lead = g_new0 (gint64, ww_table_count (table) + 1);

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++) {
    int row = ww_table_index (table, ww_map_get_owner (map, kind, cell));
    gint64 votes = 1 + (gint64) terrain->cells.population[cell];

    if (row == WW_NONE)
      continue;
    lead[row] += terrain->cells.ethnic[cell] == leader[row] ? votes : -votes;
    if (lead[row] < 0) {
      lead[row] = -lead[row];
      leader[row] = terrain->cells.ethnic[cell];
    }
  }
  return leader;
}

/* An ethnic group is named in its own language, and any other area in that of its people. */
static gboolean
is_named_by_majority (WwTableKind kind)
{
  return ww_table_holds_areas (kind) && kind != WW_TABLE_ETHNICS;
}

static int
people_of (const WwMap *map, WwTableKind kind, int row, const int *majorities)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  gconstpointer entity = ww_table_at (map->tables[kind], row);

  if (kind == WW_TABLE_ETHNICS)
    return ((const WwEntity *) entity)->id;
  if (terrain == NULL || kind == WW_TABLE_ROADS)
    return WW_NONE;
  if (majorities != NULL)
    return majorities[row];
  if (kind == WW_TABLE_REGIONS)
    return people_near (terrain, ww_rect_centre (ww_region_grid_get_rect (
                                     map->region_grid, ww_region_get_square (entity))));
  if (kind == WW_TABLE_LOCATIONS)
    return people_near (terrain, ww_location_point (entity));
  return people_near (terrain, (WwPoint){ (float) ((const WwFeature *) entity)->x,
                                          (float) ((const WwFeature *) entity)->y });
}

static const WwLanguage *
language_of (const Namer *namer, int people)
{
  WwLanguage *language = g_hash_table_lookup (namer->languages, GINT_TO_POINTER (people));

  if (language == NULL) {
    language = ww_language_new (namer->seed, MAX (people, 0));
    g_hash_table_insert (namer->languages, GINT_TO_POINTER (people), language);
  }
  return language;
}

static WwWordKind
get_word_kind (WwTableKind kind)
{
  const WwAreaKind *area = ww_table_get_area_kind (kind);

  if (area != NULL && area->look == WW_AREA_LOOK_CULTURE)
    return WW_WORD_PEOPLE;
  if (ww_entity_classes[kind].is_natural)
    return WW_WORD_NATURE;
  return kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_ROADS ? WW_WORD_TOWN : WW_WORD_LAND;
}

static void
name_entity (const Namer *namer, WwTableKind kind, int row, const int *majorities)
{
  const WwLanguage *language = language_of (namer, people_of (namer->map, kind, row, majorities));
  WwTable *table = ww_map_edit_table (namer->map, kind);
  WwEntity *entity = ww_table_edit (table, ww_table_id_at (table, row));
  /* The old name is part of the stream, so that asking again gives another. */
  g_autofree char *stream =
      g_strdup_printf ("name %d %d %s", kind, entity->id, entity->name != NULL ? entity->name : "");
  WwRandom random = ww_random_new (namer->seed, stream);
  char *word = NULL;

  for (int tries = 0; word == NULL || g_hash_table_contains (namer->taken, word); tries++) {
    g_free (word);
    word = ww_language_coin (language, get_word_kind (kind), tries, &random);
  }
  g_hash_table_add (namer->taken, word);

  const char *const(*options)[2] =
      forms[kind == WW_TABLE_FEATURES ? ((WwFeature *) entity)->kind : WW_FEATURE_RIVER];
  int count = 0;

  while (count < MAX_FORMS && options[count][0] != NULL)
    count++;
  options += ww_random_index (&random, count);
  g_autofree char *old = entity->name;
  /* A chunk keeps the word that picks its biome. */
  const char *prefix = kind == WW_TABLE_REGIONS && ww_map_get_tiles (namer->map) != NULL
                           ? ww_rules_find_profile (namer->map->ground.rules, old)->entity.name
                           : NULL;

  entity->name = prefix != NULL ? g_strconcat (prefix, " ", word, NULL)
                                : g_strconcat ((*options)[0], word, (*options)[1], NULL);
}

static gboolean
has_new_entities (const WwMap *map, const WwMap *before)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (before == NULL || map->tables[kind]->next_id != before->tables[kind]->next_id)
      return TRUE;
  return FALSE;
}

void
ww_name_new_entities (WwMap *map, const WwMap *before)
{
  /* The most prominent choose first, and get the shortest names. */
  static const WwTableKind order[] = { WW_TABLE_NATIONS,   WW_TABLE_ETHNICS,   WW_TABLE_FEATURES,
                                       WW_TABLE_LOCATIONS, WW_TABLE_PROVINCES, WW_TABLE_RIVERS,
                                       WW_TABLE_REGIONS };

  if (!has_new_entities (map, before))
    return;

  g_auto (Namer) namer = namer_new (map);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    WwTableKind kind = order[i];
    g_autofree int *majorities = NULL;

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);

      if (entity->name != NULL || (before != NULL && entity->id < before->tables[kind]->next_id))
        continue;
      if (majorities == NULL && is_named_by_majority (kind))
        majorities = find_majorities (map, kind);
      name_entity (&namer, kind, row, majorities);
    }
  }
}

void
ww_name_again (WwMap *map, WwTableKind kind, int id)
{
  g_return_if_fail (map != NULL);

  g_auto (Namer) namer = namer_new (map);
  g_autofree int *majorities = is_named_by_majority (kind) ? find_majorities (map, kind) : NULL;

  name_entity (&namer, kind, ww_table_index (map->tables[kind], id), majorities);
}
