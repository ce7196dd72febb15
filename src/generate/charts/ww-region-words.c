/* The words are not translated, because a chart must give the same land in every locale. */
#include "generate/charts/ww-region-words.h"

#define NAMES 1.f  /* The word is the thing itself. */
#define HINTS 0.4f /* The word is often found with it. */
#define LONGEST_WORD 24

static const struct {
  int topic;
  float weight;
  const char *words;
} lists[] = {
  { WW_REGION_SEA, NAMES, "sea ocean gulf strait" },
  { WW_REGION_ISLANDS, NAMES, "archipelago atoll island isle islet skerry skerries" },
  { WW_REGION_LAKE, NAMES, "lake lakeland loch lough tarn" },
  { WW_REGION_COAST, NAMES,
    "bay beach cape coast coastal coastland coastline estuary firth fjord peninsula seaboard "
    "seaside" },
  { WW_REGION_COAST, HINTS,
    "cove delta harbor harbour headland lagoon port reef shore shoreline tidal" },
  { WW_REGION_PLAIN, NAMES, "flatland floodplain lowland plain prairie steppe" },
  { WW_REGION_PLAIN, HINTS,
    "bog farmland fen flat grassland heartland marsh meadow mire savanna savannah swamp tundra" },
  { WW_REGION_VALLEY, NAMES, "dale glen vale valley" },
  { WW_REGION_VALLEY, HINTS, "basin dell gorge hollow ravine" },
  { WW_REGION_HILLS, NAMES, "downs fells foothill highland hill hillside hilly upland wold" },
  { WW_REGION_HILLS, HINTS, "barrow cliff knoll moor moorland ridge rolling rugged tor" },
  { WW_REGION_MOUNTAIN, NAMES, "alpine alps massif mount mountain mountainous peak sierra summit" },
  { WW_REGION_MOUNTAIN, HINTS, "avalanche cliff crag glacier height ridge scree spire" },
  { WW_REGION_PLATEAU, NAMES, "badland mesa plateau plateaux tableland" },
  { WW_REGION_PLATEAU, HINTS, "butte canyon escarpment" },
  { WW_REGION_VOLCANIC, NAMES, "caldera lava magma volcanic volcano" },
  { WW_REGION_VOLCANIC, HINTS, "ashen basalt brimstone cinder crater fumarole geyser" },

  { WW_TOPIC_FOREST, NAMES,
    "forest forested jungle rainforest taiga timberland weald wood wooded woodland" },
  { WW_TOPIC_FOREST, HINTS,
    "beech birch canopy cedar conifer elm fir glade grove oak pine spruce thicket timber tree" },
  { WW_TOPIC_GRASSLAND, NAMES, "grassland grassy meadow pasture prairie" },
  { WW_TOPIC_GRASSLAND, HINTS, "cattle downs grass grazing herd plain sheep turf" },
  { WW_TOPIC_FARMLAND, NAMES, "breadbasket cropland farm farmland orchard vineyard" },
  { WW_TOPIC_FARMLAND, HINTS, "barley crop fertile field garden grain harvest loam wheat" },
  { WW_TOPIC_STEPPE, NAMES, "steppe" },
  { WW_TOPIC_SAVANNA, NAMES, "savanna savannah veld veldt" },
  { WW_TOPIC_SAVANNA, HINTS, "acacia baobab" },
  { WW_TOPIC_DESERT, NAMES, "badland barrens desert dune sands wasteland wastes" },
  { WW_TOPIC_DESERT, HINTS, "arid barren cactus oases oasis parched sand sandstone waterless" },
  { WW_TOPIC_WETLAND, NAMES,
    "bayou bog fen fenland marsh marshland marshy mire morass quagmire swamp swampland wetland" },
  { WW_TOPIC_WETLAND, HINTS, "boggy delta mangrove reed sodden" },
  { WW_TOPIC_MOOR, NAMES, "heath heathland moor moorland" },
  { WW_TOPIC_MOOR, HINTS, "bracken gorse heather highland peat" },
  { WW_TOPIC_SCRUB, NAMES, "chaparral maquis scrub scrubland shrubland" },
  { WW_TOPIC_SCRUB, HINTS, "rocky scree shrub" },
  { WW_TOPIC_TUNDRA, NAMES, "permafrost tundra" },
  { WW_TOPIC_TUNDRA, HINTS, "arctic caribou lichen reindeer" },
  { WW_TOPIC_ICE, NAMES, "glacial glacier icecap icefield polar snowfield" },
  { WW_TOPIC_ICE, HINTS, "arctic blizzard frost frozen ice icy snow snowy" },

  { WW_TOPIC_COLD, NAMES, "arctic freezing frigid frost frozen ice icy snow snowy" },
  { WW_TOPIC_COLD, HINTS, "chill cold winter" },
  { WW_TOPIC_HOT, NAMES, "blazing burning hot scorched scorching searing sweltering torrid" },
  { WW_TOPIC_HOT, HINTS, "dune heat oasis sand sands sun" },
  { WW_TOPIC_CONIFERS, NAMES, "boreal conifer coniferous evergreen fir larch pine spruce taiga" },
  { WW_TOPIC_BROADLEAVES, NAMES, "beech birch broadleaf deciduous elm maple oak temperate" },
  { WW_TOPIC_JUNGLE, NAMES, "jungle rainforest tropic tropical" },
  { WW_TOPIC_JUNGLE, HINTS, "humid liana monsoon palm steaming" },

  { WW_TOPIC_ELSEWHERE, NAMES,
    "behind below beneath between beyond distant faraway foot former from like meet neither never "
    "no nor once toward towards without" },
};

static GHashTable *
index_words (void)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_auto (GStrv) words = g_strsplit (lists[i].words, " ", -1);

    for (int k = 0; words[k] != NULL; k++) {
      if (!g_hash_table_contains (index, words[k]))
        g_hash_table_insert (index, g_strdup (words[k]), g_new0 (float, WW_N_TOPICS));
      ((float *) g_hash_table_lookup (index, words[k]))[lists[i].topic] = lists[i].weight;
    }
  }
  return index;
}

const float *
ww_look_up_region_word (const char *word)
{
  static const char *const plurals[] = { "s", "es" };
  static GHashTable *index;

  g_return_val_if_fail (word != NULL, NULL);

  if (g_once_init_enter (&index))
    g_once_init_leave (&index, index_words ());

  const float *topics = g_hash_table_lookup (index, word);
  char singular[LONGEST_WORD];

  for (gsize i = 0; topics == NULL && i < G_N_ELEMENTS (plurals); i++) {
    if (!g_str_has_suffix (word, plurals[i]) || strlen (word) >= sizeof singular)
      continue;
    g_strlcpy (singular, word, strlen (word) - strlen (plurals[i]) + 1);
    topics = g_hash_table_lookup (index, singular);
  }
  return topics;
}
