/* Each word votes for its topics. A name counts most, and then the first words of a description,
 * because an author says what a place is before saying what else is in it. */
#include "generate/charts/ww-region-ground.h"

#include "base/ww-math.h"
#include "generate/charts/ww-region-words.h"

#define NAME_WEIGHT 3.f
#define FADING 14.f /* words into a description, at which a word counts half */
#define OPENING 6   /* words, within which a description says what the region is */
#define ASIDE 4     /* words after one such as "beyond", that are not about the region */
#define ASIDE_WEIGHT 0.15f
/* The ice of a range is mostly on its peaks, which get theirs from their height. */
#define PEAK_ICE_WEIGHT 0.15f
#define LEAST_VOTES 0.14f
#define LEAST_SEA_VOTES 0.1f
#define SHORTEST_ENDING 4 /* letters, for "Darkwood" to be read as a wood */
#define SHORTEST_STEM 3

typedef struct {
  char *text;
  gboolean is_joined; /* by a hyphen, to the next */
  gboolean ends_clause;
} Word;

typedef struct {
  float of[WW_N_TOPICS];
  float sea_nearby;
} Votes;

static void
word_clear (gpointer word)
{
  g_free (((Word *) word)->text);
}

/* Any byte that is not ASCII ends a word, as a dash or a curly apostrophe should. */
static GArray *
split_words (const char *text)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  g_array_set_clear_func (words, word_clear);
  for (const char *at = text; at != NULL && *at != '\0';) {
    const char *end = at;

    while (g_ascii_isalpha (*end))
      end++;
    if (end > at) {
      Word word = { .text = g_ascii_strdown (at, end - at),
                    .is_joined = *end == '-',
                    .ends_clause = *end != ' ' && *end != '-' };

      g_array_append_val (words, word);
    }
    at = *end != '\0' ? end + 1 : end;
  }
  return words;
}

static const float *
look_up_ending (const char *word)
{
  const float *topics = ww_look_up_region_word (word);

  for (gsize i = SHORTEST_STEM; topics == NULL && i + SHORTEST_ENDING <= strlen (word); i++)
    topics = ww_look_up_region_word (word + i);
  return topics;
}

/* In "a sea of grass", "the sea-kings" and "Sea Cliffs", the region is not the water. */
static gboolean
qualifies_other (const GArray *words, guint index)
{
  const Word *word = &g_array_index (words, Word, index);

  if (word->is_joined)
    return TRUE;
  if (word->ends_clause || index + 1 == words->len)
    return FALSE;

  gboolean has_of = g_str_equal (word[1].text, "of") && index + 2 < words->len;
  const float *topics = ww_look_up_region_word (word[has_of ? 2 : 1].text);

  for (int topic = WW_REGION_COAST; topics != NULL && topic < WW_TOPIC_ICE; topic++)
    if (topics[topic] > 0)
      return TRUE;
  return FALSE;
}

/* Water makes the region a sea or a lake only if it is what the text is about. */
static void
add_votes (Votes *votes, const float *topics, float weight, gboolean is_subject)
{
  for (int topic = 0; topic < WW_N_TOPICS; topic++)
    if (is_subject || (topic != WW_REGION_SEA && topic != WW_REGION_LAKE))
      votes->of[topic] += weight * topics[topic];
}

static void
read_name (Votes *votes, const char *name)
{
  g_autoptr (GArray) words = split_words (name);

  for (guint i = 0; i < words->len; i++) {
    const float *topics = look_up_ending (g_array_index (words, Word, i).text);

    if (topics != NULL)
      add_votes (votes, topics, NAME_WEIGHT, !qualifies_other (words, i));
  }
}

static void
read_description (Votes *votes, const char *description)
{
  g_autoptr (GArray) words = split_words (description);
  int aside = 0;

  for (guint i = 0; i < words->len; i++) {
    const Word *word = &g_array_index (words, Word, i);
    const float *topics = ww_look_up_region_word (word->text);
    float weight = FADING / (FADING + (float) i);

    if (topics != NULL) {
      add_votes (votes, topics, aside > 0 ? ASIDE_WEIGHT * weight : weight,
                 i < OPENING && aside == 0 && !qualifies_other (words, i));
      if (!qualifies_other (words, i))
        votes->sea_nearby += weight * topics[WW_REGION_SEA];
    }
    if (word->ends_clause)
      aside = 0;
    else if (topics != NULL && topics[WW_TOPIC_ELSEWHERE] > 0)
      aside = ASIDE;
    else
      aside = MAX (aside - 1, 0);
  }
}

/* The topic from @first to @last with the most votes, or 0 if none has enough. */
static int
elect (const Votes *votes, int first, int last)
{
  int best = first;

  for (int topic = first; topic <= last; topic++)
    if (votes->of[topic] > votes->of[best])
      best = topic;
  return votes->of[best] >= LEAST_VOTES ? best : 0;
}

static WwBiome
choose_forest (const float *votes)
{
  float cold = votes[WW_TOPIC_CONIFERS] + votes[WW_TOPIC_COLD],
        mild = ww_max (votes[WW_TOPIC_BROADLEAVES], LEAST_VOTES);

  if (votes[WW_TOPIC_JUNGLE] > ww_max (cold, mild))
    return WW_BIOME_TROPICAL_FOREST;
  return cold > mild ? WW_BIOME_BOREAL_FOREST : WW_BIOME_TEMPERATE_FOREST;
}

/* "The Frozen Wastes" are ice, where "a cold desert" is not. */
static WwBiome
choose_desert (const float *votes)
{
  if (votes[WW_TOPIC_COLD] <= votes[WW_TOPIC_HOT])
    return WW_BIOME_DESERT_HOT;
  return votes[WW_TOPIC_ICE] >= votes[WW_TOPIC_DESERT] / 3 ? WW_BIOME_ICE : WW_BIOME_DESERT_COLD;
}

static WwBiome
choose_biome (const Votes *votes)
{
  static const WwBiome biomes[WW_N_TOPICS] = {
    [WW_TOPIC_GRASSLAND] = WW_BIOME_GRASSLAND,
    [WW_TOPIC_FARMLAND] = WW_BIOME_PLAIN,
    [WW_TOPIC_STEPPE] = WW_BIOME_STEPPE,
    [WW_TOPIC_SAVANNA] = WW_BIOME_SAVANNA,
    [WW_TOPIC_WETLAND] = WW_BIOME_WETLAND,
    [WW_TOPIC_MOOR] = WW_BIOME_MOOR,
    [WW_TOPIC_SCRUB] = WW_BIOME_MONTANE_SHRUB,
    [WW_TOPIC_TUNDRA] = WW_BIOME_TUNDRA,
    [WW_TOPIC_ICE] = WW_BIOME_ICE,
  };
  int topic = elect (votes, WW_TOPIC_FOREST, WW_TOPIC_ICE);

  if (topic == WW_TOPIC_FOREST)
    return choose_forest (votes->of);
  return topic == WW_TOPIC_DESERT ? choose_desert (votes->of) : biomes[topic];
}

WwRegionGround
ww_region_propose_ground (const WwRegion *region)
{
  g_return_val_if_fail (region != NULL, (WwRegionGround){ 0 });

  Votes votes = { 0 };

  read_name (&votes, region->entity.name);
  read_description (&votes, region->entity.description);

  WwRegionLandform landform = elect (&votes, WW_REGION_SEA, WW_N_REGION_LANDFORMS - 1);

  if (landform == WW_REGION_MOUNTAIN)
    votes.of[WW_TOPIC_ICE] *= PEAK_ICE_WEIGHT;
  return (WwRegionGround){ .landform = landform,
                           .biome = choose_biome (&votes),
                           .is_by_sea = votes.sea_nearby >= LEAST_SEA_VOTES ||
                                        votes.of[WW_REGION_COAST] >= LEAST_VOTES };
}

WwRegionGround
ww_region_get_ground (const WwRegion *region)
{
  g_return_val_if_fail (region != NULL, (WwRegionGround){ 0 });

  WwRegionGround ground = ww_region_propose_ground (region);

  if (region->landform != WW_REGION_AUTOMATIC)
    ground.landform = region->landform;
  if (ww_biome_suits_region (region->biome))
    ground.biome = region->biome;
  ground.is_by_sea |= ground.landform == WW_REGION_SEA || ground.landform == WW_REGION_ISLANDS ||
                      ground.landform == WW_REGION_COAST;
  return ground;
}
