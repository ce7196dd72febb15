#include "generate/names/ww-naming.h"

#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

#define MAX_FORMS 6
#define HOMELAND_REACH 0.02f /* of the map's width */

/* The words before and after a feature's own name. */
static const char *const forms[WW_N_FEATURE_KINDS][MAX_FORMS][2] = {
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
  [WW_FEATURE_WOOD] = { { "", " Forest" },
                        { "", " Wood" },
                        { "Forest of ", "" },
                        { "", " Forest" },
                        { "", " Weald" } },
  [WW_FEATURE_MARSH] = { { "", " Marsh" }, { "", " Fens" }, { "", " Marshes" }, { "", " Mire" } },
  [WW_FEATURE_DESERT] = { { "", " Desert" },
                          { "", " Waste" },
                          { "", " Desert" },
                          { "", " Barrens" } },
  [WW_FEATURE_PLAIN] = { { "", " Plain" },
                         { "Plains of ", "" },
                         { "", " Downs" },
                         { "", " Flats" } },
  [WW_FEATURE_BAY] = { { "", " Bay" }, { "Bay of ", "" }, { "Gulf of ", "" }, { "", " Bay" } },
  [WW_FEATURE_CAPE] = { { "Cape ", "" }, { "", " Point" }, { "Cape ", "" }, { "", " Head" } },
  [WW_FEATURE_PASS] = { { "", " Pass" }, { "", " Gap" }, { "", " Pass" } },
  [WW_FEATURE_MOOR] = { { "", " Moor" }, { "", " Moor" }, { "", " Heath" }, { "", " Fell" } },
  [WW_FEATURE_HILLS] = { { "", " Hills" }, { "", " Hills" }, { "", " Downs" }, { "", " Wolds" } },
};

/* What those are called at the scale of play, in the form of a language's own words. */
static const char *const local_words[WW_N_FEATURE_KINDS] = {
  [WW_FEATURE_LAKE] = "* Mere, * Water, * Tarn, Lake *, * Pool",
  [WW_FEATURE_RANGE] = "* Fells, * Crags, * Heights, * Peaks",
  [WW_FEATURE_WOOD] = "* Wood, * Wood, * Chase, * Forest, * Holt",
  [WW_FEATURE_BAY] = "* Bay, * Cove, * Haven, * Bay",
};

/* Likewise for religions, around the name of a god, a prophet or a holy place. */
static const char *const religion_words[] = {
  [WW_RELIGION_FOLK] = "* Spirits, * Ancestors, Old Ways of *, * Rites, Gods of *",
  [WW_RELIGION_ORGANIZED] = "Church of *, Way of *, Temple of *, * Faith, Light of *",
  [WW_RELIGION_CULT] = "Cult of *, * Mysteries",
  [WW_RELIGION_HERESY] = "* Heresy, * Schism",
};

/* A generated landmark with one of these symbols has the word after its name. */
static const char *const landmark_words[][2] = { { "bridge", "Bridge" }, { "ford", "Ford" } };

/* The tables whose entities get names. The most prominent choose first, and get the shortest. */
static const WwTableKind named_tables[] = { WW_TABLE_NATIONS,   WW_TABLE_ETHNICS,
                                            WW_TABLE_FEATURES,  WW_TABLE_LOCATIONS,
                                            WW_TABLE_PROVINCES, WW_TABLE_RIVERS,
                                            WW_TABLE_REGIONS,   WW_TABLE_RELIGIONS };

typedef struct {
  WwMap *map;
  const char *seed;
  GHashTable *languages; /* by ethnic id */
  GHashTable *taken;     /* every word of the names on the map */
} Namer;

static void
take_names (const Namer *namer, const WwMap *map)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      g_autofree char **words = entity->name != NULL ? g_strsplit (entity->name, " ", -1) : NULL;

      for (int i = 0; words != NULL && words[i] != NULL; i++)
        g_hash_table_add (namer->taken, words[i]);
    }
  }
}

static Namer
namer_new (WwMap *map)
{
  Namer namer = { .map = map,
                  .seed = ww_settings_get_seed (map->settings),
                  .languages =
                      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ww_language_free),
                  .taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  take_names (&namer, map);
  return namer;
}

static void
namer_clear (Namer *namer)
{
  g_hash_table_unref (namer->languages);
  g_hash_table_unref (namer->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Namer, namer_clear)

/* The people that lives at @p, or else the nearest. A people whose sound the user has chosen counts
 * only just beyond its own land; further off, this returns WW_NONE. */
static int
people_near (const WwMap *map, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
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

  const WwArea *nearest = ww_table_find (map->ethnics, people);

  if (nearest != NULL && nearest->tongue.sound != WW_SOUND_AUTOMATIC &&
      least > ww_square (HOMELAND_REACH * (float) map->info->width + mesh->spacing))
    return WW_NONE;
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
    return people_near (map, ww_rect_centre (ww_region_grid_get_rect (
                                 map->region_grid, ww_region_get_square (entity))));
  if (kind == WW_TABLE_LOCATIONS)
    return people_near (map, ww_location_point (entity));
  return people_near (map, (WwPoint){ (float) ((const WwFeature *) entity)->x,
                                      (float) ((const WwFeature *) entity)->y });
}

/* What has been chosen for a people itself, which may be WW_NONE. */
static const WwTongue *
find_own_tongue (const WwMap *map, int people)
{
  const WwArea *ethnic = ww_table_find (map->ethnics, people);

  return ethnic != NULL ? &ethnic->tongue : &map->language->tongue;
}

/* The tongue of *@people, or else the world's. All who use the world's list of names share one
 * language, so for them *@people becomes WW_NONE. */
static const WwTongue *
find_tongue (const WwMap *map, int *people)
{
  const WwTongue *tongue = find_own_tongue (map, *people);

  if (tongue->sound == WW_SOUND_AUTOMATIC)
    tongue = &map->language->tongue;
  if (tongue == &map->language->tongue && tongue->sound == WW_SOUND_LIST)
    *people = WW_NONE;
  return tongue;
}

static const WwLanguage *
language_of (const Namer *namer, int people)
{
  const WwTongue *tongue = find_tongue (namer->map, &people);
  WwLanguage *language = g_hash_table_lookup (namer->languages, GINT_TO_POINTER (people));

  if (language == NULL) {
    language = ww_language_new_chosen (namer->seed, MAX (people, 0), tongue);
    g_hash_table_insert (namer->languages, GINT_TO_POINTER (people), language);
  }
  return language;
}

WwLanguage *
ww_language_new_at (const WwMap *map, WwPoint p)
{
  g_return_val_if_fail (map != NULL, NULL);

  int people = ww_map_get_terrain (map) != NULL ? people_near (map, p) : WW_NONE;
  const WwTongue *tongue = find_tongue (map, &people);

  return ww_language_new_chosen (ww_settings_get_seed (map->settings), MAX (people, 0), tongue);
}

/* @patterns are as in WwTongue's words. In one that has no star, @word comes first unless it
 * @goes_last. */
static char *
fill_pattern (const char *patterns, const char *word, gboolean goes_last, WwRandom *random)
{
  g_auto (GStrv) chosen = g_strsplit (patterns, ",", -1);
  GString *name =
      g_string_new (g_strstrip (chosen[ww_random_index (random, (int) g_strv_length (chosen))]));

  if (strchr (name->str, '*') == NULL && goes_last)
    g_string_append (name, " *");
  else if (strchr (name->str, '*') == NULL)
    g_string_prepend (name, "* ");

  /* As the end of a longer word, the name has no capital. */
  const char *star = strchr (name->str, '*');
  g_autofree char *stem =
      star > name->str && g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (star)))
          ? g_utf8_strdown (word, -1)
          : g_strdup (word);

  g_string_replace (name, "*", stem, 1);
  return g_strstrip (g_string_free (name, FALSE));
}

char *
ww_name_feature (WwFeatureKind kind, const char *word, const char *patterns, WwRandom *random)
{
  g_return_val_if_fail (kind < WW_N_FEATURE_KINDS && word != NULL && random != NULL, NULL);

  const char *const(*options)[2] = forms[kind];
  int count = 0;

  /* With no star, the word goes where the English one does. */
  if (patterns != NULL && *patterns != '\0')
    return fill_pattern (patterns, word, *options[0][0] != '\0', random);
  while (count < MAX_FORMS && options[count][0] != NULL)
    count++;
  options += ww_random_index (random, count);
  return g_strconcat ((*options)[0], word, (*options)[1], NULL);
}

const char *
ww_find_feature_words (const WwMap *map, const WwTongue *people, WwFeatureKind kind)
{
  g_return_val_if_fail (map != NULL && people != NULL && kind < WW_N_FEATURE_KINDS, NULL);

  if (people->words[kind] == NULL && people->sound == WW_SOUND_AUTOMATIC)
    return map->language->tongue.words[kind];
  return people->words[kind];
}

static const char *
find_patterns (const WwMap *map, int people, WwFeatureKind kind)
{
  const char *own = ww_find_feature_words (map, find_own_tongue (map, people), kind);

  return own == NULL && map->detail->is_local ? local_words[kind] : own;
}

static char *
name_location (const WwLocation *location, const char *word)
{
  for (gsize i = 0; location->kind == WW_LOCATION_PLACE && i < G_N_ELEMENTS (landmark_words); i++)
    if (g_strcmp0 (location->symbol, landmark_words[i][0]) == 0)
      return g_strjoin (" ", word, landmark_words[i][1], NULL);
  return g_strdup (word);
}

/* The old name is part of the stream, so that asking again gives another. All details of a map give
 * out the same ids, and so theirs has the frame as well. */
static WwRandom
start_stream (const Namer *namer, WwTableKind kind, const WwEntity *entity)
{
  const WwDetail *detail = namer->map->detail;
  g_autoptr (GString) stream = g_string_new (NULL);

  g_string_printf (stream, "name %d %d %s", kind, entity->id,
                   entity->name != NULL ? entity->name : "");
  if (ww_detail_has_frame (detail))
    g_string_append_printf (stream, " %.0f %.0f %.0f", 100 * detail->left, 100 * detail->top,
                            100 * detail->right);
  return ww_random_new (namer->seed, stream->str);
}

static WwWordKind
get_word_kind (WwTableKind kind)
{
  if (kind == WW_TABLE_ETHNICS)
    return WW_WORD_PEOPLE;
  if (ww_entity_classes[kind].is_natural)
    return WW_WORD_NATURE;
  return kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_ROADS ? WW_WORD_TOWN : WW_WORD_LAND;
}

static void
name_entity (const Namer *namer, WwTableKind kind, int row, const int *majorities)
{
  int people = people_of (namer->map, kind, row, majorities);
  const WwLanguage *language = language_of (namer, people);
  WwTable *table = ww_map_edit_table (namer->map, kind);
  WwEntity *entity = ww_table_edit (table, ww_table_id_at (table, row));
  WwRandom random = start_stream (namer, kind, entity);
  char *word = NULL;

  for (int tries = 0; word == NULL || g_hash_table_contains (namer->taken, word); tries++) {
    g_free (word);
    word = ww_language_coin (language, get_word_kind (kind), tries, &random);
  }
  g_hash_table_add (namer->taken, word);

  g_autofree char *old = entity->name;
  /* A chunk keeps the word that picks its biome. */
  const char *prefix = kind == WW_TABLE_REGIONS && ww_map_get_tiles (namer->map) != NULL
                           ? ww_rules_find_profile (namer->map->ground.rules, old)->entity.name
                           : NULL;

  if (ww_entity_classes[kind].is_natural)
    entity->name =
        ww_name_feature (((WwFeature *) entity)->kind, word,
                         find_patterns (namer->map, people, ((WwFeature *) entity)->kind), &random);
  else if (kind == WW_TABLE_RELIGIONS)
    entity->name = fill_pattern (religion_words[((WwArea *) entity)->faith], word, FALSE, &random);
  else if (kind == WW_TABLE_LOCATIONS)
    entity->name = name_location ((WwLocation *) entity, word);
  else
    entity->name = prefix != NULL ? g_strconcat (prefix, " ", word, NULL) : g_strdup (word);
}

static gboolean
has_new_entities (const WwMap *map, const WwMap *before)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (before == NULL || map->tables[kind]->next_id != before->tables[kind]->next_id)
      return TRUE;
  return FALSE;
}

/* Names those that have no name and are wanted, unlike anything on @parent, which may be NULL. */
static void
name_all (WwMap *map, const WwMap *before, const WwMap *parent,
          gboolean (*is_wanted) (const WwMap *before, WwTableKind kind, int id))
{
  g_auto (Namer) namer = namer_new (map);

  if (parent != NULL)
    take_names (&namer, parent);
  for (gsize i = 0; i < G_N_ELEMENTS (named_tables); i++) {
    WwTableKind kind = named_tables[i];
    g_autofree int *majorities = NULL;

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);

      if (entity->name != NULL || !is_wanted (before, kind, entity->id))
        continue;
      if (majorities == NULL && is_named_by_majority (kind))
        majorities = find_majorities (map, kind);
      name_entity (&namer, kind, row, majorities);
    }
  }
}

static gboolean
is_new (const WwMap *before, WwTableKind kind, int id)
{
  return before == NULL || id >= before->tables[kind]->next_id;
}

void
ww_name_new_entities (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL);

  if (has_new_entities (map, before))
    name_all (map, before, NULL, is_new);
}

void
ww_name_details (WwMap *map, const WwMap *before, const WwMap *parent)
{
  g_return_if_fail (map != NULL && parent != NULL);

  name_all (map, before, parent, is_new);
}

static gboolean
had_name (const WwMap *before, WwTableKind kind, int id)
{
  return ww_table_name (before->tables[kind], id) != NULL;
}

/* The name of a stocked site is the title of its story, for which a bare word is no substitute. */
static gboolean
may_be_renamed (WwTableKind kind, gconstpointer entity)
{
  return !ww_entity_is_authored (kind, entity) &&
         (kind != WW_TABLE_LOCATIONS || ((const WwLocation *) entity)->roll == NULL);
}

void
ww_rename_generated (WwMap *map, int people)
{
  g_return_if_fail (map != NULL && ww_map_get_tiles (map) == NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);

  for (gsize i = 0; i < G_N_ELEMENTS (named_tables); i++) {
    WwTableKind kind = named_tables[i];
    g_autofree int *majorities = is_named_by_majority (kind) ? find_majorities (map, kind) : NULL;

    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (before->tables[kind], row);

      if (may_be_renamed (kind, entity) &&
          (people == WW_NONE || people_of (before, kind, row, majorities) == people))
        ww_set_text (&((WwEntity *) ww_map_edit_entity (map, kind, entity->id))->name, NULL);
    }
  }
  name_all (map, before, NULL, had_name);
}

void
ww_name_again (WwMap *map, WwTableKind kind, int id)
{
  g_return_if_fail (map != NULL);

  g_auto (Namer) namer = namer_new (map);
  g_autofree int *majorities = is_named_by_majority (kind) ? find_majorities (map, kind) : NULL;

  name_entity (&namer, kind, ww_table_index (map->tables[kind], id), majorities);
}
