#include "generate/stock/ww-subject.h"

#include "model/ww-symbols.h"

#define HOT 20.f /* °C, over the year */
#define COLD 2.f
#define TAN_22_5_DEGREES 0.41421356f
#define CLOSE_BY 0.75 /* km or miles */

G_STATIC_ASSERT (WW_N_TRAITS <= 64);

static const char *const trait_words[WW_N_TRAITS] = {
  [WW_TRAIT_LAND] = "land",
  [WW_TRAIT_IN_SEA] = "at sea",
  [WW_TRAIT_IN_LAKE] = "in a lake",
  [WW_TRAIT_REEF] = "reef",
  [WW_TRAIT_COAST] = "coast",
  [WW_TRAIT_CAPE] = "cape",
  [WW_TRAIT_ISLAND] = "island",
  [WW_TRAIT_SHORE] = "shore",
  [WW_TRAIT_RIVER] = "river",
  [WW_TRAIT_FALLS] = "falls",
  [WW_TRAIT_LOWLAND] = "lowland",
  [WW_TRAIT_VALLEY] = "valley",
  [WW_TRAIT_HILLS] = "hills",
  [WW_TRAIT_MOUNTAINS] = "mountains",
  [WW_TRAIT_PLATEAU] = "plateau",
  [WW_TRAIT_VOLCANIC] = "volcanic",
  [WW_TRAIT_PASS] = "pass",
  [WW_TRAIT_FIELDS] = "fields",
  [WW_TRAIT_FOREST] = "forest",
  [WW_TRAIT_JUNGLE] = "jungle",
  [WW_TRAIT_GRASS] = "grass",
  [WW_TRAIT_MOOR] = "moor",
  [WW_TRAIT_MARSH] = "wetland",
  [WW_TRAIT_DESERT] = "desert",
  [WW_TRAIT_TUNDRA] = "tundra",
  [WW_TRAIT_ICE] = "ice",
  [WW_TRAIT_GREEN] = "green",
  [WW_TRAIT_HOT] = "hot",
  [WW_TRAIT_COLD] = "cold",
  [WW_TRAIT_ROAD] = "road",
  [WW_TRAIT_CROSSROADS] = "crossroads",
  [WW_TRAIT_FORD] = "ford",
  [WW_TRAIT_BORDER] = "border",
  [WW_TRAIT_UNCLAIMED] = "unclaimed",
  [WW_TRAIT_SETTLED] = "settled",
  [WW_TRAIT_REMOTE] = "remote",
  [WW_TRAIT_A_CAPITAL] = "a capital",
  [WW_TRAIT_A_CITY] = "a city",
  [WW_TRAIT_A_TOWN] = "a town",
  [WW_TRAIT_A_VILLAGE] = "a village",
  [WW_TRAIT_A_HAMLET] = "a hamlet",
  [WW_TRAIT_HARBOUR] = "harbour",
  [WW_TRAIT_PARTLY_SEEN] = "partly seen",
  [WW_TRAIT_A_DUNGEON] = "a dungeon",
  [WW_TRAIT_A_CAVE] = "a cave",
  [WW_TRAIT_A_RUIN] = "a ruin",
  [WW_TRAIT_ENTRANCE] = "entrance",
  [WW_TRAIT_DEEPEST] = "deepest",
  [WW_TRAIT_HIDDEN] = "hidden",
  [WW_TRAIT_PILLARS] = "pillars",
  [WW_TRAIT_POOL] = "pool",
  [WW_TRAIT_TOMBS] = "tombs",
  [WW_TRAIT_ALTAR] = "altar",
  [WW_TRAIT_RUBBLE] = "rubble",
  [WW_TRAIT_LARGE] = "large",
};

#define NEIGHBOR(name, fact, words, unseen)                                                        \
  [WW_FACT_##name] = { .word = (fact), .vague = (words), .may_be_unseen = (unseen) },              \
  [WW_FACT_FROM_##name] = { .word = "from " fact,                                                  \
                            .vague = "some way from " words,                                       \
                            .may_be_unseen = (unseen) },                                           \
  [WW_FACT_TO_##name] = { .word = "to " fact, .vague = "some way off", .may_be_unseen = (unseen) }

static const struct {
  const char *word, *vague;
  WwTraits promised_by;
  gboolean may_be_unseen;
} facts[WW_N_FACTS] = {
  NEIGHBOR (TOWN, "town", "the nearest town", TRUE),
  NEIGHBOR (NEXT_TOWN, "next town", "the next town", TRUE),
  NEIGHBOR (CITY, "city", "the nearest city", FALSE),
  NEIGHBOR (PORT, "port", "the nearest port", FALSE),
  NEIGHBOR (CAPITAL, "capital", "the capital", FALSE),
  NEIGHBOR (SITE, "site", "another place", FALSE),
  [WW_FACT_NAME] = { .word = "name", .vague = "someone" },
  [WW_FACT_NATION] = { .word = "nation", .vague = "the realm", .may_be_unseen = TRUE },
  [WW_FACT_RIVAL] = { .word = "rival", .vague = "a foreign power", .may_be_unseen = TRUE },
  [WW_FACT_PROVINCE] = { .word = "province", .vague = "the province" },
  [WW_FACT_PEOPLE] = { .word = "people", .vague = "local people" },
  [WW_FACT_RIVER] = { .word = "river", .vague = "the river", .promised_by = WW_TRAIT (RIVER) },
  [WW_FACT_LAKE] = { .word = "lake",
                     .vague = "the lake",
                     .promised_by = WW_TRAIT (SHORE) | WW_TRAIT (IN_LAKE) },
  [WW_FACT_SEA] = { .word = "sea",
                    .vague = "the sea",
                    .promised_by = WW_TRAIT (COAST) | WW_TRAIT (IN_SEA) },
  [WW_FACT_ISLAND] = { .word = "island", .vague = "the island", .promised_by = WW_TRAIT (ISLAND) },
  [WW_FACT_RANGE] = { .word = "range",
                      .vague = "the mountains",
                      .promised_by = WW_TRAIT (MOUNTAINS) },
  [WW_FACT_WOOD] = { .word = "wood", .vague = "the forest", .promised_by = WW_TRAIT (FOREST) },
  [WW_FACT_MARSH] = { .word = "marsh", .vague = "the marsh", .promised_by = WW_TRAIT (MARSH) },
  [WW_FACT_POPULATION] = { .word = "population", .vague = "many" },
  [WW_FACT_NEIGHBOURS] = { .word = "neighbours", .vague = "other lands" },
  [WW_FACT_QUARTER] = { .word = "quarter", .vague = "midst" },
};

static int
find_trait (const char *word)
{
  for (int trait = 0; trait < WW_N_TRAITS; trait++)
    if (g_str_equal (trait_words[trait], word))
      return trait;
  return WW_NONE;
}

static int
find_fact (const char *word)
{
  for (int fact = 0; fact < WW_N_FACTS; fact++)
    if (g_str_equal (facts[fact].word, word))
      return fact;
  return WW_NONE;
}

static gboolean
is_fact (const char *word)
{
  return find_fact (word) != WW_NONE;
}

static gboolean
is_condition (const char *word)
{
  return find_trait (word) != WW_NONE || is_fact (word);
}

static gboolean
is_symbol (const char *word)
{
  return ww_choices_find (&ww_symbol_choices, word) >= 0;
}

const WwVocabulary ww_subject_vocabulary = { .is_fact = is_fact,
                                             .is_condition = is_condition,
                                             .is_symbol = is_symbol };

const char *
ww_subject_get_fact (const char *fact, gconstpointer subject)
{
  int found = find_fact (fact);

  return found != WW_NONE ? ((const WwSubject *) subject)->facts[found] : NULL;
}

const char *
ww_get_vague_fact (const char *fact, gconstpointer unused)
{
  int found = find_fact (fact);

  return found != WW_NONE ? facts[found].vague : NULL;
}

gboolean
ww_subject_holds (const char *word, gconstpointer subject)
{
  int trait = find_trait (word);

  if (trait != WW_NONE)
    return (((const WwSubject *) subject)->traits & WW_BIT (trait)) != 0;
  return ww_subject_get_fact (word, subject) != NULL;
}

void
ww_subject_clear (WwSubject *subject)
{
  for (int fact = 0; fact < WW_N_FACTS; fact++)
    g_clear_pointer (&subject->facts[fact], g_free);
}

void
ww_subject_name (WwSubject *subject, WwFactKind fact, const WwEntity *entity)
{
  g_return_if_fail (subject != NULL && fact < WW_N_FACTS);

  ww_set_text (&subject->facts[fact], entity != NULL ? entity->name : NULL);
  if (subject->facts[fact] != NULL && g_str_has_prefix (subject->facts[fact], "The "))
    *subject->facts[fact] = 't';
}

void
ww_subject_name_feature (WwSubject *subject, const WwFeature *feature)
{
  static const struct {
    WwFeatureKind kind;
    WwFactKind fact;
    gboolean takes_article; /* So does any name with “of” in it. */
  } kinds[] = {
    { WW_FEATURE_RIVER, WW_FACT_RIVER, TRUE },    { WW_FEATURE_LAKE, WW_FACT_LAKE, FALSE },
    { WW_FEATURE_SEA, WW_FACT_SEA, TRUE },        { WW_FEATURE_BAY, WW_FACT_SEA, FALSE },
    { WW_FEATURE_ISLAND, WW_FACT_ISLAND, FALSE }, { WW_FEATURE_RANGE, WW_FACT_RANGE, TRUE },
    { WW_FEATURE_WOOD, WW_FACT_WOOD, FALSE },     { WW_FEATURE_MARSH, WW_FACT_MARSH, TRUE },
  };

  for (gsize i = 0; feature != NULL && i < G_N_ELEMENTS (kinds); i++) {
    char **words = &subject->facts[kinds[i].fact];

    if ((int) kinds[i].kind != feature->kind || *words != NULL)
      continue;
    ww_subject_name (subject, kinds[i].fact, &feature->entity);
    if (*words != NULL && !g_str_has_prefix (*words, "the ") &&
        (kinds[i].takes_article || strstr (*words, " of ") != NULL)) {
      g_autofree char *name = *words;

      *words = g_strconcat ("the ", name, NULL);
    }
  }
}

const char *
ww_name_direction (WwPoint from, WwPoint to)
{
  float east = to.x - from.x, south = to.y - from.y;

  if (fabsf (east) < TAN_22_5_DEGREES * fabsf (south))
    return south > 0 ? "south" : "north";
  if (fabsf (south) < TAN_22_5_DEGREES * fabsf (east))
    return east > 0 ? "east" : "west";
  if (south > 0)
    return east > 0 ? "south-east" : "south-west";
  return east > 0 ? "north-east" : "north-west";
}

static char *
group_digits (gint64 value)
{
  GString *text = g_string_new (NULL);

  ww_text_append_int (text, value);
  for (gssize at = (gssize) text->len - 3; at > 0; at -= 3)
    g_string_insert_c (text, at, ',');
  return g_string_free (text, FALSE);
}

char *
ww_format_population (gint64 count)
{
  gint64 step = 1;

  while (count >= 100 * step)
    step *= 10;
  count = (count + step / 2) / step * step;
  if (count < 1000000)
    return group_digits (count);

  g_autofree char *millions = group_digits (count / 1000000);

  if (count % 1000000 == 0)
    return g_strconcat (millions, " million", NULL);
  return g_strdup_printf ("%s.%d million", millions, (int) (count % 1000000 / 100000));
}

/* As a traveller would give it. NULL if it is too short to be worth a figure. */
static char *
format_distance (const WwMap *map, float units)
{
  double length =
      ww_units_convert (map->view->units, WW_QUANTITY_DISTANCE, (double) units * map->info->scale);
  double step = 10;

  if (length < CLOSE_BY)
    return NULL;
  if (length < 150)
    step = length < 30 ? 1 : 5;

  gint64 rounded = (gint64) (step * rint (length / step));
  g_autofree char *figure = group_digits (rounded);

  if (map->view->units == WW_UNITS_METRIC)
    return g_strconcat (figure, " km", NULL);
  return g_strconcat (figure, rounded == 1 ? " mile" : " miles", NULL);
}

void
ww_subject_name_neighbor (WwSubject *subject, WwFactKind fact, const WwMap *map, WwPoint at,
                          const WwEntity *neighbor, WwPoint there)
{
  g_return_if_fail (subject != NULL && fact <= WW_FACT_SITE && map != NULL && neighbor != NULL);

  g_autofree char *distance = format_distance (map, ww_point_distance (at, there));

  ww_subject_name (subject, fact, neighbor);
  subject->facts[fact + 1] = g_strdup_printf ("%s %s of %s", distance != NULL ? distance : "just",
                                              ww_name_direction (there, at), subject->facts[fact]);
  subject->facts[fact + 2] = g_strdup_printf ("%s to the %s", distance != NULL ? distance : "just",
                                              ww_name_direction (at, there));
}

void
ww_subject_add_nameless (WwSubject *subject)
{
  for (int fact = 0; fact < WW_N_FACTS; fact++) {
    if (facts[fact].promised_by != 0 && !(subject->traits & facts[fact].promised_by))
      g_clear_pointer (&subject->facts[fact], g_free);
    else if (facts[fact].promised_by != 0 && subject->facts[fact] == NULL)
      subject->facts[fact] = g_strdup (facts[fact].vague);
  }
}

void
ww_subject_add_unseen (WwSubject *subject)
{
  for (int fact = 0; fact < WW_N_FACTS; fact++)
    if (subject->facts[fact] == NULL && facts[fact].may_be_unseen)
      subject->facts[fact] = g_strdup (facts[fact].vague);
}

WwTraits
ww_find_cell_traits (const WwTerrain *terrain, int cell)
{
  static const WwTraits landforms[WW_N_LANDFORMS] = {
    [WW_LANDFORM_MARINE_DEEP] = WW_TRAIT (IN_SEA),
    [WW_LANDFORM_MARINE_SHALLOW] = WW_TRAIT (IN_SEA),
    [WW_LANDFORM_LAKE] = WW_TRAIT (IN_LAKE),
    [WW_LANDFORM_COAST] = WW_TRAIT (LOWLAND),
    [WW_LANDFORM_PLAIN] = WW_TRAIT (LOWLAND),
    [WW_LANDFORM_VALLEY] = WW_TRAIT (LOWLAND) | WW_TRAIT (VALLEY),
    [WW_LANDFORM_HILLS] = WW_TRAIT (HILLS),
    [WW_LANDFORM_MOUNTAIN] = WW_TRAIT (MOUNTAINS),
    [WW_LANDFORM_PLATEAU] = WW_TRAIT (PLATEAU),
    [WW_LANDFORM_VOLCANIC_FIELD] = WW_TRAIT (VOLCANIC),
  };
  static const WwTraits biomes[WW_N_BIOMES] = {
    [WW_BIOME_PLAIN] = WW_TRAIT (FIELDS),
    [WW_BIOME_ICE] = WW_TRAIT (ICE),
    [WW_BIOME_TUNDRA] = WW_TRAIT (TUNDRA),
    [WW_BIOME_BOREAL_FOREST] = WW_TRAIT (FOREST),
    [WW_BIOME_TEMPERATE_FOREST] = WW_TRAIT (FOREST),
    [WW_BIOME_TROPICAL_FOREST] = WW_TRAIT (FOREST) | WW_TRAIT (JUNGLE),
    [WW_BIOME_GRASSLAND] = WW_TRAIT (GRASS),
    [WW_BIOME_SAVANNA] = WW_TRAIT (GRASS),
    [WW_BIOME_STEPPE] = WW_TRAIT (GRASS),
    [WW_BIOME_DESERT_HOT] = WW_TRAIT (DESERT),
    [WW_BIOME_DESERT_COLD] = WW_TRAIT (DESERT),
    [WW_BIOME_WETLAND] = WW_TRAIT (MARSH),
    [WW_BIOME_MONTANE_SHRUB] = WW_TRAIT (MOOR),
    [WW_BIOME_MOOR] = WW_TRAIT (MOOR),
  };
  const WwCells *cells = &terrain->cells;
  WwTraits traits = landforms[cells->landform[cell]];

  if (!ww_terrain_is_known (terrain, cell))
    return 0;
  if (ww_terrain_is_land (terrain, cell))
    traits |= WW_TRAIT (LAND) | biomes[cells->biome[cell]];
  if (traits & WW_TRAIT (LAND) &&
      !(traits & (WW_TRAIT (DESERT) | WW_TRAIT (TUNDRA) | WW_TRAIT (ICE))))
    traits |= WW_TRAIT (GREEN);
  if (cells->temperature[cell] >= HOT)
    traits |= WW_TRAIT (HOT);
  if (cells->temperature[cell] <= COLD)
    traits |= WW_TRAIT (COLD);
  return traits;
}
