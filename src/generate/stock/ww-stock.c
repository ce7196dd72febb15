/* Sites are added with a word of the local language for a name. Each is then rolled, and only when
 * all have their real names are their texts filled in, as those may name each other. */
#include "generate/stock/ww-stock.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/names/ww-naming.h"
#include "generate/stock/ww-site-spots.h"
#include "generate/stock/ww-site-texts.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/tables/ww-roller.h"
#include "generate/tables/ww-template.h"
#include "model/ww-region-grid.h"

#define FALSE_RUMOURS 0.3f
#define MOST_TRIES 12 /* for a name and texts that no other site has */
#define MOST_MOVES 6  /* to other ground, for each thing that is asked of a story */
/* Once so many sites have found no story of some novelty, the rest do not look for one. */
#define MOST_MISSES 30
#define PARTS 100 /* of a map unit, to which positions are rounded */

/* The parts of a row. One that has no others is a description. */
typedef enum {
  PART_NAME,
  PART_DESCRIPTION,
  PART_SECRET,
  PART_RUMOUR,
  PART_FALSE_RUMOUR,
  N_PARTS,
} Part;

/* How new a story must be. */
typedef enum {
  NOVELTY_ENTRY, /* No other site came from its row. */
  NOVELTY_WORDS, /* No other site has its description or its secret. */
  NOVELTY_NONE,
} Novelty;

typedef struct {
  char *parts[N_PARTS]; /* templates, which may be empty */
  const char *symbol;
  guint32 entry;
  char *name, *description, *secret; /* filled in */
} Story;

typedef struct {
  WwMap *map;
  WwRoller *roller;
  WwRandom random;
  GHashTable *taken;   /* the names, descriptions and secrets of all locations */
  GHashTable *entries; /* the digests of the rows that sites came from */
  WwSiteSpots *spots;  /* NULL when a site is rolled again */
  int misses[NOVELTY_NONE];
} Stocking;

static void
story_clear (Story *story)
{
  for (Part part = 0; part < N_PARTS; part++)
    g_free (story->parts[part]);
  g_free (story->name);
  g_free (story->description);
  g_free (story->secret);
  *story = (Story){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Story, story_clear)

static void
stocking_clear (Stocking *ctx)
{
  g_clear_pointer (&ctx->map, ww_map_unref);
  g_clear_pointer (&ctx->roller, ww_roller_free);
  g_clear_pointer (&ctx->taken, g_hash_table_unref);
  g_clear_pointer (&ctx->entries, g_hash_table_unref);
  g_clear_pointer (&ctx->spots, ww_site_spots_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stocking, stocking_clear)

static void
take (const Stocking *ctx, const char *text)
{
  if (text != NULL && *text != '\0')
    g_hash_table_add (ctx->taken, g_strdup (text));
}

static void
take_entry (const Stocking *ctx, guint32 entry)
{
  ww_roller_discard (ctx->roller, entry);
  if (entry != 0)
    g_hash_table_add (ctx->entries, GUINT_TO_POINTER (entry));
}

static gboolean
stocking_init (Stocking *ctx, const WwMap *map, const char *stream, GError **error)
{
  g_autoptr (WwRandomTables) tables = ww_stock_tables_read (map->lore->tables, error);

  if (tables == NULL)
    return FALSE;
  *ctx = (Stocking){ .map = ww_map_copy (map),
                     .roller = ww_roller_new (tables),
                     .random = ww_random_new (ww_settings_get_seed (map->settings), stream),
                     .taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                     .entries = g_hash_table_new (NULL, NULL) };
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    take_entry (ctx, ww_location_get_roll (location).entry);
    take (ctx, location->entity.name);
    take (ctx, location->entity.description);
    take (ctx, location->entity.secret);
  }
  return TRUE;
}

/* The word stays when the site is renamed, so it is no fact to be filled in again. */
static char *
fix_name (const char *template, const char *word)
{
  GString *fixed = g_string_new (template);
  g_autoptr (GString) plain = g_string_new (NULL);

  ww_template_append (plain, word != NULL ? word : "");
  g_string_replace (fixed, "{name}", plain->str, 0);
  return g_string_free (fixed, FALSE);
}

static gboolean
roll_name (Stocking *ctx, const WwSubject *subject, Story *story, GError **error)
{
  g_auto (WwRoll) roll = { 0 };

  if (!ww_roller_roll (ctx->roller, "site name", ww_subject_holds, subject, &ctx->random, &roll,
                       error))
    return FALSE;
  if (roll.parts != NULL && roll.parts[0] != NULL)
    story->name = ww_template_fill (roll.parts[0], ww_subject_get_fact, subject);
  return TRUE;
}

/* Leaves @story empty if no row suits. */
static gboolean
roll_story (Stocking *ctx, const WwSubject *subject, Story *story, GError **error)
{
  g_auto (WwRoll) roll = { 0 };

  if (!ww_roller_roll (ctx->roller, "site", ww_subject_holds, subject, &ctx->random, &roll, error))
    return FALSE;
  if (roll.parts == NULL)
    return TRUE;

  guint count = g_strv_length (roll.parts), first = count == 1 ? PART_DESCRIPTION : PART_NAME;

  for (guint part = 0; part < N_PARTS; part++)
    story->parts[part] = fix_name (
        part >= first && part - first < count ? g_strstrip (roll.parts[part - first]) : "",
        subject->facts[WW_FACT_NAME]);
  story->symbol = roll.symbol;
  story->entry = roll.entry;
  story->description =
      ww_template_fill (story->parts[PART_DESCRIPTION], ww_subject_get_fact, subject);
  story->secret = ww_template_fill (story->parts[PART_SECRET], ww_subject_get_fact, subject);
  if (*story->parts[PART_NAME] == '\0')
    return roll_name (ctx, subject, story, error);
  story->name = ww_template_fill (story->parts[PART_NAME], ww_subject_get_fact, subject);
  return TRUE;
}

static gboolean
is_taken (const Stocking *ctx, const char *text)
{
  return text != NULL && g_hash_table_contains (ctx->taken, text);
}

static gboolean
roll_new_story (Stocking *ctx, const WwSubject *subject, Novelty novelty, Story *story,
                GError **error)
{
  for (int tries = 0; tries < MOST_TRIES; tries++) {
    story_clear (story);
    if (!roll_story (ctx, subject, story, error))
      return FALSE;
    /* Entries are dealt, so no unused one suits this spot. */
    if (novelty == NOVELTY_ENTRY &&
        g_hash_table_contains (ctx->entries, GUINT_TO_POINTER (story->entry)))
      break;

    gboolean is_told = is_taken (ctx, story->description) || is_taken (ctx, story->secret);

    if (!is_told && (!is_taken (ctx, story->name) || tries >= MOST_TRIES / 2))
      return TRUE;
    /* Otherwise the only entry that has come up least often would be dealt again and again. */
    if (is_told)
      ww_roller_discard (ctx->roller, story->entry);
  }
  if (novelty != NOVELTY_NONE)
    story_clear (story);
  return TRUE;
}

/* The site has a bare word for a name so far, which is added to @name if that is taken. */
static void
give_name (const Stocking *ctx, WwLocation *site, const char *name)
{
  if (name == NULL || *name == '\0')
    return;

  g_autofree char *unique =
      is_taken (ctx, name) ? g_strconcat (name, " at ", site->entity.name, NULL) : g_strdup (name);

  ww_set_text (&site->entity.name, unique);
}

static void
give_story (Stocking *ctx, WwLocation *site, WwSiteRoll roll, const Story *story)
{
  gboolean lies = ww_random_chance (&ctx->random, FALSE_RUMOURS);

  lies = *story->parts[PART_FALSE_RUMOUR] != '\0' && (lies || *story->parts[PART_RUMOUR] == '\0');
  if (ww_site_roll_has (roll, WW_ROLLED_NAME))
    give_name (ctx, site, story->name);
  if (ww_site_roll_has (roll, WW_ROLLED_RUMOUR))
    site->rumour_is_false = lies;
  if (ww_site_roll_has (roll, WW_ROLLED_SYMBOL)) {
    ww_set_text (&site->symbol, story->symbol);
    site->kind =
        g_strcmp0 (story->symbol, "dungeon") == 0 ? WW_LOCATION_DUNGEON : WW_LOCATION_PLACE;
  }
  ww_site_set_templates (site, story->parts[PART_DESCRIPTION], story->parts[PART_SECRET],
                         story->parts[lies ? PART_FALSE_RUMOUR : PART_RUMOUR]);
  roll.count++;
  roll.entry = story->entry;
  ww_location_set_roll (site, roll);
  take_entry (ctx, story->entry);
  take (ctx, site->entity.name);
  take (ctx, story->description);
  take (ctx, story->secret);
}

/* @suits says whether any row did. If none did, the site is as it was. */
static gboolean
roll_site (Stocking *ctx, WwGazetteer *gazetteer, int id, WwSiteRoll roll, Novelty novelty,
           gboolean *suits, GError **error)
{
  WwLocation *site = ww_map_edit_entity (ctx->map, WW_TABLE_LOCATIONS, id);
  g_auto (WwSubject) subject = { 0 };
  g_auto (Story) story = { 0 };

  ww_gazetteer_survey_site (gazetteer, site, &subject);
  if (ww_site_roll_has (roll, WW_ROLLED_NAME))
    ww_subject_name (&subject, WW_FACT_NAME, &site->entity);
  if (!roll_new_story (ctx, &subject, novelty, &story, error))
    return FALSE;
  *suits = story.parts[PART_NAME] != NULL;
  if (*suits)
    give_story (ctx, site, roll, &story);
  return TRUE;
}

static WwGazetteer *
create_gazetteer (const Stocking *ctx)
{
  g_autoptr (WwMap) frozen = ww_map_freeze (ctx->map);

  return ww_gazetteer_new (frozen);
}

static void
move_site (const Stocking *ctx, WwLocation *site, WwPoint spot)
{
  site->x = ww_round_to (spot.x, PARTS);
  site->y = ww_round_to (spot.y, PARTS);
  site->region = ww_map_find_region (ctx->map, spot, WW_NONE);
}

static gboolean
add_sites (const Stocking *ctx, int count, GError **error)
{
  if (ctx->spots == NULL)
    return ww_fail (error, WW_ERROR_USAGE, _ ("That area is not on the map"));
  for (int i = 0; i < count; i++) {
    WwPoint spot = ww_site_spots_choose (ctx->spots);
    WwLocation *site = ww_map_add_entity (ctx->map, WW_TABLE_LOCATIONS);

    if (site == NULL)
      return ww_fail (error, WW_ERROR_LIMIT, _ ("A map can hold %d locations"), WW_MAX_ENTITIES);
    ww_site_spots_take (ctx->spots, spot);
    move_site (ctx, site, spot);
    site->known = FALSE;
    ww_location_set_roll (site, (WwSiteRoll){ 0 });
  }
  return TRUE;
}

/* A site moves to other ground rather than tell a story again. */
static gboolean
roll_new_site (Stocking *ctx, WwGazetteer *gazetteer, int id, gboolean *suits, GError **error)
{
  WwPoint first = ww_location_point (ww_table_find (ctx->map->locations, id)), spot = first;

  *suits = FALSE;
  for (Novelty novelty = 0; novelty <= NOVELTY_NONE && !*suits; novelty++) {
    if (novelty != NOVELTY_NONE && ctx->misses[novelty] >= MOST_MISSES)
      continue;
    for (int moves = 0; moves <= MOST_MOVES && !*suits; moves++) {
      spot = moves == 0 ? first : ww_site_spots_choose (ctx->spots);
      move_site (ctx, ww_map_edit_entity (ctx->map, WW_TABLE_LOCATIONS, id), spot);
      if (!roll_site (ctx, gazetteer, id, (WwSiteRoll){ .rolled = WW_ALL_ROLLED }, novelty, suits,
                      error))
        return FALSE;
    }
    if (novelty != NOVELTY_NONE && !*suits)
      ctx->misses[novelty]++;
  }
  if (*suits)
    ww_site_spots_take (ctx->spots, spot);
  return TRUE;
}

static gboolean
roll_sites (Stocking *ctx, int first_id, WwJob *job, GError **error)
{
  g_autoptr (WwGazetteer) gazetteer = create_gazetteer (ctx);
  int count = ctx->map->locations->next_id - first_id;

  for (int i = 0; i < count; i++) {
    gboolean suits;

    if (!ww_job_advance (job, 0.2 + 0.7 * i / count, N_ ("Rolling sites"), error) ||
        !roll_new_site (ctx, gazetteer, first_id + i, &suits, error))
      return FALSE;
    if (!suits)
      ww_table_remove (ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS), first_id + i);
  }
  return TRUE;
}

static gboolean
fail_to_suit (GError **error)
{
  return ww_fail (error, WW_ERROR_FAILED, _ ("No row of the table “site” suits the ground there"));
}

WwMap *
ww_stock (const WwMap *map, const WwStockArea *area, int count, WwJob *job, GError **error)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && area != NULL, NULL);
  g_return_val_if_fail (count > 0 && count <= WW_MAX_STOCKED, NULL);

  g_autofree char *stream = g_strdup_printf ("stock %d", map->locations->next_id);
  g_auto (Stocking) ctx = { 0 };

  if (!stocking_init (&ctx, map, stream, error))
    return NULL;
  ctx.spots = ww_site_spots_new (map, area, count, &ctx.random);
  if (!add_sites (&ctx, count, error))
    return NULL;
  ww_name_new_entities (ctx.map, map);
  if (!roll_sites (&ctx, map->locations->next_id, job, error))
    return NULL;

  g_autoptr (WwGazetteer) gazetteer = create_gazetteer (&ctx);
  int first = ww_table_count (map->locations), added = ww_table_count (ctx.map->locations) - first;

  if (added == 0 && !fail_to_suit (error))
    return NULL;
  if (added < count)
    ww_job_warn (
        job, NULL,
        _ ("Some sites were not added, as no row of the table “site” suits the ground there"));
  for (int row = first; row < first + added; row++)
    ww_site_fill_texts (
        ww_map_edit_entity (ctx.map, WW_TABLE_LOCATIONS, ww_table_id_at (ctx.map->locations, row)),
        gazetteer);
  ww_view_set_layer (ww_map_edit_part (ctx.map, WW_PART_VIEW), WW_LAYER_LOCATIONS, TRUE);
  return g_steal_pointer (&ctx.map);
}

gboolean
ww_stock_can_roll_again (const WwMap *map, const WwLocation *location)
{
  g_return_val_if_fail (map != NULL && location != NULL, FALSE);

  WwSiteRoll roll = ww_location_get_roll (location);

  return ww_map_get_terrain (map) != NULL && !location->unplaced &&
         (ww_site_roll_has (roll, WW_ROLLED_DESCRIPTION) ||
          ww_site_roll_has (roll, WW_ROLLED_SECRET));
}

WwMap *
ww_stock_roll_again (const WwMap *map, int id, GError **error)
{
  const WwLocation *old = ww_table_find (map->locations, id);

  g_return_val_if_fail (old != NULL && ww_stock_can_roll_again (map, old), NULL);

  WwSiteRoll roll = ww_location_get_roll (old);
  g_autofree char *stream = g_strdup_printf ("roll %d %u", id, roll.count);
  g_auto (Stocking) ctx = { 0 };
  gboolean suits;

  if (!stocking_init (&ctx, map, stream, error))
    return NULL;
  if (ww_site_roll_has (roll, WW_ROLLED_NAME))
    ww_name_again (ctx.map, WW_TABLE_LOCATIONS, id);

  g_autoptr (WwGazetteer) gazetteer = create_gazetteer (&ctx);

  if (!roll_site (&ctx, gazetteer, id, roll, NOVELTY_NONE, &suits, error) ||
      (!suits && !fail_to_suit (error)))
    return NULL;
  ww_site_fill_texts (ww_map_edit_entity (ctx.map, WW_TABLE_LOCATIONS, id), gazetteer);
  return g_steal_pointer (&ctx.map);
}
